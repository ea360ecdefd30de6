# A squad that keeps its wounds and its experience. tests/cases/runs/tactics.yaml works its numbers out.
format: 1
ruleset: tactics
rules: {max_turns: 30}
statuses:
  hardy: {modify: [{stat: max_health, add: 5}]}
templates:
  knight:
    health: {max: 20}
    actor: {initiative: 5}
    stats: {xp: 1}
    abilities:
      - {id: sword, trigger: activate, cost: 4, target: chosen, do: [{damage: {add: [3, xp]}}]}
      - {trigger: kill, do: [{add: {xp: 2}}]}
  paladin: {base: knight, health: {max: 30}}
  page: {health: {max: 3}, actor: {initiative: 4}}
  wolf:
    health: {max: 8}
    actor: {initiative: 9}
    abilities: [{id: bite, trigger: activate, cost: 10, range: 2, target: chosen, do: [{damage: 6}]}]
levels:
  glade:
    grid: {rows: ["...", "..."]}
    units: [{template: page, seat: 0, at: [1, 0]}, {template: wolf, seat: 1, at: [2, 0]}]
rewards:
  bandage: {heal: 4}
  promote: {upgrade: 1}
stops:
  ambush: {battle: glade, offers: [{rewards: [bandage, promote, hardy, knight]}]}
runs:
  patrol:
    start: {add: [knight, page]}
    carry: [xp]
    upgrades: {knight: paladin}
    floors: [{stops: ambush, repeat: 3}]
