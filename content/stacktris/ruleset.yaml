format: 1
name: Stacktris
about: Stop each spinning piece, and balance it on the tower.
players: [You]
params:
  start_spin: {default: 60.0, range: [10, 400], about: Degrees a second at first.}
  friction: {default: 0.8, range: [0, 3]}
  bounce: {default: 0.16, range: [0, 1]}
  table_width: {default: 6.0, range: [1, 9]}
  magnet: {default: 0.6, range: [0, 9], about: How near a piece must come to a coin.}
  coin_chance: {default: 35, range: [0, 100], about: In per cent for each piece.}
  previews: {default: 0, range: [0, 3], about: How many coming pieces are shown.}
  goal: {default: 0, range: [0, 999], about: "The height that wins, or 0 for no end."}
  allowance: {default: 0, range: [0, 999], about: "The pieces to reach it with, or 0 for any number."}
  gusts: {default: 0.0, range: [-20, 20], about: The wind at its strongest.}
materials:
  plastic: {friction: friction, bounce: bounce}
bodies:
  I: {cells: "####", material: plastic}
  O: {cells: ["##", "##"], material: plastic}
  T: {cells: [".#.", "###"], material: plastic}
  S: {cells: [".##", "##."], material: plastic}
  Z: {cells: ["##.", ".##"], material: plastic}
  J: {cells: ["#..", "###"], material: plastic}
  L: {cells: ["..#", "###"], material: plastic}
  table: {box: [table_width, 0.7], material: plastic, fixed: true}
  coin: {circle: 0.42, sensor: true}
areas: [safe]
gravity: 14
wind: breeze
air: 2.5
fields:
  held: {type: site}
  last: {type: site}
  coming: {slots: 3, type: piece}
  locked: {type: flag}
  fallen: {type: flag}
  grip: {type: fraction}   # from the pointer to the piece
  waited: {type: timer}    # since the piece came, or was let go
  tower: {type: fraction}  # how high it stands still
  summit: {type: fraction} # how high it reached, still or not, when the piece came
  record:
  dropped:
currencies: [coins]
upgrades:
  slow_spin: {about: Pieces start to spin more slowly., prices: [3, 8, 16, 30], adds: {start_spin: -9}}
  high_friction: {about: Pieces slide less., prices: [4, 10, 20, 36], adds: {friction: 0.2}}
  low_bounce: {about: Pieces rebound less., prices: [3, 8, 16], adds: {bounce: -0.05}}
  wide_table: {about: The table is wider., prices: [6, 14, 28, 50], adds: {table_width: 0.5}}
  coin_magnet: {about: Coins are collected from further away., prices: [3, 8, 16], adds: {magnet: 0.6}}
  more_coins: {name: Coin Chance, about: More coins appear., prices: [4, 10, 20], adds: {coin_chance: 15}}
  next_block: {about: Shows the coming pieces., prices: [5, 12, 24], adds: {previews: 1}}
define:
  blocks: occupied - table - coin - held
  highest(things): max(max(top_of(b) for b in things), 0) if things else 0
  pace: min(start_spin * (1 + tower / 20) * power(1.12, min(waited, 30)), 900)
  # Calm, then a gust that swells and dies, every eight seconds.
  breeze: gusts * max(1 - abs(clock % 8 - 5.5) / 2.5, 0)
  spent: allowance > 0 and dropped >= allowance
  # For the computer, which likes a piece to lie low, steady and near the middle.
  merit(at, degrees): >
    (-99 if landing(held, at, degrees) < 0.3 else 0) - landing(held, at, degrees) - 0.3 * abs(at)
    + 14 * min(balance(held, at, degrees), 0.3) + min(balance(held, at, degrees), 1)
  safely(at, degrees): min(merit(at - 0.12, degrees), merit(at + 0.12, degrees))
  spot(degrees): leader(safely(n / 5, degrees) for n in -12..12) / 5
  worth(degrees): safely(spot(degrees), degrees)
procedures:
  serve:
    - summit = highest(blocks)
    - held = spawn(coming[1], 0, summit + 6)
    - hold(held)
    - keep_clear_of(occupied - held)
    - for: n in 1..2
      do: coming[n] = coming[n + 1]
    - coming[3] = kind(random(1, 7))
    - waited = 0
    - remove({c for c in coin if y[c] < tower - 1})
    - if: random(1, 100) <= coin_chance and size(coin) < 2
      then:
        - spawn(coin, random(-25, 25) / 10, summit + random(15, 32) / 10)
  measure:
    - tower = highest(blocks & resting) if blocks & resting else tower
    - record = max(record, round(tower - 0.4))
  # No corner of a piece is more than 2.1 from its middle.
  keep_clear_of(things):
    - y[held] = max(y[held], highest(things) + 2.2)
  slide_to(to):
    - x[held] = clamp(to, x[held] - left_of(held) - 5, x[held] - right_of(held) + 5)
setup:
  - for: n in 1..3
    do: coming[n] = kind(random(1, 7))
  - serve()
events:
  press(px):
    - if: held
      then: [locked = true, "grip = x[held] - px", emit(locked)]
  drag(px):
    - if: locked
      then: slide_to(px + grip)
  key(way):
    - if: held and way in left | right
      then: slide_to(x[held] + (0.25 if way == right else -0.25))
  release:
    - if: locked
      then: [drop(held), "vy[held] = -4", last = held, held = nowhere, locked = false,
             waited = 0, dropped += 1]
  tick:
    - if: held and not locked
      then: angle[held] -= pace * dt
    - if: held and blocks - resting
      then: keep_clear_of(blocks - resting)
    - if: last and (last in resting or waited > 3)
      then:
        - measure()
        - last = nowhere
        - if: not spent
          then: serve()
    - for: c in coin
      do:
        - if: near(c, magnet) & blocks
          then: [coins += 1, "emit(collected, c)", remove(c)]
  contact(body, other, speed):
    - if: speed > 0.8 and not (body | other) & coin
      then:
        - emit(impact, body, speed)
  settle:
    - if: not last and not blocks - resting
      then: measure()
  leave safe: fallen = true
end:
  - {when: fallen, loss: true}
  - {when: goal > 0 and record >= goal, winner: You}
  - {when: spent and not last, loss: true}
score: record
opponents:
  beginner:
    # It looks twelve times a second, so it stops a piece a few degrees off. Its aim wavers too.
    every: 0.08
    let:
      square: 90 * round(angle[held] / 90) if held else 0
    moves:
      release:
        where: locked and x[held] != 0
      drag:
        where: locked
        x: spot(square) + random(-8, 8) / 99 + 0.001
      press:
        where: >
          held and waited > 0.4 and abs(angle[held] - square) < 0.042 * pace
          and (waited > 9 or worth(square) > max(worth(90 * n) for n in 0..3) - 0.1)
