"""Links, the text for a chat, and the notation."""

from urllib.parse import unquote, urlsplit

import pytest
from helpers import ROOT
from player import both_ways, expect, link

from komodo.scenario import explain, read
from komodo.scenario.cases import casebook

pytestmark = pytest.mark.slow

GAME = """\
title: Who's right (100%)? \U0001f409
plate: 2 coins, 1 point
dragon: blue bird

ship: 2 spaces to blue bird

deliver: red plant by bonus
"""


def copied(player, what):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.go("Share")
    player.tap(f"Copy {what}")
    expect(player.main).to_contain_text("Copied.")
    return player.page.evaluate("navigator.clipboard.readText()")


@both_ways
def test_the_stored_links_open(player):
    for stored in (ROOT / "tests" / "format_1" / "link.txt").read_text().split():
        player.open().open(f"#{urlsplit(stored).fragment}")
        expect(player.page.get_by_role("heading", level=1)).to_have_text("Zo\u00eb's game (100%)")
        expect(player.verdict).to_contain_text("Ann's Ship moves 2 spaces to the blue bird")
        expect(player.verdict).to_contain_text("3 coins + 1 point + 1 objective + 1 wax seal")


def test_the_stored_link_with_sightings_opens(player):
    stored = (ROOT / "tests" / "format_1" / "link-2.0.txt").read_text().strip()
    player.open(f"#{urlsplit(stored).fragment}").tap(*["Previous action"] * 3)
    expect(player.verdict).to_contain_text("The reward is 7 coins + 3 points.")


def test_the_stored_link_to_a_second_specimen_opens(player):
    stored = (ROOT / "tests" / "format_1" / "link-3.0.txt").read_text().strip()
    player.open(f"#{urlsplit(stored).fragment}")
    for words in ("The reward is 7 evolution.", "costs 3 Coins", "was carried over"):
        expect(player.verdict).to_contain_text(words)


def test_a_link_opens_the_same_ruling_on_another_phone(player, visit):
    player.paste(GAME)
    player.go("Ruling")
    shown = player.verdict.inner_text()
    address, _, fragment = copied(player, "link").partition("#")
    assert read(unquote(fragment.removeprefix("scenario="))) == read(GAME)
    other = visit(address).open(f"#{fragment}")
    expect(other.verdict).to_have_text(shown, use_inner_text=True)
    assert other.written() == GAME


def test_the_text_for_a_chat_and_the_link_are_of_the_action_on_show(player):
    player.paste(GAME)
    player.tap("Previous action")
    first = explain(GAME)["actions"][0]
    expect(player.main).to_contain_text(first["summary"])
    assert copied(player, "text") == f"Who's right (100%)? \U0001f409\n{first['brief']}"
    assert "The Ship moves 2 spaces to the blue bird" in first["brief"]
    assert "to%20action" not in copied(player.reload(), "link")
    player.tap("Next action")
    assert "to%20action%202" in copied(player.reload(), "link")


