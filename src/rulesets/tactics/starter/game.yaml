# yaml-language-server: $schema=sandtable.schema.json
#
# A small hex tactics game. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets bots play both sides, and says how the level stands
#   sandtable play .       opens it in your browser, and reloads it when you save
# An actor has ten points a turn. Each point that it spends is a round, and durations are in rounds.
format: 1
ruleset: tactics

terrain:                              # "." is open and "#" is a wall
  "~": {cost: 2}

statuses:
  burning: {abilities: [{trigger: round, do: [{damage: 1}]}]}

grounds:
  lava: {abilities: [{trigger: round, target: occupant, do: [{damage: 3}]}]}

templates:
  hero:
    health: {max: 40}
    actor: {initiative: 5}            # the highest goes first
    abilities:
      - {id: sword, trigger: activate, cost: 3, target: chosen, do: [{damage: {min: 3, max: 7}}]}
      - id: ignite
        trigger: activate
        cost: 4
        range: 3
        cooldown: 20
        target: chosen
        do: [{status: {id: burning, duration: 12}}]
  bandit:
    health: {max: 24}
    actor: {initiative: 3, aggro: 2}  # sleeps until it is hurt, or an enemy is within two hexes
    abilities:
      - {id: cudgel, trigger: activate, cost: 4, target: chosen, do: [{damage: {min: 3, max: 8}}]}
  door: {health: {max: 12}, blocks_sight: true}     # no actor: it only stands in the way

levels:
  hideout:
    grid:                             # [column, row], with odd rows shifted right
      rows:
        - "....##...."
        - ".........."
        - ".~~.##...."
    units:
      - {template: hero, seat: 0, at: [1, 1]}
      - {template: door, at: [4, 1]}
      - {template: bandit, seat: 1, at: [7, 0]}
      - {template: bandit, seat: 1, at: [8, 2]}
      - {template: bandit, seat: 1, at: [9, 0]}
    grounds:
      - {ground: lava, at: [6, 1]}
