format: 1
name: Reversi
players: [Black, White]
pieces: [disc]
legend: {B: Black disc, W: White disc}
map: |
  ........
  ........
  ........
  ...WB...
  ...BW...
  ........
  ........
  ........
define:
  run(from, way): ray(from, way, theirs)
  beyond(from, way): step(run(from, way), way)
actions:
  place:
    choose:
      at: union(beyond(mine, way) for way in around) & empty
    do:
      - put(disc, at)
      - owner[union(run(at, way) for way in around if beyond(at, way) & mine)] = mover
  pass:
    when: not can(place)
end:
  - when: not any(can(place, player) for player in everyone)
    winner: leader(size(player) for player in everyone)
