# What is left out here comes from the default theme.
format: 1
background: {top: "#3c5a4c", bottom: "#1b2b25"}
meshes:
  rock: {shape: prism, sides: 7, radius: 0.42, height: 0.36, bevel: 0.14, faceted: true}
materials:
  plinth: {colour: "#6b4f36"}
  rock: {colour: "#8b8f96"}
pieces:
  stone: [{mesh: token, material: token}]
  rock: [{mesh: rock, material: rock}]
