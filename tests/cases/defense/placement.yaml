# A field from (0, -5) to (20, 5), with a path along y = 0, a pond and a rock. A tower's edge must be 0.5 from the path.
game:
  format: 1
  ruleset: defense
  templates:
    rat: {health: 10, motion: 1}
    bat: {base: rat, flying: true}
    post: {tower: {cost: 1, upgrades: [mast]}, ranged: {range: 2, damage: {amount: 10}}}
    mast: {base: post, tower: {upgrades: []}}
    barn: {tower: {cost: 1, footprint: 1}}
    boat: {tower: {cost: 1, ground: [water]}}
    spikes: {tower: {cost: 1, on_paths: true}}
  levels:
    field:
      gold: 100
      towers: [post, barn, boat, spikes]
      areas:
        - points: [[0, -5], [20, 5]]
        - {ground: water, points: [[10, 2], [14, 5]]}
        - {ground: none, points: [[4, -4], [6, -4], [5, -2]]}
      paths: {p: {points: [[0, 0], [20, 0]]}}
      waves: [{groups: [{spawns: [{template: rat, interval: 0}]}]}]
cases:
  # With the range's ellipse 1.6 high, (8, 1) reaches the path from x = 8 - 2 x sqrt(1 - 1 / 2.56) = 6.4388.
  # The rat appears in tick 2, and has walked 194 / 30 = 6.4666 in tick 196.
  - name: a tower stands where it is put, and shoots from there
    script: [{do: build, position: [8, 1], template: post}, {do: call_wave}]
    expect:
      state: {outcome: victory}
      entities: {post: {position: [8, 1], slot: null}}
      events: {damaged: [{tick: 196}]}
  - name: the clearance and the footprint add up, and touching is allowed
    script:
      - {do: build, position: [2, 0.9999], template: post}
      - {do: build, position: [2, 1], template: post}
      - {do: build, position: [17, -1.4999], template: barn}
      - {do: build, position: [17, -1.5], template: barn}
    ticks: 1
    expect: {state: {gold: 98}, events: {rejected: [{reason: not_buildable}, {reason: not_buildable}]}}
  - name: the clearance is a rule
    with: {rules: {path_clearance: 0}}
    script: [{do: build, position: [2, 0.5], template: post}]
    ticks: 1
    expect: {state: {gold: 99}}
  # 0.9 and 1.2 make 1.5, the sum of the two footprints.
  - name: footprints may touch and not overlap, even within one step
    script:
      - {do: build, position: [3, 2], template: barn}
      - {do: build, position: [3.9, 3.1999], template: post}
      - {do: build, position: [3.9, 3.2], template: post}
      - {tick: 5, do: build, position: [3.9, 4], template: post}
    ticks: 6
    expect: {state: {gold: 98}, events: {rejected: [{reason: slot_occupied}, {reason: slot_occupied}]}}
  - name: the whole footprint is inside the area
    script:
      - {do: build, position: [0.4999, 3], template: post}
      - {do: build, position: [0.5, 3], template: post}
      - {do: build, position: [30, 3], template: post}
    ticks: 1
    expect: {state: {gold: 99}, events: {rejected: [{reason: not_buildable}, {reason: not_buildable}]}}
  - name: each tower keeps to its ground
    script:
      - {do: build, position: [12, 3], template: post}
      - {do: build, position: [9.6, 3], template: post}
      - {do: build, position: [9.5, 3], template: post}
      - {do: build, position: [7, 3], template: boat}
      - {do: build, position: [12, 2.4], template: boat}
      - {do: build, position: [12, 2.5], template: boat}
    ticks: 1
    expect:
      events:
        tower_built: [{template: post, position: [9.5, 3]}, {template: boat, position: [12, 2.5]}]
        rejected: [{reason: not_buildable}, {reason: not_buildable}, {reason: not_buildable}, {reason: not_buildable}]
  # The tip of the rock at (5, -2) is 0.92 from the first and 1.03 from the second.
  - name: the corner of an obstacle may not poke into a footprint
    script: [{do: build, position: [5.85, -1.65], template: barn}, {do: build, position: [5.95, -1.6], template: barn}]
    ticks: 1
    expect: {events: {rejected: [{reason: not_buildable}], tower_built: [{position: [5.95, -1.6]}]}}
  - name: a tower may stand across the seam of two areas
    with: {levels: {field: {towers: [post], areas: [{points: [[0, 1], [5, 5]]}, {points: [[5, 1], [9, 5]]}]}}}
    script: [{do: build, position: [5.1, 3], template: post}]
    ticks: 1
    expect: {state: {gold: 99}}
  - name: a later area lies over an earlier one, as an island does
    with:
      levels:
        field: {towers: [post], areas: [{ground: water, points: [[0, 1], [9, 5]]}, {points: [[4, 2], [6, 4]]}]}
    script: [{do: build, position: [4.5, 3], template: post}, {do: build, position: [5.6, 3], template: post}]
    ticks: 1
    expect: {events: {tower_built: [{position: [4.5, 3]}], rejected: [{reason: not_buildable}]}}
  - name: some towers may stand on the path
    script: [{do: build, position: [3, 0], template: spikes}]
    ticks: 1
    expect: {entities: {spikes: {position: [3, 0]}}}
  - name: a path that only flyers take is not in the way
    with: {levels: {field: {waves: [{groups: [{spawns: [bat]}]}]}}}
    script: [{do: build, position: [3, 0], template: post}]
    ticks: 1
    expect: {state: {gold: 99}}
  - name: any point of a footprint names its tower, and a sale frees the ground
    script:
      - {do: build, position: [2, 2], template: post}
      - {do: upgrade, position: [2.3, 2.3]}
      - {do: sell, position: [2.4, 2.4]}
      - {tick: 1, do: sell, position: [2, 2]}
      - {tick: 1, do: build, position: [2.2, 2], template: barn}
    ticks: 2
    expect: {state: {gold: 99}, entities: {mast: null}, events: {rejected: [{reason: unknown_entity}], tower_sold: [{value: 2}]}}
  - name: a build needs a position
    script: [{do: build, slot: 0, template: post}, {do: build, position: [1000000, 0], template: post}]
    ticks: 1
    expect: {events: {rejected: [{reason: invalid_point}, {reason: invalid_point}]}}
