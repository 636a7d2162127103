format: 1
name: Battleship
about: Find the other fleet before yours is found.
players:
  South: {sea: south_sea}
  North: {sea: north_sea}
terrain: [south_sea, north_sea]
legend: {s: south_sea, n: north_sea}
map: |
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  nnnnnnnnnn
  ..........
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
  ssssssssss
pieces: [ship]
joined: [ship]
tables:
  fleet:
    carrier: {length: 5}
    battleship: {length: 4}
    cruiser: {length: 3}
    submarine: {length: 3}
    destroyer: {length: 2}
fields:
  hit: {per: site, type: flag}
  missed: {per: site, type: flag}
  sunk: {per: site, type: flag}
secrets:
  ship: everyone if over or here in sunk else owner[here]
define:
  hull(stern, way, cells): >
    {shift(stern, n if way == right else 0, n if way == up else 0) for n in 0..cells - 1}
  berths(player, way, cells): >
    {at for at in sea(player) if size(hull(at, way, cells) & sea(player) & empty) == cells}
setup:
  - for: player in everyone
    do:
      - for: vessel in fleet
        do:
          - way = right if random(0, 1) == 0 else up
          - stern = pick(berths(player, way, length[vessel]))
          - put(ship, hull(stern, way, length[vessel]), player)
actions:
  fire:
    choose:
      at: sea(opponent) - hit - missed
    do:
      - if: at not in ship
        then:
          - missed |= at
          - emit(splash, at)
        else:
          - hit |= at
          - emit(blast, at)
          - if: not whole(at) - hit
            then:
              - sunk |= whole(at)
              - emit(sinking, whole(at))
end:
  - {when: not sea(opponent) & ship - sunk, winner: mover, reason: The whole fleet is sunk}
