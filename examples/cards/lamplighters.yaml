# The Lamplighters keep the harbour lights. They stand in close ranks, shield each other and carry good tools.
templates:
  mother_tallow:
    name: Mother Tallow
    type: hero
    abilities:
      - {id: light_a_wick, name: Light a Wick, trigger: activate, cost: 2, exhaust: true, target: owner, do: [{summon: wick}]}
  wick: {name: Wick, attack: 1, health: 1, traits: [lamplighter, token]}

  # Characters
  taper_runner: {name: Taper Runner, cost: 1, attack: 1, health: 1, traits: [lamplighter], statuses: [shell]}
  quay_sentry:
    name: Quay Sentry
    cost: 2
    attack: 1
    health: 3
    traits: [lamplighter]
    statuses: [protection, {id: armor, value: 1}]
  oil_carrier:
    name: Oil Carrier
    cost: 2
    attack: 2
    health: 3
    traits: [lamplighter]
    abilities: [{trigger: play, target: chosen, where: [ally, character], do: [{status: {id: add_health, value: 2}}]}]
  glass_squire:
    name: Glass Squire
    cost: 2
    attack: 2
    health: 3
    traits: [lamplighter]
    abilities: [{trigger: ongoing, if: [equipped], do: [{add: {attack: 1, health: 1}}]}]
  lantern_bearer:
    name: Lantern Bearer
    cost: 3
    attack: 2
    health: 4
    traits: [lamplighter]
    abilities: [{trigger: ongoing, target: board, where: [character, adjacent], do: [{add: {attack: 1}}]}]
  almoner:
    name: Almoner
    cost: 3
    attack: 3
    health: 4
    ai_value: 3
    abilities:
      - trigger: turn_end
        if: [own_turn]
        target: board
        where: [ally, damaged]
        pick: {lowest: health}
        do: [{heal: 2}]
  bell_ringer:
    name: Bell Ringer
    cost: 4
    attack: 3
    health: 5
    traits: [lamplighter]
    text: When played, summon a Wick beside it.
    abilities:
      - {trigger: play, target: slots, where: [ally, empty, {distance: 1}], pick: {first: 1}, do: [{summon: wick}]}
  harbour_captain:
    name: Harbour Captain
    cost: 5
    attack: 3
    health: 4
    traits: [lamplighter]
    abilities:
      - trigger: ongoing
        target: board
        where: [ally, {trait: lamplighter}, {not: self}]
        do: [{add: {attack: 1, health: 1}}]
  breakwater_golem:
    name: Breakwater Golem
    cost: 6
    attack: 3
    health: 5
    statuses: [protection]
    ai_value: 5
    text: Protection. The first hit on it each turn is halved.
    abilities: [{trigger: before_damage, if: [once_per_turn], do: [{scale: 0.5}]}]
  keeper_of_the_light: {name: Keeper of the Light, cost: 7, attack: 5, health: 6, statuses: [shell, lifesteal]}

  # Buildings and tools
  beacon:
    name: Beacon
    type: artifact
    cost: 2
    health: 4
    ai_value: 8
    abilities:
      - {trigger: play, do: [{status: {id: protected, duration: 2}}, draw]}
      - {trigger: turn_start, if: [own_turn], target: owner, do: [{draw: 1}]}
  boat_hook:
    name: Boat Hook
    type: equipment
    cost: 2
    abilities: [{trigger: ongoing, target: bearer, do: [{add: {attack: 2, health: 2}}]}]
  guild_badge:
    name: Guild Badge
    type: equipment
    cost: 1
    abilities:
      - trigger: ongoing
        target: bearer
        do:
          - add: {attack: 1}
          - add_trait: lamplighter
          - add_ability: {id: last_words, trigger: death, target: owner, do: [{draw: 1}]}

  # Spells
  curfew:
    name: Curfew
    type: spell
    cost: 2
    text: Silence an enemy character and paralyse it for two of its turns. If it is damaged, deal 2 damage to it.
    abilities:
      - trigger: play
        target: chosen
        where: [enemy, character]
        do: [{status: silenced}, {status: {id: paralysed, duration: 4}}]
        then: [{target: last_targeted, where: [damaged], do: [{damage: 2}]}]
  last_light:
    name: Last Light
    type: spell
    cost: 1
    abilities:
      - {trigger: play, target: chosen, where: [ally, character], do: [{status: {id: invincible, duration: 2}}]}
      - {trigger: play, target: owner, do: [{draw: 1}]}
  sweeping_beam:
    name: Sweeping Beam
    type: spell
    cost: 3
    text: Deal 2 damage to the enemy's front row.
    abilities:
      - {trigger: play, target: board, where: [enemy, {range: {from: [0, 0], to: [2, 0]}}], do: [{damage: 2}]}

decks:
  lamplighters:
    name: The Lamplighters
    hero: mother_tallow
    cards: {
      taper_runner: 2, quay_sentry: 2, oil_carrier: 2, glass_squire: 2, lantern_bearer: 2, almoner: 2,
      bell_ringer: 2, harbour_captain: 2, breakwater_golem: 2, keeper_of_the_light: 2, beacon: 2, boat_hook: 2,
      guild_badge: 2, curfew: 2, last_light: 2, sweeping_beam: 2
    }
