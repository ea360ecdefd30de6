# A game's own resources, damage kinds, stats and ways to end. On the floe the witches are 1, 2 and 3, the guard is 4,
# and the first turn's income has brought their mana to 1, 2 and 3.
game: ../../games/tactics_league.yaml
cases:
  - name: income comes as each turn starts, up to the most
    level: floe
    script: [&pass {do: end_turn}, *pass, *pass, *pass, *pass, *pass, *pass, *pass]
    expect: {state: {turn: 3, resources: [{mana: 3}, {mana: 4}, {mana: 4}]}}

  - name: a cost takes points, which are time, and mana
    level: floe
    script: [*pass, {do: use, ability: shard, target: 1}]
    expect: {state: {resources: [{mana: 1}, {mana: 0, points: 7}, {mana: 3}]}, events: {ability_used: [{value: 3}]}}

  - name: a use that the seat cannot pay for takes nothing
    level: floe
    script: [{do: use, ability: shard, target: guard}]
    expect: {state: {resources: [{mana: 1, points: 10}, {}, {}]}, events: {rejected: [{reason: insufficient_resource}]}}

  - name: a declared kind meets its own armour, and no other
    level: floe
    script: [{do: use, ability: muse}, {do: use, ability: shard, target: guard}, *pass, {do: use, ability: shard, target: 1}]
    expect: {events: {damaged: [{entity: 4, kind: frost, value: 6}, {entity: 1, kind: frost, value: 3}]}}

  - name: a status can give that armour, and a cost can be the unit's own stat
    level: floe
    script: [*pass, *pass, *pass, {do: use, ability: wrap}, {do: use, ability: wrap}, *pass, {do: use, ability: shard, target: guard}]
    expect: {entities: {guard: {health: 17, stats: {nerve: 1}}}, events: {rejected: [{reason: insufficient_resource}]}}

  - name: loot gives a resource, and enough of it wins
    level: floe
    with: {levels: {floe: {resources: {relics: 2}}}}
    script: [&take {do: harvest, at: [0, 1]}]
    expect: {state: {results: [victory, defeat, defeat], scores: [3, 2, 2]}}

  - name: a goal can collect a resource too
    level: floe
    with: {levels: {floe: {goals: [{collect: {relics: 1}, reach: [1, 0]}]}}}
    script: [*take, {do: move, to: [1, 0]}]
    expect: {state: {outcome: victory}}

  - name: at an `end` the highest score wins
    level: floe
    with: {levels: {floe: {end: [{if: [{at_least: [state.turn, 2]}]}]}}}
    script: [*take, *pass, *pass, *pass, *pass]
    expect: {state: {turn: 2, results: [victory, defeat, defeat]}}

  - name: the actors of a seat that loses die with it, and the others play on
    level: floe
    with: {templates: {witch: {health: 3}}}
    script: [{do: use, ability: muse}, {do: use, ability: shard, target: 2}, *pass]
    expect:
      state: {outcome: playing, seat: 2, eliminated: [1]}
      order: [{event: died, entity: 2}, {event: eliminated, seat: 1}, {event: died, entity: 4}]

  - name: a seat going out sets off abilities at once
    level: floe
    with:
      templates: {witch: {health: 3}}
      levels: {floe: {abilities: [{trigger: {event: eliminated}, do: [win]}]}}
    script: [{do: use, ability: muse}, {do: use, ability: shard, target: 2}]
    expect: {state: {outcome: victory}}

  - name: a seat that loses in its own go ends that go
    level: floe
    with: {templates: {witch: {abilities: [{id: yield, trigger: activate, do: [lose]}]}}}
    script: [{do: use, ability: yield}]
    expect: {state: {outcome: playing, active: 2}}

  - name: a `win` is for the whole team
    level: lake
    with: {levels: {lake: {resources: {relics: [0, 0, 0, 2]}}}}
    script: [*pass, *pass, *pass, *pass, *pass, *pass, *pass, {do: move, to: [4, 1]}, {do: harvest, at: [4, 0]}]
    expect: {state: {results: [defeat, victory, defeat, victory]}}

  - name: a heal may be any expression
    level: floe
    with: {templates: {witch: {abilities: [{id: mend, trigger: activate, do: [{add: {health: -9}}, {heal: {mul: [2, 3]}}, {heal: {amount: 1}}]}]}}}
    script: [{do: use, ability: mend}]
    expect: {events: {healed: [{value: 6}, {value: 1}]}}
