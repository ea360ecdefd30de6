# yaml-language-server: $schema=sandtable.schema.json
#
# A small tower defence in rows, where enemies eat what stands in their way and all gold is grown.
# Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets a bot play, and says how the level stands
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: defense

rules:
  range_y_scale: 1                    # ranges are circles
  auto_start_first: true              # or the player could wait for ever, and grow rich

templates:
  # An enemy stops at a tower that has health, and strikes it with its `melee`.
  snail: {health: 18, motion: 0.25, melee: {cooldown: 0.5, damage: 4}}
  beetle: {base: snail, health: 32, motion: 0.3}

  # After one is planted, its kind takes `recharge` seconds.
  daisy:
    tower: {cost: 50, recharge: 5}
    health: 30
    abilities: [{trigger: every, cooldown: 10, do: [{gain: 25}]}]
  pod:
    tower: {cost: 100, recharge: 5}
    health: 30
    ranged: {range: 10, direction: [1, 0], cooldown: 1.4, projectile: pea, damage: 2}    # only along its row
  pea: {projectile: {flight: free, speed: 6, hit_radius: 0.3}}                           # hits the first in its way
  log:
    tower: {cost: 50, recharge: 20}
    health: 300

  # A row's last chance. When an enemy comes near, it turns into a broom that sweeps the row.
  sweeper:
    abilities:
      - trigger: ready
        target: {near: 0.3}
        where: [enemy]
        do: [destroy]
        then: [{do: [{summon: broom}, destroy]}]      # with no target, these act on itself
  broom:
    motion: {speed: 5, direction: [1, 0]}
    lifetime: 2
    abilities: [{trigger: ready, target: {near: 0.45}, where: [enemy], do: [destroy]}]

levels:
  patch:
    gold: 150
    lives: 1
    towers: [daisy, pod, log]
    slots: [                          # they lie on the paths
      [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0],
      [0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1],
      [0, 2], [1, 2], [2, 2], [3, 2], [4, 2], [5, 2],
      ]
    paths:
      low: {points: [[8, 0], [-1.5, 0]]}
      middle: {points: [[8, 1], [-1.5, 1]]}
      high: {points: [[8, 2], [-1.5, 2]]}
    abilities: [{trigger: spawn, at: [[-0.8, 0], [-0.8, 1], [-0.8, 2]], target: chosen, do: [{summon: sweeper}]}]
    waves:                            # each enemy takes one of `paths` at random
      - {auto_delay: 25, groups: [{paths: &rows [low, middle, high], spawns: [snail]}]}
      - {call_delay: 15, groups: [{paths: *rows, spawns: [{template: snail, count: 3, interval: 3}]}]}
      - {call_delay: 15, groups: [{paths: *rows, spawns: [{templates: [snail, beetle], count: 5, interval: 2}]}]}
      - {call_delay: 15, groups: [{paths: *rows, spawns: [{templates: [beetle, snail], count: 12}]}]}
