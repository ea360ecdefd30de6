# Shots that really fly, the areas that they leave, and damage left over. An arrow covers 0.5 a step.
game: ../../games/field.yaml
cases:
  - name: a free shot hits the first in its way, and not the one that it was aimed at
    level: trio
    with: {templates: {arrow: &free {projectile: {flight: free}}, archer: {ranged: {projectile: arrow}}}}
    script: &far [{do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 20
    expect: {events: {damaged: [{tick: 4, entity: 4, other: 1}]}, entities: {arrow: null}}

  - name: it hits as many as its hits, each once, as it comes within its hit_radius
    level: trio
    with: {templates: {arrow: *free, archer: {ranged: {projectile: arrow, hits: 2}}}}
    script: *far
    ticks: 20
    expect: {events: {damaged: [{tick: 4, entity: 4}, {tick: 6, entity: 3}], projectile_hit: [{position: [2, 0]}, {position: [1, 0]}]}}

  - name: one that crosses the map in a step hits them in the order that it meets them
    level: trio
    with:
      templates:
        arrow: {projectile: {flight: free, speed: 90000, hit_radius: 0.01, distance: 2000}}
        archer: {ranged: {projectile: arrow, hits: 9}}
    script: *far
    ticks: 20
    expect: {events: {damaged: [{tick: 4, entity: 4}, {tick: 4, entity: 3}, {tick: 4, entity: 2}]}}

  - name: a runner that crosses it within one step is hit
    with:
      templates:
        foe: {motion: 60}  # at 2 after step 3, and at 4 after step 4
        arrow: {projectile: {flight: free, hit_radius: 0.01}}
        archer: {ranged: {projectile: arrow}}
    script: *far
    expect: {events: {damaged: [{tick: 4}]}}

  - name: it flies to the edge of its range, and no further
    with: {templates: {arrow: *free, archer: {ranged: {projectile: arrow, hits: 2}}}}
    script: *far
    ticks: 20
    expect: {events: {removed: [{tick: 9, position: [0, 0]}]}}

  - name: it passes what its where rules out
    level: trio
    with: {templates: {arrow: *free, archer: {ranged: {projectile: arrow, where: [{below: [x, 1]}]}}}}
    script: *far
    ticks: 20
    expect: {events: {damaged: [{tick: 8, entity: 2}]}}

  - name: a spread of three over 60 degrees has one to each side at 30
    with:
      rules: &round {range_y_scale: 1}
      templates: {arrow: *free, archer: {ranged: {projectile: arrow, count: 3, spread: 60, hits: 2}}}
    script: *far
    ticks: 20
    expect:  # 3 x cos 30 = 2.5981
      events: {removed: [{position: [0.4019, 1.5]}, {position: [0, 0]}, {position: [0.4019, -1.5]}], damaged: [{}]}

  - name: a ring of four ends on the ellipse of its range
    with: {templates: {arrow: *free, archer: {ranged: {projectile: arrow, count: 4, spread: 360, hits: 2}}}}
    script: *far
    ticks: 20
    expect: {events: {removed: [{tick: 8, position: [3, -2.4]}, {position: [3, 2.4]}, {tick: 9, position: [0, 0]}, {position: [6, 0]}]}}

  - name: with a direction and an offset it flies down the next row
    with:
      templates:
        arrow: *free
        archer: {ranged: {projectile: arrow, direction: [-1, 0], width: 3, offset: [0, 1]}}
    script: *far
    ticks: 5
    expect: {entities: {arrow: {position: [2, 1], facing: [-1, 0]}}}

  - name: each hit splashes
    level: trio
    with: {templates: {arrow: *free, archer: {ranged: {projectile: arrow, damage: {radius: 1}}}}}
    script: *far
    ticks: 20
    expect: {events: {damaged: [{tick: 4, entity: 3}, {tick: 4, entity: 4}]}}

  - name: it does not hit what splits off its victim
    with:
      templates:
        foe: {health: 10, abilities: [{trigger: death, do: [{summon: imp}]}]}
        arrow: {projectile: {flight: free, distance: 9}}
        archer: {ranged: {projectile: arrow, hits: 5}}
    script: *far
    ticks: 30
    expect: {events: {damaged: [{tick: 8, template: foe}]}, entities: {imp: {health: 10}}}

  - name: an enemy's free shot hits the tower in its way
    with:
      templates:
        arrow: *free
        totem: {health: 30}
        foe: {ranged: {range: 4, projectile: arrow, damage: 4}}
    script: [{do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 20
    expect: {events: {damaged: [{tick: 8, entity: 1, value: 4}]}}

  - name: a shot leaves a fire where it lands, which is its shooter's
    with:
      templates:
        archer: {ranged: {projectile: arrow, cooldown: 9}}
        arrow: {abilities: [{trigger: land, do: [{summon: fire}]}]}
        fire: {lifetime: 2, abilities: [{trigger: every, target: {near: 1}, do: [{damage: 3}]}]}
    script: *far
    ticks: 100
    expect:
      events: {damaged: [{tick: 9, value: 10}, {tick: 39, value: 3, other: 1, other_template: archer}, {tick: 69, value: 3}]}

  - name: it lands once even if it hits nothing
    with:
      templates:
        archer: {ranged: {projectile: arrow, cooldown: 9}}
        arrow: {projectile: {flight: free, distance: 1}, abilities: [{trigger: land, do: [{summon: fire}]}]}
        fire: {}
    script: *far
    ticks: 20
    expect: {events: {damaged: []}, entities: {fire: {position: [2, 0], owner: 1}}}

  - name: of a blow of 25, 10 kills, 10 kills each that splits off, and 5 reaches the next, all the shooter's
    with:
      templates:
        archer: {ranged: {damage: 25, cooldown: 9}}
        foe: {health: 10, abilities: [{trigger: death, do: [{summon: {template: imp, count: 2, overflow: true}}]}]}
        imp: {abilities: [{trigger: death, do: [{summon: {template: mite, overflow: true}}]}]}
        mite: {health: 8}
    script: *far
    ticks: 10
    expect:
      state: {kills: 3, gold: 157}
      events:
        damaged:
          - {tick: 3, value: 25}
          - {tick: 4, value: 15, other: 1, other_template: archer}
          - {tick: 4, value: 15}
          - {tick: 5, value: 5, other: 1, template: mite}
          - {tick: 5, value: 5}

  - name: what is left over keeps its kind, and meets the armour of what splits off
    with:
      templates:
        archer: {ranged: {damage: {amount: 18, kind: magical}, cooldown: 9}}
        foe: {health: 10, abilities: [{trigger: death, do: [{summon: {template: imp, overflow: true}}]}]}
        imp: {armor: {magical: 0.5}}
    script: *far
    ticks: 10
    expect: {entities: {imp: {health: 6}}}

  - name: without overflow it is lost
    with:
      templates:
        archer: {ranged: {damage: 25, cooldown: 9}}
        foe: {health: 10, abilities: [{trigger: death, do: [{summon: imp}]}]}
    script: *far
    ticks: 10
    expect: {entities: {imp: {health: 10}}}
