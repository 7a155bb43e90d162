"""Each fact is kept at the moment when it was seen, in whatever order a game is entered."""

import json

import pytest
from player import expect, link

pytestmark = pytest.mark.slow

# The last of these came from the red bird.
PLATE = ["5 tiles", "2 coins", "1 point", "3 coins", "2 points", "1 coin"]
RIGHT = "The reward is 6 coins + 3 points."
STOP = ["A move", "Ship", "On the dragon"]


def under_way(player):
    player.tap("A whole game", "The game is already")
    return player


def notice(player):
    return player.main.get_by_role("status", name="What else changed")


def open_action(player, number):
    player.go("Game")
    player.press(player.main.locator(".actions a").nth(-number))


def test_a_table_that_is_described_before_its_last_delivery_is_entered(player):
    under_way(player).tap("Lay out", *PLATE, "The dragon", "red bird", "A delivery", "red bird")
    player.asked("Which came first?")
    expect(player.sheet).to_contain_text("the plate with 5 tiles and the dragon on the red bird")
    player.tap("Yes", *STOP, "No")
    expect(player.verdict).to_contain_text(RIGHT)


def test_what_may_have_been_seen_on_either_side_of_an_action_is_forgotten(player):
    under_way(player).tap("Lay out", *PLATE, *STOP, "Only before some")
    expect(player.verdict).to_contain_text("The reward is not known")


@pytest.mark.parametrize(("taker", "coins"), [("This delivery", 3), ("An earlier one", 2)])
def test_it_asks_who_took_a_coin_that_was_seen_to_be_gone(player, taker, coins):
    filled = "filled: green bird, blue bird, yellow bird"
    player.open(link(f"red: 2 coins, filled, ?, filled\n{filled}")).tap("Red row", "Gone", "Close")
    player.tap("A delivery", "red bird", "Yes")
    player.asked("Who took the red row\u2019s Coin?")
    player.tap(taker)
    expect(player.verdict).to_contain_text(f"The reward is {coins} coins + 5 evolution.")


def test_a_delivery_that_is_put_first_does_not_add_its_tile_again(player):
    player.tap(*STOP, "Add facts", *PLATE, "A delivery", "red bird")
    player.tap("Change this action", "Put it before", "Next action")
    expect(player.verdict).to_contain_text(RIGHT)


def test_an_inserted_discovery_waits_for_the_tile_that_it_removed(player):
    player.tap("A delivery", "red bird", "A move", "Red", "Ship", "On the dragon", "Add facts")
    player.tap("4 tiles", *PLATE[2:], "Previous action", "A move", "Blue", "Ship", "On the dragon")
    expect(player.verdict).to_contain_text("it depends on the tile that action 2 removed")
    expect(notice(player)).to_have_count(0)
    player.tap("Add facts")
    expect(player.sheet).to_contain_text("The tile that Blue\u2019s discovery removed, in action 2")
    player.tap("2 coins")
    expect(player.verdict).to_contain_text(RIGHT)
    player.tap("Next action")
    expect(player.verdict).to_contain_text("The reward is 4 coins + 3 points.")


def test_a_face_stays_on_the_plate_when_its_delivery_is_corrected(player):
    player.tap("A delivery", "red bird", *STOP, "Add facts", *PLATE, "Previous action")
    player.tap("Change this action", "red plant")
    expect(player.button("Red plant: 1 coin")).to_be_visible()
    expect(player.button("Red bird: not known")).to_be_visible()


def test_each_tile_that_has_left_is_named_by_its_action(player):
    under_way(player).tap(*STOP, *STOP)
    player.go("Game")
    player.tap("Lay out", "3 tiles", *PLATE[3:])
    for number, face in enumerate(PLATE[1:3], start=1):
        expect(player.sheet.get_by_role("status").first).to_contain_text(f"in action {number}")
        player.tap(face)
    expect(player.main.locator(".actions li").last).to_contain_text(RIGHT)


def test_an_earlier_discovery_asks_for_the_plate_as_it_lies(player):
    player.tap("A delivery", "red bird", *STOP, "A delivery", "blue bird", *STOP)
    open_action(player, 2)
    player.tap("Add facts", "4 tiles", *PLATE[3:], "3 points", "2 coins", "1 point")
    expect(player.verdict).to_contain_text(RIGHT)


