"""Which part of the manual is about a place in a document."""

from playset.documents.schema import Kind
from playset.language.words.general import WORDS
from playset_editor.text.completion import word_around
from playset_editor.text.context import PICTURES, PROSE, context_at

_PAGES = {
    "ruleset": "language.md#sections",
    "theme": "themes.md",
    "level": "files.md#levels",
    "board": "files.md#boards",
    "save": "files.md#saves-and-replays",
}
# The sections of each kind of document that have a heading of their own.
_HEADINGS = {
    "ruleset": {
        "language.md#a-turn": "actions end skip out",
        "language.md#expressions": "define",
        "language.md#fields": "fields",
        "language.md#steps": "setup procedures",
        "language.md#shapes": "shapes",
        "opponents.md": "opponents",
        "tabletop.md#cards": "cards piles",
        "tabletop.md#secrets": "secrets",
        "tabletop.md#repeated-positions": "history",
        "tabletop.md#turns-teams-and-points": "teams first",
        "tabletop.md#lists-and-options": "options",
        "physics.md#sections": "bodies materials areas gravity wind air",
        "physics.md#events": "events",
        "physics.md#currencies-and-upgrades": "currencies upgrades",
        "checking.md": "require examples",
        "files.md#boards": "board",
        "files.md#extend": "extend without",
        "pieces.md#joined-pieces": "joined",
        "pieces.md#stacked-pieces": "stacked",
        "tabletop.md#tables": "tables",
    },
    "theme": {
        "themes.md#meshes": "meshes",
        "themes.md#materials": "materials",
        "themes.md#parts": "board scenery pieces other_pieces cues",
        "themes.md#faces-piles-and-the-dock": "faces stacks dock",
        "tabletop.md#how-cards-look": "cards traits piles",
        "themes.md#events": "events particles",
        "themes.md#the-hud-and-the-screens": "hud tips start_screen end_screen how_to_play emblems",
        "themes.md#layout": "layout",
        "coming-back.md#coaching": "coach",
        "coming-back.md#milestones-and-achievements": "milestones achievements",
        "themes.md#camera-and-lights": "camera lights",
        "art.md#backgrounds": "background",
        "art.md#fonts": "font",
        "art.md#variants": "variants",
        "themes.md#sound": "sounds music instruments",
        "physics.md#themes": "arena",
    },
    "level": {
        "files.md#boards": "board",
        "art.md#variants": "theme",
        "coming-back.md": "coach opponents other_days",
    },
}


def topic_at(text: str, offset: int, kind: Kind) -> tuple[str, str]:
    """A page with perhaps a heading, and a word to find there."""
    start, end = word_around(text, offset)
    word = text[start:end]
    keys = context_at(text, start).keys
    is_expression = keys and not text.startswith(":", end) and keys[-1] not in (*PICTURES, *PROSE)
    if kind == "ruleset" and is_expression and any(word == name for _, name in WORDS):
        return "words.md", word
    section = keys[0] if keys else word
    fitting = (page for page, names in _HEADINGS.get(kind, {}).items() if section in names.split())
    return next(fitting, _PAGES[kind]), ""
