# Objects that move, mines, companions, and bodies that are being raised. A tower built in step 1 summons in step 2.
game: ../../games/field.yaml
cases:
  - name: an object moves in its direction
    with: {templates: {totem: &maker {abilities: [{trigger: spawn, do: [{summon: drone}]}]}, drone: {motion: {speed: 1.5, direction: [3, 4]}}}}
    script: &far [{do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 32
    expect: {entities: {drone: {position: [3.9, 1.2], facing: [0.6, 0.8], action: walking}}}

  - name: a sweeper kills all that it passes, for its summoner
    level: trio
    with:
      templates:
        totem: *maker
        drone: {motion: {speed: 3, direction: [-1, 0]}, abilities: [{trigger: ready, target: {near: 0.2}, where: [enemy], do: [destroy]}]}
    script: *far
    expect: {events: {died: [{tick: 10, other: 1}, {tick: 20}, {tick: 30}]}}

  - name: a hunter closes on the nearest enemy, keeps its distance, and shoots from there
    level: trio
    with:
      templates:
        totem: *maker
        drone: {motion: {speed: 1.5, toward: enemy, keep: 0.5}, ranged: {range: 0.5, cooldown: 9, damage: 1}}
    script: *far
    ticks: 40
    expect: {entities: {drone: {position: [2.5, 0], action: attacking}}, events: {damaged: [{tick: 12, entity: 4}]}}

  - name: an object follows its owner, which may be an enemy
    with:
      templates:
        foe: {motion: 1, abilities: [{trigger: spawn, do: [{summon: drone}]}]}
        drone: {motion: {speed: 9, toward: owner, keep: 1}}
    script: [{do: call_wave}]
    ticks: 92
    expect: {entities: {drone: {position: [2, 0]}}}

  - name: a mine flies to its site
    with: &mines
      templates:
        totem:
          abilities:
            - trigger: every
              cooldown: 0.1
              target: {lane: 3}
              where: [vacant]
              pick: {priority: 1}
              do: [{summon: {template: mine, limit: 2, flight: 1, delay: 0.5}}]
        mine: {abilities: [{trigger: spawn, do: [{signal: click}]}]}
    script: *far
    ticks: 5
    expect: {entities: {mine: {position: [3.1, 0], site: [6, 0], action: flying}}}

  - name: in flight it holds its site and its place in the limit, and it arms after its delay
    with: *mines
    script: *far
    ticks: 100
    expect:
      events:
        spawned: [{template: totem}, {template: foe}, {tick: 4}, {tick: 7}]
        armed: [{tick: 50, position: [6, 0]}, {tick: 53, position: [5.5, 0]}]
        signal: [{tick: 50}, {tick: 53}]

  - name: until then it does nothing, and its lifetime has not begun
    with:
      templates:
        totem: {abilities: [{trigger: spawn, do: [{summon: {template: turret, delay: 1, lifetime: 1}}]}]}
        turret: {ranged: {range: 3, cooldown: 0.5, damage: 1}}
    script: *far
    ticks: 100
    expect: {events: {damaged: [{tick: 33}, {tick: 48}], removed: [{tick: 63}]}}

  - name: a companion that follows keeps beside its hero on the way, and shoots without blocking
    with:
      templates:
        squire: {health: 9, motion: 1.5, hero: {}, barracks: {soldier: wisp, count: 1, spread: 0.5, follow: true}}
        wisp: {health: 5, motion: 9, soldier: {blocks: false}, ranged: {range: 9, damage: 1}}
      levels: {field: {heroes: [{template: squire, at: [0, 0]}]}}
    script: [{do: call_wave}, {tick: 30, do: move_hero, position: [9, 0]}]
    ticks: 60
    expect:
      entities: {squire: {position: [1.5, 0]}, wisp: {position: [1.5, 0.4]}, foe: {health: 98}}
      events: {engaged: []}

  - name: a body that is being raised is found by no other raiser, and does not decay
    level: trio
    with:
      rules: {body_seconds: 0.5}
      templates:
        archer: &once {ranged: {damage: 100, cooldown: 99}}
        foe: &raiser {abilities: [{trigger: ready, target: {bodies: 5}, do: [{summon: {template: imp, delay: 1}}]}]}
    script: &near [{do: build, slot: 0, template: archer}, {do: call_wave}]
    ticks: 60
    expect: {events: {spawned: [{}, {}, {}, {}, {tick: 4, template: imp, other: 3}], armed: [{tick: 35, position: [0, 0]}]}}

  - name: if its raiser dies first, nothing rises and the next raiser takes the body
    level: trio
    with:
      rules: {body_seconds: 9}
      templates:
        archer: {ranged: {damage: 100, cooldown: 0.5, where: [{below: [x, 2]}, {template: foe}]}}
        foe: *raiser
    script: *near
    ticks: 19
    expect:
      order: [{event: spawned, template: imp, other: 3, tick: 4}, {event: removed, template: imp, tick: 19}, {event: spawned, template: imp, other: 4, tick: 19, position: [0, 0]}]

  - name: a summoned tower takes the nearest free slot, costs nothing, shoots, and leaves the slot free
    with: &turrets
      templates: {totem: {abilities: [{trigger: spawn, do: [{summon: {template: archer, lifetime: 2}}]}]}}
    script:
      - {do: build, slot: 1, template: totem}
      - {do: call_wave}
      - {tick: 61, do: build, slot: 0, template: totem}
      - {tick: 63, do: build, slot: 0, template: keep}
    ticks: 64
    expect:
      state: {gold: 120}
      events:
        damaged: [{tick: 3, value: 10}, {tick: 33}]
        rejected: [{tick: 62, reason: slot_occupied}]
        tower_built: [{template: totem}, {tick: 64, template: keep}]
      order: [{event: spawned, template: archer, tick: 2, position: [0, 0]}, {event: removed, template: archer, tick: 63}]

  - name: with no free slot in reach, no tower comes
    with: {templates: {totem: {abilities: [{trigger: spawn, do: [{summon: {template: archer, reach: 2.9}}]}]}}}
    script: *far
    ticks: 5
    expect: {entities: {archer: null}}

  - name: it sells for nothing, and a summoned barracks has its soldiers
    with: {templates: {totem: {abilities: [{trigger: spawn, do: [{summon: keep}]}]}}}
    script: [{do: build, slot: 1, template: totem}, {tick: 9, do: sell, slot: 0}]
    ticks: 10
    expect: {state: {gold: 190}, order: [{event: spawned, template: militia, tick: 3}, {event: tower_sold, value: 0}]}

  - name: a spell raises a wall on the lane, where the level has areas
    with:
      templates:
        foe: {motion: 1}
        fence: {tower: {on_paths: true}, health: 30}
        meteor: {abilities: [{trigger: cast, target: chosen, do: [{summon: fence}]}]}
      levels: {field: {spells: [meteor], slots: [], areas: [{points: [[-5, -5], [15, -5], [15, 5], [-5, 5]]}]}}
    script: [{do: cast, spell: meteor, position: [4, 0]}, {do: call_wave}]
    ticks: 200
    expect: {entities: {fence: {position: [4, 0]}, foe: {position: [3.5, 0], action: blocked}}}

  - name: summoned towers never close a maze
    level: yard
    with:
      templates: {totem: {abilities: [{trigger: spawn, do: [{summon: {template: archer, count: 2, reach: 1}}]}]}}
      levels: {yard: {grid: {rows: ["===.===", "===.===", "===.==="]}}}
    script: [{do: build, cell: [3, 1], template: totem}]
    ticks: 3
    expect: {events: {spawned: [{template: totem}, {template: archer}]}, state: {paths: {main: {length: 8}}}}
