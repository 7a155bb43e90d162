"""One short visit to the export in each engine other than Chromium's."""

import os
import time

import engines
import pytest
from hosts import DISCOVERY
from player import link

pytestmark = pytest.mark.slow

FIND = """
const [selector, words] = arguments;
const within = (selector === "button" && document.querySelector("dialog[open]")) || document;
const name = (each) => (each.getAttribute("aria-label") ?? "") + each.textContent;
return document.querySelector("main[aria-busy=false]")
    && document.getAnimations().length === 0 // a tap may miss a sheet that is still rising
    && [...within.querySelectorAll(selector)].find((each) => name(each).includes(words));
"""
VERDICT = "[aria-label='The verdict']"


@pytest.fixture(params=["Firefox", "the oldest Firefox", "WebKit"])
def phone(request):
    oldest = os.environ.get("KOMODO_OLDEST_FIREFOX")
    if request.param == "the oldest Firefox" and not oldest:
        pytest.skip("KOMODO_OLDEST_FIREFOX does not name a Firefox 122")
    start = {
        "Firefox": engines.firefox,
        "the oldest Firefox": lambda: engines.firefox(oldest),
        "WebKit": engines.webkit,
    }
    with start[request.param]() as browser:
        browser.set_window_size(450, 900)
        yield Phone(browser)


class Phone:
    def __init__(self, browser):
        self.browser = browser

    def sees(self, selector, words):
        for _ in range(600):
            if found := self.browser.execute_script(FIND, selector, words):
                return found
            time.sleep(0.1)
        shown = self.browser.execute_script("return document.body.innerText")
        raise AssertionError(f"no {selector} has {words!r} in:\n{shown}")

    def tap(self, *names, selector="button"):
        for name in names:
            target = self.sees(selector, name)
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
            time.sleep(0.4)  # the page ignores a second tap that comes sooner
            self.sees(selector, name).click()


def test_a_ruling_by_tapping_back_a_reload_a_link_and_offline(phone, host):
    browser = phone.browser
    browser.get(host.address)
    phone.sees("header", "ready offline")

    phone.tap("A move", "Ship", "On the dragon", "Add facts", "No, not yet", "1 tile", "2 coins")
    phone.sees(VERDICT, "2 coins")

    phone.tap("Share", selector="nav a")
    shared = phone.sees("input", "The link").get_property("value")
    browser.back()
    phone.sees(VERDICT, "2 coins")
    browser.refresh()
    phone.sees(VERDICT, "2 coins")

    browser.get("about:blank")
    browser.get(host.address + link(DISCOVERY))
    phone.sees(VERDICT, "2 coins + 1 point")

    host.stop()
    browser.get("about:blank")
    browser.get(shared.replace("#", "?never=cached#", 1))
    assert "1 point" not in phone.sees(VERDICT, "2 coins").text
