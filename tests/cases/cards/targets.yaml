# Every target, condition and pick. A `probe` signals each target that it finds.
game:
  format: 1
  ruleset: cards
  templates:
    bear: {cost: 4, attack: 3, health: 5, traits: [beast]}
    wolf: {cost: 2, attack: 2, health: 2, traits: [beast], statuses: [fury]}
    rat: {cost: 1, attack: 1, health: 1}
    idol: {type: artifact, health: 2}
    bolt: {type: spell, abilities: [{trigger: play, target: chosen, do: [{damage: 3}]}]}
    snare: {type: secret}
    sword: {type: equipment}
    druid: {type: hero}
    probe: {type: spell}
  levels:
    table:
      position:
        - {hero: druid, board: [{template: bear, equipment: sword}], hand: [probe, bolt], deck: [rat, wolf]}
        - {board: [{template: wolf, damage: 1}, {template: idol, exhausted: true}], secrets: [snare], discard: [rat], market: [bear]}

cases:
  - name: self, owner, opponent and seats
    with:
      templates:
        probe:
          abilities:
            - {trigger: play, do: &mark [{signal: found}]}
            - {trigger: play, target: owner, do: *mark}
            - {trigger: play, target: opponent, do: *mark}
            - {trigger: play, target: seats, do: *mark}
    script: &probe [{do: play, entity: probe}]
    expect: {events: {signal: [{template: probe}, {template: seat0}, {template: seat1}, {template: seat0}, {template: seat1}]}}

  - name: each zone, for both seats
    with:
      templates:
        probe:
          abilities:
            - {trigger: play, target: board, do: *mark}
            - {trigger: play, target: hand, do: *mark}
            - {trigger: play, target: deck, do: *mark}
            - {trigger: play, target: discard, do: *mark}
            - {trigger: play, target: secrets, do: *mark}
            - {trigger: play, target: equipped, do: *mark}
            - {trigger: play, target: market, do: *mark}
    script: *probe
    expect:
      events:
        signal: [{entity: 4}, {entity: 10}, {entity: 11}, {entity: 7}, {entity: 8}, {entity: 9}, {entity: 6}, {entity: 13}, {entity: 12}, {entity: 5}, {entity: 14}]

  - name: all, slots and catalog
    with:
      templates:
        probe:
          abilities:
            - trigger: play
              do:
                - signal: {id: all, value: {count: all}}
                - signal: {id: slots, value: {count: slots}}
                - signal: {id: free, value: {count: {target: slots, where: [empty, enemy]}}}
                - signal: {id: catalog, value: {count: catalog}}
                - signal: {id: cheap, value: {count: {target: catalog, where: [character, {at_most: [cost, 2]}]}}}
                - signal: {id: furious, value: {count: {target: catalog, where: [{status: fury}, {trait: beast}]}}}
    script: *probe
    expect: {events: {signal: [{value: 12}, {value: 10}, {value: 3}, {value: 8}, {value: 2}, {value: 1}]}}

  - name: each type is a condition
    with:
      templates:
        probe:
          abilities:
            - trigger: play
              do:
                - signal: {id: n, value: {count: {target: all, where: [character]}}}
                - signal: {id: n, value: {count: {target: all, where: [spell]}}}
                - signal: {id: n, value: {count: {target: all, where: [{any: [artifact, secret, equipment, hero]}]}}}
                - signal: {id: n, value: {count: {target: ask, where: [seat]}}}
    script: *probe
    expect: {events: {signal: [{value: 6}, {value: 2}, {value: 4}, {value: 2}]}}

  - name: damaged, exhausted, equipped, zone, status and trait
    with:
      templates:
        probe:
          abilities:
            - {trigger: play, target: all, where: [damaged], do: *mark}
            - {trigger: play, target: all, where: [exhausted], do: *mark}
            - {trigger: play, target: board, where: [equipped], do: *mark}
            - {trigger: play, target: all, where: [{zone: [hero, secrets]}], do: *mark}
            - {trigger: play, target: all, where: [ally, {status: fury}], do: *mark}
            - {trigger: play, target: all, where: [{trait: beast}, {not: ally}, {not: enemy}], do: *mark}
    script: *probe
    expect: {events: {signal: [{entity: 10}, {entity: 11}, {entity: 4}, {entity: 3}, {entity: 12}, {entity: 9}, {entity: 14}]}}

  - name: the last card played, targeted, destroyed and summoned
    with:
      templates:
        bear:
          abilities:
            - trigger: activate
              then: [{target: last_played, do: *mark}, {target: last_destroyed, do: *mark}, {target: last_summoned, do: *mark}]
        probe:
          abilities:
            - {trigger: play, do: [{summon: rat}]}
            - {trigger: play, target: board, pick: {lowest: attack}, do: [{damage: 1}], then: [{target: last_targeted, do: *mark}]}
    script: [{do: play, entity: probe}, {do: play, entity: bolt, target: wolf}, {do: use, entity: bear}]
    expect: {events: {signal: [{template: idol}, {template: bolt}, {template: wolf}, {entity: 15, template: rat}]}}

  - name: slot conditions, seen from the card that has the ability
    with:
      rules: {columns: 3, rows: 2}
      templates:
        bear:
          abilities:
            - trigger: activate
              then:
                - {target: board, where: [adjacent], do: [{signal: adjacent}]}
                - {target: board, where: [enemy, same_row], do: [{signal: row}]}
                - {target: board, where: [enemy, same_column], do: [{signal: column}]}
                - {target: board, where: [enemy, {distance: 2}], do: [{signal: {id: near, value: distance}}]}
                - {target: board, where: [{range: {from: [1, 1], to: [2, 1]}}], do: [{signal: {id: range, value: target.column}}]}
      levels:
        table:
          position:
            - {board: [bear, rat, {template: idol, slot: [1, 1]}]}
            - {board: [{template: wolf, slot: [2, 0]}, {template: rat, slot: [0, 1]}]}
    script: [{do: use, entity: bear}]
    expect:
      events:
        signal:
          - {signal: adjacent, entity: 4}
          - {signal: row, entity: 6}
          - {signal: column, entity: 7}
          - {signal: near, entity: 7, value: 2}
          - {signal: range, entity: 5, value: 1}

  - name: the last roll carries over to later abilities
    with:
      templates:
        probe:
          abilities:
            - trigger: play
              do: [{roll: 1}]
              then:
                - {if: [{rolled: [2, 3]}], do: [{signal: never}]}
                - {if: [{rolled: 1}], target: opponent, do: [{damage: {mul: [rolled, 4]}}]}
    script: *probe
    expect: {entities: {seat1: {health: 16}}, events: {signal: []}}

  - name: first, highest and lowest, with ties to the lower id
    with:
      templates:
        probe:
          abilities:
            - {trigger: play, target: board, pick: {first: 2}, do: *mark}
            - {trigger: play, target: board, pick: {highest: cost}, do: *mark}
            - {trigger: play, target: board, pick: {lowest: health}, do: *mark}
      levels: {table: {position: [{hand: [probe], board: [wolf, rat]}, {board: [bear, rat, bear]}]}}
    script: *probe
    expect: {events: {signal: [{entity: 3}, {entity: 4}, {entity: 6}, {entity: 4}]}}

  - name: first in a deck is its top, whatever the ids
    with:
      templates:
        probe:
          abilities:
            - {trigger: play, target: deck, where: [{template: wolf}], do: [{send: {zone: deck, top: true}}]}
            - {trigger: play, target: deck, pick: {first: 1}, do: *mark}
    script: *probe
    expect: {events: {signal: [{template: wolf}]}}

  - name: random picks different cards
    with: {templates: {probe: {abilities: [{trigger: play, target: board, pick: {random: 9}, do: [{add: {attack: 1}}]}]}}}
    script: *probe
    expect: {entities: {bear: {attack: 4}, idol: {attack: 1}, wolf: [{attack: 2}, {attack: 3}]}}

  - name: a repeat does not pick what it has already killed
    with:
      templates: {probe: {abilities: [{trigger: play, repeat: 3, target: board, where: [enemy], pick: {lowest: health}, do: [{damage: 1}]}]}}
    script: *probe
    expect: {events: {died: [{template: wolf}, {template: idol}]}}

  - name: a chosen target must be named, be on the board and meet where
    with: {templates: {bolt: {abilities: [{trigger: play, target: chosen, where: [enemy, {not: seat}, {not: damaged}], do: [{damage: 1}]}]}}}
    script:
      - {do: play, entity: bolt}
      - {do: play, entity: bolt, target: bear}
      - {do: play, entity: bolt, target: seat1}
      - {do: play, entity: bolt, target: wolf}
      - {do: play, entity: bolt, target: 12}
      - {do: play, entity: probe, target: idol}
      - {do: play, entity: bolt, target: idol}
    expect:
      entities: {idol: {health: 1}}
      events: {rejected: [&bad {reason: invalid_target}, *bad, *bad, *bad, *bad, *bad]}

  - name: with no valid target a spell is refused, and a character is played without that ability
    with:
      templates:
        bolt: {abilities: &zap [{trigger: play, target: chosen, where: [character], do: [{damage: 1}], then: [{do: *mark}]}]}
        rat: {cost: 0, abilities: *zap}
      levels: {table: {position: [{hand: [bolt, rat, rat]}, {}]}}
    script: [{do: play, entity: bolt}, {do: play, entity: rat}, {do: play, entity: rat}]
    expect: {state: {pending: false}, entities: {rat: [{zone: board, health: 1}, {zone: hand}]}, events: {rejected: [*bad, *bad], signal: []}}

  - name: bots_only binds no human
    with: {templates: {bolt: {abilities: [{trigger: play, target: chosen, where: [{bots_only: enemy}], do: [{damage: 3}]}]}}}
    script: [{do: play, entity: bolt, target: seat0}]
    expect: {entities: {seat0: {health: 17}}}

  - name: a chosen target that has since died is no target
    with: {templates: {bolt: {abilities: [{trigger: play, target: chosen, do: [{damage: 3}]}, {trigger: play, target: chosen, do: *mark}]}}}
    script: [{do: play, entity: bolt, target: wolf}]
    expect: {state: {pending: false}, events: {signal: []}}

  - name: after a summon that found no room, nothing was last summoned
    with:
      rules: {columns: 2}
      templates:
        probe:
          abilities:
            - {trigger: play, do: [{summon: rat}]}
            - {trigger: play, do: [{summon: rat}], then: [{target: last_summoned, do: [{signal: found}]}]}
    script: [{do: play, entity: probe}]
    expect: {events: {summoned: [{template: rat}], signal: []}}
