# Every word of tower defence at once, on lanes and in a maze, for the conformance test.
format: 1
ruleset: defense
rules: {early_call_cuts_spells: true, leak_bounty_share: 0.25, max_seconds: 150, auto_start_first: true}
terrain:
  "~": {cost: 2.5, buildable: false}
  "+": {cost: 0.5}
conditions:
  walker: [enemy, ground]
statuses:
  chilled: {stack: strongest, modify: [{stat: speed, mul: {sub: [1, value]}}]}
  hasted: {modify: [{stat: speed, mul: 2.3}]}
  burning: {stack: separate, max_stacks: 3, abilities: [{trigger: every, cooldown: 0.4, do: [{damage: {kind: poison, amount: 2}}]}]}
  dazed: {stunned: true}
  jammed: {disarmed: true, silenced: true}
  veiled: {concealed: true}
  warded: {stack: add, shield: {amount: 12, kinds: [physical, magical]}}
  keen: {modify: [{stat: range, add: 0.75}, {stat: cooldown, mul: 0.7}]}
  frenzied: {modify: [{stat: speed, add: {div: [{sub: [max_health, health]}, 40]}}]}
abilities:
  burst: {target: near, range: 1.2, where: [enemy], do: [{damage: {kind: explosion, min: 4, max: 11}}], then: [vanish]}
  vanish: {do: [destroy]}
templates:
  grunt: {health: 30, motion: 1.7, bounty: 9, melee: {cooldown: 0.9, windup: 0.2, damage: {min: 3, max: 8}}, blocking: {capacity: 2}}
  bat: {health: 14, motion: 2.9, bounty: 6, flying: true, evasion: 0.3}
  slime: {base: grunt, abilities: [{trigger: death, do: [{summon: {template: drop, count: 2}}]}]}
  drop: {health: 8, motion: 2.2, bounty: 2, lifetime: 9}
  ghoul: {base: grunt, abilities: [{trigger: death, do: [{revive: {delay: 1.5, health: 0.5}}]}, {trigger: spawn, do: [{status: frenzied}]}]}
  shade: {base: grunt, abilities: [{trigger: every, cooldown: 2, do: [{status: {id: veiled, duration: 1}}, {status: {id: hasted, duration: 0.5}}]}]}
  briar: {base: grunt, armor: {physical: 0.4}, abilities: [{trigger: hurt, target: triggerer, do: [{damage: 2}]}]}
  witch:
    health: 45
    motion: 1.1
    bounty: {gold: 20, lives: 2}
    ranged: {range: 2.5, cooldown: 1.3, projectile: dart, damage: {kind: magical, min: 2, max: 6}}
    abilities:
      - {trigger: ready, cooldown: 2, delay: 0.5, target: bodies, range: 4, pick: first, do: [summon]}
      - {trigger: ready, cooldown: 3, target: near, range: 2, where: [ally], pick: {lowest: health}, do: [{heal: 9}, {status: {id: warded, duration: 3}}]}
      - {trigger: ready, cooldown: 4, target: near, range: 3, where: [tower], pick: random, do: [{status: {id: jammed, duration: 1.5}}]}
      - {trigger: leak, chance: 0.5, do: [{teleport: 0.5}]}
  dart: {projectile: {speed: 7}}
  bolt: {projectile: {flight: straight, speed: 9, lead: true}, abilities: [{trigger: hit, target: victim, chance: 0.4, do: [{knockback: 1.3}]}]}
  shell: {projectile: {flight: ballistic, flight_time: 0.8}}
  archer:
    tower: {cost: 40, upgrades: [sniper, coil]}
    ranged: {range: 2.7, cooldown: 0.7, windup: 0.2, projectile: dart, damage: {min: 3, max: 7}, on_hit: [{status: {id: burning, duration: 2}}]}
  sniper:
    base: archer
    tower: {cost: 30, upgrades: [], priority: strongest}
    ranged: {range: 5, min_range: 1, shots: 2, projectile: bolt}
    abilities:
      - {id: cull, ranks: [10, 15], trigger: hit, target: victim, where: [{below: [health, {mul: [6, rank]}]}], do: [{damage: {execute: true}}]}
      - {id: snipe, trigger: activate, cost: 5, cooldown: 3, range: 6, target: chosen, where: [enemy], do: [{damage: {amount: 20, shred: true}}]}
  coil:
    base: archer
    tower: {cost: 30, upgrades: []}
    ranged: {projectile: null, windup: 0, targets: [flying]}
    abilities:
      - {trigger: ready, cooldown: 1.5, target: near, range: 3, where: [enemy], pick: {chain: {count: 3, jump: 2}},
         do: [{damage: {kind: electric, amount: {mul: [9, {pow: [0.75, hop]}]}}}]}
      - {trigger: ready, cooldown: 2.5, target: near, range: 4, where: [enemy], pick: beam, do: [{status: {id: dazed, duration: 0.6}}]}
  mortar:
    tower: {cost: 50, size: [2, 2], priority: last}
    ranged: {range: 3.4, cooldown: 2, targets: [ground], projectile: shell, damage: {kind: explosion, min: 4, max: 14, radius: 1.3, falloff: endpoints, edge: 0.5}}
    abilities:
      - {trigger: ready, cooldown: 3, target: lane, range: 3, where: [vacant], pick: random, delay: 0.4, do: [{summon: {template: mine, limit: 2}}]}
  mine: {abilities: [{trigger: ready, target: near, range: 0.5, where: [walker], pick: nearest, then: [burst]}]}
  totem:
    tower: {cost: 30}
    stats: {souls: 0}
    abilities:
      - {trigger: ongoing, target: near, range: 2.2, where: [enemy], do: [{status: {id: chilled, value: 0.3}}]}
      - {trigger: ongoing, target: near, range: 3, where: [tower], do: [{status: keen}]}
      - {trigger: {event: died}, do: [{add: {souls: 1, state.gold: 1}}]}
  keep: {tower: {cost: 35, upgrades: [fort]}, barracks: {soldier: militia, count: 2, respawn: 3}}
  fort: {tower: {cost: 25}, barracks: {soldier: ranger, count: 3, respawn: 2, rally_range: 2}}
  militia: {health: 16, motion: 2, soldier: {}, melee: {cooldown: 0.8, damage: {min: 1, max: 4}}}
  ranger: {base: militia, health: 25, armor: {physical: 0.3}, ranged: {range: 2, cooldown: 1, damage: 2}}
  knight:
    base: militia
    health: 40
    barracks: {soldier: militia, count: 1, respawn: 4}
    hero: {respawn: 4, skills: points, growth: [{xp: 15, modify: [{stat: max_health, add: 10}]}, {xp: 40, modify: [{stat: damage, add: 2}]}]}
    abilities:
      - {id: drain, ranks: [{level: 2}, {level: 3}], trigger: hit, do: [{heal: {mul: [event.value, rank]}}]}
      - {trigger: kill, do: [{roll: 3}, {signal: {id: cheer, value: rolled}}]}
  meteor:
    spell: {cooldown: 9}
    abilities: [{trigger: cast, repeat: 3, delay: 0.3, scatter: 1, target: near, range: 1.5, do: [{damage: 9}], then: [{target: chosen, do: [{summon: embers}]}]}]
  embers: {lifetime: 2, abilities: [{trigger: every, cooldown: 0.5, target: near, range: 1, do: [{damage: {amount: 3, non_lethal: true}}]}]}
  levy: {spell: {cooldown: 7, unlock_wave: 2}, abilities: [{trigger: cast, target: chosen, do: [{summon: {template: militia, count: 2, lifetime: 6}}]}]}
