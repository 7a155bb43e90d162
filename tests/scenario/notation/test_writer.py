import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from komodo import Deliver, GameLog, InvalidValue, Museum, Reward, SilverPlate, State, Tile, testing
from komodo.scenario import read, write
from komodo.scenario.cases import casebook


def faces(tiles):
    return [tile and tile.reward for tile in tiles]


@pytest.mark.slow
@given(testing.games())
def test_a_written_game_plays_the_same(game):
    twin = read(write(game)).game_log()
    assert twin.actions == game.actions
    assert (twin.start.dragon, twin.start.rulings) == (game.start.dragon, game.start.rulings)
    assert twin.start.museum.row_coins == game.start.museum.row_coins
    assert faces(twin.start.plate.tiles) == faces(game.start.plate.tiles)
    assert list(map(faces, twin.start.museum.rows)) == list(map(faces, game.start.museum.rows))
    assert [each.reward for each in twin.replay()] == [each.reward for each in game.replay()]


@pytest.mark.parametrize("name", casebook())
def test_a_partial_scenario_is_written_whole(name):
    scenario = read(casebook()[name])
    assert read(write(scenario)) == scenario


def test_a_bonus_named_like_a_move_reads_back():
    scenario = read("other bonuses: space\nplate: 2 spaces + 1 coin, 1 space, 1 coin")
    assert read(write(scenario)) == scenario


@pytest.mark.parametrize(
    "title", ["Wait...", "Co.", "a: b", "*really*", "Game #3", "Ann # 2", "# #", r"a \# b"]
)
def test_an_awkward_title_reads_back(title):
    scenario = attrs.evolve(read("dragon: plate"), title=title)
    assert read(write(scenario)) == scenario


def test_a_refused_special_tile_does_not_come_back_as_a_repeat():
    game = GameLog(State(Museum({}), SilverPlate([])), [Deliver("red bird", "special tile")])
    assert read(write(game)).game_log() == game


def test_a_game_always_states_its_row_coins():
    assert "row coins: none\n" in write(GameLog(State(Museum({}), SilverPlate([])), []))


NOTATIONS_WORDS = (
    "space spaces to past and a an the x empty filled none nothing no plate silver d'or"
)
KINDS = st.lists(
    st.sampled_from(NOTATIONS_WORDS.split())
    | st.text(st.characters(categories=["Ll", "Lo", "Lm", "Mn"]), min_size=1),
    min_size=1,
    max_size=3,
).map(" ".join)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 5)
@given(KINDS)
def test_whatever_kind_can_be_written_can_be_read(kind):
    try:
        tiles = [Tile(Reward(other={kind: 1})), Tile(Reward(coins=1, other={kind: 2}))]
    except InvalidValue:
        assume(False)
    game = GameLog(State(Museum({"red reptile": tiles[0]}, ()), SilverPlate(tiles * 2)), [])
    assert read(write(game)).game_log() == game
