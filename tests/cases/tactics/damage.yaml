# Damage, and what it sets off.
game: game.yml
cases:
  - name: armour rounds down, for either seat
    with:
      templates: {hero: {armor: {physical: 0.3}}, ogre: {armor: {physical: 0.3}}}
      levels: {yard: {units: &pair [{template: hero, seat: 0, at: [0, 0]}, {template: ogre, seat: 1, at: [1, 0]}]}}
    script: [&bolt {do: use, ability: bolt, target: ogre}, {do: use, ability: bolt, target: hero}]
    expect: {events: {damaged: [{value: 3, kind: physical}, {value: 3}]}}

  - name: kinds meet their own armour, less pierce, after output and incoming
    with:
      templates:
        hero:
          output: 1.25
          abilities:
            - id: all
              trigger: activate
              target: chosen
              do:
                - damage: {amount: 7, pierce: 0.25}   # 8.75 up to 9, doubled, less a quarter
                - damage: {kind: explosion, amount: 4} # 5, doubled, less a quarter
                - damage: {kind: magical, amount: 4}   # 5, doubled, less four fifths
                - damage: {kind: pure, amount: 4}
                - damage: {kind: poison, amount: 4}
        ogre: {armor: {physical: 0.5, magical: 0.8, incoming: 2}, immune: [poison]}
      levels: {yard: {units: *pair}}
    script: [{do: use, ability: all, target: ogre}]
    expect: {events: {damaged: [{value: 13}, {value: 7}, {value: 2}, {value: 10}, {value: 0}]}}

  - name: a shield absorbs after armour, and goes when it is spent
    with:
      statuses: {ward: {shield: {amount: 7}}}
      levels: {yard: {units: [&hero {template: hero, seat: 0, at: [0, 0]}, {template: ogre, seat: 1, at: [1, 0], statuses: [ward]}]}}
    script: [*bolt, *bolt]
    expect: {entities: {ogre: {health: 47, statuses: []}}, events: {damaged: [{value: 0}, {value: 3}]}}

  - name: immunity to a status keeps it off
    with: {templates: {ogre: {immune: [burning]}}, levels: {yard: {units: *pair}}}
    script: [{do: use, ability: ignite, target: ogre}]
    expect: {entities: {ogre: {statuses: []}}}

  - name: death is immediate, so a later effect finds nobody
    with:
      templates: {hero: {abilities: [{id: twice, trigger: activate, target: chosen, do: [{damage: 20}, {heal: 20}, {damage: 20}]}]}}
      levels: {yard: {units: [*hero, &ogre {template: ogre, seat: 1, at: [11, 4]}, {template: door, at: [1, 0]}]}}
    script: [{do: use, ability: twice, target: door}, {do: move, to: [1, 0]}]
    expect: {entities: {door: null}, events: {damaged: [{value: 20}], healed: [], died: [{template: door, other: 1}]}}

  - name: hit, hurt, death and kill follow the whole ability, in that order
    with:
      templates:
        hero:
          abilities:
            - {id: smash, trigger: activate, target: chosen, do: [{damage: 12}, {signal: done}]}
            - {trigger: kill, do: [{signal: kill}]}
            - {trigger: hit, do: [{signal: {id: hit, value: {stat: event.value}}}]}
        door: {abilities: [{trigger: death, do: [{signal: death}]}, {trigger: hurt, target: triggerer, do: [{damage: 2}, {signal: hurt}]}]}
      levels: {yard: {units: [*hero, *ogre, {template: door, at: [1, 0]}]}}
    script: [{do: use, ability: smash, target: door}]
    expect:
      entities: {hero: {health: 38}}
      events: {signal: [{signal: done}, {signal: hit, value: 12}, {signal: hurt}, {signal: death}, {signal: kill}]}

  - name: a unit can react to any event, as this one does to an enemy stepping close
    with:
      templates:
        ogre:
          abilities: [{trigger: {event: moved}, target: triggerer, where: [enemy, {at_most: [distance, 1]}], do: [{damage: 4}]}]
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [2, 1]}]}}
    script: [{do: move, to: [5, 0]}]
    expect: {entities: {hero: {health: 32}}} # at [2, 0] and [3, 0]

  - name: abilities that feed each other for ever end the game as a draw
    with: {templates: {ogre: {abilities: [{id: echo, trigger: hurt, do: [{heal: 9}, {damage: 1}]}]}}, levels: {yard: {units: *pair}}}
    script: [*bolt]
    expect: {state: {outcome: draw}, events: {loop_detected: [{ability: echo}]}}

  - name: health falls with max_health when a status ends
    with:
      statuses: {giant: {modify: [{stat: max_health, add: 10}]}}
      levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [{id: giant, duration: 3}]}, {template: ogre, seat: 1, at: [9, 0], statuses: [giant]}]}}
    script: [{do: end_turn}]
    expect: {entities: {hero: {health: 40}, ogre: {health: 60}}}
