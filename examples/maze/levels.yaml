# Cells are [column, row] from the top left. Points, such as a hazard's, have y upwards from the bottom.
levels:
  seedbed:
    name: The seedbed
    gold: 130
    lives: 15
    towers: [hedge, peashooter, sundew]
    grid:
      rows:
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
        - "=..............="
    paths: {gate: {from: [0, 4], to: [[15, 4]]}}
    waves:
      - groups: [{spawns: [{template: slug, count: 8, interval: 1.2}]}]
      - &next {auto_delay: 18, early_gold_per_second: 0.5, groups: [{spawns: [{template: slug, count: 14, interval: 0.8}]}]}
      - {<<: *next, groups: [{spawns: [{template: ant, count: 24, interval: 0.35}]}]}
      - {<<: *next, groups: [{spawns: [{template: snail, count: 10, interval: 1.2}, {template: moth, count: 4}]}]}
      - {<<: *next, groups: [{spawns: [{template: aphid_queen, count: 7, interval: 1.5}, {template: slug, count: 16, interval: 0.5}]}]}
      - {<<: *next, groups: [{spawns: [{template: snail, count: 20, interval: 0.6, modify: &older [{stat: max_health, mul: 1.8}]}]}]}

  pond:
    name: Round the pond
    gold: 210
    lives: 15
    towers: [hedge, peashooter, sundew, marrow, coop]
    spells: [hose]
    grid:
      diagonal: true
      rows:
        - ".................."
        - ".................."
        - ".......~~~........"
        - "......~###~......."
        - "......~###~......."
        - "......~###~......."
        - ".......~~~........"
        - ".................."
        - ".................."
        - ".................."
    paths:
      compost: {from: [0, 1], to: [[17, 4]]}
      fence: {from: [0, 8], to: [[17, 4]]}
    abilities:
      # The frog takes the weakest pest on the bank.
      - {id: frog, name: The frog, trigger: ready, cooldown: 9, at: [8.5, 5.5], target: near, range: 2.8, where: [enemy],
         pick: {lowest: health}, do: [{damage: 60}]}
    waves:
      - groups: [{path: compost, spawns: [{template: slug, count: 10, interval: 1}]}]
      - {<<: *next, groups: [{path: fence, spawns: [{template: ant, count: 22, interval: 0.4}]}, {path: compost, spawns: [{template: slug, count: 8}]}]}
      - {<<: *next, groups: [{path: compost, spawns: [{template: snail, count: 9, interval: 1.2}]}, {path: fence, spawns: [{template: moth, count: 7}]}]}
      - {<<: *next, groups: [{path: fence, spawns: [{template: aphid_queen, count: 8, interval: 1.3}]}, {path: compost, spawns: [{template: slug, count: 18, interval: 0.5}]}]}
      - {<<: *next, groups: [{path: compost, spawns: [{template: snail, count: 16, interval: 0.7, modify: *older}]}, {path: fence, spawns: [{template: moth, count: 10, interval: 0.8}]}]}
      - {<<: *next, groups: [{path: fence, spawns: [{template: mole}, {template: aphid_queen, count: 8, modify: *older}]}]}

  glasshouse:
    name: The glasshouse
    map: {file: glasshouse.tmx, legend: {paving: "-"}}
    gold: 195
    lives: 15
    towers: [hedge, peashooter, sundew, marrow, coop]
    spells: [hose]
    abilities:
      # The sprinklers over the paving wash back whatever is under them.
      - {id: sprinklers, name: Sprinklers, trigger: every, cooldown: 7, at: [[6.5, 5.5], [13.5, 5.5]], target: near, range: 1.6,
         where: [enemy, ground], do: [{knockback: 2}, {status: {id: sticky, value: 0.3, duration: 2}}]}
    waves:
      - groups: [{path: door, spawns: [{template: slug, count: 12, interval: 0.9}]}]
      - {<<: *next, groups: [{path: vent, spawns: [{template: ant, count: 26, interval: 0.35}]}]}
      - {<<: *next, groups: [{path: door, spawns: [{template: snail, count: 12}]}, {path: vent, spawns: [{template: moth, count: 8}]}]}
      - {<<: *next, groups: [{path: vent, spawns: [{template: aphid_queen, count: 10, interval: 1.2}]}, {path: door, spawns: [{template: ant, count: 24, interval: 0.4}]}]}
      - {<<: *next, groups: [{path: door, spawns: [{template: mole}, {template: slug, count: 24, interval: 0.5, modify: *older}]}]}
      - {<<: *next, groups: [{path: vent, spawns: [{template: snail, count: 20, interval: 0.6, modify: *older}]}, {path: door, spawns: [{template: moth, count: 14, interval: 0.7}]}]}
      - {<<: *next, groups: [{path: door, spawns: [{template: mole, count: 2, interval: 6}]}, {path: vent, spawns: [{template: aphid_queen, count: 12, modify: *older}]}]}
