# Not a fault: a curse costs its owner points, and is on sale only because the hag takes it from there to give to a rival.
format: 1
ruleset: cards
resources: {coins: {refill: 0}, buys: {refill: 1}}
zones: {table: {}}
rules:
  start_hand: 4
  draw_per_turn: 0
  mana_per_turn: 0
  empty_deck: reshuffle
  played_to: table
  play_all: true
  market: {cost: {buys: 1}}
  abilities:
    - {trigger: turn_end, if: [own_turn], do: [{also: {target: {zone: [hand, table]}, where: [own], do: [discard]}}, {draw: 4}]}
    - {trigger: turn_end, if: [own_turn, {at_least: [state.turn, 12]}], do: [end]}
score: {sum: {of: points, target: {zone: [deck, hand, table, discard]}, where: [own]}}
templates:
  penny: {type: spell, abilities: [{trigger: play, do: [{gain: {coins: 1}}]}]}
  hovel: {type: spell, stats: {points: 1}}
  farm: {type: spell, price: {coins: 3}, stats: {points: 2}}
  mill: {base: farm}
  barn: {base: farm}
  curse: {type: spell, stats: {points: -2}}
  hag:
    type: spell
    price: {coins: 3}
    abilities: [{trigger: play, by: others, target: market, where: [{template: curse}], pick: first, do: [{send: discard}]}]
decks: {start: {cards: {penny: 6, hovel: 2}}}
levels:
  duel: {seats: [start, start], piles: {cards: {farm: 12, mill: 12, barn: 12, hag: 8, curse: 20}}}
