format: 1
name: Puzzle
about: One player slides a puck over the ice to gather every gem.
players: [Blue]
pieces: [wall, puck, gem]

# The characters of a level's map, which are also the editor's brushes.
legend:
  "#": wall
  P: Blue puck
  "*": gem
require:
  - {that: puck, message: the level has no puck, fix: add one (P)}
  - {that: gem, message: the level has no gem, fix: add one (*)}

define:
  ice: empty | gem
actions:
  glide:
    choose:
      from: mine
      # A puck stops on a gem, or where the ice ends.
      to:
        in: slide(from, orthogonal) & ice
        where: to in gem or not step(to, heading(from, to)) & ice
    do:
      - move(from, to)
end:
  - when: not gem
    winner: Blue

# `playset check` runs these as the rules' tests.
examples:
  - name: A puck glides until something stops it
    map: P..#*
    moves: [a1-c1]
    then: {map: ..P#*, illegal: [c1-b1]}
  - name: The last gem wins
    map: P.*.
    moves: [a1-c1]
    then: {winner: Blue}