levels:
  crossing:
    gold: 260
    lives: 60
    towers: [archer, mortar, totem, keep]
    heroes: [knight]
    spells: [meteor, levy]
    slots: [[2, 2.5], [4.5, 1], [6, 5], [8.2, 2], [11, 4.4], [13, 1], [3, 5]]
    paths:
      north: {points: [[0, 6], [3.3, 3.7], [9, 3]], next: tail}
      south: {points: [[0, 0], [5, 4.1], [7, 1], [9, 3]], next: tail}
      tail: {points: [[9, 3], [12, 3], [12, 0], [15.5, -1]]}
    repeat_from: 2
    score: {add: [state.kills, wave]}
    abilities:
      - {trigger: every, cooldown: 5, at: [[9, 3], [5, 2]], target: near, range: 1, where: [ground], do: [{damage: 3}]}
      - {id: banish, trigger: activate, cost: 20, target: all, where: [enemy], pick: {highest: health}, do: [{damage: {despawn: true}}]}
    waves:
      - auto_delay: 2
        groups:
          - {path: north, spawns: [{template: grunt, count: 3, interval: 0.6}, {template: slime, count: 2}, {template: witch}]}
          - {path: south, delay: 1, spawns: [{template: bat, count: 3, interval: 0.4}, {template: ghoul, count: 2}]}
      - call_delay: 1
        auto_delay: 6
        early_gold_per_second: 2.5
        groups:
          - {path: south, spawns: [{template: shade, count: wave, modify: [{stat: max_health, mul: {pow: [1.1, wave]}}]}, {template: witch}]}
          - {path: north, spawns: [{template: briar, count: 2, interval: 0}, {template: slime}]}
  marsh:
    base: crossing
    rules: {sell_seconds: 1.5}
    slots: null
    repeat_from: null
    grid: {diagonal: true, rows: ["............", "..~~..#.....", "..~~..#..==.", "......+.....", ".#....+...#.", "............"]}
    paths:
      north: {points: null, next: null, from: [0, 0], to: [[11, 5], [11, 1]]}
      south: {points: null, next: null, from: [0, 5], to: [11, 1]}
      tail: null
  huge:
    base: crossing
    rules: {range_y_scale: 0.0137}
    slots: [[-100000, 100000], [99999.9999, -100000], [0.0001, 0]]
    paths:
      north: {points: [[-100000, 100000], [-99997, 99999.99], [100000, -100000]], next: null}
      south: {points: [[100000, -100000], [99995.0003, -99999.9801], [99995.0004, -99999.98]], next: null}
