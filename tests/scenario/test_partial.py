"""A partial position is answered when it can be, and never guessed."""

import attrs
import pytest
from helpers import refused
from hypothesis import given, settings
from hypothesis import strategies as st

from komodo import Discovery, GameLog, ParseError, Specimen, testing
from komodo.scenario import read, write
from komodo.scenario.notation.phrases import say
from komodo.scenario.partial import Knowledge, Unknown, play
from komodo.scenario.runner import run

TO_BIRD = "ship: 1 space to blue bird; "
ALL_EMPTY = "".join(f"{specimen}: empty; " for specimen in Specimen)


def scenario(lines):
    return read(lines.replace("; ", "\n"))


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
        f"blue bird: empty; plate: {'?, ' * 18}?; deliver: blue bird; expect reward: 6 evolution",
        # No plate outlasts 20 discoveries.
        "dragon: blue bird; " + f"{TO_BIRD}expect discovered: yes; " * 20 + "expect plate: empty",
    ],
)
def test_is_answered(lines):
    assert run(scenario(lines)).failures == []


@pytest.mark.parametrize(
    ("lines", "facts"),
    [
        ("deliver: red bird; expect dragon: red bird", "the red bird space as empty or filled"),
        (
            "red: 1 coin, empty, empty, ?; filled: green bird, blue bird, yellow bird; "
            "deliver: red bird",
            "the tile on the red plant space, the red fossil space",
        ),
        (f"dragon: blue bird; {TO_BIRD}", "the plate"),
        (f"dragon: blue bird; plate: 1 coin, ?; {TO_BIRD}", "the tile in place 2 of the plate"),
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
def test_is_refused_naming_the_unstated_facts(lines, facts):
    with refused(ParseError, "too-partial", saying=f"Please state {facts}$"):
        run(scenario(lines))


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
        lines.append(f"dragon: {state.dragon}")
    return "\n".join(lines)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 3)
@given(testing.games(), st.data())
def test_every_answer_holds_for_the_full_game_that_it_was_cut_from(game, data):
    game = GameLog(attrs.evolve(game.start, sites={}), game.actions)
    known = Knowledge.of(read(data.draw(cut_down(game.start))).position)
    for outcome in game.replay():
        truth = {"refused": None, "reward": outcome.reward}
        truth |= {"plate": outcome.after.plate, "dragon": outcome.after.dragon}
        if isinstance(outcome, Discovery):
            truth |= {q: getattr(outcome, q) for q in ("discovered", "removed", "research")}
        elif str(known.museum[outcome.action.specimen]) == "(not stated)":
            return  # the delivery's legality is unknown, so the scenario stops here
        result = play(known, outcome.action)
        for question, answer in result.answers.items():
            assert isinstance(answer, Unknown) or say(answer) == say(truth[question])
        known = result.after
