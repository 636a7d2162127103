format: 1
name: Pairs
players: [Red, Blue]
board: {square: [4, 3]}
cards: {sign: [sun, moon, star, tree, fish, bird], copies: 2}
piles:
  spot: {per: site}
  won: {per: player}
fields:
  shown: {per: card, type: flag}
secrets:
  spot: everyone if card in shown else nobody
define:
  laid: "{spot[at] for at in everywhere}"
  is_pair: size(shown) == 2 and not shown - sign[first(shown)]
setup:
  - shuffle(spot[a1])
  - {for: at in everywhere - a1, do: "draw(spot[a1], spot[at])"}
actions:
  turn:
    when: size(shown) < 2
    choose: {card: laid - shown}
    do: shown[card] = true
    again: true
  done:
    when: size(shown) == 2
    do:
      - {if: is_pair, then: "move(shown, won[mover])"}
      - shown = no_cards
end:
  - {when: not laid, points: "size(won[player])"}
