# Neighbours, copies, weapons, replaced events and a row that closes up.
game:
  format: 1
  ruleset: cards
  zones: {weapon: {}}
  rules: {seats_attack: true, mana_per_turn: 0}
  statuses: {siphon: {siphon: true}, bubble: {shield: 3}}
  templates:
    rat: {attack: 1, health: 3}
    ox: {attack: 2, health: 5}
    elk: {attack: 0, health: 5}
    owl: {attack: 0, health: 5, stats: {wisdom: 1}}
    reaver:
      attack: 3
      health: 9
      abilities: [{trigger: before_attack, target: board, where: [{adjacent_to: triggerer}], do: [{damage: attack}]}]
    blast:
      type: spell
      abilities:
        - {trigger: play, target: chosen, do: [{damage: 3}, {also: {target: board, where: [{adjacent_to: chosen}], do: [{damage: 1}]}}]}
    bless:
      type: spell
      abilities:
        - trigger: play
          target: chosen
          do: [{damage: 1}, {add: {attack: 2, wisdom: 1}}, {status: {id: add_health, value: 4}}, {add_trait: holy}]
    mirror: {type: spell, abilities: [{trigger: play, target: chosen, do: [{summon: {exact: true}}]}]}
    axe:
      type: spell
      played_to: weapon
      stats: {durability: 2}
      abilities:
        - {trigger: ongoing, zone: weapon, target: owner, do: [{add: {attack: 3}}]}
        - trigger: {event: attack_resolved}
          zone: weapon
          if: [{triggerer: [own, seat]}]
          do: [{add: {durability: -1}}, {if: [{at_most: [durability, 0]}], then: [discard]}]
    heretic:
      abilities: [{trigger: before_heal, if: [{triggerer: [ally]}], target: other, do: [{damage: event.value}, cancel]}]
    salve: {type: spell, abilities: [{trigger: play, target: chosen, do: [{heal: 4}]}]}
    decoy: {type: secret, abilities: [{trigger: before_play, target: board, where: [own, {template: elk}], do: [redirect]}]}
    leech: {type: spell, statuses: [siphon], abilities: [{trigger: play, target: chosen, do: [{damage: 5}]}]}
    hopper: {abilities: [{trigger: activate, target: slots, where: [own, empty], pick: {highest: column}, do: [move]}]}
  levels:
    table:
      position:
        - {health: 10, board: [reaver], hand: [blast, bless, mirror, axe, heretic, salve, leech, hopper]}
        - {board: [ox, rat, elk, owl]}

cases:
  - name: a cleave hits the defender's neighbours, and no further
    script: [{do: attack, entity: reaver, target: rat}]
    expect: {entities: {ox: {health: 2}, rat: {zone: discard}, elk: {health: 2}, owl: {health: 5}}}

  - name: a spell splashes its target's neighbours
    script: [{do: play, entity: blast, target: elk}]
    expect: {entities: {ox: {health: 5}, rat: {health: 2}, elk: {health: 2}, owl: {health: 4}}}

  - name: an exact copy has the buffs, traits, counters and damage
    script: [{do: play, entity: bless, target: owl}, {do: play, entity: mirror, target: owl}]
    expect:
      entities:
        owl: [{seat: 1}, {seat: 0, attack: 2, health: 8, max_health: 9, traits: [holy], stats: {wisdom: 2}}]

  - name: a seat with no attack cannot attack
    script: [{do: attack, entity: seat0, target: ox}]
    expect: {events: {rejected: [{reason: not_available}]}}

  - name: with a weapon it attacks once a turn, and is hit back
    script: [{do: play, entity: axe}, &swing {do: attack, entity: seat0, target: ox}, *swing]
    expect:
      entities: {ox: {health: 2}, seat0: {health: 8, attack: 3}, axe: {stats: {durability: 1}}}
      events: {rejected: [{reason: exhausted}]}

  - name: the weapon breaks after its second attack
    script: [{do: play, entity: axe}, *swing, {do: end_turn}, {do: end_turn}, {do: attack, entity: seat0, target: seat1}]
    expect: {entities: {axe: {zone: discard}, seat0: {attack: 0}, seat1: {health: 17}}}

  - name: healing that hurts, even at full health
    script: [{do: play, entity: heretic}, {do: play, entity: salve, target: ox}]
    expect: {entities: {ox: {health: 1}}, events: {healed: []}}

  - name: a redirected spell
    with: {levels: {table: {position: [{hand: [leech]}, {board: [ox, elk], secrets: [decoy]}]}}}
    script: [{do: play, entity: leech, target: ox}]
    expect: {entities: {ox: {health: 5}, elk: {zone: discard}}}

  - name: an ability's damage heals, up to the victim's health
    script: [{do: play, entity: leech, target: rat}]
    expect: {entities: {seat0: {health: 13}}}

  - name: an effect moves a card
    script: [{do: play, entity: hopper}, {do: use, entity: hopper}]
    expect: {entities: {hopper: {slot: [4, 0]}}}

  - name: a row closes up when a card dies
    with: &closing {rules: {close_up: true}}
    script: [{do: play, entity: leech, target: rat}]
    expect: {entities: {ox: {slot: [0, 0]}, elk: {slot: [1, 0]}, owl: {slot: [2, 0]}}}

  - name: and lets a card in between, but not beyond its end
    with: *closing
    script: [{do: play, entity: heretic}, {do: play, entity: hopper, slot: [3, 0]}, {do: play, entity: hopper, slot: [1, 0]}]
    expect:
      entities: {reaver: {slot: [0, 0]}, hopper: {slot: [1, 0]}, heretic: {slot: [2, 0]}}
      events: {rejected: [{reason: invalid_target}]}
