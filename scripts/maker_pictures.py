"""Pictures of the level maker, with a puzzle and a map that were remixed in it."""

from PIL import Image

import playset
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.documents.folders import user_folder
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph


def picture_after(app: App, *buttons: str) -> Image.Image:
    """Once the verdict is in, and the brushes are drawn."""
    for name in buttons:
        assert app.screen.activate(name), name
    for _ in range(400):
        app.scene()
        app.tick(1 / 60)
    while app.screen.status.endswith("\N{HORIZONTAL ELLIPSIS}"):
        app.tick(1 / 60)
    return photograph(app.scene())


def maker_pictures(size: tuple[int, int]) -> list[Image.Image]:
    app = App(Profile(FolderStorage(user_folder() / "maker")), DesktopPhotographer(photograph), 3)
    app.screen.resize(*size)
    app.play_at_once(playset.load("chessformer").path, "two-crowns")
    puzzle = picture_after(app, "menu", "remix")
    details = picture_after(app, "details")
    app.show_game(playset.load("dice-wars").path)
    return [puzzle, details, picture_after(app, "make", "generate")]
