"""Lists the app's own texts in content/translations/app.pot, and merges that into each language."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import polib

from playset.checking.game_texts import texts_of_theme
from playset.checking.translations import template_file
from playset.documents.loading import load_document
from playset.documents.problems import Report
from playset.system import NO_SOUND
from playset.theme.expressions import DEFAULT_THEME
from playset.theme.hud import COMMANDS
from playset.translation.catalogues import app_folder, catalogue_files
from playset.translation.words import label_of

SOURCE = Path(__file__).resolve().parents[1] / "runtime" / "playset"
# Names that the app shows as it finds them.
NAMES = (
    *COMMANDS,
    *("back", "watch", "send", "share", "shop", "remix", "redo", "mirror", "details", "play"),
    *("person", "easy", "normal", "hard", "random", "adaptive", "scroll up", "scroll down"),
    *("left", "right", "up", "down", "up left", "up right", "down left", "down right"),
    *("name", "hint", "fewer", "more"),
)
NOTES = {"English": "The name of your own language, in that language."}


def marked_in(path: Path) -> Iterator[tuple[str, str]]:
    """Each text, with its plural if it has one."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        match node:
            case ast.Call(ast.Name("tr" | "translatable"), [ast.Constant(str(text)), *_]):
                yield text, ""
            case ast.Call(
                ast.Name("tr_count"), [_, ast.Constant(str(one)), ast.Constant(str(more))]
            ):
                yield one, more


def template() -> polib.POFile:
    theme = load_document(DEFAULT_THEME, "theme", Report())
    scripts = "".join(path.read_text("utf-8") for path in sorted(SOURCE.rglob("*.js")))
    plain = [*map(label_of, NAMES), *texts_of_theme(theme), NO_SOUND]
    texts = dict.fromkeys([*plain, *re.findall(r'\btr\("(.*?)"\)', scripts)], "")
    for path in sorted(SOURCE.rglob("*.py")):
        texts.update(marked_in(path))
    file = polib.POFile(wrapwidth=0)
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for text, plural in sorted(texts.items()):
        forms = {"msgid_plural": plural, "msgstr_plural": {0: "", 1: ""}} if plural else {}
        file.append(polib.POEntry(msgid=text, comment=NOTES.get(text, ""), **forms))
    return file


if __name__ == "__main__":
    listed = template()
    listed.save(str(template_file()))
    for path in catalogue_files([app_folder()]):
        language = polib.pofile(str(path), wrapwidth=0)
        language.merge(listed)
        language[:] = sorted(
            (one for one in language if not one.obsolete), key=lambda one: one.msgid
        )
        language.save()
