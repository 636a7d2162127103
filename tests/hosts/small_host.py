"""A whole host in one file, with no window, files, threads or YAML. It plays games by touch.

`export FILE` keeps what the desktop's parser makes of the games, and `play FILE` needs only that.
"""

import pickle
import sys
import threading
import time
from contextlib import nullcontext
from fnmatch import fnmatch
from pathlib import Path
from types import SimpleNamespace

ABSENT = "pyglet PIL soundfile yaml jsonschema llvmlite filelock playset.hosts.web"


class MemoryStorage:
    def __init__(self):
        self.files = {}

    def path(self, name):
        return Path(name)

    def names(self, pattern):
        return [name for name in self.files if fnmatch(name, pattern)]

    def has(self, name):
        return name in self.files

    def read(self, name, limit=-1):
        if name not in self.files:
            raise FileNotFoundError
        return self.files[name]

    def write(self, name, data):
        self.files[name] = data

    def remove(self, name):
        del self.files[name]

    def lock(self, name):
        return nullcontext()


class KeptParser:
    def __init__(self, parser, known):
        self.parser = parser
        self.known = known

    def parse(self, source):
        return self.recall((source.path, "nodes"), lambda: self.parser.parse(source))

    def validate(self, root, kind, report):
        key = (root.place.source.path, kind)
        return self.recall(key, lambda: self.parser.validate(root, kind, report))

    def recall(self, key, make):
        if key not in self.known:
            self.known[key] = make()
        return self.known[key]


def nothing(*_):
    return None


def fan(outline):
    return [corner for n in range(1, len(outline) - 1) for corner in (0, n, n + 1)]


def main(task, kept):
    if task == "play":
        sys.modules.update(dict.fromkeys(ABSENT.split()))
        threading.Thread.start = None

    import playset
    from playset import services
    from playset.app.host import Touch
    from playset.app.loop import AppLoop
    from playset.app.navigation import App
    from playset.app.profile import Profile
    from playset.documents.reading import parser
    from playset.native.recipe import compiler
    from playset.scene.overlay import Bitmap
    from playset.scene.shapes import triangulator
    from playset.scene.text import glyphs
    from playset.search.thinking import Thinking, background
    from playset.theme.art import art
    from playset.theme.looks import WHITE, Texture

    if task == "play":
        parser.provide(KeptParser(None, pickle.loads(kept.read_bytes())))
    else:
        parser.provide(KeptParser(parser(), {}))
    services.clock.provide(time)
    glyphs.provide(SimpleNamespace(measure=lambda text, size, *_: 0.6 * size * len(text)))
    triangulator.provide(SimpleNamespace(corners_of=fan))
    art.provide(SimpleNamespace(texture=lambda path, *_: Texture(path.name, (1, 1), "none", WHITE)))
    compiler.provide(SimpleNamespace(has_compiler=lambda: False))
    inline = SimpleNamespace(in_slices=iter, make_way=nothing)
    inline.think = lambda question, match, *_: Thinking(question(match.copy()))
    background.provide(inline)

    scenes = []
    sounds = []
    storage = MemoryStorage()
    window = SimpleNamespace(
        size=lambda: (390, 844), present=scenes.append, apply=nothing, rumble=nothing
    )
    speakers = SimpleNamespace(play=lambda name, *_: sounds.append(name), use=nothing, tick=nothing)
    dot = Bitmap((1, 1), bytes(4))
    photographer = SimpleNamespace(photograph=lambda scene: dot, keep=nothing, recall=nothing)
    app = App(Profile(storage), photographer)
    loop = AppLoop(app, window, speakers)
    loop.resize()

    def tap(x, y):
        loop.press(Touch(7, x, y))
        loop.release(Touch(7, x, y))
        for _ in range(12):
            loop.frame(0.1)

    app.open(playset.load("tic-tac-toe"))
    tap(*app.screen.spots()["easy"])
    while not app.stage.session.match.over:
        tap(*next(iter(app.stage.input.spots().values()), (1, 400)))
    app.open(playset.load("stacktris"))
    while not app.stage.session.match.over:
        tap(20, 400)
    app.quit()
    if task == "play":
        loaded = [name for name in sys.modules if name.startswith("playset.hosts.desktop.")]
        assert loaded == ["playset.hosts.desktop.services"]
    if task == "export":
        kept.write_bytes(pickle.dumps(parser().known))
    print(*sorted(storage.names("replays/*")), bool(scenes), "button" in sounds)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
