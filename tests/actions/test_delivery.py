from itertools import product

import attrs
import pytest
from helpers import SITES, cited, refused, state, tile, tiles

from komodo import (
    RULES,
    Deliver,
    Gain,
    IllegalAction,
    InvalidValue,
    Museum,
    Reward,
    SilverPlate,
    Source,
    Specimen,
    State,
    Tile,
    deliver,
    deliveries,
)

SPACES = {
    "green reptile": "9 coins",
    "green bird": "2 points",
    "blue reptile": "2 coins",
    "blue bird": "3 coins",
    "blue fossil": "1 point",
    "yellow bird": "1 coin",
}
START = state(SPACES, "1 coin, 2 points, 2 coins, 1 point", dragon="red plant")
PAID = Reward(coins=3, points=3, evolution=2)
DELIVERY = deliver(START, "blue bird", source="main board")


def test_b4_d1_d2_the_row_and_column_pay_tiles_and_evolution():
    assert DELIVERY.reward == PAID
    step = Reward(evolution=1)
    assert DELIVERY.gains == (
        Gain(Reward(points=2), RULES["D1"], tile("2 points"), "green bird"),
        Gain(Reward(coins=2), RULES["D1"], tile("2 coins"), "blue reptile"),
        Gain(step, RULES["D2"], None, "blue plant"),
        Gain(Reward(points=1), RULES["D1"], tile("1 point"), "blue fossil"),
        Gain(step, RULES["D2"], None, "red bird"),
        Gain(Reward(coins=1), RULES["D1"], tile("1 coin"), "yellow bird"),
    )


def test_d3_the_space_being_filled_pays_nothing():
    start = state({"blue bird": "3 coins", "blue plant": "1 point"})
    assert deliver(start, "blue bird", source="main board").reward == Reward(points=1, evolution=5)


@pytest.mark.parametrize("source", ["main board", "special tile", "bonus"])
def test_b7_the_first_delivery_into_a_row_takes_its_coin(source):
    first = deliver(state(SPACES, coins=["green", "blue", "red"]), "blue bird", source=source)
    assert first.reward == PAID + Reward(coins=1)
    assert first.gains[6:] == (Gain(Reward(coins=1), RULES["B7"], None, "blue bird"),)
    assert (first.after.museum.row_coins, "B7 R13" in cited(first)) == (("green", "red"), True)
    second = deliver(first.after, "blue fossil", source=source)
    assert (second.reward, len(second.gains)) == (Reward(coins=2, evolution=5), 6)


@pytest.mark.parametrize("source", ["main board", "special tile", "bonus"])
def test_b7_b8_one_delivery_can_take_the_coin_and_complete_the_row(source):
    both = deliver(state({"blue bird": "3 coins"}, coins=["blue"]), "blue bird", source=source)
    assert both.reward == Reward(coins=1, evolution=7)
    assert both.gains[6:] == (
        Gain(Reward(coins=1), RULES["B7"], None, "blue bird"),
        Gain(Reward(evolution=1), RULES["B8"], None, "blue bird"),
    )
    assert "D3 B7 R13 B8 D4" in cited(both)


def test_b8_completing_a_column_gives_no_step():
    start = state({"blue bird": "3 coins", "blue plant": "1 point"})
    assert "B8" not in cited(deliver(start, "blue bird", source="main board"))


def test_r14_a_repeat_takes_no_coin_but_gains_a_full_rows_step():
    start = state({"red bird": "1 point"}, coins=["blue", "red"])
    full, unfinished = (deliver(start, s, source="repeat") for s in ("blue bird", "red plant"))
    assert (full.reward, full.after) == (Reward(points=1, evolution=6), start)
    assert (unfinished.reward, unfinished.after) == (Reward(points=1, evolution=5), start)
    assert (cited(full).count("R14"), "B8" in cited(full)) == (1, True)
    assert cited(unfinished) == "R12 B4 D1 D2 D2 D2 D2 D2 D3 R2 R14 D6"
    assert "B8 R14" in cited(deliver(state(), "blue bird", source="repeat"))


def test_b4_the_base_rulebooks_example():
    empty = ["green reptile", "green bird", "green fossil", "blue reptile", "red reptile"]
    start = state(dict.fromkeys(empty, "1 coin"))
    assert deliver(start, "green reptile", source="main board").reward == Reward(
        coins=4, evolution=2
    )


def test_a_delivery_prints_as_a_sentence():
    assert str(DELIVERY) == "The blue bird is delivered, and pays 3 coins + 3 points + 2 evolution."


def test_d4_the_tile_goes_last_on_the_plate_and_a_fifth_opens_a_row():
    assert DELIVERY.to_plate == tile("3 coins")
    assert DELIVERY.after.plate.rows == (START.plate.tiles, tiles("3 coins"))


def test_d5_the_dragon_goes_to_the_specimen():
    assert DELIVERY.after.dragon.specimen is Specimen.BLUE_BIRD
    assert (DELIVERY.before, DELIVERY.action) == (START, Deliver("blue bird", "main board"))


def test_d5_with_sites_the_step_names_the_location():
    start = state({"blue bird": "1 coin"}, sites=SITES, objective="every discovery")
    delivery = deliver(start, "blue bird", source="main board")
    assert delivery.after == state({}, "1 coin", "blue bird", SITES, "every discovery")
    assert "island 3" in delivery.steps[-1].text


