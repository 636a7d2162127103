"""A checked theme."""

from dataclasses import dataclass

from playset.language.kernel.layout import NONE
from playset.language.rules import Query
from playset.theme.arena import ArenaLook
from playset.theme.hud import HudItem, Screens
from playset.theme.looks import (
    Animation,
    BoardLook,
    Colour,
    Cues,
    DockLook,
    FaceLook,
    Lighting,
    Palette,
    Parts,
    Stack,
    View,
    colour,
)
from playset.theme.scores import Soundtrack
from playset.theme.wording import Wording

NEUTRAL_COLOURS = ["#7b8496", "#c8935a", "#5fa8a0", "#a983b8", "#b5b05f", "#c77b7b"]


@dataclass(frozen=True, eq=False)
class Theme:
    """`column` is the widest that the HUD and the board may be."""

    palette: Palette
    view: View
    lighting: Lighting
    player_colours: tuple[Colour, ...]
    board: BoardLook
    scenery: tuple[tuple[Query, Parts], ...]
    pieces: dict[tuple[int, int], Parts]
    other_pieces: Parts
    piece_names: list[str]
    faces: dict[int, FaceLook]
    stacks: dict[str, Stack]
    dock: DockLook | None
    cues: Cues
    animations: dict[str, Animation]
    hud: tuple[HudItem, ...]
    column: float
    tips: dict[str, Wording]
    screens: Screens
    soundtrack: Soundtrack
    arena: ArenaLook

    @property
    def tells_players_by_shape(self) -> bool:
        return any(owner != NONE for _, owner in self.pieces)

    def own_look(self, piece: int, owner: int) -> Parts | None:
        return self.pieces.get((piece, owner), self.pieces.get((piece, NONE)))

    def colour_of(self, piece: int, owner: int) -> Colour:
        return nth_colour(NEUTRAL_COLOURS, piece) if owner == NONE else self.player_colours[owner]

    def animation(self, event: str, piece: int = NONE) -> Animation | None:
        own = self.animations.get(f"{event} {self.piece_names[piece]}") if piece != NONE else None
        return own or self.animations.get(event)


def nth_colour(colours: list[str], index: int) -> Colour:
    return colour(colours[index % len(colours)])
