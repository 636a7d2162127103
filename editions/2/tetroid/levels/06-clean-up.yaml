format: 1
game: tetroid
name: Clean-Up
map: |
  o........o
  .o......o.
  ..o....o..
  ...o..o...
  ..........
  ..........
  ...o..o...
  ..o....o..
  .o......o.
  o........o
