from urllib.parse import parse_qs

import yaml
from PyQt6.QtGui import QGuiApplication
from PyQt6.QtTest import QTest

from designer import Key
from playset.app.links import link_to, pack_of, unpacked
from playset.documents.folders import user_folder


def test_copy_link_carries_the_unsaved_level_to_the_published_address(designer):
    def reply(dialog):
        dialog.setTextValue("https://example.org/mine/#game=old")
        QTest.keyClick(dialog, Key.Key_Return)

    designer.drag("d1")
    designer.answer(reply)
    designer.window.acts["copy_link"].trigger()
    address, _, fragment = QGuiApplication.clipboard().text().partition("#")
    assert address == "https://example.org/mine/"
    assert parse_qs(fragment)["game"] == ["chessformer"]
    sent = unpacked(parse_qs(fragment)["text"][0]).decode()
    assert yaml.safe_load(sent) == yaml.safe_load(designer.text)
    assert "The end" not in sent
    assert "##.#.k" in designer.text


def open_link(designer, text, *more):
    def reply(dialog):
        dialog.setTextValue(text)
        dialog.accept()

    designer.answer(reply, *more)
    designer.window.acts["open_link"].trigger()


def test_a_pack_from_a_phone_becomes_levels_of_a_copy_of_its_game(designer):
    texts = [f"format: 1\ngame: sokoban\nname: {name}\nmap: '#@$.#'\n" for name in ("One", "Two")]
    open_link(
        designer, f"Try these: https://example.org/#{link_to('sokoban', 'pack', pack_of(texts))}"
    )
    files = sorted(designer.session.document.path.parent.iterdir())[-2:]
    assert [path.name for path in files] == ["11-one.yaml", "12-two.yaml"]
    assert files[1].read_text() == texts[1].replace("sokoban", "my-sokoban")
    designer.wait_for_verdict("Solvable in 1 move")


def test_a_link_that_was_cut_short_adds_nothing(designer):
    before = designer.session.document
    open_link(designer, f"#{link_to('sokoban', 'text', b'format: 1')[:-4]}", "OK")
    assert designer.session.document is before
    assert not (user_folder() / "games").exists()
