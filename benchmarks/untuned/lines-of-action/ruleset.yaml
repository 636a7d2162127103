format: 1
name: Lines of Action
about: Bring all your pieces together. Each moves as far as there are pieces on its line.
players: [Black, White]
pieces: [checker]
legend: {B: Black checker, W: White checker}
map: |
  .BBBBBB.
  W......W
  W......W
  W......W
  W......W
  W......W
  W......W
  .BBBBBB.
history: {length: 100}
define:
  file(from, way): from | ray(from, way | turn(way, 180), everywhere)
  distance(a, b): max(abs(row(a) - row(b)), abs(column(a) - column(b)))
  landing(from, way): >
    {to for to in slide(from, way, empty | mine) - mine
     if distance(from, to) == size(file(from, way) & occupied)}
  united(player): count(true for g in groups(player, around)) == 1
actions:
  move:
    choose:
      from: mine
      to: union(landing(from, way) for way in around)
    do:
      - move(from, to)
  pass:
    when: not can(move)
end:
  - when: united(mover)
    winner: mover
  - when: united(opponent)
    winner: opponent
  - when: repeats > 1
    draw: true
