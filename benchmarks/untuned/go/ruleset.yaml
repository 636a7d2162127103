format: 1
name: Go
about: Surround more of the board than your rival.
players: [Black, White]
board: {crossings: [9, 9]}
pieces: [stone]
fields:
  ko: {type: sites}
  passes:
  played:
define:
  breathless(stones): union(g for g in groups(stones) if not neighbours(g) & empty)
  area(player): >
    size(player)
    + sum(size(g) for g in groups(empty) if neighbours(g) & player and not neighbours(g) - player)
procedures:
  set_down(at):
    - put(stone, at)
    - remove(breathless(theirs))
actions:
  place:
    choose:
      at:
        in: empty - ko
        where: after(set_down(at), neighbours(flood(at, mine)) & empty)
    do:
      - before = theirs
      - is_eye = not neighbours(at) - theirs
      - set_down(at)
      - taken = before - theirs
      - ko = taken if is_eye and size(taken) == 1 else no_sites
      - passes = 0
      - played += 1
  pass:
    do:
      - ko = no_sites
      - passes += 1
      - played += 1
end:
  - when: passes == 2 or played == 162
    winner: Black if area(Black) > area(White) + 7 else White
