"""Short digests by which a save knows its rules and its position again."""

import hashlib
import json
from typing import Any

from playset.documents.inheritance import CLAIMS
from playset.documents.nodes import Node
from playset.engine.game import Game
from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.moves import spell
from playset.language.ir import Type
from playset.language.kernel import pieces
from playset.language.kernel.layout import MOVER
from playset.language.kernel.primitives import load

# What may change in a ruleset or a level without changing how it plays.
_WORDING = (
    "$schema",
    "extend",
    "game",
    "name",
    "author",
    "draft",
    "solution",
    "order",
    "needs",
    "before",
    "after",
    "decoration",
    "locked",
    "about",
    "site",
    "world",
    "hint",
    "par",
    "theme",
    "formerly",
    "coach",
    "other_days",
)
_ADVICE = ("require", "clutter", "examples", "opponents", *CLAIMS)


def _digest(value: object) -> str:
    text = json.dumps(value, ensure_ascii=True)
    return hashlib.sha256("".join(text.replace("\\n", "").split()).encode()).hexdigest()[:16]


def of_rules(game: Game, level: Level) -> str:
    """Of what the files say, not of the code made from them, which differs between releases."""
    board = level.board
    documents = (game.document, level.document)
    said = [
        sorted(item for item in _without_reasons(one).items() if item[0] not in _WORDING + _ADVICE)
        for one in documents
    ]
    # The board may be in a file of its own.
    return _digest([said, *board.definition])


def _without_reasons(document: Node) -> dict[str, Any]:
    """An ending's reason is only wording."""
    said: dict[str, Any] = document.plain()
    for ending in said["end"] if isinstance(said.get("end"), list) else ():
        ending.pop("reason", None)
    return said


def of_position(match: Match) -> dict[str, str]:
    """A digest of each part of the state by name, so that a new field spoils no old save."""
    names = match.rules.names
    state = match.state
    table = match.level.table
    board = match.level.board

    def spelt(number: int, type: Type) -> object:
        return spell(number, type, board, names)

    parts: dict[str, object] = {"the turn": [spelt(state[MOVER], Type.PLAYER), match.result]}
    for number, name in enumerate(names.pieces):
        parts[name] = spelt(pieces.of_kind(state, number), Type.SITES)
    for number, name in enumerate(match.players):
        parts[name] = spelt(pieces.owned_by(state, table, number), Type.SITES)
    for name, field in names.fields.items():
        if field.is_set:
            slots = range(field.slot, field.slot + field.copies)
            parts[name] = [spelt(load(state, slot), field.set_type) for slot in slots]
        else:
            parts[name] = [spelt(value, field.type) for value in match.position.values(field)]
    if names.joined:
        parts["the joins"] = [spelt(cells, Type.SITES) for cells in match.position.joins]
    if names.most_covered:
        parts["the stacks"] = match.view_for(0).stacks
    if names.piles:
        piles = match.position.piles
        parts["the cards"] = [[spelt(card, Type.CARD) for card in pile] for pile in piles]
    return {name: of_part(part) for name, part in parts.items()}


def of_part(part: object) -> str:
    return _digest(part)[:8]
