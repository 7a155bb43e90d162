import traceback
from dataclasses import dataclass
from unittest import SkipTest

import pytest
from by_hand import ByHand
from helpers import python, refused
from own_game import BOX, SITES, TRACKS, OwnGame, layout, watched
from wrong_hosts import (
    WRONG,
    CrashesOnAnEmptyPlate,
    ForgetsEvolution,
    MovesTheDragonOnASpecialTile,
    NoStepForARow,
    PaysForPassing,
    PaysNeitherRowBonus,
    PaysOneRowBonusAtMost,
    PaysThePrintedCoins,
    RemovesBeforePaying,
    SeatsTwoOrThree,
    ShiftsOnlyTheTopRow,
    sharing_one_plate,
)

from komodo import (
    SAMPLE_TILES,
    Deliver,
    IllegalAction,
    InvalidValue,
    Location,
    Move,
    Rulings,
    SilverPlate,
    Specimen,
)
from komodo.scenario import explain, read
from komodo.testing import VARIED_TILES, Disagreement, check_host


def raised(start, **options):
    with pytest.raises(Disagreement) as caught:
        check_host(start, **options)
    assert explain(caught.value.scenario)["passed"]
    return caught.value


def disagreement(start, **options):
    error = raised(start, **options)
    assert f"breaks {error.rule.id} " in str(error)
    return error.rule.id, read(error.scenario).game_log(), error.scenario


@pytest.mark.slow
@pytest.mark.parametrize(("host", "rule", "actions", "varied"), WRONG)
def test_a_wrong_host_is_caught_with_the_rule_and_the_shortest_game(host, rule, actions, varied):
    blamed, game, _ = disagreement(host, **({"tiles": VARIED_TILES} if varied else {}), games=7)
    assert (blamed, len(game.actions)) == (rule, actions)


def test_the_position_is_cut_down_to_what_the_fault_needs():
    _, game, scenario = disagreement(ShiftsOnlyTheTopRow, games=2)
    assert (len(game.start.plate.tiles), game.start.museum.empty) == (5, ())
    assert game.actions[0].spaces == 1
    assert "note: The host left 3 tiles in row 1 of the plate, not 4\n" in scenario


def test_the_first_plate_tile_that_differs_is_named():
    class RemovesTheSecondTile(ByHand):
        def shift(self):
            if self.rows:
                self.rows[0][:2] = reversed(self.rows[0][:2])
            super().shift()

    _, game, scenario = disagreement(RemovesTheSecondTile, games=2)
    first, second = game.start.plate.tiles
    assert f"left '{first}' in place 1 of the plate, where '{second}' belongs\n" in scenario


@pytest.mark.parametrize("host", [PaysThePrintedCoins, ForgetsEvolution, NoStepForARow])
def test_a_fault_in_every_delivery_is_shown_in_an_ordinary_one(host):
    _, game, _ = disagreement(host, games=3)
    assert [action.source for action in game.actions] == ["main board"]


def test_the_sample_tiles_hide_the_faults_that_need_varied_ones():
    hidden = [host for host, _, _, varied in WRONG if varied]
    assert len(hidden) == 2
    for host in hidden:
        check_host(host, games=7)


def test_a_refused_special_tile_is_still_refused_when_the_scenario_is_read():
    class TakesItForARepeat(ByHand):
        def deliver(self, specimen, source):
            filled = source == "special tile" and specimen not in self.museum()
            return super().deliver(specimen, "repeat" if filled else source)

    blamed, game, _ = disagreement(TakesItForARepeat, games=7)
    assert (blamed, [action.source for action in game.actions]) == ("B3", ["special tile"])


def test_of_two_faults_a_true_one_is_named():
    assert disagreement(PaysNeitherRowBonus, games=7)[0] in ("B7", "B8")


def results(start, game):
    host = start(game.start)
    return [(host.play(action), host.dragon()) for action in game.actions]


def is_fresh(state):
    return state.dragon.on_plate and len(state.plate.tiles) == len(state.museum.row_coins) == 4


def refusing(host):
    def start(state):
        assert is_fresh(state)
        return host(state)

    return start


def ignoring_the_dragon(host):
    def start(state):
        game = host(state)
        game.dragon_at = None
        return game

    return start


def keeping_four_tiles(host):
    def start(state):
        game = host(state)
        game.rows = list(map(list, SilverPlate(state.plate.tiles[:4]).rows))
        return game

    return start


def putting_out_every_coin(host):
    def start(state):
        game = host(state)
        game.coins_beside, game.row_coins = [1] * 4, None
        return game

    return start


