# `view` is for the host alone: the demo's scenes read a colour and a size from it.
statuses:
  chilled:
    view: {color: "#9fdcff"}
    modify: [{stat: speed, mul: 0.6}]

templates:
  beetle:
    name: Beetle
    view: {color: "#b5533c", size: 12}
    health: {max: 24}
    motion: {speed: 1.1}
    bounty: {gold: 9}
  hare:
    name: Hare
    view: {color: "#f1e3c4", size: 9}
    health: {max: 18}
    motion: {speed: 2}
    bounty: {gold: 7}
  snail:
    name: Snail
    view: {color: "#7d5ba6", size: 16}
    health: {max: 110}
    motion: {speed: 0.7}
    armor: {physical: 0.5}
    bounty: {gold: 25, lives: 2}

  sling:
    name: Sling
    view: {color: "#8fc25b", size: 16}
    tower: {cost: 60, upgrades: [great_sling]}
    ranged: {range: 2.6, cooldown: 0.8, projectile: stone, damage: {min: 4, max: 8}}
  great_sling:
    base: sling
    name: Great sling
    view: {size: 21}
    tower: {cost: 90, upgrades: []}
    ranged: {range: 3, damage: {min: 11, max: 17}}
  frost_lamp:
    name: Frost lamp
    view: {color: "#6cc3f0", size: 16}
    tower: {cost: 80}
    ranged: {range: 2.4, cooldown: 1.2, projectile: icicle, damage: {kind: magical, min: 7, max: 11}}
    abilities: [{trigger: hit, target: victim, do: [{status: {id: chilled, duration: 2}}]}]
  mortar:
    name: Mortar
    view: {color: "#e9a13b", size: 19}
    tower: {cost: 110}
    ranged: {range: 3, cooldown: 2.2, projectile: shell, damage: {min: 10, max: 18, radius: 1}}

  stone: {view: {color: "#e8e8e8", size: 3}, projectile: {speed: 10}}
  icicle: {view: {color: "#c9efff", size: 4}, projectile: {speed: 8}}
  shell: {view: {color: "#33302b", size: 5}, projectile: {speed: 6}}
