# Run these with `sandtable test .`
game: game.yaml
cases:
  - name: five slings take 5 of the rival's 40 health
    with:
      levels:
        fair: {seats: [slings, slings], first: 0}
      decks:
        slings: {cards: {sling: 10}}
    script: [{do: play_all}]
    expect:
      entities: {seat1: {health: 35}}
