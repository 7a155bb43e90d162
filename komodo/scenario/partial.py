"""Playing one action from a partial position, without guessing.

The rules run only in the core, on states that hold markers for the unstated tiles. An unstated
dragon is tried in every place where it could be. An answer is known if no marker is part of it and
every such place gives the same one. A step or a gain is sure if it also happens in the barest
state, which lacks every tile and Coin that only may be there.

Markers may outnumber the tiles of a box, so plates and states are built unchecked.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, reduce
from operator import and_
from typing import Any, cast

from attrs import evolve, frozen

from komodo.actions.action import Action, Deliver, Move
from komodo.actions.discovery import Discovery
from komodo.actions.log import Outcome, apply
from komodo.actions.steps import Step
from komodo.model.museum import Museum, with_coins
from komodo.model.plate import SilverPlate, unchecked_plate
from komodo.model.reward import NOTHING, Reward, reward_of
from komodo.model.state import State, unchecked_state
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.origins import face
from komodo.scenario.position import (
    DRAGON_FACT,
    UNSTATED_PLATE,
    Case,
    Fact,
    Perhaps,
    Position,
    Unstated,
    certain,
    certain_plate,
    missing_facts,
)
from komodo.scenario.script import Answer, Bar, Clue, Expectation


@frozen
class Unknown:
    """An answer that depends on unstated facts."""

    facts: tuple[Fact, ...]


@frozen(cache_hash=True)
class Knowledge:
    """All that is known between two actions. `position` is what holds in every case."""

    position: Position
    cases: tuple[Case, ...]
    which_case: tuple[Fact, ...]  # the facts that would tell the cases apart

    @classmethod
    def of(cls, start: Position) -> "Knowledge":
        return _knowledge(start, start.cases, (DRAGON_FACT,))

    def states(self, barest: bool = False) -> list[State]:
        """A state for each case, with all that may be there or with only what is sure to be."""
        position, cases = self.position, self.cases
        museum = position.museum
        if barest:
            museum = Museum(certain(museum), museum.row_coins)
            cases = tuple(Case(dragon, certain_plate(plate)) for dragon, plate in cases)
        elif museum.unknown_coins:
            museum = Museum(museum.tiles, museum.row_coins + museum.unknown_coins)
        return [
            unchecked_state(museum, plate, dragon, position.sites, position.rulings)
            for dragon, plate in cases
        ]

    def agreed(self, cases: Iterable[tuple[Answer, Iterable[Tile | None]]]) -> Answer | Unknown:
        """The one answer, given each case's answer and the tiles that it comes from."""
        answers, sources = zip(*cases, strict=True)
        facts = missing_facts(tile for tiles in sources for tile in tiles)
        if any(answer != answers[0] for answer in answers[1:]):
            facts = tuple(dict.fromkeys(self.which_case + facts))
        return Unknown(facts) if facts else cast("Answer", answers[0])


def _knowledge(position: Position, cases: Iterable[Case], which: tuple[Fact, ...]) -> Knowledge:
    cases = tuple(cases)
    cases = tuple(dict.fromkeys(cases)) if len(cases) > 1 else cases  # a plate is slow to hash
    dragon, plate = cases[0]
    same_plate = all(case.plate == plate for case in cases)
    common = evolve(
        position,
        plate=plate if same_plate else unchecked_plate((UNSTATED_PLATE,)),
        dragon=dragon if all(case.dragon == dragon for case in cases) else None,
    )
    return Knowledge(common, cases, which if len(cases) > 1 else ())


