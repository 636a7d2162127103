format: 1
name: Minesweeper
about: Clear the field. Each number counts the mines round it.
players: [You]
pieces: [lid, flag, clue, bomb]
params:
  mines: {default: 10, range: [1, 999], about: How many mines there are.}
fields:
  mined: {per: site, type: flag}
  count: {per: piece, range: [0, 8]}
  flagging: {type: flag}
secrets:
  mined: nobody
require:
  - {that: mines + 9 <= size(everywhere), message: there is no room for so many mines}
define:
  covered: lid | flag
  near(at): step(at, around)
  # A clue with all its flags digs the rest round it.
  settled: "{at for at in clue if count[at] == size(near(at) & flag) and near(at) & lid}"
procedures:
  open(sites):
    - blank = everywhere - mined - near(mined)
    - clearing = flood(sites, blank, around)
    - opened = (sites | clearing | near(clearing)) & covered
    - remove(opened)
    - put(clue, opened - blank - mined)
    - for: at in opened & clue
      do: count[at] = size(near(at) & mined)
    - if: opened & mined
      then: ["emit(blast, opened & mined)", "put(bomb, mined - flag)"]
setup: put(lid, everywhere)
actions:
  dig:
    when: not flagging
    choose: {at: lid | settled}
    do:
      # The first dig is always safe.
      - if: not mined
        then:
          - {repeat: mines, do: "mined |= pick(everywhere - mined - at - near(at))"}
      - open(near(at) & lid if at in clue else at)
  mark:
    when: flagging
    choose: {at: covered | settled}
    do:
      - if: at in clue
        then: open(near(at) & lid)
        else: piece[at] = lid if at in flag else flag
  switch:
    when: everywhere - covered
    do: flagging = not flagging
end:
  - {when: size(bomb) > 0, loss: true}
  - {when: size(covered) == mines, winner: You}
opponents:
  normal:
    let:
      sure: "{near(at) & covered for at in clue if count[at] == size(near(at) & covered)}"
      safe: "{near(at) - sure for at in clue if count[at] == size(near(at) & sure)}"
    moves:
      dig: {where: at in lid - sure, score: 1 if at in safe else 0}
