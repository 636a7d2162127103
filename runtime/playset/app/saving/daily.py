"""A player's results in one game's daily challenge. A day is its date's ordinal, and the seed."""

from datetime import date

from playset.app.profile import Profile
from playset.app.saving.progress_keys import game_key
from playset.engine.game import Game
from playset.play.session import Session
from playset.services import clock
from playset.translation.words import tr, tr_count, tr_place, translatable

_LAST_DAY = date.max.toordinal()
_MONTHS = translatable(
    "January, February, March, April, May, June, "
    "July, August, September, October, November, December"
)


def today() -> int:
    """Where the player is, so that a new challenge comes at their own midnight."""
    return date.fromisoformat(clock().strftime("%Y-%m-%d")).toordinal()


class Daily:
    """Each day keeps its best result: stars, a score, or a place."""

    def __init__(self, game: Game, profile: Profile) -> None:
        self._game = game
        self._profile = profile
        self._key = game_key(game)
        self._record = "daily_scores" if len(game.players) == 1 else "daily_places"

    def figure(self, day: int) -> int | None:
        return self._profile.best(self._key, _written(day), self._record)

    @property
    def streak(self) -> int:
        """It stands until a whole day has been missed."""
        last = today() - (self.figure(today()) is None)
        days = 0
        while self.figure(last - days) is not None:
            days += 1
        return days

    def note(self, session: Session) -> None:
        """A puzzle counts when it is won, and any other game when it is over."""
        match = session.match
        if not session.is_solo:
            figure = session.placing or (1 if session.has_won else 2)
        elif match.score is not None:
            figure = match.score
        elif session.has_won:
            figure = session.stars
        else:
            return
        self._profile.record(self._key, _written(match.seed), figure, self._record)

    def result(self, day: int) -> str:
        figure = self.figure(day)
        if figure is None:
            return ""
        if len(self._game.players) > 1:
            return tr("{place} place", place=tr_place(figure))
        return (
            tr("score {score}", score=f"{figure:,}")
            if self._game.rules.score
            else tr_count(figure, "{count} star", "{count} stars")
        )

    @property
    def summary(self) -> str:
        result = self.result(today())
        words = [
            tr("Today: {result}", result=result) if result else tr("Not played today"),
            self.streak_words,
        ]
        return "  ·  ".join(filter(None, words))

    @property
    def streak_words(self) -> str:
        return (
            tr_count(self.streak, "{count}-day streak", "{count}-day streak") if self.streak else ""
        )

    def to_share(self, day: int) -> str:
        """It gives nothing away."""
        result = tr(
            "{name} daily, {day}: {result}",
            name=tr(self._game.name),
            day=_written(day),
            result=self.result(day) or tr("not finished"),
        )
        return ". ".join(filter(None, [result, self.streak_words])) + "."


def in_words(day: int) -> str:
    months = tr(_MONTHS).split(",")
    month = months[(_date(day).month - 1) % len(months)].strip()
    return tr("{day} {month}", day=_date(day).day, month=month)


def _written(day: int) -> str:
    return _date(day).isoformat()


def _date(day: int) -> date:
    """A save from elsewhere may have any seed."""
    return date.fromordinal(min(max(day, 1), _LAST_DAY))
