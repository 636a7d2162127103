format: 1
name: Placed Fleets
about: Battleship in which the players lay their ships, and no sinking is announced.
players: [Ann, Bob]
board: {square: [10, 10]}
fields:
  ships: {per: player, type: sites}
  hits: {per: player, type: sites}
  misses: {per: player, type: sites}
  laid: {per: player}
secrets: {ships: player}
define:
  length: 5 if laid[mover] == 0 else 4 if laid[mover] == 1 else 2 if laid[mover] == 4 else 3
  hull(at, way): "{shift(at, i if way == right else 0, i if way == up else 0) for i in 0..length - 1}"
actions:
  lay:
    when: laid[mover] < 5
    choose:
      way: right | up
      at: {in: everywhere, where: "size(hull(at, way) - ships[mover]) == length"}
    do: ["ships[mover] |= hull(at, way)", "laid[mover] += 1"]
  fire:
    when: laid[mover] == 5
    choose: {at: "everywhere - hits[mover] - misses[mover]"}
    do:
      - if: at in ships[opponent]
        then: hits[mover] |= at
        else: misses[mover] |= at
end:
  - {when: "size(hits[mover]) == 17", winner: mover}
