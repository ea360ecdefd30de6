# Rows are lanes from right to left, and the slots lie on them, numbered row by row from the bottom left. Each gnome
# takes a row at random. Without `call_delay`, a player could call every wave at once and let the rollers do the work.
levels:
  front_lawn:
    name: The front lawn
    gold: 150
    lives: 1
    towers: [marigold, pipsqueak, stump, puffball]
    slots: [
      [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0],
      [0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [6, 1],
      [0, 2], [1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2],
      ]
    paths:
      a: {points: [[9, 0], [-1.5, 0]]}
      b: {points: [[9, 1], [-1.5, 1]]}
      c: {points: [[9, 2], [-1.5, 2]]}
    abilities: [{trigger: spawn, at: [[-0.8, 0], [-0.8, 1], [-0.8, 2]], target: chosen, do: [{summon: roller}]}]
    waves:
      - {auto_delay: 25, groups: [{paths: &three [a, b, c], spawns: [gnome]}]}
      - auto_delay: 18
        call_delay: 15
        groups: [{paths: *three, spawns: [{template: gnome, count: 2, interval: 4}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *three, spawns: [{templates: [gnome, potted_gnome], count: 3, interval: 3}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *three, spawns: [{templates: [potted_gnome, gnome], count: 4, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *three, spawns: [{templates: [potted_gnome, angler, gnome], count: 6, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *three, spawns: [{templates: [potted_gnome, gnome, potted_gnome, angler], count: 10}]}]

  back_lawn:
    name: The back lawn
    gold: 150
    lives: 1
    towers: [marigold, pipsqueak, snowdrop, thistle, stump, puffball]
    slots: [
      [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0],
      [0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [6, 1],
      [0, 2], [1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2],
      [0, 3], [1, 3], [2, 3], [3, 3], [4, 3], [5, 3], [6, 3],
      [0, 4], [1, 4], [2, 4], [3, 4], [4, 4], [5, 4], [6, 4],
      ]
    paths:
      a: {points: [[9, 0], [-1.5, 0]]}
      b: {points: [[9, 1], [-1.5, 1]]}
      c: {points: [[9, 2], [-1.5, 2]]}
      d: {points: [[9, 3], [-1.5, 3]]}
      e: {points: [[9, 4], [-1.5, 4]]}
    abilities:
      - {trigger: spawn, at: [[-0.8, 0], [-0.8, 1], [-0.8, 2], [-0.8, 3], [-0.8, 4]], target: chosen, do: [{summon: roller}]}
    waves:
      - {auto_delay: 25, groups: [{paths: &five [a, b, c, d, e], spawns: [gnome]}]}
      - auto_delay: 18
        call_delay: 15
        groups: [{paths: *five, spawns: [{template: gnome, count: 2, interval: 4}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [gnome, potted_gnome], count: 3, interval: 3}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [angler, potted_gnome, slinger], count: 4, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [potted_gnome, gnome, iron_gnome], count: 7, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [iron_gnome, gnome, potted_gnome, angler, slinger], count: 10}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [potted_gnome, iron_gnome, gnome, angler], count: 20}]}]

  bowling_green:
    name: The bowling green
    base: back_lawn
    waves:
      - {auto_delay: 25, groups: [{paths: *five, spawns: [gnome]}]}
      - auto_delay: 18
        call_delay: 15
        groups: [{paths: *five, spawns: [{template: gnome, count: 2, interval: 4}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [potted_gnome, gnome], count: 3, interval: 3}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [angler, potted_gnome, slinger], count: 4, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [iron_gnome, gnome, potted_gnome, angler], count: 7, interval: 2}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{templates: [potted_gnome, iron_gnome, angler, slinger], count: 11}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [barrow, {templates: [potted_gnome, iron_gnome, angler, slinger], count: 14}]}]
      - auto_delay: 16
        call_delay: 15
        groups: [{paths: *five, spawns: [{template: barrow, count: 2}, {templates: [iron_gnome, potted_gnome, gnome, angler, slinger], count: 20}]}]
