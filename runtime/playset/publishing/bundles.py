"""The Python that a page carries, cut down to what it uses, in a few files."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution
from operator import call
from pathlib import Path
from typing import NamedTuple

from playset.documents.cache import remembered, source_digest
from playset.publishing import Files, bytecode, downloads

PACKAGE = Path(__file__).parents[1]
# They are pure Python, so the designer's own copies serve. Only a save or a link needs the parser.
_PARSING_PACKAGES = ("PyYAML", "jsonschema", "jsonschema-specifications", "referencing", "attrs")
PURE_PACKAGES = ("segno", *_PARSING_PACKAGES)

_UNUSED_STANDARD = re.compile(
    r"(email|multiprocessing|xml|xmlrpc|_pyrepl|unittest|http|html|wsgiref|tomllib|sqlite3|dbm"
    r"|curses|zoneinfo|pdb|bdb|doctest|pydoc|_pyio|_pydatetime|pickletools|imaplib|optparse|mailbox"
    r"|configparser|smtplib|ftplib|poplib|trace|plistlib|pstats|socketserver|profile|cProfile"
    r"|modulefinder|tarfile|argparse|ssl|cmd|code|compileall|filecmp|fileinput|getopt|getpass|gzip"
    r"|mimetypes|netrc|pty|py_compile|pyclbr|quopri|rlcompleter|sched|shelve|stringprep|symtable"
    r"|tabnanny|timeit|tracemalloc|wave|webbrowser|zipapp|_markupbase|calendar|_strptime"
    r"|concurrent/(interpreters|futures/process|futures/interpreter)"
    r"|asyncio/(__main__|tools|proactor_events|windows_\w+)"
    r"|logging/(config|handlers)|urllib/(request|robotparser)|ctypes/(_aix|util|wintypes|macholib)"
    r"|importlib/metadata|json/tool|pyodide/(console|http|_nodesock_transport)"
    # The interpreter has these inside it.
    r"|importlib/(_bootstrap|_bootstrap_external|util)|_collections_abc|_sitebuiltins|abc|codecs"
    r"|genericpath|io|ntpath|os|posixpath|runpy|site|stat|zipimport)(/|\.py)"
    r"|encodings/(?!__init__|aliases|ascii|latin_1|utf_|cp437|cp1252|unicode_escape|raw_unicode)"
)
_UNUSED_OF_OTHERS = re.compile(
    r"(^|/)(tests|testing|benchmarks|f2py|random|fft|polynomial|include|_pyinstaller|__pycache__)/"
    r"|numpy/(ma|ctypeslib)/"
    r"|\.dist-info/|\.(pyi|pxd|h|a|pc|ini|typed)$|_tests\.|_simd\.|lapack_lite|conftest"
)
_DESKTOP_ONLY = re.compile(
    r"playset/(cli|editing|exchange|playtest|publishing|server|audio|data|app/maker)/"
    r"|playset/(hosts/web/static|scene/fonts)/"
    r"|playset/(translation/po_files|checking/(translations|game_texts|font_subsets))\."
    r"|playset/render/(offscreen|context)\."
    r"|playset/hosts/web/chipmunk\."
    r"|playset/hosts/desktop/(?!__init__|services)"
    r"|playset/native/(?!__init__|recipe|assembly|values)"
)
_FOR_THE_MAKER = re.compile(
    r"playset/(app/maker|playtest(?!/grading)|editing(?!/project))/|playset/exchange/(__init__|drafts)\."
)


class Python(NamedTuple):
    """`static/types.d.ts` has the same names."""

    interpreter: bytes
    packages: bytes
    library: bytes
    own: bytes


def python() -> Python:
    """What every site has."""
    downloads.fetch_all()
    with ThreadPoolExecutor() as pool:
        made = pool.map(call, (other_packages, standard_library, own_code))
        return Python(downloads.pyodide()["pyodide.asm.wasm"], *made)


def standard_library() -> bytes:
    def make() -> bytes:
        every = downloads.unzipped(downloads.pyodide()["python_stdlib.zip"])
        used = {name: data for name, data in every.items() if not _UNUSED_STANDARD.match(name)}
        # Pyodide wants a zip, but one stream packs tighter.
        return zipped(bytecode.compiled(used), zipfile.ZIP_STORED)

    return _remembered("standard library", make)


def other_packages() -> bytes:
    def make() -> bytes:
        files = downloads.wheel(downloads.NUMPY) | downloads.wheel(downloads.RPDS)
        # These only add help text.
        files |= {name: b"" for name in files if "/_add_newdocs" in name}
        # NumPy imports its LAPACK at once, but of `linalg` a page needs only `norm`.
        files = {name: data for name, data in files.items() if "_umath_linalg" not in name}
        files["numpy/linalg/_umath_linalg.py"] = b""
        # `unique` asks this, and a page has no masked arrays.
        files["numpy/ma.py"] = b"def is_masked(array): return False"
        for package in _PARSING_PACKAGES:
            files |= installed_files(package)
        used = {name: data for name, data in files.items() if not _UNUSED_OF_OTHERS.search(name)}
        return bundle(bytecode.compiled(used), "/site/")

    versions = [distribution(package).version for package in PURE_PACKAGES]
    return _remembered(versions, make)


def physics() -> bytes:
    """Of pymunk only the library is used."""
    wheel = downloads.wheel(downloads.PYMUNK)
    files = {name: data for name, data in wheel.items() if name.endswith(".so")}
    files["pymunk/__init__.py"] = (PACKAGE / "hosts" / "web" / "chipmunk.py").read_bytes()
    return bundle(files, "/site/")


def own_code() -> bytes:
    own = {name: data for name, data in _own_files().items() if not _DESKTOP_ONLY.match(name)}
    # Modules look for this folder as they are imported, which is before the games are put in it.
    own["playset/data/none"] = b""
    # A page names its own folder, and so never asks this.
    own["platformdirs.py"] = b""
    return _code_bundle(own)


def maker_code() -> bytes:
    """What only the level maker needs."""
    own = {name: data for name, data in _own_files().items() if _FOR_THE_MAKER.match(name)}
    segno = _modules_of("segno")
    # The maker draws a code itself, and these need parts of the library that are left out.
    segno |= {f"segno/{name}.py": b"" for name in ("writers", "helpers", "cli")}
    return _code_bundle(own | segno)


def _own_files() -> Files:
    paths = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".glsl"))
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in paths}


def _modules_of(package: str) -> Files:
    return {name: data for name, data in installed_files(package).items() if name.endswith(".py")}


def _code_bundle(files: Files) -> bytes:
    digest = hashlib.sha256(repr(files).encode()).hexdigest()
    return _remembered(digest, lambda: bundle(bytecode.compiled(files), "/site/"))


def installed_files(package: str) -> Files:
    """Without what was compiled for this machine."""
    listed = distribution(package).files or ()
    own = (
        one for one in listed if ".." not in one.parts and one.suffix not in (".so", ".pyd", ".pyc")
    )
    return {one.as_posix(): one.read_binary() for one in own}


def bundle(files: Files, folder: str = "") -> bytes:
    """As `static/bundles.js` reads it. One stream packs tighter than a zip, and opens sooner."""
    listed = json.dumps([[folder + name, len(data)] for name, data in files.items()]).encode()
    return b"".join([len(listed).to_bytes(4, "little"), listed, *files.values()])


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, method)
    return packed.getvalue()


def _remembered(what: object, make: Callable[[], bytes]) -> bytes:
    pins = (downloads.PYODIDE_VERSION, downloads.WHEELS, bytecode.can_compile())
    return remembered("web", (what, pins, source_digest(Path(__file__).parent)), make)
