# Two seats play together. A rat appears in tick 2, and a gun kills it in tick 3.
game:
  format: 1
  ruleset: defense
  resources: {ore: {start: 1}}
  templates:
    rat: {health: 5, motion: 0.1, bounty: {gold: 9, ore: 2}}
    gun: {tower: {cost: 30}, ranged: {range: 5, cooldown: 0, damage: {amount: 5}}}
    mint:
      tower: {cost: {gold: 10, ore: 1}, limit: 1, recharge: 5}
      abilities:
        - {trigger: every, if: [{below: [state.gold, 200]}], do: [{gain: 3}, {add: {state.gold: 1}}]}
        - {id: spend, trigger: activate, cost: 5, do: [{signal: {id: left, value: gold}}]}
    knight: {health: 10, motion: 1, hero: {}}
    bolt: {spell: {cooldown: 9, aim: none}, abilities: [{trigger: cast, delay: 0.5, target: all, do: [{damage: 5}]}]}
  levels:
    fort:
      seats: 2
      gold: 100
      by_seat: [{}, {gold: 50}]
      towers: [gun, mint]
      slots: [[0, 1], [1, 1], [2, 1]]
      paths: {p: {points: [[0, 0], [10, 0]]}}
      waves: [{groups: [{spawns: [{template: rat, interval: 0}]}]}]
cases:
  - name: each seat pays from its own wallet, and the killer's gets the bounty
    script: &kill [{seat: 1, do: build, slot: 0, template: gun}, {do: call_wave}]
    expect:
      state: {results: [victory, victory], resources: [{gold: 100, ore: 1}, {gold: 29, ore: 3}]}
      entities: {gun: {seat: 1}}
      events: {gold_changed: [{seat: 1, value: -30}, {seat: 1, value: 9}]}
  - name: a split loses nothing, and the odd coin goes to each in turn
    with:
      rules: {bounties: split}
      levels: {fort: {waves: [{groups: [{spawns: [{template: rat, count: 2, interval: 0}]}]}]}}
    script: *kill
    expect: {state: {resources: [{gold: 109, ore: 3}, {gold: 29, ore: 3}]}}
  - name: each seat can be paid in full
    with: {rules: {bounties: each}}
    script: *kill
    expect: {state: {resources: [{gold: 109, ore: 3}, {gold: 29, ore: 3}]}}
  - name: one seat's gold does not pay for another's tower
    script: [{seat: 1, do: build, slot: 0, template: gun}, {seat: 1, do: build, slot: 1, template: gun}]
    ticks: 1
    expect: {events: {rejected: [{seat: 1, reason: insufficient_gold}]}}
  - name: only its owner commands a tower, and gets its refund
    script:
      - {seat: 1, do: build, slot: 0, template: mint}
      - {tick: 1, do: sell, slot: 0}
      - {tick: 1, do: use, slot: 0, ability: spend}
      - {tick: 1, seat: 2, do: build, slot: 1, template: gun}
      - {tick: 1, seat: 1, do: use, slot: 0, ability: spend}
      - {tick: 1, seat: 1, do: sell, slot: 0}
    ticks: 2
    expect:
      state: {resources: [{gold: 100, ore: 1}, {gold: 45, ore: 1}]}
      events: {rejected: [{reason: not_yours}, {reason: not_yours}, {reason: not_yours}], signal: [{value: 35}]}
  - name: limits and recharges are by seat, and a template names the sender's own tower
    script:
      - {do: build, slot: 0, template: mint}
      - {seat: 1, do: build, slot: 1, template: mint}
      - {seat: 1, do: sell, entity: mint}
    ticks: 1
    expect: {entities: {mint: [{seat: 0}]}}
  - name: a tower's abilities read and fill its owner's wallet
    with: {levels: {fort: {gold: 300}}}
    script: [{do: build, slot: 0, template: mint}, {seat: 1, do: build, slot: 1, template: mint}]
    ticks: 61
    expect: {state: {resources: [{gold: 290}, {gold: 48}]}}
  - name: a seat may be kept to some of the towers
    with: {levels: {fort: {by_seat: [{towers: [mint]}]}}}
    script: [{do: build, slot: 0, template: gun}, {seat: 1, do: build, slot: 0, template: gun}]
    ticks: 1
    expect: {entities: {gun: {seat: 1}}, events: {rejected: [{seat: 0, reason: not_available}]}}
  # A reward of 10, and then a tenth of 110 and of 60.
  - name: what the level pays goes to each seat, worked out from its own wallet
    with:
      levels:
        fort:
          waves: [{reward: 10}]
          abilities: [{trigger: {event: wave_cleared}, do: [{gain: {mul: [gold, 0.1]}}, {add: {ore: 2}}]}]
    script: [{do: call_wave}]
    expect: {state: {resources: [{gold: 121, ore: 3}, {gold: 66, ore: 3}]}}
  - name: each seat has the income
    with: {resources: {gold: {income: 2}}}
    script: [{do: call_wave}]
    ticks: 61
    expect: {state: {resources: [{gold: 104}, {gold: 54}]}}
  - name: a level's ability is paid for by whoever uses it
    with: {levels: {fort: {abilities: [{id: trade, trigger: activate, cost: 20, do: [{gain: {ore: 1}}]}]}}}
    script: [{seat: 1, do: use, ability: trade}]
    ticks: 1
    expect: {state: {resources: [{gold: 100, ore: 1}, {gold: 30, ore: 2}]}}
  - name: any seat casts a spell, and its kills are that seat's
    with: {levels: {fort: {spells: [bolt]}}}
    script: [{do: call_wave}, {seat: 1, do: cast, spell: bolt}]
    expect: {state: {resources: [{gold: 100}, {gold: 59}]}}
  - name: a hero takes orders from its own seat
    with: {levels: {fort: {heroes: [{template: knight, seat: 1, at: [5, 0]}]}}}
    script: [{do: move_hero, entity: 1, position: [4, 0]}, {seat: 1, do: move_hero, position: [6, 0]}]
    ticks: 40
    expect: {entities: {knight: {position: [6, 0], seat: 1}}, events: {rejected: [{seat: 0, reason: not_yours}]}}
  - name: the seats lose together
    with: {levels: {fort: {lose: {if: {below: [gold, 25]}}}}}
    script: [{seat: 1, do: build, slot: 0, template: gun}]
    expect: {state: {results: [defeat, defeat]}}
  - name: an enemy's win is a defeat for both
    with: {templates: {rat: {abilities: [{trigger: spawn, do: [win]}]}}}
    script: [{do: call_wave}]
    expect: {state: {results: [defeat, defeat]}}
  - name: with one seat, anyone may command, from one wallet
    with: {levels: {fort: {seats: 1, by_seat: null}}}
    script: [{seat: 3, do: build, slot: 0, template: gun}, {seat: 2, do: build, slot: 1, template: gun}]
    ticks: 1
    expect: {state: {gold: 40}}
