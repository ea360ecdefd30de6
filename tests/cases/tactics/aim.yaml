# Range, sight and areas.
game: game.yml
cases:
  - name: range is hex distance, and 1 unless given
    with: {levels: {yard: {units: [&hero {template: hero, seat: 0, at: [0, 0]}, {template: ogre, seat: 1, at: [2, 4]}, {template: ogre, seat: 1, at: [3, 3]}, {template: wall, at: [1, 1]}]}}}
    script: [{do: use, ability: bolt, target: 2}, {do: use, ability: bolt, target: 3}, {do: use, ability: jab, target: wall}]
    expect: {events: {damaged: [{entity: 2}], rejected: [&invalid {reason: invalid_target}, *invalid]}}

  - name: the reasons come in order
    with:
      templates:
        hero:
          abilities:
            - {id: dear, trigger: activate, cost: 11, target: chosen, where: [enemy], do: [{damage: 1}]}
            - {id: bandage, trigger: activate, if: [damaged], target: chosen, do: [{heal: 1}]}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0]}]}}
    script:
      - {do: use, ability: fly, seat: 1}
      - {do: use, ability: fly}
      - {do: use, ability: bandage}
      - {do: use, ability: dear}
      - {do: use, ability: dear, target: 99}
      - {do: use, ability: dear, target: hero}
      - {do: use, ability: dear, at: [0, 1]}
      - {do: use, ability: dear, at: [1, 0]}
    expect:
      events:
        rejected: [{reason: not_your_turn}, {reason: not_available}, {reason: not_available}, *invalid, *invalid, *invalid, *invalid, {reason: insufficient_points}]

  - name: a disarmed unit uses nothing, and still walks
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [bound]}, {template: ogre, seat: 1, at: [3, 0]}]}}}
    script: [&bolt {do: use, ability: bolt, target: ogre}, {do: move, to: [1, 0]}]
    expect: {entities: {hero: {at: [1, 0]}}, events: {rejected: [{reason: not_available}]}}

  - name: units and terrain that only blocks do not block sight
    with:
      levels:
        yard:
          grid: {rows: [".o..........", &open "............", *open]}
          units: [*hero, &far {template: ogre, seat: 1, at: [4, 0]}, {template: door, at: [2, 0]}, {template: rat, seat: 0, at: [3, 0]}]
    script: [{do: end_turn}, *bolt]
    expect: {entities: {ogre: {health: 45}}}

  - name: a wall does
    with: {levels: {yard: {grid: {rows: ["..#.........", *open, *open]}, units: [*hero, *far]}}}
    script: [*bolt]
    expect: {events: {rejected: [*invalid]}}

  - name: and so does a unit with blocks_sight
    with: {templates: {door: {blocks_sight: true}}, levels: {yard: {units: [*hero, *far, {template: door, at: [2, 0]}]}}}
    script: [*bolt, {do: use, ability: bolt, target: door}]
    expect: {entities: {door: {health: 7}}, events: {rejected: [*invalid]}}

  - name: and a ground
    with: {levels: {yard: {units: [*hero, *far], grounds: [{ground: smoke, at: [3, 0]}]}}}
    script: [*bolt]
    expect: {events: {rejected: [*invalid]}}

  - name: but only strictly between the ends
    with: {levels: {yard: {grid: {rows: ["f...f.......", *open, *open]}, units: [*hero, *far]}}}
    script: [*bolt]
    expect: {entities: {ogre: {health: 45}}}

  - name: a line along an edge is clear if either side is
    with:
      levels:
        yard:
          grid: {rows: [*open, "..#.........", *open, "...#........", *open]}
          units: &column [{template: hero, seat: 0, at: [3, 0]}, {template: ogre, seat: 1, at: [3, 4]}]
    script: [*bolt]
    expect: {entities: {ogre: {health: 45}}}

  - name: and blocked if both are
    with: {levels: {yard: {grid: {rows: [*open, "..##........", *open, *open, *open]}, units: *column}}}
    script: [*bolt]
    expect: {events: {rejected: [*invalid]}}

  - name: sight does not slip round a wall at the edge of the grid
    with: {levels: {yard: {grid: {rows: [*open, "############", *open]}, units: [*hero, {template: ogre, seat: 1, at: [0, 2]}]}}}
    script: [*bolt]
    expect: {events: {rejected: [*invalid]}}

  - name: a lobbed shot needs no sight, and has a least range
    with:
      templates: {hero: {abilities: [{id: lob, trigger: activate, min_range: 2, range: 4, sight: false, target: chosen, do: [{damage: 2}]}]}}
      levels: {yard: {grid: {rows: ["..#.........", *open, *open]}, units: [*hero, *far, {template: wall, at: [1, 0]}]}}
    script: [{do: use, ability: lob, target: ogre}, {do: use, ability: lob, target: wall}]
    expect: {entities: {ogre: {health: 48}}, events: {rejected: [*invalid]}}

  - name: a radius takes its units in id order, friends and objects too, and nothing behind a wall
    with:
      templates: {hero: {abilities: [{id: blast, trigger: activate, range: 4, target: area, area: {radius: 2}, do: [{damage: 3}]}]}}
      levels:
        yard:
          grid: {rows: ["...#........", *open, *open, *open, *open]}
          units: [*hero, {template: ogre, seat: 1, at: [2, 2]}, {template: wall, at: [1, 0]}, {template: wall, at: [4, 0]}, {template: wall, at: [2, 3]}]
    script: [{do: use, ability: blast, at: [2, 0]}]
    expect: {events: {damaged: [{entity: 1}, {entity: 2}, {entity: 3}]}}

  - name: where and statuses reach the units of an area
    with:
      templates: {hero: {abilities: [{id: glue, trigger: activate, range: 0, target: area, area: 2, where: [{not: self}, actor], do: [{status: stuck}]}]}}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [2, 0]}, {template: wall, at: [1, 0]}]}}
    script: [{do: use, ability: glue}]
    expect: {events: {status_added: [{template: ogre}]}}

  - name: a line goes on through its aim to its length
    with:
      templates: {hero: {abilities: [{id: beam, trigger: activate, target: area, area: {line: 3}, do: [{ground: spikes}]}]}}
    script: [{do: use, ability: beam, at: [0, 0]}, {do: use, ability: beam, at: [0, 1]}]
    expect: {state: {grounds: [{at: [0, 1]}, {at: [1, 2]}, {at: [1, 3]}]}, events: {rejected: [*invalid]}}

  - name: a cone is sixty degrees wide, with its edges
    with:
      templates: {hero: {abilities: [{id: breath, trigger: activate, target: area, area: {cone: 3}, do: [{ground: spikes}]}]}}
      levels: {yard: {units: [{template: hero, seat: 0, at: [1, 2]}, {template: ogre, seat: 1, at: [11, 4]}]}}
    script: [{do: use, ability: breath, at: [2, 2]}]
    expect: {state: {grounds: [{at: [2, 1]}, {at: [3, 1]}, {at: [2, 2]}, {at: [3, 2]}, {at: [4, 2]}, {at: [2, 3]}, {at: [3, 3]}]}}

  - name: a summon needs a free hex, and more than one spread out from it
    with:
      templates: {hero: {abilities: [{id: swarm, trigger: activate, range: 3, target: chosen, do: [{summon: {template: rat, count: 3}}]}]}}
    script: [{do: use, ability: swarm, at: [0, 0]}, {do: use, ability: swarm, at: [1, 0]}]
    expect: {entities: {rat: [{at: [1, 0], seat: 0}, {at: [2, 0]}, {at: [0, 1]}]}, events: {rejected: [*invalid]}}

  - name: a status can lend an ability
    with:
      statuses: {armed: {abilities: [{id: throw, trigger: activate, range: 4, target: chosen, do: [{damage: 6}], then: [{do: [{remove_status: armed}]}]}]}}
      levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [armed]}, *far]}}
    script: [&throw {do: use, ability: throw, target: ogre}, *throw]
    expect: {events: {damaged: [{other: 1, value: 6}], rejected: [{reason: not_available}]}}

  - name: a size that counts its own target counts within the default of 1
    with:
      templates:
        hero:
          abilities:
            - {id: pulse, trigger: activate, range: {count: {target: near}}, target: near, do: [{damage: 1}]}
            - {id: nova, trigger: activate, range: 0, area: {radius: {count: {target: area, where: [unit]}}}, target: area, do: [{damage: 2}]}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0]}, {template: wall, at: [2, 0]}, {template: wall, at: [3, 0]}]}}
    script: [{do: use, ability: pulse}, {do: use, ability: nova}]
    expect: {entities: {wall: [{health: 97}, {health: 100}]}}

  - name: chosen and victim mean the same unit, in a sequel and on a hit
    with:
      templates:
        hero:
          abilities:
            - {id: jab, trigger: activate, target: chosen, do: [{damage: 1}], then: [{target: victim, do: [{status: stuck}]}]}
            - {trigger: hit, target: chosen, do: [{status: bound}]}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0]}]}}
    script: [{do: use, ability: jab, target: ogre}]
    expect: {events: {status_added: [{entity: 2}, {entity: 2}]}}
