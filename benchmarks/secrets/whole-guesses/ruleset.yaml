format: 1
name: Whole Guesses
about: Mastermind in which a guess is one move, and only the last marks stay in sight.
players: [You]
board: {square: [1, 1]}
fields: {code: {slots: 4}, g: {slots: 4}, black: , white: , tries: }
secrets: {code: nobody}
setup: [{for: n in 1..4, do: ["code[n] = random(1, 6)"]}]
actions:
  guess:
    choose: {a: 1..6, b: 1..6, c: 1..6, d: 1..6}
    do:
      - g[1] = a
      - g[2] = b
      - g[3] = c
      - g[4] = d
      - black = count(g[n] == code[n] for n in 1..4)
      - white = sum(min(count(g[n] == k for n in 1..4), count(code[n] == k for n in 1..4)) for k in 1..6) - black
      - tries += 1
end:
  - {when: black == 4, winner: You}
  - {when: tries == 12, loss: true}
