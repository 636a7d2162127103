"""Compiles Python beforehand, which more than halves the time that a page takes to start."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from playset.publishing import Files, downloads
from playset.system import SystemLack

_SCRIPT = Path(__file__).with_name("compile.mjs")


def can_compile() -> bool:
    """Bytecode must be the page's own Python's, which runs in Node."""
    return shutil.which("node") is not None


def compiled(files: Files) -> Files:
    """With each .py replaced by its .pyc, if that can be done here."""
    if not can_compile():
        return files
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as scratch:
        pyodide = Path(scratch, "pyodide")
        folder = Path(scratch, "files")
        write_files(pyodide, downloads.pyodide())
        write_files(folder, sources)
        done = subprocess.run(["node", _SCRIPT, pyodide, folder], capture_output=True)
        if done.returncode:
            reason = done.stderr.decode("utf-8", "replace").strip()[-300:]
            raise SystemLack(f"Node could not run Pyodide, which needs Node 20 or later: {reason}")
        made = {f"{name}c": (folder / f"{name}c").read_bytes() for name in sources}
    return {name: data for name, data in files.items() if name not in sources} | made


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
