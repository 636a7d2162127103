format: 1
name: Rush Hour
about: Slide the traffic aside, and drive the red car out.
players: [You]
pieces: [red_car, vehicle]
joined: [red_car, vehicle]
# Neighbours with one letter are one vehicle, so there are several letters.
legend: {R: red_car, a: vehicle, b: vehicle, c: vehicle, d: vehicle, e: vehicle}
require:
  - {that: size(pieces(red_car)) == 1, message: there must be one red car}
  - never: "{at for at in occupied if size(whole(at)) == 1}"
    message: a vehicle is at least two squares long
    fix: drag along it
define:
  lengthways(at): left | right if whole(at) & step(at, left | right) else up | down
actions:
  drive:
    choose:
      from: pieces(occupied)
      to: ray(from, lengthways(from), fits(from))
    do: move(from, to)
end:
  - {when: red_car & edge(right), winner: You}
