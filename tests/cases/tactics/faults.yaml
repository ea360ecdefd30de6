# Faults that tactics games are known for. Each case fails if this one has it.
game: game.yml
cases:
  - name: poison ticks for each point spent, and not once for each action
    with:
      levels:
        yard:
          units:
            - {template: hero, seat: 0, at: [0, 0], statuses: &poison [{id: burning, duration: 30}]}
            - {template: hero, seat: 1, at: [4, 0], statuses: *poison}
            - {template: wall, at: [1, 0]}
    script: [&jab {do: use, ability: jab, target: wall}, *jab, *jab, *jab, *jab, *jab, *jab, *jab, *jab, *jab, {do: use, ability: bolt, target: wall}, &pass {do: end_turn}]
    expect: {state: {turn: 2}, entities: {hero: [{health: 30}, {health: 30}]}}

  - name: running through fire hurts for every hex of it
    with: {levels: {yard: {grounds: [{ground: fire, at: [2, 0]}, {ground: fire, at: [3, 0]}, {ground: fire, at: [4, 0]}]}}}
    script: [{do: move, to: [7, 0]}]
    expect: {entities: {hero: {at: [7, 0], health: 37}}}

  - name: a ground does not fire twice, for being entered and then stood on, or for being laid again
    with: {levels: {yard: {grounds: [{ground: spikes, at: [1, 0]}, {ground: fire, at: [1, 0], turns: 1}]}}}
    script: [{do: move, to: [1, 0]}, {do: use, ability: kindle, at: [1, 0]}, *pass, *pass, *pass, *pass]
    expect: {entities: {hero: {health: 23}}} # the spikes once, and ten rounds of fire

  - name: a ground expires though whoever laid it is dead and nobody stands on it
    with:
      templates: {rat: {abilities: [{trigger: spawn, target: hex, do: [{ground: {id: lava, turns: 2}}], then: [{do: [destroy]}]}]}}
    script: [{do: use, ability: call, at: [2, 0]}, *pass, *pass, *pass, *pass]
    expect: {state: {grounds: []}, events: {died: [{template: rat}], ground_removed: [{ground: lava, turn: 2}]}}

  - name: after a trap has ended the move, the attack that it was for is out of range
    with:
      levels:
        yard:
          units: [{template: hero, seat: 0, at: [0, 0]}, &ogre {template: ogre, seat: 1, at: [6, 0]}]
          grounds: [{ground: tar, at: [2, 0]}]
    script: &charge [{do: move, to: [5, 0]}, {do: use, ability: jab, target: ogre}]
    expect: {entities: {ogre: {health: 50}}, events: {rejected: [{reason: invalid_target}]}}

  - name: and a unit that the trap has killed attacks nothing
    with:
      levels:
        yard:
          units: [{template: hero, seat: 0, at: [0, 0], health: 7}, *ogre, {template: ogre, seat: 0, at: [0, 4]}]
          grounds: [{ground: spikes, at: [5, 0]}]
    script: [{do: move, to: [5, 0]}, {do: use, ability: jab, target: 2, seat: 0}]
    expect: {state: {active: 2}, events: {damaged: [{template: hero}], rejected: [{reason: not_your_turn}]}}

  - name: a bonus to points counts in the first turn
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [vigour]}, *ogre]}}}
    expect: {state: {turn: 1}, entities: {hero: {points: 13}}}

  - name: so does one that a unit gives itself as it appears
    with: {templates: {hero: {abilities: [{trigger: spawn, do: [{status: vigour}]}]}}}
    expect: {state: {turn: 1}, entities: {hero: {points: 13}}}

  - name: bonus points are spent first, and pass no time
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [vigour, {id: burning, duration: 30}]}, {template: ogre, seat: 1, at: [11, 4]}]}}}
    script: [{do: move, to: [3, 0]}, {do: move, to: [11, 0]}, {do: move, to: [9, 0]}]
    expect:
      state: {active: 2}
      entities: {hero: {health: 30}}
      order: [{event: moved, position: [4, 0]}, {event: damaged}, {event: moved, position: [5, 0]}]
