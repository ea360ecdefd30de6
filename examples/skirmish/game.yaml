# Lamp Watch: a squad keeps the coast's lamps alight for four nights, against what the tide brings in.
#   sandtable play examples/skirmish
#   sandtable playtest examples/skirmish
#   sandtable playtest examples/skirmish --variant battles    each level alone, with the best squad for its budget
# The tide moves first, and shows where it will strike. Each of the squad then moves and acts once, in any order.
format: 1
ruleset: tactics
name: Lamp Watch
include: [squad.yaml, tide.yaml, levels.yaml, run.yaml]

rules: {turns: sides, rounds_per_turn: 1, pass_allies: true, max_turns: 20}

goals:  # `sandtable playtest` fails if the squad's win rate drifts outside these
  - {level: watch, min: 0.45, max: 0.8}

weights:  # bots press on, where by default they would wait for the other side to come
  default: {features: {advance: 0.8}}

terrain:
  ".": {name: Sand, view: {color: "#c2b083"}}
  "#": {name: Rock}
  "~": {name: Deep water, pit: true, for: [{trait: swims, blocks: false}], view: {color: "#2f6690"}}
  ",": {name: Mud, cost: 2, for: [{trait: swims, cost: 1}], view: {color: "#86745a"}}
  '"': {name: Dune grass, modify: [{stat: evasion, add: 0.3}], view: {color: "#8fa35e"}}

templates:
  lamp: {name: Lamp, health: 6, view: {color: "#ffd34d", shape: star}}
  keg:
    name: Powder keg
    health: 1
    pushable: true
    view: {color: "#a5482d", shape: circle}
    abilities: [{trigger: death, target: neighbours, do: [{damage: 3}]}]

variants:
  battles: {edits: [{path: runs, set: null}, {path: goals, set: []}]}
