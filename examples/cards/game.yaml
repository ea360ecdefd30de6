# Ebbtide. Once in a hundred years the sea goes out from the city of Saltmere, and four guilds race across the mud
# to claim the streets that it has left bare.
#
#   sandtable playtest examples/cards
#   sandtable run examples/cards --level puzzle_high_road --bot search --events
format: 1
ruleset: cards
include: [lamplighters.yaml, mirefolk.yaml, kitewrights.yaml, inkwrights.yaml, puzzles.yaml]

rules:
  health: 25
  columns: 3
  rows: 2 # row 0 is the front
  movement: exhausts
  mulligan: true
  second_seat_card: head_start
  overdraw: burn
  empty_deck: fatigue
  max_turns: 80
  open_decks: true # the guilds know each other well
  weights: {board: 8, attack: 4, health: 3, seat_health: 2, hand: 6, secret: 14, status: 10}

conditions:
  printed: {not: {trait: token}} # a card that can be in a deck

statuses:
  swift: {name: Swift, haste: true}

templates:
  head_start:
    name: Head Start
    type: spell
    traits: [token]
    abilities: [{trigger: play, do: [{mana: 1}]}]

levels:
  mirror: {name: A quarrel among lamplighters, seats: [lamplighters, lamplighters]}
  # Each guild against each other one. Together these levels fill the playtest's matchup table.
  lamps_and_mire: {seats: [lamplighters, mirefolk]}
  lamps_and_kites: {seats: [lamplighters, kitewrights]}
  lamps_and_ink: {seats: [lamplighters, inkwrights]}
  mire_and_kites: {seats: [mirefolk, kitewrights]}
  mire_and_ink: {seats: [mirefolk, inkwrights]}
  kites_and_ink: {seats: [kitewrights, inkwrights]}
