# The two built-in statuses that give way to a game's own of the same name.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    rat: {attack: 1, health: 1}
  levels:
    table: {position: [{}, {}]}

cases:
  - name: haste and drain are built in
    with: {templates: {rat: {attack: 2, statuses: [haste, drain]}}, levels: {table: {position: [{health: 5, hand: [rat]}, {}]}}}
    script: [{do: play, entity: rat}, {do: attack, entity: rat, target: seat1}]
    expect: {entities: {seat0: {health: 7}, seat1: {health: 18}}}

  - name: a game's own drain replaces the built-in one
    with:
      statuses: {drain: {modify: [{stat: attack, add: -1}]}}
      templates: {bear: {statuses: [drain]}}
      levels: {table: {position: [{health: 5, board: [bear]}, {}]}}
    script: [{do: attack, entity: bear, target: seat1}]
    expect: {entities: {seat0: {health: 5}, seat1: {health: 18}}}
