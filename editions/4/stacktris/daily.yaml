format: 1
game: stacktris
name: Daily Tower
hint: The same pieces for everyone, and no upgrades.
params: {previews: 1}
board: boards/table.yaml
other_days:
  - params: {previews: 1, table_width: 4}
  - params: {previews: 1, gusts: 1.5}
  - params: {previews: 2, start_spin: 110}
  - params: {previews: 1, gusts: -2, table_width: 7}
