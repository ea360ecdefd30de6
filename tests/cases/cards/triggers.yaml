# Every trigger, and the order in which abilities resolve. Signals mark the order.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    wolf: {attack: 2, health: 2}
    rat: {attack: 1, health: 1}
    owl: {attack: 0, health: 9}
    druid: {type: hero}
    sword: {type: equipment}
    bolt: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, do: [{damage: 3}]}]}
    quake: {type: spell, abilities: [{trigger: play, target: board, do: [{damage: 2}]}]}
  levels:
    table: {position: [{mana: 5, board: [bear], hand: [bolt, quake, rat]}, {board: [wolf, owl]}]}

cases:
  - name: a card's own play comes first, and then play_other of both seats in order of play
    with:
      templates:
        rat: {abilities: [{trigger: play_other, do: [{signal: never}]}, {trigger: play, do: [{signal: one}]}, {trigger: play, do: [{signal: two}]}]}
        bear: {abilities: &heard [{trigger: play_other, target: triggerer, do: [{signal: other}]}]}
        owl: {abilities: *heard}
    script: [{do: play, entity: rat}]
    expect:
      events:
        signal: [{signal: one}, {signal: two}, {template: rat, other_template: bear}, {template: rat, other_template: owl}]
        summoned: []

  - name: a card that enters the board takes the latest place in the order of play
    with:
      templates:
        rat: {abilities: &ends [{trigger: turn_end, do: [{signal: end}]}]}
        owl: {abilities: *ends}
        bear: {abilities: *ends}
    script: [{do: play, entity: rat}, &pass {do: end_turn}]
    expect: {events: {signal: [{template: bear}, {template: owl}, {template: rat}]}}

  - name: turn triggers hear both seats, unless own_turn narrows them
    with:
      templates:
        bear: {abilities: [{trigger: turn_start, do: [{add: {attack: 1}}]}]}
        owl: {abilities: [{trigger: turn_end, if: [own_turn], do: [{add: {attack: 1}}]}]}
    script: [*pass, *pass, *pass]
    expect: {entities: {bear: {attack: 6}, owl: {attack: 1}}}

  - name: turn_start comes after the draw, the mana and the readying
    with:
      templates: {owl: {abilities: [{trigger: turn_start, if: [{not: exhausted}], do: [{set: {attack: {add: [hand, {mul: [10, mana]}]}}}]}]}}
      levels: {table: {position: [{}, {mana: 2, board: [{template: owl, exhausted: true}], deck: [rat]}]}}
    script: [*pass]
    expect: {entities: {owl: {attack: 31}}}

  - name: what turn_end gives for one turn end lasts through the next turn
    with: {templates: {bear: {abilities: [{trigger: turn_end, if: [own_turn], do: [{status: {id: shell, duration: 1}}]}]}}}
    script: [*pass]
    expect: {entities: {bear: {statuses: [{id: shell, duration: 1}]}}}

  - name: before triggers resolve ahead of the hits, and each side's triggerer is the other
    with:
      templates:
        bear: {abilities: [{trigger: before_attack, target: triggerer, do: [{add: {attack: -1}}]}]}
        wolf: {health: 9, abilities: [{trigger: before_defend, target: triggerer, do: [{add: {attack: -2}}]}]}
    script: [&trade {do: attack, entity: bear, target: wolf}]
    expect:
      entities: {bear: {health: 4}, wolf: {health: 8}}
      order: [{event: attack_declared, template: bear, other_template: wolf}, {event: damaged}, {event: attack_resolved}]

  - name: an attack whose defender has gone is dropped, and exhausts nothing
    with: {templates: {bear: {abilities: [{trigger: before_attack, target: triggerer, do: [{damage: 2}]}]}}}
    script: [*trade]
    expect: {entities: {bear: {health: 5, exhausted: false}, wolf: {zone: discard}}, events: {attack_resolved: []}}

  - name: death, death_other and kill come before after_attack, and the dead have no after_defend
    with:
      templates:
        bear: {abilities: [{trigger: after_attack, do: [{signal: after}]}, {trigger: kill, target: triggerer, do: [{signal: kill}]}]}
        wolf: {abilities: [{trigger: after_defend, do: [{signal: never}]}, {trigger: death, do: [{signal: death}]}]}
        owl: {abilities: [{trigger: death_other, target: triggerer, do: [{signal: other}]}]}
    script: [*trade]
    expect: {events: {signal: [{signal: death}, {signal: other, template: wolf}, {signal: kill, template: wolf}, {signal: after}]}}

  - name: after_attack comes before after_defend
    with:
      templates:
        bear: {abilities: [{trigger: after_attack, do: [{signal: attack}]}]}
        owl: {abilities: [{trigger: after_defend, target: triggerer, do: [{signal: defend}]}]}
    script: [{do: attack, entity: bear, target: owl}]
    expect: {events: {signal: [{signal: attack}, {signal: defend, template: bear}]}}

  - name: cards that die together hear neither death_other nor kill, and every death comes first
    with:
      templates:
        bear: {health: 2, abilities: &all [{trigger: kill, do: [{signal: never}]}, {trigger: death_other, do: [{signal: never}]}, {trigger: death, do: [{signal: death}]}]}
        wolf: {abilities: *all}
        owl: {abilities: [{trigger: death_other, target: triggerer, do: [{signal: other}]}]}
    script: [*trade]
    expect:
      events:
        signal: [{signal: death, template: bear}, {signal: death, template: wolf}, {signal: other, template: bear}, {signal: other, template: wolf}]

  - name: a defender that kills hears kill, and so does a card whose ability destroys
    with:
      templates:
        wolf: {attack: 5, health: 9, abilities: &grows [{trigger: kill, do: [{add: {attack: 10}}]}]}
        rat: {abilities: [{trigger: play, target: chosen, do: [destroy]}, {trigger: kill, do: [{add: {attack: 10}}]}]}
    script: [*trade, {do: play, entity: rat, target: owl}]
    expect: {entities: {wolf: {attack: 15}, rat: {attack: 11}}}

  - name: a queued ability resolves after its card has died, with its last known stats
    with:
      templates:
        rat: {abilities: [{trigger: play, do: [{add: {attack: 3}}, destroy]}, {trigger: play, target: opponent, do: [{damage: attack}]}]}
    script: [{do: play, entity: rat}]
    expect: {order: [{event: died, template: rat}, {event: damaged, template: seat1, value: 4}]}

  - name: if is tested on queuing, and targets are found on resolving
    with:
      templates:
        quake:
          abilities:
            - {trigger: play, do: [{summon: rat}]}
            - {trigger: play, if: [{equals: [{count: board}, 3]}], target: board, where: [ally], do: [{add: {attack: 1}}]}
    script: [&quake {do: play, entity: quake}]
    expect: {entities: {rat: [{zone: hand, attack: 1}, {zone: board, attack: 2}]}}

  - name: then goes to the back of the queue
    with:
      templates:
        quake: {abilities: [{trigger: play, do: [{signal: one}], then: [{do: [{signal: three}]}]}, {trigger: play, do: [{signal: two}]}]}
    script: [*quake]
    expect: {events: {signal: [{signal: one}, {signal: two}, {signal: three}]}}

  - name: a seat loses after the item, before a death trigger can heal it
    with:
      templates:
        wolf: {abilities: [{trigger: death, target: owner, do: [{heal: 9}]}]}
        bear: {statuses: [trample]}
      levels: {table: {position: [{board: [bear]}, {health: 1, board: [wolf]}]}}
    script: [*trade]
    expect: {state: {outcome: victory}, events: {healed: []}}

  - name: both seats falling at once is a draw
    with: &doom {templates: {quake: {abilities: [{trigger: play, target: seats, do: [{damage: 20}]}]}}}
    script: [*quake]
    expect: {state: {outcome: draw}}

  - name: or a win for the seat whose turn it is
    with: {<<: *doom, rules: {both_dead: active_wins}}
    script: [*quake]
    expect: {state: {outcome: victory}}

  - name: equipment hears its bearer's fights, and a hero its seat's
    with:
      templates:
        sword: {abilities: [{trigger: before_attack, target: bearer, do: [{add: {attack: 1}}]}]}
        druid: {abilities: [{trigger: after_defend, target: triggerer, do: [{damage: 1}]}]}
      levels: {table: {position: [{board: [{template: bear, equipment: sword}]}, {hero: druid}]}}
    script: [{do: attack, entity: bear, target: seat1}]
    expect: {entities: {seat1: {health: 16}, bear: {health: 4}}}

  - name: an event trigger gets the event's entity, its other party and its value
    with:
      templates:
        owl:
          abilities:
            - {trigger: {event: damaged}, if: [{triggerer: [{template: wolf}]}], target: other, do: [{add: {attack: event.value}}]}
            - {trigger: {event: died}, target: triggerer, do: [{send: hand}]}
    script: [*trade]
    expect: {entities: {bear: {attack: 6}, wolf: {zone: hand, health: 2}}}

  - name: a card listens in its ability's zone, and only there
    with:
      templates:
        rat:
          cost: 5
          abilities:
            - {trigger: play_other, zone: hand, do: [{add: {cost: -2}}]}
            - {trigger: play_other, do: [{signal: never}]}
        wolf: {abilities: [{trigger: turn_end, zone: discard, do: [{send: board}]}]}
    script: [*quake, *pass]
    expect: {entities: {rat: {cost: 3}, wolf: {zone: board, health: 2}}, events: {signal: [], summoned: [{template: wolf}]}}

  - name: once_per_turn is spent on queuing, for each ability of each card
    with:
      templates:
        owl: {abilities: [&once {trigger: death_other, if: [once_per_turn], do: [{add: {attack: 1}}]}, *once]}
      levels: {table: {position: [{hand: [quake], board: [rat, rat]}, {mana: 1, hand: [bolt], board: [owl, owl, bear]}]}}
    script: [*quake, *pass, {do: play, entity: bolt, target: bear}]
    expect: {entities: {owl: [{attack: 4}, {attack: 4}]}}

  - name: before_play can cancel a card, whose mana is spent
    with:
      templates:
        owl: {abilities: [{trigger: before_play, if: [{triggerer: [spell, enemy]}], do: [cancel]}]}
        bear: {abilities: [{trigger: play_other, target: triggerer, do: [{signal: heard}]}]}
    script: [&bolt {do: play, entity: bolt, target: seat1}, {do: play, entity: rat}]
    expect:
      entities: {seat0: {mana: 4}, seat1: {health: 20}, bolt: {zone: discard}, rat: {zone: board}}
      events: {cancelled: [{template: bolt}], played: [{template: rat}], signal: [{template: rat}]}

  - name: before_play can scale a card's damage
    with: {templates: {bear: {stats: {spell_damage: 1}, abilities: [{trigger: before_play, do: [{scale: 2}]}]}}}
    script: [*bolt]
    expect: {entities: {seat1: {health: 12}}}

  - name: before_damage scales or cancels only the damage to its own card, before armour
    with:
      templates:
        wolf: {health: 9, statuses: [armor], abilities: [{trigger: before_damage, do: [{scale: 1.5}]}]}
        owl: {statuses: [shell], abilities: [{trigger: before_damage, if: [{at_least: [event.value, 3]}], do: [cancel]}]}
    script: [*trade, {do: play, entity: bolt, target: owl}]
    expect: {entities: {wolf: {health: 5}, bear: {health: 3}, owl: {health: 9, statuses: [{id: shell}]}}}

  - name: damage from before_damage is not interrupted in turn
    with:
      templates:
        bear: {attack: 1, abilities: &thorns [{trigger: before_damage, target: triggerer, do: [{damage: 1}]}]}
        owl: {abilities: *thorns}
    script: [{do: attack, entity: bear, target: owl}]
    expect: {events: {damaged: [{template: bear, value: 1}, {template: owl, value: 1}]}}

  - name: after_damage knows how much landed, and who dealt it
    with: {templates: {owl: {statuses: [armor], abilities: [{trigger: after_damage, target: triggerer, do: [{damage: event.value}]}]}}}
    script: [{do: attack, entity: bear, target: owl}]
    expect: {entities: {bear: {health: 3}, owl: {health: 7}}}

  - name: a counter-attack is not countered, though other abilities hear its damage
    with:
      templates:
        bear: &thorny
          attack: 1
          health: 9
          abilities: [{trigger: after_damage, target: triggerer, do: [{damage: 2}]}, {trigger: after_damage, do: [{signal: ouch}]}]
        owl: *thorny
    script: [{do: attack, entity: bear, target: owl}]
    expect: {entities: {bear: {health: 6}, owl: {health: 6}}, events: {signal: [{}, {}, {}, {}]}}

  - name: nor is one inside a branch
    with:
      templates:
        bear: &spiny
          attack: 1
          health: 9
          abilities: [{trigger: after_damage, do: [{if: [damaged], then: [{also: {target: triggerer, do: [{damage: 2}]}}]}]}]
        owl: *spiny
    script: [{do: attack, entity: bear, target: owl}]
    expect: {entities: {bear: {health: 6}, owl: {health: 6}}}

  - name: nor is one under then, and the rest of that ability still fires
    with:
      templates:
        bear: &riposte
          attack: 1
          health: 9
          abilities: [{trigger: after_damage, do: [{signal: ouch}], then: [{target: triggerer, do: [{damage: 2}]}]}]
        owl: *riposte
    script: [{do: attack, entity: bear, target: owl}]
    expect: {entities: {bear: {health: 6}, owl: {health: 6}}, events: {signal: [{}, {}, {}, {}]}}

  - name: nor is one that listens for the damaged event
    with:
      templates:
        bear: &lashing
          attack: 1
          health: 9
          abilities: [{trigger: {event: damaged}, if: [{triggerer: [self]}], target: other, do: [{damage: 2}]}]
        owl: *lashing
    script: [{do: attack, entity: bear, target: owl}]
    expect: {entities: {bear: {health: 6}, owl: {health: 6}}}

  - name: fractions added to a card's stats add up
    with: {templates: {quake: {abilities: [{trigger: play, repeat: 10, target: board, do: [{add: {attack: 0.3}}]}]}}}
    script: [{do: play, entity: quake}]
    expect: {entities: {bear: {attack: 6}, wolf: {attack: 5}}}

  - name: a chance of 0 fires neither the ability nor its then
    with: {templates: {quake: {abilities: [{trigger: play, chance: 0, do: [{signal: never}], then: [{do: [{signal: never}]}]}]}}}
    script: [*quake]
    expect: {events: {signal: []}}

  - name: two cards that answer each other for ever draw the game
    with:
      templates:
        bear: {abilities: &echo [{id: echo, trigger: after_damage, target: board, where: [enemy], do: [{heal: 1}, {damage: 1}]}]}
        owl: {abilities: *echo}
      levels: {table: {position: [{board: [bear]}, {board: [owl]}]}}
    script: [{do: attack, entity: bear, target: owl}]
    expect: {state: {outcome: draw}, events: {loop_detected: [{ability: echo}]}}
