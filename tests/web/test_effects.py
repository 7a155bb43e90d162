"""A change says what else it changed, or which action stands in its way."""

import pytest
from player import expect, link

pytestmark = pytest.mark.slow

# Ben's red bird is paid by the three tiles of its row and the three of its column: 9 coins.
GAME = """\
green: filled, filled, 2 coins, filled
blue: filled, filled, 2 coins, 1 point
red: 1 coin, 1 coin, 3 points, 1 coin
yellow: filled, 1 point, 2 coins, filled
row coins: none
plate: 1 coin, 1 point, 2 points, 3 points
dragon: plate
player: Ann
deliver: blue fossil
ship: to elsewhere
player: Ben
deliver: red bird
"""
ON_THE_DRAGON = "deliver: red bird\ndeliver: green plant\nship: to the dragon"


def notice(player):
    return player.main.get_by_role("status", name="What else changed")


def test_a_correction_that_voids_a_later_action_says_so_and_can_be_undone(player):
    player.open(link(GAME.replace("blue fossil", "yellow plant")))
    player.tap("Change this action", "red bird")
    expect(notice(player)).to_be_in_viewport()
    expect(notice(player)).to_contain_text("That also changed action 3.")
    expect(notice(player)).to_contain_text("Ben delivers the red bird. Now: Refused")
    expect(notice(player)).to_contain_text("Was: The reward is 9 coins.")

    player.go("Game")
    expect(player.main.locator(".standings li").last).to_contain_text("the refused action 3")
    expect(player.main.locator(".actions .refused")).to_contain_text(["Ben delivers"])
    player.press(notice(player).get_by_role("button", name="Undo"))
    expect(player.main.locator(".standings li").last).to_have_text("Ben9 coins")
    expect(notice(player)).to_contain_text("Now: The reward is 9 coins.")
    player.tap("OK")
    expect(notice(player)).to_have_count(0)


def test_a_change_that_reaches_no_other_action_has_no_notice(player):
    player.open(link(GAME)).tap("Next action", "Change this action", "More spaces", "Save")
    expect(notice(player)).to_have_count(0)
    player.tap("Change this action", "Remove")
    expect(notice(player)).to_have_count(0)


def test_removing_a_delivery_names_the_repeat_that_needed_it(player):
    player.open(link(f"{GAME}player: Ann\ndeliver: red bird again")).go("Game")
    player.tap("Remove action 3", "Remove")
    expect(notice(player)).to_contain_text("Action 3. Ann delivers the red bird again")
    player.tap("Action 3")
    expect(player.verdict).to_contain_text("Refused")


def test_a_piece_that_now_stops_elsewhere_is_announced(player):
    player.open(link(ON_THE_DRAGON)).tap(
        "Next action", "Change this action", "Another bonus", "Save"
    )
    expect(notice(player)).to_contain_text("Now: The Ship moves to the dragon on the red bird.")
    expect(notice(player)).to_contain_text("Was: The Ship moves to the dragon on the green plant.")


def test_the_answers_on_one_sheet_are_told_and_undone_together(player):
    text = "plate: ?, ?\ndragon: red bird\nship: to the dragon\nship: to the dragon"
    player.open(link(text)).tap("Add facts", "1 coin", "2 points")
    player.unfold("How")
    expect(notice(player)).to_contain_text("Now: The reward is 2 points.")
    player.press(notice(player).get_by_role("button", name="Undo"))
    assert player.written() == text


@pytest.mark.parametrize("taps", [["Another bonus", "Save"], ["Remove"]])
def test_a_change_that_is_not_made_names_the_action_in_its_way(player, taps):
    text = "dragon: plate\ndeliver: red bird\nship: to elsewhere\nexplorer: to the dragon"
    player.open(link(text)).tap("Change this action", *taps)
    expect(player.sheet.get_by_role("alert")).to_contain_text("Action 3 stands in the way")
    player.tap("Go to action 3")
    expect(player.verdict).to_contain_text("The Explorer moves to the dragon")
    assert player.written() == text


def test_a_second_specimen_keeps_the_player_and_costs_three_coins(player):
    player.open(link(GAME)).go("Game")
    player.tap("A second Specimen, same visit", "red plant")
    expect(player.verdict).to_contain_text("Ben delivers the red plant")
    expect(player.verdict).to_contain_text("it costs 3 Coins")
    expect(player.button("A second Specimen")).to_have_count(0)
    player.go("Game")
    # The two tiles left in its row pay 2 coins, on top of the red bird's 9.
    expect(player.main.locator(".standings li").last).to_contain_text("Ben8 coins + 1 point")
    expect(player.main).to_contain_text("11 coins gained, less 3")
    player.tap("Remove action 3", "Remove")
    expect(notice(player)).to_contain_text("needs a first")


FOUND = "red bird: 3 coins\nplate: 1 coin, 2 points\ndeliver: red bird\nship: to the dragon"


def test_a_forgotten_action_goes_after_the_one_on_show_and_names_its_twin(player):
    player.open(link(FOUND))
    expect(player.main).to_contain_text("Did you leave one out between actions 1 and 2?")
    player.tap("A move")
    expect(player.sheet).to_contain_text("A move after action 1")
    player.tap("Ship", "On the dragon")
    expect(player.main).to_contain_text("Action 2 of 3")
    expect(player.verdict).to_contain_text("4 coins + 2 points")
    expect(notice(player)).to_contain_text("That also changed action 3.")
    expect(notice(player)).to_contain_text("Now: The reward is 3 coins + 2 points.")


def test_two_actions_that_read_alike_can_change_places(player):
    player.open(link(f"{FOUND}\nship: to the dragon")).tap("Next action", "Next action")
    player.tap("Change this action", "Put it before")
    expect(notice(player)).to_contain_text("That also changed action 3.")
    expect(notice(player)).to_contain_text("Was: The reward is 4 coins + 2 points.")


def test_the_plate_is_asked_for_with_the_tile_that_the_discovery_removes(player):
    player.tap("A move", "On the dragon", "Add facts")
    for taps in ([], ["2 tiles"]):
        player.tap(*taps)
        expect(player.sheet).to_contain_text("has this move taken a tile off yet?")
        expect(player.button("Not yet")).to_have_attribute("aria-pressed", "true")


def test_a_caution_on_every_total_names_its_action_once(player):
    moves = "player: Ann\nexplorer: to red bird\nplayer: Ben\nexplorer: to red bird"
    player.open(link(f"plate: 1 coin\ndragon: red bird\n{moves}\nplayer: Ann\nship: to elsewhere"))
    player.go("Game")
    expect(player.main).to_contain_text("A caution on action 2 may change these.")
