"""The stand-in board's starts are red 0, brown 5, purple 10 and green 15. Amber is on 1 and 11."""

import attrs
import pytest

from komodo.dinopark import (
    STAND_INS,
    Ending,
    IllegalMove,
    Variants,
    legal_moves,
    move,
    reveal,
    roll,
    set_up,
    tokens,
)

AMBER, BONE, TYRANNOSAUR = 0, 1, 8  # places of the unshuffled tokens


def changed(start, **changes):
    return attrs.evolve(start, table=attrs.evolve(start.table, **changes))


def game(dinosaurs=None, blocked=(), players=2, box=STAND_INS, **variants):
    variants = Variants(**variants)
    start = set_up(tokens(variants=variants), players=players, box=box, variants=variants)
    standing = tuple(dinosaurs.items()) if dinosaurs else start.table.dinosaurs
    return changed(start, dinosaurs=standing, tyrannosaurs=blocked)


def test_a_dinosaur_moves_clockwise_by_the_whole_roll():
    assert legal_moves(game().table) == {}
    assert legal_moves(roll(game(), 3).table) == {"red": 3, "brown": 8, "purple": 13, "green": 18}


def test_reverse_moves_anticlockwise():
    moves = legal_moves(roll(game(reverse=True), 2).table)
    assert moves == {"red": 18, "brown": 3, "purple": 8, "green": 13}


def test_it_may_pass_a_dinosaur_or_a_tyrannosaur_but_not_stop_on_one():
    start = game({"red": 1, "green": 2}, blocked=(3,), tyrannosaurs=1)
    assert legal_moves(roll(start, 3).table) == {"red": 4, "green": 5}
    with pytest.raises(IllegalMove, match="where a tyrannosaur stands"):
        move(roll(start, 2), "red")
    with pytest.raises(IllegalMove, match="where the green dinosaur stands"):
        move(roll(game({"red": 1, "green": 2}), 1), "red")


def test_a_matching_token_changes_nothing_and_the_next_player_is_up():
    landed = move(roll(game({"red": 0}), 1), "red")
    assert landed == changed(game({"red": 1}), landed=1)
    assert reveal(landed, AMBER) == (changed(game({"red": 1}), player=1), "amber")


def test_a_wrong_token_moves_the_meteorite_and_goes_back_in_its_place():
    landed = move(roll(game({"red": 0}), 1), "red")
    assert reveal(landed, BONE) == (changed(game({"red": 1}), player=1, meteorite=2), "bone")


def test_another_colours_start_is_safe_but_cannot_be_shared():
    assert move(roll(game({"red": 4}), 1), "red") == changed(game({"red": 5}), player=1)
    assert list(legal_moves(roll(game({"red": 4, "brown": 5}), 1).table)) == ["brown"]


@pytest.mark.parametrize("face", [1, 2, 3])
def test_reaching_or_passing_its_start_saves_it_whatever_stands_there(face):
    others = {"brown": 0, "purple": 1}
    saved = move(roll(game({"red": 19} | others, blocked=(2,)), face), "red")
    assert saved == changed(game(others, blocked=(2,)), player=1)
    assert saved.table.saved == 2


def test_turns_go_round_the_table():
    playing, order = game({"red": 0}, players=3), []
    for _ in range(4):
        playing, _ = reveal(move(roll(playing, 1), "red"), AMBER)
        order.append(playing.table.player)
    assert order == [1, 2, 0, 1]


def test_the_rulebooks_tyrannosaur_example():
    # Purple stops on amber. The tyrannosaur skips the start and the dinosaur behind it.
    start = game({"purple": 18, "brown": 19}, tyrannosaurs=1)
    end, token = reveal(move(roll(start, 3), "purple"), TYRANNOSAUR)
    assert (token, end.table.board.spaces[1]) == ("tyrannosaur", "amber")
    assert end == changed(
        start,
        dinosaurs=(("purple", 1), ("brown", 19)),
        tyrannosaurs=(18,),
        meteorite=2,
        face_down=tuple(range(8)),
        player=1,
    )


@pytest.mark.parametrize(("reverse", "just_left"), [(False, 6), (True, 9)])
def test_behind_is_against_the_direction_of_travel_and_skips_tyrannosaurs(reverse, just_left):
    start = game({"red": just_left}, blocked=(7, 8), tyrannosaurs=3, reverse=reverse)
    end, _ = reveal(move(roll(start, 3), "red"), TYRANNOSAUR)
    assert end.table.tyrannosaurs == (7, 8, just_left)


def test_saving_the_last_dinosaur_wins():
    end = move(roll(game({"red": 19}), 1), "red").table
    assert (end.ending, end.saved, end.player) == (Ending.WON, 4, 0)


@pytest.mark.parametrize(("meteorite", "misses"), [(1, 11), (2, 10), (11, 1)])
def test_the_meteorite_ends_the_game_on_the_tracks_last_space(meteorite, misses):
    playing = game(meteorite=meteorite)
    for _ in range(misses):
        assert playing.table.ending is None
        playing, _ = reveal(move(roll(changed(playing, dinosaurs=(("red", 0),)), 1), "red"), BONE)
    assert (playing.table.ending, playing.table.saved) == (Ending.METEORITE, 3)
    with pytest.raises(IllegalMove, match="over"):
        roll(playing, 1)


def test_with_no_move_the_basic_turn_passes_and_a_tyrannosaur_game_is_lost():
    box = attrs.evolve(STAND_INS, die=range(1, 7))
    assert roll(game(box=box), 5) == changed(game(box=box), player=1)
    hunted = game(box=box, tyrannosaurs=1)
    assert roll(hunted, 5) == changed(hunted, ending=Ending.BLOCKED)


def test_a_jam_that_no_roll_can_clear_is_lost():
    assert roll(game(box=attrs.evolve(STAND_INS, die=[5] * 6)), 5).table.ending is Ending.BLOCKED


ROLLED = roll(game({"red": 0}), 1)


@pytest.mark.parametrize(
    ("wrong", "saying"),
    [
        (lambda: roll(game(), 4), "no face 4"),
        (lambda: roll(game(), 1.0), "no face 1.0"),
        (lambda: roll(game(), True), "no face True"),
        (lambda: move(game(), "red"), "time to roll, not to move"),
        (lambda: roll(ROLLED, 1), "time to move, not to roll"),
        (lambda: move(move(ROLLED, "red"), "red"), "time to reveal, not to move"),
        (lambda: move(ROLLED, "pink"), "no 'pink' dinosaur"),
        (lambda: move(ROLLED, "brown"), "already saved"),
        (lambda: reveal(move(ROLLED, "red"), 8), "no token"),
        (lambda: reveal(move(ROLLED, "red"), -1), "no token"),
        (lambda: reveal(move(ROLLED, "red"), True), "no token"),
    ],
)
def test_an_illegal_move_says_why(wrong, saying):
    with pytest.raises(IllegalMove, match=saying):
        wrong()
