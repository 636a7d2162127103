format: 1
name: Klondike
about: Build each suit from its ace to its king.
players: [You]
board:
  points: {stock: [0, 5], waste: [1, 5], f1: [3, 5], f2: [4, 5], f3: [5, 5], f4: [6, 5],
    t1: [0, 3.4, down], t2: [1, 3.4, down], t3: [2, 3.4, down], t4: [3, 3.4, down],
    t5: [4, 3.4, down], t6: [5, 3.4, down], t7: [6, 3.4, down]}
  tracks: {foundations: [f1, f2, f3, f4], tableau: [t1, t2, t3, t4, t5, t6, t7]}
cards:
  rank: [ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king]
  suit: [clubs, diamonds, spades, hearts]
piles:
  pile: {per: site}
params:
  turned: {default: 1, range: [1, 3], about: How many cards are turned from the stock at once.}
fields:
  face_up: {per: card, type: flag}
  passes:
  resigned: {type: flag}
secrets:
  pile: everyone if card in face_up else nobody
undo: true
score: size(built)
define:
  built: "{pile[at] for at in foundations}"
  laid: "{pile[at] for at in tableau}"
  is_red(card): card in diamonds | hearts
  foundation(card): stop_on(foundations, suit[card])
  builds(card): not above(card) and size(pile[foundation(card)]) + 1 == rank[card]
  goes_on(card, other): rank[card] + 1 == rank[other] and is_red(card) != is_red(other)
  fits(card, to): builds(card) if to in foundations
    else goes_on(card, top(pile[to])) if pile[to] else card in king
procedures:
  show(at): face_up[top(pile[at])] = true
setup:
  - shuffle(pile[stock])
  - for: at in tableau
    do: ["draw(pile[stock], pile[at], place_on(tableau, at))", show(at)]
actions:
  turn:
    when: pile[stock] or pile[waste]
    choose: {at: stock}
    do:
      - if: pile[stock]
        then:
          - repeat: min(turned, size(pile[stock]))
            do: ["draw(pile[stock], pile[waste])", show(waste)]
        else:
          - face_up -= pile[waste]
          - draw(pile[waste], pile[stock], size(pile[waste]))
          - passes += 1
  play:
    choose:
      card: laid & face_up | {top(pile[at]) for at in waste | foundations}
      to: {in: tableau | foundation(card), where: "fits(card, to)"}
    do:
      - from = site_of(card)
      - move(card | above(card), pile[to])
      - show(from)
      # With nothing left to find, the rest plays itself.
      - while: laid and laid | built == face_up and not pile[stock] and not pile[waste]
        do:
          - card_up = first({one for one in laid if builds(one)})
          - move(card_up, pile[foundation(card_up)])
  give_up:
    when: passes > 0 or not pile[stock]
    do: resigned = true
end:
  - {when: built == all_cards, winner: You}
  - {when: resigned, loss: true}
opponents:
  normal:
    moves:
      play:
        where: to in foundations or site_of(card) == waste
          or site_of(card) in tableau and (under(card) not in face_up if under(card) else card not in king)
        score: 2 if site_of(card) in tableau else 1
      turn: {where: passes < 4}
