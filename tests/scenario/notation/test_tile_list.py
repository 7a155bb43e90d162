"""Tile lists as people type them and spreadsheets save them."""

import pytest
from helpers import ROOT, tiles

from komodo import ParseError
from komodo.scenario.notation.tile_list import read_tiles

COUNTS = [("1 coin", 12), ("2 coins + 1 point", 7), ("1 objective", 1)]
FACES = [face for face, count in COUNTS for _ in range(count)]
BOX = list(tiles(", ".join(FACES)))


def each(form, head=""):
    return head + "".join(form.format(face=face, n=n) + "\n" for n, face in enumerate(FACES, 1))


def counted(form, head=""):
    return head + "".join(form.format(face=face, n=count) + "\n" for face, count in COUNTS)


FORMS = {
    **{f"trailing {end!r}": each("{face}" + end) for end in (",", ";", "\t", ",,,", " ;")},
    "leading cell": each(",{face}"),
    "quoted": each('"{face}"'),
    "quoted, trailing": each('"{face}",""'),
    "header": each("{face}", "Tile\n"),
    "any header": each("{face},", "\ufeffMy box,\n,\nMuseum Bonus,\n"),
    "numbered": each("{n}. {face}"),
    "bullets": each("* {face} # mine, all mine"),
    "tabs for spaces": each("{face}").replace(" ", "\t"),
    "numbered column": each("{n};{face};", "No;Face;Notes\n"),
    **{f"times {x}": counted("{n}" + x + "{face}") for x in (" x ", "x ", "*", " * ", " \u00d7 ")},
    **{f"columns {d!r}": counted("{face}" + d + "{n}", f"tile{d}count\n") for d in ",;\t"},
    "a declaration in a cell": counted("{n}.0,{face}", 'count,tile\n,"other bonuses: seal",,\n'),
    "count first": counted('"{n}","{face}"', '"Count","Tile"\n'),
    "excel's hint": counted("{face};{n}", "sep=;\ntile;count\n") + ";\n",
    "a word processor's numbers": each("{n}.\t{face}"),
    "a word processor's dashes": each("-\t{face}"),
    "a tab before the plus": each("{face}").replace(" +", "\t+"),
    "a comment with no space": each("{face}#a,b"),
    **{
        f"note {note!r}": counted("A,{face},{n}," + note, "id,tile,count,notes\n")
        for note in ("first print; 3 coins", "a\tb", '"two\n3 coins,1\nlines"', '"', "see #2")
    },
    "ids with a hash": each("#{n},{face}", "id,tile\n"),
    "a hash for a heading": each("{n};{face}", "#;tile\n"),
    "a row that is commented out": counted("{n},{face},{n}", "no,tile,count\n#4,3 coins,2\n"),
    "a comment with a comma": counted("{face},{n} # was, 3", "tile,count\n"),
    "another delimiter than the heading's": counted("{face}\t{n}", "tile,count\n"),
    "a total": counted("{face},{n}", "tile,count\n") + "Total,20\n",
    "a total under one column": each("{face}") + "Total: 20\n",
    "a count of one left out": counted("{face},{n}", "tile,count\n").replace(",1\n", ",\n"),
    "a name that is its tile": counted("{face},{face},{n}", "tile,name,count\n"),
    "a note on part of its tile": (
        "tile,notes\n12 x 1 coin,1 coin\n7 x 2 coins + 1 point,1VP\nobjective"
    ),
    "a comment like a spreadsheet's error": each("{face}", "#TODO!\n"),
    "a bare kind first": "id,tile,count\nA,objective,0\n" + counted("B,{face},{n}"),
    "thousands of empty rows": counted("{face},{n}", "tile,count\n") + ",\n" * 5000,
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_gives_the_same_tiles_as_a_clean_list(form, encoding):
    assert read_tiles(FORMS[form].replace("\n", "\r\n").encode(encoding)) == (BOX, [])


def test_a_list_that_was_read_as_windows_1252_says_so(komodo):
    run = komodo("new", "--tiles", "-", stdin=each("{face}", "# Zo\u00e9's\n").encode("cp1252"))
    assert (run.status, run.err.count("Windows-1252")) == (0, 1)


def test_a_column_that_means_nothing_is_skipped_and_the_command_says_so(komodo):
    listed = counted("{face},{n},brown", "tile,count,Back\n").encode()
    run = komodo("new", "--tiles", "-", stdin=listed)
    assert read_tiles(listed) == (BOX, ["back"])
    assert (run.status, run.err) == (0, "komodo: -: skipped the column headed 'back'\n")


@pytest.mark.parametrize(
    ("name", "faces"),
    [
        (
            "tiles-1.0.txt",
            ["2 coins", "2 coins", "2 coins + 1 point", "2 coins"] + ["1 point"] * 16,
        ),
        ("tiles.csv", ["1 coin"] * 12 + ["2 points + 1 wax seal"] * 7 + ["1 objective"]),
        ("tiles-1.1.csv", ["4 points"] * 4 + ["1 coin"] * 16),
        ("tiles-1.2.csv", ["1 coin"] * 12 + ["2 points"] * 8),
    ],
)
def test_a_stored_list_still_opens(name, faces):
    stored = (ROOT / "tests" / "format_1" / name).read_bytes()
    assert read_tiles(stored).tiles == list(tiles(", ".join(faces)))


@pytest.mark.parametrize(
    ("text", "saying"),
    [
        ("1 coin x4", "'4 x 1 coin'"),
        ('"1 coin, 1 point"', "'1 coin [+] 1 point'"),
        ("1 coin,4", "columns headed 'tile' and 'count'"),
        ("4\t1 coin", "columns headed 'tile' and 'count'"),
        ("1 coin, 1 point", "one tile to a line"),
        ("tile,count\n1 coin,four", "'four' is not a whole number"),
        ("tile,count\n2 x 1 coin,2", "cannot read"),
        ("tile,extra\n1 coin,1 point", "'1 point' stands in a column"),
        ("tile,notes\n2 coins, 1 point", "line 2.*reads as a bonus"),
        ("tile,notes\n12 coins,2 coins", "line 2.*reads as a bonus"),
        ("tile,count\n1 coin,13\n#NAME?,7", "line 3.*formula"),
        ("count;tile\n13;1 coin\n7;#NAZWA?", "line 3.*formula"),
        ("#NAME?\n#NAME?", "line 1.*formula"),
        ("tile,count,also\n2 coins,20,1 point", "reads as a bonus"),
        ("tile,count,points\n2 coins,20,1", "headed 'points'"),
        ("tile,number\n2 coins,20", "head it 'count'"),
        ("id,tile,count,notes\nA,2 cions,1,x; 3 coins\nB,1 point,19,", "line 2.*cions"),
        ("tile,count\n1 coin,12\n1 point,\n2 coins,4", "line 3.*no count"),
        ("tile,count\n1 coin,12\n1 point,#N/A\n2 coins,8", "line 3.*no count"),
        ("a\n" * 1001, "at most 1,000 lines"),
        ("a," * 500_000, "10,000 cells"),
        ("tile,count\n1 coin,9999", "only 20"),
        ("1 coin\nobjectve", "line 2"),
        ("\ufeff2 cions", "^line 1, '2 cions'"),
    ],
)
def test_what_could_be_misread_is_refused(text, saying):
    with pytest.raises(ParseError, match=saying):
        read_tiles(text.encode())
