# The built-in statuses, their stacking, and statuses that content defines.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {attack: 3, health: 5}
    wolf: {attack: 2, health: 4}
    rat: {attack: 1, health: 1}
    idol: {type: artifact, health: 4}
    bolt: {type: spell, abilities: [{trigger: play, target: chosen, do: [{damage: 3}]}]}
    quake: {type: spell, abilities: [{trigger: play, target: board, do: [{damage: 1}]}]}
    hex: {type: spell, abilities: [{trigger: play, target: chosen, do: [destroy]}]}
    gift: {type: spell}
  levels:
    table: {position: [{board: [bear], hand: [bolt, quake, hex, gift, gift]}, {board: [wolf]}]}

cases:
  - name: add_attack, add_health and add_cost add their values
    with: {templates: {bear: {statuses: [{id: add_attack, value: 2}, {id: add_health, value: -1}]}, bolt: {statuses: [{id: add_cost, value: 2}]}}}
    script: [&bolt_wolf {do: play, entity: bolt, target: wolf}]
    expect: {entities: {bear: {attack: 5, health: 4}, bolt: {cost: 2}}, events: {rejected: [{reason: insufficient_mana}]}}

  - name: a card does not start with a status that it is immune to, whether or not that would end
    with:
      templates:
        wolf: {immune: [protection], statuses: [{id: protection, duration: 2}]}
        bear: {immune: [add_attack], statuses: [{id: add_attack, value: 2}]}
    script: [{do: attack, entity: bear, target: seat1}]
    expect: {entities: {seat1: {health: 17}}}

  - name: attack and cost stop at 0
    with: {templates: {bear: {statuses: [{id: add_attack, value: -9}]}, bolt: {statuses: [{id: add_cost, value: -2}]}}}
    script: [&trade {do: attack, entity: bear, target: wolf}, *bolt_wolf]
    expect: {entities: {bear: {attack: 0, health: 3}, wolf: {health: 1}, seat0: {mana: 0}}}

  - name: values add up, and the longer duration stays
    with:
      templates:
        gift: {abilities: [{trigger: play, target: board, where: [ally], do: [{status: {id: add_attack, value: 1, duration: 3}}, {status: {id: add_attack, value: 2, duration: 2}}]}]}
    script: [&give {do: play, entity: gift}, &pass {do: end_turn}]
    expect: {entities: {bear: {attack: 6, statuses: [{id: add_attack, value: 3, duration: 2}]}}}

  - name: a printed status stacks with a given one, and permanent is the longest
    with:
      templates:
        bear: {statuses: [{id: armor, value: 1}]}
        gift: {abilities: [{trigger: play, target: board, where: [ally], do: [{status: {id: armor, value: 2, duration: 1}}]}]}
    script: [*give, *pass]
    expect: {entities: {bear: {statuses: [{id: armor, value: 3, duration: 0}]}}}

  - name: extra health that runs out can kill, before turn_end
    with:
      templates:
        wolf: {abilities: [{trigger: turn_end, target: opponent, do: [{damage: 1}]}]}
        gift: {abilities: [{trigger: play, target: board, where: [enemy], do: [{status: {id: add_health, value: 2, duration: 1}}, {damage: 4}]}]}
    script: [*give, *pass]
    expect: {entities: {seat0: {health: 20}}, events: {died: [{template: wolf, turn: 1}], status_removed: [{status: add_health}]}}

  - name: a printed duration starts when the card enters play
    with:
      templates: {rat: {statuses: [{id: invincible, duration: 2}]}}
      levels: {table: {position: [{hand: [rat]}, {}]}}
    script: [*pass, *pass, {do: play, entity: rat}, *pass]
    expect: {entities: {rat: {statuses: [{id: invincible, duration: 1}]}}}

  - name: stealth cannot be attacked or chosen by the enemy, but a sweep reaches it
    with: {templates: {wolf: {statuses: [stealth]}}}
    script: [*trade, *bolt_wolf, {do: play, entity: quake}]
    expect: {entities: {wolf: {health: 3}}, events: {rejected: [{reason: invalid_target}, {reason: invalid_target}]}}

  - name: its own seat can choose a stealthy card, and attacking ends stealth
    with: {templates: {bear: {statuses: [stealth]}}}
    script: [{do: play, entity: bolt, target: bear}, &face {do: attack, entity: bear, target: seat1}]
    expect: {entities: {bear: {health: 2, statuses: []}, seat1: {health: 17}}}

  - name: stealth turns protection off
    with: {templates: {wolf: {statuses: [stealth, protection]}}}
    script: [*face]
    expect: {entities: {seat1: {health: 17, statuses: []}}}

  - name: invincible takes no damage, cannot be destroyed and keeps its shell
    with: {templates: {wolf: {statuses: [invincible, shell]}, bear: {statuses: [deathtouch]}}}
    script: [*trade, *bolt_wolf, {do: play, entity: hex, target: wolf}]
    expect: {entities: {wolf: {zone: board, health: 4, statuses: [{id: invincible}, {id: shell}]}, bear: {health: 3}}}

  - name: a shell ignores a hit of 0, and stops a spell
    with: {templates: {wolf: {statuses: [shell]}, bear: {attack: 0}}}
    script: [*trade, *bolt_wolf, {do: play, entity: quake}]
    expect: {entities: {wolf: {health: 3, statuses: []}}}

  - name: a shell comes before armour, deathtouch, trample and life steal
    with:
      templates: {wolf: {health: 1, statuses: [shell, {id: armor, value: 9}]}, bear: {statuses: [deathtouch, trample, lifesteal]}}
      levels: {table: {position: [{health: 10, board: [bear]}, {board: [wolf]}]}}
    script: [*trade]
    expect: {entities: {wolf: {health: 1, statuses: [{id: armor}]}, seat0: {health: 10}, seat1: {health: 20}}}

  - name: protection lists protected on the seat and on allies without it
    with:
      templates: {wolf: {statuses: [protection]}}
      levels: {table: {position: [{board: [bear]}, {board: [wolf, wolf, rat]}]}}
    script: [{do: attack, entity: bear, target: rat}, {do: attack, entity: bear, target: 5}]
    expect:
      entities:
        wolf: [{health: 4, statuses: [{id: protection}]}, {health: 1}]
        rat: {statuses: [{id: protected}]}
        seat1: {statuses: [{id: protected}]}
        seat0: {statuses: []}
      events: {rejected: [{reason: invalid_target}]}

  - name: protected can be given by itself, and flying ignores it
    with:
      templates: {wolf: {statuses: [protected]}, rat: {statuses: [flying]}}
      levels: {table: {position: [{board: [bear, rat]}, {board: [wolf]}]}}
    script: [*trade, {do: attack, entity: rat, target: wolf}]
    expect: {entities: {wolf: {health: 3}}, events: {rejected: [{reason: invalid_target}]}}

  - name: armour lowers combat hits only
    with: {templates: {wolf: {health: 9, statuses: [{id: armor, value: 2}]}}}
    script: [*trade, *bolt_wolf]
    expect: {events: {damaged: [{template: wolf, value: 1, kind: combat}, {template: bear, value: 2}, {value: 3, kind: spell}]}}

  - name: spell immunity stops a spell's choice and damage, even its own seat's, but not an ability's
    with:
      templates:
        wolf: {statuses: [spell_immune]}
        bear: {statuses: [spell_immune], abilities: [{trigger: activate, target: chosen, do: [{damage: 2}]}]}
    script: [*bolt_wolf, {do: play, entity: bolt, target: bear}, {do: play, entity: quake}, {do: use, entity: bear, target: wolf}]
    expect: {entities: {wolf: {health: 2}, bear: {health: 5}}, events: {rejected: [{reason: invalid_target}, {reason: invalid_target}]}}

  - name: deathtouch kills through an ability too, but only characters
    with:
      templates: {bear: {statuses: [deathtouch], abilities: [{trigger: activate, target: board, where: [enemy], do: [{damage: 1}]}]}}
      levels: {table: {position: [{board: [bear]}, {board: [wolf, idol]}]}}
    script: [{do: use, entity: bear}, *face]
    expect: {entities: {wolf: {zone: discard}, idol: {zone: board, health: 3}, seat1: {health: 17}}}

  - name: fury starts afresh each turn
    with: {templates: {bear: {statuses: [fury]}}}
    script: [*face, *pass, *pass, *face, *face]
    expect: {entities: {seat1: {health: 11}, bear: {exhausted: true}}}

  - name: intimidate and trample do nothing for a defender
    with: {templates: {wolf: {attack: 9, statuses: [intimidate, trample]}}}
    script: [*trade]
    expect: {entities: {wolf: {health: 1}, seat0: {health: 20}}, events: {damaged: [{value: 3}, {template: bear, value: 9}]}}

  - name: trample counts what armour lets through
    with: {templates: {bear: {attack: 7, statuses: [trample]}, wolf: {statuses: [{id: armor, value: 1}]}}}
    script: [*trade]
    expect: {events: {damaged: [{template: wolf, value: 6}, {template: seat1, value: 2}, {template: bear, value: 2}]}}

  - name: life steal works on a seat and when hitting back, up to the maximum
    with:
      templates: {bear: {statuses: [lifesteal, fury]}, wolf: {statuses: [lifesteal]}}
      levels: {table: {position: [{health: 15, board: [bear]}, {board: [wolf]}]}}
    script: [*face, *trade]
    expect: {events: {healed: [{template: seat0, value: 3}, {template: seat0, value: 2}, {template: seat1, value: 2}]}}

  - name: silence turns off auras, death triggers and use, and keeps stats and statuses
    with:
      templates:
        bear:
          statuses: [trample]
          abilities:
            - {trigger: ongoing, target: board, do: [{add: {attack: 1}}]}
            - {trigger: death, target: opponent, do: [{damage: 5}]}
            - {trigger: activate, do: [{heal: 1}]}
        gift: {abilities: [{trigger: play, target: board, where: [ally], do: [{add: {attack: 2}}, {status: silenced}]}]}
        wolf: {attack: 5}
    script: [*give, {do: use, entity: bear}, *trade]
    expect: {entities: {bear: {zone: discard}, seat1: {health: 19}}, events: {rejected: [{reason: not_available}]}}

  - name: paralysed cannot attack or use, and still hits back
    with:
      templates: {wolf: {statuses: [paralysed], abilities: [{trigger: activate, do: [{heal: 1}]}]}}
    script: [*trade, *pass, {do: attack, entity: wolf, target: seat0}, {do: use, entity: wolf}]
    expect: {entities: {bear: {health: 3}}, events: {rejected: [{reason: not_available}, {reason: not_available}]}}

  - name: poison ticks on its own seat's turn, past shell and armour
    with: {templates: {wolf: {statuses: [{id: poisoned, value: 2}, shell, armor]}}}
    script: [*pass, *pass, *pass]
    expect: {events: {damaged: [{value: 2, turn: 2, kind: poison}, {value: 2, turn: 4}], died: [{template: wolf, turn: 4}]}}

  - name: a seat can be poisoned, and loses before its turn_start
    with:
      templates: {wolf: {abilities: [{trigger: turn_start, target: owner, do: [{heal: 5}]}]}}
      levels: {table: {position: [{}, {health: 1, statuses: [poisoned], board: [wolf]}]}}
    script: [*pass]
    expect: {state: {outcome: victory}, events: {healed: []}}

  - name: a sleeper is not readied until damage wakes it
    with: {templates: {bear: {statuses: [sleep]}}}
    script: [*face, *pass, *pass, *face, {do: play, entity: quake}, *face, *pass, *pass, *face]
    expect:
      entities: {seat1: {health: 14}, bear: {statuses: []}}
      events: {rejected: [{reason: exhausted, turn: 3}, {reason: exhausted, turn: 3}]}

  - name: poison wakes a sleeper in time to be readied
    with: {levels: {table: {position: [{}, {board: [{template: wolf, exhausted: true, statuses: [sleep, poisoned]}]}]}}}
    script: [*pass]
    expect: {entities: {wolf: {health: 3, exhausted: false}}}

  - name: haste allows one attack on arrival, even if it comes later
    with:
      statuses: {charge: {haste: true}}
      templates: {gift: {abilities: [{trigger: play, target: board, do: [{status: charge}]}]}}
      levels: {table: {position: [{hand: [bear, gift, gift]}, {}]}}
    script: [{do: play, entity: bear}, *face, *give, *face, *give, *face]
    expect: {entities: {seat1: {health: 17}}, events: {rejected: [{reason: exhausted}, {reason: exhausted}]}}

  - name: drain heals by the whole hit, and only when attacking
    with:
      statuses: {drain: {drain: true}}
      templates: {bear: {attack: 7, statuses: [drain]}, wolf: {statuses: [drain]}}
      levels: {table: {position: [{health: 10, board: [bear]}, {health: 10, board: [wolf]}]}}
    script: [*trade]
    expect: {entities: {seat0: {health: 17}, seat1: {health: 10}}}

  - name: a status of the content's own has modifiers in order, abilities and flags
    with:
      statuses:
        giant:
          protection: true
          modify: [{stat: attack, add: 1}, {stat: attack, mul: 1.5}, {stat: health, add: value}]
          abilities: [{trigger: turn_end, target: owner, do: [{damage: value}]}]
      templates: {wolf: {statuses: [{id: giant, value: 3}, silenced]}}
    script: [*face, *pass]
    expect: {entities: {wolf: {attack: 5, health: 7}, seat1: {health: 17}}, events: {rejected: [{reason: invalid_target}]}}

  - name: a modifier follows what it reads
    with:
      statuses: {hoarder: {modify: [{stat: attack, set: owner.hand}]}}
      templates: {bear: {statuses: [hoarder]}}
    script: [*give, *face]
    expect: {entities: {seat1: {health: 16}}}

  - name: a shield absorbs after armour, and ends when spent
    with:
      statuses: {ward: {shield: 3}}
      templates: {wolf: {statuses: [ward, armor]}}
    script: [*trade, *bolt_wolf]
    expect: {entities: {wolf: {health: 2, statuses: [{id: armor}]}}}

  - name: a built-in status can be changed
    with:
      statuses: {add_attack: {stack: refresh}}
      templates: {gift: {abilities: [{trigger: play, target: board, where: [ally], do: [{status: {id: add_attack, value: 2}}]}]}}
    script: [*give, *give]
    expect: {entities: {bear: {attack: 5}}}

  - name: remove_status takes printed and given statuses
    with:
      templates:
        wolf: {statuses: [protection, shell]}
        gift: {abilities: [{trigger: play, target: board, where: [enemy], do: [{status: fury}, {remove_status: [protection, fury]}]}]}
    script: [*give]
    expect: {entities: {wolf: {statuses: [{id: shell}]}}, events: {status_removed: [{status: protection}, {status: fury}]}}
