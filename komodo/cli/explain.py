"""`komodo explain`: the ruling on a scenario."""

import os
import pkgutil
import re
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from komodo.cli import console
from komodo.cli.output import PAGE_FORMATS, show_lines, show_page
from komodo.cli.status import FAILED, OK, REFUSED, refuse
from komodo.documents.guards import Document
from komodo.render.explanation import brief, page
from komodo.rulebook.errors import KomodoError, ParseError
from komodo.scenario import explain
from komodo.support.spelling import suggestion

MOST_PICTURES = 100

EXAMPLES = """\
examples:
  komodo explain rulebook-example
  komodo explain dispute.txt --format html > explanation.html
  komodo explain -e "plate: 2 coins, 1 point" -e "dragon: blue bird" \\
                 -e "ship: 2 spaces to blue bird"

First state the position. Leave out whatever does not matter:
  title: Any text                        also `note: Any text`
  players: 3                             how many are playing
  blue: 1 coin, filled, empty, ?         a Museum row: reptile, plant, bird, fossil
  red bird: 2 coins                      one space; or `red bird: empty`
  filled: red plant, green bird
  red coin: there                        the Coin beside one row; or `red coin: gone`
  plate: 2 coins, 1 coin + 1 point, ?    in order; or `empty`, or `5 tiles`
  dragon: blue plant                     or `dragon: plate`
  other bonuses: wax seal                further kinds that tiles may show
  ruling: objective on every discovery   the other reading of X1

Then the actions, each with anything that you expect of it:
  player: Yellow                         who acts from here on
  deliver: red bird                      the Museum's action on the main board
  deliver: red plant in the same visit   its second Specimen, for 3 Coins
  deliver: red plant in a separate visit
  deliver: red bird again                the Repeat Delivery Special tile
  deliver: red bird by bonus             any other delivery
  explorer: 2 spaces to red bird         or `to the dragon`, or `past the dragon`
  ship: to the dragon by extra stop      or by bonus, special tile or crew card
  ship: stays on red bird                no move at all
  expect reward: 3 coins, 1 point        or plate, dragon, removed, research,
                                         discovered, refused

After any action, say what you saw, and the rest is worked out from it:
  removed: 2 coins                       the tile that this discovery removed
  now plate: 1 point, 3 coins            or a row, a space, a Coin or the dragon
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE|CASE",
        help="a scenario or JSON file, - for standard input, or a built-in case",
    )
    parser.add_argument(
        "-e",
        dest="lines",
        action="append",
        metavar="LINE",
        help="a scenario's line, in place of a file",
    )
    parser.add_argument("--format", choices=[*PAGE_FORMATS, "svg", "json"], default="text")
    parser.add_argument(
        "--brief", action="store_true", help="just the verdicts and their deciding rules"
    )


def run(arguments: Namespace) -> int:
    if bool(arguments.files) == bool(arguments.lines):
        return refuse("give either a file or case, or -e lines; see 'komodo explain --help'")
    typed = "\n".join(arguments.lines or ())
    statuses, explanations = [], []
    for name in arguments.files or ["-e"]:
        try:
            explanations.append(explain(file_or_case(name) if arguments.files else typed))
        except KomodoError as error:
            statuses.append(refuse_scenario(name, error))
    most = MOST_PICTURES if arguments.format in ("html", "svg") else None
    pages = (
        brief(explanation) if arguments.brief else page(explanation, most)
        for explanation in explanations
    )
    if arguments.format == "json":
        show_lines(explanations)
    elif explanations:
        show_page((block for blocks in pages for block in blocks), arguments.format)
    return max([*statuses, *map(status, explanations)])


def refuse_scenario(name: str, error: KomodoError) -> int:
    is_a_bad_line = isinstance(error, ParseError) and error.line and error.code == "unreadable"
    refused = refuse(f"{name}: {error}")
    if is_a_bad_line:
        console.complain("'komodo explain --help' lists the lines that you can type")
    return refused


def status(explanation: Document) -> int:
    return OK if explanation["passed"] else FAILED if explanation["settled"] else REFUSED


def file_or_case(name: str) -> bytes:
    if name == "-" or os.path.exists(name):
        return console.load(name)
    if re.fullmatch("[a-z-]+", name):
        with suppress(OSError):  # one case is read far sooner than the casebook can be listed
            return pkgutil.get_data("komodo.scenario", f"casebook/{name}.txt") or b""

    from komodo.scenario.cases import casebook

    hint = suggestion(name, casebook(), otherwise="'komodo check' lists the cases")
    raise ParseError(f"no such file or built-in case; {hint}")
