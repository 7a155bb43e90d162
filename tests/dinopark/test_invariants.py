"""Properties of random play, over all variants and any die."""

from itertools import pairwise
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from komodo.dinopark import STAND_INS, Board, Variants, legal_moves, move, reveal, roll
from komodo.dinopark.chance import deal

pytestmark = pytest.mark.slow

VARIANTS = st.builds(
    Variants,
    tyrannosaurs=st.integers(0, 8),
    meteorite=st.integers(1, 11),
    advanced=st.booleans(),
    reverse=st.booleans(),
)
DICE = st.lists(st.integers(1, 7), min_size=6, max_size=6)
BOXES = st.just(STAND_INS) | DICE.map(lambda die: attrs.evolve(STAND_INS, die=die))
SEEDS = st.integers(0, 10**6)


def played(box, variants, seed):
    """Every position of a game whose players peek half of the time, so that it lasts."""
    chance = Random(seed)
    history = [game := deal(box, variants, 3, chance)]
    while not game.table.ending and len(history) < 2000:
        table = game.table
        if table.landed is not None:
            right = game.tokens.index(table.board.spaces[table.landed])
            game, _ = reveal(game, chance.choice([right, chance.choice(table.face_down)]))
        elif table.rolled:
            game = move(game, chance.choice(sorted(legal_moves(table))))
        else:
            game = roll(game, chance.choice(box.die))
        history.append(game)
    return history


GAMES = st.builds(played, BOXES, VARIANTS, SEEDS)


@given(GAMES)
def test_no_two_things_share_a_space(history):
    for table in (game.table for game in history):
        taken = [*dict(table.dinosaurs).values(), *table.tyrannosaurs]
        assert len(set(taken)) == len(taken)
        assert not any("start" in table.board.spaces[space] for space in table.tyrannosaurs)


@given(GAMES)
def test_tokens_are_conserved(history):
    for game in history:
        lying = [game.tokens[place] for place in game.table.face_down]
        on_board = ["tyrannosaur"] * len(game.table.tyrannosaurs)
        assert sorted(lying + on_board) == sorted(history[0].tokens)


@given(GAMES)
def test_the_meteorite_never_goes_back(history):
    assert {b.table.meteorite - a.table.meteorite for a, b in pairwise(history)} <= {0, 1}


@given(GAMES)
def test_every_game_ends(history):
    end = history[-1].table
    assert end.ending
    assert (end.ending == "won") == (end.saved == 4)


@given(BOXES, VARIANTS, SEEDS)
def test_the_reverse_game_is_the_forward_game_on_a_mirrored_board(box, variants, seed):
    mirror = attrs.evolve(
        box, basic=Board(box.basic.spaces[::-1]), advanced=Board(box.advanced.spaces[::-1])
    )
    backwards = played(box, attrs.evolve(variants, reverse=True), seed)
    forwards = played(mirror, attrs.evolve(variants, reverse=False), seed)
    for one, other in zip(backwards, forwards, strict=True):
        one, other, last = one.table, other.table, len(one.table.board.spaces) - 1
        assert dict(one.dinosaurs) == {color: last - space for color, space in other.dinosaurs}
        assert one.tyrannosaurs == tuple(last - space for space in other.tyrannosaurs)
        assert (one.meteorite, one.ending, one.player) == (
            other.meteorite,
            other.ending,
            other.player,
        )
