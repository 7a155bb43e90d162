"""`komodo check`: run scenarios' expectations."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from komodo.cli import console
from komodo.cli.explain import file_or_case, refuse_scenario, status
from komodo.cli.status import FAILED, OK, REFUSED, refuse
from komodo.rulebook.errors import KomodoError
from komodo.scenario import explain
from komodo.scenario.brief import advised
from komodo.scenario.cases import casebook
from komodo.support.text import printable

EXAMPLES = "example:\n  komodo check edge-cases/"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="files, or folders of .txt files (default: the casebook)",
    )


def run(arguments: Namespace) -> int:
    statuses: list[int] = []
    for path in arguments.paths:
        files = _scenario_files(path) if os.path.isdir(path) else [path]
        statuses += map(_check_one, files)
        if not files:
            statuses.append(refuse(f"{path}: this folder is empty of scenarios (.txt files)"))
    if not arguments.paths:
        statuses = [_check_one(name, case) for name, case in casebook().items()]
    passed, failed, refused = map(statuses.count, (OK, FAILED, REFUSED))
    console.show(f"{passed} passed, {failed} failed, {refused} refused\n")
    return max(statuses)


def _scenario_files(folder: str) -> list[str]:
    """The .txt files in and below a folder, hidden ones aside."""
    return [
        str(path)
        for path in sorted(Path(folder).rglob("*.[tT][xX][tT]"))
        if not path.is_dir()
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _check_one(name: str, case: str = "") -> int:
    try:
        explanation = explain(case or file_or_case(name))
    except KomodoError as error:
        return refuse_scenario(name, error)
    actions = explanation["actions"]
    if not any(action["lines"][1:] for action in actions):
        return refuse(
            f"{name}: there is no expectation to check; add a line such as 'expect reward: ...'"
        )
    if not explanation["settled"]:
        facts = ", ".join({fact["text"]: 0 for action in actions for fact in action["missing"]})
        return refuse(f"{name}: something that it asks is not known. Please state {facts}")
    title = explanation["title"] and f": {explanation['title']}"
    console.show(f"{'ok' if explanation['passed'] else 'FAILED':6} {printable(name)}{title}\n")
    failure = "       line {line}: {question}: expected {expected}; actual {actual}\n"
    failures = (each for action in actions for each in action["failures"])
    console.show_all(printable(failure.format(**each)[:-1]) + "\n" for each in failures)
    notices = (each for part in (explanation, *actions) for each in part["notices"])
    console.show_all(f"       {printable(advised(notice))}\n" for notice in notices)
    return status(explanation)
