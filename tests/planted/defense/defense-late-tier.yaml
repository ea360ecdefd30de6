# Planted: a tier that fires 16 times as fast costs just over the starting gold, and is too dear after any other purchase.
format: 1
ruleset: defense
statuses:
  sticky: {modify: [{stat: speed, mul: 0.6}]}
templates:
  slug: {health: 24, motion: 1, bounty: 4}
  beetle: {health: 50, motion: 0.8, bounty: 8, armor: {physical: 0.5}}
  salter:
    ranged: {range: 2.5, cooldown: 0.8, damage: 5}
    tower:
      cost: 50
      max_tiers: [2, 1]
      paths:
        coarse: [{cost: 30, modify: [{stat: damage, add: 3}]}, {cost: 60, modify: [{stat: damage, add: 6}]}]
        shaker: [{cost: 30, modify: [{stat: cooldown, mul: 0.65}]}, {cost: 60, modify: [{stat: cooldown, mul: 0.06}]}]
  lamp:
    tower: {cost: 70}
    ranged: {range: 2.5, cooldown: 1.4, damage: {kind: magical, amount: 7, radius: 0.8}, on_hit: [{status: {id: sticky, duration: 1}}]}
  hive:
    tower: {cost: 60, limit: 1}
    abilities: [{trigger: every, cooldown: 4, if: [{at_least: [wave, 1]}], do: [{gain: 5}]}]
levels:
  garden:
    gold: 130
    lives: 8
    towers: [salter, lamp, hive]
    areas: [{points: [[0, -3], [12, 7]]}]
    paths: {row: {points: [[0, 0], [7, 0], [7, 4], [12, 4]]}}
    waves:
      - groups: [{spawns: [{template: slug, count: 8, interval: 1}]}]
      - groups: [{spawns: [{template: beetle, count: 6, interval: 1.2}]}]
      - groups: [{spawns: [{templates: [slug, beetle], count: 20, interval: 0.6}]}]
  lean: {base: garden, gold: 120}
  poor: {base: garden, gold: 100}
  destitute: {base: garden, gold: 80}
