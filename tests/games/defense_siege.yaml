# Several attacks, free shots, beams, walls, moving objects, mines and risers, all in play for the conformance test.
format: 1
ruleset: defense
rules: {tick_rate: 10, max_seconds: 50, auto_start_first: true, sell_seconds: 0.5}
statuses:
  chilled: {family: control, modify: [{stat: speed, mul: 0.5}]}
  dazed: {family: control, stunned: true}
  keen: {modify: [{stat: cooldown, mul: 0.7}, {stat: range, add: 0.5}, {stat: darts, add: 1}]}
  leaping: {unblockable: true}
templates:
  mite: {health: 3, motion: 1.6, melee: {damage: 1}, bounty: 1, traits: [camo]}
  shell:
    health: 6
    motion: 1.1
    melee: {cooldown: 0.6, windup: 0.2, damage: {min: 2, max: 5}}
    melee_evasion: 0.4
    bounty: 2
    abilities: [{trigger: death, do: [{summon: {template: mite, count: 2, overflow: true}}]}]
  slinger:
    health: 20
    motion: 0.7
    immune: [control]
    attacks:
      - {range: 3, projectile: dart, count: 2, spread: 20, damage: 2}
      - {range: 2, cooldown: 0.3, beam: {ramp: 1}, damage: 0.4, on_hit: [{status: {id: dazed, duration: 0.1}}]}
    abilities:
      - {trigger: ready, cooldown: 1, target: {bodies: 3}, pick: {nearest: 1}, do: [{summon: {delay: 1.5}}]}
      - {trigger: ready, cooldown: 6, if: [engaged], do: [{status: {id: leaping, duration: 1.5}}]}
  dart: {projectile: {flight: free, speed: 7, hit_radius: 0.3, lead: true}}
  pot: {projectile: {flight: ballistic, flight_time: 0.6}, abilities: [{trigger: land, do: [{summon: fire}]}]}
  fire: {lifetime: 2, abilities: [{trigger: every, cooldown: 0.5, target: {near: 0.7}, do: [{damage: 0.6}]}]}
  mine: {abilities: [{trigger: ready, target: {near: 0.4}, do: [{damage: 9}], then: [{do: [destroy]}]}]}
  drone: {lifetime: 5, motion: {speed: 2, toward: enemy, keep: 0.5, direction: [1, 0]}, ranged: {range: 1, damage: 2}}
  wall: {tower: {cost: 10, upgrades: [thrower, battery]}, health: 20, armor: {physical: 0.2}}
  thrower:
    tower: {cost: 20, upgrades: [battery]}
    health: 10
    stats: {darts: 2}
    ranged: {range: 6, direction: [-1, 0], projectile: dart, hits: darts, damage: {min: 4, max: 9}, where: [{not: {trait: camo}}]}
  battery:
    tower: {cost: 30, upgrades: [wall]}
    ranged: {range: 2, cooldown: 1.5, projectile: dart, count: 6, spread: 360, hits: 3, damage: 2}
    attacks:
      - {range: 3, cooldown: 2, windup: 0.3, projectile: pot, damage: 1, if: [{at_least: [wave, 1]}]}
      - {range: 2.5, cooldown: 0.2, beam: {ramp: 0.5, max: 3, duration: 2, rest: 1}, damage: 0.5}
  workshop:
    tower: {cost: 25}
    health: 15
    abilities:
      - {trigger: every, cooldown: 2, target: {lane: 3}, where: [vacant], pick: random, do: [{summon: {template: mine, limit: 2, flight: 0.5, delay: 0.5}}]}
      - {trigger: every, cooldown: 7, do: [{summon: drone}]}
      - {trigger: ongoing, target: {near: 3}, where: [tower], do: [{status: keen}]}
      - {trigger: ready, cooldown: 3, target: {near: 4}, where: [enemy], pick: {chain: {count: 4, delay: 0.3}}, do: [{damage: 2}, {status: {id: chilled, duration: 1}}]}
  wisp: {health: 6, motion: 3, soldier: {blocks: false}, ranged: {range: 2, damage: 1}}
  warden: {health: 30, motion: 1.5, soldier: {}, hero: {respawn: 5}, melee: {damage: 3}, barracks: {soldier: wisp, count: 2, respawn: 3, follow: true}}
levels:
  rows: &rows
    gold: 160
    lives: 200
    towers: [wall, thrower, battery, workshop]
    heroes: [warden]
    slots: [[4, 0], [6, 0], [8, 0], [4, 1], [6, 1], [8, 1], [5, 2]]
    paths: {low: {points: [[0, 0], [9, 0]]}, high: {points: [[0, 3], [2, 1], [9, 1]]}}
    waves:
      - groups:
          - {path: low, delay: 2, spawns: &mob [{template: shell, count: 12, interval: 0.7}, {template: slinger, count: 3}]}
          - {path: high, delay: 2, spawns: [slinger, {template: shell, count: 14}]}
  yard:
    <<: *rows
    slots: []
    grid: {rows: ["........", "........", "........", "........"]}
    paths: {low: {from: [0, 1], to: [[7, 2]]}}
    waves: [{groups: [{delay: 2, spawns: *mob}]}]
