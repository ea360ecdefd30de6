# Run these with `sandtable test .`
game: game.yaml
cases:
  - name: the first hand is three slings, which take 3 of the rival's 40 health
    with:
      levels:
        fair: {seats: [slings, slings], first: 0}
      decks:
        slings: {cards: {sling: 10}}
    script: [{do: play_all}]
    expect:
      entities: {seat1: {health: 37}}

  - name: a raider hurts the rival, and pays its own seat
    with:
      levels: {table: {position: [{hand: [raider]}, {}]}}
    level: table
    script: [{do: play, entity: raider}]
    expect:
      entities: {seat1: {health: 38}}
      state: {resources: [{coin: 1}, {coin: 0}]}
