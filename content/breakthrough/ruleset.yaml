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
      # Pawns, those that guard the home row, those that another stands behind, and those far forward.
      value: >
        0.5 + (1 if mover == White else -1) * (
          10 * (size(White) - size(Black))
          + 4 * (size(White & edge(down)) - size(Black & edge(up)))
          + size(White & step(White, up_left | up_right))
          - size(Black & step(Black, down_left | down_right))
          + sum((size(shift(White, 0, n) & edge(up)) - size(shift(Black, 0, -n) & edge(down))) * (5 - n)
                for n in [1, 2, 3, 4])
        ) / 400
