# Every word of card battles in one game, for the tests that play at random. It is not meant to be fair.
format: 1
ruleset: cards

rules:
  columns: 3
  rows: 2
  mana_per_turn: 2
  hand_max: 7
  movement: once
  mulligan: true
  overdraw: burn
  empty_deck: fatigue
  health_loss: clamp
  max_turns: 40
  second_seat_card: coin
  stats: {gold: 1}
  abilities:
    - {trigger: turn_start, if: [own_turn], do: [{add: {gold: 1}}]}
    - trigger: turn_start
      if: [{below: [{count: market}, 2]}]
      target: catalog
      pick: {random: 1}
      do: [{create: {zone: market}}]
  actions:
    - {id: buy, cost: {gold: 3}, target: market, pick: {ask: 1}, do: [{send: hand}]}

conditions:
  beast: {trait: beast}

abilities:
  spite: {trigger: death, target: opponent, do: [{damage: 1}]}

statuses:
  swift: {haste: true, drain: true}
  burning: {abilities: [{trigger: turn_end, do: [{damage: value}]}], ai_value: -1}
  warded: {shield: 2}
  frenzied: {modify: [{stat: attack, add: owner.hand}, {stat: health, mul: 2}]}

templates:
  coin: {type: spell, traits: [token], abilities: [{trigger: play, do: [{mana: 1}]}]}
  pup: {attack: 1, health: 1, traits: [beast, token]}
  warden:
    type: hero
    abilities:
      - {id: zap, trigger: activate, cost: 2, exhaust: true, target: chosen, do: [{damage: 1}]}
      - {trigger: before_damage, if: [once_per_turn], do: [{scale: 0.5}]}
  wolf: {cost: 1, attack: 2, health: 2, traits: [beast], statuses: [swift]}
  wall: {cost: 2, health: 5, statuses: [protection, {id: armor, value: 1}, warded]}
  shade: {cost: 2, attack: 2, health: 1, statuses: [{id: stealth, duration: 3}, deathtouch, spell_immune]}
  hawk: {cost: 3, attack: 2, health: 2, traits: [beast], statuses: [flying, fury, shell]}
  ogre: {cost: 5, attack: 5, health: 4, statuses: [trample, lifesteal, intimidate, {id: add_health, value: 1}]}
  adept: {cost: 2, attack: 1, health: 3, stats: {spell_damage: 1}, abilities: [spite]}
  alpha:
    cost: 3
    attack: 1
    health: 3
    abilities:
      - {trigger: ongoing, target: board, where: [ally, beast], do: [{add: {attack: 1, health: 1}}]}
      - {trigger: ongoing, target: board, where: [adjacent], do: [{add_trait: beast}, {add_ability: spite}]}
  banner:
    type: artifact
    cost: 2
    health: 3
    abilities:
      - {trigger: ongoing, target: hand, where: [ally, spell], do: [{add: {cost: -1}}]}
      - {trigger: ongoing, target: board, where: [ally, damaged], do: [{status: {id: add_attack, value: 2}}]}
      - {trigger: ongoing, target: board, where: [enemy, same_column], do: [{status: silenced}]}
  scholar:
    cost: 3
    attack: 1
    health: 2
    stats: {charges: 2}
    abilities:
      - {trigger: play, target: deck, where: [ally], pick: {ask: {among: 3}}, do: [{send: hand}, shuffle]}
      - {trigger: activate, cost: {charges: 1}, target: owner, do: [{draw: 1}]}
      - {trigger: activate, cost: x, if: [once_per_turn], target: ask, do: [{heal: x}]}
  ghoul:
    cost: 3
    attack: 2
    health: 3
    abilities:
      - {trigger: death_other, if: [once_per_turn], do: [{add: {attack: 1}}]}
      - {trigger: kill, do: [{exhaust: false}]}
      - {trigger: death, target: chosen, where: [enemy], do: [{status: {id: poisoned, duration: 4}}]}
      - {trigger: turn_end, zone: discard, chance: 0.1, do: [{send: board}]}
  duellist:
    cost: 3
    attack: 3
    health: 3
    abilities:
      - {trigger: play, target: chosen, where: [enemy, character], do: [attack]}
      - {trigger: before_attack, target: triggerer, do: [{transfer: {stat: attack, amount: 1}}]}
      - {trigger: after_attack, do: [{status: sleep}]}
      - {trigger: before_defend, do: [{status: {id: invincible, duration: 1}}], chance: 0.3}
      - {trigger: after_defend, target: triggerer, do: [{status: {id: paralysed, duration: 2}}]}
  watcher:
    cost: 2
    attack: 1
    health: 4
    abilities:
      - {trigger: play_other, if: [{triggerer: [spell]}], target: slots, where: [ally, empty], pick: random, do: [{summon: pup}]}
      - {trigger: {event: drawn}, zone: hand, if: [own_turn], do: [{add: {cost: -1}}]}
      - {trigger: after_damage, target: triggerer, do: [{status: {id: burning, duration: 2}}]}
  bolt:
    type: spell
    cost: 1
    abilities: [{trigger: play, target: chosen, where: [{bots_only: enemy}], do: [{damage: 2}]}]
  storm:
    type: spell
    cost: x
    abilities: [{trigger: play, repeat: x, target: board, where: [enemy], pick: random, do: [{damage: 1}]}]
  fork:
    type: spell
    cost: 2
    abilities:
      - trigger: play
        choose:
          - {target: catalog, pick: {ask: {among: 3}}, do: [create]}
          - {target: ask, where: [character], do: [{transform: pup}]}
          - {target: hand, where: [enemy], pick: {ask: 2}, do: [discard]}
        then: [{do: [{roll: 6}], then: [{if: [{rolled: [5, 6]}], target: opponent, do: [{discard: 1}]}]}]
  charm:
    type: spell
    cost: 4
    abilities: [{trigger: play, target: chosen, where: [enemy, character], do: [change_owner, {status: frenzied}]}]
  gust:
    type: spell
    cost: 2
    abilities:
      - {trigger: play, target: board, pick: {highest: attack}, do: [{send: {zone: deck, top: true}}]}
      - {trigger: play, target: last_destroyed, do: [{send: hand}, {also: {target: seats, do: [{heal: 2}]}}]}
  curse:
    type: spell
    cost: 2
    abilities:
      - trigger: play
        target: chosen
        where: [character]
        do: [reset, {remove_trait: beast}, {remove_ability: spite}, {remove_status: [shell, protection]}]
        then: [{target: last_targeted, where: [damaged], do: [destroy]}]
  sword:
    type: equipment
    cost: 1
    abilities:
      - {trigger: ongoing, target: bearer, do: [{add: {attack: 2}}]}
      - {trigger: after_attack, target: bearer, do: [{add_ability: spite}, {add_trait: veteran}]}
  snare: {type: secret, cost: 1, abilities: [{trigger: before_attack, target: triggerer, do: [{damage: 2}]}]}
  decoy:
    type: secret
    cost: 1
    abilities: [{trigger: before_defend, do: [{summon: pup}], then: [{target: last_summoned, do: [redirect]}]}]
  veto: {type: secret, cost: 2, abilities: [{trigger: before_play, target: triggerer, where: [spell], do: [cancel]}]}
  toll:
    type: secret
    cost: 1
    abilities: [{trigger: before_play, choose: [{do: [{scale: 0}]}, {target: owner, do: [{draw: 1}]}]}]
  aegis: {type: secret, cost: 1, abilities: [{trigger: before_damage, if: [{above: [event.value, 2]}], do: [cancel]}]}

decks:
  any: {hero: warden, random: 20, where: [{not: {trait: token}}]}
  listed:
    cards: {wolf: 2, wall: 2, alpha: 2, scholar: 2, ghoul: 2, fork: 2, sword: 2, snare: 2, veto: 1, toll: 1, bolt: 2}

levels:
  duel: {seats: [listed, any]}
  wild: {seats: [any, {deck: any, health: 30, statuses: [warded]}], first: 1}
  table:
    position:
      - mana: 8
        hero: warden
        board: [alpha, {template: wolf, equipment: sword}, {template: ghoul, slot: [2, 1], damage: 1}]
        hand: [fork, charm, scholar, duellist]
        deck: [storm, gust, curse, watcher]
      - {board: [wall, banner, watcher], secrets: [toll, decoy, aegis], hand: [bolt, ogre], deck: [hawk, shade, adept]}
