"""Positions as data for a picture, and what an action marks on them."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from komodo.actions.delivery import Delivery
from komodo.documents.guards import Document
from komodo.model.plate import SilverPlate, unchecked_plate
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.model.tile import Tile
from komodo.scenario.notation.phrases import space_word
from komodo.scenario.origins import origin
from komodo.scenario.partial import Result
from komodo.scenario.position import UNSTATED_PLATE, Perhaps, Position, Unstated
from komodo.scenario.script import Scenario


def board(position: Position) -> Document:
    museum, coins, plate_rows = position.museum, position.coins, _shown(position).rows
    return {
        "museum": [
            {
                "color": color,
                "coin": coins.get(color),
                "spaces": [{"specimen": str(space), **_cell(museum[space])} for space in row],
            }
            for color, row in ROWS.items()
        ],
        "plate": [[{**_cell(tile), "from": origin(tile)} for tile in row] for row in plate_rows],
        "dragon": position.dragon and str(position.dragon),
    }


def statements(scenario: Scenario) -> Iterator[Document]:
    """Each fact that a line states of the board, and when. Nothing here is worked out."""
    start = scenario.position
    facts: dict[str, Any] = {space: start.museum[space] for space in start.stated_spaces}
    facts |= {f"{row} coin": there for row, there in start.coins.items()}
    facts |= {} if start.plate_is_open else {"plate": start.plate}
    facts |= {"dragon": start.dragon} if start.dragon else {}
    yield from (_statement(fact, value, None) for fact, value in facts.items())
    yield from (_statement(each.fact, each.value, each.after) for each in scenario.sightings)


def _statement(fact: str, value: Any, after: int | None) -> Document:
    if fact == "removed":
        value = [_cell(value)] if value else []
    elif fact == "plate":
        value = list(map(_cell, value.tiles))
    elif fact == "dragon":
        value = str(value)
    elif fact in SPECIMENS:
        value = _cell(value)
    return {"fact": str(fact), "value": value, "after": after}


def in_words(position: Position) -> Document:
    return {
        "museum": [list(map(space_word, row)) for row in position.museum.rows],
        "plate": [list(map(str, row)) for row in _shown(position).rows],
        "dragon": str(position.dragon or "?"),
    }


def _cell(tile: Tile | None) -> Document:
    if tile is None:
        return {"holds": "specimen", "reward": None, "text": "filled"}
    if isinstance(tile, Perhaps):
        return {"holds": "unknown", "reward": None, "text": "not stated"}
    if isinstance(tile, Unstated):
        return {"holds": "unknown tile", "reward": None, "text": "?"}
    return {"holds": "tile", "reward": dict(tile.reward.items()), "text": str(tile)}


def _shown(position: Position) -> SilverPlate:
    """The plate, with one marker for each run of tiles that may not be there."""
    runs = groupby(position.plate.tiles, key=lambda tile: isinstance(tile, Perhaps))
    return unchecked_plate(
        tuple(t for unsure, run in runs for t in ([UNSTATED_PLATE] if unsure else run))
    )


def marks(result: Result) -> Document:
    """Places on the plate count from 0. All but `to_plate` are on the board before."""
    outcome, rules = next(iter(result.outcomes), None), result.rules
    before, after = (_shown(known.position).tiles for known in (result.before, result.after))
    found: Document = {"counted": [], "paying": []}
    found |= dict.fromkeys(["delivered", "row_coin", "full_row", "to_plate", "removed", "dragon"])
    if isinstance(outcome, Delivery):
        specimen = outcome.action.specimen
        found["counted"] = [str(gain.space) for gain in outcome.gains if gain.space != specimen]
        found["delivered"] = str(specimen)
        found["row_coin"] = specimen.color if "B7" in rules else None
        found["full_row"] = specimen.color if "B8" in rules else None
        found["dragon"] = str(specimen) if "D5" in rules else None
        found["to_plate"] = len(after) - 1 if after[-1:] == (outcome.to_plate,) else None
    elif outcome:
        found["paying"] = list(range(len(before)))
        found["removed"] = 0 if before and not isinstance(before[0], Perhaps) else None
    return found
