# Branches, numbers over targets and a status's value. The foe has 100 health and the imp 10.
game: ../../games/field.yaml
cases:
  - name: each target takes its own branch
    with:
      levels: &pair {field: {waves: [{groups: [{spawns: [{template: foe, interval: 0}]}, {spawns: [{template: imp, interval: 0}]}]}]}}
      templates:
        totem:
          abilities:
            - {trigger: ready, cooldown: 9, target: all, where: [enemy], do: [{if: [{at_most: [target.health, 10]}], then: [{damage: 10}], else: [{damage: 1}]}]}
    script: &late [{do: call_wave}, {tick: 10, do: build, slot: 0, template: totem}]
    ticks: 20
    expect: {events: {damaged: [{template: foe, value: 1}, {template: imp, value: 10}]}}

  - name: sums, least and greatest
    with:
      levels: *pair
      templates:
        totem:
          abilities:
            - trigger: spawn
              do:
                - signal: {id: sum, value: {sum: {of: health, target: all, where: [enemy]}}}
                - signal: {id: least, value: {least: {of: health, target: all, where: [enemy]}}}
                - signal: {id: greatest, value: {greatest: {of: health, target: all, where: [enemy]}}}
    script: *late
    ticks: 20
    expect: {events: {signal: [{value: 110}, {value: 10}, {value: 100}]}}

  - name: a status's value, which is 0 without it
    with:
      levels: *pair
      templates:
        foe: {abilities: [{trigger: spawn, do: [{status: {id: chilled, value: 0.5}}]}]}
        totem:
          abilities:
            - {trigger: ready, cooldown: 9, target: all, where: [enemy], do: [{damage: {add: [1, {mul: [8, {status_value: {id: chilled, of: target}}]}]}}]}
    script: *late
    ticks: 20
    expect: {events: {damaged: [{template: foe, value: 5}, {template: imp, value: 1}]}}
