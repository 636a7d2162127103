format: 1
name: Clobber
about: Knock a neighbouring stone of your rival's off the board. The last to move wins.
players: [White, Black]
pieces: [stone]
legend: {W: White stone, B: Black stone}
map: |
  WBWBWB
  BWBWBW
  WBWBWB
  BWBWBW
  WBWBWB
actions:
  clobber:
    choose:
      from: mine
      to: neighbours(from) & theirs
    do:
      - move(from, to)
end:
  - when: stuck(opponent)
    winner: mover
examples:
  - name: The last to move wins
    map: WB.B
    moves: [a1-b1]
    then: {map: .W.B, winner: White}
