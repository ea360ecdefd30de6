# Each case sends a gnome or two down the bottom row, which runs from x = 9 to -1.5 over slots 6 to 0. There are 30 ticks
# to a second. The wave is called in step 1, and its first gnome appears in step 2.
game: ../game.yaml
cases:
  - name: a marigold pays 25 every 12 seconds, and daylight 2 a second
    with: {levels: {front_lawn: &one {waves: [{groups: [{path: a, spawns: [{template: gnome, interval: 0}]}]}]}}}
    script: [{do: build, slot: 0, template: marigold}, &go {do: call_wave}]
    ticks: 361
    expect: {state: {gold: 149}}                   # 150 - 50 + 25 + 12 x 2

  - name: a packet takes 5 seconds to refill
    script:
      - {do: build, slot: 0, template: marigold}
      - {tick: 149, do: build, slot: 1, template: marigold}
      - {tick: 150, do: build, slot: 1, template: marigold}
    ticks: 151
    expect: {events: {rejected: [{reason: recharging}], tower_built: [{tick: 1}, {tick: 151}]}}

  - name: a pipsqueak shoots down its own row
    with: {levels: {front_lawn: *one}}
    script: [{do: build, slot: 0, template: pipsqueak}, *go]
    expect: {events: {died: [{template: gnome, other_template: pipsqueak}]}}

  - name: and not down the next
    with: {levels: {front_lawn: *one}}
    script: [{do: build, slot: 7, template: pipsqueak}, *go]
    expect: {events: {projectile_fired: []}}

  - name: a gnome reaches a stump in 10 seconds, and chips through it in 75 blows
    with: {levels: {front_lawn: *one}}
    script: [{do: build, slot: 6, template: stump}, *go]
    expect: {order: [{event: engaged, tick: 302}, {event: died, template: stump, tick: 1412}]}   # 302 + 74 x 15

  - name: a roller clears its row once, and the next gnome gets through
    with: {levels: {front_lawn: {waves: [{groups: [{path: a, spawns: [{template: gnome, count: 2, interval: 50}]}]}]}}}
    script: [*go]
    expect: {state: {outcome: defeat, kills: 1, leaks: 1}}

  - name: a ripe puffball breaks a pot, and the 20 left over kills the gnome inside
    with: {levels: {front_lawn: {waves: [{groups: [{path: a, spawns: [potted_gnome]}]}]}}}
    script: [{do: build, slot: 3, template: puffball}, *go]
    expect:
      state: {outcome: victory}
      events: {damaged: [{template: potted_gnome, value: 50}, {template: gnome, value: 20}]}

  - name: an angler vaults the first stump, and is stopped by what stands behind it
    with: {levels: {front_lawn: {waves: [{groups: [{path: a, spawns: [angler]}]}]}}}
    script: [{do: build, slot: 6, template: stump}, {do: build, slot: 4, template: marigold}, *go]
    ticks: 600
    expect: {entities: {stump: {health: 296}}, events: {engaged: [{template: stump}, {template: marigold}]}}

  - name: cast iron feels no cold, and takes half of a hailstone
    level: back_lawn
    with: {levels: {back_lawn: {waves: [{groups: [{path: a, spawns: [iron_gnome]}]}]}}}
    script: [{do: build, slot: 0, template: snowdrop}, *go]
    ticks: 90
    expect: {events: {damaged: [{value: 1}], status_added: []}}
