# What comes ashore. An announced attack lands when the tide's next turn starts, and its aim moves with its user.
templates:
  crab:
    name: Shore crab
    health: 6
    worth: 2
    actor: {moves: 3}
    abilities:
      - {id: pinch, name: Pinch, trigger: activate, announced: true, target: tile, do: [{damage: 3}]}
  spitter:
    name: Spitter
    health: 4
    worth: 2
    actor: {moves: 2}
    abilities:
      - id: brine
        name: Brine
        trigger: activate
        announced: true
        range: 4
        straight: true
        target: area
        area: {line: 4}
        where: [unit]
        pick: nearest
        do: [{damage: 2}]
  eel:  # it gives no warning, and cannot be drowned
    name: Mud eel
    health: 5
    worth: {kill: 2, fight: 1}
    traits: [swims]
    actor: {moves: 4}
    abilities:
      - {id: snap, name: Snap, trigger: activate, target: chosen, fight: {kind: melee, strikes: 2, accuracy: 0.6}, do: [{damage: 2}]}
  matriarch:
    name: The Matriarch
    health: 28
    worth: 5
    traits: [swims]
    actor: {moves: 2, zone_of_control: true}
    view: {size: 1.2}
    abilities:
      - id: breaker
        name: Breaker
        trigger: activate
        announced: true
        range: 2
        straight: true
        target: area
        area: {cone: 2}
        do: [{damage: 3}, {push: {collision: 1}}]
