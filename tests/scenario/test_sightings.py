"""`now` and `removed:` lines: facts that are stated at the moment when they were seen."""

import json
from random import Random

import pytest
from by_hand import COLORS, KINDS, ByHand
from helpers import schema_validator

from komodo import SAMPLE_TILES, Deliver, Move, ParseError, Specimen, new_game
from komodo.protocol import answer
from komodo.scenario import explain, read, write

EXAMPLE = (
    "player: Ann; deliver: red bird; player: Bo; ship: to the dragon; removed: 2 coins; "
    "now plate: 1 point, 3 coins, 2 points, 1 coin; now dragon: red bird; now red coin: gone; "
    "player: Ann; ship: to the dragon"
)
SETUP = "players: 4; filled: none; dragon: plate; plate: ?, ?, ?, ?; "
FIND = "ship: to the dragon; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


def answers(lines, question="reward"):
    told = (action.get(question) for action in ruling(lines)["actions"])
    return ["?" if isinstance(each, dict) and "not_known" in each else each for each in told]


def test_what_follows_is_used_backwards_and_forwards():
    found = ruling(EXAMPLE)
    assert answers(EXAMPLE)[1:] == [{"coins": 6, "points": 3}, {"coins": 4, "points": 3}]
    red = found["start"]["museum"][2]
    assert (red["spaces"][2]["reward"], red["coin"]) == ({"coins": 1}, None)
    schema_validator().validate(found)


def test_a_now_line_above_every_action_gets_a_notice_unless_it_follows_the_setup():
    (notice,) = ruling(f"dragon: red bird; now plate: 2 points; {FIND}")["notices"]
    assert "put it below the actions" in notice["hint"]
    for lines in (EXAMPLE, f"{SETUP}now red bird: 1 coin; deliver: red bird", "now plate: 1 coin"):
        assert ruling(lines)["notices"] == []


def test_a_space_that_was_seen_filled_is_not_blamed_on_the_dragon():
    (action,) = ruling("now filled: green bird; deliver: green bird")["actions"]
    assert (action["refused"], "dragon" in action["verdict"]) == ("B3", False)


def test_the_rest_stays_unknown_and_is_named_by_its_action():
    lines = EXAMPLE.replace("removed: 2 coins; ", "")
    assert answers(lines)[1:] == ["?", {"coins": 4, "points": 3}]
    (fact,) = ruling(lines)["actions"][1]["missing"]
    assert fact["text"] == "the tile that action 2 removed"
    assert answers(f"{fact['line']}; {lines}")[1] == {"coins": 6, "points": 3}


@pytest.mark.parametrize(
    ("lines", "question", "expected"),
    [
        ("ship: to red bird; now dragon: red bird", "discovered", [True]),
        ("ship: to red bird; removed: 1 coin", "discovered", [True]),
        ("plate: ?, ?; ship: to red bird; now plate: ?, ?", "discovered", [False]),
        ("plate: ?, ?; ship: to red bird; deliver: red plant; now plate: ?, ?", "dragon",
         ["red bird", "red plant"]),
        ("deliver: red bird by bonus; now dragon: blue bird", "dragon", ["blue bird"]),
        (f"{FIND}removed: nothing", "reward", [{}]),
        (f"{FIND}removed: 1 coin; now plate: empty", "reward", [{"coins": 1}]),
        (f"{FIND}now plate: empty; {FIND}", "reward", ["?", {}]),
        (f"deliver: red bird; {FIND}removed: 1 coin", "removed", [None, {"coins": 1}]),
        (f"{FIND}deliver: red bird; {FIND}removed: 1 point; now plate: empty", "reward",
         ["?", "?", {"points": 1}]),
        (f"ship: to red bird; deliver: red plant; {FIND}removed: 1 coin; now plate: 1 point",
         "reward", ["?", "?", {"coins": 1, "points": 1}]),
        ("now red bird: filled; deliver: red bird", "refused", ["B3"]),
        (f"deliver: red bird; expect refused: no; now plate: 1 coin; now dragon: red bird; {FIND}",
         "reward", ["?", {"coins": 1}]),
    ],
)  # fmt: skip
def test_a_sighting_settles_just_what_follows_from_it(lines, question, expected):
    assert answers(lines, question) == expected
    scenario = read(lines.replace("; ", "\n"))
    assert read(write(scenario)) == scenario
    schema_validator().validate(ruling(lines))


