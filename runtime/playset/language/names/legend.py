"""Phrases such as `Blue rook`, and the legend that gives each a character on a map."""

from dataclasses import dataclass, field, replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.language.kernel.layout import NONE
from playset.language.names.declarations import Declarations
from playset.language.parsing.parser import normal


@dataclass(frozen=True)
class Contents:
    """What is on one site. `flags` names terrain and flag fields.

    Neighbours of a joined kind are one piece if they are drawn with one `symbol`.
    """

    piece: int = NONE
    owner: int = NONE
    flags: tuple[str, ...] = ()
    symbol: str = field(default="", compare=False)

    def phrase(self, names: Declarations) -> str:
        owner = [names.players[self.owner]] if self.owner != NONE else []
        piece = [names.pieces[self.piece]] if self.piece != NONE else []
        return " ".join([*owner, *piece, *self.flags])


def read_phrase(node: Node, names: Declarations) -> Contents:
    flags = [name for name, one in names.fields.items() if one.on_sites and one.is_set]
    words = normal(node.text).split() if node.value is not None else []
    for word in words:
        if word not in (known := [*names.players, *names.pieces, *flags]):
            start = max(0, node.text.find(word))
            raise mistake(
                Cause.UNKNOWN_NAME,
                node.part(start, start + len(word)),
                f"{quoted(word)} is not a player, a piece, terrain or a flag on sites",
                suggest(word, known),
            )

    def one_of(family: list[str], noun: str) -> int:
        found = [family.index(word) for word in words if word in family]
        if len(found) > 1:
            raise mistake(
                Cause.WRONG_VALUE, node.place, f"a site has only one {noun}", "keep one of them"
            )
        return found[0] if found else NONE

    piece = one_of(names.pieces, "piece")
    owner = one_of(names.players, "owner")
    return Contents(piece, owner, tuple(flag for flag in flags if flag in words))


def read_legend(section: Node, names: Declarations, report: Report) -> dict[str, Contents]:
    """A dot is an open site unless the legend gives it, or open sites, another meaning."""
    legend = {}
    for symbol, node in section.entries.items():
        with report.catching():
            if len(symbol) != 1:
                message = f"{quoted(symbol)} is not one character"
                suggestion = "a map has one character for each site"
                raise mistake(Cause.WRONG_VALUE, node.heading, message, suggestion)
            legend[symbol] = replace(read_phrase(node, names), symbol=symbol)
    return legend if Contents() in legend.values() else {".": Contents()} | legend


def open_symbols(legend: dict[str, Contents]) -> list[str]:
    """The characters for a site with nothing on it. A space, being unseen, comes last."""
    return sorted((one for one, found in legend.items() if found == Contents()), key=" ".__eq__)
