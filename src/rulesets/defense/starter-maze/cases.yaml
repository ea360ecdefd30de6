# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: a crate on the straight way makes it two steps longer
    script: [{do: build, cell: [5, 2], template: crate}]
    ticks: 1
    expect:
      state: {paths: {door: {length: 11}}}

  - name: the last gap in a wall cannot be closed
    script:
      - {do: build, cell: [3, 0], template: crate}
      - {do: build, cell: [3, 2], template: crate}
      - {do: build, cell: [3, 3], template: crate}
      - {do: build, cell: [3, 4], template: crate}
    ticks: 1
    expect:
      events: {rejected: [{reason: blocks_path}]}
