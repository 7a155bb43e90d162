"""Questions and their answers, the rules, and the cases."""

import gzip
import threading

import pytest
from helpers import ROOT
from hosts import is_needed_at_start
from player import expect, link

from komodo import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook
from komodo.search.questions import COVERS, questions
from komodo.web.reference import reference

pytestmark = pytest.mark.slow

LIKELY = [question for question in questions() if question.likely]
ANSWERS = {question.id: question for question in questions()}
STAYS = ANSWERS["dragon-stays"]
PASSING = next(question for question in questions() if question.case == "sailed-past")


def badges(question):
    return "".join(f"{rule} {RULES[rule].basis}" for rule in question.rules)


def test_start_answers_within_150_kilobytes_before_python_comes_and_if_it_never_does(
    visit, host, exported
):
    give_up = threading.Event()
    host.faults[".wasm"] = lambda request: give_up.wait(60) and request.reply(404)
    player = visit(host.address).open(wait=False)
    try:
        expect(player.main.locator("summary")).to_have_text([each.question for each in LIKELY])
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        player.unfold(LIKELY[0].question)
        expect(player.main.get_by_text(LIKELY[0].statement)).to_be_visible()
        player.page.get_by_role("searchbox").fill("my ship sailed right past the lizard yesterday")
        expect(player.main).to_contain_text("this is a stand-in search")
        expect(player.main.locator("summary").first).to_have_text(PASSING.question)
    finally:
        give_up.set()
    expect(player.page.get_by_role("alert")).to_contain_text("The referee is not running")
    player.unfold(PASSING.question)
    expect(player.main.get_by_text(PASSING.statement)).to_be_visible()
    player.page.get_by_role("searchbox").fill("any weather")
    expect(player.main).to_contain_text("No question has your words")
    expect(player.main).to_contain_text("this is a stand-in search")
    expect(player.main.locator("summary")).to_have_count(len(LIKELY))

    needed = [p for p in exported.rglob("*.*") if is_needed_at_start(p.relative_to(exported))]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in needed) <= 150_000


def test_a_search_leads_with_a_statement_and_survives_back_and_a_reload(player):
    box, words = (
        player.page.get_by_role("searchbox"),
        "do I get anything if I sail past the dragon?",
    )
    box.fill(words)
    best = player.main.locator(".best")
    expect(best).to_contain_text(
        f"{PASSING.statement}{badges(PASSING)}Question: {PASSING.question}"
    )
    expect(player.main).not_to_contain_text("stand-in")
    player.follow("See it on the board")
    expect(player.verdict).to_contain_text("only passes the dragon")
    player.back()
    expect(box).to_have_value(words)
    player.reload()
    expect(box).to_have_value(words)
    expect(best).to_contain_text(PASSING.detail)

    box.fill("k3")
    expect(player.main.get_by_role("link").first).to_contain_text(RULES["K3"].title)
    box.fill("what is the weather like")
    expect(player.main.locator(".found")).to_contain_text(f"We have no answer to that. {COVERS}")
    expect(player.main.locator("summary")).to_have_count(len(LIKELY))
    box.fill("K9")
    expect(player.main.locator(".found")).to_have_text("There is no rule K9.")


def test_two_close_answers_lead_as_equals_on_the_first_screen_and_either_can_be_sent(player):
    player.page.get_by_role("searchbox").fill("does the dragon leave")
    for part in ("h2", ".cites"):
        expect(player.main.locator(f".best {part}")).to_have_count(2)
        expect(player.main.locator(f".best {part}").last).to_be_in_viewport(ratio=1)
    card = player.main.locator("section", has_text=STAYS.detail)
    player.press(card.get_by_role("button", name="Send"))
    assert player.sheet.get_by_label("The link").input_value().endswith("dragon-stays")


def test_back_leaves_any_number_of_searches_at_once(player):
    player.unfold(LIKELY[0].question)
    box = player.page.get_by_role("searchbox")
    for words in ("objective", "", "wax", "", "I sailed past the dragon"):
        box.fill(words)
        player.answered()
    expect(player.main.locator(".best")).to_contain_text(PASSING.statement)
    expect(player.main.locator("details[open]")).to_have_count(0)
    player.back()
    expect(box).to_have_value("")
    expect(player.main.locator("details[open]")).to_contain_text(LIKELY[0].statement)
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_long_question_is_read_to_its_end(player):
    words = "Well, so, " * 25 + "I sailed past the dragon"
    box = player.page.get_by_role("searchbox")
    box.fill(words)
    expect(box).to_have_value(words)
    expect(player.main.locator(".best")).to_contain_text(PASSING.statement)


