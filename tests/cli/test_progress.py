import zipfile

import pytest

from playset.app.profile import Profile
from playset.hosts.desktop.storage import FolderStorage
from support import write


def profile_in(folder):
    return Profile(FolderStorage(folder))


def test_progress_is_carried_and_joins_what_is_there(run, home, tmp_path, monkeypatch):
    profile_in(home).record("puzzle", "one", 9)
    profile_in(home).earn("tower", "coins", 30)
    write(home / "saves" / "tower.json", "theirs")
    assert run("progress", "save", tmp_path / "all.zip")[0] == 0
    other = tmp_path / "other"
    profile_in(other).record("puzzle", "two", 4)
    profile_in(other).earn("tower", "coins", 20)
    write(other / "saves" / "tower.json", "ours")
    monkeypatch.setenv("PLAYSET_HOME", str(other))
    for _ in range(2):
        assert run("progress", "load", tmp_path / "all.zip")[0] == 0
    assert profile_in(other).best("puzzle", "one") == 9
    assert profile_in(other).best("puzzle", "two") == 4
    assert profile_in(other).holdings("tower")[0] == {"coins": 30}
    assert (other / "saves" / "tower.json").read_text() == "theirs"
    assert [path.read_text() for path in other.glob("saves/*.old")] == ["ours"]


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"other.txt": ""}, "not a file of Playset's progress"),
        ({"profile.json": "{half"}, "profile is damaged"),
        ({"profile.json": '{"format": 2}'}, "newer Playset"),
        ({"profile.json": " " * 40_000_000}, "passes the limit"),
    ],
)
def test_a_wrong_file_changes_nothing(run, home, tmp_path, members, cause):
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in (members | {"saves/tower.json": "theirs"}).items():
            archive.writestr(name, text)
    status, said = run("progress", "load", tmp_path / "all.zip")
    assert status == 1
    assert cause in said
    assert not (home / "saves").exists()


def test_a_name_in_the_file_cannot_leave_the_saves_folder(run, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("profile.json", '{"format": 1}')
        archive.writestr("saves/../escaped.json", "")
    assert run("progress", "load", tmp_path / "all.zip") == (
        0,
        "Loaded the records, and 0 saved games\n",
    )
    assert not (home / "escaped.json").exists()
