import pytest

from playset.exchange.drafts import CannotExport
from playset.publishing.folder import save_site
from support import write

OLD = {
    "index.html": b"1",
    "service-worker.js": b"",
    "version.txt": b"1",
    f"python/{'a' * 16}.bin": b"",
}


def test_with_nothing_cached_and_no_way_to_fetch_it_says_what_is_missing(
    run, tmp_path, monkeypatch
):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    status, said = run("export", "tic-tac-toe", "--web", "-o", tmp_path / "site")
    assert status == 1
    assert "numpy==2.6.0rc1 for browsers is not cached" in said
    assert not (tmp_path / "site").exists()


def test_a_new_site_replaces_only_the_old_sites_files(tmp_path):
    save_site(OLD, tmp_path)
    write(tmp_path / "art" / "mine.png", "kept")
    save_site({"index.html": b"2", "service-worker.js": b"", "version.txt": b"2"}, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"2"
    assert (tmp_path / "art" / "mine.png").exists()
    assert not (tmp_path / "python").exists()


def test_a_folder_of_other_things_is_left_alone(tmp_path):
    write(tmp_path / "index.html", "mine")
    with pytest.raises(CannotExport, match="other files"):
        save_site(OLD, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
