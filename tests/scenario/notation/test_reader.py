"""Files as people save and type them."""

import pytest
from helpers import ROOT, refused, state
from hypothesis import given, settings
from hypothesis import strategies as st

from komodo import Deliver, GameLog, InvalidValue, Move, ParseError
from komodo.render.explanation import page
from komodo.render.formats.text import text as as_text
from komodo.scenario import explain, read, write
from komodo.support.text import printable

CLEAN = """\
title: Zoé's "dispute"
other bonuses: wax seal
blue: 2 coins, filled, 4 points, 1 coin + 2 wax seal
filled: green bird, red bird, yellow bird
plate: 2 points, 1 coin
dragon: plate
player: Zoé
deliver: blue bird by special tile
expect reward: 3 coins, 2 wax seal, 4 evolution
explorer: 2 spaces to blue bird
expect discovered: no
"""
STORED = (ROOT / "tests" / "format_1" / "scenario.txt").read_text()


def each_line(change):
    return "\n".join(change(number, line) for number, line in enumerate(CLEAN.splitlines(), 1))


@pytest.mark.parametrize(
    ("name", "expectations"),
    [
        ("scenario-1.0-remarks", 4),
        ("scenario-1.0-free-words", 2),
        ("scenario-1.1", 6),
        ("scenario-1.2", 8),
        ("scenario-1.3", 10),
        ("scenario-2.0", 5),
        ("scenario-3.0", 4),
    ],
)
def test_a_stored_scenario_still_passes(name, expectations):
    ruling = explain((ROOT / "tests" / "format_1" / f"{name}.txt").read_bytes())
    assert ruling["passed"]
    assert sum(len(action["lines"]) - 1 for action in ruling["actions"]) == expectations


def test_a_stored_scenario_that_left_a_coin_out_opens_and_passes_with_one_more_line():
    ruling = explain(STORED)
    assert not any(action["failures"] for action in ruling["actions"])
    assert [fact["row"] for fact in ruling["actions"][0]["missing"]] == ["blue"]
    assert (ruling["settled"], explain(f"blue coin: gone\n{STORED}")["passed"]) == (False, True)
    assert sum(len(action["lines"]) - 1 for action in ruling["actions"]) == 8


def test_a_full_position_gives_a_game_log():
    rows = "green: ", "red: ", "yellow: "
    filled = "".join(f"{row}filled, filled, filled, filled\n" for row in rows) + "blue coin: gone\n"
    assert read(CLEAN.replace("player:", filled + "player:")).game_log() == GameLog(
        state(
            {
                "blue reptile": "2 coins",
                "blue bird": "4 points",
                "blue fossil": "1 coin + 2 wax seal",
            },
            "2 points, 1 coin",
        ),
        [Deliver("blue bird", "special tile"), Move("explorer", "blue bird", 2)],
    )
    with refused(InvalidValue, "too-partial", saying="the green reptile space"):
        read(CLEAN).game_log()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(encoding, newline):
    assert read(CLEAN.replace("\n", newline).encode(encoding)) == read(CLEAN)


