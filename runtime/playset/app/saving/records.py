"""What a player has to show for one game: stars, wins, bests and achievements."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from playset.app.campaign import campaign_seats
from playset.app.profile import Profile
from playset.app.saving.daily import Daily
from playset.app.saving.progress_keys import game_key, is_daily, keys_of
from playset.documents.problems import ContentError
from playset.documents.reading import parse, read_source
from playset.engine.game import Game
from playset.play.session import Career, Session, stars
from playset.services import clock
from playset.stage.facts import facts_of
from playset.theme.expressions import ExpressionEvaluator
from playset.theme.rewards import Achievement
from playset.theme.theme import Theme
from playset.translation.words import tr, tr_count

_WAYS_TO_WIN = ("fewest_moves", "fewest_moves_with_hints", "wins")


class Records:
    def __init__(self, game: Game, profile: Profile) -> None:
        self.daily = Daily(game, profile)
        self._game = game
        self._profile = profile
        self._key = game_key(game)

    @property
    def levels_won(self) -> set[str]:
        found = {level for way in _WAYS_TO_WIN for level in self._figures(way)}
        return found & set(self._game.levels) if found else found

    @property
    def earned(self) -> set[str]:
        return set(self._figures("achievements"))

    @property
    def summary(self) -> str:
        """A few words for the game's card."""
        game = self._game
        if len(game.players) > 1:
            wins = self._figures("games").get("won", 0)
            return tr_count(wins, "{count} win", "{count} wins") if wins else ""
        if game.rules.score:
            best = max(self._figures("best_scores").values(), default=0)
            return tr("Best {score}", score=f"{best:,}") if best else ""
        won = [path for path in map(game.level_with_id, self.levels_won) if path]
        total = self.stars_on(won)
        return (
            tr("{stars} of {total} stars", stars=total, total=3 * len(game.level_files))
            if total
            else ""
        )

    def has_won(self, path: Path | None) -> bool:
        level = keys_of(self._game, path)[1]
        return any(self._profile.best(self._key, level, way) is not None for way in _WAYS_TO_WIN)

    def has_tried(self, path: Path | None) -> bool:
        return self._profile.best(*keys_of(self._game, path), "last_played") is not None

    def stars_on(self, paths: Sequence[Path | None]) -> int:
        """The total for those levels. Only the ones that are won are read."""
        won = filter(self.has_won, paths)
        return sum(self.stars(path, _par_of(path) if path else None) for path in won)

    def stars(self, path: Path | None, par: int | None) -> int:
        keys = keys_of(self._game, path)
        earned = [0]
        for record, hinted in (("fewest_moves", False), ("fewest_moves_with_hints", True)):
            if (moves := self._profile.best(*keys, record)) is not None:
                earned.append(stars(moves, par, hinted))
        return max(earned)

    def career(self, path: Path | None) -> Career:
        games = self._figures("games")
        purse = self._profile.holdings(self._key)[0]
        return Career(
            games_won=games.get("won", 0),
            games_played=games.get("played", 0),
            wallet=sum(purse.get(name, 0) for name in self._game.rules.names.currencies[:1]),
            is_newcomer=not (games or self._profile.levels_of(self._key)),
            has_won_level=self.has_won(path),
        )

    def note_start(self, path: Path | None) -> None:
        now = clock().time_ns() // 1_000_000
        self._profile.record(*keys_of(self._game, path), now, "last_played")

    def note(self, path: Path | None, session: Session, theme: Theme) -> list[Achievement]:
        """Takes in a move, and returns what it has earned.

        A game between people, or one from a link, is in no record.
        """
        if len(session.people) != 1 or session.from_link:
            return []
        if session.is_decided and is_daily(self._game, path):
            self.daily.note(session)
        if session.is_decided and not session.is_counted:
            session.is_counted = True
            self._count(path, session)
        return self._award(session, theme)

    def _count(self, path: Path | None, session: Session) -> None:
        career = session.career
        career.is_newcomer = False
        career.games_played += 1
        self._profile.count(self._key, "played", "games")
        if not session.has_won:
            return
        career.games_won += 1
        self._profile.count(self._key, "won", "games")
        if session.seat_names == campaign_seats(session.level):
            self._profile.count(*keys_of(self._game, path), "wins")

    def _award(self, session: Session, theme: Theme) -> list[Achievement]:
        earned = self.earned
        open_ones = {name: one for name, one in theme.achievements.items() if name not in earned}
        if not open_ones:
            return []
        position = session.position
        answers = ExpressionEvaluator(position, facts_of(session, position))
        career = {"levels_won": len(self.levels_won), "daily_streak": self.daily.streak}
        won = {name: one for name, one in open_ones.items() if answers.holds(one.when, career)}
        for name in won:
            self._profile.record(self._key, name, 1, "achievements")
        return list(won.values())

    def _figures(self, record: str) -> dict[str, int]:
        return self._profile.figures(self._key, record)


def _par_of(path: Path) -> int | None:
    """Reading the whole of each level would slow the launcher."""
    with suppress(ContentError):
        par = parse(read_source(path))["par"].text
        return int(par) if par.isdecimal() else None
    return None
