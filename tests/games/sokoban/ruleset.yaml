format: 1
name: Sokoban
players: [You]
pieces: [wall, box, keeper]
terrain: [goal]
legend:
  " ":
  "#": wall
  ".": goal
  $: box
  "*": box goal
  "@": You keeper
  "+": You keeper goal
map: |
  ######
  #@ $.#
  # $ .#
  #    #
  ######
define:
  behind(from, to): next(to, heading(from, to))
actions:
  walk:
    choose:
      from: keeper
      to: neighbours(from) & empty
    do:
      - move(from, to)
  push:
    choose:
      from: keeper
      to:
        in: neighbours(from) & box
        where: behind(from, to) in empty
    do:
      - move(to, behind(from, to))
      - move(from, to)
end:
  - when: not box - goal
    winner: You
