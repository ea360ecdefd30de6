# Zones of control, passing allies, and terrain by kind of unit. The runner is 1, and the picket at [2, 1] is 2.
game:
  format: 1
  ruleset: tactics
  rules: {turns: sides, rounds_per_turn: 1}
  terrain:
    w: {cost: 3, for: [{trait: swims, cost: 1}]}
    c: {blocks: true, for: [{trait: flies, blocks: false}]}
    h: {modify: [{stat: output, mul: 2}], for: [{trait: flies, modify: []}]}
  statuses:
    nimble: {ignores_zones: true}
    dazed: {no_zone: true}
  templates:
    runner:
      health: 20
      actor: {moves: 5}
      abilities: [{id: dart, trigger: activate, range: 9, target: chosen, do: [{damage: 3}]}]
    otter: {base: runner, traits: [swims]}
    hawk: {base: runner, traits: [flies]}
    picket: {health: 20, actor: {zone_of_control: true}}
  levels:
    pass:
      grid: {neighbours: 4, rows: [".....", "##.##"]}
      units: [{template: runner, seat: 0, at: [0, 0]}, {template: picket, seat: 1, at: [2, 1]}]
    land:
      grid: {neighbours: 4, rows: [".wh.", ".wh.", ".ch."]}
      units:
        - {template: runner, seat: 0, at: [0, 0]}
        - {template: otter, seat: 0, at: [0, 1]}
        - {template: hawk, seat: 0, at: [0, 2]}
        - {template: picket, seat: 2, at: [3, 0], statuses: [dazed]}
        - {template: picket, seat: 1, at: [3, 2], statuses: [dazed]}

cases:
  - name: entering a zone takes all the moves that are left, and no points
    script: [{do: move, to: [2, 0]}]
    expect: {entities: {runner: {at: [2, 0], moves: 0, points: 1}}}
  - name: no path leads through one
    script: [{do: move, to: [3, 0]}]
    expect: {events: {rejected: [{reason: no_path}]}}
  - name: leaving one costs nothing more
    script: [{do: move, to: [2, 0]}, {do: end_turn}, {do: end_turn}, {do: move, to: [4, 0]}]
    expect: {entities: {runner: {at: [4, 0], moves: 3}}}
  - name: undo gives back what the zone took
    script: [{do: move, to: [2, 0]}, {do: undo}, {do: move, to: [1, 0]}]
    expect: {entities: {runner: {at: [1, 0], moves: 4}}}
  - name: a unit that walks on its points keeps them, and cannot walk on
    with: {rules: {rounds_per_turn: 5}, templates: {runner: {actor: {moves: null}}}}
    script: [{do: move, to: [2, 0]}, {do: move, to: [3, 0]}]
    expect: {entities: {runner: {at: [2, 0], points: 3}}, events: {rejected: [{reason: not_available}]}}
  - name: a unit may ignore zones
    with: {templates: {runner: {actor: {ignores_zones: true}}}}
    script: [{do: move, to: [4, 0]}]
    expect: {entities: {runner: {moves: 1}}}
  - name: so may the bearer of a status
    with: {levels: {pass: {units: [{template: runner, seat: 0, at: [0, 0], statuses: [nimble]}, {template: picket, seat: 1, at: [2, 1]}]}}}
    script: [{do: move, to: [4, 0]}]
    expect: {entities: {runner: {moves: 1}}}
  - name: a status may take a zone away
    with: {levels: {pass: {units: [{template: runner, seat: 0, at: [0, 0]}, {template: picket, seat: 1, at: [2, 1], statuses: [dazed]}]}}}
    script: [{do: move, to: [4, 0]}]
    expect: {entities: {runner: {moves: 1}}}
  - name: an ally's zone stops nobody
    with: {levels: {pass: {units: [{template: runner, seat: 0, at: [0, 0]}, {template: picket, seat: 0, at: [2, 1]}]}}}
    script: [{do: move, to: [4, 0]}]
    expect: {entities: {runner: {moves: 1}}}

  - name: an ally blocks the way
    with: {levels: {pass: &file {units: [{template: runner, seat: 0, at: [0, 0]}, {template: otter, seat: 0, at: [1, 0]}]}}}
    script: [{do: move, to: [2, 0]}]
    expect: {events: {rejected: [{reason: no_path}]}}
  - name: with pass_allies a move goes through it, and cannot end on it
    with: {rules: {pass_allies: true}, levels: {pass: *file}}
    script: [{do: move, to: [1, 0]}, {do: move, to: [2, 0]}]
    expect: {entities: {runner: {at: [2, 0], moves: 3}, otter: {at: [1, 0]}}, events: {rejected: [{reason: invalid_target}]}}

  - name: water costs a swimmer 1, and anyone else 3
    level: land
    script: [{do: move, unit: runner, to: [1, 0]}, {do: move, unit: otter, to: [1, 1]}]
    expect: {entities: {runner: {moves: 2}, otter: {moves: 4}}}
  - name: only a flier enters the chasm
    level: land
    script: [{do: move, unit: otter, to: [1, 2]}, {do: move, unit: hawk, to: [1, 2]}]
    expect: {events: {rejected: [{reason: invalid_target}]}, entities: {hawk: {at: [1, 2]}}}
  - name: the hill doubles the damage of whoever stands on it, unless it flies or has walked on
    level: land
    script:
      - {do: move, unit: runner, to: [2, 0]}
      - {do: use, unit: runner, ability: dart, target: 4}
      - {do: move, unit: hawk, to: [2, 2]}
      - {do: use, unit: hawk, ability: dart, target: 4}
      - {do: move, unit: otter, to: [3, 1]}
      - {do: use, unit: otter, ability: dart, target: 4}
    expect: {events: {damaged: [{value: 6}, {value: 3}, {value: 3}]}}
