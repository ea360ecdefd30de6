# What a unit's output scales.
game:
  format: 1
  ruleset: tactics
  statuses:
    burning: {abilities: [{trigger: round, do: [{damage: 1}]}]}
  templates:
    hero: {health: {max: 100}, actor: {}, output: 3}
  levels:
    hall:
      grid: {rows: ["..."]}
      units: [{template: hero, seat: 0, at: [0, 0], statuses: [{id: burning, duration: 2, value: 0}]}]

cases:
  - name: not the damage of a status that it bears, whatever that status's value
    script: [{do: end_turn}]
    expect: {entities: {hero: {health: 98}}}
