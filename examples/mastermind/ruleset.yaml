format: 1
name: Mastermind
about: Break a code of four pegs in ten guesses.
players: [You]
board: {square: [5, 10]}
pieces: [red, orange, yellow, green, blue, purple]
tables:
  colours: [red, orange, yellow, green, blue, purple]
fields:
  code: {slots: 4, type: piece}
  guesses: {range: [0, 10]}
  # Each guess has its marks on the last square of its row.
  blacks: {per: site, range: [0, 4]}
  whites: {per: site, range: [0, 4]}
secrets: {code: everyone if over else nobody}
define:
  guessed(place): piece[site(place, guesses)]
  in_place: count(guessed(n) == code[n] for n in 1..4)
  in_common: >
    sum(min(count(guessed(n) == colour for n in 1..4), count(code[n] == colour for n in 1..4))
    for colour in colours)
  next_hole: first(empty - edge(right))
setup:
  - for: n in 1..4
    do: code[n] = colours[random(1, 6)]
actions:
  place:
    choose: {colour: colours}
    do:
      - at = next_hole
      - put(colour, at)
      - if: column(at) == 4
        then:
          - guesses += 1
          - blacks[site(5, guesses)] = in_place
          - whites[site(5, guesses)] = in_common - in_place
end:
  - {when: "guesses > 0 and blacks[site(5, guesses)] == 4", winner: You}
  - {when: guesses == 10, loss: true}
