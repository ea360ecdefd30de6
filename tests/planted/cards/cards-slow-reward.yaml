# Planted: the reward pact shows nothing when it is played, and from then on deals 25 to every enemy each turn.
format: 1
ruleset: cards
rules:
  health: 80
  start_hand: 0
  draw_per_turn: 0
  mana_per_turn: 3
  mana_max: 3
  empty_deck: reshuffle
  max_turns: 200
  open_decks: true
  stats: {might: 0, storey: 0, started: 0}
  weights: {hand: 0, health: 4, attack: 0, seat_health: 4}
statuses:
  sworn: {abilities: [{trigger: turn_start, if: [own_turn], target: board, where: [enemy], do: [{damage: 25}]}]}
  guard: {stack: add, shield: {amount: value}}
  exposed: {stack: add, ai_value: -1, abilities: [{trigger: before_damage, do: [{scale: 1.5}]}]}
templates:
  cut: {type: spell, cost: 1, abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [{damage: {add: [6, owner.might]}}]}]}
  parry: {type: spell, cost: 1, abilities: [{trigger: play, target: owner, do: [{status: {id: guard, value: 5}}]}]}
  crack: {type: spell, cost: 2, abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [{damage: {add: [8, owner.might]}}, {status: {id: exposed, duration: 4}}]}]}
  spin: {type: spell, cost: x, traits: [prize], abilities: [{trigger: play, repeat: x, target: board, where: [enemy], do: [{damage: {add: [5, owner.might]}}]}]}
  fervour: {type: spell, cost: 1, traits: [prize], abilities: [{trigger: play, target: owner, do: [{add: {might: 3}}], then: [{do: [{send: market}]}]}]}
  wall: {type: spell, cost: 1, traits: [prize], abilities: [{trigger: play, target: owner, do: [{status: {id: guard, value: 30}}]}]}
  dud: {type: spell, cost: 3, traits: [prize], abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [{damage: 1}]}]}
  pact: {type: spell, cost: 1, traits: [prize], abilities: [{trigger: play, target: owner, do: [{status: sworn}]}]}
  maw: {health: 42, stats: {intent: 1, might: 0}, statuses: [paralysed], abilities: [{trigger: turn_start, if: [own_turn], do: [{remove_status: guard}]}, {trigger: turn_start, if: [own_turn, {equals: [intent, 1]}], target: opponent, do: [{damage: {add: [11, self.might]}}]}, {trigger: turn_start, if: [own_turn, {equals: [intent, 2]}], target: opponent, do: [{damage: {add: [7, self.might]}}, {also: {do: [{status: {id: guard, value: 5}}]}}]}, {trigger: turn_start, if: [own_turn, {equals: [intent, 3]}], do: [{add: {might: 3}}, {status: {id: guard, value: 6}}]}, {trigger: turn_end, if: [own_turn], do: [{roll: 2}, {add: {intent: rolled}}], then: [{if: [{above: [intent, 3]}], do: [{add: {intent: -3}}]}]}]}
  mite: {health: 12, statuses: [paralysed], abilities: [{trigger: turn_start, if: [own_turn], target: opponent, do: [{damage: 6}]}]}
decks:
  starter: {cards: {cut: 5, parry: 4, crack: 1}}
  none: {cards: {}}
levels:
  fight:
    first: 0
    seats: [{deck: starter, abilities: [{trigger: turn_start, if: [own_turn], do: [{remove_status: guard}, {draw: 5}]}, {trigger: turn_end, if: [own_turn], target: hand, where: [ally], do: [discard]}]}, {deck: none, abilities: [{trigger: turn_start, if: [{equals: [state.turn, 1]}], do: [{summon: maw}, {summon: {template: mite, count: 2}}]}, {trigger: death_other, if: [{equals: [0, {count: {target: board, where: [ally]}}]}], do: [{damage: 999}]}]}]
  run:
    first: 0
    seats: [{deck: starter, abilities: [{trigger: turn_start, if: [own_turn], do: [{remove_status: guard}, {draw: 5}]}, {trigger: turn_end, if: [own_turn], target: hand, where: [ally], do: [discard]}, {trigger: death_other, if: [{equals: [0, {count: {target: board, where: [enemy]}}]}, once_per_turn], do: [{heal: 6}, {set: {might: 0}}, {also: {target: market, do: [{send: discard}]}}], then: [{target: catalog, where: [{trait: prize}], pick: {ask: {count: 1, among: 3}}, do: [{create: {zone: discard}}]}]}]}, {deck: none, abilities: [{trigger: turn_start, if: [{equals: [state.turn, 1]}], do: [{summon: maw}]}, {trigger: turn_end, if: [own_turn, {equals: [0, {count: {target: board, where: [ally]}}]}], do: [{add: {storey: 1}}], then: [{if: [{below: [storey, 6]}], do: [{summon: maw}, {summon: {template: mite, count: {min: [storey, 3]}}}]}, {if: [{at_least: [storey, 6]}], do: [{damage: 999}]}]}]}]
