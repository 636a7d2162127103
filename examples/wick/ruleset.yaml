format: 1
name: Wick
about: The lighthouse has gone dark. Gather fireflies to light it again.
players: [You]
pieces: [rock, crate, wick, firefly]
terrain: [ladder]
legend:
  "#": rock
  x: crate
  W: wick
  "*": firefly
  "|": ladder
require:
  - {that: size(wick) == 1, message: the level needs one Wick, fix: draw one (W)}
  - {that: firefly, message: the level has no firefly, fix: draw one (*)}
define:
  air: empty | firefly
  beside(at): step(at, left | right)
  behind(from, to): next(to, heading(from, to))
  can_push(from, to): to in crate and behind(from, to) in empty
procedures:
  settle:
    - fall(crate, down)
    - fall(wick - ladder, down, firefly)
    - fall(crate, down)
actions:
  walk:
    choose:
      from: wick
      to: (beside(from) | step(from & ladder, down) | step(from & ladder, up) & ladder) & air
    do:
      - move(from, to)
      - settle()
  push:
    choose:
      from: wick
      to: {in: beside(from), where: "can_push(from, to)"}
    do:
      - move(to, behind(from, to))
      - move(from, to)
      - settle()
  climb:
    choose:
      from: wick
      to:
        in: beside(from) & (rock | crate)
        where: not can_push(from, to) and next(from, up) in empty and next(to, up) in air
    do:
      - move(from, next(to, up))
      - settle()
end:
  - when: not firefly
    winner: You
