"""Text to `Scenario`. What cannot be read for certain is refused, never guessed."""

import re
from collections.abc import Container, Mapping
from itertools import takewhile
from typing import cast

from attrs import evolve

from komodo.actions.action import Deliver, Move, Piece
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue, quoted
from komodo.rulebook.rules import RULES
from komodo.scenario.context import in_context
from komodo.scenario.hindsight import dragon_said_to_be
from komodo.scenario.notation import facts, phrases, turns
from komodo.scenario.notation.lines import Line, RewriteAs, blame, decoded, split, unreadable
from komodo.scenario.notation.writer import UNNAMED
from komodo.scenario.script import Expectation, Scenario, Sighting, Subject, Turn
from komodo.support import checks
from komodo.support.spelling import nearest

_ACTIONS = ("deliver", *map(str, Piece))
_EXPECTATIONS = tuple(f"expect {question}" for question in phrases.QUESTIONS)
_FREE_TEXT = ("title", "player", "note")
_KEYS = (*facts.KEYS, "player", "note", *_ACTIONS, *_EXPECTATIONS)
_ANOTHER_LINE = rf"\b(?:{'|'.join(_KEYS)}) ?: ?\S"
_AN_ACTION = re.compile(
    rf"(?:[a-z]+ ){{0,2}}(?:{'|'.join(_ACTIONS)}|deliver(?:s|ed)|{turns.VERBS})\b"
)
_SIGHTINGS = {f"now {key}": key for key in facts.BOARD_KEYS}
_ALL_KEYS = {*_KEYS, *_SIGHTINGS, "removed"}

# A value that works for each key. Any other key is a Museum space.
_EXAMPLES = {
    "title": "Who gets the Coin?",
    "players": "3",
    "player": "Yellow",
    "note": "We argued about this.",
    "plate": "2 coins, 1 coin + 1 point",
    "dragon": "blue bird",
    "filled": "red bird, blue plant",
    "row coins": "blue, red",
    "other bonuses": "wax seal",
    "ruling": "objective on every discovery",
    "deliver": "red bird",
    "reward": "3 coins, 1 point",
    "refused": "B3",
    "discovered": "yes",
    "research": "blue bird",
    **dict.fromkeys(facts.COINS, "there"),
    **dict.fromkeys(Piece, "2 spaces to blue bird"),
    **dict.fromkeys(ROWS, "1 coin, filled, empty, ?"),
}


def read(text: str | bytes) -> Scenario:
    """Read a scenario, or raise `ParseError`. Bytes may be UTF-8, UTF-16 or Windows-1252."""
    return read_with_names(decoded(text)[0])[0]


def read_with_names(text: str) -> tuple[Scenario, list[str]]:
    """Also gives the name of every player, even one who never acts."""
    lines = split(text)
    spellings = facts.declared_spellings(lines)
    stated = facts.Facts()
    sightings: dict[tuple[int, str], Sighting] = {}  # one for each moment and fact
    looks: dict[tuple[int, str], Line] = {}
    played: list[tuple[Turn, list[Expectation]]] = []
    notes: list[list[str]] = [[]]  # the scenario's, and then each turn's
    player, players = "", dict[str, str]()
    for line in lines:
        with blame(line):
            key = _key(line, spellings)
        with blame(line, _example(key)):
            if key == "player":
                player = players.setdefault(line.name.casefold(), line.name)
            elif key == UNNAMED:
                player = ""
            elif key == "note":
                notes[-1].append(line.sentence)
            elif key in _ACTIONS:
                checks.action_count(len(played) + 1)
                played.append((evolve(_turn(key, line), player=player, line=line), []))
                notes.append([])
            elif key in _EXPECTATIONS:
                if not played:
                    raise RewriteAs(
                        "an expectation needs an action above it, like 'deliver: red bird'"
                    )
                turn, expectations = played[-1]
                expectations.append(_expectation(key, line, turn, spellings))
            elif key == "removed":
                if line.value != "?":
                    tile = _removal(line, played[-1][0] if played else None, spellings)
                    _note(sightings, Sighting(len(played), "removed", tile, line))
            elif key in _SIGHTINGS:
                if looks.setdefault((len(played), line.plain), line) is line:  # not a mere repeat
                    for fact, value in facts.stated_by(_SIGHTINGS[key], line, spellings):
                        _note(sightings, Sighting(len(played), cast("Subject", fact), value, line))
            elif played:
                raise _too_late(key, stated)
            else:
                for fact, value in facts.stated_by(key, line, spellings):
                    stated.state(fact, value, line)
    whole = [
        evolve(turn, expectations=tuple(expected), notes=tuple(noted))
        for (turn, expected), noted in zip(played, notes[1:], strict=True)
    ]
    # Until a delivery moves it, "the dragon on the blue bird" says where the dragon starts.
    for turn in takewhile(lambda turn: not turn.is_at_the_museum, whole):
        if dragon := dragon_said_to_be(turn):
            stated.state("dragon", dragon, turn.line)
    seen = tuple(sightings.values())
    told = Scenario(stated.title, stated.position(), tuple(whole), tuple(notes[0]), sightings=seen)
    return in_context(told, stated.lines), list(players.values())


