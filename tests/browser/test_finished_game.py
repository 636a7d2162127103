"""The example that a designer has finished, published and played through on a phone."""

import io
import json

import pytest
import yaml
from PIL import Image

from phone import Phone, expect
from support import EXAMPLES

pytestmark = pytest.mark.browser

WICK = EXAMPLES / "wick"
KEYS = {(1, 0): "Right", (-1, 0): "Left", (0, 1): "Up", (0, -1): "Down"}


@pytest.fixture(scope="module")
def site(publish):
    return publish("wick", WICK)


def test_it_is_played_from_its_title_to_its_credits(phone):
    phone.open()
    assert (phone.page.title(), phone.status) == ("Wick", "Wick")
    phone.tap("Play", "1. A Small Light")
    for path in sorted(WICK.glob("levels/*"))[:12]:
        level = yaml.safe_load(path.read_bytes())
        phone.tap(*["Next"] * (len(level.get("before", [])) - 1), *["Play"] * ("before" in level))
        phone.wait_until(f"bool(stage) and stage.session.level.name == {level['name']!r}")
        for number, move in enumerate(level["solution"]):
            way = (ord(move[3]) - ord(move[0]), int(move[4]) - int(move[1]))
            if number < 2:
                phone.drag([(195, 420)], [(195 + 80 * way[0], 420 - 80 * way[1])])
            else:
                phone.page.keyboard.press(f"Arrow{KEYS[way]}")
            phone.wait_until(f"len(match.history) == {number + 1}")
        has_pages = "after" in level or level["name"] == "The Lamp"
        phone.tap("Continue" if has_pages else "Next level")
        if "after" in level:
            expect(phone.page.locator("#text")).to_contain_text(level["after"][0])
            phone.tap("Continue")
    for words in ("Up went the fireflies", "The little boat", "Rules, levels, pictures"):
        expect(phone.page.locator("#text")).to_contain_text(words)
        phone.tap("Next")
    phone.tap("Done")
    phone.button("Credits").wait_for()


def test_its_icon_is_in_the_tab_on_the_home_screen_and_in_a_links_preview(phone, site):
    phone.open()
    listed = json.loads(phone.context.request.get(f"{site}manifest.json").text())["icons"]
    names = [one["src"] for one in listed]
    names.append(phone.page.locator("link[rel=icon]").get_attribute("href"))
    names.append(phone.page.locator("meta[property='og:image']").get_attribute("content"))
    own = Image.open(WICK / "art" / "icon.png").convert("RGB")
    for name in names:
        icon = Image.open(io.BytesIO(phone.context.request.get(site + name).body()))
        assert (
            icon.convert("RGB").resize(own.size, Image.Resampling.NEAREST).tobytes()
            == own.tobytes()
        )


def test_it_speaks_the_browsers_language(browser, site):
    phone = Phone(browser, site, locale="es-MX")
    phone.open()
    phone.tap("Jugar", "1. Una lucecita")
    expect(phone.page.locator("#text")).to_contain_text("Una noche se apag\u00f3 el faro")
    assert phone.page.locator("html").get_attribute("lang") == "es-mx"
    assert phone.errors == []
    phone.context.close()
