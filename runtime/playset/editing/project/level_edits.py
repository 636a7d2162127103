"""What can be done to levels from the project's board. Each raises EditRefused or ContentError."""

from collections.abc import Collection
from functools import partial
from pathlib import Path

from playset import templates
from playset.documents import folders
from playset.documents.problems import quoted
from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.editing.project.ordering import orders_for, with_order
from playset.editing.project.project_edit import Changes, Edit
from playset.editing.survey import LevelFacts
from playset.editing.workspace import Workspace


def _setting(key: str, value: object) -> Edit:
    return lambda source: with_value(source, (key,), value)


def placing(files: list[Path], moved: Collection[Path]) -> dict[Path, Edit]:
    """The edits that put a folder's levels in this order. Only the `moved` are out of place."""
    old = folders.level_orders(files[0].parent)
    orders = {} if files == list(old) else orders_for(files, moved, old)
    return {path: partial(with_order, order) for path, order in orders.items()}


def moving(
    every: list[LevelFacts], chosen: list[LevelFacts], place: int, world: str | None
) -> Changes:
    """They go together, after so many of the others. A `world` of None leaves theirs."""
    paths = [one.path for one in chosen]
    others = [one.path for one in every if one not in chosen]
    edits = placing([*others[:place], *paths, *others[place:]], paths)
    for one in chosen:
        if world is not None and one.world != world:
            edits[one.path] = partial(_in_world, world, edits.get(one.path))
    return Changes(edits=edits)


def _in_world(world: str, first: Edit | None, source: Source) -> Source:
    return with_value(first(source) if first else source, ("world",), world or None)


def duplicating(workspace: Workspace, every: list[LevelFacts], chosen: list[LevelFacts]) -> Changes:
    """Each copy comes after its original."""
    taken = {one.name for one in every}
    names = []
    for one in chosen:
        names.append(templates.unused(f"{one.name[:190]} copy", taken))
        taken.add(names[-1])
    paths = templates.next_levels_in(chosen[0].path.parent, names)
    created = {}
    copies = {}
    for one, name, path in zip(chosen, names, paths, strict=True):
        source = with_value(workspace.read(one.path), ("name",), name)
        copies[one] = path.with_suffix(one.path.suffix)
        created[copies[one]] = with_value(source, ("formerly",), None)
    order = [path for one in every for path in (one.path, copies.get(one)) if path]
    edits = placing(order, created)
    placed = {path: edits.pop(path)(source).encode() for path, source in created.items()}
    return Changes(created=placed, edits=edits)


def setting_par(chosen: list[LevelFacts]) -> Changes:
    """To the fewest moves, of those that have been solved."""
    solved = {one: one.grade.moves for one in chosen if one.grade and one.grade.moves}
    if not solved:
        raise EditRefused("None of these has been solved")
    wrong = (one for one in solved if one.par != solved[one])
    return Changes(edits={one.path: _setting("par", solved[one]) for one in wrong})


def renaming(path: Path, text: str) -> Changes:
    """Its id changes with its file, so the old one goes in `formerly`, where the games look."""
    name = " ".join(text.split())
    old = folders.level_id(path)
    number = path.stem.removesuffix(folders.unnumbered(path))
    renamed = path.with_name(f"{number}{folders.slug(name)}{path.suffix}")
    new = folders.level_id(renamed)
    if not folders.slug(name) or len(name) > 200:
        raise EditRefused("A name needs a letter or a digit, and has at most 200 characters")
    if new != old and new in map(folders.level_id, folders.documents_in(path.parent)):
        raise EditRefused(f"Another level's file is called {quoted(new)}")
    if new == old:
        return Changes(edits={path: _setting("name", name)})

    def edited(source: Source) -> Source:
        earlier = [
            one.text for one in parse(source)["formerly"].items if one.text not in (old, new)
        ]
        return with_value(with_value(source, ("name",), name), ("formerly",), [*earlier, old])

    return Changes(edits={path: edited}, moved={path: renamed})


def deleting(workspace: Workspace, paths: list[Path]) -> Changes:
    """The rules are opened first, so that the last tab to close does not close the project."""
    if ruleset := folders.document_in(folders.project_of(paths[0]), "ruleset"):
        workspace.open(ruleset)
    return Changes(deleted=paths)
