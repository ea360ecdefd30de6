# One to four seats, and teams. Each knight can kill any other with one blow, and they go in the order listed.
game:
  format: 1
  ruleset: tactics
  rules: {max_turns: 3}
  templates:
    knight:
      health: 10
      actor: {}
      abilities:
        - {id: smite, trigger: activate, range: 9, sight: false, target: chosen, do: [{damage: 10}]}
        - {id: storm, trigger: activate, target: all, where: [enemy], do: [{damage: 3}]}
        - {id: bless, trigger: activate, target: all, where: [ally], do: [{signal: blessed}]}
        - {id: doom, trigger: activate, target: all, do: [{damage: 10}]}
        - {id: tax, trigger: activate, do: [{add: {opponent.gold: -1}}]}
        - {id: hire, trigger: activate, do: [{summon: {template: knight, seat: 1}}]}
    watchman: {health: 10, actor: {aggro: 1}}
  levels:
    ring:
      grid: {rows: ["........"]}
      seat_stats: {gold: 5}
      units: &three
        - &first {template: knight, seat: 0, at: [0, 0]}
        - &second {template: knight, seat: 1, at: [2, 0]}
        - &third {template: knight, seat: 2, at: [4, 0]}
cases:
  - name: each of three seats has its go
    script: [&pass {do: end_turn}, *pass, *pass]
    expect: {state: {turn: 2}, events: {unit_started: [{seat: 0}, {seat: 1}, {seat: 2}, {seat: 0}]}}

  - name: a seat with no actor left is out, and the others play on
    script: [{do: use, ability: smite, target: 2}, *pass]
    expect: {state: {outcome: playing, seat: 2, eliminated: [1]}, events: {eliminated: [{seat: 1}]}}

  - name: the last seat left wins, after seat 0 is long gone
    script: [*pass, {do: use, ability: smite, target: 1}, *pass, {do: use, ability: smite, target: 2}]
    expect: {state: {outcome: defeat, results: [defeat, defeat, victory]}}

  - name: those that go out last and together draw
    script: [{do: use, ability: smite, target: 2}, {do: use, ability: doom}]
    expect: {state: {results: [draw, defeat, draw]}}

  - name: a timeout is for those still in play
    script: [{do: use, ability: smite, target: 2}, *pass, *pass, *pass, *pass, *pass, *pass]
    expect: {state: {results: [timeout, defeat, timeout]}}

  - name: a goal wins for its seat at once
    with: {levels: {ring: {goals: [{seat: 2, reach: [7, 0]}]}}}
    script: [*pass, *pass, {do: move, to: [7, 0]}]
    expect: {state: {results: [defeat, defeat, victory]}}

  - name: but not for a seat that is out
    with: {levels: {ring: {goals: [{seat: 1, survive: 1}]}}}
    script: [{do: use, ability: smite, target: 2}, *pass, *pass]
    expect: {state: {outcome: playing, turn: 2}}

  - name: nothing is summoned for a seat that is out
    script: [{do: use, ability: smite, target: 2}, {do: use, ability: hire}]
    expect: {state: {seats: [{actors: 1}, {actors: 0}, {actors: 1}]}}

  - name: allies are the whole team, and enemies all the rest
    with: &teams {levels: {ring: {teams: [[0, 2], [1, 3]], units: [*first, *second, *third, {template: knight, seat: 3, at: [6, 0]}]}}}
    script: [{do: use, ability: storm}, {do: use, ability: bless}]
    expect: {events: {damaged: [{entity: 2}, {entity: 4}], signal: [{entity: 1}, {entity: 3}]}}

  - name: a team wins as one, with its seat that is out
    with: *teams
    script: [*pass, {do: use, ability: smite, target: 1}, *pass, {do: use, ability: smite, target: 2}, {do: use, ability: smite, target: 4}]
    expect: {state: {outcome: victory, results: [victory, defeat, victory, defeat]}}

  - name: the opponent is the next enemy seat that is in play
    with: {levels: {ring: {teams: [[0, 1]]}}}
    script: [{do: use, ability: tax}]
    expect: {state: {seats: [{stats: {gold: 5}}, {stats: {gold: 5}}, {stats: {gold: 4}}]}}

  - name: an ally does not wake a sleeper, and any enemy does
    with: {levels: {ring: {teams: [[0, 1]], units: [*first, {template: watchman, seat: 1, at: [1, 0]}, *third]}}}
    script: [*pass, {do: move, to: [2, 0]}]
    expect: {events: {roused: [{entity: 2, other: 3}]}}

  - name: one seat alone wins by a goal
    with: &alone {levels: {ring: {seats: 1, units: [*first], goals: [{reach: [3, 0]}]}}}
    script: [{do: move, to: [3, 0]}]
    expect: {state: {results: [victory]}}

  - name: and loses with its last actor
    with: *alone
    script: [{do: use, ability: doom}]
    expect: {state: {results: [defeat]}}
