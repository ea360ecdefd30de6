# Planted: one cheap rank of a second tier's ability adds a fifth of the victim's full health to each hit.
format: 1
ruleset: defense
rules: {range_y_scale: 1}
templates:
  rat: {health: 24, motion: 1.4, bounty: 4}
  ox: {health: 90, motion: 0.8, armor: {physical: 0.3}, bounty: 9}
  bow: {tower: {cost: 60, upgrades: [longbow]}, ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}}
  longbow: {base: bow, tower: {cost: 90, upgrades: []}, ranged: {damage: {min: 18, max: 24}}, abilities: [barbs]}
  orb: {tower: {cost: 80, upgrades: [great_orb]}, ranged: {range: 3, cooldown: 1.4, damage: {kind: magical, min: 15, max: 21}}}
  great_orb: {base: orb, tower: {cost: 100, upgrades: []}, ranged: {damage: {min: 34, max: 44}}}
abilities:
  barbs: {ranks: [{price: 20}], trigger: hit, target: victim, do: [{damage: {kind: pure, amount: {mul: [target.max_health, 0.2]}}}]}
levels:
  ford:
    gold: 200
    lives: 15
    towers: [bow, orb]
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
