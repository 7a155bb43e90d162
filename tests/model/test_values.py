"""What every model promises: it is immutable, equal by value, and survives copies and pickles."""

import copy
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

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


def test_repr_rebuilds_a_state():
    assert eval(repr(START), vars(komodo).copy()) == START


def test_deepcopy_of_a_state_costs_nothing():
    assert copy.deepcopy(START) is START


def test_constructors_copy_their_collections():
    laid, spaces, other = [tile("1 coin")], {"blue bird": tile("1 coin")}, {"seal": 1}
    sites, actions = dict(SITES), [Move("ship", None, 1)]
    whole = State(Museum(spaces), SilverPlate(laid), sites=sites)
    values = [whole, Reward(other=other), GameLog(whole, actions)]
    shown = repr(values)
    for given in (laid, spaces, other, sites, actions):
        given.clear()
    assert repr(values) == shown


@pytest.mark.parametrize("mapping", [START.museum.tiles, START.sites, DISCOVERY.reward.other])
def test_a_models_mappings_cannot_be_changed(mapping):
    with pytest.raises(TypeError):
        mapping["blue bird"] = None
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
