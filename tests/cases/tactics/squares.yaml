# Square grids, with four neighbours or eight. The hero is 1, and has ten points.
game:
  format: 1
  ruleset: tactics
  templates:
    hero:
      health: 40
      actor: {}
      abilities:
        - {id: jab, trigger: activate, target: chosen, do: [{damage: 1}]}
        - {id: bolt, trigger: activate, range: 4, target: chosen, do: [{damage: 5}]}
        - {id: lance, trigger: activate, range: 4, straight: true, target: chosen, do: [{damage: 6}]}
        - {id: blast, trigger: activate, range: 4, target: area, area: {radius: 1}, do: [{ground: soot}]}
        - {id: fan, trigger: activate, range: 2, target: area, area: {cone: 2}, do: [{ground: soot}]}
        - {id: ray, trigger: activate, range: 3, target: area, area: {line: 3}, do: [{ground: soot}]}
    post: {health: 20}
  grounds: {soot: {}}
  levels:
    four:
      grid: {neighbours: 4, rows: [".....", ".....", ".....", ".....", "....."]}
      units: &units
        - {template: hero, seat: 0, at: [0, 2]}
        - {template: post, at: [1, 1]}
        - {template: post, at: [3, 2]}
        - {template: post, at: [2, 4]}
    eight: {units: *units, grid: {neighbours: 8, rows: [".....", ".....", ".....", ".....", "....."]}}

cases:
  - name: with four neighbours, a move costs its columns plus its rows
    level: four
    script: [{do: move, to: [4, 4]}]
    expect: {entities: {hero: {at: [4, 4], points: 4}}}
  - name: with eight, it costs the greater of the two
    level: eight
    script: [{do: move, to: [4, 4]}]
    expect: {entities: {hero: {at: [4, 4], points: 6}}}
  - name: with four, a diagonal is two away
    level: four
    script: [{do: use, ability: jab, target: 2}]
    expect: {events: {rejected: [{reason: invalid_target}]}}
  - name: with eight, it is next door
    level: eight
    script: [{do: use, ability: jab, target: 2}]
    expect: {events: {damaged: [{entity: 2, value: 1}]}}
  - name: no diagonal step squeezes between two walls
    level: eight
    with: {levels: {eight: {grid: {rows: [".#", "#."]}, units: [{template: hero, seat: 0, at: [0, 0]}]}}}
    script: [{do: move, to: [1, 1]}]
    expect: {events: {rejected: [{reason: no_path}]}}
  - name: one wall does not stop it
    level: eight
    with: {levels: {eight: {grid: {rows: [".#", ".."]}, units: [{template: hero, seat: 0, at: [0, 0]}]}}}
    script: [{do: move, to: [1, 1]}]
    expect: {entities: {hero: {at: [1, 1], points: 9}}}
  - name: a wall hides what is behind it
    level: four
    with: {levels: {four: {grid: {rows: [".....", ".....", "..#..", ".....", "....."]}}}}
    script: [{do: use, ability: bolt, target: 3}]
    expect: {events: {rejected: [{reason: invalid_target}]}}
  - name: with four, a straight aim is along a row or a column
    level: four
    script: [{do: use, ability: lance, target: 3}, {do: use, ability: lance, target: 4}]
    expect: {events: {damaged: [{entity: 3, value: 6}], rejected: [{reason: invalid_target}]}}
  - name: with eight, it may be diagonal
    level: eight
    script: [{do: use, ability: lance, target: 4}]
    expect: {events: {damaged: [{entity: 4, value: 6}]}}
  - name: with four, a radius of 1 is a cross, cut by the edge
    level: four
    script: [{do: use, ability: blast, at: [1, 4]}]
    expect: {state: {grounds: [{at: [2, 4]}, {at: [1, 3]}, {at: [0, 4]}, {at: [1, 4]}]}}
  - name: with eight, it is a block
    level: eight
    script: [{do: use, ability: blast, at: [4, 0]}]
    expect: {state: {grounds: [{at: [3, 0]}, {at: [4, 0]}, {at: [3, 1]}, {at: [4, 1]}]}}
  - name: a cone is a right angle, as far as its length in steps
    level: four
    script: [{do: use, ability: fan, at: [1, 2]}]
    expect: {state: {grounds: [{at: [1, 1]}, {at: [1, 2]}, {at: [2, 2]}, {at: [1, 3]}]}}
  - name: a line goes on through its aim
    level: four
    script: [{do: use, ability: ray, at: [1, 2]}]
    expect: {state: {grounds: [{at: [3, 2]}, {at: [1, 2]}, {at: [2, 2]}]}}
