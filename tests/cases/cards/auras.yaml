# Auras and equipment.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    rat: {cost: 2, attack: 1, health: 1}
    lord: {attack: 0, health: 1, abilities: [{trigger: ongoing, target: board, where: [ally, {not: self}], do: [{add: {health: 2}}]}]}
    monk: {attack: 0, health: 1}
    idol: {type: artifact}
    sword: {type: equipment, abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 2}}]}]}
    cloak: {type: equipment, abilities: [{trigger: ongoing, target: bearer, do: [{status: flying}]}, {trigger: death, do: [{signal: never}]}]}
    dart: {type: spell, abilities: [{trigger: play, target: chosen, do: [{damage: 1}]}]}
  levels:
    table: {position: [{board: [lord, bear], hand: [dart, dart, dart, rat]}, {board: [rat]}]}

cases:
  - name: recomputing never heals
    with: {rules: {health_loss: clamp}}
    script: [&dart_bear {do: play, entity: dart, target: bear}, {do: play, entity: dart, target: seat1}, {do: end_turn}]
    expect: {entities: {bear: {health: 6, max_health: 7}}}

  - name: losing a bonus keeps the damage
    script: [*dart_bear, &dart_lord {do: play, entity: dart, target: lord}]
    expect: {entities: {bear: {health: 4, max_health: 5}}}

  - name: or, with clamping, only caps what is left
    with: {rules: {health_loss: clamp}}
    script: [*dart_bear, *dart_lord]
    expect: {entities: {bear: {health: 5, max_health: 5}}}

  - name: clamping leaves the dead as they died
    with:
      rules: {health_loss: clamp}
      templates: {lord: {abilities: [{trigger: ongoing, target: board, do: [{add: {health: 2}}]}, {trigger: death, do: [{add_trait: fallen}]}]}}
      levels: {table: {position: [{board: [{template: lord, damage: 2}], hand: [dart]}, {}]}}
    script: [*dart_lord]
    expect: {entities: {lord: {zone: discard, health: -2, max_health: 1}}}

  - name: deaths that follow from a lost aura come before any death trigger
    with:
      templates: {lord: {abilities: [{trigger: ongoing, target: board, where: [{not: self}], do: [{add: {health: 2}}]}, {trigger: death, target: board, do: [{heal: 9}]}]}}
      levels: {table: {position: [{board: [lord, {template: rat, damage: 2}], hand: [dart]}, {}]}}
    script: [*dart_lord]
    expect: {events: {died: [{template: lord}, {template: rat}], healed: []}}

  - name: an aura reaches a card as it is played, and lowers costs in the hand
    with:
      templates:
        lord: {abilities: [{trigger: ongoing, target: hand, where: [ally], do: [{add: {cost: -5}}]}, {trigger: ongoing, target: board, do: [{add: {attack: 3}}]}]}
        rat: {abilities: [{trigger: play, target: opponent, do: [{damage: attack}]}]}
    script: [{do: play, entity: rat}]
    expect: {entities: {seat1: {health: 16}, rat: {zone: board, cost: 2}}}

  - name: an aura follows damage and turns
    with:
      templates:
        bear: {abilities: [{trigger: ongoing, if: [damaged], do: [{add: {attack: 2}}]}, {trigger: ongoing, if: [{not: own_turn}], do: [{add: {attack: 10}}]}]}
    script: [*dart_bear, {do: attack, entity: bear, target: seat1}, {do: end_turn}]
    expect: {entities: {seat1: {health: 15}, bear: {attack: 15}}}

  - name: auras apply in order of play
    with:
      templates:
        lord: {abilities: [{trigger: ongoing, target: board, do: [{add: {attack: 1}}]}]}
        bear: {abilities: [{trigger: ongoing, target: board, where: [ally], do: [{set: {attack: 7}}]}]}
        rat: {abilities: [{trigger: ongoing, target: board, where: [{at_least: [attack, 7]}], do: [{add: {attack: 2}}]}]}
    expect: {entities: {lord: {attack: 9}, rat: [{zone: hand}, {attack: 2}]}}

  - name: but silence and traits come first
    with:
      templates:
        bear: {abilities: [{trigger: ongoing, target: board, where: [{trait: big}], do: [{add: {attack: 1}}]}]}
        rat:
          abilities:
            - {trigger: ongoing, target: board, where: [{template: lord}], do: [{status: silenced}]}
            - {trigger: ongoing, target: board, where: [{template: bear}], do: [{add_trait: big}]}
    expect: {entities: {bear: {attack: 4, health: 5, traits: [big]}}}

  - name: statuses lists what auras give, summed with the card's own
    with:
      templates:
        lord: {abilities: [{trigger: ongoing, target: board, where: [ally], do: [{status: {id: armor, value: 2}}, {status: {id: add_attack, value: 2}}]}]}
        bear: {statuses: [armor]}
    expect: {entities: {bear: {attack: 5, statuses: [{id: armor, value: 3, duration: 0}, {id: add_attack, value: 2}]}}}

  - name: a death ability from an aura fires, even if its giver dies too
    with:
      templates:
        lord: {abilities: [{trigger: ongoing, target: board, where: [ally], do: [{add_ability: {trigger: death, target: opponent, do: [{damage: 1}]}}]}]}
        dart: {abilities: [{trigger: play, target: board, do: [destroy]}]}
    script: [{do: play, entity: dart}]
    expect: {entities: {seat1: {health: 18}, seat0: {health: 20}}}

  - name: an aura between neighbours follows a move
    with:
      rules: {movement: once}
      templates: {lord: {abilities: [{trigger: ongoing, target: board, where: [adjacent], do: [{add: {attack: 4}}]}]}}
      levels: {table: {position: [{board: [lord, bear, rat]}, {}]}}
    script: [{do: move, entity: lord, slot: [3, 0]}]
    expect: {entities: {bear: {attack: 3}, rat: {attack: 5}}}

  - name: equipment goes only on an allied character, and replaces the old without a death
    with: {levels: {table: {position: [{board: [idol, bear], hand: [cloak, sword]}, {board: [rat]}]}}}
    script:
      - {do: play, entity: cloak}
      - {do: play, entity: cloak, target: rat}
      - {do: play, entity: cloak, target: idol}
      - {do: play, entity: cloak, target: seat0}
      - {do: play, entity: cloak, target: bear}
      - {do: play, entity: sword, target: bear}
    expect:
      entities: {bear: {attack: 5, statuses: [], equipment: 6}, cloak: {zone: discard}, sword: {zone: equipped, bearer: 4}}
      events: {rejected: [&bad {reason: invalid_target}, *bad, *bad, *bad], died: [], signal: []}

  - name: equipment goes with its bearer, without a death of its own
    with: {levels: {table: {position: [{hand: [dart]}, {board: [{template: monk, equipment: cloak}]}]}}}
    script: [{do: play, entity: dart, target: monk}]
    expect: {events: {died: [{template: monk}], discarded: [{template: cloak}], signal: []}}
