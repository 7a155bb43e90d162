"""The export's size and speed in Chromium. Not a test: run it with Python.

The peer is the same page with stock Pyodide: the whole standard library as source in a deflated
archive, as Pyodide ships it, with attrs and the package beside it. A warm start is a new tab on a
link, with every file in the browser's caches, timed until the verdict is in the page; the two take
turns, and each has its best of seven. A tap is timed from the touch to the frame with its ruling.
"""

import gzip
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZIP_DEFLATED

from hosts import StaticHost, is_needed_at_start, launch_with_profile
from player import Player, link
from playwright.sync_api import sync_playwright

from komodo.scenario.cases import casebook
from komodo.web import export, runtime

ROUNDS = 7
STOPWATCH = """
window.times = { taps: [] };
let clicked;
addEventListener("click", (event) => (clicked = event.timeStamp), true);
new MutationObserver(() => {
    if (document.querySelector(".steps")) times.ruling ??= performance.now();
    if (clicked && document.querySelector("main[aria-busy=false]")) {
        const start = clicked;
        clicked = 0;
        requestAnimationFrame(() => setTimeout(() => times.taps.push(performance.now() - start)));
    }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def report(what, figure, most, detail):
    verdict = "met" if figure <= most else "MISSED"
    print(f"{what:40} {figure:7.2f}  {verdict:6} <= {most:<5} {detail}")


def start(context, address, text):
    player = Player(context.new_page(), address).open(link(text), wait=False)
    player.page.locator(".steps").wait_for(timeout=120_000)
    return player


def warm_start(context, address):
    page = start(context, address, casebook()["rulebook-example"]).page
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.wait_for_timeout(500)  # for the browser to finish storing what it has compiled
    taken = page.evaluate("times.ruling")
    page.close()
    return taken


def taps(context, address, text):
    """The times of ten taps that each change a tile, and so need a new ruling."""
    player = start(context, address, text)
    times = []
    for face in ["1 evolution", "3 points"] * 5:
        player.tap("Green bird")
        player.page.wait_for_timeout(300)  # the sheet rises
        player.button(face).tap()
        player.page.wait_for_timeout(500)  # looking at the page any sooner would slow it
        player.answered()
        times.append(player.page.evaluate("times.taps.at(-1)"))
        player.page.keyboard.press("Escape")
    player.page.close()
    return times


def main():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pyodide = runtime.fetch_pyodide(scratch)
        ours = export.assemble(pyodide, runtime.trimmed_library(pyodide, scratch))
        stock = export.assemble(pyodide, runtime.zipped(runtime.sources(pyodide), ZIP_DEFLATED))
        size = sum(len(gzip.compress(content, 6)) for content in ours.values()) / 1e6
        report("the export, MB gzipped", size, 6, f"{len(ours)} files")
        start_files = [content for name, content in ours.items() if is_needed_at_start(name)]
        size = sum(len(gzip.compress(content, 6)) for content in start_files) / 1e3
        report("Start, KB gzipped", size, 150, f"{len(start_files)} files")

        driver, sites = stack.enter_context(sync_playwright()), []
        for name, files in {"ours": ours, "stock": stock}.items():
            export.write(scratch / name, files, set())
            context = stack.enter_context(launch_with_profile(driver, scratch / f"{name} phone"))
            context.add_init_script(STOPWATCH)
            sites.append((context, stack.enter_context(StaticHost(scratch / name)).address))

        _cold, *rounds = [[warm_start(*site) for site in sites] for _ in range(1 + ROUNDS)]

        mine, peer = map(min, zip(*rounds, strict=True))
        report("warm start / stock Pyodide", mine / peer, 0.4, f"{mine:.0f} ms and {peer:.0f} ms")

        times = taps(*sites[0], "deliver: blue bird")
        detail = f"the slowest of {len(times)}: {max(times):.0f} ms"
        report("a tap, median ms", statistics.median(times), 50, detail)


if __name__ == "__main__":
    main()
