# Terrain, the grounds that lie on it, and the things that stand about.
terrain:
  '"': {name: Dry grass, traits: [flammable], view: {color: "#b5b35c"}}
  ",": {name: Ash, view: {color: "#77716b"}}
  "~": {name: Shallows, cost: 2, view: {color: "#6aa6c9"}}

conditions:
  can_burn: {not: {trait: fireproof}}

grounds:
  fire:
    name: Fire
    view: {color: "#f08a24", shape: triangle}
    abilities:
      - {trigger: round, target: occupant, where: [can_burn], do: [{damage: {kind: magical, amount: 1}}]}
      # Grass and timber beside it catch. Every ground loses a turn straight afterwards, so 2 here burns for one.
      - trigger: turn_end
        target: neighbours
        where: [{trait: flammable}, {not: {ground: puddle}}]
        do: [{ground: {id: fire, turns: 2}}]
      - {trigger: turn_end, target: hex, where: [{terrain: '"'}], do: [{terrain: ","}]}
  puddle:
    name: Puddle
    view: {color: "#8fc7e8", shape: circle}
    abilities: [{trigger: enter, target: occupant, do: [{remove_status: burning}]}]
  lava:
    name: Lava
    view: {color: "#d6361f", shape: hexagon}
    abilities: [{trigger: round, target: occupant, where: [can_burn], do: [{damage: {kind: pure, amount: 4}}]}]
  snare:
    name: Snare
    view: {color: "#8a6d3b", shape: star}
    abilities:
      - trigger: enter
        target: occupant
        where: [{not: {trait: undead}}]
        do: [{damage: 3}, {status: {id: snared, duration: 8}}, {remove_ground: snare}]

templates:
  door: {name: Wooden door, health: {max: 24}, armor: {physical: 0.5}, blocks_sight: true, traits: [flammable]}
  emberstone: {name: Emberstone, loot: {cost: 2, gives: {emberstones: 1}}}
  tonic:
    name: Tonic
    loot: {cost: 1}
    abilities: [{trigger: harvest, target: triggerer, do: [{heal: 10}]}]
