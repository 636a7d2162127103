"""The page on public hosts, and what it makes of the last release's site and storage."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from phone import Phone
from player import visit
from support import ROOT, copy_of, replace_in, write
from web_host import WebHost

pytestmark = pytest.mark.browser

RELEASE = ROOT / "tests" / "promises" / "c1939cf" / "web"
FACTS = json.loads((RELEASE / "page.json").read_bytes())
IS_KEPT = "navigator.serviceWorker.controller !== null"
WORKERS = "navigator.serviceWorker.getRegistrations().then((all) => all.length)"
SPOIL_WHAT_IS_KEPT = """(part) => new Promise((done) => {
  indexedDB.open("playset-python").onsuccess = ({ target: { result: database } }) => {
    const change = database.transaction("python", "readwrite");
    change.oncomplete = () => done();
    change.objectStore("python").openCursor().onsuccess = ({ target: { result: at } }) =>
      at.update({ ...at.value, [part]: new Blob(["spoilt!!"]) });
  };
})"""


def visit_without_a_service_worker(phone, host):
    """Returns how often the interpreter has been downloaded."""
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    # A route turns the browser's own cache off.
    phone.page.route("**/python/*", lambda route: route.continue_())
    phone.page.goto("about:blank")
    phone.open("#game=tic-tac-toe")
    assert phone.ask("bool(stage)")
    return sum(path.endswith(".interpreter.bin") for path in host.asked)


def test_python_is_downloaded_once_and_goes_on_from_its_snapshot(phone, host):
    started = "playset.python.runPython('hash(\"differs in each new Python\")')"
    assert visit_without_a_service_worker(phone, host) == 1
    first = phone.page.evaluate(started), phone.ask("match.seed")
    phone.page.evaluate("localStorage.clear()")
    assert visit_without_a_service_worker(phone, host) == 1
    assert phone.page.evaluate(started) == first[0]
    assert phone.ask("match.seed") != first[1]
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    assert visit_without_a_service_worker(phone, host) == 1
    assert phone.history[0] == "b2"


@pytest.mark.parametrize("part", ["snapshot", "interpreter"])
def test_a_spoilt_copy_of_python_is_replaced(phone, host, part):
    visit_without_a_service_worker(phone, host)
    phone.page.evaluate(SPOIL_WHAT_IS_KEPT, part)
    assert [visit_without_a_service_worker(phone, host) for _ in range(2)] == [2, 2]


def test_a_browser_that_keeps_no_python_starts_afresh(phone, host):
    phone.page.add_init_script("Object.defineProperty(window, 'indexedDB', {get() { throw 0 }})")
    assert [visit_without_a_service_worker(phone, host) for _ in range(2)] == [1, 2]


def test_a_games_board_shows_before_python_has_come(phone, host):
    phone.page.route("**/python/*", lambda route: None)
    shown = set()
    for game in ("tetroid", "dice-wars"):
        phone.page.goto("about:blank")
        phone.page.goto(f"{phone.site}#game={game}")
        phone.page.wait_for_function("document.querySelector('#cover img').naturalWidth > 0")
        shown.add(phone.page.locator("#cover img").get_attribute("src"))
    assert len(shown) == 2


def test_a_host_that_redirects_the_page_still_has_it_on_later_visits(phone):
    phone.open()
    phone.page.wait_for_function(IS_KEPT)
    for _ in range(2):
        phone.page.goto("about:blank")
        phone.open("#game=tic-tac-toe")
        phone.button("b2").wait_for()


def test_in_a_frame_progress_follows_the_game_to_each_uploads_folder(
    own_phone, host, publish, tmp_path
):
    phone = own_phone
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    ruleset = ruleset.parent.rename(tmp_path / "noughts") / ruleset.name
    phone.open_framed(host.page_framing(publish("html/101", ruleset)))
    phone.tap("Play", "Two players", "b2")
    phone.wait_until("match.move_count == 1")
    replace_in(ruleset, "about: ", "about: New. ")
    phone.open_framed(host.page_framing(publish("html/102", ruleset)))
    phone.tap("Continue")
    phone.wait_until("bool(stage)")
    assert phone.history == ["b2"]
    replace_in(ruleset, "about: ", "site: {id: someone-elses}\nabout: ")
    phone.open_framed(host.page_framing(publish("html/103", ruleset)))
    phone.button("Play").wait_for()
    assert phone.button("Continue").count() == 0


def test_a_link_made_in_a_frame_leads_to_its_parent_and_can_be_pasted_there(
    phone, host, browser, site
):
    phone.open_framed(host.page_framing(site))
    phone.tap("Tic-Tac-Toe", "Play by link", "b2")
    phone.wait_for_turn()
    phone.tap("Send")
    message = phone.frame.get_by_role("textbox").input_value()
    assert f" http://lan.test:{host.server_port}/#game=tic-tac-toe&save=" in message
    friend = Phone(browser, site)
    friend.open_framed(host.page_framing(site))
    friend.tap("Open a link")
    friend.frame.get_by_role("textbox").press_sequentially(message[-20:])
    assert friend.frame.get_by_role("textbox").input_value() == message[-20:]
    friend.frame.get_by_role("textbox").fill(message)
    friend.frame.get_by_role("button", name="Open", exact=True).click()
    friend.wait_until("bool(stage)")
    assert friend.history == ["b2"]
    friend.context.close()


@pytest.mark.parametrize("folder", ["/games/", "/html/1/"], ids=["its own", "an earlier upload's"])
def test_what_the_last_release_stored_by_folder_is_found_once_and_left_there(phone, site, folder):
    stored = {key.replace("/html/1/", folder): text for key, text in FACTS["storage"].items()}
    stored["playset /other/ saves/strangers.json"] = "{}"
    phone.page.goto(site + "NOTICES.txt")
    phone.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    phone.open()
    assert phone.ask("app.profile.best('chessformer', 'first-steps')") == 2
    for address, moves in FACTS["saved"].items():
        opened = (
            f"[app.open_address({address[1:]!r}), list(map(str, app.stage.session.match.history))]"
        )
        assert phone.ask(opened)[1] == moves
    phone.ask("app.show_launcher() or app.progress.files.remove('saves/tic-tac-toe.json')")
    phone.reload()
    now = phone.page.evaluate("({...localStorage})")
    assert stored.items() <= now.items()
    assert not {
        "playset:playset saves/tic-tac-toe.json",
        "playset:playset saves/strangers.json",
    } & set(now)


def install_last_release(phone, folder, address, todays):
    """Its own page and service worker. The other files are today's, or else empty."""
    for name in FACTS["site"]:
        write(folder / name, "")
        if "/" in name and (todays / name).exists():
            shutil.copy(todays / name, folder / name)
    shutil.copytree(RELEASE / "site", folder, dirs_exist_ok=True)
    phone.page.goto(address + "version.txt")
    phone.page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => 0)")
    phone.page.wait_for_function(IS_KEPT)


