# Where two mechanics meet, and what is easily written in another way than the examples have it.
game: ../../games/field.yaml
cases:
  # Each totem's stack adds 0.1, however many ticks it has been given for.
  - name: an aura keeps one separate stack for each giver
    with:
      statuses: {warded: {stack: separate, modify: [{stat: physical_armor, add: 0.1}]}}
      templates: {totem: {abilities: [{trigger: ongoing, target: near, range: 3, where: [enemy], do: [{status: warded}]}]}}
      levels: {field: {slots: [[0, 0], [1, 0], [2, 0]]}}
    script:
      - {do: build, slot: 0, template: totem}
      - {do: build, slot: 1, template: totem}
      - {do: call_wave}
      - {tick: 20, do: build, slot: 2, template: archer}
    ticks: 30
    expect: {events: {status_added: [{other: 1}, {other: 2}], status_removed: [], damaged: [{value: 8}]}}

  # It hits for 10, gains 0.5, and as a ranger has 2 + 0.5.
  - name: what a tower has gained for good is added to its upgrade
    with:
      templates:
        archer: {tower: {upgrades: [ranger]}, ranged: {on_hit: [{add: {self.output: 0.5}}]}}
        ranger: {base: archer, output: 2}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}, {tick: 9, do: upgrade, slot: 0}]
    ticks: 40
    expect: {events: {damaged: [{value: 10}, {tick: 33, value: 25}]}}

  - name: damage with no where neither aims at its own side nor wastes its cooldown on it
    with: {templates: {totem: {abilities: [{trigger: ready, cooldown: 9, target: near, range: 3, pick: nearest, do: [{damage: 7}]}]}}}
    script: &late [{do: build, slot: 1, template: totem}, {tick: 10, do: call_wave}]
    ticks: 20
    expect: {events: {damaged: [{tick: 13, template: foe, value: 7}]}}

  - name: and its other effects pass over that side too
    with: {templates: {totem: {abilities: [{trigger: ready, cooldown: 9, target: all, do: [{damage: 7}, {status: dazed}]}]}}}
    script: *late
    ticks: 20
    expect: {events: {status_added: [{tick: 13, template: foe}]}}

  - name: a count inside it still sees both sides
    with: {templates: {totem: {abilities: [{trigger: ready, cooldown: 9, target: all, do: [{damage: {count: {target: all}}}]}]}}}
    script: *late
    ticks: 20
    expect: {events: {damaged: [{value: 2}]}}

  - name: an ability that aims at all does not see what is concealed
    with:
      statuses: {hidden: {concealed: true}}
      templates:
        foe: {abilities: [{trigger: spawn, do: [{status: {id: hidden, duration: 1}}]}]}
        totem: {abilities: [{trigger: ready, cooldown: 9, target: all, where: [enemy], do: [{damage: 7}]}]}
    script: *late
    ticks: 50
    expect: {events: {damaged: [{tick: 44}]}}

  # 4% of 100 is absorbed.
  - name: a shield may be a bare expression
    with:
      statuses: {warded: {shield: {mul: [max_health, 0.04]}}}
      templates: {foe: {abilities: [{trigger: spawn, do: [{status: warded}]}]}}
    script: &open [{do: build, slot: 0, template: archer}, {do: call_wave}]
    ticks: 3
    expect: {events: {damaged: [{value: 6}]}}

  # The foe is 3 away. The range is the tower's age, which is 3 seconds once step 91 has moved everything.
  - name: a range that a modifier keeps changing is read as it is now
    with:
      statuses: {growing: {modify: [{stat: range, set: age}]}}
      templates: {archer: {abilities: [{trigger: spawn, do: [{status: growing}]}]}}
    script: [{do: build, slot: 1, template: archer}, {do: call_wave}]
    ticks: 100
    expect: {events: {damaged: [{tick: 91}]}}

  # It starts in step 3 and is ordered a short way in step 6. The next attack starts after the cooldown, in step 63.
  - name: an order breaks off a wind-up, even if the hero is back at rest before it would end
    with:
      templates: {knight: {base: null, health: 9, motion: 1.5, ranged: {range: 3, cooldown: 2, windup: 1, damage: 5}}}
      levels: {field: {heroes: [{template: knight, at: [1, 0]}]}}
    script: [{do: call_wave}, {tick: 5, do: move_hero, position: [1.5, 0]}]
    ticks: 100
    expect: {events: {damaged: [{tick: 93}]}}

  - name: a death that summons what is destroyed at once takes a step each time
    with:
      templates: {foe: {abilities: [{trigger: death, do: [{summon: foe}]}]}}
      levels: {field: {abilities: [{trigger: {event: spawned}, target: triggerer, do: [destroy]}]}}
    script: [{do: call_wave}]
    ticks: 5
    expect: {state: {outcome: playing}, events: {died: [{tick: 3}, {tick: 4}, {tick: 5}]}}

  # Each totem summons in steps 31, 61 and so on. The archer kills an imp in step 92, which makes room for one.
  - name: each summoner has its own limit, which a death makes room in
    with:
      templates: {totem: {abilities: [{trigger: every, do: [{summon: {template: imp, limit: 2}}]}]}, archer: {ranged: {cooldown: 99}}}
      levels: {field: {slots: [[0, 0], [1, 0], [2, 0]]}}
    script:
      - {do: build, slot: 0, template: totem}
      - {do: build, slot: 1, template: totem}
      - {tick: 90, do: build, slot: 2, template: archer}
    ticks: 200
    expect: {entities: {imp: [{owner: 1}, {owner: 1}, {owner: 2}, {owner: 2}]}, events: {died: [{tick: 92}]}}

  # The foe dies in step 3. The egg is laid in step 33, first acts in step 34, and hatches in step 64.
  - name: an egg that is yet to be laid, and then to hatch, holds victory back
    with:
      templates:
        foe: {health: {max: 10}, abilities: [{trigger: death, delay: 1, do: [{summon: egg}]}]}
        egg: {abilities: [{trigger: spawn, delay: 1, do: [{summon: imp}]}]}
    script: *open
    expect: {events: {died: [{tick: 3}, {template: imp, tick: 65}], victory: [{tick: 65}]}}

  - name: so does one that a branch lays and hatches
    with:
      templates:
        foe: {health: {max: 10}, abilities: [{trigger: death, delay: 1, do: [{if: [{at_least: [wave, 1]}], then: [{summon: egg}]}]}]}
        egg: {abilities: [{trigger: spawn, delay: 1, do: [{if: [{at_least: [wave, 2]}], then: [destroy], else: [{summon: imp}]}]}]}
    script: *open
    expect: {events: {died: [{tick: 3}, {template: imp, tick: 65}], victory: [{tick: 65}]}}

  # It opens in step 3, and its imps come in steps 63 and 123.
  - name: so does a portal until its last beat
    with:
      templates:
        foe: {health: {max: 10}, abilities: [{trigger: death, do: [{summon: {template: portal, lifetime: 5}}]}]}
        portal: {abilities: [{trigger: every, cooldown: 2, do: [{summon: imp}]}]}
    script: *open
    expect: {events: {died: [{tick: 3}, {tick: 64}, {tick: 124}], victory: [{tick: 124}]}}

  - name: an enemy destroyed as it leaks is a kill
    with: {templates: {foe: {motion: {speed: 1}, abilities: [{trigger: leak, do: [destroy]}]}}}
    script: [{do: call_wave}]
    expect: {state: {lives: 20, gold: 205}, events: {leaked: [], died: [{tick: 303}]}}

  - name: an upgrade can begin to listen for events, and a sold tower stops
    level: trio
    with:
      templates:
        foe: {health: {max: 10}}
        totem: {tower: {upgrades: [shrine]}}
        shrine: {tower: {}, abilities: [{trigger: {event: died}, do: [{signal: toll}]}]}
    script:
      - {do: build, slot: 0, template: archer}
      - {do: build, slot: 1, template: totem}
      - {do: call_wave}
      - {tick: 10, do: upgrade, slot: 1}
      - {tick: 40, do: sell, slot: 1}
    expect: {events: {died: [{tick: 3}, {tick: 33}, {tick: 63}], signal: [{tick: 33}]}}

  - name: a status can listen for events
    with:
      statuses: {greedy: {abilities: [{trigger: {event: damaged}, do: [{add: {state.gold: event.value}}]}]}}
      templates: {archer: {abilities: [{trigger: spawn, do: [{status: greedy}]}]}}
    script: *open
    ticks: 40
    expect: {state: {gold: 170}}

  - name: a short form replaces only its own field of a base
    with:
      templates:
        foe: {base: brute, health: 10, motion: {speed: 1}, bounty: 7}
        brute: {health: 99, bounty: {gold: 1, lives: 4}}
      levels: {field: {rules: {leak_bounty_share: 1}}}
    script: [{do: call_wave}]
    expect: {state: {lives: 16, gold: 207}}

  # 1,000,000,000 x 1000 x 1000 saturates, and so does the purse.
  - name: health, damage, gold and coordinates work at their limits
    with:
      templates:
        foe: {health: {max: 1000000000}, bounty: {gold: 1000000000}, armor: {incoming: 1000}}
        archer: {output: 1000, ranged: {range: 100000, damage: {amount: 1000000000, radius: 100000, edge: 0.5}}}
      levels: {field: {slots: [[0, 100000]], paths: {main: {points: [[-100000, 100000], [100000, -100000]]}}}}
    script: *open
    expect: {state: {gold: 1000000000, outcome: victory}, events: {damaged: [{value: 1000000000}]}}

  - name: at one tick a second, 10 units at speed 3 take 4 steps
    with: {rules: {tick_rate: 1}, templates: {foe: {motion: {speed: 3}}}}
    script: [{do: call_wave}]
    expect: {events: {leaked: [{tick: 6}]}}

  - name: at a thousand, the slowest walk takes 100,000,000
    with: {rules: {tick_rate: 1000, max_seconds: 0}, templates: {foe: {motion: {speed: 0.0001}}}}
    script: [{do: call_wave}]
    ticks: 100000002
    expect: {events: {leaked: [{tick: 100000002}]}}

  # The archer is sold after its first hit, of 10 × 2. Each second of the burn deals 3 × 2.
  - name: what a sold tower left behind keeps its output
    with:
      statuses: {burning: {abilities: [{trigger: every, cooldown: 1, do: [{damage: 3}]}]}}
      templates: {archer: {output: 2, ranged: {on_hit: [{status: burning}]}}}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}, {tick: 10, do: sell, slot: 0}]
    ticks: 70
    expect: {events: {damaged: [{value: 20}, {value: 6}, {value: 6}]}}

  - name: and so does its zone
    with:
      templates:
        pool: {abilities: [{trigger: every, cooldown: 1, target: near, range: 3, do: [{damage: 4}]}]}
        totem: {output: 3, abilities: [{trigger: spawn, do: [{summon: pool}]}]}
    script: [{do: build, slot: 0, template: totem}, {do: call_wave}, {tick: 40, do: sell, slot: 0}]
    ticks: 70
    expect: {events: {damaged: [&pooled {value: 12, other_template: totem}, *pooled]}}
