"""Shows that what `run.py` installs is to be had, ready built, for each kind of machine."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EDITOR = ["--extra", "editor"]
# On Arm, Qt needs a newer Linux than the games do.
MACHINES = [
    ("x86_64-pc-windows-msvc", EDITOR),
    ("x86_64-apple-darwin", EDITOR),
    ("aarch64-apple-darwin", EDITOR),
    ("aarch64-manylinux_2_28", []),
    ("aarch64-manylinux_2_39", EDITOR),
]


def resolves(platform: str, extras: list[str]) -> bool:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", *extras]
    command += ["--constraint", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-version", "3.11", "--python-platform", platform]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
    return subprocess.call(command, cwd=ROOT, env=variables, stdout=subprocess.DEVNULL) == 0


if __name__ == "__main__":
    failed = [platform for platform, extras in MACHINES if not resolves(platform, extras)]
    if failed:
        sys.exit(f"Playset cannot be installed on {', '.join(failed)}")
    print(f"Playset can be installed on all {len(MACHINES)} kinds of machine.")
