"""Works the level maker as a finger does, by the names that the page gives to things."""

import time

from player import finger, loop_of
from playset.app import accessibility


def place_of(app, name):
    described = accessibility.describe(app.screen)
    return next(one.rect.centre for one in described if f"{one.words},".startswith(f"{name},"))


def stroke(app, *points):
    loop = loop_of(app)
    loop.press(finger(1, *points[0]))
    for point in points[1:]:
        loop.move(finger(1, *point))
    loop.release(finger(1, *points[-1]))
    app.tick(0)
    app.scene()


def tap(app, *names):
    for name in names:
        stroke(app, place_of(app, name))


def drag(app, *names):
    stroke(app, *(place_of(app, name) for name in names))


def paint_hexes(app, *cells):
    stroke(app, *(app.screen.editor.cells.middle_of([cell]) for cell in cells))


def wait_until(app, is_there, seconds=120):
    deadline = time.monotonic() + seconds
    app.tick(0)
    while not is_there():
        assert time.monotonic() < deadline, app.screen.status
        app.tick(1 / 60)


def verdict(app):
    wait_until(app, lambda: not app.screen.status.endswith("…"))
    return app.screen.status


def rows(app):
    return list(app.screen.editor.grid.rows)
