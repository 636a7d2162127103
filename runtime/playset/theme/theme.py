"""A checked theme."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from playset.documents.nodes import Node
from playset.engine.level import Level
from playset.language.kernel.layout import NONE
from playset.language.rules import Query
from playset.theme import looks
from playset.theme.arena import ArenaLook
from playset.theme.art import ArtFiles
from playset.theme.cards import CardLooks
from playset.theme.colours import NEUTRAL_COLOURS, colour_in, nth_colour
from playset.theme.expressions import Question, Wording
from playset.theme.hud import HudItem, Screens
from playset.theme.identity import Identity
from playset.theme.layouts import Layouts
from playset.theme.rewards import Achievement, CoachLine
from playset.theme.sounds.scores import Soundtrack


@dataclass(frozen=True, eq=False)
class Theme:
    """`column` is the widest that the HUD and the board may be.

    `other_pieces` has a look for each kind, and `frame_rates` those of all animated pictures.
    `worlds` has the variant that each world wears. `art_files` is all that was read for it.
    """

    palette: looks.Palette
    view: looks.View
    lighting: looks.Lighting
    player_colours: tuple[looks.Colour, ...]
    board: looks.BoardLook
    scenery: tuple[tuple[Query, looks.Parts], ...]
    pieces: dict[tuple[int, int], looks.Parts]
    other_pieces: tuple[looks.Parts, ...]
    piece_names: list[str]
    faces: dict[int, looks.FaceLook]
    stacks: dict[str, looks.Stack]
    cards: CardLooks
    dock: looks.DockLook | None
    cues: looks.Cues
    animations: dict[str, looks.Animation]
    hud: tuple[HudItem, ...]
    column: float
    layouts: Layouts
    tips: dict[str, Wording]
    screens: Screens
    identity: Identity
    soundtrack: Soundtrack
    arena: ArenaLook
    coach: tuple[CoachLine, ...]
    milestones: dict[str, Question]
    achievements: dict[str, Achievement]
    emblems: tuple[str, ...]
    sprites: dict[str, looks.Image]
    frame_rates: frozenset[float]
    art_files: ArtFiles
    variants: dict[str, "Theme"] = field(default_factory=dict)
    worlds: dict[str, str] = field(default_factory=dict)

    def for_level(self, level: Level) -> "Theme":
        return self.worn_by(level.document)

    def worn_by(self, document: Node) -> "Theme":
        """The variant that a level or its world chooses, if there is such a one."""
        return self.variants.get(self.variant_of(document), self)

    def variant_of(self, document: Node) -> str:
        return document["theme"].text or self.worlds.get(document["world"].text.casefold(), "")

    def seen_from(self, seat: int, seats: int) -> "Theme":
        """With the board turned for that player, if the camera is one that turns."""
        if not (self.view.faces_player and seat and seats in (2, 4)):
            return self
        return replace(self, view=replace(self.view, turn=self.view.turn + 360 * seat / seats))

    def turns_a_frame(self, before: float, after: float) -> bool:
        return any(int(before * rate) != int(after * rate) for rate in self.frame_rates)

    @property
    def tells_players_by_shape(self) -> bool:
        return any(owner != NONE for _, owner in self.pieces)

    @cached_property
    def has_clips(self) -> bool:
        return any(part.clips for parts in self.pieces.values() for part in parts)

    def own_look(self, piece: int, owner: int) -> looks.Parts | None:
        return self.pieces.get((piece, owner), self.pieces.get((piece, NONE)))

    def colour_of(self, piece: int, owner: int) -> looks.Colour:
        if owner != NONE:
            return self.player_colours[owner]
        is_plain = piece in range(len(self.piece_names)) and self.own_look(piece, owner) is None
        said = colour_in(self.piece_names[piece]) if is_plain else None
        return looks.colour(said) if said else nth_colour(NEUTRAL_COLOURS, piece)

    def look_of(self, piece: int, owner: int) -> looks.Parts:
        own = self.own_look(piece, owner)
        return self.other_pieces[piece] if own is None else own

    def animation(self, event: str, piece: int = NONE) -> looks.Animation | None:
        own = self.animations.get(f"{event} {self.piece_names[piece]}") if piece != NONE else None
        return own or self.animations.get(event)
