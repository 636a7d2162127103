format: 1
name: Dots and Boxes
players: [Red, Blue]
board: {edges: [3, 3]}
pieces: [stroke]
define:
  closed: "{box for box in cells - everyone if not neighbours(box) & empty}"
actions:
  draw:
    choose: {at: edges & empty}
    do:
      - put(stroke, at)
      - owner[closed] = mover
    again: neighbours(at) & cells & mine
end:
  - {when: not edges & empty, points: size(cells & player)}
