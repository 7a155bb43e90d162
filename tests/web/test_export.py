"""What an export writes and refuses. These need neither Node nor a browser."""

import errno
import json
import os
import re
import struct
from pathlib import Path

import pytest
from hosts import komodo_web

from komodo.web import export, runtime

STAND_IN = {
    "pyodide.mjs": b"\n".join(runtime._LOADER_EDITS),
    "pyodide.asm.mjs": b"",
    "pyodide.asm.wasm": b"",
    "pyodide-lock.json": b'{"info": {"python": "3.14.2"}}',
}


@pytest.fixture
def build(komodo, monkeypatch):
    """The command, with a stand-in for what Node builds."""

    def run(folder, library=b"first"):
        monkeypatch.setattr(runtime, "require_node", lambda: None)
        monkeypatch.setattr(runtime, "fetch_pyodide", lambda _: STAND_IN)
        monkeypatch.setattr(runtime, "trimmed_library", lambda *_: library)
        return komodo("web", "--export", folder)

    return run


@pytest.mark.parametrize("copies", [0, 2])
def test_a_loader_that_an_edit_does_not_fit_is_refused(build, tmp_path, monkeypatch, copies):
    first, *others = runtime._LOADER_EDITS
    monkeypatch.setitem(STAND_IN, "pyodide.mjs", b"\n".join([first] * copies + others))
    run = build(tmp_path / "site")
    assert run.status == 2
    assert first.decode() in run.err
    assert not (tmp_path / "site").exists()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_it_replaces_an_earlier_export_and_keeps_what_a_host_added(build, tmp_path):
    site, fresh = tmp_path / "new" / "site", tmp_path / "fresh"
    assert build(site).status == 0
    first = contents(site)
    (site / "CNAME").write_bytes(b"mine")
    assert build(site, b"second").status == build(fresh, b"second").status == 0
    assert contents(site) == {**contents(fresh), "CNAME": b"mine"}
    assert contents(site)["service-worker.js"] != first["service-worker.js"]


@pytest.mark.parametrize(
    "files",
    [
        {"index.html": "my own page"},
        {export.RECORD: "damaged"},
        {export.RECORD: '{"files": 3}'},
        {export.RECORD: '{"files": ["../beside.txt"]}'},
        {export.RECORD: '{"files": []}', "index.html": "my own page"},
    ],
)
def test_it_leaves_any_other_folder_alone(build, tmp_path, files):
    (tmp_path / "site").mkdir()
    for name, text in {**files, "../beside.txt": "mine"}.items():
        (tmp_path / "site" / name).write_text(text)
    before = contents(tmp_path)
    run = build(tmp_path / "site")
    assert (run.status, contents(tmp_path)) == (2, before)
    assert "an earlier export" in run.err


def test_it_leaves_a_file_alone(build, tmp_path):
    (tmp_path / "site").write_text("mine")
    assert (build(tmp_path / "site").status, contents(tmp_path)) == (2, {"site": b"mine"})


def test_it_says_if_node_is_missing(komodo, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    run = komodo("web", "--export", tmp_path / "site")
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert "node and npm cannot be found" in run.err


def test_it_refuses_a_pyodide_with_another_hash(komodo, tmp_path, monkeypatch):
    def npm(folder, *_):
        (folder / f"pyodide-{runtime.VERSION}.tgz").write_bytes(b"something else")

    monkeypatch.setattr(runtime, "require_node", lambda: None)
    monkeypatch.setattr(runtime, "_run", npm)
    run = komodo("web", "--export", tmp_path / "site")
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert "pinned hash" in run.err


def test_it_records_its_files_and_carries_the_notices(build, tmp_path):
    build(tmp_path)
    files = contents(tmp_path)
    assert sorted(json.loads(files.pop(export.RECORD))["files"]) == sorted(files)
    notices = files["notices.txt"].decode()
    for words in ("Mozilla Public License 2.0", "Python Software Foundation", "MIT License"):
        assert words in notices


@pytest.mark.slow
@pytest.mark.parametrize("earlier", [False, True])
@pytest.mark.parametrize("full_at", [export.RECORD, "main.js", "service-worker.js"])
def test_a_full_disk_changes_nothing_and_it_can_be_run_again(
    build, tmp_path, monkeypatch, earlier, full_at
):
    def write_bytes(path, content, write=Path.write_bytes):
        write(path, content[:1] if path.name == full_at else content)
        if path.name == full_at:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.chdir(tmp_path)
    if earlier:
        build("site")
    before = contents(tmp_path / "site")
    with monkeypatch.context() as disk:
        disk.setattr(Path, "write_bytes", write_bytes)
        run = build("site", b"second")
    assert (run.status, contents(tmp_path / "site")) == (2, before)
    assert "failed in 'site': No space left on device" in run.err
    assert build("site", b"second").status == build("fresh", b"second").status == 0
    assert contents(tmp_path / "site") == contents(tmp_path / "fresh")


def test_it_can_be_run_again_after_it_was_killed_while_writing(build, tmp_path):
    (tmp_path / "site" / export._STAGE).mkdir(parents=True)
    (tmp_path / "site" / export._STAGE / "half.js").write_text("cut sho")
    assert build(tmp_path / "site").status == build(tmp_path / "fresh").status == 0
    assert contents(tmp_path / "site") == contents(tmp_path / "fresh")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_sigterm_leaves_no_temporary_folder(tmp_path):
    setup = """
import time
from komodo.web import runtime
runtime.require_node = lambda: None
runtime.fetch_pyodide = lambda scratch: print(scratch, flush=True) or time.sleep(60)
"""
    with komodo_web("--export", tmp_path / "site", setup=setup, TMPDIR=str(tmp_path)) as process:
        assert list(tmp_path.iterdir()) == [Path(process.address)]
        process.terminate()
        assert (process.wait(20), process.stderr.read()) == (143, "")
    assert list(tmp_path.iterdir()) == []


def test_it_has_the_icons_that_home_screens_take(build, tmp_path):
    def size(name):
        assert files[name].startswith(b"\x89PNG")
        return "{}x{}".format(*struct.unpack_from(">II", files[name], 16))

    build(tmp_path)
    files = contents(tmp_path)
    icons = [i for i in json.loads(files["manifest.json"])["icons"] if i["type"] == "image/png"]
    assert all(size(icon["src"]) == icon["sizes"] for icon in icons)
    assert {(icon["sizes"], icon.get("purpose")) for icon in icons} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }
    apple = re.search('rel="apple-touch-icon" href="(.*?)"', files["index.html"].decode())[1]
    assert size(apple) == "180x180"
    assert files[apple][25] == 2  # the PNG colour type with no transparency, which iOS blackens