@pytest.mark.slow
@pytest.mark.parametrize(
    "fresh_only", [refusing, ignoring_the_dragon, keeping_four_tiles, putting_out_every_coin]
)
@pytest.mark.parametrize(
    ("host", "rule"),
    [(RemovesBeforePaying, "K1"), (NoStepForARow, "B8"), (MovesTheDragonOnASpecialTile, "D6")],
)
def test_a_host_that_starts_only_from_a_fresh_deal_is_told_its_true_fault(fresh_only, host, rule):
    blamed, game, _ = disagreement(fresh_only(host), games=3)
    assert (blamed, len(game.actions) <= 4) == (rule, True)
    # The game shows the fault in the rules, and not the way in which the host starts.
    assert results(fresh_only(ByHand), game) == results(ByHand, game) != results(host, game)


@pytest.mark.parametrize("objective", ["only from tiles", "every discovery"])
def test_a_right_host_passes_and_is_given_only_fresh_deals_from_the_box(objective):
    started = []

    def start(state):
        started.append(state)
        return ByHand(state)

    check_host(start, rulings=Rulings(objective=objective), games=14)
    assert [state.rulings.objective for state in started] == [objective] * 14
    assert all(map(is_fresh, started))
    assert {tile for state in started for tile in state.museum.tiles.values()} == {*SAMPLE_TILES}


def test_an_adapter_needs_neither_row_coins_nor_pass_through():
    class Plain(ByHand):
        row_coins = pass_through = None

    check_host(Plain, tiles=VARIED_TILES, games=4)


def test_a_crash_at_the_start_is_raised_and_a_host_for_two_says_so_with_its_sites():
    with pytest.raises(IndexError, match=r"(?s)no fourth seat.*only two must pass `sites`"):
        check_host(SeatsTwoOrThree, games=7)
    check_host(SeatsTwoOrThree, sites=SITES, games=7)


def test_a_wrong_start_blames_no_rule():
    class Backwards(ByHand):
        def __init__(self, state):
            super().__init__(state)
            self.rows[0].reverse()

    for host in (Backwards, sharing_one_plate()):
        with pytest.raises(AssertionError, match="Before any action, the host left") as caught:
            check_host(host, games=2)
        assert (type(caught.value), "breaks" in str(caught.value)) == (AssertionError, False)


def test_a_frozen_exception_and_a_skip_come_through_as_they_are():
    @dataclass(frozen=True)
    class Frozen(Exception):
        pass

    class Skips(ByHand):
        def play(self, action):
            raise SkipTest("not yet")

    def start(state):
        raise Frozen

    with pytest.raises(Frozen):
        check_host(start, games=1)
    with pytest.raises(SkipTest):
        check_host(Skips, games=1)


def test_a_move_of_no_spaces_may_be_refused():
    class MustMove(ByHand):
        def move(self, piece, stop, spaces):
            return spaces > 0 and super().move(piece, stop, spaces)

    check_host(MustMove, games=7)


def test_k4_a_fault_in_passing_is_shown_as_a_move_past_the_dragon():
    _, _, scenario = disagreement(PaysForPassing, sites=SITES, games=2)
    assert ("only passed the dragon" in scenario, " past the dragon\n" in scenario) == (True, True)


def test_a_fault_that_needs_another_shuffle_says_so():
    def start(state):
        assert state.sites == SITES
        return ByHand(state)

    words = "only under another shuffle"
    assert words in disagreement(PaysOneRowBonusAtMost, sites=SITES, games=2)[2]
    assert words not in disagreement(RemovesBeforePaying, sites=SITES, games=2)[2]
    with pytest.raises(AssertionError, match=words):
        check_host(start, sites=SITES, games=2)


@pytest.mark.parametrize("games", [1, 7])
def test_a_host_that_cannot_start_does_not_pass(games):
    with pytest.raises(ZeroDivisionError):
        check_host(lambda state: 1 / 0, games=games)


@pytest.mark.parametrize(
    "words", ["two\nlines\nplate: 1 coin", "\x1b[2J", "x" * 3_000_000, "# **", "\ud800"]
)
def test_whatever_a_host_raises_stays_a_note(words):
    class Loud(Exception):
        def __repr__(self):
            return words

    class Raises(ByHand):
        def discover(self):
            raise Loud

    assert raised(Raises, games=1).scenario.replace("\n", "").isprintable()


def test_a_crash_is_told_as_one_with_its_exception_and_the_game_that_caused_it():
    error = raised(CrashesOnAnEmptyPlate, games=7)
    assert str(error).startswith("title: The host raised IndexError\n")
    assert "breaks" not in str(error)
    assert "self.rows[0][0]" in "".join(traceback.format_exception(error))
    game = read(error.scenario).game_log()
    assert (error.rule.id, len(game.actions)) == ("R7", 1)
    with pytest.raises(type(error.__cause__)):
        results(CrashesOnAnEmptyPlate, game)


def test_shortening_does_not_trade_one_crash_for_another():
    class Fragile(ByHand):
        def discover(self):
            if len(self.rows) > 1:
                raise KeyError("a second row")
            self.rows[0][0]
            super().discover()

    error = raised(Fragile, games=1)
    assert isinstance(error.__cause__, KeyError)
    assert len(read(error.scenario).game_log().start.plate.tiles) == 5