def test_a_discovery_that_has_been_carried_out_can_be_said_to_be_at_any_point(player):
    player.tap(*STOP, "Add facts", "4 tiles", *PLATE[2:4], "Yes, it has", *PLATE[4:])
    expect(player.sheet).to_contain_text("The tile that the discovery removed, in action 1")
    player.tap("2 coins")
    expect(player.verdict).to_contain_text(RIGHT)


def test_a_space_that_is_filled_too_soon_offers_its_delivery(player):
    player.tap("A whole game", "4 players", "A delivery", "Blue", "red plant")
    player.go("Game")
    player.tap("Red bird", "Filled")
    expect(player.main.get_by_role("alert")).to_contain_text("Is a delivery missing?")
    expect(player.main.locator(".standings")).to_have_count(0)
    player.reload().tap("Add the missing delivery", "Red", "red bird", "Before them all")
    expect(player.main.locator(".steps")).to_contain_text("takes the Coin beside it")
    player.tap("Next action")
    expect(player.main.locator(".steps")).not_to_contain_text("takes the Coin beside it")


@pytest.mark.parametrize(
    "taps",
    [["Add the missing delivery", "red bird", "After action 1"], ["A delivery", "red bird"]],
    ids=["from the warning", "as the next action"],
)
def test_it_asks_which_came_first_while_something_does_not_fit(player, taps):
    under_way(player).tap("A delivery", "blue plant")
    player.go("Game")
    player.tap("Red bird", "Filled", "Close", "The dragon", "red bird")
    expect(player.main.get_by_role("alert")).to_contain_text("Is a delivery missing")
    player.tap(*taps)
    player.asked("Which came first?")
    player.tap("Yes")
    expect(player.verdict).to_contain_text("The dragon moves to the red bird.")


def test_a_missing_delivery_leaves_an_earlier_look_at_the_plate_where_it_was(player):
    rows = [f"{color}: empty, empty, empty, empty" for color in ("green", "blue", "yellow")]
    start = "\n".join(["dragon: plate", *rows, "red: empty, ?, empty, empty\n"])
    look = f"now plate: {', '.join(PLATE[1:])}\n"
    player.open(link(f"{start}deliver: red bird\n{look}ship: to the dragon"))
    player.go("Game")
    player.tap("Red plant", "Filled", "Add the missing delivery", "red plant", "After action 2")
    player.asked("Which came first?")
    expect(player.sheet).to_contain_text("You saw the red plant in the Museum")
    player.tap("Yes", "Previous action")
    expect(player.verdict).to_contain_text(RIGHT)


def test_a_plate_that_does_not_fit_can_be_looked_at_again_or_dated_later(player):
    player.tap("A whole game", "4 players", "A delivery", "red bird", *STOP, "Add facts")
    player.tap("Count again", "6 tiles")
    expect(player.main.get_by_role("alert")).to_contain_text("one tile more than these actions")
    player.tap("Look again", "Count again", "4 tiles", "I saw it after action 2", "Add facts")
    player.tap(*PLATE[2:], "2 coins")
    expect(player.verdict).to_contain_text(RIGHT)


def test_a_look_is_named_by_its_moment_and_can_be_dated_earlier_with_its_faces(player):
    player.tap("A whole game", "4 players", "A delivery", "Red", "red bird")
    player.go("Game")
    player.tap("Plate tile 1", *PLATE[1:], "A move", "Blue", "Ship", "On the dragon")
    expect(player.sheet).to_contain_text("when the latest action was action 1 (Red, deliver: red")
    player.tap("Yes")
    expect(player.main.get_by_role("alert")).to_contain_text("latest action was action 2 (Blue")
    player.tap("I saw it before action 2")
    expect(player.main).to_contain_text(RIGHT)


def test_a_specimen_that_was_marked_wrongly_at_setup_can_be_put_right(player):
    player.tap("A whole game", "3 players", "red bird", "red plant", "blue bird", "Begin")
    player.tap("Green bird", "Filled", "I marked the setup wrongly")
    player.tap("Blue bird", "Empty", "I marked the setup wrongly", "A delivery", "blue bird")
    expect(player.verdict).to_contain_text("at least 1 coin + 2 evolution")
    expect(player.verdict).not_to_contain_text("Setup fills")


def test_d6_a_bonus_cannot_have_brought_the_dragon(player):
    player.open(link("dragon: red bird")).tap("A delivery", "Another bonus", "red bird", "Yes")
    expect(player.main.get_by_role("alert")).to_contain_text("action 1 cannot have moved it")
    player.tap("Change action 1", "Museum action", "Save")
    expect(player.verdict).to_contain_text("The dragon moves to the red bird.")


