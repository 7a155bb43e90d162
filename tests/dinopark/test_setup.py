import json

import attrs
import pytest

from komodo.dinopark import STAND_INS, Board, Box, InvalidSetup, Variants, set_up, tokens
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
        ("die = " + "[" * 5000, "not valid TOML"),
        ("dice = 1", "unknown key 'dice'"),
        ("die = 6", "the die must be a list"),
        ('die = "112233"', "the die must be a list"),
        ("die = [1, 2, 3]", "6 faces, not 3"),
        *((f"die = [1, 1, 1, 1, 1, {face}]", "each face") for face in ("0", "21", "true", "1.0")),
        *((f"track = {track}", "the track") for track in ("1", "100", '"12"')),
        ("[basic]", "^basic: a board must be a list"),
        (f"advanced = {BASIC}", "advanced side has 28 spaces, not 20"),
        (f"basic = {BASIC[:-1]}", "basic side has 20 spaces, not 19"),
        (basic("red start", "egg"), "^basic: .*4 starts"),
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
