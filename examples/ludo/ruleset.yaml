format: 1
name: Ludo
about: Race four tokens round the board and home.
players:
  Red: {way: red_way, yard: b14 | e14 | b11 | e11}
  Green: {way: green_way, yard: k11 | n11 | k14 | n14}
  Yellow: {way: yellow_way, yard: k2 | n2 | k5 | n5}
  Blue: {way: blue_way, yard: b2 | e2 | b5 | e5}
params:
  player_count: {default: 4, range: [2, 4], about: Players}
seats: player_count
board:
  square: [15, 15]
  tracks:
    red_way: [b9-f9, g10-g15, h15, i15-i10, j9-o9, o8, o7-j7, i6-i1, h1, g1-g6, f7-a7, a8-g8]
    green_way: [i14-i10, j9-o9, o8, o7-j7, i6-i1, h1, g1-g6, f7-a7, a8, a9-f9, g10-g15, h15-h9]
    yellow_way: [n7-j7, i6-i1, h1, g1-g6, f7-a7, a8, a9-f9, g10-g15, h15, i15-i10, j9-o9, o8-i8]
    blue_way: [g2-g6, f7-a7, a8, a9-f9, g10-g15, h15, i15-i10, j9-o9, o8, o7-j7, i6-i1, h1-h7]
pieces: [token]
stacked: 15
fields:
  die: {range: [0, 6]}
  sixes: {range: [0, 3]}
define:
  start(player): stop_on(way(player), 1)
  home(player): stop_on(way(player), 57)
  safe: "{stop_on(way(p), 1) | stop_on(way(p), 9) for p in [Red, Green, Yellow, Blue]}"
  # A token leaves the yard on a six, and needs an exact throw to come home.
  goal(piece): >
    (start(mover) if die == 6 else nowhere) if piece in yard(mover) else along(way(mover), piece, die)
  at_home(player): size(stack(home(player)))
procedures:
  capture_on(square):
    - for: other in stack(square - safe)
      do:
        - if: owner[other] != mover
          then: move(other, first(yard(owner[other]) & empty))
setup:
  - for: player in everyone
    do: put(token, yard(player), player)
actions:
  throw:
    when: die == 0
    do:
      - die = roll(1)
      - sixes = sixes + 1 if die == 6 else 0
      # A third six in a row, or a throw that no token can use, ends the turn.
      - if: sixes == 3 or not can(advance)
        then: [die = 0, sixes = 0]
    again: die > 0
  advance:
    when: die > 0
    choose:
      piece: {in: pieces_of(mover), where: goal(piece)}
    do:
      - to = goal(piece)
      - move(piece, to)
      - capture_on(to)
      - die = 0
    again: sixes > 0
end:
  - {when: at_home(mover) == 4, winner: mover, reason: All four tokens are home}
undo: false
opponents:
  normal:
    moves:
      advance:
        score: >
          (100 if goal(piece) in theirs - safe else 0) + (60 if piece in yard(mover) else 0)
          + (20 if goal(piece) in safe else 0) + place_on(way(mover), piece) / 2
