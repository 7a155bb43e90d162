import pytest
from by_hand import ByHand
from helpers import python, refused
from wrong_hosts import (
    WRONG,
    MovesTheDragonOnASpecialTile,
    NoStepForARow,
    PaysNeitherRowBonus,
    RemovesBeforePaying,
    ShiftsOnlyTheTopRow,
)

from komodo import SAMPLE_TILES, InvalidValue, Rulings, SilverPlate
from komodo.scenario import explain, read
from komodo.testing import VARIED_TILES, Disagreement, check_host


def disagreement(start, **options):
    with pytest.raises(Disagreement) as caught:
        check_host(start, **options)
    assert explain(caught.value.scenario)["passed"]
    assert f"breaks {caught.value.rule.id} " in str(caught.value)
    return caught.value.rule.id, read(caught.value.scenario).game_log(), caught.value.scenario


@pytest.mark.parametrize(("host", "rule", "actions", "varied"), WRONG)
def test_a_wrong_host_is_caught_with_the_rule_and_the_shortest_game(host, rule, actions, varied):
    blamed, game, _ = disagreement(host, **({"tiles": VARIED_TILES} if varied else {}), games=7)
    assert (blamed, len(game.actions)) == (rule, actions)


def test_the_position_is_cut_down_to_what_the_fault_needs():
    _, game, scenario = disagreement(ShiftsOnlyTheTopRow, games=2)
    assert (len(game.start.plate.tiles), game.start.museum.empty) == (5, ())
    assert game.actions[0].spaces == 1
    assert "note: The host left the plate as [" in scenario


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


def test_an_adapter_needs_no_row_coins():
    class Released(ByHand):
        row_coins = ("a list of its own",)

    check_host(Released, tiles=VARIED_TILES, games=4)


def test_a_host_for_two_players_passes_with_a_warning():
    def start(state):
        if len(state.museum.filled) != 6:
            raise NotImplementedError("two players only")
        return ByHand(state)

    with pytest.warns(UserWarning, match="4 games for three or four .*two players only"):
        check_host(start, games=7)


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

    _, _, scenario = disagreement(Raises, games=1)
    assert scenario.replace("\n", "").isprintable()


def test_a_check_needs_a_game():
    with refused(InvalidValue, "out-of-range"):
        check_host(ByHand, games=0)


def test_without_hypothesis_the_error_names_the_extra():
    run = python("-c", "import sys; sys.modules['hypothesis'] = None; import komodo.testing")
    assert b"'testing' extra" in run.stderr
