"""Reads what a theme puts round the board: the HUD's items, tips, and the screens' words."""

from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, mistake, quoted, suggest
from playset.language.ir import Type
from playset.language.parsing.parser import normal
from playset.theme.expressions import ExpressionCompiler, Question, Wording
from playset.theme.icons import ICONS
from playset.translation.words import label_of

_PLAYER = {"player": Type.PLAYER}
_NO_WORDS = Wording()
COMMANDS = ("menu", "undo", "restart", "hint", "speed", "skip")

_KINDS = ("text", "button", "show", "piece", "die")
_FOREIGN_KEYS = {
    "text": "label icon primary",
    "button": "caption each meter",
    "show": "label icon primary caption each meter",
    "piece": "label icon primary each meter",
    "die": "label icon primary caption each meter",
}


@dataclass(frozen=True, eq=False)
class HudItem:
    """`kind` is `text`, `button`, or what is shown. `name` is a button's command or action."""

    kind: str
    at: str
    when: Question | None = None
    text: Wording = _NO_WORDS
    caption: Wording = _NO_WORDS
    piece: Question | None = None
    die: Question | None = None
    meter: Question | None = None
    each_player: bool = False
    name: str = ""
    label: str = ""
    icon: str = ""
    primary: bool = False
    width: float = 0
    height: float = 0
    area: str = ""


@dataclass(frozen=True, eq=False)
class Paragraph:
    """With `moves`, it has a picture of the `level` after so many."""

    text: str
    level: str = ""
    moves: int | None = None


@dataclass(frozen=True, eq=False)
class Screens:
    """`titles` has the heading for a `win`, `draw` and `loss`, and for being `out`."""

    start_text: str
    play_label: str
    opponent: str
    pose: int
    alternates: bool
    how_to_play: tuple[Paragraph, ...]
    end_style: str
    titles: dict[str, Wording]
    end_figure: Wording
    end_note: Wording
    end_graph: Question | None
    again_label: str
    offers_maker: bool
    open_levels: int | None


def read_items(listed: Node, compiler: ExpressionCompiler) -> tuple[HudItem, ...]:
    """There is always a way to the menu, and a button for each action that has no choices."""
    items = []
    for node in listed.items:
        with compiler.report.catching():
            items.append(_item(node, compiler))
    if not any(item.name == "menu" and not item.when for item in items):
        items.insert(0, HudItem("button", "top_left", name="menu", icon="menu"))
    listed_names = {*COMMANDS, *compiler.rules.periods, *(item.name for item in items)}
    items += [
        HudItem("button", "bottom", name=action.name, label=label_of(action.name))
        for action in compiler.rules.turns.actions
        if not action.choices and action.name not in listed_names
    ]
    return tuple(items)


def _item(node: Node, compiler: ExpressionCompiler) -> HudItem:
    kinds = [kind for kind in _KINDS if kind in node]
    if len(kinds) != 1:
        message = "an item has one of 'text', 'button', 'show', 'piece' and 'die'"
        raise mistake(Cause.CONFLICTING_KEYS, node.place, message, "give just one")
    foreign = _FOREIGN_KEYS[kinds[0]]
    for key in foreign.split():
        if key in node:
            message = f"'{key}' does not go with '{kinds[0]}'"
            raise mistake(Cause.CONFLICTING_KEYS, node[key].heading, message, "remove it")
    name = normal(node["button"].text)
    icon = node["icon"].text
    plain = [action.name for action in compiler.rules.turns.actions if not action.choices]
    if name and name not in (*COMMANDS, *plain):
        message = f"{quoted(name)} is neither a command nor an action with no choices"
        raise mistake(
            Cause.UNKNOWN_NAME, node["button"].place, message, suggest(name, [*COMMANDS, *plain])
        )
    if icon and icon not in ICONS:
        message = f"unknown icon {quoted(icon)}"
        raise mistake(Cause.UNKNOWN_NAME, node["icon"].place, message, suggest(icon, ICONS))
    given = _PLAYER if "each" in node else {}
    return HudItem(
        kind=node.get("show", kinds[0]),
        at=node.get("at", "top"),
        when=compiler.condition(node, given),
        text=compiler.wording(node["text"], given),
        caption=compiler.wording(node["caption"], given),
        piece=compiler.question(node["piece"], Type.PIECE, {}) if "piece" in node else None,
        die=compiler.question(node["die"], Type.NUMBER, {}) if "die" in node else None,
        meter=compiler.question(node["meter"], Type.REAL, given) if "meter" in node else None,
        each_player="each" in node,
        name=name,
        label=node.get("label", "" if icon else label_of(name)),
        icon=icon,
        primary=node.get("primary", False),
        width=node.get("width", 0),
        height=node.get("height", 0),
        area=node["area"].text,
    )


def read_tips(section: Node, compiler: ExpressionCompiler) -> dict[str, Wording]:
    actions = {action.name: action for action in compiler.rules.turns.actions}
    tips = {}
    for name, node in section.entries.items():
        if action := actions.get(normal(name)):
            with compiler.report.catching():
                given = {choice.name: choice.chosen.type for choice in action.choices}
                tips[action.name] = compiler.wording(node, given)
        else:
            message = f"the rules have no action {quoted(name)}"
            compiler.report.warn(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, actions))
    return tips


def read_screens(document: Node, opponents: list[str], compiler: ExpressionCompiler) -> Screens:
    start = document["start_screen"]
    end = document["end_screen"]
    opponent = start.get("opponent", opponents[(len(opponents) - 1) // 2])
    if opponent not in opponents:
        message = f"the game has no opponent {quoted(opponent)}"
        raise mistake(
            Cause.UNKNOWN_NAME, start["opponent"].place, message, suggest(opponent, opponents)
        )
    worded = {}
    for key in ("win", "draw", "loss", "out", "figure", "note"):
        with compiler.report.catching():
            worded[key] = compiler.wording(end[key], {})
    if len(worded) < 6:
        raise ContentError
    return Screens(
        start_text=start.get("text", ""),
        play_label=start.get("play"),
        opponent=opponent,
        pose=start.get("pose"),
        alternates=start.get("alternate", False),
        how_to_play=tuple(map(_paragraph, document["how_to_play"].items)),
        end_style=end.get("style"),
        end_figure=worded.pop("figure"),
        end_note=worded.pop("note"),
        end_graph=compiler.question(end["graph"], Type.NUMBER, _PLAYER) if "graph" in end else None,
        titles=worded,
        again_label=end.get("again"),
        offers_maker=document.get("maker", True),
        open_levels=document.get("open_levels"),
    )


def _paragraph(node: Node) -> Paragraph:
    if not node.entries:
        return Paragraph(node.text)
    return Paragraph(node["text"].text, node["level"].text, node.get("moves", 0))
