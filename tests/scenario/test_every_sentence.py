"""Whatever a ruling says of a partial position is true of any real game that fits it.

Each example deals a game, plays some of it, and hides facts at random. The truth comes from
playing the whole game, Coins and all. It reads each verdict, failure, assumption, step, reading,
caution and total. A sentence that no pattern here knows fails the test.
"""

import re

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import komodo
from komodo import RULES, Deliver, IllegalAction, Move, Reward, Specimen, Tile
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
        piece = chance.choice(["ship", "explorer"])  # an Explorer that stays would block the next
        return Move(piece, stop, chance.choice([0, 1, 2, 3][piece == "explorer" :]))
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
    return f"{action.piece}: {action.spaces} spaces to {stop}{chance.choice(['', ' by bonus'])}"


def amounts(words):
    return Reward() if words == "nothing" else Tile.parse(words).reward


def holds_reward(words, reward, coins):
    """`words` is a total, and perhaps a coin more for each row that has one among `coins`."""
    total, *rows = re.split(r", and 1 more coin if [^,]* was the (\w+) row's first delivery", words)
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
        r"The dragon's place implies that, .* to the (.*)": lambda it: it in state.museum,
        r"The position is the one before the action, .*": lambda: refused,
        r"It depends on whether the .* was in the Museum already": lambda: True,
        r"The reward is not known(?: \(at least (.*)\))?: .*": lambda least: is_at_most(
            least or "nothing", reward
        ),
        r".* is not known: it depends on .*": lambda: True,
        r"(?:The|You expected .* the) reward is (.*)": lambda words: holds_reward(
            words, reward, coins
        ),
        r"Specimens placed at setup do not count": lambda: (
            action.source == "repeat" or action.specimen.color not in after.museum.row_coins
        ),
        r"The (\w+) row's Coin is left out, as it was gone before this delivery": lambda row: (
            row == action.specimen.color and row not in coins
        ),
        r"That includes the (\w+) row's Coin": lambda row: (
            row in coins and row not in after.museum.row_coins
        ),
        r"Repeat Delivery is allowed, and no tile moves": lambda: (
            not refused and after.plate == state.plate
        ),
        r"The delivery moves the dragon to the (.*)": lambda place: (
            str(after.dragon) == place != dragon
        ),
        r"The delivery does not move the dragon": lambda: after.dragon == state.dragon,
        r"The \w+ discovers the dragon": lambda: found,
        r"The \w+ discovers the dragon only if .* on the (.*)": lambda place: (
            found == (dragon == place)
        ),
        r"The Explorer may be unable to stop there": lambda: action.piece == "explorer" and stop,
        r"The \w+ has not moved, .*": lambda: action.spaces == 0 and not found,
        r"The \w+ does not stop on the dragon, .*": lambda: stop != dragon and not found,
        r"The \w+ only passes the dragon, .*": lambda: dragon not in (stop, "plate"),
        r"That is allowed, and the plate stays as it is": lambda: (
            not refused and after.plate == state.plate
        ),
        r"The dragon's arrival on a piece that stands there is no discovery": lambda: not found,
        r"The dragon is still on the plate, .*": lambda: dragon == "plate",
        r"We assume that the (.*) was in the Museum already": lambda it: it in state.museum,
        r"We assume that the (.*) was not in the Museum before": lambda it: it not in state.museum,
        r"You expected this to be allowed; by (\w+) it is refused": lambda rule: (
            refused and outcome.rule.id == rule
        ),
        r"You expected the dragon on the (.*); by .* it is on the (.*)": lambda hoped, place: (
            hoped != place == str(after.dragon)
        ),
    }


