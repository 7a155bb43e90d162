"""Free words: what follows `past`, and a player's name. None is dropped in silence."""

import html
import json
import re
from random import Random

import pytest

from komodo import Move, ParseError
from komodo.scenario import explain, read, write

TABLE = "plate: 2 coins, 1 point\ndragon: blue bird\n"
FORMATS = [
    ["--format", form, *brief]
    for form in ("text", "markdown", "html", "svg", "json")
    for brief in ([], ["--brief"])
]


def only_action(move):
    (action,) = explain(f"{TABLE}ship: {move}")["actions"]
    return action


@pytest.mark.parametrize(
    ("move", "stop", "words"),
    [
        ("to red bird past the dragon with an extra stop there", "red bird", None),
        ("past green plant, right on top of the lizard", None, "right on top of the lizard"),
        ("past the reef and grabs it", None, None),
        ("past the resting place", None, None),
        ("past dragonfly cove", None, None),
        ("past the reef finding no dragon", None, None),
        ("past the reef and the dragon", None, "the reef"),
        ("past red plant, the reef, the dragon & a buoy", None, "the reef, the dragon & a buoy"),
        ("to red bird past the red plant then the green bird", "red bird", None),
        ("to red bird past the reef, landing on red plant", "red bird", None),
        ("to red bird past the dragon: bad luck", "red bird", None),
        ("to blue bird past land's end", "blue bird", None),
        ("to red bird by bonus past the reef by crew card", "red bird", None),
    ],
)
def test_a_remark_that_is_not_read_leaves_the_move_and_is_quoted(move, stop, words):
    text, words = f"{TABLE}ship: 3 spaces {move}", words or move.partition("past ")[2]
    ruling, scenario = explain(text), read(text)
    (notice,) = ruling["actions"][0]["notices"]
    assert scenario.turns[0].action == Move("ship", stop, 3)
    assert (notice["words"], ruling["passed"]) == (words, True)
    assert (stop or "a space with no Specimen") in notice["text"].rpartition('"')[2]
    assert notice["text"] in ruling["actions"][0]["brief"]
    assert explain(write(scenario))["actions"][0]["notices"] == [notice]


@pytest.mark.parametrize(
    "remark",
    [
        "the dragon by one space",
        "the dragon!",
        "the dragon without stopping",
        "red plant, bird (blue) and the dragon",
        "the dragon on the blue bird",
        "green's explorer on the red plant",
    ],
)
def test_a_remark_that_is_wholly_recognised_needs_no_notice(remark):
    assert only_action(f"3 spaces past {remark}")["notices"] == []


@pytest.mark.parametrize(
    "remark",
    [
        "the reef, meeting nobody but the dragon",
        "the red plant then the green bird",
        "the reef next to the blue bird",
        "the reef, not to blue bird",
        "red plant and stays on the dragon",
    ],
)
def test_with_no_stop_stated_unread_words_that_name_a_place_are_refused(remark):
    with pytest.raises(ParseError, match="may say where the move stops"):
        only_action(f"3 spaces past {remark}")


@pytest.mark.parametrize(
    ("remark", "passes"),
    [
        ("dragonfly cove", False),
        ("the dragon by one space", True),
        ("red plant and bird (blue)", True),
        ("the reef next to the blue bird", False),
    ],
)
def test_the_verdict_speaks_of_passing_the_dragon_only_if_the_player_did(remark, passes):
    verdict = only_action(f"3 spaces to red bird past {remark}")["verdict"]
    assert ("only passes the dragon" in verdict) == passes


