format: 1
name: Sokoban
about: Push every crate onto a goal. You cannot pull.
players: [Blue]
pieces: [wall, box, keeper]
terrain: [goal]
legend:
  " ":
  "#": wall
  ".": goal
  $: box
  "*": box goal
  "@": Blue keeper
  "+": Blue keeper goal
require:
  - {that: keeper, message: the level has no keeper, fix: draw one (@)}
  - {that: size(keeper) < 2, message: the level has more than one keeper, fix: keep one (@)}
  - {that: box, message: the level has no box, fix: draw one ($)}
  - {that: size(box) <= size(goal), message: there are more boxes than goals, fix: draw a goal (.)}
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
      - if: behind(from, to) in goal
        then: emit(stowed, behind(from, to))
end:
  - when: not box - goal
    winner: Blue
