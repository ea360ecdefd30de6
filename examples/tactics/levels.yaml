# Hexes are [column, row], and odd rows are shifted right.
levels:
  tollhouse:
    name: The tollhouse
    # The guards doze in dry grass, and the grass runs up to the sergeant's door.
    grid:
      rows:
        - '....""""#####'
        - '...."""""#...'
        - '...""""""#...'
        - '....""""""...'
        - '..~.""""."#..'
        - '.~~..""..#...'
        - '~~.......####'
    units:
      - {template: warden, seat: 0, at: [1, 3]}
      - {template: pyromancer, seat: 0, at: [0, 2]}
      - {template: ranger, seat: 0, at: [0, 4]}
      - {template: guard, seat: 1, at: [6, 2]}
      - {template: guard, seat: 1, at: [7, 3]}
      - {template: slinger, seat: 1, at: [8, 6]}
      - {template: sergeant, seat: 1, at: [12, 2]}
      - {template: door, at: [9, 3]}

  foundry:
    name: The foundry
    # Four emberstones open the far gate. Two lie about, and each salamander carries one.
    grid:
      rows:
        - '.....#.......'
        - '.............'
        - '..#.......#..'
        - '.............'
        - '.............'
        - '..#......#...'
        - '.............'
        - '.....#.......'
    grounds:
      - {ground: lava, at: [6, 0]}
      - {ground: lava, at: [6, 1]}
      - {ground: lava, at: [5, 1]}
      - {ground: lava, at: [6, 2]}
      - {ground: lava, at: [6, 4]}
      - {ground: lava, at: [7, 4]}
      - {ground: lava, at: [6, 5]}
      - {ground: lava, at: [6, 6]}
      - {ground: lava, at: [7, 6]}
      - {ground: lava, at: [6, 7]}
    units:
      - {template: warden, seat: 0, at: [1, 3]}
      - {template: pyromancer, seat: 0, at: [0, 3]}
      - {template: ranger, seat: 0, at: [0, 4]}
      - {template: salamander, seat: 1, at: [6, 1]}
      - {template: salamander, seat: 1, at: [7, 6]}
      - {template: slinger, seat: 1, at: [9, 3]}
      - {template: slinger, seat: 1, at: [8, 5]}
      - {template: slinger, seat: 1, at: [8, 1]}
      - {template: guard, seat: 1, at: [8, 3]}
      - {template: sergeant, seat: 1, at: [11, 4]}
      - {template: emberstone, at: [3, 7]}
      - {template: emberstone, at: [11, 0]}
    goals:
      - {collect: {emberstones: 4}, reach: [12, 4]}

  barrow:
    name: The barrow
    # The dead keep coming until the Bonecaller falls.
    grid:
      rows:
        - '...""""#.......'
        - '.."""".#...~~..'
        - '...""".#.......'
        - '...."""#.......'
        - '.....""........'
        - '...""""#.......'
        - '.."""".#...~~..'
        - '...""""#.......'
    grounds:
      - {ground: snare, at: [8, 4]}
      - {ground: lava, at: [10, 3]}
      - {ground: lava, at: [10, 5]}
    units:
      - {template: warden, seat: 0, at: [1, 4]}
      - {template: pyromancer, seat: 0, at: [0, 3]}
      - {template: ranger, seat: 0, at: [0, 5]}
      - {template: guard, seat: 1, at: [5, 2]}
      - {template: guard, seat: 1, at: [5, 6]}
      - {template: slinger, seat: 1, at: [9, 2]}
      - {template: sergeant, seat: 1, at: [9, 5]}
      - {template: slinger, seat: 1, at: [11, 7]}
      - {template: salamander, seat: 1, at: [10, 3]}
      - {template: bonecaller, seat: 1, at: [13, 4]}
      - {template: door, at: [7, 4]}
      - {template: tonic, at: [4, 0]}
    goals:
      - {destroy: bonecaller}

  mirror:
    name: The mirror
    # The party meets itself. Half a turn of the map swaps the sides, so it measures bots against each other.
    grid:
      rows:
        - '....""......'
        - '...#"".~....'
        - '....""..#...'
        - '...#..""....'
        - '....~.""#...'
        - '......""....'
    units:
      - {template: ranger, seat: 0, at: [0, 0]}
      - {template: ranger, seat: 1, at: [11, 5]}
      - {template: pyromancer, seat: 1, at: [11, 2]}
      - {template: pyromancer, seat: 0, at: [0, 3]}
      - {template: warden, seat: 0, at: [1, 2]}
      - {template: warden, seat: 1, at: [10, 3]}
