# Planted: of eleven lines, one has an upgrade that deals two and a half times what it should.
format: 1
ruleset: defense
rules: {range_y_scale: 1}
templates:
  grub: {health: 30, motion: 1.2, bounty: 4}
  bolt: {tower: {cost: 60, upgrades: [bolt2]}, ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}}
  bolt2: {base: bolt, tower: {cost: 90, upgrades: []}, ranged: {damage: {min: 19, max: 27}}}
  mortar: {tower: {cost: 110}, ranged: {range: 3, cooldown: 2.5, damage: {kind: explosion, min: 14, max: 22, radius: 1}}}
  t0: {tower: {cost: 60, upgrades: [u0]}, ranged: {range: 3, cooldown: 0.5, damage: 6}}
  t1: {tower: {cost: 70, upgrades: [u1]}, ranged: {range: 3, cooldown: 0.6, damage: 8}}
  t2: {tower: {cost: 80, upgrades: [u2]}, ranged: {range: 3, cooldown: 0.7, damage: 10}}
  t3: {tower: {cost: 90, upgrades: [u3]}, ranged: {range: 3, cooldown: 0.8, damage: 13}}
  t4: {tower: {cost: 100, upgrades: [u4]}, ranged: {range: 3, cooldown: 0.9, damage: 17}}
  t5: {tower: {cost: 110, upgrades: [u5]}, ranged: {range: 3, cooldown: 1.0, damage: 20}}
  t6: {tower: {cost: 120, upgrades: [u6]}, ranged: {range: 3, cooldown: 1.1, damage: 24}}
  t7: {tower: {cost: 130, upgrades: [u7]}, ranged: {range: 3, cooldown: 1.2, damage: 29}}
  t8: {tower: {cost: 140, upgrades: [u8]}, ranged: {range: 3, cooldown: 1.3, damage: 33}}
  u0: {base: t0, tower: {cost: 100, upgrades: []}, ranged: {damage: 15}}
  u1: {base: t1, tower: {cost: 100, upgrades: []}, ranged: {damage: 19}}
  u2: {base: t2, tower: {cost: 100, upgrades: []}, ranged: {damage: 23}}
  u3: {base: t3, tower: {cost: 100, upgrades: []}, ranged: {damage: 28}}
  u4: {base: t4, tower: {cost: 100, upgrades: []}, ranged: {damage: 33}}
  u5: {base: t5, tower: {cost: 100, upgrades: []}, ranged: {damage: 38}}
  u6: {base: t6, tower: {cost: 100, upgrades: []}, ranged: {damage: 111}}
  u7: {base: t7, tower: {cost: 100, upgrades: []}, ranged: {damage: 51}}
  u8: {base: t8, tower: {cost: 100, upgrades: []}, ranged: {damage: 57}}
levels:
  gully:
    gold: 220
    lives: 20
    stats: {growth: 1.3}
    towers: [bolt, mortar, t0, t1, t2, t3, t4, t5, t6, t7, t8]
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
