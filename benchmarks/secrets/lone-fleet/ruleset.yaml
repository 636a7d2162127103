format: 1
name: Lone Fleet
about: Battleship for one. Ships are laid by trial and error, and no sinking is announced.
players: [You]
board: {square: [10, 10]}
terrain: [hit, miss]
fields:
  ships: {type: sites}
  shots:
secrets: {ships: nobody}
define:
  cells(x, y, flat, n): "{site(x + (i if flat else 0), y + (0 if flat else i)) for i in 0..n - 1}"
procedures:
  lay(n):
    - placed = false
    - while: not placed
      do:
        - c = cells(random(1, 10), random(1, 10), roll(1, 2) == 1, n)
        - if: size(c) == n and not c & ships
          then: [ships |= c, placed = true]
setup: [lay(5), lay(4), lay(3), lay(3), lay(2)]
actions:
  fire:
    choose: {at: everywhere - hit - miss}
    do:
      - shots += 1
      - if: at in ships
        then: hit |= at
        else: miss |= at
end:
  - {when: size(hit) == 17, winner: You}
