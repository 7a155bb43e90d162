from random import Random

import pytest
from by_hand import COLORS, ByHand
from helpers import refused
from hypothesis import given
from hypothesis import strategies as st
from own_game import (
    BOX,
    OCEAN,
    OFF_THE_TRACKS,
    SITES,
    KeepsNoCoins,
    OwnGame,
    in_play,
    layout,
    watched,
)
from ports.reachable import is_reachable
from wrong_hosts import (
    CrashesOnAnEmptyPlate,
    MovesTheDragonOnASpecialTile,
    PaysForPassing,
    PaysNoRowCoin,
    ReadsX1TheOtherWayAndPaysItsOwnSpace,
    RemovesBeforePaying,
)

from komodo import Deliver, InvalidValue, Move, ParseError, Rulings, Specimen
from komodo.scenario import explain
from komodo.scenario.cases import casebook
from komodo.testing import Disagreement, cases, check_scenario, states

DISCOVERY = "plate: 2 coins, 1 point / ship: 2 spaces to the dragon / expect removed: 2 coins"


def check(start, lines, **options):
    check_scenario(start, lines.replace(" / ", "\n"), **options)


def played(lines, host=ByHand, **options):
    start, games = watched(host)
    check(start, lines, **options)
    return games


@pytest.mark.slow
@pytest.mark.parametrize("name", casebook())
def test_a_right_host_passes_each_built_in_case(name):
    check_scenario(ByHand, casebook()[name])


def test_what_is_stated_stays_and_the_rest_varies_as_in_real_games():
    lines = "red: 3 points, filled, empty, ? / red coin: gone / plate: ?, 1 coin"
    lines += " / ship: to red bird"
    starts = [start for start, _ in played(lines)]
    assert len(set(starts)) == 20
    assert all(map(is_reachable, starts))
    for start in starts:
        reptile, plant, bird, _ = start.museum.rows[2]
        assert (str(reptile), plant, bool(bird)) == ("3 points", None, True)
        assert "red" not in start.museum.row_coins
        assert [str(tile) for tile in start.plate.tiles[1:]] == ["1 coin"]
    assert {"red fossil" in start.museum for start in starts} == {True, False}
    assert {"blue" in start.museum.row_coins for start in starts} == {True, False}
    assert len({start.dragon for start in starts}) > 3
    assert starts == [start for start, _ in played(lines)]


@pytest.mark.parametrize(("players", "filled"), [(2, 6), (3, 3), (4, 0)])
def test_a_fresh_deal_is_completed_for_the_number_of_players(players, filled):
    games = played(f"players: {players} / dragon: plate / plate: ?, ?, ?, ? / deliver: red bird")
    assert {(len(s.museum.filled), len(s.museum.row_coins)) for s, _ in games} == {(filled, 4)}


def test_facts_that_no_game_reaches_are_played_as_stated():
    games = played("dragon: plate / plate: 1 coin / ship: to red bird / expect discovered: no")
    assert {(str(start.dragon), len(start.plate.tiles)) for start, _ in games} == {("plate", 1)}


def test_a_dragon_that_is_met_is_at_the_stop_and_one_that_is_passed_is_not():
    for start, (move,) in played(DISCOVERY):
        assert move.stop is start.dragon.specimen is not None
    filled = "filled: red bird, red plant / green: empty, empty, empty, empty"
    passing = played(f"{filled} / ship: 3 spaces to red bird past the dragon")
    assert not {"red bird", "plate"} & {str(start.dragon) for start, _ in passing}


def test_the_ruling_is_the_scenarios():
    games = played(f"ruling: objective on every discovery / {DISCOVERY}")
    assert {start.rulings.objective for start, _ in games} == {"every discovery"}


def test_a_host_gets_its_own_tiles_and_tracks():
    for start, (move,) in played(DISCOVERY, OwnGame, tiles=BOX, sites=SITES):
        assert (move.stop in OCEAN, start.sites) == (True, SITES)
        delivered = {*start.museum.filled} - OFF_THE_TRACKS
        assert len(delivered) == len(start.museum.filled) - 6
        assert not {specimen.color for specimen in delivered} & {*start.museum.row_coins}


