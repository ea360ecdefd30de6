# One tower with three paths of three tiers. The post stands 3 from the slot, and the first shot is in tick 3.
game:
  format: 1
  ruleset: defense
  templates:
    post: {health: 1000, motion: 0}
    bow:
      stats: {edge: 0}
      ranged: {range: 4, cooldown: 1, damage: {amount: {add: [10, edge]}}}
      abilities: [{trigger: hit, if: [{at_least: [{tier: flare}, 2]}], do: [{signal: {id: flare, value: {tier: flare}}}]}]
      tower:
        cost: 100
        upgrades: [great_bow]
        max_tiers: [3, 1]
        paths:
          reach:
            tiers:
              - {cost: 10, modify: [{stat: range, add: 1}]}
              - {cost: 20, modify: [{stat: range, add: 1}, {stat: edge, add: 3}]}
              - {cost: 30, limit: 1, modify: [{stat: cooldown, mul: 0.5}]}
          power:
            tiers:
              - {cost: 11, modify: [{stat: range, mul: 2}, {stat: damage, add: 5}]}
              - {cost: 22, if: [{at_least: [wave, 1]}], modify: [{stat: output, mul: 2}]}
              - {cost: 33, modify: [{stat: output, mul: 2}]}
          flare: {tiers: [1, 2, 3]}
    great_bow: {base: bow, stats: {edge: 100}, ranged: {range: 10}, tower: {cost: 50, upgrades: [], paths: {flare: null}}}
  levels:
    range:
      gold: 1000
      towers: [bow]
      slots: [[3, 0], [50, 0]]
      paths: {p: {points: [[0, 0], [0, 10]]}}
      waves: [{groups: [{spawns: [{template: post, interval: 0}]}]}]
cases:
  # (4 + 1) x 2, as `reach` is written before `power`.
  - name: tiers combine in the order written
    script:
      - &build {do: build, slot: 0, template: bow}
      - &reach {do: buy_tier, slot: 0, path: reach}
      - &power {do: buy_tier, slot: 0, path: power}
    ticks: 1
    expect:
      state: {gold: 879}
      entities: {bow: {range: 10, tiers: {reach: 1, power: 1, flare: 0}, invested: 121}}
      events: {tier_bought: [{path: reach, tier: 1, value: 10}, {path: power, tier: 1, value: 11}]}
  - name: the order of buying makes no difference
    script: [*build, *power, *reach]
    ticks: 1
    expect: {entities: {bow: {range: 10}}}
  # 10 + 3 + 5, twice a second.
  - name: tiers change stats and counters
    script: [*build, *reach, *reach, *reach, *power, {do: call_wave}]
    ticks: 33
    expect: {events: {damaged: [{tick: 3, value: 18}, {tick: 18, value: 18}, {tick: 33, value: 18}]}}
  - name: a tier switches an ability on
    script:
      - *build
      - &flare {do: buy_tier, slot: 0, path: flare}
      - {do: call_wave}
      - {tick: 10, do: buy_tier, slot: 0, path: flare}
    ticks: 33
    expect: {events: {signal: [{tick: 33, value: 2}]}}
  - name: more range wakes a tower that had no target
    with: {templates: {bow: {ranged: {range: 2.5}}}}
    script: [*build, {do: call_wave}, {tick: 50, do: buy_tier, slot: 0, path: reach}]
    ticks: 51
    expect: {events: {damaged: [{tick: 51}]}}

  - name: a third path is locked by two others
    script: [*build, *reach, *power, *flare]
    ticks: 1
    expect: {state: {gold: 879}, events: {rejected: [{reason: locked}]}}
  - name: only one path passes the second limit, whichever gets there first
    script: [*build, *reach, *flare, *flare, *reach, *flare]
    ticks: 1
    expect: {entities: {bow: {tiers: {reach: 1, flare: 3}}}, events: {rejected: [{reason: locked}]}}
  - name: with no max_tiers, nothing is locked
    with: {templates: {bow: {tower: {max_tiers: null}}}}
    script: [*build, *reach, *reach, *power, *flare, *flare]
    ticks: 1
    expect: {entities: {bow: {tiers: {reach: 2, power: 1, flare: 2}}}}
  - name: a path ends, and an unknown one is refused
    script: [*build, *flare, *flare, *flare, *flare, {do: buy_tier, slot: 0, path: bow}]
    ticks: 1
    expect: {state: {gold: 894}, events: {rejected: [{reason: not_available}, {reason: not_available}]}}
  - name: a tier has a condition
    script: [*build, *power, *power, {do: call_wave}, *power]
    ticks: 3
    expect: {events: {rejected: [{reason: locked}], damaged: [{value: 30}]}}
  - name: a tier has a limit
    script:
      - *build
      - {do: build, slot: 1, template: bow}
      - *reach
      - *reach
      - *reach
      - &other {do: buy_tier, slot: 1, path: reach}
      - *other
      - *other
    ticks: 1
    expect: {state: {gold: 710}, events: {rejected: [{reason: limit_reached}]}}

  - name: a sale returns a share of the tiers too
    script: [*build, *reach, *reach, {do: call_wave}, {do: sell, slot: 0}]
    ticks: 1
    expect: {events: {tower_sold: [{value: 78}]}}
  # (10 + 1 + 1) x 2, and 10 + (100 + 3) + 5.
  - name: an upgrade keeps its tiers, which act on its own numbers
    script: [*build, *reach, *reach, *power, {do: upgrade, slot: 0}, {do: call_wave}]
    ticks: 3
    expect: {entities: {great_bow: {range: 24, tiers: {reach: 2, power: 1}}}, events: {damaged: [{value: 118}]}}
  - name: an upgrade loses a path that it lacks
    script: [*build, *flare, *flare, {do: upgrade, slot: 0}, {do: call_wave}]
    ticks: 3
    expect: {events: {signal: [], damaged: [{value: 110}]}}
  - name: a shot in flight reads the tier of a tower that has been sold
    with:
      templates:
        bolt: {projectile: {speed: 3}}
        bow: {ranged: {projectile: bolt, damage: {amount: {add: [10, {tier: flare}]}}}}
    script: [*build, *flare, *flare, {do: call_wave}, {tick: 10, do: sell, slot: 0}]
    ticks: 40
    expect: {events: {damaged: [{value: 12}]}}
  - name: a soldier reads the tier of its barracks
    with:
      templates:
        guard: {health: 5, soldier: {}, abilities: [{trigger: every, do: [{signal: {id: drill, value: {tier: flare}}}]}]}
        bow: {barracks: {soldier: guard, count: 1, rally_range: 4}}
    script: [*build, *flare]
    ticks: 45
    expect: {events: {signal: [{value: 1}]}}
  # The second attack's own 0.4 s is halved, whatever halving takes off the first's.
  - name: a tier acts on each attack's own cooldown and range
    with:
      templates:
        bow:
          ranged: {range: 0.5, cooldown: 2}
          attacks: [{range: 1.5, cooldown: 0.4, damage: 1}]
          tower: {max_tiers: null, paths: {reach: {tiers: [{modify: [{stat: range, mul: 2}, {stat: cooldown, mul: 0.5}]}]}}}
    script: [*build, *reach, {do: call_wave}]
    ticks: 15
    expect: {events: {damaged: [{tick: 3}, {tick: 9}, {tick: 15}]}}
