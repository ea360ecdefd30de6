# A game whose rules are partly the host's own: see rust.c.
format: 1
ruleset: defense
requires: {rust: 1}

abilities:
  rain: {do: [{damage: {kind: pure, amount: 20}}]}      # the extension's stage applies this

templates:
  automaton:
    health: {max: 100}
    motion: {speed: 1}
    bounty: {gold: 2}
    abilities:
      - {trigger: death, do: [{add: {state.gold: "rust:scrap"}}]}
  tinker:
    base: automaton
    abilities:
      - {trigger: every, cooldown: 2, target: near, range: 2, where: ["rust:rusty"], do: [{"rust:polish": 2}]}
  sling:
    tower: {cost: 50}
    ranged: {range: 3, cooldown: 0.5, damage: {amount: 4}}

levels:
  yard:
    gold: 150
    lives: 5
    towers: [sling]
    slots: [[2, 1], [5, -1], [8, 1], [11, -1]]
    paths: {main: {points: [[0, 0], [14, 0]]}}
    waves:
      - groups: [{path: main, spawns: [{template: automaton, count: 5, interval: 2.5}]}]
      - groups:
          - {path: main, spawns: [{template: automaton, count: 8, interval: 2.5}]}
          - {path: main, delay: 1, spawns: [{template: tinker, count: 3, interval: 6}]}
