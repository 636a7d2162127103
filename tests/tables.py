"""Rulesets in which to try the words that need more than a grid. Each ends in an open `do`."""

import json

from support import write

_PLAY = """
actions:
  play:
    choose: {at: b2}
    do:
"""
CARDS = f"""
format: 1
name: Table
players: [X, O, Y, Z]
teams: {{Odds: [X, Y], Evens: [O, Z]}}
board:
  points: {{a1: [0, 0], b2: [1, 1], c3: [2, 2], d3: [3, 2], e3: [4, 2], far: [4, 0]}}
  lines: [[a1, b2, c3], [c3, d3, e3]]
  tracks: {{route: [a1, b2, c3, d3, e3], ring: [b2, far, e3, b2]}}
pieces: [stone]
cards:
  rank: [2, 3, jack]
  suit: [clubs, hearts]
  copies: 2
piles:
  deck:
  hand: {{per: player}}
  heap: {{per: site}}
  shelf: {{slots: 2}}
fields:
  tally:
  wear: {{per: card}}
  way: {{type: direction}}
  mood: {{options: [calm, wild]}}
procedures:
  add(more): tally += more
end:
  - {{when: "after(add(1), tally) == tally", draw: true}}
{_PLAY.strip()}
"""
EDGES = f"""
format: 1
name: Edges
players: [X, O]
board: {{edges: [2, 2]}}
pieces: [stone]
fields: {{tally: }}
{_PLAY.strip()}
"""
JOINED = f"""
format: 1
name: Joined
players: [X, O]
board: {{square: [5, 5]}}
pieces: [stone]
joined: [stone]
fields: {{tally: }}
setup: put(stone, c3 | c4 | d3)
{_PLAY.strip()}
"""
STACKED = """
format: 1
name: Stacked
players: [X, O]
board: {square: [3, 3]}
pieces: [stone]
stacked: 200
fields: {tally: }
setup: [{repeat: 100, do: "put(stone, b2, pick(everyone))"}]
actions:
  play:
    choose: {at: b2, chosen: {in: stack(b2), where: level(chosen) == 2}}
    do:
"""


def table_for(word):
    """None if the word needs only a grid."""
    if word.needs in ("edges", "joined", "stacked"):
        return {"edges": EDGES, "joined": JOINED, "stacked": STACKED}[word.needs]
    return CARDS if word.needs_cards or ": track" in word.signature else None


def with_steps(folder, rules, steps):
    lines = (f"      - {json.dumps(step)}\n" for step in steps)
    return write(folder / "ruleset.yaml", rules + "".join(lines))
