# Cards that change, count and reorder a supply of piles, which the engine indexes.
format: 1
ruleset: cards
resources: {coins: {refill: 3}, buys: {refill: 2}}
zones:
  table: {}
  shelf: {shared: true, ordered: true, for_sale: true}
  prizes: {shared: true}
rules:
  health: 30
  start_hand: 5
  mana_per_turn: 0
  draw_per_turn: 4
  hand_max: 7
  max_turns: 10
  empty_deck: reshuffle
  played_to: table
  play_all: true
  market: {cost: {buys: 1}}
  stats: {seen: 0}
  phases:
    - {id: tricks, allow: play, where: [{not: {trait: money}}]}
    - {id: money, allow: play, where: [{any: [{trait: money}, {template: stamp}]}]}
    - {id: shop, allow: buy, where: [{not: {trait: banned}}]}
  abilities:
    - trigger: turn_end
      if: [own_turn]
      do:
        - add: {seen: {sum: {of: worth, target: [market, {zone: [shelf, prizes]}], where: [{trait: money}]}}}
        - add: {seen: {count: {target: all, where: [ally, spell, {template: penny}]}}}
        - add: {seen: {mul: [empty_piles, 100]}}
        - also: {target: {zone: table}, where: [own], do: [discard]}
templates:
  penny:
    type: spell
    traits: [money]
    price: {coins: 1}
    stats: {worth: 1}
    abilities: [{trigger: play, do: [{gain: {coins: worth}}]}]
  crown: {base: penny, price: {coins: 3}, stats: {worth: 2}}
  stamp:
    type: spell
    price: {coins: 1}
    abilities: [{trigger: play, target: market, where: [{trait: money}], pick: random, do: [{add: {worth: 1}}]}]
  ban:
    type: spell
    price: {coins: 1}
    abilities: [{trigger: play, target: market, where: [{template: crown}], pick: first, do: [{add_trait: banned}]}]
  forge:
    type: spell
    price: {coins: 2}
    abilities: [{trigger: play, target: market, where: [{template: penny}], pick: random, do: [{transform: crown}]}]
  refund:
    type: spell
    price: {coins: 1}
    abilities:
      - {trigger: play, target: hand, where: [own, {trait: money}], pick: first, do: [{send: {zone: shelf, top: true}}]}
  award:
    type: spell
    price: {coins: 2}
    played_to: market
    abilities: [{trigger: play, target: {zone: prizes}, where: [spell], pick: random, do: [{send: deck}]}]
decks:
  purse: {cards: {penny: 4, stamp: 1, ban: 1, forge: 1, refund: 1, award: 1}}
score: {sum: {of: worth, target: {zone: [deck, hand, table, discard]}, where: [own]}}
levels:
  fair:
    seats: [purse, purse, purse]
    teams: [[0, 2]]
    piles:
      - {cards: {penny: 6, crown: 3, stamp: 2, ban: 1, forge: 2, award: 1}}
      - {zone: shelf, cards: {refund: 2, crown: 2}}
      - {zone: prizes, cards: {crown: 2, stamp: 1}}