def test_the_search_stops_waiting_if_the_server_drops_while_one_types(player):
    held, box = [], player.page.get_by_role("searchbox")
    player.page.route("**/apply", lambda route: held.append(route))
    for words in ("wax", "wax seals"):
        with player.page.expect_request("**/apply"):
            box.fill(words)
    held[0].abort()
    expect(player.page.get_by_role("alert")).to_contain_text("does not answer")
    box.fill("wax seals go")
    held[1].abort()
    player.answered()
    expect(player.main).to_contain_text("this is a stand-in search")


def test_a_search_that_failed_can_be_tried_again_and_short_words_find_something(player):
    player.page.route("**/apply", lambda route: route.fulfill(status=500, body="Broken"))
    for words, question in (("wax", "Wax Seals"), ("row", "row"), ("set up", "set up")):
        player.page.get_by_role("searchbox").fill(words)
        expect(player.main.locator("summary", has_text=question).first).to_be_visible()
        expect(player.main).to_contain_text("this is a stand-in search")
    player.page.unroute("**/apply")
    player.tap("Try again")
    expect(player.main).not_to_contain_text("stand-in")


def test_a_case_that_is_changed_keeps_its_inferred_rule_in_view(player):
    player.open(link("# shows: R9\nplate: 1 coin, 4 points\nship: to the dragon"))
    player.tap("Plate tile 1", "3 coins")
    expect(player.verdict).to_contain_text("3 coins + 4 points")
    expect(player.button("R9 inferred")).to_be_visible()
    player.open(link(casebook()["already-researched"])).tap("Try this action on its own")
    expect(player.button("R9 inferred")).to_be_visible()


def test_a_keyword_lists_its_questions_and_puts_none_forward(player):
    player.page.get_by_role("searchbox").fill("objective")
    expect(player.main.locator("summary").first).to_contain_text("Objective")
    expect(player.main.locator(".best")).to_have_count(0)


def test_an_answer_does_not_stay_under_a_new_question_that_is_still_waiting(player):
    box = player.page.get_by_role("searchbox")
    box.fill("I sailed past the dragon")
    expect(player.main).to_contain_text(PASSING.statement)
    held = []
    player.page.route("**/apply", lambda route: held.append(route))
    box.fill("is the objective optional")
    expect(player.main.locator(".found")).to_have_text("Looking for an answer…")
    held[0].continue_()
    expect(player.main).to_contain_text(ANSWERS["objective-optional"].statement)


def test_an_answer_that_is_being_read_stays_when_python_arrives(visit, host):
    arrive = threading.Event()
    host.faults[".wasm"] = lambda request: not arrive.wait(60)
    player = visit(host.address).open(wait=False)
    try:
        player.page.get_by_role("searchbox").fill("alfred wax seals")
        player.unfold("Where do the purple Wax Seals go?")
    finally:
        arrive.set()
    expect(player.page.get_by_role("progressbar")).to_have_count(0, timeout=60_000)
    expect(player.main.locator("details[open]")).to_contain_text("go beside the main board")


def test_an_answer_is_sent_as_a_text_with_its_basis_and_as_a_link(player):
    player.page.get_by_role("searchbox").fill("does the dragon stay after a discovery?")
    player.page.context.grant_permissions(["clipboard-write"])
    player.tap("Send this answer", "Copy text")
    text = player.sheet.get_by_label("The text for a chat").input_value()
    assert text.startswith(f"{STAYS.statement} (R10 inferred")
    assert player.sheet.get_by_label("The link").input_value().endswith("#answer=dragon-stays")
    expect(player.sheet).to_contain_text("Copied.")
    player.tap("Close", "Send this answer")
    expect(player.sheet).not_to_contain_text("Copied.")


def test_a_rule_has_its_own_send_and_share_is_only_for_the_ruling(player):
    player.open(link("ship: past the dragon")).open("#K3").tap("Send this rule")
    text = player.sheet.get_by_label("The text for a chat").input_value()
    assert text.startswith("K3 (printed)")
    assert RULES["K3"].text in text
    assert player.sheet.get_by_label("The link").input_value().endswith("#K3")
    player.tap("Close")
    player.go("Start")
    player.unfold(LIKELY[0].question)
    player.go("Share")
    expect(player.sheet).to_have_count(0)
    assert "only passes" in player.main.get_by_label("The text for a chat").input_value()


