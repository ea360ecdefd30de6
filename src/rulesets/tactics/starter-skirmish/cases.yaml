# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: a boar gores the barn a turn after it says so
    script:
      - {do: travel}
      - {do: move, unit: boar, to: [2, 2]}
      - {do: use, unit: boar, ability: gore, at: [1, 2]}
      - {do: end_turn}
      - {do: end_turn}
    expect:
      entities: {barn: {health: 3}}
  - name: a weaker boar dies of a shove against the wall, and never strikes
    with:                             # changes the game for this case only
      templates: {boar: {health: 4}}
    script:
      - {do: travel}
      - {do: move, unit: boar, to: [2, 2]}
      - {do: use, unit: boar, ability: gore, at: [1, 2]}
      - {do: end_turn}
      - {do: move, unit: farmer, to: [2, 1]}
      - {do: use, unit: farmer, ability: shove, at: [2, 2]}
      - {do: end_turn}
    expect:
      entities: {barn: {health: 6}, farmer: {stats: {experience: 2}}}
