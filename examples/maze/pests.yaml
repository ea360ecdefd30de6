# What wants the vegetables.
templates:
  slug:
    name: Slug
    view: {color: "#a9824d"}
    health: {max: 28}
    motion: {speed: 1.1}
    bounty: {gold: 4}
    melee: {damage: {min: 2, max: 4}}
  snail:
    name: Snail
    base: slug
    view: {color: "#6d5aa8"}
    health: {max: 64}
    motion: {speed: 0.8}
    armor: {physical: 0.5}
    bounty: {gold: 8}
  ant:
    name: Ant
    base: slug
    view: {color: "#b23a2b"}
    health: {max: 13}
    motion: {speed: 2.2}
    bounty: {gold: 2}
  moth:
    name: Cabbage moth  # no maze helps against what flies
    view: {color: "#ece9d8"}
    flying: true
    health: {max: 17}
    motion: {speed: 1.3}
    bounty: {gold: 5}
  aphid_queen:
    name: Aphid queen
    base: slug
    view: {color: "#9bd14b", text: "Four ants come out when she dies."}
    health: {max: 115}
    bounty: {gold: 12, lives: 2}
    abilities: [{trigger: death, do: [{summon: {template: ant, count: 4}}]}]
  mole:
    name: Mole
    base: slug
    view: {color: "#3b3742", text: "Now and then it burrows ahead."}
    traits: [huge]
    health: {max: 1100}
    motion: {speed: 0.9}
    bounty: {gold: 60, lives: 8}
    immune: [sticky]
    melee: {damage: {amount: 30}}
    abilities: [{id: burrow, name: Burrow, trigger: every, cooldown: 14, do: [{knockback: -3}]}]
