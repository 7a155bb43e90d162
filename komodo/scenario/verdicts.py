"""A result in words. It reads the steps that the rules recorded, and decides nothing."""

from collections.abc import Iterable, Sequence

from komodo.actions.action import Action, Deliver
from komodo.model.reward import Reward
from komodo.scenario.notation.phrases import say
from komodo.scenario.notation.turns import SOURCES, distance
from komodo.scenario.partial import Result, Unknown
from komodo.scenario.position import Fact
from komodo.scenario.script import Answer, Turn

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


def summary(turn: Turn) -> str:
    action = turn.action
    if isinstance(action, Deliver):
        who = turn.player or "A player"
        return f"{who} delivers the {action.specimen}{SOURCES[action.source]}."
    piece = (f"{turn.player}'s " if turn.player else "The ") + action.piece.title()
    stop = f"the {action.stop}" if action.stop else "a space with no Specimen"
    if not action.spaces:
        return f"{piece} stays on {stop}."
    past = f", past {turn.past}," if turn.past else ""
    return f"{piece} moves {distance(action)}{past} to {stop}."


def verdict(action: Action, result: Result, past: str = "") -> list[str]:
    """What is known of the action, in a sentence or two."""
    answers, rules = result.answers, _cited(result)
    if answers["refused"] and result.steps:
        return [result.steps[0].text]
    reward = []
    if isinstance(answers["reward"], Reward):
        reward = [f"The reward is {gained(answers['reward'], [result.unsure_coin])}."]

    if isinstance(action, Deliver):
        if answers["refused"]:
            return [f"It depends on whether the {action.specimen} is in the Museum already."]
        dragon = result.after.position.dragon
        if "D5" in rules:
            return [*reward, f"The dragon moves to the {dragon}."]
        return [*reward, f"The dragon stays {f'on the {dragon}' if dragon else 'where it is'}."]

    piece, dragon = action.piece.title(), result.before.position.dragon
    if isinstance(answers["discovered"], Unknown):
        return [f"The {piece} discovers the dragon only if that is on the {action.stop}.", *reward]
    if answers["discovered"]:
        return [f"The {piece} discovers the dragon.", *reward]
    if "K4" in rules and ("dragon" in past or (dragon and str(dragon) in past)):
        return [f"The {piece} only passes the dragon, which pays nothing."]
    return [result.steps[0].text]


def gained(reward: Reward, unsure_coins: Iterable[str | None]) -> str:
    """A reward, with each row's Coin that it leaves out."""
    more = (f"1 more coin if the Coin still lies beside the {r} row" for r in unsure_coins if r)
    return ", and ".join([str(reward), *more])


def not_known(result: Result, questions: Iterable[str]) -> str | None:
    """A line on those of the questions that have no answer."""
    lines = []
    for question in questions:
        if isinstance(answer := result.answers[question], Unknown):
            some = (
                f" (at least {result.at_least})" if question == "reward" and result.at_least else ""
            )
            depends = f"it depends on {in_brief(answer.facts)}"
            lines.append(f"{_QUESTIONS[question][0]} is not known{some}: {depends}.")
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
    rules = _cited(result)
    return [rule for rule in rules if rule in _QUESTIONS[question][1]] or rules[:1]


def _cited(result: Result) -> list[str]:
    return list(dict.fromkeys(step.rule.id for step in result.steps))


def disappointment(question: str, expected: Answer, actual: Answer, rules: Sequence[str]) -> str:
    """A failed expectation, as a ruling."""
    wanted, found = (str(each) if each else "nothing" for each in (expected, actual))
    if question == "plate":
        wanted, found = say(expected), say(actual)
    hope, fact = {
        "refused": (
            f"a refusal by {say(expected)}" if expected else "this to be allowed",
            "it is refused" if actual else "it is allowed",
        ),
        "discovered": (
            "a discovery" if expected else "no discovery",
            "there is one" if actual else "there is none",
        ),
        "reward": (wanted, f"the reward is {found}"),
        "removed": (f"{wanted} to leave the plate", f"{found} leaves"),
        "research": (f"research of {wanted}", f"{found} is researched"),
        "plate": (f"the plate to be {wanted}", f"it is {found}"),
        "dragon": (f"the dragon on the {wanted}", f"it is on the {found}"),
    }[question]
    return f"You expected {hope}; by {listed(rules)} {fact}."
