"""Where the built-in content, the user's library and a game's files are."""

import os
import re
import sys
import unicodedata
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath

import platformdirs

from playset.documents import editions
from playset.documents.causes import Cause
from playset.documents.data import data_folder
from playset.documents.level_notes import notes_on
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted, suggest
from playset.documents.watching import note_file

SUFFIXES = (".yaml", ".yml", ".json")

_FOLDERS_SEARCHED = 50
_NUMBERING = re.compile(r"^([0-9]+)[-_ ]+(?=.)")
_NOT_ON_WINDOWS = re.compile('[:<>"|?*]')


def user_folder() -> Path:
    return Path(os.environ.get("PLAYSET_HOME") or platformdirs.user_data_dir("playset", False))


def is_document(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.name.startswith(".")


def document_in(folder: Path, stem: str) -> Path | None:
    paths = (folder / f"{stem}{suffix}" for suffix in SUFFIXES)
    return next((path for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def _listing(folder: Path) -> list[Path]:
    """A folder's entries, with numbers in order: 2 before 10."""

    def order(path: Path) -> str:
        return re.sub(r"[0-9]+", lambda digits: digits.group().zfill(12), path.name.casefold())

    try:
        return sorted(folder.iterdir(), key=order)
    except OSError:
        return []


def slug(name: str) -> str:
    """The same whether accents were typed joined or apart. Many scripts spell vowels as marks."""
    letters = unicodedata.normalize("NFC", name.casefold())
    spelt = "".join(one if unicodedata.category(one)[0] in "LMN" else " " for one in letters)
    return "-".join(spelt.split())


def games_in(library: Path) -> dict[str, Path]:
    """Ruleset files by game id."""
    found = ((folder, document_in(folder, "ruleset")) for folder in _listing(library))
    return {slug(folder.name): ruleset for folder, ruleset in found if ruleset}


def built_in_games() -> dict[str, Path]:
    found: dict[str, Path] = {}
    for library in editions.libraries():
        found |= games_in(library)
    return found


def featured_file() -> Path:
    """It has the ids of the games that lead the launcher, one to a line."""
    return data_folder("content") / "featured.txt"


@lru_cache(maxsize=1 << 12)
def is_built_in(path: Path) -> bool:
    return path.is_relative_to(data_folder("content")) or editions.holds(path)


def games(*near: Path) -> dict[str, Path]:
    """Games in the folders `near` hide the user's, which hide the built-in ones."""
    found = built_in_games()
    for library in (user_folder() / "games", *reversed(near)):
        found |= games_in(library)
    return found


def named_game(name: Node, known: dict[str, Path]) -> Path:
    if slug(name.text) not in known:
        message = f"unknown game {quoted(name.text)}"
        raise mistake(Cause.UNKNOWN_GAME, name.place, message, suggest(name.text, known))
    return known[slug(name.text)]


def level_files(game_folder: Path) -> list[Path]:
    """In their order, with the drafts."""
    return list(level_orders(game_folder / "levels"))


def level_orders(folder: Path) -> dict[Path, float]:
    """Each level's `order`, or else its file's number, from the first level to the last."""
    orders = {}
    number = -1
    for path in documents_in(folder):
        # Files with no number, or the same one, stay in the order of their names.
        number = max(level_number(path) or 0, number + 1)
        own = notes_on(path).order
        orders[path] = number if own is None else own
    return dict(sorted(orders.items(), key=lambda entry: entry[1]))


def documents_in(folder: Path) -> list[Path]:
    return [path for path in _listing(folder) if is_document(path)]


def level_id(path: Path) -> str:
    """A file's leading number only orders it, so renumbering keeps a level's identity."""
    return slug(unnumbered(path))


def unnumbered(path: Path) -> str:
    return _NUMBERING.sub("", path.stem)


def level_number(path: Path) -> int | None:
    found = _NUMBERING.match(path.stem)
    return int(found[1]) if found else None


def project_of(file: Path) -> Path:
    """The folder outside which a file may name no other."""
    folder = file.parent
    return folder.parent if folder.name in ("levels", "boards") else folder


def storable(name: str) -> str:
    """What a file from another system's zip is called here."""
    return _NOT_ON_WINDOWS.sub("_", name) if sys.platform == "win32" else name


def _as_stored(folder: Path, name: str) -> Path:
    """A Mac may store a name's accents apart from their letters."""
    spellings = [
        folder / name,
        folder / storable(name),
        *(folder / unicodedata.normalize(form, name) for form in ("NFC", "NFD")),
    ]
    return next((path for path in spellings if path.exists()), spellings[0])


def named_file(name: Node, within: Path | None = None) -> Path:
    """The file that content names, beside the naming file or at the top of its project.

    A name that is written in some other file of the project starts `within` that one's folder.
    """
    origin = name.place.source.path
    project = project_of(origin)
    starts = (within,) if within else (origin.parent, project)
    for folder in starts:
        try:
            path = _as_stored(folder, name.text.replace("\\", "/")).resolve()
            exists = path.is_file()
        except (OSError, ValueError, RuntimeError):
            continue
        if not any(path.is_relative_to(top.resolve()) for top in (project, data_folder("content"))):
            if folder == starts[0]:
                message = f"{quoted(name.text)} is outside this project's folder"
                suggestion = f"move the file into {project.name}/"
                raise mistake(Cause.OUTSIDE_PROJECT, name.place, message, suggestion)
            continue
        note_file(path)
        if exists:
            return path
    suggestion = _suggested_path(within or project, name.text)
    raise mistake(
        Cause.MISSING_FILE, name.place, f"there is no file {quoted(name.text)}", suggestion
    )


def _suggested_path(folder: Path, name: str) -> str:
    """Suggests the same path in other letter cases, a namesake elsewhere, or a similar path."""
    wanted = PurePosixPath(name.replace("\\", "/").casefold())
    along = [folder]
    for part in wanted.parts:
        along = [one for path in along for one in _listing(path) if one.name.casefold() == part]
    found = [path for path in along if path.is_file()]
    waiting = [] if found else [folder]
    for parent in islice(waiting, _FOLDERS_SEARCHED):
        entries = [one for one in _listing(parent) if not one.name.startswith(".")]
        waiting += [one for one in entries if one.is_dir()]
        found += [one for one in entries if one.is_file()]
    namesakes = [path for path in found if path.name.casefold() == wanted.name]
    names = [path.relative_to(folder).as_posix() for path in namesakes or found]
    otherwise = "check the path, which starts at the game's folder"
    return suggest(name, names, otherwise, likeness=0 if namesakes else 0.6)
