# The player calls the first wave. Each later one comes by itself 20 seconds after the last spawn of the one before, or
# can be called sooner. The groups of a wave run side by side.
levels:
  causeway:
    name: The Causeway
    gold: 360
    towers: &towers [perch, lamp, kettle, post]
    spells: [ferry]
    paths:
      road: {points: [[0, 9], [7, 9], [7, 3], [13, 3], [13, 8], [21, 8]]}
    slots: [[3.5, 7.4], [5.4, 5.5], [8.8, 7.5], [8.8, 4.7], [11.2, 4.7], [14.8, 6.2], [18, 6.4]]
    waves:
      - groups: [{spawns: [{template: mudling, count: 8, interval: 1.5}]}]
      - groups: [{spawns: [{template: mudling, count: 13, interval: 0.95}]}]
      - groups:
          - {spawns: [{template: mudling, count: 9, interval: 1.1}]}
          - {delay: 5, spawns: [{template: skitter, count: 7, interval: 0.85}]}
      - groups:
          - {spawns: [{template: shellback, count: 4, interval: 2.8}]}
          - {delay: 2, spawns: [{template: mudling, count: 11, interval: 1}]}
      - groups:
          - {spawns: [{template: skitter, count: 13, interval: 0.85}]}
          - {delay: 3, spawns: [{template: shellback, count: 2, interval: 4.8}]}
          - {delay: 6, spawns: [{template: moth, count: 7, interval: 1}]}
      - groups:
          - {spawns: [{template: shellback, count: 4, interval: 3}]}
          - {delay: 3, spawns: [{template: mudling, count: 16, interval: 0.85}]}
          - {delay: 12, spawns: [{template: skitter, count: 6, interval: 0.75}]}

  eel_weir:
    name: Eel Weir
    gold: 310
    towers: *towers
    heroes: [{template: wren, at: [11, 6]}]
    spells: &spells [ferry, flare]
    paths:
      bank: {points: [[0, 2], [5, 2], [5, 10], [11, 10], [11, 3], [17, 3], [17, 9], [22, 9]]}
      air: {points: [[0, 11], [8, 7], [14, 6], [22, 9]]}       # moths cut the corners
    slots: [[3.2, 4], [6.8, 8.2], [8, 4.8], [9.2, 8.2], [12.8, 4.8], [13, 8], [15.2, 4.8], [18.8, 6.5]]
    waves:
      - groups: [{spawns: [{template: mudling, count: 16, interval: 0.8}]}]
      - groups:
          - {path: air, spawns: [{template: moth, count: 7, interval: 1.4}]}
          - {spawns: [{template: mudling, count: 10, interval: 0.95}]}
      - groups:
          - {spawns: [{template: bloat, count: 4, interval: 2.8}]}
          - {delay: 4, spawns: [{template: skitter, count: 15, interval: 0.55}]}
      - groups:
          - {spawns: [{template: shellback, count: 9, interval: 1.4}]}
          - {delay: 3, spawns: [{template: bogwife, count: 3, interval: 2.8}]}
      - groups:
          - {path: air, spawns: [{template: moth, count: 20, interval: 0.6}]}
          - {spawns: [{template: bloat, count: 4, interval: 2.2}]}
      - groups:
          - {spawns: [{template: bloat, count: 9, interval: 1.4}]}
          - {delay: 2, spawns: [{template: bogwife, count: 5, interval: 2.6}]}
          - {delay: 6, spawns: [{template: skitter, count: 23, interval: 0.35}]}
      - groups:
          - {spawns: [{template: shellback, count: 14, interval: 0.95}]}
          - {delay: 2, spawns: [{template: bogwife, count: 6, interval: 2.1}]}
          - {path: air, delay: 8, spawns: [{template: moth, count: 28, interval: 0.4}]}

  two_bridges:
    name: Two Bridges
    map: two_bridges.tmx          # drawn in Tiled: the slots, and the lanes north and south, which join as town
    gold: 320
    towers: *towers
    heroes: [wren]
    spells: *spells
    waves:
      - groups:
          - {path: north, spawns: [{template: mudling, count: 16, interval: 0.75}]}
          - {path: south, delay: 3, spawns: [{template: mudling, count: 16, interval: 0.75}]}
      - groups:
          - {path: north, spawns: [{template: shellback, count: 7, interval: 1.4}]}
          - {path: south, spawns: [{template: skitter, count: 21, interval: 0.5}]}
      - groups:
          - {path: south, spawns: [{template: lurker, count: 13, interval: 0.85}]}
          - {path: north, delay: 3, spawns: [{template: mudling, count: 30, interval: 0.35}]}
      - groups:
          - {path: north, spawns: [{template: moth, count: 22, interval: 0.5}]}
          - {path: south, spawns: [{template: bloat, count: 11, interval: 1.1}]}
      - groups:
          - {path: south, spawns: [{template: shellback, count: 20, interval: 0.6}]}
          - {path: south, delay: 3, spawns: [{template: croaker, count: 4, interval: 2}]}
          - {path: north, spawns: [{template: lurker, count: 16, interval: 0.65}]}
      - groups:
          - {path: north, spawns: [{template: hulk, count: 4, interval: 2.8}]}
          - {path: south, delay: 4, spawns: [{template: skitter, count: 65, interval: 0.15}]}
      - groups:
          - {path: north, spawns: [{template: lurker, count: 33, interval: 0.35}]}
          - {path: south, spawns: [{template: moth, count: 47, interval: 0.25}]}
          - {path: north, delay: 3, spawns: [{template: croaker, count: 5, interval: 1.7}]}
      - groups:
          - {path: north, spawns: [{template: hulk, count: 10, interval: 1.6}]}
          - {path: south, spawns: [{template: shellback, count: 35, interval: 0.35}]}
          - {path: south, delay: 2, spawns: [{template: croaker, count: 8, interval: 1.6}]}
          - {path: north, delay: 6, spawns: [{template: bogwife, count: 12, interval: 0.8}]}

  churchyard:
    name: The Drowned Churchyard
    gold: 390
    towers: *towers
    heroes: [wren]
    spells: *spells
    paths:
      aisle: {points: [[0, 11], [16, 11], [16, 6.5], [5, 6.5], [5, 2], [21, 2]]}
      crypt: {points: [[21, 8], [16, 6.5], [5, 6.5], [5, 2], [21, 2]]}       # a short cut, opened late
    slots: [[3, 9.2], [8, 8.8], [14.3, 8.8], [3.2, 4.2], [7, 4.2], [18, 4], [12, 0.3]]
    abilities:                    # a level's own hazard: marsh gas, which burns friend and foe alike
      - id: marsh_gas
        name: Marsh gas
        trigger: every
        cooldown: 12
        at: [[9, 11], [9, 6.5]]
        target: near
        range: 1.3
        where: [ground]
        do: [{damage: {kind: explosion, amount: 25}}]
    waves:
      - groups: [{spawns: [{template: drowned, count: 10, interval: 1.2}]}]
      - groups:
          - {spawns: [{template: mudling, count: 39, interval: 0.35}]}
          - {delay: 5, spawns: [sexton]}
      - groups:
          - {spawns: [{template: drowned, count: 20, interval: 0.6}]}
          - {delay: 4, spawns: [{template: moth, count: 17, interval: 0.6}]}
      - groups:
          - {path: crypt, spawns: [{template: lurker, count: 19, interval: 0.6}]}
          - {spawns: [{template: shellback, count: 15, interval: 0.75}]}
      - groups:
          - {spawns: [{template: drowned, count: 30, interval: 0.6}]}
          - {delay: 4, spawns: [{template: sexton, count: 6, interval: 1.9}]}
      - groups:
          - {path: crypt, spawns: [{template: skitter, count: 40, interval: 0.35}]}
          - {spawns: [{template: hulk, count: 7, interval: 1.8}]}
          - {delay: 3, spawns: [{template: bogwife, count: 9, interval: 1.1}]}
      - groups:
          - {spawns: [{template: moth, count: 64, interval: 0.2}]}
          - {path: crypt, delay: 4, spawns: [{template: bloat, count: 18, interval: 0.9}]}
      - groups:
          - {path: crypt, spawns: [{template: drowned, count: 36, interval: 0.6}]}
          - {path: crypt, delay: 4, spawns: [{template: sexton, count: 11, interval: 1.3}]}
          - {spawns: [{template: hulk, count: 11, interval: 1.3}]}
          - {delay: 2, spawns: [{template: croaker, count: 8, interval: 1.5}]}

  sluices:
    name: The Sluices
    gold: 625
    towers: *towers
    heroes: [{template: wren, at: [11, 6.5]}]
    spells: *spells
    paths:                        # two lanes that cross, each with its own exit
      upper: {points: [[0, 11], [8, 11], [8, 6.5], [14, 6.5], [14, 2], [22, 2]]}
      lower: {points: [[0, 2], [11, 2], [11, 11], [22, 11]]}
    slots: [[4, 9.2], [5, 3.8], [6.3, 6.5], [9.3, 4.2], [9.5, 8.6], [12.5, 4.2], [12.8, 8.6], [16, 4], [16, 9], [19, 6.5]]
    abilities:                    # the player can pay to flush the crossing
      - id: open_sluice
        name: Open the sluice
        trigger: activate
        cost: 20
        cooldown: 30
        at: [11, 6.5]
        target: near
        range: 2.5
        where: [enemy, ground]
        do: [{damage: 20}, {knockback: 4}]
    waves:
      - groups:
          - {path: upper, spawns: [{template: mudling, count: 17, interval: 0.75}]}
          - {path: lower, spawns: [{template: skitter, count: 11, interval: 0.95}]}
      - groups:
          - {path: lower, spawns: [{template: shellback, count: 7, interval: 1.6}]}
          - {path: upper, spawns: [{template: lurker, count: 6, interval: 1.8}]}
      - groups:
          - {path: upper, spawns: [{template: snuffer, count: 3, interval: 3.4}]}
          - {path: upper, delay: 1, spawns: [{template: mudling, count: 21, interval: 0.6}]}
          - {path: lower, spawns: [{template: moth, count: 10, interval: 0.95}]}
      - groups:
          - {path: lower, spawns: [{template: bloat, count: 9, interval: 1.4}]}
          - {path: upper, spawns: [{template: drowned, count: 11, interval: 1.1}]}
      - groups:
          - {path: upper, spawns: [{template: hulk, count: 2, interval: 4.5}]}
          - {path: lower, delay: 3, spawns: [{template: skitter, count: 31, interval: 0.35}]}
          - {path: lower, spawns: [{template: snuffer, count: 3, interval: 2.7}]}
      - groups:
          - {path: upper, spawns: [{template: moth, count: 21, interval: 0.5}]}
          - {path: lower, spawns: [{template: moth, count: 21, interval: 0.5}]}
      - groups:
          - {path: lower, spawns: [{template: shellback, count: 17, interval: 0.75}]}
          - {path: lower, delay: 2, spawns: [{template: croaker, count: 4, interval: 3.3}]}
          - {path: upper, spawns: [{template: lurker, count: 17, interval: 0.75}]}
      - groups:
          - {path: upper, spawns: [{template: hulk, count: 5, interval: 2.8}]}
          - {path: lower, spawns: [{template: drowned, count: 25, interval: 0.55}]}
          - {path: upper, delay: 2, spawns: [{template: snuffer, count: 6, interval: 2}]}
          - {path: lower, delay: 4, spawns: [{template: bogwife, count: 6, interval: 1.6}]}

  lamp_hill:
    name: Lamp Hill
    gold: 540
    towers: *towers
    heroes: [wren]
    spells: *spells
    paths:
      west: {points: [[0, 11], [6, 11], [6, 7], [11, 7]], next: climb}
      east: {points: [[22, 11], [16, 11], [16, 7], [11, 7]], next: climb}
      climb: {points: [[11, 7], [11, 3.5], [4, 3.5], [4, 0], [18, 0]]}
    slots: [[4.2, 9], [8, 9], [11, 9], [14, 9], [17.8, 9], [9, 5.3], [13, 5.2], [5.5, 5.3], [6, 1.8], [9.5, 1.8], [13.5, 1.8]]
    waves:
      - groups:
          - {path: west, spawns: [{template: mudling, count: 20, interval: 0.6}]}
          - {path: east, spawns: [{template: shellback, count: 6, interval: 2}]}
      - groups:
          - {path: east, spawns: [{template: lurker, count: 11, interval: 1}]}
          - {path: west, spawns: [{template: skitter, count: 22, interval: 0.45}]}
      - groups:
          - {path: west, spawns: [{template: bloat, count: 9, interval: 1.2}]}
          - {path: east, spawns: [{template: moth, count: 19, interval: 0.6}]}
      - groups:
          - {path: east, spawns: [{template: drowned, count: 20, interval: 0.65}]}
          - {path: east, delay: 4, spawns: [{template: sexton, count: 2, interval: 3.2}]}
          - {path: west, spawns: [{template: snuffer, count: 4, interval: 2.4}]}
      - groups:
          - {path: west, spawns: [{template: hulk, count: 4, interval: 3}]}
          - {path: west, delay: 2, spawns: [{template: bogwife, count: 7, interval: 1.5}]}
          - {path: east, spawns: [{template: skitter, count: 39, interval: 0.25}]}
      - groups:
          - {path: west, spawns: [{template: moth, count: 31, interval: 0.35}]}
          - {path: east, spawns: [{template: shellback, count: 20, interval: 0.65}]}
          - {path: east, delay: 2, spawns: [{template: croaker, count: 4, interval: 2.9}]}
      - groups:
          - {path: east, spawns: [{template: hulk, count: 6, interval: 2.4}]}
          - {path: west, spawns: [{template: lurker, count: 29, interval: 0.4}]}
          - {path: east, delay: 3, spawns: [{template: snuffer, count: 6, interval: 2}]}
      - groups:                   # Mother Murk takes all 20 lives
          - {path: west, spawns: [murk]}
          - {path: east, delay: 12, spawns: [{template: drowned, count: 31, interval: 0.65}]}
          - {path: west, delay: 6, spawns: [{template: bogwife, count: 6, interval: 2.6}]}
          - {path: east, delay: 28, spawns: [{template: moth, count: 31, interval: 0.4}]}

  long_night:
    base: churchyard              # outside the campaign. Levels inherit too: the same ground, with other waves
    name: The Long Night
    rules: {max_seconds: 0}
    repeat_from: 1                # for ever, so the score is the wave reached
    waves:
      - groups:
          - spawns:
              - template: mudling
                count: {add: [12, wave]}
                interval: 0.6
                modify: &hardier [{stat: max_health, mul: {pow: [1.16, wave]}}]
      - groups:
          - {spawns: [{template: shellback, count: {add: [3, {div: [wave, 2]}]}, interval: 1.5, modify: *hardier}]}
          - {path: crypt, spawns: [{template: skitter, count: 8, interval: 0.7, modify: *hardier}]}
      - groups:
          - {spawns: [{template: moth, count: {add: [4, wave]}, interval: 0.8, modify: *hardier}]}
          - {spawns: [{template: hulk, count: {floor: {div: [wave, 5]}}, interval: 4, modify: *hardier}]}
