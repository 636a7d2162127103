"""Whether a level may be shared, and with what par."""

from collections.abc import Sequence

from playset.app.maker.level_texts import Proof
from playset.checking.solutions import walk_through
from playset.engine.match import Match
from playset.language.codegen.linking import RuleError
from playset.search.solver import Solution, is_puzzle
from playset.translation.words import tr, translatable

NOT_WON_YET = translatable("It has not been proved yet. Wait for the verdict, or win it yourself.")


def proof_of(start: Match | None, found: Solution | None, own_moves: Sequence[str]) -> Proof:
    """From what the solver has `found`, and the moves with which its maker last won."""
    if start is None or start.over:
        return Proof(tr("It cannot be played yet."))
    if not is_puzzle(start.rules):
        return Proof()
    if found and found.length:
        return Proof(par=found.length if found.shortest else None)
    if own_moves and _wins(start, own_moves):
        return Proof(solution=own_moves)
    return Proof(
        tr("It cannot be won.") if found and found.status == "unsolvable" else tr(NOT_WON_YET)
    )


def _wins(start: Match, moves: Sequence[str]) -> bool:
    try:
        return not walk_through(start, moves).failure
    except RuleError:
        return False
