# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: the shallows cost two points a hex
    script: [{do: move, to: [1, 2]}]
    expect:
      entities: {hero: {at: [1, 2], points: 8}}

  - name: the door burns, though it never has a go
    script: [{do: use, ability: ignite, target: door}, {do: end_turn}]
    expect:
      entities: {door: {health: 2}}

  - name: a weaker door burns down within the turn
    with:                             # changes the game for this case only
      templates: {door: {health: {max: 10}}}
    script: [{do: use, ability: ignite, target: door}, {do: end_turn}]
    expect:
      entities: {door: null}
