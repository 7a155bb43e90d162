"""Next action copies the board as this action leaves it."""

from urllib.parse import urlsplit

import pytest
from player import expect, link

from komodo import RULES

pytestmark = pytest.mark.slow

DELIVERY = """\
red: 1 coin, 2 points, filled, filled
filled: green reptile, blue reptile, yellow reptile, green plant, blue plant, yellow plant
red coin: there
plate: 3 coins
deliver: red reptile
"""
SECOND = "The visit\u2019s second Specimen"


def test_tiles_are_entered_once_and_undo_returns_to_the_ruling_before(player):
    player.open(link(DELIVERY)).tap("A move", "red reptile", "No", "Done")
    expect(player.verdict).to_contain_text("The reward is 4 coins.")
    expect(player.verdict).to_contain_text("Check it against the table")
    player.tap("A move", "Ship", "On the dragon", "No", "Done")
    expect(player.verdict).to_contain_text("The reward is 1 coin.")
    player.tap("Plate tile 1", "3 points", "Undo", "Undo", "Undo")
    expect(player.verdict).to_contain_text("The reward is 1 coin + 2 points + 5 evolution.")
    assert player.written() == DELIVERY


def test_the_second_specimen_says_its_cost_on_the_page_in_a_chat_and_in_its_link(player, visit):
    player.open(link(DELIVERY)).tap(SECOND, "red plant")
    # Six filled spaces and the full row. The first delivery took the Coin.
    expect(player.verdict).to_contain_text("The reward is 7 evolution.")
    expect(player.verdict).to_contain_text(RULES["B9"].text)
    expect(player.button(SECOND)).to_have_count(0)
    player.go("Share")
    assert "costs 3 Coins" in player.page.get_by_label("The text for a chat").input_value()
    fragment = urlsplit(player.page.get_by_label("The link").input_value()).fragment
    other = visit(player.address).open(f"#{fragment}")
    expect(other.verdict).to_contain_text("costs 3 Coins")
    other.tap("Change this action", "Museum action", "Done")
    expect(other.verdict).not_to_contain_text("costs")


@pytest.mark.parametrize(
    "text",
    [
        "deliver: red bird again",
        "deliver: red bird by bonus",
        "filled: red bird\ndeliver: red bird",
    ],
)
def test_only_a_delivery_by_the_museums_action_offers_a_second(player, text):
    expect(player.open(link(text)).button("A delivery")).to_be_visible()
    expect(player.button(SECOND)).to_have_count(0)


def test_the_delivery_sheet_marks_what_is_in_the_museum(player):
    player.open(link("filled: red bird\ndeliver: blue plant")).tap("A delivery")
    marked = player.sheet.get_by_role("button", name="already in the Museum")
    expect(marked).to_have_text(["blue plant", "red bird"])


@pytest.mark.parametrize(
    "text", ["red bird: 2 coins\ndeliver: red bird", "plate: 2 coins, 1 point\nship: to red bird"]
)
def test_a_plate_that_cannot_be_written_as_a_start_is_left_unknown(player, text):
    player.open(link(text)).tap("A move", "On the dragon")
    expect(player.verdict).to_contain_text("The reward is not known: it depends on the plate.")


def test_a_delivered_tile_that_was_never_entered_is_asked_for(player):
    player.open(link("plate: 2 coins\ndeliver: red bird")).tap("A move", "On the dragon")
    player.tap("Yes")
    expect(player.sheet).to_contain_text("Tile 2 shows")
    player.tap("3 points", "Done")
    expect(player.verdict).to_contain_text("The reward is 2 coins + 3 points.")


def test_a_plate_that_is_carried_over_is_put_to_the_player_before_its_reward_is_given(player):
    text = "plate: 2 coins, 3 points, 1 coin\nship: to the dragon"
    player.open(link(text)).tap("A move", "On the dragon", "No")
    expect(player.sheet).to_contain_text("Do these match your table?")
    player.tap("Tile 2", "1 point")
    # It stays open, since a turn that nobody entered may have changed more than one tile.
    player.tap("Tile 1", "Remove", "Done")
    expect(player.verdict).to_contain_text("The reward is 1 point.")
    expect(player.verdict).to_contain_text("discovery\u201d: The reward is 1 point + 1 objective.")


def test_a_forgotten_delivery_is_mended_by_making_the_board_match_the_table(player):
    player.open(link(DELIVERY)).tap("A move", "red plant")
    expect(player.verdict).to_contain_text("discovers nothing")
    player.tap("The dragon", "On the red plant", "Red plant", "Filled")
    player.tap("Change the silver plate", "Add at the end", "2 points")
    expect(player.verdict).to_contain_text("The reward is 4 coins + 2 points.")


def test_the_tables_reading_is_kept_and_a_cases_answer_is_not(player):
    text = "title: Ours\nruling: objective on every discovery\nplate: 1 coin, 1 point\n"
    player.open(link(f"{text}player: Ann\nship: to the dragon\nexpect discovered: yes"))
    player.tap("A move", "On the dragon", "No", "Done")
    expect(player.verdict).to_contain_text("The reward is 1 point + 1 objective.")
    assert not any(words in player.written() for words in ("Ours", "Ann", "expect"))