def test_a_museum_that_is_seen_late_pays_an_earlier_delivery():
    lines = "deliver: red bird by bonus; now red: 2 coins, filled, filled, 1 point; "
    lines += "now filled: green bird, blue bird; now yellow bird: 1 coin; now red coin: gone; "
    assert answers(lines) == [{"coins": 3, "points": 1, "evolution": 3}]
    assert "1 more coin if" in ruling(lines)["brief"]
    # The dragon has never left the plate, which has had one tile, so this was the first delivery.
    first = answers(f"{lines}now dragon: plate; now plate: ?, ?, ?, ?, ?")
    assert first == [{"coins": 4, "points": 1, "evolution": 3}]


@pytest.mark.parametrize(
    ("lines", "rule", "saying"),
    [
        (f"{SETUP}deliver: red bird; now plate: ?, ?, ?, ?, ?, ?", "D4",
         "The plate has one tile more than these actions put there. Is a delivery missing?"),
        (f"{SETUP}deliver: red bird; now plate: ?, ?, ?", "K2", "2 tiles fewer.*discovery missing"),
        ("now dragon: plate; now plate: ?", "K2", "3 tiles fewer"),
        (f"deliver: red bird; deliver: red plant; {FIND}now plate: empty", "K2", "one tile fewer"),
        (f"{SETUP}now red bird: filled", "B3", "fills it. Is a delivery missing"),
        (f"{SETUP}now red coin: gone", "B7", "no delivery so far takes it"),
        (f"{SETUP}now dragon: red bird", "D5", "no delivery so far takes it there"),
        ("deliver: red bird by bonus; now dragon: red bird", "D6", "action 1 cannot have moved"),
        ("deliver: red bird; now dragon: blue bird", "D5", "action 1 moved it to the red bird"),
        (f"dragon: red bird; {FIND}now dragon: plate", "R10", "nothing sends it back"),
        ("deliver: red bird; now red bird: 1 coin", "B3", "shows 1 coin, but action 1 filled it"),
        ("deliver: red bird; now red coin: there", "B7", "is there, but action 1 took it"),
        ("red coin: gone; now red coin: there", "B7", "never comes back"),
        ("red bird: 1 coin; now red bird: 2 coins", "R2", "it was 1 coin before"),
        (f"plate: 1 coin, 1 point; {FIND}now plate: 1 coin", "K2", "Tile 1 .* shows 1 point"),
        (f"plate: 1 coin; {FIND}removed: 1 point", "K2", "action 1 removes .* shows 1 coin"),
        (f"plate: empty; {FIND}removed: 1 point", "R7", "finds the plate empty"),
        (f"plate: ?; {FIND}removed: nothing", "K2", "so it removes one"),
        ("ship: past the dragon; removed: 1 point", "K2", "discovers nothing"),
        (f"{FIND}now row coins: all", "S3", "no delivery can have taken it off the plate"),
        ("players: 3; row coins: all; now red: filled, filled, filled, filled", "B7", "setup"),
    ],
)  # fmt: skip
def test_a_sighting_that_cannot_be_names_its_likely_cause(lines, rule, saying):
    text = lines.replace("; ", "\n")
    with pytest.raises(ParseError, match=saying):
        read(text)
    error = answer(json.dumps({"explain": text}))
    assert (error["code"], error["rule"]) == ("contradiction", rule)
    assert error["line"] == len(text.splitlines())


@pytest.mark.parametrize(
    ("lines", "saying"),
    [
        ("removed: 1 coin", "below the move"),
        ("deliver: red bird; removed: 1 coin", "below the move"),
        ("now players: 2", "'now' starts a line about"),
        ("plate now: 1 coin", "like 'now plate: "),
        ("now red brid: filled", "like 'now red bird: "),
        (f"{FIND}now plate:", "nothing follows"),
    ],
)
def test_a_line_that_is_not_quite_a_sighting_gets_advice(lines, saying):
    with pytest.raises(ParseError, match=saying):
        ruling(lines)


def test_an_expectation_is_still_a_claim():
    found = ruling(f"{FIND}removed: 1 coin; now plate: empty; expect reward: 2 coins")
    assert (found["settled"], found["passed"]) == (True, False)


@pytest.mark.parametrize("form", ["text", "markdown", "html", "svg", "json"])
def test_every_format_takes_them(komodo, form):
    lines = f"{EXAMPLE}; expect reward: 4 coins, 3 points".replace("; ", "\n").encode()
    assert "6 coins + 3 points" in komodo("explain", "-", "--format", form, stdin=lines).out


# A real game in the independent model, of which only some true facts are told.


