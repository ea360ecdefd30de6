# Four seats in two teams, with a resource, a kind of damage, a stat, ways to win and lose, and a score of its own.
format: 1
ruleset: tactics
name: Frost League
rules: {max_turns: 12}
resources:
  mana: {name: Mana, start: 1, income: 1, max: 4}
  relics: {name: Relics}
damage_kinds:
  frost: {name: frost}
stats:
  nerve: {start: 3, min: 0, max: 5}
win: [{if: [{at_least: [relics, 3]}]}]
score: relics
terrain:
  "~": {name: Slush, cost: 2}
statuses:
  furs: {name: Furs, modify: [{stat: frost_armor, add: 0.5}]}
grounds:
  ice: {name: Black ice, abilities: [{trigger: round, target: occupant, do: [{damage: {kind: frost, amount: 1}}]}]}
templates:
  relic: {name: Relic, loot: {cost: 2, gives: {relics: 1}}}
  guard:
    name: Guard
    health: 20
    armor: {physical: 0.25}
    actor: {initiative: 2}
    abilities:
      - {id: club, name: Club, trigger: activate, cost: 4, target: chosen, do: [{damage: {min: 3, max: 5}}]}
      - {id: wrap, name: Wrap up, trigger: activate, cost: {points: 2, nerve: 2}, do: [{status: {id: furs, duration: 20}}]}
      - {trigger: hurt, target: triggerer, where: [{at_most: [distance, 1]}], do: [{roll: 2}, {damage: rolled}]}
  witch:
    name: Witch
    health: 14
    armor: {frost: 0.5}
    actor: {initiative: 4}
    drops: [relic]
    abilities:
      - {id: shard, name: Shard, trigger: activate, cost: {points: 3, mana: 2}, range: 3, target: chosen, where: [enemy], do: [{damage: {kind: frost, amount: 6}}]}
      - {id: muse, name: Muse, trigger: activate, cost: 5, cooldown: 20, do: [{gain: {mana: 1}}]}
      - {trigger: death, do: [lose]} # a seat is out without its witch
levels:
  lake:
    name: The lake
    teams: [[0, 2], [1, 3]]
    grid: {rows: [".........", "....~....", "..#...#..", "....~....", "........."]}
    grounds: [{ground: ice, at: [3, 2]}, {ground: ice, at: [5, 2]}]
    units:
      - {template: witch, seat: 0, at: [0, 0]}
      - {template: witch, seat: 1, at: [8, 0]}
      - {template: witch, seat: 2, at: [0, 4]}
      - {template: witch, seat: 3, at: [8, 4]}
      - {template: guard, seat: 0, at: [1, 0]}
      - {template: guard, seat: 1, at: [7, 0]}
      - {template: guard, seat: 2, at: [1, 4]}
      - {template: guard, seat: 3, at: [7, 4]}
      - {template: relic, at: [4, 2]}
      - {template: relic, at: [4, 0]}
  floe:
    name: The floe
    resources: {mana: [0, 1, 2]}
    end: [{if: [{at_least: [state.turn, 6]}]}]
    grid: {rows: [".....", ".....", "....."]}
    units:
      - {template: witch, seat: 0, at: [0, 0]}
      - {template: witch, seat: 1, at: [3, 0]}
      - {template: witch, seat: 2, at: [2, 2]}
      - {template: guard, seat: 1, at: [2, 0]}
      - {template: relic, at: [0, 1]}
