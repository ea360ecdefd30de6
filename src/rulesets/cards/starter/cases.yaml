# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: the pack leader makes other wolves stronger
    with:                             # changes the game for this case only
      levels: {table: {position: [{board: [pack_leader, cub]}, {}]}}
    level: table
    script: [{do: attack, entity: cub, target: seat1}]
    expect:
      entities: {seat1: {health: 17}}     # 20, less the cub's 2 and the leader's 1

  - name: a sentry must be dealt with first
    with:
      levels: {table: {position: [{board: [hunter]}, {board: [sentry]}]}}
    level: table
    script: [{do: attack, entity: hunter, target: seat1}, {do: attack, entity: hunter, target: sentry}]
    expect:
      events: {rejected: [{reason: invalid_target}]}
      entities: {sentry: {health: 1}, hunter: {health: 2}}
