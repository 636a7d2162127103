format: 1
name: Shells
players: [Hider, Seeker]
board: {square: [3, 1]}
fields:
  pea: {type: site}
  guess: {type: site}
secrets: {pea: Hider}
actions:
  hide: {when: mover == Hider, choose: {at: everywhere}, do: pea = at}
  seek: {when: mover == Seeker, choose: {at: everywhere}, do: guess = at}
end:
  - {when: guess, winner: Seeker if guess == pea else Hider}