def test_an_adapter_that_raises_its_refusals_is_told_to_return_none():
    class Raises(ByHand):
        def play(self, action):
            if (paid := super().play(action)) is None:
                raise IllegalAction("no")
            return paid

    assert "play returns None" in str(raised(Raises, games=1))


def test_an_adapter_that_cannot_be_read_breaks_no_rule():
    class Untyped(ByHand):
        def play(self, action):
            return {"coins": 1}

    error = raised(Untyped, games=1)
    assert str(error).startswith("title: The host's adapter could not be read\n")
    assert isinstance(error.__cause__, TypeError)


class BaseGameOnly(ByHand):
    def deliver(self, specimen, source):
        return source in ("main board", "repeat") and super().deliver(specimen, source)


def test_a_host_with_only_the_base_games_deliveries_is_told_to_name_them_and_then_passes():
    assert "out of the sources" in disagreement(BaseGameOnly, games=1)[2]
    check_host(BaseGameOnly, sources=["main board", "repeat"], games=7)


@pytest.mark.parametrize("more", [[], ["repeat"], ["bonus"], ["repeat", "special tile"]])
def test_just_the_named_sources_are_played(more):
    played = set()

    class Watched(ByHand):
        def play(self, action):
            if isinstance(action, Deliver):
                played.add(action.source)
            return super().play(action)

    check_host(Watched, sources=[*more, "Main_Board"], games=2)
    assert played == {"main board", *more}


def test_fewer_sources_still_find_a_fault():
    assert disagreement(RemovesBeforePaying, sources=["main board"], games=2)[0] == "K1"


def test_sources_that_make_no_game_are_refused():
    with refused(InvalidValue, "out-of-range", "D6", saying="must include 'main board'"):
        check_host(ByHand, sources=["repeat"])
    with refused(InvalidValue, "unknown-name", saying="did you mean 'repeat'"):
        check_host(ByHand, sources=["main board", "repaet"])
    with pytest.raises(TypeError, match="must be a collection"):
        check_host(ByHand, sources="main board")


def test_a_host_with_its_own_tracks_is_told_to_give_them_and_then_passes():
    assert "must pass `sites`" in disagreement(OwnGame, tiles=BOX, games=1)[2]
    start, games = watched(OwnGame)
    check_host(start, tiles=BOX, sites=SITES, games=14)
    assert len({state.sites for state, _ in games}) == 8
    for state, _ in games:
        assert ({*state.sites.values()}, {*state.museum.empty}) == (
            {*SITES.values()},
            {*state.sites},
        )
    moves = [action for _, actions in games for action in actions if isinstance(action, Move)]
    pieces = {"island": "explorer", "ocean": "ship"}
    assert {move.stop for move in moves} == {*SITES, None}
    assert all(move.piece == pieces[TRACKS[move.stop]] for move in moves if move.stop)


@pytest.mark.parametrize("count", [1, 13, 16])
def test_any_number_of_sites_makes_a_game(count):
    sites = {specimen: Location(specimen, "ocean") for specimen in list(Specimen)[:count]}
    check_host(ByHand, sites=sites, games=7)
    with pytest.raises(ZeroDivisionError):
        check_host(lambda state: 1 / 0, sites=sites)


def sites_for(host, seed):
    needs_17_tiles = host.__name__ in ("HasRoomForFourRows", "PaysFourRows")
    return layout(seed, 16 if needs_17_tiles else 10)


@pytest.mark.slow
@pytest.mark.parametrize(("host", "rule"), [each[:2] for each in WRONG])
def test_a_fault_is_found_and_shortened_within_the_sites(host, rule):
    (start, games), sites = watched(host), sites_for(host, seed=0)
    assert disagreement(start, tiles=VARIED_TILES, sites=sites, games=14)[0] == rule
    assert all({*state.sites.values()} == {*sites.values()} for state, _ in games)


@pytest.mark.slow
@pytest.mark.parametrize("host", [each[0] for each in WRONG])
def test_no_wrong_host_passes_on_any_of_20_layouts(host, monkeypatch):
    # Shortening a fault takes most of the time, and has no say in whether one is found.
    monkeypatch.setattr("komodo.conformance.check.shortest", lambda start, trial, *_: trial)
    for seed in range(20):
        with pytest.raises(Disagreement):
            check_host(host, tiles=VARIED_TILES, sites=sites_for(host, seed), games=14)


def test_a_check_needs_a_game():
    with refused(InvalidValue, "out-of-range"):
        check_host(ByHand, games=0)


@pytest.mark.slow
def test_without_hypothesis_the_error_names_the_extra():
    run = python("-c", "import sys; sys.modules['hypothesis'] = None; import komodo.testing")
    assert b"'testing' extra" in run.stderr
