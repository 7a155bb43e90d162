import random

import pytest
from helpers import SITES, python, refused, tile

from komodo import SAMPLE_TILES, InvalidValue, Location, Reward, Rulings, Specimen, Tile, new_game

BOX = [tile("1 coin", str(number)) for number in range(20)]


def names(tiles):
    return [int(each.name) for each in tiles]


def test_s2_one_tile_goes_to_each_space_and_four_to_the_plate():
    start = new_game(iter(BOX), seed=0, filled=[])
    assert (len(start.museum.empty), len(start.plate.tiles)) == (16, 4)
    assert sorted(names([*start.museum.tiles.values(), *start.plate.tiles])) == list(range(20))


def test_s3_the_dragon_starts_on_the_plate():
    assert new_game(BOX, seed=1).dragon.on_plate


def test_b2_six_specimens_start_in_the_museum():
    fillings = {new_game(BOX, seed=seed).museum.filled for seed in range(5)}
    assert [len(filled) for filled in fillings] == [6] * 5


@pytest.mark.parametrize(("players", "filled"), [(1, 6), (2, 6), (3, 3), (4, 0)])
def test_b2_b7_the_players_set_how_many_start_in_the_museum_and_every_row_has_its_coin(
    players, filled
):
    start, usual = new_game(BOX, seed=7, players=players), new_game(BOX, seed=7)
    assert len(start.museum.filled) == filled
    assert start.museum.row_coins == ("green", "blue", "red", "yellow")
    assert start.plate == usual.plate
    assert start.museum.tiles.items() >= usual.museum.tiles.items()


def sites(specimens):
    return {specimen: Location(specimen, "ocean") for specimen in specimens}


ALL = list(Specimen)


def test_b2_sites_and_filled_may_agree_with_the_players():
    for given in ({"sites": sites(ALL[3:])}, {"filled": ALL[:3]}):
        assert new_game(BOX, seed=1, players=3, **given).museum.filled == tuple(ALL[:3])
    assert new_game(BOX, seed=1, players=4, sites=sites(ALL), filled=[]).museum.filled == ()


@pytest.mark.parametrize(
    "given",
    [
        {"sites": sites(ALL[6:])},
        {"filled": ALL[:4]},
        {"filled": [ALL[0]] * 3},
        {"sites": sites(ALL), "filled": ALL[:3]},
        {"sites": sites(ALL[3:]), "filled": ALL[1:4]},
    ],
)
def test_b2_sites_or_filled_that_disagree_with_the_players_are_refused(given):
    with refused(InvalidValue, "player-count", "B2", saying="3 Specimens start.*other 13 "):
        new_game(BOX, seed=1, players=3, **given)


@pytest.mark.parametrize("players", [0, 5])
def test_b2_the_game_is_for_one_to_four(players):
    with refused(InvalidValue, "out-of-range", "B2"):
        new_game(BOX, seed=1, players=players)


def test_b2_with_sites_the_specimens_without_one_start_in_the_museum():
    start = new_game(BOX, seed=1, sites=SITES)
    assert (start.museum.empty, start.sites) == (("blue bird", "red plant"), SITES)


def test_filled_overrides_the_sites():
    filled = set(Specimen) - {"red plant"}
    assert new_game(BOX, seed=1, sites=SITES, filled=filled).museum.empty == ("red plant",)


def test_r1_a_tile_dealt_to_a_filled_space_is_out_of_play():
    whole, start = new_game(BOX, seed=3, filled=[]), new_game(BOX, seed=3, filled=["Red_Bird"])
    assert start.plate == whole.plate
    assert start.museum.tiles == {s: t for s, t in whole.museum.tiles.items() if s != "red bird"}


def test_the_rulings_are_kept():
    rulings = Rulings(objective="every discovery")
    assert new_game(BOX, seed=1, rulings=rulings).rulings == rulings


@pytest.mark.parametrize("count", [0, 19, 21])
def test_s1_a_new_game_takes_exactly_20_tiles(count):
    with refused(InvalidValue, "tile-count", "S1"):
        new_game(BOX[:1] * count, seed=1)


def test_a_respelled_kind_is_refused_whatever_the_seed():
    box = [Tile(Reward(other={"seal": 1})), Tile(Reward(other={"seals": 1})), *BOX[2:]]
    for seed in range(10):
        with refused(InvalidValue, "bad-kind"):
            new_game(box, seed=seed)


def test_the_deal_for_a_seed_never_changes():
    # Worked out apart from the library: rank 20, then 16, draws of random.Random(7).random().
    start = new_game(BOX, seed=7)
    assert names(start.plate.tiles) == [8, 6, 10, 3]
    assert names(start.museum.tiles.values()) == [17, 2, 16, 7, 9, 19, 5, 0, 15, 11]
    assert start.museum.filled == (
        "green plant",
        "blue reptile",
        "blue plant",
        "red reptile",
        "yellow plant",
        "yellow bird",
    )


@pytest.mark.slow
def test_the_deal_does_not_depend_on_the_hash_seed():
    program = "from komodo import *; print(new_game(SAMPLE_TILES, seed=7))"
    deals = {python("-c", program, PYTHONHASHSEED=seed).stdout.decode().strip() for seed in "12"}
    assert deals == {repr(new_game(SAMPLE_TILES, seed=7))}


def test_the_global_random_generator_is_left_alone():
    before = random.getstate()
    new_game(BOX, seed=1)
    assert random.getstate() == before


def test_a_seed_is_not_negative():
    with refused(InvalidValue, "out-of-range"):
        new_game(BOX, seed=-1)


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": True},
        {"seed": True},
        {"seed": "7"},
        {"seed": None},
        {"filled": "red bird"},
        {"tiles": set(BOX)},
    ],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError):
        new_game(**{"tiles": BOX, "seed": 1} | wrong)
