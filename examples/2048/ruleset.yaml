format: 1
name: "2048"
about: Tilt the tray to join equal tiles, until one of them is worth 2048.
players: [Blue]
board: {square: [4, 4]}
params:
  goal: {default: 2048, range: [8, 131072], about: The tile that wins.}
pieces: [tile]
fields:
  value: {per: piece}
  points:
score: points
undo: 1
define:
  twin(at, way): "{t for t in slide(at, way) & tile if value[t] == value[at]}"
procedures:
  sprout:
    - at = pick(empty)
    - put(tile, at)
    - value[at] = 4 if random(1, 10) == 1 else 2
setup: [sprout(), sprout()]
actions:
  tilt:
    choose:
      way:
        in: orthogonal
        where: step(tile, way) & empty or any(twin(at, way) for at in tile)
    do:
      - joined = no_sites
      - for: at in tile
        toward: way
        do:
          - met = twin(at, way) - joined
          - fall(at, way, met)
          - value[met] *= 2
          - points += sum(value[t] for t in met)
          - joined |= met
      - sprout()
end:
  - when: "{t for t in tile if value[t] >= goal}"
    winner: Blue
  - when: stuck()
    loss: true
