import pytest
from helpers import refused
from hypothesis import given

from komodo import InvalidValue, Reward
from komodo.model.bonus_text import read_bonus
from komodo.testing import rewards


@pytest.mark.parametrize(
    ("reward", "text"),
    [
        (Reward(), "nothing"),
        (Reward(points=1, coins=2), "2 coins + 1 point"),
        (Reward(coins=1, objectives=1, evolution=1), "1 coin + 1 objective + 1 evolution"),
        (Reward(objectives=2, evolution=3), "2 objectives + 3 evolution"),
        (Reward(other={"wax seal": 1, "guinea": 2}, points=2), "2 points + 2 guinea + 1 wax seal"),
    ],
)
def test_a_reward_in_words(reward, text):
    assert str(reward) == text


def test_repr_is_the_call_that_makes_it():
    assert repr(Reward(coins=2, other={"seal": 1})) == "Reward(coins=2, other={'seal': 1})"


def test_zeros_are_dropped_and_an_empty_reward_is_false():
    empty = Reward(coins=0, other={"wax seal": 0})
    assert (empty, empty.items(), bool(empty)) == (Reward(), (), False)
    assert Reward(other={"wax seal": 1})


@given(rewards(), rewards())
def test_rewards_can_be_summed_and_made_from_their_amounts(one, other):
    assert sum([one, other]) == one + other
    assert Reward.of(dict(one.items())) == one


def test_only_the_zero_that_starts_a_sum_can_be_added_to_a_reward():
    for number in (1, False, 0.0):
        with pytest.raises(TypeError):
            number + Reward()
    with pytest.raises(TypeError, match="Mapping"):
        Reward.of([("coins", 1)])
    with refused(InvalidValue, "bad-kind"):
        Reward.of({"coin": 1})


def test_amounts_are_looked_up_by_any_spelling():
    reward = Reward(coins=2, points=3, objectives=4, evolution=5, other={"wax seal": 1})
    expected = {"coins": 2, "Coin": 2, "vp": 3, "victory points": 3, "objective tile": 4}
    expected |= {"evolution steps": 5, "wax seal": 1, "wax seals": 1, "guinea": 0}
    assert {kind: reward[kind] for kind in expected} == expected


def test_a_kind_is_in_a_reward_that_has_some():
    reward = Reward(coins=2, other={"wax seal": 1})
    assert [kind in reward for kind in ("coins", "Wax Seals", "points", "x")] == [1, 1, 0, 0]
    assert "point" in Reward(points=1)
    with pytest.raises(TypeError, match="not iterable"):
        list(reward)


@pytest.mark.parametrize("space", [" ", "_", "-"])
def test_a_kind_is_found_with_an_underscore_or_a_hyphen_for_the_space(space):
    reward = Reward(points=3, other={"temporary knowledge": 2})
    assert (reward[f"Temporary{space}Knowledge"], reward[f"victory{space}points"]) == (2, 3)
    assert f"temporary{space}knowledge" in reward
    assert f"wax{space}seal" not in reward


@pytest.mark.parametrize("kind", ["sceau d'or", "मुहर", "ตราประทับ", "\u0645\u200c\u0647"])
def test_a_kind_may_be_in_any_language(kind):
    assert str(Reward(other={kind: 1})) == f"1 {kind}"


def test_rewards_add_kind_by_kind():
    some = [Reward(coins=999, other={"seal": 1}), Reward(coins=2, points=1, other={"seal": 2})]
    assert sum(some, Reward()) == Reward(coins=1001, points=1, other={"seal": 3})


@given(rewards(), rewards())
def test_the_order_of_a_sum_does_not_show(one, other):
    assert (one + other).items() == (other + one).items()
    assert hash(one + other) == hash(other + one)


@pytest.mark.parametrize(
    "kind",
    [
        *("coin", "coins", "vp", "vps", "point", "victory point", "objective", "evolution"),
        *(
            "",
            "Wax Seal",
            "wax_seal",
            "wax  seal",
            " seal",
            "seal2",
            "<b>",
            "'seal",
            "a''b",
            "a\u200db",
            "\uff53eal",
        ),
    ],
)
def test_a_further_kind_is_lower_case_words_and_not_a_usual_kind(kind):
    with refused(InvalidValue, "bad-kind"):
        Reward(other={kind: 1})


@pytest.mark.parametrize(
    "pair", [("wax seal", "wax seals"), ("compass", "compasses"), ("ally", "allies")]
)
def test_two_kinds_cannot_respell_each_other(pair):
    for one, other in (pair, reversed(pair)):
        with refused(InvalidValue, "bad-kind"):
            Reward(other={one: 1, other: 1})
        with refused(InvalidValue, "bad-kind"):
            Reward(other={one: 1}) + Reward(other={other: 1})


def test_kinds_that_only_look_alike_are_distinct():
    other = {"plan": 1, "plane": 2, "seal": 3, "sealies": 4, "żółw": 5}
    assert Reward(other=other).other == other


def test_a_written_total_may_have_up_to_nine_digits():
    assert read_bonus("999999999 coins", {"coins": "coins"}) == ("coins", 999_999_999)
    with refused(InvalidValue, "out-of-range"):
        read_bonus("1000000000 coins", {"coins": "coins"})


def test_an_amount_is_not_negative():
    with refused(InvalidValue, "out-of-range"):
        Reward(coins=-1)
    with refused(InvalidValue, "out-of-range"):
        Reward(other={"seal": -1})


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Reward(1),
        lambda: Reward(coins=True),
        lambda: Reward(points=2.0),
        lambda: Reward(objectives="1"),
        lambda: Reward(evolution=None),
        lambda: Reward(other={"seal": False}),
        lambda: Reward(other=["seal"]),
        lambda: Reward(other={1: 1}),
        lambda: Reward() + 1,
        lambda: Reward()[0],
    ],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError):
        wrong()
