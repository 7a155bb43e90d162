"""The `dinopark` command."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random, SystemRandom

from attrs import asdict

from komodo.dinopark import console
from komodo.dinopark.arguments import parse
from komodo.dinopark.box import STAND_INS, Box
from komodo.dinopark.chance import deal
from komodo.dinopark.dialogue import play
from komodo.dinopark.errors import DinoparkError, InvalidSetup, check_range
from komodo.dinopark.game import Table, Variants, side
from komodo.dinopark.simulation import simulate, summary

_MAX_BOX_BYTES = 100_000


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        try:
            _run(parse(sys.argv[1:] if argv is None else argv))
        except EOFError:
            console.write("\nThe game was left unfinished.\n")
    except BrokenPipeError:
        pass  # the reader has gone, as `head` does
    except DinoparkError as error:
        console.remark(f"dinopark: {error}\n")
        return 2
    except OSError as error:
        console.remark(f"dinopark: {error.strerror or error}\n")
        return 2
    except KeyboardInterrupt:
        console.remark("\nStopped.\n")
        return 130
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
    notice = f"Stand-ins, not the printed ones: {', '.join(stand_ins)}." if stand_ins else ""
    footer = f"Seed {seed}. {notice}".rstrip()

    if arguments.command == "play":
        if not all(
            name.strip() and name.isprintable() and len(name) <= 30 for name in arguments.names
        ):
            raise InvalidSetup("a player's name has 1 to 30 printable characters")
        game = deal(box, variants, len(arguments.names), chance)
        console.write(f"{footer}\n")
        play(game, arguments.names, chance, notice)
        return

    check_range(arguments.games, "the number of games", 1, 10**9)
    ends = (simulate(box, variants, arguments.memory, chance) for _ in range(arguments.games))
    figures = summary(_with_progress(ends, arguments.games))
    if arguments.format == "json":
        memory = "perfect" if arguments.memory is None else arguments.memory
        set_up = {"seed": seed, "memory": memory, **asdict(variants), "stand_ins": stand_ins}
        console.write_data(f"{json.dumps(figures | set_up)}\n")
    else:
        console.write(f"{_in_words(figures)}\n{footer}\n")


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
        if (number % 100 == 0 or number == games) and console.is_terminal(sys.stderr):
            progress = f"{number} of {games} games" if number < games else ""
            console.remark(f"\r{progress:30}\r")
        yield table


def _load_box(path: str) -> Box:
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BOX_BYTES + 1)
        if len(data) > _MAX_BOX_BYTES:
            raise InvalidSetup(f"a box file can be at most {_MAX_BOX_BYTES:,} bytes")
        text = data.decode(json.detect_encoding(data))
        # A mark such as U+2028 ends a line if the file reads so. Otherwise it is a comment's text.
        with suppress(InvalidSetup):
            return Box.from_toml("\n".join(text.splitlines()))
        return Box.from_toml(text.replace("\r\n", "\n").replace("\r", "\n"))
    except OSError as error:
        raise InvalidSetup(f"cannot read {path!r}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InvalidSetup(f"{path!r} is not UTF-8 text; save it as UTF-8") from None
    except InvalidSetup as error:
        raise InvalidSetup(f"{path!r}: {error}") from None
