"""The flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from komodo.actions.deal import new_game
from komodo.cli import console
from komodo.model.tile import Tile
from komodo.rulebook.errors import KomodoError, ParseError, quoted


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 100):
        raise ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number, default=0, metavar="N", help="default: 0")


def add_tiles(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--tiles",
        metavar="FILE",
        help="your own 20 tiles, in lines like '4 x 1 coin' (default: stand-ins)",
    )


def own_tiles(arguments: Namespace) -> list[Tile] | None:
    from komodo.scenario.notation.lines import decoded
    from komodo.scenario.notation.tile_list import read_tiles
    from komodo.scenario.notices import on_windows_1252

    if arguments.tiles is None:
        return None
    try:
        text, is_windows_1252 = decoded(console.load(arguments.tiles))
        tiles, skipped = read_tiles(text)
        for notice in on_windows_1252(text) if is_windows_1252 else ():
            console.complain(f"{arguments.tiles}: {notice.text} {notice.hint}")
        for heading in skipped:
            console.complain(f"{arguments.tiles}: skipped the column headed {quoted(heading)}")
        new_game(tiles, seed=0)  # so that a list that makes no game is refused by its name
    except KomodoError as error:
        raise ParseError(f"{arguments.tiles}: {error.reason}", error.code, error.rule) from None
    return tiles
