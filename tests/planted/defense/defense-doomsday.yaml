# Planted: a doomsday gun ends the game, but can only be paid for late, and the first waves are the hardest.
format: 1
ruleset: defense
rules: {range_y_scale: 1}
templates:
  grub: {health: 30, motion: 1.2, bounty: 7}
  bolt: {tower: {cost: 60, upgrades: [bolt2]}, ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}}
  bolt2: {base: bolt, tower: {cost: 90, upgrades: []}, ranged: {damage: {min: 19, max: 27}}}
  mortar: {tower: {cost: 110}, ranged: {range: 3, cooldown: 2.5, damage: {kind: explosion, min: 14, max: 22, radius: 1}}}
  lance: {tower: {cost: 60, upgrades: [doom]}, ranged: {range: 3, cooldown: 1, damage: {min: 9, max: 13}}}
  doom: {base: lance, tower: {cost: 340, upgrades: []}, ranged: {range: 6, cooldown: 0.3, damage: 900}}
levels:
  gully:
    gold: 120
    lives: 5
    stats: {growth: 1.12}
    towers: [bolt, mortar, lance]
    slots: [[4, 6.5], [6, 5], [6, 3], [8, 4], [10, 3], [10, 5], [12, 6.5], [14, 5], [3, 9.5], [16, 9.5], [1, 2], [19, 2]]
    paths: {road: {points: [[0, 8], [5, 8], [5, 2], [11, 2], [11, 8], [20, 8]]}}
    waves:
      - &w {auto_delay: 12, groups: [{spawns: [{template: grub, count: {add: [8, wave]}, interval: 0.9, modify: [{stat: max_health, mul: {pow: [state.growth, {sub: [wave, 1]}]}}]}]}]}
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
