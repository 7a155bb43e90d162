import json
from collections import OrderedDict

import attrs
import pytest
from by_hand import COLORS
from helpers import ROOT, SITES, refused, schema_validator, state, tile
from hypothesis import given, settings
from hypothesis import strategies as st

from komodo import (
    SAMPLE_TILES,
    Action,
    Deliver,
    GameLog,
    InvalidValue,
    KomodoPosition,
    Move,
    Museum,
    ParseError,
    Reward,
    Rulings,
    SilverPlate,
    Specimen,
    State,
    Tile,
    apply,
    from_dict,
    from_json,
    new_game,
    testing,
    to_dict,
    to_json,
)
from komodo.documents import decode, guards

SCHEMA = schema_validator()
STATE = State(
    Museum({"blue bird": tile("1 coin + 2 wax seals", "żółw")}, ()),
    SilverPlate([tile("2 points"), tile("1 objective + 3 evolution", "t2")]),
    KomodoPosition("red plant"),
    SITES,
    Rulings(objective="every discovery"),
)
LOG = GameLog(
    state({"red bird": "3 coins"}),
    [Deliver("red bird", "main board"), Move("ship", None, 0), Move("explorer", "red bird", 2)],
)
TEXT = to_json(STATE)
BIRDS = {"green bird": "1 coin", "red bird": "3 coins"}
TWO_MIB = 2 * 1024 * 1024
WITH_COINS = state({"red bird": "3 coins"}, "1 point", "blue bird", coins=["green", "red"])


def on_file(name):
    return (ROOT / "tests" / "format_1" / f"{name}.json").read_bytes()


def not_knowing(whole, *rows):
    return attrs.evolve(whole, museum=attrs.evolve(whole.museum, unknown_coins=rows))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("state", not_knowing(STATE, "green", "blue", "yellow")),  # the dragon is in the red row
        ("game-log", GameLog(not_knowing(LOG.start, *COLORS), LOG.actions)),
        ("state-row-coins", WITH_COINS),
        (
            "state-known-coins",
            not_knowing(state(BIRDS, "1 point", "blue bird", coins=["red"]), "green"),
        ),
    ],
)
def test_format_1_documents_on_file_still_open(name, value):
    assert {from_json(on_file(name), type(value))} == {value}
    SCHEMA.validate(json.loads(on_file(name)))


def test_what_is_written_is_the_document_on_file():
    stored = json.loads(on_file("state-row-coins"))
    assert to_json(WITH_COINS) == json.dumps(stored, separators=(",", ":"))
    assert repr(to_dict(WITH_COINS)) == repr(stored)
    assert to_dict(STATE) == json.loads(on_file("state")) | {"row_coins": []}


@pytest.mark.parametrize(
    ("given", "coins"),
    [
        ({}, ("blue",)),
        ({"row_coins": None}, ("blue",)),
        ({"row_coins": []}, ()),
        ({"row_coins": ["yellow", "green"]}, ("green", "yellow")),
    ],
)
def test_row_coins_are_those_that_are_given_or_else_sure_to_be_there(given, coins):
    spaces = ["blue reptile", "blue plant", "blue bird", "blue fossil", "red bird"]
    museum = {space: {"reward": {"coins": len(space)}} for space in spaces}
    head = {"type": "state", "version": 1, "museum": museum, "plate": []}
    read = from_dict(head | given, State)
    assert read.museum.row_coins == coins
    assert to_dict(read).get("row_coins") == (given.get("row_coins") and list(coins))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_b7_a_fresh_deal_that_was_stored_without_its_coins_has_all_four(players):
    dealt = new_game(SAMPLE_TILES, seed=5, players=players)
    assert from_dict(to_dict(dealt) | {"row_coins": None}, State) == dealt


