format: 1
name: Reversi
about: Trap your rival's discs to turn them over. Most discs wins.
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
require:
  - {that: mine and theirs, message: a side has no discs, fix: draw both colours (B and W)}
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
opponents:
  easy:
    moves:
      # It turns over as many discs as it can, or nearly.
      place:
        score: sum(size(run(at, way)) for way in around if beyond(at, way) & mine) + random(0, 3)
  normal:
    think: {trials: 120}
  hard:
    think:
      # Moves to choose from, corners, and not standing next to a corner that is still open.
      value: >
        0.5 + (
          3 * size(union(step(ray(mine, way, theirs), way) for way in around) & empty)
          - 3 * size(union(step(ray(theirs, way, mine), way) for way in around) & empty)
          - size(mine & step(empty, around)) + size(theirs & step(empty, around))
          + sum(30 if corner in mine else -30 if corner in theirs
                else 6 * (size(step(corner, around) & theirs) - size(step(corner, around) & mine))
                for corner in (edge(up) | edge(down)) & (edge(left) | edge(right)))
        ) / 400
