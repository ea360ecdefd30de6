# Does the game do what its comments say? Each case sets a small scene on the Causeway, whose road runs 32 units.
# Slot 0 stands beside its first stretch. There are 20 ticks to a second.
game: ../game.yaml
cases:
  - name: an unguarded mudling walks the road and takes a life
    with: {levels: {causeway: {waves: [{groups: [{spawns: [mudling]}]}]}}}
    script: [{do: call_wave}]
    expect:                       # it spawns at tick 21, and 32 units at 1.1 a second take 582 more
      state: {lives: 19}
      events: {leaked: [{template: mudling, tick: 603}]}

  - name: a tower climbs its line, and sells for 60% once the night has begun
    with: {levels: {causeway: {gold: 1000}}}
    script:
      - {do: build, slot: 0, template: perch}
      - {do: upgrade, slot: 0}
      - {do: upgrade, slot: 0, template: heron}
      - {do: buy_ability, slot: 0, ability: mercy}
      - {do: call_wave}
      - {do: sell, slot: 0}
    ticks: 1
    expect: {events: {tower_sold: [{template: heron, value: 312}]}}      # of 70 + 100 + 210 + 140

  - name: a shell stops stones
    with:
      templates: {perch: {ranged: {damage: {min: 10, max: 10}, cooldown: 99}}}
      levels: {causeway: {waves: &shellback [{groups: [{spawns: [shellback]}]}]}}
    script: [{do: build, slot: 0, template: perch}, {do: call_wave}]
    expect: {events: {damaged: [{value: 4}]}}

  - name: but not lamplight
    with:
      templates: {lamp: {ranged: {damage: {min: 10, max: 10}, cooldown: 99}}}
      levels: {causeway: {waves: *shellback}}
    script: &lamp [{do: build, slot: 0, template: lamp}, {do: call_wave}]
    expect: {events: {damaged: [{value: 10}]}}

  - name: moths pass kettles and soldiers
    with: {levels: {causeway: {waves: [{groups: [{spawns: [moth]}]}]}}}
    script: [{do: build, slot: 0, template: kettle}, {do: build, slot: 1, template: post}, {do: call_wave}]
    expect: {events: {damaged: [], engaged: [], leaked: [{template: moth}]}}

  - name: a bloat bursts into three
    with:
      templates: {lamp: {ranged: {damage: {min: 999, max: 999}, cooldown: 99}}}
      levels: {causeway: {waves: [{groups: [{spawns: [bloat]}]}]}}
    script: *lamp
    expect: {state: {kills: 1, leaks: 3, lives: 17}}

  - name: a drowned sailor gets up once and pays once
    with:
      templates: {lamp: &deadly {ranged: {damage: {min: 999, max: 999}}}}
      levels: {causeway: {gold: 90, waves: [{groups: [{spawns: [drowned]}]}]}}
    script: *lamp
    expect:
      state: {outcome: victory, kills: 1, gold: 8}
      order: [{event: fell}, {event: returned}, {event: died}]

  - name: a sexton raises the fallen, who pay nothing the second time
    with:
      templates: {lamp: *deadly, sexton: {immune: [magical]}}
      levels: {causeway: {gold: 90, waves: [{groups: [{spawns: [mudling, sexton]}]}]}}
    script: *lamp
    expect:
      state: {gold: 3}
      order: [{event: died, template: mudling}, {event: spawned, template: mudling, other_template: sexton}]

  - name: a lurker dives when it is hurt
    with: {levels: {causeway: {waves: [{groups: [{spawns: [lurker]}]}]}}}
    script: *lamp
    expect: {order: [{event: damaged}, {event: status_added, status: submerged}, {event: status_removed}, {event: damaged}]}

  - name: a snuffer puts a tower out
    with: {levels: {causeway: {waves: [{groups: [{spawns: [snuffer]}]}]}}}
    script: [{do: build, slot: 2, template: post}, {do: call_wave}]
    expect: {order: [{event: status_added, template: post, status: snuffed}]}

  - name: mercy finishes a hulk
    with:
      templates: {heron: &long_shot {ranged: {range: 30, damage: {min: 400, max: 400, pierce: 1}, cooldown: 99}}}
      levels: {causeway: {gold: 1000, towers: [heron], waves: [{groups: [{spawns: [hulk]}]}]}}
    script: &mercy
      - {do: build, slot: 0, template: heron}
      - {do: buy_ability, slot: 0, ability: mercy}
      - {do: call_wave}
    expect: {state: {kills: 1}}   # the shot leaves 120 of 520, under a quarter

  - name: but there is none for Mother Murk
    with:
      templates: {heron: *long_shot, murk: {health: {max: 520}}}
      levels: {causeway: {gold: 1000, towers: [heron], waves: [{groups: [{spawns: [murk]}]}]}}
    script: *mercy
    expect: {state: {kills: 0, outcome: defeat}}

  - name: a keg goes off once
    with:
      templates: {powdermill: {ranged: {targets: [flying]}}, shellback: {motion: {speed: 2}}}
      levels: {causeway: {gold: 1000, towers: [powdermill], waves: *shellback}}
    script:
      - {do: build, slot: 0, template: powdermill}
      - {do: buy_ability, slot: 0, ability: kegs}
      - {tick: 221, do: call_wave}
    ticks: 379                    # kegs are sown at ticks 221 and 381
    expect: {events: {damaged: [{other_template: powdermill, value: 49}]}, entities: {keg: null}}   # 70 less half of 60%

  - name: the ferrymen stay for twelve seconds
    script: [{do: cast, spell: ferry, position: [10, 3]}]
    ticks: 300                    # they first act at tick 2
    expect: {events: {removed: [{template: ferryman, tick: 242}, {template: ferryman, tick: 242}]}}

  - name: the sluice costs gold and washes enemies back
    level: sluices
    with: {levels: {sluices: {gold: 30, heroes: [], waves: [{groups: [{path: lower, spawns: [shellback]}]}]}}}
    script: [{do: call_wave}, {tick: 400, do: use, ability: open_sluice}]
    ticks: 402
    expect: {state: {gold: 10}, events: {displaced: [{value: 4}]}}

  - name: the Tiled map gives two lanes that join
    level: two_bridges
    ticks: 0
    expect: {state: {paths: {town: {length: 21}}}}
