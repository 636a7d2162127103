"""A command that is stopped, or cannot write, leaves nothing half done and says why."""

import contextlib
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from faulty_disk import FAULTS, failing_at_each
from playset.cli.main import main
from support import write

PLAYSET = [sys.executable, "-m", "playset"]
SIMULATION = [*PLAYSET, "simulate", "tic-tac-toe", "--games", "1000000000", "--jobs", "2"]


@pytest.mark.parametrize("fault", FAULTS, ids=["interrupt", "full disk"])
@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("command", ["import set.sok --game sokoban -o old", "new old/game"])
def test_files_are_made_all_or_none(command, call, fault, run, tmp_path, monkeypatch):
    write(tmp_path / "set.sok", "#####\n#@$.#\n#####\n\n" * 3)
    write(tmp_path / "old" / "notes.txt", "mine")
    before = sorted(tmp_path.rglob("*"))
    monkeypatch.chdir(tmp_path)
    for calls_allowed in failing_at_each(call, fault, monkeypatch):  # noqa: B007
        if run(*command.split())[0] == 0:
            break
        assert sorted(tmp_path.rglob("*")) == before
    assert calls_allowed > 0


def workers_of(process):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        children = psutil.Process(process.pid).children()
        workers = [one for one in children if "spawn_main" in " ".join(one.cmdline())]
        if len(workers) == 2 and all(sum(one.cpu_times()[:2]) > 1 for one in workers):
            return workers
        time.sleep(0.1)
    raise AssertionError("no workers began")


def is_alive(worker):
    try:
        return worker.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.sampled
@pytest.mark.parametrize("how", ["terminate", "kill"])
@pytest.mark.thorough
def test_workers_stop_with_their_command(how):
    with subprocess.Popen(SIMULATION, stderr=subprocess.DEVNULL) as process:
        workers = workers_of(process)
        getattr(process, how)()
    deadline = time.monotonic() + 20
    while any(map(is_alive, workers)) and time.monotonic() < deadline:
        time.sleep(0.1)
    left = [one for one in workers if is_alive(one)]
    for worker in left:
        worker.kill()
    assert left == []


@pytest.mark.thorough
def test_a_killed_worker_is_reported_in_words():
    with subprocess.Popen(SIMULATION, stderr=subprocess.PIPE, text=True) as process:
        workers_of(process)[0].send_signal(signal.SIGTERM)
        said = process.communicate()[1]
    assert process.returncode == 1
    assert "a worker was stopped" in said
    assert "Traceback" not in said


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("command", ["perft tic-tac-toe 2", "check tic-tac-toe --json", "--help"])
def test_a_full_output_is_reported_in_words(command):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PLAYSET, *command.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"playset: the output could not be written: No space left on device\n"


def test_a_stop_that_a_library_turns_into_its_own_error_is_still_a_stop(monkeypatch):
    def interrupted(*_, **__):
        with contextlib.suppress(BaseException):
            signal.raise_signal(signal.SIGTERM)
        raise TypeError("these cannot be compared")

    monkeypatch.setattr("playset.cli.commands.check.run", interrupted)
    assert main(["check", "tic-tac-toe"]) == 128 + signal.SIGTERM


def test_a_failure_while_stopping_is_not_hidden(monkeypatch):
    def interrupted(*_, **__):
        try:
            signal.raise_signal(signal.SIGTERM)
        finally:
            raise TypeError("the last save failed")

    monkeypatch.setattr("playset.cli.commands.check.run", interrupted)
    with pytest.raises(TypeError, match="the last save failed"):
        main(["check", "tic-tac-toe"])
