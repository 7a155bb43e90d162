"""The `dinopark` command's arguments."""

import argparse
import io
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from komodo.dinopark import console


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Help and refusals go out through `console`, as argparse ignores a closed or full stream."""
    top, playing = _parsers()
    out, err = io.StringIO(), io.StringIO()
    try:
        with redirect_stdout(out), redirect_stderr(err):
            if top.parse_known_args(argv)[1] and argv[0] == "play":  # names on both sides of a flag
                return playing.parse_intermixed_args(argv[1:], argparse.Namespace(command="play"))
            return top.parse_args(argv)
    except SystemExit:
        console.remark(err.getvalue())
        if out.getvalue():
            console.write(out.getvalue())
        raise


def _memory(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if text not in ("none", "perfect"):
        raise argparse.ArgumentTypeError("expected none, perfect, or a number of tokens")
    return 0 if text == "none" else None


def _parsers() -> tuple[argparse.ArgumentParser, argparse.ArgumentParser]:
    """The whole command's, and that of `play`."""
    shared = argparse.ArgumentParser(add_help=False)
    add = shared.add_argument
    add("--seed", type=int, metavar="N", help="decides the tokens and the rolls (default: random)")
    add("--tyrannosaurs", type=int, default=0, metavar="N", help="add up to 8 tyrannosaur tokens")
    add("--meteorite", type=int, default=1, metavar="N", help="a shorter game: start on space N")
    add("--advanced", action="store_true", help="use the 28-space side of the board")
    add("--reverse", action="store_true", help="move anticlockwise")
    add("--box", metavar="FILE", help="your own die, track and board in TOML (default: stand-ins)")

    top = argparse.ArgumentParser(
        prog="dinopark",
        description="Park Dinozaurow, a cooperative memory game. Unofficial.",
        epilog="example: dinopark play Ola Jurek",
    )
    commands = top.add_subparsers(dest="command", required=True)
    playing = commands.add_parser(
        "play",
        parents=[shared],
        help="play in the terminal",
        description="Bring all four dinosaurs once round the board before the meteorite lands. "
        "When one stops on an object, find that object among the face-down tokens.",
        epilog="example: dinopark play Ola Jurek --tyrannosaurs 1",
    )
    playing.add_argument(
        "names",
        nargs="*",
        default=["Player"],
        metavar="NAME",
        help="1 to 6 players, youngest first",
    )
    simulating = commands.add_parser(
        "simulate",
        parents=[shared],
        help="measure how hard a set-up is",
        epilog="example: dinopark simulate --games 2000 --seed 1 --memory 3",
    )
    add = simulating.add_argument
    add("--games", type=int, default=1000, metavar="N", help="default: 1000")
    add(
        "--memory",
        type=_memory,
        default="perfect",
        metavar="none|K|perfect",
        help="how many revealed tokens the players remember (default: perfect)",
    )
    add("--format", choices=["text", "json"], default="text")
    return top, playing
