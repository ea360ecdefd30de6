# yaml-language-server: $schema=sandtable.schema.json
#
# A small tower defence. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets a bot play, and says how the level stands
#   sandtable play .       opens it in your browser, and reloads it when you save
# Times are in seconds. Distances are in units of your choosing.
format: 1
ruleset: defense

templates:
  # Enemies walk a path. Each pays gold when it dies, and costs a life if it gets through.
  raider:
    health: {max: 14}
    motion: {speed: 1.2}
    bounty: {gold: 4}
  brute:
    base: raider                      # a raider, except for what follows
    health: {max: 48}
    motion: {speed: 0.9}
    armor: {physical: 0.5}            # arrows do half damage; magic does all of it
    bounty: {gold: 10, lives: 2}

  # Towers stand on slots, and shoot what is in range.
  archer:
    tower: {cost: 60, upgrades: [marksman]}
    ranged: {range: 3, cooldown: 0.8, damage: {min: 4, max: 8}}
  marksman:
    base: archer
    tower: {cost: 90, upgrades: []}
    ranged: {range: 3.5, damage: {min: 10, max: 18}}
  mage:
    tower: {cost: 90}
    ranged: {range: 2.8, cooldown: 1.5, damage: {kind: magical, min: 8, max: 22}}

levels:
  ford:
    gold: 180
    lives: 10
    towers: [archer, mage]            # what may be built
    slots: [[3, 1.5], [6.5, 2], [9.5, 2], [11, 5.5], [13, 2.5]]
    paths:
      road: {points: [[0, 0], [8, 0], [8, 4], [16, 4]]}
    waves:                            # the player calls the first; the rest also come by themselves
      - groups: [{path: road, spawns: [{template: raider, count: 8, interval: 1.2}]}]
      - groups: [{path: road, spawns: [{template: raider, count: 14, interval: 0.8}]}]
      - groups:                       # groups arrive side by side
          - {path: road, spawns: [{template: brute, count: 4, interval: 2.5}]}
          - {path: road, delay: 4, spawns: [{template: raider, count: 10, interval: 0.8}]}
      - groups: [{path: road, spawns: [{template: brute, count: 10, interval: 1.5}]}]
