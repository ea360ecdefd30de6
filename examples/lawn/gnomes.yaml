# What crosses the lawn. None pays a bounty: all gold is grown.
statuses:
  vaulting: {name: Vaulting, unblockable: true}
  winded: {name: Winded, modify: [{stat: speed, mul: 0.5}]}

templates:
  gnome:
    name: Gnome
    view: {color: "#d9534f"}
    health: 18
    motion: 0.25
    melee: {cooldown: 0.5, damage: 4}

  potted_gnome:  # the pot breaks first, and what is left of that blow hits the gnome inside
    name: Potted gnome
    base: gnome
    view: {color: "#c87941", size: 1.15}
    health: 30
    abilities: [{trigger: death, do: [{summon: {template: gnome, overflow: true}}]}]

  iron_gnome:
    name: Cast-iron gnome
    base: gnome
    view: {color: "#607080", size: 1.2}
    health: 40
    armor: {physical: 0.5}
    immune: [cold]

  angler:  # vaults the first plant on his rod, and is slow from then on
    name: Angling gnome
    base: gnome
    view: {color: "#3c8dbc"}
    health: 24
    motion: 0.5
    abilities:
      - trigger: ready
        if: [engaged, {not: {status: winded}}]
        do: [{status: {id: vaulting, duration: 1}}, {status: winded}, {knockback: -0.6}]

  slinger:
    name: Slinging gnome
    base: gnome
    view: {color: "#b565a7"}
    ranged: {range: 3, direction: [-1, 0], cooldown: 2, projectile: pebble, damage: 3}
  pebble: {name: Pebble, view: {color: "#999999"}, projectile: {flight: free, speed: 4, hit_radius: 0.3}}

  barrow:
    name: Wheelbarrow
    view: {color: "#5d4037", size: 1.5}
    health: 110
    motion: 0.2
    melee: {cooldown: 1.5, windup: 0.7, damage: 100}
    abilities: [{trigger: death, do: [{summon: {template: gnome, count: 2}}]}]
