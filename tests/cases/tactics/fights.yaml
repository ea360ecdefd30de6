# Fights, experience and promotion. Every strike hits unless a case says otherwise. The squire is 1 and the orc is 2.
game:
  format: 1
  ruleset: tactics
  rules: {turns: sides, rounds_per_turn: 1}
  terrain:
    f: {modify: [{stat: evasion, add: 1}]}
  abilities:
    sword: {trigger: activate, target: chosen, fight: {kind: melee, strikes: 3}, do: [{damage: 4}]}
    bow: {trigger: activate, target: chosen, range: 2, fight: {kind: ranged}, do: [{damage: 2}]}
    axe: {trigger: activate, target: chosen, fight: {kind: melee, strikes: 2}, do: [{damage: 5}]}
  templates:
    squire: {health: 20, actor: {}, abilities: [sword, bow], promotion: {to: knight, experience: 8}}
    knight: {health: 35, actor: {}, abilities: [sword]}
    orc: {health: 30, actor: {}, abilities: [axe], worth: {kill: 9, fight: 1}}
  levels:
    duel:
      grid: {rows: ["...."]}
      units: [{template: squire, seat: 0, at: [0, 0]}, {template: orc, seat: 1, at: [1, 0]}, {template: orc, seat: 1, at: [3, 0]}]

cases:
  - name: the two strike in turn, and the one with more strikes ends alone
    script: [&sword {do: use, ability: sword, target: 2}]
    expect:
      events: {damaged: [{entity: 2}, {entity: 1}, {entity: 2}, {entity: 1}, {entity: 2}]}
      entities: {squire: {health: 10, stats: {experience: 1}}, orc: {health: 18, points: 1}}
  - name: only a weapon of the same kind answers
    script: [{do: use, ability: bow, target: 2}]
    expect: {events: {damaged: [{entity: 2, value: 2}]}}
  - name: nor does one that cannot reach
    with: {abilities: {sword: {range: 3}}}
    script: [{do: use, ability: sword, target: 3}]
    expect: {entities: {squire: {health: 20}}}
  - name: nor one that never counters
    with: {abilities: {axe: {fight: {counters: false}}}}
    script: [*sword]
    expect: {entities: {squire: {health: 20}}}
  - name: first strike puts the defender first
    with: {abilities: {axe: {fight: {first_strike: true}}}}
    script: [*sword]
    expect: {events: {damaged: [{entity: 1}, {entity: 2}, {entity: 1}, {entity: 2}, {entity: 2}]}}
  - name: unless both have it
    with: {abilities: {axe: {fight: {first_strike: true}}, sword: {fight: {first_strike: true}}}}
    script: [*sword]
    expect: {events: {damaged: [{entity: 2}, {entity: 1}, {entity: 2}, {entity: 1}, {entity: 2}]}}
  - name: a second round starts again with the attacker, and a death ends it
    with: {abilities: {axe: {fight: {rounds: 5}}}}
    script: [*sword]
    expect: {state: {outcome: defeat}, entities: {orc: {health: 10}}}
  - name: evasion from the terrain is taken off the chance to hit
    with: {levels: {duel: {grid: {rows: [".f.."]}}}}
    script: [*sword]
    expect: {events: {missed: [{entity: 2}, {entity: 2}, {entity: 2}]}, entities: {squire: {health: 10}, orc: {health: 30}}}
  - name: a weapon may ignore it
    with: {levels: {duel: {grid: {rows: [".f.."]}}}, abilities: {sword: {fight: {ignores_evasion: true}}}}
    script: [*sword]
    expect: {events: {missed: []}, entities: {orc: {health: 18}}}
  - name: a weapon's modifiers last for the fight, and attacking is 1 only for the attacker
    with:
      abilities:
        sword: {fight: {modify: [{stat: output, add: attacking}]}}
        axe: {fight: {modify: [{stat: output, add: attacking}]}}
    script: [*sword]
    expect: {entities: {squire: {health: 10}, orc: {health: 6}}}
  - name: a hit that pushes the target out of reach is the last
    with: {abilities: {sword: {do: [{damage: 4}, {push: 1}]}}}
    script: [*sword]
    expect: {events: {damaged: [{entity: 2}]}, entities: {orc: {at: [2, 0]}}}

  - name: a kill earns a promotion, with full health and the experience that is over
    with: {templates: {orc: {health: 8}}}
    script: [*sword]
    expect:
      events: {damaged: [{entity: 2}, {entity: 1}, {entity: 2}], promoted: [{entity: 1, from: squire}]}
      entities: {squire: null, knight: {id: 1, health: 35, stats: {experience: 1}}}
  - name: a defender is promoted too
    with: {templates: {orc: {health: 4}}}
    script: [{do: end_turn}, {do: use, ability: axe, target: 1}]
    expect: {entities: {knight: {health: 35}}}
  - name: an ally is worth nothing
    with:
      templates: {orc: {health: 4}}
      levels: {duel: {units: [{template: squire, seat: 0, at: [0, 0]}, {template: orc, seat: 0, at: [1, 0]}]}}
    script: [*sword]
    expect: {entities: {squire: {stats: {experience: 0}}, orc: null}}
