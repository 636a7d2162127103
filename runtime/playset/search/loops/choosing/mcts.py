"""Monte Carlo tree search, for any number of players, with or without chance.

Nodes are positions, so the outcomes of a throw are told apart, and transpositions are shared.
"""

import math
from typing import NamedTuple

from playset.language.codegen.rulebook import Code
from playset.language.kernel import layout
from playset.language.kernel.batches import BATCHES, CODE_SIZE
from playset.language.kernel.pieces import owned_by, team_of
from playset.language.kernel.primitives import apart, each, has, load
from playset.search.loops.basics import SPENT, State
from playset.search.loops.choosing import plans
from playset.search.loops.choosing.rave import SHARE_SIZE, blended, claims_its_site, share, site_of
from playset.search.loops.playouts import NEVER, best_ranked, habitual_move, play_at_random
from playset.search.loops.positions import Positions
from playset.search.loops.search_context import SearchContext, read_code, write_code

# The tally.
SEAT, EDGES, STEPS_DOWN, ROUNDS_SEEN, SHARES = range(5)
TALLY_SIZE = 5
# A node. PROOF, here and in an edge, is the seat that is sure to win from there, or NONE.
VISITS, FIRST_EDGE, END_EDGE, PROOF = range(4)
NODE_SIZE = 4
# An edge, which begins with its move's code.
TAKEN, EDGE_PROOF = range(CODE_SIZE, CODE_SIZE + 2)
EDGE_SIZE = CODE_SIZE + 2
# A step of the path that the present trial took down the tree.
NODE, EDGE, CHOOSER = range(3)
STEP_SIZE = 3
DEEPEST = 200
# A node leaves out any more moves than this.
WIDEST = 2048

# Of the thinker's rewards, whose spread is the scale for what is left to learn.
SUM, SUM_OF_SQUARES = range(2)

_VISITS_BEFORE_BRANCHING = 3
# Shared results lead deep quickly, and a node with all its edges is costly.
_VISITS_BEFORE_SHARING = 12
_CURIOSITY = 1.0
_TRUST_IN_HABIT = 2.5


class Tree(NamedTuple):
    """`gains` sums, for each edge, the rewards of the seat that chose it. `counts` is scrap."""

    seen: Positions
    tally: layout.Ints
    nodes: layout.Ints
    edges: layout.Ints
    gains: layout.Fractions
    shared: layout.Fractions
    sums: layout.Fractions
    path: layout.Ints
    counts: layout.Ints
    here: State


def plant(context: SearchContext, tree: Tree, s: State) -> None:
    context.copy_state(tree.here, s)
    _forget_dice(tree.here)
    tree.seen.restart(context, tree.here)
    tree.tally[SEAT] = s[layout.MOVER]
    tree.tally[EDGES] = 0
    tree.tally[SHARES] = 0
    tree.sums[SUM] = 0.0
    tree.sums[SUM_OF_SQUARES] = 0.0
    _clear(tree, 0)


def _forget_dice(s: State) -> None:
    for slot in range(layout.RANDOM, layout.FIRST_FIELD):
        s[slot] = 0


def _clear(tree: Tree, node: int) -> None:
    for part in range(NODE_SIZE):
        tree.nodes[node * NODE_SIZE + part] = layout.NONE if part == PROOF else 0


def has_room(context: SearchContext, tree: Tree) -> bool:
    """Whether a trial can begin. None adds more than one position, or one node's edges."""
    fits = tree.tally[EDGES] + WIDEST <= len(tree.gains)
    return (
        fits
        and (tree.seen.total() + 1) * NODE_SIZE <= len(tree.nodes)
        and tree.seen.has_room(context)
    )


def add_edge(tree: Tree, node: int, code: Code) -> None:
    """A node's edges are added together."""
    edge = tree.tally[EDGES]
    at = node * NODE_SIZE
    if tree.nodes[at + END_EDGE] == 0:
        tree.nodes[at + FIRST_EDGE] = edge
    if edge - tree.nodes[at + FIRST_EDGE] < WIDEST:
        write_code(tree.edges, edge * EDGE_SIZE, code)
        tree.edges[edge * EDGE_SIZE + TAKEN] = 0
        tree.edges[edge * EDGE_SIZE + EDGE_PROOF] = layout.NONE
        tree.gains[edge] = 0.0
        for part in range(SHARE_SIZE):
            tree.shared[edge * SHARE_SIZE + part] = 0.0
        tree.tally[EDGES] = edge + 1
        tree.nodes[at + END_EDGE] = edge + 1


