"""What is tapped is what changes, only what was said is recorded, and Back goes back."""

import subprocess

import pytest
from helpers import ROOT
from player import Player, expect, link
from random_play import RandomPlayer, served_release

pytestmark = pytest.mark.slow

DISCOVERY = "plate: 2 coins, 3 points, 2 coins, 2 points\ndragon: blue bird\nship: to the dragon"


@pytest.mark.parametrize("seed", range(3))
def test_random_play_agrees_with_a_plain_record(player, seed):
    RandomPlayer(player, seed).play(40)


def test_random_play_finds_a_page_that_takes_double_taps(visit, served):
    player = visit(served)
    no_guard = {"content_type": "text/javascript", "body": "export function dropDoubleTaps() {}"}
    player.page.route("**/taps.js", lambda route: route.fulfill(**no_guard))
    player.open().page.set_default_timeout(3000)
    with pytest.raises(Exception, match=r"The last taps: .*twice"):
        RandomPlayer(player, 0).play(40)


@pytest.mark.parametrize(
    ("fault", "check", "steps"),
    [
        ("not told that the ruling changed", "check_told", "act discover make_a_bonus"),
        ("is in the way", None, "set_up act discover make_a_bonus"),
        ("the setup is not kept", "check_kept", "set_up act"),
        ("the plate shows", "check_board", "act lay_out_plate"),
        ("another game counts as yours", None, "act follow_link"),
        ("not asked whether the delivery", None, "follow_link deliver_to_the_dragon"),
    ],
)
def test_random_play_finds_the_faults_of_release_1_2(visit, monkeypatch, fault, check, steps):
    if subprocess.run(["git", "cat-file", "-e", "8c5991d"], cwd=ROOT).returncode:
        pytest.skip("this copy lacks the history")
    for other in {"check_told", "check_kept", "check_board"} - {check}:
        monkeypatch.setattr(
            f"random_play.{other}", lambda *_, **__: 0
        )  # or it would stop play first
    found = []
    with served_release("8c5991d") as server:
        for seed in range(10):
            try:
                RandomPlayer(visit(server.address).open(), seed, steps.split()).play(12)
            except AssertionError as error:
                found.append(str(error))
                if fault in str(error):
                    return
    pytest.fail(f"it found only {found}")


def test_a_tile_is_corrected_where_it_started(player):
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
    expect(player.main).to_contain_text("The dragon went to the red bird with this delivery.")
    expect(player.verdict).to_contain_text("The dragon moves to the red bird.")
    player.tap("The dragon: on the red bird", "Change this delivery", "Another bonus", "Save")
    player.tap("The dragon", "red bird")
    expect(player.sheet).to_contain_text("did not move the dragon")
    player.tap("Close")
    assert player.written() == "deliver: red bird by bonus\n"


def test_one_rows_coin_says_nothing_of_another(player):
    blue = "blue: 1 point, 1 point, 1 point, 1 point\nfilled: green bird, red bird, yellow bird\n"
    player.open(link(f"{blue}deliver: red plant\ndeliver: blue bird"))
    player.tap("Red row", "There", "Close", "Next action", "Blue row")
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
    player.tap("Next action", "Change this action", "Put it before action 1")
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
