"""Reads how cards look, and where their piles lie."""

from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, quoted, suggest
from playset.language.names.cards import Pile, Written
from playset.language.names.declarations import Declarations
from playset.language.parsing.parser import normal
from playset.theme.field_looks import shows_fields
from playset.theme.icons import ICONS
from playset.theme.looks import Colour, colour
from playset.theme.parts import named
from playset.translation.words import label_of


@dataclass(frozen=True)
class CardFace:
    """`lines` has a few words for each trait that has no icon or colour to stand for it."""

    lines: tuple[str, ...]
    icon: str
    ink: Colour
    spoken: str


@dataclass(frozen=True)
class PileLook:
    """Off the board, it is `at` the `hand`, in the `middle` or at the `side`, unless the
    layout has its `area`."""

    at: str
    is_spread: bool
    is_sorted: bool
    is_face_down: bool
    is_labelled: bool = False
    area: str = ""


@dataclass(frozen=True)
class CardLooks:
    paper: Colour
    back: Colour
    faces: tuple[CardFace, ...]
    piles: dict[str, PileLook]


def read_cards(document: Node, names: Declarations, report: Report) -> CardLooks:
    cards = document["cards"]
    traits = {normal(name): node for name, node in document["traits"].entries.items()}
    icons = {}
    for name, node in traits.items():
        with report.catching():
            if "icon" in node:
                icons[name] = named(node["icon"], {icon: icon for icon in ICONS}, "icon")

    def face(values: list[Written]) -> CardFace:
        looks = {str(one): traits.get(str(one), Node(None, cards.place)) for one in values}
        ink = next((one["colour"] for one in looks.values() if "colour" in one), cards["ink"])
        lines = [
            one.get("text", label_of(name))
            for name, one in looks.items()
            if "text" in one or not one.entries
        ]
        icon = next((icons[name] for name in looks if name in icons), "")
        spoken = " ".join(map(str, values)).replace("_", " ")
        return CardFace(tuple(lines), icon, colour(ink.text), spoken)

    piles = {normal(name): node for name, node in document["piles"].entries.items()}
    for name in piles.keys() - names.piles.keys():
        message = f"the rules have no pile {quoted(name)}"
        report.warn(Cause.UNKNOWN_NAME, piles[name].heading, message, suggest(name, names.piles))
    hand = next((pile for pile in names.piles.values() if pile.per == "player"), None)

    def pile_look(pile: Pile) -> PileLook:
        node = piles.get(pile.name, Node(None, cards.place))
        at = node.get("at", "hand" if pile is hand else "middle")
        is_hand = at == "hand" and pile.per != "site"
        return PileLook(
            at,
            node.get("spread", is_hand),
            node.get("sorted", is_hand),
            node.get("face_down", False),
            shows_fields(document)
            and pile.name not in piles
            and not is_hand
            and pile.per != "site",
            node["area"].text,
        )

    return CardLooks(
        colour(cards["paper"].text),
        colour(cards["back"].text),
        tuple(face(list(one.values())) for one in names.pack.faces),
        {name: pile_look(pile) for name, pile in names.piles.items()},
    )
