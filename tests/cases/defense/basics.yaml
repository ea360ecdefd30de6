# Priorities, stars, early calls, and the values and order of the events that a view reads.
game: ../../games/field.yaml
cases:
  - name: strongest takes the most health, and ties go to the lower id
    level: trio
    with: {templates: {archer: {tower: {priority: strongest}}}}
    script: &open [{do: build, slot: 0, template: archer}, {do: call_wave}]
    ticks: 93
    expect: {events: {damaged: [{entity: 2}, {entity: 3}, {entity: 4}, {entity: 2}]}}

  # 1 above counts as 1 / 0.5 = 2, which is further than 1.5 beside.
  - name: closest is measured in the level's own ellipse
    level: trio
    with:
      templates: {archer: {tower: {priority: closest}}}
      levels: {trio: {rules: {range_y_scale: 0.5}, paths: {main: {points: [[0, 1], [9, 1]]}, second: {points: [[1.5, 0], [9, 0]]}}}}
    script: *open
    ticks: 3
    expect: {events: {damaged: [{entity: 3}]}}

  - name: all the lives earn three stars
    script: *open
    expect: {state: {stars: 3}, events: {victory: [{value: 3}]}}

  - name: exactly half earn two
    with: {templates: {foe: {motion: {speed: 10}, bounty: {lives: 10}}}}
    script: &call [{do: call_wave}]
    expect: {state: {stars: 2}, events: {lives_changed: [{value: -10}], victory: [{value: 2}]}}

  - name: one fewer earns one
    with: {templates: {foe: {motion: {speed: 10}, bounty: {lives: 11}}}}
    script: *call
    expect: {state: {stars: 1}}

  - name: a defeat earns none, and lives stop at 0
    with: {templates: {foe: {motion: {speed: 10}, bounty: {lives: 99}}}}
    script: *call
    expect: {state: {stars: 0, lives: 0, outcome: defeat}}

  # The last spawn is at tick 2, so a call is good from tick 32. It saves 270 ticks, and 9 x 1.5 rounds up to 14.
  - name: a wave is callable after its delay, and the level's rate pays just before it starts
    with:
      levels:
        field:
          rules: {early_gold_per_second: 1.5}
          waves: &two
            - &one {groups: [{spawns: [{template: foe, interval: 0}]}]}
            - {<<: *one, call_delay: 1, auto_delay: 10, early_gold_per_second: 100}
    script: [{do: call_wave}, {tick: 31, do: call_wave}, {tick: 32, do: call_wave}]
    ticks: 33
    expect:
      events: {wave_callable: [{tick: 32, wave: 2}], rejected: [{tick: 32, reason: wave_unavailable}]}
      order: [{event: gold_changed, tick: 33, value: 14}, {event: wave_started, tick: 33, wave: 2, value: 9}]

  - name: the countdown runs against the waiting wave's auto delay
    with: {levels: {field: {waves: *two}}}
    script: *call
    ticks: 62
    expect: {state: {next_wave_remaining: 8, next_wave_wait: 10, can_call_wave: true}}

  - name: an instant hit tells a view its radius, between the attack and the damage
    with: {templates: {foe: {health: {max: 10}}, archer: {ranged: {damage: {radius: 1.5}}}}}
    script: *open
    expect:
      order:
        - {event: attack_started, tick: 3}
        - {event: projectile_hit, value: 1.5}
        - {event: damaged}
        - {event: died, other_template: archer}
        - {event: gold_changed, value: 5}
        - {event: removed, template: foe}
        - {event: victory, tick: 3}

  # 10 x (0.5 x 0.9) = 4.5 rounds to 5, and 5 x (1 - 0.3) rounds down to 3.
  - name: a status scales what comes in together with the template, before armour
    with:
      statuses: {veiled: {modify: [{stat: incoming, mul: 0.9}]}}
      templates: {foe: {armor: {incoming: 0.5, physical: 0.3}, abilities: [{trigger: spawn, do: [{status: veiled}]}]}}
    script: *open
    ticks: 3
    expect: {events: {damaged: [{value: 3}]}}

  # 5 - floor(5 x 0.3) = 4, where an enemy would lose 3.
  - name: a friendly unit's armour rounds in the attacker's favour
    with: {templates: {foe: {ranged: {range: 3, damage: 5}}, militia: {armor: {physical: 0.3}}}}
    script: [{do: build, slot: 1, template: keep}, {tick: 9, do: call_wave}]
    ticks: 12
    expect: {events: {damaged: [{template: militia, value: 4}]}}
