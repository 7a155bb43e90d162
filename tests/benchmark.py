"""Speed and memory, each beside a peer in the same run. Not a test: run it with Python.

A time is the best of several rounds, and the rounds of a comparison take turns.
"""

import compileall
import json
import os
import platform
import runpy
import subprocess
import sys
import tempfile
import time
import tracemalloc
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random

import attrs
import chess

from komodo import SAMPLE_TILES, Location, Museum, Specimen, deliver, discover, new_game
from komodo.cli import main

ROOT, RELEASE = Path(__file__).parent.parent, "2ccc5e0"
KOMODO = [sys.executable, "-m", "komodo"]
ECHO = "import json, sys\nfor x in sys.stdin: print(json.dumps(json.loads(x)), flush=True)"
SITES = {specimen: Location(f"island {n}", "island") for n, specimen in enumerate(Specimen)}
OPENING = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 d2d3 d7d6"


def best(*jobs, rounds):
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    return map(min, times)


def report(what, figure, most, detail):
    target = f"{'met' if figure <= most else 'MISSED':6} <= {most}" if most else ""
    print(f"{what:44} {figure:6.2f}  {target:14} {detail}")


def positions(games):
    """Every delivery of some whole games, and a discovery after each."""
    deliveries, discoveries = [], []
    for seed in range(games):
        state = new_game(
            SAMPLE_TILES, seed=seed, sites=dict(Random(seed).sample(list(SITES.items()), 10))
        )
        for turn, specimen in enumerate(Random(seed).sample(state.museum.empty, 10)):
            deliveries.append((state, specimen))
            state = deliver(state, specimen, source="main board").after
            discoveries.append((state, specimen))
            if turn % 2:  # half of them are played on, so that the plate grows to ten tiles
                state = discover(state, "explorer", stop=specimen, spaces=2).after
    return deliveries, discoveries


def deliver_all(cases):
    for state, specimen in cases:
        deliver(state, specimen, source="main board")


def discover_all(cases):
    for state, specimen in cases:
        discover(state, "explorer", stop=specimen, spaces=2)


def hash_all(cases):
    for state, _ in cases:
        hash(state)


def with_both_bonuses(state, specimen):
    """The same delivery, with the rest of its row filled and every Coin still there."""
    tiles = {s: t for s, t in state.museum.tiles.items() if s == specimen or s.row != specimen.row}
    return attrs.evolve(state, museum=Museum(tiles, ["green", "blue", "red", "yellow"])), specimen


def chess_all(cases):
    for board, move in cases:
        board.is_legal(move)
        board.copy(stack=False).push(move)


def actions():
    board, moves = chess.Board(), []
    for move in map(chess.Move.from_uci, OPENING.split()):
        moves.append((board.copy(stack=False), move))
        board.push(move)
    deliveries, discoveries = positions(100)
    jobs = {
        ("deliver with both row bonuses", 0.4): partial(
            deliver_all, [with_both_bonuses(*each) for each in deliveries]
        ),
        ("deliver in whole games", None): partial(deliver_all, deliveries),
        ("discover", 0.25): partial(discover_all, discoveries),
        ("hash(state)", 0.4): partial(hash_all, deliveries),
    }
    *ours, peer = best(*jobs.values(), partial(chess_all, moves * 100), rounds=200)
    for (name, target), taken in zip(jobs, ours, strict=True):
        detail = f"{taken * 1000:.2f} us against {peer * 1000:.2f} us"
        report(f"{name} / chess move", taken / peer, target, detail)


