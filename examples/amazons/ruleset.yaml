format: 1
name: Amazons
about: Move a queen, then shoot an arrow that burns a square. The last to move wins.
players: [White, Black]
pieces: [amazon, fire]
legend: {W: White amazon, B: Black amazon, "#": fire}
map: |
  ...B..B...
  ..........
  ..........
  B........B
  ..........
  ..........
  W........W
  ..........
  ..........
  ...W..W...
actions:
  shoot:
    choose:
      from: mine
      to: ray(from, around)
      target: ray(to, around, empty | from)
    do:
      - move(from, to)
      - put(fire, target, nobody)
end:
  - when: stuck(opponent)
    winner: mover
examples:
  - name: An arrow may fly back to where the amazon stood
    map: |
      W..
      ..B
    moves: [a2-c2-a2]
    then:
      map: |
        #.W
        ..B
