# yaml-language-server: $schema=sandtable.schema.json
#
# A small tactics game on squares, as a run of three stops. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets bots play the run, and says where it ends
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: tactics

rules:
  turns: sides                        # a seat moves all of its units, in any order
  rounds_per_turn: 1                  # each has one point, and so one action
  max_turns: 20

terrain:                              # "." is open and "#" is a wall
  "~": {name: Well, pit: true}        # what is pushed into it dies

templates:
  farmer:
    health: 8
    actor: {moves: 3}                 # its steps take moves, and no points
    promotion: {to: reeve, experience: 3}
    abilities:
      - {id: shove, trigger: activate, target: chosen, do: [{damage: 2}, {push: {distance: 1, collision: 2}}]}
  reeve: {base: farmer, health: 12, promotion: null}
  slinger:
    health: 6
    actor: {moves: 3}
    abilities:                        # a fight: two strikes, each of which may miss
      - {id: sling, trigger: activate, range: 3, target: chosen, fight: {strikes: 2, accuracy: 0.7}, do: [{damage: 2}]}
  boar:
    health: 6
    worth: 2                          # the experience for killing it
    actor: {moves: 3}
    abilities:                        # it lands a turn later, and its aim moves with the boar
      - {id: gore, trigger: activate, announced: true, target: tile, do: [{damage: 3}]}
  barn: {health: 6}

levels:
  yard:
    first_seat: 1                     # the boars go first
    grid:
      neighbours: 4                   # squares; 8 adds the diagonals
      rows: ["......", "...~..", "......", "..#...", "......"]
    units:                            # in a run, seat 0's units only mark where the squad stands
      - {template: farmer, seat: 0, at: [1, 1]}
      - {template: slinger, seat: 0, at: [0, 3]}
      - {template: barn, at: [1, 2]}
      - {template: boar, seat: 1, at: [5, 2]}
      - {template: boar, seat: 1, at: [5, 4]}
    goals: [{seat: 1, destroy: barn}]
  field:
    first_seat: 1
    grid:
      neighbours: 4
      rows: [".......", "..#....", "....~..", ".......", "...#..."]
    units:
      - {template: farmer, seat: 0, at: [2, 2]}
      - {template: slinger, seat: 0, at: [0, 1]}
      - {template: barn, at: [1, 3]}
      - {template: boar, seat: 1, at: [5, 0]}
      - {template: boar, seat: 1, at: [5, 3]}
      - {template: boar, seat: 1, at: [6, 2]}
    goals: [{seat: 1, destroy: barn}]

rewards:
  sleep: {heal: 4}
  train: {upgrade: 1}
stops:
  morning: {battle: yard}
  noon: {kind: rest, offers: [{rewards: [sleep, train]}]}
  evening: {battle: field}
runs:
  harvest:                            # the squad keeps its wounds and its experience
    start: {add: [farmer, slinger]}
    upgrades: {farmer: reeve}
    floors: [morning, noon, evening]
