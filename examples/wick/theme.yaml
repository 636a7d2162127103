format: 1
background: {top: "#182050", bottom: "#12173a", image: "art/night.png", sharp: true}
camera: {tilt: 0, margin: 0.2, touch_height: 0}
board: {tile: [], base: [], claim: []}
materials:
  cue: {finish: flat, colour: "#fdf1d8", opacity: 0.3}
cues:
  steer: true
  interrupt: true
  selected_scale: 1
  ghost: 0
  occupied_target: [{mesh: dot, material: cue, at: [0, 0, 0.4]}]
events:
  move: {seconds: 0.2, ease: linear, sound: step}
  move crate: {seconds: 0.2, ease: linear, sound: scrape}
  fall: {seconds: 0.2, ease: in, landing: thud}
  capture: {seconds: 0.3, sound: twinkle}
hud: {text: "#fdf1d8", panel: "#2e3675", accent: "#ffd23f"}
open_levels: 2
end_screen: {win: A little brighter!}
how_to_play:
  - Swipe, tap beside Wick, or use the arrow keys. Gather every firefly.
  - Wick pushes one crate at a time, and climbs a step of one. A ladder holds him, but he cannot catch one as he falls.
  - Finish within par, with no hint, for three stars. Undo costs nothing.
instruments:
  music_box:
    - {harmonics: [1, 0.3, 0.1], ratios: [1, 3, 5.8], damping: 0.8, decay: 0.7, release: 0.5}
sounds:
  step: {instrument: wood, notes: G4, seconds: 0.04, volume: 0.25}
  scrape: {instrument: shuffle, notes: x, seconds: 0.18, volume: 0.45}
  twinkle: {instrument: music_box, notes: D6 A6 F#6, seconds: 0.24, volume: 0.5}
music:
  tempo: 84
  beats: 3
  reverb: 0.35
  chords: D3+F#4+A4 | B2+F#4+B4 | G2+G4+B4 | A2+E4+A4 | D3+F#4+A4 | E3+G4+B4 | A2+G4+C#5 | D3+F#4+A4
  parts:
    - {instrument: piano, volume: 0.4, notes: "1 *? *?"}
    - instrument: music_box
      notes: F#5 - A5 | B5 A5 F#5 | G5 - D5 | E5 - . | F#5 A5 D6 | B5 - G5 | E5 F#5 E5 | D5 - .
meshes:
  wick:
    shape: sprite
    image: "art/wick.png"
    sheet: [32, 1]
    frames: [0, 1, 2, 3, 4, 5, 6, 7]
    fps: 6.25
    clips:
      idle right: {frames: [0, 1, 2, 3, 4, 5, 6, 7], fps: 6.25}
      moving right: {frames: [8, 9, 10, 11], fps: 12.5}
      pushing right: {frames: [12, 13], fps: 10.0}
      falling: {frames: [14, 15], fps: 12.5}
      idle up: {frames: [16, 17, 18, 19], fps: 6.25}
      moving up: {frames: [20, 21], fps: 11.11}
      idle down: {frames: [22, 23, 24, 25], fps: 6.25}
      moving down: {frames: [26, 27], fps: 11.11}
      won: {frames: [28, 29, 30, 31], fps: 7.14}
  firefly: {shape: sprite, image: "art/firefly.png", sheet: [6, 1], frames: [0, 1, 2, 3, 4, 5], fps: 7.69, clips: {captured: {image: "art/firefly-captured.png", sheet: [5, 1], frames: [0, 1, 2, 3, 4], fps: 16.67}}}
  crate: {shape: sprite, image: "art/crate.png"}
  earth: {shape: sprite, image: "art/earth.png", sheet: [4, 4], join: sides}
  ladder: {shape: sprite, image: "art/ladder.png"}
  plants: {shape: sprite, image: "art/plants.png", sheet: [7, 2]}
pieces: {wick: [{mesh: wick}], firefly: [{mesh: firefly}], crate: [{mesh: crate}], rock: [{mesh: earth}]}
scenery:
  ladder: {parts: [{mesh: ladder}]}
title_screen: {logo: "art/logo.png", icon: "art/icon.png", author: Playset}
ending:
  - {image: "art/lit-lamp.png", sheet: [8, 1], frames: [0, 1, 2, 3, 4, 5, 6, 7], fps: 5.0, text: "Up went the fireflies, round and round inside the glass, until the whole bay shone."}
  - "The little boat came home.\n\nAnd Wick, who was by now rather short, had a long sleep."
credits:
  - {image: "art/logo.png", text: "Rules, levels, pictures and music by the Playset project.\n\nThe Spanish is model-translated."}
  - {image: "art/setting-out.png", sheet: [4, 1], frames: [0, 1, 2, 3], fps: 5.88, text: Thank you for playing.}
variants:
  caves:
    worlds: [Caves]
    background: {top: "#1a1433", bottom: "#120e22", image: art/cave.png, sharp: true}
    meshes:
      earth: {shape: sprite, image: art/cave-rock.png, sheet: [4, 4], join: sides}
  lighthouse:
    worlds: [Lighthouse]
    background: {top: "#1d1f4a", bottom: "#232a5c", image: art/sea.png, sharp: true}
    meshes:
      earth: {shape: sprite, image: art/bricks.png, sheet: [4, 4], join: sides}
