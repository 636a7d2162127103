import doctest
import re
import runpy

import pytest

from support import CONTENT, ROOT, copy_of, problems_in, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(example, id=page.name)
    for page in PAGES
    for example in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_yaml_example_passes_the_checker(tmp_path, example):
    path = tmp_path / "mine" / "example.yaml"
    if re.search("^(meshes|instruments|hud):", example, re.MULTILINE):
        path = copy_of(tmp_path, "tic-tac-toe", "theme.yaml")
    assert problems_in(write(path, example)) == []


def test_the_python_example_runs():
    results = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert (results.failed, results.attempted) == (0, 8)


def test_the_readme_shows_the_real_ruleset():
    ruleset = (CONTENT / "tic-tac-toe" / "ruleset.yaml").read_text("utf-8")
    assert ruleset in PAGES[0].read_text("utf-8")


@pytest.mark.parametrize("name", ["words_page.py", "codes_page.py"])
def test_a_generated_page_is_current(name):
    script = runpy.run_path(str(ROOT / "scripts" / name))
    assert script["PAGE"].read_text("utf-8") == script["page"]()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
