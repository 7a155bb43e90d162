"""A result in words. It reads the steps that the rules recorded, and decides nothing."""

from collections.abc import Iterable, Iterator, Sequence

from komodo.actions.action import Deliver, Source
from komodo.actions.delivery import Delivery
from komodo.actions.steps import Step
from komodo.rulebook.rules import RULES
from komodo.scenario.cautions import Caution
from komodo.scenario.notation.remarks import passed
from komodo.scenario.notation.turns import MEANS, VISITS, distance, stop_in_words
from komodo.scenario.partial import Result, Unknown
from komodo.scenario.position import Fact, Position
from komodo.scenario.runner import Played
from komodo.scenario.script import THE_DRAGON, Turn
from komodo.scenario.visits import SECOND_DELIVERY

# For each question: what it asks about, and the rules whose steps can decide it.
_QUESTIONS = {
    "refused": ("Whether this is allowed", ()),
    "discovered": ("Whether the dragon is discovered", ()),
    "reward": ("The reward", ("R12", "R3", "B4", "B7", "B8", "R14", "K1", "R7")),
    "removed": ("The tile that leaves", ("K2", "R7")),
    "research": ("What is researched", ("K5", "B5")),
    "plate": ("The plate afterwards", ("R12", "D4", "K2", "R7")),
    "dragon": ("The dragon's place afterwards", ("D5", "D6", "R10")),
}

_DELIVERED = {
    Source.MAIN_BOARD: "",
    Source.SPECIAL_TILE: " by a Special tile",
    Source.BONUS: " by a bonus",
    Source.REPEAT: " again, by Repeat Delivery",
}


def summary(turn: Turn) -> str:
    action = turn.action
    if isinstance(action, Deliver):
        how = _DELIVERED[Source.SPECIAL_TILE if turn.by else action.source]
        how = f" {VISITS[turn.visit]}" if turn.visit else how
        return f"{turn.player or 'A player'} delivers the {action.specimen}{how}."
    piece = (f"{turn.player}'s " if turn.player else "The ") + action.piece.title()
    stop = stop_in_words(turn.to)
    if turn.to == THE_DRAGON and action.stop:
        stop += f" on the {action.stop}"
    if not action.spaces:
        return f"{piece} stays {f'on {stop}' if stop else 'where it is'}."
    past, by = turn.past and f"past {turn.past}", turn.by and f", by {MEANS[turn.by]}"
    words = [
        piece,
        "moves",
        distance(turn),
        past and past + "," * bool(stop),
        stop and f"to {stop}",
    ]
    return f"{' '.join(filter(None, words))}{by}."


def granted(turn: Turn, result: Result) -> list[Step]:
    """The steps for what the players say granted the action, which the core does not ask."""
    if turn.same_visit and not result.refusal:
        cost = (
            f"As the visit's second delivery, it costs {SECOND_DELIVERY.coins} Coins. It is "
            f"allowed only if the player has them beforehand, counting what the first one paid."
        )
        order = "It is played on the position that the first delivery left."
        return [Step(RULES["B9"], cost), Step(RULES["R4"], order)]
    if not turn.by:
        return []
    if isinstance(turn.action, Deliver):
        why = "the only one in the base game that delivers"
        return [Step(RULES["B11"], f"The Special tile is read as Repeat Delivery, {why}.")]
    return [Step(RULES["R8"], f"A move by {MEANS[turn.by]} counts like any other.")]


def own_coins(played: Played) -> str:
    """For a second delivery that the first did not pay for."""
    coins = f"{played.own_coins} Coin{'s' * (played.own_coins > 1)} of their own"
    fewer = played.visit_began and played.visit_began.unknown_coin
    return f"the player needs {coins}{', or one fewer if the first took a Coin' * bool(fewer)}"


def afterthoughts(played: Played) -> Iterator[str]:
    """What follows from the actions before this one."""
    if played.own_coins:
        yield f"So {own_coins(played)}."
    if "R6" in played.relies_on:
        yield "The dragon's arrival on a piece that stands there is no discovery."


