# Planted: blast does three times what cut does, for the same points.
format: 1
ruleset: tactics
rules: {rounds_per_turn: 6, max_turns: 40}
abilities:
  cut: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [3, rolled]}}]}
  jab: {trigger: activate, cost: 2, target: chosen, where: [enemy], do: [{roll: 3}, {damage: {add: [1.5, rolled]}}]}
  bite: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [2, rolled]}}]}
  blast: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{damage: 17}]}
templates:
  guard: {health: 50, actor: {}, abilities: [cut, jab, blast]}
  wolf: {health: 60, actor: {}, abilities: [bite]}
levels:
  glade:
    grid: {rows: ['.......', '...#...', '.......', '.......']}
    units:
      - {template: guard, seat: 0, at: [0, 1]}
      - {template: guard, seat: 0, at: [0, 2]}
      - {template: wolf, seat: 1, at: [6, 1]}
      - {template: wolf, seat: 1, at: [6, 2]}
