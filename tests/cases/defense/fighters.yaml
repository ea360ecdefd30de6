# Soldiers, heroes and spells.
game: ../../games/field.yaml
cases:
  # The foe is within 1 of the rally point in step 62. Its blocker walks 0.5 at 0.05 a step.
  - name: an enemy waits for its blocker, and both strike once it is in place
    with: {templates: {foe: &brawler {motion: {speed: 1}, melee: {damage: 9}}, militia: {armor: {physical: 0.5}}}}
    script: &guard [{do: build, slot: 1, template: keep}, {do: call_wave}]
    ticks: 72
    expect:
      entities: {foe: {position: [2, 0], facing: [1, 0], target: 2}, militia: {position: [2.5, 0], facing: [-1, 0], action: attacking}}
      events:
        engaged: [{tick: 62}]
        damaged: [{template: foe, tick: 72, value: 10}, {template: militia, tick: 72, value: 5}]  # 9 less 4, where an enemy would lose 4

  - name: a dead blocker releases its enemy
    with: {templates: {foe: *brawler, militia: {health: {max: 10}}}}
    script: *guard
    expect: {state: {kills: 0}, events: {died: [{template: militia, tick: 102}], leaked: [{tick: 342}]}}

  - name: so does a sold one
    with: {templates: {foe: *brawler}}
    script: [{do: build, slot: 1, template: keep}, {do: call_wave}, {tick: 80, do: sell, slot: 1}]
    expect: {entities: {militia: null}, events: {died: [], leaked: [{tick: 320}]}}

  - name: and a stunned one
    with: {templates: {foe: {motion: {speed: 1}, melee: {on_hit: [{status: dazed}]}}}}
    script: *guard
    expect: {events: {leaked: [{tick: 312}]}}

  - name: a fallen soldier is replaced after the respawn time
    with: {templates: {foe: *brawler, militia: {health: {max: 10}}, keep: {barracks: {respawn: 1}}}}
    script: *guard
    ticks: 133
    expect: {events: {spawned: [{}, {template: militia, tick: 2, other: 1}, {}, {template: militia, tick: 132}], engaged: [{}, {tick: 133}]}}

  - name: a flyer cannot be blocked
    with: {templates: {foe: {motion: {speed: 1}, flying: true}}}
    script: *guard
    expect: {events: {engaged: [], leaked: [{tick: 302}]}}

  - name: nor can an enemy with no capacity
    with: {templates: {foe: {motion: {speed: 1}, blocking: {capacity: 0}}}}
    script: *guard
    expect: {events: {engaged: [], leaked: [{tick: 302}]}}

  - name: blockers take rows up to the capacity, on the side that it walks towards
    with:
      templates: {foe: {motion: {speed: 1}, blocking: {capacity: 3, contact: 0.45, row_spacing: 0.2}}, keep: {barracks: {count: 4}}}
      levels: {field: {paths: {main: {points: [[6, 0], [-4, 0]]}}}}
    script: *guard
    ticks: 110
    expect:
      entities: {militia: [{position: [3.3, 0]}, {position: [3.3, 0.2]}, {position: [3.3, -0.2]}, {position: [2.6, 0], action: idle}]}

  - name: a helper leaves for an enemy that nobody blocks
    with:
      templates: {foe: {motion: {speed: 1}, blocking: {capacity: 2}}, keep: {barracks: {count: 2}}}
      levels: {field: {waves: [{groups: [{spawns: [{template: foe, interval: 0}, {template: foe, interval: 1}]}]}]}}
    script: *guard
    ticks: 92
    expect: {events: {engaged: [{entity: 2, other: 4}, {entity: 3, other: 4}, {entity: 3, other: 5, tick: 92}]}}

  - name: a rally point must be in the ellipse, and goes onto the lane
    script:
      - {do: build, slot: 1, template: keep}
      - {tick: 5, do: set_rally, slot: 1, position: [3, 1.7]}
      - {tick: 5, do: set_rally, slot: 1, position: [4.5, 0.5]}
    ticks: 35
    expect: {entities: {keep: {rally: [4.5, 0]}, militia: {position: [4.5, 0]}}, events: {rejected: [{reason: invalid_point}]}}

  - name: soldiers rally on a lane that is walked, though one that is only flown is nearer
    with: &air_lane
      templates: {gull: {base: foe, flying: true}}
      levels:
        field:
          slots: [[3, 1], [3, 9]]
          paths: {air: {points: [[0, 1.2], [1, 1.2]], next: sky}, sky: {points: [[1, 1.2], [4, 1.2], [4, 9]]}}
          waves: [{groups: [{path: main, spawns: [{template: foe}]}, {path: air, spawns: [{template: gull}]}]}]
    script: [{do: build, slot: 0, template: keep}]
    ticks: 1
    expect: {entities: {keep: {rally: [3, 0]}}}

  - name: and are sent to one
    with: *air_lane
    script: [{do: build, slot: 0, template: keep}, {do: set_rally, slot: 0, position: [2, 1.2]}]
    ticks: 1
    expect: {entities: {keep: {rally: [2, 0]}}}

  - name: with no other in range, a flown lane will do
    with: *air_lane
    script: [{do: build, slot: 1, template: keep}]
    ticks: 1
    expect: {entities: {keep: {rally: [4, 9]}}}

  - name: an upgrade changes the soldiers in place and adds the rest
    with:
      templates:
        keep: {tower: {upgrades: [fort]}}
        fort: {tower: {cost: 5}, barracks: {soldier: guard, count: 2}}
        guard: {base: militia, health: {max: 80}}
    script: [{do: build, slot: 1, template: keep}, {tick: 9, do: upgrade, slot: 1, template: fort}]
    ticks: 10
    expect: {entities: {militia: null, guard: [{id: 2, health: 80}, {id: 3, health: 80}]}}

  - name: an enemy shoots the closest friendly unit
    with:
      templates: {foe: {ranged: {range: 9, damage: 4}}}
      levels: {field: {heroes: [{template: knight, at: [5, 0]}]}}
    script: *guard
    ticks: 3
    expect: {events: {damaged: [{template: militia, other_template: foe, value: 4}]}}

  - name: a hero gains experience from damage, grows, and learns its skills
    with:
      templates:
        knight:
          hero: &grows {growth: [{xp: 20, modify: [{stat: max_health, add: 40}]}, {xp: 999}]}
          abilities: &cleave [{id: cleave, ranks: [{level: 2}, {level: 3}], trigger: hit, target: victim, do: [{damage: {mul: [7, rank]}}]}]
      levels: &hero {field: {heroes: [{template: knight, at: [0.5, 0]}]}}
    script: [{do: call_wave}]
    ticks: 63
    expect:
      entities: {knight: {level: 2, xp: 37, health: 90, max_health: 90, abilities: [{id: cleave, rank: 1}]}, foe: {health: 63}}
      events: {hero_level_changed: [{tick: 33, value: 2}]}

  - name: with points, each level buys one rank
    with: {templates: {knight: {hero: {<<: *grows, skills: points}, abilities: *cleave}}, levels: *hero}
    script:
      - {do: call_wave}
      - {tick: 32, do: spend_point, entity: knight, ability: cleave}
      - {tick: 33, do: spend_point, entity: knight, ability: cleave}
      - {tick: 34, do: spend_point, entity: knight, ability: cleave}
    ticks: 35
    expect: {entities: {knight: {points: 0}}, events: {ability_purchased: [{tick: 34, rank: 1}], rejected: [{tick: 33}, {tick: 35}]}}

  - name: a hero that dies returns with full health, and takes no orders meanwhile
    with: {templates: {foe: {melee: {cooldown: 99, damage: 500}}}, levels: *hero}
    script: [{do: call_wave}, {tick: 10, do: move_hero, entity: knight, position: [5, 0]}]
    ticks: 63
    expect:
      entities: {knight: {id: 1, health: 50}}
      events: {died: [{tick: 3}], fell: [{tick: 3, value: 2}], returned: [{tick: 63}], rejected: [{reason: not_available}]}

  - name: a hero goes only to a point by a lane, leaving its fight, and its companion follows
    with: {templates: {knight: {barracks: {soldier: militia, count: 1, spread: 0.5}}}, levels: *hero}
    script:
      - {do: call_wave}
      - {tick: 5, do: move_hero, entity: knight, position: [5, 2.0001]}
      - {tick: 5, do: move_hero, entity: knight, position: [5, 2]}
    ticks: 150
    expect:
      entities: {knight: {position: [5, 2]}, militia: {position: [5, 2.4], owner: 1}, foe: {health: 90}}
      events: {rejected: [{reason: invalid_point}]}

  - name: a spell strikes after each delay, spares its own side, and waits out its cooldown
    with:
      templates: {meteor: {abilities: [{trigger: cast, repeat: 3, delay: 0.5, target: near, range: 5, do: [{damage: 20}]}]}}
      levels: &spell {field: {spells: [meteor]}}
    script:
      - {do: build, slot: 1, template: keep}
      - {do: call_wave}
      - {tick: 1, do: cast, spell: meteor, position: [50, 50]}
      - {tick: 2, do: cast, spell: meteor, position: [1, 0]}
      - {tick: 301, do: cast, spell: meteor, position: [9, 0]}
      - {tick: 302, do: cast, spell: meteor, position: [9, 0]}
    ticks: 303
    expect:
      events:
        damaged: [{template: foe, tick: 18, other_template: meteor}, {tick: 33}, {tick: 48}]
        spell_cast: [{tick: 3, position: [1, 0]}, {tick: 303}]
        spell_ready: [{tick: 302}]
        rejected: [{reason: invalid_point}, {reason: spell_unavailable}]

  # The last spawn is at 2, so a call at 62 saves 8 of 10 seconds. The spell was cast in step 1.
  - name: an early call cuts the cooldown of a spell
    with:
      rules: {early_call_cuts_spells: true, early_call_threshold: 7, early_gold_per_second: 0.5}
      templates: {meteor: {spell: {cooldown: 20}}}
      levels: &waves {field: {spells: [meteor], waves: [&wave {groups: [{spawns: [{template: foe, interval: 0}]}]}, {<<: *wave, auto_delay: 10}]}}
    script: &early [{do: call_wave}, {do: cast, spell: meteor, position: [1, 0]}, {tick: 62, do: call_wave}]
    ticks: 600
    expect: {state: {gold: 204}, events: {wave_callable: [{tick: 2, wave: 2}], spell_ready: [{tick: 360}]}}

  - name: but only if it saves more than the threshold
    with: {rules: {early_call_cuts_spells: true, early_call_threshold: 8}, templates: {meteor: {spell: {cooldown: 20}}}, levels: *waves}
    script: *early
    ticks: 600
    expect: {events: {spell_ready: [{tick: 600}]}}

  - name: a spell is locked until its wave
    with: {templates: {meteor: {spell: {unlock_wave: 1, aim: none}}}, levels: *spell}
    script: [{do: cast, spell: meteor}, {do: call_wave}, {do: cast, spell: meteor}]
    ticks: 1
    expect: {events: {rejected: [{reason: spell_unavailable}], spell_cast: [{}]}}
