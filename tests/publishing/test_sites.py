import json
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from faulty_disk import FAULTS, failing_at_each
from playset.documents.reading import parse, read_file
from playset.documents.source import Source
from playset.exchange.drafts import CannotExport
from playset.publishing.comments import without_comments
from playset.publishing.content import SiteContent
from playset.publishing.folder import FILE_LIST, save_site
from support import CONTENT, ROOT, copy_of, write

RELEASE = ROOT / "tests" / "promises" / "c1939cf" / "web"
OWN_FILES = ["photos/0123456789abcdef.jpg", "pyodide-0.26.1/pyodide.js", "python/mine.py", "CNAME"]
KILLED = """
import os, sys
from pathlib import Path
from playset.publishing.folder import save_site
calls, usual = [], os.replace
os.replace = lambda *paths: calls.append(usual(*paths)) or len(calls) == 2 and os._exit(9)
save_site({"index.html": b"0", "python/0.bin": b"0", "version.txt": b"0"}, Path(sys.argv[1]))
"""


def site(letter):
    version = letter * 16
    worker = f'const VERSION = "{version}";\nconst FILES = [];\n'
    texts = {"index.html": letter, "service-worker.js": worker, "version.txt": version}
    texts |= {f"python/{version}.bin": letter, f"scripts-{version}/page.js": letter}
    return {name: text.encode() for name, text in texts.items()}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != FILE_LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.thorough
def test_with_nothing_cached_and_no_way_to_fetch_it_says_what_is_missing(
    run, tmp_path, monkeypatch
):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    status, said = run("export", "tic-tac-toe", "--web", "-o", tmp_path / "site")
    assert status == 1
    assert "numpy==2.6.0rc1 for browsers is not cached" in said
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("earlier", ["today's", "c1939cf's"])
def test_a_new_site_replaces_all_of_the_old_sites_files_and_no_others(tmp_path, earlier):
    if earlier == "today's":
        save_site(site("a"), tmp_path)
    else:
        for name in json.loads((RELEASE / "page.json").read_bytes())["site"]:
            write(tmp_path / name, "")
        shutil.copytree(RELEASE / "site", tmp_path, dirs_exist_ok=True)
    for name in OWN_FILES:
        write(tmp_path / name, "mine")
    save_site(site("b"), tmp_path)
    assert files_in(tmp_path) == site("b") | dict.fromkeys(OWN_FILES, b"mine")


@pytest.mark.parametrize(
    "names", [["index.html"], ["version.txt", "service-worker.js", "index.html"], [FILE_LIST]]
)
def test_a_folder_of_other_things_is_left_alone(tmp_path, names):
    for name in names:
        write(tmp_path / name, "mine")
    with pytest.raises(CannotExport, match="other files"):
        save_site(site("a"), tmp_path)
    assert {path.read_text() for path in tmp_path.iterdir()} == {"mine"}


@pytest.mark.parametrize(
    ("name", "cause"), [("index.html", "has been changed"), ("manifest.json", "is not Playset's")]
)
def test_a_file_with_the_designers_own_work_in_it_is_not_overwritten(tmp_path, name, cause):
    save_site(site("a"), tmp_path)
    write(tmp_path / name, "mine")
    before = files_in(tmp_path)
    with pytest.raises(CannotExport, match=cause):
        save_site(site("b") | {"manifest.json": b"{}"}, tmp_path)
    assert files_in(tmp_path) == before


def test_a_list_cannot_have_a_file_outside_the_folder_removed(tmp_path):
    save_site(site("a"), tmp_path / "site")
    listed = json.loads((tmp_path / "site" / FILE_LIST).read_bytes())
    write(tmp_path / "site" / FILE_LIST, json.dumps(listed | {"../mine": listed["index.html"]}))
    write(tmp_path / "mine", "a")
    save_site(site("b"), tmp_path / "site")
    assert (tmp_path / "mine").exists()


def test_a_zip_replaces_a_sites_zip_and_no_other_file(tmp_path):
    for letter in "ab":
        save_site(site(letter), tmp_path / "site.zip")
    assert zipfile.ZipFile(tmp_path / "site.zip").read("index.html") == b"b"
    with pytest.raises(CannotExport, match="not a site"):
        save_site(site("a"), write(tmp_path / "photos.zip", "mine"))
    assert (tmp_path / "photos.zip").read_text() == "mine"


@pytest.mark.parametrize("fault", FAULTS, ids=["interrupt", "full disk"])
@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("there", ["no folder", "an empty folder", "a site"])
def test_an_export_that_fails_leaves_no_half_site_and_can_be_tried_again(
    tmp_path, monkeypatch, there, call, fault
):
    folder = tmp_path / "site"
    if there != "no folder":
        folder.mkdir()
    if there == "a site":
        save_site(site("a"), folder)
    before = files_in(folder)
    for _ in failing_at_each(call, fault, monkeypatch):
        try:
            save_site(site("b"), folder)
            break
        except type(fault):
            assert files_in(folder) in (before, site("b"))
    assert files_in(folder) == site("b")
    assert list(tmp_path.iterdir()) == [folder]


def test_an_export_that_was_killed_is_cleared_away_by_the_next(tmp_path):
    assert subprocess.run([sys.executable, "-c", KILLED, tmp_path]).returncode == 9
    save_site(site("b"), tmp_path)
    assert files_in(tmp_path) == site("b")


def test_exports_at_once_leave_one_whole_site(tmp_path):
    sites = [site(letter) for letter in "abcdef"]
    with ThreadPoolExecutor(len(sites)) as pool:
        list(pool.map(save_site, sites, [tmp_path / "site"] * len(sites)))
    assert files_in(tmp_path / "site") in sites


def test_a_site_has_none_of_the_designers_comments(tmp_path):
    folder = copy_of(tmp_path, "sokoban").parent
    for path in folder.rglob("*.yaml"):
        text = path.read_text().replace("map: |\n", "map: | # SECRET\n")
        path.write_text(f"# SECRET\n{text.replace('format: 1', 'format: 1  # SECRET')}# SECRET")
    content = SiteContent([folder / "ruleset.yaml"])
    carried = b"".join(content.files().values()) + content.text().encode()
    assert b"First Push" in carried
    assert b"SECRET" not in carried
    assert str(tmp_path).encode() not in b"".join(content.files().values())


@pytest.mark.parametrize(
    "text",
    [
        'a: "#fff" #SECRET\r\nb: [x#y, #SECRET\r\n  z]',
        "map: |+ #SECRET\n  # #\n#SECRET\n\nb: 'it''s # so'",
        "a: &x {c: '#1'} #SECRET\nb: {<<: {c: '#2'}, c: 3}",
    ],
)
def test_only_comments_are_emptied(tmp_path, text):
    assert without_comments(Source(tmp_path, text)).text == text.replace("#SECRET", "# note")


def test_every_built_in_file_says_the_same_without_its_comments():
    for source in map(read_file, CONTENT.rglob("*.yaml")):
        assert parse(without_comments(source)).plain() == parse(source).plain()
