format: 1
name: Pentago
about: Place a marble, then turn a quarter of the board. Five in a row wins.
players: [White, Black]
board: {square: [6, 6]}
pieces: [marble]
options: [clockwise, anticlockwise]
define:
  turned(at, hub, spin): next(hub, turn(heading(hub, at), -90 if spin == clockwise else 90))
  turned_all(marbles, hub, spin): union(turned(at, hub, spin) for at in marbles)
actions:
  place:
    choose:
      at: empty
      hub: b2 | e2 | b5 | e5
      spin: [clockwise, anticlockwise]
    do:
      - put(marble, at)
      - rim = step(hub, around)
      - white = turned_all(rim & White, hub, spin)
      - black = turned_all(rim & Black, hub, spin)
      - remove(rim)
      - put(marble, white, White)
      - put(marble, black, Black)
end:
  - when: line(White, 5) and line(Black, 5)
    draw: true
  - when: line(White, 5)
    winner: White
  - when: line(Black, 5)
    winner: Black
  - when: not empty
    draw: true