FORMS = {
    "upper case": each_line(lambda _, line: line if "Zoé" in line else line.upper()),
    "tabs": CLEAN.replace(" ", "\t"),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0"),
    "zero-width spaces": CLEAN.replace("i", "\u200bi"),
    "zero-width joiners": CLEAN.replace("i", "\u200di").replace("é", "é\u200c"),
    "colour codes": each_line(lambda _, line: f"\x1b[1;32m{line}\x1b[0m"),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
    "smart quotes": CLEAN.replace("'", "\u2019").replace('"d', "\u201cd").replace('"', "\u201d"),
    "quoted names": CLEAN.replace("to blue bird", "to \u201cblue bird\u201d"),
    "full stops": each_line(lambda _, line: f"{line}."),
    "comments": each_line(lambda _, line: f"  {line}  # why: because\n# dragon: red bird"),
    "signs": CLEAN.replace("2 coins", "+2 Coin").replace("3 coins,", "+3 Coins +0 VP and"),
    "vp": CLEAN.replace("2 points", "2 VP").replace("4 points", "4VP"),
    "plurals": CLEAN.replace("2 wax seal", "2 wax seals"),
    "brackets": CLEAN.replace("blue bird", "bird (blue)"),
    "articles": CLEAN.replace("blue bird", "the blue-bird").replace("by s", "by a s"),
    "semicolons": CLEAN.replace(",", ";"),
    "bullets": each_line(lambda _, line: f"- {line}"),
    "numbers": each_line(lambda number, line: f"{number}. {line}"),
    "quotation": each_line(lambda _, line: f"> > * {line}\n>"),
    "fences": f"```text\n{CLEAN}```",
    "bold keys": each_line(lambda _, line: "**" + line.replace(":", ":**", 1)),
    "bold before the colon": each_line(lambda _, line: "**" + line.replace(":", "**:", 1)),
    "inline code": each_line(lambda _, line: f"`{line}`"),
    "repeats": CLEAN[: CLEAN.index("player:")] + CLEAN,
    "vaguer repeats": "plate: ?, 1 coin\nblue: ?, ?, empty, ?\n" + CLEAN,
    "any order": CLEAN.replace("other bonuses: wax seal\n", "").replace(
        "player:", "other bonuses: wax seal\nblue bird: empty\nplayer:"
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_reads_as_the_clean_file(form):
    assert FORMS[form] != CLEAN
    assert read(FORMS[form]) == read(CLEAN)


@pytest.mark.parametrize(
    "title", ["Game #3", "Ola \U0001fa77", "\U0001f468\u200d\U0001f3a8", "2 * 3_000 `x`"]
)
def test_a_title_is_kept_as_typed(title):
    assert read(f"title: {title} # a comment").title == title


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (f"deliver: red plant {word} a special tile", "deliver: red plant by special tile")
            for word in ("with", "via", "using")
        ),
        *(
            (f"deliver: red bird {how}", "deliver: red bird again")
            for how in ("repeat", "by repeat delivery", "with the Repeat Delivery tile")
        ),
        ("ship: stops on red bird", "ship: 1 space to red bird"),
        ("ship: 2 spaces to the Beagle", "ship: 2 spaces to elsewhere"),
        (
            "ship: 2 spaces past the reef, with a crew card",
            "ship: 2 spaces to elsewhere by crew card past the reef",
        ),
        (
            "red coin: there\ngreen coin: gone\nblue coin: gone\nyellow coin: gone",
            "row coins: red",
        ),
        ("deliver: red plant by crew card", "deliver: red plant by bonus"),
        ("ship: 3 spaces past blue bird", "ship: 3 spaces to elsewhere past blue bird"),
        ("explorer: already at blue bird", "explorer: stays on blue bird"),
        (
            "dragon: red bird\nship: 2 spaces to the dragon",
            "dragon: red bird\nship: 2 spaces to red bird",
        ),
        (
            "dragon: red bird\ndeliver: red plant\nship: 2 spaces to the dragon",
            "dragon: red bird\ndeliver: red plant\nship: 2 spaces to red plant",
        ),
        ("plate: 2 coins, objective", "plate: 2 coins, 1 objective"),
        ("red bird: an objective", "red bird: 1 objective"),
        ("plate: **2**coins, *1* `point`", "plate: 2 coins, 1 point"),
        ("row coins: Red; blue", "row coins: blue, red"),
    ],
)
def test_a_clear_phrase_is_read(typed, meant):
    assert read(typed) == read(meant)


@pytest.mark.parametrize(
    "past",
    [
        "the reef",
        "ada's ship and the red buoy",
        "the bird colony at the lake",
        "red plant, bird (blue) and the dragon",
        "the dragon on the blue bird",
        "the dragon's spot",
        "green's explorer on the red plant",
        "the land bridge",
    ],
)
def test_past_takes_specimens_the_dragon_and_places(past):
    assert explain(f"ship: 2 spaces past {past}")["actions"][0]["past"] == past


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"player: {name}"
            for name in ("**Ada**", "`Ada`", '"Ada"', "\u201cAda\u201d", "_*Ada*_")
        ),
        *("player: 'Ada'.", "player: \u00abAda\u00bb", '"player: Ada"', "**player:** **Ada**"),
    ],
)
def test_markup_round_a_name_makes_no_second_player(line):
    move = "ship: 1 space to elsewhere"
    assert list(explain(f"{line}\n{move}\nplayer: Ada\n{move}")["totals"]) == ["Ada"]


