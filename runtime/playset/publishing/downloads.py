"""Fetches what runs Python in a browser: once, pinned by version and hash, into the cache."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playset.documents.cache import cache_file, store
from playset.publishing import Files
from playset.system import SystemLack

# 314.0.8 uses WebAssembly's garbage collection on iPhones too, where iOS 18 crashes on it.
PYODIDE_VERSION = "314.0.7"
PYTHON_VERSION = "3.14"

_PYODIDE_FILES = {
    "pyodide.mjs": "6f1d60f7bf529beb300f0f47983c921d3982363640ba20af0e38efdddbc66109",
    "pyodide.asm.mjs": "f7cdc8ece80678ceb712f8e65ebe6d3a83203a180c399865f49612a051693635",
    "pyodide.asm.wasm": "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6",
    "python_stdlib.zip": "fa1957e5777068fc4f7437f96d860ae2fbe9c19732ba06c84e004ec16dd7dd7a",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_PYODIDE_RELEASE = (
    "https://github.com/pyodide/pyodide/releases/download/{0}/pyodide-core-{0}.tar.bz2"
)
_PLATFORM = "pyemscripten_2026_0_wasm32"
NUMPY = "numpy==2.6.0rc1"
PYMUNK = "pymunk==7.4.0"
RPDS = "rpds-py==2026.12.2"
WHEELS = {
    NUMPY: "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    PYMUNK: "d8f36df8d680d67ec2662b011e575f6a9ee2c816432e98c069adaa2d714b2586",
    RPDS: "6fc6708368acfc35278c267228c1276ad9de9e00dcc4900771984c2a4bf6f7fd",
}
XZ_DECODER = "xz-decompress@0.2.3"
_XZ_DECODER_FILES = {
    "xz-decompress.min.js": "d83649874b6198df07340a88377613ccd2267aebb9f18b3be26c6904a81bac52"
}
_LONGEST_SECONDS = 600


def fetch_all() -> None:
    """Whatever is not cached, all at once. Raises SystemLack."""
    missing = [name for name, digest in WHEELS.items() if not _file(digest).exists()]
    with ThreadPoolExecutor() as pool:
        for fetching in [pool.submit(pyodide), *(pool.submit(wheel, name) for name in missing)]:
            fetching.result()


def pyodide() -> Files:
    """Raises SystemLack if it is not cached and cannot be fetched."""
    return _out_of_archive(f"Pyodide {PYODIDE_VERSION}", _pyodide_archive, _PYODIDE_FILES)


def xz_decoder() -> bytes:
    """Raises SystemLack if it is not cached and cannot be fetched."""
    fetch = partial(_npm_archive, XZ_DECODER)
    (script,) = _out_of_archive(XZ_DECODER, fetch, _XZ_DECODER_FILES).values()
    return script


def wheel(requirement: str) -> Files:
    digest = WHEELS[requirement]
    if _cached(digest) is None:
        with _fetching(f"{requirement} for browsers") as folder:
            wanted = ["--python-version", PYTHON_VERSION, "--platform", _PLATFORM, requirement]
            _run(
                [
                    sys.executable,
                    "-m",
                    "pip",
                    "download",
                    "--no-deps",
                    "--only-binary=:all:",
                    *wanted,
                ],
                folder,
            )
            _keep(requirement, next(folder.glob("*.whl")).read_bytes(), digest)
    return unzipped(_needed(requirement, digest))


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {one.filename: archive.read(one) for one in archive.infolist() if not one.is_dir()}


def _out_of_archive(what: str, fetch: Callable[[Path], Path], digests: dict[str, str]) -> Files:
    if any(_cached(digest) is None for digest in digests.values()):
        with _fetching(what) as folder, tarfile.open(fetch(folder)) as archive:
            for member in archive:
                name = member.name.rpartition("/")[2]
                if name in digests and (file := archive.extractfile(member)):
                    _keep(name, file.read(), digests[name])
    return {name: _needed(name, digest) for name, digest in digests.items()}


def _npm_archive(package: str, folder: Path) -> Path:
    _run([shutil.which("npm") or "npm", "pack", "--ignore-scripts", package], folder)
    return next(folder.glob("*.tgz"))


def _pyodide_archive(folder: Path) -> Path:
    if shutil.which("npm"):
        return _npm_archive(f"pyodide@{PYODIDE_VERSION}", folder)
    with urllib.request.urlopen(_PYODIDE_RELEASE.format(PYODIDE_VERSION), timeout=60) as response:
        (folder / "pyodide").write_bytes(response.read())
    return folder / "pyodide"


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_LONGEST_SECONDS)
    if done.returncode:
        lines = done.stderr.decode("utf-8", "replace").strip().splitlines()
        raise OSError(next((line for line in lines if "error" in line.lower()), "it failed"))


@contextmanager
def _fetching(what: str) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    except (OSError, subprocess.TimeoutExpired, tarfile.TarError) as error:
        raise SystemLack(
            f"{what} is not cached, and could not be fetched ({error}). "
            "The first export for the web needs the network."
        ) from None


def _file(digest: str) -> Path:
    return cache_file("browser", digest, "")


def _cached(digest: str) -> bytes | None:
    try:
        data = _file(digest).read_bytes()
    except OSError:
        return None
    return data if hashlib.sha256(data).hexdigest() == digest else None


def _keep(name: str, data: bytes, digest: str) -> None:
    if hashlib.sha256(data).hexdigest() != digest:
        raise SystemLack(f"the {name} that was fetched is not the one that Playset was tested with")
    store(_file(digest), data)


def _needed(name: str, digest: str) -> bytes:
    data = _cached(digest)
    if data is None:
        raise SystemLack(f"{name} could not be kept in {_file(digest).parent}")
    return data
