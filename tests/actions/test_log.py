import pytest
from helpers import refused, state

from komodo import Deliver, GameLog, IllegalAction, Move, Reward, apply

START = state({"blue bird": "3 coins", "red bird": "1 point"}, "1 coin")
DELIVER = Deliver("blue bird", "main board")


def test_r4_each_action_sees_the_position_that_the_last_one_left():
    log = GameLog(START, [DELIVER, Deliver("red bird", "bonus"), Move("ship", "blue bird", 1)])
    rewards = [Reward(points=1, evolution=6), Reward(evolution=7), Reward(coins=4, points=1)]
    assert [outcome.reward for outcome in log.replay()] == rewards
    assert tuple(outcome.action for outcome in log.replay()) == log.actions


def test_replay_says_which_action_is_illegal():
    with refused(IllegalAction, "space-filled", "B3", saying="^action 2: the blue bird"):
        GameLog(START, [DELIVER, DELIVER]).replay()


def test_a_step_prints_with_its_rule_and_basis():
    step = apply(START, Move("ship", None, 0)).steps[0]
    assert str(step) == f"K3 (printed): {step.text}"


@pytest.mark.parametrize(
    "wrong", [lambda: apply(START, "x"), lambda: GameLog(None, []), lambda: GameLog(START, ["x"])]
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError, match=r"must be of type (State|Deliver or Move), not"):
        wrong()