def add_every_move(context: SearchContext, tree: Tree, node: int) -> None:
    context.gather(tree.here)
    for batch in range(context.moves.tally[BATCHES]):
        for site in each(load(context.moves.sites, batch)):
            add_edge(tree, node, context.move_in(batch, site))


@apart
def branch(context: SearchContext, tree: Tree, plan: layout.Ints, node: int) -> None:
    """Gives the node its moves: with a habit, the best-scored first."""
    if plan[plans.HABIT] == layout.NONE:
        add_every_move(context, tree, node)
        return
    count = context.rank(tree.here, plan[plans.HABIT])
    for _ in range(min(count, plan[plans.WIDTH] if plan[plans.WIDTH] else WIDEST)):
        best = best_ranked(context, count)
        add_edge(tree, node, read_code(context.moves.codes, best * CODE_SIZE))
        context.moves.scores[best] = NEVER


def consider_rave(context: SearchContext, tree: Tree, plan: layout.Ints, s: State) -> None:
    """Results are shared if all the root's moves, but for one such as a pass, claim a site."""
    count = tree.nodes[END_EDGE]
    if (
        plan[plans.HABIT] == layout.NONE
        and plan[plans.WORTH] == layout.NONE
        and has_exact_values(context)
    ):
        claims = 0
        for edge in range(count):
            claims += claims_its_site(
                context, s, tree.here, read_code(tree.edges, edge * EDGE_SIZE)
            )
        tree.tally[SHARES] = claims >= max(count - 1, 2) and context.table[layout.PLAYERS] > 1


def _best_shared(context: SearchContext, tree: Tree, node: int) -> int:
    first = tree.nodes[node * NODE_SIZE + FIRST_EDGE]
    end = tree.nodes[node * NODE_SIZE + END_EDGE]
    start = first + context.lucky(end - first)
    best = start
    top = NEVER
    for step in range(start, start + end - first):
        edge = step if step < end else step - end + first
        promise = blended(tree.shared, edge, tree.edges[edge * EDGE_SIZE + TAKEN], tree.gains[edge])
        if promise > top and tree.edges[edge * EDGE_SIZE + EDGE_PROOF] == layout.NONE:
            best = edge
            top = promise
    context.meter[SPENT] += 8 * (end - first)
    return best


def _share(
    context: SearchContext, tree: Tree, node: int, taken: int, chooser: int, reward: float
) -> None:
    held = owned_by(tree.here, context.table, chooser)
    at = node * NODE_SIZE
    for edge in range(tree.nodes[at + FIRST_EDGE], tree.nodes[at + END_EDGE]):
        site = site_of(context, read_code(tree.edges, edge * EDGE_SIZE))
        share(tree.shared, edge, has(held, site) | (edge == taken), reward)


def _promising(context: SearchContext, tree: Tree, plan: layout.Ints, node: int) -> int:
    at = node * NODE_SIZE
    trials = tree.nodes[VISITS] + 1
    first = tree.nodes[at + FIRST_EDGE]
    end = tree.nodes[at + END_EDGE]
    mean = tree.sums[SUM] / trials
    # Until rewards are seen to differ, they are taken to differ a little.
    spread = math.sqrt(max(tree.sums[SUM_OF_SQUARES] / trials - mean * mean, 0.01 / trials))
    # A fourth root grows much as the usual root of a logarithm, and rounds alike everywhere.
    root = math.sqrt(tree.nodes[at + VISITS] + 1)
    curiosity = _CURIOSITY * spread * math.sqrt(math.sqrt(root) * 2)
    trust = 0.0
    start = first
    if plan[plans.HABIT] == layout.NONE:
        start += context.lucky(end - first)
    else:
        curiosity = 0.0
        trust = _TRUST_IN_HABIT * spread * root
    best = start
    top = NEVER
    for step in range(start, start + end - first):
        edge = step if step < end else step - end + first
        taken = tree.edges[edge * EDGE_SIZE + TAKEN]
        if taken == 0:
            return edge
        promise = (tree.gains[edge] + trust / (edge - first + 2)) / taken
        promise += curiosity / math.sqrt(taken)
        if promise > top and tree.edges[edge * EDGE_SIZE + EDGE_PROOF] == layout.NONE:
            best = edge
            top = promise
    return best


