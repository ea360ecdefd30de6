# What the game is meant to teach. Run it with: sandtable test examples/skirmish
game: ../game.yaml
cases:
  - name: the gaff drags a crab into deep water, and its pinch never lands
    level: strand
    with:
      runs: null
      goals: []
      levels:
        strand:
          units:
            - {template: gaffer, seat: 0, at: [3, 3]}
            - {template: lamp, at: [6, 2]}
            - {template: crab, seat: 1, at: [6, 3]}
            - {template: eel, seat: 1, at: [7, 6]}
      templates: {crab: {health: 30}}
    script:
      - {do: use, unit: crab, ability: pinch, at: [6, 2]}
      - {do: end_turn}
      - {do: use, unit: gaffer, ability: gaff, target: crab}
    expect:
      entities: {crab: null, lamp: {health: 6}, gaffer: {stats: {experience: 2}}}
  - name: a flare beside a crab turns its pinch on the keg, which goes off under it
    level: strand
    with:
      runs: null
      goals: []
      levels:
        strand:
          units:
            - {template: signaller, seat: 0, at: [2, 2]}
            - {template: lamp, at: [4, 3]}
            - {template: keg, at: [6, 1]}
            - {template: crab, seat: 1, at: [5, 2]}
    script:
      - {do: use, unit: crab, ability: pinch, at: [5, 1]}
      - {do: use, unit: signaller, ability: flare, at: [4, 2]}
    expect:
      entities: {keg: null, crab: {at: [6, 2], health: 3}}
