"""Text to `Scenario`. What cannot be read for certain is refused, never guessed."""

import re
from collections.abc import Mapping

from attrs import evolve

from komodo.actions.action import Deliver, Piece
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue, quoted, suggestion
from komodo.scenario.notation import facts, phrases
from komodo.scenario.notation.lines import Line, blame, split, unreadable
from komodo.scenario.notation.phrases import read_tile
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.support import checks

_ACTIONS = ("deliver", *map(str, Piece))
_EXPECTATIONS = tuple(f"expect {question}" for question in phrases.QUESTIONS)
_KEYS = (*facts.KEYS, "player", *_ACTIONS, *_EXPECTATIONS)


def read(text: str | bytes) -> Scenario:
    """Read a scenario, or raise `ParseError`. Bytes may be UTF-8, UTF-16 or Windows-1252."""
    lines = split(text)
    spellings = facts.declared_spellings(lines)
    stated = facts.Facts(spellings)
    turns: list[tuple[Turn, list[Expectation]]] = []
    player, players = "", dict[str, str]()
    for line in lines:
        with blame(line):
            key = _key(line)
            if key == "player":
                player = players.setdefault(line.free_text.casefold(), line.free_text)
            elif key in _ACTIONS:
                checks.action_count(len(turns) + 1)
                turns.append((_turn(key, line, player), []))
            elif key in _EXPECTATIONS:
                if not turns:
                    raise unreadable("an expectation needs an action above it")
                turn, expectations = turns[-1]
                expectations.append(_expectation(key, line, turn, spellings))
            elif turns:
                example = f"expect {key if key in phrases.QUESTIONS else 'plate'}: ..."
                raise unreadable(
                    f"the position comes before the first action; move this line up or, "
                    f"to check a result, write '{example}'"
                )
            else:
                stated.add(key, line)
    played = tuple(evolve(turn, expectations=tuple(expected)) for turn, expected in turns)
    return Scenario(stated.title, stated.position(), played)


def read_tiles(text: str | bytes) -> list[Tile]:
    """A list of tiles, one to a line. An `other bonuses:` line may name further kinds."""
    lines = split(text)
    spellings = facts.declared_spellings(lines)
    tiles = []
    for line in lines:
        if line.key != "other bonuses":
            with blame(line):
                tiles.append(read_tile(line.plain, spellings))
    return tiles


def _key(line: Line) -> str:
    key = phrases.specimen_name(line.key)
    if re.match(r"[0-9]+ ?spaces? to ", line.value) and key not in ("title", "player", *_ACTIONS):
        raise unreadable(
            "a move starts with 'explorer:' or 'ship:'; name who moves on a line above it, "
            "as in 'player: Yellow'"
        )
    if key not in _KEYS or ":" not in line.plain:
        raise _unknown_key(key, line)
    if not (line.free_text if key in ("title", "player") else line.value):
        raise unreadable(f"nothing follows {quoted(key + ':')}")
    return key


def _unknown_key(key: str, line: Line) -> InvalidValue:
    ways = "start a title with 'title:' and a comment with '#'"
    if ":" not in line.plain:
        return unreadable(f"each line is a key, a colon and a value, like 'dragon: plate'; {ways}")
    hint = suggestion(key, _KEYS, otherwise="'komodo explain --help' lists the keys.")
    return unreadable(f"unknown key {quoted(key)}; {hint} Otherwise, {ways}")


def _turn(key: str, line: Line, player: str) -> Turn:
    if key == "deliver":
        return Turn(phrases.deliver(line.value), player, line=line)
    move, past = phrases.move(key, line.value)
    return Turn(move, player, past, line=line)


def _expectation(key: str, line: Line, turn: Turn, spellings: Mapping[str, str]) -> Expectation:
    question = key.removeprefix("expect ")
    if question in phrases.ABOUT_MOVES and isinstance(turn.action, Deliver):
        raise unreadable(f"'expect {question}' is for a move, but the action above is a delivery")
    return Expectation(question, phrases.answer(question, line.value, spellings), line)