def test_an_answers_link_and_a_case_lead_with_statement_and_basis_before_python_comes(visit, host):
    stored = (ROOT / "tests" / "format_1" / "answer-link.txt").read_text("utf-8").split()[-1]
    give_up = threading.Event()
    host.faults[".wasm"] = lambda request: give_up.wait(60) and request.reply(404)
    player = visit(host.address)
    statement = ANSWERS["dragon-lands-on-me"].statement
    try:
        for hash in (stored, f"{stored}).", stored.replace("=", "%3D")):
            player.open("#start", wait=False).open(hash, wait=False)
            expect(player.main.locator("h1")).to_have_text(statement)
        player.main.get_by_role("link", name="See it on the board").click()
        expect(player.main).to_contain_text("The ruling comes as soon as")
        expect(player.main.locator("h1")).to_have_text(statement)
        expect(player.main.locator("h1 + .cites")).to_have_text(
            badges(ANSWERS["dragon-lands-on-me"])
        )
        expect(player.main).not_to_contain_text("expect ")
        player.open("#answer=dragon-lan", wait=False)
        expect(player.page.get_by_role("alert")).to_contain_text("This link is cut off")
    finally:
        give_up.set()


def test_a_case_sent_to_a_chat_leads_with_its_answer_and_its_basis(player):
    player.open(link(casebook()["dragon-stays"])).go("Share")
    text = player.main.get_by_label("The text for a chat").input_value()
    assert text.startswith(f"{STAYS.statement} (R10 inferred")


@pytest.mark.parametrize("way", ["Back", "All rules"])
def test_back_from_a_rule_finds_its_topic_open_and_the_place_kept(player, way):
    player.go("Ask")
    player.unfold(PASSING.topic)
    rule = player.main.get_by_role("link", name="K4")
    rule.scroll_into_view_if_needed()
    place = rule.bounding_box()
    player.press(rule)
    expect(player.main).to_contain_text(RULES["K4"].citation)
    player.back() if way == "Back" else player.follow(way)
    assert player.page.evaluate("scrollY") > 0
    assert rule.bounding_box() == place


def test_a_rule_has_a_link_which_a_chat_may_mangle(player):
    for fragment in ("#K3", "#k3", "#K3.", "#K3)"):
        player.open("#start").open(fragment)
        expect(player.main).to_contain_text(RULES["K3"].text)
        expect(player.main).to_contain_text(RULES["K3"].citation)
    expect(player.open("#Z9").page.get_by_role("alert")).to_contain_text("There is no rule Z9")


def test_a_rules_id_in_a_text_is_a_link_and_back_leaves_a_case_opened_from_there(player):
    player.open(link("note: Ben says that K3 applies, not Z9.\ndeliver: red bird"))
    expect(player.main.locator(".point").get_by_role("link")).to_have_text(["K3"])
    player.follow("K3")
    player.press(player.sheet.get_by_role("listitem").get_by_role("link").first)
    expect(player.verdict).to_contain_text("has not moved")
    player.back()
    expect(player.sheet).to_contain_text(RULES["K3"].text)
    player.back()
    expect(player.verdict).to_contain_text("delivers the red bird")
    expect(player.sheet).to_have_count(0)


def test_a_case_leads_with_its_answer_until_it_is_changed(player):
    text = casebook()["rulebook-example"]
    title = player.open(link(text)).main.get_by_role("heading", level=1)
    expect(title).to_be_in_viewport(ratio=1)
    shown = title.text_content()
    assert explain(text)["title"].startswith(shown)
    player.tap("Plate tile 1", "3 coins")
    expect(title).to_have_text("The ruling")
    expect(player.main).not_to_contain_text("You expected")
    player.tap("Undo")
    expect(title).to_have_text(shown)


def test_a_link_that_has_all_that_it_asks_about_lights_nothing_up(player):
    player.open(link("deliver: red bird\nexpect dragon: red bird"))
    assert player.marked("needed") == []
    expect(player.button("Add facts")).to_have_class("quiet")
    player.tap("Add facts", "1 coin", "Close")
    assert len(player.marked("needed")) == 6


def test_every_case_opens_on_the_board(player):
    player.go("Ask")
    player.unfold("All the cases")
    for case in reference()["cases"]:
        player.main.locator("a", has_text=case["title"]).first.dispatch_event("click")
        verdict = explain(case["text"])["actions"][case["turn"]]["verdict"]
        expect(player.page.locator("div.verdict")).to_have_text(verdict)
        expect(player.page.locator("section.board")).to_be_visible()
        player.page.go_back()
