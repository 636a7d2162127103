"""What a game's translations lack or no longer need, and bringing one up to date."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import polib

from playset.checking.game_texts import texts_of
from playset.documents.causes import Cause
from playset.documents.problems import Report, counted, mistake, quoted
from playset.documents.reading import read_file, read_source
from playset.documents.source import Place, Source
from playset.engine.game import Game
from playset.translation import catalogues
from playset.translation.catalogues import catalogue_files, files_for, language_of
from playset.translation.po_files import PoFile, read_catalogue


def template_file() -> Path:
    """It lists the app's own texts."""
    return catalogues.app_folder() / catalogues.FOLDER / "app.pot"


@cache
def app_entries() -> list[polib.POEntry]:
    return list(PoFile(read_file(template_file())).entries)


def check_translations(game: Game, report: Report) -> None:
    for path in catalogue_files([game.path.parent]):
        with report.catching():
            check_translation(game, path, report)


def check_translation(game: Game | None, path: Path, report: Report) -> None:
    if not catalogues.LANGUAGE.fullmatch(path.stem):
        message = f"{quoted(path.stem)} is no language's code"
        suggestion = "name the file like es.po or pt_BR.po"
        raise mistake(Cause.BAD_TRANSLATION, Place(Source(path, "")), message, suggestion)
    file = PoFile(read_source(path))
    file.catalogue(report)
    if game:
        _check_coverage(game, file, report)


def _check_coverage(game: Game, file: PoFile, report: Report) -> None:
    path = file.source.path
    known = _inherited(game, path) | {one.msgid for one in file.entries.translated_entries()}
    doubtful = {one.msgid for one in file.entries.fuzzy_entries()}
    texts = texts_of(game)
    of_the_app = {one.msgid for one in app_entries()}
    update = f"run 'playset translate' for {path.stem}"
    for text in (one for one in texts if one not in known):
        lack = "only a doubtful translation" if text in doubtful else "no translation"
        message = f"{quoted(text)} has {lack} in {path.name}"
        report.warn(Cause.MISSING_TRANSLATION, texts[text], message, f"{update}, and fill it in")
    if lacking := _of_the_app(path, of_the_app - known - texts.keys()):
        message = (
            f"it lacks {counted(len(lacking), 'text')} of the app's, such as {quoted(lacking[0])}"
        )
        report.warn(Cause.MISSING_TRANSLATION, file.line(1), message, f"{update}, and fill them in")
    for entry in file.entries:
        if not (entry.obsolete or entry.msgid in texts or entry.msgid in of_the_app):
            message = f"the game no longer says {quoted(entry.msgid)}"
            report.warn(Cause.STALE_TRANSLATION, file.place_of(entry), message, update)


def brought_up_to_date(game: Game, path: Path) -> polib.POFile:
    """With an entry for each text that needs one. No translation that it had is lost."""
    own = PoFile(read_source(path)).entries if path.exists() else _new_file(path.stem)
    known = _inherited(game, path) - {one.msgid for one in own.translated_entries()}
    wanted = {one.msgid: one for one in app_entries()}
    texts = texts_of(game)
    template = polib.POFile()
    for text, place in texts.items():
        if text not in known and text not in wanted:
            home = place.source.path.parent
            name = (
                f"levels/{place.source.path.name}"
                if home.name == "levels"
                else place.source.path.name
            )
            template.append(polib.POEntry(msgid=text, occurrences=[(name, "")]))
    of_the_app = _of_the_app(path, wanted) or wanted.keys() & texts
    template.extend(one for text, one in wanted.items() if text in of_the_app and text not in known)
    own.merge(template)
    order = {one.msgid: number for number, one in enumerate(template)}
    kept = [one for one in own if not one.obsolete or one.msgstr or any(one.msgstr_plural.values())]
    own[:] = sorted(kept, key=lambda one: order.get(one.msgid, len(order)))
    own.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    return own


def _new_file(language: str) -> polib.POFile:
    file = polib.POFile(wrapwidth=0)
    file.metadata = {"Language": language, "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    return file


def _of_the_app(path: Path, texts: Iterable[str]) -> list[str]:
    """The app is written in English, so that needs none of them."""
    return [] if language_of(path.stem).partition("-")[0] == catalogues.ENGLISH else sorted(texts)


def _inherited(game: Game, path: Path) -> set[str]:
    """What the app, the games that it extends, or the language's other regions have translated."""
    files = catalogue_files([*game.folders, catalogues.app_folder()])
    others = (one for one in files_for(language_of(path.stem), files) if one != path)
    return {text for one in others for text in read_catalogue(one).forms}
