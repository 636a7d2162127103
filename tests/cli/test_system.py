"""What the command says on a machine that lacks something, and how it meets a shell."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from support import write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it spoils Linux's libraries")


def complaint(*arguments, **variables):
    command = [sys.executable, "-m", "playset", *map(str, arguments)]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


@pytest.mark.sampled
@on_linux
@pytest.mark.parametrize(
    ("line", "library", "package"),
    [
        ("shot hex -o", "libEGL.so.1", "libegl1"),
        ("shot hex -o", "libGL.so.1", "libgl1"),
        ("edit", "libxkbcommon.so.0", "libxkbcommon0"),
    ],
)
def test_a_missing_library_is_named_with_its_package(tmp_path, line, library, package):
    write(tmp_path / library, "An unusable file hides the real one.")
    said = complaint(*line.split(), tmp_path / "a.png", LD_LIBRARY_PATH=str(tmp_path))
    assert library in said
    assert said.endswith(f"apt-get install {package}\n")


@on_linux
def test_an_old_opengl_is_told_of(tmp_path):
    old = {"LIBGL_ALWAYS_SOFTWARE": "1", "MESA_GL_VERSION_OVERRIDE": "2.1"}
    said = complaint("shot", "hex", "-o", tmp_path / "a.png", **old)
    assert said.startswith("playset: OpenGL 3.3 could not be started")
    assert "graphics driver" in said


def test_the_version_is_the_packages_and_every_command_has_help(run):
    assert run("--version") == (0, f"playset {version('playset')}\n")
    listed = run("--help")[1].partition("COMMAND\n")[2].splitlines()
    commands = [line.split()[0] for line in listed if line[4] != " "]
    assert len(commands) == 18
    for command in commands:
        assert run(command, "--help")[1].startswith(f"usage: playset {command} ")


@pytest.mark.sampled
@pytest.mark.skipif(os.name != "posix" or not shutil.which("bash"), reason="it needs bash")
@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("playset s", ["serve", "shot", "solve", "simulate"]),
        ("playset play chess", ["chess", "chessformer"]),
        ("playset solve my", ["my-game/"]),
        ("playset check . --format s", ["sarif"]),
    ],
)
def test_bash_completes_commands_games_files_and_options(tmp_path, line, offered):
    (tmp_path / "my-game").mkdir()
    script = f"""
        eval "$(playset completion bash)"
        COMP_LINE='{line}' COMP_POINT={len(line)} _python_argcomplete playset
        echo "${{COMPREPLY[@]}}"
    """
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["bash", "-c", script]
    variables = os.environ | {"PATH": path}
    assert (
        subprocess.check_output(command, env=variables, cwd=tmp_path, text=True).split() == offered
    )
