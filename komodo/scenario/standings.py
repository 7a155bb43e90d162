"""What each player's actions come to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from komodo.model.reward import Reward, reward_of
from komodo.scenario.partial import Unknown
from komodo.scenario.runner import Played
from komodo.scenario.verdicts import gained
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
        if played.notices or any(each.is_about_the_board for each in played.cautions)
    )
    shared = next(doubts, len(turns))
    for player, own in players.items():
        if player or any(played.cost for played in own.values()):
            left_out = [index for index, played in own.items() if played.result.refusal]
            cautioned = {i for i, played in own.items() if played.cautions or played.notices}
            cautioned |= {shared} if shared < max(own) else set()
            yield Standing(player, *_total(list(own.values())), left_out, sorted(cautioned))


def _total(turns: Sequence[Played]) -> tuple[Reward | Unknown, str]:
    results = [played.result for played in turns]
    rewards = [result.answers["reward"] for result in results]
    sure = (
        reward if isinstance(reward, Reward) else result.at_least
        for reward, result in zip(rewards, results, strict=True)
    )
    total = reward_of(bonus for reward in sure for bonus in reward.items())
    cost = sum(played.cost.coins for played in turns)
    net, paid = (_net(total, cost), _sum(total, cost)) if cost else (str(total), "")
    if facts := {f: 0 for each in rewards if isinstance(each, Unknown) for f in each.facts}:
        return Unknown(tuple(facts)), f"at least {net}{paid}" if total or cost else "not known"
    return total, gained(net + paid, (each.unsure_coin for each in results))


def _net(total: Reward, cost: int) -> str:
    """A reward cannot be less than nothing, but a player may end with fewer Coins than before."""
    coins, rest = total.coins - cost, evolve(total, coins=0)
    return _coins(coins) + (f" + {rest}" if rest else "")


def _sum(total: Reward, cost: int) -> str:
    what = "a second delivery" if cost == SECOND_DELIVERY.coins else "second deliveries"
    return f" ({_coins(total.coins)} gained, less {cost} for {what})"


def _coins(amount: int) -> str:
    return f"{amount} {'coin' if abs(amount) == 1 else 'coins'}"
