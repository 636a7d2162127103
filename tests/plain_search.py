"""A search that uses only a match's public moves and events, for the real ones to agree with."""

from collections import Counter

from playset.language.kernel.layout import FIRST_FIELD, RANDOM


def _key(match):
    return (*match.state[:RANDOM], *match.state[FIRST_FIELD:])


def _after(match, move):
    following = match.copy()
    return following, following.play(move)


def survey(start):
    """The fewest moves, the shortest solutions, the positions and the dead ends."""
    ways = Counter({_key(start): 1})
    layer = [start]
    depth = 0
    fewest = None
    solutions = None
    sources = {_key(start): set()}
    wins = []
    while layer:
        depth = depth + 1
        fresh = {}
        for match in layer:
            for move in match.moves:
                following, _ = _after(match, move)
                key = _key(following)
                if key not in sources:
                    fresh[key] = following
                    sources[key] = set()
                sources[key].add(_key(match))
                ways[key] += ways[_key(match)] * (key in fresh)
        layer = list(fresh.values())
        won = [key for key, one in fresh.items() if one.winner]
        if won and fewest is None:
            fewest = depth
            solutions = sum(ways[key] for key in won)
        wins += won
    hopeful = set(wins)
    for key in wins:
        wins += sources[key] - hopeful
        hopeful |= sources[key]
    return fewest, solutions, len(sources), len(sources) - len(hopeful)


def places_of(start, site):
    """Follows the piece on a site through every position, by the events of the moves."""
    queue = [(start, site)]
    seen = {(_key(start), site)}
    for match, at in queue:
        for move in match.moves:
            following, events = _after(match, move)
            now = at
            for event in events:
                if event.name in ("move", "fall", "remove", "capture") and event.values[0] == now:
                    now = event.values[1] if event.name in ("move", "fall") else None
            if now and (_key(following), now) not in seen:
                seen.add((_key(following), now))
                queue.append((following, now))
    return {at for _, at in seen}
