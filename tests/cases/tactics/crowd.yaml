# With more sleepers than hexes in their range, those near a mover are found by hex.
game:
  format: 1
  ruleset: tactics
  templates:
    hero: {health: {max: 9}, actor: {}}
    bat: {health: {max: 9}, actor: {aggro: 1}}
    owl: {health: {max: 9}, actor: {aggro: 0}}
  levels:
    cave:
      grid: {rows: ["..........", "..........", "..........", ".........."]}
      units:
        - {template: hero, seat: 0, at: [0, 1]}
        - {template: bat, seat: 1, at: [2, 2]}
        - {template: bat, seat: 1, at: [2, 0]}
        - {template: owl, seat: 1, at: [2, 1]}
        - {template: bat, seat: 1, at: [3, 3]}
        - {template: bat, seat: 1, at: [4, 3]}
        - {template: bat, seat: 1, at: [5, 3]}
        - {template: bat, seat: 1, at: [6, 3]}
        - {template: bat, seat: 1, at: [7, 3]}
        - {template: bat, seat: 1, at: [8, 3]}
        - {template: bat, seat: 1, at: [9, 3]}

cases:
  - name: they wake in id order, each by its own range
    script: [{do: move, to: [1, 1]}]
    expect: {events: {roused: [{entity: 2, other: 1}, {entity: 3, other: 1}]}}
