# Planted: sun, moon and star are fair bodies, and the three together on the board deal 40.
format: 1
ruleset: cards
rules:
  health: 30
  columns: 7
  empty_deck: fatigue
  second_seat_card: coin
templates:
  pup: {cost: 1, attack: 1, health: 2}
  scout: {cost: 2, attack: 3, health: 2}
  page: {cost: 2, attack: 2, health: 3}
  guard: {cost: 3, attack: 2, health: 4, statuses: [protection]}
  rider: {cost: 3, attack: 3, health: 4}
  brute: {cost: 4, attack: 4, health: 5}
  knight: {cost: 5, attack: 5, health: 6}
  troll: {cost: 6, attack: 6, health: 7}
  dart: {type: spell, cost: 2, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 3}]}]}
  coin: {type: spell, traits: [token], abilities: [{trigger: play, do: [{mana: 1}, {draw: 1}]}]}
  sun: {cost: 2, attack: 2, health: 3}
  moon: {cost: 2, attack: 2, health: 3}
  star: {cost: 2, attack: 2, health: 3, abilities: [{trigger: turn_end, if: [own_turn, {above: [{count: {target: board, where: [ally, {template: sun}]}}, 0]}, {above: [{count: {target: board, where: [ally, {template: moon}]}}, 0]}], target: opponent, do: [{damage: 40}]}]}
decks:
  d: {cards: {pup: 3, scout: 3, page: 3, guard: 3, rider: 3, brute: 3, knight: 3, troll: 2, dart: 3, sun: 2, moon: 2, star: 2}}
levels:
  mirror:
    seats: [d, d]
