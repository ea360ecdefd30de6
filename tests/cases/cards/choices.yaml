# Pauses for a seat to choose.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {cost: 4, attack: 3, health: 5}
    wolf: {cost: 2, attack: 2, health: 2}
    rat: {cost: 1, attack: 1, health: 1}
    spell: {type: spell, abilities: [{trigger: play, target: ask, where: [enemy], do: [{damage: 2}]}]}
  levels:
    table: {position: [{board: [bear], hand: [spell], deck: [rat, wolf, bear]}, {board: [wolf, rat], hand: [bear]}]}

cases:
  - name: ask waits, and says what may be chosen
    script: [&cast {do: play, entity: spell}, {do: attack, entity: bear, target: seat1}, {do: choose, target: bear}, {do: choose, seat: 1, target: wolf}]
    expect:
      state: {pending: true, seat: 0, choice: {entity: 4, left: 1, options: [{target: 2}, {target: 8, template: wolf}, {target: 9}]}}
      events: {rejected: [{reason: choice_pending}, {reason: invalid_target}, {reason: not_your_turn}]}

  - name: the rest of the queue waits behind a choice, and then there is nothing to choose
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: ask, do: [{damage: 1}], then: [{target: chosen, do: [{signal: after}]}]}
            - {trigger: play, do: [{signal: second}]}
    script: [*cast, &wolf {do: choose, target: wolf}, *wolf]
    expect:
      state: {pending: false}
      order: [{event: damaged, template: wolf}, {event: signal, signal: second}, {event: signal, template: wolf}]
      events: {rejected: [{reason: not_available}]}

  - name: with nothing valid it is skipped, and stealth is not valid
    with:
      templates:
        wolf: {statuses: [stealth]}
        rat: {statuses: [spell_immune]}
        spell: {abilities: [{trigger: play, target: ask, where: [enemy, character], do: [destroy]}]}
    script: [*cast]
    expect: {state: {pending: false}, entities: {spell: {zone: discard}}}

  - name: the ability's own seat chooses, even on the other's turn
    with: {templates: {wolf: {abilities: [{trigger: death, target: ask, do: [{damage: 4}]}]}}}
    script: [{do: attack, entity: bear, target: wolf}, {do: end_turn, seat: 0}, {do: choose, target: seat0}, {do: end_turn, seat: 0}]
    expect: {state: {turn: 2}, entities: {seat0: {health: 16}}, events: {rejected: [{reason: not_your_turn}]}}

  - name: a choice at turn_end holds the next turn back
    with: {templates: {rat: {abilities: [{trigger: turn_end, target: chosen, do: [{damage: 1}]}]}}}
    script: [{do: end_turn}]
    expect: {state: {turn: 1, seat: 1, active: 0, pending: true}}

  - name: a deck is searched
    with: {templates: {spell: {abilities: [{trigger: play, target: deck, where: [ally], pick: {ask: 1}, do: [{send: hand}]}]}}}
    script: [*cast, *wolf]
    expect: {entities: {seat0: {hand: 1, deck: 2}, wolf: [{zone: hand}, {zone: board}]}}

  - name: a seat that searches sees the cards in its choice, and not among the entities
    with: {templates: {spell: {abilities: [{trigger: play, target: deck, where: [ally, {below: [cost, 3]}], pick: {ask: 1}, do: [{send: hand}]}]}}}
    seat: 0
    script: [*cast]
    expect: {state: {choice: {options: [{template: rat}, {template: wolf}]}}, entities: {wolf: [{zone: board}]}}

  - name: the other seat does not
    with: {templates: {spell: {abilities: [{trigger: play, target: deck, pick: {ask: 1}, do: [{send: hand}]}]}}}
    seat: 1
    script: [*cast]
    expect: {state: {pending: true, choice: null}}

  - name: several are chosen one by one, none twice, and then affected together
    with: {templates: {spell: {abilities: [{trigger: play, target: board, pick: {ask: 2}, do: [{damage: 2}]}]}}}
    script: [*cast, {do: choose, target: rat}, {do: choose, target: rat}, *wolf]
    expect: {events: {rejected: [{reason: invalid_target}], damaged: [{template: rat}, {template: wolf}], died: [{template: wolf}, {template: rat}]}}

  - name: each round of a repeat asks again
    with: {templates: {spell: {abilities: [{trigger: play, repeat: 2, target: ask, do: [{damage: 1}]}]}}}
    script: [*cast, *wolf, *wolf]
    expect: {state: {pending: false}, events: {died: [{template: wolf}]}}

  - name: a card is discovered from the catalog, by option or by name
    with: {templates: {spell: {abilities: [{trigger: play, repeat: 2, target: catalog, where: [character], pick: {ask: 1}, do: [create]}]}}}
    script: [*cast, {do: choose, option: 3}, {do: choose, option: 2}, *wolf]
    expect: {events: {rejected: [{reason: invalid_target}], created: [{template: rat}, {template: wolf}]}, entities: {seat0: {hand: 2}}}

  - name: among limits what is offered
    with: {templates: {spell: {abilities: [{trigger: play, target: catalog, pick: {ask: {among: 2}}, do: [create]}]}}}
    script: [*cast]
    expect: {state: {choice: {options: [{option: 0}, {option: 1}]}}}

  - name: a slot is chosen
    with: {templates: {spell: {abilities: [{trigger: play, target: slots, where: [ally, empty], pick: {ask: 1}, do: [{summon: rat}]}]}}}
    script: [*cast, {do: choose, option: 2}]
    expect: {entities: {rat: [{zone: deck}, {seat: 1}, {seat: 0, slot: [3, 0]}]}}

  - name: an option keeps its number when another is closed, may ask in turn, and comes before then
    with:
      templates:
        spell:
          abilities:
            - trigger: play
              choose: [{if: [damaged], do: [{draw: 1}]}, {target: ask, do: [{damage: 1}]}]
              then: [{do: [{signal: after}]}]
    script: [*cast, {do: choose, option: 0}, {do: choose, option: 1}, *wolf]
    expect: {order: [{event: damaged, template: wolf}, {event: signal}], events: {rejected: [{reason: invalid_target}]}}

  - name: options take the ability's target, as do would
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, choose: [{do: [{damage: 1}]}, {do: [{add: {attack: 5}}]}]}]}}}
    script: [{do: play, entity: spell, target: bear}, {do: choose, option: 1}]
    expect: {entities: {bear: {attack: 8}}}

  - name: a seat can concede in place of choosing
    script: [*cast, {do: concede}]
    expect: {state: {outcome: defeat, pending: false}}

  - name: a choice is asked in generated words
    script: [*cast]
    expect: {state: {choice: {text: Deal 2 damage to an enemy target.}}}

  - name: or in the card's own, even under then
    with: {templates: {spell: {text: Smite a foe., abilities: [{trigger: play, then: [{target: ask, do: [destroy]}]}]}}}
    script: [*cast]
    expect: {state: {choice: {text: Smite a foe.}}}

  - name: an ability's own text comes before the card's
    with:
      templates:
        spell: {text: Many things., abilities: [{trigger: play, text: One thing., then: [{target: ask, do: [destroy]}]}]}
    script: [*cast]
    expect: {state: {choice: {text: One thing.}}}

  - name: the log says which option and which target were chosen
    with: {templates: {spell: {abilities: [{trigger: play, choose: [{do: [draw]}, {target: ask, do: [destroy]}]}]}}}
    seat: 1
    script: [*cast, {do: choose, option: 1}, *wolf]
    expect:
      events:
        chosen:
          - {seat: 0, template: spell, option: 1, text: Destroy a target.}
          - {seat: 0, template: spell, other_template: wolf}

  - name: but not which hidden card
    with: {templates: {spell: {abilities: [{trigger: play, target: deck, pick: {ask: 1}, do: [{send: hand}]}]}}}
    seat: 1
    script: [*cast, *wolf]
    expect: {events: {chosen: [{seat: 0, other: null, other_template: null}]}}
