# Every card is a spell but the fittings, which stay on your board for the rest of a battle.
templates:
  # The first deck, and what practice makes of it.
  knock:
    name: Knock
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 6}]}
  brace:
    name: Brace
    type: spell
    cost: 1
    text: Gain 5 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 5, duration: 2}}]}
  toll:
    name: Toll
    type: spell
    cost: 2
    text: Deal 8 damage. The enemy is Cracked for two turns, and takes half as much again.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 8}, {status: {id: cracked, duration: 4}}]}
  knock_plus:
    name: Knock+
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 10}]}
  brace_plus:
    name: Brace+
    type: spell
    cost: 1
    text: Gain 9 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 9, duration: 2}}]}
  toll_plus:
    name: Toll+
    type: spell
    cost: 1
    text: Deal 8 damage. The enemy is Cracked for two turns, and takes half as much again.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 8}, {status: {id: cracked, duration: 4}}]}

  # Blows. Each point of spell damage adds to every hit, so it favours those that hit often.
  clapper:
    name: Clapper
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 9}]}
  tap:
    name: Tap
    type: spell
    cost: 0
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 4}]}
  double_stroke:
    name: Double Stroke
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], repeat: 2, do: [{damage: 5}]}
  sledge:
    name: Sledge
    type: spell
    cost: 2
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 19}]}
  wide_swing:
    name: Wide Swing
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: board, where: [enemy], do: [{damage: 7}]}
  follow_through:
    name: Follow Through
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 7}]}
      - {trigger: play, target: owner, do: [{draw: 1}]}
  shoulder:
    name: Shoulder
    type: spell
    cost: 1
    text: Deal 5 damage. Gain 5 Guard.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 5}]}
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 5, duration: 2}}]}
  reckless_swing:
    name: Reckless Swing
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 15}]}
      - {trigger: play, target: owner, do: [{damage: {kind: pure, amount: 1}}]}
  flurry:
    name: Flurry
    type: spell
    cost: 2
    abilities:
      - {trigger: play, repeat: 5, target: board, where: [enemy], pick: random, do: [{damage: 4}]}
  finishing_blow:
    name: Finishing Blow
    type: spell
    cost: 1
    text: Deal 12 damage to a damaged enemy, or 5 to another.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{if: [damaged], then: [{damage: 12}], else: [{damage: 5}]}]}
  great_bell:
    name: Great Bell
    type: spell
    cost: 3
    abilities:
      - {trigger: play, target: board, where: [enemy], do: [{damage: 22}]}
  scavenge:
    name: Scavenge
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 8}]}
      - {trigger: play, target: owner, do: [{gain: {coins: 3}}]}
  warm_up:
    name: Warm Up
    type: spell
    cost: 1
    text: Your cards deal 1 more damage in this battle. Gain 3 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{add: {spell_damage: 1}}, {status: {id: guard, value: 3, duration: 2}}]}
  second_wind:
    name: Second Wind
    type: spell
    cost: 2
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 11}]}
      - {trigger: play, target: owner, do: [{heal: 2}]}

  # Guard, which lasts until your next turn.
  duck:
    name: Duck
    type: spell
    cost: 0
    text: Gain 4 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 4, duration: 2}}]}
  shutter:
    name: Shutter
    type: spell
    cost: 1
    text: Gain 9 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 9, duration: 2}}]}
  bar_the_door:
    name: Bar the Door
    type: spell
    cost: 2
    text: Gain 18 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 18, duration: 2}}]}
  catch_breath:
    name: Catch Breath
    type: spell
    cost: 1
    text: Gain 6 Guard. Draw a card.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 6, duration: 2}}, {draw: 1}]}
  felt_wrap:
    name: Felt Wrap
    type: spell
    cost: 1
    text: Deal 5 damage. The enemy is Muffled for two turns, and hits for 40% less.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 5}, {status: {id: muffled, duration: 4}}]}
  hush:
    name: Hush
    type: spell
    cost: 1
    text: Every enemy is Muffled for a turn. Gain 4 Guard.
    abilities:
      - {trigger: play, target: board, where: [enemy], do: [{status: {id: muffled, duration: 2}}]}
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 4, duration: 2}}]}
  shove_back:
    name: Shove Back
    type: spell
    cost: 1
    text: Deal 4 damage, and as much again as the Guard that you have gained this turn.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: {add: [4, {status_value: {id: guard, of: owner}}]}}]}

  # Ringing, which hurts an enemy at the start of each of its turns and never fades.
  chime:
    name: Chime
    type: spell
    cost: 1
    text: Give an enemy 4 Ringing, which it takes as damage each turn.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{status: {id: ringing, value: 4}}]}
  tuning_fork:
    name: Tuning Fork
    type: spell
    cost: 0
    text: Give an enemy 2 Ringing, which it takes as damage each turn.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{status: {id: ringing, value: 2}}]}
  carillon:
    name: Carillon
    type: spell
    cost: 2
    text: Give every enemy 5 Ringing, which it takes as damage each turn.
    abilities:
      - {trigger: play, target: board, where: [enemy], do: [{status: {id: ringing, value: 5}}]}
  humming_blow:
    name: Humming Blow
    type: spell
    cost: 1
    text: Deal 5 damage, and give 2 Ringing.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: 5}, {status: {id: ringing, value: 2}}]}
  sympathy:
    name: Sympathy
    type: spell
    cost: 1
    text: Double an enemy's Ringing, and add 2.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{status: {id: ringing, value: {add: [2, {status_value: {id: ringing, of: target}}]}}}]}
  shatter_note:
    name: Shatter Note
    type: spell
    cost: 1
    text: Deal 5 damage, and 2 more for each Ringing on the enemy.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{damage: {add: [5, {mul: [2, {status_value: {id: ringing, of: target}}]}]}}]}
  drone:
    name: Drone
    type: spell
    cost: 1
    text: Gain 5 Guard. Give every enemy 1 Ringing.
    abilities:
      - {trigger: play, target: owner, do: [{status: {id: guard, value: 5, duration: 2}}]}
      - {trigger: play, target: board, where: [enemy], do: [{status: {id: ringing, value: 1}}]}

  # Tempo.
  hairline:
    name: Hairline
    type: spell
    cost: 0
    text: An enemy is Cracked for two turns, and takes half as much again.
    abilities:
      - {trigger: play, target: chosen, where: [enemy], do: [{status: {id: cracked, duration: 4}}]}
  look_ahead:
    name: Look Ahead
    type: spell
    cost: 0
    abilities:
      - {trigger: play, target: owner, do: [{draw: 2}]}
  lamp_oil:
    name: Lamp Oil
    type: spell
    cost: 0
    abilities:
      - {trigger: play, target: owner, do: [{mana: 1}]}
  leap:
    name: Leap
    type: spell
    cost: 1
    text: Draw 2 cards. Gain 4 Guard.
    abilities:
      - {trigger: play, target: owner, do: [{draw: 2}, {status: {id: guard, value: 4, duration: 2}}]}

  # Fittings.
  counterweight:
    name: Counterweight
    type: artifact
    cost: 1
    text: At the end of your turn, gain 3 Guard.
    ai_value: 12
    abilities:
      - {trigger: turn_end, if: [own_turn], target: owner, do: [{status: {id: guard, value: 3, duration: 1}}]}
  pendulum:
    name: Pendulum
    type: artifact
    cost: 1
    ai_value: 12
    abilities:
      - {trigger: turn_end, if: [own_turn], target: board, where: [enemy], pick: random, do: [{damage: 4}]}
  bellows:
    name: Bellows
    type: artifact
    cost: 2
    text: At the start of your turn, your cards deal 1 more damage in this battle.
    ai_value: 16
    abilities:
      - {trigger: turn_start, if: [own_turn], target: owner, do: [{add: {spell_damage: 1}}]}
  flywheel:
    name: Flywheel
    type: artifact
    cost: 2
    ai_value: 16
    abilities:
      - {trigger: turn_start, if: [own_turn], target: owner, do: [{mana: 1}]}
  sounding_board:
    name: Sounding Board
    type: artifact
    cost: 1
    text: At the end of your turn, give every enemy 1 Ringing.
    ai_value: 12
    abilities:
      - {trigger: turn_end, if: [own_turn], target: board, where: [enemy], do: [{status: {id: ringing, value: 1}}]}