def test_a_link_is_copied_the_older_way_or_else_by_hand_where_there_is_no_clipboard(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")  # as on plain http
    player.reload().paste(GAME)
    address = player.page.get_by_label("The link").input_value()
    player.tap("Copy link")
    expect(player.main).to_contain_text("Copied.")
    player.go("Ask")
    player.page.get_by_role("searchbox").press("ControlOrMeta+V")
    expect(player.page.get_by_role("searchbox")).to_have_value(address)

    player.page.evaluate("document.execCommand = () => false")
    player.go("Share")
    player.tap("Copy link")
    expect(player.main).to_contain_text("It is selected")
    expect(player.page.get_by_label("The link")).to_be_focused()


def test_the_text_for_a_chat_quotes_a_name_that_may_hold_an_action(player):
    player.paste("player: Anna, ship stops on the dragon\nplayer: Tom\nship: to the dragon")
    assert '"Anna, ship stops on the dragon"' in copied(player, "text")


def test_share_warns_of_a_link_too_long_for_a_chat(player):
    player.paste(GAME)
    expect(player.main).not_to_contain_text("too long")
    player.paste(GAME + "ship: 1 space to elsewhere\n" * 60)
    expect(player.main).to_contain_text("too long for some chats")


def test_a_link_that_is_pasted_into_the_notation_opens(player):
    player.paste(GAME)
    player.notation.fill("https://example.org/referee/" + link("deliver: green fossil"))
    expect(player.verdict).to_contain_text("delivers the green fossil")
    player.back()
    expect(player.notation).to_have_value(GAME)


def test_failed_pastes_make_one_draft_which_comes_after_the_games(player):
    player.paste(GAME)
    for nonsense in ("one", "two", "three"):
        player.paste(nonsense)
        expect(player.main).to_contain_text("What was here is now under Carry on")
        player.back()
    player.go("Start")
    expect(player.main.get_by_role("listitem")).to_contain_text(["Who's right", "Notation to"])
    expect(player.main).not_to_contain_text("Earlier")
    player.tap("Notation to check", "Undo")
    expect(player.notation).to_have_value("two")


def test_a_link_is_known_to_be_cut_off_wherever_it_is_cut(player):
    player.paste(GAME)
    whole = "#" + copied(player, "link").partition("#")[2]
    opened = player.page.evaluate(
        """async (whole) => {
            const { LINK, readLink } = await import("./model/link.js");
            const cuts = [...whole].map((_, end) => whole.slice(0, end + 1)).slice(LINK.length - 1);
            return cuts.filter((cut) => "text" in readLink(cut));
        }""",
        whole,
    )
    assert opened == [whole]
    player.open(whole[: whole.index("%20by%20bonus")])
    expect(player.page.get_by_role("alert")).to_contain_text("cut off")
    assert player.written() == GAME


@pytest.mark.parametrize("fragment", ["#scenario=%E0%A4", "#scen"])
def test_a_damaged_link_gets_a_clear_message(player, fragment):
    expect(player.open(fragment).page.get_by_role("alert")).to_contain_text("damaged or cut off")


def test_the_notation_and_the_board_stay_in_step(player):
    player.paste("> **Red bird:** +2 Coin\n# a remark\nnote: Mine.\nDeliver: red plant")
    player.tap("Red bird: 2 coins", "Filled")
    written = "# a remark\nnote: Mine.\nred: ?, ?, filled, ?\n\ndeliver: red plant\n"
    expect(player.notation).to_have_value(written)

    player.notation.press("Control+Home")
    player.page.keyboard.type("\n")
    player.page.keyboard.press("Control+Home")
    player.page.keyboard.type("plate: 3 po")
    expect(player.page.get_by_role("alert")).to_contain_text("Line 1")
    player.reload()
    expect(player.notation).to_have_value(f"plate: 3 po\n{written}")
    player.tap("Show line 1")
    player.page.keyboard.press("End")
    player.page.keyboard.type("ints")
    expect(player.shows("Plate tile 1: 3 points")).to_have_count(1)


def test_every_case_of_one_action_means_the_same_once_the_page_has_written_it(visit, served):
    def meaning(text):
        explanation = explain(text)
        keys = ("player", "notes", "lines", "verdict", "steps", "before", "after")
        actions = [[action[key] for key in keys] for action in explanation["actions"]]
        return [explanation[key] for key in ("title", "notes", "rulings", "start")], actions

    page = visit(served).open().page
    marks = "title: No 1 \\#\nplayer: A \\# \\\\# b.\nship: to the dragon\n"
    single = [text for text in casebook().values() if len(explain(text)["actions"]) == 1]
    others = ["plate: 1 tile\nship: to the beagle", "ship: past the dragon on the red bird"]
    for text in (*single, marks, *others, "ship: to the dragon on the red bird"):
        written = page.evaluate(
            """async (text) => {
                const { explain } = await import("./engine/engine.js");
                const { scenarioOf } = await import("./model/scenario.js");
                const { write } = await import("./model/notation.js");
                return write(scenarioOf(await explain(text), text));
            }""",
            text,
        )
        assert meaning(written) == meaning(text)


@pytest.mark.parametrize("cleared", [False, True])
def test_a_game_that_is_pasted_over_stays_to_carry_on_with(player, cleared):
    player.paste(GAME)
    another = "title: Another\ndeliver: red bird"
    player.paste("" if cleared else another)
    expect(player.main).to_contain_text("What was here is now under Carry on")
    if cleared:
        player.paste(another)
    player.notation.press_sequentially(" again")
    player.answered()
    player.reload().go("Start")
    expect(player.main.get_by_role("listitem")).to_contain_text(["Another", "Who's right"])
    player.tap("Who's right")
    assert player.written() == GAME


def test_a_mistake_in_the_notation_is_in_view_and_every_screen_leads_to_it(player):
    def selected():
        return player.notation.evaluate("(b) => b.value.slice(b.selectionStart, b.selectionEnd)")

    player.paste(GAME + "ship: 1 space to elsewhere\n" * 20)
    player.notation.press_sequentially("deliver: bleu plant")
    alert = player.page.get_by_role("alert")
    expect(alert).to_contain_text("Line 28")
    expect(alert).to_contain_text("bleu plant")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(player.notation).to_be_in_viewport(ratio=1)
    player.notation.press("Control+Home")
    player.tap("Show line 28")
    assert selected() == "deliver: bleu plant"
    assert player.notation.evaluate("(box) => box.scrollTop > box.clientHeight")

    player.go("Start")
    expect(player.main.get_by_role("listitem")).to_have_count(1)
    player.go("Ruling")
    expect(player.main).not_to_contain_text("What happened")
    player.follow("Edit the notation")
    expect(player.notation).to_be_focused()
    expect(alert).to_be_in_viewport(ratio=1)
    assert selected() == "deliver: bleu plant"
    player.page.keyboard.insert_text("deliver: blue plant")
    expect(alert).to_have_count(0)
    player.go("Start")
    expect(player.main.get_by_role("listitem")).to_contain_text(["23 actions"])


def test_users_text_stays_text_under_a_policy(player):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    player.open(link(f"title: {markup}\nnote: {markup}\nplayer: {markup}\ndeliver: red bird"))
    player.tap("Red plant", "Filled", "Close")
    for tab in ("Ruling", "Game", "Start"):
        player.go(tab)
        expect(player.main).to_contain_text(markup)
        expect(player.page.locator("img")).to_have_count(0)
    policy = player.page.locator("meta[http-equiv=Content-Security-Policy]")
    assert policy.get_attribute("content").startswith("default-src 'none'; script-src 'self'")
    assert "unsafe-inline" not in policy.get_attribute("content")
    expect(player.page.get_by_role("banner")).to_contain_text("Unofficial")
