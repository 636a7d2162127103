format: 1
name: Orchard
about: Drop fruit into the jar. Two alike grow into a larger one.
players: [You]
board:
  arena:
    view: [-4.7, -0.9, 4.7, 13.4]
    bodies:
      - {kind: glass, at: [0, -0.2], scale: [8.8, 0.4]}
      - {kind: glass, at: [-4.2, 5.25], scale: [0.4, 10.5]}
      - {kind: glass, at: [4.2, 5.25], scale: [0.4, 10.5]}
    areas: {jar: [-4.4, -1, 4.4, 10]}
materials:
  skin: {friction: 0.3, bounce: 0.15}
bodies:
  currant: {circle: 0.32, material: skin}
  cherry: {circle: 0.44, material: skin}
  plum: {circle: 0.58, material: skin}
  lime: {circle: 0.74, material: skin}
  orange: {circle: 0.92, material: skin}
  apple: {circle: 1.12, material: skin}
  peach: {circle: 1.36, material: skin}
  honeydew: {circle: 1.64, material: skin}
  melon: {circle: 1.96, material: skin}
  glass: {box: [1, 1], material: skin, fixed: true}
areas: [jar]
air: 0.4
fields:
  held: {type: site}
  coming: {type: piece}
  aim: {type: fraction}
  waited: {type: timer}      # since the last was dropped
  brimming: {type: fraction} # for how long fruit has been out of the jar
  points:
define:
  spilt: occupied - glass - held - jar
procedures:
  aim_at(to):
    - aim = clamp(to, -4, 4)
    - if: held
      then:
        - room = 4 - (right_of(held) - x[held])
        - x[held] = clamp(aim, -room, room)
setup:
  - coming = currant
  - waited = 1
events:
  press(px): aim_at(px)
  drag(px): aim_at(px)
  key(way): aim_at(aim + (0.3 if way == right else -0.3 if way == left else 0))
  release:
    - if: held
      then: [drop(held), "emit(dropped, held)", held = nowhere, waited = 0]
  tick:
    - if: not held and waited > 0.6
      then:
        - held = spawn(coming, 0, 12)
        - hold(held)
        - aim_at(aim)
        - coming = kind(random(1, 5))
    - brimming = brimming + dt if any(vy[b] > -1 or y[b] < 0 for b in spilt) else 0
  contact(one, other, speed):
    - if: piece[one] == piece[other] and one not in melon | glass
      then:
        - size_now = rank(piece[one]) + 1
        - grown = spawn(kind(size_now), (x[one] + x[other]) / 2, (y[one] + y[other]) / 2)
        - remove(one | other)
        - points += size_now * (size_now - 1) // 2
        - emit(grew, grown, size_now * (size_now - 1) // 2)
      else: emit(bump, speed)
end: [{when: brimming > 2, loss: true}]
score: points
opponents:
  beginner:
    every: 0.5
    let: {twins: "(piece[held] if held else nothing) - held"}
    moves:
      release: {where: "held and random(1, 2) == 1"}
      drag: {x: "x[leader(y[b] + x[b] / 999 for b in twins)] if twins else random(-35, 35) / 10"}
