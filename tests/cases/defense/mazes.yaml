# Terrain, large towers, flyers, slow sales and the other mechanics on a grid. The yard is 7 by 3, and 6 long.
game: ../../games/field.yaml
cases:
  - name: costly terrain is walked round, by the lower row
    level: yard
    with: {terrain: &mud {"~": {cost: 4}}, templates: &walks {foe: {motion: {speed: 1}}}, levels: {yard: {grid: {rows: [".......", "...~...", "......."]}}}}
    script: [{do: call_wave}]
    ticks: 32
    expect: {state: {paths: {main: {length: 8}}}, entities: {foe: {position: [0.5, 2.5], remaining: 7}}}

  - name: or waded through, slowly
    level: yard
    with: {terrain: *mud, templates: *walks, levels: {yard: {grid: {rows: ["...#...", "...~...", "...#..."]}}}}
    script: [{do: call_wave}]
    ticks: 122
    expect: {state: {paths: {main: {length: 9}}}, entities: {foe: {position: [3, 1.5], remaining: 5}}}

  - name: a large tower covers cells right and down, and any of them names it
    level: yard
    with: {templates: {totem: {tower: {size: [3, 2]}}}}
    script:
      - {do: build, cell: [5, 0], template: totem}
      - {do: build, cell: [2, 0], template: totem}
      - {do: build, cell: [4, 1], template: archer}
      - {do: build, cell: [3, 2], template: archer}
      - {tick: 1, do: sell, cell: [4, 1]}
    ticks: 2
    expect:
      state: {paths: {main: {length: 6}}}
      events:
        tower_built: [{position: [3.5, 2]}]
        tower_sold: [{entity: 1}]
        rejected: [{reason: not_buildable}, {reason: slot_occupied}, {reason: blocks_path}]

  - name: several starts each take their nearest exit, and none may be cut off
    level: yard
    with: {levels: {yard: {paths: {main: {to: [[6, 1], [3, 0]]}, back: {from: [6, 2], to: [0, 2]}}}}}
    script: [{do: build, cell: [5, 2], template: totem}, {do: build, cell: [5, 1], template: totem}, {do: build, cell: [5, 0], template: totem}]
    ticks: 1
    expect: {state: {paths: {main: {length: 4}, back: {length: 10}}}, events: {rejected: [{reason: blocks_path}]}}

  - name: a flyer goes straight, and holds no cell
    level: yard
    with: {templates: {foe: {motion: {speed: 1}, flying: true}}}
    script: [{do: call_wave}, {tick: 32, do: build, cell: [1, 1], template: totem}]
    expect: {events: {leaked: [{tick: 182}]}}

  - name: a walker in a diagonal step holds the cells beside it
    level: yard
    with: {templates: *walks, levels: {yard: {grid: {diagonal: true}, paths: {main: {from: [0, 2], to: [[2, 0]]}}}}}
    script: [{do: call_wave}, {tick: 9, do: build, cell: [1, 2], template: totem}, {tick: 9, do: build, cell: [2, 2], template: totem}]
    expect: {state: {gold: 190}, events: {rejected: [{reason: cell_occupied}], leaked: [{tick: 87}]}}

  - name: a slow sale keeps the way shut and the tower idle, and pays at the end
    level: yard
    with: {rules: {sell_seconds: 2}}
    script:
      - {do: build, cell: [1, 1], template: archer}
      - {do: call_wave}
      - {tick: 9, do: sell, cell: [1, 1]}
      - {tick: 9, do: sell, cell: [1, 1]}
      - {tick: 69, do: build, cell: [1, 1], template: totem}
    ticks: 70
    expect:
      state: {gold: 180, paths: {main: {length: 6}}}
      events:
        damaged: [{tick: 3}]
        sale_started: [{tick: 10, value: 2}]
        tower_sold: [{tick: 70, value: 30}]
        rejected: [{reason: not_available}, {reason: slot_occupied}]

  - name: knockback goes back round the corners
    level: yard
    with:
      templates: {foe: {motion: {speed: 1}}, meteor: {abilities: [{trigger: cast, target: all, where: [enemy], do: [{knockback: 2.25}]}]}}
      levels: {yard: {spells: [meteor], grid: {rows: [".......", ".#####.", "#######"]}}}
    script: [{do: call_wave}, {tick: 92, do: cast, spell: meteor, position: [3.5, 2.5]}]
    expect: {events: {displaced: [{position: [0.5, 2.25], value: 2.25}], leaked: [{tick: 310}]}}

  - name: soldiers rally on the route and block there
    level: yard
    with: {templates: *walks}
    script: [{do: build, cell: [3, 0], template: keep}, {do: call_wave}]
    ticks: 80
    expect: {entities: {keep: {rally: [3.5, 1.5]}, foe: {position: [2.5, 1.5]}}, events: {engaged: [{tick: 62}], damaged: [{tick: 72}]}}

  - name: a summon never lands inside a tower
    level: yard
    with: {levels: {yard: {abilities: [{id: raid, at: [3.4, 1.5], target: chosen, do: [{summon: imp}]}]}}}
    script: [{do: build, cell: [3, 1], template: totem}, {do: trigger, ability: raid, position: [0, 0]}]
    ticks: 1
    expect: {entities: {imp: {position: [2.5, 1.5], remaining: 6}}}