def visit_until(phone, address, is_new):
    """The first visit is the old worker's to answer, and makes the browser look for a new one."""
    from playwright.sync_api import Error

    for _ in range(40):
        try:
            phone.page.goto("about:blank")
            phone.page.goto(address)
            if phone.page.evaluate(is_new):
                return
        except Error:
            pass
        phone.page.wait_for_timeout(2000)
    raise AssertionError("the old site was never replaced")


def test_the_last_releases_site_is_replaced_even_where_it_no_longer_opens(
    phone, host, publish, web_folder
):
    address = f"{host.address}updated/"
    install_last_release(phone, web_folder / "updated", address, web_folder / "games")
    publish("updated", "tic-tac-toe")
    visit_until(phone, address, "Boolean(window.startGuard)")
    phone.button("Play").wait_for()


@contextmanager
def served(exporting, port):
    command = [sys.executable, "-m", "playset", "serve", "tic-tac-toe", "--port", str(port)]
    with subprocess.Popen(command, env=exporting, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_serve_removes_the_last_releases_service_worker_and_leaves_none(
    phone, exporting, web_folder, tmp_path
):
    earlier = WebHost(tmp_path)
    earlier.faults["index.html"] = lambda request: request.answer(
        (tmp_path / "index.html").read_bytes(), "text/html"
    )
    install_last_release(phone, tmp_path, earlier.address, web_folder / "games")
    earlier.stop()
    with served(exporting, urlsplit(earlier.address).port) as address:
        phone.page.goto(address + "#game=tic-tac-toe")
        phone.button("b2").wait_for()
        assert phone.page.evaluate(WORKERS) == 0
        phone.reload()
        phone.page.wait_for_timeout(500)
        assert phone.page.evaluate(WORKERS) == 0
        assert phone.page.evaluate("caches.keys()") == []
    # The old page's files were left empty, which it rightly took amiss.
    phone.errors.clear()


def test_a_tower_saved_in_the_page_goes_on_on_the_desktop(phone, home):
    phone.open("#game=stacktris")
    for height in (0, 1):
        phone.wait_until("match.ticks > 10")
        phone.drag([(195, 500)], [(195, 510)])
        phone.wait_until(f"match.score > {height}")
    poses = phone.ask(
        "[setattr(stage.controller, 'is_paused', True), app.put_away(), match.bodies_at_end()][2]"
    )
    save = phone.page.evaluate("localStorage['playset:playset saves/stacktris.endless.json']")
    write(home / "saves" / "stacktris.endless.json", save)
    assert visit(home, "game=stacktris").stage.session.match.bodies_at_end() == poses
