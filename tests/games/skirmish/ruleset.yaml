# Conquest with dice on a grid: chance, fields, loops, extra moves and skipped turns.
format: 1
name: Skirmish
players: [Purple, Green, Yellow]
board: {square: [9, 8]}
undo: false
params:
  max_dice: {default: 8, range: [2, 8]}
fields:
  dice: {per: site, range: [1, 8]}
  conquests: {per: player}
setup:
  - for: player in everyone
    do:
      - repeat: 8
        do:
          - owner[pick(shift(everywhere, -3, -4) - everyone)] = player
  - repeat: 40
    do:
      - dice[pick({t for t in mine | theirs if dice[t] < max_dice})] += 1
actions:
  attack:
    choose:
      source: {in: mine, where: "dice[source] > 1"}
      target: neighbours(source) & theirs
    do:
      - if: roll(dice[source]) > roll(dice[target])
        then:
          - owner[target] = mover
          - dice[target] = dice[source] - 1
          - conquests[mover] += 1
          - emit(captured, source, target)
      - dice[source] = 1
    again: true
  end_turn:
    do:
      - repeat: size(largest(groups(mine)))
        do:
          - open = {t for t in mine if dice[t] < max_dice}
          - if: open
            then: ["dice[pick(open)] += 1"]
skip: not mine
end:
  - when: not theirs
    winner: mover
