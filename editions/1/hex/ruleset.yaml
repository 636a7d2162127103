format: 1
name: Hex
about: Join your two sides of the board with a chain of stones.
players: [Red, Blue]
board: {square: [11, 11]}
pieces: [stone]
define:
  # With each row half a cell to the left of the one below, these are a hexagon's six neighbours.
  touching: orthogonal | up_right | down_left
  home: edge(down) if mover == Red else edge(left)
  far_side: edge(up) if mover == Red else edge(right)
  chain(from): flood(from, mine, touching)
actions:
  place:
    choose:
      at: empty
    do:
      - put(stone, at)
end:
  - when: chain(chain(home) & far_side)
    winner: mover
