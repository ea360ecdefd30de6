# Whose numbers an ability reads: those of a unit that has gone, and those of its target.
game:
  format: 1
  ruleset: defense
  templates:
    rock: {health: 100000, motion: {speed: 0}}
    gun: {tower: {cost: 0}, ranged: {range: 5, cooldown: 100, damage: {amount: 10}}}
  levels:
    range:
      towers: [gun]
      slots: [[0, 1]]
      paths: {p: {points: [[0, 0], [10, 0]]}}
      waves: [{groups: [{spawns: [{template: rock, count: 1, interval: 0}]}]}]
cases:
  - name: what splits off reads its parent as it last was
    with:
      templates:
        rock: {health: 10, stats: {spill: 7}, abilities: [{trigger: death, do: [{summon: chip}]}]}
        chip: {health: 1, motion: {speed: 0}, abilities: [{trigger: spawn, do: [{signal: {id: heir, value: owner.spill}}]}]}
    script: &open [{do: build, slot: 0, template: gun}, {do: call_wave}]
    ticks: 10
    expect: {events: {signal: [{value: 7}]}}
  - name: it still does long after, with the stats and counters that the parent had gained
    with:
      statuses: {swollen: {modify: [{stat: bounty, mul: 3}]}}
      templates:
        rock:
          health: 10
          bounty: 2
          stats: {spill: 7}
          abilities: [{trigger: death, do: [{add: {spill: 1}}, {status: swollen}, {summon: chip}]}]
        chip:
          health: 1
          motion: 0
          abilities:
            - trigger: every
              cooldown: 5
              do: [{signal: {id: a, value: owner.spill}}, {signal: {id: b, value: owner.bounty}}, {signal: {id: c, value: owner.health}}]
    script: *open
    ticks: 160
    expect: {events: {signal: [{value: 8}, {value: 6}, {value: 0}]}}
  - name: a delayed ability reads its own dead owner
    with:
      templates: {rock: {health: 10, stats: {spill: 7}, abilities: [{trigger: death, delay: 1, do: [{add: {state.gold: spill}}]}]}}
      levels: {range: {waves: [{groups: [{spawns: [{template: rock, interval: 0}]}]}, {}]}}
    script: *open
    ticks: 40
    expect: {state: {gold: 7}}
  - name: a shot in flight reads the tower that was sold
    with:
      templates: {gun: {stats: {power: 25}, ranged: {projectile: dart, damage: {amount: power}}}, dart: {projectile: {speed: 1}}}
    script: [{do: build, slot: 0, template: gun}, {do: call_wave}, {tick: 5, do: sell, slot: 0}]
    ticks: 40
    expect: {events: {damaged: [{value: 25}]}}

  - name: in the `if` of a hit, the target is the victim
    with:
      templates:
        rock: {health: 35}
        gun: {ranged: {cooldown: 1}, abilities: [{trigger: hit, if: [{below: [target.health, 20]}], target: victim, do: [destroy]}]}
    script: *open
    expect: {events: {damaged: [{tick: 3}, {tick: 33}], died: [{tick: 33}]}}
  - name: a chance that reads the target is rolled for each, and `then` follows only a success
    with:
      templates:
        rock: {stats: {frail: 0}}
        glass: {base: rock, stats: {frail: 1}}
        gun:
          ranged: null
          abilities:
            - {id: ring, trigger: every, cooldown: 1, target: near, range: 5, where: [enemy], chance: target.frail, do: [destroy], then: [{do: [{signal: rung}]}]}
      levels: {range: {waves: [{groups: [{spawns: [{template: rock, interval: 0}, {template: glass, interval: 0}]}]}]}}
    script: *open
    ticks: 100
    expect: {events: {died: [{template: glass, tick: 31}], signal: [{tick: 31}], ability_fired: [{tick: 31}]}}
