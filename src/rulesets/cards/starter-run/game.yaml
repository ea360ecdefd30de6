# yaml-language-server: $schema=sandtable.schema.json
#
# A small deck-building run. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets a bot play, and says where runs end and what each reward is worth
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: cards

resources: {coins: {}}

rules:
  mana_per_turn: 3
  mana_max: 3
  start_hand: 4
  draw_per_turn: 4
  empty_deck: reshuffle
  weights: {hand: 0}                  # bots must not mind an empty hand
  abilities: [{trigger: turn_end, if: [own_turn], target: hand, where: [own], do: [discard]}]

statuses:
  block: {shield: value, stack: add}
  thorns:                             # a relic is a status that your seat has in every battle
    abilities: [{trigger: turn_start, if: [own_turn], target: board, where: [enemy], do: [{damage: 2}]}]

templates:
  jab: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 4}]}]}
  hook: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 7}]}]}
  sweep: {type: spell, cost: 1, abilities: [{trigger: play, target: board, where: [enemy], do: [{damage: 4}]}]}
  spark: {type: spell, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 3}]}]}
  parry: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{status: {id: block, value: 4, duration: 2}}]}]}

  # Enemies announce each move a turn ahead.
  rat: {health: 10, intents: [{target: opponent, do: [{damage: 4}]}]}
  ogre:
    health: 55
    intents:
      - {id: shove, target: opponent, do: [{damage: 5}]}
      - {id: club, target: opponent, do: [{damage: 12}]}

decks:
  first: {cards: {jab: 5, parry: 3}}  # for a battle that is played alone; a run brings its own

levels:                               # the battles
  rats: {seats: [first, {scripted: true, board: [rat, rat]}]}
  den: {seats: [first, {scripted: true, board: [ogre]}]}

rewards:
  sleep: {heal_share: 0.3}
  train: {upgrade: 1}

pools:
  cards: {rewards: [hook, sweep, spark, parry], price: {coins: 10}}
  relics: {rewards: [thorns], price: {coins: 20}}

stops:
  fight: {battle: rats, gives: {gain: {coins: 10}}, offers: [{from: cards, count: 2}]}
  camp: {kind: rest, offers: [{rewards: [sleep, train]}]}
  shop: {sells: [{from: cards, count: 2}, relics]}
  boss: {kind: boss, battle: den}

runs:
  descent:
    health: 30
    start: {add: {jab: 5, parry: 3}}
    upgrades: {jab: hook}
    floors:
      - fight
      - {width: 3, repeat: 3, stops: [{stop: fight, weight: 3}, camp, shop]}    # drawn afresh for each game
      - boss
