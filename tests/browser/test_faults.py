import re
import threading
from pathlib import Path

import pytest

from phone import HAS_STARTED

pytestmark = pytest.mark.browser

IS_KEPT = "navigator.serviceWorker.controller !== null"


def test_it_starts_with_the_network_off(phone):
    phone.open("#game=tic-tac-toe")
    phone.page.wait_for_function(IS_KEPT)
    phone.context.set_offline(True)
    phone.reload()
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")


def test_a_lost_context_is_recovered_in_place(phone):
    phone.open("#game=chessformer")
    phone.wait_until("not stage.in_motion and not stage.changed")
    before = phone.page.screenshot()
    phone.page.evaluate("window.loser = playset.page.gl.gl.getExtension('WEBGL_lose_context')")
    phone.page.evaluate("loser.loseContext()")
    phone.page.wait_for_timeout(200)
    phone.page.evaluate("loser.restoreContext()")
    phone.page.wait_for_function("!playset.page.gl.gl.isContextLost()")
    phone.wait_until("not stage.changed")
    assert phone.page.screenshot() == before


def test_a_browser_without_webgl_2_is_told_so(phone):
    phone.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    phone.open()
    assert "needs WebGL 2" in phone.trouble


def missing(request):
    request.send_error(404)


def a_page_instead(request):
    request.answer(b"<!doctype html>", "text/html")


def cut_short(request):
    file = Path(request.translate_path(request.path))
    request.answer(file.read_bytes()[:500], request.guess_type(file))


def as_plain_text(request):
    request.answer(Path(request.translate_path(request.path)).read_bytes(), "text/plain")


@pytest.mark.parametrize(
    ("part", "fault", "words"),
    [
        ("page.js", missing, "scripts .* could not be downloaded"),
        ("webgl.js", as_plain_text, "does not serve them as JavaScript"),
        ("input.js", cut_short, "scripts could not run"),
        ("pyodide.asm.js", missing, "pyodide.asm.js, could not be downloaded"),
        ("interpreter.bin", missing, "interpreter.bin, could not be downloaded.*404"),
        ("interpreter.bin", cut_short, "interpreter.bin, is damaged"),
        (".bin", a_page_instead, "sent a web page in its place"),
        (".bin", cut_short, ".bin, is damaged"),
        (".ttf", cut_short, ".ttf, is damaged"),
    ],
)
def test_a_file_that_the_host_spoils_is_named(phone, host, part, fault, words):
    host.faults[part] = fault
    phone.open()
    assert re.search(words, phone.trouble)
    phone.errors.clear()


@pytest.mark.parametrize("part", ["input.js", "interpreter.bin"])
def test_a_download_that_stalls_is_named_and_still_waited_for(phone, host, part):
    may_go_on = threading.Event()

    def stall(request):
        may_go_on.wait(60)
        host.faults.clear()
        request.do_GET()

    host.faults[part] = stall
    phone.page.clock.install()
    phone.page.goto(phone.site, wait_until="commit")
    while "Still waiting" not in phone.trouble or (
        part == "interpreter.bin" and part not in phone.trouble
    ):
        phone.page.clock.fast_forward(21_000)
        phone.page.wait_for_timeout(100)
    may_go_on.set()
    phone.page.locator("#cover").wait_for(state="hidden")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        ("delete window.DecompressionStream", "too old .* Safari 16.4, Firefox 113 or Chrome 112"),
        ("delete window.WebAssembly", "needs WebAssembly"),
        (
            "WebAssembly.compile = async () => { throw new WebAssembly.CompileError('no') }",
            "too old",
        ),
        ("WebAssembly.instantiate = async () => { throw new RangeError('no') }", "memory"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_why(phone, spoil, words):
    phone.page.add_init_script(spoil)
    phone.open()
    assert re.search(words, phone.trouble)
    phone.errors.clear()


def test_a_page_opened_as_a_file_says_so(phone, web_folder):
    phone.open(site=(web_folder / "games" / "index.html").as_uri())
    assert "cannot be opened as a file" in phone.trouble


def test_a_failed_download_is_told_and_can_be_tried_again(phone):
    phone.page.route("**/python/*", lambda route: route.abort())
    phone.open("#game=tic-tac-toe")
    assert "could not be downloaded" in phone.trouble
    phone.page.unroute("**/python/*")
    with phone.page.expect_navigation():
        phone.tap("Try again")
    phone.page.wait_for_function(HAS_STARTED)
    phone.button("b2").wait_for()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", "not let"),
        ("for (let n = 23; n--;) try { localStorage[n] = 'x'.repeat(2 ** n) } catch {}", "is full"),
    ],
)
def test_storage_that_fails_is_told_of_and_play_goes_on(phone, spoil, words):
    phone.page.add_init_script(spoil)
    phone.open("#game=tic-tac-toe")
    phone.tap("b2")
    phone.page.locator("#notice").filter(has_text=words).wait_for()
    assert phone.history[0] == "b2"


def test_an_unknown_game_in_the_address_is_named_as_text(phone):
    phone.open("#game=<b>chess")
    phone.page.locator("#notice").filter(has_text="<b>chess").wait_for()
    assert phone.status == "Playset"


def test_it_plays_over_plain_http(phone):
    phone.open("#game=tic-tac-toe", phone.site.replace("127.0.0.1", "lan.test"))
    assert not phone.page.evaluate("isSecureContext")
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    phone.page.wait_for_function("playset.page.worker.start()")
    phone.reload()
    assert len(phone.history) == 2