def _step(context: SearchContext, tree: Tree, code: Code) -> None:
    """Plays a move, and counts a round if the turn comes back to the thinker or passes it."""
    s = tree.here
    seats = context.table[layout.PLAYERS]
    before = s[layout.MOVER]
    context.play(s, code)
    if s[layout.MOVER] != before or seats == 1:
        passed = (tree.tally[SEAT] - before - 1) % seats <= (s[layout.MOVER] - before - 1) % seats
        tree.tally[ROUNDS_SEEN] += passed


def _goes_on(tree: Tree, plan: layout.Ints) -> bool:
    in_time = plan[plans.ROUNDS] == 0 or tree.tally[ROUNDS_SEEN] < plan[plans.ROUNDS]
    return in_time and tree.here[layout.ENDING] == layout.NONE


def _descend(context: SearchContext, tree: Tree, plan: layout.Ints) -> int:
    """Follows the most promising moves out of the tree. Returns the last position's PROOF."""
    s = tree.here
    node = 0
    for depth in range(DEEPEST):
        at = node * NODE_SIZE
        is_branched = tree.nodes[at + END_EDGE] > 0
        tree.nodes[at + VISITS] += node > 0
        if tree.nodes[at + PROOF] != layout.NONE:
            return tree.nodes[at + PROOF]
        patience = _VISITS_BEFORE_SHARING if tree.tally[SHARES] else _VISITS_BEFORE_BRANCHING
        if not is_branched and tree.nodes[at + VISITS] >= patience:
            branch(context, tree, plan, node)
        if tree.nodes[at + END_EDGE] == 0:
            break
        shares = tree.tally[SHARES]
        edge = (
            _best_shared(context, tree, node) if shares else _promising(context, tree, plan, node)
        )
        tree.path[depth * STEP_SIZE + NODE] = node
        tree.path[depth * STEP_SIZE + EDGE] = edge
        tree.path[depth * STEP_SIZE + CHOOSER] = s[layout.MOVER]
        tree.tally[STEPS_DOWN] = depth + 1
        _step(context, tree, read_code(tree.edges, edge * EDGE_SIZE))
        is_foreseen = plan[plans.OTHERS] != layout.NONE and s[layout.MOVER] != tree.tally[SEAT]
        if is_foreseen or not is_branched or not _goes_on(tree, plan):
            break
        known = tree.seen.total()
        _forget_dice(s)
        node = tree.seen.remember(context, s)
        context.shake_dice(s)
        if node == known:
            _clear(tree, node)
    return s[layout.WINNER]


