"""The piles at each stage of a move, and when each card travels."""

from dataclasses import dataclass, field, replace

from playset.engine.position import NONE, Position
from playset.stage.board.card_layout import LaidCard, Piles, laid_piles
from playset.theme.looks import Animation


@dataclass(eq=False)
class CardStep:
    """Cards that move together. `starts` has the time for each, by its key."""

    start: float
    animation: Animation
    before: Piles
    after: list[list[LaidCard]]
    starts: dict[int, float] = field(default_factory=dict)

    @property
    def end(self) -> float:
        return max(self.starts.values(), default=self.start) + self.animation.seconds


class CardSteps:
    def __init__(self, before: Position, after: Position) -> None:
        self.steps: list[CardStep] = []
        self._before = before
        self._after = after

    def move(
        self, numbers: tuple[int, ...], animation: Animation, together_from: float, start: float
    ) -> None:
        """A card that was not seen is taken for the top one of those."""
        card, origin, target = numbers
        step = self._step(together_from, animation)
        cards = step.after[origin]
        if not cards:
            return
        unseen = [one for one in cards if not one.is_seen] or cards
        moved = next((one for one in cards if one.is_seen and one.card == card), unseen[-1])
        cards.remove(moved)
        names = self._after.rules.names
        pile, _ = self._after.pile_numbered(target)
        is_seen = card != NONE and not (pile.name in names.secrets and self._after.is_unseen(card))
        step.after[target].append(replace(moved, card=card, is_seen=is_seen))
        step.starts[moved.key] = start

    def show(self, card: int, pile: int, *, animation: Animation, start: float) -> None:
        """It is taken for the top unseen card, so that its place in the pile stays secret."""
        step = self._step(start, animation)
        cards = step.after[pile]
        unseen = [level for level, one in enumerate(cards) if not one.is_seen]
        if unseen and not any(one.is_seen and one.card == card for one in cards):
            cards[unseen[-1]] = replace(cards[unseen[-1]], card=card, is_seen=True)
            step.starts[cards[unseen[-1]].key] = start

    def _step(self, start: float, animation: Animation) -> CardStep:
        steps = self.steps
        if not steps or steps[-1].start != start:
            piles = steps[-1].after if steps else laid_piles(self._before)
            steps.append(CardStep(start, animation, piles, [pile[:] for pile in piles]))
        return steps[-1]

    def at(self, time: float) -> CardStep | None:
        """The one under way, or else the nearest."""
        begun = [step for step in self.steps if step.start <= time]
        return begun[-1] if begun else next(iter(self.steps), None)
