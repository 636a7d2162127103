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
