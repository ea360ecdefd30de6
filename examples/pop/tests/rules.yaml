# Each case sends a few bubbles along a straight line.
game: ../game.yaml
cases:
  - name: a pin pops one layer, and each layer pays
    with:
      levels:
        line: &line
          gold: 1000
          lives: 100
          towers: [tailor, thistle, kettle, duck, stall]
          areas: [{points: [[0, -4], [12, 4]]}, {ground: water, points: [[8, 2], [11, 4]]}]
          paths: {line: {points: [[0, 0], [12, 0]]}}
          waves: [{groups: [{spawns: [mint]}]}]
    level: line
    script: [&tailor {do: build, position: [4, 1], template: tailor}, &go {do: call_wave}]
    expect:
      state: {outcome: victory, gold: 902}
      events: {died: [{template: mint}, {template: pearl}]}

  - name: a needle goes through two layers at once
    with: {levels: {line: *line}}
    level: line
    script: [*tailor, &sharp {do: buy_tier, entity: tailor, path: sharp}, *sharp, *go]
    expect:
      state: {kills: 2}
      events: {attack_started: [{}], damaged: [{template: mint, value: 2}, {template: pearl, value: 1}]}

  - name: one path goes to the top, a second takes one step, and the third none
    with: {levels: {line: *line}}
    level: line
    script:
      - *tailor
      - *sharp
      - *sharp
      - &quick {do: buy_tier, entity: tailor, path: quick}
      - *quick
      - &keen {do: buy_tier, entity: tailor, path: keen}
      - *sharp
    ticks: 1
    expect:
      state: {gold: 330}          # 1000 - 100 - 50 - 150 - 50 - 320
      entities: {tailor: {tiers: {sharp: 3, quick: 1, keen: 0}}}
      events: {rejected: [{reason: locked}, {reason: locked}]}

  - name: a clear bubble drifts past a tailor, and costs its three layers
    with: {levels: {line: &unseen {<<: *line, waves: [{groups: [{spawns: [clear]}]}]}}}
    level: line
    script: [*tailor, *go]
    expect: {state: {kills: 0, lives: 97}}

  - name: spectacles show it up
    with: {levels: {line: *unseen}}
    level: line
    script: [*tailor, *keen, *go]
    expect: {order: [{event: died, template: clear}]}

  - name: pins slide off wax
    with: {levels: {line: &waxed {<<: *line, waves: [{groups: [{spawns: [wax]}]}]}}}
    level: line
    script: [*tailor, *go]
    expect: {state: {kills: 0, lives: 93}}

  - name: a needle goes through it
    with: {levels: {line: *waxed}}
    level: line
    script: [*tailor, *sharp, *sharp, *go]
    expect: {order: [{event: died, template: wax}]}

  - name: steam melts it
    with: {levels: {line: *waxed}}
    level: line
    script: [{do: build, position: [4, 1.5], template: kettle}, *go]
    expect: {order: [{event: damaged, template: wax, value: 1}, {event: spawned, template: lilac}, {event: spawned, template: lilac}]}

  - name: only a duck goes on the pond, and nothing on the path
    with: {levels: {line: *line}}
    level: line
    script:
      - {do: build, position: [9, 3], template: tailor}
      - {do: build, position: [4, 0.5], template: tailor}
      - {do: build, position: [9, 3], template: duck}
    ticks: 1
    expect: {state: {gold: 900}, events: {rejected: [{reason: not_buildable}, {reason: not_buildable}]}}

  - name: stalls cost more each time, and pay when a round is cleared
    with: {levels: {line: *line}}
    level: line
    script:
      - {do: build, position: [2, 3], template: stall}
      - {do: build, position: [5, 3], template: stall}
      - {do: buy_tier, position: [5, 3], path: stock}
      - *go
    expect: {state: {gold: 695}}  # 1000 - 150 - 200 - 110 + 65 + 90

  - name: the second round waits for the player
    level: yard
    script: [*go]
    ticks: 2000
    expect: {state: {wave: 1, cleared: 1, lives: 10, gold: 310}}
