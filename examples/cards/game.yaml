# Ebbtide. Once in a hundred years the sea goes out from the city of Saltmere, and four guilds race across the mud
# to claim the streets that it has left bare.
#
#   sandtable playtest examples/cards
#   sandtable run examples/cards --level puzzle_high_road --bot search --events
format: 1
ruleset: cards
name: Ebbtide
include: [lamplighters.yaml, mirefolk.yaml, kitewrights.yaml, inkwrights.yaml, duels.yaml, puzzles.yaml, goals.yaml]

rules:
  health: 25
  columns: 3
  rows: 2 # row 0 is the front
  movement: exhausts
  mulligan: true
  second_seat_card: mudlark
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
  mudlark: # makes up for going second
    name: Mudlark
    cost: 0
    attack: 1
    health: 1
    traits: [token]
    abilities: [{trigger: play, do: [{mana: 1}]}]
