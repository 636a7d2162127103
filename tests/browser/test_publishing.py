import gzip
import io
import re
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import urlopen

import numpy as np
import pytest
from PIL import Image

from artist import MODELS, bars_font, dressed, emoji_font, font_bytes, squares, variable_font
from playset.render.offscreen import photograph
from playset.stage.callbacks import HostCallbacks
from support import copy_of, replace_in, stage_for

pytestmark = pytest.mark.browser

ODD_NAME = "</script> Zoë & $co"
IMPORT_EVERYTHING = """
import importlib, pathlib
missing = []
for path in list(pathlib.Path("/site/playset").rglob("[a-z]*.pyc")):
    try:
        importlib.import_module(".".join(path.with_suffix("").parts[2:]))
    except ImportError as error:
        missing.append(error.name)
" ".join(missing)
"""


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


def test_a_zip_carries_its_notices(publish, web_folder):
    publish("stacktris.zip", "stacktris")
    with zipfile.ZipFile(web_folder / "stacktris.zip") as archive:
        assert "index.html" in archive.namelist()
        assert b"Mozilla Public License" in archive.read("NOTICES.txt")
        assert b"NumPy Developers" in archive.read("NOTICES.txt")
        assert sum(len(gzip.compress(archive.read(one))) for one in archive.namelist()) < 7e6


@pytest.mark.parametrize("game", ["stacktris", "tic-tac-toe"])
def test_the_heaviest_games_start_with_five_and_a_half_megabytes(phone, publish, web_folder, game):
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")
    site = publish(game, game)
    phone.open(f"#game={game}", site)
    names = {one.removeprefix(site) or "index.html" for one in phone.requests if site in one}
    sizes = (len(gzip.compress((web_folder / game / name).read_bytes())) for name in names)
    assert 5e6 < sum(sizes) < 5.5e6


def test_every_module_that_a_page_carries_finds_what_it_imports(phone):
    phone.open("#game=chessformer&make")
    phone.button("Share").wait_for()
    missing = phone.page.evaluate("(code) => playset.python.runPython(code)", IMPORT_EVERYTHING)
    # Some of the editor's own modules come with the maker, which never imports them.
    assert {name for name in missing.split() if not name.startswith("playset.")} == set()


def test_without_node_a_site_is_larger_and_plays_the_same(phone, exporting, web_folder):
    command = [sys.executable, "-m", "playset", "export", "tic-tac-toe", "--web"]
    subprocess.run([*command, "-o", web_folder / "plain"], env=exporting | {"PATH": ""}, check=True)
    assert not list((web_folder / "plain").glob("python/*.js"))
    phone.open("#game=tic-tac-toe", phone.site.replace("/games/", "/plain/"))
    phone.tap("b2")
    phone.wait_until("match.move_count == 2")
    phone.reload()
    assert phone.history[0] == "b2"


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


def test_a_designers_pictures_model_and_font_look_as_on_the_desktop(phone, publish, tmp_path):
    theme = """
background: {image: art/one.png}
font: [art/one.ttf, art/two.ttf, art/three.ttf]
meshes:
  one: {shape: sprite, image: art/two.png}
  cut: {shape: sprite, image: art/two.png, margin: 6}
  toy: {model: art/toy.glb}
pieces: {a: [{mesh: one}, {mesh: cut, scale: 0.3}], b: [{mesh: toy}]}
hud: {items: [{text: "\\u05d0\\u05d1 山\\u200c山 😀 HH\\u05d1"}]}
"""
    files = {
        "one_png": squares((0, 0, 90), (0, 90, 0)),
        "two_png": squares((255, 0, 0, 255), (255, 255, 0, 128), (0, 0, 0, 0), (0, 255, 255, 255)),
        "toy_glb": (MODELS / "toy.glb").read_bytes(),
        "one_ttf": font_bytes(bars_font({"山": 10, "\u05d0": 3, "\u05d1": 7})),
        "two_ttf": variable_font(),
        "three_ttf": emoji_font(),
    }
    game = dressed(tmp_path, theme, "ab", **files)
    phone.open("#game=art-game", publish("art", game))
    phone.wait_until("not stage.in_motion and not stage.changed")
    page = Image.open(io.BytesIO(phone.page.screenshot())).convert("RGB")
    stage = stage_for(game, (390, 844), callbacks=HostCallbacks(menu=print))
    difference = np.abs(
        np.asarray(page, int) - np.asarray(photograph(stage.scene()).convert("RGB"))
    )
    assert (difference.max(axis=2) > 48).sum() < 300
