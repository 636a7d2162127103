"""Makes the arrays that the loops keep their findings in, and enlarges them when they are full."""

from playset.language.kernel.batches import CODE_SIZE
from playset.language.kernel.chance import TAPE, TAPE_LENGTH
from playset.search.loops.choosing import (
    alpha_beta,
    clues,
    determinization,
    mcts,
    mending,
    move_search,
    worlds,
)
from playset.search.loops.choosing.alpha_beta import AlphaBeta
from playset.search.loops.choosing.clues import Clues
from playset.search.loops.choosing.determinization import Determinizer
from playset.search.loops.choosing.mcts import Tree
from playset.search.loops.choosing.mending import Mender
from playset.search.loops.choosing.move_search import MoveSearch
from playset.search.loops.choosing.plans import Plan
from playset.search.loops.choosing.rave import SHARE_SIZE
from playset.search.loops.choosing.worlds import Worlds
from playset.search.loops.solving import best_first, bfs, heaps, walking
from playset.search.loops.solving.best_first import BestFirstSearch
from playset.search.loops.solving.bfs import Graph
from playset.search.loops.solving.walking import Walk
from playset.search.machines import Machine, ample, extend, filled, fractions, ints

_FEW = 256


def new_graph(machine: Machine) -> Graph:
    standings, origins, firsts, edges = (ints(_FEW) for _ in range(4))
    seen = machine.positions()
    tally = ints(bfs.TALLY_SIZE)
    return Graph(seen, tally, standings, origins, firsts, edges, machine.state(), machine.state())


def grow_graph(machine: Machine, found: Graph) -> None:
    machine.enlarge(found.seen)
    for cells in (found.standings, found.origins, found.firsts):
        extend(cells, ample(found.seen.total()))
    extend(found.edges, ample(found.tally[bfs.EDGES]))


def grow_graph_within(max_bytes: float, machine: Machine, found: Graph) -> bool:
    """Returns whether it would still fit, and has grown."""
    each = machine.bytes_a_position(found.seen) + 3 * 8
    grown = each * ample(found.seen.total()) + 8 * ample(found.tally[bfs.EDGES])
    if fits := grown <= max_bytes:
        grow_graph(machine, found)
    return fits


def new_pursuit(machine: Machine, is_shortest: bool) -> BestFirstSearch:
    tally = ints(best_first.TALLY_SIZE)
    tally[best_first.IS_SHORTEST] = is_shortest
    marks, best, fresh, shuffled = (ints(_FEW) for _ in range(4))
    kinds = ints(0 if is_shortest else best_first.KINDS_OF_POSITION)
    news = machine.sets(best_first.KINDS_OF_NEWS * machine.rules.names.set_count)
    sites, steps = (ints(machine.level.board.size) for _ in range(2))
    walk = Walk(ints(walking.TALLY_SIZE), machine.positions(), machine.sets(_FEW), sites, steps)
    return BestFirstSearch(tally, marks, best, fresh, shuffled, news, kinds, walk)


def grow_pursuit_within(
    max_bytes: float, machine: Machine, found: Graph, chase: BestFirstSearch
) -> bool:
    sceneries = chase.walk.sceneries
    own = 8 * (len(chase.marks) + len(chase.best) + len(chase.fresh) + len(chase.shuffled))
    if not chase.tally[best_first.IS_SHORTEST]:
        own += machine.bytes_a_position(sceneries) * ample(sceneries.total())
        own += (machine.level.board.size // 8 + 8) * len(chase.marks)
    if not grow_graph_within(max_bytes - own, machine, found):
        return False
    more = max(ample(found.seen.total()) - len(chase.marks), 0)
    extend(chase.marks, len(chase.marks) + more)
    for heap in (chase.best, chase.fresh, chase.shuffled):
        extend(heap, ample(heaps.length(heap)))
    if not chase.tally[best_first.IS_SHORTEST]:
        machine.add_sets(chase.walk.walked, more)
        machine.enlarge(sceneries)
    return True


def _new_tree(machine: Machine) -> Tree:
    return Tree(
        seen=machine.positions(),
        tally=ints(mcts.TALLY_SIZE),
        nodes=ints(_FEW * mcts.NODE_SIZE),
        edges=ints(2 * mcts.WIDEST * mcts.EDGE_SIZE),
        gains=fractions(2 * mcts.WIDEST),
        shared=fractions(2 * mcts.WIDEST * SHARE_SIZE),
        sums=fractions(2),
        path=ints(mcts.DEEPEST * mcts.STEP_SIZE),
        counts=ints(len(machine.rules.outline.choices)),
        here=machine.state(),
    )


def new_guesser(machine: Machine, plan: Plan, seat: int, moves: int) -> Determinizer:
    """It makes room in the machine's work area for a tape."""
    extend(machine.context.work, TAPE + TAPE_LENGTH)
    guesses = worlds.FIRST_STAGE + (moves + 1) * worlds.STAGE_SIZE
    past = Worlds(
        filled(seat, moves + 1, 0),
        machine.shelf(moves + 1),
        ints((moves + 1) * worlds.FACT_SIZE),
        ints(guesses),
        *(machine.state() for _ in range(5)),
    )
    return Determinizer(
        filled(*plan),
        ints(determinization.TALLY_SIZE),
        ints(CODE_SIZE),
        Mender(
            past,
            ints(mending.TALLY_SIZE),
            ints(guesses),
            ints(len(machine.context.work)),
            machine.state(),
        ),
        _new_tree(machine),
        Clues(ints(clues.TALLY_SIZE), ints(mcts.WIDEST * clues.CLUE_SIZE), machine.state()),
        machine.state(),
        machine.state(),
    )


def _new_lookahead(machine: Machine, is_needed: bool) -> AlphaBeta:
    return AlphaBeta(
        tally=ints(alpha_beta.TALLY_SIZE),
        frames=ints(alpha_beta.PLIES * alpha_beta.FRAME_SIZE),
        moves=ints(alpha_beta.MOST_MOVES * alpha_beta.MOVE_SIZE if is_needed else 0),
        entries=ints(alpha_beta.ENTRY_COUNT * alpha_beta.ENTRY_SIZE if is_needed else 0),
        merits=ints(alpha_beta.LABELS if is_needed else 0),
        states=machine.shelf(alpha_beta.PLIES if is_needed else 0),
        here=machine.state(),
    )


def new_mind(machine: Machine, plans: list[Plan]) -> MoveSearch:
    """It has the first plan, and room for any of them."""
    ahead = _new_lookahead(machine, any(plan.plies for plan in plans))
    sapling = _new_tree(machine)
    tally = ints(move_search.TALLY_SIZE)
    chosen = ints(CODE_SIZE)
    known = new_graph(machine)
    return MoveSearch(
        filled(*plans[0]), tally, chosen, known, ints(_FEW), sapling, ahead, machine.state()
    )


def grow_mind(machine: Machine, thinker: MoveSearch) -> bool:
    """A plan's limits on work are limits on memory too, so this never refuses."""
    grow_graph(machine, thinker.graph)
    extend(thinker.values, len(thinker.graph.firsts))
    sapling = thinker.tree
    machine.enlarge(sapling.seen)
    extend(sapling.nodes, ample(sapling.seen.total()) * mcts.NODE_SIZE)
    extend(sapling.gains, ample(sapling.tally[mcts.EDGES]) + mcts.WIDEST)
    extend(sapling.shared, len(sapling.gains) * SHARE_SIZE)
    extend(sapling.edges, len(sapling.gains) * mcts.EDGE_SIZE)
    return True