def delivery_steps(state, action, outcome):
    """By rule and form of words, what must be so for the step to be true."""
    own, museum, after = action.specimen, state.museum, outcome.after
    row = [space for space in Specimen if space.color == own.color]
    counted = {*row, *(space for space in Specimen if space.kind == own.kind)} - {own}
    paid = sum((museum[space].reward for space in counted if museum[space]), Reward())
    is_repeat, is_full = action.source == "repeat", all(each in after.museum for each in row)
    takes_coin = own.color in museum.row_coins and own.color not in after.museum.row_coins
    steps = sum(space in museum for space in counted) + is_full
    return {
        f"B3 The {own} is delivered to its empty space.": lambda: own not in museum,
        f"R12 The {own} is delivered again. It pays, but no tile moves.": lambda: (
            is_repeat and (after.museum, after.plate) == (museum, state.plate)
        ),
        f"R3 A delivery by {action.source} pays, and moves its tile, like any other.": lambda: (
            action.source == "bonus" and after.plate.tiles[-1] == museum[own]
        ),
        f"B4 The {own.color} row and the {own.kind} column count.": lambda: True,
        "D1 The empty (.*) space pays its tile: (.*).": lambda space, tile: (
            space in counted and shows(tile, museum[space])
        ),
        "D2 The filled (.*) space gives 1 evolution.": lambda it: it in counted and it in museum,
        f"D3 The {own} space itself pays nothing.": lambda: (
            outcome.reward == paid + Reward(coins=int(takes_coin), evolution=steps)
        ),
        "R2 Tiles that paid stay in the Museum.": lambda: all(
            after.museum[space] == museum[space] for space in counted
        ),
        f"B7 The first delivery into the {own.color} row takes the Coin beside it.": lambda: (
            takes_coin
        ),
        "R13 The expansion leaves the rows' Coins in play.": lambda: takes_coin,
        f"B8 The {own.color} row is full, which gives 1 more evolution.": lambda: is_full,
        "R14 A repeat gives a full row's step, but never takes a row's Coin.": lambda: (
            is_repeat and not takes_coin
        ),
        "X1 We take a tile's Objective to work in a delivery as in a discovery.": lambda: (
            paid.objectives
        ),
        rf"D4 The {own}'s tile \((.*)\) goes last on the plate.": lambda tile: (
            shows(tile, museum[own]) and after.plate.tiles == (*state.plate.tiles, museum[own])
        ),
        f"D5 The dragon moves to the {own} on its track.": lambda: after.dragon.specimen == own,
        "D6 This is not the main board's action, so it does not move the dragon.": lambda: (
            after.dragon == state.dragon and action.source != "main board"
        ),
    }


def move_steps(state, action, outcome):
    piece, tiles, found = action.piece.title(), state.plate.tiles, outcome.discovered
    is_offered = state.rulings != komodo.Rulings()
    return {
        "R8 A move by a bonus counts like any other.": lambda: True,
        f"K1 The {piece} stops on the dragon, and discovers it.": lambda: found,
        "K1 Every tile on the plate pays: (.*).": lambda faces: (
            found
            and all(map(shows, faces.split(", "), tiles))
            and faces.count(",") + 1 == len(tiles)
        ),
        "R7 The plate is empty: no tile pays, and none is removed.": lambda: found and not tiles,
        "X1 On this reading, the discovery itself offers an Objective.": lambda: is_offered,
        "X1 On this reading, only a tile can offer an Objective.": lambda: not is_offered,
        r"K2 The first tile \((.*)\) leaves the game; the rest close up.": lambda tile: (
            shows(tile, tiles[0]) and outcome.after.plate.tiles == tiles[1:]
        ),
        "R10 The dragon stays, and can be discovered again.": lambda: (
            found and outcome.after.dragon == state.dragon
        ),
        f"K5 The player researches the {action.stop}, unless they have already.": lambda: found,
        f"K5 {RULES['K5'].text}": lambda: found,
        f"B5 The player may research the {action.stop}.": lambda: action.spaces,
        f"K3 The {piece} has not moved, so it discovers nothing.": lambda: not action.spaces,
        f"K4 The {piece} does not stop on the dragon, so it discovers nothing.": lambda: (
            action.stop != str(state.dragon)
        ),
        f"R5 The dragon is still on the plate, where no {piece} can reach it.": lambda: (
            state.dragon.on_plate
        ),
    }


def shows(words, tile):
    return tile and words in ("?", str(tile))


def steps(state, action, outcome):
    if isinstance(outcome, IllegalAction):
        return {f"{outcome.rule.id} Refused: (.*).": lambda why: why == outcome.reason}
    forms = delivery_steps if isinstance(action, Deliver) else move_steps
    optional = "K6 Each Objective is optional, and may be any one in the discard pile."
    return forms(state, action, outcome) | {optional: lambda: outcome.reward.objectives}


def may_apply(rule):
    """The words of a step that is not sure. They state a rule, and nothing about this game."""
    return [
        "The dragon is discovered if the piece stops on it, and not otherwise.",
        "The parts of the board that you left out may add to this.",
        f"May apply. {rule.text.partition('. ')[0].removesuffix('.')}.",
        rule.text,
    ]


