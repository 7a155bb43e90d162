"""`komodo web`: serve the referee, or export it."""

import io
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from ipaddress import IPv4Address

from komodo.cli import console
from komodo.cli.options import whole_number
from komodo.cli.signals import exiting_on
from komodo.cli.status import OK

EXAMPLES = "examples:\n  komodo web\n  komodo web --lan\n  komodo web --export site/"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="0 picks a free one")
    parser.add_argument("--no-browser", action="store_true", help="only print its address")
    way = parser.add_mutually_exclusive_group()
    way.add_argument(
        "--lan",
        nargs="?",
        const="",
        type=_address,
        metavar="ADDRESS",
        help="also serve the phones on this network, or on the one where this computer has ADDRESS",
    )
    way.add_argument("--export", metavar="DIR", help="write it as a folder for any static host")


def _port(text: str) -> int:
    if whole_number(text) > 65535:
        raise ArgumentTypeError("a port is at most 65535")
    return int(text)


def _address(text: str) -> str:
    try:
        return text and str(IPv4Address(text))
    except ValueError:
        raise ArgumentTypeError("an address looks like 192.168.1.23") from None


def run(arguments: Namespace) -> int:
    if arguments.export is None:
        from komodo.web import lan, server

        networks = [] if arguments.lan is None else lan.addresses(arguments.lan)
        server.serve(
            arguments.port, not arguments.no_browser, networks, _announce, console.complain
        )
    else:
        from komodo.web.export import export

        with exiting_on([signal.SIGTERM]):
            export(arguments.export)
    return OK


def _announce(here: str, for_phones: Sequence[str]) -> None:
    if not for_phones:
        console.show(f"{here}\nThe referee is at that address. Ctrl-C stops it.\n")
        return
    first, *others = for_phones
    lines = [
        first,
        *_qr_code(first),
        "Open that address on a phone that is on the same network as this computer.",
        *(f"On another of this computer's networks, it is at {other}" for other in others),
        *(["To serve just one of them, put its four numbers after --lan."] if others else []),
        f"Anyone on {'those networks' if others else 'that network'} can reach it.",
        f"On this computer it is at {here}",
        "Ctrl-C stops it.",
    ]
    console.show("\n".join(lines) + "\n")


def _qr_code(address: str) -> list[str]:
    try:
        import segno
    except ImportError:
        return ["For a QR code of it, install segno: pip install segno"]
    if not console.is_utf_8():
        return ["This terminal cannot show a QR code, since it does not use UTF-8."]
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True)
    # segno draws the light squares, so they must be white on black whatever the terminal's theme.
    style = "\x1b[97;40m{}\x1b[0m" if console.wants_color() else "{}"
    return [style.format(line) for line in drawn.getvalue().splitlines()]
