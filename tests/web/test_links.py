"""What model/link.js makes of a link that has been through a chat."""

from urllib.parse import quote, quote_plus

import pytest
from player import link

pytestmark = pytest.mark.slow

TEXT = "title: Zoë's 100% + 50%20 more\nplate: 1 coin + 1 point\ndeliver: red bird"
WRAPPED = f"# komodo link to action 2\n{TEXT}\n# end"
ADDRESS = "https://example.org/komodo/"
MANGLINGS = {
    "untouched": link,
    "encoded twice": lambda text: link(quote(text, safe="")),
    "encoded three times": lambda text: link(quote(quote(text, safe=""))),
    "its spaces encoded twice": lambda text: link(text).replace("%20", "%2520"),
    "pluses for spaces": lambda text: f"#scenario={quote_plus(text)}",
    "pluses, then encoded again": lambda text: link(quote_plus(text)),
    "its equals sign encoded": lambda text: link(text).replace("=", "%3D"),
}


@pytest.fixture(scope="module")
def call(browser, served):
    script = "([name, value]) => import('./model/link.js').then((link) => link[name](value))"
    with browser.new_page() as page:
        page.goto(served)
        yield lambda name, value=None: page.evaluate(script, [name, value])


@pytest.mark.parametrize("how", MANGLINGS)
def test_a_mangled_link_opens_whole(call, how):
    mangle = MANGLINGS[how]
    # Where only the spaces were encoded again, a `%20` in the text cannot be told from them.
    text = TEXT.replace("%20", "") if "its spaces" in how else TEXT
    wrapped = WRAPPED.replace(TEXT, text)
    assert call("readLink", mangle(text)) == {"text": text, "turn": 0}
    for ending in ("", ".", ")", "%29."):
        assert call("readLink", mangle(wrapped) + ending) == {"text": text, "turn": 1}
    assert call("readLink", mangle(wrapped.partition(" bird")[0])) == {
        "fault": "This link is cut off."
    }


@pytest.mark.parametrize(
    ("encoded", "text"),
    [
        ("plate:%201%20coin+1%20point", "plate: 1 coin+1 point"),
        ("plate%3A+2%20coins", "plate:+2 coins"),
        ("title:A+B", "title:A+B"),
    ],
)
def test_a_plus_stays_a_plus_where_it_may_be_one(call, encoded, text):
    assert call("readLink", f"#scenario={encoded}")["text"] == text


def test_a_rules_link_may_end_with_the_marks_of_a_sentence(call):
    for fragment in ("#K3", "#k3", "#K3.", "#K3)", "#K3).", "#K3%29", "#K3%E2%80%9D"):
        assert call("ruleInLink", fragment) == "K3"
    for fragment in ("#K3x", "#K3.5", "#K", "#start", link("K3")):
        assert call("ruleInLink", fragment) is None


def test_a_pasted_text_with_one_link_is_that_link_unless_it_is_a_scenario(call):
    fragment = link(WRAPPED)
    whole = ADDRESS + fragment
    for pasted in (whole, f" {whole}\n", f"<{whole}>", f"{whole[:70]}\r\n{whole[70:]}", fragment):
        assert call("linkIn", pasted) == fragment
    assert call("linkIn", f"{ADDRESS}#K3") == "#K3"
    assert call("linkIn", f"Ben, look:\n{whole} I was right") == fragment
    assert call("linkIn", f"see {ADDRESS}#answer=own-space ok") == "#answer=own-space"
    assert call("linkIn", f"{whole} or {ADDRESS}#K3") is None
    for pasted in (
        TEXT,
        f"# from {whole}\n{TEXT}",
        f"note: {whole}",
        f"{fragment}\n{TEXT}",
        "#K3",
        ADDRESS,
        "",
    ):
        assert call("linkIn", pasted) is None


def test_a_link_is_too_long_over_2000_characters(call):
    assert [call("tooLong", "x" * length) for length in (2000, 2001)] == [False, True]


def test_a_link_to_loopback_is_known_to_be_local(call, served):
    assert call("linkAddress") == {"address": served, "local": True}
