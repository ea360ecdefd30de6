# A relic is a status that your seat has in every battle.
conditions:
  first_turn: {at_most: [state.turn, 1]}

statuses:
  oilskin:
    name: Oilskin
    abilities: [{trigger: turn_end, if: [own_turn], text: "At the end of your turn, gain 2 Guard.", do: [{status: {id: guard, value: 2, duration: 1}}]}]
  iron_tongue:
    name: Iron Tongue
    abilities: [{trigger: turn_start, if: [first_turn], text: Your cards deal 1 more damage., do: [{add: {spell_damage: 1}}]}]
  hip_flask:
    name: Hip Flask
    abilities: [{trigger: turn_start, if: [first_turn], text: Heal 4 as each battle begins., do: [{heal: 4}]}]
  storm_lantern:
    name: Storm Lantern
    abilities: [{trigger: turn_start, if: [first_turn], text: Start each battle with 2 more mana and 1 more card., do: [{mana: 2}, {draw: 1}]}]
  wet_finger:
    name: Wet Finger
    abilities:
      - {trigger: turn_start, if: [first_turn], text: Every enemy starts with 2 Ringing., target: board, where: [enemy], do: [{status: {id: ringing, value: 2}}]}
  chisel:
    name: Mason's Chisel
    abilities:
      - {trigger: turn_start, if: [first_turn], text: Every enemy starts Cracked for two turns., target: board, where: [enemy], do: [{status: {id: cracked, duration: 4}}]}
  poor_box:
    name: Poor Box
    abilities: [{trigger: death_other, text: Gain 12 coins when an enemy dies., do: [{gain: {coins: 12}}]}]
  spyglass:
    name: Spyglass
    abilities: [{trigger: turn_start, if: [own_turn], text: Draw 1 more card each turn., do: [{draw: 1}]}]