def cautions(action, outcome, earlier):
    """Those that can fall on one player's real game. Those on an impossible start never may."""
    deliveries = [each for each in earlier if isinstance(each, Deliver)]
    stops = {(each.piece, each.stop) for each in earlier if isinstance(each, Move)}
    return {
        "K6 An Objective is gained only if the discard pile has one.": lambda: (
            outcome.reward.objectives
        ),
        "B5 A Ship and an Explorer both stop on the (.*). It lies on only one .*": lambda place: (
            place in (action.stop, "dragon's space")
            and any(piece != action.piece and stop == action.stop for piece, stop in stops)
        ),
        "B6 If Ada's Explorer is still on the (.*), this one must skip .*": lambda place: (
            place in (action.stop, "dragon's space") and ("explorer", action.stop) in stops
        ),
        "B9 If this delivery and the one before were one visit .* costs 3 Coins. .*": lambda: (
            action.source == "main board" in {each.source for each in deliveries}
        ),
        "R22 If a tile of that delivery granted this move, put the move before .*": lambda: (
            action.spaces and action.stop and any(each.source != "repeat" for each in deliveries)
        ),
        "R14 The base rulebook may give the full row's step only if the (.*) was the .*": (
            lambda it: (
                (it, action.source) == (action.specimen, "repeat")
                and all(each in outcome.after.museum for each in Specimen if each.color in it)
            )
        ),
    }


def check(text, forms):
    matches = [(match, form) for form in forms if (match := re.fullmatch(form, text))]
    assert matches, text
    assert forms[matches[0][1]](*matches[0][0].groups()), text


def check_sentences(texts, forms):
    for sentence in re.findall(r" ?(.+?)\.", " ".join(texts)):
        check(sentence.strip().removeprefix("If it can: "), forms)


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


def needlessly_unknown(position, truths, ruling):
    """The actions whose reward is not known, though all that it reads is known."""
    said = dict(line.split(": ") for line in position)
    spaces = {space: said[space] not in ("?", "empty") for space in Specimen}
    if said.get("plate") == "?":
        del said["plate"]
    plate = [face != "?" for face in said.get("plate", "?").split(", ") if face != "empty"]
    knows_the_dragon = "dragon" in said
    for (_, action, outcome, _), told in zip(truths, ruling["actions"], strict=True):
        is_known = True
        is_asked = "expect refused: nothing" in told["lines"]
        if is_asked and isinstance(action, Deliver) and said[action.specimen] == "?":
            return  # nobody can tell whether it happened
        if isinstance(outcome, komodo.Delivery):
            is_known = all(spaces[gain.space] for gain in outcome.gains[:6])
            plate += [spaces[action.specimen]] * bool(outcome.to_plate)
            spaces[action.specimen] = True
            if outcome.to_plate:  # the rows of those that filled a space have lost their Coin
                is_known &= f"{action.specimen.color} coin" in said
                said[f"{action.specimen.color} coin"] = "gone"
            knows_the_dragon |= action.source == "main board"
        elif isinstance(action, Move) and action.spaces and action.stop:
            is_known = knows_the_dragon and (not outcome or ("plate" in said and all(plate)))
            if not knows_the_dragon:
                said.pop("plate", None)  # it may have lost a tile
            plate = plate[bool(outcome) :]
        if is_known and "not_known" in told["reward"]:
            yield told["summary"]


GAMES = st.randoms(use_true_random=True).map(game)


@settings(max_examples=settings().max_examples * 5)
@given(GAMES)
def test_every_sentence_is_true_of_the_real_game(told):
    position, lines, truths = told
    ruling = explain("\n".join(position + lines))
    assert list(needlessly_unknown(position, truths, ruling)) == []
    earlier = []
    for (state, action, outcome, expected), said in zip(truths, ruling["actions"], strict=True):
        texts = [each["text"] for each in said["failures"] + said["assumed"]]
        texts += [said["verdict"], said["unknown"] or ""]
        check_sentences(texts, sentences(state, action, outcome))
        if any(each["question"] == "reward" for each in said["failures"]):
            assert expected != outcome.reward
        for step in said["steps"]:
            if step["sure"]:
                check(f"{step['rule']} {step['text']}", steps(state, action, outcome))
            else:
                assert step["text"] in may_apply(RULES[step["rule"]])
        for reading in said["readings"]:
            objective = "every discovery" if "every" in reading["words"] else "only from tiles"
            other = evolve(state, rulings=komodo.Rulings(objective=objective))
            forms = sentences(other, action, attempt(other, action))
            check_sentences([reading["verdict"], reading["difference"]], forms)
            assert reading["chosen"] == (other == state)
        for caution in said["cautions"]:
            check(f"{caution['rule']} {caution['text']}", cautions(action, outcome, earlier))
        earlier.append(action)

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
    assert not {"S2", "S3", "B2", "B7"} & {
        c["rule"] for each in ruling["actions"] for c in each["cautions"]
    }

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
