"""The `komodo` command's arguments and its help."""

import argparse

VERSION = "1.0.0"

_NOTATION = """\
examples:
  komodo explain rulebook-example
  komodo explain dispute.txt --format html > ruling.html
  komodo explain -e "plate: 2 coins, 1 point" -e "dragon: blue bird" \\
                 -e "ship: 2 spaces to blue bird"

First state the position. Leave out whatever does not matter:
  title: Any text
  blue: 1 coin, filled, empty, ?         a Museum row: reptile, plant, bird, fossil
  red bird: 2 coins                      one space; or `red bird: empty`
  filled: red plant, green bird
  plate: 2 coins, 1 coin + 1 point, ?    in order; or `plate: empty`
  dragon: blue plant                     or `dragon: plate`
  other bonuses: wax seal                further kinds that tiles may show
  ruling: objective on every discovery   the other reading of X1

Then the actions, each with anything that you expect of it:
  player: Yellow
  deliver: red bird                      add `by special tile`, `by bonus` or `again`
  explorer: 2 spaces to red bird         or `ship: 3 spaces to elsewhere`
  expect reward: 3 coins, 1 point        or plate, dragon, removed, research,
                                         discovered, refused
"""


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 100):
        raise argparse.ArgumentTypeError("expected a whole number, 0 or more")
    return int(text)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="komodo",
        description="Unofficial rulings for the Komodo Dragon expansion of Darwin's Journey.",
        epilog="examples:\n  komodo explain rulebook-example\n  komodo rules passing\n\n"
        "exit status: 0 all is well, 1 an expectation failed or an action was refused\n"
        "unexpectedly, 2 the input was refused",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"komodo {VERSION}")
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
        help="a file, - for standard input, or a built-in case",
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
        "examples:\n  komodo rules K3\n  komodo rules special tile\n"
        "  komodo rules --format html > rules.html",
    )
    rules.add_argument("words", nargs="*", metavar="ID|WORD", help="default: the whole reference")
    rules.add_argument("--format", choices=formats, default="text")

    new = command(
        "new",
        "deal a fresh game, as a scenario to edit",
        "example:\n  komodo new --seed 7 > game.txt",
    )
    new.add_argument("--seed", type=whole_number, metavar="N", help="default: at random")
    new.add_argument(
        "--tiles", metavar="FILE", help="your own 20 tiles, one to a line (default: stand-ins)"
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
    vectors.add_argument("--seed", type=whole_number, default=0, metavar="N", help="default: 0")
    return top
