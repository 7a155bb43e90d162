import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from komodo import KomodoPosition, Location, Museum, Rulings, SilverPlate, Specimen, State, Tile

ROOT = Path(__file__).parent.parent

API_PAGE = (ROOT / "docs" / "api.md").read_text("utf-8")

SITES = {
    "blue bird": Location("island 3", "island"),
    "red plant": Location("ocean 5", "ocean"),
}


def tile(text, name=""):
    return Tile.parse(text, name=name, other=["wax seal", "guinea"])


def tiles(text):
    return tuple(tile(part) for part in text.split(", ") if part)


def state(museum=None, plate="", dragon=None, sites=None, objective="only from tiles", coins=None):
    """Every space that `museum` leaves out is filled. Only wholly empty rows have their Coin."""
    lying = {space: tile(face) for space, face in (museum or {}).items()}
    if coins is None:
        rows = Counter(Specimen(space).color for space in lying)
        coins = [row for row in rows if rows[row] == 4]
    return State(
        Museum(lying, coins),
        SilverPlate(tiles(plate)),
        KomodoPosition(dragon),
        sites or {},
        Rulings(objective=objective),
    )


def cited(outcome):
    """The rules of the outcome's steps, each of which must be a whole sentence."""
    assert all(step.text.endswith(".") and "None" not in step.text for step in outcome.steps)
    return " ".join(step.rule.id for step in outcome.steps)


@contextmanager
def refused(kind, code, rule=None, saying=None):
    with pytest.raises(kind, match=saying) as caught:
        yield caught
    assert caught.value.code == code
    assert f"| `{code}` |" in API_PAGE
    assert "None" not in str(caught.value)
    assert (caught.value.rule and caught.value.rule.id) == rule


def python(*arguments, stdin=b"", cwd=ROOT, **environment):
    """Run a fresh interpreter."""
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=cwd,
        env=os.environ | environment,
        check=False,
    )


def schema_validator():
    schema = json.loads(files("komodo").joinpath("schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)
