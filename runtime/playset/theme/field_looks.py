"""Reads how a theme shows the rules' fields: as piles, on faces, in a dock, and in the HUD."""

from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake
from playset.language.ir import Type
from playset.language.kernel.layout import MAX_NUMBER
from playset.language.names.fields import Field
from playset.language.names.literals import literal
from playset.language.parsing.parser import normal
from playset.language.rules import Rules
from playset.theme.expressions import DEFAULT_THEME, ExpressionCompiler, Wording
from playset.theme.hud import HudItem
from playset.theme.looks import DockLook, FaceLook, Stack, colour
from playset.theme.parts import PartReader, named, values_of

_HERE = {"here": Type.SITE}
_MOST_READOUTS = 3
_READ_OUT = (Type.NUMBER, Type.FLAG, Type.OPTION)


def read_stacks(document: Node, parts: PartReader) -> dict[str, Stack]:
    """Where a theme has `show_fields`, the first number on sites is a stack of counters."""
    if shows_fields(document) and not document["stacks"].entries:
        counter = parts.read(document["board"]["counter"])
        shown = _first_number(parts.rules, "site")
        return (
            {shown.name: Stack(shown, counter, 0.09, 8, numbered=True, is_plain=True)}
            if shown
            else {}
        )
    fields = parts.rules.names.fields.items()
    counts = {name: one for name, one in fields if one.on_sites and one.type is Type.NUMBER}
    stacks = {}
    for name, node in document["stacks"].entries.items():
        values = values_of(node)
        values["parts"] = parts.read(node["parts"])
        with parts.report.catching():
            field = named(replace(node.key or node, text=normal(name)), counts, "number on sites")
            stacks[field.name] = Stack(field, **values)
    return stacks


def read_faces(document: Node, parts: PartReader) -> dict[int, FaceLook]:
    """Where a theme has `show_fields`, the first number on pieces is written on them."""
    rules = parts.rules
    compiler = ExpressionCompiler(parts.rules, parts.report, facts={})
    kinds = {name: kind for kind, name in enumerate([] if rules.dynamics else rules.names.pieces)}
    shown = _first_number(rules, "piece")
    if shown and shows_fields(document) and not document["faces"].entries:
        text = f"{shown.name}[here]"
        number = compiler.question(Node(text, document.place, text), Type.NUMBER, _HERE)
        return dict.fromkeys(kinds.values(), FaceLook(Wording.of(number), size=0.28, is_plain=True))
    faces = {}
    for name, node in document["faces"].entries.items():
        with parts.report.catching():
            kind = named(replace(node.key or node, text=normal(name)), kinds, "piece on a board")
            faces[kind] = _face(node, compiler)
    return faces


def read_dock(node: Node, parts: PartReader) -> DockLook | None:
    """For the first action that chooses a slot and then a site, if a field holds shapes."""
    fields = parts.rules.names.fields.items()
    rows = {name: one for name, one in fields if one.per == "slot" and one.type is Type.SHAPE}
    fitting = {
        action.name: number
        for number, action in enumerate(parts.rules.turns.actions)
        if [choice.chosen.type for choice in action.choices] == [Type.NUMBER, Type.SITE]
    }
    field = next(iter(rows.values()), None)
    action = next(iter(fitting.values()), None)
    if "field" in node:
        field = named(node["field"], rows, "field of shapes with slots")
    if "action" in node:
        action = named(node["action"], fitting, "action that chooses a slot and a site")
    if field is None or action is None:
        return None
    tray = parts.read(node["tray"])
    refused = colour(node["refused"].text)
    return DockLook(field, action, node.get("scale"), tray, refused)


def plain_readouts(document: Node, compiler: ExpressionCompiler) -> tuple[HudItem, ...]:
    """Where a theme has `show_fields`, the first few of the game's values and of each player's
    stand in the HUD."""
    rules = compiler.rules
    fields = rules.names.fields.values() if shows_fields(document) and not rules.dynamics else ()
    items = []
    for per, index in (("game", ""), ("player", "[player]")):
        own = [one for one in fields if one.per == per and one.type in _READ_OUT]
        seen = [one for one in own if not rules.names.is_never_seen(one.name)]
        for field in seen[:_MOST_READOUTS]:
            node = Node(field.name + index, document.place, field.name + index)
            value = compiler.question(node, None, {"player": Type.PLAYER} if index else {})
            caption = Wording(field.name.replace("_", " "))
            items.append(
                HudItem(
                    "text",
                    "bottom",
                    text=Wording.of(value),
                    caption=caption,
                    each_player=bool(index),
                )
            )
    return tuple(items)


def shows_fields(document: Node) -> bool:
    """A game with no theme does."""
    return bool(document.get("show_fields", document.place.source.path == DEFAULT_THEME))


def _first_number(rules: Rules, holder: str) -> Field | None:
    fields = [] if rules.dynamics else rules.names.fields.values()
    numbers = (one for one in fields if one.per == holder and one.type is Type.NUMBER)
    return next((one for one in numbers if not rules.names.is_never_seen(one.name)), None)


def _face(node: Node, compiler: ExpressionCompiler) -> FaceLook:
    if ("by" in node) != ("colours" in node):
        raise mistake(Cause.MISSING_KEY, node.heading, "'by' goes with 'colours'", "give both")
    steps = [
        (literal(one.key or one, "colours", Type.NUMBER, -MAX_NUMBER, MAX_NUMBER), colour(one.text))
        for one in node["colours"].entries.values()
    ]
    by = compiler.question(node["by"], Type.NUMBER, _HERE) if steps else None
    text = compiler.wording(node["text"], _HERE)
    return FaceLook(text, node.get("size", FaceLook.size), by, tuple(sorted(steps)))
