# Squares are [column, row]. The tide wins by putting out every lamp. In the run, seat 0's units only mark the places.
levels:
  strand:
    name: The strand
    first_seat: 1
    grid:
      neighbours: 4
      rows:
        - '..".,.~~'
        - '....,..~'
        - '.#......'
        - '...".~..'
        - '.....~,.'
        - '."..#,,.'
        - '....,.~~'
    units:
      - {template: docker, seat: 0, at: [1, 3]}
      - {template: gaffer, seat: 0, at: [0, 4]}
      - {template: signaller, seat: 0, at: [0, 2]}
      - {template: lamp, at: [3, 1]}
      - {template: lamp, at: [3, 4]}
      - {template: crab, seat: 1, at: [6, 1]}
      - {template: crab, seat: 1, at: [7, 3]}
      - {template: spitter, seat: 1, at: [7, 2]}
      - {template: eel, seat: 1, at: [7, 6]}
    goals: &lamps [{seat: 1, destroy: lamp}]

  jetty:
    name: The jetty
    first_seat: 1
    grid:
      neighbours: 4
      rows:
        - '..~~~~~~'
        - '."....,.'
        - '....~...'
        - '.#......'
        - '....~...'
        - '."....,.'
        - '..~~~~~~'
    squad: {from: [pikeman, docker, gaffer, signaller]}
    units:
      - {template: docker, seat: 0, at: [2, 3]}
      - {template: gaffer, seat: 0, at: [0, 4]}
      - {template: signaller, seat: 0, at: [0, 2]}
      - {template: lamp, at: [2, 2]}
      - {template: lamp, at: [2, 4]}
      - {template: keg, at: [5, 3]}
      - {template: crab, seat: 1, at: [7, 2]}
      - {template: crab, seat: 1, at: [7, 4]}
      - {template: spitter, seat: 1, at: [7, 3]}
      - {template: eel, seat: 1, at: [6, 0]}
      - {template: eel, seat: 1, at: [6, 6]}
    goals: *lamps

  saltings:
    name: The saltings
    first_seat: 1
    grid:
      neighbours: 4
      rows:
        - '.."..,,~'
        - '...#.,..'
        - '.....,..'
        - '"..~....'
        - '.....,#.'
        - '..".,,..'
        - '....,.~~'
    units:
      - {template: docker, seat: 0, at: [2, 3]}
      - {template: gaffer, seat: 0, at: [0, 4]}
      - {template: signaller, seat: 0, at: [0, 2]}
      - {template: lamp, at: [2, 1]}
      - {template: lamp, at: [3, 5]}
      - {template: keg, at: [4, 2]}
      - {template: crab, seat: 1, at: [6, 3]}
      - {template: crab, seat: 1, at: [7, 1]}
      - {template: crab, seat: 1, at: [7, 5]}
      - {template: spitter, seat: 1, at: [7, 2]}
      - {template: spitter, seat: 1, at: [6, 5]}
      - {template: eel, seat: 1, at: [7, 0]}
      - {template: eel, seat: 1, at: [6, 6]}
    goals: *lamps

  headland:
    name: The headland
    first_seat: 1
    grid:
      neighbours: 4
      rows:
        - '~..".,~~'
        - '.....,.~'
        - '.#......'
        - '....".,.'
        - '.#......'
        - '.....,.~'
        - '~..".,~~'
    units:
      - {template: docker, seat: 0, at: [3, 3]}
      - {template: gaffer, seat: 0, at: [2, 5]}
      - {template: signaller, seat: 0, at: [2, 1]}
      - {template: lamp, at: [2, 2]}
      - {template: lamp, at: [2, 4]}
      - {template: matriarch, seat: 1, at: [7, 3]}
      - {template: crab, seat: 1, at: [6, 1]}
      - {template: crab, seat: 1, at: [6, 5]}
      - {template: crab, seat: 1, at: [5, 3]}
      - {template: eel, seat: 1, at: [6, 0]}
      - {template: spitter, seat: 1, at: [6, 2]}
      - {template: spitter, seat: 1, at: [6, 4]}
      - {template: eel, seat: 1, at: [7, 0]}
      - {template: eel, seat: 1, at: [7, 6]}
    goals: [{destroy: matriarch}, {seat: 1, destroy: lamp}]

  mirror:
    name: The drill yard
    # No part of the run. Half a turn of the map swaps the sides, so it measures bots against each other.
    # Whoever steps into range first tends to lose here, so swap the seats when you compare two bots.
    grid:
      neighbours: 4
      rows:
        - '..."....'
        - '..#..,..'
        - '....~...'
        - '..".."..'
        - '...~....'
        - '..,..#..'
        - '...."...'
    units:
      - {template: pikeman, seat: 0, at: [0, 2]}
      - {template: docker, seat: 0, at: [0, 3]}
      - {template: gaffer, seat: 0, at: [0, 4]}
      - {template: signaller, seat: 0, at: [0, 5]}
      - {template: pikeman, seat: 1, at: [7, 4]}
      - {template: docker, seat: 1, at: [7, 3]}
      - {template: gaffer, seat: 1, at: [7, 2]}
      - {template: signaller, seat: 1, at: [7, 1]}
