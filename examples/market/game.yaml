# Fish Market: a deck-builder with no board to fight over. Cards add to two pools, coin and muscle. Coin buys better
# cards from a shared stall, and muscle is spent on the rival. None of this is built in: it is all in this file.
#
#   sandtable playtest examples/market
format: 1
ruleset: cards
name: Fish Market

rules:
  health: 30
  start_hand: 5
  draw_per_turn: 0 # a seat draws its next hand as its turn ends
  mana_per_turn: 0
  empty_deck: reshuffle
  max_turns: 100
  open_decks: true
  second_seat_card: porter # makes up for going second
  stats: {coin: 0, muscle: 0}
  # Bots value a bought card by its ai_value, and must not mind an empty hand.
  weights: {hand: 0, seat_health: 2, stats: {coin: 1, muscle: 1}}
  actions:
    - id: shove
      name: Shove
      text: Spend all your muscle on the rival.
      if: [{above: [muscle, 0]}]
      target: opponent
      do: [{damage: owner.muscle}, {set: {owner.muscle: 0}}]
    - id: buy
      name: Buy
      text: Buy a card from the stall into your discard pile.
      if: [{above: [{count: {target: market, where: [affordable]}}, 0]}]
      target: market
      where: [affordable]
      pick: {ask: 1}
      do: [{add: {owner.coin: {mul: [-1, target.price]}}}, {send: discard}]
      then: [restock]
  abilities:
    - {trigger: turn_start, if: [own_turn], then: [restock]}
    - trigger: turn_end
      if: [own_turn]
      text: Lose what is left in your pools and your hand, and draw five.
      do: [{set: {coin: 0, muscle: 0}}, {also: {target: hand, where: [ally], do: [discard]}}, {draw: 5}]

conditions:
  affordable: {at_most: [price, owner.coin]}

abilities:
  restock:
    repeat: {sub: [5, {count: market}]}
    target: catalog
    where: [{above: [price, 0]}]
    pick: {random: 1}
    do: [{create: {zone: market}}]

templates:
  # What everyone starts with
  sprat: {name: Sprat, type: spell, abilities: [{trigger: play, target: owner, do: [{add: {coin: 1}}]}]}
  elbow: {name: Elbow, type: spell, abilities: [{trigger: play, target: owner, do: [{add: {muscle: 1}}]}]}

  # For sale
  herring:
    name: Herring
    type: spell
    stats: {price: 2}
    ai_value: 4
    abilities: [{trigger: play, target: owner, do: [{add: {coin: 2}}]}]
  porter:
    name: Porter
    type: spell
    stats: {price: 2}
    ai_value: 5
    abilities: [{trigger: play, target: owner, do: [{add: {muscle: 2}}]}]
  hot_chowder:
    name: Hot Chowder
    type: spell
    stats: {price: 3}
    ai_value: 6
    abilities: [{trigger: play, target: owner, do: [{add: {coin: 1}}, {heal: 2}]}]
  haggler:
    name: Haggler
    type: spell
    stats: {price: 3}
    ai_value: 7
    abilities:
      - trigger: play
        choose:
          - {target: owner, do: [{add: {coin: 2}}]}
          - {target: owner, do: [{add: {muscle: 3}}]}
  salmon:
    name: Salmon
    type: spell
    stats: {price: 4}
    ai_value: 8
    abilities: [{trigger: play, target: owner, do: [{add: {coin: 3, muscle: 1}}]}]
  fishwife:
    name: Fishwife
    type: spell
    stats: {price: 5}
    ai_value: 12
    abilities: [{trigger: play, target: owner, do: [{add: {muscle: 3}}, {also: {target: opponent, do: [{discard: 1}]}}]}]
  smokehouse: # stays in play, and pays every turn
    name: Smokehouse
    type: artifact
    stats: {price: 5}
    ai_value: 12
    abilities: [{trigger: turn_start, if: [own_turn], target: owner, do: [{add: {coin: 1, muscle: 1}}]}]
  swordfish:
    name: Swordfish
    type: spell
    stats: {price: 6}
    ai_value: 16
    abilities: [{trigger: play, target: owner, do: [{add: {muscle: 6}}]}]

decks:
  basket: {name: The basket, cards: {sprat: 8, elbow: 2}}

levels:
  market_day: {name: Market day, seats: [basket, basket]}

goals: # `sandtable playtest` fails if the game drifts outside these
  - {metric: first_win_rate, min: 0.44, max: 0.56} # the porter makes up for going second, and no more
  - {metric: length, min: 16, max: 24} # turns: long enough for purchases to come round
  - {bot: [greedy, random], min: 0.85} # what you buy matters
