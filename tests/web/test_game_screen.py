"""A whole game, and keeping it."""

import json
import re

import pytest
from helpers import ROOT
from hosts import komodo_web
from player import Player, both_ways, expect, link

from komodo import RULES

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
    player.tap("Make this your game", "A delivery", "Red", "blue bird", "No")
    player.tap("A move", "Name a player")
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
    expect(player.main).to_contain_text("Undone: adding action 2 (ship: to blue bird).")
    expect_totals(player, RED)
    player.reload().tap("Redo")
    expect_totals(player, RED, ANN)

    player.follow("Red delivers")
    expect(player.main).to_contain_text("Action 1 of 2")
    player.tap("Change this action", "Remove")
    expect(player.verdict).to_contain_text("Ann B.'s Ship")
    expect(player.verdict).not_to_contain_text("discovers the dragon")


def test_a_later_action_asks_for_what_it_needs_of_the_plate(player):
    player.tap("A delivery", "blue bird", "A move", "blue bird", "Add facts")
    player.tap("2 tiles", "2 coins")
    expect(player.sheet).to_contain_text("Tile 2, from the blue bird, shows")
    player.tap("3 points")
    expect(player.verdict).to_contain_text("2 coins + 3 points")
    player.unfold("The Museum")
    player.tap("Blue bird")
    expect(player.sheet).to_contain_text("to the plate with action 1")
    expect(player.button("Filled")).to_have_count(0)


@pytest.mark.parametrize(
    ("start", "count"), [("4 players", []), ("The game is already", ["6 tiles"])]
)
def test_a_plate_that_is_entered_late_is_entered_as_it_lies(player, start, count):
    player.tap("A whole game", start, "A delivery", "red bird", "A delivery", "green plant")
    player.tap("A move", "On the dragon", "Add facts", *count, "2 coins")
    expect(player.button("Add a tile")).to_have_count(len(count))
    player.tap("1 point", "3 coins", "2 points", "1 coin", "1 point")
    expect(player.verdict).to_contain_text("The reward is 6 coins + 4 points.")
    assert "now plate: 2 coins, 1 point, 3 coins, 2 points, 1 coin, 1 point\n" in player.written()


def test_only_the_player_says_which_game_is_theirs(player):
    def expect_way_back():
        expect(player.button("Back to your game")).to_contain_text("Red and Ann B.")

    play(player)
    player.go("Start")
    player.tap(*["A move", "Elsewhere"] * 3)
    expect_way_back()
    player.paste(OTHERS + "ship: to elsewhere\n" * 3)
    expect_way_back()
    player.open(link(f"title: Friday\n{OTHERS}")).tap("A move", "Elsewhere")
    expect_way_back()
    player.go("Game")
    player.tap("Make this your game")
    player.go("Start")
    player.unfold("Earlier")
    player.tap("Red and Ann B.")
    expect(player.reload().button("Back to your game")).to_contain_text("Friday")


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


def test_a_whole_game_is_set_up_for_its_players_and_its_tiles_entered_in_one_run(player):
    player.tap("A whole game")
    for rule in ("S2", "S3", "S4"):
        expect(player.sheet).to_contain_text(RULES[rule].text)
    player.tap("3 players", "green plant", "blue plant", "red plant", "yellow plant", "Begin")
    expect(player.button("The dragon: on the plate")).to_be_visible()
    player.tap("Green reptile", *["1 coin", "2 points", "Empty"] * 3)
    player.tap("1 coin", "2 points", "Empty", "Empty", "1 coin", "2 coins", "Done")
    expect(player.sheet).to_have_count(0)
    lines = player.written().splitlines()
    assert lines[:2] == ["players: 3", "green: empty, filled, empty, empty"]
    assert lines[11:13] == ["now green reptile: 1 coin", "now green bird: 2 points"]
    assert lines[-2:] == ["now yellow fossil: empty", "now plate: 1 coin, 2 coins, ?, ?"]


def test_the_game_shows_the_table_as_it_stands_and_removes_an_action(player):
    play(player)
    player.go("Game")
    expect(player.button("The dragon: on the blue bird")).to_be_visible()
    player.tap("Plate tile 2: 3 points", "2 coins")
    expect_totals(player, RED, "Ann B.3 coins + 1 point")
    player.tap("Remove action 2", "Remove")  # but the plate was seen without the tile that it took
    expect(player.main.get_by_role("alert")).to_contain_text("Is a discovery missing?")
    player.tap("Undo", "Undo", "Remove action 2", "Remove")
    expect_totals(player, RED)
    expect(player.button("Plate tile 3: 3 points")).to_be_visible()


