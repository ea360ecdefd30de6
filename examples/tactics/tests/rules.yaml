# What the game is meant to teach. Run it with: sandtable test examples/tactics
game: ../game.yaml
cases:
  - name: a wildfire runs through the grass, leaves ash and burns the door down
    with:
      levels: {tollhouse: {units: [{template: pyromancer, seat: 0, at: [2, 3]}, {template: door, at: [9, 3]}]}}
    script: [{do: use, ability: wildfire, at: [6, 3]}, &wait {do: end_turn}, *wait, *wait, *wait, *wait, *wait, *wait, *wait]
    expect:
      entities: {door: null}
      order:
        - {event: terrain_changed, terrain: ",", position: [6, 3], turn: 2}
        - {event: ground_laid, ground: fire, position: [8, 3], turn: 2}
        - {event: ground_laid, ground: fire, position: [9, 3], turn: 3}
        - {event: damaged, template: door, ability: fire, batch: true, turn: 4}

  - name: a downpour puts it out
    with:
      levels: {tollhouse: {units: [{template: pyromancer, seat: 0, at: [2, 3]}]}}
    script: [{do: use, ability: wildfire, at: [6, 3]}, {do: use, ability: downpour, at: [6, 3]}, *wait, *wait, *wait]
    expect:
      state: {grounds: [], terrain: []}

  - name: the guards sleep while the party keeps its distance
    script: [*wait, *wait, *wait]
    expect:
      state: {turn: 2}
      events: {roused: []}

  - name: a guard shoved into lava burns until its go comes
    level: foundry
    with:
      levels: {foundry: {units: [{template: warden, seat: 0, at: [4, 2]}, {template: guard, seat: 1, at: [5, 2]}, {template: door, at: [7, 2]}]}}
      templates: {guard: {actor: {aggro: 0}, health: {max: 50}}}
    script: [{do: use, ability: shove, target: guard}, *wait]
    expect:
      entities: {guard: {at: [6, 2], asleep: false}}
      order: [{event: damaged, ability: lava, value: 4, batch: true}]
