"""Copies a picture, a model, a sound or a font into a game, and has its theme use it."""

import itertools
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from playset.documents import folders
from playset.documents.nodes import Node
from playset.documents.problems import Report
from playset.documents.source import Place, Source
from playset.documents.watching import noting_files
from playset.documents.writing.text_edits import EditRefused, Keys, node_at
from playset.editing.project.project_edit import Changes
from playset.editing.project.theme_edits import ThemeEdits, Values, attempt
from playset.exchange import animations
from playset.theme.art import FONT_SUFFIXES, MODEL_SUFFIXES, PICTURE_SUFFIXES, ArtReader
from playset.theme.sounds.reading import SOUND_SUFFIXES, read_recording

SUFFIXES = (
    *PICTURE_SUFFIXES,
    *animations.SUFFIXES,
    *MODEL_SUFFIXES,
    *SOUND_SUFFIXES,
    *FONT_SUFFIXES,
)

BACKGROUND: Keys = ("background",)
MUSIC: Keys = ("music",)


@dataclass(frozen=True)
class DropTarget:
    """`keys` lead to a look's parts, an event, the background or the music.

    A sound that is dropped on a look goes to its `event`.
    """

    label: str
    keys: Keys
    event: str = ""


@dataclass(frozen=True)
class Brought:
    """A file as the game is to name it, and the `copies` that must be made for that."""

    name: str
    copies: dict[Path, bytes]
    animation: animations.Animation | None = None

    @property
    def as_picture(self) -> dict[str, Any]:
        if self.animation is None:
            return {"image": self.name}
        sheet = self.animation.sheet
        return {"image": self.name, "sheet": [sheet.columns, sheet.rows], **self.animation.timing}


def drop(edits: ThemeEdits, file: Path, target: DropTarget) -> bool:
    news = [f"{file.name} is in the game now. Save All keeps the change."]

    def make() -> Changes:
        brought = bring_in(file, edits.folder)
        if brought.animation and (tags := brought.animation.unknown_tags):
            news.append(f"No clip was made of the tags {', '.join(tags)}.")
        changes = edits.changes(_use(edits, brought, target))
        return replace(changes, created=brought.copies | changes.created)

    is_done = attempt(edits.session, edits.game, f"Use {file.name}", make)
    if is_done:
        edits.session.tell(" ".join(news))
    return is_done


def bring_in(file: Path, folder: Path) -> Brought:
    """An animation becomes a sheet of its frames. Raises EditRefused or ContentError."""
    file = file.resolve()
    is_picture = file.suffix.lower() in (*PICTURE_SUFFIXES, *animations.SUFFIXES)
    if is_picture and (animation := animations.animation_in(file)):
        sheet = file.with_suffix(".png")
        return Brought(*_copied(sheet, {sheet: animation.sheet.png}, folder), animation)
    needed = _checked(file)
    if file.is_relative_to(folder.resolve()):
        return Brought(file.relative_to(folder.resolve()).as_posix(), {})
    return Brought(*_copied(file, {path: path.read_bytes() for path in needed}, folder))


def _checked(file: Path) -> list[Path]:
    """It and the files that it names, which must lie in its own folder. Raises ContentError."""
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES:
        raise EditRefused(f"A game can use these kinds of file: {' '.join(SUFFIXES)}")
    file = file.resolve()
    name = Node(file.name, Place(Source(file, "")), file.name)
    reader = ArtReader(Report())
    needed: list[Path] = []
    with noting_files(needed.append):
        if suffix in SOUND_SUFFIXES:
            read_recording(Node({"file": name}, name.place))
        elif suffix in PICTURE_SUFFIXES:
            reader.texture(name)
        elif suffix in MODEL_SUFFIXES:
            reader.model(name)
        else:
            reader.font(name)
    if not all(path.is_relative_to(file.parent) for path in needed):
        raise EditRefused(f"{file.name} names a file outside its own folder")
    return list(dict.fromkeys(needed))


def _copied(file: Path, needed: dict[Path, bytes], folder: Path) -> tuple[str, dict[Path, bytes]]:
    """What the theme is to call it, and the copies to make. No other file is replaced."""
    home = folder / ("sounds" if file.suffix.lower() in SOUND_SUFFIXES else "art")
    contents = {path.relative_to(file.parent): data for path, data in needed.items()}
    plain = folders.slug(file.stem) or "file"
    for number in itertools.count(1):
        stem = plain if number == 1 else f"{plain}-{number}"
        main = (
            home / f"{stem}{file.suffix.lower()}" if len(needed) == 1 else home / stem / file.name
        )
        copies = {
            main if inner.as_posix() == file.name else main.parent / inner: data
            for inner, data in contents.items()
        }
        if all(not path.exists() or path.read_bytes() == data for path, data in copies.items()):
            break
    return main.relative_to(folder).as_posix(), {
        path: data for path, data in copies.items() if not path.exists()
    }


def _use(edits: ThemeEdits, brought: Brought, target: DropTarget) -> Values:
    file = brought.name
    suffix = Path(file).suffix.lower()
    stem = folders.slug(Path(file).stem).replace("-", "_") or "art"
    if suffix in FONT_SUFFIXES:
        return {("font",): file}
    if suffix in SOUND_SUFFIXES:
        return _use_sound(edits, file, stem, target)
    is_picture = suffix in PICTURE_SUFFIXES
    if target.keys == MUSIC or (target.keys == BACKGROUND and not is_picture):
        raise EditRefused(f"{target.label} cannot be that kind of file")
    if target.keys == BACKGROUND:
        kept = {key: edits.merged["background"].get(key) for key in ("top", "bottom")}
        return {BACKGROUND: kept | brought.as_picture}
    mesh: dict[str, Any] = (
        {"shape": "sprite", **brought.as_picture} if is_picture else {"model": file}
    )
    if brought.animation and target.keys[0] == "pieces":
        clip = animations.clip_named(stem)
        if brought.animation.clips:
            mesh["clips"] = brought.animation.clips
        elif clip and (sprite := _sprite_of(edits, target)):
            return {("meshes", sprite, "clips", clip): brought.as_picture}
    name = _name_for(edits, "meshes", stem, mesh)
    values: Values = {("meshes", name): mesh}
    if target.keys[0] != "events":
        return values | {target.keys: [{"mesh": name}]}
    burst = edits.unused_name("particles", stem)
    values["particles", burst] = {"parts": [{"mesh": name, "scale": 0.3}]}
    return values | {(*target.keys, "particles"): burst}


def _sprite_of(edits: ThemeEdits, target: DropTarget) -> str:
    look = node_at(edits.merged, target.keys)
    meshes = (part["mesh"].text for part in (look.items if look else ()))
    return next(
        (one for one in meshes if edits.merged["meshes"][one]["shape"].text == "sprite"), ""
    )


def _use_sound(edits: ThemeEdits, file: str, stem: str, target: DropTarget) -> Values:
    if target.keys in (MUSIC, BACKGROUND):
        return {MUSIC: {"file": file}}
    if not target.event:
        raise EditRefused("Drop a sound on a piece, an event or the music")
    name = _name_for(edits, "sounds", stem, {"file": file})
    events = edits.merged["events"]
    # An event for one kind of piece takes the place of the general one.
    general = events.get(target.event, events.get(target.event.split()[0], {}))
    return {("sounds", name): {"file": file}, ("events", target.event): general | {"sound": name}}


def _name_for(edits: ThemeEdits, section: str, stem: str, entry: dict[str, Any]) -> str:
    alike = (name for name, node in edits.merged[section].entries.items() if node.plain() == entry)
    return next(alike, None) or edits.unused_name(section, stem)
