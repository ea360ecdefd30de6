# What the gardener has. Each plant stands in a row and has health, so gnomes stop at it. After one is planted, its
# packet of seeds takes `recharge` seconds to refill.
statuses:
  chilled:
    name: Chilled
    family: cold
    modify: [{stat: speed, mul: 0.5}, {stat: melee_cooldown, mul: 2}]

templates:
  marigold:
    name: Marigold
    view: {color: "#f2b134", shape: star, text: "Pays 25 gold every 12 seconds."}
    tower: {cost: 50, recharge: 5}
    health: 30
    abilities: [{trigger: every, cooldown: 12, do: [{gain: 25}]}]

  pipsqueak:
    name: Pipsqueak
    view: {color: "#7cb342", shape: triangle, text: "Spits pips down its row."}
    tower: {cost: 100, recharge: 5, upgrades: [twin_pipsqueak]}
    health: 30
    ranged: {range: 10, direction: [1, 0], cooldown: 1.4, projectile: pip, damage: 2}
  twin_pipsqueak:
    name: Twin pipsqueak
    base: pipsqueak
    view: {color: "#3f7d20", shape: triangle, text: "Spits two pips at a time."}
    tower: {cost: 90, upgrades: []}
    ranged: {count: 2}
  pip: {name: Pip, view: {color: "#c5e17a"}, projectile: {flight: free, speed: 6, hit_radius: 0.3}}

  snowdrop:
    name: Snowdrop
    base: pipsqueak
    view: {color: "#8fd3f4", shape: diamond, text: "Its pips halve a gnome's pace."}
    tower: {cost: 150, upgrades: []}
    ranged: {projectile: hailstone, on_hit: [{status: {id: chilled, duration: 4}}]}
  hailstone: {name: Hailstone, base: pip, view: {color: "#d7f0fb"}}

  thistle:
    name: Thistle
    view: {color: "#9c6ade", shape: pentagon, text: "Its spines go through five gnomes, and through armour."}
    tower: {cost: 125, recharge: 8}
    health: 30
    ranged: {range: 5, direction: [1, 0], cooldown: 1.5, projectile: spine, hits: 5, damage: {kind: pure, amount: 2}}
  spine: {name: Spine, view: {color: "#d1b3ff"}, projectile: {flight: free, speed: 9, hit_radius: 0.3}}

  stump:
    name: Stump
    view: {color: "#8d6e4c", shape: square, text: "Takes a long time to chip through."}
    tower: {cost: 50, recharge: 20}
    health: 300

  puffball:
    name: Puffball
    view: {color: "#d8cfc0", shape: hexagon, text: "Ripens in 10 seconds, and then bursts under the next gnome."}
    tower: {cost: 50, recharge: 30}
    health: 30
    abilities:
      - trigger: ready
        if: [{at_least: [age, 10]}]
        target: {near: 0.6}
        do: [{damage: {kind: pure, amount: 50}}]
        then: [{do: [destroy]}]

  # The last chance of each row. A level puts one at the end of each.
  roller:
    name: Roller
    view: {color: "#c0392b", shape: square, size: 0.8}
    abilities:
      - trigger: ready
        target: {near: 0.3}
        where: [enemy]
        do: [destroy]
        then: [{do: [{summon: runaway_roller}, destroy]}]
  runaway_roller:
    name: Runaway roller
    view: {color: "#c0392b", shape: square, size: 0.8}
    motion: {speed: 5, direction: [1, 0]}
    lifetime: 2.2
    abilities: [{trigger: ready, target: {near: 0.45}, where: [enemy], do: [destroy]}]