def test_a_link_never_destroys_the_game_even_if_it_is_changed(player):
    play(player)
    player.open(link(OTHERS))
    player.tap("Change this action", "More spaces", "Save")
    player.reload()
    expect(player.verdict).to_contain_text("The Ship discovers the dragon")
    other = Player(player.page.context.new_page(), player.address).open()
    other.tap("Red and Ann B.")
    expect_totals(other, RED, ANN)
    player.page.bring_to_front()
    player.tap("Back to your game")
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


def test_a_page_that_back_restores_takes_up_what_another_tab_saved(player):
    play(player)
    # A page hears of no change that it made itself, just as it hears of none while it sleeps.
    player.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((each) => each.startsWith("komodo game"));
        const game = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...game, now: game.past.pop(), changed: Date.now() });
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect_totals(player, RED)


def test_the_games_that_release_1_1_stored_open_whole(player):
    stored = json.loads((ROOT / "tests" / "format_1" / "browser-games-1.1.json").read_bytes())
    texts = {key: json.dumps(game) for key, game in stored.items()}
    player.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    player.reload().tap("Ann and Ben B.")
    ann = "Ann # 25 coins + 1 point + 2 evolution + 1 wax seal"
    expect_totals(player, ann, "Ben B.1 coin + 4 points", "Ann # 3nothing")

    expect(player.main).to_contain_text("Ann # 3's Explorer moves 2 spaces")
    for game in stored.values():
        player.go("Start")
        player.unfold("Earlier")
        player.tap(game["label"].replace("Ann and Ben B.", "Ann # 2") or "Notation to check")
        player.go("Share")
        player.tap(*["Redo"] * len(game["future"]))
        for version in [*game["past"], game["now"], *game["future"]][::-1]:
            expect(player.notation).to_have_value(version["text"].replace("Ann #", "Ann \\#"))
            player.button("Undo").dispatch_event("click")
        expect(player.button("Undo")).to_be_disabled()
    assert (
        player.page.evaluate("Object.keys(localStorage).filter((k) => / game /.test(k)).length")
        == 4
    )


@pytest.mark.parametrize(
    ("release", "totals"),
    [
        ("1.2", ["Red7 coins + 3 points + 1 evolution", "Blue5 coins + 3 points + 1 evolution"]),
        ("1.3", [re.compile("Red9 coins .* less 3"), "Blue5 coins + 4 points + 1 evolution"]),
        ("2.0", ["Red6 coins + 3 points", "Blue4 coins + 3 points"]),
    ],
)
def test_the_games_of_later_releases_open_whole_and_keep_their_kind(player, release, totals):
    def games(stored):
        return [each for key, each in stored.items() if key.startswith("komodo game")]

    stored = json.loads((ROOT / f"tests/format_1/browser-games-{release}.json").read_bytes())
    texts = {k: each if isinstance(each, str) else json.dumps(each) for k, each in stored.items()}
    player.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    player.reload()
    for game in games(stored):
        player.open(f"#share/{game['id']}").tap(*["Redo"] * len(game["future"]))
        for version in [*game["past"], game["now"], *game["future"]][::-1]:
            expect(player.notation).to_have_value(version["text"])
            player.button("Undo").dispatch_event("click")
        for _ in game["past"]:
            player.button("Redo").dispatch_event("click")
        expect(player.notation).to_have_value(game["now"]["text"])
    player.open(link(OTHERS)).tap("Back to your game")
    expect_totals(player, *totals)
    kept = [json.loads(each) for each in games(player.page.evaluate("({ ...localStorage })"))]
    assert {g["id"]: g["kind"] for g in kept} == {g["id"]: g["kind"] for g in games(stored)}


def test_damaged_storage_is_passed_over_and_full_storage_is_reported(player):
    player.page.evaluate("localStorage.setItem('komodo game 1 x', '{\"now\": 3')")
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.reload().tap("A delivery", "red plant")
    expect(player.verdict).to_contain_text("The dragon moves")
    expect(player.page.get_by_role("alert")).to_contain_text("not saving the game")
    expect(player.reload().verdict).to_contain_text("The dragon moves")
    expect(player.page.get_by_role("alert")).to_contain_text("not saving the game")


def test_it_says_if_the_server_has_stopped_and_keeps_what_is_entered(visit):
    with komodo_web("--port", "0", "--no-browser") as process:
        player = visit(process.address).open()
    player.tap("A delivery", "red plant")
    expect(player.page.get_by_role("alert")).to_contain_text("does not answer")
    assert player.written() == "deliver: red plant\n"
