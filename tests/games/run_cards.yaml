# A run of card battles with every kind of stop. tests/cases/runs/cards.yaml works its numbers out.
format: 1
ruleset: cards
resources: {coins: {}}
rules: {health: 30, mana_per_turn: 3, mana_max: 3, start_hand: 4, empty_deck: reshuffle, max_turns: 40}
statuses:
  thorn: {abilities: [{trigger: turn_start, if: [own_turn], target: board, where: [enemy], do: [{damage: 1}]}]}
  purse_string: {abilities: [{trigger: death_other, do: [{gain: {coins: 7}}]}]}
templates:
  jab: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 3}]}]}
  hook: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 5}]}]}
  nap: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{heal: 1}]}]}
  wolf: {cost: 2, attack: 2, health: 2}
  rat: {health: 5, intents: [{id: bite, target: opponent, do: [{damage: 4}]}]}
  ogre: {health: 20, intents: [{id: club, target: opponent, do: [{damage: 9}]}]}
decks:
  strays: {cards: {wolf: 6}}
levels:
  cellar: {seats: [strays, {scripted: true, board: [rat]}]}
  cave: {seats: [strays, {scripted: true, board: [ogre]}]}
  kennel: {seats: [strays, {deck: strays, health: 4}]}
rewards:
  sleep: {heal_share: 0.25}
  train: {upgrade: 1}
  purge: {remove: 1, price: {coins: 4}}
  pact: {hurt: 100, max_health: 5, cost: {coins: 2}}
pools:
  cards: {rewards: [hook, nap, wolf], price: {coins: 6}}
  relics: {rewards: [thorn, purse_string], weight: 3, price: {coins: 9}}
stops:
  fight: {battle: cellar, gives: {gain: {coins: 10}}, offers: [{rewards: [hook, thorn, purse_string]}]}
  brawl: {battle: [cellar, kennel], offers: [{from: [cards, relics], count: 3, take: 2}]}
  camp: {kind: rest, offers: [{rewards: [sleep, train], required: true}]}
  stall: {sells: [{rewards: [purge]}, cards, relics]}
  altar: {offers: [{rewards: [pact]}]}
  chest: {kind: treasure, offers: [{rewards: [thorn], required: true}]}
  lair: {kind: boss, battle: cave}
runs:
  chain:
    health: 18
    start: {add: {jab: 2}, gain: {coins: 3}}
    carry: [coins]
    upgrades: {jab: hook}
    floors: [fight, {stops: [camp, stall, altar, chest]}, fight, lair]
  maze:
    base: chain
    health: 60
    start: {add: {jab: 5, hook: 2}, gain: {coins: 12}}
    floors: [{width: 3, repeat: 5, stops: [{stop: brawl, weight: 3}, camp, stall, altar, chest]}, lair]
