"""Whatever a ruling says of a partial position is true of any real game that fits it.

Each example deals a game, plays some of it, and hides facts at random. The truth comes from
playing the whole game, Coins and all. A sentence that no pattern here knows fails the test.
"""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import komodo
from komodo import Deliver, IllegalAction, Move, Reward, Specimen, Tile
from komodo.scenario import explain

pytestmark = pytest.mark.slow

ROWS = ["green", "blue", "red", "yellow"]
ONE_COIN = Reward(coins=1)


def attempt(state, action):
    try:
        return komodo.apply(state, action)
    except IllegalAction as refusal:
        return refusal


def some_action(chance, state):
    dragon, empty = state.dragon.specimen, state.museum.empty
    if chance.random() < 0.45:
        stop = chance.choice([dragon, dragon, None, chance.choice(list(Specimen))])
        return Move(chance.choice(["ship", "explorer"]), stop, chance.choice([0, 1, 2, 3]))
    if empty and chance.random() < 0.75:
        return Deliver(chance.choice(empty), chance.choice(["main board"] * 3 + ["bonus"]))
    return Deliver(chance.choice(list(Specimen)), chance.choice(["repeat", "main board"]))


def real_position(chance, players):
    rulings = komodo.Rulings(objective=chance.choice(list(komodo.ObjectiveRuling)))
    seed = chance.randrange(1000)
    state = komodo.new_game(komodo.SAMPLE_TILES, seed=seed, players=players, rulings=rulings)
    for _ in range(chance.choice([0, 3, 10, 25])):
        state = getattr(attempt(state, some_action(chance, state)), "after", state)
    return state


def told_in_part(chance, state):
    share = chance.choice([0, 0.1, 0.4, 0.9])

    def hide():
        return chance.random() < share

    if state.rulings != komodo.Rulings():
        yield "ruling: objective on every discovery"
    for space in Specimen:
        tile = state.museum[space]
        yield f"{space}: {'?' if hide() else 'empty' if tile and hide() else tile or 'filled'}"
    if not hide():
        yield f"plate: {', '.join('?' if hide() else str(t) for t in state.plate.tiles) or 'empty'}"
    for row in chance.sample(ROWS, chance.randint(0, 4)):
        yield f"{row} coin: {'there' if row in state.museum.row_coins else 'gone'}"
    if chance.random() < 0.6:
        yield f"dragon: {state.dragon}"


def action_line(chance, state, action):
    if isinstance(action, Deliver):
        how = {"main board": "", "bonus": "by bonus", "repeat": "again"}[action.source]
        return f"deliver: {action.specimen} {how}"
    stop, dragon = action.stop or "elsewhere", state.dragon.specimen
    if dragon and action.spaces and chance.random() < 0.5:
        stop = "the dragon" if stop == dragon else f"{stop} past the dragon"
    return f"{action.piece}: {action.spaces} spaces to {stop}"


def amounts(words):
    return Reward() if words == "nothing" else Tile.parse(words).reward


def holds_reward(words, reward, coins):
    """`words` is a total, and perhaps a coin more for each row that has one among `coins`."""
    total, *rows = re.split(r", and 1 more coin if the Coin still lies beside the (\w+) row", words)
    return amounts(total) + Reward(coins=sum(row in coins for row in rows[::2])) == reward


def is_at_most(words, reward):
    return all(reward[kind] >= amount for kind, amount in amounts(words).items())


def sentences(state, action, outcome):
    """Each form of sentence, with what must be so for it to be true."""
    refused = isinstance(outcome, IllegalAction)
    after, reward = (state, Reward()) if refused else (outcome.after, outcome.reward)
    found, coins = bool(getattr(outcome, "discovered", False)), state.museum.row_coins
    dragon, stop = str(state.dragon), getattr(action, "stop", None)
    return {
        r"Refused: (.*)": lambda why: refused and why == outcome.reason,
        r"It depends on whether the .* is in the Museum already": lambda: True,
        r"The reward is not known(?: \(at least (.*)\))?: .*": lambda least: is_at_most(
            least or "nothing", reward
        ),
        r".* is not known: it depends on .*": lambda: True,
        r"Whether you get (.*) is not known: you do only if .* the (\w+) row": lambda total, row: (
            (amounts(total) == reward) == (row in coins)
        ),
        r"(?:The|You expected .* the) reward is (.*)": lambda words: holds_reward(
            words, reward, coins
        ),
        r"The row's first delivery takes it; .*": lambda: (
            action.source == "repeat" or action.specimen.color not in after.museum.row_coins
        ),
        r"Repeat Delivery is allowed, and no tile moves": lambda: (
            not refused and after.plate == state.plate
        ),
        r"The dragon moves to the (.*)": lambda place: str(after.dragon) == place != dragon,
        r"The dragon stays on the (.*)": lambda place: str(after.dragon) == place == dragon,
        r"The dragon stays where it is": lambda: after.dragon == state.dragon,
        r"The \w+ discovers the dragon": lambda: found,
        r"The \w+ discovers the dragon only if .* on the (.*)": lambda place: (
            found == (dragon == place)
        ),
        r"The \w+ has not moved, .*": lambda: action.spaces == 0 and not found,
        r"The \w+ does not stop on the dragon, .*": lambda: stop != dragon and not found,
        r"The \w+ only passes the dragon, .*": lambda: dragon not in (stop, "plate"),
        r"The dragon is still on the plate, .*": lambda: dragon == "plate",
        r"We assume that the (.*) was in the Museum already": lambda it: it in state.museum,
        r"We assume that the (.*) was not in the Museum yet": lambda it: it not in state.museum,
        r"You expected this to be allowed; by (\w+) it is refused": lambda rule: (
            refused and outcome.rule.id == rule
        ),
        r"You expected the dragon on the (.*); by .* it is on the (.*)": lambda hoped, place: (
            hoped != place == str(after.dragon)
        ),
    }


