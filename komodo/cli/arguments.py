"""The `komodo` command's arguments and its help."""

import argparse
from collections.abc import Sequence

from komodo import __version__

_NOTATION = """\
examples:
  komodo explain rulebook-example
  komodo explain dispute.txt --format html > ruling.html
  komodo explain -e "plate: 2 coins, 1 point" -e "dragon: blue bird" \\
                 -e "ship: 2 spaces to blue bird"

First state the position. Leave out whatever does not matter:
  title: Any text                        also `note: Any text`
  blue: 1 coin, filled, empty, ?         a Museum row: reptile, plant, bird, fossil
  red bird: 2 coins                      one space; or `red bird: empty`
  filled: red plant, green bird
  row coins: blue, red                   rows that still have their Coin; or `none`
  plate: 2 coins, 1 coin + 1 point, ?    in order; or `plate: empty`
  dragon: blue plant                     or `dragon: plate`
  other bonuses: wax seal                further kinds that tiles may show
  ruling: objective on every discovery   the other reading of X1

Then the actions, each with anything that you expect of it:
  player: Yellow
  deliver: red bird                      add `by special tile`, `by bonus` or `again`
  explorer: 2 spaces to red bird         or `to the dragon`, or `past red bird`
  ship: stays on red bird                no move at all
  expect reward: 3 coins, 1 point        or plate, dragon, removed, research,
                                         discovered, refused
"""


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 100):
        raise argparse.ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)


def _port(text: str) -> int:
    if whole_number(text) > 65535:
        raise argparse.ArgumentTypeError("a port is at most 65535")
    return int(text)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Flags may stand between a command's names or words, which argparse alone refuses."""
    top, commands = _parsers()
    if argv and argv[0] in ("explain", "check", "rules") and "--" not in argv:
        return commands[argv[0]].parse_intermixed_args(
            argv[1:], argparse.Namespace(command=argv[0])
        )
    return top.parse_args(argv)


def _parsers() -> tuple[argparse.ArgumentParser, dict[str, argparse.ArgumentParser]]:
    top = argparse.ArgumentParser(
        prog="komodo",
        description="Unofficial rulings for the Komodo Dragon expansion of Darwin's Journey.",
        epilog="examples:\n  komodo explain rulebook-example\n  komodo rules passing\n\n"
        "exit status: 0 all is well, 1 an expectation failed or an action was refused\n"
        "unexpectedly, 2 the input was refused or something asked is not known",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"komodo {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str, epilog: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=epilog,
            formatter_class=top.formatter_class,
        )

    explain = command("explain", "give the ruling on a scenario, step by step", _NOTATION)
    explain.add_argument(
        "files",
        nargs="*",
        metavar="FILE|CASE",
        help="a scenario or JSON file, - for standard input, or a built-in case",
    )
    explain.add_argument(
        "-e",
        dest="lines",
        action="append",
        metavar="LINE",
        help="a scenario's line, in place of a file",
    )
    formats = ["text", "markdown", "html"]
    explain.add_argument("--format", choices=[*formats, "svg", "json"], default="text")
    explain.add_argument(
        "--brief", action="store_true", help="just the verdicts and their deciding rules"
    )

    check = command("check", "run scenarios' expectations", "example:\n  komodo check edge-cases/")
    check.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="files, or folders of .txt files (default: the casebook)",
    )

    rules = command(
        "rules",
        "show or search the rules reference",
        "examples:\n  komodo rules K3\n  komodo rules does a special tile move the dragon\n"
        "  komodo rules --format html > rules.html",
    )
    rules.add_argument("words", nargs="*", metavar="ID|WORD", help="default: the whole reference")
    rules.add_argument("--format", choices=[*formats, "json"], default="text")

    new = command(
        "new",
        "deal a fresh game, as a scenario to edit",
        "example:\n  komodo new --players 3 --seed 7 > game.txt",
    )
    new.add_argument("--seed", type=whole_number, metavar="N", help="default: at random")
    new.add_argument(
        "--players", type=int, choices=range(1, 5), metavar="N", help="1 to 4; default: 2"
    )

    command(
        "apply",
        "answer JSON requests on standard input, one to a line",
        """example:\n  echo '{"new_game": {"tiles": "sample", "seed": 7}}' | komodo apply""",
    )

    vectors = command(
        "vectors",
        "print test data for a port of the rules, as JSON Lines",
        "example:\n  komodo vectors --games 100 --seed 7 > vectors.jsonl",
    )
    vectors.add_argument("--games", type=whole_number, default=20, metavar="N", help="default: 20")

    check_host = command(
        "check-host",
        "play games against a port of the rules, and say which rule it breaks",
        "example:\n  komodo check-host -- node port.mjs\n\n"
        "exit status: 0 it agrees, 1 it does not, 2 it could not be run, hung or wrote\n"
        "something else",
    )
    check_host.add_argument("host", nargs="+", metavar="COMMAND", help="what starts it, after --")
    check_host.add_argument(
        "--ruling", metavar="WORDS", help="one reading, as on a ruling: line (default: each)"
    )
    check_host.add_argument("--games", type=whole_number, metavar="N", help="how many to play")
    for each in (vectors, check_host):
        each.add_argument("--seed", type=whole_number, default=0, metavar="N", help="default: 0")
    own_tiles = "your own 20 tiles, in lines like '4 x 1 coin' (default: stand-ins)"
    for each in (new, vectors, check_host):
        each.add_argument(
            "--tiles",
            metavar="FILE",
            help=own_tiles,
        )

    web = command(
        "web",
        "open the referee, a page for settling disputes by tapping",
        "examples:\n  komodo web\n  komodo web --export site/",
    )
    web.add_argument("--port", type=_port, metavar="N", help="0 picks a free one")
    web.add_argument("--no-browser", action="store_true", help="only print its address")
    web.add_argument("--export", metavar="DIR", help="write it as a folder for any static host")
    return top, commands.choices
