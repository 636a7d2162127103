format: 1
background: {top: "#2b4436", bottom: "#121e18"}
camera: {tilt: 14, margin: 0.05, touch_height: 0.15}
lights:
  ambient: {colour: "#fff8ec", strength: 0.55}
  key: {from: [-0.5, 0.5, 1], colour: "#fff6e6", strength: 0.55}
meshes:
  soil: {shape: box, size: [1, 1, 0.1]}
  turf: {shape: box, size: [0.96, 0.96, 0.18], bevel: 0.05, corner: 0.08}
  disc: {shape: prism, sides: 28, radius: 0.38, height: 0.02}
  pole: {shape: box, size: [0.07, 0.66, 0.06]}
  pennant: {shape: extrude, height: 0.07, outline: [[0, 0], [0.48, 0.19], [0, 0.38]]}
  shell: {shape: sphere, radius: 0.27, sides: 20}
  prong: {shape: box, size: [0.76, 0.09, 0.09], bevel: 0.03}
  clod: {shape: box, size: [0.13, 0.13, 0.13]}
materials:
  soil: {colour: "#e3cda4", alternate: "#d9c095", shadow: false}
  turf: {colour: "#7fc250", alternate: "#72b647"}
  plinth: {finish: wood, colour: "#6d4a2c", grain: "#472c16"}
  disc: {finish: flat, colour: owner, shadow: false}
  pole: {colour: "#fdfaf0"}
  pennant: {colour: "#e5322d"}
  iron: {finish: gloss, colour: "#2a2c35"}
  fire: {finish: flat, colour: "#ff8f2e", shadow: false}
board:
  tile: [{mesh: soil, material: soil, at: [0, 0, -0.1]}]
pieces:
  lid: [{mesh: turf, material: turf}]
  flag:
    - {mesh: turf, material: turf}
    - {mesh: pole, material: pole, at: [-0.18, 0, 0.2]}
    - {mesh: pennant, material: pennant, at: [-0.15, -0.05, 0.2]}
  clue: [{mesh: disc, material: disc}]
  bomb:
    - {mesh: disc, material: pennant, scale: [1.2, 1.2, 1]}
    - {mesh: shell, material: iron, at: [0, 0, 0.2]}
    - {mesh: prong, material: iron, at: [0, 0, 0.16]}
    - {mesh: prong, material: iron, at: [0, 0, 0.16], turn: [0, 0, 60]}
    - {mesh: prong, material: iron, at: [0, 0, 0.16], turn: [0, 0, 120]}
faces:
  clue:
    text: "{count[here]}"
    size: 0.52
    by: count[here]
    colours: {1: "#2f74d0", 2: "#2c8a47", 3: "#d23b34", 4: "#7a3fb3", 5: "#b3601a", 6: "#12858f", 7: "#33363f"}
cues: {ghost: 0, interrupt: true, pressed: [{mesh: patch, material: highlight, at: [0, 0, 0.2]}]}
particles:
  sparks: {parts: [{mesh: clod, material: fire}], count: 40, speed: 5, lift: 6, seconds: 0.9}
events:
  put lid: {seconds: 0}
  put clue: {seconds: 0.12, ease: back}
  put bomb: {seconds: 0.25, ease: back, stagger: 0.04}
  remove: {seconds: 0.14, ease: in, stagger: 0.004}
  play dig: {sound: dig}
  change: {seconds: 0.1, sound: place}
  blast: {seconds: 0.3, sound: blast, particles: sparks, rumble: 220}
hud:
  text: "#f3f7ee"
  panel: "#3f5e4a"
  accent: "#ffd45e"
  items:
    - {show: title}
    - {text: "{mines - size(flag)}", caption: mines, at: top_right}
    - {button: switch, label: Digging, icon: edit, at: bottom, width: 170, when: not flagging}
    - {button: switch, label: Flagging, icon: flag, at: bottom, width: 170, primary: true, when: flagging}
    - {button: restart, label: Restart, icon: restart, at: bottom}
start_screen: {pose: 4}
end_screen: {win: All Clear!, loss: Boom!}
achievements:
  sweeper: {about: Clear a field., when: has_won}
  no_flags: {about: Clear 40 mines with no flag left on the field., when: has_won and mines >= 40 and not flag}
how_to_play:
  - Dig every square that has no mine. A number counts the mines in the eight squares round it. The first dig is always safe.
  - Switch to flagging to mark a mine. Tap a number that has all its flags to dig the rest round it.

sounds:
  dig: {instrument: pop, notes: A4, seconds: 0.09, volume: 0.5}
  blast: {instrument: thud, notes: "C2! G1 C1", seconds: 0.5, reverb: 0.3, volume: 0.9}
music:
  tempo: 62
  reverb: 0.3
  chords: >
    A1+A3+C4+E4 | A1+G3+B3+E4 | F2+A3+C4+E4 | E2+G3+B3+D4 | D2+F3+A3+C4 | F2+A3+C4+D4 |
    E2+A3+B3+E4 | E2+G#3+B3+D4
  parts:
    - {instrument: soft_bass, volume: 0.4, octave: 1, notes: "1 . . . 1? . . ."}
    - {instrument: pad, volume: 0.2, pan: -0.3, notes: "*"}
    - instrument: marimba
      volume: 0.55
      pan: 0.25
      notes: >
        E5 . . A4 . C5 . . | B4 . . G4 . E5 . . | C5 . A4 . F5 . E5 . | B4 . . . . . . . |
        D5 . . F5 . A5 . . | C5 . D5 . F5 . A4 . | B4 . E5 . A5 . . . | G#5 . . E5 . B4 . .
