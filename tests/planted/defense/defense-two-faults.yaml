# Planted: the best play needs only the ballista, which hides a second fault. On `ford` that is a tower with three times
# the usual damage. On `late` it is an upgrade with ten times the usual, which costs more than the starting gold.
format: 1
ruleset: defense
rules: {range_y_scale: 1, tick_rate: 10}
templates:
  rat: {health: 26, motion: 1.6, bounty: 5}
  bow: {tower: {cost: 50}, ranged: {range: 3, cooldown: 0.8, damage: {min: 7, max: 11}}}
  sling: {tower: {cost: 50}, ranged: {range: 3, cooldown: 0.4, damage: {min: 3, max: 6}}}
  ballista: {base: bow, ranged: {damage: {min: 70, max: 110}}}
  mangonel: {base: bow, ranged: {damage: {min: 22, max: 32}}}
  hut: {base: sling, tower: {upgrades: [citadel]}}
  citadel: {base: sling, tower: {cost: 200}, ranged: {damage: {min: 180, max: 220}}}
levels:
  ford:
    gold: 100
    lives: 6
    towers: [bow, sling, ballista, mangonel]
    slots: [[2, 1], [4, -1], [6, 1], [8, -1], [10, 1], [12, -1], [14, 1]]
    paths: {road: {points: [[0, 0], [16, 0]]}}
    waves:
      - &w
        auto_delay: 6
        groups: [{spawns: [{template: rat, count: 10, interval: 0.8, modify: [{stat: max_health, mul: {pow: [1.15, wave]}}]}]}]
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
      - *w
  late: {base: ford, towers: [bow, ballista, hut]}