def test_a_face_that_the_box_has_run_out_of_is_a_tile_with_no_name():
    lines = f"plate: {', '.join(['1 coin'] * 5)} / ship: to the dragon"
    for start, _ in played(lines, tiles=iter(BOX)):
        assert [str(tile) for tile in in_play(start) if tile not in BOX] == ["1 coin"]
    with pytest.raises(AssertionError, match=r"more of these than `tiles` has: 1 coin$"):
        check(OwnGame, lines, tiles=BOX)


@pytest.mark.parametrize(
    ("lines", "saying"),
    [
        ("dragon: blue bird / ship: to the dragon", "blue bird is not on the Ship's track"),
        ("explorer: to green bird", "green bird is not on the Explorer's track"),
        ("deliver: green bird", "green bird has no site"),
        ("dragon: green bird / deliver: red bird", "green bird has no site"),
        ("ship: to the dragon / explorer: to the dragon", "no place for the dragon"),
    ],
)
def test_a_scenario_that_does_not_fit_the_sites_blames_no_host(lines, saying):
    with refused(InvalidValue, "off-track", saying=saying):
        check(OwnGame, lines, tiles=BOX, sites=SITES)


def test_the_players_must_fit_the_sites():
    with refused(InvalidValue, "player-count", "B2"):
        check(ByHand, f"players: 4 / {DISCOVERY}", sites=SITES)


@pytest.mark.parametrize(
    ("host", "lines", "rule"),
    [
        (RemovesBeforePaying, DISCOVERY, "K1"),
        (PaysForPassing, "plate: 2 coins / ship: past the dragon", "K4"),
        (PaysNoRowCoin, "red coin: there / deliver: red bird", "B7"),
        (MovesTheDragonOnASpecialTile, "red bird: empty\ndeliver: red bird by special tile", "D6"),
        (CrashesOnAnEmptyPlate, "plate: empty / ship: to the dragon", "K1"),
    ],
)
@pytest.mark.parametrize("sites", [None, SITES], ids=["no sites", "sites"])
def test_a_wrong_host_gets_a_disagreement(host, lines, rule, sites):
    with pytest.raises(Disagreement) as caught:
        check(host, lines, sites=sites)
    assert caught.value.rule.id == rule
    assert explain(caught.value.scenario)["passed"]


@pytest.mark.parametrize(
    ("lines", "saying"),
    [
        (f"{DISCOVERY} / expect reward: 99 coins", "line 4: .* the reward is 2 coins \\+ 1 point"),
        (f"{DISCOVERY} / expect research: red bird", "(?s)not known.*\n    dragon: "),
        (
            "ship: to the dragon / expect reward: 99 coins",
            "(?s)on the plate.*\n    plate: ",
        ),
        ("deliver: red bird / expect refused: B3", "depends on the red bird space"),
        ("filled: red bird / deliver: red bird", "add 'expect refused: B3'"),
        (
            "red: filled, filled, empty, filled / filled: green bird, blue bird, yellow bird"
            " / deliver: red bird / expect reward: 1 coin, 7 evolution",
            "(?s)whether the red row had its Coin.*\n    red coin: ",
        ),
        ("plate: 1 coin / player: 4 / ship: to the dragon", '"4"'),
        ("ship: 3 spaces past the reef and grabs it / expect discovered: no", "and grabs it"),
        ("plate: 2 coins", "no action"),
        ("deliver: red bird in the same visit / expect refused: B9", "no action"),
    ],
)
def test_a_scenario_that_is_false_unsettled_or_not_wholly_read_fails_by_itself(lines, saying):
    start, games = watched()
    with pytest.raises(AssertionError, match=saying) as caught:
        check(start, lines)
    assert (type(caught.value), games) == (AssertionError, [])


def test_an_unreadable_scenario_is_a_parse_error():
    with refused(ParseError, "unreadable", saying="line 2"):
        check(ByHand, "deliver: red bird / expect rewrad: 1 coin")


def test_only_the_expectations_need_be_settled():
    assert played("deliver: red bird / explorer: to red bird / expect discovered: yes")


def test_a_delivery_that_only_its_visit_forbids_is_not_played():
    visit = "deliver: red bird / deliver: red plant in the same visit"
    games = played(f"{visit} / deliver: blue bird in the same visit / expect refused: B9")
    both = (Deliver("red bird", "main board"), Deliver("red plant", "main board"))
    assert {tuple(actions) for _, actions in games} == {both}


