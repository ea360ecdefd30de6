# Paths, and the order of refusals.
game: game.yml
cases:
  - name: among equal steps the lowest row comes first
    script: [{do: move, to: [3, 2]}]
    expect: {events: {moved: [{position: [1, 0]}, {position: [2, 0]}, {position: [2, 1]}, {position: [3, 2]}]}}

  - name: and on the way up as well
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [3, 2]}, &ogre {template: ogre, seat: 1, at: [11, 4]}]}}}
    script: [{do: move, to: [0, 0]}]
    expect: {events: {moved: [{position: [2, 1]}, {position: [2, 0]}, {position: [1, 0]}, {position: [0, 0]}]}}

  - name: then the lowest column
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [3, 0]}, *ogre]}}}
    script: [{do: move, to: [3, 2]}]
    expect: {events: {moved: [{position: [2, 1]}, {position: [3, 2]}]}}

  - name: the cheapest path goes round dear terrain
    with: {levels: {yard: {grid: {rows: [".~~~........", &open "............", *open, *open, *open]}}}}
    script: [{do: move, to: [4, 0]}]
    expect:
      entities: {hero: {points: 5}}
      events: {moved: [{position: [0, 1]}, {position: [1, 1]}, {position: [2, 1]}, {position: [3, 1]}, {position: [4, 0]}]}

  - name: and round units, friends included, but over loot
    with: {levels: {yard: {units: [&hero {template: hero, seat: 0, at: [0, 0]}, *ogre, {template: ogre, seat: 0, at: [1, 0]}, {template: herb, at: [0, 1]}]}}}
    script: [{do: move, to: [2, 0]}]
    expect: {events: {moved: [{position: [0, 1]}, {position: [1, 1]}, {position: [2, 0]}]}}

  - name: a hex that is off the grid, blocked or occupied is an invalid target
    with: {levels: {yard: {grid: {rows: [".#o.........", *open, *open, *open, *open]}}}}
    script:
      - {do: move, to: [12, 0]}
      - {do: move, to: [-1, 0]}
      - {do: move, to: [1, 0]}
      - {do: move, to: [2, 0]}
      - {do: move, to: [11, 4]}
      - {do: move, to: [0, 0]}
      - {do: move}
    expect:
      entities: {hero: {at: [0, 0], points: 10}}
      events: {rejected: [&invalid {reason: invalid_target}, *invalid, *invalid, *invalid, *invalid, *invalid, *invalid]}

  - name: no path comes before too few points
    with: {levels: {yard: {grid: {rows: [*open, *open, "############", *open, *open]}}}}
    script: [{do: move, to: [10, 4]}, {do: move, to: [11, 0]}]
    expect: {events: {rejected: [{reason: no_path}, {reason: insufficient_points}], moved: []}}

  - name: the wrong seat comes before being held, and that before a bad hex
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [stuck]}, *ogre]}}}
    script: [{do: move, to: [40, 0], seat: 1}, {do: end_turn, seat: 1}, {do: move, to: [40, 0]}]
    expect: {events: {rejected: [{reason: not_your_turn}, {reason: not_your_turn}, {reason: not_available}]}}

  - name: a hex is entered, its traps fire, and then its rounds pass
    with:
      levels:
        yard:
          grid: {rows: [".~..........", "############", *open, *open, *open]}
          grounds: [{ground: lava, at: [1, 0]}, {ground: spikes, at: [1, 0]}]
    script: [{do: move, to: [2, 0]}]
    expect:
      order: [{event: moved}, {event: damaged, value: 7}, {event: damaged, value: 2}, {event: damaged, value: 2}, {event: moved}]
      entities: {hero: {health: 29, points: 7}}

  - name: a unit that is held on the way stops there and keeps its other points
    with: {levels: {yard: {grounds: [{ground: tar, at: [2, 0]}]}}}
    script: [{do: move, to: [6, 0]}, {do: move, to: [3, 0]}]
    expect:
      entities: {hero: {at: [2, 0], points: 8, statuses: [{id: stuck, duration: 3}]}}
      events: {rejected: [{reason: not_available}]}

  - name: a ground that slows makes the rest of the same move dearer
    with:
      grounds: {mud: {abilities: [{trigger: enter, target: occupant, do: [{status: slow}]}]}}
      levels: {yard: {grounds: [{ground: mud, at: [1, 0]}]}}
    script: [{do: move, to: [9, 0]}]
    expect: {entities: {hero: {at: [5, 0], points: 1}}}

  - name: with even rows shifted, [1, 1] touches [0, 0]
    with: {levels: {yard: {grid: {stagger: even_rows}}}}
    script: [{do: move, to: [1, 1]}]
    expect: {entities: {hero: {points: 9}}}

  - name: with odd columns shifted, [2, 1] is two steps from [0, 0], and [1, 1] is two as well
    with: {levels: {yard: {grid: {stagger: odd_columns}}}}
    script: [{do: move, to: [2, 1]}, {do: move, to: [0, 0]}, {do: move, to: [1, 1]}]
    expect: {entities: {hero: {points: 4}}}

  - name: with even columns shifted, [1, 1] is one
    with: {levels: {yard: {grid: {stagger: even_columns}}}}
    script: [{do: move, to: [2, 1]}, {do: move, to: [0, 0]}, {do: move, to: [1, 1]}]
    expect: {entities: {hero: {points: 5}}}

  - name: a push stops at what is in the way, and the hex where it ends is entered
    with:
      templates: {hero: {abilities: [{id: shove, trigger: activate, target: chosen, do: [{knockback: 5}]}]}}
      levels:
        yard:
          units: [*hero, {template: ogre, seat: 1, at: [1, 0]}, {template: wall, at: [4, 0]}]
          grounds: [{ground: spikes, at: [2, 0]}, {ground: spikes, at: [3, 0]}]
    script: [{do: use, ability: shove, target: ogre}]
    expect: {entities: {ogre: {at: [3, 0], health: 43}}}

  - name: a teleport skips the hexes between, and needs a free one
    with:
      templates: {hero: {abilities: [{id: blink, trigger: activate, range: 5, target: hex, do: [teleport]}]}}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0]}], grounds: [{ground: spikes, at: [2, 0]}]}}
    script: [{do: use, ability: blink, at: [1, 0]}, {do: use, ability: blink, at: [5, 0]}]
    expect: {entities: {hero: {at: [5, 0], health: 40, points: 9}}, events: {rejected: [*invalid]}}
