# A template with health and no other role is an enemy. Each one here asks the player a different question.
templates:
  mudling:                        # the plain one, which most others start from
    name: Mudling
    view: {color: "#8d6e4c"}
    health: {max: 32}
    motion: {speed: 1.1}
    bounty: {gold: 3}
    melee: {cooldown: 1, damage: {min: 2, max: 4}}

  skitter:                        # fast, and hard to hit with anything but a splash
    base: mudling
    name: Skitter
    view: {color: "#c9a227"}
    health: {max: 24}
    motion: {speed: 2}
    evasion: 0.25

  shellback:                      # stones bounce off; bring lamps
    base: mudling
    name: Shellback
    view: {color: "#6b7a8f"}
    health: {max: 110}
    motion: {speed: 0.8}
    armor: {physical: 0.6}
    bounty: {gold: 8}
    melee: {damage: {min: 5, max: 9}}

  moth:                           # flies over soldiers and kettles
    name: Gloam moth
    view: {color: "#b9a7d6"}
    health: {max: 33}
    motion: {speed: 1.4}
    bounty: {gold: 5}
    flying: true

  bogwife:                        # shrugs off lamplight, and mends the three worst hurt
    base: mudling
    name: Bogwife
    view: {color: "#4f9d69", text: "Mends the worst hurt around her."}
    health: {max: 100}
    motion: {speed: 0.9}
    armor: {magical: 0.7}
    bounty: {gold: 11}
    abilities:
      - trigger: every
        cooldown: 5
        target: near
        range: 2.5
        where: [ally, damaged, {not: {template: bogwife}}]   # or two of them could hold a few soldiers off for ever
        pick: {lowest: {stat: health, count: 3}}
        do: [{status: {id: mending, value: 8, duration: 3}}]

  bloat:                          # kill it early: it bursts into three
    base: mudling
    name: Bloat
    view: {color: "#a3b04a", text: "Bursts into three when it dies."}
    health: {max: 130}
    motion: {speed: 0.75}
    bounty: {gold: 7, lives: 2}
    abilities: [{trigger: death, do: [{summon: {template: spawnling, count: 3}}]}]
  spawnling:
    base: mudling
    name: Spawnling
    view: {color: "#c3cf72"}
    health: {max: 18}
    motion: {speed: 1.5}
    bounty: {gold: 1}

  lurker:                         # dives when it is hurt
    base: mudling
    name: Lurker
    view: {color: "#2f7f86", text: "Dives out of sight when hurt."}
    health: {max: 85}
    motion: {speed: 1.3}
    bounty: {gold: 8}
    abilities: [{trigger: hurt, cooldown: 7, do: [{status: {id: submerged, duration: 2}}]}]

  croaker:                        # an aura: the status lasts while a neighbour stays in range
    base: mudling
    name: Croaker
    view: {color: "#79c142", text: "Hurries its neighbours along."}
    health: {max: 140}
    motion: {speed: 0.9}
    bounty: {gold: 12}
    abilities:
      - {trigger: ongoing, cooldown: 0.5, target: near, range: 2, where: [ally, {not: self}],
         do: [{status: {id: hurried, duration: 0.5}}]}

  drowned:                        # gets up once, and pays its bounty only when it stays down
    base: mudling
    name: Drowned sailor
    view: {color: "#7fa6a3", text: "Gets up once more."}
    health: {max: 75}
    motion: {speed: 0.9}
    immune: [poison]
    bounty: {gold: 8}
    melee: {damage: {min: 4, max: 8}}
    abilities: [{trigger: death, do: [{revive: {delay: 2, health: 0.6}}]}]

  sexton:                         # raises the fallen behind your lines
    base: mudling
    name: Sexton
    view: {color: "#5c4d7d", text: "Raises the fallen."}
    health: {max: 220}
    motion: {speed: 0.7}
    armor: {magical: 0.4}
    bounty: {gold: 20, lives: 2}
    abilities:
      - {id: raise, name: Raise the fallen, trigger: every, cooldown: 4, target: bodies, range: 3, pick: {first: 2},
         do: [{summon: mudling}]}

  snuffer:                        # spits at soldiers, and puts the nearest tower out
    base: mudling
    name: Snuffer
    view: {color: "#4b5263", text: "Puts the nearest tower out."}
    health: {max: 160}
    motion: {speed: 0.9}
    armor: {physical: 0.3}
    bounty: {gold: 15}
    ranged: {range: 2.2, cooldown: 2, projectile: mud, damage: {min: 6, max: 12}}
    abilities:
      - {id: snuff, name: Snuff, trigger: every, cooldown: 7, target: near, range: 3, where: [tower], pick: {nearest: 1},
         do: [{status: {id: snuffed, duration: 4}}]}
  mud: {name: Mud, view: {color: "#5b4632"}, projectile: {flight: straight, speed: 7}}

  hulk:                           # regenerates, so scattered fire is wasted on it
    name: Peat hulk
    view: {color: "#5a3e2b", text: "Heals as it walks."}
    health: {max: 520}
    motion: {speed: 0.6}
    bounty: {gold: 30, lives: 3}
    blocking: {capacity: 3, contact: 0.4}
    melee: {cooldown: 2, damage: {min: 20, max: 32}}
    abilities: [{trigger: every, do: [{heal: 6}]}]

  murk:                           # the boss
    name: Mother Murk
    view: {color: "#2b193d", text: "Breeds, shields herself and puts towers out."}
    traits: [boss]                # the towers' nastier tricks test for this
    health: {max: 5200}
    motion: {speed: 0.4}
    armor: {physical: 0.25, magical: 0.25}
    immune: [dazzled, snared]
    bounty: {gold: 200, lives: 20}
    blocking: {capacity: 5, contact: 0.6}
    melee: {cooldown: 2, windup: 0.5, damage: {min: 50, max: 80, radius: 1}}
    abilities:
      - {id: brood, name: Brood, trigger: every, cooldown: 9, do: [{summon: {template: spawnling, count: 4}}]}
      - {id: veil, name: Veil, trigger: hurt, cooldown: 15, do: [{status: {id: warded, value: 200, duration: 6}}]}
      - {id: gloom, name: Gloom, trigger: every, cooldown: 12, target: near, range: 3.5, where: [tower], pick: {random: 2},
         do: [{status: {id: snuffed, duration: 4}}]}