def game(chance):
    """The lines of a scenario, and for each action its true state, outcome and expected reward."""
    state = real_position(chance, players := chance.randint(1, 4))
    position, lines, truths = list(told_in_part(chance, state)), ["player: Ada"], []
    position += [f"players: {players}"] * chance.randint(0, 1)
    for _ in range(chance.randint(1, 6)):
        action = some_action(chance, state)
        outcome, expected = attempt(state, action), None
        lines.append(action_line(chance, state, action))
        # A refusal fits no assumption, so none must be made for it.
        if isinstance(outcome, IllegalAction) or chance.random() < 0.2:
            lines.append("expect refused: no")
        if not isinstance(outcome, IllegalAction) and chance.random() < 0.7:
            expected = outcome.reward + chance.choice([Reward(), Reward(), ONE_COIN])
            lines.append(f"expect reward: {expected}")
        if chance.random() < 0.2:
            lines.append(f"expect dragon: {chance.choice([state.dragon, 'red bird'])}")
        truths.append((state, action, outcome, expected))
        state = getattr(outcome, "after", state)
    return position, lines, truths


GAMES = st.randoms(use_true_random=True).map(game)


@settings(max_examples=settings().max_examples * 5)
@given(GAMES)
def test_every_sentence_is_true_of_the_real_game(told):
    position, lines, truths = told
    ruling = explain("\n".join(position + lines))
    for (state, action, outcome, expected), said in zip(truths, ruling["actions"], strict=True):
        texts = [each["text"] for each in said["failures"] + said["assumed"]]
        forms = sentences(state, action, outcome)
        for sentence in re.findall(
            r" ?(.+?)\.", " ".join([said["verdict"], said["unknown"] or "", *texts])
        ):
            sentence = sentence.strip()
            matches = [(match, form) for form in forms if (match := re.fullmatch(form, sentence))]
            assert matches, sentence
            assert forms[matches[0][1]](*matches[0][0].groups()), sentence
        if any(each["question"] == "reward" for each in said["failures"]):
            assert expected != outcome.reward
        for caution in said["cautions"]:
            assert caution["rule"] != "B7"
            assert caution["rule"] != "K6" or outcome.reward.objectives

    outcomes = [outcome for _, _, outcome, _ in truths if not isinstance(outcome, IllegalAction)]
    total, words = sum((each.reward for each in outcomes), Reward()), ruling["standings"][0]["text"]
    if words.startswith("at least"):
        assert is_at_most(words.removeprefix("at least "), total)
    elif words != "not known":
        assert holds_reward(words, total, truths[0][0].museum.row_coins)


@settings(max_examples=settings().max_examples * 5)
@given(GAMES)
def test_the_suggested_lines_are_possible_together_and_settle_the_ruling(told):
    position, lines, _ = told
    ruling, suggested = explain("\n".join(position + lines)), set()
    # A delivery that may be refused asks for its own space first, and only then for those that pay.
    for _ in range(2 if "expect refused: no" in lines else 1):
        suggested |= {each["line"] for action in ruling["actions"] for each in action["missing"]}
        ruling = explain("\n".join([*position, *suggested, *lines]))
    assert ruling["settled"]
    assert not suggested & set(position)

    start = ruling["start"]
    for row in start["museum"]:
        if f"{row['color']} coin: there" in suggested or f"dragon: {start['dragon']}" in suggested:
            assert not (row["coin"] and (start["dragon"] or "").startswith(row["color"]))
        if f"{row['color']} coin: gone" in suggested:
            assert any(space["holds"] in ("specimen", "unknown") for space in row["spaces"])
    if start["dragon"] == "plate" and any(line.startswith("plate:") for line in suggested):
        assert sum(map(len, start["plate"])) >= 4
    # B2: only setup can have filled a space in a row that still has its Coin.
    spaces = [space for row in start["museum"] if row["coin"] for space in row["spaces"]]
    most = {3: 3, 4: 0}.get(ruling["players"], 6)
    assert sum(space["holds"] == "specimen" for space in spaces) <= most
