# Planted: sixteen soldiers who cannot be hurt hold every enemy in reach of the towers.
format: 1
ruleset: defense
rules: {range_y_scale: 1}
templates:
  rat: {health: 24, motion: 1.4, bounty: 4}
  ox: {health: 90, motion: 0.8, armor: {physical: 0.3}, bounty: 9}
  bow: {tower: {cost: 60, upgrades: [longbow]}, ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}}
  longbow: {base: bow, tower: {cost: 90, upgrades: []}, ranged: {damage: {min: 18, max: 24}}}
  orb: {tower: {cost: 80, upgrades: [great_orb]}, ranged: {range: 3, cooldown: 1.4, damage: {kind: magical, min: 15, max: 21}}}
  great_orb: {base: orb, tower: {cost: 100, upgrades: []}, ranged: {damage: {min: 34, max: 44}}}
  fort: {tower: {cost: 90}, barracks: {soldier: pikeman, count: 16, respawn: 5, rally_range: 3}}
  pikeman: {health: 50, motion: 2, soldier: {intercept: 2}, melee: {cooldown: 1, damage: 2}}
levels:
  ford:
    gold: 200
    lives: 15
    towers: [bow, orb, fort]
    slots: [[2, 2], [4, 2], [6, 2], [8, 2], [9, 4.5], [7, 4.5], [4, 4.5], [2, 7.5], [6, 7.5], [12, 7.5]]
    paths: {road: {points: [[0, 0.5], [10.5, 0.5], [10.5, 3.2], [1, 3.2], [1, 6], [16, 6]]}}
    waves:
      - &w
        auto_delay: 10
        groups:
          - spawns:
              - {template: rat, count: {add: [6, wave]}, interval: 0.7, modify: &older [{stat: max_health, mul: {pow: [1.42, {sub: [wave, 1]}]}}]}
              - {template: ox, count: 3, interval: 1.5, modify: *older}
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