@pytest.mark.parametrize(("plate", "dragon"), [(4, "blue bird"), (3, None), (5, None)])
def test_b7_no_other_stored_state_gets_the_coin_of_a_partly_filled_row(plate, dragon):
    later = state({"red bird": "1 coin"}, "1 coin, " * plate, dragon)
    assert from_dict(to_dict(later) | {"row_coins": None}, State).museum.row_coins == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"sites":{}', '"sites":[]'),
        ('"sites":{}', '"sites":null'),
        ('"sites":{}', '"sites":{"red bird":null}'),
        ('{"objective":"only from tiles"}', "[]"),
        ('{"objective":"only from tiles"}', "null"),
        ('"only from tiles"', "null"),
        ('"version":1', '"version":1.0'),
        ('"spaces":2', '"spaces":2.0'),
        ('"spaces":2', '"spaces":0.2E1'),
        ('"coins":3', '"coins":3.0,"points":0,"objectives":null'),
        ('"dragon":null,', ""),
        ('"stop":null,', ""),
        ('"name":""', '"name":null'),
        ('"museum":{', '"museum":{"blue bird":null,'),
        ('"source":', '"piece":null,"stop":null,"spaces":null,"source":'),
        ('"piece":', '"specimen":null,"source":null,"piece":'),
    ],
)
def test_what_other_languages_write_is_read(old, new):
    assert old in to_json(LOG)
    assert from_json(to_json(LOG).replace(old, new), GameLog) == LOG


def test_an_empty_list_is_a_full_museum():
    assert from_dict(to_dict(state()) | {"museum": []}, State) == state()


@pytest.mark.slow
@settings(max_examples=20)
@given(testing.games())
def test_whatever_is_written_fits_the_schema_and_reads_back(game):
    assert from_json(to_json(game), GameLog) == game
    SCHEMA.validate(to_dict(game))
    for outcome in game.replay()[:4]:
        assert from_json(to_json(outcome.action), Action) == outcome.action
        assert from_dict(to_dict(outcome)["after"], State) == outcome.after
        SCHEMA.validate(to_dict(outcome))


def test_equal_values_give_equal_bytes():
    one = state({"red plant": "1 guinea + 1 wax seal", "blue bird": "1 coin"}, sites=SITES)
    backwards = dict(reversed(SITES.items()))
    other = state({"blue bird": "1 coin", "red plant": "1 wax seal + 1 guinea"}, sites=backwards)
    assert to_json(one) == to_json(other)


def test_a_delivery_is_written_with_rule_ids_and_no_prose():
    delivery = apply(state({"red bird": "3 coins", "red plant": "1 point"}), LOG.actions[0])
    step = {"reward": {"evolution": 1}, "rule": "D2", "tile": None}
    point = {"reward": {"points": 1}, "rule": "D1", "tile": {"reward": {"points": 1}, "name": ""}}
    spaces = ["green bird", "blue bird", "red reptile", "red plant", "red fossil", "yellow bird"]
    assert to_dict(delivery) == {
        "type": "delivery",
        "version": 1,
        "to_plate": {"reward": {"coins": 3}, "name": ""},
        "reward": {"points": 1, "evolution": 5},
        "gains": [(point if s == "red plant" else step) | {"space": s} for s in spaces],
        "rules": ["B3", "B4", "D1", "D2", "D3", "R2", "D4", "D5"],
        "after": to_dict(state({"red plant": "1 point"}, "3 coins", "red bird")),
    }


def test_a_discovery_is_written_with_rule_ids_and_no_prose():
    coins = {"reward": {"coins": 3}, "name": ""}
    assert to_dict(LOG.replay()[2]) == {
        "type": "discovery",
        "version": 1,
        "discovered": True,
        "removed": coins,
        "research": "red bird",
        "reward": {"coins": 3},
        "gains": [{"reward": {"coins": 3}, "rule": "K1", "tile": coins, "space": None}],
        "rules": ["K1", "X1", "K2", "R10", "K5"],
        "after": to_dict(state(dragon="red bird")),
    }


@pytest.mark.parametrize("text", ["\ufeff" + TEXT, TEXT.encode("utf-8-sig"), TEXT.encode("utf-16")])
def test_a_bom_is_accepted(text):
    assert from_json(text, State) == STATE


def test_names_sites_and_rulings_may_be_left_out():
    short = {"museum": {}, "plate": [{"reward": {"coins": 1}}], "dragon": None}
    assert from_dict({"type": "state", "version": 1} | short, State) == state(plate="1 coin")


