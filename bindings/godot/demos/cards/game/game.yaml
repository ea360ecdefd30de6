# The text on each card is written by the engine, from these abilities.
format: 1
ruleset: cards

rules: {health: 20, start_hand: 4, empty_deck: fatigue, second_seat_card: fair_wind}

templates:
  gull: {name: Gull, cost: 1, attack: 2, health: 2}
  deckhand: {name: Deckhand, cost: 2, attack: 3, health: 3}
  bosun:
    name: Bosun
    cost: 4
    attack: 3
    health: 4
    abilities: [{trigger: ongoing, target: board, where: [ally, {not: self}], do: [{add: {attack: 1}}]}]
  harpoon:
    name: Harpoon
    type: spell
    cost: 2
    abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 3}]}]
  crab: {name: Crab, cost: 1, attack: 1, health: 1, statuses: [shell]}
  turtle: {name: Turtle, cost: 3, attack: 2, health: 4, statuses: [protection]}
  octopus:
    name: Octopus
    cost: 4
    attack: 4
    health: 3
    abilities: [{trigger: play, do: [{summon: crab}]}]
  high_tide:
    name: High tide
    type: spell
    cost: 2
    abilities: [{trigger: play, target: board, where: [ally], do: [{add: {attack: 1, health: 1}}]}]
  fair_wind:
    name: Fair wind
    type: spell
    traits: [token]
    abilities: [{trigger: play, do: [{mana: 2}, {draw: 1}]}]

decks:
  crew: {cards: {gull: 6, deckhand: 6, bosun: 4, harpoon: 4}}
  reef: {cards: {crab: 6, turtle: 6, octopus: 4, high_tide: 4}}

levels:
  harbour:
    seats: [{deck: crew}, {deck: reef}]