@frozen(kw_only=True, eq=False)
class Result:
    """What is known of one action. `answers` has an entry for each question that fits it."""

    before: Knowledge
    after: Knowledge
    answers: Mapping[str, Answer | Unknown]
    at_least: Reward = NOTHING
    unknown_coin: str | None = None  # the row whose Coin is all that the reward hangs on
    refusal: IllegalAction | None = None
    # The ways in which it may have gone, the fullest first. Empty if they differ in kind.
    outcomes: Sequence[Outcome] = ()

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Those that are sure, because every outcome has them."""
        if self.refusal:
            return (Step(cast("Rule", self.refusal.rule), f"Refused: {self.refusal.reason}."),)
        first, *others = self._told or [()]
        return tuple(step for step in first if all(step in steps for steps in others))

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(step.rule.id for step in self.steps))

    @cached_property
    def _told(self) -> list[tuple[Step, ...]]:
        """Each outcome's steps. Where the Specimen to research is not known, none is named."""
        told = [outcome.steps for outcome in self.outcomes]
        if not isinstance(self.answers.get("research"), Unknown):
            return told
        research = Step(RULES["K5"], RULES["K5"].text)
        return [tuple(research if s.rule is research.rule else s for s in each) for each in told]

    @property
    def rewards(self) -> tuple[Reward, ...]:
        """The reward if it is known, or those without and with a Coin that it hangs on."""
        if self.unknown_coin:
            return self.at_least, self.outcomes[0].reward
        return (reward,) if isinstance(reward := self.answers["reward"], Reward) else ()

    def rules_out(self, expected: Expectation) -> bool:
        if expected.question == "reward" and self.rewards:
            return expected.answer not in self.rewards
        answer = self.answers[expected.question]
        return not isinstance(answer, Unknown) and answer != expected.answer

    @property
    def may_apply(self) -> tuple[Rule, ...]:
        """The rules of the steps that only some outcomes have."""
        told = (step for steps in self._told for step in steps)
        return tuple(dict.fromkeys(step.rule for step in told if step not in self.steps))


def play(known: Knowledge, action: Action, clue: Clue = "", barred: Bar | None = None) -> Result:
    if clue and isinstance(action, Move):
        known = _narrowed(known, action, clue)
    states, bare = known.states(), known.states(barest=True)
    fullest = [_attempt(state, action, clue) for state in states]
    barest = [_attempt(state, action, clue) for state in bare] if bare != states else []
    # Whether an action is allowed never depends on the dragon or the plate, so one case will tell.
    refusals = [
        each for each in (fullest[0], (barest or fullest)[0]) if isinstance(each, IllegalAction)
    ]
    if barred:
        result = _refused(known, action, IllegalAction(barred.reason, rule=RULES[barred.rule]))
    elif len(refusals) == 2:
        result = _refused(known, action, refusals[0])
    elif refusals:
        result = _perhaps_refused(known, cast("Deliver", action), fullest)
    elif isinstance(action, Deliver):
        result = _delivered(known, fullest, barest)
    else:
        result = _moved(known, fullest, barest)
    after = result.after
    plates = dict.fromkeys(case.plate for case in after.cases)
    answers = {
        "refused": None,
        **result.answers,
        "plate": after.agreed((_faces(each), each.tiles) for each in plates),
        "dragon": after.agreed((dragon, ()) for dragon, _ in after.cases),
    }
    return evolve(result, answers=answers)


def play_perhaps(known: Knowledge, action: Deliver, fact: Fact) -> Result:
    """A delivery that is barred for some values of a fact, so that its space may stay empty."""

    def in_doubt(knowledge: Knowledge) -> Knowledge:
        museum = knowledge.position.museum
        museum = evolve(museum, tiles={**museum.tiles, action.specimen: Perhaps(fact=fact)})
        return evolve(knowledge, position=evolve(knowledge.position, museum=museum))

    if action.specimen in known.position.museum:
        return play(known, action)
    result = play(in_doubt(known), action)
    return evolve(result, before=known, after=in_doubt(result.after))


def _faces(plate: SilverPlate) -> SilverPlate:
    return unchecked_plate(tuple(map(face, plate.tiles)))


def _narrowed(known: Knowledge, move: Move, clue: Clue) -> Knowledge:
    """A dragon that was met is on a track, and one that was passed is not at the stop."""
    ruled_out = {None, move.stop} if clue == "passed it" else {None}
    cases = [case for case in known.cases if case.dragon.specimen not in ruled_out]
    return _knowledge(known.position, cases, known.which_case) if cases else known