@pytest.mark.parametrize(
    ("old", "new", "code", "saying"),
    [
        (
            '"points":2',
            '"points":true',
            "unreadable",
            r"^at plate\[0\].reward.points: .*found true",
        ),
        ('"points":2', '"points":2.5', "unreadable", r"points: expected a whole number, found 2.5"),
        ('"points":2', '"points":1e30', "unreadable", r"points: 1e\+30 may have been rounded"),
        ('"points":2', '"points":2,"coin":null', "bad-kind", r"^at plate\[0\].reward: 'coin'"),
        ('"row_coins":[]', '"row_coins":["red","red"]', "duplicate", r"^at row_coins: "),
        ('"row_coins":[]', '"row_coins":["reed"]', "unknown-name", r"^at row_coins: .*'red'"),
        ('"row_coins":[]', '"row_coins":[1]', "unreadable", r"^at row_coins\[0\]: "),
        ('"row_coins":[]', '"row_coins":"red"', "unreadable", r"^at row_coins: expected a list"),
        ('"museum":{', '"museum":{"red brid":null,', "unknown-name", r"^at museum: .*'red bird'"),
        (
            '"museum":{',
            '"museum":{"Blue_Bird":{"reward":{"coins":1}},',
            "duplicate",
            r"^at museum: ",
        ),
        ('"dragon":', '"dragno":null,"dragon":', "unreadable", r"^unknown key 'dragno'.*'dragon'"),
        ('"points":2', '"points":NaN', "unreadable", r"points: .*found NaN"),
        (
            '"points":2',
            '"points":' + "9" * 5000,
            "unreadable",
            r"\[0\].reward.points: .*100 digits",
        ),
        ('"points":2', '"points":' + "9" * 101, "unreadable", "100 digits"),
        ('"points":2', '"points":' + "9" * 100, "out-of-range", "999"),
        ('"points":2', '"points":1000', "out-of-range", r"^at plate\[0\].reward.points: .*999"),
        ('"points":2', '"points":2,"points":2', "unreadable", r"reward.points: duplicate key"),
        ('"points":2', '"vp":2', "bad-kind", r"^at plate\[0\].reward: 'vp'"),
        ('"points":2', "", "blank-tile", r"^at plate\[0\]: "),
        ('"points":2', '"wax seals":2', "bad-kind", r"^'wax seals'"),
        ('"coins":1', '"coins":-1', "out-of-range", r"^at museum\['blue bird'\].reward.coins: "),
        ('"name":"t2"', '"name":2', "unreadable", r"^at plate\[1\].name: expected a string"),
        ('"name":"t2"', '"nme":"t2"', "unreadable", r"^at plate\[1\]: unknown key 'nme'.*'name'"),
        ('"name":"ocean 5",', "", "unreadable", r"^at sites\['red plant'\]: .*'name' is missing"),
        ('"ocean 5"', f'"{"x" * 201}"', "out-of-range", r"^at sites\['red plant'\].name: "),
        ('"ocean"', '"sea"', "unknown-name", r"^at sites\['red plant'\].track: "),
        ('"museum":{"blue', '"museum":{"bleu', "unknown-name", r"^at museum: .*'blue bird'"),
        ('"dragon":"red plant"', '"dragon":[]', "unreadable", r"^at dragon: .*found a list"),
        ('"dragon":', '"dragon":null,"dragon":', "unreadable", r"^at dragon: duplicate key"),
        ('"every discovery"', '"all"', "unknown-name", r"^at rulings.objective: "),
        ('{"objective":"every discovery"}', "[1]", "unreadable", r"^at rulings: .*found a list"),
        ('"version":1', '"version":2,"more":0', "unknown-version", r"^at version: .*newer"),
        ('"version":1', '"version":0', "unknown-version", r"^at version: .*unknown"),
        ('"version":1', '"version":true', "unreadable", r"^at version: "),
        ('"version":1,', "", "unreadable", r"'version' is missing"),
        ('"state"', '"move"', "unreadable", r"^at type: expected a 'state' document, found 'move'"),
        ('"state"', "1", "unreadable", r"^at type: expected a string"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(old, new, code, saying):
    assert old in TEXT
    with refused(ParseError, code, saying=saying):
        from_json(TEXT.replace(old, new), State)


@pytest.mark.parametrize(
    ("old", "new", "saying"),
    [
        ('"spaces":2', '"spaces":true', r"^at actions\[2\].spaces: "),
        ('"spaces":2', '"spaces":1000', r"^at actions\[2\].spaces: "),
        ('"spaces":2', '"spaces":2,"by":1', r"^at actions\[2\]: unknown key"),
        ('"ship"', '"boat"', r"^at actions\[1\].piece: "),
        ('"stop":null', '"stop":"x"', r"^at actions\[1\].stop: "),
        ('"main board"', '"x"', r"^at actions\[0\].source: "),
        ('"specimen":"red bird"', '"specimen":"x"', r"^at actions\[0\].specimen: "),
        ('"source"', '"from"', r"^at actions\[0\]: unknown key"),
        ('"deliver"', '"state"', r"^at actions\[0\].type: expected a 'deliver' or 'move'"),
        ('"deliver","version":1', '"deliver","version":2', r"^at actions\[0\].version: "),
        ('"deliver","version":1', '"deliver"', r"^at actions\[0\]: the key 'version'"),
        ('"actions":[', '"actions":[1,', r"^at actions\[0\]: expected an object"),
        ('"source":', '"piece":"ship","source":', r"^at actions\[0\]: the key 'piece' does not go"),
        ('"source":', '"peice":null,"source":', r"^at actions\[0\]: unknown key 'peice'"),
        ('"spaces":2', '"spaces":null', r"^at actions\[2\].spaces: .*found null"),
        ('"sites":{}', '"sites":[{}]', r"^at start.sites: expected an object, found a list"),
        ('"plate":[]', '"plate":[null]', r"^at start.plate\[0\]: expected an object, found null"),
        ('"plate":[]', '"plate":{}', r"^at start.plate: expected a list, found an object"),
        ('"sites":{}', '"sites":""', r"^at start.sites: expected an object, found a string"),
        ('"dragon":null', '"dragon":"red bird"', r"^at start: the dragon"),
        ('"dragon":null', '"dragon":"x"', r"^at start.dragon: "),
        ('"dragon"', '"lizard"', r"^at start: unknown key"),
        ('"objective"', '"x"', r"^at start.rulings: unknown key"),
        ('"start"', '"begin"', r"^unknown key"),
    ],
)
def test_a_refusal_inside_a_game_names_the_place(old, new, saying):
    with pytest.raises(ParseError, match=saying):
        from_json(to_json(LOG).replace(old, new), GameLog)


def test_from_dict_takes_subclasses_of_the_json_types_and_nothing_else():
    assert from_dict(OrderedDict(to_dict(STATE), dragon=Specimen.RED_PLANT), State) == STATE
    for wrong, saying in [
        ({"plate": ()}, "^at plate: expected a list, found tuple"),
        ({"museum": {1: {}}}, "^at museum: expected a string"),
        ({"rulings": {1: {}}}, "^at rulings: expected a string"),
    ]:
        with refused(ParseError, "unreadable", saying=saying):
            from_dict(to_dict(STATE) | wrong, State)


def test_an_impossible_position_is_refused_with_its_rule():
    with refused(ParseError, "dragon-undelivered", "D5"):
        from_dict(to_dict(STATE) | {"dragon": "blue bird"}, State)
    with refused(ParseError, "tile-count", "S1", saying="^at plate: "):
        from_dict(to_dict(STATE) | {"plate": [{"reward": {"coins": 1}}] * 21}, State)


@pytest.mark.parametrize(
    ("text", "line", "saying"),
    [
        ("", 1, "line 1, column 1: the text ends too soon"),
        ('{\n"type": ', 2, "line 2, column 9: the text ends too soon"),
        ('{"type": "sta', 1, "column 10: Unterminated string"),
        ("{} {}", 1, "column 4: Extra data"),
        ("\n" + "[" * 200_000, 2, "line 2, column 51: brackets are nested more than 50 deep"),
        ("[" * 101, 1, "nested"),
        ('{"a":' * 200_000, 1, "nested"),
        ("\ud800", 1, "column 1: Expecting value"),
        (b'{"\xff"}', None, "byte 3 "),
    ],
)
def test_text_that_is_not_json(text, line, saying):
    with refused(ParseError, "unreadable", saying=saying) as caught:
        from_json(text, State)
    assert caught.value.line == line


def test_brackets_in_a_name_are_not_nesting():
    odd = State(Museum({}), SilverPlate([tile("1 coin", '\\"' + "[" * 190)]))
    assert from_json(to_json(odd), State) == odd


def test_a_document_holds_10_000_actions_and_no_more():
    full = GameLog(STATE, [Move("ship", None, 1)] * 10_000)
    data = to_dict(full)
    assert from_json(json.dumps(data), GameLog) == full
    with refused(InvalidValue, "too-large", saying="10,000"):
        to_json(GameLog(STATE, (*full.actions, full.actions[0])))
    with refused(ParseError, "too-large", saying="^at actions: .*10,000"):
        from_dict(data | {"actions": data["actions"] + [None]}, GameLog)


def test_a_document_takes_2_mib_and_no_more():
    assert from_json(TEXT.ljust(TWO_MIB), State) == STATE
    for text in (TEXT.ljust(TWO_MIB + 1), "ż".ljust(TWO_MIB), b" " * (TWO_MIB + 1)):
        with refused(ParseError, "too-large", saying="^a document .* 2 MiB"):
            from_json(text, State)
    kinds = {"ż" * 190 + chr(0x4E00 + number): 1 for number in range(100)}
    with refused(InvalidValue, "too-large"):
        to_json(State(Museum({}), SilverPlate([Tile(Reward(other=kinds))] * 20)))


@pytest.mark.parametrize(
    "wrong",
    [lambda: to_json(Reward()), lambda: from_json(TEXT, Tile), lambda: from_json({}, State)],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="must be"):
        wrong()


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("red bird"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


def opens_or_is_refused(text):
    try:
        value = from_json(text, GameLog)
    except ParseError as error:
        return bool(error.code)
    return from_json(to_json(value), GameLog) == value


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 8)
@given(st.data())
def test_fuzz_any_value_in_any_place(data):
    document = node = to_dict(GameLog(STATE, LOG.actions))
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(ANY_JSON)
    assert opens_or_is_refused(json.dumps(document))


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 8)
@given(st.integers(0, 400), st.integers(0, 20), st.binary(max_size=5))
def test_fuzz_any_bytes_in_any_place(start, length, noise):
    text = to_json(LOG).encode()
    assert opens_or_is_refused(text[:start] + noise + text[start + length :])


@pytest.mark.parametrize(
    ("reward", "saying"),
    [([1], "expected an object, found a list"), ({1: 1}, "expected a string")],
)
def test_a_reward_of_the_wrong_shape_is_refused_at_its_place(reward, saying):
    with refused(ParseError, "unreadable", saying=rf"^at plate\[0\].reward: {saying}"):
        from_dict(to_dict(STATE) | {"plate": [{"reward": reward}]}, State)


def test_a_further_kind_with_no_amount_is_dropped():
    plate = [{"reward": {"coins": 1, "seal": 0}}]
    assert from_dict(to_dict(STATE) | {"plate": plate}, State).plate.tiles == (tile("1 coin"),)


def test_an_outcomes_reward_may_exceed_a_tiles():
    assert decode.reward({"coins": 1000}, ()) == Reward(coins=1000)


def test_a_float_is_whole_only_while_it_is_exact():
    assert guards.typed(2.0**53 - 1, (), int) == 2**53 - 1
    with refused(ParseError, "unreadable", saying="rounded"):
        guards.typed(2.0**53, (), int)


@pytest.mark.parametrize(
    ("text", "saying"),
    [('{"a": 1, "a": 2}', "duplicate key"), ('{"a": NaN}', "expected a finite number, found NaN")],
)
def test_a_fault_inside_a_value_that_is_only_passed_on_is_found(text, saying):
    with refused(ParseError, "unreadable", saying=f"^at id.a: {saying}"):
        guards.whole_json(guards.parse(text), ("id",))
