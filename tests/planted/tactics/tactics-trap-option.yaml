# Planted: frenzy looks like the best attack, and its user dies at the next turn. It must not make the level look hard.
format: 1
ruleset: tactics
rules: {rounds_per_turn: 6, max_turns: 40}
abilities:
  cut: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [3, rolled]}}]}
  jab: {trigger: activate, cost: 2, target: chosen, where: [enemy], do: [{roll: 3}, {damage: {add: [1.5, rolled]}}]}
  bite: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{roll: 4}, {damage: {add: [2, rolled]}}]}
  frenzy: {trigger: activate, cost: 3, target: chosen, where: [enemy], do: [{damage: 9}, {add: {self.strain: 1}}]}
templates:
  guard: {health: 50, stats: {strain: 0}, actor: {}, abilities: [cut, jab, frenzy, {trigger: turn_start, if: [{above: [strain, 0]}], do: [{damage: 99}]}]}
  wolf: {health: 45, actor: {}, abilities: [bite]}
levels:
  glade:
    grid: {rows: ['.......', '...#...', '.......', '.......']}
    units:
      - {template: guard, seat: 0, at: [0, 1]}
      - {template: guard, seat: 0, at: [0, 2]}
      - {template: wolf, seat: 1, at: [6, 1]}
      - {template: wolf, seat: 1, at: [6, 2]}
