"""The playtest in a few words: whether the level can be played, won, or won by anyone alike."""

from typing import Literal

from playset.documents.problems import Problem, percentage, sentence
from playset.editing.playtest import Playtest
from playset.language.kernel.layout import Ints
from playset.playtest.fairness import Fairness, Styles
from playset.playtest.sketches import contents_at
from playset.playtest.verdicts import Verdict
from playset.search.loops.solving.graph_stats import MOST_WAYS
from playset.translation.words import tr, tr_count, tr_label, tr_moves, tr_name

Sign = Literal["good", "bad", "waiting", "unsure"]

_BETWEEN = "   \N{MIDDLE DOT}   "


def headline(playtest: Playtest) -> tuple[str, Sign]:
    analysis = playtest.analysis
    if not playtest.is_current:
        return tr("Reading…"), "waiting"
    if analysis and analysis.opening:
        return tr("Setting up…"), "waiting"
    if playtest.problems:
        return tr("A rule failed"), "bad"
    if playtest.verdict:
        par = analysis.level.par if analysis and analysis.level else None
        return _with_intent(*_of_a_puzzle(playtest.verdict, par), playtest.intent)
    if playtest.styles:
        return _of_the_seats(playtest.styles)
    if analysis and (analysis.start or not analysis.problems):
        return tr("Ready to play") if analysis.start else tr("No problems"), "good"
    return tr("Not playable yet"), "bad"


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
        return tr("Solving…"), "waiting"
    if solution.status == "limit":
        return tr("No answer in {count} positions", count=f"{solution.states:,}"), "unsure"
    if solution.length is None:
        return tr("Cannot be won"), "bad"
    if solution.length == 0:
        return tr("Won before the first move"), "bad"
    if not solution.shortest:
        return tr("Solvable in at most {moves}", moves=tr_moves(solution.length)), "good"
    words = tr("Solvable in {moves}", moves=tr_moves(solution.length))
    if par is None or par == solution.length:
        return words, "good"
    if par < solution.length:
        return tr("{verdict}, so par {par} is impossible", verdict=words, par=par), "bad"
    return tr("{verdict}, under its par of {par}", verdict=words, par=par), "unsure"


def _with_intent(words: str, sign: Sign, intent: Problem | None) -> tuple[str, Sign]:
    if intent is None or words == tr("Cannot be won"):
        return words, sign
    if intent.severity == "warning":
        words = tr("{verdict}: shorter than intended", verdict=words)
        return words, "bad" if sign == "bad" else "unsure"
    if sign == "waiting":
        return tr("Not as intended"), "bad"
    return tr("{verdict}, but not as intended", verdict=words), "bad"


def _of_the_seats(styles: Styles) -> tuple[str, Sign]:
    unfair = [one for one in styles.each if one.is_unfair]
    if not unfair and not styles.is_done:
        return tr("Playing…"), "waiting"
    if not any(one.share for one in styles.each):
        return tr("Nobody wins"), "unsure"
    if not unfair:
        return tr("Fair"), "good"
    worst = max(unfair, key=lambda one: one.unevenness)
    name = tr_name(worst.rules.names.players[worst.outlier])
    fault = tr("{player} wins too seldom", player=name)
    if worst.rates[worst.outlier].value > worst.share:
        fault = tr("{player} wins too often", player=name)
    if len(unfair) == len(styles.each):
        return tr("Unfair: {fault}", fault=fault), "bad"
    return tr("Unfair when {agent} plays: {fault}", agent=tr_name(worst.agent), fault=fault), "bad"


def _puzzle_facts(verdict: Verdict) -> list[str]:
    solution = verdict.solution
    found = []
    if solution is None or solution.status == "limit":
        return []
    if solution.rests_on:
        claims = f" {tr('and')} ".join(solution.rests_on)
        found.append(tr("The proof rests on the rules' {claims}", claims=claims))
    if not solution.shortest:
        return [tr("The fewest are not known") if verdict.is_done else tr("Looking for fewer…")]
    if solution.length is None:
        positions = _positions(solution.states)
        return found or [tr("None of its {positions} is a win", positions=positions)]
    if verdict.ways:
        ways = tr_count(verdict.ways, "{count} shortest solution", "{count} shortest solutions")
        found.append(tr("{ways} or more", ways=ways) if verdict.ways == MOST_WAYS else ways)
    if len(verdict.distinct) > 1:
        found.append(tr("{count} differ in substance", count=len(verdict.distinct)))
    if verdict.positions and verdict.dead_ends is not None:
        share = verdict.dead_ends / verdict.positions
        amount = percentage(share) if share else tr("None")
        every = _positions(verdict.positions)
        found.append(tr("{share} of {positions} are dead ends", share=amount, positions=every))
    elif verdict.is_done and solution.moves:
        found.append(tr("Too many positions to count the dead ends"))
    if verdict.spare is not None:
        spare = ", ".join(_spare_piece(verdict, *one) for one in verdict.spare.items())
        if spare:
            found.append(tr("Not needed: {pieces}", pieces=spare))
        elif not verdict.bypassed:
            found.append(tr("Each of the player's pieces is needed"))
    if verdict.bypassed:
        bypassed = ", ".join(
            _piece_at(verdict, verdict.match.state, one) for one in verdict.bypassed
        )
        found.append(tr("Can be bypassed: {pieces}", pieces=bypassed))
    return found


def _positions(count: int) -> str:
    return tr_count(count, "{count} position", "{count} positions")


def _spare_piece(verdict: Verdict, site: int, length: int) -> str:
    piece = _piece_at(verdict, verdict.match.level.drawn, site)
    is_same = verdict.solution and length == verdict.solution.length
    return piece if is_same else tr("{piece} ({moves} without it)", piece=piece, moves=length)


def _piece_at(verdict: Verdict, state: Ints, site: int) -> str:
    rules = verdict.match.rules
    level = verdict.match.level
    name = rules.names.pieces[contents_at(rules, level, state, site).piece]
    return f"{tr_label(name).lower()} {level.board.name(site)}"


def _game_facts(fairness: Fairness) -> list[str]:
    games = fairness.games
    results = fairness.results
    parts = [
        f"{count / games:,.0f} {tr_label(name).lower()}" for name, count in results.actions.items()
    ]
    length = tr("{count} moves a game", count=f"{fairness.mean_moves:,.0f}")
    if len(parts) > 1:
        length += f" ({', '.join(parts)})"
    endings = {"draw": tr("drawn"), "loss": tr("lost by all"), "unfinished": tr("unfinished")}
    others = ((results.outcomes[key], words) for key, words in endings.items())
    return [
        tr_count(games, "{count} game", "{count} games"),
        length,
        *(f"{percentage(n / games)} {words}" for n, words in others if n),
    ]
