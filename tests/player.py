"""Works the player's app as a person does."""

from playset.app.navigation import App
from playset.app.profile import Profile
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph
from support import click, words_on


def launch(home, size=(1280, 720)):
    app = App(Profile(FolderStorage(home)), DesktopPhotographer(photograph))
    app.screen.resize(*size)
    app.show_launcher()
    return app


def go(app, *targets):
    for target in targets:
        with app.guard():
            click(app.screen, target)


def notices(app):
    app.tick(0)
    return " ".join(words_on(app))


def button_names(app):
    return [button.name for button in app.screen.buttons()]
