format: 1
ruleset: defense
name: Rat run
templates:
  rat: {health: {max: 5}, motion: {speed: 2}}
  archer: {tower: {cost: 10}, ranged: {range: 3, cooldown: 0.5, damage: {amount: 5}}}
levels:
  first: &level
    gold: 10
    lives: 3
    towers: [archer]
    slots: [[2, 1]]
    paths: {road: {points: [[0, 0], [8, 0]]}}
    waves: [{groups: [{spawns: [{template: rat, count: 1, interval: 0}]}]}]
  second: *level
variants:
  savings: ['levels.*.gold+=7']
  rich: ['levels.*.gold+=20']
  easy: ['levels.*.lives+=1']
  hard: ['levels.*.lives=1']
campaign:
  difficulties: [easy, hard]
  shop:
    purse: {name: Purse, ranks: [{cost: 1, variant: savings}, {cost: 1, variant: savings}]}
