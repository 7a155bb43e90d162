"""Settling one question by tapping."""

import pytest
from player import both_ways, expect, link, verdict_on

from komodo.scenario import explain
from komodo.scenario.cases import casebook

pytestmark = pytest.mark.slow

EXAMPLE = casebook()["rulebook-example"]
MOVES = verdict_on("deliver: red plant")


@pytest.mark.parametrize(
    ("taps", "verdict", "rule"),
    [
        (["A delivery", "red plant"], MOVES, "D5"),
        (["A delivery", "Some other bonus", "red plant"], "does not move the dragon", "D6"),
        (["A delivery", "Repeat Delivery", "red plant"], "does not move the dragon", "D6"),
        (["A move", "Past the dragon"], "The Explorer moves past the dragon.", "K4"),
        (["A move", "Fewer spaces", "On the dragon"], "has not moved", "K3"),
        (["A move", "Ship", "On the dragon"], "The Ship discovers the dragon.", "K1"),
        (["A move", "Extra Stop", "On the dragon"], "discovers the dragon.", "R8"),
        (["A move", "blue bird", "Add facts", "On the blue bird"], "discovers the dragon.", "K1"),
    ],
)
def test_a_question_about_the_dragon_takes_a_handful_of_taps(player, taps, verdict, rule):
    player.tap(*taps)
    player.page.keyboard.press("Escape")
    expect(player.verdict).to_contain_text(verdict)
    expect(player.button(rule).first).to_be_visible()


@both_ways
def test_a_whole_delivery_asks_for_just_its_facts_in_one_run(player):
    player.tap("A delivery", "blue bird")
    cross = ["Green bird", "Blue reptile", "Blue plant", "Blue fossil", "Red bird", "Yellow bird"]
    assert sorted(player.marked("needed")) == sorted([*cross, "Blue row\u2019s Coin"])

    player.tap("Add facts")
    faces = ["1 coin", "2 coins", "Filled", "1 point", "Filled", "Filled"]
    for space, face in zip(cross, faces, strict=True):
        question = (
            f"When the blue bird was delivered, what was on the {space.lower()}\u2019s space?"
        )
        expect(player.sheet).to_contain_text(question)
        player.tap(face)
    expect(player.sheet).to_contain_text("Was this the first delivery into the blue row?")
    player.tap("Yes")

    # Three coins on tiles and the row's Coin, one point, and a step for each filled space.
    expect(player.verdict).to_contain_text("The reward is 4 coins + 1 point + 3 evolution.")
    expect(player.verdict).to_be_in_viewport()
    expect(player.sheet).to_have_count(0)
    assert player.taps == 10
    assert (player.marked("needed"), player.marked("counted")) == ([], cross)
    assert player.marked("delivered here") == ["Blue bird"]
    assert player.marked("Coin taken") == ["Blue row\u2019s Coin"]


def test_the_rulebooks_example_by_taps_with_the_plates_shift_and_both_readings(player):
    player.tap("A move", "More spaces", "More spaces", "On the dragon", "Add facts", "No")
    player.tap("5 tiles", "2 coins", "2 points", "2 coins", "2 points", "1 objective")
    assert player.taps == 12
    expect(player.verdict).to_contain_text("The Explorer moves 2 spaces")
    expect(player.verdict).to_contain_text("4 coins + 4 points + 1 objective")
    assert len(player.marked("pays")) == 5
    assert player.marked("leaves") == ["Plate tile 1"]
    assert player.marked("shifts") == [f"Plate tile {place}" for place in (2, 3, 4, 5)]
    first, fourth, fifth = (player.button(f"Plate tile {n}").bounding_box() for n in (1, 4, 5))
    assert (fourth["y"], fifth["x"]) == (first["y"], first["x"])

    player.tap("After")
    expect(player.shows("Plate tile 1: 2 points")).to_have_count(1)
    expect(player.shows("Plate tile 5")).to_have_count(0)

    expect(player.button("Objective only from tiles")).to_have_attribute("aria-pressed", "true")
    expect(player.button("Objective on every discovery")).to_contain_text("2 objectives")
    player.tap("Objective on every discovery")
    expect(player.verdict).to_contain_text("4 coins + 4 points + 2 objectives")
    player.tap("Objective only from tiles")
    expect(player.verdict).to_contain_text("4 coins + 4 points + 1 objective")


