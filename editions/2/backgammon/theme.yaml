format: 1
background: {top: "#2f2a33", bottom: "#141116"}
camera: {tilt: 12, margin: 0.05, touch_height: 0.1, stretch: 2, faces_player: true}
lights:
  ambient: {colour: "#fff4e6", strength: 0.5}
  key: {from: [-0.5, 0.5, 1], colour: "#fff6e8", strength: 0.62}
players: {White: "#f7efdc", Black: "#33292b"}
meshes:
  felt: {shape: box, size: [1.04, 1.04, 0.05]}
  case: {shape: well, size: [1.7, 1.7, 0.5], opening: 1.04, recess: 0.3, rim: 0.06}
  spike: {shape: plate, outline: [[-0.5, -0.47], [4.1, 0], [-0.5, 0.47]]}
  rail: {shape: box, size: [11.44, 0.96, 0.04]}
  wall: {shape: box, size: [11.44, 0.4, 0.2], bevel: 0.04}
  lane: {shape: box, size: [4.9, 0.98, 0.01], corner: 0.3}
  checker: {shape: lathe, sides: 32, profile: [[0.43, -0.08], [0.46, -0.04], [0.46, 0.04], [0.42, 0.08], [0.33, 0.08], [0.29, 0.05]]}
materials:
  felt: {colour: "#1f6650", shadow: false}
  case: {finish: wood, colour: "#7b4a2b", grain: "#4e2a14"}
  pale: {colour: "#dcc28f", shadow: false}
  dark: {colour: "#a63a32", shadow: false}
  checker: {finish: gloss, colour: owner, outline: 0.014, outline_colour: "#17110f"}
  goal: {finish: flat, colour: "#ffe066", opacity: 0.5, shadow: false}
  ready: {finish: flat, colour: "#ffffff", opacity: 0.16, shadow: false}
board:
  mat: [{mesh: felt, material: felt, at: [0, 0, -0.06]}]
  base: [{mesh: case, material: case, at: [0, 0, -0.38]}]
  point: []
  line: []
  claim: []
scenery:
  pale_points:
    where: "{stop_on(black_way, 2 * n) for n in 1..12}"
    parts: [{mesh: spike, material: pale}]
  dark_points:
    where: "{stop_on(black_way, 2 * n + 1) for n in 1..12}"
    parts: [{mesh: spike, material: dark}]
  middle: {where: white_bar, parts: [{mesh: rail, material: case, at: [-1, 0, -0.03]}]}
  tray: {where: white_off, parts: [{mesh: wall, material: case, at: [5.2, 0.75, -0.05]}]}
stacks:
  men: {parts: [{mesh: checker, material: checker}], spacing: 0.17, column: 5, spread: 0.92}
cues:
  open: [{mesh: lane, material: ready, at: [1.95, 0, 0.02]}]
  target: [{mesh: lane, material: goal, at: [1.95, 0, 0.02]}]
  pressed: [{mesh: lane, material: ready, at: [1.95, 0, 0.03]}, {mesh: halo, material: line, at: [0, 0, 0.2], scale: 1.1}]
events:
  carried: {carry: men, seconds: 0.32, height: 0.7, ease: in_out, landing: click}
  change: {seconds: 0}
  roll: {seconds: 0.2, sound: rattle}
  hit: {sound: thud, rumble: 40}
  blocked: {seconds: 0.9, sound: draw, say: [{text: "No move with {high} and {low}", banner: true}]}
hud:
  text: "#f6efe2"
  panel: "#554650"
  accent: "#edc15e"
  items:
    - {show: turn}
    - {each: player, text: "{pips(player)}", caption: to go, at: bottom_left}
    - {die: high, at: bottom_right, when: left > 0}
    - {die: low, at: bottom_right, when: left > 1}
    - {die: low, at: bottom_right, when: left > 2}
    - {die: low, at: bottom_right, when: left > 3}
    - {button: roll, label: Roll, at: bottom_right, primary: true, width: 120, when: left == 0}
start_screen: {pose: 14, opponent: normal}
end_screen: {style: card}
how_to_play:
  - Each die moves one man so many points toward your home. A double is played four times. You must use both dice if you can.
  - You cannot land on two or more of your rival's men. Landing on one sends it to the bar, from which it must come in before any other moves.
  - Once all your men are home, bear them off to the tray. The first to finish wins a point, or two if the other has borne off none,
    or three if one of theirs is still on the bar or in your home.

sounds:
  click: {instrument: plastic, notes: "C5+G4!", seconds: 0.06, volume: 0.6}
music:
  tempo: 92
  swing: 0.08
  reverb: 0.22
  chords: >
    D2+F#3+A3+D4 | Eb2+G3+Bb3+Eb4 | D2+F#3+A3+D4 | C2+G3+C4+Eb4 | G1+G3+Bb3+D4 | C2+G3+C4+Eb4 |
    Eb2+G3+Bb3+Eb4 | D2+F#3+A3+C4 | G1+G3+Bb3+D4 | F2+A3+C4+F4 | Eb2+G3+Bb3+Eb4 | D2+F#3+A3+D4
  parts:
    - {instrument: upright_bass, volume: 0.5, octave: 1, notes: "1 . . 1? 1 . 1? ."}
    - {instrument: guitar, volume: 0.3, pan: -0.3, notes: ". *? . *? . . * ."}
    - instrument: pluck
      volume: 0.6
      pan: 0.25
      notes: >
        D5 - Eb5 F#5 G5 - F#5 . | G5 F#5 Eb5 - Bb4 - . . | A4 - D5 - F#5 G5 A5 . | G5 - Eb5 - C5 - . . |
        Bb4 - D5 G5 Bb5 - A5 G5 | G5 - - Eb5 G5 - . . | Bb5 A5 G5 - Eb5 - G5 . | F#5 - - - D5 - . . |
        D5 G5 Bb5 - A5 - G5 . | A5 - F5 - C5 - F5 . | G5 - F#5 Eb5 Bb4 C5 Eb5 . | D5 - - - - - . .
    - {instrument: brush, volume: 0.06, pan: 0.4, notes: "x . x? x . x? x ."}
