# Every word of hex tactics in one crowded room, each setting off the others, for the conformance test.
format: 1
ruleset: tactics
rules: {rounds_per_turn: 6, max_turns: 25}
terrain:
  "≈": {cost: 3}
  g: {traits: [flammable]}
  T: {blocks: true, blocks_sight: true, traits: [flammable]}
statuses:
  burning:
    abilities:
      - {trigger: round, do: [{damage: {kind: magical, min: 0, max: 2}}]}
      - {trigger: round, chance: 0.05, target: neighbours, do: [{status: {id: burning, duration: 4}}]}
  venom: {stack: strongest, abilities: [{trigger: round, do: [{damage: {kind: poison, amount: value}}]}]}
  stuck: {held: true, disarmed: true}
  giant: {stack: separate, max_stacks: 2, shield: {amount: 3}, modify: [{stat: max_health, add: 5}, {stat: max_points, add: 1}]}
  armed:
    modify: [{stat: action_cost, mul: 0.5}]
    abilities:
      - {id: hurl, trigger: activate, range: 3, cooldown: 5, target: area, area: {line: 4}, do: [{damage: 2}, {knockback: 1}]}
      - {trigger: {event: ground_laid}, cooldown: 3, target: triggerer, chance: 0.2, do: [{remove_ground: fire}]}
grounds:
  fire:
    abilities:
      - {trigger: round, target: occupant, do: [{status: {id: burning, duration: 3}}]}
      - {trigger: turn_end, target: neighbours, where: [{trait: flammable}], do: [{ground: {id: fire, turns: 2}}]}
      - {trigger: expire, do: [{terrain: "."}, {ground: {id: smoke, turns: 1}}]}
  smoke: {blocks_sight: true}
  spring: {abilities: [{trigger: enter, target: near, range: 2, pick: {random: 1}, do: [{knockback: 2}, {heal: 2}]}]}
  tar: {abilities: [{trigger: enter, do: [{status: {id: stuck, duration: 2}}, {remove_ground: tar}]}]}
templates:
  crate: {health: {max: 8}, traits: [flammable], blocks_sight: true, drops: [gem, gem]}
  keg: {health: {max: 3}, abilities: [{trigger: death, target: area, area: 2, do: [{damage: {kind: explosion, amount: 4}}]}]}
  statue: {abilities: [{trigger: turn_start, target: near, range: 2, pick: {lowest: health}, do: [{heal: 1}]}]}
  gem: {loot: {cost: 0, gives: {gems: 1}}, abilities: [{trigger: harvest, target: triggerer, do: [{status: {id: armed, duration: 14}}]}]}
  imp: {health: {max: 4}, actor: {aggro: 1}, abilities: [{trigger: enter, chance: 0.3, target: hex, do: [{ground: tar}]}]}
  witch:
    health: {max: 70}
    actor: {initiative: 2}
    armor: {magical: 0.3}
    stats: {fury: 0}
    abilities:
      - {id: sting, trigger: activate, target: chosen, do: [{roll: 2}, {status: {id: venom, duration: 5, value: rolled}}, {damage: fury}]}
      - {id: flame, trigger: activate, cost: 3, range: 2, target: area, area: {cone: 3}, do: [{ground: {id: fire, turns: 2}}]}
      - {id: grow, trigger: activate, cost: 0, cooldown: 4, do: [{status: {id: giant, duration: 7}}]}
      - {id: call, trigger: activate, cost: 2, cooldown: 9, target: hex, do: [{summon: {template: imp, count: 2, lifetime: 13}}]}
      - {id: blink, trigger: activate, cost: 2, range: 3, sight: false, target: hex, do: [teleport]}
      - {id: build, trigger: activate, cost: 4, if: [{above: [owner.gems, 0]}], target: hex, do: [{terrain: "#"}, {add: {owner.gems: -1}}]}
      - {trigger: hurt, do: [{set: {fury: {min: [{add: [fury, 1]}, 4]}}}], then: [{target: near, range: 2, do: [rouse]}]}
      - {trigger: kill, do: [{add: {points: 1, output: 0.1, initiative: 1}}]}
levels:
  rows: &room
    grid: {rows: [".gg.≈..", "..gT...", ".#.gg..", "...≈.g."]}
    grounds: [{ground: spring, at: [3, 2]}, {ground: tar, at: [3, 0]}, {ground: fire, at: [5, 3], turns: 2}]
    units:
      - {template: crate, at: [1, 1]}
      - {template: witch, seat: 0, at: [0, 0], statuses: [armed]}
      - {template: keg, at: [4, 1]}
      - {template: witch, seat: 1, at: [6, 2]}
      - {template: imp, seat: 1, at: [0, 3]}
      - {template: statue, at: [2, 3]}
      - {template: gem, at: [5, 1]}
      - {template: crate, seat: 1, at: [6, 0], statuses: [{id: burning, duration: 9}]}
    abilities: [{trigger: {event: died}, chance: 0.3, target: hex, do: [{summon: keg}]}, {id: quake, target: all, do: [{damage: 1}]}]
  columns:
    <<: *room
    grid: {rows: [".gg.≈..", "..gT...", ".#.gg..", "...≈.g."], stagger: even_columns}
    goals: [{collect: {gems: 3}, reach: [6, 3]}, {seat: 1, destroy: crate, survive: 15}]
