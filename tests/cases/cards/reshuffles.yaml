# A card is in the discard pile while its abilities resolve, and they cannot bring it back by accident.
game:
  format: 1
  ruleset: cards
  rules: {empty_deck: reshuffle}
  templates:
    peek: {type: spell, abilities: [{trigger: play, target: owner, do: [{draw: 1}]}]}
    giant: {cost: 9}
    rat: {attack: 1}
  levels:
    table: {position: [{hand: [peek, giant]}, {}]}
cases:
  - name: a spell is not shuffled in and drawn by its own effect
    script: [&peek {do: play, entity: peek}]
    expect: {entities: {seat0: {hand: 1}, peek: {zone: discard}}, events: {shuffled: [], draw_failed: [{seat: 0}]}}

  - name: the rest of the pile is shuffled in
    with:
      templates: {peek: {abilities: [{trigger: play, do: [{draw: 3}]}]}}
      levels: {table: {position: [{hand: [peek], discard: [rat, giant]}, {}]}}
    script: [*peek]
    expect: {entities: {seat0: {hand: 2, deck: 0}, peek: {zone: discard}}}

  - name: nor does its then draw it, even after a choice
    with: {templates: {peek: {abilities: [{trigger: play, target: ask, do: [{damage: 1}], then: [{do: [draw]}]}]}}}
    script: [*peek, {do: choose, target: seat1}]
    expect: {entities: {seat0: {hand: 1}, peek: {zone: discard}}}

  - name: nor does another card, while some of the spell has still to resolve
    with:
      templates:
        peek: {abilities: [{trigger: play, do: [{add: {charges: 2}}], then: [{target: opponent, do: [{damage: charges}]}]}]}
        rat: {abilities: [{trigger: play_other, do: [draw]}]}
      levels: {table: {position: [{hand: [peek], board: [rat]}, {}]}}
    script: [*peek]
    expect: {entities: {seat1: {health: 18}, peek: {zone: discard}}}

  - name: once it has resolved, the next draw takes it
    script: [*peek, {do: end_turn}, {do: end_turn}]
    expect: {entities: {peek: {zone: hand}}}

  - name: a spell that takes cards back from the pile counts itself, and does not take itself
    with:
      templates:
        peek:
          abilities:
            - {trigger: play, target: opponent, do: [{damage: {count: discard}}]}
            - {trigger: play, target: discard, do: [{send: hand}]}
      levels: {table: {position: [{hand: [peek], discard: [rat]}, {}]}}
    script: [*peek]
    expect: {entities: {seat1: {health: 18}, peek: {zone: discard}, rat: {zone: hand}}}

  - name: a spell can still send itself back on purpose
    with: {templates: {peek: {abilities: [{trigger: play, do: [{send: hand}]}]}}}
    script: [*peek]
    expect: {entities: {peek: {zone: hand}}}

  - name: a secret does not draw itself
    with:
      templates: {trap: {type: secret, abilities: [{trigger: before_attack, target: owner, do: [draw]}]}}
      levels: {table: {position: [{board: [rat]}, {secrets: [trap]}]}}
    script: [{do: attack, entity: rat, target: seat1}]
    expect: {entities: {seat1: {hand: 0}, trap: {zone: discard}}}

  - name: a dead card does not draw itself, and what it summons reads it as it last was
    with:
      templates:
        egg:
          stats: {brood: 1}
          abilities:
            - {trigger: before_defend, do: [{add: {brood: 2}}]}
            - {trigger: death, do: [draw, {summon: giant}], then: [{target: last_summoned, do: [{add: {attack: brood}}]}]}
      levels: {table: {position: [{board: [rat]}, {board: [egg]}]}}
    script: [{do: attack, entity: rat, target: egg}]
    expect: {entities: {egg: {zone: discard}, giant: {zone: board, attack: 3}}}

  - name: a seat is not told why the other's command was refused
    seat: 1
    script: [{do: play, entity: giant}]
    expect: {events: {rejected: []}}
