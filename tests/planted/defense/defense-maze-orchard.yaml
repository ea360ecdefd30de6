# Planted: an orchard repays its 40 gold in ten seconds.
format: 1
ruleset: defense
rules: {range_y_scale: 1}
templates:
  mite: {health: 26, motion: 1.5, bounty: 3}
  fence: {tower: {cost: 5}}
  dart: {tower: {cost: 30}, ranged: {range: 2.5, cooldown: 0.7, damage: {min: 5, max: 8}}}
  sling: {tower: {cost: 45}, ranged: {range: 3, cooldown: 1.2, damage: {min: 13, max: 19}}}
  orchard: {tower: {cost: 40}, abilities: [{trigger: every, cooldown: 5, if: [{at_least: [wave, 1]}], do: [{add: {state.gold: 20}}]}]}
levels:
  yard:
    gold: 120
    lives: 10
    towers: [fence, dart, sling, orchard]
    grid:
      rows:
        - "..........."
        - "..........."
        - "..........."
        - ".....#....."
        - "..........."
        - "..........."
        - "..........."
    paths: {gate: {from: [0, 3], to: [[10, 3]]}}
    waves:
      - &w {auto_delay: 10, groups: [{spawns: [{template: mite, count: 10, interval: 0.8, modify: [{stat: max_health, mul: {pow: [1.5, {sub: [wave, 1]}]}}]}]}]}
      - *w
      - *w
      - *w
      - *w
      - *w
