# yaml-language-server: $schema=sandtable.schema.json
#
# A small card battle. Change a number, then see what it did:
#   sandtable check .      finds mistakes
#   sandtable playtest .   lets bots play, and says how the decks and cards stand
#   sandtable play .       opens it in your browser, and reloads it when you save
format: 1
ruleset: cards

rules: {health: 20, start_hand: 4, empty_deck: fatigue, second_seat_card: head_start}

templates:
  # Characters take a slot on the board, and can attack from their seat's next turn.
  cub: {cost: 1, attack: 2, health: 1, traits: [wolf]}
  hunter: {cost: 3, attack: 3, health: 4, traits: [wolf]}
  pack_leader:
    cost: 4
    attack: 3
    health: 4
    traits: [wolf]
    abilities:                        # an aura: it holds while the card is on the board
      - {trigger: ongoing, target: board, where: [ally, {trait: wolf}, {not: self}], do: [{add: {attack: 1}}]}
  squire: {cost: 2, attack: 1, health: 1, statuses: [shell]}
  sentry: {cost: 3, attack: 2, health: 4, statuses: [protection]}
  captain:
    cost: 5
    attack: 4
    health: 4
    abilities: [{trigger: play, do: [{summon: squire}]}]

  # Spells take effect and are discarded.
  ambush:
    type: spell
    cost: 2
    abilities: [{trigger: play, target: chosen, where: [enemy], do: [{damage: 3}]}]
  rally:
    type: spell
    cost: 2
    abilities: [{trigger: play, target: board, where: [ally], do: [{add: {attack: 1, health: 1}}]}]
  head_start:                         # for whoever goes second; without it, the first wins four games in five
    type: spell
    traits: [token]                   # in no deck, so bots do not expect to meet it there
    abilities: [{trigger: play, do: [{mana: 2}, {draw: 1}]}]

decks:
  forest: {cards: {cub: 6, hunter: 6, pack_leader: 4, ambush: 4}}
  keep: {cards: {squire: 6, sentry: 6, captain: 4, rally: 4}}

levels:
  duel:
    seats: [{deck: forest}, {deck: keep}]
    first: random                     # games come in pairs, with each seat going first once
