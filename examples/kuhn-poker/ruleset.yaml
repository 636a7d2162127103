format: 1
name: Kuhn Poker
about: One card each, from three. Bet, bluff or fold.
players: [South, North]
cards: {rank: [jack, queen, king]}
piles:
  deck:
  hand: {per: player}
fields:
  stake: {per: player, default: 1, range: [1, 2]}
  turns: {range: [0, 3]}
secrets:
  deck: nobody
  hand: everyone if over and is_level else player
define:
  is_level: stake[South] == stake[North]
  best: leader(rank[top(hand[p])] if is_level else stake[p] for p in everyone)
setup: [shuffle(deck), "deal(deck, hand)"]
actions:
  pass:
    do: [turns += 1, emit(passed)]
  bet:
    do: [turns += 1, "stake[mover] = 2"]
end:
  - when: turns == 3 or turns == 2 and stake[North] <= stake[South]
    points: min(stake[South], stake[North]) * (1 if player == best else -1)
