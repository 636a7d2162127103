"""Runs Playset from a checkout, first making its own environment in .venv.

python run.py              plays
python run.py test [...]   runs the tests, passing the rest to pytest
python run.py web [...]    plays in a browser, as `playset serve` does
python run.py ARGUMENTS    runs `playset ARGUMENTS`
"""

import hashlib
import os
import runpy
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def check_libraries() -> None:
    system = runpy.run_path(str(ROOT / "runtime" / "playset" / "system.py"))
    try:
        system["require"](system["QT"], "Testing")
    except system["SystemLack"] as error:
        sys.exit(str(error))


def prepare(extras: str) -> None:
    """Installs only when the checkout has moved or its requirements have changed."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENVIRONMENT / hashlib.sha256(wanted + os.fsencode(ROOT) + extras.encode()).hexdigest()
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Setting up {ENVIRONMENT}. This happens once, and needs the network.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", ENVIRONMENT], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install += ["--constraint", "constraints.txt", "--editable", f".{extras}"]
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The packages could not be installed; pip says why above.")
    # pip compiles no editable package, and Python may have been told not to keep what it compiles.
    subprocess.call([PYTHON, "-m", "compileall", "-q", "runtime", "editor"], cwd=ROOT)
    stamp.touch()


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Playset needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        check_libraries()
        prepare("[test]")
        spread = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *spread, *arguments[1:]], cwd=ROOT)
    if arguments[:1] == ["web"]:
        arguments[0] = "serve"
    prepare("[editor]" if arguments[:1] == ["edit"] else "")
    return subprocess.call([PYTHON, "-m", "playset", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
