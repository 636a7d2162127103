"""The manual is followed as a reader would: files are saved, and commands are typed."""

import doctest
import re
import runpy
import shlex
import subprocess
import sys

import pytest

import playset
from designer import Designer
from support import CONTENT, ROOT, copy_of, level_file, problems_in, write

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SAVED_AS = re.compile(r"# (\S+\.yaml)\n")
# These set Playset up, which is how .ci/run begins and ends.
INSTALLING = ("python3 run.py", "pip install")


def blocks_of(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands_in(language, block):
    """Each with what it prints, if the page shows that."""
    if language == "console":
        return re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
    return [(line, None) for line in block.splitlines() if language == "sh"]


@pytest.fixture
def typed(run, qapp, tmp_path, monkeypatch):
    """Runs a line in an empty folder, and returns what it printed. Windows stay off-screen."""

    def typed(line):
        program, *words = shlex.split(line, comments=True)
        if program != "playset":
            command = [sys.executable, "-m", program.replace("-", "_")]
            files = [str(path) for word in words if "*" in word for path in tmp_path.glob(word)]
            plain = [word for word in words if "*" not in word]
            return subprocess.check_output([*command, *plain, *files], text=True)
        if words[0] == "edit":
            designer = Designer(words[1])
            assert designer.editor
            return designer.leave()
        status, printed = run(*(["demo", words[1]] if words[0] == "play" else words))
        assert status == 0, printed
        return printed

    monkeypatch.chdir(tmp_path)
    return typed


def follow(page, typed, folder):
    """Returns how many commands it had."""
    count = 0
    for language, block in blocks_of(page):
        if named := SAVED_AS.match(block):
            write(folder / named[1], block)
        for line, shown in commands_in(language, block):
            if not line.startswith(INSTALLING):
                printed = typed(line)
                count = count + 1
                assert shown in (None, printed)
    return count


def test_the_tutorial_leads_from_an_empty_folder_to_a_game(typed, tmp_path):
    assert follow(ROOT / "docs" / "tutorial.md", typed, tmp_path) == 8
    assert playset.load("pond.zip").levels == ["breakfast", "supper"]
    assert len(playset.load("pond").levels) == 3


@pytest.mark.thorough
def test_the_commands_for_generating_work(typed, tmp_path):
    typed("playset new my-game --from dice-wars")
    assert follow(ROOT / "docs" / "commands.md", typed, tmp_path) == 2


def test_the_commands_for_checking_work(typed, tmp_path):
    typed("playset new .")
    assert follow(ROOT / "docs" / "checking.md", typed, tmp_path) == 2


def test_the_commands_for_importing_and_exporting_work(typed, tmp_path):
    typed("playset new my-game --from chessformer")
    for path in sorted(tmp_path.glob("my-game/levels/*"))[2:]:
        path.unlink()
    typed(f"playset export {level_file(tmp_path, 'R.k', 'name: Cave').name} -o cave.tmx")
    write(tmp_path / "classics.sok", "#####\n#@$.#\n#####\n")
    assert follow(ROOT / "docs" / "import-export.md", typed, tmp_path) == 4


def test_the_command_for_translating_works(typed, tmp_path):
    typed("playset new my-game")
    assert (
        typed("playset translate my-game fr") and (tmp_path / "my-game/translations/fr.po").exists()
    )


def test_no_page_has_commands_that_are_not_run():
    typing = {
        page.name
        for page in PAGES
        for block in blocks_of(page)
        for line, _ in commands_in(*block)
        if not line.startswith(INSTALLING)
    }
    assert typing == {
        "tutorial.md",
        "commands.md",
        "checking.md",
        "import-export.md",
        "finishing.md",
    }


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(block, id=page.name)
        for page in PAGES
        for language, block in blocks_of(page)
        if language == "yaml" and not SAVED_AS.match(block)
    ],
)
def test_every_yaml_example_passes_the_checker(tmp_path, example):
    path = tmp_path / "mine" / "example.yaml"
    if re.search(r"^(meshes|instruments|hud|milestones):|\Aformat: 1\ncoach:", example, re.M):
        path = copy_of(tmp_path, "tic-tac-toe", "theme.yaml")
    assert problems_in(write(path, example)) == []


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert results.failed == 0
    assert results.attempted == 8


def test_the_readme_shows_the_real_ruleset_and_the_real_message(run, tmp_path, monkeypatch):
    shown = dict(blocks_of(PAGES[0]))
    assert shown["yaml"] == (CONTENT / "tic-tac-toe" / "ruleset.yaml").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "my-game" / "ruleset.yaml", shown["yaml"].replace("at: empty", "at: emty"))
    assert run("check", "my-game")[1].startswith(shown["text"])


@pytest.mark.parametrize("name", ["words_page.py", "codes_page.py"])
def test_a_generated_page_is_current(name):
    script = runpy.run_path(str(ROOT / "scripts" / name))
    assert script["PAGE"].read_text("utf-8") == script["page"]()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    def leads_somewhere(file, heading):
        target = page.parent / file if file else page
        if not (heading and target.exists()):
            return target.exists()
        titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
        return heading in (re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in titles)

    links = re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(*link)] == []


def test_the_architecture_names_only_files_that_exist():
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    tops = [ROOT, ROOT / "runtime" / "playset", ROOT / "editor" / "playset_editor"]
    assert len(named) > 30
    assert [name for name in named if not any((top / name).exists() for top in tops)] == []