@pytest.mark.parametrize(
    ("name", "is_noticed"),
    [
        ("Anna, ship stops on the dragon", True),
        ("Yellow, deliver red bird", True),
        ("Yellow, 2 spaces to blue bird", True),
        ("Ada; plate: 2 coins", True),
        ("Ada red: 1 coin, filled, ?, ?", True),
        ("4", True),
        ("four players", True),
        ("Team Red: Anna", False),
        ("Player 4", False),
        ("Mrs Shipley", False),
    ],
)
def test_a_name_that_may_be_more_than_a_name_is_quoted_once(name, is_noticed):
    ruling = explain(f"player: {name}\nship: to elsewhere\n" * 2)
    assert list(ruling["totals"]) == [name]
    assert [(each["words"], each["line"]) for each in ruling["notices"]] == [
        (name, None)
    ] * is_noticed


def test_a_name_that_no_action_follows_is_quoted_with_its_line():
    ruling = explain(f"{TABLE}player: Anna grabs it\nplayer: Tom\nship: stops on the dragon")
    assert [each["line"] for each in ruling["notices"]] == ["player: Anna grabs it"]
    assert (ruling["passed"], list(ruling["totals"])) == (True, ["Tom"])


def test_a_notice_beyond_the_actions_that_brief_covers_is_still_given():
    assert '"the reef"' in explain("ship: to elsewhere\n" * 100 + "ship: past the reef")["brief"]


def test_no_break_spaces_alone_need_no_notice_on_the_code_page():
    assert explain("plate:\u00a02\u00a0coins".encode("cp1252"))["notices"] == []


def test_a_file_that_was_read_as_windows_1252_says_so_once():
    text = "player: \u0141ukasz\nship: to elsewhere\n" * 2
    (notice,) = explain(text.encode("cp1250"))["notices"]
    assert (notice["words"], "Windows-1252" in notice["text"]) == ("\u00a3ukasz", True)
    assert (
        explain(text.encode("utf-8"))["notices"] == explain(text.encode("utf-16"))["notices"] == []
    )


MOVES = [
    "ship: 3 spaces to red bird",
    "ship: 3 spaces past the dragon",
    "explorer: 2 spaces to the dragon by bonus",
    "ship: 3 spaces to red bird past green plant",
    "ship: sails past green plant and red fossil",
    "explorer: stays on blue bird",
]
# Words that the notation has no use for. A line that holds one cannot be wholly recognised.
FOREIGN = [
    "grabs",
    "lizard",
    "there",
    "not",
    "but",
    "instead",
    "it",
    "reef",
    "then",
    "extra time",
    "twice",
    "maybe",
    "zólw",
]
FAMILIAR = [
    "past",
    "to",
    "and",
    "the dragon",
    "stops on",
    "red plant",
    "by",
    "2 spaces",
    "ship",
    "delivers",
    "on",
    "the",
]


def shown(out, form):
    """The letters that a reader sees, without markup or line breaks."""
    if "json" in form:
        out = json.loads(out)["brief"]
    elif "html" in form or "svg" in form:
        out = html.unescape(re.sub("<[^>]*>", "", out))
    return re.sub(r"[\s\\]", "", out)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 25))]
)
def test_words_added_to_a_move_or_a_name_are_refused_or_quoted_in_every_format(komodo, seed):
    chance, quoted = Random(seed), 0
    for _ in range(40):
        line = chance.choice([*MOVES, "player: Anna"]).split()
        foreign = chance.sample(FOREIGN, chance.randint(1, 2))
        for word in foreign + chance.sample(FAMILIAR, chance.randint(0, 3)):
            place = chance.choice([len(line), len(line), chance.randint(1, len(line))])
            line.insert(place, word + chance.choice(["", "", ","]))
        text = f"{TABLE}{' '.join(line)}\nplayer: Tom\nship: stops on the dragon"
        try:
            ruling = explain(text)
        except ParseError:
            continue
        notices = ruling["notices"] + ruling["actions"][0]["notices"]
        assert all(any(word in each["words"] for each in notices) for word in foreign), line
        quoted += 1
        for form in FORMATS:
            run = komodo("explain", "-", *form, stdin=text.encode())
            assert run.status == 0
            assert re.sub(r"\s", "", notices[0]["text"]) in shown(run.out, form), (line, form)
    assert quoted
