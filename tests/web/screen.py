"""What the page shows, and whether that agrees with the player's own record."""

import re
from collections import Counter

from record import amounts, told_by

LOOK = """() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
    const [turn = 1] = /\\d+/.exec(texts(".pager span")[0]) ?? [];
    const notice = document.querySelector("[aria-label='What else changed'] b");
    const [x, y] = notice ? ["x", "y"].map((key) => notice.getBoundingClientRect()[key] + 2) : [];
    return {
        screen: texts("nav [aria-current=page]")[0],
        sheet: texts("dialog[open] h2")[0],
        turn: turn - 1,
        after: texts(".board [aria-pressed=true]")[0] === "After",
        board: texts("main .board .unseen"),
        verdict: texts("div.verdict")[0],
        totals: [...document.querySelectorAll(".standings li")]
            .map((row) => [...row.children].map((e) => e.textContent)),
        told: notice && document.elementFromPoint(x, y) === notice ? notice.textContent : "",
        way_back: texts(".way-back").length > 0,
        kept: Object.keys(localStorage)
            .filter((key) => key.startsWith("komodo game"))
            .map((key) => JSON.parse(localStorage[key]).now.text),
    };
}"""


def numbered(text):
    """The actions that a text names, from 0."""
    return {int(number) - 1 for number in re.findall(r"\d+", text)}


def check_told(notice, before, after, on_show):
    """Each action that was left alone, yet is ruled on differently, is named in plain view."""
    old = dict(zip(map(id, before.actions), before.played().rulings, strict=True))
    rulings = zip(after.actions, after.played().rulings, strict=True)
    changed = {
        turn
        for turn, (action, ruling) in enumerate(rulings)
        if old.get(id(action), ruling) != ruling and turn != on_show
    }
    untold = sorted(turn + 1 for turn in changed - numbered(notice))
    assert not untold, f"not told that the ruling changed for action {untold}"
    return len(changed)


def check_kept(texts, records):
    readable = [told_by(text) for text in texts if text and not text.startswith("nonsense")]
    assert sum(text.startswith("nonsense") for text in texts) <= 1, "failed pastes pile up"
    for told in filter(told_by("").__ne__, records):
        assert not told.players or any(each.players for each in readable), "the setup is not kept"
        assert told in readable, f"no kept game says just {told}: {readable}"
        readable.remove(told)
    assert not readable, "a game is kept that nobody made"


def check_verdict(verdict, reward):
    assert verdict.startswith("Refused") == (reward is None), verdict
    said = verdict.partition("The reward is ")[2].partition(".")[0]
    assert amounts(said) == (Counter() if not reward or "unknown" in reward else reward), verdict


def check_board(labels, table, plate_is_stated, after):
    shown = {}
    for label in labels:
        name, _, words = label.partition(": ")
        shown[name.lower()] = words if words.startswith("a tile") else words.partition(",")[0]
    if "red bird" in shown:
        for space, words in table.spaces.items():
            assert shown[space].startswith(words), f"the {space} shows {shown[space]}"
        for color, there in table.coins.items():
            words = {True: "there", False: "gone", None: "not known"}[there]
            assert shown[f"{color} row\u2019s coin"] == words, f"the {color} Coin is wrong"
    dragon = "not known" if table.dragon == "somewhere" else f"on the {table.dragon}"
    assert shown["the dragon"] == dragon, f"the dragon is {shown['the dragon']}"
    if plate_is_stated:
        tiles = [each for each in labels if each.startswith("Plate tile")]
        if tiles and not after and tiles[-1].endswith("from the Museum"):
            tiles.pop()  # it is on its way
        assert len(tiles) == len(table.plate), f"the plate shows {tiles}"
        for label, tile in zip(tiles, table.plate, strict=True):
            assert label.partition(": ")[2].startswith(tile.face), f"the plate shows {tiles}"


def check_totals(rows, told):
    shown = {name: words for name, *words in rows if name != "No name"}
    rewards = told.played().rewards
    assert shown.keys() == {each.player for each in told.actions} - {""}, f"totals: {list(shown)}"
    for name, (text, *remarks) in shown.items():
        own = {turn: rewards[turn] for turn, a in enumerate(told.actions) if a.player == name}
        total = sum(filter(None, own.values()), Counter())
        total["coins"] -= 3 * sum(told.actions[t].same_visit for t in own if own[t] is not None)
        net = amounts(text.partition(" (")[0])
        if total.pop("unknown", 0):
            assert text.startswith(("at least", "not known")), text
            assert net <= total, f"{name} has {text}, which is more than {total}"
        else:
            assert net == total, f"{name} has {text}, not {total}"
        refused = {turn for turn in own if own[turn] is None}
        assert numbered("".join(remarks)) == refused, f"{name}'s total hides a refused action"
