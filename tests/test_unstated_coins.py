"""By every way in, a reward that hangs on an unstated Coin is the true one, or is not given."""

import json
from random import Random

import pytest
from by_hand import ByHand

import komodo
from komodo import Deliver, GameLog, InvalidValue, Move, Museum, Specimen, State, scenario, testing
from komodo.protocol import answer

GAMES = [15, pytest.param(300, marks=pytest.mark.slow)]


def some_action(table, chance):
    specimen = chance.choice(list(Specimen))
    if chance.random() < 0.25:
        return Move("ship", table.dragon_at, 1)
    if specimen not in table.museum():
        return Deliver(specimen, "repeat")
    return Deliver(specimen, chance.choice(["main board", "main board", "bonus"]))


def true_game(seed):
    """A position that the model played its way to, some more actions, and their rewards."""
    chance = Random(seed)
    table = ByHand(komodo.new_game(komodo.SAMPLE_TILES, seed=seed, players=chance.randint(1, 4)))
    for _ in range(chance.choice([0, 1, 3, 6, 15, 40])):
        table.play(some_action(table, chance))
    start = State(
        Museum(table.museum(), table.row_coins()),
        komodo.SilverPlate([tile for row in table.rows for tile in row]),
        komodo.KomodoPosition(table.dragon_at),
    )
    played = [(each := some_action(table, chance), table.play(each)) for _ in range(8)]
    return GameLog(start, [action for action, _ in played]), [reward for _, reward in played]


def stored(value):
    document = komodo.to_dict(value)
    del document.get("start", document)["row_coins"]
    return document


def typed(game):
    return "".join(
        line for line in scenario.write(game).splitlines(True) if not line.startswith("row coins")
    )


def built(game):
    museum = Museum(game.start.museum.tiles)
    return State(museum, game.start.plate, game.start.dragon)


STARTS = {
    "the constructors": built,
    "from_dict": lambda game: komodo.from_dict(stored(game.start), State),
    "from_json": lambda game: komodo.from_json(json.dumps(stored(game.start)), State),
    "a log": lambda game: komodo.from_dict(stored(game), GameLog).start,
    "game_log": lambda game: scenario.read(typed(game)).game_log().start,
}


def by_python(start):
    def rewards(game):
        try:
            state = start(game)
            for action in game.actions:
                outcome = komodo.apply(state, action)
                state = komodo.from_json(komodo.to_json(outcome.after), State)
                assert set(state.museum.unknown_coins) <= set(outcome.after.museum.unknown_coins)
                yield dict(outcome.reward.items())
        except InvalidValue as error:
            yield {"unstated-coins": None}[error.code]

    return rewards


def by_apply(game):
    state = stored(game.start)
    for action in game.actions:
        reply = answer(json.dumps({"state": state, "action": komodo.to_dict(action)}))
        if reply["type"] == "error":
            yield {"unstated-coins": None}[reply["code"]]
            return
        state = reply["after"]
        yield reply["reward"]


def by_explain(text):
    def rewards(game):
        ruling = scenario.explain(text(game))
        told = [None if "not_known" in a["reward"] else a["reward"] for a in ruling["actions"]]
        assert ruling["settled"] == (None not in told)
        return told

    return rewards


WAYS = {
    **{name: by_python(start) for name, start in STARTS.items()},
    "apply": by_apply,
    "explain": by_explain(typed),
    "explain JSON": by_explain(lambda game: json.dumps(stored(game))),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("games", GAMES)
def test_each_reward_is_true_or_unknown(games, way):
    told = []
    for game, truths in map(true_game, range(games)):
        for reward, truth in zip(WAYS[way](game), truths, strict=False):
            assert reward in (None, dict(truth.items())), typed(game)
            told.append(reward)
    # `Museum(tiles)` asks at once. The others play whatever does not hang on a Coin.
    assert 0 < told.count(None) <= len(told) / (1 if way == "the constructors" else 2)


@pytest.mark.parametrize("way", [*WAYS][1:])
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_fresh_deal_needs_no_coin_stated(players, way):
    start = komodo.new_game(komodo.SAMPLE_TILES, seed=players, players=players)
    game = GameLog(start, [Deliver(specimen, "main board") for specimen in start.museum.empty])
    table = ByHand(start)
    assert list(WAYS[way](game)) == [dict(table.play(each).items()) for each in game.actions]


@pytest.mark.parametrize("games", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_no_claim_passes_unless_it_is_true(komodo, games):
    statuses = set()
    for game, truths in map(true_game, range(games)):
        text = typed(GameLog(game.start, game.actions[:1]))
        true = dict(truths[0].items())
        for coins in {max(0, true.get("coins", 0) + off) for off in (-1, 0, 1)}:
            claimed = type(truths[0]).of(true | {"coins": coins})
            claim = f"{text}expect reward: {claimed}"
            status = komodo("check", "-", stdin=claim.encode()).status
            assert status in ((0, 2) if claimed == truths[0] else (1, 2)), claim
            statuses.add(status)
            if status:
                with pytest.raises(AssertionError, match="Mend the scenario"):
                    testing.check_scenario(ByHand, claim)
            else:
                testing.check_scenario(ByHand, claim)
    assert statuses == {0, 1, 2}
