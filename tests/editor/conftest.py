import pytest

from designer import COMMENTED, Designer
from playset import templates
from playset.documents import folders


@pytest.fixture
def edit(qtbot):
    """Opens an editor. With qtbot, an exception in any slot fails the test."""
    opened = []

    def open_editor(target=None):
        opened.append(Designer(target))
        return opened[-1]

    yield open_editor
    for designer in opened:
        designer.leave()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "hill.yaml").write_bytes(COMMENTED)
    return tmp_path / "hill.yaml"


@pytest.fixture
def designer(edit, path):
    return edit(path)


@pytest.fixture
def own(tmp_path):
    """The folder of a copy of a built-in game."""
    return lambda game: templates.copy_game(folders.games()[game], tmp_path / "mine", "Mine").parent
