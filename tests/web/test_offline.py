"""An export that a phone keeps: saving it, healing it, and taking up a newer one."""

import gzip
import io
import re
import subprocess
import sys
import tarfile
import threading

import pytest
from helpers import ROOT
from hosts import DISCOVERY, launch_with_profile
from player import Player, expect, link

from komodo.web import export, runtime, site

pytestmark = pytest.mark.slow

RELEASE_1_1 = "53bea4b"
WEB_PAGE = b"<html>Sign in to use this Wi-Fi</html>"


def saved(player):
    expect(player.page.get_by_role("banner")).to_contain_text("ready offline", timeout=60_000)


def works_offline(player, host):
    host.stop()
    player.page.goto("about:blank")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    expect(player.open(link(DISCOVERY)).verdict).to_contain_text("2 coins + 1 point")


@pytest.fixture(scope="module")
def pyodide(exported, tmp_path_factory):
    return runtime.fetch_pyodide(tmp_path_factory.mktemp("pyodide"))


@pytest.mark.parametrize("redirects", [False, True])
def test_one_visit_downloads_python_once_and_then_it_works_offline(
    driver, host, tmp_path, redirects
):
    if redirects:
        host.faults["/index.html"] = lambda request: request.reply(308, Location="./")
    with launch_with_profile(driver, tmp_path) as phone:
        saved(Player(phone.new_page(), host.address).open())
    assert sum(path.endswith((".wasm", ".bin")) for path in host.requests) == 2
    host.stop()
    with launch_with_profile(driver, tmp_path) as phone:
        player = Player(phone.new_page(), host.address)
        phone.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.open("?from=chat" + link(DISCOVERY))
        expect(player.verdict).to_contain_text("2 coins + 1 point")
        player.open("index.html#K3")
        expect(player.main).to_contain_text("zero is no move")


@pytest.fixture
def newer(exported, pyodide, tmp_path, monkeypatch):
    """The same export, with another word in its bar."""
    files = site.page_files()
    files["views/frame.js"] = files["views/frame.js"].replace(b"Unofficial", b"Newer")
    monkeypatch.setattr(export, "page_files", lambda: files)
    library = gzip.decompress(next(exported.glob("runtime/*.bin")).read_bytes())
    export.write(tmp_path / "newer", export.assemble(pyodide, library), set())
    return tmp_path / "newer"


def test_a_later_visit_takes_up_a_new_export_and_keeps_the_game(visit, host, newer):
    player = visit(host.address).open()
    player.paste(DISCOVERY)
    saved(player)
    player.page.goto("about:blank")
    host.folder = newer
    player.open("#ruling", wait=False)
    expect(player.page.get_by_role("banner")).to_contain_text("Newer")
    expect(player.verdict).to_contain_text("2 coins + 1 point")
    assert len(player.page.evaluate("caches.keys()")) == 1


def test_a_new_export_waits_to_be_asked_for_while_someone_is_tapping(visit, host, newer):
    player = visit(host.address).open()
    saved(player)
    player.go("Ask")
    host.folder = newer
    player.page.evaluate("navigator.serviceWorker.ready.then((kept) => void kept.update())")
    expect(player.main).to_contain_text("A new version is ready.")
    expect(player.page.get_by_role("banner")).to_contain_text("Unofficial")
    player.button("Reload").tap()
    expect(player.page.get_by_role("banner")).to_contain_text("Newer")


def test_it_says_that_it_is_saving_until_it_is_ready(visit, host):
    arrive = threading.Event()
    host.faults["notices.txt"] = lambda _: not arrive.wait(60)
    try:
        player = visit(host.address).open(link(DISCOVERY))
        expect(player.verdict).to_contain_text("2 coins + 1 point")
        expect(player.page.get_by_role("banner")).to_contain_text("saving for offline")
    finally:
        arrive.set()
    saved(player)
    works_offline(player, host)


def test_a_hosts_error_page_is_not_kept_in_place_of_a_script(visit, host):
    def after_the_first(request):
        again = sum(path.endswith("/main.js") for path in host.requests) > 1
        return again and request.reply(200, WEB_PAGE, Cache_Control="max-age=600")

    def no_cache(request):
        script = (host.folder / "main.js").read_bytes()
        return request.reply(200, script, Content_Type="text/javascript", Cache_Control="no-store")

    host.faults["/main.js"] = lambda request: after_the_first(request) or no_cache(request)
    player = visit(host.address).open()
    expect(player.main).to_contain_text("The host does not serve main.js as it was exported.")
    expect(player.page.get_by_role("banner")).not_to_contain_text("offline")
    host.faults.clear()
    player.page.goto("about:blank")
    saved(player.open())
    works_offline(player, host)


def test_an_emptied_cache_fills_again(visit, host):
    player = visit(host.address).open()
    saved(player)
    (cache,) = player.page.evaluate("caches.keys()")
    assert player.page.evaluate("(name) => caches.delete(name)", cache)
    saved(player.reload())
    works_offline(player, host)


def test_a_new_export_that_is_half_uploaded_leaves_the_saved_one_working(visit, host, newer):
    player = visit(host.address).open()
    saved(player)
    (newer / "views" / "frame.js").write_bytes(b"export const")
    host.folder = newer
    outcome = player.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((go) => installing.addEventListener("statechange", go));
        return installing.state;
    }""")
    assert outcome == "redundant"
    works_offline(player, host)


def test_it_asks_the_browser_to_keep_the_games_once_it_is_in_use(visit, served):
    player = visit(served)
    player.page.add_init_script("navigator.storage.persist = async () => true")
    may_be_cleared = "import('./engine/offline.js').then(({ offline }) => offline.mayBeCleared)"
    player.open().page.evaluate("navigator.storage.persisted()")  # answered after the page's own
    assert player.page.evaluate(may_be_cleared) is True
    player.go("Ask")
    assert player.page.evaluate(may_be_cleared) is False


@pytest.fixture
def release_1_1(exported, tmp_path):
    """An export by the old release itself."""
    command = ["git", "archive", RELEASE_1_1, "komodo"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip("release 1.1.0 is not in this clone's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(tmp_path, filter="data")
    command = [sys.executable, "-m", "komodo", "web", "--export", "old"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert not (tmp_path / "old" / "icons").exists()
    return tmp_path / "old"


def test_a_phone_with_release_1_1_takes_up_this_export_and_keeps_its_games(
    driver, host, exported, release_1_1, tmp_path
):
    game = f"title: Our game\n{DISCOVERY}"
    host.folder = release_1_1
    with launch_with_profile(driver, tmp_path / "phone") as phone:
        old = Player(phone.new_page(), host.address).open("#share")
        old.page.get_by_role("textbox", name="The notation").fill(game)
        brief = old.page.get_by_role("textbox", name="for a chat")
        expect(brief).to_have_value(re.compile("2 coins"))
        old.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        old_caches = old.page.evaluate("caches.keys()")
    host.folder = exported
    with launch_with_profile(driver, tmp_path / "phone") as phone:
        player = Player(phone.new_page(), host.address).open("#ruling", wait=False)
        expect(player.page.locator("link[rel=apple-touch-icon]")).to_have_count(1)
        expect(player.verdict).to_contain_text("2 coins + 1 point")
        saved(player)
        (cache,) = player.page.evaluate("caches.keys()")
        assert cache not in old_caches
        works_offline(player, host)
        player.open("#start").tap("Our game")
        assert player.written() == game
