# Run these with `sandtable test .`
game: game.yaml
cases:
  - name: each rat bites for 4 of the run's 30 health
    script: [{do: travel}, {do: end_turn}]
    expect:
      state: {run: {phase: battle, floor: 1}}
      entities: {seat0: [{health: 22}]}
