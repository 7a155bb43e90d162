"""States, actions and whole games as JSON: the format that lasts across releases."""

import json
from typing import Any

from komodo.actions.action import Action, Deliver, Move
from komodo.actions.delivery import Delivery
from komodo.actions.gain import Gain
from komodo.actions.log import GameLog, Outcome
from komodo.actions.reach import implied_coins
from komodo.actions.steps import cited
from komodo.documents.decode import VERSION
from komodo.documents.guards import Document
from komodo.model.museum import known_coins
from komodo.model.reward import Reward
from komodo.model.rulings import READINGS, Rulings
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import KomodoError
from komodo.support import checks

_WRITABLE = State | Action | GameLog | Outcome
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def to_json(value: State | Action | GameLog | Outcome) -> str:
    """One line of ASCII. Equal values give equal bytes."""
    text = one_line(to_dict(value))
    checks.document_size(text)
    return text


def to_dict(value: State | Action | GameLog | Outcome) -> Document:
    """The document that `to_json` writes, as plain dicts, lists, strings and numbers."""
    checks.instance(value, _WRITABLE, "the value")
    if isinstance(value, State):
        return _state(value)
    if isinstance(value, Deliver):
        return document("deliver", specimen=str(value.specimen), source=str(value.source))
    if isinstance(value, Move):
        return document("move", piece=str(value.piece), stop=_text(value.stop), spaces=value.spaces)
    if isinstance(value, GameLog):
        checks.action_count(len(value.actions))
        actions = [to_dict(action) for action in value.actions]
        return document("game log", start=to_dict(value.start), actions=actions)
    return _outcome(value)


def one_line(data: Document) -> str:
    return _ENCODER.encode(data)


def document(kind: str, **entries: Any) -> Document:
    return {"type": kind, "version": VERSION, **entries}


def error_document(error: KomodoError) -> Document:
    rule = error.rule.id if error.rule else None
    return document("error", code=error.code, rule=rule, message=str(error))


def readings(rulings: Rulings) -> Document:
    return {each.name: str(each.value) for each in READINGS if each.is_chosen(rulings)}


def _state(state: State) -> Document:
    return document(
        "state",
        museum={str(space): tile_or_null(tile) for space, tile in state.museum.tiles.items()},
        **_coins(state),
        plate=[tile_or_null(tile) for tile in state.plate.tiles],
        dragon=_text(state.dragon.specimen),
        sites={
            str(specimen): {"name": site.name, "track": str(site.track)}
            for specimen, site in state.sites.items()
        },
        rulings=readings(state.rulings),
    )


def _coins(state: State) -> Document:
    """`row_coins` speaks for every row. While it cannot, keep what the pieces do not show."""
    museum = state.museum
    if not museum.unknown_coins:
        return {"row_coins": list(museum.row_coins)}
    shown = implied_coins(museum.tiles, len(state.plate.tiles), state.dragon.specimen)
    known = {row: there for row, there in known_coins(museum).items() if there != shown.get(row)}
    return {"known_coins": known} if known else {}


def _text(specimen: Specimen | None) -> str | None:
    return None if specimen is None else str(specimen)


def _amounts(reward: Reward) -> Document:
    """As `dict(reward.items())`, in a third of the time: an answer has some twenty of these."""
    amounts = {}
    if reward.coins:
        amounts["coins"] = reward.coins
    if reward.points:
        amounts["points"] = reward.points
    if reward.objectives:
        amounts["objectives"] = reward.objectives
    if reward.evolution:
        amounts["evolution"] = reward.evolution
    return {**amounts, **reward.other} if reward.other else amounts


def tile_or_null(tile: Tile | None) -> Document | None:
    return None if tile is None else {"reward": _amounts(tile.reward), "name": tile.name}


def _gain(gain: Gain) -> Document:
    return {
        "reward": _amounts(gain.reward),
        "rule": gain.rule.id,
        "tile": tile_or_null(gain.tile),
        "space": _text(gain.space),
    }


def _outcome(outcome: Outcome) -> Document:
    if isinstance(outcome, Delivery):
        head = document("delivery", to_plate=tile_or_null(outcome.to_plate))
    else:
        head = document(
            "discovery",
            discovered=outcome.discovered,
            removed=tile_or_null(outcome.removed),
            research=_text(outcome.research),
        )
    return head | {
        "reward": _amounts(outcome.reward),
        "gains": [_gain(gain) for gain in outcome.gains],
        "rules": list(cited(outcome)),
        "after": _state(outcome.after),
    }
