# The game behind tests/cases/defense. After `call_wave` at tick 0, a foe spawns in step 2 and first moves, or is hit,
# in step 3. At speed 1 it has covered (n - 2) / 30 after step n, and leaks in step 302.
format: 1
ruleset: defense
statuses:
  chilled: {stack: strongest, modify: [{stat: speed, mul: {sub: [1, value]}}]}
  dazed: {stunned: true}
templates:
  foe: {health: {max: 100}, motion: {speed: 0}, bounty: {gold: 5}}
  imp: {health: {max: 10}, motion: {speed: 0}, bounty: {gold: 1}}
  archer: {tower: {cost: 50}, ranged: {range: 3, cooldown: 1, damage: {amount: 10}}}
  totem: {tower: {cost: 10}}
  keep: {tower: {cost: 70}, barracks: {soldier: militia, count: 1, respawn: 100, rally_range: 2}}
  militia: {health: {max: 50}, motion: {speed: 1.5}, soldier: {intercept: 1}, melee: {cooldown: 1, damage: {amount: 10}}}
  knight: {base: militia, hero: {respawn: 2}}
  meteor: {spell: {cooldown: 10}}
  arrow: {projectile: {speed: 15}}
levels:
  field: &field
    gold: 200
    towers: [archer, totem, keep]
    slots: [[0, 0], [3, 0]]
    paths: {main: {points: [[0, 0], [10, 0]]}}
    waves: [{groups: [{spawns: [{template: foe, interval: 0}]}]}]
  trio:  # foes at [0, 0], [1, 0] and [2, 0], each with 10 to go
    <<: *field
    paths: {main: {points: [[0, 0], [10, 0]]}, second: {points: [[1, 0], [11, 0]]}, third: {points: [[2, 0], [12, 0]]}}
    waves:
      - groups:
          - {path: main, spawns: &one [{template: foe, interval: 0}]}
          - {path: second, spawns: *one}
          - {path: third, spawns: *one}
  yard:  # a maze
    <<: *field
    slots: []
    grid: {rows: [".......", ".......", "......."]}
    paths: {main: {from: [0, 1], to: [[6, 1]]}}
