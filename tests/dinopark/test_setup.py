import json
import tracemalloc
from enum import Enum

import attrs
import pytest

from komodo.dinopark import (
    STAND_INS,
    Board,
    Box,
    IllegalMove,
    InvalidSetup,
    Variants,
    move,
    reveal,
    roll,
    set_up,
    tokens,
)
from komodo.dinopark.box import _stand_in_board

OBJECTS = ["amber", "bone", "egg", "fern", "footprint", "palm", "shell", "volcano"]
BASIC = list(STAND_INS.basic.spaces)


def test_the_basic_game():
    table = set_up(tokens()).table
    assert table.dinosaurs == (("red", 0), ("brown", 5), ("purple", 10), ("green", 15))
    assert [name for name in table.board.spaces if "start" not in name] == OBJECTS * 2
    assert (table.box.die, table.box.track) == ((1, 1, 2, 2, 3, 3), 12)
    assert (table.meteorite, table.face_down, table.tyrannosaurs) == (1, tuple(range(8)), ())
    assert (table.players, table.player, table.saved, table.ending) == (1, 0, 0, None)
    assert table.variants == Variants(tyrannosaurs=0, meteorite=1, advanced=False, reverse=False)


def test_the_variants_combine():
    variants = Variants(tyrannosaurs=8, meteorite=11, advanced=True, reverse=True)
    assert tokens(variants=variants) == OBJECTS + ["tyrannosaur"] * 8
    table = set_up(tokens(variants=variants), players=6, variants=variants).table
    assert [space for _, space in table.dinosaurs] == [0, 7, 14, 21]
    assert [name for name in table.board.spaces if "start" not in name] == OBJECTS * 3
    assert (table.meteorite, len(table.face_down)) == (11, 16)


def test_the_stand_in_sides_go_round_the_objects_twice_and_three_times():
    assert (_stand_in_board(2), _stand_in_board(3)) == (STAND_INS.basic, STAND_INS.advanced)


def test_the_table_does_not_show_how_the_tokens_lie():
    one, other = set_up(OBJECTS), set_up(reversed(OBJECTS))
    assert (one.table, repr(one)) == (other.table, repr(other))
    assert other.tokens == tuple(reversed(OBJECTS))


def test_a_file_replaces_only_what_it_gives():
    own = [name.replace("amber", " Złoty  Bursztyn").replace("green", "Blue") for name in BASIC]
    box = Box.from_toml(f"\ufefftrack = 2\ndie = [1, 2, 3, 4, 5, 20]\nbasic = {json.dumps(own)}")
    assert (box.track, box.die, box.advanced) == (2, (1, 2, 3, 4, 5, 20), STAND_INS.advanced)
    game = set_up(tokens(box=box), box=box)
    assert ("złoty bursztyn" in game.tokens, game.table.dinosaurs[3]) == (True, ("blue", 15))
    assert Box.from_toml("track = 99").track == 99
    backwards = list(reversed(STAND_INS.advanced.spaces))
    assert Box.from_toml(f"advanced = {backwards}").advanced == Board(backwards)


def basic(old, new):
    return f"basic = {json.dumps(BASIC).replace(json.dumps(old), json.dumps(new), 1)}"


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("", "empty"),
        ("die = [1,\n2 3]", "not valid TOML.*line 2"),
        ("die = " + "[" * 1900, "not valid TOML"),
        ("dice = 1", "unknown key 'dice'; the keys are: die, track, basic, advanced$"),
        (f"'{'x' * 5000}' = 1", "unknown key 'x{39};"),
        ("x" * 1998 + " = 1 # of 2,000 characters", "unknown key"),
        ("x" * 1999 + " = 1", "too large"),
        ("die = 6", "the die must be a list"),
        ('die = "112233"', "the die must be a list"),
        ("die = [1, 2, 3]", "6 faces, not 3"),
        *((f"die = [1, 1, 1, 1, 1, {face}]", "each face") for face in ("0", "21", "true", "1.0")),
        *((f"track = {track}", "the track") for track in ("1", "100", '"12"')),
        ("[basic]", "^basic: a board must be a list"),
        (f"advanced = {BASIC}", "advanced side has 28 spaces, not 20"),
        (f"basic = {BASIC[:-1]}", "basic side has 20 spaces, not 19"),
        (basic("red start", "egg"), "^basic: .*4 starts.*this has: brown, purple, green$"),
        (basic("red start", "green start"), "4 starts"),
        (basic("egg", "red start"), "4 starts"),
        (basic("egg", "eg"), "8 different objects.*this has 9"),
        (f"basic = {BASIC}".replace("egg", "tyrannosaur"), "none of them a tyrannosaur"),
        *((basic("egg", name), "space 4 must") for name in (" ", 3, "\x1b[2J", "x" * 31)),
    ],
)
def test_a_wrong_file_names_the_cause(text, saying):
    with pytest.raises(InvalidSetup, match=saying):
        Box.from_toml(text)


