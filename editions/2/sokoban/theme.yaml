format: 1
background: {top: "#31424c", bottom: "#182126"}
camera: {tilt: 26, margin: 0.3, touch_height: 0.15}
lights:
  ambient: {colour: "#fff6ea", strength: 0.5}
  key: {from: [-0.45, 0.2, 1], colour: "#fff3de", strength: 0.6}
  fill: {from: [0.5, -1, 0.4], strength: 0.2}
players: {Blue: "#2f86e8"}
meshes:
  slab: {shape: box, size: [1, 1, 0.12], bevel: 0.015, faceted: true}
  mortar: {shape: box, size: [1, 0.94, 0.4]}
  brick: {shape: box, size: [0.96, 0.46, 0.46], bevel: 0.03, faceted: true}
  half_brick: {shape: box, size: [0.46, 0.46, 0.46], bevel: 0.03, faceted: true}
  crate: {shape: box, size: [0.74, 0.74, 0.56]}
  lid: {shape: well, size: [0.82, 0.82, 0.14], opening: 0.58, recess: 0.05, bevel: 0.01}
  upright: {shape: box, size: [0.13, 0.13, 0.5]}
  brace: {shape: box, size: [0.88, 0.12, 0.035]}
  mark: {shape: torus, radius: 0.26, thickness: 0.05, sides: 28}
  seal: {shape: prism, sides: 24, radius: 0.2, height: 0.04, bevel: 0.01}
  tick:
    shape: plate
    outline: [[-0.13, 0], [-0.04, -0.1], [0.14, 0.08], [0.095, 0.12], [-0.04, -0.015], [-0.085, 0.045]]
  overalls: {shape: lathe, sides: 20, profile: [[0.22, 0], [0.3, 0.1], [0.3, 0.32], [0.2, 0.48], [0, 0.5]]}
  helmet:
    shape: lathe
    sides: 20
    profile: [[0.25, 0], [0.25, 0.025], [0.2, 0.04], [0.17, 0.12], [0.1, 0.18], [0, 0.2]]
  spark: {shape: sphere, radius: 0.05, sides: 6, faceted: true}
materials:
  floor: {colour: "#d8d2c2", alternate: "#cdc6b4", shadow: false}
  mortar: {colour: "#4a332e"}
  old_brick: {colour: "#96513f"}
  brick: {colour: "#a85f4a"}
  planks: {finish: wood, colour: "#d99e56", grain: "#b47836"}
  batten: {colour: "#efc07c"}
  paint: {finish: flat, colour: "#1fa463", shadow: false}
  chalk: {finish: flat, colour: "#ffffff", shadow: false}
  overalls: {colour: owner, outline: 0.015, outline_colour: "#14202c"}
  skin: {colour: "#f2c29b"}
  helmet: {finish: gloss, colour: "#ffcf24", outline: 0.012, outline_colour: "#14202c"}
  ink: {finish: flat, colour: "#14202c", shadow: false}
board: {tile: [], base: [], claim: []}
scenery:
  floor:
    where: flood(keeper | box | goal, everywhere - wall)
    parts: [{mesh: slab, material: floor, at: [0, 0, -0.12]}]
  goal:
    parts:
      - {mesh: mark, material: paint, scale: [1, 1, 0.2]}
      - {mesh: dot, material: paint, scale: [0.7, 0.7, 1]}
  stowed:
    where: box & goal
    parts:
      - {mesh: seal, material: paint, at: [0, 0, 0.63]}
      - {mesh: tick, material: chalk, at: [0, 0, 0.675]}
