# Several attacks, their conditions, rows, volleys, beams, melee evasion and exact damage.
game: ../../games/field.yaml
cases:
  - name: each attack keeps its own cooldown
    with: {templates: {archer: {attacks: [{range: 3, cooldown: 0.4, damage: 1}]}}}
    script: &near [{do: build, slot: 0, template: archer}, {do: call_wave}]
    ticks: 33
    expect:
      events: {damaged: [{tick: 3, value: 10}, {tick: 3, value: 1}, {tick: 15, value: 1}, {tick: 27, value: 1}, {tick: 33, value: 10}]}

  - name: and its own range and target
    level: trio
    with: {templates: {archer: {attacks: [{range: 1, damage: 1}]}}}
    script: &far [{do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 3
    expect: {events: {damaged: [{entity: 2, value: 10}, {entity: 4, value: 1}]}}

  - name: attacks needs no ranged
    with: {templates: {totem: {attacks: [{range: 1, damage: 2}, {range: 1, windup: 0.2, damage: 3}]}}}
    script: [{do: build, slot: 0, template: totem}, {do: call_wave}]
    ticks: 10
    expect: {events: {damaged: [{tick: 3, value: 2}, {tick: 9, value: 3}]}}

  - name: a haste acts on every attack
    with:
      statuses: {quick: {modify: [{stat: cooldown, mul: 0.5}]}}
      templates: {archer: {attacks: [{range: 3, cooldown: 0.8, damage: 1}], abilities: [{trigger: spawn, do: [{status: quick}]}]}}
    script: *near
    ticks: 18
    expect: {events: {damaged: [{tick: 3}, {tick: 3}, {tick: 15, value: 1}, {tick: 18, value: 10}]}}

  - name: an upgrade can bring an attack, which is ready at once, and take it away
    with:
      templates:
        archer: {tower: {upgrades: [twin]}}
        twin: {tower: {upgrades: [archer]}, attacks: [{range: 3, damage: 10}, {range: 3, cooldown: 0.2, damage: 1}]}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}, {tick: 9, do: upgrade, slot: 0}, {tick: 19, do: upgrade, slot: 0}]
    ticks: 40
    expect: {events: {damaged: [{tick: 3, value: 10}, {tick: 10, value: 1}, {tick: 16, value: 1}, {tick: 33, value: 10}]}}

  - name: a further attack's projectile carries that attack
    with: {templates: {archer: {attacks: [{range: 3, projectile: arrow, damage: 7}]}}}
    script: *far
    ticks: 10
    expect: {events: {damaged: [{tick: 3, value: 10}, {tick: 9, value: 7}]}}

  - name: where keeps a tower off the camouflaged
    with:
      templates:
        foe: &camouflaged {traits: [camo]}
        archer: {stats: {detects: 0}, ranged: &sees {where: [{any: [{not: {trait: camo}}, {at_least: [self.detects, 1]}]}]}}
    script: *near
    ticks: 40
    expect: {events: {damaged: []}}

  - name: until a neighbour lends it detection
    with:
      statuses: {watchful: {modify: [{stat: detects, add: 1}]}}
      templates:
        foe: *camouflaged
        archer: {stats: {detects: 0}, ranged: *sees}
        totem: {abilities: [{trigger: ongoing, target: {near: 3}, where: [tower], do: [{status: watchful}]}]}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}, {tick: 9, do: build, slot: 1, template: totem}]
    ticks: 12
    expect: {events: {damaged: [{tick: 11}]}}

  - name: where also spares those in a splash, and may count what is near
    level: trio
    with:
      templates:
        archer:
          ranged:
            damage: {radius: 3}
            where: [{at_least: [x, 1]}, {equals: [{count: {target: {near: 5}, where: [enemy]}}, 3]}]
    script: *far
    ticks: 3
    expect: {events: {damaged: [{entity: 3}, {entity: 4}]}}

  - name: if switches an attack off
    with:
      templates:
        archer:
          stats: {ammo: 2}
          ranged: {cooldown: 0.1, if: [{above: [ammo, 0]}], on_hit: [{add: {self.ammo: -1}}]}
    script: *near
    ticks: 30
    expect: {events: {damaged: [{tick: 3}, {tick: 6}]}}

  - name: a melee attack has a where too
    with: {templates: {militia: {melee: {where: [{at_least: [health, 85]}]}}}}
    script: &guard [{do: build, slot: 0, template: keep}, {do: call_wave}]
    ticks: 200
    expect: {entities: {foe: {health: 80}}}

  - name: with a direction it passes over what is behind it or in the next row
    level: trio
    with:
      templates: {archer: {ranged: {direction: [1, 0], shots: 3}}}
      levels: {trio: {slots: [[0.5, 0]], paths: {second: {points: [[1, 0.6], [11, 0.6]]}}}}
    script: *near
    ticks: 3
    expect: {events: {damaged: [{entity: 4}]}}

  - name: width takes in the next row
    level: trio
    with:
      templates: {archer: {ranged: {direction: [1, 0], width: 1.2, shots: 3}}}
      levels: {trio: {slots: [[0.5, 0]], paths: {second: {points: [[1, 0.6], [11, 0.6]]}}}}
    script: *near
    ticks: 3
    expect: {events: {damaged: [{entity: 3}, {entity: 4}]}}

  - name: count fires several shots at one target
    with: {templates: {archer: {stats: {barrels: 3}, ranged: {count: barrels}}}}
    script: *near
    ticks: 3
    expect: {entities: {foe: {health: 70}}}

  - name: a beam gains half its damage a second, up to double
    with: {templates: {archer: {ranged: {beam: {ramp: 0.5, max: 2}}}}}
    script: *near
    ticks: 93
    expect:
      events: {damaged: [{tick: 3, value: 10}, {tick: 33, value: 15}, {tick: 63, value: 20}, {tick: 93, value: 20}]}
      entities: {archer: {beams: [2]}}

  - name: a beam stays on its target when a better one comes, and starts afresh on the next
    level: trio
    with: {templates: {foe: {health: 30}, archer: {tower: {priority: strongest}, ranged: {beam: {ramp: 1}}}}}
    script: *near
    ticks: 63
    expect: {events: {damaged: [{entity: 2, value: 10}, {entity: 2, value: 20}, {entity: 3, value: 10}]}}

  - name: a beam's fractions add up, so forty pulses of a quarter take 10
    with: {templates: {archer: {ranged: {cooldown: 0, damage: 0.25, beam: {}}}}}
    script: *near
    ticks: 42
    expect: {entities: {foe: {health: 90}}}

  - name: a beam lasts its duration, and then rests
    with: {templates: {archer: {ranged: {cooldown: 0.5, beam: {duration: 1, rest: 2, ramp: 1}}}}}
    script: *near
    ticks: 100
    expect: {events: {damaged: [{tick: 3, value: 10}, {tick: 18, value: 15}, {tick: 93, value: 10}]}}

  - name: a stun breaks a beam
    with:
      templates:
        archer:
          ranged: {beam: {ramp: 1}}
          abilities: [{trigger: spawn, delay: 0.5, do: [{status: {id: dazed, duration: 0.1}}]}]
    script: *near
    ticks: 33
    expect: {events: {damaged: [{value: 10}, {value: 10}]}}

  - name: melee_evasion dodges blows and no arrows
    with: {templates: {foe: {melee_evasion: 1}}}
    script: [{do: build, slot: 0, template: keep}, {do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 62
    expect: {entities: {foe: {health: 80}}, order: [{event: evaded, other_template: militia}]}

  - name: without rounding, a quarter's armour leaves 2.8125 of 2.5 times 1.5
    with:
      rules: &exact {rounding: none}
      templates: {foe: {armor: {physical: 0.25}}, archer: {output: 1.5, ranged: {damage: 2.5}}}
    script: *near
    ticks: 3
    expect: {entities: {foe: {health: 97.1875}}}

  - name: without rounding, a projectile may deal less than 1, and a splash falls off exactly
    level: trio
    with:
      rules: *exact
      templates: {archer: {ranged: {projectile: arrow, damage: {amount: 0.5, radius: 2, edge: 0.5}}}}
    script: *far
    ticks: 9
    expect: {events: {damaged: [{value: 0.5}, {value: 0.375}, {value: 0.25}]}}

  - name: without rounding, the lowest number is rolled too
    with:
      rules: *exact
      templates: {archer: {ranged: {cooldown: 0, damage: {min: 1, max: 2}}}}
    script: *near
    ticks: 40
    expect: {order: [{event: damaged, value: 1}, {event: damaged, value: 2}]}

  - name: a chain takes its delay from link to link, and hop counts them
    level: trio
    with:
      templates:
        totem:
          abilities: &lightning
            - {trigger: ready, cooldown: 9, target: {near: 5}, pick: {chain: {count: 3, delay: 0.2}}, do: [{damage: {sub: [9, hop]}}]}
    script: [{do: build, slot: 0, template: totem}, {do: call_wave}]
    ticks: 20
    expect:
      events:
        chain_linked: [{tick: 3, other: 1}, {tick: 9, other: 2}, {tick: 15, other: 3}]
        damaged: [{tick: 3, entity: 2, value: 9}, {tick: 9, entity: 3, value: 8}, {tick: 15, entity: 4, value: 7}]

  - name: a link whose unit has died is lost, and the chain goes on
    level: trio
    with: {templates: {totem: {abilities: *lightning}, archer: {ranged: {damage: 100, where: [{equals: [x, 1]}]}}}}
    script: [{do: build, slot: 0, template: totem}, {do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 20
    expect: {events: {chain_linked: [{tick: 3}, {tick: 15, entity: 5}]}}

  - name: immunity to a family keeps off each of its statuses, and no other
    with:
      statuses: {chilled: {family: control}, dazed: {family: [shock, control]}, marked: {family: shock, silenced: true}}
      templates:
        foe: {immune: [control]}
        archer: {ranged: {on_hit: [{status: chilled}, {status: dazed}, {status: marked}]}}
    script: *near
    ticks: 3
    expect: {entities: {foe: {statuses: [{id: marked}]}}}

  - name: the unblockable walk past soldiers, and can still be shot
    with:
      statuses: {slippery: {unblockable: true}}
      templates: {foe: {motion: 1, abilities: [{trigger: spawn, do: [{status: slippery}]}]}}
    script: [{do: build, slot: 0, template: keep}, {do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 32
    expect: {events: {engaged: []}, entities: {foe: {position: [1, 0], health: 90}}}
