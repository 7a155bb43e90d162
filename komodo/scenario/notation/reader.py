"""Text to `Scenario`. What cannot be read for certain is refused, never guessed."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager

from attrs import evolve

from komodo.actions.action import Deliver, Piece
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.rulebook.errors import InvalidValue, nearest, quoted
from komodo.rulebook.rules import RULES
from komodo.scenario.assumptions import assume
from komodo.scenario.notation import facts, phrases, turns
from komodo.scenario.notation.lines import Line, blame, split, unreadable
from komodo.scenario.partial import Knowledge, play
from komodo.scenario.position import Position
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.support import checks

_ACTIONS = ("deliver", *map(str, Piece))
_EXPECTATIONS = tuple(f"expect {question}" for question in phrases.QUESTIONS)
_FREE_TEXT = ("title", "player", "note")
_KEYS = (*facts.KEYS, "player", "note", *_ACTIONS, *_EXPECTATIONS)

# A value that works for each key. Any other key is a Museum space.
_EXAMPLES = {
    "title": "Who gets the Coin?",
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
    **dict.fromkeys(Piece, "2 spaces to blue bird"),
    **dict.fromkeys(ROWS, "1 coin, filled, empty, ?"),
}


def read(text: str | bytes) -> Scenario:
    """Read a scenario, or raise `ParseError`. Bytes may be UTF-8, UTF-16 or Windows-1252."""
    lines = split(text)
    spellings = facts.declared_spellings(lines)
    stated, to_the_dragon = facts.Facts(spellings), set()
    played: list[tuple[Turn, list[Expectation]]] = []
    notes: list[list[str]] = [[]]  # the scenario's, and then each turn's
    player, players = "", dict[str, str]()
    for line in lines:
        with blame(line), _with_an_example(key := _key(line, spellings)):
            if key == "player":
                player = players.setdefault(_player(line).casefold(), line.name)
            elif key == "note":
                notes[-1].append(line.sentence)
            elif key in _ACTIONS:
                checks.action_count(len(played) + 1)
                if key == "deliver":
                    turn = Turn(turns.deliver(line.value), player, line=line)
                else:
                    move, past, stop_is_the_dragon = turns.move(key, line.value)
                    turn = Turn(move, player, past, line=line)
                    to_the_dragon |= {len(played)} if stop_is_the_dragon else set()
                played.append((turn, []))
                notes.append([])
            elif key in _EXPECTATIONS:
                if not played:
                    raise unreadable(
                        "an expectation needs an action above it, like 'deliver: red bird'"
                    )
                turn, expectations = played[-1]
                expectations.append(_expectation(key, line, turn, spellings))
            elif played:
                example = f"expect {key if key in phrases.QUESTIONS else 'plate'}: ..."
                raise unreadable(
                    f"the position comes before the first action; move this line up or, "
                    f"to check a result, write '{example}'"
                )
            else:
                stated.add(key, line)
    whole = [
        evolve(turn, expectations=tuple(expected), notes=tuple(noted))
        for (turn, expected), noted in zip(played, notes[1:], strict=True)
    ]
    start = stated.position()
    if to_the_dragon:
        whole = list(_following_the_dragon(start, whole, to_the_dragon))
    return Scenario(stated.title, start, tuple(whole), tuple(notes[0]))


@contextmanager
def _with_an_example(key: str) -> Iterator[None]:
    """Add a line that would work to a refusal that shows none."""
    try:
        yield
    except InvalidValue as error:
        shows_a_line = re.search("'[a-z ]+: ", error.reason)
        if error.code in ("unreadable", "unknown-name") and not shows_a_line:
            stop = "" if error.reason.endswith("?") else "."
            error.args = (f"{error.reason}{stop} Such a line looks like {_example(key)}",)
        raise


def _example(key: str) -> str:
    return repr(f"{key}: {_EXAMPLES.get(key.removeprefix('expect '), '2 coins')}")


def _key(line: Line, spellings: Container[str]) -> str:
    key = phrases.specimen_name(line.key)
    moves = re.match(r"[0-9]+ ?(spaces? (?:to|past) .*?)(?: ?[,;+]|$)", line.value)
    if moves and moves[1] not in spellings and key not in (*_FREE_TEXT, *_ACTIONS):
        raise unreadable(
            "a move starts with 'explorer:' or 'ship:'; name who moves on a line above it, "
            "as in 'player: Yellow'"
        )
    if key not in _KEYS or ":" not in line.plain:
        raise _unknown_key(key, line)
    if not (line.free_text if key in _FREE_TEXT else line.value):
        raise unreadable(
            f"nothing follows {quoted(key + ':')}. Such a line looks like {_example(key)}"
        )
    return key


def _unknown_key(key: str, line: Line) -> InvalidValue:
    ways = "start a title with 'title:' and a comment with '#'"
    if ":" not in line.plain:
        return unreadable(f"each line is a key, a colon and a value, like 'dragon: plate'; {ways}")
    if re.search("discard|pile", key):
        reason = (
            "a scenario does not keep the discard pile. A reward says how many Objectives are "
            "offered, and K6 leaves the pile to the players; to record it, write 'note: ...'"
        )
        return InvalidValue(reason, "unreadable", RULES["K6"])
    specimen = phrases.nearest_specimen(key)
    near = specimen or nearest(key, (each for each in _KEYS if each not in SPECIMENS))
    if key in phrases.QUESTIONS:
        near = f"expect {key}"
    hint = f"did you mean {near!r}, as in {_example(near)}?" if near else ""
    hint = hint or "a line looks like 'dragon: plate', and 'komodo explain --help' lists the keys."
    return unreadable(f"unknown key {quoted(key)}; {hint} Otherwise, {ways}")


def _player(line: Line) -> str:
    if re.search(rf"\b({'|'.join(_KEYS)}) ?: ?\S", line.name.lower()):
        raise unreadable("a name runs to the end of its line; start a new one after 'player: Ada'")
    return line.name


def _expectation(key: str, line: Line, turn: Turn, spellings: Mapping[str, str]) -> Expectation:
    question = key.removeprefix("expect ")
    if question in phrases.ABOUT_MOVES and isinstance(turn.action, Deliver):
        raise unreadable(
            f"'expect {question}' is for a move, but the action above is a delivery, "
            f"which takes lines like 'expect dragon: blue bird'"
        )
    return Expectation(question, phrases.answer(question, line.value, spellings), line)


def _following_the_dragon(
    start: Position, played: Sequence[Turn], to_the_dragon: Container[int]
) -> Iterator[Turn]:
    """The turns, with each move to the dragon ending on the Specimen that it then stands on."""
    known = Knowledge.of(assume(start, played)[0])
    for index, turn in enumerate(played):
        if index in to_the_dragon and not isinstance(turn.action, Deliver):
            dragon = known.position.dragon
            with blame(turn.line):
                if not dragon:
                    reason = "say where the dragon is, with a first line like 'dragon: blue bird'"
                    raise InvalidValue(reason, "too-partial")
                if not dragon.specimen:
                    reason = (
                        "the dragon is still on the plate, where no piece can stop; name the "
                        f"stop instead, as in {_example(turn.action.piece)}"
                    )
                    raise InvalidValue(reason, "contradiction", RULES["R5"])
            turn = evolve(turn, action=evolve(turn.action, stop=dragon.specimen))
        yield turn
        known = play(known, turn.action).after
