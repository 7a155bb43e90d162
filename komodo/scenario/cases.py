"""The casebook. A case's `# shows:` comment lists the rules that it is an example of."""

import re
from pathlib import Path

FOLDER = Path(__file__).with_name("casebook")


def casebook() -> dict[str, Path]:
    """Each case's file, by name."""
    return {path.stem: path for path in sorted(FOLDER.glob("*.txt"))}


def cases_by_rule() -> dict[str, list[Path]]:
    """The cases that show each rule, by its id."""
    cases: dict[str, list[Path]] = {}
    for case in casebook().values():
        for ids in re.findall(r"^# shows: (.*)", case.read_text(encoding="utf-8"), re.MULTILINE):
            for rule in ids.split(", "):
                cases.setdefault(rule, []).append(case)
    return cases
