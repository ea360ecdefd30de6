# What the player commands besides towers. A level lists the heroes and spells that it allows.
templates:
  wren:
    name: Wren the lamplighter
    view: {color: "#ef8354"}
    health: {max: 180}
    motion: {speed: 2.2}
    armor: {physical: 0.2}
    soldier: {intercept: 1.5}     # so she blocks as a soldier does
    melee: {cooldown: 1, damage: {min: 7, max: 12}}
    barracks: {soldier: otter, count: 1, respawn: 15}   # a hero's barracks are companions
    hero:
      respawn: 18
      skills: points              # each level brings a point for the player to spend
      growth:
        - {xp: 200, modify: &tougher [{stat: max_health, add: 30}, {stat: damage, add: 2}]}
        - {xp: 550, modify: *tougher}
        - {xp: 1100, modify: *tougher}
        - {xp: 1900, modify: *tougher}
    abilities:
      - rest
      - id: flash                 # `activate` waits for the player's command
        name: Flash
        view: {text: "Stuns the enemies around her."}
        ranks: [{level: 2}, {level: 4}]
        trigger: activate
        cooldown: 18
        target: near
        range: 2
        where: [enemy]
        do: [{status: {id: dazzled, duration: {add: [1, rank]}}}]
      - id: wick
        name: Burning wick
        view: {text: "Her blows may burst into flame."}
        ranks: [{level: 2}, {level: 3}]
        trigger: hit
        chance: 0.3
        target: victim
        do: [{damage: {kind: magical, amount: {mul: [14, rank]}, radius: 1}}]
  otter:
    base: watchman
    name: Tallow the otter
    view: {color: "#b08968"}
    health: {max: 45}
    motion: {speed: 2.6}

  flare:
    name: Signal flares
    view: {color: "#ff5d73", text: "Three bursts near the point, through any armour."}
    spell: {cooldown: 60, unlock_wave: 2}
    abilities:                    # three bursts, each somewhere near the point
      - trigger: cast
        repeat: 3
        delay: 0.4
        scatter: 0.6
        target: near
        range: 1.5
        do: [{damage: {kind: pure, min: 20, max: 36}}]
  ferry:
    name: Call the ferrymen
    view: {color: "#5fa8d3", text: "Two ferrymen hold the road for a while."}
    spell: {cooldown: 24}
    abilities: [{trigger: cast, target: chosen, do: [{summon: {template: ferryman, count: 2, lifetime: 12}}]}]
  ferryman:
    base: watchman
    name: Ferryman
    view: {color: "#cae9ff"}
    health: {max: 35}
    abilities: []
