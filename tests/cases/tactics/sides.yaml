# Turns by side, moves apart from points, and undo. Seat 0 has the scout, 1, and the knight, 2; seat 1 has the ogre, 3.
game:
  format: 1
  ruleset: tactics
  rules: {turns: sides, rounds_per_turn: 2}
  statuses:
    burning: {abilities: [{trigger: round, do: [{damage: 1}]}]}
  grounds:
    spikes: {abilities: [{trigger: enter, target: occupant, do: [{damage: 3}]}]}
  templates:
    scout:
      health: 20
      actor: {moves: 4}
      abilities: [{id: dart, trigger: activate, range: 9, target: chosen, do: [{damage: 2}]}]
    knight: {base: scout, actor: {moves: 2}}
    ogre: {base: scout, actor: {moves: 2, initiative: 9}}
  levels:
    yard:
      grid: {neighbours: 4, rows: ["......", "......"]}
      units: [{template: scout, seat: 0, at: [0, 0]}, {template: knight, seat: 0, at: [0, 1]}, {template: ogre, seat: 1, at: [5, 0]}]
    ring:
      grid: {neighbours: 4, rows: ["....."]}
      teams: [[0, 2], [1, 3]]
      first_seat: 2
      units:
        - {template: scout, seat: 0, at: [0, 0]}
        - {template: scout, seat: 1, at: [1, 0]}
        - {template: scout, seat: 2, at: [2, 0]}
        - {template: scout, seat: 3, at: [3, 0]}

cases:
  - name: all of a seat's goes are open at once, whatever the enemy's initiative
    expect: {state: {seat: 0, ready: [1, 2]}}
  - name: a seat commands its units in any order, and comes back to one
    script:
      - {do: move, unit: 2, to: [1, 1]}
      - {do: move, unit: 1, to: [3, 0]}
      - {do: move, unit: 2, to: [2, 1]}
    expect: {entities: {scout: {at: [3, 0], moves: 1, points: 2}, knight: {at: [2, 1], moves: 0, points: 2}}}
  - name: a move takes no more than the moves that are left
    script: [{do: move, unit: 2, to: [3, 1]}]
    expect: {events: {rejected: [{reason: insufficient_points}]}}
  - name: another seat's unit cannot be commanded
    script: [{do: move, unit: 3, to: [4, 0]}]
    expect: {events: {rejected: [{reason: not_available}]}}
  - name: acting ends a unit's moving
    script: [{do: use, ability: dart, target: 3}]
    expect: {entities: {scout: {moves: 0, points: 1}, knight: {moves: 2}}}
  - name: unless the rules say otherwise
    with: {rules: {move_after_acting: true}}
    script: [{do: use, ability: dart, target: 3}, {do: use, ability: dart, target: 3}, {do: move, unit: 1, to: [3, 0]}]
    expect: {entities: {scout: {at: [3, 0], moves: 1, points: 0}, ogre: {health: 16}}}
  - name: wait ends one go
    script: [{do: wait, unit: 1}]
    expect: {state: {seat: 0, ready: [2]}}
  - name: the side's turn ends with its last go
    script: [{do: wait, unit: 2}, {do: wait, unit: 1}]
    expect: {state: {turn: 1, seat: 1, ready: [3]}}
  - name: a turn's two rounds pass for each unit, whether it acts, moves or is left alone
    with:
      levels:
        yard:
          units:
            - {template: scout, seat: 0, at: [0, 0], statuses: [burning]}
            - {template: knight, seat: 0, at: [0, 1], statuses: [burning]}
            - {template: ogre, seat: 1, at: [5, 0], statuses: [burning]}
    script: [{do: use, ability: dart, target: 3}, {do: move, unit: 2, to: [2, 1]}, {do: end_turn}, {do: end_turn}]
    expect: {state: {turn: 2}, entities: {scout: {health: 18}, knight: {health: 18}, ogre: {health: 16}}}
  - name: four seats go round from the first seat
    level: ring
    script: [&end {do: end_turn}, *end, *end, *end]
    expect: {events: {side_started: [{seat: 2}, {seat: 3}, {seat: 0}, {seat: 1}, {seat: 2, turn: 2}]}}
  - name: a team wins together
    level: ring
    with: {templates: {scout: {health: 2}}}
    script: [{do: use, ability: dart, target: 2}, {do: use, ability: dart, target: 4}]
    expect: {state: {results: [victory, defeat, victory, defeat]}}

  - name: moves are taken back, the latest first
    script: [{do: move, unit: 1, to: [2, 0]}, {do: move, unit: 2, to: [0, 0]}, {do: undo}, {do: undo}]
    expect:
      state: {can_undo: false}
      entities: {scout: {at: [0, 0], moves: 4}, knight: {at: [0, 1], moves: 2}}
      events: {move_undone: [{entity: 2}, {entity: 1}]}
  - name: an action makes every earlier move final
    script: [{do: move, unit: 1, to: [2, 0]}, {do: use, unit: 2, ability: dart, target: 3}, {do: undo}]
    expect: {events: {rejected: [{reason: not_available}]}, entities: {scout: {at: [2, 0]}}}
  - name: so does a move that sets off a trap
    with: {levels: {yard: {grounds: [{ground: spikes, at: [1, 0]}]}}}
    script: [{do: move, unit: 2, to: [1, 1]}, {do: move, unit: 1, to: [1, 0]}, {do: undo}]
    expect: {events: {rejected: [{reason: not_available}]}, entities: {scout: {health: 17}}}
  - name: and one that wakes a sleeper
    with: {templates: {ogre: {actor: {aggro: 2}}}}
    script: [{do: move, unit: 1, to: [3, 0]}, {do: undo}]
    expect: {events: {rejected: [{reason: not_available}], roused: [{entity: 3}]}}
  - name: a game can forbid it
    with: {rules: {undo: false}}
    script: [{do: move, to: [1, 0]}, {do: undo}]
    expect: {events: {rejected: [{reason: not_available}]}}
