# Secrets, and what a seat may know.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    rat: {attack: 1, health: 1}
    bolt: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, do: [{damage: 3}]}]}
    snare: {type: secret, abilities: [{trigger: before_attack, target: triggerer, do: [{damage: 2}]}]}
    trap: {type: secret}
  levels:
    table: {position: [{mana: 1, board: [bear], hand: [bolt, rat, snare]}, {board: [rat], secrets: [trap, snare]}]}

cases:
  - name: a secret does not hear its own seat's turn
    with: {levels: {table: {position: [{board: [bear], secrets: [snare]}, {}]}}}
    script: [&face {do: attack, entity: bear, target: seat1}]
    expect: {entities: {bear: {health: 5}, snare: {zone: secrets}}}

  - name: a declaration is one event, and springs the oldest
    with: {templates: {trap: {abilities: [{trigger: before_defend, target: triggerer, do: [{add: {attack: -1}}]}]}}}
    script: [*face]
    expect: {entities: {bear: {health: 5}, seat1: {health: 18, secrets: 1}}, events: {secret_revealed: [{template: trap, other_template: bear}]}}

  - name: one with no target is passed over
    with: {templates: {trap: {abilities: [{trigger: before_attack, target: triggerer, where: [damaged], do: [destroy]}]}}}
    script: [*face]
    expect: {entities: {bear: {health: 3}, trap: {zone: secrets}}}

  - name: abilities go first, and a secret whose target is then gone stays hidden
    with: {templates: {rat: {abilities: [{trigger: before_defend, target: triggerer, do: [destroy]}]}}}
    script: [{do: attack, entity: bear, target: rat}]
    expect: {entities: {bear: {zone: discard}, seat1: {secrets: 2}}, events: {secret_revealed: []}}

  - name: spell immunity stops a secret's damage, which gets no spell damage
    with:
      templates: {rat: {stats: {spell_damage: 5}}, trap: {abilities: [{trigger: before_attack, target: board, do: [{damage: 1}]}]}, bear: {statuses: [spell_immune]}}
    script: [*face]
    expect: {events: {damaged: [{template: rat, value: 1}, {template: seat1}]}}

  - name: a secret summons a defender and turns the attack on it
    with: {templates: {trap: {abilities: [{trigger: before_defend, do: [{summon: bear}], then: [{target: last_summoned, do: [redirect]}]}]}}}
    script: [*face]
    expect: {entities: {bear: [{health: 2}, {health: 2, seat: 1}], seat1: {health: 20}}}

  - name: other is the defender
    with: {templates: {trap: {abilities: [{trigger: before_defend, target: other, where: [character], do: [{status: shell}]}]}}}
    script: [{do: attack, entity: bear, target: rat}]
    expect: {entities: {rat: [{zone: hand}, {zone: board, health: 1}]}}

  - name: play_other springs after the card's own play
    with:
      templates:
        trap: {abilities: [{trigger: play_other, target: triggerer, where: [character], do: [destroy]}]}
        rat: {abilities: [{trigger: play, do: [{signal: first}]}]}
    script: [&bolt {do: play, entity: bolt, target: seat1}, {do: play, entity: rat}]
    expect: {order: [{event: signal}, {event: secret_revealed}, {event: died, template: rat}]}

  - name: before_play counters a spell
    with: {templates: {trap: {abilities: [{trigger: before_play, target: triggerer, where: [spell], do: [cancel]}]}}}
    script: [{do: play, entity: rat}, *bolt]
    expect: {entities: {seat1: {health: 20}, seat0: {mana: 0}, bolt: {zone: discard}, trap: {zone: discard}}}

  - name: before_damage stops a blow to its own side at once
    with: {templates: {trap: {abilities: [{trigger: before_damage, if: [{at_least: [event.value, owner.health]}], do: [cancel]}]}}, levels: {table: {position: [{mana: 2, hand: [bolt, bolt]}, {health: 5, secrets: [trap]}]}}}
    script: [*bolt, *bolt]
    expect: {state: {outcome: playing}, entities: {seat1: {health: 2, secrets: 0}}}

  - name: two deaths are two events
    with:
      templates:
        trap: {abilities: [{trigger: death_other, target: triggerer, where: [ally], do: [{send: hand}]}]}
        bolt: {abilities: [{trigger: play, target: board, do: [{damage: 1}]}]}
      levels: {table: {position: [{mana: 1, hand: [bolt]}, {board: [rat, rat], secrets: [trap, trap, trap]}]}}
    script: [{do: play, entity: bolt}]
    expect: {entities: {seat1: {hand: 2, secrets: 1}}}

  - name: for kill, the triggerer is the killer
    with: {templates: {trap: {abilities: [{trigger: kill, target: triggerer, do: [destroy]}]}, snare: {abilities: []}}}
    script: [{do: attack, entity: bear, target: rat}]
    expect: {entities: {bear: {zone: discard}}}

  - name: turn triggers and events are the opponent's
    with:
      templates:
        trap: {abilities: [{trigger: turn_start, target: opponent, do: [{damage: 1}]}]}
        snare: {abilities: [{trigger: {event: drawn}, target: triggerer, do: [discard]}]}
      levels: {table: {position: [{deck: [rat]}, {secrets: [trap, snare], deck: [bear]}]}}
    script: [&pass {do: end_turn}, *pass]
    expect: {entities: {bear: {zone: hand}, rat: {zone: discard}}, events: {damaged: [{template: seat0, turn: 3}]}}

  - name: the other seat sees that a secret was played and a card drawn, but not which
    with: {levels: {table: {position: [{hand: [snare], deck: [bear]}, {deck: [rat]}]}}}
    seat: 1
    script: [{do: play, entity: snare}, *pass, *pass]
    expect:
      entities: {snare: null, bear: null, seat0: {secrets: 1, hand: 1}}
      events: {played: [{seat: 0, entity: null, template: null}], drawn: [{template: rat}, {seat: 0, entity: null, template: null}]}

  - name: nothing is told of what happens to a hidden card
    with:
      templates: {rat: {abilities: [{id: brew, trigger: play, target: hand, where: [ally], do: [{status: shell}, {create: {template: bear, zone: deck}}]}]}}
      levels: {table: {position: [{hand: [rat, bolt]}, {}]}}
    seat: 1
    script: [{do: play, entity: rat}]
    expect: {events: {status_added: [], created: [{entity: null, template: null, other_template: rat}]}}

  - name: a hidden card's ability does not name it
    with:
      templates: {trap: {abilities: [{id: sting, trigger: turn_end, zone: secrets, target: opponent, do: [{damage: 1}]}]}}
    seat: 0
    script: [*pass]
    expect: {events: {damaged: [{template: seat0, other: null, other_template: null, ability: null}]}}

  - name: a card that was played in the open is still named after it goes back to the hand
    with:
      templates: {bolt: {abilities: [{trigger: play, target: chosen, do: [{send: hand}]}]}}
      levels: {table: {position: [{mana: 1, hand: [rat, bolt]}, {}]}}
    seat: 1
    script: [{do: play, entity: rat}, {do: play, entity: bolt, target: rat}]
    expect:
      entities: {rat: null}
      events: {played: [{template: rat}, {template: bolt, other_template: rat}], sent: [{template: null}]}

  - name: what happened to a hidden card is not told once the card is played
    with:
      templates: {rat: {abilities: [{trigger: play, target: hand, where: [ally], do: [{status: shell}, {signal: lit}]}]}}
      levels: {table: {position: [{hand: [rat, bear]}, {}]}}
    seat: 1
    script: [{do: play, entity: rat}, {do: play, entity: bear}]
    expect: {entities: {bear: {zone: board}}, events: {status_added: [], signal: []}}

  - name: a seat learns what went into its deck by drawing it, and not before
    with:
      templates: {rat: {abilities: [{trigger: play, do: [{create: {template: bear, zone: deck}}, {draw: 1}]}]}}
      levels: {table: {position: [{hand: [rat]}, {}]}}
    seat: 0
    script: [{do: play, entity: rat}]
    expect: {events: {created: [{template: null}], drawn: [{template: bear}]}}

  - name: an ability used from the hand names neither itself nor its card, even after the card is played
    with:
      templates:
        rat: {abilities: [{id: nip, trigger: activate, zone: hand, target: chosen, do: [{damage: 1}, {signal: bit}]}]}
      levels: {table: {position: [{hand: [rat]}, {}]}}
    seat: 1
    script: [{do: use, entity: rat, target: seat1}, {do: play, entity: rat}]
    expect:
      events:
        ability_used: [{template: null, ability: null, other_template: seat1}]
        damaged: [{template: seat1, other_template: null, ability: null}]
        signal: []

  - name: a hidden card is refused like one that does not exist
    script: [{do: play, entity: 8}, {do: play, entity: 99}, {do: play, entity: bolt, target: 8}, {do: play, entity: bolt, target: 99}]
    expect: {events: {rejected: [{reason: unknown_entity}, {reason: unknown_entity}, {reason: invalid_target}, {reason: invalid_target}]}}

  - name: an attack is dropped if the attacker leaves the board, though it comes back
    with: {templates: {trap: {abilities: [{trigger: before_attack, target: triggerer, do: [{send: hand}, {send: board}]}]}}}
    script: [*face]
    expect: {entities: {bear: {zone: board}, seat1: {health: 20}}, events: {attack_resolved: []}}

  - name: an attacker that changes seats does not hit its new one
    with: {templates: {trap: {abilities: [{trigger: before_attack, target: triggerer, do: [change_owner]}]}}}
    script: [*face]
    expect: {entities: {bear: {seat: 1}, seat1: {health: 20}}}

  - name: a defender that dies and returns is not hit
    with:
      templates:
        bear: {abilities: [{trigger: before_attack, target: triggerer, do: [{damage: 1}]}]}
        rat: {abilities: [{trigger: death, do: [{send: board}]}]}
      levels: {table: {position: [{board: [bear]}, {board: [rat]}]}}
    script: [{do: attack, entity: bear, target: rat}]
    expect: {entities: {bear: {health: 5}, rat: {zone: board}}, events: {died: [{template: rat}]}}

  - name: an attack whose defender has left goes on if it is redirected
    with:
      templates:
        trap:
          abilities:
            - {trigger: before_defend, target: other, do: [{send: hand}], then: [{target: owner, do: [redirect]}]}
    script: [{do: attack, entity: bear, target: rat}]
    expect: {entities: {seat1: {health: 17, hand: 1}}}
