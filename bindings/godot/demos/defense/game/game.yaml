# Change any of these files, and the editor imports the game again. `sandtable playtest .` says how it stands.
format: 1
ruleset: defense
include: [pieces.yaml]

levels:
  orchard:
    gold: 200
    lives: 10
    towers: [sling, frost_lamp, mortar]
    slots: [[2, 3], [5, 4.5], [2.5, 5.5], [7, 5], [9.5, 3.5], [10, 5.8], [12.5, 4.5], [6.5, 1.5]]
    paths:
      road: {points: [[0, 1.5], [3.8, 1.5], [3.8, 6.5], [8.3, 6.5], [8.3, 2], [11.3, 2], [11.3, 7], [14, 7]]}
    waves:
      - groups: [{path: road, spawns: [{template: beetle, count: 8, interval: 1.2}]}]
      - groups: [{path: road, spawns: [{template: hare, count: 10, interval: 0.7}]}]
      - groups:
          - {path: road, spawns: [{template: snail, count: 3, interval: 3}]}
          - {path: road, delay: 4, spawns: [{template: beetle, count: 12, interval: 0.7}]}
      - groups: [{path: road, spawns: [{template: hare, count: 24, interval: 0.4}]}]
      - groups:
          - {path: road, spawns: [{template: snail, count: 8, interval: 2}]}
          - {path: road, delay: 8, spawns: [{template: hare, count: 12, interval: 0.6}]}
