# Planted: each purchase is an action of its own, and a mortar hits five times as hard as a sling for the same price.
format: 1
ruleset: cards
rules:
  health: 60
  start_hand: 4
  draw_per_turn: 2
  mana_max: 4
  empty_deck: reshuffle
  actions:
    - {id: buy_sling, cost: 2, do: [{create: {template: sling, zone: discard}}]}
    - {id: buy_bow, cost: 2, do: [{create: {template: bow, zone: discard}}]}
    - {id: buy_salve, cost: 2, do: [{create: {template: salve, zone: discard}}]}
    - {id: buy_mortar, cost: 2, do: [{create: {template: mortar, zone: discard}}]}
templates:
  stone: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{damage: 1}]}]}
  sling: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{damage: 2}]}]}
  bow: {type: spell, cost: 2, abilities: [{trigger: play, target: opponent, do: [{damage: 4}]}]}
  salve: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{heal: 2}]}]}
  mortar: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{damage: 10}]}]}
decks:
  d: {cards: {stone: 8}}
levels:
  duel:
    seats: [d, d]
