# yaml-language-server: $schema=sandtable.schema.json
#
# A small deck-builder. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets bots learn what to buy, and says what each card is worth
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: cards

resources:
  coin: {refill: 0}                   # what you do not spend is lost when your next turn starts

zones:
  played: {}                          # where cards lie until the turn ends
  supply: {shared: true, ordered: true, seen_by: none}

rules:
  health: 40
  start_hand: 5
  draw_per_turn: 0                    # you draw your next hand as your turn ends
  mana_per_turn: 0
  empty_deck: reshuffle
  max_turns: 100
  open_decks: true
  played_to: played
  play_all: true                      # one command plays every card that needs no choice
  market: {size: 4, from: supply}
  weights: {hand: 0}                  # bots must not mind an empty hand
  abilities:
    - trigger: turn_end
      if: [own_turn]
      do: [{also: {target: {zone: [hand, played]}, where: [own], do: [discard]}}, {draw: 5}]
    - trigger: turn_start             # the first hand is smaller; without this, whoever starts wins three games in four
      if: [own_turn, {equals: [state.turn, 1]}]
      do: [{discard: 2}]

templates:
  penny: {type: spell, abilities: [{trigger: play, do: [{gain: {coin: 1}}]}]}
  sling: {type: spell, abilities: [{trigger: play, target: opponent, do: [{damage: 1}]}]}

  # A card with a price can be bought from the market, into your discard pile.
  trader: {type: spell, price: {coin: 3}, abilities: [{trigger: play, do: [{gain: {coin: 2}}, {draw: 1}]}]}
  archer: {type: spell, price: {coin: 3}, abilities: [{trigger: play, target: opponent, do: [{damage: 2}]}]}
  healer: {type: spell, price: {coin: 2}, abilities: [{trigger: play, target: owner, do: [{heal: 1}, {draw: 1}]}]}
  raider:
    type: spell
    price: {coin: 4}
    abilities:                        # effects act on the target, so what is for you goes under `then`
      - {trigger: play, target: opponent, do: [{damage: 2}], then: [{do: [{gain: {coin: 1}}]}]}
  knight: {type: spell, price: {coin: 5}, abilities: [{trigger: play, target: opponent, do: [{damage: 3}]}]}

decks:
  purse: {cards: {penny: 8, sling: 2}}

levels:
  fair:
    seats: [purse, purse]
    piles: {zone: supply, cards: {trader: 10, archer: 10, raider: 10, healer: 8, knight: 10}}
