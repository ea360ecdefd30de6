# An enemy announces each move a turn ahead. Its blows read its `attack`, which Muffled lowers and some moves raise.
abilities:
  blow: {name: Blow, target: opponent, do: [{damage: attack}]}
  heavy_blow: {name: Heavy blow, target: opponent, do: [{damage: {mul: [attack, 2]}}]}
  two_blows: {name: Two blows, target: opponent, repeat: 2, do: [{damage: attack}]}
  harden: {name: Harden, text: Gains 8 Guard., do: [{status: {id: guard, value: 8, duration: 2}}]}
  swell: {name: Swell, do: [{add: {attack: 2}}]}

templates:
  silt: {name: Silt, type: spell, cost: 1, traits: [token], text: Does nothing but fill your hand.}

  gull: {name: Gull, attack: 4, health: 13, intents: {order: random, max_in_a_row: 2, moves: [blow, {id: screech, name: Screech, do: [{add: {attack: 1}}]}]}}
  crab: {name: Stair Crab, attack: 8, health: 32, intents: [blow, harden, blow]}
  eel: {name: Gutter Eel, attack: 5, health: 30, intents: [blow, heavy_blow, swell]}
  barnacle: {name: Barnacle, attack: 5, health: 20, intents: [blow, blow, swell]}
  mudlark:
    name: Mudlark
    attack: 12
    health: 54
    intents:
      - {id: sling_mud, name: Sling mud, text: Puts 2 Silt in your discard pile., target: opponent, do: [{create: {template: silt, zone: discard, count: 2}}]}
      - blow
      - blow
  wrecker: {name: Wrecker, attack: 9, health: 60, intents: {order: random, max_in_a_row: 1, moves: [blow, two_blows, swell]}}
  choirboy:
    name: Drowned Chorister
    attack: 8
    health: 28
    intents:
      - blow
      - {id: descant, name: Descant, target: board, where: [ally], do: [{add: {attack: 1}}, {heal: 4}]}

  # Elites.
  gargoyle: {name: Gargoyle, attack: 12, health: 84, intents: {first: [harden], moves: [heavy_blow, blow, harden]}}
  sexton:
    name: The Sexton
    attack: 10
    health: 88
    intents:
      - {id: spade, name: Spade, target: opponent, do: [{damage: attack}, {status: {id: cracked, duration: 3}}]}
      - blow
      - swell

  tide:
    name: The Tide
    attack: 12
    health: 270
    intents:
      - blow
      - {id: flood, name: Flood, text: Puts 2 Silt in your discard pile and gains 2 attack., do: [{add: {attack: 2}}, {also: {target: opponent, do: [{create: {template: silt, zone: discard, count: 2}}]}}]}
      - two_blows
      - harden

# Seat 0's deck is there for a battle that is played alone. A run brings its own.
levels:
  gulls: {name: Gulls, seats: [first, {scripted: true, board: [gull, gull]}]}
  stair_crab: {name: Stair Crab, seats: [first, {scripted: true, board: [crab]}]}
  gutter_eel: {name: Gutter Eel, seats: [first, {scripted: true, board: [eel]}]}
  barnacles: {name: Barnacles, seats: [first, {scripted: true, board: [barnacle, barnacle, barnacle]}]}
  mudbank: {name: Mudlark, seats: [first, {scripted: true, board: [mudlark, gull]}]}
  wreck: {name: Wrecker, seats: [first, {scripted: true, board: [wrecker]}]}
  choir: {name: The Choir, seats: [first, {scripted: true, board: [choirboy, choirboy]}]}
  parapet: {name: Gargoyle, seats: [first, {scripted: true, board: [gargoyle]}]}
  crypt: {name: The Sexton, seats: [first, {scripted: true, board: [sexton]}]}
  high_water: {name: The Tide, seats: [first, {scripted: true, board: [tide]}]}
