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
shapes:
  carrier: {cells: "#####"}
  battleship: {cells: "####"}
  cruiser: {cells: "###"}
  submarine: {cells: "###"}
  destroyer: {cells: "##"}
tables:
  fleet: [carrier, battleship, cruiser, submarine, destroyer]
fields:
  hit: {per: site, type: flag}
  missed: {per: site, type: flag}
  sunk: {per: site, type: flag}
secrets:
  ship: everyone if over or here in sunk else owner[here]
setup:
  - for: player in everyone
    do:
      - for: vessel in fleet
        do:
          - hull = turn(vessel, 90 * random(0, 1))
          - put(ship, cover(hull, pick(fits(hull, sea(player) & empty))), player)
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
