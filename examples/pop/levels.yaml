# A level has `areas` and no slots, so a tower goes anywhere that it fits beside the path.
levels:
  yard:
    name: The Yard
    gold: 250
    lives: 20
    towers: [tailor, thistle, kettle, stall]
    areas:
      - points: [[0, 0], [18, 11]]
      - {ground: none, points: [[14, 8], [17.5, 10.5]]}     # the shed
    paths:
      line: {curve: true, points: [[0, 8], [5, 8.5], [7, 5.5], [4, 2.5], [8, 1.5], [11, 7], [13.5, 5.5], [14, 2.5], [18, 2]]}
    waves:                        # `reward` is paid when the round is cleared
      - {reward: 60, groups: [{spawns: [{template: pearl, count: 10, interval: 0.9}]}]}
      - {reward: 60, groups: [{spawns: [{templates: [pearl, mint], count: 14, interval: 0.7}]}]}
      - {reward: 60, groups: [{spawns: [{template: mint, count: 16, interval: 0.6}]}]}
      - {reward: 60, groups: [{spawns: [{template: mint, count: 10, interval: 0.4}, {template: lilac, count: 8, interval: 0.6, gap: 2}]}]}
      - {reward: 60, groups: [{spawns: [{template: lilac, count: 16, interval: 0.5}, {template: clear, count: 3, gap: 2}]}]}
      - {reward: 60, groups: [{spawns: [{templates: [lilac, amber], count: 20, interval: 0.4}]}]}
      - {reward: 60, groups: [{spawns: [{template: wax, count: 3, interval: 1.5}, {template: amber, count: 16, interval: 0.3}]}]}
      - {groups: [{spawns: [{template: foam, count: 14, interval: 0.5}, {template: clear, count: 8, interval: 0.4}]}]}

  duck_pond:
    name: The Duck Pond
    map: duck_pond.tmx            # the path, the pond and the trees are drawn in Tiled
    gold: 400
    lives: 20
    towers: [tailor, thistle, kettle, duck, stall]
    waves:
      - {reward: 70, groups: [{spawns: [{template: pearl, count: 12, interval: 0.9}]}]}
      - {reward: 70, groups: [{spawns: [{templates: [pearl, mint], count: 14, interval: 0.7}]}]}
      - {reward: 70, groups: [{spawns: [{template: mint, count: 16, interval: 0.6}]}]}
      - {reward: 70, groups: [{spawns: [{templates: [mint, lilac], count: 18, interval: 0.5}]}]}
      - {reward: 70, groups: [{spawns: [{template: lilac, count: 14, interval: 0.4}, {template: clear, count: 4, gap: 2}]}]}
      - {reward: 70, groups: [{spawns: [{template: amber, count: 16, interval: 0.4}]}]}
      - {reward: 70, groups: [{spawns: [{template: wax, count: 6, interval: 1}, {template: clear, count: 8, interval: 0.5}]}]}
      - {reward: 70, groups: [{spawns: [{template: foam, count: 14, interval: 0.5}]}]}
      - {reward: 70, groups: [{spawns: [{templates: [foam, wax, clear], count: 24, interval: 0.3}]}]}
      - {groups: [{spawns: [{template: tub, count: 2, interval: 4}]}, {delay: 5, spawns: [{template: foam, count: 16, interval: 0.3}]}]}

  gallery:                        # two doors, and each bubble picks one
    name: The Gallery
    gold: 400
    lives: 20
    towers: [tailor, thistle, kettle, stall]
    areas:
      - points: [[0, 0], [20, 12]]
      - {ground: none, points: [[3, 5], [5, 7]]}            # two plinths
      - {ground: none, points: [[16, 0], [18, 2]]}
    paths:
      north: {curve: true, points: [[0, 10], [5, 10.5], [8, 8.5], [9, 6]], next: hall}
      south: {curve: true, points: [[0, 2], [5, 1.5], [8, 3.5], [9, 6]], next: hall}
      hall: {points: [[9, 6], [12, 6], [12, 10], [15.5, 10], [15.5, 4], [20, 4]]}
    waves:
      - {reward: 75, groups: [{path: north, spawns: [{template: pearl, count: 12, interval: 0.8}]}]}
      - {reward: 75, groups: [{path: south, spawns: [{templates: [pearl, mint], count: 14, interval: 0.7}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{template: mint, count: 16, interval: 0.6}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{templates: [mint, lilac], count: 18, interval: 0.5}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{templates: [lilac, lilac, clear], count: 18, interval: 0.5}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{template: amber, count: 16, interval: 0.4}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{templates: [wax, amber], count: 14, interval: 0.5}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{template: foam, count: 14, interval: 0.5}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{templates: [clear, clear, wax], count: 30, interval: 0.25}]}]}
      - {reward: 75, groups: [{paths: [north, south], order: in_turn, spawns: [{template: tub, count: 2}]}]}
      - {reward: 75, groups: [{paths: [north, south], spawns: [{template: foam, count: 26, interval: 0.2}]}]}
      - groups:
          - {paths: [north, south], order: in_turn, spawns: [{template: tub, count: 4, interval: 2}]}
          - {paths: [north, south], delay: 8, spawns: [{templates: [foam, clear], count: 20, interval: 0.25}]}
