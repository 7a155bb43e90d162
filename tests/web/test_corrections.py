"""What is tapped is what changes, only what was said is recorded, and Back goes back."""

import pytest
from player import Player, expect, link
from random_play import RandomPlayer

pytestmark = pytest.mark.slow

DISCOVERY = "plate: 2 coins, 3 points, 2 coins, 2 points\ndragon: blue bird\nship: to the dragon"


@pytest.mark.parametrize("seed", range(3))
def test_a_random_player_at_a_real_table_is_never_shown_a_wrong_total(player, seed):
    RandomPlayer(player, seed).play(14)


def test_random_play_finds_a_page_that_does_not_ask_which_came_first(visit, served):
    def forgetful(route):
        source = route.fetch().text()
        assert "  return open.some(" in source
        body = source.replace("  return open.some(", "  return [].some(")
        route.fulfill(content_type="text/javascript", body=body)

    player = visit(served)
    player.page.route("**/model/sightings.js", forgetful)
    player.open().page.set_default_timeout(5000)
    with pytest.raises(AssertionError, match=r"The true reward is|a true account does not fit"):
        RandomPlayer(player, seed=3).play(14)


def test_a_tile_is_corrected_wherever_it_lies(player):
    player.open(link(DISCOVERY)).tap("After", "Plate tile 1: 3 points", "2 points")
    expect(player.verdict).to_contain_text("The reward is 4 coins + 4 points.")
    assert player.written().startswith("plate: 2 coins, 2 points, 2 coins, 2 points\ndragon: blue")


def test_a_delivered_tile_is_corrected_from_the_plate(player):
    player.open(link("red bird: 1 coin\nplate: 1 point\ndeliver: red bird\nship: to the dragon"))
    player.tap("Next action", "Plate tile 2: 1 coin", "3 coins")
    expect(player.verdict).to_contain_text("The reward is 3 coins + 1 point.")
    assert player.written().startswith("red: ?, ?, 3 coins, ?\nplate: 1 point\n")


def test_the_dragon_is_not_put_back_to_before_the_delivery_that_moved_it(player):
    player.tap("A delivery", "red bird", "The dragon", "red bird")
    player.asked("Which came first?")
    player.tap("Yes")
    expect(player.verdict).to_contain_text("The dragon moves to the red bird.")
    assert player.written() == "deliver: red bird\nnow dragon: red bird\n"


def test_one_rows_coin_says_nothing_of_another(player):
    blue = "blue: 1 point, 1 point, 1 point, 1 point\nfilled: green bird, red bird, yellow bird\n"
    player.open(link(f"{blue}deliver: red plant\ndeliver: blue bird"))
    player.tap("Red row", "Action 1", "Close", "Next action", "Blue row")
    expect(player.button("There")).to_have_attribute("aria-current", "true")
    expect(player.verdict).to_contain_text("The reward is 1 coin + 3 points + 3 evolution.")


def test_naming_a_player_names_one_action(player):
    player.open(link("deliver: red bird\nship: to elsewhere\nship: past the dragon"))
    player.tap("Change this action", "Green", "Save")
    player.go("Game")
    expect(player.main.get_by_role("link", name="Green")).to_have_count(1)
    expect(player.main).to_contain_text("leave out 2 actions with no player")


def test_a_double_tap_has_one_effect_and_a_counter_counts_both(player):
    player.tap("A move", "More spaces")
    player.tap_again()
    for name in ("On the dragon", "Add facts", "3 tiles", "2 coins", "1 point", "Remove", "Done"):
        player.tap(name)
        player.tap_again()
    assert player.written() == "plate: 2 coins, 1 point\n\nexplorer: 3 spaces to the dragon\n"


def test_an_action_can_be_put_earlier_and_the_number_of_players_is_kept(player):
    start = "players: 3\nplate: 2 coins\ndragon: red bird\n"
    player.open(link(f"{start}deliver: blue plant\nship: to red bird by bonus"))
    player.tap("Next action", "Change this action", "Put it before action 1", "No")
    expect(player.verdict).to_contain_text("The Ship discovers the dragon. The reward is 2 coins.")
    assert player.written() == f"{start}\nship: to red bird by bonus\n\ndeliver: blue plant\n"


def test_totals_point_to_a_caution_and_say_how_to_get_them(player):
    player.open(link("deliver: blue plant\ndeliver: red bird")).go("Game")
    expect(player.main).to_contain_text("Name the player of each action to see totals.")
    player.open(link("player: Ada\ndeliver: blue plant\ndeliver: red bird")).go("Game")
    expect(player.main).to_contain_text("A caution on action 2 may change these.")


def test_back_closes_one_sheet_at_a_time_even_on_a_first_visit(player):
    player.tap("A whole game", "S2")
    player.back()
    player.asked("A whole game")
    player.back()
    expect(player.sheet).to_have_count(0)
    player.tap("A move", "Close", "A move")
    player.reload().page.go_back()
    assert player.page.url == "about:blank"


def test_back_and_forward_over_a_link_keep_its_changes(player):
    player.open(link(DISCOVERY)).go("Share")
    player.tap("Plate tile 1", "1 objective")
    player.back()
    expect(player.verdict).to_contain_text("2 coins + 5 points + 1 objective")
    player.back()
    player.page.go_forward()
    expect(player.verdict).to_contain_text("2 coins + 5 points + 1 objective")


def test_back_keeps_the_specimens_that_start_in_the_museum(player):
    player.tap("A whole game", "3 players", "red bird", "blue plant")
    player.back()
    player.tap("2 players")
    expect(player.button("Begin")).to_have_text("Begin with 2 of 6 marked")


def test_back_to_a_deleted_game_says_that_it_is_deleted(player):
    player.tap("A delivery", "red bird")
    player.go("Start")
    player.tap("Delete", "Delete")
    player.back()
    expect(player.main).to_contain_text("That game has been deleted.")
    expect(player.main).not_to_contain_text("link does not open")


def test_a_game_taken_from_a_link_is_ones_own_and_the_last_open_comes_back(player):
    player.open(link(f"title: Friday\n{DISCOVERY}")).go("Game")
    player.tap("Make this your game", "A move", "Elsewhere")
    address = player.page.url
    player.go("Start")
    player.tap("A delivery", "red bird", "Back to your game: Friday")
    expect(player.button("Back to your game")).to_have_count(0)
    reopened = Player(player.page.context.new_page(), player.address).open("#ruling")
    expect(reopened.page.get_by_role("heading", level=1)).to_have_text("Friday")
    assert reopened.page.url == address
    reopened.open("#ruling/elsewhere/1")
    expect(reopened.page.get_by_role("alert")).to_contain_text("not kept in this browser")
