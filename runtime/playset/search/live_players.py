"""Computer players of real-time games. They see the state, and send what a person could."""

import random
from collections.abc import Iterator

from playset.engine.moves import Event
from playset.engine.real_time.match import LiveMatch
from playset.language.codegen.linking import work_area
from playset.language.kernel.layout import FIRST_FIELD, MAX_REACH, NONE, RANDOM, TICK_SECONDS
from playset.language.sections.dynamics import POINTER_INPUTS

_RANDOM_INPUTS_A_TICK = 0.04


def act(match: LiveMatch, agent: str, luck: random.Random) -> list[Event]:
    """Sends what the agent would on this tick, which is mostly nothing."""
    player = match.dynamics.players.get(agent)
    if match.over:
        return []
    if player is None:
        return _at_random(match, luck)
    if match.ticks % max(round(player.every / TICK_SECONDS), 1):
        return []
    state = match.state[:]
    state[RANDOM:FIRST_FIELD] = (luck.getrandbits(32) | 1 for _ in range(FIRST_FIELD - RANDOM))
    number, *point = player.look(state, match.level.table, work_area())
    point = [min(max(one, -MAX_REACH), MAX_REACH) for one in point]
    return [] if number == NONE else match.send(POINTER_INPUTS[number], *point)


def playing(match: LiveMatch, agent: str, luck: random.Random, ticks: int) -> Iterator[None]:
    """Pauses after each tick, until the match is over or so many have passed in all."""
    while not match.over and match.ticks < ticks:
        act(match, agent, luck)
        match.step()
        yield


def _at_random(match: LiveMatch, luck: random.Random) -> list[Event]:
    if luck.random() > _RANDOM_INPUTS_A_TICK:
        return []
    left, bottom, right, top = match.arena.view
    name = POINTER_INPUTS[match.move_count % len(POINTER_INPUTS)]
    return match.send(name, luck.uniform(left, right), luck.uniform(bottom, top))