pieces:
  wall:
    - {mesh: mortar, material: mortar, at: [0, 0, -0.1]}
    - {mesh: brick, material: brick, at: [0, -0.25, -0.1]}
    - {mesh: half_brick, material: old_brick, at: [-0.25, 0.25, -0.1]}
    - {mesh: half_brick, material: brick, at: [0.25, 0.25, -0.1]}
  box:
    - {mesh: crate, material: planks}
    - {mesh: lid, material: batten, at: [0, 0, 0.48]}
    - {mesh: lid, material: batten, scale: [1, 1, 0.7]}
    - {mesh: slab, material: planks, at: [0, 0, 0.455], scale: [0.58, 0.58, 1]}
    - {mesh: brace, material: batten, at: [0, 0, 0.58], turn: [0, 0, 45]}
    - {mesh: upright, material: batten, at: [-0.343, -0.343, 0]}
    - {mesh: upright, material: batten, at: [0.343, -0.343, 0]}
  keeper:
    - {mesh: overalls, material: overalls, at: [0, -0.12, 0]}
    - {mesh: globe, material: skin, at: [0, -0.13, 0.64], scale: 0.46}
    - {mesh: globe, material: skin, at: [-0.33, -0.18, 0.3], scale: 0.16}
    - {mesh: globe, material: skin, at: [0.33, -0.18, 0.3], scale: 0.16}
    - {mesh: globe, material: ink, at: [-0.08, -0.315, 0.74], scale: 0.06}
    - {mesh: globe, material: ink, at: [0.08, -0.315, 0.74], scale: 0.06}
    - {mesh: helmet, material: helmet, at: [0, -0.06, 0.77], turn: [-32, 0, 0]}
cues: {steer: true, interrupt: true, selected_scale: 1.04, ghost: 0}
particles:
  sparks: {parts: [{mesh: spark, material: paint, at: [0, 0, 0.6]}], count: 12, speed: 2, lift: 3}
events:
  move: {seconds: 0.11, ease: linear, sound: step}
  move box: {seconds: 0.11, ease: linear, sound: scrape, rumble: 30}
  stowed: {sound: stowed, particles: sparks}
hud: {text: "#f2f5f3", panel: "#41555f", accent: "#ffcf24"}
end_screen: {win: All Stowed!}
how_to_play:
  - Push every crate onto a green goal. You can push one at a time, and you cannot pull.
  - Walk by swiping or with the arrow keys, or pick a cell beside the keeper.
  - Finish within par for three stars. Undo and hints cost nothing.

sounds:
  step: {instrument: wood, notes: C4, seconds: 0.04, volume: 0.3}
  scrape: {instrument: shuffle, notes: x, seconds: 0.14, volume: 0.5}
  stowed: {instrument: bell, notes: G5 D6, seconds: 0.16, volume: 0.45}
music:
  tempo: 92
  swing: 0.12
  reverb: 0.2
  chords: >
    Bb1+D4+F4+A4 | G2+D4+F4+Bb4 | Eb2+D4+G4+Bb4 | F2+Eb4+G4+C4 | D2+C4+F4+A4 | G2+B3+D4+F4 | C2+Eb4+G4+Bb3 |
    F2+Eb4+A3+C4 | Eb2+G3+Bb3+D4 | Ab2+Gb3+C4+Eb4 | D2+F3+A3+C4 | G2+F3+Bb3+D4 | C2+E3+Bb3+D4 | F2+Eb3+A3+D4
  parts:
    - {instrument: soft_bass, volume: 0.25, notes: "1 - . 1? . . 1 ."}
    - {instrument: electric_piano, volume: 0.45, pan: -0.25, notes: "* - . *? - - . ."}
    - instrument: pluck
      volume: 0.6
      pan: 0.3
      notes: >
        D5 . F5 . A5 G5 . F5 | D5 - - . . . Bb4 C5 | D5 . G5 . Bb5 . G5 . | F5 - - . . . . . | A5 . F5 D5 . C5 A4 . |
        B4 . D5 . F5 - . . | Eb5 . G5 Eb5 . C5 Bb4 . | A4 - C5 - . . . . | G5 . . Bb5 G5 . D5 . | Eb5 . Gb5 . Eb5 C5 . . |
        F5 . . A5 F5 . C5 . | D5 . Bb4 . G5 - . . | E5 . G5 . D5 . Bb4 . | C5 - - . A4 . C5 .
    - {instrument: kick, volume: 0.12, notes: "x . . x? . . . ."}
    - {instrument: hat, volume: 0.04, pan: 0.4, notes: ". x? x x? . x? x ."}
