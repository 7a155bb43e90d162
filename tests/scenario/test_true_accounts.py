"""A true account of a game is accepted, and every answer that it gets is true."""

from collections import Counter
from random import Random

import pytest
from true_games import plate_line, told_game

from komodo.scenario import explain

GAMES = [30, pytest.param(600, marks=pytest.mark.slow)]
QUESTIONS = ("refused", "reward", "plate", "dragon", "discovered", "removed", "research")


def is_known(answer):
    return not (isinstance(answer, dict) and "not_known" in answer)


def known_answers(game):
    """Each answer that the ruling gives, having checked it. None for one that is not known."""
    ruling, totals = explain(game.text), {player: Counter() for player in game.players}
    for told, truth, player in zip(ruling["actions"], game.truths, game.players, strict=True):
        assert not {each["rule"] for each in told["cautions"]} & {"S2", "S3", "B2", "B7"}, game.text
        totals[player].update(truth["reward"])
        for question, true in truth.items():
            is_true = told[question] == true or not is_known(told[question])
            assert is_true, f"{told['summary']} {question}\n{game.text}"
            yield question if is_known(told[question]) else None
    for player, total in ruling["totals"].items():
        assert total == totals[player] or not is_known(total), game.text


@pytest.mark.parametrize("games", GAMES)
def test_every_known_answer_is_the_true_one(games):
    given = [each for seed in range(games) for each in known_answers(told_game(seed, False))]
    assert given.count(None) > games < given.count("reward")


@pytest.mark.parametrize("games", GAMES)
def test_every_answer_is_known_from_the_setup_one_whole_board_and_the_removed_tiles(games):
    for seed in range(games):
        game = told_game(seed, completely=True)
        assert all(known_answers(game)), game.text


def repeats(board):
    """A `now` line for each thing that a ruling's board shows to be known."""
    for row in board["museum"]:
        if row["coin"] is not None:
            yield f"now {row['color']} coin: {'there' if row['coin'] else 'gone'}"
        for space in (each for each in row["spaces"] if each["holds"] != "unknown"):
            yield f"now {space['specimen']}: {space['text'].replace('?', 'empty')}"
    cells = [cell for row in board["plate"] for cell in row]
    if all(cell["holds"] != "unknown" for cell in cells):
        yield f"now {plate_line([cell['text'] for cell in cells])}"
    if board["dragon"]:
        yield f"now dragon: {board['dragon']}"


def answers(ruling):
    told = (action.get(each) for action in ruling["actions"] for each in QUESTIONS)
    return [each if is_known(each) else "?" for each in told]


@pytest.mark.parametrize("has_sightings", [True, False])
@pytest.mark.parametrize("games", GAMES)
def test_a_now_line_that_repeats_what_is_known_changes_no_answer(games, has_sightings):
    for seed in range(games):
        game, chance = told_game(seed, completely=seed % 5 == 0), Random(seed)
        lines = [
            line if has_sightings or not line.startswith(("now", "removed")) else ""
            for line in game.lines
        ]
        ruling = explain("\n".join(lines))
        for end, action in reversed([*zip(game.ends, ruling["actions"], strict=True)]):
            lines[end:end] = [each for each in repeats(action["after"]) if chance.random() < 0.5]
        assert answers(explain(text := "\n".join(lines))) == answers(ruling), text


@pytest.mark.parametrize("games", GAMES)
def test_the_suggested_lines_can_be_pasted_above_a_true_account(games):
    for seed in range(games):
        text = told_game(seed, completely=False).text
        missing = [each for action in explain(text)["actions"] for each in action["missing"]]
        # The space of a delivery that may be refused decides which later lines can be used.
        if not any(each["fact"] == "space" and each["space"] in text for each in missing):
            assert explain("\n".join([*(each["line"] for each in missing), text]))["settled"], text
