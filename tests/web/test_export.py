"""What an export writes and refuses. These need neither Node nor a browser."""

import json

import pytest

from komodo.web import export, runtime

STAND_IN = {
    "pyodide.mjs": b"",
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
