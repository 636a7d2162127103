"""The cards during a move's playback, and at rest after it."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from playset.engine.position import NONE
from playset.scene.overlay import Item, Panel, Rect, Text
from playset.scene.text import shortened, text_width
from playset.stage.animation.card_steps import CardStep
from playset.stage.animation.playback import MovePlayback
from playset.stage.board import card_layout
from playset.stage.board.card_faces import card_items, radius_of
from playset.stage.board.view import BoardView
from playset.theme.cards import CardFace
from playset.theme.easing import eased
from playset.theme.looks import BLACK, WHITE
from playset.translation.words import tr_label, tr_name
from playset.ui.settings import Settings
from playset.ui.widgets import ink_on, swatch

_LIFT = 0.12


@dataclass(frozen=True)
class CardHighlights:
    """`held` cards are `carried` by so many pixels. In a hand, those not `offered` are dimmed.

    `targets` are the places to ring.
    """

    offered: frozenset[int] = frozenset()
    held: frozenset[int] = frozenset()
    carried: tuple[float, float] | None = None
    hovered: int = NONE
    targets: Sequence[Rect] = ()


class CardView:
    def __init__(self, view: BoardView, playback: MovePlayback, settings: Settings) -> None:
        self._view = view
        self._looks = view.theme.cards
        self._playback = playback
        self._settings = settings
        self._at_rest = card_layout.laid_piles(playback.after)

    def items(self, layout: card_layout.CardLayout, highlights: CardHighlights) -> list[Item]:
        playhead = self._playback.playhead
        items = self._marks(layout) + self._names(layout)
        step = self._playback.timeline.cards.at(playhead.time)
        if step and playhead.moving:
            time = (
                step.end
                if self._settings.reduced_motion and playhead.time >= step.start
                else playhead.time
            )
            return items + self._moving(layout, step, time) + self._labels(layout)
        return items + self._resting(layout, highlights) + self._labels(layout)

    def _marks(self, layout: card_layout.CardLayout) -> list[Item]:
        return [
            Panel(place.first, WHITE, radius_of(place.first), opacity, line=line)
            for place in layout.places
            if place.is_marked
            for opacity, line in ((0.07, 0), (0.3, 2))
        ]

    def _names(self, layout: card_layout.CardLayout) -> list[Item]:
        theme = self._view.theme
        items: list[Item] = []
        for seat, room in layout.seats.items():
            name = shortened(tr_name(self._view.rules.names.players[seat]), 14, room.width - 36)
            tag = Rect.around(
                room.centre[0],
                room.y + card_layout.NAME_HEIGHT / 2 - 2,
                text_width(name, 14) + 34,
                20,
            )
            ink = theme.palette.text
            if seat == self._playback.shown.mover and not self._playback.shown.is_over:
                items.append(Panel(tag, theme.palette.accent, 10))
                ink = ink_on(theme.palette.accent)
            items += swatch(theme.player_colours[seat], tag.x + 12, tag.centre[1], 11)
            items.append(Text(name, tag.x + 23, tag.centre[1], 14, ink, align=0))
        return items

    def _labels(self, layout: card_layout.CardLayout) -> list[Item]:
        """The name and the size of each pile that no theme has placed, on its lower edge."""
        shown = self._playback.shown
        theme = self._view.theme
        items: list[Item] = []
        for number, place in enumerate(layout.places):
            if not (place.look.is_labelled and place.is_marked):
                continue
            pile, holder = shown.pile_numbered(number)
            count = f" \N{MIDDLE DOT} {len(shown.piles[number])}"
            room = place.room.width - text_width(count, 12, False) - 12
            text = shortened(tr_label(pile.name), 12, room, False) + count
            width = text_width(text, 12, False) + 12
            tag = Rect.around(
                place.first.centre[0],
                place.first.bottom + card_layout.LABEL_HEIGHT / 3,
                width,
                card_layout.LABEL_HEIGHT,
            )
            shade = theme.player_colours[holder] if pile.per == "player" else theme.palette.panel
            items += [Panel(tag, shade, 9), Text(text, *tag.centre, 12, ink_on(shade), bold=False)]
        return items

    def _faces(
        self, layout: card_layout.CardLayout, piles: card_layout.Piles
    ) -> dict[int, CardFace | None]:
        def face(card: card_layout.LaidCard, is_face_down: bool) -> CardFace | None:
            return self._looks.faces[card.card] if card.is_seen and not is_face_down else None

        return {
            card.key: face(card, place.look.is_face_down)
            for place, cards in zip(layout.places, piles, strict=True)
            for card in cards
        }

    def _resting(self, layout: card_layout.CardLayout, highlights: CardHighlights) -> list[Item]:
        rects = layout.rects(self._at_rest)
        faces = self._faces(layout, self._at_rest)
        accent = self._view.theme.palette.accent
        offered = highlights.offered
        hands = (
            {card.key for card in cards}
            for place, cards in zip(layout.places, self._at_rest, strict=True)
            if place.look.is_spread
        )
        choosable = {key for hand in hands if hand & offered for key in hand}
        carried = highlights.held if highlights.carried else frozenset()
        items: list[Item] = []
        for key, rect in _uncovered(
            {key: rect for key, rect in rects.items() if key not in carried}
        ):
            if key in choosable and (key in highlights.held or key == highlights.hovered):
                rect = rect.moved(0, -_LIFT * rect.height)
            items += card_items(self._looks, faces[key], rect)
            if key in highlights.held:
                items.append(Panel(rect, accent, radius_of(rect), 0.35))
            elif key in choosable - offered:
                items.append(Panel(rect, BLACK, radius_of(rect), 0.24))
        items += [
            Panel(one.inset(-3, -3), accent, radius_of(one) + 3, line=4)
            for one in highlights.targets
        ]
        for key in (key for key in rects if key in carried):
            items += card_items(
                self._looks, faces[key], rects[key].moved(*highlights.carried or (0, 0))
            )
        return items

    def _moving(self, layout: card_layout.CardLayout, step: CardStep, time: float) -> list[Item]:
        """Those that wait are under those that have arrived, and those in flight over all."""
        seconds = max(step.animation.seconds, 1e-6)
        origins, targets = (layout.rects(piles) for piles in (step.before, step.after))
        old, new = (self._faces(layout, piles) for piles in (step.before, step.after))
        shares = {
            key: min(max((time - step.starts.get(key, step.start)) / seconds, 0), 1)
            for key in targets
        }
        rects = {
            key: _between(origins[key], targets[key], eased(step.animation.ease, shares[key]))
            for key in targets
        }
        waiting = {key for key in step.starts if not shares[key]}
        flying = [key for key in targets if key in step.starts and 0 < shares[key] < 1]
        order = [key for key in origins if key in waiting or key not in step.starts]
        order += [key for key in targets if key in step.starts and shares[key] == 1]
        if not waiting and not flying:
            order = list(targets)
        items: list[Item] = []
        for key, rect in _uncovered({key: rects[key] for key in [*order, *flying]}):
            share = shares[key]
            squeeze = min(abs(share - 0.5) * 4, 1) if old[key] != new[key] else 1
            items += card_items(self._looks, new[key] if share >= 0.5 else old[key], rect, squeeze)
        return items


def _between(origin: Rect, target: Rect, share: float) -> Rect:
    if origin == target:
        return target
    return Rect(
        *(
            one + (other - one) * share
            for one, other in zip(astuple(origin), astuple(target), strict=True)
        )
    )


def _uncovered(rects: dict[int, Rect]) -> list[tuple[int, Rect]]:
    """Without those that a later card hides exactly."""
    last = {rect: key for key, rect in rects.items()}
    return [(key, rect) for key, rect in rects.items() if last[rect] == key]