@pytest.mark.parametrize("name", ["x", "x " + "x" * 28])
def test_a_name_has_1_to_30_characters(name):
    assert name in Board(each.replace("egg", name) for each in BASIC).objects


@pytest.mark.parametrize(
    "wrong",
    [
        lambda: Variants(tyrannosaurs=9),
        lambda: Variants(tyrannosaurs=-1),
        lambda: Variants(advanced=1),
        lambda: Variants(reverse="no"),
        lambda: set_up(OBJECTS, players=0),
        lambda: set_up(OBJECTS, players=7),
        lambda: set_up(OBJECTS, variants=Variants(meteorite=0)),
        lambda: set_up(OBJECTS, variants=Variants(meteorite=12)),
        lambda: set_up(OBJECTS, variants=Variants(tyrannosaurs=1)),
        lambda: set_up([*OBJECTS[1:], 1]),
        lambda: attrs.evolve(STAND_INS, basic=BASIC),
    ],
)
def test_an_impossible_setup_is_refused(wrong):
    with pytest.raises(InvalidSetup, match="must"):
        wrong()


@pytest.mark.parametrize("part", ["a.", "a . ", '"a".', "'#'.", '"\\"#".', '"".'])
@pytest.mark.parametrize(
    "form",
    [
        "{}a = 1",
        "[{}a]",
        "die = {{ {}a = 1 }}",
        "# it's \"\"\" and '''\n{}a = 1",
        'die = ["""#"""", {{ {}a = 1 }}]',
        "die = ['''\n#'''', '\\', {{ {}a = 1 }}]",
    ],
)
def test_a_huge_dotted_key_is_refused_before_it_takes_memory(form, part):
    text = form.format(part * 3000)
    tracemalloc.start()
    try:
        with pytest.raises(InvalidSetup, match="too large"):
            Box.from_toml(text)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_comments_and_spacing_may_be_of_any_length():
    comments = '# a.b.c = it\'s "so" ...\u2028and so on\n' * 5000
    assert Box.from_toml(f"{comments}track ={' ' * 5000}7 # {'a.' * 60_000}").track == 7


class Integer:
    """Like NumPy's: no `int`, but it has `__index__`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_any_integer_serves_as_a_whole_number():
    def played(number):
        box = attrs.evolve(STAND_INS, die=map(number, range(1, 7)), track=number(9))
        variants = Variants(tyrannosaurs=number(1), meteorite=number(2))
        game = set_up(tokens(variants=variants), players=number(3), box=box, variants=variants)
        rolled = roll(game, number(4))
        return rolled, reveal(move(rolled, "red"), number(8))

    assert played(Integer) == played(int)
    with pytest.raises(InvalidSetup, match="players"):
        set_up(OBJECTS, players=True)


def test_a_refused_number_is_named():
    with pytest.raises(InvalidSetup, match="number of tyrannosaurs must"):
        Variants(tyrannosaurs=1.0)
    with pytest.raises(InvalidSetup, match="meteorite's start must"):
        set_up(OBJECTS, variants=Variants(meteorite="2"))


def test_names_from_an_enum_become_plain_strings():
    Name = Enum("Name", {name.upper(): name for name in [*BASIC, "red", "pink"]}, type=str)
    box = attrs.evolve(STAND_INS, basic=Board(map(Name, BASIC)))
    rolled = roll(set_up(map(Name, OBJECTS), box=box), 1)
    game, token = reveal(move(rolled, Name.RED), 0)
    names = [token, *game.tokens, *game.table.board.spaces, *dict(game.table.dinosaurs)]
    assert (token, set(map(type, names))) == ("amber", {str})
    with pytest.raises(IllegalMove, match="no 'pink' dinosaur"):
        move(rolled, Name.PINK)
