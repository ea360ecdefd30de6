# The Inkwrights hold the deeds to the drowned streets. What they write comes true, and what they strike out is gone.
templates:
  the_registrar:
    name: The Registrar
    type: hero
    abilities:
      - id: flick_of_the_pen
        name: Flick of the Pen
        trigger: activate
        cost: 2
        exhaust: true
        target: chosen
        where: [{bots_only: enemy}]
        do: [{damage: 1}]
  inkblot: {name: Inkblot, attack: 1, health: 1, traits: [token]}

  # Characters
  ink_imp: {name: Ink Imp, cost: 1, attack: 1, health: 2, stats: {spell_damage: 1}, ai_value: 3}
  copy_clerk:
    name: Copy Clerk
    cost: 2
    attack: 2
    health: 1
    text: When played, choose one of three spells from any guild, and put it in your hand.
    abilities:
      - {trigger: play, target: catalog, where: [spell, printed], pick: {ask: {among: 3}}, do: [create]}
  margin_sprite:
    name: Margin Sprite
    cost: 2
    attack: 2
    health: 2
    abilities: [{trigger: play_other, if: [{triggerer: [ally, spell]}], do: [{add: {attack: 1}}]}]
  archivist:
    name: Archivist
    cost: 3
    attack: 2
    health: 3
    text: When played, look at three cards from your deck and keep one.
    abilities: [{trigger: play, target: deck, where: [ally], pick: {ask: {among: 3}}, do: [{send: hand}, shuffle]}]
  bailiff:
    name: Bailiff
    cost: 3
    attack: 3
    health: 3
    abilities:
      - {trigger: play, target: secrets, where: [enemy], pick: {random: 1}, do: [discard]}
      - {trigger: play, target: equipped, where: [enemy], pick: {highest: cost}, do: [destroy]}
  vellum_golem: {name: Vellum Golem, cost: 4, attack: 4, health: 4, statuses: [protection, spell_immune]}
  forger:
    name: Forger
    cost: 5
    attack: 5
    health: 5
    ai_value: 4
    text: Once a turn, when the enemy plays a spell or equipment, put a copy in your hand.
    abilities:
      - trigger: play_other
        if: [{triggerer: [enemy, {any: [spell, equipment]}]}, once_per_turn]
        target: last_played
        do: [create]
  the_chronicler:
    name: The Chronicler
    cost: 5
    attack: 5
    health: 6
    ai_value: 4
    text: Whenever a card is drawn on your turn, deal 1 damage to your opponent.
    abilities: [{trigger: {event: drawn}, if: [own_turn], target: opponent, do: [{damage: 1}]}]

  # A building
  tide_table:
    name: Tide Table
    type: artifact
    cost: 2
    health: 3
    ai_value: 4
    abilities:
      - {trigger: play, target: owner, do: [{draw: 1}]}
      - {trigger: ongoing, target: hand, where: [ally, spell], do: [{add: {cost: -1}}]}

  # Spells and secrets
  ink_dart:
    name: Ink Dart
    type: spell
    cost: 1
    abilities: [{trigger: play, target: chosen, where: [{bots_only: enemy}], do: [{damage: 2}]}]
  errata:
    name: Errata
    type: spell
    cost: 1
    abilities:
      - trigger: play
        choose:
          - {target: owner, do: [{draw: 2}]}
          - target: ask
            where: [character]
            do: [{set: {attack: 1}}]
          - target: ask
            where: [character]
            text: strip a character of its gains, its shell and its guild
            do: [reset, {remove_status: shell}, {remove_trait: lamplighter}, {remove_ability: last_words}]
  blot_out:
    name: Blot Out
    type: spell
    cost: 4
    abilities: [{trigger: play, target: chosen, where: [character], do: [{transform: inkblot}]}]
  spring_tide:
    name: Spring Tide
    type: spell
    cost: 5
    abilities: [{trigger: play, target: board, where: [enemy], do: [{damage: 2}]}]
  deed_of_sale:
    name: Deed of Sale
    type: spell
    cost: 9
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [change_owner]}]
  red_ink:
    name: Red Ink
    type: secret
    cost: 1
    text: When the enemy plays a card that is not a character, cancel it.
    abilities:
      - {trigger: before_play, target: triggerer, where: [{any: [spell, secret, equipment, artifact]}], do: [cancel]}
  small_print:
    name: Small Print
    type: secret
    cost: 1
    abilities: [{trigger: play_other, target: triggerer, where: [character], do: [{damage: 3}]}]

decks:
  inkwrights:
    name: The Inkwrights
    hero: the_registrar
    cards: {
      ink_imp: 2, copy_clerk: 2, margin_sprite: 2, archivist: 2, bailiff: 2, vellum_golem: 2, forger: 2,
      the_chronicler: 2, tide_table: 2, ink_dart: 2, errata: 2, blot_out: 2, spring_tide: 2, deed_of_sale: 2,
      red_ink: 2, small_print: 2
    }
