"""A number for each player at each turn of a match, for the graph at its end."""

from playset.engine.position import Position
from playset.engine.retelling import Retelling
from playset.services import clock
from playset.stage.session import Session
from playset.theme.wording import FACTS, Answering, Question


class Chronicle:
    """It plays the match again a little at a time, so that a resumed one is told from its start."""

    def __init__(self, session: Session, question: Question | None) -> None:
        self.turns: list[list[float]] = []
        self._session = session
        self._question = question
        if question:
            self._past = Retelling(session.match)
            self.turns.append(_figures(self._past.position, question))

    def catch_up(self, seconds: float) -> bool:
        """Returns whether it had anything to add."""
        if not (self._question and self._past.is_behind):
            return False
        deadline = clock().perf_counter() + seconds
        while self._past.is_behind:
            if self._past.go_on():
                self.turns.append(_figures(self._past.position, self._question))
            if clock().perf_counter() > deadline:
                break
        return True

    @property
    def to_date(self) -> list[list[float]]:
        """The turns so far, and then the present position."""
        if not self._question:
            return []
        return [*self.turns, _figures(self._session.position, self._question)]


def _figures(position: Position, question: Question) -> list[float]:
    answers = Answering(position, dict.fromkeys(FACTS, 0))
    return [max(answers.answer(question, {"player": seat}), 0) for seat in position.seats]
