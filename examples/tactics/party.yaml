# The player's three. A playtest also tries other parties of the same total price.
templates:
  warden:
    name: Warden
    price: 3
    health: {max: 48}
    armor: {physical: 0.25}
    actor: {initiative: 4}
    abilities:
      - {id: strike, name: Strike, trigger: activate, cost: 3, target: chosen, do: [{damage: {min: 5, max: 8}}]}
      - id: shove
        name: Shove
        trigger: activate
        cost: 2
        cooldown: 20
        target: chosen
        where: [actor]
        do: [{damage: {min: 4, max: 5}}, {knockback: 2}]
      - {id: ward, name: Ward, trigger: activate, cost: 2, cooldown: 40, if: [damaged], do: [{status: {id: warded, duration: 20}}]}

  pyromancer:
    name: Pyromancer
    price: 3
    health: {max: 30}
    actor: {initiative: 6}
    abilities:
      - id: spark
        name: Spark
        trigger: activate
        cost: 4
        range: 3
        target: chosen
        do: [{damage: {kind: magical, min: 4, max: 6}}]
      - id: wildfire
        name: Wildfire
        trigger: activate
        cost: 6
        range: 4
        cooldown: 30
        target: area
        area: {radius: 1}
        where: [can_burn]
        do:
          - damage: {kind: magical, min: 3, max: 4}
          - status: {id: burning, duration: 6}
          - ground: {id: fire, turns: 2}
      - id: downpour
        name: Downpour
        trigger: activate
        cost: 3
        range: 4
        cooldown: 30
        target: area
        area: {radius: 1}
        do: [{remove_ground: fire}, {remove_status: burning}, {ground: {id: puddle, turns: 3}}]

  ranger:
    name: Ranger
    price: 4
    health: {max: 34}
    actor: {initiative: 8}
    abilities:
      - {id: arrow, name: Arrow, trigger: activate, cost: 4, min_range: 2, range: 5, target: chosen, do: [{damage: {min: 3, max: 6}}]}
      - {id: knife, name: Knife, trigger: activate, cost: 3, target: chosen, do: [{damage: {min: 3, max: 4}}]}
      - id: poultice
        name: Poultice
        trigger: activate
        cost: 3
        cooldown: 40
        target: chosen
        where: [ally, damaged]
        do: [{status: {id: mending, duration: 12}}]
