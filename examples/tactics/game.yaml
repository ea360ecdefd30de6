# Cinder Road: three travellers follow a trail of ash to the one who is raising the dead.
#   sandtable playtest examples/tactics
# An actor has ten points a turn, and each point that it spends is a round of its time.
format: 1
ruleset: tactics
name: Cinder Road
include: [land.yaml, party.yaml, foes.yaml, levels.yaml]

rules: {max_turns: 40}

goals:  # `sandtable playtest` fails if the party's win rate drifts outside these
  - {level: tollhouse, min: 0.95}
  - {level: foundry, min: 0.6, max: 0.92}
  - {level: barrow, min: 0.45, max: 0.8}
  - {level: mirror, min: 0.5, max: 0.8}

statuses:
  burning:
    name: Burning
    abilities: [{trigger: round, do: [{damage: {kind: magical, amount: 1}}]}]
  mending:
    name: Mending
    abilities: [{trigger: round, do: [{heal: 1}]}]
  snared:
    name: Snared
    held: true
    ai_value: -4
  chilled:
    name: Chilled
    modify: [{stat: move_cost, add: 1}, {stat: action_cost, add: 1}]
    ai_value: -4
  warded:
    name: Warded
    shield: {amount: 10}
