import json
import os

import pytest

from playset.cli.main import main

# Set before Qt or pyglet is imported. Tests of real windows start their own processes.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PLAYSET_DEBUG_GL"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keeps the tests away from the real profile and library."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PLAYSET_HOME", str(folder))
    return folder


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None) as running:
        yield running.scheduler_address


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stopped:
            status = stopped.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out + err

    return run
