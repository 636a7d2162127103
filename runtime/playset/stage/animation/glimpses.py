"""What the rules `show` for a moment: it is turned to the viewer, and then turned back."""

from dataclasses import replace

from playset.engine.events import PieceEvent, TypedEvent
from playset.engine.moves import spell
from playset.engine.position import Position, ValueChange
from playset.language.names.scope import SHOWN
from playset.stage.animation.actors import Actor, Cast
from playset.stage.animation.card_steps import CardSteps
from playset.theme.expressions import Wording
from playset.theme.looks import Animation, FloatingText
from playset.translation.words import label_of, translatable

_TURNING = Animation(seconds=0.2)


class Glimpses:
    def __init__(self, cast: Cast, cards: CardSteps, before: Position, after: Position) -> None:
        self._cast = cast
        self._cards = cards
        self._before = before
        self._after = after
        self._actors: list[Actor] = []

    def show(self, event: TypedEvent, animation: Animation, start: float) -> Animation:
        """Returns the animation, with any words that it must say."""
        kind, _, name = event.name.removeprefix(SHOWN).partition(" ")
        _, *numbers = event.numbers
        names = self._after.rules.names
        if kind == "piece":
            self._turn(*numbers, start=start)
            self._actors.append(self._cast.actors[-1])
            self._actors[-1].origin = numbers[0]
            self._actors[-1].told = self._before.with_piece(*numbers)
        elif kind == "field":
            actor = self._actors[-1]
            actor.told = (actor.told or self._before).told(
                ValueChange(names.fields[name], *numbers)
            )
        elif kind == "card":
            self._cards.show(*numbers, animation=_TURNING, start=start)
        else:
            value = spell(numbers[0], event.types[1], self._after.level.board, names)
            answer = translatable("yes") if value else translatable("no")
            words = answer if isinstance(value, bool) else label_of(str(value))
            return replace(animation, say=(FloatingText(Wording(words), None, banner=True),))
        return animation

    def turn_back(self, start: float) -> None:
        for actor in self._actors:
            if actor.site is not None and not self._cast.is_covered(actor):
                self._turn(actor.site, *self._after.contents(actor.site), start=start)

    def _turn(self, site: int, piece: int, owner: int, *, start: float) -> None:
        self._cast.animate(PieceEvent("change", (), (), site, site, piece, owner), _TURNING, start)
