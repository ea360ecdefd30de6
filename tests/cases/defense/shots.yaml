# Targeting, wind-ups, projectiles and the damage flags.
game: ../../games/field.yaml
cases:
  - name: a wind-up delays the hit and not the cycle
    with: {templates: {archer: {ranged: {windup: 0.2}}}}
    script: &near [{do: build, slot: 0, template: archer}, {do: call_wave}]
    ticks: 40
    expect: {events: {attack_started: [{tick: 3, other: 2}, {tick: 33}], damaged: [{tick: 9}, {tick: 39}]}}

  - name: a wind-up whose target dies goes to the next
    level: trio
    with: {templates: {archer: {ranged: {windup: 0.2}}, totem: &killer {ranged: {range: 0.5, cooldown: 9, damage: 100}}}}
    script: &both [{do: build, slot: 1, template: archer}, {do: build, slot: 0, template: totem}, {do: call_wave}]
    ticks: 10
    expect: {events: {damaged: [{entity: 3, other: 2, tick: 3}, {entity: 4, other: 1, tick: 9}]}}

  - name: a homing shot covers three units at half a unit a step
    with: {templates: {archer: {ranged: {projectile: arrow}}}}
    script: &far [{do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 10
    expect:
      entities: {arrow: null}
      events: {projectile_fired: [{tick: 3, other: 1}], projectile_hit: [{tick: 9}], damaged: [{tick: 9, other_template: archer}]}

  - name: a splash is not lost when its target dies in flight
    level: trio
    with:
      templates:
        arrow: {projectile: {speed: 3}}
        archer: {ranged: {projectile: arrow, cooldown: 5, damage: {radius: 1}}}
        totem: *killer
    script: *both
    ticks: 40
    expect: {events: {damaged: [{entity: 3, tick: 3, value: 100}, {entity: 4, tick: 33, value: 10}]}}

  - name: a shot lands after its tower is sold
    with: {templates: {archer: {ranged: {projectile: arrow}}}}
    script: [{do: build, slot: 1, template: archer}, {do: call_wave}, {tick: 4, do: sell, slot: 1}]
    ticks: 10
    expect: {events: {damaged: [{tick: 9, other: 1, other_template: archer, value: 10}]}}

  - name: a straight shot misses a runner
    with:
      templates:
        foe: {motion: {speed: 3}}
        archer: &once {ranged: {projectile: arrow, cooldown: 9}}
        arrow: {projectile: {flight: straight, speed: 2.9}}
    script: *far
    expect: {events: {projectile_hit: [{tick: 33, position: [0.1, 0]}], damaged: []}}

  - name: unless it leads it, and they meet after 15 steps
    with: {templates: {foe: {motion: {speed: 3}}, archer: *once, arrow: {projectile: {flight: straight, speed: 2.9, lead: true}}}}
    script: *far
    expect: {events: {projectile_hit: [{tick: 18, position: [1.6, 0]}], damaged: [{tick: 18}]}}

  - name: a ballistic shot is at its height halfway through its time
    with: {templates: {archer: *once, arrow: {projectile: {flight: ballistic, flight_time: 1, arc: 2}}}}
    script: *far
    ticks: 18
    expect: {entities: {arrow: {position: [1.5, 0], previous_position: [1.6, 0], height: 2, facing: [-1, 0]}}}

  - name: a projectile deals at least 1
    with: {templates: {archer: {output: 0, ranged: {projectile: arrow}}}}
    script: *far
    ticks: 10
    expect: {events: {damaged: [{value: 1}]}}

  - name: the boundary of min_range is not too near
    level: trio
    with: {templates: {archer: {tower: {priority: closest}, ranged: {min_range: 2}}}}
    script: *far
    ticks: 3
    expect: {events: {damaged: [{entity: 3}]}}

  - name: a ground attack neither aims at nor splashes a flyer
    with:
      templates: {imp: {flying: true}, archer: {ranged: {targets: [ground], damage: {radius: 2}}}}
      levels: {field: {waves: &pair [{groups: [{spawns: [{template: imp, interval: 0}, {template: foe, interval: 0}]}]}]}}
    script: *near
    ticks: 10
    expect: {events: {damaged: [{template: foe, tick: 4}]}}

  - name: weakest takes the least health
    with: {levels: {field: {waves: [{groups: [{spawns: [{template: foe, interval: 0}]}, {spawns: [{template: imp, interval: 0}]}]}]}}}
    script: [{do: build, slot: 0, template: archer}, {do: set_priority, slot: 0, priority: Weakest}, {do: call_wave}]
    ticks: 3
    expect: {events: {damaged: [{template: imp}]}}

  - name: where lanes cross, first is the shorter way left and not the nearer exit
    with: &crossing
      templates: {foe: {motion: {speed: 3}}, archer: {ranged: {range: 0.5}}}
      levels:
        field:
          slots: [[1, 0]]
          paths: {main: {points: [[0, 0], [2, 0], [2, 2], [1, 2], [1, -8]]}, loop: {points: [[1, 0], [1, 10], [1.5, 10], [1.5, 0]]}}
          waves: [{groups: [{path: loop, spawns: [{template: imp, interval: 0}]}, {path: main, spawns: [{template: foe, interval: 0}]}]}]
    script: [{do: call_wave}, {tick: 70, do: build, slot: 0, template: archer}]
    ticks: 72
    expect: {entities: {foe: {position: [1, 0], remaining: 8, health: 90}, imp: {position: [1, 0], remaining: 20.5, health: 10}}}

  - name: and last is the longer
    with: *crossing
    script: [{do: call_wave}, {tick: 70, do: build, slot: 0, template: archer}, {tick: 70, do: set_priority, slot: 0, priority: last}]
    ticks: 72
    expect: {events: {damaged: [{template: imp}]}}

  - name: a multi-target attack takes different enemies
    level: trio
    with: {templates: {archer: {tower: {priority: closest}, ranged: {shots: 2}}}}
    script: *far
    ticks: 3
    expect: {events: {damaged: [{entity: 4}, {entity: 3}]}}

  - name: a rolled splash falls off to its edge and is scaled by output
    level: trio
    with: {templates: {archer: {output: 1.5, ranged: {damage: {amount: 9, radius: 2, falloff: rolled, edge: 0.5}}}}}
    script: *near
    ticks: 3
    expect: {events: {damaged: [{value: 14}, {value: 11}, {value: 7}]}}  # 13.5, 10.125 and 6.75, rounded up

  - name: poison meets its own resistance and no pierce, and pure damage none
    with:
      templates:
        foe: {armor: {physical: 1, poison: 0.5}}
        archer: {ranged: {damage: {kind: poison, pierce: 0.5}, on_hit: [{damage: {kind: pure, amount: 7}}]}}
    script: *near
    ticks: 3
    expect: {events: {damaged: [{kind: poison, value: 5}, {kind: pure, value: 7}]}}

  - name: execute takes what is left, past armour
    with: {templates: {foe: {armor: {physical: 0.9}}, archer: {ranged: {damage: {execute: true}}}}}
    script: *near
    expect: {state: {gold: 155}, events: {damaged: [{value: 100}], died: [{tick: 3, other: 1}]}}

  - name: non-lethal damage leaves the survival health
    with: {templates: {archer: {ranged: {damage: {amount: 60, non_lethal: true, survival_health: 5}}}}}
    script: *near
    ticks: 63
    expect: {events: {damaged: [{value: 60}, {value: 35}, {value: 0}]}}

  - name: despawning pays nothing and is no kill
    with: {templates: {archer: {ranged: {damage: {despawn: true}}}}}
    script: *near
    expect: {state: {outcome: victory, tick: 3, gold: 150, kills: 0}, events: {died: []}}

  - name: shredding lowers armour for good
    with: {templates: {foe: {armor: {physical: 0.5}}, archer: {ranged: {on_hit: [{damage: {amount: 30, shred: true}}]}}}}
    script: *near
    ticks: 63
    expect: {events: {damaged: [{value: 5}, {value: 0}, {value: 8}, {value: 0}, {value: 10}, {value: 0}]}}

  - name: evasion dodges an attack and not a splash
    with: {templates: {foe: {evasion: 1}, totem: {ranged: {range: 1, damage: {amount: 3, radius: 1}}}}}
    script: *both
    ticks: 3
    expect: {events: {evaded: [{other: 1}], damaged: [{other: 2, value: 3}]}}

  - name: a splash and a shot that both kill pay one bounty
    with: {templates: {foe: {health: {max: 3}}, totem: {ranged: {range: 1, damage: {amount: 3, radius: 1}}}}}
    script: *both
    expect: {state: {gold: 145, kills: 1}, events: {gold_changed: [{value: -50}, {value: -10}, {value: 5}]}}

  - name: upgrading, buying ranks and selling never makes a profit
    with:
      rules: {refund_share: 1}
      templates:
        archer: {tower: {upgrades: [ranger]}, abilities: &ranked [{id: aim, ranks: [20, 25], trigger: hit, target: victim, do: [{damage: rank}]}]}
        ranger: {tower: {cost: 30}, ranged: {range: 3, damage: 1}, abilities: *ranked}
    script:
      - {do: call_wave}
      - {do: build, slot: 0, template: archer}
      - {do: buy_ability, slot: 0, ability: aim}
      - {do: upgrade, slot: 0, template: ranger}
      - {do: buy_ability, slot: 0, ability: aim}
      - {do: buy_ability, slot: 0, ability: aim}
      - {tick: 3, do: sell, entity: ranger}
    ticks: 4
    expect:
      state: {gold: 200}
      events:
        rejected: [{reason: not_available}]
        ability_purchased: [{rank: 1, value: 20}, {rank: 2, value: 25}]
        damaged: [{value: 1}, {value: 2, ability: aim}]
        tower_sold: [{value: 125}]
