"""A whole game, and keeping it."""

import pytest
from hosts import komodo_web
from player import Player, both_ways, expect, link

from komodo.scenario import explain

pytestmark = pytest.mark.slow

START = """\
blue: 2 coins, filled, 3 points, 1 point
green bird: 1 coin
filled: red bird, yellow bird
row coins: none
plate: 1 coin, 1 point
dragon: plate
"""
OTHERS = "dragon: red fossil\nship: 0 spaces to red fossil\n"


def play(player):
    player.paste(START)
    player.go("Game")
    player.tap("A delivery", "Red", "blue bird", "A move", "Name a player")
    player.sheet.get_by_role("textbox").fill("Ann B.")
    player.tap("Add", "Ship", "blue bird")


def expect_totals(player, *totals):
    player.go("Game")
    expect(player.main.get_by_role("list").first.get_by_role("listitem")).to_have_text(totals)


RED = "Red3 coins + 1 point + 3 evolution"
ANN = "Ann B.1 coin + 4 points"  # the plate, with the tile that Red's delivery sent there


@both_ways
def test_actions_carry_on_with_totals_and_undo_across_a_reload(player):
    play(player)
    expect_totals(player, RED, ANN)
    player.reload()
    expect_totals(player, RED, ANN)
    player.tap("Undo")
    expect_totals(player, RED)
    player.reload().tap("Redo")
    expect_totals(player, RED, ANN)

    player.main.get_by_role("link", name="Red delivers").tap()
    expect(player.main).to_contain_text("Action 1 of 2")
    player.tap("Change this action", "Remove")
    expect(player.verdict).to_contain_text("Ann B.'s Ship")
    expect(player.verdict).not_to_contain_text("discovers the dragon")


def test_a_later_action_asks_for_what_it_needs_of_the_start(player):
    player.tap("A delivery", "blue bird", "A move", "blue bird", "Add facts")
    expect(player.sheet).to_contain_text("before the first action")
    player.tap("2 coins", "Done")
    player.asked("Blue bird space")
    expect(player.sheet).to_contain_text("until action 1 delivered the blue bird")
    expect(player.button("Filled")).to_have_count(0)
    player.tap("3 points")
    expect(player.verdict).to_contain_text("2 coins + 3 points")


@pytest.mark.parametrize(
    ("taps", "credited"),
    [
        (["blue bird"], "Ben"),
        (["Elsewhere"], "Ben"),
        (["Name a player", "blue bird"], "Ben"),
        (["Close", "A move", "blue bird"], "Ben"),
        (["Red", "blue bird"], "Red"),
        (["Red", "Ben", "blue bird"], "Ben"),
    ],
)
def test_a_typed_name_counts_without_add(player, taps, credited):
    player.tap("A delivery", "Red", "red plant", "A move", "Name a player")
    player.sheet.get_by_role("textbox").fill(" Ben ")
    player.tap(*taps)
    expect(player.verdict).to_contain_text(f"{credited}'s Explorer")
    player.tap("Change this action", "Name a player")
    player.sheet.get_by_role("textbox").fill("Cy")
    player.tap("Save")
    expect(player.verdict).to_contain_text("Cy's Explorer")


def test_the_delivery_sheet_marks_what_is_in_the_museum(player):
    player.open(link("filled: red bird\ndeliver: blue plant")).tap("A delivery")
    marked = player.sheet.get_by_role("button", name="already in the Museum")
    expect(marked).to_have_text(["blue plant", "red bird"])


def test_the_game_shows_an_actions_caution(player):
    text = "ship: 1 space to red bird\nexplorer: 1 space to red bird"
    (caution,) = explain(text)["actions"][1]["cautions"]
    player.open(link(text)).go("Game")
    expect(player.main.get_by_role("listitem").first).to_contain_text(caution["text"])


def test_a_board_is_set_up_in_one_run(player):
    player.tap("A whole game")
    player.main.get_by_role("link", name="Set up the board first").tap()
    player.tap("Green reptile", *["1 coin", "Filled", "2 points", "Some tile"] * 4)
    player.tap("1 coin", "2 coins", "Done")
    expect(player.sheet).to_have_count(0)
    assert player.written().splitlines() == [
        *(f"{row}: 1 coin, filled, 2 points, empty" for row in ("green", "blue", "red", "yellow")),
        "row coins: green, blue, red, yellow",
        "plate: 1 coin, 2 coins",
        "dragon: plate",
    ]


@both_ways
def test_a_link_never_destroys_the_game_even_if_it_is_changed(player):
    play(player)
    player.open(link(OTHERS))
    player.tap("Change this action", "More spaces", "Save")
    player.reload()
    expect(player.verdict).to_contain_text("The Ship discovers the dragon")
    expect_totals(Player(player.page.context.new_page(), player.address).open(), RED, ANN)
    player.page.bring_to_front()
    player.tap("Back to it")
    expect_totals(player, RED, ANN)


def test_a_new_question_leaves_the_game_to_carry_on_with_until_it_is_deleted(player):
    play(player)
    player.go("Start")
    player.tap("A move", "Elsewhere")
    player.go("Start")
    player.tap("Red and Ann B.")
    expect_totals(player, RED, ANN)
    player.go("Start")
    player.tap("Delete: Red", "Keep", "Delete: Red", "Delete")
    player.reload()
    expect(player.main.get_by_role("listitem")).to_contain_text(["The Explorer moves"])
    expect(player.main).not_to_contain_text("Ann")


def test_two_tabs_keep_one_game_in_step(player):
    play(player)
    other = Player(player.page.context.new_page(), player.address).open("#game")
    other.tap("Undo")
    player.page.bring_to_front()
    expect_totals(player, RED)


def test_damaged_storage_is_passed_over_and_full_storage_is_reported(player):
    player.page.evaluate("localStorage.setItem('komodo game 1 x', '{\"now\": 3')")
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.reload().tap("A delivery", "red plant")
    expect(player.verdict).to_contain_text("The dragon moves")
    expect(player.page.get_by_role("alert")).to_contain_text("not saving the game")


def test_it_says_if_the_server_has_stopped_and_keeps_what_is_entered(visit):
    with komodo_web("--port", "0", "--no-browser") as process:
        player = visit(process.address).open()
    player.tap("A delivery", "red plant")
    expect(player.page.get_by_role("alert")).to_contain_text("does not answer")
    assert player.written() == "deliver: red plant\n"
