format: 1
name: Ultimate Tic-Tac-Toe
about: Nine small games make a large one. Where you play says which one your rival plays in.
players: [X, O]
board: {square: [9, 9]}
pieces: [mark]
fields:
  sent_to: {type: sites}
  closed: {per: site, type: flag}
  # The small games that each has won, as the bottom left three by three.
  won: {per: player, type: sites}
define:
  small(x, y): >
    {t for t in everywhere if (column(t) - 1) // 3 == x and (row(t) - 1) // 3 == y}
actions:
  place:
    choose:
      at: (sent_to - closed if sent_to - closed else everywhere - closed) & empty
    do:
      - put(mark, at)
      - x = (column(at) - 1) // 3
      - y = (row(at) - 1) // 3
      - if: line(mine & small(x, y), 3)
        then:
          - won[mover] |= site(x + 1, y + 1)
          - closed |= small(x, y)
      - if: not small(x, y) & empty
        then: closed |= small(x, y)
      - sent_to = small((column(at) - 1) % 3, (row(at) - 1) % 3)
end:
  - when: line(won[mover], 3)
    winner: mover
  - when: not everywhere - closed
    draw: true
