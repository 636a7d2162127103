"""A number for each player at each turn of a match, for the graph at its end."""

from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.services import clock
from playset.theme.wording import FACTS, Answering, Question


class Chronicle:
    """It plays the match again a little at a time, so that a resumed one is told from its start."""

    def __init__(self, match: Match, question: Question | None) -> None:
        self.turns: list[list[float]] = []
        self._match = match
        self._question = question
        if question:
            self._copy = new_match(match.rules, match.level, match.seed)
            self._note(question)

    def catch_up(self, seconds: float) -> bool:
        """Returns whether it had anything to add."""
        if not self._question or self._copy.move_count == self._match.move_count:
            return False
        deadline = clock().perf_counter() + seconds
        for move in self._match.history[self._copy.move_count :]:
            mover = self._copy.mover
            self._copy.play(move)
            if self._copy.mover != mover or self._copy.over:
                self._note(self._question)
            if clock().perf_counter() > deadline:
                break
        return True

    @property
    def to_date(self) -> list[list[float]]:
        """The turns so far, and then the present position."""
        return [*self.turns, _figures(self._match, self._question)] if self._question else []

    def _note(self, question: Question) -> None:
        self.turns.append(_figures(self._copy, question))


def _figures(match: Match, question: Question) -> list[float]:
    answers = Answering(match.position, dict.fromkeys(FACTS, 0))
    return [max(answers.answer(question, {"player": seat}), 0) for seat in match.position.seats]
