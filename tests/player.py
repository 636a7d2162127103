"""Works the player's app as a person does."""

import time
from types import SimpleNamespace

from playset.app.host import Touch
from playset.app.loop import AppLoop
from playset.app.navigation import App
from playset.app.profile import Profile
from playset.documents import folders
from playset.hosts.desktop.photographer import DesktopPhotographer
from playset.hosts.desktop.storage import FolderStorage
from playset.render.offscreen import photograph
from support import click, words_on


class Site:
    """What a page gives the app. It keeps what the player is handed."""

    is_out_of_reach = False

    def __init__(self):
        self.games = folders.games()
        self.shared = []

    def address_with(self, fragment):
        return f"https://games.example/#{fragment}"

    def share(self, fragment):
        self.shared.append(fragment)

    def ask_for_file(self, limit, take):
        self.take_file = take

    def ask_for_text(self, prompt, text, label, take):
        self.take_text = take

    def offer_file(self, name, data):
        self.offered = name, data

    def fetch_maker(self, take):
        take("")


def launch(home, size=(1280, 720), site=None, seed=0):
    app = App(Profile(FolderStorage(home)), DesktopPhotographer(photograph), seed, site)
    app.screen.resize(*size)
    app.show_launcher()
    return app


def visit(home, fragment="", size=(390, 844), seed=0):
    """Opens the app as a page does, at that address."""
    app = launch(home, size, Site(), seed)
    app.use_fingers(True)
    with app.guard():
        app.open_address(fragment)
    return app


class Calendar:
    perf_counter = staticmethod(time.perf_counter)
    time_ns = staticmethod(time.time_ns)

    def __init__(self, day):
        self.day = day

    def strftime(self, pattern):
        return self.day.strftime(pattern)


def finger(number, x, y):
    return Touch(number, x, y, is_finger=True)


def loop_of(app):
    """With a window and speakers that do nothing."""
    window = SimpleNamespace(apply=nothing, present=nothing, rumble=nothing)
    return AppLoop(app, window, SimpleNamespace(use=nothing, tick=nothing, play=nothing))


def nothing(*_):
    pass


def cards(app):
    gallery = app.screen.menu
    return {card.name: card for card in map(gallery.card_at, range(gallery.count))}


def go(app, *targets):
    for target in targets:
        with app.guard():
            click(app.screen, target)


def notices(app):
    app.tick(0)
    return " ".join(words_on(app))


def button_names(app):
    return [button.name for button in app.screen.buttons()]
