"""An export on a host that serves it wrongly, or in a browser that cannot run it."""

import threading

import pytest
from hosts import DISCOVERY, SUB_PATH
from player import expect, link

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (".wasm", 404, "pyodide.asm.wasm is not on the host, which gave status 404"),
        (".wasm", 200, "pyodide.asm.wasm is not on the host, which sent a web page"),
        (".bin", 200, ".bin is not on the host, which sent a web page"),
        ("pyodide.asm.js", 404, "pyodide.asm.js is not on the host"),
        ("/worker.js", 404, "engine/worker.js did not arrive"),
    ],
)
def test_it_says_if_the_runtime_is_missing_or_damaged_and_can_try_again(
    visit, host, file, status, cause
):
    host.faults[file] = lambda request: request.reply(status, b"<html>the host's own page</html>")
    player = visit(host.address).open(link(DISCOVERY))
    expect(player.page.get_by_role("alert").first).to_contain_text("It could not load")
    expect(player.page.get_by_role("alert").first).to_contain_text(cause)
    host.faults.clear()
    player.button("Try again").tap()
    expect(player.verdict).to_contain_text("2 coins + 1 point")


def test_it_says_if_the_runtime_hangs_and_carries_on_if_it_comes_after_all(visit, host):
    arrive = threading.Event()
    host.faults[".wasm"] = host.faults[".bin"] = lambda _: not arrive.wait(60)
    player = visit(host.address)
    player.page.clock.install()
    try:
        player.open(link(DISCOVERY), wait=False)
        expect(player.page.get_by_role("progressbar")).to_be_visible()
        player.page.clock.fast_forward(60_000)
        expect(player.page.get_by_role("alert")).to_contain_text("it took too long to start")
    finally:
        arrive.set()
    expect(player.verdict).to_contain_text("2 coins + 1 point")
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_it_runs_on_a_host_that_does_not_know_webassembly(visit, host, exported):
    wasm = next(exported.rglob("*.wasm")).read_bytes()
    host.faults[".wasm"] = lambda request: request.reply(200, wasm, Content_Type="text/plain")
    expect(visit(host.address).open(link(DISCOVERY)).verdict).to_contain_text("2 coins + 1 point")


def test_it_says_that_it_does_not_work_from_a_file(visit, exported):
    player = visit((exported / "index.html").as_uri()).open(wait=False)
    expect(player.main.get_by_text("does not work from a file:// address")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "status", "media_type", "cause"),
    [
        (".js", 200, "text/plain", ".js as text/plain, and a browser needs it as text/javascript"),
        ("/views/frame.js", 200, "text/html", "sent a web page in place of views/frame.js"),
        ("/views/frame.js", 404, "text/html", "gave status 404 for views/frame.js"),
        ("/theme.css", 200, "text/plain", "sent styles/theme.css as text/plain"),
        ("/views/frame.js", 200, "text/javascript", "frame.js is damaged"),
    ],
)
def test_it_names_the_file_that_the_host_serves_wrongly_and_starts_once_that_is_mended(
    visit, host, file, status, media_type, cause
):
    headers = {"Content_Type": media_type, "X_Content_Type_Options": "nosniff"}
    host.faults[file] = lambda request: request.reply(status, b"export const", **headers)
    player = visit(host.address, errors_expected=True).open(wait=False)
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    host.faults.clear()
    player.reload()
    expect(player.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize("takes_slashes_off", [False, True])
def test_it_starts_on_a_host_that_adds_no_slash(visit, host, takes_slashes_off):
    page, bare = (host.folder / "index.html").read_bytes(), host.address[:-1]
    name = SUB_PATH[:-1].rpartition(" ")[2]
    host.faults[name] = lambda request: request.reply(200, page, Content_Type="text/html")
    if takes_slashes_off:
        host.faults[f"{name}/"] = lambda request: request.reply(308, Location=bare)
    player = visit(bare.rpartition("/")[0])
    player.page.goto(bare + link(DISCOVERY), wait_until="commit")
    expect(player.verdict).to_contain_text("2 coins + 1 point")
    assert player.page.url.startswith(host.address)


def test_it_works_under_a_hosts_own_strict_policy(visit, host):
    policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
    host.headers["Content-Security-Policy"] = policy
    player = visit(host.address, errors_expected=True).open(link(DISCOVERY))
    expect(player.verdict).to_contain_text("2 coins + 1 point")


@pytest.mark.parametrize("lacked", ["&", ":has("])
def test_a_browser_without_nested_css_or_has_is_told_that_it_is_too_old(visit, served, lacked):
    player = visit(served)
    player.page.add_init_script(f"CSS.supports = (test) => !test.includes({lacked!r})")
    player.page.goto(served, wait_until="commit")
    expect(player.page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(player.main).to_have_count(0)


def test_an_error_page_that_the_browser_has_cached_does_not_outlast_the_fault(visit, host):
    lasting = {"Content_Type": "text/html", "Cache_Control": "max-age=600"}
    host.faults["/views/frame.js"] = lambda request: request.reply(200, b"<html>", **lasting)
    player = visit(host.address).open(wait=False)
    expect(player.page.get_by_role("alert")).to_contain_text("a web page")
    host.faults.clear()
    player.page.goto("about:blank")
    player.open()