def test_a_host_that_cannot_take_up_the_position_breaks_no_rule():
    class KeepsTheDragonHome(ByHand):
        def __init__(self, state):
            super().__init__(state)
            self.dragon_at = None

    with pytest.raises(AssertionError, match="Before any action, the host left the dragon") as bad:
        check(KeepsTheDragonHome, DISCOVERY)
    assert type(bad.value) is AssertionError
    with pytest.raises(ZeroDivisionError, match=r"(?s)start from this position.*plate: 2 coins"):
        check(lambda state: 1 / 0, DISCOVERY)


def test_a_case_is_listed_under_each_reading_on_which_it_holds():
    default, other = cases(), cases(rulings=Rulings(objective="every discovery"))
    assert default.items() <= casebook().items()
    assert default.keys() | other.keys() == casebook().keys()
    assert "objective-on-every-discovery" in other.keys() - default.keys()
    assert "no-objective-tile" in default.keys() - other.keys()
    assert {"own-space", "sailed-past", "dragon-stays"} <= other.keys()
    assert {explain(text)["rulings"]["objective"] for text in other.values()} == {"every discovery"}
    with pytest.raises(Disagreement, match="breaks D3"):
        check_scenario(ReadsX1TheOtherWayAndPaysItsOwnSpace, other["own-space"])


def test_a_host_gets_only_games_that_show_what_was_seen():
    lines = "deliver: red bird / ship: to the dragon / removed: 2 coins / now plate: 1 point, ?"
    for start, _ in played(lines):
        assert [str(tile) for tile in start.plate.tiles] == ["2 coins", "1 point"]
    for start, _ in played("deliver: red bird / ship: to the dragon / removed: 2 coins"):
        assert str([*start.plate.tiles, start.museum["red bird"]][0]) == "2 coins"


def test_cases_that_a_host_could_not_play_are_left_out():
    assert "bonus-delivery" in cases().keys() - cases(sources=["main board", "repeat"]).keys()
    mine = cases(tiles=BOX, sites=SITES)
    assert {"two-ships", "dragon-stays"} <= mine.keys()
    assert not {"whole-plate", "alfred", "one-tile-leaves"} & mine.keys()
    with refused(InvalidValue, "tile-count", "S1"):
        cases(tiles=BOX[1:])


@pytest.mark.slow
def test_a_host_with_its_own_box_and_tracks_passes_the_cases_that_are_listed_for_it():
    for text in cases(tiles=BOX, sites=SITES).values():
        check_scenario(OwnGame, text, tiles=BOX, sites=SITES)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("count", [10, 13, 16], ids=["two", "three", "four"])
def test_a_host_that_works_its_coins_out_passes_the_cases_for_its_sites(count, seed):
    sites = layout(seed, count)
    start, games = watched(KeepsNoCoins)
    for text in cases(sites=sites).values():
        check_scenario(start, text, tiles=BOX, sites=sites)
    assert len(games) > 100
    assert all(is_reachable(state) for state, _ in games)


@pytest.mark.slow
def test_a_case_is_listed_only_for_sites_on_which_it_can_arise():
    """In this one, the blue row has its Coin though the blue plant is in it."""
    everywhere = layout(0, 16)
    at_setup = ("blue plant", "red bird", "yellow bird")
    for_three = {space: site for space, site in everywhere.items() if space not in at_setup}
    assert "row-coin" in cases(sites=for_three).keys() - cases(sites=everywhere).keys()


@pytest.mark.parametrize(
    "lines",
    [
        "dragon: plate / plate: 1 coin / red coin: there / deliver: red bird",
        "dragon: plate / plate: 1 coin / green coin: gone / blue coin: there / deliver: red bird",
    ],
)
def test_the_unstated_facts_keep_to_the_sites_even_if_no_game_has_the_stated_ones(lines):
    assert len(played(lines, KeepsNoCoins, sites=SITES)) == 20


