# What the gardener has.
statuses:
  sticky:
    name: Sticky
    stack: strongest
    modify: [{stat: speed, mul: {sub: [1, value]}}]
  stung:
    name: Stung
    abilities: [{trigger: every, cooldown: 0.5, do: [{damage: {kind: poison, amount: 2}}]}]

templates:
  hedge:
    name: Hedge
    view: {color: "#4f7f45", text: "Only stands in the way."}
    tower: {cost: 3, upgrades: [nettles]}
  nettles:
    name: Nettles
    view: {color: "#2f9e5b", text: "Stings whatever walks past."}
    tower: {cost: 30}
    abilities:
      - {trigger: ready, cooldown: 1, target: near, range: 1.1, where: [enemy, ground], do: [{status: {id: stung, duration: 3}}]}

  peashooter:
    name: Pea frame
    view: {color: "#8bc34a"}
    tower: {cost: 25, upgrades: [runner_beans]}
    ranged: {range: 2.6, cooldown: 0.7, projectile: pea, damage: {min: 4, max: 7}}
  runner_beans:
    name: Runner beans
    base: peashooter
    view: {color: "#d9534f"}
    tower: {cost: 55, upgrades: []}
    ranged: {range: 3.2, shots: 2, damage: {min: 7, max: 11}}
  pea: {name: Pea, projectile: {speed: 11}}

  sundew:
    name: Sundew
    view: {color: "#e58fb1", text: "Its splash slows."}
    tower: {cost: 35}
    ranged:
      range: 2.2
      cooldown: 1.2
      damage: {kind: magical, amount: 4, radius: 1}
      on_hit: [{status: {id: sticky, value: 0.4, duration: 2}}]

  marrow:
    name: Prize marrow
    view: {color: "#e0a526"}
    tower: {cost: 80, size: [2, 2], priority: strongest}
    ranged:
      range: 4.5
      min_range: 1.2
      cooldown: 2.5
      targets: [ground]
      projectile: seed
      damage: {kind: explosion, min: 18, max: 36, radius: 1.3, falloff: endpoints}
    abilities:
      - {id: bowl_over, name: Bowl over, ranks: [{price: 40}, {price: 40}], trigger: hit, chance: {mul: [0.2, rank]},
         target: victim, where: [{not: {trait: huge}}], do: [{knockback: 1.5}]}
  seed: {name: Seed, projectile: {flight: ballistic, flight_time: 0.9, lead: true}}

  coop:
    name: Hen coop
    view: {color: "#c98b4b"}
    tower: {cost: 45}
    barracks: {soldier: hen, count: 2, respawn: 9, rally_range: 2.5, spread: 0.25}
  hen:
    name: Hen
    view: {color: "#f3e3c3"}
    health: {max: 45}
    motion: {speed: 2}
    soldier: {intercept: 1}
    melee: {cooldown: 0.8, damage: {min: 2, max: 5}}

  hose:
    name: Garden hose
    view: {color: "#4aa3df", text: "Washes pests back the way they came."}
    spell: {cooldown: 35}
    abilities: [{trigger: cast, target: near, range: 1.8, where: [enemy], do: [{damage: 12}, {knockback: 3}]}]
