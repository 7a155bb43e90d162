"""The `dinopark` command."""

import argparse
import codecs
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from random import Random, SystemRandom

from attrs import asdict

from komodo.dinopark.box import STAND_INS, Box
from komodo.dinopark.chance import deal
from komodo.dinopark.errors import DinoparkError, InvalidSetup, check_range
from komodo.dinopark.game import Table, Variants, side
from komodo.dinopark.simulation import simulate, summary
from komodo.dinopark.terminal import play

_MAX_BOX_BYTES = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            _run(_parser().parse_args(argv))
        except EOFError:
            print("\nThe game was left unfinished.")
        finally:
            sys.stdout.flush()
    except DinoparkError as error:
        print(f"dinopark: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 130
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for Python's last flush
        if not isinstance(error, BrokenPipeError):
            print(f"dinopark: {error.strerror}", file=sys.stderr)
            return 2
    return 0


def _run(arguments: argparse.Namespace) -> None:
    box = STAND_INS if arguments.box is None else _load_box(arguments.box)
    variants = Variants(
        tyrannosaurs=arguments.tyrannosaurs,
        meteorite=arguments.meteorite,
        advanced=arguments.advanced,
        reverse=arguments.reverse,
    )
    seed = SystemRandom().randrange(10**6) if arguments.seed is None else arguments.seed
    check_range(seed, "the seed", 0, 2**64)
    chance = Random(seed)
    stand_ins = _stand_ins(box, variants)
    footer = f"Seed {seed}." + (
        f" Stand-ins, not the printed ones: {', '.join(stand_ins)}." if stand_ins else ""
    )

    if arguments.command == "play":
        if not all(
            name.strip() and name.isprintable() and len(name) <= 30 for name in arguments.names
        ):
            raise InvalidSetup("a player's name has 1 to 30 printable characters")
        game = deal(box, variants, len(arguments.names), chance)
        print(footer)
        play(game, arguments.names, chance)
        return

    check_range(arguments.games, "the number of games", 1, 10**9)
    ends = (simulate(box, variants, arguments.memory, chance) for _ in range(arguments.games))
    figures = summary(_with_progress(ends, arguments.games))
    if arguments.format == "json":
        memory = "perfect" if arguments.memory is None else arguments.memory
        set_up = {"seed": seed, "memory": memory, **asdict(variants), "stand_ins": stand_ins}
        print(json.dumps(figures | set_up))
    else:
        print(_in_words(figures), footer, sep="\n")


def _stand_ins(box: Box, variants: Variants) -> list[str]:
    parts = {
        "the die": box.die == STAND_INS.die,
        "the track": box.track == STAND_INS.track,
        "the board": side(box, variants) == side(STAND_INS, variants),
    }
    return [part for part, is_stand_in in parts.items() if is_stand_in]


def _in_words(figures: dict[str, float]) -> str:
    rate, low, high = figures["win_rate"], figures["win_rate_low"], figures["win_rate_high"]
    return (
        f"Won {figures['won']} of {figures['games']} games: {rate:.1%} "
        f"+/- {max(rate - low, high - rate):.1%} (95% interval: {low:.1%} to {high:.1%}).\n"
        f"Lost {figures['lost_to_meteorite']} to the meteorite, and "
        f"{figures['lost_blocked']} with no move left.\n"
        f"Dinosaurs saved: {figures['mean_saved']:.2f} of 4 on average."
    )


def _with_progress(ends: Iterator[Table], games: int) -> Iterator[Table]:
    for number, table in enumerate(ends, start=1):
        if sys.stderr.isatty() and (number % 100 == 0 or number == games):
            progress = f"{number} of {games} games" if number < games else ""
            print(f"\r\x1b[K{progress}", end="", file=sys.stderr, flush=True)
        yield table


def _load_box(path: str) -> Box:
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BOX_BYTES + 1)
        if len(data) > _MAX_BOX_BYTES:
            raise InvalidSetup(f"a box file can be at most {_MAX_BOX_BYTES:,} bytes")
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return Box.from_toml("\n".join(data.decode("utf-16" if wide else "utf-8").splitlines()))
    except OSError as error:
        raise InvalidSetup(f"cannot read {path!r}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidSetup(f"{path!r} is not UTF-8 text; save it as UTF-8") from None
    except InvalidSetup as error:
        raise InvalidSetup(f"{path!r}: {error}") from None


def _memory(text: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if text not in ("none", "perfect"):
        raise argparse.ArgumentTypeError("expected none, perfect, or a number of tokens")
    return 0 if text == "none" else None


def _parser() -> argparse.ArgumentParser:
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
    return top
