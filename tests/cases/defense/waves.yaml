# The first wave is called in step 1. A rat leaks 60 ticks after it appears.
game:
  format: 1
  ruleset: defense
  templates:
    rat: {health: 10, motion: 1}
    ox: {health: 10, motion: 0.5}
    bank: {tower: {}, abilities: [{trigger: {event: wave_cleared}, do: [{gain: {mul: [event.value, 7]}}]}]}
  levels:
    lane:
      gold: 100
      towers: [bank]
      slots: [[0, 1]]
      paths: {p: {points: [[0, 0], [2, 0]]}, q: {points: [[0, 5], [2, 5]]}}
      waves: [{groups: [{spawns: [rat]}]}]
cases:
  - name: a gap replaces the first interval of its entry
    with:
      levels:
        lane:
          waves:
            - groups:
                - spawns:
                    - {template: rat, count: 2, interval: 0.5, gap: 0}
                    - {template: ox, count: 2, interval: 0.1, gap: 3}
                    - {template: rat, gap: 0}
    script: &call [{do: call_wave}]
    expect: {events: {spawned: [{tick: 1}, {tick: 16}, {tick: 106, template: ox}, {tick: 109}, {tick: 109, template: rat}]}}
  - name: a gap of 0 spawns in the step in which a wave starts by itself
    with: {levels: {lane: {waves: [{}, {auto_delay: 1, groups: [{spawns: [{template: rat, gap: 0}]}]}]}}}
    script: *call
    expect: {events: {wave_started: [{tick: 1}, {tick: 31}], spawned: [{tick: 31}]}}
  - name: enemies take turns, and the count is of them all
    with: {levels: {lane: {waves: [{groups: [{spawns: [{templates: [rat, rat, ox], count: 5, interval: 0}]}]}]}}}
    script: *call
    expect: {events: {spawned: [{template: rat}, {template: rat}, {template: ox}, {template: rat}, {template: rat}]}}
  - name: paths can be taken in turn
    with: {levels: {lane: {waves: [{groups: [{paths: [q, p], order: in_turn, spawns: [{template: rat, count: 3, interval: 0}]}]}]}}}
    script: *call
    ticks: 5
    expect: {entities: {rat: [{path: q}, {path: p}, {path: q}]}}
  # Of 40 draws, all are alike once in 500,000,000,000 seeds.
  - name: each enemy draws its own path
    with: {levels: {lane: {lives: 50, waves: [{groups: [{paths: [p, q], spawns: [{template: rat, count: 40, interval: 0}]}]}]}}}
    script: *call
    expect: {order: [{event: spawned, position: [0, 0]}, {event: spawned, position: [0, 5]}, {event: spawned, position: [0, 0]}]}

  # The path turns left, so the left lane is shorter by twice its offset, and the right one longer.
  - name: sub-lanes run side by side, and round a corner
    with:
      levels:
        lane:
          paths: {p: {points: [[0, 0], [4, 0], [4, 4]], lanes: 3, lane_spacing: 0.5}}
          waves: [{groups: [{order: in_turn, spawns: [{template: rat, count: 3, interval: 0}]}]}]
    script: *call
    expect:
      state: {paths: {p: {length: 8}, p/1: {length: 7}, p/2: {length: 8}, p/3: {length: 9}}}
      events:
        spawned: [{position: [0, 0.5]}, {position: [0, 0]}, {position: [0, -0.5]}]
        leaked: [{position: [3.5, 4], tick: 212}, {position: [4, 4], tick: 243}, {position: [4.5, 4], tick: 274}]
  - name: a group can name one sub-lane, which keeps its side along the next path
    with:
      levels:
        lane:
          paths: {p: {points: [[0, 0], [2, 0]], lanes: 2, next: q}, q: {points: [[2, 0], [5, 0]]}}
          waves: [{groups: [{path: p/2, spawns: [rat]}]}]
    script: *call
    expect: {events: {spawned: [{position: [0, -0.2]}], leaked: [{position: [5, -0.2]}]}}
  # The first half leaves along (4, 0) and arrives along (2.8284, 2.8284), so at an eighth of the way it is at
  # (4 x 22 + 4 x 49 - 2.8284 x 7, -2.8284 x 7) / 512 = (0.516, -0.0387), which is 0.5174 along.
  - name: a curve bends through its points
    with:
      templates: {rat: {motion: 0.5174}}
      levels: {lane: {paths: {p: {points: [[0, 0], [4, 0], [4, 4]], curve: true}}}}
    script: *call
    ticks: 61
    expect: {entities: {rat: {position: [0.516, -0.0387]}}}

  - name: a wave is cleared when its last enemy has gone, before the victory
    script: [{do: build, slot: 0, template: bank}, {do: call_wave}]
    expect:
      state: {gold: 107, cleared: 1}
      order: [{event: leaked, tick: 91}, {event: wave_cleared, tick: 91, wave: 1}, {event: gold_changed}, {event: victory}]
  # The ox of wave 1 leaks in tick 151, long after the rat of wave 2.
  - name: waves are cleared in order
    with: {levels: {lane: {waves: [{groups: [{spawns: [ox]}]}, {auto_delay: 0, groups: [{spawns: [rat]}]}]}}}
    script: *call
    expect: {events: {leaked: [{tick: 122}, {tick: 151}], wave_cleared: [{tick: 151, wave: 1}, {tick: 151, wave: 2}]}}
  - name: what is summoned, even after a delay, keeps a wave open
    with: {templates: {rat: {abilities: [{trigger: leak, delay: 1, do: [{summon: ox}]}]}}}
    script: *call
    expect: {events: {leaked: [{tick: 91}, {tick: 122}], wave_cleared: [{tick: 122}]}}
  # 100 + 10 + 20, and then a tenth of that.
  - name: a reward and interest come when a wave is cleared
    with:
      levels:
        lane:
          waves: [{reward: {add: [10, {mul: [wave, 20]}]}, groups: [{spawns: [rat]}]}]
          abilities: [{trigger: {event: wave_cleared}, do: [{gain: {mul: [gold, 0.1]}}]}]
    script: *call
    expect: {state: {gold: 143}}

  - name: a wave that waits for a clear field counts its delays from then
    with: {levels: {lane: {waves: [&one {groups: [{spawns: [rat]}]}, {waits_for: clear, call_delay: 1, auto_delay: 2}]}}}
    script: [{do: call_wave}, {tick: 90, do: call_wave}]
    expect:
      events: {rejected: [{reason: wave_unavailable}], wave_callable: [{tick: 121}], wave_started: [{tick: 1}, {tick: 151}]}
  - name: a wave that waits for a call never starts by itself, and can be called at once
    with: {rules: {auto_start_first: true, waves_wait_for: call}, levels: {lane: {waves: [*one, *one, *one]}}}
    script: [{tick: 1000, do: call_wave}, {tick: 1031, do: call_wave}]
    ticks: 5000
    expect: {state: {wave: 2, next_wave_remaining: 0, gold: 100}, events: {wave_started: [{tick: 1001}, {tick: 1032}]}}
  - name: rounds wait for both
    with: {rules: {waves_wait_for: [clear, call]}, levels: {lane: {waves: [*one, *one]}}}
    script: [{do: call_wave}, {tick: 90, do: call_wave}, {tick: 91, do: call_wave}]
    expect:
      events: {rejected: [{tick: 91}], wave_callable: [{tick: 91}], wave_started: [{tick: 1}, {tick: 92}]}

  - name: an endless level is won by clearing so many waves
    with:
      levels: {lane: {repeat_from: 1, waves: [{waits_for: clear, auto_delay: 1, groups: [{spawns: [rat]}]}], win: {if: {at_least: [state.cleared, 3]}}}}
    script: *call
    expect: {state: {outcome: victory, lives: 17}, events: {victory: [{tick: 331}]}}
  - name: a level is lost by content, whatever the lives
    with: {templates: {rat: {abilities: [{trigger: leak, do: [win]}]}}}
    script: *call
    expect: {state: {outcome: defeat, lives: 19}}
