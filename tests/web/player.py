"""Someone at the referee's page, who finds things as a screen reader would: by role and name."""

import os
import re
from urllib.parse import quote

import pytest

from komodo.scenario import explain

both_ways = pytest.mark.parametrize("player", ["served", "exported"], indirect=True)


def lacking(what):
    """Skip the test, unless the browser tests are required, as they are in CI."""
    reason = f"the referee's browser tests need {what}; .ci/web/run installs it"
    (pytest.fail if os.environ.get("KOMODO_BROWSER_TESTS") == "required" else pytest.skip)(reason)


def expect(subject):
    from playwright import sync_api

    sync_api.expect.set_options(timeout=20_000)
    return sync_api.expect(subject)


def verdict_on(text, turn=0):
    return explain(text)["actions"][turn]["verdict"]


def link(text):
    return f"#scenario={quote(text, safe='')}"


# The page drops a tap that comes just after another in the same spot, as half of a double tap.
PAUSE = """(target) => {
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const last = window.lastTap ?? { x: -99, y: -99, timeStamp: 0 };
    const near = Math.hypot(x + width / 2 - last.x, y + height / 2 - last.y) < 60;
    addEventListener("click", (tap) => (window.lastTap = tap), { capture: true, once: true });
    const wait = near ? last.timeStamp + 310 - performance.now() : 0;
    return wait > 0 ? new Promise((go) => setTimeout(go, wait)) : null;
}"""


class Player:
    def __init__(self, page, address):
        self.page, self.address, self.taps = page, address, 0
        self.sheet = page.get_by_role("dialog")
        self.main = page.get_by_role("main")
        self.verdict = page.get_by_role("region", name="The verdict")
        self.board = page.get_by_role("region", name="The board")
        self.notation = page.get_by_role("textbox", name="The notation")

    def open(self, fragment="", wait=True):
        self.page.goto(self.address + fragment)
        return self.loaded() if wait else self

    def reload(self):
        self.page.reload()
        return self.loaded()

    def loaded(self):
        expect(self.page.get_by_role("navigation")).to_be_visible()
        expect(self.page.get_by_role("progressbar")).to_have_count(0)
        self.answered()
        return self

    def button(self, name):
        """By the start of its name, on the sheet if one is open."""
        within = self.sheet if self.sheet.count() else self.page
        return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}(?!\w| \+)"))

    def tap(self, *names):
        for name in names:
            self.press(self.button(name))

    def follow(self, name):
        self.press(self.main.get_by_role("link", name=name).first)

    def unfold(self, words):
        self.press(self.main.locator("summary", has_text=words).first)

    def press(self, target):
        target.evaluate(PAUSE)
        target.tap()
        self.taps += 1
        self.answered()

    def tap_again(self):
        """The second half of a double tap, dated 150 ms after the first however slow we are."""
        x, y, time = self.page.evaluate(
            "[lastTap.x, lastTap.y, performance.timeOrigin + lastTap.timeStamp]"
        )
        tap = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": time / 1000 + 0.15}
        devtools = self.page.context.new_cdp_session(self.page)
        for event in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": event, **tap})
        devtools.detach()
        self.answered()

    def back(self):
        self.page.go_back()
        self.answered()

    def answered(self):
        expect(self.main).to_have_attribute("aria-busy", "false")

    def go(self, tab):
        self.press(self.page.get_by_role("navigation").get_by_role("link", name=tab))
        expect(self.page.locator("nav [aria-current=page]")).to_have_text(tab)

    def asked(self, title):
        expect(self.sheet.get_by_role("heading")).to_have_text(title)

    def shows(self, words):
        """The parts of the board whose names have these words, whether or not they are buttons."""
        return self.board.locator(".unseen", has_text=words)

    def marked(self, words):
        """The names of the board's parts that have a mark, up to the colon."""
        self.answered()
        return [name.partition(":")[0] for name in self.shows(f", {words}").all_text_contents()]

    def tappable(self):
        """The names of the board's parts that are buttons, up to the colon."""
        names = self.board.locator("button .unseen").all_text_contents()
        return [name.partition(":")[0] for name in names]

    def expect_totals(self, *totals):
        self.go("Game")
        expect(self.main.get_by_role("list").first.get_by_role("listitem")).to_have_text(totals)

    def written(self):
        self.go("Share")
        return self.notation.input_value()

    def paste(self, text):
        self.go("Share")
        self.notation.fill(text)
        self.answered()
