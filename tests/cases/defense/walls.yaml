# Towers with health. The totem stands on the lane at [3, 0], so a foe at speed 1 meets it at 2.5, in step 77.
game: ../../games/field.yaml
cases:
  - name: an enemy stops at a wall, eats it in three bites, and walks on
    with: {templates: {totem: &wall {health: 30}, foe: &biter {motion: 1, melee: {damage: 10}}}}
    script: &wall_up [{do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 167
    expect:
      events:
        engaged: [{tick: 77, entity: 1, other: 2}]
        damaged: [{tick: 77, entity: 1}, {tick: 107}, {tick: 137}]
        died: [{tick: 137, template: totem, other: 2, position: [3, 0]}]
      entities: {foe: {position: [3.5, 0], action: walking}, totem: null}
      state: {kills: 0, gold: 190}

  - name: while it bites, it stands and faces the wall
    with: {templates: {totem: *wall, foe: *biter}}
    script: *wall_up
    ticks: 100
    expect: {entities: {foe: {position: [2.5, 0], action: attacking, target: 1}, totem: {health: 20, max_health: 30}}}

  - name: no speed takes an enemy through, even past its exit
    with: {templates: {totem: *wall, foe: {motion: 9000}}}
    script: *wall_up
    ticks: 10
    expect: {entities: {foe: {position: [2.5, 0], action: blocked}}}

  - name: a wall stops any number
    level: trio
    with: {templates: {totem: {health: 1000}, foe: *biter}}
    script: *wall_up
    ticks: 80
    expect: {events: {engaged: [{tick: 17, other: 4}, {tick: 47, other: 3}, {tick: 77, other: 2}]}}

  - name: one built just ahead of an enemy stops it where it is
    with: {templates: {totem: *wall, foe: *biter}}
    script: [{do: call_wave}, {tick: 85, do: build, slot: 1, template: totem}]
    ticks: 100
    expect: {events: {engaged: [{tick: 87}]}, entities: {foe: {position: [2.8, 0]}}}

  - name: one built behind it does not
    with: {templates: {totem: *wall, foe: *biter}}
    script: [{do: call_wave}, {tick: 93, do: build, slot: 1, template: totem}]
    expect: &passes {events: {engaged: [], leaked: [{tick: 302}]}}

  - name: nor does one beside the lane
    with: {templates: {totem: *wall, foe: *biter}, levels: {field: {slots: [[0, 0], [3, 0.3]]}}}
    script: *wall_up
    expect: *passes

  - name: nor one with no capacity
    with: {templates: {totem: {health: 30, blocking: {capacity: 0}}, foe: *biter}}
    script: *wall_up
    expect: *passes

  - name: flyers pass over
    with: {templates: {totem: *wall, foe: {motion: 1, flying: true}}}
    script: *wall_up
    expect: *passes

  - name: a vaulter is unblockable for long enough to clear the first wall
    with:
      statuses: {leaping: {unblockable: true}}
      templates:
        totem: *wall
        foe: {motion: 1, abilities: [{trigger: ready, cooldown: 99, if: [engaged], do: [{status: {id: leaping, duration: 1}}]}]}
    script: *wall_up
    expect: {events: {engaged: [{tick: 77}], leaked: [{tick: 302}]}}

  - name: selling the wall lets the enemy go in that step
    with: {templates: {totem: *wall, foe: {motion: 1}}}
    script: [{do: build, slot: 1, template: totem}, {do: call_wave}, {tick: 107, do: sell, slot: 1}]
    expect: {events: {leaked: [{tick: 332}]}}

  - name: an enemy that is knocked back comes again
    with:
      templates:
        foe: *biter
        totem: {health: 30, abilities: [{trigger: hurt, target: triggerer, do: [{knockback: 2}]}]}
    script: *wall_up
    ticks: 140
    expect: {events: {engaged: [{tick: 77}, {tick: 137}]}}

  - name: the slot of a fallen tower is free, and its death abilities fire
    with:
      templates:
        foe: *biter
        totem: {health: 10, abilities: [{trigger: death, target: {near: 1}, do: [{damage: 40}]}]}
    script: [{do: build, slot: 1, template: totem}, {do: call_wave}, {tick: 77, do: build, slot: 1, template: archer}]
    ticks: 78
    expect: {entities: {foe: {health: 60}, archer: {slot: 1}}}

  - name: enemies shoot a tower that has health, through its armour, and no other
    with:
      templates:
        totem: {health: 30, armor: {physical: 0.5}}
        foe: {ranged: {range: 4, damage: 10}}
    script: [{do: build, slot: 0, template: archer}, {do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 3
    expect: {entities: {totem: {health: 25}}}

  - name: a tower is healed once by what is near
    with:
      templates:
        totem: *wall
        foe: {ranged: {range: 4, cooldown: 9, damage: 10}}
        archer: {abilities: [{trigger: every, target: {near: 4}, where: [tower], do: [{heal: 3}]}]}
    script: [{do: build, slot: 0, template: archer}, {do: build, slot: 1, template: totem}, {do: call_wave}]
    ticks: 31
    expect: {entities: {totem: {health: 23}}}

  - name: an upgrade keeps its wounds
    with: {templates: {totem: {health: 30, tower: {upgrades: [fort]}}, fort: {tower: {}, health: 100}, foe: *biter}}
    script: &upgraded [{do: build, slot: 1, template: totem}, {do: call_wave}, {tick: 80, do: upgrade, slot: 1}]
    ticks: 90
    expect: {entities: {fort: {health: 90, max_health: 100}}}

  - name: an upgrade may bring health, and block from then on
    with: {templates: {totem: {tower: {upgrades: [fort]}}, fort: {tower: {}, health: 100}, foe: *biter}}
    script: *upgraded
    ticks: 90
    expect: {entities: {fort: {health: 90}, foe: {position: [2.6, 0]}}}

  - name: or take it away
    with: {templates: {totem: {health: 30, tower: {upgrades: [archer]}}, archer: {ranged: {damage: 1}}, foe: *biter}}
    script: *upgraded
    expect: {events: {leaked: [{tick: 305}]}}

  - name: in a maze, a wall that is shot down opens the way
    level: yard
    with: {templates: {totem: {health: 10}, foe: {ranged: {range: 4, damage: 10}}}}
    script: [{do: build, cell: [3, 1], template: totem}, {do: call_wave}]
    ticks: 3
    expect: {state: {paths: {main: {length: 6}}}, events: {died: [{template: totem}]}}
