# The Kitewrights never touch the mud. They strike early, fly over guards, and trust to the wind and the dice.
templates:
  pip_halyard:
    name: Pip Halyard
    type: hero
    abilities:
      - id: updraught
        name: Updraught
        trigger: activate
        cost: 2
        exhaust: true
        target: chosen
        where: [ally, character]
        do: [{add: {attack: 1}}]
  paper_decoy: {name: Paper Decoy, attack: 3, health: 3, traits: [kite, token]}

  # Characters
  gull_kite: {name: Gull Kite, cost: 1, attack: 2, health: 1, traits: [kite], statuses: [flying]}
  rope_dancer: {name: Rope Dancer, cost: 2, attack: 2, health: 3, statuses: [swift]}
  dice_monger:
    name: Dice Monger
    cost: 2
    attack: 2
    health: 2
    abilities:
      - trigger: play
        do: [{roll: 6}]
        then: [{if: [{rolled: [3, 4, 5, 6]}], do: [{add: {attack: 1, health: 1}}]}]
  sun_spotter:
    name: Sun Spotter
    cost: 2
    attack: 2
    health: 3
    abilities: [{trigger: ongoing, target: board, where: [enemy, character, same_column], do: [{add: {attack: -1}}]}]
  twin_tail: {name: Twin Tail, cost: 3, attack: 2, health: 5, traits: [kite], statuses: [fury]}
  roof_raider:
    name: Roof Raider
    cost: 3
    attack: 3
    health: 4
    ai_value: 4
    abilities: [{trigger: after_attack, if: [{triggerer: [seat]}], target: owner, do: [{draw: 1}]}]
  grapnel_thrower:
    name: Grapnel Thrower
    cost: 4
    attack: 4
    health: 4
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [attack]}]
  storm_rider:
    name: Storm Rider
    cost: 4
    attack: 3
    health: 5
    traits: [kite]
    statuses: [flying]
    ai_value: 4
    abilities: [{trigger: after_damage, do: [{add: {attack: 1}}]}]
  rigging_crew:
    name: Rigging Crew
    cost: 5
    attack: 5
    health: 6
    abilities: [{trigger: ongoing, target: board, where: [ally, character, same_row], do: [{status: flying}]}]
  cloud_whale:
    name: Cloud Whale
    cost: 7
    attack: 7
    health: 7
    traits: [kite]
    statuses: [flying, trample]
    text: Flying. Trample. When played, ready your hero and give the kites in your hand and deck +1 health.
    abilities:
      - {trigger: play, target: all, where: [ally, hero], do: [{exhaust: false}]}
      - {trigger: play, target: all, where: [ally, {trait: kite}, {zone: [hand, deck]}], do: [{add: {health: 1}}]}

  # Gear
  windlass:
    name: Windlass
    type: artifact
    cost: 2
    health: 4
    ai_value: 6
    abilities:
      - {trigger: play, target: owner, do: [{draw: 1}]}
      - id: wind_up
        name: Wind Up
        trigger: activate
        cost: 1
        exhaust: true
        target: chosen
        where: [ally, character, exhausted]
        do: [{exhaust: false}]
  harpoon:
    name: Harpoon
    type: equipment
    cost: 2
    abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 2}}, {status: intimidate}]}]

  # Spells and a secret
  tailwind:
    name: Tailwind
    type: spell
    cost: 1
    abilities:
      - trigger: play
        target: board
        where: [ally, character, {bots_only: {not: exhausted}}]
        do: [{status: {id: add_attack, value: 2, duration: 1}}]
  blown_away:
    name: Blown Away
    type: spell
    cost: 2
    abilities: [{trigger: play, target: chosen, where: [character], do: [{send: hand}]}]
  hailstones:
    name: Hailstones
    type: spell
    cost: x
    abilities: [{trigger: play, repeat: x, target: board, where: [enemy], pick: {random: 1}, do: [{damage: 1}]}]
  false_colours:
    name: False Colours
    type: secret
    cost: 2
    text: When the enemy attacks, summon a Paper Decoy to take the blow.
    abilities:
      - trigger: before_defend
        target: owner
        do: [{summon: paper_decoy}]
        then: [{target: last_summoned, where: [{template: paper_decoy}], do: [redirect]}]

decks:
  kitewrights:
    name: The Kitewrights
    hero: pip_halyard
    cards: {
      gull_kite: 2, rope_dancer: 2, dice_monger: 2, sun_spotter: 2, twin_tail: 2, roof_raider: 2,
      grapnel_thrower: 2, storm_rider: 2, rigging_crew: 2, cloud_whale: 2, windlass: 2, harpoon: 2, tailwind: 2,
      blown_away: 2, hailstones: 2, false_colours: 2
    }
