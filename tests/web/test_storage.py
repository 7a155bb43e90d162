"""Keeping rulings in the browser, and opening what earlier releases kept."""

import json
import re

import pytest
from helpers import ROOT
from hosts import komodo_web
from player import Player, both_ways, expect, link, verdict_on

pytestmark = pytest.mark.slow

MOVES = verdict_on("deliver: red plant")


def play(player):
    player.tap(
        "A move", "Ship", "On the dragon", "Add facts", "No", "2 tiles", "2 coins", "1 point"
    )


def store(player, stored):
    texts = {k: each if isinstance(each, str) else json.dumps(each) for k, each in stored.items()}
    player.page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
    player.reload()


def stored_by(release):
    return json.loads((ROOT / f"tests/format_1/browser-games-{release}.json").read_bytes())


def games(stored):
    return [each for key, each in stored.items() if key.startswith("komodo game")]


@both_ways
def test_undo_and_redo_take_one_change_across_a_reload(player):
    play(player)
    player.reload().tap("Undo")
    expect(player.main).to_contain_text("Undone: plate tile 2, 1 point.")
    expect(player.verdict).to_contain_text("not known (at least 2 coins)")
    player.reload().tap("Redo")
    expect(player.verdict).to_contain_text("The reward is 2 coins + 1 point.")


def test_a_link_and_a_new_ruling_leave_the_last_to_carry_on_with_until_it_is_deleted(player):
    play(player)
    player.open(link("dragon: red fossil\nexplorer: 0 spaces to red fossil"))
    player.tap("Change this action", "More spaces", "Done")
    expect(player.reload().verdict).to_contain_text("The Explorer discovers the dragon")
    player.go("Start")
    player.tap("The Ship moves")
    expect(player.verdict).to_contain_text("2 coins + 1 point")
    player.go("Start")
    player.tap("Delete: The Ship", "Keep", "Delete: The Ship", "Delete")
    player.back()
    expect(player.main).to_contain_text("That ruling has been deleted.")
    expect(player.reload().main.get_by_role("listitem")).to_have_text([re.compile("The Explorer")])


def test_another_tab_opens_the_latest_ruling_and_keeps_in_step(player):
    play(player)
    other = Player(player.page.context.new_page(), player.address).open("#ruling")
    assert other.page.url == player.page.url
    other.tap("Plate tile 2", "3 points")
    player.page.bring_to_front()
    expect(player.verdict).to_contain_text("2 coins + 3 points")
    other.open("#ruling/elsewhere/1")
    expect(other.page.get_by_role("alert")).to_contain_text("not kept in this browser")


def test_a_page_that_back_restores_takes_up_what_another_tab_saved(player):
    play(player)
    # A page hears of no change that it made itself, just as it hears of none while it sleeps.
    player.page.evaluate("""() => {
        const key = Object.keys(localStorage).find((each) => each.startsWith("komodo game"));
        const game = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({ ...game, now: game.past.pop(), changed: Date.now() });
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect(player.verdict).to_contain_text("not known (at least 2 coins)")


def expect_every_version(player, game, migrated=str):
    player.open(f"#share/{game['id']}").tap(*["Redo"] * len(game["future"]))
    for version in [*game["past"], game["now"], *game["future"]][::-1]:
        expect(player.notation).to_have_value(migrated(version["text"]))
        player.button("Undo").dispatch_event("click")
    expect(player.button("Undo")).to_be_disabled()
    for _ in game["past"]:
        player.button("Redo").dispatch_event("click")
    expect(player.notation).to_have_value(migrated(game["now"]["text"]))


def test_the_games_that_release_1_1_stored_open_whole(player):
    store(player, stored_by("1.1"))
    player.unfold("Earlier")
    player.tap("Ann and Ben B.")
    ann = "Ann # 25 coins + 1 point + 2 evolution + 1 wax seal"
    player.expect_totals(ann, "Ben B.1 coin + 4 points", "Ann # 3nothing")
    expect(player.main).to_contain_text("Ann # 3's Explorer moves 2 spaces")
    for game in games(stored_by("1.1")):
        expect_every_version(player, game, lambda text: text.replace("Ann #", "Ann \\#"))
    assert len(games(player.page.evaluate("({ ...localStorage })"))) == 4


@pytest.mark.parametrize(
    ("release", "totals"),
    [
        ("1.2", ["Red7 coins + 3 points + 1 evolution", "Blue5 coins + 3 points + 1 evolution"]),
        ("1.3", [re.compile("Red9 coins .* less 3"), "Blue5 coins + 4 points + 1 evolution"]),
        ("2.0", ["Red6 coins + 3 points", "Blue4 coins + 3 points"]),
        ("3.0", ["Red3 coins + 1 point + 3 evolution", "Ann1 coin + 4 points"]),
    ],
)
def test_the_games_of_later_releases_open_whole_with_their_totals(player, release, totals):
    stored = games(stored_by(release))
    store(player, stored_by(release))
    for game in stored:
        expect_every_version(player, game)
    (played,) = (
        game for game in stored if re.search("Red\n.*(Blue|Ann)\n", game["now"]["text"], re.S)
    )
    player.open(f"#game/{played['id']}").expect_totals(*totals)
    kept = map(json.loads, games(player.page.evaluate("({ ...localStorage })")))
    assert sorted(game["id"] for game in kept) == sorted(game["id"] for game in stored)


def test_a_ruling_that_release_3_0_stored_can_still_be_tapped(player):
    store(player, stored_by("3.0"))
    player.tap("The Ship moves")
    expect(player.verdict).to_contain_text("The reward is 3 coins + 1 point.")
    player.tap("Plate tile 1", "1 coin")
    expect(player.verdict).to_contain_text("The reward is 2 coins + 1 point.")


def test_one_faceless_tile_that_an_earlier_page_wrote_is_still_one_tile(player):
    text = "plate: ?\nred bird: 2 coins\nship: to the dragon\ndeliver: red bird\n"
    text += "player: Bo\nship: to the dragon\n"
    game = games(stored_by("2.0"))[0] | {"id": "one", "past": [], "future": []}
    store(player, {"komodo game 3 one": game | {"now": {"text": text, "scenario": {}}}})
    player.open("#game/one").expect_totals("Bo2 coins")


def test_damaged_storage_is_passed_over_and_full_storage_is_reported(player):
    player.page.evaluate("localStorage.setItem('komodo game 1 x', '{\"now\": 3')")
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.reload().tap("A delivery", "red plant")
    expect(player.verdict).to_contain_text(MOVES)
    expect(player.page.get_by_role("alert")).to_contain_text("not saving the ruling")
    expect(player.reload().verdict).to_contain_text(MOVES)
    expect(player.page.get_by_role("alert")).to_contain_text("not saving the ruling")


def test_it_says_if_the_server_has_stopped_and_keeps_what_is_entered(visit):
    with komodo_web("--port", "0", "--no-browser") as process:
        player = visit(process.address).open()
    player.tap("A delivery", "red plant")
    expect(player.page.get_by_role("alert")).to_contain_text("does not answer")
    assert player.written() == "deliver: red plant\n"
