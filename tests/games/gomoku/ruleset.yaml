format: 1
name: Five in a Row
players: [Black, White]
board: {crossings: [9, 9]}
pieces: [stone]
actions:
  play: {choose: {at: empty if occupied else e5}, do: "put(stone, at)"}
end:
  - {when: "line(mine, 5)", winner: mover}
  - {when: not empty, draw: true}
