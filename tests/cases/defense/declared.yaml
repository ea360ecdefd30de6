# A game with its own second resource, kind of damage, stat and way to win. The first shot is in tick 3.
game:
  format: 1
  ruleset: defense
  resources: {amber: {start: 5, max: 12}}
  damage_kinds: {fire: {}, shock: {armor: magical, share: 0.5}}
  stats: {heat: {start: 1, max: 3}}
  statuses:
    oiled: {modify: [{stat: fire_armor, add: -1}]}
  templates:
    stump: {health: 100, motion: 0, bounty: {gold: 4, amber: 3}, armor: {fire: -0.5, magical: 0.4}}
    brazier:
      tower: {cost: {gold: 50, amber: 2}, upgrades: [furnace]}
      ranged: {range: 5, damage: {kind: fire, amount: 10}}
      abilities:
        - {id: stoke, trigger: activate, cost: {amber: 1}, do: [{add: {heat: 1}}, {signal: {id: heat, value: heat}}]}
        - {id: bellows, trigger: every, ranks: [{price: {amber: 3}}], do: [{gain: {amber: 1}}]}
    furnace: {base: brazier, tower: {cost: {gold: 0, amber: 3}, upgrades: []}}
  levels:
    grove:
      gold: 100
      towers: [brazier]
      slots: [[0, 1], [1, 1], [2, 1]]
      paths: {p: {points: [[0, 0], [10, 0]]}}
      waves: [{groups: [{spawns: [{template: stump, interval: 0}]}]}, {auto_delay: 100}]
cases:
  - name: a tower costs both resources
    script: &build [{do: build, slot: 0, template: brazier}]
    ticks: 1
    expect: {state: {gold: 50, resources: [{gold: 50, amber: 3}]}}
  - name: a lack of the second resource has its own reason, and nothing is paid
    with: {levels: {grove: {resources: {amber: 1}}}}
    script: *build
    ticks: 1
    expect: {state: {resources: [{gold: 100, amber: 1}]}, events: {rejected: [{reason: insufficient_resource}]}}
  - name: a lack of gold keeps its reason
    with: {levels: {grove: {gold: 49}}}
    script: *build
    ticks: 1
    expect: {events: {rejected: [{reason: insufficient_gold}]}}
  # 50 gold and 2 + 3 amber were paid, and 60% of each comes back.
  - name: a sale refunds a share of every resource, upgrades included
    script: [{do: build, slot: 0, template: brazier}, {do: upgrade, slot: 0}, {do: call_wave}, {tick: 1, do: sell, slot: 0}]
    ticks: 2
    expect: {state: {resources: [{gold: 80, amber: 3}]}}
  - name: a rank is paid for, and an ability can gain
    script: [{do: build, slot: 0, template: brazier}, {do: buy_ability, slot: 0, ability: bellows}]
    ticks: 61
    expect: {state: {resources: [{amber: 2}]}}
  - name: a use is paid for, and a declared stat keeps within its bounds
    script:
      - {do: build, slot: 0, template: brazier}
      - {tick: 1, do: use, slot: 0, ability: stoke}
      - {tick: 2, do: use, slot: 0, ability: stoke}
      - {tick: 3, do: use, slot: 0, ability: stoke}
      - {tick: 4, do: use, slot: 0, ability: stoke}
    ticks: 5
    expect: {events: {signal: [{value: 2}, {value: 3}, {value: 3}], rejected: [{reason: insufficient_resource}]}}

  # Seven hits of 15 kill it in tick 183.
  - name: a weakness adds to a declared kind, and a kill pays each resource
    script: &open [{do: build, slot: 0, template: brazier}, {do: call_wave}]
    ticks: 200
    expect:
      order: [{event: damaged, value: 15, kind: fire}, {event: died, tick: 183}]
      state: {resources: [{gold: 54, amber: 6}]}
  - name: a status can modify a declared armour
    with: {templates: {brazier: {ranged: {on_hit: [{status: oiled}]}}}}
    script: *open
    ticks: 33
    expect: {events: {damaged: [{value: 15}, {value: 25}]}}
  - name: a kind can meet a share of another's armour
    with: {templates: {brazier: {ranged: {damage: {kind: shock}}}}}
    script: *open
    ticks: 3
    expect: {events: {damaged: [{value: 8}]}}
  - name: a unit can be immune to a declared kind
    with: {templates: {stump: {immune: [fire]}}}
    script: *open
    ticks: 3
    expect: {events: {damaged: [{value: 0}]}}
  - name: what splits off reads its parent's armour and declared stats
    with:
      templates:
        stump: {health: 1, abilities: [{trigger: death, do: [{summon: twig}]}]}
        twig:
          health: 99
          motion: 0
          abilities: [{trigger: spawn, do: [{signal: {id: a, value: owner.magical_armor}}, {signal: {id: b, value: owner.fire_armor}}, {signal: {id: c, value: owner.heat}}]}]
    script: *open
    ticks: 5
    expect: {events: {signal: [{value: 0.4}, {value: -0.5}, {value: 1}]}}

  # The wave starts in tick 101, so payments come in 131, 161, 191... and every other one adds up to a whole.
  - name: income starts with the first wave, and its fractions add up
    with: {resources: {amber: {income: 0.5}}}
    script: [{tick: 100, do: call_wave}]
    ticks: 230
    expect: {events: {resource_changed: [{tick: 161, value: 1}, {tick: 221, value: 1}]}}
  - name: gold can have an income and a most
    with: {resources: {gold: {income: 7, max: 110}}}
    script: &call [{do: call_wave}]
    ticks: 200
    expect: {events: {gold_changed: [{tick: 31, value: 7}, {tick: 61, value: 3}]}}

  - name: a level is won by its own condition, with enemies still alive
    with: {resources: {amber: {income: 1}}, levels: {grove: {win: {if: {at_least: [amber, 8]}}}}}
    script: *call
    expect: {state: {outcome: victory, tick: 91, stars: 3}, events: {victory: [{value: 3}]}}
  - name: a condition on time is met in its very tick
    with: {levels: {grove: {lose: {if: {at_least: [state.seconds, 2.5]}}}}}
    script: *call
    expect: {state: {outcome: defeat, tick: 75, stars: 0}}
  - name: killing a boss wins, by an effect of the tower
    with: {templates: {brazier: {abilities: [{trigger: kill, do: [win]}]}}}
    script: *open
    expect: {state: {outcome: victory, tick: 183}}
  - name: an enemy's win is the player's defeat
    with: {templates: {stump: {abilities: [{trigger: every, cooldown: 1, do: [win]}]}}}
    script: *call
    expect: {state: {outcome: defeat, tick: 32}}
  - name: a defeat beats a win in the same step
    with: {levels: {grove: {win: {if: {at_least: [state.wave, 1]}}, lose: {if: {at_least: [state.wave, 1]}}}}}
    script: *call
    expect: {state: {outcome: defeat, tick: 1}}
  - name: the game's score can read a resource
    with: {score: {mul: [amber, 10]}}
    ticks: 1
    expect: {state: {score: 50, scores: [50]}}
