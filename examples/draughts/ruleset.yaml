format: 1
name: English Draughts
about: Jump your rival's men to take them. Whoever cannot move has lost.
players:
  Black: {forward: up_left | up_right, far_row: edge(up)}
  White: {forward: down_left | down_right, far_row: edge(down)}
params:
  patience: {default: 80, range: [2, 500], about: So many moves without a capture are a draw.}
pieces:
  man:
    ways: forward(owner[here])
  king:
    ways: diagonal
legend: {b: Black man, w: White man, B: Black king, W: White king}
map: |
  .w.w.w.w
  w.w.w.w.
  .w.w.w.w
  ........
  ........
  b.b.b.b.
  .b.b.b.b
  b.b.b.b.
fields:
  # The piece that has jumped, and must jump again.
  jumper: {type: site}
  quiet_moves:
define:
  landings(from): union(step(step(from, way) & theirs, way) for way in ways(from)) & empty
procedures:
  crown: piece[man & mine & far_row(mover)] = king
actions:
  jump:
    choose:
      from: jumper if jumper else mine
      to: landings(from)
    do:
      - move(from, to)
      - remove(between(from, to))
      - jumper = to if landings(to) else nowhere
      - crown()
      - quiet_moves = 0
    again: jumper
  walk:
    when: not can(jump)
    choose:
      from: mine
      to: step(from, ways(from)) & empty
    do:
      - move(from, to)
      - crown()
      - quiet_moves += 1
end:
  - when: quiet_moves == patience
    draw: true
  - when: not jumper and stuck(opponent)
    winner: mover
examples:
  - name: A jump is forced, and goes on with the same piece
    map: |
      w.....
      ...w..
      ......
      .w...w
      b...b.
    moves: [a1-c3]
    then: {mover: Black, legal: [c3-e5], illegal: [c3-b4, e1-d2]}
  - name: Crowning ends the turn
    map: |
      .....
      .w.w.
      b....
    moves: [a1-c3]
    then: {mover: White, that: "site(3, 3) in king"}
