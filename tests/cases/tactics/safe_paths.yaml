# Among the cheapest paths, a move takes the least harmful. From [3, 0] to [3, 2] one goes by [2, 1], and one by [3, 1].
game: game.yml
cases:
  - name: it goes round lava when that costs no more
    with:
      levels:
        yard:
          units: &units [{template: hero, seat: 0, at: [3, 0]}, {template: ogre, seat: 1, at: [11, 4]}]
          grounds: &lava [{ground: lava, at: [2, 1]}]
    script: &down [{do: move, to: [3, 2]}]
    expect: &by_the_right {events: {moved: [{position: [3, 1]}, {position: [3, 2]}]}}

  - name: and round what would hold it
    with: {levels: {yard: {units: *units, grounds: [{ground: tar, at: [2, 1]}]}}}
    script: *down
    expect: *by_the_right

  - name: and round what would set it alight, under `then`
    with:
      grounds: {lava: {abilities: [{trigger: enter, do: [{signal: hiss}], then: [{target: triggerer, do: [{status: burning}]}]}]}}
      levels: {yard: {units: *units, grounds: *lava}}
    script: *down
    expect: *by_the_right

  - name: and round what takes health by `add`
    with:
      grounds: {lava: {abilities: [{trigger: enter, target: occupant, do: [{add: {health: -1}}]}]}}
      levels: {yard: {units: *units, grounds: *lava}}
    script: *down
    expect: *by_the_right

  - name: of two harms it takes the less
    with: {levels: {yard: {units: *units, grounds: [{ground: spikes, at: [2, 1]}, {ground: lava, at: [3, 1]}]}}}
    script: *down
    expect: *by_the_right

  - name: what cannot hurt it is no harm
    with: {templates: {hero: {immune: [physical]}}, levels: {yard: {units: *units, grounds: *lava}}}
    script: *down
    expect: &by_the_left {events: {moved: [{position: [2, 1]}, {position: [3, 2]}]}}

  - name: nor is a ground that would spare it on that hex
    with:
      grounds: {lava: {abilities: [{trigger: round, target: occupant, where: [{not: {ground: smoke}}], do: [{damage: 2}]}]}}
      levels: {yard: {units: *units, grounds: [{ground: lava, at: [2, 1]}, {ground: smoke, at: [2, 1]}]}}
    script: *down
    expect: *by_the_left

  - name: it looks past the next step
    with: {levels: {yard: {grounds: [{ground: lava, at: [2, 1]}]}}}
    script: [{do: move, to: [3, 2]}]
    expect: {events: {moved: [{position: [1, 0]}, {position: [1, 1]}, {position: [2, 2]}, {position: [3, 2]}]}}

  - name: it pays no extra point to avoid harm
    with: {levels: {yard: {grounds: [{ground: lava, at: [1, 0]}]}}}
    script: [{do: move, to: [2, 0]}]
    expect: {entities: {hero: {health: 38, points: 8}}}
