# Conditions, limits, prices, recharges and random offers. A command sent at tick q applies in step q + 1.
game:
  format: 1
  ruleset: defense
  resources: {wood: {start: 4}}
  templates:
    post: {health: 1000, motion: 0}
    hut:
      tower: {cost: 10, upgrades: [hall]}
      abilities: [{id: bell, trigger: activate, ranks: [5, 7], do: [{signal: ring}]}]
    hall: {base: hut, tower: {cost: 20, upgrades: []}}
    mill: {tower: {cost: 30}}
    well: {tower: {cost: 1}}
  levels:
    green:
      gold: 100
      towers: [hut, mill, well]
      slots: [[0, 1], [1, 1], [2, 1], [9, 1]]
      paths: {p: {points: [[0, 0], [10, 0]]}}
      waves: [{groups: [{spawns: [post]}]}]
cases:
  - name: a tower is locked until its condition holds
    with: {templates: {mill: {tower: {if: [{at_least: [wave, 1]}]}}}}
    script: [{do: build, slot: 0, template: mill}, {do: call_wave}, {do: build, slot: 1, template: mill}]
    ticks: 1
    expect: {state: {gold: 70}, events: {rejected: [{reason: locked}], tower_built: [{slot: 1}]}}
  - name: a condition can ask for another tower, even one built in the same step
    with: {templates: {mill: {tower: {if: [{at_least: [{owned: hut}, 1]}]}}}}
    script:
      - {do: build, slot: 0, template: mill}
      - {do: build, slot: 1, template: hut}
      - {do: build, slot: 2, template: mill}
    ticks: 1
    expect: {state: {gold: 60}, events: {rejected: [{reason: locked}]}}
  - name: a condition looks round the place of the build
    with: {templates: {mill: {tower: {if: [{above: [{count: {target: {near: 2}, where: [{template: well}]}}, 0]}]}}}}
    script:
      - {do: build, slot: 0, template: well}
      - {tick: 1, do: build, slot: 3, template: mill}
      - {tick: 1, do: build, slot: 2, template: mill}
    ticks: 2
    expect: {events: {rejected: [{reason: locked}], tower_built: [{slot: 0}, {slot: 2}]}}
  - name: an upgrade's condition reads the tower
    with: {templates: {hall: {tower: {if: [{at_least: [age, 1]}]}}}}
    script: [{do: build, slot: 0, template: hut}, {tick: 30, do: upgrade, slot: 0}, {tick: 31, do: upgrade, slot: 0}]
    ticks: 32
    expect: {events: {rejected: [{reason: locked, tick: 31}], tower_upgraded: [{tick: 32}]}}

  - name: a limit counts what has been upgraded, and a sale makes room
    with: {templates: {hut: {tower: {limit: 1}}}}
    script:
      - {do: build, slot: 0, template: hut}
      - {do: upgrade, slot: 0}
      - {do: build, slot: 1, template: hut}
      - {do: sell, slot: 0}
      - {do: build, slot: 2, template: hut}
    ticks: 1
    expect: {state: {gold: 90}, events: {rejected: [{reason: limit_reached}], tower_built: [{slot: 0}, {slot: 2}]}}
  - name: an upgrade has its own limit
    with: {templates: {hall: {tower: {limit: 1}}}}
    script:
      - {do: build, slot: 0, template: hut}
      - {do: build, slot: 1, template: hut}
      - {do: upgrade, slot: 0}
      - {do: upgrade, slot: 1}
    ticks: 1
    expect: {state: {gold: 60}, events: {rejected: [{reason: limit_reached}]}}
  - name: a rank has a limit and a condition
    with:
      templates:
        hut:
          abilities:
            - id: bell
              trigger: activate
              ranks: [{price: 5, limit: 1}, {price: 7, if: [{template: hall}]}]
              do: [{signal: ring}]
    script:
      - {do: build, slot: 0, template: hut}
      - {do: build, slot: 1, template: hut}
      - {do: buy_ability, slot: 0, ability: bell}
      - {do: buy_ability, slot: 1, ability: bell}
      - {do: buy_ability, slot: 0, ability: bell}
      - {do: upgrade, slot: 0}
      - {do: buy_ability, slot: 0, ability: bell}
    ticks: 1
    expect: {state: {gold: 48}, events: {rejected: [{reason: limit_reached}, {reason: locked}]}}

  # 10, 15 and 20 gold, and 0, 1 and 2 wood. The sale returns what was paid for that one.
  - name: a price rises with each that is owned, in any resource
    with: {templates: {hut: {tower: {cost: {gold: {add: [10, {mul: [5, {owned: hut}]}]}, wood: {owned: hut}}}}}}
    script:
      - {do: build, slot: 0, template: hut}
      - {do: build, slot: 1, template: hut}
      - {do: build, slot: 2, template: hut}
      - {do: sell, slot: 1}
    ticks: 1
    expect:
      state: {resources: [{gold: 70, wood: 2}]}
      events: {tower_built: [{value: 10}, {value: 15}, {value: 20}], tower_sold: [{value: 15}]}
  - name: a price is rounded down, and reads the tower that it is for
    with: {templates: {hall: {tower: {cost: {mul: [invested, 1.59]}}}}}
    script: [{do: build, slot: 0, template: hut}, {do: upgrade, slot: 0}]
    ticks: 1
    expect: {state: {gold: 75}, events: {tower_upgraded: [{value: 15}]}}
  - name: a price that works out above the wallet is refused
    with: {templates: {mill: {tower: {cost: {add: [gold, 1]}}}}}
    script: [{do: build, slot: 0, template: mill}]
    ticks: 1
    expect: {state: {gold: 100}, events: {rejected: [{reason: insufficient_gold}]}}

  - name: each kind recharges by itself, and selling does not help
    with: {templates: {well: {tower: {recharge: 2}}}}
    script:
      - {do: build, slot: 0, template: well}
      - {do: build, slot: 1, template: hut}
      - {tick: 1, do: sell, slot: 0}
      - {tick: 59, do: build, slot: 2, template: well}
      - {tick: 60, do: build, slot: 2, template: well}
    ticks: 61
    expect: {events: {rejected: [{reason: recharging, tick: 60}], tower_built: [{tick: 1}, {tick: 1}, {tick: 61}]}}
  - name: a first recharge counts from the start
    with: {templates: {well: {tower: {first_recharge: 1}}}}
    script:
      - {tick: 29, do: build, slot: 0, template: well}
      - {tick: 30, do: build, slot: 0, template: well}
      - {tick: 30, do: build, slot: 1, template: well}
    ticks: 31
    expect: {events: {rejected: [{reason: recharging}], tower_built: [{tick: 31}, {tick: 31}]}}

  # With the other weights at 0, each draw is certain.
  - name: only what is on offer can be built, and an offer is restocked
    with:
      templates: &only_wells {hut: {tower: {weight: 0}}, mill: {tower: {weight: 0}}}
      levels: {green: {offers: 1}}
    script:
      - {do: build, slot: 0, template: hut}
      - {do: build, slot: 0, template: well}
      - {do: build, slot: 1, template: well}
    ticks: 1
    expect: {state: {gold: 98}, events: {rejected: [{reason: locked}]}}
  - name: without restocking, an empty place is filled at each interval
    with:
      templates: *only_wells
      levels: {green: {offers: {count: 2, repeats: true, restock: false, interval: 1}}}
    script:
      - {do: build, slot: 0, template: well}
      - {do: build, slot: 1, template: well}
      - {tick: 29, do: build, slot: 2, template: well}
      - {tick: 30, do: build, slot: 2, template: well}
      - {tick: 30, do: build, slot: 3, template: well}
    ticks: 130
    expect:
      state: {gold: 97}
      events:
        rejected: [{reason: locked, tick: 30}, {reason: locked, tick: 31}]
        tower_offered: [{tick: 0}, {tick: 0}, {tick: 30, tower: well}, {tick: 60}, {tick: 90}]
  - name: without repeats, three offers of three towers are one of each
    with: {levels: {green: {offers: {count: 3, restock: false}}}}
    script:
      - {do: build, slot: 0, template: hut}
      - {do: build, slot: 1, template: mill}
      - {do: build, slot: 2, template: well}
      - {do: build, slot: 3, template: well}
    ticks: 1
    expect: {state: {gold: 59}, events: {rejected: [{reason: locked}]}}
  - name: a reroll is paid for, and draws by the weights as they are then
    with:
      templates: {hut: {tower: {weight: wave}}, mill: {tower: {weight: 0}}, well: {tower: {weight: {sub: [1, wave]}}}}
      levels: {green: {offers: {count: 1, reroll: 8}}}
    script: [{do: call_wave}, {do: reroll}, {do: build, slot: 0, template: hut}]
    ticks: 1
    expect: {state: {gold: 82}, events: {tower_offered: [{tower: well}, {tower: hut}, {tower: hut}]}}
  - name: offers can be renewed as each wave is cleared
    with:
      templates: *only_wells
      levels: {green: {offers: {count: 1, restock: false, each_wave: true}, waves: [{}, {}]}}
    script: [{do: build, slot: 0, template: well}, {tick: 5, do: call_wave}, {tick: 6, do: build, slot: 1, template: well}]
    ticks: 7
    expect: {state: {gold: 98}, events: {tower_offered: [{tick: 0}, {tick: 6}]}}
  - name: a level with no reroll refuses one
    script: [{do: reroll}]
    ticks: 1
    expect: {events: {rejected: [{reason: not_available}]}}
