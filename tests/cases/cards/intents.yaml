# Scripted seats, and cards that announce their moves.
game:
  format: 1
  ruleset: cards
  rules: {health: 50, mana_per_turn: 0}
  statuses:
    strength: {stack: add}
    exposed: {modify: [{stat: incoming, mul: 1.5}]}
  templates:
    zealot:
      health: 9
      intents:
        first: [{id: chant, do: [{status: {id: strength, value: 2}}]}]
        moves:
          - {id: stab, target: opponent, do: [{damage: {add: [4, {status_value: strength}]}}]}
          - {id: flurry, target: opponent, repeat: 3, do: [{damage: 1}]}
    hound:
      intents:
        order: random
        max_in_a_row: 2
        moves:
          - {id: bite, weight: 1000000, target: opponent, do: [{damage: 1}]}
          - {id: howl, weight: 0.0001, do: [{signal: howl}]}
    coward:
      health: 5
      intents: [{id: mend, if: [damaged], do: [{heal: 5}]}, {id: poke, target: opponent, do: [{damage: 1}]}]
    ooze: {abilities: [{trigger: death, do: [{summon: drop}]}]}
    drop: {}
    dart: {type: spell, abilities: [{trigger: play, target: chosen, do: [{damage: 1}]}]}
    daze: {type: spell, abilities: [{trigger: play, target: chosen, do: [{status: {id: paralysed, duration: 2}}]}]}
  decks: {darts: {cards: {dart: 10}}}
  levels:
    zealot: {seats: [darts, {scripted: true, board: [zealot]}]}
    hound: {seats: [darts, {scripted: true, board: [hound]}]}
    coward: {position: [{hand: [dart, daze]}, {scripted: true, board: [coward]}]}
    ooze: {seats: [darts, {scripted: true, board: [ooze]}]}
    dragon:
      position:
        - {statuses: [exposed], hand: [dart]}
        - {scripted: true, health: 1, intents: [{id: breathe, target: opponent, do: [{damage: 4}]}]}
    storm:
      position: [{}, {}, {}]
      abilities: [{trigger: turn_end, target: seats, do: [{damage: 1}]}]

cases:
  - name: the player starts with any seed, and sees the opening move
    level: zealot
    seed: 2
    expect: {state: {seat: 0, turn: 1}, entities: {zealot: {intent: {id: chant, damage: null}}}}

  - name: the scripted turn passes by itself, and the next move shows its number
    level: zealot
    script: [&end {do: end_turn}]
    expect: {state: {seat: 0, turn: 3}, entities: {zealot: {intent: {id: stab, damage: 6, times: 1}}, seat0: {health: 50}}}

  - name: the moves go round, without the opening one
    level: zealot
    script: [*end, *end, *end, *end]
    expect: {entities: {seat0: {health: 35}, zealot: {intent: {id: flurry, damage: 1, times: 3}}}} # 6 + 3 + 6

  - name: however likely a move is, it never comes three times running
    level: hound
    script: [*end, *end, *end, *end, *end]
    expect:
      events:
        intent: [{ability: bite}, {ability: bite}, {ability: howl}, {ability: bite}, {ability: bite}, {ability: howl}]

  - name: a move's condition is read as it is announced
    level: coward
    script: [{do: play, entity: dart, target: coward}, *end]
    expect: {entities: {seat0: {health: 49}, coward: {health: 4, intent: {id: mend}}}}

  - name: a paralysed card loses its move
    level: coward
    script: [{do: play, entity: daze, target: coward}, *end]
    expect: {entities: {seat0: {health: 50}}}

  - name: a seat with no health cannot be aimed at, and outlasts a card that splits
    level: ooze
    script: [{do: play, entity: dart, target: seat1}, {do: play, entity: dart, target: ooze}]
    expect: {state: {outcome: playing}, events: {rejected: [{reason: invalid_target}]}}

  - name: it is out once its board is empty
    level: ooze
    script: [{do: play, entity: dart, target: ooze}, {do: play, entity: dart, target: drop}]
    expect: {state: {outcome: victory}}

  - name: a seat has intents of its own, whose number counts the victim's weakness
    level: dragon
    script: [*end]
    expect: {entities: {seat0: {health: 44}, seat1: {intent: {damage: 6}}}}

  - name: with health of its own it is beaten as any seat is
    level: dragon
    script: [{do: play, entity: dart, target: seat1}]
    expect: {state: {outcome: victory}}

  - name: a level's abilities go on once seat 0 is out
    level: storm
    script: [{do: concede}, *end]
    expect: {entities: {seat1: {health: 48}, seat2: {health: 48}}} # the turn that was given up, and seat 1's
