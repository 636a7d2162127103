format: 1
name: Dice Wars
about: Roll against your neighbours until the whole map is yours.
players: [Purple, Green, Yellow, Pink, Cyan, Orange, Blue, Red]
seats: players
board: {generate: {size: [28, 32], regions: 30}}
params:
  players: {default: 7, range: [2, 8], about: How many take part.}
  max_dice: {default: 8, range: [3, 8], about: The most dice that a territory holds.}
  stock_limit: {default: 0, range: [0, 999], about: How many spare dice are kept for later turns.}
fields:
  dice: {per: site, range: [0, 8]}  # 0 until they are dealt
  stock: {per: player}
require:
  - that: size(everywhere) >= players
    message: there are fewer territories than players
    fix: "draw more, or write 'params: {players: 2}'"
  - that: all(dice[t] <= max_dice for t in everywhere)
    message: a territory has more dice than max_dice
    fix: take some away
define:
  army(lands): sum(dice[t] for t in lands)
  income(lands): size(largest(groups(lands)))
  might(lands): army(lands) + 3 * income(lands)
  roomy(lands): "{t for t in lands if dice[t] < max_dice}"
  threat(at, held, beaten): max(odds(dice[t], held) for t in neighbours(at) - mine - beaten if dice[t] > 1)
procedures:
  supply(player, lands):
    - while: stock[player] > 0 and roomy(lands)
      do:
        - dice[pick(roomy(lands))] += 1
        - stock[player] -= 1
setup:
  - while: everywhere - everyone
    do:
      - fewest = min(size(p) for p in everyone)
      - owner[pick(everywhere - everyone)] = pick({p for p in everyone if size(p) == fewest})
  - bare = {t for t in everywhere if dice[t] == 0}
  - dice[bare] = 1
  - for: player in everyone
    do:
      - stock[player] = 3 * size(everywhere) // players - army(player)
      - supply(player, bare & player)
      - stock[player] = 0
actions:
  attack:
    choose:
      source: {in: mine, where: "dice[source] > 1"}
      target: neighbours(source) - mine
    do:
      - emit(attack, source, target)
      - if: roll(dice[source]) > roll(dice[target])
        then:
          - emit(captured, source, target)
          - owner[target] = mover
          - dice[target] = dice[source] - 1
        else:
          - emit(repelled, source, target)
      - dice[source] = 1
    again: true
  end_turn:
    do:
      - stock[mover] += income(mine)
      - supply(mover, mine)
      - stock[mover] = min(stock[mover], stock_limit)
out: not mine
end:
  - when: not theirs
    winner: mover
  - when: any(size(p) == size(everywhere) for p in everyone)
    winner: owner[first(everywhere)]
undo: false
opponents:
  easy:
    moves:
      # It takes chances, and often stops while it is ahead.
      attack:
        where: dice[source] + 1 >= dice[target]
        score: random(1, 10)
      end_turn:
        score: 4
  classic:
    let:
      all_dice: army(everywhere)
      most: max(army(p) for p in everyone)
      giants: "{p for p in everyone if army(p) > 0.4 * all_dice}"
    moves:
      attack:
        where: >
          dice[source] >= dice[target]
          and (not giants or mover in giants or owner[target] in giants)
          and (dice[source] > dice[target] or army(mine) == most or army(owner[target]) == most
               or random(1, 2) == 1)
  normal:
    let:
      core: largest(groups(mine))
      overflowing: stock[mover] + size(core) > max_dice * size(mine) - army(mine)
    moves:
      # The odds of winning and holding, times its group's growth, less the risk to what it leaves.
      attack:
        score: >
          odds(dice[source], dice[target]) * (1 + income(mine | target) - size(core))
          * (1 - 0.6 * threat(target, dice[source] - 1, nowhere))
          - (0 if overflowing
             else 0.35 + 0.4 * threat(source, 1, target) * (1 if source in core else 0.3))
      end_turn:
        score: 0
  hard:
    think:
      like: normal
      others: [classic, normal]
      width: 5
      trials: 600
      value: might(mine) / sum(might(p) for p in everyone)