def test_the_tile_that_moves_is_shown_arriving_on_the_plate(player):
    player.open(link("red plant: 3 points\nplate: 1 coin\ndeliver: red plant"))
    expect(player.shows("Plate tile 2: 3 points, from the Museum")).to_have_count(1)
    player.tap("After")
    expect(player.shows("Red plant: filled")).to_have_count(1)
    expect(player.shows("The dragon: on the red plant")).to_have_count(1)
    assert player.marked("from the Museum") == ["Plate tile 2"]


def test_each_step_opens_its_rule_with_basis_and_source(player):
    player.open(link(EXAMPLE))
    explanation = explain(EXAMPLE)
    steps = explanation["actions"][0]["steps"]
    shown = player.main.get_by_role("listitem")
    expect(shown).to_have_count(len(steps))
    for item, step in zip(shown.all(), steps, strict=True):
        expect(item).to_contain_text(step["text"])
        player.press(item.get_by_role("button"))
        rule = explanation["rules"][step["rule"]]
        for part in (rule["title"], rule["text"], rule["basis"].capitalize(), rule["citation"]):
            expect(player.sheet).to_contain_text(part)
        player.tap("Close")


def test_a_tile_is_made_from_amounts_and_a_further_kind_and_then_offered_again(player):
    player.tap("A delivery", "blue bird", "Green bird", "It shows something else")
    player.tap("More coins", "More coins", "Back", "It shows something else")
    player.sheet.get_by_role("textbox").fill("Wax  Seal")
    player.tap("Add", "Use this tile")
    player.asked("Blue reptile space")
    player.tap("2 coins + 1 wax seal", "Close")
    assert player.written().splitlines()[:3] == [
        "other bonuses: wax seal",
        "green: ?, ?, 2 coins + 1 wax seal, ?",
        "blue: 2 coins + 1 wax seal, ?, ?, ?",
    ]


@pytest.mark.parametrize(
    ("taps", "tile"), [([], "1 wax seal"), (["More coins"], "1 coin + 1 wax seal")]
)
def test_a_typed_kind_counts_without_add_and_a_bad_one_holds_the_sheet(player, taps, tile):
    player.tap("A delivery", "blue bird", "Blue reptile", "It shows something else", *taps)
    player.sheet.get_by_role("textbox").fill("2 seals")
    player.tap("Use this tile")
    player.asked("Make a tile")
    player.sheet.get_by_role("textbox").fill("Wax seal")
    player.tap("Use this tile", "Close")
    assert f"blue: {tile}, ?, ?, ?" in player.written()


def test_the_maker_takes_the_kinds_that_python_takes_and_says_why_not(player):
    player.tap("A delivery", "blue bird", "Blue reptile", "It shows something else")
    player.sheet.get_by_role("textbox").fill("vp")
    player.tap("Use this tile")
    expect(player.main.get_by_role("alert")).to_contain_text("the same as 'points'")
    player.tap("Take back my change", "Blue reptile", "It shows something else")
    player.sheet.get_by_role("textbox").fill("Captain\u2019s log")
    player.tap("Add")
    player.sheet.get_by_role("textbox").fill("\u092e\u0941\u0939\u0930")
    player.tap("Use this tile", "Close")
    assert "blue: 1 captain's log + 1 \u092e\u0941\u0939\u0930, ?, ?, ?" in player.written()


@pytest.mark.parametrize(
    ("taps", "line"),
    [
        ([], "past the dragon"),
        (["More spaces"], "1 space past the dragon"),
        (["More spaces"] * 3, "3 spaces past the dragon"),
    ],
)
def test_a_move_has_a_distance_only_if_one_is_given(player, taps, line):
    player.tap("A move", *taps, "Past the dragon")
    assert player.written() == f"explorer: {line}\n"


