# Cinder Road: three travellers follow a trail of ash to the one who is raising the dead.
#   sandtable playtest examples/tactics
# An actor has ten points a turn, and each point that it spends is a round of its time.
format: 1
ruleset: tactics
name: Cinder Road
include: [land.yaml, party.yaml, foes.yaml, levels.yaml]

rules: {max_turns: 40}

goals:  # `sandtable playtest` fails if the party's win rate drifts outside these
  - {level: tollhouse, bot: greedy, min: 0.95}
  - {level: foundry, bot: greedy, min: 0.7}
  - {level: barrow, bot: greedy, min: 0.6, max: 0.92}
  - {level: mirror, bot: greedy, min: 0.3, max: 0.6}  # seat 0's ranger moves first, which is no advantage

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
