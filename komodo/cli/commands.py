"""Finding the command that was called. Only its module is loaded, so that it starts quickly.

A command's module has `EXAMPLES` for its help, `add_arguments` and `run`.
"""

import gc
import io
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module

from komodo import __version__
from komodo.cli import console
from komodo.cli.status import INTERRUPTED, refuse
from komodo.rulebook.errors import KomodoError

_COMMANDS = {
    "explain": "give the ruling on a scenario, step by step",
    "check": "run scenarios' expectations",
    "rules": "answer a question, or show the numbered rules",
    "new": "deal a fresh game, as a scenario to edit",
    "apply": "answer JSON requests on standard input, one to a line",
    "vectors": "print test data for a port of the rules, as JSON Lines",
    "check-host": "play games against a port of the rules, and say which rule it breaks",
    "web": "open the referee, a page for settling disputes by tapping",
}

_EXAMPLES = """\
examples:
  komodo explain rulebook-example
  komodo rules does the dragon stay after a discovery

exit status: 0 all is well, 1 an expectation failed or an action was refused
unexpectedly, 2 the input was refused or something asked is not known"""


def main(argv: Sequence[str] | None = None) -> int:
    console.set_up()
    if argv is None:  # the process is ours, and nothing loaded so far will ever be garbage
        gc.freeze()
    try:
        try:
            arguments = _parse(sys.argv[1:] if argv is None else argv)
            return int(arguments.run(arguments))
        finally:  # argparse leaves its messages unflushed, and a stream may be closed or full
            console.complain("")
            console.show("")
    except KeyboardInterrupt:
        return INTERRUPTED
    except KomodoError as error:
        return refuse(str(error))
    except OSError as error:
        return refuse(error.strerror or str(error))


def _parse(argv: Sequence[str]) -> Namespace:
    top = ArgumentParser(
        prog="komodo",
        description="Unofficial rulings for the Komodo Dragon expansion of Darwin's Journey.",
        epilog=_EXAMPLES,
        formatter_class=partial(RawDescriptionHelpFormatter, width=console.terminal_width() or 80),
    )
    top.add_argument("--version", action="version", version=f"komodo {__version__}")
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    called = next((word for word in argv if word in _COMMANDS), None)
    for name, summary in _COMMANDS.items():
        parser = commands.add_parser(
            name, help=summary, description=summary, formatter_class=top.formatter_class
        )
        if name == called:
            module = import_module(f"komodo.cli.{name.replace('-', '_')}")
            module.add_arguments(parser)
            parser.epilog = module.EXAMPLES
            parser.set_defaults(run=module.run)

    said = io.StringIO()  # help goes out through `console`, as argparse ignores a full stream
    try:
        with redirect_stdout(said):
            # Flags may stand between a command's names or words, which argparse alone refuses.
            if argv and argv[0] in ("explain", "check", "rules") and "--" not in argv:
                return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
            return top.parse_args(argv)
    finally:
        console.show(said.getvalue())
