# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: an archer costs 60 gold
    script: [{do: build, slot: 0, template: archer}]
    ticks: 1
    expect:
      state: {gold: 120}

  - name: a brute's armour stops half of an arrow
    with:                             # changes the game for this case only
      templates: {archer: {ranged: {damage: {min: 8, max: 8}}}}
      levels: {ford: {waves: [{groups: [{path: road, spawns: [{template: brute, count: 1, interval: 1}]}]}]}}
    script: [{do: build, slot: 0, template: archer}, {do: call_wave}]
    expect:
      order: [{event: damaged, template: brute, value: 4}]

  - name: without towers the ford is lost
    script: [{do: call_wave}]
    expect:
      state: {outcome: defeat, lives: 0}
