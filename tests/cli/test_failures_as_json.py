import pytest

from support import write

KEYS = {
    "check": {"files", "errors", "warnings", "problems"},
    "solve": {"status", "length", "moves", "states"},
    "perft": {"counts"},
    "simulate": {"games", "wins", "draws", "losses", "unfinished", "mean_moves", "players"},
    "generate": {"levels", "attempts", "error"},
    "import": {"files", "problems"},
}
REST = {"perft": ["1"], "import": ["-o", "out"]}


@pytest.mark.parametrize("command", KEYS)
@pytest.mark.parametrize("arguments", [["broken.yaml"], ["absent"], ["broken.yaml", "--no-such"]])
def test_a_failure_has_the_documented_keys(command, arguments, run, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "broken.yaml", "format: 1\nmap: [").parent)
    status, answer = run(command, *arguments, *REST.get(command, []), "--json")
    assert status != 0
    assert KEYS[command] <= answer.keys()
