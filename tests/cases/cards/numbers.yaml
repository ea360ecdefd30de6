# Fractions that come every turn add up, and a chance that reads its target is rolled for each.
game:
  format: 1
  ruleset: cards
  templates:
    ox: {health: 10}
    hive: {abilities: [{trigger: turn_end, target: opponent, do: [{damage: 0.25}]}]}
  levels:
    table: {position: [{board: [hive]}, {}]}
cases:
  - name: a quarter at each of six turn ends comes to one
    script: &six_turns [&end {do: end_turn}, *end, *end, *end, *end, *end]
    expect: {entities: {seat1: {health: 19, stats: null}}, events: {damaged: [{turn: 4, value: 1}]}}

  - name: so does healing, and what follows under then
    with:
      templates: {hive: {abilities: [{trigger: turn_end, then: [{target: owner, do: [{heal: 0.5}]}]}]}}
      levels: {table: {position: [{health: 10, board: [hive]}, {}]}}
    script: *six_turns
    expect: {entities: {seat0: {health: 13}}}

  - name: poison of one and a half deals four in three turns
    with: {levels: {table: {position: [{board: [{template: ox, statuses: [{id: poisoned, value: 1.5}]}]}, {}]}}}
    script: *six_turns
    expect: {entities: {ox: {health: 6}}}

  - name: a single hit is rounded
    with:
      templates: {hive: {abilities: [{trigger: play, target: opponent, do: [{damage: 1.5}]}]}}
      levels: {table: {position: [{hand: [hive]}, {}]}}
    script: [&play {do: play, entity: hive}]
    expect: {entities: {seat1: {health: 18}}}

  - name: a chance reads each target
    with:
      templates:
        hive: {abilities: [{trigger: play, target: board, chance: target.attack, do: [destroy], then: [{do: [{signal: hit}]}]}]}
        wolf: {attack: 1}
      levels: {table: {position: [{hand: [hive]}, {board: [ox, wolf]}]}}
    script: [*play]
    expect: {entities: {ox: {zone: board}, wolf: {zone: discard}}, events: {signal: [{signal: hit}]}}

  - name: if it fails for every target, then does not follow
    with:
      templates:
        hive: {abilities: [{trigger: play, target: ask, chance: target.attack, do: [destroy], then: [{do: [{signal: hit}]}]}]}
      levels: {table: {position: [{hand: [hive]}, {board: [ox]}]}}
    script: [*play, {do: choose, target: ox}]
    expect: {entities: {ox: {zone: board}}, events: {signal: []}}

  - name: a roll is an event
    with:
      templates: {hive: {abilities: [{id: toss, trigger: play, do: [{roll: 1}]}]}}
      levels: {table: {position: [{hand: [hive]}, {}]}}
    script: [*play]
    expect: {events: {rolled: [{seat: 0, template: hive, ability: toss, value: 1}]}}

  - name: fractions of mana add up, so three plays of 0.4 bring one
    with:
      templates: {sip: {type: spell, abilities: [{trigger: play, do: [{mana: {amount: 0.4, max: 0.7}}]}]}}
      levels: {table: {position: [{mana: 0, mana_max: 0, hand: [sip, sip, sip]}, {}]}}
    script: [&sip {do: play, entity: sip}, *sip, *sip]
    expect: {entities: {seat0: {mana: 1, mana_max: 2}}}

  - name: so do those of a gain and a loss that are worked out
    with:
      resources: {ore: {}, hay: {start: 5}}
      templates:
        sip:
          type: spell
          abilities: [{trigger: play, do: [{gain: {ore: {div: [2, 5]}}}, {spend: {hay: {div: [7, 10]}}}]}]
      levels: {table: {position: [{hand: [sip, sip, sip]}, {}]}}
    script: [*sip, *sip, *sip]
    expect: {state: {resources: [{ore: 1, hay: 3}, {ore: 0, hay: 5}]}}
