format: 1
name: Board game
about: Two players take turns to place stones, until one has a line of them.
players: [Red, Blue]
board: {square: [7, 7]}
params:
  length: {default: 4, range: [3, 6], about: How many stones in a line win.}
pieces: [stone, rock]

# The characters of a level's map, which are also the editor's brushes.
legend:
  "#": rock
  R: Red stone
  B: Blue stone

actions:
  place:
    choose:
      at: empty
    do:
      - put(stone, at)
end:
  - when: line(mine, length)
    winner: mover
  - when: not empty
    draw: true

# `playset check` runs these as the rules' tests.
examples:
  - name: A line wins
    params: {length: 3}
    moves: [a1, a2, b1, b2, c1]
    then: {winner: Red}