def _attempt(state: State, action: Action, clue: Clue) -> Any:
    if clue == "stopped on it" and isinstance(action, Move):
        action = evolve(action, stop=state.dragon.specimen)
    try:
        return apply(state, action)
    except IllegalAction as refusal:
        return refusal


def _refused(known: Knowledge, action: Action, refusal: IllegalAction) -> Result:
    answers: dict[str, Answer] = {"refused": refusal.rule, "reward": NOTHING}
    if not isinstance(action, Deliver):
        answers |= {"discovered": False, "removed": None, "research": None}
    return Result(before=known, after=known, answers=answers, refusal=refusal)


def _perhaps_refused(known: Knowledge, action: Deliver, fullest: Sequence[Any]) -> Result:
    """A delivery to a space that is neither stated nor assumed. It may or may not have happened."""
    unknown = Unknown(missing_facts([known.position.museum[action.specimen]]))
    after = known
    if not isinstance(fullest[0], IllegalAction):
        # The space's marker is now on the plate, where it still may not be there.
        position, museum = known.position, fullest[0].after.museum
        kept = {r: there for r, there in position.coins.items() if there == (r in museum.row_coins)}
        position = evolve(position, museum=with_coins(museum.tiles, kept))
        cases = (
            Case(state.dragon, each.after.plate)
            for each in fullest
            for state in (each.after, each.before)
        )
        after = _knowledge(position, cases, known.which_case + unknown.facts)
    return Result(before=known, after=after, answers={"refused": unknown, "reward": unknown})


def _delivered(known: Knowledge, fullest: Sequence[Outcome], barest: Sequence[Outcome]) -> Result:
    delivery, position = fullest[0], known.position
    had, left = delivery.before.museum, delivery.after.museum
    taken = [row for row in had.row_coins if row not in left.row_coins]
    museum = with_coins(left.tiles, position.coins | dict.fromkeys(taken, False))
    cases = (Case(each.after.dragon, each.after.plate) for each in fullest)
    outcomes = [delivery, *barest[:1]]
    at_least, tiles = _sure_gains(outcomes), missing_facts(gain.tile for gain in delivery.gains)
    coins = tuple(Fact("row coin", row=row) for row in taken if row not in position.coins)
    return Result(
        before=known,
        after=_knowledge(evolve(position, museum=museum), cases, known.which_case),
        answers={"reward": Unknown(tiles + coins) if tiles or coins else at_least},
        at_least=at_least,
        unknown_coin=coins[0].row if coins and not tiles else None,
        outcomes=outcomes,
    )


def _moved(known: Knowledge, fullest: Sequence[Discovery], barest: Sequence[Discovery]) -> Result:
    answers = {
        "discovered": known.agreed((each.discovered, ()) for each in fullest),
        "reward": known.agreed((each.reward, [g.tile for g in each.gains]) for each in fullest),
        "removed": known.agreed((e.removed and face(e.removed), [e.removed]) for e in fullest),
        "research": known.agreed((each.research, ()) for each in fullest),
    }
    after = _knowledge(known.position, map(_case_after, fullest), known.which_case)
    if isinstance(answers["discovered"], Unknown):
        return Result(before=known, after=after, answers=answers)
    # A miss is told by the first case: not stopping on the dragon covers its being on the plate.
    outcomes = [*fullest, *barest] if answers["discovered"] else fullest[:1]
    return Result(
        before=known,
        after=after,
        answers=answers,
        at_least=_sure_gains(outcomes),
        outcomes=outcomes,
    )


def _case_after(discovery: Discovery) -> Case:
    plate = discovery.after.plate
    if isinstance(discovery.removed, Perhaps):
        # If that tile was not there, a later one left in its place. So none is certain any more.
        plate = unchecked_plate((discovery.removed,) * len(plate.tiles))
    return Case(discovery.after.dragon, plate)


def _sure_gains(outcomes: Sequence[Outcome]) -> Reward:
    stated = [[g for g in each.gains if not isinstance(g.tile, Unstated)] for each in outcomes]
    shared = reduce(and_, map(Counter, stated)).elements() if len(stated) > 1 else stated[0]
    return reward_of(bonus for gain in shared for bonus in gain.reward.items())
