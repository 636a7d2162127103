format: 1
name: Oware
about: Sow seeds round the board, and harvest the twos and threes on the other side.
players:
  South: {side: "stretch(round, 1, 6)"}
  North: {side: "stretch(round, 7, 12)"}
board:
  points: {
    s1: [0, 0], s2: [1, 0], s3: [2, 0], s4: [3, 0], s5: [4, 0], s6: [5, 0],
    n1: [5, 1], n2: [4, 1], n3: [3, 1], n4: [2, 1], n5: [1, 1], n6: [0, 1],
  }
  tracks: {round: [s1, s2, s3, s4, s5, s6, n1, n2, n3, n4, n5, n6, s1]}
fields:
  seeds: {per: site, default: 4}
  harvest: {per: player}
history: {length: 100}
define:
  seeds_in(houses): sum(seeds[house] for house in houses)
  feeds(from): any(along(round, from, n) in side(opponent) for n in 1..seeds[from])
procedures:
  reap(last):
    - house = last
    - ripe = no_sites
    - while: house in side(opponent) and seeds[house] in 2..3
      do:
        - ripe |= house
        - house = along(round, house, -1)
    - if: seeds_in(ripe) < seeds_in(side(opponent))
      then:
        - harvest[mover] += seeds_in(ripe)
        - seeds[ripe] = 0
actions:
  sow:
    choose:
      from:
        in: side(mover)
        where: seeds[from] > 0 and (seeds_in(side(opponent)) > 0 or feeds(from))
    do:
      - held = seeds[from]
      - seeds[from] = 0
      - house = from
      - while: held > 0
        do:
          - house = along(round, house, 1)
          - if: house != from
            then:
              - seeds[house] += 1
              - held -= 1
      - reap(house)
end:
  - when: harvest[mover] > 24
    winner: mover
  - when: stuck(opponent) or repeats > 1
    winner: leader(harvest[p] + seeds_in(side(p)) for p in everyone)
