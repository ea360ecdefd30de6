# Statuses, their stacking, and the mechanics made of them.
game: ../../games/field.yaml
cases:
  - name: half speed for two seconds costs one second
    with: {templates: {foe: &walks {motion: {speed: 1}}, archer: {ranged: {cooldown: 99, on_hit: [{status: {id: chilled, value: 0.5, duration: 2}}]}}}}
    script: &open [{do: build, slot: 0, template: archer}, {do: call_wave}]
    expect: {events: {status_added: [{tick: 3, status: chilled}], status_removed: [{tick: 63}], leaked: [{tick: 332}]}}

  # The strong one acts in steps 4 to 33 and loses 15 steps; the weak one in 34 to 82, and loses 12.25.
  - name: a weak slow never prolongs a strong one
    with:
      templates:
        foe: *walks
        archer: {ranged: {cooldown: 99, on_hit: [{status: {id: chilled, value: 0.5, duration: 1}}]}}
        totem: {ranged: {range: 3, cooldown: 99, on_hit: [{status: {id: chilled, value: 0.25, duration: 2}}]}}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}, {tick: 20, do: build, slot: 1, template: totem}]
    expect: {events: {status_removed: [{tick: 33, value: 0.5}, {tick: 82, value: 0.25}], leaked: [{tick: 330}]}}

  - name: a stun stops a walker for its duration
    with: {templates: {foe: *walks, archer: &stuns {ranged: {cooldown: 99, on_hit: [{status: {id: dazed, duration: 1}}]}}}}
    script: *open
    expect: {events: {leaked: [{tick: 332}]}}

  - name: an immune unit takes no status
    with: {templates: {foe: {motion: {speed: 1}, immune: [dazed]}, archer: *stuns}}
    script: *open
    expect: {events: {status_added: [], leaked: [{tick: 302}]}}

  - name: damage over time ticks once a period, to the end, for the giver
    with:
      statuses: {burning: &burning {abilities: [{trigger: every, cooldown: 1, do: [{damage: {mul: [2, value]}}]}]}}
      templates: {archer: {ranged: {cooldown: 99, on_hit: [&burn {status: {id: burning, duration: 3}}]}}}
    script: *open
    ticks: 200
    expect: {events: {damaged: [{tick: 3}, {tick: 33, value: 2, other_template: archer}, {tick: 63}, {tick: 93}]}}

  - name: refreshing keeps one entry with the longer duration
    with: {statuses: {burning: *burning}, templates: {archer: {ranged: {on_hit: [*burn, {status: {id: burning, duration: 1}}]}}}}
    script: *open
    ticks: 3
    expect: {entities: {foe: {statuses: [{id: burning, value: 1, duration: 3}]}}}

  - name: adding sums the values
    with: {statuses: {burning: {<<: *burning, stack: add}}, templates: {archer: &thrice {ranged: {cooldown: 99, on_hit: [*burn, *burn, *burn]}}}}
    script: *open
    ticks: 33
    expect: {entities: {foe: {health: 84, statuses: [{value: 3, duration: 2}]}}}

  - name: separate stacks stop at their limit
    with: {statuses: {burning: {<<: *burning, stack: separate, max_stacks: 2}}, templates: {archer: *thrice}}
    script: *open
    ticks: 33
    expect: {entities: {foe: {health: 86, statuses: [{value: 1}, {value: 1}]}}}

  - name: healing over time stops at full health, and a status with no duration stays
    with:
      statuses: {mending: {abilities: [{trigger: every, do: [{heal: 4}]}]}}
      templates: {archer: {ranged: {cooldown: 99, on_hit: [{status: mending}]}}}
    script: *open
    ticks: 200
    expect: {entities: {foe: {statuses: [{duration: 0}]}}, events: {healed: [{tick: 33, value: 4}, {value: 4}, {value: 2}]}}

  - name: shields absorb their own kinds after armour, in the order given
    with:
      statuses: {ward: {shield: {amount: 50, kinds: [magical]}}, plate: {shield: 6}, hide: {shield: 4}}
      templates: {foe: {armor: {physical: 0.2}, abilities: [{trigger: spawn, do: [{status: ward}, {status: plate}, {status: hide}]}]}}
    script: *open
    ticks: 63
    expect:
      entities: {foe: {statuses: [{id: ward, shield: 50}]}}
      events:
        damaged: [{value: 0}, {value: 6}, {value: 8}]
        shield_changed: [{status: plate, value: 0}, {status: hide, value: 2}, {status: hide, value: 0}]

  - name: modifiers apply in order, and max is a floor
    with:
      statuses: {keen: {modify: [{stat: range, add: 1}, {stat: range, mul: 2}, {stat: cooldown, mul: 0.1}, {stat: cooldown, max: 0.5}]}}
      templates: {archer: {abilities: [{trigger: spawn, do: [{status: keen}]}]}}
    script: *open
    ticks: 33
    expect: {entities: {archer: {range: 8}}, events: {damaged: [{tick: 3}, {tick: 18}, {tick: 33}]}}

  - name: a disarmed tower shoots again when it ends
    with:
      statuses: {jammed: {disarmed: true}}
      templates: {foe: {abilities: [{trigger: spawn, target: near, range: 1, where: [tower], do: [{status: {id: jammed, duration: 1}}]}]}}
    script: *open
    ticks: 40
    expect: {events: {damaged: [{tick: 34}]}}

  - name: what is concealed cannot be aimed at, and is still splashed
    with:
      statuses: {veiled: {concealed: true}}
      templates: {imp: {abilities: [{trigger: spawn, do: [{status: veiled}]}]}, archer: {ranged: {damage: {amount: 2, radius: 1}}}}
      levels: {field: {waves: [{groups: [{spawns: [{template: imp, interval: 0}, {template: foe, interval: 1}]}]}]}}
    script: *open
    ticks: 40
    expect: {events: {damaged: [{template: imp, tick: 33}, {template: foe, tick: 33}]}}

  # It is at 2 after step 62 and at 4 after step 182. The status from step 183 lasts through 184.
  - name: an aura lasts while its target is inside
    with:
      templates:
        foe: *walks
        totem: {abilities: [{trigger: ongoing, target: near, range: 1, where: [enemy], do: [{status: {id: chilled, value: 0.5}}]}]}
    script: [{do: build, slot: 1, template: totem}, {do: call_wave}]
    expect: {events: {status_added: [{tick: 63}], status_removed: [{tick: 184}], leaked: [{tick: 363}]}}

  - name: a status can be removed, and a condition can ask for it
    with:
      conditions: {cold: {status: chilled}}
      templates:
        archer:
          abilities:
            - {trigger: hit, target: victim, where: [cold], do: [{damage: 30}, {remove_status: chilled}]}
            - {trigger: hit, if: [{triggerer: [{not: cold}]}], target: victim, do: [{status: chilled}]}
    script: *open
    ticks: 63
    expect: {entities: {foe: {health: 40, statuses: [{id: chilled}]}}}