def verdict(turn: Turn, result: Result) -> list[str]:
    """What is known of the action, in a few sentences."""
    action, answers, rules = turn.action, result.answers, result.rules
    if answers["refused"] and result.steps:
        return [result.steps[0].text]
    reward = [f"The reward is {gained(result)}."] if result.rewards else []

    if isinstance(action, Deliver):
        said = [step.text for step in granted(turn, result)[:1]]
        if isinstance(doubt := answers["refused"], Unknown):
            space = doubt.facts[0].space
            return [f"It depends on whether the {space} was in the Museum already.", *said]
        if result.unknown_coin:
            reward.append("Specimens placed at setup do not count.")
        elif reward and "B7" in rules:
            reward.append(f"That includes the {action.specimen.color} row's Coin.")
        if "D5" in rules:
            return [*reward, f"The delivery moves the dragon to the {action.specimen}.", *said]
        if "R12" in rules:
            said.append(f"{'That' if said else 'Repeat Delivery'} is allowed, and no tile moves.")
        return [*reward, "The delivery does not move the dragon.", *said]

    piece, dragon = action.piece.title(), result.before.position.dragon
    if isinstance(answers["discovered"], Unknown):
        only_if = f"only if the dragon is standing on the {action.stop}"
        return [f"The {piece} discovers the dragon {only_if}.", *reward]
    if answers["discovered"]:
        return [f"The {piece} discovers the dragon.", *reward]
    if "K4" in rules and passed(turn.past) & {"dragon", str(dragon)}:
        allowed = "That is allowed, and the plate stays as it is."
        return [f"The {piece} only passes the dragon, which pays nothing.", allowed]
    return [result.steps[0].text]


def filled_at_the_start(start: Position, turn: Turn, result: Result) -> list[str]:
    """A delivery may be refused only because the board was described as it lay afterwards."""
    if not isinstance(turn.action, Deliver) or result.answers["refused"] != RULES["B3"]:
        return []
    space = turn.action.specimen
    if "refused" in turn.questions or space not in start.museum:
        return []
    if space in start.stated_spaces or not (start.dragon and start.dragon.specimen == space):
        return [
            "The position is the one before the action, so if this very delivery filled that "
            "space, it needs the tile that lay there."
        ]
    return [
        f"The dragon's place implies that, since only a delivery takes it to the {space}.",
        "The position is the one before the action, so it needs the place that the dragon left.",
    ]


def coin_said_to_be_gone(stated: Position, result: Result) -> Iterator[str]:
    """A player who has picked the Coin up may have described the board as it lay afterwards."""
    if result.rewards and isinstance(delivery := next(iter(result.outcomes), None), Delivery):
        row = delivery.action.specimen.color
        if delivery.to_plate and stated.coins.get(row) is False:
            yield f"The {row} row's Coin is left out, as it was gone before this delivery."


def doubts(cautions: Iterable[Caution]) -> list[str]:
    """What must come before a verdict, because the action itself may be illegal."""
    taken = any(caution.rule == "B6" for caution in cautions)
    return ["The Explorer may be unable to stop there. If it can:"] if taken else []


def gained(result: Result) -> str:
    """A reward that is known, or that hangs on nothing but a Coin."""
    return f"{result.rewards[0]}{one_more_coin(result, 'this')}"


def one_more_coin(result: Result, action: str) -> str:
    """Worded so that it holds whether or not the player has picked the Coin up."""
    row = result.unknown_coin
    return f", and 1 more coin if {action} was the {row} row's first delivery" if row else ""


def not_known(result: Result, questions: Iterable[str]) -> str | None:
    """A line on those of the questions that have no answer."""
    lines = []
    for question in questions:
        if isinstance(answer := result.answers[question], Unknown):
            subject, some = _QUESTIONS[question][0], ""
            if question == "reward" and result.rewards:
                subject = "The exact reward"
            elif question == "reward" and result.at_least:
                some = f" (at least {result.at_least})"
            lines.append(f"{subject} is not known{some}: it depends on {in_brief(answer.facts)}.")
    return " ".join(lines) or None


def in_brief(facts: Sequence[Fact]) -> str:
    """The facts, with more than two of a sort counted instead of named."""
    sorts = {
        "Museum spaces": [fact for fact in facts if fact.space],
        "tiles on the plate": [fact for fact in facts if fact.kind == "plate tile"],
    }
    counts = {fact: f"{len(s)} {name}" for name, s in sorts.items() if len(s) > 2 for fact in s}
    return listed(dict.fromkeys(counts.get(fact, str(fact)) for fact in facts))


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def deciding(result: Result, question: str) -> list[str]:
    """The ids of the rules that decided one question. By default that is the first step's."""
    rules = result.rules + ["B7"] * bool(result.unknown_coin)
    return [rule for rule in rules if rule in _QUESTIONS[question][1]] or rules[:1]