@pytest.mark.parametrize("kind", ["sceau d'or", "space to move", "मुहर", "ตราประทับ"])
def test_a_further_kind_is_kept_as_typed(kind):
    ruling = explain(f"other bonuses: {kind}\nplate: 1 {kind}\nred: 1 {kind}, ?, ?, ?")
    assert ruling["start"]["plate"][0][0]["reward"] == {kind: 1}


def test_a_note_belongs_to_the_scenario_or_to_the_action_above_it():
    ruling = explain("note: Round #3.\nship: 1 space to elsewhere\nnote: Ada: no. # a comment")
    assert (ruling["notes"], ruling["actions"][0]["notes"]) == (["Round #3."], ["Ada: no."])


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("plate: 1 coin\nplate: 2 coins", "contradicts line 1, 'plate: 1 coin'"),
        ("plate: 1 coin\nplate: 1 coin, ?", "contradicts line 1"),
        ("dragon: plate\ndragon: red bird", "contradicts line 1"),
        ("red: ?, ?, filled, ?\nred bird: empty", "contradicts line 1"),
        ("red bird: 1 coin\nfilled: red bird", "contradicts line 1"),
        ("red bird: empty\ndragon: red bird", "contradicts line 1.*D5"),
        ("dragon: red bird\nred bird: 1 coin", "contradicts line 1.*D5"),
        ("title: One\ntitle: Two", "contradicts line 1"),
        ("ruling: objective only from tiles\nruling: objective on every discovery", "contradicts"),
        ("Who gets the coins?", "'title:'.*'#'"),
        ("rulng: objective on every discovery", "mean 'ruling'.*'title:'.*'#'"),
        ("ruling: objective always", "unknown ruling"),
        ("deliver: red bird\nplate: 1 coin", "'expect plate"),
        ("plate: +2 Coins +1 Point", "one tile or two"),
        ("plate: 2 coins and 1 point", "one tile or two"),
        ("plate: 2x 2 coins", "like '2 coins', and write out each tile"),
        ("plate: 1,5 coins", "whole number"),
        ("plate: 2 cions", "mean 'coins'"),
        ("plate: 1 wax seal", "other bonuses"),
        ("plate: 1 coin,, 2 coins", "missing"),
        ("plate:", "nothing follows"),
        ("red bird: filed", "mean 'filled'"),
        ("red: filled, empty, ?", "four items.*'red: 1 coin, filled, empty, [?]'"),
        ("other bonuses: vp", "same as 'points'"),
        ("ship: 2 spaces to bleu bird", "mean 'blue bird'"),
        ("ship: 2 spaces", "'ship: 2 spaces to blue bird'"),
        ("plate: 3*2 coins", "like '2 coins', and write out each tile"),
        ("plate: 1'0 coins", "like '2 coins'"),
        ("plate: 1`0` coins", "like '2 coins'"),
        ("other bonuses: wax*seal", "lower-case words"),
        ("ship: 3 spaces past red plant red bird", "its stop first"),
        ("ship: 1 space to elsewhere past red bird; deliver: red plant", "its own line"),
        ("ship: 1 space past the reef; expect discovered: yes", "its own line"),
        ("deliver: red bird, not by special tile", "choose from"),
        ("deliver: red bird without special tile", "choose from"),
        ("ruling: no objective on every discovery", "choose from"),
        ("deliver: red bird and blue bird", "line of its own"),
        ("ship: 1 space to red bird by boat", "way to move 'boat'.*extra stop"),
        ("shp: 1 space to red bird", "mean 'ship'"),
        ("explrer: 1 space to red bird", "mean 'explorer'"),
        ("ship: 1 space to the dargon", "mean 'the dragon'"),
        ("ship: 1 space to the begle", "mean 'the beagle'"),
        ("players: Ann, Bob", "'players: 3'.*'player: Yellow'"),
        ("red coin: maybe", "there, gone.*'red coin: there'"),
        ("red coin: there\nrow coins: blue", "contradicts line 1"),
        ("row coins: blue\nblue coin: gone", "contradicts line 1"),
        ("ship: is on red bird", "'ship: stays on blue bird'"),
        ("explorer: to the dragon, where Rosa stands", "cannot read 'where rosa stands'"),
        ("deliver: green lizard", "mean 'green reptile'"),
        ("deliver: bird blue", "mean 'blue bird'"),
        ("deliver: green unicorn", "colour and kind.*'deliver: red bird"),
        ("discard pile: empty", "K6 leaves the pile to the players"),
        ("weather: fine", "'weather'; a line looks like 'dragon: plate'"),
        ("reward: 2 coins", "mean 'expect reward'"),
        ("row coins: blue, purple", "unknown row 'purple'.*'row coins: blue, red'"),
        ("row coins: blue\nrow coins: red", "contradicts line 1"),
        ("dragon: plate\nship: 1 space to the dragon", "still on the plate.*R5"),
        ("ship: 1000 spaces to elsewhere", "999"),
        ("deliver: red bird by specail tile", "mean 'by special tile'"),
        ("deliver: red bird agian", "mean 'again'[?]$"),
        ("deliver: red bird special tile", "mean 'by special tile'"),
        ("ship: 1 space to port", "colour and kind.*'elsewhere'"),
        ("Yellow: 2 spaces to blue bird", "'player: Yellow'"),
        ("Ola: 1 space to blue bird", "'player: Yellow'"),
        ("expect reward: 1 coin", "needs an action"),
        ("deliver: red bird\nexpect discovered: yes", "for a move"),
        ("deliver: red bird\nexpect refused: Z9", "name the rule"),
        ("deliver: red bird\nexpect plate: ?", "states every tile"),
        ("ship: 1 space to elsewhere\nexpect discovered: maybe", "yes"),
        ("red bird: empty\nplate: " + "?, " * 20, "21 tiles.*S1"),
        ("title: " + "x" * 201, "200 characters"),
    ],
)
def test_a_refusal_gives_the_line_and_the_right_form(text, saying):
    with pytest.raises(ParseError, match=saying) as caught:
        read(text)
    lines = text.splitlines()
    assert caught.value.line == len(lines)
    assert str(caught.value).startswith(f"line {len(lines)}, {repr(lines[-1])[:50]}")


