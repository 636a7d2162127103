"""What playing the current level has shown so far. It is forgotten when the level changes."""

from functools import lru_cache, partial
from pathlib import Path

from playset.checking.solutions import intended_moves, intent_problem, walk_through
from playset.documents.problems import Problem
from playset.editing.analysis import Analysis
from playset.editing.host import EditingHost
from playset.editing.preview_session import PreviewSession
from playset.editing.signals import Signal
from playset.editing.sliced_task import SlicedTask
from playset.language.codegen.linking import RuleError
from playset.language.kernel.layout import Sites
from playset.playtest.balancing import Balancing, can_balance
from playset.playtest.fairness import Fairness, Styles
from playset.playtest.reach import reach_of_pieces
from playset.playtest.suggestions import Suggestions
from playset.playtest.sweeps import Sweep
from playset.playtest.verdicts import MAX_MEGABYTES, Verdict
from playset.playtest.ways import Way
from playset.search.loops import agent_games
from playset.search.loops.solving import graph_stats
from playset.search.opponents import agents, quickest_strong
from playset.search.solver import is_puzzle
from playset.search.speed import prepare
from playset.search.thinking import Search

_PAUSE_SECONDS = 0.4


class Playtest:
    """A puzzle has a `verdict`, `reach` and `suggestions`; a game for several has `styles`.

    None of them may be shown unless it `is_current`. `overlays` are those that are switched on.
    """

    changed = Signal()
    failed = Signal()

    verdict: Verdict | None
    reach: dict[int, Sites] | None
    suggestions: Suggestions | None
    styles: Styles | None
    balancing: Balancing | None
    sweep: Sweep | None
    problems: list[Problem]

    def __init__(self, host: EditingHost, preview_session: PreviewSession) -> None:
        self.analysis: Analysis | None = None
        self.is_current = False
        self.overlays = {"solution"}
        self.agent = ""
        self.max_megabytes: float = MAX_MEGABYTES
        self.is_thorough = True
        self._host = host
        self._preview_session = preview_session
        self._key = object()
        self._intent_problem = lru_cache(maxsize=1)(intent_problem)
        # By ruleset, so that no verdict depends on what was open before.
        self._chosen: dict[Path, str] = {}
        self._urgent = SlicedTask(host)
        self._reaching = SlicedTask(host)
        self._lengthy, self._balancing, self._sweeping = (
            SlicedTask(host, self._is_in_the_way) for _ in range(3)
        )
        self._tasks = (self._urgent, self._reaching, self._lengthy, self._balancing, self._sweeping)
        for task in self._tasks:
            task.progressed.connect(self.changed.emit)
            task.failed.connect(self._fail)
        self._forget()

    @property
    def fairness(self) -> Fairness | None:
        """In the chosen agent's style."""
        return self.styles.each[0] if self.styles else None

    @property
    def is_balancing(self) -> bool:
        return self._balancing.is_running

    @property
    def is_sweeping(self) -> bool:
        return self._sweeping.is_running

    @property
    def can_balance(self) -> bool:
        analysis = self.analysis
        fairness = self.fairness
        is_level = bool(analysis and analysis.document.kind == "level")
        return bool(is_level and fairness and can_balance(fairness.rules, fairness.level))

    @property
    def ways(self) -> list[Way]:
        """The intended solution if it wins, and the shortest ones that differ in substance."""
        verdict = self.verdict if self.is_current else None
        if not (verdict and verdict.solution):
            return []
        found = [self._intended, *(verdict.distinct or [verdict.solution.moves])]
        return list(dict.fromkeys(filter(None, found)))

    @property
    def shown_way(self) -> Way:
        """The solution that arrows and Watch show."""
        ways = self.ways
        return ways[self._way_number % len(ways)] if ways else ()

    @property
    def way_in_words(self) -> str:
        ways = self.ways
        number = self._way_number % max(len(ways), 1)
        name = "Intended" if self._intended and not number else "Way"
        return f"{name} {number + 1} of {len(ways)}"

    @property
    def intent(self) -> Problem | None:
        """What is wrong with the level's own `solution`, as far as is known yet."""
        solution = self.verdict.solution if self.verdict else None
        fewest = solution.length if solution else None
        start = self.analysis.start if self.analysis and self.verdict else None
        return self._intent_problem(start, fewest) if start else None

    def show_next_way(self) -> None:
        self._way_number += 1
        self.changed.emit()

    def outdate(self) -> None:
        """The text has changed, and has not been analysed yet."""
        self.is_current = False
        self.changed.emit()

    def follow(self, analysis: Analysis | None) -> None:
        """An edit that cannot change how the level plays, such as of its name, keeps it all."""
        self.analysis = analysis
        self.is_current = True
        key = _key_of(analysis)
        if key != self._key:
            self._key = key
            self._begin()
        self._take_intent()
        if self.problems:
            self.failed.emit(self.problems)
        self.changed.emit()

    def show_overlay(self, name: str, is_on: bool) -> None:
        self.overlays = self.overlays | {name} if is_on else self.overlays - {name}
        self._reach_if_wanted()
        self.changed.emit()

    def play_with(self, agent: str) -> None:
        assert self.analysis and self.analysis.game
        self._chosen[self.analysis.game.path] = agent
        self._begin()
        self.changed.emit()

    def balance(self) -> None:
        assert self.analysis and self.analysis.level and self.fairness
        self.balancing = Balancing(self.fairness.rules, self.analysis.level, self.agent)
        self._balancing.start(self.balancing.search())
        self.changed.emit()

    def drop_balancing(self) -> None:
        self.balancing = None
        self._balancing.stop()
        self.changed.emit()

    def start_sweep(self, name: str, values: list[float]) -> None:
        assert self.analysis and self.analysis.game and self.analysis.level
        self.sweep = Sweep(self.analysis.game.rules, self.analysis.level, name, values, self.agent)
        self._sweeping.start(self.sweep.search())
        self.changed.emit()

    def stop_sweep(self) -> None:
        self._sweeping.stop()
        self.changed.emit()

    def _take_intent(self) -> None:
        self._intended: Way = ()
        start = self.analysis.start if self.analysis and self.verdict else None
        try:
            if start and (moves := intended_moves(start.level)):
                played, failure = walk_through(start, moves)
                self._intended = () if failure else tuple(played.history)
        except RuleError as error:
            self._fail(list(error.problems))

    def _forget(self) -> None:
        self._intended = ()
        self._way_number = 0
        for task in self._tasks:
            task.stop()
        self.verdict = self.reach = self.suggestions = None
        self.styles = self.balancing = self.sweep = None
        self.problems = []

    def _begin(self) -> None:
        self._forget()
        analysis = self.analysis
        if not (analysis and analysis.game and analysis.start and analysis.level):
            return
        rules = analysis.start.rules
        level = analysis.level
        chosen = self._chosen.get(analysis.game.path, "")
        self.agent = chosen if chosen in agents(rules) else quickest_strong(rules)
        # Rules that are being typed would be played, and compiled, in vain.
        is_level = analysis.document.kind == "level"
        pause = 0 if is_level else _PAUSE_SECONDS
        if is_puzzle(rules):
            self.verdict = Verdict(analysis.start, self.max_megabytes)
            self.verdict.tells_ways_apart = self.is_thorough
            self._urgent.start(self._judge(self.verdict), pause)
        elif len(analysis.start.players) > 1:
            self.styles = Styles(rules, level, self.agent)
            self._lengthy.start(self.styles.search(), pause)
        else:
            return
        if is_level:
            # Not at once, since loading the code would hold up the level's first picture.
            loops = graph_stats if self.verdict else agent_games
            self._host.call_later(_PAUSE_SECONDS, partial(prepare, rules, level, loops))

    def _judge(self, verdict: Verdict) -> Search[None]:
        yield from verdict.search()
        self._reach_if_wanted()
        solution = verdict.solution
        match = verdict.match
        is_known = solution and solution.status != "limit" and solution.shortest and not match.over
        if solution and is_known and match.level.board.is_grid and self.is_thorough:
            self.suggestions = Suggestions(match, solution)
            self._lengthy.start(self.suggestions.search())

    def _reach_if_wanted(self) -> None:
        def find(verdict: Verdict) -> Search[None]:
            assert verdict.united
            self.reach = yield from reach_of_pieces(verdict.match, verdict.united)

        is_wanted = "reach" in self.overlays and self.reach is None
        if is_wanted and self.verdict and self.verdict.united and not self._reaching.is_running:
            self._reaching.start(find(self.verdict))

    def _is_in_the_way(self) -> bool:
        """Of a game in play, of typing, or of a dialog's own search."""
        is_playing = self._preview_session.stage is not None and not self._preview_session.is_paused
        return is_playing or not self.is_current or self._host.has_dialog

    def _fail(self, problems: list[Problem]) -> None:
        self._forget()
        self.problems = list(problems)
        self.failed.emit(problems)


def _key_of(analysis: Analysis | None) -> object:
    if not (analysis and analysis.start and analysis.level):
        return None
    level = analysis.level
    return (
        analysis.start.rules,
        level.table,
        level.drawn,
        level.plan,
        level.board.definition,
        level.locked,
    )
