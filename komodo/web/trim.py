"""Runs inside Pyodide during an export, since only that Python writes bytecode that it can read."""

import ast
import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile

# Python imports a codec when it first meets its name, so no import statement shows these.
_CODECS = ("ascii", "cp437", "cp1252", "latin_1", "unicode_escape", "utf_8_sig", "utf_16", "utf_32")
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552


def trim(requests: str) -> bytes:
    """An archive of the package's data, and of each module that answering could import."""
    library = next(path for path in sys.path if path.endswith(".zip"))
    buffer = io.BytesIO()
    with zipfile.ZipFile(library) as sources, zipfile.ZipFile(buffer, "w") as trimmed:
        _import_all(requests, sources)
        used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
        for name in sources.namelist():
            if name.endswith(".py") and f"{library}/{name}" in used:
                # Pyodide and attrs read their own docstrings. The others' are only weight.
                level = 0 if name.startswith(("_pyodide/", "pyodide/", "attr")) else 2
                code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=level)
                trimmed.writestr(f"{name}c", _UNCHECKED + marshal.dumps(code))
            elif name.startswith("komodo/") and not name.endswith(".py"):
                trimmed.writestr(name, sources.read(name))
    return buffer.getvalue()


def _import_all(requests: str, sources: zipfile.ZipFile) -> None:
    """Answer some requests, then follow the imports inside functions that those did not reach."""
    protocol = importlib.import_module("komodo.protocol")
    for request in json.loads(requests):
        protocol.answer(json.dumps(request))
    for codec in _CODECS:
        importlib.import_module(f"encodings.{codec}")

    followed: set[str] = set()
    while fresh := {name for name in sys.modules if name.split(".")[0] == "komodo"} - followed:
        followed |= fresh
        for name in fresh:
            path = str(sys.modules[name].__file__).partition(".zip/")[2]
            for node in ast.walk(ast.parse(sources.read(path))):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    exec(ast.unparse(node), {})