def longest_trial(context: SearchContext, plan: layout.Ints) -> int:
    most = 200 + 30 * max(context.table[layout.SITES], context.table[layout.CARDS])
    # On a vast board, one whole game is more than all the thinking is worth.
    return min(most, 200 + plan[plans.EFFORT] // 100)


def _play_on(context: SearchContext, tree: Tree, plan: layout.Ints) -> None:
    s = tree.here
    most = longest_trial(context, plan)
    if (
        plan[plans.HABIT] == layout.NONE
        and plan[plans.OTHERS] == layout.NONE
        and plan[plans.ROUNDS] == 0
    ):
        play_at_random(context, s, most, tree.counts)
        return
    others = plan[plans.OTHERS_TOO] if context.lucky(2) else plan[plans.OTHERS]
    while most > 0 and _goes_on(tree, plan):
        is_foreseen = plan[plans.OTHERS] != layout.NONE and s[layout.MOVER] != tree.tally[SEAT]
        code = habitual_move(context, s, others if is_foreseen else plan[plans.HABIT], 0)
        if code[0] == layout.NONE:
            return
        _step(context, tree, code)
        most -= 1


@apart
def reward_for(context: SearchContext, s: State, plan: layout.Ints, seat: int) -> float:
    outline = context.rules.outline
    context.begin_rule()
    if outline.has_score and outline.players == 1 and plan[plans.WORTH] == layout.NONE:
        return float(context.rules.score(s, context.table, context.work))
    if outline.has_points and (s[layout.ENDING] != layout.NONE or plan[plans.WORTH] == layout.NONE):
        return float(context.rules.points(s, context.table, context.work, seat))
    if s[layout.WINNER] != layout.NONE:
        return float(team_of(context.table, seat) >> s[layout.WINNER] & 1)
    if s[layout.ENDING] != layout.NONE and outline.losses[s[layout.ENDING]]:
        return 0.0
    if s[layout.ENDING] != layout.NONE or plan[plans.WORTH] == layout.NONE:
        return 1 / max(context.table[layout.PLAYERS], 2)
    s[layout.MOVER] = seat
    return context.rules.worth(s, context.table, context.work, plan[plans.WORTH])


def has_exact_values(context: SearchContext) -> bool:
    """Whether a position is simply won or lost for one seat."""
    outline = context.rules.outline
    return not (outline.uses_chance or outline.has_points or outline.has_teams)


@apart
def try_move(context: SearchContext, tree: Tree, plan: layout.Ints, code: Code) -> float:
    """Plays on from `tree.here` without the tree, and returns the thinker's reward."""
    context.shake_dice(tree.here)
    tree.tally[ROUNDS_SEEN] = 0
    _step(context, tree, code)
    _play_on(context, tree, plan)
    return reward_for(context, tree.here, plan, tree.tally[SEAT])


def _prove(tree: Tree, node: int, edge: int, chooser: int, proof: int) -> int:
    """One winning move proves a node; a loss needs them all. Returns the node's PROOF."""
    at = node * NODE_SIZE
    tree.edges[edge * EDGE_SIZE + EDGE_PROOF] = proof
    if proof != chooser:
        for other in range(tree.nodes[at + FIRST_EDGE], tree.nodes[at + END_EDGE]):
            if tree.edges[other * EDGE_SIZE + EDGE_PROOF] != proof:
                return layout.NONE
    tree.nodes[at + PROOF] = proof
    return proof


@apart
def make_trial(context: SearchContext, tree: Tree, plan: layout.Ints, s: State) -> None:
    context.copy_state(tree.here, s)
    context.shake_dice(tree.here)
    tree.tally[ROUNDS_SEEN] = 0
    tree.tally[STEPS_DOWN] = 0
    winner = _descend(context, tree, plan)
    if winner == layout.NONE:
        _play_on(context, tree, plan)
    else:
        tree.here[layout.WINNER] = winner
    is_sure = context.table[layout.PLAYERS] == 2 and has_exact_values(context)
    proof = winner if is_sure else layout.NONE
    rewarded = layout.NONE
    reward = 0.0
    for at in range((tree.tally[STEPS_DOWN] - 1) * STEP_SIZE, -1, -STEP_SIZE):
        edge = tree.path[at + EDGE]
        chooser = tree.path[at + CHOOSER]
        if chooser != rewarded:
            rewarded = chooser
            reward = reward_for(context, tree.here, plan, chooser)
        tree.edges[edge * EDGE_SIZE + TAKEN] += 1
        tree.gains[edge] += reward
        if tree.tally[SHARES]:
            _share(context, tree, tree.path[at + NODE], edge, chooser, reward)
        if proof != layout.NONE:
            proof = _prove(tree, tree.path[at + NODE], edge, chooser, proof)
    tree.nodes[VISITS] += 1
    tree.sums[SUM] += reward
    tree.sums[SUM_OF_SQUARES] += reward * reward


def favourite(context: SearchContext, tree: Tree, plan: layout.Ints) -> Code:
    """A move that is sure to win; or else, of those not sure to lose, the one most tried."""
    count = tree.nodes[END_EDGE]
    start = context.lucky(count) if plan[plans.HABIT] == layout.NONE else 0
    best = 0
    top = -2 * tree.nodes[VISITS] - 2
    top_gain = NEVER
    for step in range(start, start + count):
        edge = step % count
        merit = tree.edges[edge * EDGE_SIZE + TAKEN]
        proof = tree.edges[edge * EDGE_SIZE + EDGE_PROOF]
        if proof != layout.NONE:
            merit += (tree.nodes[VISITS] + 1) * (1 if proof == tree.tally[SEAT] else -1)
        if merit > top or (merit == top and tree.gains[edge] > top_gain):
            best = edge
            top = merit
            top_gain = tree.gains[edge]
    return read_code(tree.edges, best * EDGE_SIZE)
