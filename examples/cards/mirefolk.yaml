# The Mirefolk were under the mud all along. They poison, they lie in wait, and their dead seldom stay buried.
conditions:
  sickly_foe: {all: [enemy, character, {status: poisoned}]}

templates:
  old_samphire:
    name: Old Samphire
    type: hero
    abilities:
      - id: fester
        name: Fester
        trigger: activate
        cost: 2
        exhaust: true
        target: chosen
        where: [enemy, character]
        do: [{status: {id: poisoned, duration: 2}}]
  crabling: {name: Crabling, attack: 1, health: 1, traits: [beast, token]}

  # Characters
  needle_eel: {name: Needle Eel, cost: 2, attack: 1, health: 1, traits: [beast], statuses: [deathtouch]}
  bog_leech:
    name: Bog Leech
    cost: 2
    attack: 1
    health: 3
    traits: [beast]
    statuses: [lifesteal]
    abilities:
      - {trigger: before_attack, target: triggerer, where: [character], do: [{transfer: {stat: attack, amount: 1}}]}
  bone_picker:
    name: Bone Picker
    cost: 1
    attack: 1
    health: 2
    ai_value: 3
    abilities: [{trigger: death_other, if: [once_per_turn], do: [{add: {attack: 1}}]}]
  spine_urchin:
    name: Spine Urchin
    cost: 2
    attack: 1
    health: 4
    traits: [beast]
    statuses: [protection]
    abilities: [{trigger: after_defend, target: triggerer, do: [{status: poisoned}]}]
  crab_mother:
    name: Crab Mother
    cost: 3
    attack: 3
    health: 3
    traits: [beast]
    ai_value: 10
    abilities: [{trigger: death, target: owner, do: [{summon: {template: crabling, count: 2}}]}]
  mud_lurker: {name: Mud Lurker, cost: 3, attack: 4, health: 3, statuses: [stealth]}
  drowned_sailor:
    name: Drowned Sailor
    cost: 3
    attack: 3
    health: 4
    abilities: [{trigger: turn_start, zone: discard, if: [own_turn], chance: 0.2, do: [{send: hand}]}]
  marsh_hag:
    name: Marsh Hag
    cost: 4
    attack: 4
    health: 4
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [{status: poisoned}]}]
  beached_hulk:
    name: Beached Hulk
    cost: 4
    attack: 6
    health: 6
    statuses: [{id: sleep, duration: 4}]
    abilities: [{trigger: death, target: seats, do: [{damage: 2}]}]
  conger:
    name: Conger
    cost: 5
    attack: 5
    health: 5
    traits: [beast]
    abilities: [{trigger: kill, do: [{heal: 2}]}]
  the_undertow:
    name: The Undertow
    cost: 7
    attack: 7
    health: 7
    traits: [beast]
    statuses: [trample]
    abilities:
      - {trigger: play, target: opponent, do: [{discard: 1}, {signal: tide_turns}]} # the signal is for a host's effects

  # Spells and a secret
  dredge:
    name: Dredge
    type: spell
    cost: 1
    text: Return one of your dead characters to your hand. It costs 2 less. If you are behind on health, heal 3.
    abilities:
      - trigger: play
        target: discard
        where: [ally, character, printed]
        pick: {ask: 1}
        do: [{send: hand}, {status: {id: add_cost, value: -2}}]
      - {trigger: play, if: [{above: [opponent.health, owner.health]}], target: owner, do: [{heal: 3}]}
  flotsam:
    name: Flotsam
    type: spell
    cost: 3
    text: Summon a copy of the card that died last.
    abilities: [{trigger: play, target: last_destroyed, do: [summon]}]
  red_tide:
    name: Red Tide
    type: spell
    cost: 3
    text: Deal 2 damage to each poisoned enemy character. Then poison every enemy character.
    abilities:
      - {trigger: play, target: board, where: [sickly_foe], do: [{damage: 2}]}
      - {trigger: play, target: board, where: [enemy, character], do: [{status: poisoned}]}
  swallowed_whole:
    name: Swallowed Whole
    type: spell
    cost: 5
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [destroy]}]
  sinkhole:
    name: Sinkhole
    type: secret
    cost: 2
    text: When the enemy attacks, deal 3 damage to the attacker and heal the defender by 1.
    abilities:
      - {trigger: before_attack, target: triggerer, do: [{damage: 3}, {also: {target: other, do: [{heal: 1}]}}]}

decks:
  mirefolk:
    name: The Mirefolk
    hero: old_samphire
    cards: {
      needle_eel: 2, bog_leech: 2, bone_picker: 2, spine_urchin: 2, crab_mother: 2, mud_lurker: 2,
      drowned_sailor: 2, marsh_hag: 2, beached_hulk: 2, conger: 2, the_undertow: 2, dredge: 2, flotsam: 2,
      red_tide: 2, swallowed_whole: 2, sinkhole: 2
    }
