format: 1
name: Spies
players: [Red, Blue]
board: {square: [4, 5]}
pieces: [agent, spy, trap]
fields:
  luck: {per: player}
  rounds:
secrets:
  spy: {seen_by: "owner[here]", as: agent}
  trap: owner[here]
  luck: player
define:
  in_sight: agent | spy
setup:
  - put(agent, edge(down), Red)
  - put(agent, edge(up), Blue)
  - for: side in everyone
    do:
      - piece[pick(side)] = spy
      - put(trap, pick(shift(side, 0, 1 if side == Red else -1)), side)
      - luck[side] = roll(1)
actions:
  go:
    choose:
      from: mine & in_sight
      to: neighbours(from) - mine
    do:
      - rounds += 1
      - if: to in trap
        then: remove(from | to)
        else: move(from, to)
end:
  - {when: size(spy) < 2, winner: "owner[first(spy)]"}
  - {when: rounds == 40, points: "luck[player]"}
