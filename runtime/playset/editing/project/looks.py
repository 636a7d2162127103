"""The things in a game that have a look or a sound."""

from dataclasses import dataclass

from playset.documents.nodes import Node
from playset.editing.project.dropping import BACKGROUND, MUSIC, DropTarget
from playset.engine.game import Game
from playset.engine.position import NONE
from playset.theme.looks import WHITE, Colour, Parts
from playset.theme.theme import Theme
from playset.translation.words import label_of


@dataclass(frozen=True)
class Look:
    """`piece` is the name of the kind that it is of, if it is of one."""

    target: DropTarget
    parts: Parts
    colour: Colour = WHITE
    piece: str = ""


def looks_of(game: Game, theme: Theme, merged: Node) -> list[Look]:
    names = game.rules.names
    looks = []
    for kind in range(len(names.pieces)):
        owners = [owner for piece, owner in theme.pieces if piece == kind] or [NONE]
        looks += [piece_look(game, theme, merged, kind, owner) for owner in owners]
    scenery = [*merged["scenery"].entries]
    scenery += [] if game.rules.dynamics else [one for one in names.terrain if one not in scenery]
    for name, (_, parts) in zip(scenery, theme.scenery, strict=True):
        looks.append(Look(DropTarget(label_of(name), ("scenery", name, "parts")), parts))
    if not game.rules.dynamics:
        looks.append(Look(DropTarget("Tile", ("board", "tile")), theme.board.tile))
    return [*looks, Look(DropTarget("Background", BACKGROUND), ())]


def piece_look(game: Game, theme: Theme, merged: Node, kind: int, owner: int) -> Look:
    names = game.rules.names
    piece = names.pieces[kind]
    words = (
        [names.players[owner], piece]
        if (kind, owner) in theme.pieces and owner != NONE
        else [piece]
    )
    written = (key for key in merged["pieces"].entries if sorted(key.split()) == sorted(words))
    key = next(written, " ".join(words))
    event = "move" if "move" in _used_events(game) else "put"
    usual = (one.owner for one in game.rules.legend.values() if one.piece == kind)
    owner = owner if owner != NONE else next(usual, NONE if game.rules.dynamics else 0)
    target = DropTarget(label_of(key), ("pieces", key), f"{event} {piece}")
    return Look(target, theme.look_of(kind, owner), theme.colour_of(kind, owner), piece)


def sounds_of(game: Game, merged: Node) -> list[tuple[DropTarget, list[str]]]:
    """The music, and then each event with the names of its sounds."""
    events = merged["events"].entries
    named = {key.partition("(")[0].strip() for key in events}
    keys = [*events, *(name for name in sorted(_used_events(game)) if name not in named)]
    found: list[tuple[DropTarget, list[str]]] = [(DropTarget("Music", MUSIC), [])]
    for key in keys:
        entry = merged["events"][key]
        names = [entry[one].text for one in ("sound", "landing") if one in entry]
        found.append((DropTarget(label_of(key.partition("(")[0]), ("events", key), key), names))
    return found


def _used_events(game: Game) -> set[str]:
    """Those that the rules' text names."""
    text = "".join(one.place.source.text for one in game.lineage)
    events = (name for name, _ in game.rules.code.program.events)
    return {name for name in events if f"{name}(" in text or f"emit({name}" in text}
