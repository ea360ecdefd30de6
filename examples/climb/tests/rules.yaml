# Each case cuts the run down to one battle, against the crab, whose first move is a blow of 8.
game: ../game.yaml
cases:
  - name: two braces stop a blow of 8
    with:
      stops: {landing: {battle: [stair_crab]}}
      runs: {climb: {start: {add: [brace, brace]}}}
    script: [{do: travel}, {do: play, entity: brace}, {do: play, entity: brace}, {do: end_turn}]
    expect: {entities: {seat0: [{health: 60}]}}

  - name: a toll deals 8, and the knock after it half as much again as 6
    with:
      stops: {landing: {battle: [stair_crab]}}
      runs: {climb: {start: {add: [toll, knock]}}}
    script: [{do: travel}, {do: play, entity: toll, target: crab}, {do: play, entity: knock, target: crab}]
    expect: {events: {damaged: [{value: 8}, {value: 9}]}}

  - name: the wet finger's 2 Ringing is doubled and raised by sympathy, and the oilskin stops 2
    with:
      stops: {landing: {battle: [stair_crab]}}
      runs: {climb: {start: {add: [sympathy], relics: [wet_finger, oilskin]}}}
    script: [{do: travel}, {do: play, entity: sympathy, target: crab}, {do: end_turn}]
    expect: {entities: {crab: [{health: 26}], seat0: [{health: 54}]}}
