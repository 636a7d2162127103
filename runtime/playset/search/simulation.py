"""Many games between computer players. Each game's luck comes from the seed and its number."""

import hashlib
import random
from collections import Counter
from dataclasses import dataclass, field

from playset.engine.level import Level
from playset.engine.match import Match
from playset.engine.starting import new_match
from playset.language.kernel.layout import MOVER, NONE, WINNER
from playset.language.rules import Rules
from playset.search.opponents import choosing
from playset.search.thinking import finish

_LONGEST_LIVE_TICKS = 60 * 3600


@dataclass(frozen=True)
class Trial:
    """`agents` has one for each seat. With `rotate`, they move on one seat each game."""

    agents: tuple[str, ...]
    seed: int = 0
    max_moves: int = 10_000
    rotate: bool = False


@dataclass
class Results:
    """`outcomes` counts `win`, `draw`, `loss` and `unfinished`; `actions` counts moves."""

    outcomes: Counter[str] = field(default_factory=Counter)
    seat_wins: Counter[int] = field(default_factory=Counter)
    agent_wins: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    score: int = 0

    def add(self, other: "Results") -> None:
        self.outcomes += other.outcomes
        self.seat_wins += other.seat_wins
        self.agent_wins += other.agent_wins
        self.actions += other.actions
        self.score += other.score


def simulate(rules: Rules, level: Level, trial: Trial, games: range) -> Results:
    results = Results()
    for number in games:
        digest = hashlib.blake2s(f"{trial.seed} {number}".encode(), digest_size=6).digest()
        seed = int.from_bytes(digest, "little")
        shift = number % len(trial.agents) if trial.rotate else 0
        seated = trial.agents[-shift:] + trial.agents[:-shift]
        _play_out(new_match(rules, level, seed), seated, trial.max_moves, results)
    return results


def play_live(match: Match, agent: str, luck: random.Random, max_moves: int) -> Counter[str]:
    """Until it is over, has had so many inputs, or has lasted an hour. Counts the inputs."""
    from playset.engine.live import LiveMatch
    from playset.search.live_players import playing

    assert isinstance(match, LiveMatch)
    for _ in playing(match, agent, luck, _LONGEST_LIVE_TICKS) if max_moves else ():
        if match.move_count >= max_moves:
            break
    return Counter(move.action for move in match.history)


def _play_out(match: Match, seated: tuple[str, ...], max_moves: int, results: Results) -> None:
    luck = random.Random(match.seed)
    if match.rules.dynamics:
        results.actions += play_live(match, seated[0], luck, max_moves)
    for _ in range(0 if match.rules.dynamics else max_moves):
        move = finish(choosing(match, seated[match.state[MOVER]], luck))
        if move is None:
            break
        # Nobody watches, so there is no need of events or a history.
        match.state = match.after(match.state, move.code)
        results.actions[move.action] += 1
    results.outcomes[match.result or "unfinished"] += 1
    results.score += match.score or 0
    if (winner := match.state[WINNER]) != NONE:
        results.seat_wins[winner] += 1
        results.agent_wins[seated[winner]] += 1
