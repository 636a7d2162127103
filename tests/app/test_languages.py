"""Translations: choosing one, checking one, and layouts with long or right-to-left text."""

import gettext
import io
import re
import runpy
import shutil

import polib
import pytest

import playset
from player import button_names, go, launch, visit
from playset.checking.game_texts import texts_of
from playset.checking.translations import template_file
from playset.documents import folders
from playset.scene.overlay import Text
from playset.scene.text import text_width
from playset.translation.words import BRACES, tr, tr_count, use_language
from support import CONTENT, EXAMPLES, ROOT, copy_of, problems_in, replace_in, words_on, write

FEATURED = folders.featured_file().read_text("utf-8").split()
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_language("en", [])


def catalogue(folder, language, entries, plurals="nplurals=2; plural=(n != 1);"):
    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    for text, forms in entries.items():
        words = {"msgstr": forms}
        if isinstance(forms, list):
            words = {"msgid_plural": f"{text}s", "msgstr_plural": dict(enumerate(forms))}
        file.append(polib.POEntry(msgid=text, **words))
    return write(folder / "translations" / f"{language}.po", str(file))


def causes(folder):
    return [(one.cause.name, one.place.source.path.name) for one in problems_in(folder)]


def test_the_template_has_the_apps_texts_and_spanish_has_them_all():
    """If this fails, run scripts/app_texts.py, and fill in what it adds."""
    listed = runpy.run_path(str(ROOT / "scripts" / "app_texts.py"))["template"]()
    assert template_file().read_text("utf-8") == str(listed)
    spanish = polib.pofile(str(CONTENT / "translations" / "es.po"))
    assert [one.msgid for one in spanish.translated_entries()] == [one.msgid for one in listed]
    assert problems_in(CONTENT / "translations" / "es.po") == []
    assert all((CONTENT / game / "translations" / "es.po").exists() for game in FEATURED)


@pytest.mark.parametrize(
    ("preferred", "words"),
    [
        (["es-MX"], "Elige un juego"),
        (["es_ES.UTF-8"], "Elige un juego"),
        (["fr", "es", "en"], "Elige un juego"),
        (["en-GB", "es"], "Choose a game"),
        (["fr"], "Choose a game"),
    ],
)
def test_the_first_language_on_offer_is_used(home, preferred, words):
    app = launch(home)
    app.languages.prefer(preferred)
    app.show_launcher()
    assert words in words_on(app)


def test_the_setting_outranks_the_system_and_is_kept(home):
    app = visit(home, "game=tic-tac-toe")
    go(app, "menu", "settings", "language", "language")
    assert {"Ajustes", "Espa\u00f1ol"} <= set(words_on(app))
    go(app, "back", "resume")
    assert app.screen.status == "Tu turno"
    assert {"Tres en raya", "Elige un juego"} <= set(words_on(launch(home)))


def test_a_themes_expressions_and_a_games_names_are_filled_in(home):
    app = launch(home)
    app.languages.prefer(["es"])
    app.play_at_once(folders.games()["dice-wars"])
    assert any(re.fullmatch(r"\+\d+ dados", one) for one in words_on(app))
    assert app.stage.session.name_of(0) == "Morado"


def test_plurals_agree_with_gettexts_own(tmp_path):
    forms = ["{count} ruch", "{count} ruchy", "{count} ruch\u00f3w"]
    path = catalogue(tmp_path, "pl", {"{count} move": forms}, POLISH)
    reference = gettext.GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary()))
    use_language("pl", [tmp_path])
    for count in range(130):
        expected = reference.ngettext("{count} move", "{count} moves", count).format(count=count)
        assert tr_count(count, "{count} move", "{count} moves") == expected


@pytest.mark.parametrize("wrong", ["{name.__class__}", "{0}", "{name} {", "no name", "{other}"])
def test_a_translation_with_other_braces_is_an_error_and_is_not_used(tmp_path, wrong):
    path = catalogue(tmp_path, "fr", {"{name} to play": wrong, "Back": "Retour"})
    (problem,) = problems_in(path)
    assert path.read_text("utf-8").split("\n")[problem.line - 1] == 'msgid "{name} to play"'
    use_language("fr", [tmp_path])
    assert (tr("{name} to play", name="{x}"), tr("Back")) == ("{x} to play", "Retour")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.rstrip().encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(tmp_path, saved):
    path = catalogue(tmp_path, "fr", {"Back": "Arri\u00e8re\u2028l\u00e0", "Play": 'Le "jeu"\n'})
    path.write_bytes(saved(path.read_text("utf-8")))
    use_language("fr", [tmp_path])
    assert (tr("Back"), tr("Play")) == ("Arri\u00e8re\nl\u00e0", 'Le "jeu"\n')


