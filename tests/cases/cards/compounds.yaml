# Branches, numbers over targets, lists of targets and a status's value.
game:
  format: 1
  ruleset: cards
  templates:
    rat: {attack: 1, health: 2}
    ox: {attack: 4, health: 9, statuses: [{id: poisoned, value: 3}]}
    finish:
      type: spell
      abilities:
        - trigger: play
          target: board
          where: [enemy]
          do: [{if: [{at_most: [target.health, 2]}], then: [destroy], else: [{damage: 1}]}]
    tally:
      type: spell
      abilities:
        - trigger: play
          do:
            - signal: {id: sum, value: {sum: {of: {mul: [attack, 2]}, target: board}}}
            - signal: {id: least, value: {least: {of: health, target: board}}}
            - signal: {id: greatest, value: {greatest: {of: health, target: [board, seats]}}}
            - signal: {id: none, value: {greatest: {of: health, target: board, where: [ally]}}}
    fester: {type: spell, abilities: [{trigger: play, target: board, do: [{damage: {status_value: {id: poisoned, of: target}}}]}]}
    sparks:
      type: spell
      abilities: [{trigger: play, repeat: 31, target: [board, seats, board], where: [enemy], pick: random, do: [{damage: 1}]}]
  levels:
    table: {position: [{hand: [finish, tally, fester, sparks]}, {board: [rat, ox]}]}

cases:
  - name: each target takes its own branch
    script: [{do: play, entity: finish}]
    expect: {entities: {rat: {zone: discard}, ox: {health: 8}}}

  - name: sums, least and greatest
    script: [{do: play, entity: tally}]
    expect: {events: {signal: [{value: 10}, {value: 2}, {value: 20}, {value: 0}]}}

  - name: a status's value, which is 0 without it
    script: [{do: play, entity: fester}]
    expect: {entities: {rat: {health: 2}, ox: {health: 6}}}

  - name: random hits go over cards and the seat, and spare the dead, so 2 + 9 + 20 of them end the seat
    script: [{do: play, entity: sparks}]
    expect: {state: {outcome: victory}, entities: {seat0: {health: 20}}}