@pytest.mark.parametrize("source", ["special tile", "bonus"])
def test_d6_r3_another_source_pays_and_moves_the_tile_but_not_the_dragon(source):
    delivery = deliver(START, "blue bird", source=source)
    assert delivery.reward == PAID
    assert delivery.after == attrs.evolve(DELIVERY.after, dragon=START.dragon)
    assert cited(delivery) == "B3 R3 B4 D1 D1 D1 D1 D2 D2 D3 R2 D4 D6"


def test_r2_tiles_that_pay_stay():
    left = {space: face for space, face in SPACES.items() if space != "blue bird"}
    assert DELIVERY.after.museum == state(left).museum


def test_r12_a_repeat_pays_and_moves_nothing():
    repeat = deliver(DELIVERY.after, "blue plant", source="repeat")
    assert repeat.reward == Reward(coins=2, points=1, evolution=4)
    assert (repeat.before, repeat.after, repeat.to_plate) == (DELIVERY.after, DELIVERY.after, None)
    assert cited(repeat) == "R12 B4 D1 D1 D2 D2 D2 D2 D3 R2 D6"


def test_r12_a_repeat_needs_the_specimen_in_the_museum():
    with refused(IllegalAction, "not-in-museum", "R12", saying="blue bird"):
        deliver(START, "blue bird", source="repeat")


@pytest.mark.parametrize("source", ["main board", "special tile", "bonus"])
def test_b3_a_filled_space_takes_no_delivery(source):
    with refused(IllegalAction, "space-filled", "B3", saying='"repeat"'):
        deliver(START, "red bird", source=source)


@pytest.mark.parametrize("objective", ["only from tiles", "every discovery"])
def test_x1_k6_in_a_delivery_only_a_tile_offers_an_objective(objective):
    start = state({"blue bird": "1 coin", "red bird": "1 objective"}, objective=objective)
    offered = deliver(start, "blue bird", source="main board")
    assert offered.reward == Reward(objectives=1, evolution=6)
    assert cited(offered) == "B3 B4 D1 D2 D2 D2 D2 D2 D3 R2 B8 K6 X1 D4 D5"
    assert "in a delivery as in a discovery." in offered.steps[-3].text[-40:]
    last = deliver(offered.after, "red bird", source="main board")
    assert (last.reward.objectives, cited(last)) == (0, "B3 B4 D2 D2 D2 D2 D2 D2 D3 B8 D4 D5")


def test_deliveries_are_all_the_legal_ones_in_museum_order():
    assert deliveries(START, source="bonus") == tuple(
        deliver(START, space, source="bonus") for space in SPACES
    )
    repeats = [each.action.specimen for each in deliveries(START, source="repeat")]
    assert repeats == [specimen for specimen in Specimen if specimen not in SPACES]
    with refused(InvalidValue, "unknown-name"):
        deliveries(state(), source="mian board")


def test_names_are_accepted_in_any_spelling():
    delivery = deliver(START, "Blue-Bird", source="MAIN_BOARD")
    assert delivery == DELIVERY
    assert delivery.action.source is Source.MAIN_BOARD


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: deliver(START, "blue bird"),
        lambda: deliver(START, "blue bird", "main board"),
        lambda: deliver(DELIVERY, "red bird", source="bonus"),
        lambda: deliver(START, ["blue bird"], source="bonus"),
        lambda: deliver(START, "blue bird", source=None),
    ],
)
def test_a_wrong_type_or_a_forgotten_source_is_a_type_error(wrong):
    with pytest.raises(TypeError, match=r"must be|argument"):
        wrong()


@pytest.mark.slow
def test_b4_b7_b8_every_delivery_into_every_filling_with_the_rows_coin_and_without():
    # Bit n stands for space n. Each tile is worth its own bit, so a reward spells out who paid.
    spaces, colors = list(Specimen), ("green", "blue", "red", "yellow")
    faces = [Tile(Reward(objectives=(1 << n) % 256, points=(1 << n) // 256)) for n in range(16)]
    rows = [0x000F << n // 4 * 4 & ~(1 << n) for n in range(16)]
    columns = [0x1111 << n % 4 & ~(1 << n) for n in range(16)]
    others = [colors[: n // 4] + colors[n // 4 + 1 :] for n in range(16)]
    plate, cases = SilverPlate([]), 0
    for empty, coins in product(range(1 << 16), (colors, ())):
        open_spaces = [n for n in range(16) if empty >> n & 1]
        start = State(Museum({spaces[n]: faces[n] for n in open_spaces}, coins), plate)
        before = start.museum.empty
        for place, n in enumerate(open_spaces):
            delivery = deliver(start, spaces[n], source="main board")
            reward, after, paying = delivery.reward, delivery.after, empty & (rows[n] | columns[n])
            assert reward.objectives + 256 * reward.points == paying
            assert reward.evolution == 6 - paying.bit_count() + (not empty & rows[n])
            assert (reward.coins, after.museum.row_coins) == ((1, others[n]) if coins else (0, ()))
            assert after.plate.tiles == (faces[n],)
            assert after.dragon.specimen is spaces[n]
            assert after.museum.empty == before[:place] + before[place + 1 :]
            cases += 1
    assert cases == 2 * 524_288
