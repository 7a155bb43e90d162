import pytest
from helpers import SITES, refused, state, tile, tiles

from komodo import (
    InvalidValue,
    KomodoPosition,
    Location,
    Museum,
    Reward,
    Rulings,
    SilverPlate,
    Specimen,
    State,
    Track,
)

COIN, POINT = tile("1 coin"), tile("1 point")


def test_b1_the_museum_is_four_rows_in_museum_order():
    museum = Museum({"Red_Plant": POINT, Specimen.GREEN_BIRD: COIN}, ())
    assert museum.rows == (
        (None, None, COIN, None),
        (None, None, None, None),
        (None, POINT, None, None),
        (None, None, None, None),
    )
    assert museum.empty == ("green bird", "red plant")
    assert museum.filled == tuple(s for s in Specimen if s not in ("green bird", "red plant"))
    assert (museum["RED-PLANT"], museum["red bird"]) == (POINT, None)
    assert ("red bird" in museum, "red plant" in museum) == (True, False)
    assert len(museum.tiles) == 2


def test_b7_row_coins_may_be_left_out_only_if_no_row_is_partly_filled():
    tiles = {space: COIN for space in Specimen if space not in ("green bird", "red plant")}
    with refused(InvalidValue, "unstated-coins", "B7", 'green row.*"green", "blue", "red", "yel'):
        Museum(tiles)
    assert Museum(dict.fromkeys(list(Specimen)[:4], COIN)).row_coins == ("green",)
    assert Museum(tiles, ()).row_coins == ()
    assert Museum(tiles, {"Red", "green"}).row_coins == ("green", "red")


def test_row_coins_are_rows_each_named_once():
    with refused(InvalidValue, "unknown-name", saying="mean 'blue'"):
        Museum({}, ["bleu"])
    with refused(InvalidValue, "duplicate", saying="blue"):
        Museum({}, ["blue", "Blue"])


def test_b1_a_specimen_knows_its_row_and_column():
    museum = Museum({"red plant": POINT}, ())
    assert museum.rows[Specimen.RED_PLANT.row][Specimen.RED_PLANT.column] == POINT
    assert [(each.row, each.column) for each in Specimen][3:5] == [(0, 3), (1, 0)]


def test_a_museum_is_not_iterable():
    with pytest.raises(TypeError, match="'Museum' object is not iterable"):
        list(Museum({}))


def test_a_mistyped_space_is_never_taken_for_a_filled_one():
    with refused(InvalidValue, "unknown-name"):
        Museum({})["bleu bird"]


def test_a_space_cannot_be_named_twice():
    with refused(InvalidValue, "duplicate"):
        Museum({"blue bird": COIN, "BLUE_BIRD": POINT})


@pytest.mark.parametrize(
    ("count", "lengths"), [(0, []), (3, [3]), (4, [4]), (5, [4, 1]), (20, [4] * 5)]
)
def test_d4_a_row_of_the_plate_holds_four(count, lengths):
    laid = [tile("1 coin", str(number)) for number in range(count)]
    rows = SilverPlate(laid).rows
    assert [len(row) for row in rows] == lengths
    assert [each for row in rows for each in row] == laid


def test_the_plates_reward_is_the_sum_of_its_tiles():
    faces = (
        "1 wax seal, 2 coins + 1 evolution, 3 points, 1 objective, 2 wax seal + 1 guinea, 1 guinea"
    )
    reward = SilverPlate(tiles(f"{faces}, 1 coin + 1 point + 1 objective + 1 evolution")).reward
    other = {"wax seal": 3, "guinea": 2}
    assert reward == Reward(coins=3, points=4, objectives=2, evolution=2, other=other)
    assert list(reward.other) == ["guinea", "wax seal"]


def test_s3_by_default_the_dragon_is_on_the_plate():
    start = State(Museum({}), SilverPlate([]))
    assert (start.dragon, start.dragon.on_plate, str(start.dragon)) == (
        KomodoPosition(),
        True,
        "plate",
    )
    assert (start.dragon_location, start.sites) == (None, {})
    assert start.rulings == Rulings(objective="only from tiles")


def test_d5_the_dragons_location_is_its_specimens_site():
    found = state(dragon="Red Plant", sites=SITES)
    assert (found.dragon.on_plate, str(found.dragon)) == (False, "red plant")
    assert found.dragon_location == Location("ocean 5", Track.OCEAN)
    assert state(dragon="red plant").dragon_location is None


def test_s1_at_most_20_tiles_are_in_play():
    assert len(State(Museum({"red bird": COIN}, ()), SilverPlate([COIN] * 19)).plate.tiles) == 19
    with refused(InvalidValue, "tile-count", "S1"):
        State(Museum({"red bird": COIN}, ()), SilverPlate([COIN] * 20))
    with refused(InvalidValue, "tile-count", "S1"):
        SilverPlate([COIN] * 21)


def test_d5_the_dragon_stands_only_on_a_delivered_specimen():
    with refused(InvalidValue, "dragon-undelivered", "D5"):
        state({"blue bird": "1 coin"}, dragon="blue bird")


def test_two_specimens_cannot_share_a_location():
    with refused(InvalidValue, "shared-site"):
        state(sites=SITES | {"red bird": SITES["blue bird"]})
    assert len(state(sites=SITES | {"red bird": Location("island 3", "ocean")}).sites) == 3


def test_sites_cover_the_empty_spaces_and_the_dragon():
    with refused(InvalidValue, "missing-site", saying="red bird"):
        state({"red bird": "1 coin"}, sites=SITES)
    with refused(InvalidValue, "missing-site", saying="red bird"):
        state(dragon="red bird", sites=SITES)


def test_tiles_in_play_cannot_respell_a_kind():
    plural = type(COIN)(Reward(other={"wax seals": 1}))
    with refused(InvalidValue, "bad-kind"):
        State(Museum({"red bird": plural}, ()), SilverPlate([tile("1 wax seal")]))


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Museum([COIN]),
        lambda: Museum({}, "blue"),
        lambda: Museum({}, [1]),
        lambda: Museum({"red bird": "1 coin"}),
        lambda: Museum({"red bird": None}),
        lambda: SilverPlate(COIN),
        lambda: SilverPlate(""),
        lambda: SilverPlate(["1 coin"]),
        lambda: SilverPlate({COIN, POINT}),
        lambda: KomodoPosition(["red bird"]),
        lambda: Rulings("every discovery"),
        lambda: State({}, SilverPlate([])),
        lambda: State(Museum({}), []),
        lambda: State(Museum({}), SilverPlate([]), "red bird"),
        lambda: State(Museum({}), SilverPlate([]), sites={"red bird": "ocean"}),
        lambda: State(Museum({}), SilverPlate([]), rulings="every discovery"),
    ],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError, match=r"must be|positional"):
        wrong()
