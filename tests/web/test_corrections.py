"""There is one board, what is tapped is what changes, and Back goes back."""

import pytest
from player import expect, link
from random_play import RandomPlayer

pytestmark = pytest.mark.slow

DISCOVERY = "plate: 2 coins, 3 points, 2 coins, 2 points\ndragon: blue bird\nship: to the dragon"
SMALL = {"viewport": {"width": 320, "height": 568}}


@pytest.mark.parametrize("seed", range(3))
def test_a_random_player_at_a_real_table_is_never_shown_a_wrong_reward(player, seed):
    RandomPlayer(player, seed).play(5)


@pytest.mark.parametrize(
    ("file", "right", "wrong", "finding"),
    [
        ("sheets/plate.js", "lying + Number(takenOff)", "lying", "a fact changed"),
        ("sheets/space.js", "...spaces, ", "", "a fact changed"),
        ("views/onward.js", "explained.after", "explained.before", "a false copy"),
        (
            "views/ruling.js",
            "pictured(sentence)",
            "sentence.replace('+', '.')",
            "the true reward is",
        ),
    ],
)
def test_random_play_finds_a_planted_fault(visit, served, file, right, wrong, finding):
    def plant(route):
        source = route.fetch().text()
        assert right in source
        route.fulfill(content_type="text/javascript", body=source.replace(right, wrong))

    player = visit(served)
    player.page.route(f"**/{file}", plant)
    with pytest.raises(AssertionError, match=finding):
        RandomPlayer(player.open(), seed=0).play(12)


def test_a_delivery_has_taps_only_in_the_museum_a_move_only_outside_and_after_none(player):
    player.open(link("plate: 1 coin\ndeliver: red bird"))
    assert len(player.tappable()) == 16 + 4
    assert not any("late" in name or "dragon" in name for name in player.tappable())
    player.tap("After")
    assert player.tappable() == []
    player.open(link("plate: 1 coin\nship: to the dragon")).unfold("The Museum")
    assert player.tappable() == ["The dragon", "Change the silver plate", "Plate tile 1"]
    player.tap("After")
    assert player.tappable() == []


def test_the_delivered_space_is_asked_only_for_its_tile(player):
    player.tap("A delivery", "red bird", "Red bird")
    expect(player.button("Filled")).to_have_count(0)
    player.tap("3 points")
    expect(player.shows("3 points, from the Museum")).to_have_count(1)


def test_after_going_back_the_questions_that_were_passed_are_asked_again(player):
    player.tap("A delivery", "red bird", "Add facts", "1 coin", "2 coins", "Back", "Back", "Filled")
    player.asked("Blue bird space")
    player.tap("1 point")
    player.asked("Red reptile space")


def test_only_the_delivered_rows_coin_is_asked_as_a_first_delivery(player):
    player.tap("A delivery", "red bird", "Blue row")
    expect(player.sheet).to_contain_text("was the Coin still beside the blue row?")
    player.tap("No", "Change this action", "Repeat Delivery", "Done", "Red row")
    expect(player.sheet).to_contain_text("was the Coin still beside the red row?")
    player.tap("Yes")
    assert player.written() == "blue coin: gone\nred coin: there\n\ndeliver: red bird again\n"


@pytest.mark.parametrize("taps", [["No", "3 tiles"], ["Yes", "2 tiles"]])
def test_the_plate_gives_the_same_reward_before_and_after_its_first_tile_has_left(player, taps):
    player.tap("A move", "On the dragon", "Add facts")
    expect(player.sheet.locator("[aria-current=true], [aria-pressed=true]")).to_have_count(0)
    player.tap(*taps, "2 coins", "1 point", "3 points")
    expect(player.verdict).to_contain_text("The reward is 2 coins + 4 points.")
    assert player.written().startswith("plate: 2 coins, 1 point, 3 points\n")


def test_each_change_to_the_plate_keeps_the_other_faces_and_shows_the_reward(visit, served):
    def expect_in_view(within, reward):
        expect(within.get_by_text(f"The reward is {reward}.")).to_be_in_viewport(ratio=1)

    player = visit(served, **SMALL).open(link(DISCOVERY))
    player.tap("Plate tile 2", "Remove")
    expect_in_view(player.sheet, "4 coins + 2 points")
    player.tap("Add at the start", "1 coin")
    expect_in_view(player.verdict, "5 coins + 2 points")
    player.tap("Change the silver plate", "Add at the end", "3 points")
    expect_in_view(player.verdict, "5 coins + 5 points")
    player.tap("Plate tile 3", "1 point")
    expect_in_view(player.verdict, "3 coins + 6 points")
    player.tap("Plate tile 2", "Remove", "Close")
    expect_in_view(player.verdict, "1 coin + 6 points")
    assert player.written().startswith("plate: 1 coin, 1 point, 2 points, 3 points\n")


def test_one_faceless_tile_is_a_count_and_with_that_removed_the_plate_is_not_known(player):
    player.tap("A move", "On the dragon", "Add facts", "No", "1 tile", "Don\u2019t know")
    assert player.written() == "plate: 1 tile\n\nexplorer: to the dragon\n"
    player.tap("Plate tile 1", "No", "Remove", "Close")
    assert player.written() == "explorer: to the dragon\n"


@pytest.mark.parametrize(
    ("text", "slip", "cure"),
    [
        ("red bird: 1 coin\nship: to red bird", ["The dragon", "red bird"], ["Red bird", "Filled"]),
        (
            "dragon: red bird\ndeliver: red plant",
            ["Red bird", "1 coin"],
            ["The dragon", "Don\u2019t"],
        ),
    ],
)
def test_a_board_that_cannot_be_says_why_and_either_fact_can_be_corrected(player, text, slip, cure):
    player.open(link(text)).tap(*slip)
    alert = player.main.get_by_role("alert")
    expect(alert).to_contain_text("has not been delivered")
    expect(alert).to_be_in_viewport()
    expect(alert).not_to_contain_text("Line")
    assert player.marked("needed") == ["Red bird"]
    expect(player.verdict).not_to_contain_text("reward")
    player.reload().tap(*cure)
    expect(alert).to_have_count(0)
    expect(player.verdict).to_contain_text("reward")


def test_a_double_tap_has_one_effect_and_a_counter_counts_both(player):
    player.tap("A move", "More spaces")
    player.tap_again()
    for name in ("On the dragon", "Add facts", "No", "3 tiles", "2 coins", "1 point", "Remove"):
        player.tap(name)
        player.tap_again()
    player.tap("Done")
    assert player.written() == "plate: 2 coins, 1 point\n\nexplorer: 2 spaces to the dragon\n"


def test_back_closes_one_sheet_at_a_time_even_on_a_first_visit(player):
    player.open(link("deliver: red bird")).tap("Red plant", "It shows something else")
    player.back()
    player.asked("Red plant space")
    player.back()
    expect(player.sheet).to_have_count(0)
    player.tap("A move", "Close", "A move")
    player.reload().page.go_back()
    expect(player.main).to_contain_text("Settle a dispute")


def test_back_and_forward_over_a_link_keep_its_changes(player):
    player.open(link(DISCOVERY)).go("Share")
    player.tap("Plate tile 1", "1 objective")
    player.back()
    expect(player.verdict).to_contain_text("2 coins + 5 points + 1 objective")
    player.back()
    player.page.go_forward()
    expect(player.verdict).to_contain_text("2 coins + 5 points + 1 objective")
