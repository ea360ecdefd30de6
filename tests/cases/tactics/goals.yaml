# Loot, goals and the outcome.
game: game.yml
cases:
  - name: loot is harvested from on or beside it, for points, into the seat's counters
    with:
      levels:
        yard: &garden
          units: [&hero {template: hero, seat: 0, at: [0, 0]}, &ogre {template: ogre, seat: 1, at: [11, 4]}, {template: herb, at: [0, 0]}, {template: herb, at: [2, 0]}]
    script: [&second {do: harvest, at: [2, 0]}, &first {do: harvest, at: [0, 0]}, *first, {do: move, to: [1, 0]}, *second]
    expect:
      state: {seats: [{stats: {herbs: 6}}, {stats: null}]}
      entities: {hero: {points: 5}, herb: null}
      events: {rejected: [&invalid {reason: invalid_target}, *invalid], harvested: [{other: 3}, {other: 4, position: [2, 0]}]}

  - name: harvesting must be affordable
    with: {levels: {yard: {units: [*hero, *ogre, {template: herb, at: [10, 0]}]}}}
    script: [{do: move, to: [9, 0]}, {do: harvest, at: [10, 0]}]
    expect: {events: {rejected: [{reason: insufficient_points}]}}

  - name: the dead drop loot, and abilities spend what it gives
    with:
      templates:
        door: {drops: [herb], health: {max: 1}}
        hero:
          abilities:
            - {id: jab, trigger: activate, target: chosen, do: [{damage: 1}]}
            - {id: brew, trigger: activate, if: [{at_least: [owner.herbs, 2]}], do: [{add: {owner.herbs: -2}}]}
      levels: {yard: {units: [*hero, *ogre, {template: door, at: [1, 0]}]}}
    script: [{do: use, ability: jab, target: door}, {do: harvest, at: [1, 0]}, &brew {do: use, ability: brew}, *brew]
    expect: {state: {seats: [{stats: {herbs: 1}}, {}]}, events: {rejected: [{reason: not_available}]}}

  - name: loot can act on whoever takes it
    with:
      templates: {herb: {abilities: [{trigger: harvest, target: triggerer, do: [{heal: 5}]}]}}
      levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], health: 10}, *ogre, {template: herb, at: [0, 0]}]}}
    script: [*first]
    expect: {entities: {hero: {health: 15}}}

  - name: once the game is decided no further round passes
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], health: 1, statuses: [burning]}, &weak {template: ogre, seat: 1, at: [1, 0], health: 5}]}}}
    script: [&bolt {do: use, ability: bolt, target: ogre}, &pass {do: end_turn}]
    expect: {state: {outcome: victory}, entities: {hero: {health: 1}}, events: {rejected: [{reason: game_ended}]}}

  - name: one ability that kills the last of both seats is a draw
    with:
      templates: {hero: {abilities: [{id: boom, trigger: activate, target: all, do: [{damage: 99}]}]}}
    script: [{do: use, ability: boom}]
    expect: {state: {outcome: draw}}

  - name: what a death sets off belongs to the same ability
    with: {templates: {ogre: {abilities: [{trigger: death, do: [{summon: rat}]}]}}, levels: {yard: {units: [*hero, *weak]}}}
    script: [*bolt]
    expect: {state: {outcome: playing}, entities: {rat: {seat: 1, at: [1, 0]}}}

  - name: a sleeper keeps its seat in the game, and a wall does not
    with: {levels: {yard: {units: [*hero, *weak, {template: guard, seat: 1, at: [4, 0], health: 5}, {template: wall, seat: 1, at: [9, 3]}]}}}
    script: [*bolt, {do: use, ability: bolt, target: guard}]
    expect: {state: {outcome: victory}, events: {died: [{}, {}]}}

  - name: a seat that began with no actors does not lose
    with: {levels: {yard: {units: [*hero]}}}
    script: [*pass]
    expect: {state: {outcome: playing, turn: 2}}

  - name: reach is met on the way through
    with: {levels: {yard: {goals: [{reach: [3, 0]}]}}}
    script: [{do: move, to: [6, 0]}]
    expect: {state: {outcome: victory}, entities: {hero: {at: [3, 0]}}}

  - name: but not by the other seat
    with: {levels: {yard: {goals: [{reach: [10, 4]}]}}}
    script: [*pass, {do: move, to: [10, 4]}]
    expect: {state: {outcome: playing}}

  - name: survive is met when that turn is over, even the last
    with: {rules: {max_turns: 2}, levels: {yard: {goals: [{survive: 2}]}}}
    script: [*pass, *pass, *pass, *pass]
    expect: {state: {outcome: victory, turn: 2}}

  - name: destroy needs every one of the template, and seat 1 can have goals
    with:
      levels:
        yard:
          units: [*hero, *ogre, {template: door, at: [1, 0], health: 1}, {template: door, at: [0, 1], health: 1}]
          goals: [{seat: 1, destroy: door}]
    script: [&jab {do: use, ability: jab, target: door}, *jab]
    expect: {state: {outcome: defeat}, events: {died: [{}, {}]}}

  - name: the parts of one goal must hold together
    with: {levels: {yard: {<<: *garden, goals: [{collect: {herbs: 4}, reach: [1, 0]}]}}}
    script: [*first, {do: move, to: [1, 0]}, *second]
    expect: {state: {outcome: victory}, events: {harvested: [{}, {}]}}

  - name: a level brings reinforcements, and a host fires its abilities
    with:
      levels:
        yard:
          abilities:
            - {trigger: turn_end, if: [{equals: [state.turn, 1]}], do: [{summon: {template: rat, seat: 1, at: [6, 2]}}]}
            - {id: smite, target: chosen, do: [destroy]}
    script: [*pass, *pass, {do: trigger, ability: smite}, {do: trigger, ability: smite, target: rat}]
    expect:
      state: {turn: 2, active: 1}
      events: {unit_started: [{}, {}, {template: rat, seat: 1}, {template: hero}], rejected: [*invalid]}
