# Planted: the second tier of one upgrade path adds forty times the damage of the others. Towers go anywhere.
format: 1
ruleset: defense
rules: {range_y_scale: 1, tick_rate: 10, waves_wait_for: [clear, call]}
templates:
  grub: {health: 30, motion: 2, bounty: 4}
  bow:
    ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}
    tower:
      cost: 60
      max_tiers: [2, 1]
      paths:
        heavy: {tiers: [{cost: 30, modify: [{stat: damage, add: 4}]}, {cost: 40, modify: [{stat: damage, add: 160}]}]}
        quick: {tiers: [{cost: 30, modify: [{stat: cooldown, mul: 0.7}]}, {cost: 40, modify: [{stat: cooldown, mul: 0.7}]}]}
levels:
  green:
    gold: 160
    lives: 5
    towers: [bow]
    areas: [{points: [[0, -3], [12, 3]]}]
    paths: {road: {points: [[0, 0], [12, 0]]}}
    waves:
      - &w {groups: [{spawns: [{template: grub, count: 8, interval: 0.9, modify: [{stat: max_health, mul: {pow: [1.3, wave]}}]}]}]}
      - *w
      - *w
      - *w
  shared: {base: green, seats: 2}
