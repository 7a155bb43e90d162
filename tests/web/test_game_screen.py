"""Scenarios of several actions, which are read and not tapped."""

import pytest
from player import both_ways, expect, link

from komodo import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook

pytestmark = pytest.mark.slow

GAME = """\
blue: 2 coins, filled, 3 points, 1 point
green bird: 1 coin
filled: red bird, yellow bird
row coins: none
plate: 1 coin, 1 point
player: Red
deliver: blue bird
player: Ann
ship: to blue bird
"""
ALONE = "Try this action on its own"


@both_ways
def test_it_is_stepped_through_and_totalled(player):
    player.open(link(GAME))
    # Ann has the plate, with the tile that Red's delivery sent there.
    player.expect_totals("Red3 coins + 1 point + 3 evolution", "Ann1 coin + 4 points")
    player.follow("Ann's Ship")
    expect(player.main).to_contain_text("Action 2 of 2")
    player.tap("Previous action")
    expect(player.verdict).to_contain_text("3 coins + 1 point + 3 evolution")


@pytest.mark.parametrize("text", [GAME, "ship: to the dragon\nnow plate: 1 coin"])
def test_it_is_changed_only_as_notation(player, text):
    player.open(link(text))
    assert player.tappable() == []
    for name in ("Add facts", "Change this action", "A delivery"):
        expect(player.button(name)).to_have_count(0)
    player.follow("Edit the notation")
    expect(player.notation).to_be_focused()
    expect(player.notation).to_have_value(text)


def test_one_action_is_tried_on_its_own_and_the_game_stays_as_it_was(player):
    player.paste(GAME)
    player.go("Ruling")
    player.tap(ALONE)
    expect(player.verdict).to_contain_text("The reward is 1 coin + 4 points.")
    player.tap("Plate tile 3", "2 coins")
    expect(player.verdict).to_contain_text("The reward is 3 coins + 1 point.")
    player.back()
    expect(player.main).to_contain_text("Action 2 of 2")
    assert player.written() == GAME


def test_a_second_delivery_on_its_own_still_says_what_it_costs(player):
    player.open(link(casebook()["two-deliveries"])).tap("Next action", ALONE)
    expect(player.verdict).to_contain_text("The reward is 7 evolution.")
    expect(player.verdict).to_contain_text(RULES["B9"].text)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("explorer: stays on red bird\nexplorer: to red bird", "B6"),
        ("deliver: red bird\n" + "deliver: red {} in the same visit\n" * 2, "B9"),
    ],
)
def test_a_refusal_that_hangs_on_other_actions_is_not_tried_on_its_own(player, text, rule):
    player.paste(text.format("plant", "fossil"))
    player.go("Ruling")
    expect(player.verdict).to_contain_text("Refused")
    expect(player.button(rule)).to_have_count(2)
    expect(player.button(ALONE)).to_have_count(0)
    player.tap("Previous action")
    expect(player.button(ALONE)).to_be_visible()


def test_every_action_of_the_cases_has_the_same_outcome_on_its_own(player):
    copies = """async (text) => {
        const { explain } = await import("./engine/engine.js");
        const { onItsOwn, standsAlone } = await import("./model/copies.js");
        const { write } = await import("./model/notation.js");
        const whole = await explain(text);
        return whole.actions.map((each) => standsAlone(each) && write(onItsOwn(whole, each, "")));
    }"""

    def outcome(action):
        answers = [action.get(key) for key in ("refused", "discovered", "reward")]
        return ["?" if "not_known" in str(each) else each for each in answers]

    pairs = [
        pair
        for text in casebook().values()
        for pair in zip(explain(text)["actions"], player.page.evaluate(copies, text), strict=True)
        if pair[1]
    ]
    assert len(pairs) > len(casebook())
    for action, copy in pairs:
        assert outcome(explain(copy)["actions"][0]) == outcome(action), copy


def test_totals_point_to_a_caution_and_say_how_to_get_them(player):
    player.open(link("deliver: blue plant\ndeliver: red bird")).go("Game")
    expect(player.main).to_contain_text("To see totals, name the players in the notation.")
    player.open(link("player: Ada\ndeliver: blue plant\ndeliver: red bird")).go("Game")
    expect(player.main).to_contain_text("A caution on action 2 may change these.")
    player.open(link("deliver: red bird\nplayer: Ada\nship: to elsewhere")).go("Game")
    expect(player.main).to_contain_text("leave out 1 action with no player")


def test_a_scenario_that_cannot_be_true_shows_the_reason_and_its_line(player):
    player.open(link("plate: ?, ?\nship: to the dragon\nnow plate: ?, ?"))
    alert = player.page.get_by_role("alert")
    for words in ("Line 3", "now plate: ?, ?", "Is a delivery missing?"):
        expect(alert).to_contain_text(words)
    expect(player.main).not_to_contain_text("cut off")


def test_a_board_with_no_action_begins_a_ruling(player):
    player.open(link("plate: 2 coins, 1 point\ndragon: red bird"))
    assert player.tappable() == []
    player.tap("A move", "red bird")
    expect(player.verdict).to_contain_text("The reward is 2 coins + 1 point.")
