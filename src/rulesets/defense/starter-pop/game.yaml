# yaml-language-server: $schema=sandtable.schema.json
#
# A small tower defence in rounds, with layered enemies, towers that go anywhere, and upgrade paths.
# Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets a bot play, and says how the level stands
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: defense

rules:
  range_y_scale: 1                    # ranges are circles
  waves_wait_for: [clear, call]       # a round starts when the last is over and the player asks

templates:
  # Each bubble has the one before it inside. With `overflow`, damage that is left over goes on into that.
  pearl: {health: 1, motion: 1.4, bounty: 1}
  mint:
    base: pearl
    motion: 1.9
    bounty: {lives: 2}
    abilities: [{trigger: death, do: [{summon: {template: pearl, overflow: true}}]}]
  lilac:
    base: pearl
    motion: 2.4
    bounty: {lives: 3}
    abilities: [{trigger: death, do: [{summon: {template: mint, overflow: true}}]}]
  clear: {base: lilac, traits: [camouflaged]}

  pin: {projectile: {flight: free, speed: 16, hit_radius: 0.35}}    # flies on, and hits what is in its way
  tailor:
    stats: {punch: 2, sight: 0}       # its own numbers, which tiers change and its attack reads
    ranged:
      range: 3
      cooldown: 0.9
      projectile: pin
      damage: 1
      hits: punch
      where: [{any: [{not: {trait: camouflaged}}, {at_least: [self.sight, 1]}]}]
    tower:
      cost: 100
      max_tiers: [2, 1]               # one path may reach tier 2, and a second tier 1
      paths:
        sharp: [{cost: 50, modify: [{stat: punch, add: 1}]}, {cost: 120, modify: [{stat: damage, add: 1}]}]
        quick: [{cost: 50, modify: [{stat: cooldown, mul: 0.75}]}, {cost: 110, modify: [{stat: cooldown, mul: 0.65}]}]
        keen: [{cost: 40, modify: [{stat: sight, set: 1}]}, {cost: 60, modify: [{stat: range, add: 1.5}]}]

  stall:                              # pays after each round
    tower: {cost: 120, footprint: 0.9, limit: 2}
    abilities: [{trigger: {event: wave_cleared}, do: [{gain: 45}]}]

levels:
  yard:
    gold: 240
    lives: 20
    towers: [tailor, stall]
    areas:                            # towers go anywhere in these that is clear of the path
      - points: [[0, 0], [16, 10]]
      - {ground: none, points: [[12, 7], [15, 9.5]]}
    paths:
      line: {curve: true, points: [[0, 7], [5, 7.5], [6, 3], [10, 2], [11, 5], [16, 4]]}
    waves:
      - {reward: 40, groups: [{spawns: [{template: pearl, count: 10, interval: 0.9}]}]}
      - {reward: 40, groups: [{spawns: [{templates: [pearl, mint], count: 14, interval: 0.7}]}]}
      - {reward: 40, groups: [{spawns: [{template: mint, count: 16, interval: 0.5}]}]}
      - {reward: 40, groups: [{spawns: [{template: lilac, count: 12, interval: 0.6}, {template: clear, count: 2, gap: 3}]}]}
      - {groups: [{spawns: [{templates: [lilac, lilac, clear], count: 24, interval: 0.4}]}]}
