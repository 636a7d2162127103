format: 1
name: Eights
players: [Ann, Bob, Cy, Di]
teams: {Odds: [Ann, Cy], Evens: [Bob, Di]}
cards:
  rank: [5, 6, 7, 8, 9, skip]
  colour: [red, blue, green, yellow]
piles:
  deck:
  discard:
  hand: {per: player}
fields:
  wanted: {options: [red, blue, green, yellow]}
  passes:
secrets: {deck: nobody, hand: player}
setup:
  - shuffle(deck)
  - deal(deck, hand, 4)
  - draw(deck, discard)
  - wanted = colour[top(discard)]
actions:
  play:
    choose:
      card: {in: "hand[mover]", where: "rank[card] != 8 and (card in wanted or rank[card] == rank[top(discard)])"}
    do: ["move(card, discard)", "wanted = colour[card]", passes = 0]
    next: leader(1 if p in team(mover) - mover else 0 for p in everyone) if card in skip else nobody
  wild:
    choose:
      card: {in: "hand[mover]", where: "rank[card] == 8"}
      named: [red, blue, green, yellow]
    do: ["move(card, discard)", wanted = named, passes = 0]
  take:
    when: deck
    choose: {card: top(deck)}
    do: move(card, hand[mover])
  pass:
    when: not deck
    do: passes += 1
end:
  - {when: "not hand[mover]", winner: mover}
  - {when: passes == 4, draw: true}
