"""Python for a browser: the pinned Pyodide, and one archive of all that the requests import."""

import base64
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
import zipfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import attr
import attrs

from komodo.rulebook.errors import KomodoError
from komodo.scenario.cases import casebook

# 314.0.8 drops the check (`isIOS`) that keeps Python from crashing as it starts on iOS 18.
VERSION = "314.0.7"
INTEGRITY = (
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q"
    "+SNvi/6V5JEsOlD2R1A=="
)
_NEEDED = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


# Pyodide always starts an event loop and a package installer, and sixty modules with them. The
# referee uses neither, so each is replaced by a module whose functions do nothing.
_UNUSED = ("asyncio/__init__.py", "pyodide/webloop.py", "pyodide/_package_loader.py")
_IDLE = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *arguments: None
"""

# Pyodide's loader fetches its two large files itself, late and with no progress, and it hangs if
# either fails. These edits have it take them ready-made, as the options `library` and `wasm`.
_LOADER_EDITS = {
    b"[he(t),": b"[he(e.library),",
    b"function he(e){let t=j(e);": b"function he(e){let t=e;",
    b"instantiateWasm:Ie(e.indexURL)": b"instantiateWasm:Ie(e.wasm)",
    b'let{binary:t,response:n}=_(e+"pyodide.asm.wasm"),': b"let ",
    b"n?l=await WebAssembly.instantiateStreaming(n,s):l=await WebAssembly.instantiate(await t,s)": (
        b"l={module:e,instance:await WebAssembly.instantiate(e,s)}"
    ),
}


def fetch_pyodide(scratch: Path) -> dict[str, bytes]:
    """Pyodide's files by name, from whichever registry npm is set to use."""
    _run(scratch, "npm", "pack", f"pyodide@{VERSION}", "--prefer-offline", "--loglevel=error")
    archive = (scratch / f"pyodide-{VERSION}.tgz").read_bytes()
    if integrity(archive) != INTEGRITY:
        raise KomodoError(f"the Pyodide {VERSION} that npm fetched does not have the pinned hash")
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        members = {name: tar.extractfile(f"package/{name}") for name in _NEEDED}
        return {name: member.read() for name, member in members.items() if member}


def integrity(content: bytes, algorithm: str = "sha512") -> str:
    """A hash as npm and browsers write it."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, content).digest()).decode()}"


def loader(pyodide: Mapping[str, bytes]) -> bytes:
    """The script with `loadPyodide`, as engine/worker.js calls it."""
    script = pyodide["pyodide.mjs"]
    for old, new in _LOADER_EDITS.items():
        if script.count(old) != 1:
            raise KomodoError(f"Pyodide's loader must have {old.decode()!r} exactly once")
        script = script.replace(old, new)
    return script


def sources(pyodide: Mapping[str, bytes]) -> dict[str, bytes]:
    """The whole standard library, attrs and this package, as they are written."""
    with zipfile.ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])) as library:
        found = {name: library.read(name) for name in library.namelist() if name[-1] != "/"}
    for folder in (Path(attr.__path__[0]), Path(attrs.__path__[0]), Path(__file__).parents[1]):
        for path in folder.rglob("*"):
            name = path.relative_to(folder.parent).as_posix()
            skipped = name.startswith("komodo/web/") or "/." in name or "/__pycache__/" in name
            if path.is_file() and not skipped:
                found[name] = path.read_bytes()
    return found


def trimmed_library(pyodide: Mapping[str, bytes], scratch: Path) -> bytes:
    """Only the modules that are imported, compiled. Compiling them is most of a stock start."""
    requests = [{"explain": text} for text in casebook().values()]
    requests += [{"explain": "dragn: \u00e9"}, {"rules": "can I pass the dragn?"}, {"rules": "Z9"}]
    inputs = {
        **pyodide,
        "sources.zip": zipped(sources(pyodide) | dict.fromkeys(_UNUSED, _IDLE)),
        "requests.json": json.dumps(requests).encode(),
        **{name: (files("komodo.web") / name).read_bytes() for name in ("trim.mjs", "trim.py")},
    }
    for name, content in inputs.items():
        (scratch / name).write_bytes(content)
    _run(scratch, "node", "trim.mjs")
    with zipfile.ZipFile(scratch / "trimmed.zip") as trimmed:
        return zipped({name: trimmed.read(name) for name in trimmed.namelist()})


def zipped(contents: Mapping[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    """An archive with no dates in it, so that the same contents give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name], method)
    return buffer.getvalue()


def require_node() -> None:
    if missing := [program for program in ("node", "npm") if not shutil.which(program)]:
        raise KomodoError(
            f"an export needs Node.js 18 or later with npm, and {' and '.join(missing)} cannot be "
            f"found; 'komodo web' without --export needs neither"
        )


def _run(folder: Path, program: str, *arguments: str) -> None:
    run = subprocess.run(
        [shutil.which(program) or program, *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    if run.returncode:
        said = " ".join(run.stderr.decode(errors="replace").split())[-600:]
        raise KomodoError(f"'{program} {' '.join(arguments[:2])}' failed: {said}")
