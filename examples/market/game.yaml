# Fish Market: a deck-builder with no board to fight over. Cards bring coin and muscle. Coin buys better cards from a
# shared stall, which the day's catch restocks, and muscle is spent on a rival.
#
#   sandtable playtest examples/market
format: 1
ruleset: cards
name: Fish Market

resources: # what is left of either is lost when the seat's next turn starts
  coin: {refill: 0}
  muscle: {refill: 0}

zones:
  counter: {name: counter} # where played cards lie until the turn ends
  catch: {name: catch, shared: true, ordered: true, seen_by: none}
  harbour: {name: harbour, shared: true} # cards that are thrown back

rules:
  health: 30
  start_hand: 5
  draw_per_turn: 0 # a seat draws its next hand as its turn ends
  mana_per_turn: 0
  empty_deck: reshuffle
  max_turns: 200
  open_decks: true
  second_seat_card: porter # makes up for going later
  played_to: counter
  play_all: true
  market: {size: 5, from: catch}
  # Bots value a bought card by its ai_value, and must not mind an empty hand.
  weights: {hand: 0, seat_health: 2}
  actions:
    - id: shove
      name: Shove
      text: Spend all your muscle on the next rival.
      if: [{above: [muscle, 0]}]
      target: opponent
      do: [{damage: owner.muscle}, {set: {owner.muscle: 0}}]
  abilities:
    - trigger: turn_end
      if: [own_turn]
      text: Discard your hand and what you played, and draw five.
      do: [{also: {target: {zone: [hand, counter]}, where: [own], do: [discard]}}, {draw: 5}]

templates:
  # What everyone starts with
  sprat: {name: Sprat, type: spell, traits: [small_fry], ai_value: -1, abilities: [{trigger: play, do: [{gain: {coin: 1}}]}]}
  elbow: {name: Elbow, type: spell, traits: [small_fry], abilities: [{trigger: play, do: [{gain: {muscle: 1}}]}]}

  # For sale
  herring:
    name: Herring
    type: spell
    price: {coin: 1}
    ai_value: 4
    abilities: [{trigger: play, do: [{gain: {coin: 2}}]}]
  porter:
    name: Porter
    type: spell
    price: {coin: 2}
    ai_value: 5
    abilities: [{trigger: play, do: [{gain: {muscle: 2}}]}]
  gull:
    name: Gull
    type: spell
    price: {coin: 2}
    ai_value: 4
    text: Gain 1 muscle. You may throw a Sprat or an Elbow from your discard pile into the harbour.
    abilities:
      - {trigger: play, do: [{gain: {muscle: 1}}]}
      - {trigger: play, target: discard, where: [own, {trait: small_fry}], pick: {ask: {min: 0}}, do: [{send: harbour}]}
  hot_chowder:
    name: Hot Chowder
    type: spell
    price: {coin: 3}
    ai_value: 6
    abilities: [{trigger: play, target: owner, do: [{gain: {coin: 1}}, {heal: 2}]}]
  haggler:
    name: Haggler
    type: spell
    price: {coin: 4}
    ai_value: 8
    abilities: [{trigger: play, choose: [{do: [{gain: {coin: 2}}]}, {do: [{gain: {muscle: 3}}]}]}]
  salmon:
    name: Salmon
    type: spell
    price: {coin: 4}
    ai_value: 8
    abilities: [{trigger: play, do: [{gain: {coin: 3, muscle: 1}}]}]
  auctioneer:
    name: Auctioneer
    type: spell
    price: {coin: 4}
    ai_value: 9
    text: Play a card from your hand twice.
    abilities: [{trigger: play, target: hand, where: [own, spell], pick: ask, do: [{play: 2}]}]
  fishwife:
    name: Fishwife
    type: spell
    price: {coin: 5}
    ai_value: 12
    text: Gain 3 muscle. Each rival discards down to four cards.
    abilities:
      - {trigger: play, do: [{gain: {muscle: 3}}]}
      - {trigger: play, by: enemies, target: hand, where: [own], pick: {ask: {sub: [owner.hand, 4]}}, do: [discard]}
  smokehouse: # stays in play, and pays every turn
    name: Smokehouse
    type: artifact
    price: {coin: 5}
    ai_value: 12
    abilities: [{trigger: turn_start, if: [own_turn], do: [{gain: {coin: 1, muscle: 1}}]}]
  swordfish:
    name: Swordfish
    type: spell
    price: {coin: 6}
    ai_value: 16
    abilities: [{trigger: play, do: [{gain: {muscle: 6}}]}]

decks:
  basket: {name: The basket, cards: {sprat: 8, elbow: 2}}

levels:
  market_day:
    name: Market day
    seats: [basket, basket]
    piles:
      zone: catch
      cards: {herring: 10, porter: 10, gull: 6, hot_chowder: 8, haggler: 8, salmon: 8, auctioneer: 4, fishwife: 6,
              smokehouse: 6, swordfish: 6}

goals: # `sandtable playtest` fails if the game drifts outside these
  - {metric: first_win_rate, min: 0.44, max: 0.56} # the porter makes up for going second, and no more
  - {metric: length, min: 16, max: 24} # turns: long enough for purchases to come round
  - {bot: [greedy, random], min: 0.85} # what you buy matters
