format: 1
background: {top: "#26312e", bottom: "#111715"}
camera: {tilt: 20, margin: 0.1, touch_height: 0}
lights:
  ambient: {colour: "#fff6e8", strength: 0.46}
  key: {from: [-0.6, 0.55, 1], colour: "#fff6e6", strength: 0.7}
  rim: {from: [0.6, 1, 0.5], strength: 0.2}
players: {Black: "#24262e", White: "#f7f3e8"}
meshes:
  felt: {shape: box, size: [0.965, 0.965, 0.04]}
  bed: {shape: box, size: [1.04, 1.04, 0.05]}
  frame: {shape: well, size: [1.8, 1.8, 0.4], opening: 1.04, recess: 0.2, rim: 0.07}
  disc: {shape: prism, sides: 44, radius: 0.41, height: 0.16, bevel: 0.06}
  stud: {shape: sphere, radius: 0.065, sides: 14}
  ring: {shape: torus, radius: 0.13, thickness: 0.025, sides: 24}
materials:
  felt: {colour: "#23895a", shadow: false}
  bed: {colour: "#0d3d28", shadow: false}
  cherry: {finish: wood, colour: "#8a4a2b", grain: "#592a15"}
  stone: {finish: gloss, colour: owner}
  cue: {finish: flat, colour: owner, opacity: 0.65, shadow: false}
board:
  tile: [{mesh: felt, material: felt, at: [0, 0, -0.04]}]
  base:
    - {mesh: frame, material: cherry, at: [0, 0, -0.3]}
    - {mesh: bed, material: bed, at: [0, 0, -0.07]}
scenery:
  studs:
    where: site(2, 2) | site(2, height - 2) | site(width - 2, 2) | site(width - 2, height - 2)
    parts: [{mesh: stud, material: bed, at: [0.5, 0.5, 0], scale: [1, 1, 0.3]}]
other_pieces: [{mesh: disc, material: stone}]
cues:
  open: [{mesh: ring, material: cue, at: [0, 0, 0.02]}]
  ghost: 0.5
events:
  put: {seconds: 0.2, ease: in, height: 0.8, rumble: 40, landing: set}
  change: {seconds: 0.28, ease: in_out, stagger: 0.05, sound: flip}
  play pass: {seconds: 0.5, sound: draw, say: [{text: Pass, banner: true}]}
hud:
  text: "#f3f1e7"
  panel: "#4d625a"
  accent: "#f0c060"
  items:
    - {show: turn}
    - {button: undo, icon: undo, at: top_right}
    - {each: player, text: "{size(player)}", caption: "{player}", at: bottom}
    - {button: pass, label: Pass, at: bottom_right, primary: true, when: can(pass)}
start_screen: {pose: 26}
end_screen: {note: "{size(Black)} to {size(White)}"}
how_to_play:
  - Put a disc so that it traps a straight line of your rival's between it and another of yours. They all turn over. Black goes first.
  - If you cannot trap any, you pass. When neither can, whoever has more discs wins.
  - A corner can never be turned over.

sounds:
  set: {instrument: wood, notes: "D5+A4!", seconds: 0.07, volume: 0.7}
  flip: {instrument: plastic, notes: "A5? D6?", seconds: 0.08, volume: 0.35}
  win: {instrument: vibraphone, notes: D5 F#5 A5 C#6+E5! -, seconds: 0.6, reverb: 0.3, volume: 0.7}
music:
  tempo: 80
  swing: 0.16
  reverb: 0.3
  chords: >
    D2+F3+A3+C4+E4 | G2+F3+Bb3+D4 | C2+E3+Bb3+D4 | F2+A3+C4+E4 | Bb1+A3+D4+F4 | E2+G3+Bb3+D4 |
    A1+G3+C#4+F4 | D2+F3+A3+B3 | G2+Bb3+D4+A4 | D2+A3+C4+F4 | Bb1+Ab3+D4+F4 | A1+G3+C#4+E4
  parts:
    - {instrument: upright_bass, volume: 0.5, octave: 1, notes: "1 - - - 1? - - 1?"}
    - {instrument: piano, volume: 0.45, pan: -0.3, notes: "* - - *? - - . ."}
    - instrument: vibraphone
      volume: 0.7
      pan: 0.25
      notes: >
        A4 - D5 E5 F5 - - E5 | D5 - - - Bb4 - . . | G5 - - E5 D5 - Bb4 - | A4 - C5 - E5 - - . |
        F5 - A5 - - G5 F5 D5 | E5 - - - G5 - Bb4 - | C#5 - E5 F5 E5 - A4 - | D5 - - - - - . . |
        Bb5 - A5 - G5 - D5 F5 | E5 - - C5 A4 - - . | Ab4 Bb4 D5 F5 Ab5 - F5 - | E5 - - - C#5 - . .
    - {instrument: brush, volume: 0.05, pan: 0.4, notes: "x? . x x? x? . x x?"}
