"""Works a page as a person with a phone does, through the browser's own touch events."""

import json
import re

WAIT_MILLISECONDS = 40_000
HAS_STARTED = (
    "document.querySelector('#cover').hidden || !document.querySelector('#trouble').hidden"
)


class Phone:
    def __init__(self, browser, site, locale="en-GB"):
        self.site = site
        self.context = browser.new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale=locale
        )
        self.context.set_default_timeout(WAIT_MILLISECONDS)
        self.page = self.context.new_page()
        # The page itself, or the frame in it that has the game.
        self.frame = self.page
        self.errors = []
        self.requests = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self._devtools = self.context.new_cdp_session(self.page)

    def open(self, fragment="", site=None):
        self.page.goto((site or self.site) + fragment)
        self.page.wait_for_function(HAS_STARTED)

    def open_framed(self, address):
        self.page.goto(address)
        self.frame = self.page.frames[1]
        self.frame.wait_for_function(HAS_STARTED)

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(HAS_STARTED)

    @property
    def status(self):
        return self.frame.get_by_role("status").text_content()

    @property
    def trouble(self):
        return self.page.locator("#trouble").text_content()

    def button(self, name):
        return self.frame.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)"))

    def middle_of(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.middle_of(name))

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def drag(self, start, end):
        """Each is a list with a point for each finger."""
        self.touch("touchStart", *start)
        for share in (0.3, 0.6, 1):
            pairs = zip(start, end, strict=True)
            points = [(x + (p - x) * share, y + (q - y) * share) for (x, y), (p, q) in pairs]
            self.touch("touchMove", *points)
        self.touch("touchEnd")

    def ask(self, expression):
        """Looks at the page's Python, in which `app`, `stage` and `match` are at hand."""
        return json.loads(self.frame.evaluate(_script(expression)))

    def wait_until(self, expression):
        self.frame.wait_for_function(f"{_script(expression)} === 'true'", polling=50)

    def wait_for_turn(self):
        self.wait_until("stage.controller.takes_input or stage.controller.is_closed")

    @property
    def history(self):
        return self.ask("[str(move) for move in match.history]")


def expect(locator):
    """Playwright's, imported late, since tests are collected where it is not installed."""
    from playwright import sync_api

    return sync_api.expect(locator)


def _script(expression):
    lines = [
        "import js, json, playset",
        "app = js.playset.host.app",
        "stage = app.stage",
        "match = stage and stage.session.match",
        f"json.dumps({expression})",
    ]
    return f"playset.python.runPython({json.dumps(chr(10).join(lines))})"