@pytest.mark.parametrize(
    "line", ['msgstr "Le "jeu""', "msgstr Jouer", 'msgstr "Jouer', "msgstr \u201cJouer\u201d"]
)
def test_a_slip_of_the_hand_is_placed(tmp_path, line):
    path = write(tmp_path / "translations" / "fr.po", f'# Mine\n\nmsgid "Play"\n{line}\n')
    assert [(one.cause.name, one.line) for one in problems_in(path)] == [("BAD_TRANSLATION", 4)]


def test_check_lists_what_is_missing_and_stale_and_translate_loses_nothing(tmp_path, run):
    folder = copy_of(tmp_path, "tic-tac-toe").parent
    path = folder / "translations" / "es.po"
    replace_in(folder / "theme.yaml", "Win as O.", "Win as noughts.")
    replace_in(path, 'msgid "Old hand"', '#, fuzzy\nmsgid "Old hand"')
    assert sorted(causes(folder)) == [
        *[("MISSING_TRANSLATION", "theme.yaml")] * 2,
        ("STALE_TRANSLATION", "es.po"),
    ]
    assert "2 texts left" in run("translate", folder, "es")[1]
    assert '#~ msgstr "Gana con O."' in path.read_text("utf-8")
    assert 'msgstr "Con oficio"' in path.read_text("utf-8")
    assert causes(folder) == [("MISSING_TRANSLATION", "theme.yaml")] * 2
    run("translate", folder, "pt-BR")
    listed = {one.msgid for one in polib.pofile(str(path.with_name("pt_BR.po")))}
    assert {"Win as noughts.", "Settings", "{count} move"} <= listed


def lengthened(text):
    """Half as long again, in letters that English lacks."""
    parts = re.split(f"({BRACES.pattern})", text)
    wide = [one if one.startswith("{") else re.sub("[A-Za-z]", "\u0436", one) for one in parts]
    return "".join(wide) + " \u0448\u0448" * (len(text) // 6)


def in_hebrew(text):
    return "\u05d0" + lengthened(text).replace("\u0436", "\u05e9").replace("\u0448", "\u05dc")


TOURS = {
    "wick": "settings back credits skip play help back a-small-light skip menu",
    "chessformer": "challenges back make blank details",
    "dice-wars": "campaign back start",
    "stacktris": "shop back help",
    "tic-tac-toe": "people a1 b1 a2 b2 a3",
}


@pytest.mark.sampled
@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("change", [lengthened, in_hebrew])
@pytest.mark.parametrize("game", TOURS)
def test_all_text_is_translated_and_stays_on_the_screen(home, game, change, size):
    origin = (EXAMPLES if game == "wick" else CONTENT) / game
    folder = shutil.copytree(origin, home / "games" / game)
    texts = [*texts_of(playset.load(folder)), *(one.msgid for one in polib.pofile(template_file()))]
    catalogue(folder, "xx", {text: change(text) for text in texts})
    app = launch(home, size)
    app.languages.prefer(["xx"])
    app.show_game(folder / "ruleset.yaml")
    if game == "wick":
        app.open(playset.load(folder))
        go(app, "back", "back")
    for name in TOURS[game].split():
        go(app, name)
        app.tick(0)
        for item in (one for one in app.scene().overlay if isinstance(one, Text)):
            width = text_width(item.text, item.size, item.bold)
            left = item.x - width * item.align
            assert -1 <= left <= left + width <= size[0] + 1, (name, item.text)
            english = set(re.findall("[A-Za-z]{3,}", item.text)) - {"Playset"}
            assert not english or app.is_showing_a_tool, (name, item.text)
    assert button_names(app)


def test_paragraphs_that_run_leftward_stand_at_the_right(home):
    folder = copy_of(home / "games", "tic-tac-toe").parent
    catalogue(folder, "he", {text: in_hebrew(text) for text in texts_of(playset.load(folder))})
    app = launch(home)
    app.languages.prefer(["he"])
    app.show_game(folder / "ruleset.yaml")
    go(app, "help")
    lines = [one for one in app.scene().overlay if isinstance(one, Text) and "\u05e9" in one.text]
    assert {one.align for one in lines} == {1}
