format: 1
background: {top: "#5a2430", bottom: "#240d13"}
events:
  passed: {seconds: 0.5, sound: place, say: [{text: Pass, banner: true}]}
  set stake: {seconds: 0.5, sound: rattle, say: [{text: Bet, banner: true}]}
hud:
  panel: "#6d3542"
  items:
    - {show: turn}
    - {text: "{stake[South] + stake[North]}", caption: pot, at: top_right}
    - {button: pass, label: Check, at: bottom, width: 150, when: is_level}
    - {button: pass, label: Fold, at: bottom, width: 150, when: not is_level}
    - {button: bet, label: Bet, at: bottom, width: 150, primary: true, when: is_level}
    - {button: bet, label: Call, at: bottom, width: 150, primary: true, when: not is_level}
start_screen: {pose: 0}
