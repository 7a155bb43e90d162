"""What every model promises: it is immutable, equal by value, and survives copies and pickles."""

import copy
import enum
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations

import attrs
import pytest
from helpers import SITES, python, state, tile

import komodo
from komodo import Deliver, GameLog, Move, Museum, Reward, SilverPlate, State, apply

START = state(
    {"blue bird": "1 coin + 1 wax seal"},
    "2 points, 1 guinea",
    "red plant",
    SITES,
    "every discovery",
)
LOG = GameLog(START, [Deliver("blue bird", "main board"), Move("explorer", "blue bird", 2)])
DELIVERY, DISCOVERY = LOG.replay()
AFTER = DISCOVERY.after
VALUES = [
    *(START, LOG, DELIVERY, DISCOVERY, AFTER, AFTER.museum, AFTER.plate, AFTER.dragon),
    *(AFTER.rulings, AFTER.dragon_location, DISCOVERY.reward, DISCOVERY.removed, START.museum),
    *(DELIVERY.action, DISCOVERY.action, DELIVERY.gains[0], DELIVERY.steps[0], komodo.RULES["K3"]),
]
each_value = pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)


def test_every_model_is_tried():
    models = {each for each in map(vars(komodo).get, komodo.__all__[2:]) if isinstance(each, type)}
    assert set(filter(attrs.has, models)) == set(map(type, VALUES))


@each_value
def test_a_copy_loses_nothing(value):
    twins = [copy.copy(value), copy.deepcopy(value), attrs.evolve(value)]
    twins += [pickle.loads(pickle.dumps(value, protocol)) for protocol in (0, 2, 5)]
    for twin in twins:
        assert (twin, hash(twin), repr(twin)) == (value, hash(value), repr(value))
        assert getattr(twin, "steps", None) == getattr(value, "steps", None)


@each_value
def test_a_value_is_frozen_and_slotted(value):
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        setattr(value, attrs.fields(type(value))[0].name, None)
    assert not hasattr(value, "__dict__")


def test_states_that_differ_only_in_the_museum_hash_apart():
    assert hash(state({"red bird": "1 coin"})) != hash(state({"red bird": "2 coins"}))


def test_the_orders_of_one_games_deliveries_do_not_collide():
    start = komodo.new_game(komodo.SAMPLE_TILES, seed=7)
    games = (
        GameLog(start, [Deliver(specimen, "main board") for specimen in order])
        for order in permutations(start.museum.empty[:6], 4)
    )
    states = {outcome.after for game in games for outcome in game.replay()}
    assert len(set(map(hash, states))) == len(states) > 300


def test_asdict_gives_what_json_can_write():
    written = json.loads(json.dumps(attrs.asdict(START)))
    assert written["museum"]["tiles"]["blue bird"]["reward"]["other"] == {"wax seal": 1}


class Seven:
    """An integer of another library."""

    def __index__(self):
        return 7


def test_any_integer_will_do_and_becomes_a_plain_one():
    tiles = komodo.SAMPLE_TILES
    assert komodo.new_game(tiles, seed=Seven()) == komodo.new_game(tiles, seed=7)
    assert komodo.discover(START, "ship", stop=None, spaces=Seven()).action == Move("ship", None, 7)
    assert (
        repr(Reward(coins=Seven(), other={"seal": Seven()})) == "Reward(coins=7, other={'seal': 7})"
    )


def test_words_from_a_hosts_own_enum_become_plain_strings():
    own = enum.Enum("Own", {"WAX": "wax", "ID": "t1", "ROW": "red", "BIRD": "red bird"}, type=str)
    made = komodo.Tile(Reward(other={own.WAX: 1}), own.ID)
    museum = Museum({own.BIRD: made}, [own.ROW])
    words = [
        *made.reward.other,
        made.name,
        komodo.Location(own.ID, "ocean").name,
        *museum.row_coins,
    ]
    assert (str(made), set(map(type, words))) == ("1 wax", {str})


def test_repr_rebuilds_a_state():
    assert eval(repr(START), vars(komodo).copy()) == START


def test_deepcopy_of_a_state_costs_nothing():
    assert copy.deepcopy(START) is START


def test_constructors_copy_their_collections():
    laid, spaces, other = [tile("1 coin")], {"blue bird": tile("1 coin")}, {"seal": 1}
    sites, actions = dict(SITES), [Move("ship", None, 1)]
    whole = State(Museum(spaces, ()), SilverPlate(laid), sites=sites)
    values = [whole, Reward(other=other), GameLog(whole, actions)]
    shown = repr(values)
    for given in (laid, spaces, other, sites, actions):
        given.clear()
    assert repr(values) == shown


@pytest.mark.parametrize("mapping", [START.museum.tiles, START.sites, DISCOVERY.reward.other])
def test_a_models_mappings_cannot_be_changed(mapping):
    for change in [
        "__setitem__",
        "__delitem__",
        "__ior__",
        "clear",
        "pop",
        "popitem",
        "setdefault",
        "update",
    ]:
        with pytest.raises(TypeError, match="cannot be changed"):
            getattr(mapping, change)("blue bird")
    assert not hasattr(mapping, "__dict__")


@pytest.mark.slow
def test_a_hash_is_not_stale_in_another_process():
    program = """
import pickle, sys, komodo
old = pickle.load(sys.stdin.buffer)
print(komodo.from_json(komodo.to_json(old), komodo.State) in {old})
"""
    assert START in {START}
    for seed in "12":
        assert (
            python("-c", program, stdin=pickle.dumps(START), PYTHONHASHSEED=seed).stdout
            == b"True\n"
        )


@pytest.mark.slow
def test_a_process_pool_gives_the_same_results_and_errors():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        for outcome in (DELIVERY, DISCOVERY):
            there = pool.submit(apply, outcome.before, outcome.action).result()
            assert (there, there.gains, there.steps) == (outcome, outcome.gains, outcome.steps)
        error = pool.submit(apply, AFTER, DELIVERY.action).exception()
    assert (type(error), error.rule.id) == (komodo.IllegalAction, "B3")


def test_a_notebook_gets_a_picture():
    assert "on the red plant" in START._repr_svg_()
