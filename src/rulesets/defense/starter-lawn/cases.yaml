# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: a daisy has paid for itself after 20 seconds
    script: [{do: build, slot: 0, template: daisy}]
    ticks: 601                        # there are 30 to a second
    expect:
      state: {gold: 150}

  - name: a snail eats the daisy in its row, and then the sweeper gets it
    with:                             # changes the game for this case only
      levels: {patch: {waves: [{groups: [{path: low, spawns: [snail]}]}]}}
    script: [{do: build, slot: 0, template: daisy}, {do: call_wave}]
    expect:
      events: {died: [{template: daisy}, {template: snail}]}
      state: {outcome: victory}

  - name: with nothing planted the patch is lost
    expect:
      state: {outcome: defeat}
