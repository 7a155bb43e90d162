"""Playing one action from a partial position, without guessing.

The rules run only in the core, on reduced states that hold markers for the unstated tiles. An
unstated dragon is tried in every place where it could be. An answer is known if no marker is part
of it and every such place gives the same one.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from attrs import evolve, frozen

from komodo.actions.action import Action, Deliver, Move
from komodo.actions.discovery import Discovery
from komodo.actions.log import Outcome, apply
from komodo.actions.steps import Step
from komodo.model.dragon import ON_SPECIMEN, ON_THE_PLATE, KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import NOTHING
from komodo.model.rulings import Rulings
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction, InvalidValue
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.position import THE_DRAGON, UNSTATED_PLATE, Perhaps, Position, missing_facts
from komodo.scenario.script import Answer

_FULL_MUSEUM = Museum({})


@frozen
class Unknown:
    """An answer that depends on unstated facts."""

    facts: tuple[str, ...]

    def __str__(self) -> str:
        return f"not known (it depends on {', '.join(self.facts)})"


def too_partial(what: str, facts: Iterable[str]) -> InvalidValue:
    reason = f"{what} depends on facts that are not stated. Please state {', '.join(facts)}"
    return InvalidValue(reason, "too-partial")


class _Case(NamedTuple):
    """One place where the dragon could be, and the plate if it is there."""

    dragon: KomodoPosition
    plate: tuple[Tile, ...]


@frozen
class Knowledge:
    """All that is known of the position between two actions."""

    museum: Museum
    cases: tuple[_Case, ...]
    rulings: Rulings

    @classmethod
    def of(cls, position: Position) -> "Knowledge":
        museum = position.museum
        # An unstated plate holds any number of the spare tiles, from none to all.
        plate = position.plate.tiles * (position.spare_tiles if position.plate_is_open else 1)
        reachable = [
            dragon
            for space, dragon in ON_SPECIMEN.items()
            if space in museum or isinstance(museum[space], Perhaps)
        ]
        dragons = [position.dragon] if position.dragon else [*reachable, ON_THE_PLATE]
        return cls(museum, tuple(_Case(dragon, plate) for dragon in dragons), position.rulings)

    @property
    def position(self) -> Position:
        """What holds in every case."""
        dragon, plate = self.cases[0]
        if any(case.plate != plate for case in self.cases):
            plate = (UNSTATED_PLATE,)
        settled = all(case.dragon == dragon for case in self.cases)
        return Position(self.museum, SilverPlate(plate), dragon if settled else None, self.rulings)


@frozen
class Result:
    """What is known of one action. `answers` has an entry for each question that fits it."""

    after: Knowledge
    answers: Mapping[str, Answer | Unknown]
    steps: tuple[Step, ...]
    outcome: Outcome | None  # on a reduced state; None if refused, or if the cases differ in kind


def play(known: Knowledge, action: Action) -> Result:
    result = _deliver(known, action) if isinstance(action, Deliver) else _move(known, action)
    cases = result.after.cases
    answers = {
        "refused": None,
        **result.answers,
        "plate": _agreed((SilverPlate(plate), plate) for plate in {c.plate: 0 for c in cases}),
        "dragon": _agreed((case.dragon, ()) for case in cases),
    }
    return evolve(result, answers=answers)


def _deliver(known: Knowledge, action: Deliver) -> Result:
    if isinstance(own := known.museum[action.specimen], Perhaps):
        raise too_partial("whether this delivery is allowed", [f"{own.name} as empty or filled"])
    # One marker stands for the whole plate, and a dragon left on the plate for one that stays.
    reduced = State(known.museum, SilverPlate([UNSTATED_PLATE]), rulings=known.rulings)
    try:
        delivery = apply(reduced, action)
    except IllegalAction as error:
        step = Step(cast("Rule", error.rule), f"Refused: {error.reason}.")
        return Result(known, {"refused": step.rule, "reward": NOTHING}, (step,), None)

    after = delivery.after
    cases = [
        _Case(dragon if after.dragon.on_plate else after.dragon, plate + after.plate.tiles[1:])
        for dragon, plate in known.cases
    ]
    return Result(
        Knowledge(after.museum, tuple(dict.fromkeys(cases)), known.rulings),
        {"reward": _reward([delivery])},
        _steps([delivery]),
        delivery,
    )


def _move(known: Knowledge, action: Move) -> Result:
    outcomes = [
        apply(State(_FULL_MUSEUM, SilverPlate(plate), dragon, rulings=known.rulings), action)
        for dragon, plate in known.cases
    ]
    answers = {
        "discovered": _agreed((each.discovered, ()) for each in outcomes),
        "reward": _reward(outcomes),
        "removed": _agreed((each.removed, [each.removed]) for each in outcomes),
        "research": _agreed((each.research, ()) for each in outcomes),
    }
    after = evolve(known, cases=tuple(map(_case_after, outcomes)))
    if isinstance(answers["discovered"], Unknown):
        step = Step(RULES["K1"], f"Whether the dragon is discovered is {answers['discovered']}.")
        return Result(after, answers, (step,), None)
    return Result(after, answers, _steps(outcomes), outcomes[0])


def _case_after(discovery: Discovery) -> _Case:
    plate = discovery.after.plate.tiles
    if isinstance(discovery.removed, Perhaps):
        # If that tile was not there, a later one left in its place. So none is certain any more.
        plate = (UNSTATED_PLATE,) * len(plate)
    return _Case(discovery.after.dragon, plate)


def _agreed(cases: Iterable[tuple[Answer, Iterable[Tile | None]]]) -> Answer | Unknown:
    """The one answer, given each case's answer and the tiles that it comes from."""
    answers, sources = zip(*cases, strict=True)
    facts = missing_facts(tile for tiles in sources for tile in tiles)
    if len(set(answers)) > 1:
        facts = (THE_DRAGON, *facts)
    first: Answer = answers[0]
    return Unknown(facts) if facts else first


def _reward(outcomes: Iterable[Outcome]) -> Answer | Unknown:
    return _agreed((each.reward, [gain.tile for gain in each.gains]) for each in outcomes)


def _steps(outcomes: Iterable[Outcome]) -> tuple[Step, ...]:
    """The first case's steps, less whatever is not sure to have happened."""
    first, *others = (outcome.steps for outcome in outcomes)

    def is_sure(step: Step) -> bool:
        # Not stopping on the dragon (K4) also covers the case that it is on the plate (R5).
        shared = step.rule.id == "K4" or all(step in steps for steps in others)
        return shared and str(UNSTATED_PLATE) not in step.text

    unsure = "Not known: it depends on facts that are not stated."
    return tuple(
        dict.fromkeys(step if is_sure(step) else Step(step.rule, unsure) for step in first)
    )
