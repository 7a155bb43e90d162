"""Disputes as a newcomer first typed them. Run with -s for the figure.

One model wrote each dispute and its key from the rulebooks alone. Another, which had read only the
README, typed the lines below it. Leave those lines as they are: they measure the notation.
"""

from pathlib import Path

from komodo import ParseError
from komodo.scenario import explain

# What each action gains, and the plate and the dragon at the end. A slash parts the actions.
KEY = {
    1: ("3c 4p 2e", "1c 2p 1e 3c 2p", "green plant"),
    2: ("5c 3p 1e", "2c 1p 1o 1c 3c", "red fossil"),
    3: ("2c 7e", "3p 1c 2c 1p 2p 1c", "blue bird"),
    4: ("5c 4p 1e / 4c 1p 3e", "1p 3c 1o 2c 2p 1c", "yellow bird"),
    5: ("1c 5p 3e / ", "2c 1e 1c 2p 1p", "red plant"),
    6: ("3c 3p 3e", "1c 2c 2p 1e 1p", "yellow bird"),
    7: ("3c 1p 2e 1t / 3c 6p", "1p 1c 2p 3p", "blue reptile"),
    8: ("3c 2p 1o 1e", "2p 1o 1e", "yellow fossil"),
    9: (" / 4c 4p", "2c 2c 3p", "red reptile"),
    10: (" / ", "2p 1c 1e 3c 1p", "green fossil"),
    11: ("6c 6p 1e / 4c 6p 1e", "3p 1c 1e 3c 2p", "blue plant"),
    12: ("4c 3p 1o 2e", "1o 1p 2p 1c 2e", "yellow plant"),  # the Objective is only offered
    13: ("3c 5p 1e / ", "3p 2c 1e 2p", "red bird"),
    14: ("2c 3p 3e / 3c 3p 1e", "3p 1c 2c", "yellow bird"),
    15: (" / 2c 1p 4e", "1c 2p 3c 1p 2c 3p 1c 2p 1o", "blue reptile"),
}


def ruling(number):
    return explain((Path(__file__).parent / "disputes" / f"{number:02}.txt").read_bytes())


def short(reward):
    return "?" if reward is None else " ".join(f"{n}{kind[0]}" for kind, n in reward.items())


def outcome(number):
    try:
        actions = ruling(number)["actions"]
    except ParseError:
        return "refused"
    end = actions[-1]["after"]
    plate = " ".join(short(cell["reward"]) for row in end["plate"] for cell in row)
    return " / ".join(short(action["reward"]) for action in actions), plate, end["dragon"]


def test_the_first_tries_give_the_keys_rewards_plate_and_dragon():
    missed = {number for number in KEY if outcome(number) != KEY[number]}
    print(f"{len(KEY) - len(missed)} of {len(KEY)} are as the key has them; not {sorted(missed)}")
    assert missed <= {5}


def test_a_second_delivery_that_the_player_cannot_pay_for_comes_with_a_warning():
    assert "only if the player has them beforehand" in ruling(5)["actions"][1]["verdict"]


def test_an_objective_from_an_empty_discard_pile_comes_with_a_warning():
    assert [caution["rule"] for caution in ruling(12)["actions"][0]["cautions"]] == ["K6"]
