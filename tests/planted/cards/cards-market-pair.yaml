# Planted: flint and steel are bought, and give 1 combat each, but 25 once both are on the board.
format: 1
ruleset: cards
rules:
  health: 50
  max_health: 999
  start_hand: 5
  hand_max: 50
  draw_per_turn: 0
  mana_per_turn: 0
  columns: 30
  empty_deck: reshuffle
  max_turns: 100
  open_decks: true
  stats: {trade: 0, combat: 0}
  weights: {hand: 0, board: 1, health: 1, seat_health: 2, stats: {trade: 1, combat: 1}}
  actions:
    - {id: face, if: [{above: [combat, 0]}], target: opponent, where: [{not: {status: protected}}], do: [{damage: owner.combat}, {set: {owner.combat: 0}}]}
    - {id: raze, target: chosen, where: [enemy, {trait: base}, {not: {status: protected}}, {at_most: [health, owner.combat]}], do: [{add: {owner.combat: {mul: [-1, target.health]}}}, destroy]}
    - {id: buy, if: [{above: [{count: {target: market, where: [cheap]}}, 0]}], target: market, where: [cheap], pick: {ask: 1}, do: [{add: {owner.trade: {mul: [-1, target.price]}}}, {send: discard}], then: [restock]}
  abilities:
    - {trigger: turn_start, if: [own_turn], then: [restock]}
    - {trigger: turn_end, if: [own_turn], do: [{set: {trade: 0, combat: 0}}, {also: {target: hand, where: [ally], do: [discard]}}, {also: {target: board, where: [ally, {not: {trait: base}}], do: [discard]}}, {draw: 5}]}
conditions:
  cheap: {at_most: [price, owner.trade]}
abilities:
  restock: {repeat: {sub: [5, {count: market}]}, target: catalog, where: [{above: [price, 0]}], pick: {random: 1}, do: [{create: {zone: market}}]}
templates:
  skiff: {type: artifact, abilities: [{trigger: play, target: owner, do: [{add: {trade: 1}}]}]}
  dagger: {type: artifact, abilities: [{trigger: play, target: owner, do: [{add: {combat: 1}}]}]}
  hauler: {type: artifact, stats: {price: 2}, abilities: [{trigger: play, target: owner, do: [{add: {trade: 2}}]}, {id: scrap, trigger: activate, do: [{add: {owner.combat: 2}}, {transform: gone}]}]}
  spore: {type: artifact, traits: [green], stats: {price: 1}, abilities: [{trigger: play, target: owner, do: [{add: {combat: 3}}]}, {id: ally, trigger: activate, if: [once_per_turn, {above: [{count: {target: board, where: [ally, {trait: green}]}}, 1]}], target: owner, do: [{draw: 1}]}]}
  post: {type: artifact, health: 4, traits: [base], statuses: [protection], stats: {price: 3}, abilities: [{id: pay, trigger: activate, if: [once_per_turn], target: owner, do: [{add: {trade: 1}}]}]}
  flint: {type: artifact, stats: {price: 2}, abilities: [{trigger: play, target: owner, do: [{add: {combat: 1}}]}]}
  steel: {type: artifact, stats: {price: 2}, abilities: [{trigger: play, target: owner, do: [{add: {combat: 1}}]}, {trigger: play, if: [{above: [{count: {target: board, where: [ally, {template: flint}]}}, 0]}], target: owner, do: [{add: {combat: 25}}]}]}
  gone: {type: artifact, traits: [base, token], statuses: [stealth]}
decks:
  start: {cards: {skiff: 8, dagger: 2}}
levels:
  duel:
    seats: [start, start]
