# Cards for one to four seats, with a second resource, a kind of damage and ways to win of its own. It is for the tests
# that play at random, and is not meant to be fair.
format: 1
ruleset: cards

resources:
  gems: {start: 1, income: 1, max: 14}
damage_kinds:
  fire: {}
stats:
  renown: {min: 0, max: 9}
win: {if: {at_least: [gems, 14]}}
end: {if: {at_least: [state.turn, 36]}}
score: {add: [renown, gems]}

rules:
  health: 9
  columns: 3
  start_hand: 3
  hand_max: 6
  mana_per_turn: 2
  mulligan: true
  empty_deck: reshuffle
  second_seat_card: purse
  actions:
    - {id: boast, cost: {mana: 1, gems: 1}, if: [once_per_turn], do: [{add: {renown: 2}}]}

statuses:
  oiled: {modify: [{stat: incoming, mul: 2}]}
  burning: {abilities: [{trigger: turn_end, do: [{damage: {kind: fire, amount: 0.5}}]}]}

templates:
  purse: {type: spell, traits: [token], abilities: [{trigger: play, do: [{gain: {gems: 1}}]}]}
  imp: {cost: 1, attack: 2, damage_kind: fire, immune: [fire, burning]}
  oak: {cost: 2, attack: 1, health: 4, armor: {fire: -1, physical: 0.5}, statuses: [protection]}
  knight: {cost: {mana: 2, gems: 1}, attack: 4, health: 3, statuses: [trample]}
  spy: {cost: 1, attack: 1, statuses: [stealth], abilities: [{trigger: death, target: ask, do: [{damage: 1}]}]}
  captain:
    cost: 3
    attack: 2
    health: 2
    abilities: [{trigger: ongoing, target: board, where: [ally, adjacent], do: [{add: {health: 1}}]}]
  lance: {type: equipment, cost: 1, abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 1}}]}]}
  flare:
    type: spell
    cost: {gems: 1}
    abilities: [{trigger: play, target: chosen, do: [{damage: {kind: fire, min: 1, max: 3}}, {status: burning}]}]
  tar: {type: spell, cost: 1, abilities: [{trigger: play, target: opponent, do: [{status: {id: oiled, duration: 5}}]}]}
  quake: {type: spell, cost: 3, abilities: [{trigger: play, target: seats, do: [{damage: 2}]}]}
  scout:
    type: spell
    cost: 1
    abilities: [{trigger: play, target: deck, where: [own], pick: {ask: {among: 2}}, do: [{send: hand}]}]
  bribe:
    type: spell
    cost: {mana: 1, gems: 2}
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [change_owner]}]
  pact: {type: spell, cost: 5, abilities: [{trigger: play, chance: 0.3, target: owner, do: [lose], then: [{do: [draw]}]}]}
  ambush: {type: secret, cost: 1, abilities: [{trigger: before_defend, target: triggerer, do: [{damage: 2}]}]}
  tithe: {type: secret, cost: 1, abilities: [{trigger: play_other, target: owner, do: [{gain: {gems: 1}}]}]}

decks:
  guild: {cards: {imp: 2, oak: 1, knight: 2, spy: 1, captain: 1, lance: 1, flare: 2, quake: 1, scout: 1, ambush: 1}}
  rabble: {random: 12, where: [{not: {trait: token}}]}

levels:
  duel: {seats: [guild, rabble], resources: {gems: [0, 2]}}
  alone: {seats: [guild]}
  brawl: {seats: [guild, rabble, rabble]}
  doubles: {seats: [guild, rabble, rabble, guild], teams: [[0, 2], [1, 3]]}
  two_on_one: {seats: [rabble, guild, {deck: guild, health: 20, armor: {fire: 0.5}}], teams: [[0, 1]], first: 2}
