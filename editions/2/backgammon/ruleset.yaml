format: 1
name: Backgammon
about: Race your fifteen men home, and bear them off first.
players:
  White: {way: white_way, bar: white_bar, off: white_off}
  Black: {way: black_way, bar: black_bar, off: black_off}
board: boards/table.yaml
fields:
  men: {per: site, range: [0, 15]}
  # When one die is used, both hold the other.
  high: {range: [0, 6]}
  low: {range: [0, 6]}
  left: {range: [0, 4]}
undo: false
define:
  home(side): stretch(way(side), 20, 25)
  to_go(at, side): 26 - place_on(way(side), at)
  pips(side): sum(men[at] * to_go(at, side) for at in everywhere & side)
  runners: mine & bar(mover) if mine & bar(mover) else mine - off(mover)
  may_bear_off(from, die): not mine - home(mover) - off(mover)
    and (die == to_go(from, mover) or not mine & stretch(way(mover), 1, 25 - to_go(from, mover)))
  landing(from, die): along(way(mover), from, die) if die < to_go(from, mover)
    else off(mover) if may_bear_off(from, die) else nowhere
  is_open(to): to and (to not in theirs or men[to] == 1)
  playable(die): any(is_open(landing(from, die)) for from in runners)
  die_for(from, to): low if to_go(from, mover) - to_go(to, mover) == low else high
  uses_both(from, to): is_open(to) and after(go(from, to), playable(high) or not runners)
  can_use_both: any(uses_both(from, landing(from, high)) or uses_both(from, landing(from, low))
    for from in runners)
  # Both dice must be used if they can be, and if only one can, the higher.
  is_allowed(from, to): is_open(to) and (high == low or uses_both(from, to)
    or not can_use_both and (landing(from, high) == to or not playable(high)))
  stake: 1 if men[off(opponent)] > 0 else 3 if theirs & (bar(opponent) | home(mover)) else 2
  blots: count(men[at] == 1 for at in mine - off(mover) - bar(mover)
    if theirs & stretch(way(opponent), 1, place_on(way(opponent), at)))
  walls: sum(1.5 if at in home(mover) else 1 for at in mine - off(mover) if men[at] > 1)
  standing: pips(opponent) - pips(mover) + 3 * walls - 4 * blots + 3 * men[off(mover)]
    + 5 * men[bar(opponent)] + count(at in home(mover) for at in mine)
procedures:
  add(at, count, side):
    - men[at] += count
    - owner[at] = side if men[at] > 0 else nobody
  carry(from, to, side):
    - emit(carried, from, to)
    - add(from, -1, side)
    - add(to, 1, side)
  go(from, to):
    - high = high + low - die_for(from, to)
    - low = high
    - left -= 1
    - {if: to in theirs, then: ["emit(hit, to)", "carry(to, bar(opponent), opponent)"]}
    - carry(from, to, mover)
  throw:
    - one = roll(1)
    - other = roll(1)
    - high = max(one, other)
    - low = min(one, other)
    - left = 4 if one == other else 2
  give_up_if_blocked:
    - {if: left > 0 and runners and not playable(high) and not playable(low), then: [left = 0, emit(blocked)]}
setup:
  - for: side in everyone
    do:
      - add(stop_on(way(side), 2), 2, side)
      - add(stop_on(way(side), 13), 5, side)
      - add(stop_on(way(side), 18), 3, side)
      - add(stop_on(way(side), 20), 5, side)
  - low = random(1, 6)
  - high = (low + random(0, 4)) % 6 + 1
  - {if: low > high, then: [one = low, low = high, high = one]}
  - left = 2
first: pick(everyone)
actions:
  roll:
    when: left == 0
    do: [throw, give_up_if_blocked]
    again: left > 0
  move:
    when: left > 0
    choose:
      from: runners
      to: {in: "[landing(from, high), landing(from, low)]", where: "is_allowed(from, to)"}
    do: ["go(from, to)", give_up_if_blocked]
    again: left > 0
end:
  - {when: not runners, winner: mover, points: stake if player == mover else -stake}
opponents:
  normal:
    moves:
      move: {score: "after(go(from, to), standing)"}
  hard:
    think: {like: normal, width: 5, trials: 300, value: 0.5 + standing / 60}
