# Announced attacks. The beetle, 1, goes first and aims at the guard, 2, which stands below it beside the barn, 3.
game:
  format: 1
  ruleset: tactics
  rules: {turns: sides, rounds_per_turn: 1}
  statuses: {bound: {disarmed: true}}
  abilities:
    gore: {trigger: activate, announced: true, range: 2, target: tile, do: [{damage: 4}]}
    shove: {trigger: activate, range: 3, target: chosen, do: [{push: 1}]}
    bind: {trigger: activate, target: chosen, do: [{status: bound}]}
    slay: {trigger: activate, target: chosen, do: [destroy]}
  templates:
    beetle: {health: 10, actor: {moves: 2}, abilities: [gore]}
    guard: {health: 10, actor: {moves: 3}, abilities: [shove, bind, slay]}
    barn: {health: 10}
  levels:
    farm:
      first_seat: 1
      grid: {neighbours: 4, rows: ["....", "...."]}
      units:
        - {template: beetle, seat: 1, at: [1, 0]}
        - {template: guard, seat: 0, at: [1, 1]}
        - {template: barn, at: [2, 1]}

cases:
  - name: a use only marks its aim
    script: [&gore {do: use, ability: gore, at: [1, 1]}]
    expect: {state: {seat: 0, announced: [{entity: 1, ability: gore, at: [1, 1], area: [[1, 1]]}]}, events: {damaged: []}}
  - name: it lands as its user's next go starts
    script: [*gore, {do: end_turn}]
    expect: {state: {announced: []}, events: {damaged: [{entity: 2, value: 4, turn: 2}]}}
  - name: whoever steps aside is spared
    script: [*gore, {do: move, to: [0, 1]}, {do: end_turn}]
    expect: {events: {landed: [{position: [1, 1]}], damaged: []}}
  - name: the aim moves with a user that is pushed
    script: [*gore, &round {do: move, to: [0, 0]}, &shove {do: use, ability: shove, target: 1}]
    expect: {events: {damaged: [{template: barn, value: 4}]}}
  - name: unless it is fixed
    with: {abilities: {gore: {fixed_aim: true}}}
    script: [*gore, *round, *shove]
    expect: {events: {landed: [{position: [1, 1]}], damaged: []}}
  - name: an aim that is pushed off the grid is cancelled
    script: [{do: use, ability: gore, at: [3, 0]}, *round, *shove]
    expect: {events: {cancelled: [{entity: 1}], landed: []}}
  - name: so is that of a disarmed user
    script: [*gore, {do: use, ability: bind, target: 1}]
    expect: {events: {cancelled: [{entity: 1}], damaged: []}}
  - name: the dead do not strike
    with:
      levels: {farm: {units: [{template: beetle, seat: 1, at: [1, 0]}, {template: guard, seat: 0, at: [1, 1]}, {template: beetle, seat: 1, at: [3, 0]}]}}
    script: [*gore, {do: end_turn}, {do: use, ability: slay, target: 1}]
    expect: {state: {turn: 2, announced: []}, events: {damaged: []}}
