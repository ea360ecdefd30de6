# A deck-builder for up to four seats that uses every kind of declared zone, with a market, phases and choices.
format: 1
ruleset: cards
resources: {coins: {refill: 0}, buys: {refill: 2}}
zones:
  table: {}
  peek: {seen_by: owner}
  vault: {seen_by: none, ordered: true}
  trash: {shared: true}
  stock: {shared: true, ordered: true, seen_by: none}
  staples: {shared: true, for_sale: true}
rules:
  health: 8
  start_hand: 4
  mana_per_turn: 0
  draw_per_turn: 3
  hand_max: 6
  max_turns: 16
  empty_deck: reshuffle
  open_decks: true
  played_to: table
  play_all: true
  market: {cost: {buys: 1}, size: 3, from: stock}
  phases: [{id: main, allow: [play, use, attack]}, {id: shop, allow: [buy]}]
  abilities: [{trigger: turn_end, if: [own_turn], target: {zone: table}, where: [own], do: [discard]}]
statuses: {safe: {}}
templates:
  penny: {type: spell, price: {coins: 1}, abilities: [{trigger: play, do: [{gain: {coins: 1}}]}]}
  crown: {type: spell, price: {coins: 3}, abilities: [{trigger: play, do: [{gain: {coins: 3}}]}]}
  echo:
    type: spell
    price: {coins: 2}
    abilities: [{trigger: play, target: hand, where: [own], pick: ask, do: [{play: 2}]}]
  raid:
    type: spell
    traits: [attack]
    price: {coins: 2}
    abilities:
      - trigger: play
        by: {seats: enemies, where: [{not: {status: safe}}]}
        target: hand
        where: [own]
        pick: {ask: {sub: [owner.hand, 3]}}
        do: [discard]
  wall:
    type: spell
    price: {coins: 1}
    abilities:
      - trigger: before_play
        zone: hand
        if: [{triggerer: [enemy, {trait: attack}]}]
        optional: true
        target: owner
        do: [{status: {id: safe, duration: 1}}]
  barter:
    type: spell
    price: {coins: 2}
    abilities:
      - trigger: play
        target: hand
        where: [own]
        pick: ask
        do: [{send: trash}]
        then:
          - target: [market, {zone: staples}]
            where: [{at_most: [price, {add: [2, {sum: {of: price, target: last_targeted}}]}]}]
            pick: ask
            do: [{send: discard}]
  spyglass:
    type: spell
    price: {coins: 1}
    abilities:
      - trigger: play
        do: [{reveal: {count: 2, to: peek}}]
        then: [{target: {zone: peek}, where: [own], pick: {ask: {min: 0, count: 2}}, do: [{send: {zone: vault, top: true}}]}]
  key:
    type: spell
    price: {coins: 1}
    played_to: trash
    abilities: [{trigger: play, target: {zone: vault}, where: [own], pick: first, do: [{send: hand}]}]
  dig: {type: spell, price: {coins: 1}, abilities: [{trigger: play, do: [{reveal: {to: table, until: [{template: crown}]}}]}]}
  thug: {price: {coins: 2}, attack: 1, intents: [{id: jab, target: opponent, do: [{damage: 1}]}, {do: [{heal: 1}]}]}
  trap: {type: secret, abilities: [{trigger: before_attack, do: [cancel]}]}
decks:
  purse: {cards: {penny: 4, spyglass: 2, raid: 1, wall: 1, echo: 1, barter: 1}}
levels:
  two:
    seats: [purse, purse]
    piles: &piles
      - {zone: staples, cards: {penny: 3, crown: 2}}
      - {zone: stock, cards: {echo: 2, raid: 2, wall: 1, key: 2, dig: 1, thug: 2}}
      - {zone: vault, cards: [crown, key]}
  four: {seats: [purse, purse, purse, purse], piles: *piles}
  doubles: {base: four, teams: [[0, 2], [1, 3]]}
