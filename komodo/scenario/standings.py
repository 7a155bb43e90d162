"""What each player's actions come to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from komodo.model.reward import NOTHING, Reward
from komodo.scenario.partial import Unknown
from komodo.scenario.runner import Played
from komodo.scenario.verdicts import one_more_coin, own_coins
from komodo.scenario.visits import SECOND_DELIVERY


class Standing(NamedTuple):
    player: str
    gains: Reward | Unknown
    text: str  # the gains less the costs
    left_out: list[int]  # the refused actions, by index
    cautioned: list[int]


def standings(turns: Sequence[Played]) -> Iterator[Standing]:
    """Each named player's. Actions with no player have one only if there is a cost to take off."""
    players: dict[str, dict[int, Played]] = {}
    for index, played in enumerate(turns):
        players.setdefault(played.turn.player, {})[index] = played
    # The first doubt about the board hangs over everyone who acts after it.
    doubts = (
        index
        for index, played in enumerate(turns)
        if played.notices or any(each.scope == "board" for each in played.cautions)
    )
    shared = next(doubts, len(turns))
    for player, own in players.items():
        if player or any(played.cost for played in own.values()):
            left_out = [index for index, played in own.items() if played.result.refusal]
            cautioned = {i for i, played in own.items() if played.cautions or played.notices}
            cautioned |= {shared} if shared < max(own) else set()
            yield Standing(player, *_total(own), left_out, sorted(cautioned))


def _total(turns: Mapping[int, Played]) -> tuple[Reward | Unknown, str]:
    results = {index: played.result for index, played in turns.items()}
    rewards = [result.answers["reward"] for result in results.values()]
    total = sum((next(iter(each.rewards), each.at_least) for each in results.values()), NOTHING)
    cost = sum(played.cost.coins for played in turns.values())
    what = "a second delivery" if cost == SECOND_DELIVERY.coins else "second deliveries"
    needs = "".join(
        f". For action {index + 1}, {own_coins(played)}"
        for index, played in turns.items()
        if played.own_coins
    )
    facts = {fact: 0 for each in rewards if isinstance(each, Unknown) for fact in each.facts}
    if all(result.rewards for result in results.values()):
        text = str(total)
        if cost:
            text = f"{_net(total, cost)} ({_coins(total.coins)} gained, less {cost} for {what})"
        text += "".join(one_more_coin(each, f"action {i + 1}") for i, each in results.items())
    else:
        text = f"at least {total}" if total else "not known"
        if cost:
            so_far = f" ({text} gained)" if total else ""
            text = f"not known yet{so_far}, and it costs {cost} Coins for {what}"
    return Unknown(tuple(facts)) if facts else total, text + needs


def _net(total: Reward, cost: int) -> str:
    """A reward cannot be less than nothing, but a player may end with fewer Coins than before."""
    coins, rest = total.coins - cost, evolve(total, coins=0)
    return _coins(coins) + (f" + {rest}" if rest else "")


def _coins(amount: int) -> str:
    return f"{amount} {'coin' if abs(amount) == 1 else 'coins'}"
