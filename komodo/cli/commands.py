"""The `komodo` command: arguments in, text out. Slower imports wait for their command."""

import os
import re
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import SystemRandom

from komodo.actions.deal import new_game
from komodo.actions.log import GameLog
from komodo.cli import console
from komodo.cli.arguments import parser
from komodo.documents.encode import one_line
from komodo.documents.guards import Document
from komodo.model.tile import SAMPLE_TILES
from komodo.render.explanation import explanation
from komodo.render.formats.text import text
from komodo.render.page import Block
from komodo.rulebook.errors import KomodoError, ParseError, quoted, suggestion
from komodo.rulebook.rules import RULES
from komodo.scenario.cases import casebook
from komodo.scenario.notation.lines import printable
from komodo.scenario.notation.reader import read, read_tiles
from komodo.scenario.notation.writer import write
from komodo.scenario.runner import Report, run

OK, FAILED, REFUSED, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = parser().parse_args(argv)
        return _COMMANDS[arguments.command](arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _refuse(error.strerror or str(error))
    finally:
        console.show("")  # argparse leaves its help unflushed, and the pipe may be closed


def _refuse(message: str) -> int:
    console.complain(message)
    return REFUSED


def _explain(arguments: Namespace) -> int:
    if bool(arguments.files) == bool(arguments.lines):
        return _refuse("give either a file or case, or -e lines; see 'komodo explain --help'")
    typed = os.fsencode("\n".join(arguments.lines or ()))
    status, reports = OK, []
    for name in arguments.files or ["-e"]:
        try:
            reports.append(run(read(_file_or_case(name) if arguments.files else typed)))
        except KomodoError as error:
            status = _refuse(f"{name}: {error}")
    if arguments.format == "json":
        from komodo.render.data import data

        console.show("".join(map(data, reports)))
    elif reports:
        _show_page((block for report in reports for block in explanation(report)), arguments.format)
    return max(status, FAILED if any(report.failures for report in reports) else OK)


def _file_or_case(name: str | Path) -> bytes:
    if name == "-" or os.path.exists(name):
        return console.load(name)
    cases = casebook()
    if name not in cases:
        hint = suggestion(str(name), cases, otherwise="'komodo check' lists the cases")
        raise ParseError(f"no such file or built-in case; {hint}")
    return console.load(cases[str(name)])


def _check(arguments: Namespace) -> int:
    statuses = []
    for path in arguments.paths:
        files: Sequence[str | Path] = (
            console.scenario_files(path) if os.path.isdir(path) else [path]
        )
        statuses += [_check_one(str(file), file) for file in files]
        if not files:
            statuses.append(_refuse(f"{path}: this folder is empty of scenarios (.txt files)"))
    if not arguments.paths:
        statuses = [_check_one(name, file) for name, file in casebook().items()]
    passed, failed, refused = map(statuses.count, (OK, FAILED, REFUSED))
    console.show(f"{passed} passed, {failed} failed, {refused} refused\n")
    return max(statuses)


def _check_one(name: str, file: str | Path) -> int:
    try:
        report = _checked(file)
    except KomodoError as error:
        return _refuse(f"{name}: {error}")
    title = report.scenario.title and f": {report.scenario.title}"
    console.show(f"{'FAILED' if report.failures else 'ok':6} {printable(name)}{title}\n")
    console.show("".join(f"       {failure}\n" for failure in report.failures))
    return FAILED if report.failures else OK


def _checked(file: str | Path) -> Report:
    scenario = read(_file_or_case(file))
    if not any(turn.expectations for turn in scenario.turns):
        raise ParseError(
            "there is no expectation to check; add a line such as 'expect reward: ...'"
        )
    return run(scenario)


def _rules(arguments: Namespace) -> int:
    from komodo.render.reference import excerpt, reference
    from komodo.scenario.search import search

    query = " ".join(arguments.words)
    ids = re.findall(r"\w+", query.upper())
    if not query:
        page = reference()
    elif ids and all(re.fullmatch("[A-Z][0-9]+", word) for word in ids):
        if unknown := [word for word in ids if word not in RULES]:
            return _refuse(f"there is no rule {unknown[0]}; the rules are {', '.join(RULES)}")
        page = excerpt([RULES[word] for word in dict.fromkeys(ids)], with_examples=len(ids))
    elif found := search(query):
        page = excerpt(found, with_examples=1)
    else:
        return _refuse(f"no rule matches {quoted(query)}; 'komodo rules' shows them all")
    _show_page(page, arguments.format)
    return OK


def _show_page(blocks: Iterable[Block], form: str) -> None:
    if form == "text":
        console.show(text(blocks, color=console.wants_color(), width=console.terminal_width()))
        return
    from komodo.render.formats import html, markdown, svg

    layouts = {"markdown": markdown.markdown, "html": html.html, "svg": svg.svg}
    console.show(layouts[form](blocks), unencodable="xmlcharrefreplace")


def _new(arguments: Namespace) -> int:
    seed = SystemRandom().randrange(10**6) if arguments.seed is None else arguments.seed
    try:
        own = arguments.tiles is not None
        tiles = read_tiles(console.load(arguments.tiles)) if own else SAMPLE_TILES
        position = write(GameLog(new_game(tiles, seed=seed), ()))
    except KomodoError as error:
        return _refuse(f"{arguments.tiles}: {error}")
    notes = [
        "The six filled spaces are drawn at random. Change them to match your table (B2).",
        f"{RULES['S4'].text} (S4)",
    ]
    if not own:
        notes.insert(0, "These tiles are stand-ins, not the printed ones. Give yours with --tiles.")
    comments = "".join(f"# {note}\n" for note in notes)
    example = "# Add actions below, such as:\n# deliver: red bird\n# ship: 2 spaces to red bird\n"
    console.show(f"title: A new game from seed {seed}\n{comments}{position}\n{example}")
    return OK


def _apply(arguments: Namespace) -> int:
    from komodo.protocol import answer

    return _stream(answer(line.rstrip(b"\r\n")) for line in console.input_lines())


def _vectors(arguments: Namespace) -> int:
    from komodo.conformance.vectors import vectors

    return _stream(vectors(arguments.games, arguments.seed))


def _stream(documents: Iterator[Document]) -> int:
    for document in documents:
        if not console.show(one_line(document) + "\n"):
            break
    return OK


_COMMANDS = {
    "explain": _explain,
    "check": _check,
    "rules": _rules,
    "new": _new,
    "apply": _apply,
    "vectors": _vectors,
}
