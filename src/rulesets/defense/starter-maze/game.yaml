# yaml-language-server: $schema=sandtable.schema.json
#
# A small tower defence on a grid, where the player builds the maze that enemies must walk.
# Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets a bot play, and says how the level stands
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: defense

rules:
  range_y_scale: 1                    # ranges are circles
  sell_seconds: 3                     # so that selling and rebuilding to turn enemies back has a price

templates:
  # Enemies take the shortest way round the towers.
  rat: {health: 20, motion: 1.3, bounty: 2}
  boar: {health: 70, motion: 0.9, bounty: {gold: 5, lives: 2}}
  bat: {health: 24, motion: 1.2, bounty: 3, flying: true}     # flies straight over the maze

  # A tower goes on any cell that leaves a way through.
  crate: {tower: {cost: 2}}           # only in the way
  sling:
    tower: {cost: 15}
    ranged: {range: 2.2, cooldown: 0.7, damage: {min: 2, max: 5}}
  brazier:                            # scorches a crowd, but only close by
    tower: {cost: 22}
    ranged: {range: 1.6, damage: {amount: 6, radius: 1}}

levels:
  cellar:
    gold: 80
    lives: 10
    towers: [crate, sling, brazier]
    grid:                             # "." is open, "=" can be walked on but not built on, and "#" is rock
      rows:
        - "=........="
        - "=..#.....="
        - "=........="
        - "=.....#..="
        - "=........="
    paths:
      door: {from: [0, 2], to: [[9, 2]]}                      # [column, row], from the top left
    waves:
      - groups: [{spawns: [{template: rat, count: 8}]}]
      - groups: [{spawns: [{template: rat, count: 14, interval: 0.6}]}]
      - groups: [{spawns: [{template: bat, count: 8}]}]
      - groups: [{spawns: [{templates: [boar, rat], count: 20, interval: 0.6}]}]
