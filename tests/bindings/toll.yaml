# One arrow of 10 damage meets one rat of 10 health. With the tower the level is won, and without it lost.
format: 1
ruleset: defense
templates:
  rat:
    health: {max: 10}
    motion: {speed: 1}
    bounty: {gold: 3}
  archer:
    tower: {cost: 10}
    ranged: {range: 3, cooldown: 60, damage: {min: 10, max: 10}}
variants:
  rich: {edits: ["levels.*.gold+=5"]}
levels:
  toll: &level
    gold: 12
    lives: 1
    towers: [archer]
    slots: [[8, 1.5]]
    paths: {road: {points: [[0, 0], [12, 0]]}}
    waves: [{groups: [{path: road, spawns: [{template: rat, count: 1, interval: 0}]}]}]
  bridge: *level
campaign:
  levels: [toll, bridge]
  shop:
    purse: {ranks: [{cost: 1, variant: rich}]}
