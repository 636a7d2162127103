format: 1
name: Tetroid
about: Fit the blocks into the grid and clear whole lines. There is no clock.
players: [You]
board: {square: [10, 10]}
pieces: [bar, square, corner, zigzag, hook, stone]
legend: {"#": stone, o: square}
shapes:
  single: {cells: "#", piece: square, weight: 4}
  square2: {cells: ["##", "##"], piece: square, weight: 6}
  square3: {cells: ["###", "###", "###"], piece: square, weight: 2}
  bar2: {cells: "##", piece: bar, weight: 6}
  bar3: {cells: "###", piece: bar, weight: 6}
  bar4: {cells: "####", piece: bar, weight: 4}
  bar5: {cells: "#####", piece: bar, weight: 3}
  corner3: {cells: ["#.", "##"], piece: corner, weight: 8}
  corner5: {cells: ["#..", "#..", "###"], piece: corner, weight: 4}
  T: {cells: ["###", ".#."], piece: zigzag, weight: 4}
  S: {cells: [".##", "##."], piece: zigzag, weight: 2}
  Z: {cells: ["##.", ".##"], piece: zigzag, weight: 2}
  L: {cells: ["#.", "#.", "##"], piece: hook, weight: 4}
  J: {cells: [".#", ".#", "##"], piece: hook, weight: 4}
fields:
  dock: {slots: 3, type: shape}
  points:
  streak:
define:
  filled(line, gaps): not line & gaps and line - stone
  lines(gaps): count(filled(r, gaps) for r in rows) + count(filled(c, gaps) for c in columns)
  full: union(r for r in rows if not r & empty) | union(c for c in columns if not c & empty)
procedures:
  refill:
    - for: slot in 1..3
      do: dock[slot] = deal()
setup:
  - refill()
actions:
  place:
    choose:
      slot: 1..3
      at: fits(dock[slot], empty)
    do:
      - cells = cover(dock[slot], at)
      - put(piece_of(dock[slot]), cells)
      - dock[slot] = no_shape
      - points += size(cells)
      - n = lines(empty)
      - streak = streak + 1 if n > 0 else 0
      - if: n > 0
        then:
          - bonus = 10 * n * (n + 1) // 2 + 10 * (streak - 1)
          - emit(cleared, cells, n, streak, bonus)
          - points += bonus
          - remove(full - stone)
      - if: not any(dock[s] for s in 1..3)
        then: refill()
end:
  - when: stuck()
    loss: true
score: points
undo: 1
opponents:
  normal:
    moves:
      # It clears lines when it can, and otherwise leaves the least open edge.
      place:
        score: >
          6 * lines(empty - cover(dock[slot], at))
          - size(neighbours(cover(dock[slot], at)) & empty - cover(dock[slot], at))
          + size(cover(dock[slot], at))
  hard:
    think: {like: normal, width: 5, trials: 40, rounds: 3, value: size(empty) / size(everywhere)}
