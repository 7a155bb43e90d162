"""Every screen at 320 pixels, with text of twice the size, on a desktop, and by keyboard alone."""

import pytest
from helpers import ROOT
from player import expect, lacking, link, verdict_on

pytestmark = pytest.mark.slow

AXE = ROOT / ".ci" / "web" / "node_modules" / "axe-core" / "axe.min.js"
LONG = "W" * 60
CROWDED = f"""\
title: {LONG}
other bonuses: wax seal, {LONG.lower()}
blue: 2 coins + 1 point, filled, 999 coins + 1 point + 1 objective + 2 wax seal, 1 {LONG.lower()}
plate: 1 coin, ?, 2 points, 1 evolution, 1 objective
player: {LONG}
deliver: blue bird
player: Red
explorer: 2 spaces to blue bird
expect dragon: plate
deliver: blue bird
"""
FAULTS = """async () => {
    // axe takes a link to "#scenario=" for a skip link once it is scrolled out of sight.
    const { violations } = await axe.run({ rules: { "skip-link": { enabled: false } } });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const sheet = document.querySelector("dialog[open]");
    const tappable = "a:not(.inline), button, input, textarea, summary";
    for (const target of (sheet ?? document).querySelectorAll(tappable)) {
        const { width, height } = target.getBoundingClientRect();
        if (width && Math.min(width, height) < 43.9) faults.push(`small: ${target.outerHTML}`);
    }
    for (const box of document.querySelectorAll("button, nav a, .tile, .museum > small")) {
        const spills = box.scrollWidth > box.clientWidth + 1 && !box.querySelector(".sign, .token");
        if (spills) faults.push(`spills: ${box.textContent}`);
    }
    const texts = document.createTreeWalker(sheet ?? document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        if (text.parentElement.closest(".unseen, .tile, textarea")) continue;
        for (const { 0: word, index } of text.data.matchAll(/\\b[a-z]{2,9}\\b/gi)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => top));
            if (lines.size > 1) faults.push(`broken: ${word} in ${text.parentElement.outerHTML}`);
        }
    }
    for (const box of [document.documentElement, sheet ?? document.body]) {
        if (box.scrollWidth > box.clientWidth) faults.push(`too wide: ${box.tagName}`);
    }
    return faults;
}"""


def tour(player):
    """Visit every screen and sheet, and name each."""
    player.open()
    player.press(player.main.locator("summary").first)
    yield "start"
    for taps in (
        ["A delivery"],
        ["blue bird"],
        ["Add facts"],
        ["It shows something else", "More coins", "More points"],
        ["Use this tile"],
        ["Close", "Blue row"],
        ["Yes", "Close", "Blue bird"],
        ["2 coins", "B3"],
        ["Send this rule"],
        ["Close", "The visit", "red plant"],
        ["A move"],
        ["green bird", "The dragon"],
        ["green bird"],
        ["Take back my change", "Change this action"],
        ["On the dragon", "Add facts"],
        ["Yes"],
        ["5 tiles", "2 coins", "1 objective"],
        ["Tile 5", "3 points", "Done", "Undo"],
        ["After"],
    ):
        player.tap(*taps)
        yield " > ".join(taps)
    for fragment in (link(CROWDED), "#game", "#share", "#X1", "#scen", link("dragn: x")):
        player.open(fragment)
        yield fragment[:20]
    player.open(link(CROWDED)).tap("Try this action on its own")
    yield "a crowded ruling"
    player.go("Start")
    yield "carrying on"
    player.go("Ask")
    player.press(player.main.locator("summary").first)
    yield "a topic"
    player.page.get_by_role("searchbox").fill("does the dragon move")
    player.answered()
    yield "search"
    player.page.get_by_role("searchbox").fill("is there a bonus for a row or a column")
    player.answered()
    yield "two answers"


@pytest.mark.parametrize(
    ("width", "scheme", "text"), [(320, "light", 16), (320, "dark", 32), (1280, "dark", 16)]
)
def test_no_screen_has_an_axe_finding_a_small_target_or_an_overflow(
    visit, served, width, scheme, text
):
    if not AXE.exists():
        lacking("axe-core")
    screen = {"viewport": {"width": width, "height": 720}, "is_mobile": False}
    player = visit(served, color_scheme=scheme, **screen)
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    player.page.add_init_script(path=AXE)
    found = {name: faults for name in tour(player) if (faults := player.page.evaluate(FAULTS))}
    assert found == {}


def test_a_columns_name_stays_whole_where_a_phone_enlarges_all_text(visit, served):
    player = visit(served, viewport={"width": 320, "height": 568}).open(link("deliver: red bird"))
    lines = """(head) => {
        head.style.fontSize = "16px";
        const range = new Range();
        range.selectNodeContents(head);
        return range.getClientRects().length;
    }"""
    assert player.board.get_by_text("Reptile", exact=True).evaluate(lines) == 1


def test_a_delivery_by_keyboard_keeps_the_focus_and_speaks_the_verdict(player):
    keyboard, focused = player.page.keyboard, player.page.locator(":focus")

    def press(name):
        target = player.button(name)
        for _ in range(60):
            if target.evaluate("(button) => button === document.activeElement"):
                keyboard.press("Enter")
                return player.answered()
            keyboard.press("Tab")
        pytest.fail(f"the Tab key does not reach {name}")

    press("A delivery")
    press("blue bird")
    expect(focused).to_have_text("The ruling")
    expect(player.page.locator("#spoken")).to_contain_text(verdict_on("deliver: blue bird"))
    press("Red bird")
    expect(focused).to_have_text("Red bird space")
    press("2 coins")
    expect(focused).to_have_text("Green bird space")
    keyboard.press("Escape")
    expect(focused).to_have_accessible_name("Red bird: 2 coins, counted")
