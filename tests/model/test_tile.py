import pytest
from helpers import refused
from hypothesis import given

from komodo import SAMPLE_TILES, InvalidValue, Location, ParseError, Reward, Tile
from komodo.model.tile import total
from komodo.testing import rewards


@pytest.mark.parametrize(
    ("text", "reward"),
    [
        ("2 coins + 1 point", Reward(coins=2, points=1)),
        ("2 coins+1 point", Reward(coins=2, points=1)),
        ("+2 Coin + +1 VP", Reward(coins=2, points=1)),
        ("2 coins + an objective", Reward(coins=2, objectives=1)),
        ("wax seal", Reward(other={"wax seal": 1})),
        ("4VP", Reward(points=4)),
        ("1 coin + 1 coin", Reward(coins=2)),
        ("\uff12 coins", Reward(coins=2)),
        ("\uff0b2\u00a0\uff23oins", Reward(coins=2)),
        ("999 Wax  Seals", Reward(other={"wax seal": 999})),
        ("1 z\u0307eton", Reward(other={"żeton": 1})),
    ],
)
def test_parse(text, reward):
    assert Tile.parse(text, name="t", other=["wax seal", "żeton"]) == Tile(reward, "t")


@given(rewards())
def test_parse_reads_what_str_writes(reward):
    assert Tile.parse(str(Tile(reward)), other=["wax seal"]) == Tile(reward)


@pytest.mark.parametrize(
    ("text", "code", "saying"),
    [
        ("2 cions", "unknown-name", "mean 'coins'"),
        ("1 wax seal", "unknown-name", "other bonuses"),
        ("+2 Coins +1 Point", "unreadable", "one tile or two"),
        ("+2 coins+1 point", "unreadable", "one tile or two"),
        ("2 coins and 1 point", "unreadable", "one tile or two"),
        ("2x 2 coins", "unreadable", "like '2 coins'"),
        ("2\u00b2 coins", "unknown-name", "coins"),
        ("-1 coin", "unreadable", "like '2 coins'"),
        ("", "unreadable", "like '2 coins'"),
        ("coins", "unreadable", "like '2 coins'"),
        ("2 coins +", "unreadable", "like '2 coins'"),
        ("0 coins", "blank-tile", "at least one"),
        ("1000 coins", "out-of-range", "999"),
        ("9" * 5000 + " coins", "out-of-range", "999"),
    ],
)
def test_parse_refuses(text, code, saying):
    with refused(ParseError, code, saying=saying):
        Tile.parse(text)


def test_a_tile_shows_a_bonus_within_the_limit():
    with refused(InvalidValue, "blank-tile"):
        Tile(Reward())
    with refused(InvalidValue, "out-of-range", saying="999"):
        Tile(Reward(other={"seal": 1000}))


@pytest.mark.parametrize(
    "named", [lambda name: Tile(Reward(coins=1), name), lambda name: Location(name, "ocean")]
)
def test_a_name_is_unicode_text_of_up_to_200_characters(named):
    for name in ("ż" * 200, "\ud7ff\ue000"):
        assert named(name).name == name
    for name in ("x" * 201, "\ud800", "\udfff"):
        with refused(InvalidValue, "out-of-range"):
            named(name)
    with pytest.raises(TypeError):
        named(7)


@pytest.mark.parametrize(
    "wrong",
    [lambda: Tile("2 coins"), lambda: Tile.parse(2), lambda: Tile.parse("1 seal", other="seal")],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError):
        wrong()


def test_the_sample_tiles_never_change_because_the_deal_for_a_seed_depends_on_them():
    faces = ["1 coin"] * 4 + ["2 coins"] * 4 + ["3 coins"] + ["1 point"] * 3 + ["2 points"] * 3
    faces += ["3 points"] + ["1 coin + 1 point"] * 2 + ["1 objective"] * 2
    assert list(SAMPLE_TILES) == [Tile.parse(face) for face in faces]
    assert {tile.name for tile in SAMPLE_TILES} == {""}


def test_a_kind_in_the_plural_needs_its_amount():
    with refused(ParseError, "unreadable"):
        Tile.parse("seals", other=["seals"])


def test_a_total_adds_every_usual_kind_that_a_rule_pays_on_top():
    on_top = {"X1": Reward(coins=1, points=2, objectives=3, evolution=4)}
    assert total([], on_top) == on_top["X1"]
