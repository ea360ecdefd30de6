# Grounds that spread, burn out and are put out.
game: game.yml
cases:
  - name: a hex holds one ground of each kind, with the longer life and its first age
    with:
      levels:
        yard:
          grounds:
            - {ground: fire, at: [2, 0], turns: 3}
            - {ground: lava, at: [2, 0], turns: 1}
            - {ground: lava, at: [2, 0], turns: 4}
            - {ground: fire, at: [3, 0]}
    script: [&kindle {do: use, ability: kindle, at: [2, 0]}, {do: use, ability: kindle, at: [3, 0]}]
    expect: {state: {grounds: [{ground: fire, at: [2, 0], turns: 3}, {ground: lava, turns: 4}, {ground: fire, at: [3, 0], turns: 0}]}}

  - name: fire runs through grass a hex a turn, with nobody on it, and leaves ash
    with:
      levels:
        yard: &meadow
          grid: {rows: ["..gggg.g....", &open "............", *open, *open, *open]}
          grounds: [{ground: fire, at: [2, 0], turns: 1}]
    script: [&pass {do: end_turn}, *pass, *pass, *pass]
    expect:
      state:
        grounds: [{ground: fire, at: [4, 0], turns: 1}]
        terrain: [{terrain: a, at: [2, 0]}, {terrain: a, at: [3, 0]}]

  - name: it stops at bare earth
    with: {levels: {yard: *meadow}}
    script: [*pass, *pass, *pass, *pass, *pass, *pass, *pass, *pass]
    expect: {state: {turn: 5, grounds: [], terrain: [{}, {}, {}, {at: [5, 0]}]}}

  - name: water puts it out
    with: {levels: {yard: *meadow}}
    script: [*pass, *pass, {do: use, ability: douse, at: [4, 0]}, *pass, *pass]
    expect: {state: {grounds: [], terrain: [{at: [2, 0]}]}, events: {ground_removed: [{position: [2, 0]}, {position: [3, 0], turn: 2}]}}

  - name: a ground laid in this turn does not fire turn_end, and still loses a turn
    with: {levels: {yard: {grid: {rows: ["..gg........", *open, *open, *open, *open]}}}}
    script: [*kindle, *pass, *pass]
    expect: {state: {grounds: [], terrain: []}, events: {ground_laid: [{ground: fire, position: [2, 0], other: 1}]}}

  - name: fire takes a wooden door, which lends its hex its traits
    with:
      levels:
        yard:
          units: [&hero {template: hero, seat: 0, at: [0, 0]}, &ogre {template: ogre, seat: 1, at: [11, 4]}, {template: door, at: [3, 0]}]
          grounds: [{ground: fire, at: [2, 0], turns: 1}]
    script: [*pass, *pass, *pass, *pass]
    expect: {entities: {door: {health: 2}}, state: {grounds: []}}

  - name: the batch comes before turn_end, which goes oldest first
    with:
      grounds:
        bell: {abilities: [{trigger: turn_end, do: [{signal: bell}]}]}
        gong: {abilities: [{trigger: turn_end, do: [{signal: gong}]}]}
      levels:
        yard:
          units: [*hero, *ogre, {template: wall, at: [3, 0], statuses: [{id: burning, duration: 10}]}]
          grounds: [{ground: gong, at: [9, 3], turns: 1}, {ground: bell, at: [1, 1]}]
    script: [*pass, *pass]
    expect:
      order: [{event: status_removed, batch: true}, {event: signal, signal: gong}, {event: signal, signal: bell}, {event: ground_removed}, {event: turn_started, turn: 2}]

  - name: a ground can leave another when it runs out, which keeps all its turns
    with:
      grounds: {embers: {abilities: [{trigger: expire, target: hex, do: [{ground: {id: smoke, turns: 1}}]}]}}
      levels: {yard: {grounds: [{ground: embers, at: [4, 2], turns: 1}]}}
    script: [*pass, *pass]
    expect: {state: {grounds: [{ground: smoke, at: [4, 2], turns: 1}]}}

  - name: a ground's traits count for its hex
    with:
      grounds: {oil: {traits: [flammable]}}
      levels: {yard: {grounds: [{ground: fire, at: [4, 2], turns: 1}, {ground: oil, at: [4, 3]}]}}
    script: [*pass, *pass]
    expect: {state: {grounds: [{ground: oil}, {ground: fire, at: [4, 3]}]}}

  - name: a ground is on the side of whoever laid it, who gets the credit
    with:
      grounds: {mine: {abilities: [{trigger: enter, target: occupant, where: [enemy], do: [{damage: 9}, {remove_ground: mine}]}]}}
      templates: {hero: {abilities: [{id: lay, trigger: activate, target: hex, do: [{ground: mine}]}]}}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [4, 0]}]}}
    script: [{do: use, ability: lay, at: [1, 0]}, {do: move, to: [1, 0]}, {do: move, to: [0, 0]}, *pass, {do: move, to: [1, 0]}]
    expect: {state: {grounds: []}, events: {damaged: [{template: ogre, other: 1, value: 9, ability: mine}]}}

  - name: terrain cannot close over a unit, and a wall takes no ground
    with:
      templates: {hero: {abilities: [{id: raise, trigger: activate, range: 3, target: hex, do: [{terrain: "#"}, {ground: lava}]}]}}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0]}]}}
    script: [{do: use, ability: raise, at: [1, 0]}, {do: use, ability: raise, at: [0, 1]}, {do: move, to: [5, 0]}]
    expect: {state: {terrain: [{terrain: "#", at: [0, 1]}], grounds: [{at: [1, 0]}]}, events: {rejected: [{reason: no_path}]}}