def test_a_verdict_is_one_bold_sentence_and_then_plain_ones(player):
    text = "deliver: red bird\ndeliver: red plant in the same visit"
    sentences = player.open(link(text)).main.locator(".verdict p")
    player.tap("Next action")
    first, *rest = sentences.evaluate_all("(all) => all.map((p) => getComputedStyle(p).fontWeight)")
    assert (first, set(rest)) == ("700", {"400"})


def test_the_palette_stays_still_while_a_plate_is_entered(visit, served):
    player = visit(served, viewport={"width": 320, "height": 568}).open()
    player.tap("A move", "On the dragon", "Add facts", "No", "9 tiles", "1 coin")
    place = player.button("1 coin").bounding_box()
    for _ in range(7):
        player.tap("1 coin")
        assert player.button("1 coin").bounding_box() == place


def test_unread_words_are_shown_and_kept_and_advice_on_notation_is_not(player):
    text = "player: Anna, ship stops on the dragon\nplayer: Tom\n"
    text += "ship: to red bird past the reef and grabs it"
    explanation = explain(text)
    (remark,), (name,) = explanation["actions"][0]["notices"], explanation["notices"]
    player.open(link(text)).tap("The dragon", "blue bird")
    for screen in ("Ruling", "Game"):
        player.go(screen)
        for each in (remark, name):
            expect(player.main).to_contain_text(each["text"])
            expect(player.main).not_to_contain_text(each["hint"])


def test_nothing_entered_is_lost_by_going_back(player):
    player.tap("A delivery", "Some other bonus", "blue bird")
    player.tap("Add facts", "1 coin", "2 coins", "Back")
    player.asked("Blue reptile space")
    expect(player.button("2 coins")).to_have_attribute("aria-current", "true")
    player.tap("3 coins")
    player.asked("Blue plant space")
    player.back()
    expect(player.sheet).to_have_count(0)
    player.back()
    player.tap("A player delivers the blue bird", "Change this action", "red bird")
    assert player.written() == (
        "green: ?, ?, 1 coin, ?\nblue: 3 coins, ?, ?, ?\n\ndeliver: red bird by bonus\n"
    )


def test_taps_that_outrun_python_are_all_kept_and_make_one_action(player):
    twice = "(button) => { button.click(); button.click(); }"
    player.tap("A move")
    player.button("blue bird").evaluate(twice)
    player.answered()
    player.tap("The plate", "No", "3 tiles")
    player.button("1 coin").evaluate(twice)
    player.tap("Done", "Close")
    assert player.written() == "plate: 1 coin, 1 coin, ?\n\nexplorer: to blue bird\n"


def test_a_caution_stands_with_the_verdict_on_every_screen(player):
    text = "ship: 1 space to red bird\nexplorer: 1 space to red bird"
    (caution,) = explain(text)["actions"][1]["cautions"]
    player.open(link(text)).tap("Next action")
    expect(player.verdict).to_contain_text(caution["text"])
    expect(player.page.locator("#spoken")).to_contain_text(caution["text"])
    player.go("Game")
    expect(player.main.get_by_role("listitem").last).to_contain_text(caution["text"])
    player.go("Share")
    assert caution["text"] in player.page.get_by_label("The text for a chat").input_value()


def test_waiting_shows_and_ends_and_what_was_tapped_is_kept(player):
    player.page.route("**/apply", lambda _: None)  # never answered
    player.tap("A delivery")
    player.button("red plant").tap()
    expect(player.sheet.get_by_text("Waiting for the referee")).to_be_in_viewport()
    expect(player.page.get_by_role("alert")).to_contain_text("it took too long")
    expect(player.page.get_by_text("Waiting for the referee")).to_have_count(0)
    player.page.unroute("**/apply")
    player.tap("Try again")
    expect(player.verdict).to_contain_text(MOVES)


def test_a_fault_of_the_server_is_not_taken_for_a_refusal(player):
    player.page.route("**/apply", lambda route: route.fulfill(status=500, body="Broken"))
    player.tap("A delivery", "red plant")
    alert = player.page.get_by_role("alert")
    expect(alert).to_contain_text("it is not the rules")
    expect(alert).not_to_contain_text("cannot be")
    player.page.unroute("**/apply")
    player.tap("Try again")
    expect(player.verdict).to_contain_text(MOVES)