def test_an_unstated_coin_can_be_even_if_no_game_has_the_stated_facts():
    """With four players, setup fills no space. And only a delivery brings the dragon."""
    for start, _ in played("players: 4 / dragon: plate / plate: 1 coin / deliver: red bird"):
        assert {*start.museum.row_coins} == {*COLORS} - {s.color for s in start.museum.filled}
    games = played("green: empty, empty, empty, empty / green coin: gone / ship: to the dragon")
    for start, _ in games:
        assert start.dragon.specimen.color not in start.museum.row_coins


RED_BIRD = "red: 2 coins, filled, empty, 1 point / filled: green bird, blue bird"
RED_BIRD += " / yellow bird: 1 coin / deliver: red bird"


@pytest.mark.parametrize(("coins", "lying"), [(3, "gone"), (4, "there")])
def test_a_reward_that_hangs_on_an_unstated_coin_is_not_known(coins, lying):
    lines = f"{RED_BIRD} / expect reward: {coins} coins, 1 point, 3 evolution"
    with pytest.raises(AssertionError, match=r"(?s)Mend the scenario.*\n    red coin: "):
        check(ByHand, lines)
    for start, (action,) in played(f"red coin: {lying} / {lines}"):
        assert ByHand(start).play(action).coins == coins


def test_a_coin_that_nothing_hangs_on_is_played_both_ways():
    assert {ByHand(start).play(action).coins for start, (action,) in played(RED_BIRD)} == {3, 4}


@pytest.mark.slow
@given(states(tiles=BOX, sites={}).filter(is_reachable), st.data())
def test_any_part_of_a_real_position_is_completed_to_real_positions(state, data):
    facts = [
        *(f"{space}: filled" for space in state.museum.filled),
        *(f"{space}: {tile}" for space, tile in state.museum.tiles.items()),
        *(f"{row} coin: there" for row in state.museum.row_coins),
        f"plate: {', '.join(map(str, state.plate.tiles)) or 'empty'}",
        f"dragon: {state.dragon}",
    ]
    stated = [fact for fact in facts if data.draw(st.booleans())]
    lines = " / ".join(["other bonuses: guinea", *stated, "ship: 2 spaces to elsewhere"])
    for start, actions in played(lines, OwnGame, tiles=BOX):
        assert (is_reachable(start), actions) == (True, [Move("ship", None, 2)])


def any_scenario(chance):
    """Some facts and some actions, in and around one row and one column, so that they meet."""
    near = [specimen for specimen in Specimen if "red" in specimen or "bird" in specimen]
    faces = ["filled", "filled", "empty", "1 coin", "2 points"]
    facts = [
        *(f"{specimen}: {chance.choice(faces)}" for specimen in near),
        f"red coin: {chance.choice(['there', 'gone'])}",
        f"plate: {chance.choice(['empty', '2 coins, 1 point', '?, 1 coin, 1 point, 2 points'])}",
        f"dragon: {chance.choice(['plate', *near])}",
    ]
    deliveries = ["", "", " again", " by special tile", " by bonus", " in the same visit"]
    moves = ["to the dragon", "to {}", "to {} past the dragon", "stays on {}", "past the dragon"]
    actions = [
        *(f"deliver: {{}}{how}" for how in deliveries),
        *(f"{piece}: {move}" for piece in ("ship", "explorer") for move in moves),
    ]
    share = chance.random()
    return [fact for fact in facts if chance.random() < share], [
        each.format(chance.choice(["red bird", *near]))
        for each in chance.choices(actions, k=chance.randint(1, 3))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("sites", [None, SITES], ids=["no sites", "sites"])
def test_whatever_passes_is_true_of_each_game_that_was_played(sites):
    """The expectations are guesses, and the independent model says whether they hold."""
    chance, passed = Random(0), 0
    for _ in range(500):
        facts, actions = any_scenario(chance)
        question, guess = chance.choice(
            [("dragon", "red bird"), ("reward", "nothing"), ("reward", "2 coins + 1 point")]
        )
        lines = " / ".join([*facts, *actions, f"expect {question}: {guess}"])
        try:
            games = played(lines, sites=sites)
        except (ParseError, InvalidValue):
            continue
        except AssertionError as error:
            assert str(error).startswith("Mend the scenario"), lines  # noqa: PT017
            continue
        passed += 1
        for start, actions in games:
            host = ByHand(start)
            *_, reward = map(host.play, actions)
            assert str(host.dragon() if question == "dragon" else reward) == guess, lines
    assert passed > 10
