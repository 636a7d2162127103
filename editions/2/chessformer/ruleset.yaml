format: 1
name: Chessformer
about: Capture the red kings with chess pieces that fall.
players: [Blue]
params:
  pawn_forward: {default: right, options: [right, left, up], about: The way that pawns walk.}
  capture_by_falling: {default: false, about: Falling onto an enemy king captures it.}
pieces:
  block:
  enemy_king:
  king:
    reach: step(here, around)
  queen:
    reach: slide(here, around)
  rook:
    reach: slide(here, orthogonal)
  bishop:
    reach: slide(here, diagonal)
  knight:
    reach: leap(here, 1, 2)
  pawn:
    reach: ahead(here) | ahead(ahead(here - moved) - key) | step(here, flanks) & enemy_king
  key:
  lock:
  rubble:
  spikes:
fields: {moved: {per: piece, type: flag}}
legend:
  "#": block
  K: Blue king
  Q: Blue queen
  R: Blue rook
  B: Blue bishop
  N: Blue knight
  P: Blue pawn
  k: enemy_king
  $: key
  "=": lock
  "%": rubble
  ^: spikes
require:
  - {that: mine, message: the level has no piece to move, fix: add a blue piece}
  - {that: enemy_king, message: the level has no enemy king, fix: add a red king (k)}
  - {that: key or not lock, message: the level has a lock and no key, fix: add a key ($)}
clutter: size((enemy_king | spikes) - step(occupied - mine - enemy_king - key, up) - edge(down))
define:
  ahead(at): step(at, pawn_forward) & (empty | key)
  flanks: turn(pawn_forward, 45) | turn(pawn_forward, -45)
  prizes: key | enemy_king if capture_by_falling else key
  doomed: mine & step(spikes, up) | (nowhere if key else lock)
procedures:
  settle:
    - fall(mine, down, prizes)
    - while: doomed
      do: [remove(doomed), "fall(mine, down, prizes)"]
setup: settle()
actions:
  move:
    choose:
      from: mine
      to: reach(from) & (empty | enemy_king | key)
    do:
      - move(from, to)
      - remove(step(from, down) & rubble)
      - moved[to & pawn] = true
      - settle()
end:
  - when: not enemy_king
    winner: Blue
