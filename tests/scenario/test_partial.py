"""A partial position is answered when it can be, and never guessed."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from komodo import Discovery, GameLog, IllegalAction, Specimen, apply, new_game, testing
from komodo.scenario import explain, write

TO_BIRD = "ship: 1 space to blue bird; "
ALL_EMPTY = "".join(f"{specimen}: empty; " for specimen in Specimen)


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    "lines",
    [
        "ship: 1 space to elsewhere; expect reward: nothing; expect discovered: no",
        "ship: 0 spaces to blue bird; expect removed: nothing",
        f"{TO_BIRD}expect research: blue bird",
        f"blue bird: empty; {TO_BIRD}expect discovered: no",
        "blue bird: empty; deliver: blue bird by bonus; expect refused: no; "
        f"{TO_BIRD}expect discovered: no",
        f"plate: empty; {TO_BIRD}expect reward: nothing; expect plate: empty",
        f"dragon: blue bird; {TO_BIRD}expect discovered: yes",
        f"dragon: blue bird; plate: ?, 1 coin; {TO_BIRD}expect plate: 1 coin; "
        f"{TO_BIRD}expect reward: 1 coin",
        "blue bird: empty; deliver: blue bird; expect dragon: blue bird; "
        f"{TO_BIRD}expect discovered: yes",
        "dragon: blue bird; deliver: blue bird; expect refused: B3",
        # Whether or not the first move found the dragon, the second removes a coin.
        f"plate: 1 coin, 1 coin; red bird: empty; {TO_BIRD}expect research: blue bird; "
        "deliver: red bird; expect dragon: red bird; ship: 1 space to red bird; "
        "expect removed: 1 coin",
        # With no Specimen delivered, the dragon can only be on the plate.
        f"{ALL_EMPTY}ship: 1 space to elsewhere; expect dragon: plate",
        # With all 20 tiles placed, every other space is filled.
        f"blue bird: empty; plate: {'?, ' * 18}?; deliver: blue bird; expect reward: 7 evolution",
        # So is one whose tile an earlier delivery was assumed to have taken.
        f"plate: {'?, ' * 18}?; deliver: blue bird; deliver: red bird; expect refused: B3",
        # No plate outlasts 20 discoveries.
        "dragon: blue bird; " + f"{TO_BIRD}expect discovered: yes; " * 20 + "expect plate: empty",
    ],
)
def test_is_answered(lines):
    assert ruling(lines)["passed"]


@pytest.mark.parametrize(
    ("lines", "facts"),
    [
        ("deliver: red bird again; expect refused: R12", "the red bird space"),
        (
            "dragon: plate; deliver: red bird; expect refused: B3; expect dragon: plate",
            "the red bird space",
        ),
        (
            "red: 1 coin, empty, empty, ?; filled: green bird, blue bird, yellow bird; "
            "deliver: red bird",
            "the tile on the red plant space, the red fossil space, "
            "whether the red row had its Coin",
        ),
        (f"dragon: blue bird; {TO_BIRD}", "the plate"),
        (
            f"dragon: blue bird; plate: 1 coin, ?; {TO_BIRD}",
            "the tile in place 2 of the given plate",
        ),
        (f"plate: 1 coin; {TO_BIRD}", "where the dragon is"),
        (f"plate: empty; ruling: objective on every discovery; {TO_BIRD}", "where the dragon is"),
        (f"plate: 1 coin; {TO_BIRD}expect plate: 1 coin", "where the dragon is"),
        (
            "red bird: empty; deliver: red bird by bonus; expect dragon: plate",
            "where the dragon is",
        ),
        (
            "blue bird: 1 coin; deliver: blue bird; expect dragon: blue bird; "
            f"{TO_BIRD}expect removed: 1 coin",
            "the plate",
        ),
        (
            "dragon: blue bird; "
            + f"{TO_BIRD}expect discovered: yes; " * 19
            + "expect plate: empty",
            "the plate",
        ),
    ],
)
def test_is_left_open_naming_the_unstated_facts(lines, facts):
    found = ruling(lines)
    last = found["actions"][-1]
    asked = last["lines"][-1].partition(":")[0].removeprefix("expect ")
    assert (found["settled"], found["passed"], last["failures"]) == (False, False, [])
    assert ", ".join(last.get(asked, last["reward"])["not_known"]) == facts


ROW = (
    "filled: green bird, red bird, yellow bird; "
    "blue: 1 coin, {}, 2 coins, 1 point; {}deliver: blue bird"
)


@pytest.mark.parametrize(
    ("plant", "more", "coins", "caveat"),
    [
        ("filled", "", 1, True),
        ("filled", "row coins: blue; ", 2, False),
        ("filled", "row coins: red; ", 1, False),
        ("filled", "row coins: none; ", 1, False),
        ("1 point", "", 2, False),  # nobody can have delivered into a wholly empty row
        ("filled", "dragon: blue plant; ", 1, False),  # a delivery took the dragon there
        ("1 point", "deliver: blue plant; ", 1, False),
        ("filled", "deliver: blue plant again; ", 1, True),
    ],
)
def test_b7_a_coin_that_may_be_gone_leaves_two_rewards(plant, more, coins, caveat):
    last = ruling("player: Ada; " + ROW.format(plant, more))["actions"][-1]
    assert last["reward"].get("coins") == (None if caveat else coins)
    assert last["verdict"].startswith(f"The reward is {coins} coin")
    assert ("1 more coin if this was the blue row's first delivery" in last["verdict"]) == caveat
    assert [each["row"] for each in last["missing"]] == ["blue"] * caveat


@pytest.mark.parametrize(("how", "taken"), [("by bonus", "empty"), ("again", "filled")])
def test_an_unstated_space_is_assumed_to_allow_its_delivery_and_the_ruling_says_so(how, taken):
    found = ruling(f"dragon: blue bird; deliver: red plant {how}; expect dragon: blue bird")
    assert found["passed"]
    assert [each["line"] for each in found["actions"][0]["assumed"]] == [f"red plant: {taken}"]


def test_with_expect_refused_nothing_is_assumed():
    first, second = ruling("deliver: red plant; expect refused: B3; deliver: red plant")["actions"]
    assert (first["assumed"], first["refused"]) == ([], {"not_known": ["the red plant space"]})
    assert (second["assumed"], second["refused"]) == ([], "B3")  # it is filled by now, either way


@pytest.mark.parametrize(
    "lines",
    [
        "deliver: red plant; deliver: blue plant",
        "ship: 1 space to red bird; ship: 1 space to blue bird",
        "plate: ?, 1 coin, ?; dragon: red bird; ship: 1 space to red bird",
        "red: empty, empty, ?, filled; deliver: red plant; expect plate: 1 coin",
        "deliver: red plant; expect refused: B3",
    ],
)
def test_the_suggested_lines_settle_the_ruling(lines):
    found = ruling(lines)
    suggested = {each["line"] for action in found["actions"] for each in action["missing"]}
    assert (found["settled"], ruling("; ".join([*suggested, lines]))["settled"]) == (False, True)


@st.composite
def cut_down(draw, state):
    """Position lines for `state`, with facts left out or made vaguer at random."""

    def hide():
        return draw(st.integers(0, 4)) == 4

    lines = [
        line for line in write(GameLog(state, [])).splitlines() if line.startswith(("ot", "ru"))
    ]
    for space in Specimen:
        tile = state.museum[space]
        lines.append(
            f"{space}: {'?' if hide() else 'empty' if tile and hide() else tile or 'filled'}"
        )
    if not hide():
        faces = ["?" if hide() else str(tile) for tile in state.plate.tiles]
        lines.append(f"plate: {', '.join(faces) or 'empty'}")
    if draw(st.booleans()):
        lines.append(f"row coins: {', '.join(state.museum.row_coins) or 'none'}")
    if draw(st.booleans()):
        lines.append(f"dragon: {state.dragon}")
    return "\n".join(lines)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 3)
@given(st.integers(0, 999), st.integers(1, 4), st.data())
def test_every_answer_holds_for_the_full_game_that_it_was_cut_from(seed, players, data):
    state, outcomes = new_game(testing.VARIED_TILES, seed=seed, players=players), []
    for _ in range(data.draw(st.integers(0, 25))):
        with suppress(IllegalAction):
            state = apply(state, data.draw(testing.actions(state))).after
    lines = [data.draw(cut_down(state))]
    for _ in range(data.draw(st.integers(1, 20))):
        action = data.draw(testing.actions(state, sources=["main board", "bonus", "repeat"]))
        lines.append(write(GameLog(state, [action])).rpartition("\n\n")[2])
        try:
            outcomes.append(apply(state, action))
            state = outcomes[-1].after
        except IllegalAction as refusal:
            outcomes.append(refusal)
        # A refusal fits no assumption, so none must be made for it.
        if isinstance(outcomes[-1], IllegalAction) or data.draw(st.integers(0, 3)) == 3:
            lines.append("expect refused: no")

    for outcome, told in zip(outcomes, explain("\n".join(lines))["actions"], strict=True):
        for question, truth in true_answers(outcome).items():
            assert told[question] == truth or "not_known" in told[question]
        if not isinstance(outcome, IllegalAction):
            sure = [step for step in told["steps"] if step["sure"] and "?" not in step["text"]]
            told_truly = {step.text for step in outcome.steps}
            assert all(step["text"] in told_truly or step["rule"] == "K4" for step in sure)


def true_answers(outcome):
    if isinstance(outcome, IllegalAction):
        return {"refused": outcome.rule.id, "reward": {}}
    truth = {
        "refused": None,
        "reward": dict(outcome.reward.items()),
        "plate": [dict(tile.reward.items()) for tile in outcome.after.plate.tiles],
        "dragon": outcome.after.dragon.specimen,
    }
    if isinstance(outcome, Discovery):
        removed = outcome.removed and dict(outcome.removed.reward.items())
        truth |= {
            "discovered": outcome.discovered,
            "removed": removed,
            "research": outcome.research,
        }
    return truth
