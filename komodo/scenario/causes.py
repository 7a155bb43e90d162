"""Why a sighting does not fit the actions above it, most likely."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from komodo.actions.action import Deliver
from komodo.model.dragon import KomodoPosition
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.rulebook.errors import ParseError
from komodo.scenario.notation.facts import COINS
from komodo.scenario.notation.lines import Line, cannot_be
from komodo.scenario.position import Unstated
from komodo.scenario.script import Sighting

if TYPE_CHECKING:
    from komodo.scenario.hindsight import Hindsight

IS_A_DELIVERY_MISSING = "Is a delivery missing?"


class Cause(NamedTuple):
    rule: str
    words: str
    other: Line | None = None  # the line that the sighting goes against


def misfit(past: "Hindsight", seen: Sighting) -> ParseError:
    """The refusal of a sighting of the Museum or the dragon."""
    plain = _against_an_action if seen.fact in past.changed else _against_the_start
    rule, words, other = idle_delivery(past, seen) or plain(past, seen)
    return cannot_be(seen.line, f"{_in_words(seen)}, but {words}", rule, other)


def idle_delivery(past: "Hindsight", seen: Sighting) -> Cause | None:
    """The latest delivery that would explain it, had it filled its space or moved the dragon."""
    spaces: Collection[Specimen | None] = SPECIMENS
    if isinstance(seen.value, KomodoPosition):
        spaces = [seen.value.specimen]
    elif seen.fact in COINS:
        spaces = () if seen.value else ROWS[COINS[seen.fact]]
    elif isinstance(seen.fact, Specimen):
        spaces = () if seen.value else [seen.fact]
    for index in range(seen.after - 1, past.changed.get(seen.fact, (None, -1))[1], -1):
        turn = past.turns[index]
        if not (isinstance(turn.action, Deliver) and (space := turn.action.specimen) in spaces):
            continue
        is_said = any(each.question == "refused" and each.answer for each in turn.expectations)
        if seen.fact == "dragon" and not turn.is_at_the_museum:
            rule, words = "D6", "cannot have moved it. Was that the Museum's action?"
        elif past.fills[index] or is_said or (turn.is_a_repeat and not turn.by):
            continue
        elif turn.barred:
            rule, words = turn.barred.rule, f"was refused: {turn.barred.reason}."
        elif turn.is_a_repeat:
            rule, words = "B11", "is read as Repeat Delivery, which takes no tile and no Coin."
            words += f" If it filled the space, start with '{space}: empty'." * bool(turn.assumed)
        else:
            rule, words = "B3", f"was refused, since the {space} was in the Museum already. Was it?"
        return Cause(rule, f"action {index + 1} {words}", turn.line)
    return None


def _against_an_action(past: "Hindsight", seen: Sighting) -> Cause:
    value, index = past.changed[seen.fact]
    rule, did = ("B7", "took it") if seen.fact in COINS else ("B3", "filled it")
    cause = "Is that action wrong, or did it come later?"
    if isinstance(seen.value, KomodoPosition):
        rule, did = "D5", f"moved it to the {value}"
        cause = cause if seen.value.on_plate else "Is a delivery missing, or was that one a bonus?"
    return Cause(rule, f"action {index + 1} {did}. {cause}", past.turns[index].line)


def _against_the_start(past: "Hindsight", seen: Sighting) -> Cause:
    match seen.value:
        case KomodoPosition(specimen=None):
            rule, words = "R10", "it had left, and nothing sends it back. Which is right?"
        case KomodoPosition():
            rule, words = "D5", f"no delivery so far takes it there. {IS_A_DELIVERY_MISSING}"
        case True:
            rule, words = "B7", "it was gone before, and a Coin never comes back. Which is right?"
        case False:
            rule, words = "B7", f"no delivery so far takes it. {IS_A_DELIVERY_MISSING}"
        case None:
            rule, words = "B3", f"no delivery so far fills it. {IS_A_DELIVERY_MISSING}"
        case _:
            was = past.start.museum[seen.fact] or "filled"
            rule, words = "R2", f"it was {was} before. Which is right?"
    return Cause(rule, words, past.lines.get(seen.fact))


def _in_words(seen: Sighting) -> str:
    if seen.fact in COINS:
        return f"The {COINS[seen.fact]} row's Coin is {'there' if seen.value else 'gone'}"
    if seen.fact == "dragon":
        return f"The dragon is on the {seen.value}"
    holds = "is empty" if isinstance(seen.value, Unstated) else f"shows {seen.value}"
    return f"The {seen.fact} space {holds if seen.value else 'is filled'}"