def board(table, chance, share, now="now "):
    def told():
        return chance.random() < share

    for color, row in zip(COLORS, table.grid, strict=True):
        for kind, tile in zip(KINDS, row, strict=True):
            if told():
                yield f"{now}{color} {kind}: {'empty' if tile and not told() else tile or 'filled'}"
        if told():
            yield f"{now}{color} coin: {'there' if color in table.row_coins() else 'gone'}"
    if told() or told():
        faces = [str(tile) if told() or told() else "?" for row in table.rows for tile in row]
        yield f"{now}plate: {', '.join(faces) or 'empty'}"
    if told():
        yield f"{now}dragon: {table.dragon_at or 'plate'}"


def some_action(table, chance, refusals):
    empty, anywhere = list(map(Specimen, table.museum())), chance.choice(list(Specimen))
    if chance.random() < 0.55:
        stop = chance.choice([*[table.dragon_at] * 4, anywhere, None])
        words = "the dragon" if stop and stop == table.dragon_at and chance.random() < 0.6 else stop
        return Move("ship", stop, 1), f"ship: to {words or 'elsewhere'}"
    specimen = anywhere if not empty or chance.random() < 0.2 else chance.choice(empty)
    source = chance.choice(["main board", "main board", "bonus"])
    if specimen not in empty and not (refusals and chance.random() < 0.5):
        source = "repeat"
    how = {"main board": "", "bonus": " by bonus", "repeat": " again"}[source]
    return Deliver(specimen, source), f"deliver: {specimen}{how}"


def amounts(thing):
    return thing and dict(thing.reward.items())


def told_game(seed, completely):
    """A scenario, and the true answers for each action."""
    chance = Random(seed)
    table = ByHand(new_game(SAMPLE_TILES, seed=seed, players=(players := chance.randint(1, 4))))
    count, share = chance.randint(1, 24), chance.choice([0.05, 0.2, 0.6])
    if completely:
        filled = [space for space in Specimen if space not in table.museum()]
        lines = [f"players: {players}", "dragon: plate", "plate: ?, ?, ?, ?", "row coins: all"]
        lines += [f"{space}: filled" for space in filled]
    else:
        for _ in range(chance.choice([0, 4, 20])):
            table.play(some_action(table, chance, refusals=False)[0])
        lines = [*board(table, chance, chance.choice([0, share]), now="")]
        lines += [f"players: {players}"] * chance.randint(0, 1)
    whole, truths = chance.randint(0, count) if completely else None, []
    for turn in range(count + 1):
        if turn == whole or chance.random() < 0.2:
            lines += board(table, chance, 1 if turn == whole else share)
        if turn == count:
            break
        action, line = some_action(table, chance, refusals=not completely)
        coins = table.row_coins()
        reward = table.play(action)
        lines.append(line)
        if reward is None or (not completely and chance.random() < 0.03):
            lines.append("expect refused: no")  # so that nothing is assumed of its space
        truth = {
            "reward": dict(reward.items()) if reward else {},
            "plate": [amounts(tile) for row in table.rows for tile in row],
            "dragon": table.dragon_at,
        }
        if isinstance(action, Move):
            truth["discovered"] = bool(action.stop) and action.stop == table.dragon_at
            truth |= {"removed": amounts(table.removed), "research": table.researched}
            if truth["discovered"] and (completely or chance.random() < 0.4):
                lines.append(f"removed: {table.removed or 'nothing'}")
        truths.append((truth, coins != table.row_coins()))
    return "\n".join(lines), truths


def known_answers(text, truths):
    """Each answer that the ruling gives, having checked it. None for one that is not known."""
    for told, (truth, took_a_coin) in zip(explain(text)["actions"], truths, strict=True):
        assert not {each["rule"] for each in told["cautions"]} & {"S2", "S3", "B2", "B7"}, text
        if "1 more coin if" in told["verdict"]:
            coins = truth["reward"].pop("coins", 0) - took_a_coin
            truth["reward"] |= {"coins": coins} if coins else {}
            yield None
        for question, true in truth.items():
            is_known = not (isinstance(told[question], dict) and "not_known" in told[question])
            assert told[question] == true or not is_known, f"{told['summary']} {question}\n{text}"
            yield question if is_known else None


GAMES = [30, pytest.param(600, marks=pytest.mark.slow)]


@pytest.mark.parametrize("games", GAMES)
def test_every_known_answer_is_the_true_one(games):
    given = [each for seed in range(games) for each in known_answers(*told_game(seed, False))]
    assert given.count(None) > games < given.count("reward")


@pytest.mark.parametrize("games", GAMES)
def test_every_answer_is_known_from_the_setup_one_whole_board_and_the_removed_tiles(games):
    for seed in range(games):
        text, truths = told_game(seed, completely=True)
        assert all(known_answers(text, truths)), text
