format: 1
name: Connect Four
about: Drop discs into the rack. The first to line up four wins.
players: [Red, Yellow]
board: {square: [7, 6]}
pieces: [disc]
actions:
  drop:
    choose:
      at: edge(up) & empty
    do:
      - put(disc, at)
      - fall(at, down)
end:
  - when: line(mine, 4)
    winner: mover
  - when: not empty
    draw: true
