# sandtable test examples/plugin/cases.yaml --plugin rust.so
game: game.yaml
cases:
  - name: each hit leaves a layer, and each layer adds 1 to the next hit, up to 5
    with:
      abilities: {rain: {do: []}}
      templates: {automaton: {health: {max: 48}, motion: {speed: 0}}}
      levels: {yard: {waves: &one [{groups: [{path: main, spawns: [{template: automaton, count: 1, interval: 0}]}]}]}}
    script: &open [{do: build, slot: 0, template: sling}, {do: call_wave}]
    expect:
      events: {damaged: [{value: 4}, {value: 5}, {value: 6}, {value: 7}, {value: 8}, {value: 9}, {value: 9}]}
      state: {outcome: victory, gold: 127}    # 150 - 50 for the sling + 2 bounty + 5 x 5 for scrap

  - name: polishing takes two layers off
    with:
      templates: {automaton: {base: tinker, abilities: null}, tinker: {base: null, health: {max: 100}, motion: {speed: 0}}}
      levels: {yard: {waves: *one}}
    script: *open
    ticks: 70                                 # hits at ticks 3, 18, 33 and 48, a polish at 62, a hit at 63
    expect:
      events: {damaged: [{value: 4}, {value: 5}, {value: 6}, {value: 7}, {value: 6}]}

  - name: rain strikes what has rusted through
    with:
      templates: {automaton: {health: {max: 1000}, motion: {speed: 0}}}
      levels: {yard: {waves: *one}}
    script: *open
    ticks: 900
    expect:
      order: [{event: damaged, kind: pure, value: 25}]
