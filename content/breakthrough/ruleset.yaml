format: 1
name: Breakthrough
about: Race one pawn to the far side, and stop your rival's getting through.
players: [White, Black]
pieces: [pawn]
legend: {W: White pawn, B: Black pawn}
map: |
  BBBBBBBB
  BBBBBBBB
  ........
  ........
  ........
  ........
  WWWWWWWW
  WWWWWWWW
require:
  - {that: mine and theirs, message: a side has no pawns, fix: draw both colours (W and B)}
define:
  forward: up if mover == White else down
  flanks: turn(forward, 45) | turn(forward, -45)
actions:
  advance:
    choose:
      from: mine
      to: step(from, forward) & empty | step(from, flanks) - mine
    do:
      - move(from, to)
end:
  - when: mine & edge(forward)
    winner: mover
  - when: not theirs
    winner: mover
opponents:
  hard:
    think:
      # Pawns, those that guard the home row, and those that another stands behind.
      value: >
        0.5 + (
          10 * (size(mine) - size(theirs))
          + 4 * (size(mine & edge(turn(forward, 180))) - size(theirs & edge(forward)))
          + size(mine & step(mine, flanks))
          - size(theirs & step(theirs, diagonal - flanks))
          + sum(size(shift(mine, 0, n if mover == White else -n) & edge(forward)) * (5 - n)
                - size(shift(theirs, 0, -n if mover == White else n) & edge(turn(forward, 180))) * (5 - n)
                for n in [1, 2, 3, 4])
        ) / 400
