# A card game's own resource, kind of damage, stat and ways to end.
game:
  format: 1
  ruleset: cards
  resources: {gems: {start: 1, income: 2, max: 9}}
  damage_kinds: {fire: {}}
  stats: {renown: {start: 1, max: 3}}
  win: {if: {at_least: [gems, 7]}}
  rules:
    actions: [{id: polish, cost: {mana: 1, gems: 1}, do: [{add: {renown: 5}}]}]
  statuses:
    oiled: {modify: [{stat: incoming, mul: 1.5}]}
    ward: {shield: {amount: 3, kinds: [fire]}}
  templates:
    knight: {cost: {mana: 1, gems: 2}}
    imp: {attack: 2, health: 9, damage_kind: fire}
    oak: {attack: 4, health: 9, armor: {fire: -1, physical: 0.5}}
    spell: {type: spell, abilities: [{trigger: play, target: chosen, do: [{damage: {kind: fire, amount: 2}}]}]}
  levels:
    table: {position: [{mana: 2, board: [imp], hand: [knight, spell]}, {board: [oak]}]}

cases:
  - name: a card costs every resource that it names
    with: {levels: {table: {resources: {gems: 3}}}}
    script: [&knight {do: play, entity: knight}]
    expect:
      state: {resources: [{mana: 1, gems: 1}, {mana: 0, gems: 3}]}
      entities: {knight: {zone: board, cost: 1, costs: {mana: 1, gems: 2}}}

  - name: and is refused for the one that is short, with nothing paid
    script: [*knight]
    expect: {entities: {seat0: {mana: 2}}, events: {rejected: [{reason: insufficient_resource}]}}

  - name: an action costs resources too, and a declared stat keeps to its bounds
    script: [&polish {do: use, ability: polish}, *polish]
    expect: {entities: {seat0: {mana: 1, stats: {renown: 3}}}, events: {rejected: [{reason: insufficient_resource}]}}

  - name: mana that is short is still called so
    with: {levels: {table: {position: [{}, {}]}}}
    script: [*polish]
    expect: {events: {rejected: [{reason: insufficient_mana}]}}

  - name: income comes as each seat's turn starts, and the first to seven gems wins
    script: [&end {do: end_turn}, *end, *end, *end, *end]
    expect: {state: {turn: 6, results: [defeat, victory], resources: [{gems: 5}, {gems: 7}]}}

  - name: an ability hears a seat gain a resource
    with:
      templates: {imp: {abilities: [{trigger: {event: resource_changed}, target: triggerer, do: [{damage: event.value}]}]}}
    script: [*end]
    expect: {entities: {seat1: {health: 18}}}

  - name: an attack has its card's kind, and a weakness doubles it
    script: [&attack {do: attack, entity: imp, target: oak}]
    expect: {events: {damaged: [{template: oak, kind: fire, value: 4}, {template: imp, kind: combat, value: 4}]}}

  - name: armour stops its share of a physical attack
    with: {templates: {imp: {damage_kind: physical, attack: 4}}}
    script: [*attack]
    expect: {entities: {oak: {health: 7}}}

  - name: an immune card keeps its shell and refuses the status
    with:
      templates:
        oak: {immune: [fire, sleep], statuses: [shell]}
        spell: {abilities: [{trigger: play, target: chosen, do: [{damage: {kind: fire, amount: 2}}, {status: sleep}]}]}
    script: [&burn {do: play, entity: spell, target: oak}]
    expect: {entities: {oak: {health: 9, statuses: [{id: shell}]}}}

  - name: a status multiplies what comes in, and a shield takes only its kind
    with: {templates: {oak: {statuses: [oiled, ward]}}}
    script: [*burn]
    expect: {entities: {oak: {health: 6}}} # 2 x 1.5 x 2, less 3

  - name: an aura can do the same
    with: {templates: {imp: {abilities: [{trigger: ongoing, target: board, where: [enemy], do: [{status: oiled}]}]}}}
    script: [*burn]
    expect: {entities: {oak: {health: 3}}}

  - name: a seat has the armour that the rules give, and a little of it loses no pulse
    with:
      rules: {armor: {fire: 0.25}}
      templates: {imp: {abilities: [{trigger: turn_end, target: opponent, do: [{damage: {kind: fire, amount: 1}}]}]}}
    script: [*end, *end, *end, *end]
    expect: {entities: {seat1: {health: 17}}}

  - name: an effect wins
    with: {templates: {spell: {abilities: [{trigger: play, do: [win]}]}}}
    script: [&cast {do: play, entity: spell}]
    expect: {state: {results: [victory, defeat]}}

  - name: a level's own way to lose is judged for each seat
    with:
      levels: {table: {lose: {if: {equals: [{count: {target: board, where: [own]}}, 0]}}}}
      templates: {oak: {health: 4}}
    script: [*burn]
    expect: {state: {results: [victory, defeat]}}

  - name: at an end the highest score wins
    with:
      score: renown
      end: {if: {at_least: [state.turn, 2]}}
    script: [*polish, *end]
    expect: {state: {results: [victory, defeat], scores: [3, 1]}}

  - name: a seat sees the scores
    with: {score: {mul: [2, gems]}}
    seat: 1
    expect: {state: {scores: [2, 2]}}

  - name: unless they count cards, which may be hidden
    with: {score: {add: [gems, {count: {target: hand, where: [own, spell]}}]}}
    seat: 1
    expect: {state: {scores: null}}
