import gzip
import re
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from support import copy_of, replace_in

pytestmark = pytest.mark.browser

ODD_NAME = "</script> Zoë & $co"


def test_a_designers_game_is_updated_whole_and_keeps_its_progress(phone, publish, tmp_path):
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    ruleset = ruleset.parent.rename(tmp_path / "mine") / ruleset.name
    site = publish("mine", ruleset)
    phone.open("#game=mine", site)
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    before = phone.history
    phone.page.wait_for_function("navigator.serviceWorker.controller !== null")
    publish("mine", replace_in(ruleset, "name: Tic-Tac-Toe", f"name: '{ODD_NAME}'"))
    phone.page.evaluate("navigator.serviceWorker.oncontrollerchange = () => window.isNew = true; 0")
    phone.page.evaluate("navigator.serviceWorker.ready.then((one) => one.update()).then(() => 0)")
    phone.page.wait_for_function("window.isNew")
    phone.context.set_offline(True)
    phone.reload()
    assert phone.page.title() == ODD_NAME
    assert phone.history == before


def test_the_heaviest_game_is_a_zip_of_under_nine_megabytes(publish, web_folder):
    publish("stacktris.zip", "stacktris")
    with zipfile.ZipFile(web_folder / "stacktris.zip") as archive:
        assert "index.html" in archive.namelist()
        assert b"Mozilla Public License" in archive.read("NOTICES.txt")
        assert b"NumPy Developers" in archive.read("NOTICES.txt")
        assert sum(len(gzip.compress(archive.read(one))) for one in archive.namelist()) < 9e6


def test_a_served_page_follows_a_save_and_nothing_else_is_served(phone, exporting, tmp_path):
    ruleset = copy_of(tmp_path, "tic-tac-toe")
    command = [sys.executable, "-m", "playset", "serve", ruleset, "--port", "0", "--watch"]
    with subprocess.Popen(command, env=exporting, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            for path in ("../ruleset.yaml", "%2e%2e/ruleset.yaml", "python/", str(ruleset)):
                with pytest.raises(HTTPError, match="404"):
                    urlopen(address + path)
            phone.open(site=address)
            replace_in(ruleset, "name: Tic-Tac-Toe", "name: Noughts")
            phone.page.get_by_role("status").filter(has_text="Noughts").wait_for()
        finally:
            server.terminate()
