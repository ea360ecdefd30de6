# The Drowned Belfry: a solo run. The tide has taken the town, and you climb the bell tower to ring it back out to sea.
# Each floor is a choice of stops. Your health, your deck, your relics and your coins go up with you.
#
#   sandtable play examples/climb
#   sandtable playtest examples/climb
#   sandtable playtest examples/climb --set runs=null --set goals=null    # each battle alone, with the first deck
format: 1
ruleset: cards
name: The Drowned Belfry
include: [cards.yaml, enemies.yaml, relics.yaml, run.yaml, goals.yaml]

resources:
  coins: {}

rules:
  health: 60
  mana_per_turn: 3
  mana_max: 3
  start_hand: 5
  draw_per_turn: 5
  empty_deck: reshuffle
  max_turns: 80
  stats: {spell_damage: 0}
  weights: {hand: 0, attack: 2, stats: {spell_damage: 14}}
  abilities:
    - {trigger: turn_end, if: [own_turn], text: Discard your hand., target: hand, where: [own], do: [discard]}

statuses:
  guard: {name: Guard, shield: value, stack: add, ai_value: 0.5}
  cracked: {name: Cracked, modify: [{stat: incoming, mul: 1.5}], ai_value: -0.8}
  muffled: {name: Muffled, modify: [{stat: attack, mul: 0.6}], ai_value: -0.3}
  ringing:
    name: Ringing
    stack: add
    ai_value: -1
    abilities: [{trigger: turn_start, if: [own_turn], do: [{damage: {kind: pure, amount: value}}]}]

decks:
  first: {cards: {knock: 5, brace: 4, toll: 1}}
