format: 1
name: Quoridor
about: Cross the board first. Fences slow your rival down, but may not shut anyone in.
players:
  South: {goal: edge(up)}
  North: {goal: edge(down)}
board: {square: [9, 9]}
pieces: [pawn]
options: [across, upright]
fields:
  # A fence is named by the square to the bottom left of its middle.
  middles: {type: sites}
  shut_above: {type: sites}
  shut_right: {type: sites}
  fences: {per: player, default: 10}
  shut_in: {type: flag}
  played:
define:
  go(from, way): >
    step(from - shut_above, up) if way == up else
    step(from, down) - shut_above if way == down else
    step(from - shut_right, right) if way == right else
    step(from, left) - shut_right
  hop(from, way): >
    go(from, way) if go(from, way) - theirs else
    go(go(from, way), way) if go(go(from, way), way) else
    go(go(from, way), turn(way, 90)) | go(go(from, way), turn(way, -90))
  is_free(at, lie): >
    not (at | next(at, right)) & shut_above if lie == across
    else not (at | next(at, up)) & shut_right
procedures:
  build(at, lie):
    - middles |= at
    - if: lie == across
      then: shut_above |= at | next(at, right)
      else: shut_right |= at | next(at, up)
  survey:
    - shut_in = false
    - for: player in everyone
      do:
        - reached = pawn & player
        - before = no_sites
        - while: reached != before
          do:
            - before = reached
            - reached |= union(go(reached, way) for way in orthogonal)
        - if: not reached & goal(player)
          then: shut_in = true
setup: ["put(pawn, e1, South)", "put(pawn, e9, North)"]
actions:
  walk:
    choose:
      to: union(hop(mine, way) for way in orthogonal)
    do:
      - move(first(mine), to)
      - played += 1
  fence:
    when: fences[mover] > 0
    choose:
      at: everywhere - edge(up) - edge(right) - middles
      lie:
        in: [across, upright]
        where: is_free(at, lie) and after(build(at, lie), survey(), not shut_in)
    do:
      - build(at, lie)
      - fences[mover] -= 1
      - played += 1
end:
  - when: mine & goal(mover)
    winner: mover
  - when: played == 324
    draw: true