def against_the_release(folder):
    """`deliver` and `discover`, against the same functions of release 2.0.0 from git history."""
    archive = subprocess.run(["git", "archive", RELEASE, "komodo"], cwd=ROOT, capture_output=True)
    if archive.returncode:
        print(f"This clone lacks {RELEASE}, so it is not compared.")
        return
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    ours = {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith("komodo")}
    sys.path.insert(0, str(folder))
    old = runpy.run_path(__file__)  # this file again, on the release's package
    assert sys.modules["komodo"].__version__ == "2.0.0"
    sys.path.pop(0)
    sys.modules.update(ours)

    def jobs(scope):
        deliveries, discoveries = scope["positions"](20)
        both = [scope["with_both_bonuses"](*each) for each in deliveries]
        return partial(scope["deliver_all"], both), partial(scope["discover_all"], discoveries)

    for name, *pair in zip(("deliver", "discover"), jobs(globals()), jobs(old), strict=True):
        taken, peer = best(*pair, rounds=2000)
        report(f"{name} / release 2.0.0", taken / peer, 1.05, f"commit {RELEASE}")


def memory():
    deliveries, _ = positions(100)
    tracemalloc.start()
    kept = [deliver(state, specimen, source="main board").after for state, specimen in deliveries]
    size = tracemalloc.get_traced_memory()[0] / len(kept)
    tracemalloc.stop()
    report("KB for one more retained state", size / 1000, 1, "after a delivery")


def run(*command, stdin=os.devnull):
    with open(stdin, "rb") as source:
        subprocess.run(command, stdin=source, stdout=subprocess.DEVNULL, check=True)


def explain(folder):
    # An installed package has its bytecode, as the peer does.
    compileall.compile_dir(ROOT / "komodo", quiet=1)
    ours = partial(run, *KOMODO, "explain", "rulebook-example")
    taken, peer = best(ours, partial(run, sys.executable, "-c", "import chess"), rounds=20)
    report(
        "explain / import chess",
        taken / peer,
        1.3,
        f"{taken * 1000:.0f} ms against {peer * 1000:.0f} ms",
    )

    def in_process(path, times):
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
            for _ in range(times):
                main(["explain", str(path)])

    short, long = folder / "short.txt", folder / "long.txt"
    for path, count in ((short, 1000), (long, 10_000)):
        path.write_text("plate: 1 coin\n" + "ship: to the dragon\nnow plate: empty\n" * count)
    ten_short, one_long = best(
        partial(in_process, short, 10), partial(in_process, long, 1), rounds=5
    )
    report("explain 10,000 / 1,000 actions", 10 * one_long / ten_short, 12, "each with a now line")


def apply(folder):
    vectors = subprocess.run(
        [*KOMODO, "vectors", "--games", "200"], capture_output=True, check=True
    )
    requests = [json.loads(line) for line in vectors.stdout.splitlines()[:10_000]]
    lines = [json.dumps({"state": r["state"], "action": r["action"]}) + "\n" for r in requests]
    Random(0).shuffle(lines)
    path = folder / "requests.jsonl"
    path.write_text("".join(lines))
    jobs = (
        partial(run, *KOMODO, "apply", stdin=path),
        partial(run, sys.executable, "-c", ECHO, stdin=path),
    )
    taken, peer = best(*jobs, rounds=7)
    rates = f"{len(lines) / taken:,.0f} against {len(lines) / peer:,.0f} requests a second"
    report(
        "apply / JSON echo, on shuffled lines",
        taken / peer,
        6.66,
        f"{peer / taken:.3f} of its rate: {rates}",
    )

    if Path("/proc/self/status").exists():
        with subprocess.Popen(
            [*KOMODO, "apply"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        ) as child:
            sizes = []
            for _ in range(10):
                child.stdin.write(path.read_bytes())
                status = Path(f"/proc/{child.pid}/status").read_text()
                sizes.append(int(status.partition("VmRSS:")[2].split()[0]))
        detail = "MiB after each 10,000: " + " ".join(f"{size / 1024:.1f}" for size in sizes)
        report("apply's memory, 100,000 / 50,000 lines", sizes[9] / sizes[4], 1.05, detail)


if __name__ == "__main__":
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}")
    actions()
    memory()
    with tempfile.TemporaryDirectory() as name:
        explain(Path(name))
        apply(Path(name))
        against_the_release(Path(name))
