# Sleepers. The guard's aggro is 2 and its initiative is the highest.
game: game.yml
cases:
  - name: one with an enemy close by is awake for the first list
    with: {levels: {yard: {units: [&hero {template: hero, seat: 0, at: [0, 0]}, {template: guard, seat: 1, at: [2, 0]}]}}}
    expect: {state: {turn: 1, active: 2}}

  - name: one hex further it sleeps, and friends and objects do not disturb it
    with: {levels: {yard: {units: [*hero, &guard {template: guard, seat: 1, at: [3, 0]}, {template: ogre, seat: 1, at: [4, 0]}, {template: wall, seat: 0, at: [2, 0]}]}}}
    script: [&pass {do: end_turn}, *pass]
    expect: {state: {turn: 2, active: 1}, entities: {guard: {asleep: true}}}

  - name: walking past wakes it, through a wall, and it acts from the next list
    with:
      levels:
        yard:
          grid: {rows: ["............", "############", "............"]}
          units: [*hero, {template: guard, seat: 1, at: [4, 2]}]
    script: [{do: move, to: [9, 0]}, *pass]
    expect:
      order: [{event: moved, position: [3, 0]}, {event: roused, entity: 2, other: 1}, {event: moved, position: [4, 0]}]
      events: {unit_started: [{entity: 1, turn: 1}, {entity: 2, turn: 2}]}

  - name: a summoned enemy wakes it
    with: {levels: {yard: {units: [*hero, {template: guard, seat: 1, at: [5, 0]}]}}}
    script: [{do: use, ability: call, at: [3, 0]}]
    expect: {events: {roused: [{template: guard, other_template: rat}]}}

  - name: one that is roused still passes that turn's rounds, once
    with: {levels: {yard: {units: [*hero, {template: guard, seat: 1, at: [4, 0], statuses: [{id: mending, duration: 25}]}]}}}
    script: [&bolt {do: use, ability: bolt, target: guard}, *pass]
    expect: {state: {turn: 2, active: 2}, entities: {guard: {health: 50, statuses: [{duration: 15}]}}}

  - name: damage of 0 does not wake it
    with: {templates: {guard: {armor: {physical: 1}}}, levels: {yard: {units: [*hero, *guard]}}}
    script: [*bolt]
    expect: {entities: {guard: {asleep: true, grudges: []}}, events: {damaged: [{value: 0}]}}

  - name: with aggro 0 only damage does
    with: {templates: {guard: {actor: {aggro: 0}}}, levels: {yard: {units: [*hero, *guard]}}}
    script: [{do: move, to: [2, 0]}, *pass, *bolt]
    expect: {events: {roused: [{turn: 2}]}}

  - name: it remembers who hurt it how much, statuses included
    with: {levels: {yard: {units: [*hero, *guard, {template: hero, seat: 0, at: [7, 0]}]}}}
    script: [*bolt, *pass, {do: use, ability: ignite, target: guard}, *bolt, *pass]
    expect: {entities: {guard: {health: 30, grudges: [{entity: 1, damage: 5}, {entity: 3, damage: 15}]}}}

  - name: a shout wakes the others
    with:
      templates: {guard: {abilities: [{trigger: hurt, target: near, range: 3, where: [ally], do: [rouse]}]}}
      levels: {yard: {units: [*hero, *guard, {template: guard, seat: 1, at: [6, 0]}, {template: guard, seat: 1, at: [7, 0]}]}}
    script: [*bolt]
    expect: {entities: {guard: [{asleep: false}, {asleep: false}, {asleep: true}]}}
