# Every effect, as the one ability of a spell.
game:
  format: 1
  ruleset: cards
  abilities:
    spite: {trigger: death, target: opponent, do: [{damage: 4}]}
  templates:
    bear: {cost: 4, attack: 3, health: 5, traits: [beast], stats: {charges: 2}}
    wolf: {cost: 2, attack: 2, health: 4, abilities: [spite]}
    rat: {attack: 1, health: 1}
    frog: {attack: 0, health: 1, statuses: [protection]}
    sword: {type: equipment, abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 2}}]}]}
    snare: {type: secret}
    spell: {type: spell}
  levels:
    table:
      position:
        - {mana: 3, board: [{template: bear, damage: 2}], hand: [spell, spell], deck: [rat, frog]}
        - {board: [wolf], hand: [snare]}

cases:
  - name: healing stops at the maximum
    with: {templates: {spell: {abilities: [{trigger: play, target: board, do: [{heal: 9}]}]}}}
    script: [&cast {do: play, entity: spell}]
    expect: {entities: {bear: {health: 5}}, events: {healed: [{template: bear, value: 2}]}}

  - name: damage is rounded, and counts overkill
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{damage: {div: [13, 2]}}]}]}}}
    script: [&on_bear {do: play, entity: spell, target: bear}]
    expect: {events: {damaged: [{value: 7, other_template: spell}]}}

  - name: spell damage is the seat's and its board's, auras included, and only for spells
    with:
      templates:
        rat: {stats: {spell_damage: 1}, abilities: [{trigger: ongoing, target: owner, do: [{add: {spell_damage: 4}}]}, {trigger: activate, target: opponent, do: [{damage: 1}]}]}
        spell: {abilities: [{trigger: play, target: opponent, do: [{damage: 1}]}]}
      levels: {table: {position: [{stats: {spell_damage: 2}, board: [rat], hand: [spell, rat]}, {board: [rat]}]}}
    script: [*cast, {do: use, entity: rat}]
    expect: {events: {damaged: [{value: 8}, {value: 1, kind: ability}]}}

  - name: destroy is a death
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [destroy, {heal: 9}]}]}}}
    script: [&on_wolf {do: play, entity: spell, target: wolf}]
    expect: {entities: {seat0: {health: 16}}, events: {died: [{template: wolf}], damaged: [{template: seat0}]}}

  - name: discard is not
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [discard]}]}}}
    script: [*on_wolf]
    expect: {entities: {seat0: {health: 20}, wolf: {zone: discard}}, events: {died: [], discarded: [{template: wolf}]}}

  - name: a seat discards from its hand, as far as it can
    with: {templates: {spell: {abilities: [{trigger: play, target: opponent, do: [{discard: 2}]}, {trigger: play, do: [{discard: 1}]}]}}}
    script: [*cast]
    expect: {events: {discarded: [{template: snare}, {template: spell}]}}

  - name: draw takes from the top
    with: {templates: {spell: {abilities: [{trigger: play, do: [{draw: 3}]}]}}}
    script: [*cast]
    expect: {events: {drawn: [{template: rat, seat: 0}, {template: frog}], draw_failed: [{template: seat0}]}}

  - name: summon fills free slots with exhausted cards, which are not played
    with:
      rules: {columns: 3}
      templates:
        rat: {abilities: [{trigger: play, do: [{signal: never}]}]}
        spell: {abilities: [{trigger: play, do: [{summon: {template: rat, count: 5}}]}, {trigger: play, target: opponent, do: [{summon: frog}]}]}
    script: [*cast]
    expect:
      entities: {rat: [{zone: deck}, {slot: [1, 0], exhausted: true}, {slot: [2, 0]}], frog: [{zone: deck}, {seat: 1, slot: [1, 0]}]}
      events: {summoned: [{template: rat}, {template: rat}, {template: frog}], signal: []}

  - name: create makes cards in any pile, or a fresh copy, while the hand has room
    with:
      rules: {hand_max: 2}
      templates:
        spell: {abilities: [{trigger: play, target: chosen, do: [create, create, {create: {template: snare, zone: secrets}}, {create: {template: rat, zone: deck, count: 2}}]}]}
    script: [*on_bear]
    expect: {entities: {seat0: {hand: 2, secrets: 1, deck: 4}, bear: [{health: 3}, {zone: hand, health: 5}]}}

  - name: transform keeps the id and the slot, and nothing else
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{add: {attack: 5}}, {status: shell}, {transform: frog}]}]}}}
    script: [*on_bear]
    expect: {entities: {bear: null, frog: {id: 3, attack: 0, health: 1, slot: [0, 0], exhausted: false, statuses: [{id: protection}]}}}

  - name: with no template, self becomes the target
    with:
      templates: {rat: {abilities: [{trigger: play, target: chosen, do: [transform]}]}}
      levels: {table: {position: [{hand: [rat]}, {board: [bear]}]}}
    script: [{do: play, entity: rat, target: bear}]
    expect: {entities: {bear: [{seat: 0, attack: 3, exhausted: true}, {seat: 1}]}}

  - name: a card sent to the hand is as new, and drops what it wore
    with:
      templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{add: {attack: 1, charges: 1}}, {status: fury}, {add_trait: old}, {send: hand}]}]}}
      levels: {table: {position: [{hand: [spell]}, {board: [{template: bear, damage: 1, equipment: sword}]}]}}
    script: [*on_bear]
    expect:
      entities: {bear: {zone: hand, seat: 1, attack: 3, health: 5, statuses: [], traits: [beast], stats: {charges: 2}}, sword: {zone: discard}}
      events: {died: []}

  - name: its slot is free again
    with: {rules: {columns: 1}, templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{send: hand}, {summon: rat}]}]}}}
    script: [*on_bear]
    expect: {events: {summoned: [{template: rat}]}}

  - name: it is discarded, if the hand is full
    with: {rules: {hand_max: 1}, templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{send: hand}]}]}}}
    script: [*on_wolf]
    expect: {entities: {wolf: {zone: discard}}, events: {died: []}}

  - name: a card goes under the deck, or on top
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: board, where: [ally], do: [{send: deck}]}
            - {trigger: play, target: hand, where: [ally], do: [{send: {zone: deck, top: true}}]}
            - {trigger: play, do: [{draw: 4}]}
    script: [*cast]
    expect: {events: {drawn: [{template: spell}, {template: rat}, {template: frog}, {template: bear}]}}

  - name: add raises the maximum and keeps the damage
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{add: {attack: -1, health: 2, charges: 3, owner.gold: 2}}]}]}}}
    script: [*on_bear]
    expect: {entities: {bear: {attack: 2, health: 5, max_health: 7, stats: {charges: 5}}, seat0: {stats: {gold: 2}}}}

  - name: set works out all its numbers first, and clears damage
    with: {templates: {spell: {abilities: [{trigger: play, target: chosen, do: [{set: {attack: target.max_health, health: target.attack}}]}]}}}
    script: [*on_bear]
    expect: {entities: {bear: {attack: 5, health: 3, max_health: 3}}}

  - name: on a seat they change what is left, and the maximum only if they must
    with: {templates: {spell: {abilities: [{trigger: play, target: owner, do: [{add: {health: 5}}]}, {trigger: play, target: opponent, do: [{set: {health: 7}}]}]}}}
    script: [*cast]
    expect: {entities: {seat0: {health: 25, max_health: 25}, seat1: {health: 7, max_health: 20}}, events: {damaged: [], healed: []}}

  - name: reset undoes add and set
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: board, do: [{add: {attack: 4, health: 4, cost: 1, charges: 1}}]}
            - {trigger: play, target: board, where: [ally], do: [{reset: [attack, charges]}]}
            - {trigger: play, target: board, where: [enemy], do: [reset]}
    script: [*cast]
    expect: {entities: {bear: {attack: 3, health: 7, cost: 5, stats: {charges: 2}}, wolf: {attack: 2, health: 4, cost: 2}}}

  - name: traits come and go
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: board, do: [{remove_trait: beast}, {add_trait: [old, grey]}, {remove_trait: old}]}
            - {trigger: play, target: board, where: [{trait: grey}, {not: {trait: beast}}], do: [{add: {attack: 1}}]}
    script: [*cast]
    expect: {entities: {bear: {attack: 4, traits: [grey]}}}

  - name: and so do abilities
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: board, do: [{remove_ability: spite}]}
            - {trigger: play, target: board, where: [ally], do: [{add_ability: spite}, {add_ability: spite}]}
            - {trigger: play, target: board, do: [destroy]}
    script: [*cast]
    expect: {entities: {seat0: {health: 20}, seat1: {health: 12}}}

  - name: mana lasts this turn, and the maximum for good
    with: {templates: {spell: {abilities: [{trigger: play, do: [{mana: 2}]}, {trigger: play, target: opponent, do: [{mana: {amount: -1, max: 3}}]}]}}}
    script: [*cast, {do: end_turn}]
    expect: {entities: {seat0: {mana: 5, mana_max: 3}, seat1: {mana: 4, mana_max: 4}}}

  - name: x is all the mana there is
    with: {templates: {spell: {cost: x, abilities: [{trigger: play, target: opponent, do: [{damage: {add: [x, 1]}}]}]}}}
    script: [*cast, *cast]
    expect: {entities: {seat0: {mana: 0}}, events: {damaged: [{value: 4}, {value: 1}]}}

  - name: an effect's attack waits for the abilities, ignores protection and exhausts nothing
    with:
      templates:
        bear: {abilities: [{trigger: activate, target: board, where: [{template: wolf}], do: [attack], then: [{do: [{signal: first}]}]}]}
      levels: {table: {position: [{board: [bear]}, {board: [wolf, frog]}]}}
    script: [{do: use, entity: bear}]
    expect: {entities: {bear: {health: 3, exhausted: false}, wolf: {health: 1}}, order: [{event: signal}, {event: attack_declared}]}

  - name: another card can be made to attack
    with: {templates: {bear: {abilities: [{trigger: play_other, target: opponent, do: [{attack: {by: triggerer}}]}]}}, levels: {table: {position: [{board: [bear], hand: [rat]}, {}]}}}
    script: [{do: play, entity: rat}]
    expect: {entities: {seat1: {health: 19}}}

  - name: redirect changes the defender
    with: {templates: {wolf: {abilities: [{trigger: {event: attack_declared}, do: [redirect]}]}}}
    script: [&face {do: attack, entity: bear, target: seat1}]
    expect: {entities: {seat1: {health: 20}, wolf: {health: 1}, bear: {health: 1}}}

  - name: a cancelled attack is spent
    with: {templates: {wolf: {abilities: [{trigger: before_defend, do: [cancel]}]}}}
    script: [{do: attack, entity: bear, target: wolf}]
    expect: {entities: {bear: {exhausted: true}}, events: {damaged: [], cancelled: [{template: bear}]}}

  - name: exhaust, and its opposite
    with: {templates: {spell: {abilities: [{trigger: play, target: board, where: [enemy], do: [exhaust]}, {trigger: play, target: board, where: [ally], do: [{exhaust: false}]}]}}}
    script: [*face, *cast, *face]
    expect: {entities: {seat1: {health: 14}, wolf: {exhausted: true}}}

  - name: a card changes owner with its equipment and its damage, and arrives exhausted
    with:
      templates: {spell: {abilities: [{trigger: play, target: chosen, do: [change_owner]}]}}
      levels: {table: {position: [{hand: [spell], board: [rat]}, {board: [{template: wolf, damage: 1, equipment: sword}]}]}}
    script: [*on_wolf]
    expect: {entities: {wolf: {seat: 0, slot: [1, 0], attack: 4, health: 3, exhausted: true}, sword: {seat: 0, zone: equipped}}}

  - name: but not to a full board, and from hand to hand
    with:
      rules: {columns: 1}
      templates: {spell: {abilities: [{trigger: play, target: all, where: [ally, {zone: [board, hand]}], do: [{change_owner: opponent}]}]}}
    script: [*cast]
    expect: {entities: {bear: {seat: 0}, seat0: {hand: 0}, seat1: {hand: 2}}}

  - name: shuffle keeps the cards
    with: {templates: {spell: {abilities: [{trigger: play, do: [shuffle]}]}}}
    script: [*cast]
    expect: {entities: {seat0: {deck: 2}}, events: {shuffled: [{template: seat0}]}}

  - name: transfer takes no more than there is
    with:
      rules: {stats: {gold: 3}}
      templates:
        bear:
          abilities:
            - {trigger: activate, target: chosen, do: [{transfer: {stat: attack, amount: 5}}], then: [{target: opponent, do: [{transfer: {stat: gold, amount: 2}}]}]}
    script: [{do: use, entity: bear, target: wolf}]
    expect: {entities: {bear: {attack: 5}, wolf: {attack: 0}, seat0: {stats: {gold: 5}}, seat1: {stats: {gold: 1}}}}

  - name: also happens before anyone loses
    with:
      templates: {spell: {abilities: [{trigger: play, target: seats, do: [{damage: 10}, {damage: 10}, {also: {target: owner, do: [{heal: 1}]}}]}]}}
    script: [*cast]
    expect: {state: {outcome: victory}, entities: {seat0: {health: 2}}}