def test_the_second_of_a_visit_is_by_the_same_player_and_a_separate_one_costs_nothing(player):
    player.tap("A delivery", "Red", "red bird", "A delivery", "Second of a visit", "red plant")
    expect(player.verdict).to_contain_text("Red delivers the red plant in the same visit")
    player.tap("Change this action", "Museum action", "Save", "Change this action", "Separate")
    player.tap("Save")
    expect(player.verdict).to_contain_text("in a separate visit")
    expect(player.verdict).not_to_contain_text("3 Coins")


@pytest.mark.parametrize("second", ["2 points", "1 coin"])
def test_two_faces_that_outrun_python_go_to_two_spaces(player, second):
    player.tap("A delivery", "blue bird", "Add facts")
    held = []
    player.page.route("**/apply", lambda route: held.append(route))
    player.button("1 coin").tap()
    player.page.wait_for_timeout(350)
    player.button(second).tap()
    player.page.unroute("**/apply")
    player.answered()
    player.tap("Close")
    assert player.written().startswith(f"green: ?, ?, 1 coin, ?\nblue: {second}, ?, ?, ?\n")


TWICE = "plate: 1 coin, 2 points\ndragon: red bird\nship: to the dragon\nexplorer: to the dragon"


def test_removing_an_action_or_undoing_one_names_the_action_that_takes_its_place(player):
    player.open(link(TWICE)).tap("A move", "On the dragon", "Undo")
    expect(notice(player)).to_contain_text("That also changed action 2.")
    player.tap("OK", "Previous action", "Change this action", "Remove")
    expect(notice(player)).to_contain_text("Now: The reward is 1 coin + 2 points.")


def test_a_change_to_which_tile_is_removed_is_named(player):
    start = "plate: empty\nred bird: 1 coin\nblue plant: 2 points\n"
    bonuses = "deliver: red bird by bonus\ndeliver: blue plant by bonus\n"
    player.open(link(f"{start}{bonuses}ship: to the dragon"))
    player.tap("Next action", "Change this action", "Put it before", "No")
    expect(notice(player)).to_contain_text("Now: The first tile (2 points) leaves")


def test_a_change_that_python_missed_is_checked_and_told_once_it_answers(player):
    player.open(
        link(f"dragon: plate\ndeliver: red bird\ndeliver: red plant\n{STOP[1]}: to the dragon")
    )
    player.page.route("**/apply", lambda route: route.abort())
    player.tap("Next action", "Change this action", "Another bonus", "Save")
    player.page.unroute("**/apply")
    player.reload()
    expect(notice(player)).to_contain_text("That also changed action")
    expect(notice(player)).to_contain_text("Now: The Ship moves to the dragon on the red bird.")

    player.page.route("**/apply", lambda route: route.abort())
    player.tap("Previous action", "Change this action", "Another bonus", "Save")
    player.page.unroute("**/apply")
    expect(player.reload().main.get_by_role("alert")).to_contain_text("Action 3 stands in the way")
    player.tap("Take back my change")
    expect(player.verdict).to_contain_text("The dragon moves to the red bird.")


def test_a_notice_gives_a_cautions_words(player):
    player.open(link(TWICE.replace("explorer", "ship"))).tap(
        "Change this action", "Explorer", "Save"
    )
    expect(notice(player)).to_contain_text("It lies on only one track")


@pytest.mark.parametrize("way", ["Close", "Back", "Escape"])
def test_an_edit_is_not_dropped_unasked(player, way):
    player.tap("A delivery", "red bird", "Change this action", "Another bonus")
    leave = {"Back": player.back, "Escape": lambda: player.page.keyboard.press("Escape")}
    leave.get(way, lambda: player.tap(way))()
    player.tap("Keep", "Save")
    expect(player.verdict).to_contain_text("by a bonus")


def test_a_link_with_a_typo_names_the_word(player):
    expect(player.open(link("dragon: red brid")).main.get_by_role("alert")).to_contain_text("brid")


def test_a_link_with_sightings_is_read_and_written_back_whole(player):
    text = "deliver: red bird\n\nship: to the dragon\nremoved: 2 coins\nnow plate: 1 point, ?\n"
    player.open(link(text)).tap("Change this action", "Red", "Save")
    assert player.written() == "player: Red\n" + text.replace("ship", "unnamed player\nship")
    kept = player.page.evaluate("({ ...localStorage })")
    (game,) = (json.loads(value) for key, value in kept.items() if key.startswith("komodo game 3"))
    assert game["now"]["text"] == player.written()