def _note(sightings: dict[tuple[int, str], Sighting], new: Sighting) -> None:
    old = sightings.setdefault((new.after, new.fact), new)
    if (value := facts.restated(old.value, old.line, new.value, new.line)) != old.value:
        sightings[new.after, new.fact] = evolve(new, value=value)


def _too_late(key: str, stated: facts.Facts) -> RewriteAs:
    if key == "title" and stated.title:
        return RewriteAs("a file holds one scenario, so give this one a file of its own")
    reason = "the position comes before the first action; move this line up"
    if key in facts.BOARD_KEYS:
        reason += f" to say how things lay then. For how they lie here, write 'now {key}: ...'"
    if key in phrases.QUESTIONS:
        reason += f", and to check a result, 'expect {key}: ...'"
    return RewriteAs(reason)


def _removal(line: Line, last: Turn | None, spellings: Mapping[str, str]) -> Tile | None:
    if not (last and isinstance(last.action, Move)):
        raise RewriteAs("'removed:' goes below the move that took the tile off the plate")
    return phrases.removed(line.value, spellings)


def _example(key: str) -> str:
    return repr(f"{key}: {_EXAMPLES.get(re.sub('^(expect|now) ', '', key), '2 coins')}")


def _key(line: Line, spellings: Container[str]) -> str:
    now, key = "now " * line.key.startswith("now "), line.key.removeprefix("now ")
    key = now + phrases.specimen_name(key)
    if key == UNNAMED and not line.value:
        return key
    moves = re.match(r"[0-9]+ ?(spaces? (?:to|past) .*?)(?: ?[,;+]|$)", line.value)
    is_a_name = key not in _ALL_KEYS or (key in ROWS and not re.search("[,;]", line.value))
    acts = moves[1] not in spellings if moves else is_a_name and _AN_ACTION.match(line.value)
    may_act = (*_FREE_TEXT, *_ACTIONS)
    if acts and key not in may_act and not nearest(key, may_act):
        raise RewriteAs(
            "a move starts with 'explorer:' or 'ship:', and a delivery with 'deliver:'; name who "
            "acts on a line above it, as in 'player: Yellow'"
        )
    if key not in _ALL_KEYS or ":" not in line.plain:
        raise _unknown_key(key, line)
    if not (line.free_text if key in _FREE_TEXT else line.value):
        raise RewriteAs(
            f"nothing follows {quoted(key + ':')}. Such a line looks like {_example(key)}"
        )
    return key


def _unknown_key(key: str, line: Line) -> InvalidValue:
    ways = "start a title with 'title:' and a comment with '#'"
    if ":" not in line.plain:
        ways += ". A file must be saved as plain text" * (line.number == 1)
        like = "like 'dragon: plate', 'player: Yellow' or 'deliver: red bird'"
        return unreadable(f"each line is a key, a colon and a value, {like}; {ways}")
    if re.search("discard|pile", key):
        reason = (
            "a scenario does not keep the discard pile. A reward says how many Objectives are "
            "offered, and K6 leaves the pile to the players; to record it, write 'note: ...'"
        )
        return InvalidValue(reason, "unreadable", RULES["K6"])
    if key.startswith("now ") or key.endswith(" now"):
        about = key.removeprefix("now ").removesuffix(" now")
        meant = phrases.nearest_specimen(about) or nearest(about, facts.BOARD_KEYS) or "plate"
        starts = "'now' starts a line about the Museum, a Coin, the plate or the dragon"
        return unreadable(f"unknown key {quoted(key)}; {starts}, like {_example(f'now {meant}')}")
    specimen = phrases.nearest_specimen(key)
    near = specimen or nearest(key, (each for each in (*_KEYS, "removed") if each not in SPECIMENS))
    if key in phrases.QUESTIONS:
        near = f"expect {key}"
    hint = f"did you mean {near!r}, as in {_example(near)}?" if near else ""
    hint = hint or "a line looks like 'dragon: plate'."
    return unreadable(f"unknown key {quoted(key)}; {hint} Otherwise, {ways}")


def _turn(key: str, line: Line) -> Turn:
    if ":" in line.value and re.search(
        f"(?<!past )(?<!the )(?<!komodo )(?<!'s ){_ANOTHER_LINE}", line.value
    ):
        raise RewriteAs(f"each action or fact goes on its own line, like {_example(key)}")
    return turns.deliver(line.value) if key == "deliver" else turns.move(key, line.value)


def _expectation(key: str, line: Line, turn: Turn, spellings: Mapping[str, str]) -> Expectation:
    question = key.removeprefix("expect ")
    if question in phrases.ABOUT_MOVES and isinstance(turn.action, Deliver):
        raise RewriteAs(
            f"'expect {question}' is for a move, but the action above is a delivery, "
            f"which takes lines like 'expect dragon: blue bird'"
        )
    return Expectation(question, phrases.answer(question, line.value, spellings), line)
