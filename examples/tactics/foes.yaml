# Whom they meet. Those with `aggro` sleep until they are hurt or someone comes that close.
templates:
  guard:
    name: Guard
    health: {max: 26}
    armor: {physical: 0.2}
    actor: {initiative: 3, aggro: 2}
    abilities: [{id: club, name: Club, trigger: activate, cost: 4, target: chosen, do: [{damage: {min: 4, max: 7}}]}]
  sergeant:
    base: guard
    name: Sergeant
    health: {max: 40}
    output: 1.25
    drops: [tonic]
  slinger:
    name: Slinger
    health: {max: 18}
    actor: {initiative: 5, aggro: 4}
    abilities: [{id: sling, name: Sling, trigger: activate, cost: 4, range: 4, target: chosen, do: [{damage: {min: 3, max: 5}}]}]

  salamander:
    name: Salamander
    health: {max: 36}
    actor: {initiative: 7, aggro: 4}
    traits: [fireproof]
    immune: [burning]
    drops: [emberstone]
    abilities:
      - {id: bite, name: Bite, trigger: activate, cost: 4, target: chosen, do: [{damage: {min: 5, max: 8}}]}
      - id: breath
        name: Breath
        trigger: activate
        cost: 5
        range: 3
        cooldown: 30
        target: area
        area: {cone: 3}
        where: [can_burn]
        do: [{status: {id: burning, duration: 7}}]

  skeleton:
    name: Skeleton
    health: {max: 10}
    actor: {initiative: 2}
    traits: [undead]
    abilities: [{id: claw, name: Claw, trigger: activate, cost: 4, target: chosen, do: [{damage: {min: 3, max: 4}}]}]
  bonecaller:
    name: The Bonecaller
    health: {max: 62}
    armor: {magical: 0.25}
    actor: {initiative: 7, aggro: 6}
    traits: [undead]
    abilities:
      - id: raise
        name: Raise the dead
        trigger: activate
        cost: 5
        range: 2
        cooldown: 20
        target: hex
        do: [{summon: {template: skeleton, count: 2, lifetime: 40}}]
      - id: grave_chill
        name: Grave chill
        trigger: activate
        cost: 5
        range: 4
        target: chosen
        do: [{damage: {kind: magical, min: 3, max: 6}}, {status: {id: chilled, duration: 5}}]
