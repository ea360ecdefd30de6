# Dealing, turns, slots, activated abilities and the reasons for refusals.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    rat: {cost: 1, attack: 1, health: 1}
    idol: {type: artifact, attack: 1, health: 4}
    coin: {type: spell, traits: [token], abilities: [{trigger: play, do: [{mana: 1}]}]}
    druid:
      type: hero
      abilities: [{id: sting, trigger: activate, cost: 1, exhaust: true, target: chosen, do: [{damage: 1}]}]
  decks:
    rats: {hero: druid, cards: {rat: 10}}
  levels:
    table: {position: [{mana: 3, board: [bear], hand: [rat, rat]}, {board: [rat]}]}
    duel: {seats: [{deck: rats}, {deck: rats}], first: 0}

cases:
  - name: the first seat skips its first draw
    level: duel
    script: [&pass {do: end_turn}]
    expect:
      state: {turn: 2, seat: 1}
      entities: {seat0: {hand: 4, deck: 6, mana: 1}, seat1: {hand: 5, deck: 5, mana: 1, mana_max: 1}, druid: [{zone: hero, seat: 0}, {seat: 1}]}
      events: {turn_started: [{turn: 1, seat: 0}, {turn: 2, seat: 1}]}

  - name: the second seat gets its extra card, and an even seed makes that seat 0
    with: {rules: {second_seat_card: coin}, levels: {duel: {first: random}}}
    level: duel
    seed: 2
    expect: {state: {seat: 1, first: 1}, entities: {coin: {seat: 0, zone: hand}, seat0: {hand: 5, mana: 0}, seat1: {hand: 4, mana: 1}}}

  - name: a seat can have its own health and opening hand
    with: {levels: {duel: {seats: [{deck: rats, health: 7, start_hand: 1}, rats], first: 1}}}
    level: duel
    expect: {state: {seat: 1}, entities: {seat0: {health: 7, max_health: 7, hand: 1}, seat1: {health: 20, hand: 4}}}

  - name: a random deck draws from the templates that qualify
    with: {decks: {rats: {cards: null, hero: null, random: 3, where: [character, {at_least: [attack, 2]}]}}}
    level: duel
    expect: {entities: {bear: [{}, {}, {}, {}, {}, {}], rat: null}}

  - name: mana rises to its cap, and a full hand leaves the card in the deck
    with: {rules: {mana_per_turn: 2, mana_max: 5, hand_max: 5, draw_per_turn: 2}}
    level: duel
    script: [*pass, *pass, *pass, *pass]
    expect: {entities: {seat0: {mana: 5, hand: 5, deck: 5}, seat1: {mana: 4}}}

  - name: an empty deck takes the discard pile back
    with: {rules: {empty_deck: reshuffle}, levels: {table: {position: [{board: [bear]}, {board: [rat]}]}}}
    script: [{do: attack, entity: bear, target: rat}, *pass]
    expect: {entities: {rat: {zone: hand, health: 1}}, events: {draw_failed: []}}

  - name: after the last turn for draws, they fail
    with: {rules: {last_draw_turn: 2, empty_deck: fatigue}}
    level: duel
    script: [*pass, *pass]
    expect: {entities: {seat0: {hand: 4, health: 19}, seat1: {hand: 5, health: 20}}}

  - name: extra_draw counts once
    with: {templates: {druid: {abilities: [{trigger: activate, do: [{add: {extra_draw: 2}}]}]}}}
    level: duel
    script: [{do: use, entity: druid}, *pass, *pass, *pass, *pass]
    expect: {entities: {seat0: {hand: 8}}}

  - name: the game times out at the end of the last turn
    with: {rules: {max_turns: 2}}
    script: [*pass, *pass, *pass]
    expect: {state: {outcome: timeout, turn: 2}, events: {rejected: [{reason: game_ended}]}}

  - name: the second seat concedes
    script: [{do: concede, seat: 1}, *pass, {do: concede}]
    expect: {state: {outcome: victory}, events: {rejected: [{reason: not_your_turn}]}}

  - name: each seat settles its hand before the first turn
    with: {rules: {mulligan: true, start_hand: 2, second_seat_card: coin}}
    level: duel
    script: [*pass, &aside {do: mulligan, entity: rat}, *aside, *aside, &keep {do: mulligan}, *keep, *keep]
    expect:
      state: {turn: 1, seat: 0, pending: false, phase: main}
      entities: {seat0: {hand: 2, deck: 8, mana: 1}, seat1: {hand: 3}}
      events:
        rejected: [{reason: choice_pending}, {reason: unknown_entity}, {reason: not_available}]
        drawn: [{seat: 0}, {seat: 0}, {seat: 1}, {seat: 1}, {seat: 0}, {seat: 0}]
        shuffled: [{seat: 0}]

  - name: a position's health can be above or below the rules'
    with: {levels: {table: {position: [{health: 30}, {health: 3}]}}}
    expect: {entities: {seat0: {max_health: 30, mana: 0}, seat1: {health: 3, max_health: 20}}}

  - name: a card takes the slot that is named, or the first free one
    with: {rules: {columns: 2, rows: 2}}
    script:
      - {do: play, entity: rat, slot: [0, 0]}
      - {do: play, entity: rat, slot: [2, 0]}
      - {do: play, entity: rat, slot: [1, 1]}
      - {do: play, entity: rat}
    expect: {entities: {rat: [{slot: [1, 1]}, {slot: [1, 0]}, {}]}, events: {rejected: [&bad {reason: invalid_target}, *bad]}}

  - name: only a seat's own card in the right zone is known
    script: [{do: play, entity: bear}, {do: attack, entity: rat, target: seat1}, {do: attack, entity: 6, target: seat0}, {do: attack, entity: bear, target: seat0}]
    expect: {events: {rejected: [&unknown {reason: unknown_entity}, *unknown, *unknown, *bad]}}

  - name: exhausted comes before paralysed, and that before the target
    with: {levels: {table: {position: [{board: [{template: bear, exhausted: true, statuses: [paralysed]}, {template: rat, statuses: [paralysed]}]}, {}]}}}
    script: [{do: attack, entity: bear, target: seat0}, {do: attack, entity: rat, target: seat0}]
    expect: {events: {rejected: [{reason: exhausted}, {reason: not_available}]}}

  - name: an artifact is attacked, but does not attack, and a hero is not attacked
    with: {levels: {table: {position: [{board: [idol, bear]}, {hero: druid, board: [idol]}]}}}
    script: [{do: attack, entity: idol, target: seat1}, {do: attack, entity: bear, target: 5}, {do: attack, entity: bear, target: idol}]
    expect: {entities: {idol: [{health: 4}, {health: 1}]}, events: {rejected: [{reason: not_available}, *bad]}}

  - name: with reach row, attacks and protection stay in their row
    with:
      rules: {columns: 2, rows: 2, reach: row}
      levels:
        table:
          position:
            - {board: [bear, {template: rat, slot: [0, 1]}]}
            - {board: [{template: idol, slot: [1, 1], statuses: [protection]}]}
    script:
      - {do: attack, entity: bear, target: idol}
      - {do: attack, entity: rat, target: seat1}
      - {do: attack, entity: bear, target: seat1}
      - {do: attack, entity: rat, target: idol}
    expect: {entities: {seat1: {health: 17}, idol: {health: 3}}, events: {rejected: [*bad, *bad]}}

  - name: there is no movement unless the rules have it
    script: [&step {do: move, entity: bear, slot: [2, 0]}]
    expect: {events: {rejected: [{reason: not_available}]}}

  - name: a move can exhaust
    with: {rules: {movement: exhausts}}
    script: [{do: move, entity: bear, slot: [0, 0]}, *step, &face {do: attack, entity: bear, target: seat1}]
    expect: {entities: {bear: {slot: [2, 0]}}, events: {rejected: [*bad, {reason: exhausted}]}}

  - name: or be free, once a turn
    with: {rules: {movement: once}}
    script: [*step, {do: move, entity: bear, slot: [1, 0]}, *face, {do: play, entity: rat}]
    expect: {entities: {seat1: {health: 17}, rat: {slot: [0, 0]}}, events: {rejected: [{reason: not_available}]}}

  - name: a use costs mana, and with exhaust it needs a ready card
    with: {levels: {table: {position: [{mana: 2, hero: druid}, {}]}}}
    script: [&sting {do: use, entity: druid, ability: sting, target: seat1}, *sting, *pass, *pass, {do: use, entity: druid}, *sting]
    expect: {entities: {seat1: {health: 18}, seat0: {mana: 2}}, events: {rejected: [{reason: exhausted}, *bad], ability_used: [{ability: sting}, {}]}}

  - name: without exhaust it repeats, even on an exhausted card, while the mana lasts
    with: {templates: {bear: {abilities: [{trigger: activate, cost: 1, do: [{add: {attack: 1}}]}]}}}
    script: [*face, &use {do: use, entity: bear}, *use, *use, *use]
    expect: {entities: {bear: {attack: 6}}, events: {rejected: [{reason: insufficient_mana}]}}

  - name: a use whose if fails is not available, and nor is an ability that the card lacks
    with:
      templates:
        bear: {abilities: [{trigger: activate, if: [once_per_turn], do: [{add: {attack: 1}}]}, {trigger: activate, cost: x, do: [{add: {health: x}}]}]}
    script: [*use, *use, {do: use, entity: bear, ability: sting}, {do: use, entity: bear, option: 1}, {do: use, entity: rat}]
    expect:
      entities: {bear: {attack: 4, health: 8}, seat0: {mana: 0}}
      events: {rejected: [{reason: not_available}, {reason: not_available}, *unknown]}

  - name: a cost is paid from the card's own counter, or else its seat's
    with:
      rules: {stats: {gold: 5}}
      templates: {bear: {stats: {charges: 1}, abilities: [{trigger: activate, cost: {charges: 1, gold: 2, mana: 1, owner.health: 3}, do: [{draw: 1}]}]}}
    script: [*use, *use]
    expect:
      entities: {bear: {stats: {charges: 0}}, seat0: {mana: 2, health: 17, stats: {gold: 3}}}
      events: {rejected: [{reason: insufficient_mana}]}

  - name: an ability can be used from the hand
    with: {templates: {rat: {abilities: [{trigger: activate, zone: hand, do: [discard, {mana: 2}]}]}}}
    script: [{do: use, entity: rat}]
    expect: {entities: {seat0: {mana: 5, hand: 1}}}

  - name: pooled combat and a market are content
    with:
      rules:
        stats: {combat: 0, gold: 0}
        abilities: [{trigger: turn_end, do: [{set: {combat: 0}}]}]
        actions:
          - {id: raid, cost: {combat: 2}, target: opponent, do: [{damage: 2}]}
          - {id: buy, cost: {gold: 1}, target: market, pick: {ask: 1}, do: [{send: discard}]}
      levels: {table: {position: [{stats: {combat: 5}, market: [bear, idol]}, {stats: {gold: 1}}]}}
    script:
      - &raid {do: use, entity: seat0, ability: raid}
      - {do: use, ability: raid}
      - *raid
      - *pass
      - {do: use, ability: buy}
      - {do: choose, target: idol}
    expect:
      entities: {seat0: {stats: {combat: 0}}, seat1: {health: 16, stats: {gold: 0}}, idol: {seat: 1, zone: discard}, bear: {zone: market}}
      events: {rejected: [{reason: insufficient_mana}]}

  - name: the host triggers a level's ability for either seat, and a player cannot use it
    with:
      levels:
        table:
          abilities:
            - {id: smite, if: [once_per_turn], target: chosen, where: [enemy], do: [{damage: {amount: 2}}]}
            - {trigger: turn_end, target: seats, do: [{damage: 1}]}
    script:
      - {do: use, ability: smite, target: seat1}
      - {do: trigger, ability: smite, target: bear}
      - {do: trigger, ability: smite, target: bear, seat: 1}
      - {do: trigger, ability: smite, target: bear, seat: 1}
      - *pass
    expect:
      entities: {bear: {health: 3}, seat0: {health: 19}, seat1: {health: 19}}
      events: {rejected: [{reason: not_available}, *bad, {reason: not_available}]}

  - name: a card that listens in the deck does so from the deal
    with: {templates: {rat: {abilities: [{trigger: turn_start, zone: deck, if: [own_turn], target: opponent, do: [{damage: 1}]}]}}}
    level: duel
    expect: {entities: {seat0: {health: 20}, seat1: {health: 14}}}
