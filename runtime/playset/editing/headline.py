"""The playtest in a few words: whether the level can be played, won, or won by anyone alike."""

from typing import Literal

from playset.documents.problems import Problem, counted, percentage, sentence
from playset.editing.playtest import Playtest
from playset.language.kernel.layout import Ints
from playset.playtest.fairness import Fairness, Styles
from playset.playtest.sketches import contents_at
from playset.playtest.verdicts import Verdict
from playset.search.loops.solving.graph_stats import MOST_WAYS
from playset.theme.expressions import label_of

Sign = Literal["good", "bad", "waiting", "unsure"]

_BETWEEN = "   \N{MIDDLE DOT}   "


def headline(playtest: Playtest) -> tuple[str, Sign]:
    analysis = playtest.analysis
    if not playtest.is_current:
        return "Reading…", "waiting"
    if analysis and analysis.opening:
        return "Setting up…", "waiting"
    if playtest.problems:
        return "A rule failed", "bad"
    if playtest.verdict:
        par = analysis.level.par if analysis and analysis.level else None
        return _with_intent(*_of_a_puzzle(playtest.verdict, par), playtest.intent)
    if playtest.styles:
        return _of_the_seats(playtest.styles)
    if analysis and (analysis.start or not analysis.problems):
        return "Ready to play" if analysis.start else "No problems", "good"
    return "Not playable yet", "bad"


def facts(playtest: Playtest) -> str:
    if playtest.is_current and playtest.verdict:
        intent = [sentence(playtest.intent.message)] if playtest.intent else []
        return _BETWEEN.join([*intent, *_puzzle_facts(playtest.verdict)])
    if playtest.is_current and playtest.fairness and playtest.fairness.games:
        return _BETWEEN.join(_game_facts(playtest.fairness))
    return ""


def _of_a_puzzle(verdict: Verdict, par: int | None) -> tuple[str, Sign]:
    solution = verdict.solution
    if solution is None:
        return "Solving…", "waiting"
    if solution.status == "limit":
        return f"No answer in {solution.states:,} positions", "unsure"
    if solution.length is None:
        return "Cannot be won", "bad"
    if solution.length == 0:
        return "Won before the first move", "bad"
    if not solution.shortest:
        return f"Solvable in at most {counted(solution.length, 'move')}", "good"
    words = f"Solvable in {counted(solution.length, 'move')}"
    if par is None or par == solution.length:
        return words, "good"
    if par < solution.length:
        return f"{words}, so par {par} is impossible", "bad"
    return f"{words}, under its par of {par}", "unsure"


def _with_intent(words: str, sign: Sign, intent: Problem | None) -> tuple[str, Sign]:
    if intent is None or words == "Cannot be won":
        return words, sign
    if intent.severity == "warning":
        return f"{words}: shorter than intended", "bad" if sign == "bad" else "unsure"
    return "Not as intended" if sign == "waiting" else f"{words}, but not as intended", "bad"


def _of_the_seats(styles: Styles) -> tuple[str, Sign]:
    unfair = [one for one in styles.each if one.is_unfair]
    if not unfair and not styles.is_done:
        return "Playing…", "waiting"
    if not any(one.share for one in styles.each):
        return "Nobody wins", "unsure"
    if not unfair:
        return "Fair", "good"
    worst = max(unfair, key=lambda one: one.unevenness)
    name = worst.rules.names.players[worst.outlier]
    how = "often" if worst.rates[worst.outlier].value > worst.share else "seldom"
    who = "" if len(unfair) == len(styles.each) else f" when {worst.agent} plays"
    return f"Unfair{who}: {name} wins too {how}", "bad"


def _puzzle_facts(verdict: Verdict) -> list[str]:
    solution = verdict.solution
    found = []
    if solution is None or solution.status == "limit":
        return []
    if solution.rests_on:
        found.append(f"The proof rests on the rules' {' and '.join(solution.rests_on)}")
    if not solution.shortest:
        return ["The fewest are not known" if verdict.is_done else "Looking for fewer…"]
    if solution.length is None:
        return found or [f"None of its {counted(solution.states, 'position')} is a win"]
    if verdict.ways:
        found.append(
            counted(verdict.ways, "shortest solution")
            + (" or more" if verdict.ways == MOST_WAYS else "")
        )
    if len(verdict.distinct) > 1:
        found.append(f"{len(verdict.distinct)} differ in substance")
    if verdict.positions and verdict.dead_ends is not None:
        share = verdict.dead_ends / verdict.positions
        amount = percentage(share) if share else "None"
        found.append(f"{amount} of {counted(verdict.positions, 'position')} are dead ends")
    elif verdict.is_done and solution.moves:
        found.append("Too many positions to count the dead ends")
    if verdict.spare is not None:
        spare = ", ".join(_spare_piece(verdict, *one) for one in verdict.spare.items())
        if spare or not verdict.bypassed:
            found.append(
                f"Not needed: {spare}" if spare else "Each of the player's pieces is needed"
            )
    if verdict.bypassed:
        bypassed = ", ".join(
            _piece_at(verdict, verdict.match.state, one) for one in verdict.bypassed
        )
        found.append(f"Can be bypassed: {bypassed}")
    return found


def _spare_piece(verdict: Verdict, site: int, length: int) -> str:
    piece = _piece_at(verdict, verdict.match.level.drawn, site)
    is_same = verdict.solution and length == verdict.solution.length
    return piece if is_same else f"{piece} ({length} without it)"


def _piece_at(verdict: Verdict, state: Ints, site: int) -> str:
    rules = verdict.match.rules
    level = verdict.match.level
    name = rules.names.pieces[contents_at(rules, level, state, site).piece]
    return f"{label_of(name).lower()} {level.board.name(site)}"


def _game_facts(fairness: Fairness) -> list[str]:
    games = fairness.games
    results = fairness.results
    parts = [
        f"{count / games:,.0f} {label_of(name).lower()}" for name, count in results.actions.items()
    ]
    length = f"{fairness.mean_moves:,.0f} moves a game"
    if len(parts) > 1:
        length += f" ({', '.join(parts)})"
    endings = {"draw": "drawn", "loss": "lost by all", "unfinished": "unfinished"}
    others = ((results.outcomes[key], words) for key, words in endings.items())
    return [
        counted(games, "game"),
        length,
        *(f"{percentage(n / games)} {words}" for n, words in others if n),
    ]
