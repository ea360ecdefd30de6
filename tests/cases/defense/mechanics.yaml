# Mechanics made of ability words, and how waves and battles end with them.
game: ../../games/field.yaml
cases:
  - name: a chain jumps to the nearest and weakens
    level: trio
    with:
      templates:
        totem:
          tower: {priority: closest}
          abilities:
            - {id: arc, ranks: [{price: 25}, {price: 15}], trigger: ready, cooldown: 6, target: near, range: 3, where: [enemy],
               pick: {chain: {add: [2, rank]}}, do: [{damage: {kind: electric, amount: {mul: [60, {pow: [0.75, hop]}]}}}]}
    script: [{do: build, slot: 1, template: totem}, {do: call_wave}, {tick: 9, do: buy_ability, slot: 1, ability: arc}]
    ticks: 100
    expect:
      events:
        damaged: [{entity: 4, value: 60, tick: 10, ability: arc}, {entity: 3, value: 45}, {entity: 2, value: 34}]
        chain_linked: [{entity: 4, other: 1}, {entity: 3, other: 4}, {entity: 2, other: 3}]

  - name: a chain stops at a gap wider than its jump
    level: trio
    with: {templates: {totem: {abilities: [{trigger: ready, cooldown: 6, target: near, range: 3, where: [enemy], pick: {chain: {count: 3, jump: 0.9}}, do: [{damage: 1}]}]}}}
    script: &totem [{do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 9
    expect: {events: {damaged: [{entity: 2}]}}

  - name: a beam hits all on its line
    level: trio
    with:
      templates: {totem: {abilities: [{trigger: ready, cooldown: 6, target: near, range: 3, where: [enemy], pick: {beam: 1}, do: [{damage: 1}]}]}}
      levels: {trio: {paths: {second: {points: [[1, 0.51], [11, 0.51]]}, third: {points: [[2, 0.5], [12, 0.5]]}}}}
    script: *totem
    ticks: 9
    expect: {events: {damaged: [{entity: 2}, {entity: 4}]}}

  - name: knockback stops at the start
    with: {templates: {foe: &walks {motion: {speed: 1}}, archer: {ranged: {range: 1, cooldown: 99, on_hit: [{knockback: 1.5}, {knockback: 9}]}}}}
    script: &far [{do: build, slot: 1, template: archer}, {do: call_wave}]
    expect: {events: {displaced: [{tick: 62, value: 1.5, position: [0.5, 0]}, {value: 0.5}], leaked: [{tick: 362}]}}

  - name: an enemy that teleports as it leaks goes round again
    with: {templates: {foe: {motion: {speed: 1}, abilities: [{trigger: leak, cooldown: 99, do: [{teleport: 0.8}]}]}}}
    script: [{do: call_wave}]
    expect: {state: {lives: 19}, events: {displaced: [{tick: 302, position: [8, 0]}], leaked: [{tick: 362}]}}

  - name: execute below a share of health
    with: {templates: {archer: {abilities: [{trigger: hit, target: victim, where: [{at_most: [health, {mul: [max_health, 0.8]}]}], do: [{damage: {execute: true}}]}]}}}
    script: *far
    expect: {events: {damaged: [{value: 10}, {value: 10}, {value: 80, tick: 33}]}}

  - name: life steal heals by a share of the damage
    with:
      templates: {foe: {melee: {damage: 6}, abilities: [{trigger: hit, do: [{heal: {mul: [event.value, 0.5]}}]}]}}
      levels: &hero {field: {heroes: [{template: knight, at: [0.5, 0]}]}}
    script: [{do: call_wave}]
    ticks: 3
    expect: {entities: {foe: {health: 93}, knight: {health: 44}}}

  - name: thorns against thorns ends
    with:
      abilities: {thorns: {trigger: hurt, target: triggerer, do: [{damage: 3}]}}
      templates: {foe: {abilities: [thorns]}, knight: {abilities: [thorns]}}
      levels: *hero
    script: [{do: call_wave}]
    ticks: 30
    expect: {state: {outcome: playing}, events: {damaged: [{template: foe, value: 10}, {template: knight, value: 3, ability: thorns}]}}

  - name: regeneration waits until the fight is over
    with:
      templates: {foe: {health: {max: 20}, melee: {damage: 4}}, knight: {abilities: [{trigger: every, cooldown: 0.5, if: [{not: engaged}], do: [{heal: 5}]}]}}
      levels: {field: {heroes: [{template: knight, at: [0.5, 0]}], waves: [&wave {groups: [{spawns: [{template: foe, interval: 0}]}]}, *wave]}}
    script: [{do: call_wave}]
    ticks: 99
    expect: {events: {healed: [{tick: 45, value: 5}, {tick: 60, value: 3}]}}

  - name: splitting holds victory back, and each part pays
    with: {templates: {foe: {health: {max: 10}, abilities: [{trigger: death, do: [{summon: {template: imp, count: 2}}]}]}}}
    script: *far
    expect: {state: {outcome: victory, tick: 63, kills: 3, gold: 157}}

  - name: so does a summon that is still delayed
    with: {templates: {foe: {health: {max: 10}, abilities: [{trigger: death, delay: 2, then: [{target: chosen, do: [{summon: imp}]}]}]}}}
    script: *far
    expect: {state: {outcome: victory, tick: 64}, events: {spawned: [{}, {}, {template: imp, tick: 63, position: [0, 0]}]}}

  - name: a summon goes after its lifetime
    with:
      templates: {meteor: {abilities: [{trigger: cast, target: chosen, do: [{summon: {template: militia, lifetime: 2}}]}]}}
      levels: &spell {field: {spells: [meteor]}}
    script: [{do: cast, spell: meteor, position: [4, 0]}]
    ticks: 99
    expect: {events: {spawned: [{}, {template: militia, tick: 1, position: [4, 0]}], removed: [{tick: 62}], died: []}}

  - name: a lingering zone pulses for its lifetime, for its maker
    with:
      templates:
        embers: {lifetime: 1, abilities: [{trigger: every, cooldown: 0.5, target: near, range: 1, do: [{damage: 4}]}]}
        archer: {ranged: {cooldown: 99, on_hit: [{summon: embers}]}}
    script: *far
    ticks: 99
    expect: {entities: {embers: null}, events: {damaged: [{tick: 3}, {tick: 18, other_template: archer}, {tick: 33}], area_pulsed: [{value: 1}, {}]}}

  - name: a trap springs once
    with:
      templates:
        foe: *walks
        trap: &trap {abilities: [{trigger: ready, target: near, range: 0.5, where: [enemy, ground], do: [{damage: 30}], then: [{do: [destroy]}]}]}
        meteor: {abilities: [{trigger: cast, target: chosen, do: [{summon: trap}]}]}
      levels: *spell
    script: [{do: cast, spell: meteor, position: [4, 0]}, {do: call_wave}]
    expect: {entities: {trap: null}, events: {damaged: [{tick: 107, value: 30}]}}

  - name: a mine field takes free sites up to its limit, and refills
    with:
      templates:
        foe: *walks
        trap: *trap
        totem: {abilities: [{trigger: ready, cooldown: 1, target: lane, range: 1, where: [vacant], pick: first, do: [{summon: {template: trap, limit: 2}}]}]}
    script: [{do: build, slot: 1, template: totem}, {tick: 100, do: call_wave}]
    ticks: 152
    expect:
      events: {spawned: [{}, {position: [2, 0], tick: 2}, {position: [2.5, 0], tick: 32}, {template: foe}, {position: [2, 0], tick: 152}], damaged: [{tick: 147}]}

  - name: a revived enemy pays once and holds victory back
    with: {templates: {foe: {health: {max: 20}, abilities: [{trigger: death, do: [{revive: {delay: 3, health: 0.5}}]}]}}}
    script: *far
    expect: {state: {outcome: victory, tick: 123, gold: 155, kills: 1}, events: {fell: [{tick: 33}], returned: [{tick: 123}], died: [{tick: 123}]}}

  - name: a raised enemy pays nothing more, holds victory back and leaves no body
    with:
      templates: {foe: {health: {max: 10}}}
      levels:
        field:
          abilities: [{trigger: {event: died}, target: bodies, range: 1, delay: 2, do: [summon], cooldown: 1}]
    script: *far
    expect: {state: {outcome: victory, tick: 124, gold: 155}, events: {spawned: [{}, {}, {template: foe, tick: 63}], died: [{tick: 3}, {tick: 64}]}}

  - name: a level's hazard strikes at each of its points
    level: trio
    with: {levels: {trio: {abilities: [{trigger: every, cooldown: 2, at: [[2, 0], [0, 0]], target: near, range: 0.5, do: [{damage: 7}]}]}}}
    script: [{do: call_wave}]
    ticks: 119
    expect: {events: {damaged: [{entity: 3, tick: 60, value: 7}, {entity: 1, tick: 60}]}}

  - name: a use costs gold, needs a target in range and waits out its cooldown
    level: trio
    with: {templates: {totem: {abilities: [{id: zap, trigger: activate, cost: 100, cooldown: 1, range: 2, target: chosen, where: [enemy], do: [{damage: 9}]}]}}}
    script:
      - {do: build, slot: 1, template: totem}
      - {do: call_wave}
      - {tick: 2, do: use, slot: 1, ability: zap, target: 2}
      - {tick: 2, do: use, slot: 1, ability: zap, target: totem}
      - {tick: 2, do: use, slot: 1, ability: zap, target: 3}
      - {tick: 31, do: use, slot: 1, ability: zap, target: 3}
      - {tick: 32, do: use, slot: 1, ability: zap, target: 3}
    ticks: 33
    expect:
      state: {gold: 90}
      events:
        damaged: [{entity: 3, tick: 3}]
        rejected: [{reason: invalid_target}, {reason: invalid_target}, {reason: not_available}, {reason: insufficient_gold}]

  - name: the host fires a level's ability, which keeps counters and signals
    with:
      levels:
        field:
          stats: {gifts: 2}
          abilities: [{id: gift, if: [{above: [state.gifts, 0]}], do: [{add: {state.gifts: -1, state.gold: 25}}, {signal: {id: thanks, value: state.gifts}}]}]
    script: [&gift {do: trigger, ability: gift}, *gift, *gift]
    ticks: 1
    expect: {state: {gold: 250, stats: {gifts: 0}}, events: {signal: [{value: 1}, {value: 0}], rejected: [{reason: not_available}]}}

  - name: an ability counts, and a kill trigger knows its victim
    level: trio
    with:
      templates:
        archer:
          ranged: {damage: {amount: 100}}
          abilities: [{trigger: kill, target: near, range: 2, where: [enemy, {not: victim}], pick: {highest: x}, do: [{damage: {count: {target: all, where: [enemy]}}}]}]
    script: *far
    ticks: 4
    expect: {events: {damaged: [{entity: 2, tick: 3}, {entity: 4, tick: 4, value: 3}]}}

  - name: an endless chain is a draw that names its abilities
    with: {abilities: {ping: {then: [pong]}, pong: {then: [ping]}}, templates: {foe: {abilities: [{trigger: spawn, then: [ping]}]}}}
    script: [{do: call_wave}]
    expect: {state: {outcome: draw, tick: 3}, events: {loop_detected: [{}, {}]}, order: [{event: loop_detected, ability: ping}]}

  - name: so is one that runs through the damage stage
    with: {templates: {foe: {abilities: [{id: echo, trigger: {event: damaged}, do: [{damage: 0}]}]}}}
    script: *far
    expect: {state: {outcome: draw, tick: 3}, events: {loop_detected: [{ability: echo}]}}

  - name: endless waves grow with the wave, and have a score
    with:
      rules: {max_seconds: 0}
      levels:
        field:
          repeat_from: 2
          score: {mul: [10, wave]}
          waves:
            - groups: [{spawns: [{template: imp, interval: 0}]}]
            - auto_delay: 1
              groups: [{spawns: [{template: foe, count: {sub: [wave, 1]}, interval: 0, modify: [{stat: max_health, mul: wave}]}]}]
    script: [{do: call_wave}]
    ticks: 95
    expect:
      state: {wave: 4, score: 40}
      entities: {foe: [{health: 200}, {health: 300}, {health: 300}]}
      events: {wave_started: [{tick: 1}, {tick: 32}, {tick: 63}, {tick: 95}]}

  - name: the first wave can start by itself, with a countdown
    with: {rules: {auto_start_first: true}}
    ticks: 150
    expect: {state: {wave: 0, next_wave_remaining: 15, next_wave_wait: 20, can_call_wave: true}}
