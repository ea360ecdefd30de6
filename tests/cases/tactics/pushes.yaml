# Pushes, pulls and collisions. The mage is 1, at [1, 1], and the ogres are 2 and 3, at [2, 1] and [4, 1].
game:
  format: 1
  ruleset: tactics
  terrain:
    o: {pit: true, for: [{trait: flies, blocks: false}]}
  grounds:
    spikes: {abilities: [{trigger: enter, target: occupant, do: [{damage: 7}]}]}
  abilities:
    shove: {trigger: activate, range: 5, target: chosen, do: [{push: {distance: 1, collision: 2}}]}
    hurl: {trigger: activate, range: 5, target: chosen, do: [{push: {distance: 3, collision: 2}}]}
    hook: {trigger: activate, range: 5, target: chosen, do: [{pull: {distance: 5, collision: 2}}]}
    shell: {trigger: activate, range: 5, target: neighbours, do: [{push: {from: aim, collision: 2}}]}
    gale: {trigger: activate, range: 5, target: area, area: {line: 5}, do: [{push: {collision: 2}}]}
    tide: {trigger: activate, target: all, where: [enemy], do: [{pull: {at: [2, 0]}}]}
  templates:
    mage: {health: 20, actor: {initiative: 1}, abilities: [shove, hurl, hook, shell, gale, tide]}
    ogre: {health: 20, actor: {}}
    bat: {base: ogre, traits: [flies]}
  levels:
    hall:
      grid: {neighbours: 4, rows: ["......", "......", "......"]}
      units: [{template: mage, seat: 0, at: [1, 1]}, {template: ogre, seat: 1, at: [2, 1]}, {template: ogre, seat: 1, at: [4, 1]}]

cases:
  - name: a push with room does no harm
    script: [&shove {do: use, ability: shove, target: 2}]
    expect: {entities: {ogre: {at: [3, 1], health: 20}}, events: {collided: []}}
  - name: a collision with a unit hurts both
    script: [&hurl {do: use, ability: hurl, target: 2}]
    expect:
      entities: {ogre: [{at: [3, 1], health: 18}, {at: [4, 1], health: 18}]}
      events: {collided: [{entity: 2, other: 3, position: [4, 1]}]}
  - name: a wall hurts the one that is pushed
    with: {levels: {hall: {grid: {rows: ["......", "...#..", "......"]}}}}
    script: [*shove]
    expect: {entities: {ogre: [{at: [2, 1], health: 18}, {health: 20}]}}
  - name: the edge of the grid only stops it
    script: [{do: use, ability: hurl, target: 3}]
    expect: {entities: {ogre: [{}, {at: [5, 1], health: 20}]}}
  - name: a pull ends beside the puller, with no collision
    script: [{do: move, to: [0, 1]}, {do: use, ability: hook, target: 2}]
    expect: {entities: {mage: {health: 20}, ogre: {at: [1, 1], health: 20}}}
  - name: a shell pushes each neighbour away from its aim, its user too
    with: {levels: {hall: {units: [{template: mage, seat: 0, at: [1, 1]}, {template: ogre, seat: 1, at: [3, 1]}]}}}
    script: [{do: use, ability: shell, at: [2, 1]}]
    expect: {entities: {mage: {at: [0, 1]}, ogre: {at: [4, 1]}}}
  - name: a row moves together, front first
    script: [*shove, {do: use, ability: gale, at: [2, 1]}]
    expect: {entities: {ogre: [{at: [4, 1], health: 20}, {at: [5, 1], health: 20}]}}
  - name: a pull towards a fixed tile takes the longer way first
    script: [{do: use, ability: tide}]
    expect: {entities: {ogre: [{at: [2, 0]}, {at: [3, 1]}]}}
  - name: only the last tile is entered
    with: {levels: {hall: {grounds: [{ground: spikes, at: [2, 1]}, {ground: spikes, at: [3, 1]}], units: [{template: mage, seat: 0, at: [1, 1]}, {template: ogre, seat: 1, at: [4, 1]}]}}}
    script: [{do: use, ability: hook, target: 2}]
    expect: {entities: {ogre: {at: [2, 1], health: 13}}}
  - name: a pit kills, and the pusher has the credit
    with: {levels: {hall: {grid: {rows: ["......", "...o..", "......"]}}}}
    script: [*shove]
    expect: {events: {died: [{entity: 2, other: 1}]}}
  - name: a flier hovers over it
    with: {levels: {hall: {grid: {rows: ["......", "...o..", "......"]}, units: [{template: mage, seat: 0, at: [1, 1]}, {template: bat, seat: 1, at: [2, 1]}]}}}
    script: [*shove]
    expect: {entities: {bat: {at: [3, 1], health: 20}}}
  - name: an anchored actor stays
    with: {templates: {ogre: {anchored: true}}}
    script: [*hurl]
    expect: {entities: {ogre: {at: [2, 1], health: 20}}}
  - name: an object moves only if it is pushable
    with:
      templates: {rock: {health: 5}, crate: {health: 5, pushable: true}}
      levels: {hall: {units: [{template: mage, seat: 0, at: [1, 1]}, {template: rock, at: [2, 1]}, {template: crate, at: [4, 1]}]}}
    script: [{do: use, ability: gale, at: [2, 1]}]
    expect: {entities: {rock: {at: [2, 1]}, crate: {at: [5, 1]}}}
