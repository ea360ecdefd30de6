# The game that the case files here share. The hero is 1 and the ogre is 2.
format: 1
ruleset: tactics
terrain:
  "~": {cost: 2}
  g: {traits: [flammable]}
  a: {}
  o: {blocks: true}
  f: {blocks_sight: true}
statuses:
  burning: {abilities: [{trigger: round, do: [{damage: 1}]}]}
  mending: {abilities: [{trigger: round, do: [{heal: 1}]}]}
  stuck: {held: true}
  bound: {disarmed: true}
  haste: {modify: [{stat: action_cost, mul: 0.5}, {stat: move_cost, mul: 0.5}]}
  slow: {modify: [{stat: action_cost, add: 1}, {stat: move_cost, add: 1}]}
  vigour: {modify: [{stat: max_points, add: 3}]}
grounds:
  lava: {abilities: [{trigger: round, target: occupant, do: [{damage: 2}]}]}
  spikes: {abilities: [{trigger: enter, target: occupant, do: [{damage: 7}]}]}
  tar: {abilities: [{trigger: enter, target: occupant, do: [{status: {id: stuck, duration: 4}}]}]}
  smoke: {blocks_sight: true}
  fire:
    abilities:
      - {trigger: round, target: occupant, do: [{damage: 1}]}
      - {trigger: turn_end, target: neighbours, where: [{trait: flammable}], do: [{ground: {id: fire, turns: 2}}]}
      - {trigger: turn_end, target: hex, where: [{terrain: g}], do: [{terrain: a}]}
templates:
  hero:
    health: {max: 40}
    actor: {initiative: 5}
    abilities:
      - {id: jab, trigger: activate, cost: 1, target: chosen, do: [{damage: 1}]}
      - {id: bolt, trigger: activate, cost: 3, range: 4, target: chosen, do: [{damage: 5}]}
      - {id: ignite, trigger: activate, cost: 3, range: 4, target: chosen, do: [{status: {id: burning, duration: 15}}]}
      - {id: rest, trigger: activate, cost: 2, cooldown: 12, do: [{heal: 6}]}
      - {id: kindle, trigger: activate, cost: 1, range: 6, target: hex, do: [{ground: {id: fire, turns: 1}}]}
      - {id: douse, trigger: activate, cost: 1, range: 6, target: area, area: {radius: 1}, do: [{remove_ground: fire}]}
      - {id: call, trigger: activate, cost: 2, range: 3, target: hex, do: [{summon: {template: rat, lifetime: 15}}]}
  ogre: {health: {max: 50}, actor: {initiative: 1}}
  guard: {health: {max: 50}, actor: {initiative: 9, aggro: 2}}
  rat: {health: {max: 20}, actor: {initiative: 9}}
  door: {health: {max: 12}, traits: [flammable]}
  wall: {health: {max: 100}}
  herb: {loot: {cost: 2, gives: {herbs: 3}}}
levels:
  yard:
    grid: {rows: ["............", "............", "............", "............", "............"]}
    units: [{template: hero, seat: 0, at: [0, 0]}, {template: ogre, seat: 1, at: [11, 4]}]
