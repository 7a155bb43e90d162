"""Example lines for the facts that a scenario lacks. One real game could have them all."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle

from komodo.actions.action import Deliver, Move
from komodo.actions.reach import Outline
from komodo.model.plate import ROW_LENGTH
from komodo.model.specimen import Specimen
from komodo.scenario.notation.writer import coin_line
from komodo.scenario.position import DRAGON_FACT, Fact, Unstated
from komodo.scenario.script import SPACE_IS_FILLED, Scenario, Turn

_FACES = ("2 coins", "1 point", "1 coin", "2 points")


def suggestions(scenario: Scenario, facts: Iterable[Fact]) -> dict[Fact, str]:
    """A line for each fact. Of the values that a game can have, it takes the likeliest."""
    if not (facts := list(dict.fromkeys(facts))):
        return {}
    start, turns, lines = scenario.start, scenario.turns, dict[Fact, str]()
    game = start.outline()._replace(dragons=[case.dragon.specimen for case in start.cases])
    is_real = game.is_reachable()

    def first(*options: Outline) -> Outline:
        return next((each for each in options if is_real and each.is_reachable()), options[0])

    def with_space(space: Specimen, is_needed: bool) -> Outline:
        filled = game._replace(filled={*game.filled, space})
        empty = game._replace(empty={*game.empty, space})
        return first(empty, filled) if is_needed else first(filled, empty)

    spaces = [fact.space for fact in facts if fact.kind == "space" and fact.space]
    for space in dict.fromkeys(each for each in _to_be_filled(turns) if each in spaces):
        game = with_space(space, is_needed=start.spare_tiles > 0)
    if DRAGON_FACT in facts:
        stops = [turn.action.stop for turn in turns if isinstance(turn.action, Move)]
        places = dict.fromkeys([*filter(None, stops), None, *game.dragons])
        free = [place for place in places if place in game.dragons and place not in game.empty]
        game = first(*(game._replace(dragons=[place]) for place in free or game.dragons))
    # The faces that were seen may hang on the plate's first size, so one history gives them all.
    histories = [each for each in scenario.histories if each.dragon in game.dragons]
    histories.sort(key=lambda each: abs(len(each.plate) - (2 if each.dragon else ROW_LENGTH)))
    games = ((h, game._replace(dragons=[h.dragon], sizes=[len(h.plate)])) for h in histories)
    history, chosen = next(((h, g) for h, g in games if g.is_reachable()), (histories[0], game))
    on_the_plate = [fact for fact in facts if fact.kind in ("plate", "plate tile")]
    game = chosen if on_the_plate or scenario.sightings else game
    faces = (f if isinstance(t, Unstated) else t for t, f in zip(history.plate, cycle(_FACES)))
    lines |= dict.fromkeys(on_the_plate, f"plate: {', '.join(map(str, faces)) or 'empty'}")
    for fact in facts:
        if fact.space:
            if fact.space not in chain(game.filled, game.empty):
                game = with_space(fact.space, is_needed=False)
            face = history.museum.get(fact.space, _FACES[0])
            lines[fact] = f"{fact.space}: {face if fact.space in game.empty else 'filled'}"
    for fact in facts:
        if fact.row:
            game = first(*(game._replace(coins={**game.coins, fact.row: c}) for c in (True, False)))
            lines[fact] = coin_line(fact.row, game.coins[fact.row])
    return lines | {DRAGON_FACT: f"dragon: {history.dragon or 'plate'}"}


def _to_be_filled(turns: Sequence[Turn]) -> Iterator[Specimen]:
    """The spaces of the deliveries that must go ahead, if the rest of the scenario is to hold."""
    meets_the_dragon = any(turn.clue for turn in turns)
    for turn in turns:
        action, must = turn.action, meets_the_dragon or SPACE_IS_FILLED not in turn.expectations
        if must and isinstance(action, Deliver) and not turn.is_a_repeat:
            yield action.specimen
