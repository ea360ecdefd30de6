# Planted: oil and spark do next to nothing apart. A spark on an oiled enemy deals 40.
format: 1
ruleset: tactics
rules: {rounds_per_turn: 6, max_turns: 40}
statuses:
  oiled: {}
abilities:
  cut: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [3, rolled]}}]}
  jab: {trigger: activate, cost: 2, target: chosen, where: [enemy], do: [{roll: 3}, {damage: {add: [1.5, rolled]}}]}
  bite: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [2, rolled]}}]}
  oil: {trigger: activate, cost: 2, target: chosen, where: [enemy], do: [{status: {id: oiled, duration: 6}}]}
  spark: {trigger: activate, cost: 2, target: chosen, where: [enemy], do: [{damage: 1}], then: [{target: victim, where: [{status: oiled}], do: [{damage: 40}, {remove_status: oiled}]}]}
templates:
  guard: {health: 50, actor: {}, abilities: [cut, jab, oil, spark]}
  wolf: {health: 110, actor: {}, abilities: [bite]}
levels:
  glade:
    grid: {rows: ['.......', '...#...', '.......', '.......']}
    units:
      - {template: guard, seat: 0, at: [0, 1]}
      - {template: guard, seat: 0, at: [0, 2]}
      - {template: wolf, seat: 1, at: [6, 1]}
      - {template: wolf, seat: 1, at: [6, 2]}
