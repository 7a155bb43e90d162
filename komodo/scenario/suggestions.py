"""Example lines for the facts that a scenario lacks. One real game could have them all."""

from collections.abc import Iterable, Iterator, Sequence

from komodo.actions.action import Deliver, Move, Source
from komodo.model.dragon import ON_SPECIMEN, ON_THE_PLATE, KomodoPosition
from komodo.model.row_coins import coin_must_be, placed_at_setup
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.scenario.notation.writer import coin_line
from komodo.scenario.position import DRAGON_FACT, Fact, Position, Unstated, certain
from komodo.scenario.script import SPACE_IS_FILLED, Turn

_FIRST_PLATE = ("2 coins", "1 point", "1 coin", "2 points")


def suggestions(start: Position, turns: Sequence[Turn], facts: Iterable[Fact]) -> dict[Fact, str]:
    """A line for each fact. A space is suggested to be filled, if it can be."""
    facts = list(dict.fromkeys(facts))
    needed = set(_to_be_filled(turns))
    for space in (fact.space for fact in facts if fact.kind == "space" and fact.space):
        has_its_coin = space.color in start.museum.row_coins
        if start.spare_tiles and (space in needed or (has_its_coin and _left_to_setup(start) < 0)):
            with_a_tile = start.with_space(space, Unstated(fact=Fact("tile", space)))
            start = with_a_tile if has_its_coin or _could_be(with_a_tile, space.color) else start
    empty = certain(start.museum)
    dragon = _dragon(start, turns) if DRAGON_FACT in facts else start.dragon
    coins = _coins(start, dragon, [fact.row for fact in facts if fact.row])
    lines = {}
    for fact in facts:
        match fact.kind:
            case "space" | "tile":
                lines[fact] = f"{fact.space}: {'2 coins' if fact.space in empty else 'filled'}"
            case "plate":  # no tile can have left, unless the dragon is known to have
                faces = _FIRST_PLATE[:2] if dragon and dragon.specimen else _FIRST_PLATE
                lines[fact] = f"plate: {', '.join(faces[: start.spare_tiles]) or 'empty'}"
            case "plate tile":
                tiles = ("2 coins" if isinstance(t, Unstated) else t for t in start.plate.tiles)
                lines[fact] = f"plate: {', '.join(map(str, tiles))}"
            case "dragon":
                lines[fact] = f"dragon: {dragon}"
            case "row coin":
                lines[fact] = coin_line(str(fact.row), coins[str(fact.row)])
    return lines


def _to_be_filled(turns: Sequence[Turn]) -> Iterator[Specimen]:
    """The spaces of the deliveries that must go ahead, if the rest of the scenario is to hold."""
    meets_the_dragon = any(turn.clue for turn in turns)
    for turn in turns:
        action, must = turn.action, meets_the_dragon or SPACE_IS_FILLED not in turn.expectations
        if must and isinstance(action, Deliver) and action.source is not Source.REPEAT:
            yield action.specimen


def _dragon(start: Position, turns: Sequence[Turn]) -> KomodoPosition:
    """Where a piece stops, if it can be there. Otherwise anywhere that fits what was said."""
    stops = [(turn.action.stop, turn.clue) for turn in turns if isinstance(turn.action, Move)]
    empty = certain(start.museum)
    possible = [
        space
        for space in ON_SPECIMEN
        if space not in empty and space.color not in start.museum.row_coins
        if (space, "passed it") not in stops
    ]
    if found := next((stop for stop, _ in stops if stop in possible), None):
        return ON_SPECIMEN[found]
    is_untouched = start.plate_is_open or len(start.plate.tiles) >= len(_FIRST_PLATE)
    if not possible or (is_untouched and not any(clue for _, clue in stops)):
        return ON_THE_PLATE
    return ON_SPECIMEN[possible[0]]


def _coins(start: Position, dragon: KomodoPosition | None, rows: Iterable[str]) -> dict[str, bool]:
    """A Coin is there if setup alone could have filled its row's spaces."""
    filled, specimen = _may_be_filled(start), dragon.specimen if dragon else None
    there, coins = list(start.museum.row_coins), {}
    for row in rows:
        spare = max(0, start.filled_at_the_start - placed_at_setup(filled, there))
        must = coin_must_be(
            row, filled=filled, empty=(), dragon=specimen, filled_at_the_start=spare
        )
        # S2: with every Coin there, the plate is as it was dealt.
        is_last = len(there) == len(ROWS) - 1
        coins[row] = must is not False and (_may_be_as_dealt(start) or not is_last)
        there += [row] * coins[row]
    return coins


def _could_be(start: Position, row: str) -> bool:
    """A wholly empty row has its Coin, which must fit what is said of the Coins and the plate."""
    if start.coin_must_be(row) and start.stated_coins.get(row) is False:
        return False
    return len(start.museum.row_coins) < len(ROWS) or _may_be_as_dealt(start)


def _may_be_as_dealt(start: Position) -> bool:
    return start.plate_is_open or len(start.plate.tiles) == len(_FIRST_PLATE)


def _left_to_setup(start: Position) -> int:
    """B2: how many more spaces setup can have filled, besides those in rows that have a Coin."""
    return start.filled_at_the_start - placed_at_setup(
        _may_be_filled(start), start.museum.row_coins
    )


def _may_be_filled(start: Position) -> set[Specimen]:
    return {*SPECIMENS} - certain(start.museum).keys()
