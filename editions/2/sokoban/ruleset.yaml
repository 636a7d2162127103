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
# A box off the goals is lost in a corner; beside another along a wall; in a square of four things;
# or on a run along a wall that has neither a goal nor a way off.
hopeless: >
  box - goal & (
    step(wall, left | right) & step(wall, up | down)
    | step(wall, up | down) & step(box & step(wall, up | down), left | right)
    | step(wall, left | right) & step(box & step(wall, left | right), up | down)
    | union(step(box | wall, way) & step(box | wall, turn(way, 45)) & step(box | wall, turn(way, 90))
            for way in orthogonal)
    | box - flood(goal | everywhere - step(wall, up | down), everywhere - wall, left | right)
    | box - flood(goal | everywhere - step(wall, left | right), everywhere - wall, up | down))
estimate: >
  sum(min(abs(row(b) - row(g)) + abs(column(b) - column(g)) for g in goal - box) for b in box - goal)
