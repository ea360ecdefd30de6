# Planted: a champion costs what a guard or a scout does, with twice the health and twice the damage.
format: 1
ruleset: tactics
rules: {turns: sides, rounds_per_turn: 1, max_turns: 40}
abilities:
  cut: {trigger: activate, target: chosen, where: [enemy], do: [{damage: {min: 4, max: 8}}]}
templates:
  guard: {price: 2, health: 20, actor: {moves: 3}, abilities: [cut]}
  scout: {base: guard, health: 18, actor: {moves: 4}}
  champion: {base: guard, health: 40, output: 2}
  wolf: {base: guard, health: 24}
levels:
  glade:
    grid: {neighbours: 4, rows: ['.......', '...#...', '.......', '.......']}
    units:
      - {template: guard, seat: 0, at: [0, 1]}
      - {template: scout, seat: 0, at: [0, 2]}
      - {template: champion, seat: 0, at: [0, 3]}
      - {template: wolf, seat: 1, at: [6, 0]}
      - {template: wolf, seat: 1, at: [6, 1]}
      - {template: wolf, seat: 1, at: [6, 2]}
      - {template: wolf, seat: 1, at: [6, 3]}
