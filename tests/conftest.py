import gc
import json
import os
from contextlib import suppress

import pytest

from playset.cli.main import main

# Only Blender can run it.
collect_ignore = ["art/export_from_blender.py"]

# Set before Qt or pyglet is imported. Tests of real windows start their own processes.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PLAYSET_DEBUG_GL"] = "1"


def pytest_collection_finish():
    """The collector would otherwise walk all that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def machine_code(tmp_path_factory):
    """One folder for all the workers of a run."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "machine-code"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch, machine_code):
    """Keeps the tests away from the real profile and library. Rules are compiled once a run."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PLAYSET_HOME", str(folder))
    if not request.node.get_closest_marker("empty_home"):
        (folder / "cache").mkdir()
        # Windows allows links only to some users.
        with suppress(OSError):
            (folder / "cache" / "native").symlink_to(machine_code, target_is_directory=True)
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
