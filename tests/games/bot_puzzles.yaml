# Small levels, each with one right answer for a defence bot. Slot 0 is out of reach of the lane.
format: 1
ruleset: defense
statuses:
  chilled: {modify: [{stat: speed, mul: 0.3}]}
templates:
  foe: {health: 100, motion: 1, bounty: 5}
  plated: {base: giant, armor: {physical: 0.8}}
  bat: {base: foe, flying: true}
  yeti: {base: foe, immune: [chilled]}
  statue: {base: foe, motion: 0}
  gnat: {base: foe, health: 5}
  giant: {base: foe, health: 900, bounty: {lives: 10}}
  archer: {tower: {cost: 50}, ranged: {range: 3, cooldown: 1, damage: 14}}
  mage: {base: archer, ranged: {damage: {kind: magical, amount: 7}}}
  mortar: {base: archer, ranged: {targets: [ground], damage: {amount: 4, radius: 2}}}
  pike: {base: archer, ranged: {targets: [ground], damage: 40}}
  cannon: {base: archer, tower: {cost: 60}, ranged: {damage: 90}}
  frost:
    base: archer
    abilities:
      - {id: chill, ranks: [40], trigger: hit, target: victim, do: [{status: {id: chilled, duration: 2}}]}
      - {id: sting, ranks: [40], trigger: hit, target: victim, do: [{damage: 1}]}
  keep: {tower: {cost: 50}, barracks: {soldier: guard, rally_range: 5}}
  guard: {health: 50, motion: 2, soldier: {}, melee: {damage: 5}}
  knight:
    base: guard
    hero: {skills: points, growth: [{xp: 5}]}
    abilities:
      - {id: tap, ranks: [{level: 2}], trigger: hit, target: victim, do: [{damage: 1}]}
      - {id: smite, ranks: [{level: 2}], trigger: hit, target: victim, do: [{damage: 30}]}
  meteor:
    spell: {cooldown: 30}
    abilities: [{trigger: cast, target: near, range: 1.5, do: [{damage: 100}]}]
levels:
  field: &field
    gold: 50
    towers: [mage, archer, mortar]
    slots: [[10, 9], [10, 2.39], [10, 0.5]]
    paths: {main: {points: [[0, 0], [20, 0]]}}
    waves: [{groups: [{spawns: [{template: foe, count: 3, interval: 4}]}]}]
  plain: {<<: *field, waves: [{groups: [{spawns: [{template: giant, count: 3, interval: 4}]}]}]}
  plated: {<<: *field, waves: [{groups: [{spawns: [{template: plated, count: 3, interval: 4}]}]}]}
  crowd: {<<: *field, waves: [{groups: [{spawns: [{template: foe, count: 20, interval: 0.3}]}]}]}
  bats: {<<: *field, towers: [pike, mage], waves: [{groups: [{spawns: [{template: bat, count: 5, interval: 2}]}]}]}
  traffic:
    <<: *field
    slots: [[10, 0.5], [10, 11]]
    paths: {main: {points: [[0, 0], [20, 0]]}, busy: {points: [[0, 10], [20, 10]]}}
    waves: [{groups: [{spawns: [gnat]}, {path: busy, spawns: [{template: gnat, count: 16}]}]}]
  thrift:
    <<: *field
    towers: [mage, cannon]
    abilities: [{trigger: every, cooldown: 3, do: [{add: {state.gold: 10}}]}]
    waves: [{groups: [{spawns: [{template: giant, count: 3, interval: 4}]}]}]
  slows: &slows {<<: *field, gold: 90, towers: [frost], slots: [[10, 0.5]]}
  yetis: {<<: *slows, waves: [{groups: [{spawns: [{template: yeti, count: 3, interval: 4}]}]}]}
  rally:
    <<: *field
    towers: [keep]
    slots: [[10, 1]]
    paths: {main: {points: [[0, 0], [20, 0]]}, busy: {points: [[0, 4], [20, 4]]}}
    waves: [{groups: [{path: busy, spawns: [{template: foe, count: 5}]}]}]
  hero:
    <<: *field
    towers: []
    heroes: [{template: knight, at: [18, 0]}]
    paths: {main: {points: [[0, 0], [20, 0]]}, busy: {points: [[0, 6], [20, 6]]}}
    waves: [{groups: [{path: busy, spawns: [foe]}]}]
  stalemate: {base: hero, waves: [{groups: [{spawns: [statue]}]}]}
  spell:
    <<: *field
    towers: []
    spells: [meteor]
    waves: [{groups: [{spawns: [foe]}, {delay: 5, spawns: [{template: foe, count: 8, interval: 0.1}]}]}]
  lever:
    <<: *field
    towers: []
    abilities: [{id: pit, trigger: activate, cooldown: 6, at: [12, 0], target: near, range: 1.5, do: [{damage: 100}]}]
    waves: [{groups: [{spawns: [foe]}]}]
  forbidden_lever:
    base: lever
    abilities:
      - {id: pit, trigger: activate, if: [{bots_only: {above: [state.gold, 99]}}], at: [12, 0], target: near, range: 1.5,
         do: [{damage: 100}]}
  boss: {<<: *field, towers: [archer], waves: [{groups: [{spawns: [{template: gnat, count: 3}, giant]}]}]}
  lull:
    <<: *field
    towers: [archer]
    waves: [{groups: [{spawns: [gnat]}]}, {early_gold_per_second: 1, auto_delay: 5, groups: [{spawns: [gnat]}]}]
  onslaught:
    <<: *field
    towers: [archer]
    waves: [{groups: [{spawns: [giant]}]}, {early_gold_per_second: 1, auto_delay: 5, groups: [{spawns: [giant]}]}]
  change_of_air:   # a pike is right for the first waves, and useless after them
    <<: *field
    gold: 50
    towers: [pike, mage]
    slots: [[10, 0.5]]
    waves:
      - &walkers {groups: [{spawns: [{template: foe, count: 3, interval: 4}]}]}
      - *walkers
      - *walkers
      - *walkers
      - {groups: [{spawns: [{template: bat, count: 3, interval: 4}]}]}
      - {groups: [{spawns: [{template: bat, count: 3, interval: 4}]}]}
