# Each layer takes one point of damage and pays one gold. With `overflow`, a harder hit goes on into the next layer.
# A bubble that gets through costs a life for each layer in it.
templates:
  pearl:
    name: Pearl bubble
    view: {color: "#f2d5e0"}
    health: 1
    motion: 1.4
    bounty: {gold: 1, lives: 1}

  mint:
    base: pearl
    name: Mint bubble
    view: {color: "#6fd6a8"}
    motion: 1.8
    bounty: {lives: 2}
    abilities: [{trigger: death, do: [{summon: {template: pearl, overflow: true}}]}]

  lilac:
    base: pearl
    name: Lilac bubble
    view: {color: "#a98be0"}
    motion: 2.3
    bounty: {lives: 3}
    abilities: [{trigger: death, do: [{summon: {template: mint, overflow: true}}]}]

  amber:
    base: pearl
    name: Amber bubble
    view: {color: "#f0a63c"}
    motion: 3.2
    bounty: {lives: 4}
    abilities: [{trigger: death, do: [{summon: {template: lilac, overflow: true}}]}]

  foam:                           # two in one
    base: pearl
    name: Foam
    view: {color: "#7fb8e6"}
    motion: 2
    bounty: {lives: 9}
    abilities: [{trigger: death, do: [{summon: {template: amber, count: 2, spread: 0.3, overflow: true}}]}]

  clear:                          # camouflaged: see `in_sight` in towers.yaml
    base: lilac
    name: Clear bubble
    view: {color: "#cfe9ea", text: "Only a tower with sight can aim at it."}
    traits: [camouflaged]

  wax:                            # pins slide off it
    base: pearl
    name: Wax bubble
    view: {color: "#8a7f66", text: "Only steam, needles and barbs get through."}
    motion: 1.1
    armor: {physical: 1}
    bounty: {lives: 7}
    abilities: [{trigger: death, do: [{summon: {template: lilac, count: 2, spread: 0.3}}]}]

  tub:
    base: pearl
    name: Runaway tub
    view: {color: "#4a6fa5", text: "Steam does it double harm."}
    health: 75
    armor: {magical_incoming: 2}
    motion: 0.9
    bounty: {gold: 15, lives: 30}
    abilities: [{trigger: death, do: [{summon: {template: foam, count: 3, spread: 0.5}}]}]