@pytest.mark.parametrize(
    ("data", "saying"),
    [
        (b"", "empty"),
        (b"# only this\n\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0" + bytes(range(128)), "binary"),
        (b" " * (2 * 1024 * 1024 + 1), "2 MiB"),
        (b"ship: 1 space to elsewhere\n" * 10_001, "line 10001.*10,000 actions"),
    ],
)
def test_what_is_no_scenario_is_refused_with_its_cause(data, saying):
    with pytest.raises(ParseError, match=saying):
        read(data)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 10)
@given(
    st.text()
    | st.binary()
    | st.builds(
        lambda start, length, noise: STORED[:start] + noise + STORED[start + length :],
        st.integers(0, len(STORED)),
        st.integers(0, 20),
        st.text(max_size=4) | st.text("+,;:#?*_`.()0 \n", max_size=4),
    )
)
def test_any_text_gives_a_scenario_or_a_parse_error(text):
    try:
        scenario = read(text)
        shown = "".join(as_text(page(explain(text))))
    except ParseError:
        return
    assert all(printable(line) == line for line in shown.split("\n"))
    assert read(write(scenario)) == scenario


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_may_start_with_a_bullet(encoding):
    text = "\u2022 plate: 2 coins\n\u2022 ship: to the dragon\n"
    assert explain(text.encode(encoding))["actions"][0]["reward"] == {"coins": 2}


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        (r"{\rtf1\ansi\ansicpg1252\cocoartf2761" "\nplate: 1 coin}", "line 1, .*rtf1.*plain text"),
        ("{'type': 'state'}", "not valid JSON"),
        ("title: One\ndeliver: red bird\ntitle: Two", "holds one scenario"),
        ("deliver: red bird\ntitle: One", "move this line up"),
        ("Ann: ship to the dragon", "'player: Yellow'"),
        ("Red: ship to the dragon", "'player: Yellow'"),
        ("Red: moves her Explorer to the red bird", "'player: Yellow'"),
        ("Ann: passes the dragon", "'player: Yellow'"),
        ("Ann: delivered the red bird", "'player: Yellow'"),
        ("red: 1 coin", "four items"),
        ("red bird: ship move", "write each bonus"),
        ("plate: 21 tiles", "only 20"),
        ("ship: to the dragon\nexpect plate: 2 tiles", "every tile's face"),
    ],
)
def test_a_slip_is_refused_with_its_own_cause(text, saying):
    with pytest.raises(ParseError, match=saying):
        explain(text)
