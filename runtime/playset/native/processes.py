"""Runs a module of this package as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

_ABOVE_THE_PACKAGE = Path(__file__).parents[2]


def start_module(name: str, *arguments: str) -> subprocess.Popen[bytes]:
    # -P keeps the folder of someone's content off the path that modules are imported from.
    command = [sys.executable, "-P", "-m", name, *arguments]
    paths = filter(None, (str(_ABOVE_THE_PACKAGE), os.environ.get("PYTHONPATH")))
    names = os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=names)
