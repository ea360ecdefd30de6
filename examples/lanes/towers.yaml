# Each upgrade inherits from the tier before it with `base`, and lists only what changes. Its `cost` is the price of
# the step. An ability with `ranks` does nothing until the first is bought, and reads how many there are as `rank`.
templates:
  # ---- Slingers: cheap, quick, and good against anything without a shell.
  perch:
    name: Slinger's perch
    view: {color: "#6a994e"}
    tower: {cost: 70, upgrades: [blind]}
    ranged: {range: 3.2, cooldown: 0.8, projectile: stone, damage: {min: 5, max: 8}}
  blind:
    base: perch
    name: Fowler's blind
    tower: {cost: 100, upgrades: [heron, rookery]}
    ranged: {range: 3.5, cooldown: 0.7, damage: {min: 10, max: 15}}
  heron:
    base: blind
    name: Heron tower
    view: {color: "#386641"}
    tower: {cost: 210, upgrades: []}
    ranged: {range: 4.8, cooldown: 1.5, damage: {min: 50, max: 72, pierce: 0.3}}
    abilities:
      - id: shellcracker          # each hit strips armour for good
        name: Shellcracker
        view: {text: "Each hit strips armour for good."}
        ranks: [{price: 80}, {price: 80}]
        trigger: hit
        target: victim
        do: [{damage: {shred: true, amount: {mul: [15, rank]}}}]
      - id: mercy                 # finishes anything but a boss below 25% or 50% of its health
        name: Mercy
        view: {text: "Finishes off the badly hurt, bosses apart."}
        ranks: [{price: 140}, {price: 120}]
        trigger: hit
        cooldown: 5
        if: [{triggerer: [{not: {trait: boss}}, {below: [health, {mul: [max_health, 0.25, rank]}]}]}]
        target: victim
        do: [{damage: {execute: true}}]
  rookery:
    base: blind
    name: Rookery
    view: {color: "#a7c957"}
    tower: {cost: 200, upgrades: []}
    ranged: {shots: 2, cooldown: 0.65, damage: {min: 12, max: 17}}   # two targets at once
    abilities:
      - id: nettles
        name: Nettle wraps
        view: {text: "Each hit poisons."}
        ranks: [{price: 130}, {price: 110}, {price: 110}]
        trigger: hit
        target: victim
        do: [{status: {id: nettled, value: {mul: [4, rank]}, duration: 3}}]
  stone: {name: Stone, view: {color: "#d9d9d9"}, projectile: {speed: 14}}

  # ---- Lamps: slow, and their light goes straight through armour.
  lamp:
    name: Lamp
    view: {color: "#f4c542"}
    tower: {cost: 90, upgrades: [lantern]}
    ranged: {range: 3, cooldown: 1.5, damage: {kind: magical, min: 14, max: 22}}     # no projectile: it hits at once
  lantern:
    base: lamp
    name: Great lantern
    tower: {cost: 140, upgrades: [lighthouse, stormglass]}
    ranged: {range: 3.2, damage: {min: 32, max: 50}}
  lighthouse:
    base: lantern
    name: Lighthouse
    view: {color: "#fff1a8"}
    tower: {cost: 240, upgrades: []}
    ranged: {range: 3.7, damage: {min: 66, max: 96}}
    abilities:
      - id: sweep                 # burns all that stand in line with its target
        name: Sweeping beam
        view: {text: "Burns all that stand in line with its target."}
        ranks: [{price: 150}, {price: 130}]
        trigger: hit
        cooldown: 4
        target: near
        range: 4
        where: [enemy]
        pick: {beam: 1}
        do: [{damage: {kind: magical, amount: {mul: [45, rank]}}}]
      - id: hearten               # an aura for the towers around it
        name: Kindly light
        view: {text: "Towers nearby hit harder."}
        ranks: [{price: 120}, {price: 120}]
        trigger: ongoing
        cooldown: 2
        target: near
        range: 4.5
        where: [tower, {not: self}]
        do: [{status: {id: heartened, value: {mul: [0.15, rank]}, duration: 2}}]
  stormglass:
    base: lantern
    name: Stormglass
    view: {color: "#7cc6fe"}
    tower: {cost: 230, upgrades: []}
    ranged: {cooldown: 1.1, damage: {min: 44, max: 66}}
    abilities:
      - id: arc                   # each jump does a quarter less
        name: Arc
        view: {text: "Lightning jumps from enemy to enemy."}
        ranks: [{price: 150}, {price: 110}]
        trigger: hit
        cooldown: 3
        target: near
        range: 3
        where: [enemy]
        pick: {chain: {add: [1, {mul: [2, rank]}]}}
        do: [{damage: {kind: electric, amount: {mul: [50, {pow: [0.75, hop]}]}}}]
      - id: mislead               # sends one back to a quarter of the way along, if it has come further
        name: False light
        view: {text: "Sends an enemy back along the road."}
        ranks: [{price: 160}]
        trigger: hit
        cooldown: 14
        if: [{triggerer: [{not: {trait: boss}}, {below: [remaining, 14]}]}]
        target: victim
        do: [{teleport: 0.25}]

  # ---- Kettles: they splash crowds, and cannot reach what flies.
  kettle:
    name: Pitch kettle
    view: {color: "#bc4b31"}
    tower: {cost: 110, upgrades: [cauldron]}
    ranged:
      range: 3.2
      cooldown: 2.6
      targets: [ground]
      projectile: pitch
      damage: {kind: explosion, min: 11, max: 22, radius: 1.2, falloff: endpoints}   # max at the centre, min at the rim
  cauldron:
    base: kettle
    name: Cauldron
    tower: {cost: 160, upgrades: [tarworks, powdermill]}
    ranged: {range: 3.4, damage: {min: 24, max: 44, radius: 1.3}}
  tarworks:
    base: cauldron
    name: Tarworks
    view: {color: "#6f2d1f"}
    tower: {cost: 240, upgrades: []}
    ranged:
      damage: {min: 42, max: 72, radius: 1.5}
      on_hit: [{status: {id: tarred, value: 0.35, duration: 2}}]
    abilities:
      - id: spill                 # leaves a burning pool where it hits
        name: Spill
        view: {text: "Leaves a pool of tar that burns and slows."}
        ranks: [{price: 150}, {price: 90}]
        trigger: hit
        cooldown: 8
        target: victim
        do: [{summon: {template: tar_pool, lifetime: {mul: [4, rank]}}}]
  powdermill:
    base: cauldron
    name: Powder mill
    view: {color: "#e07a3f"}
    tower: {cost: 260, upgrades: []}
    ranged: {range: 3.9, min_range: 1, damage: {min: 48, max: 88}}
    abilities:
      - id: kegs                  # a mine field, sown on free stretches of lane
        name: Buried kegs
        view: {text: "Sows the road with mines."}
        ranks: [{price: 140}, {price: 100}]
        trigger: every
        cooldown: {sub: [11, {mul: [3, rank]}]}
        target: lane
        range: 3
        where: [vacant]
        pick: {random: 1}
        do: [{summon: {template: keg, limit: {add: [1, rank]}}}]
      - id: blast
        name: Shock wave
        view: {text: "Each blast knocks enemies back."}
        ranks: [{price: 130}]
        trigger: hit
        target: victim
        where: [{not: {trait: boss}}]
        do: [{knockback: 0.5}]
  pitch: {name: Pitch, view: {color: "#2d2016"}, projectile: {flight: ballistic, flight_time: 0.9, lead: true}}
  # A template with no role is an object. It works for whoever put it there.
  tar_pool:
    name: Tar pool
    view: {color: "#241a12"}
    abilities:
      - trigger: every
        target: near
        range: 1.2
        where: [enemy, ground]
        do: [{damage: {kind: pure, amount: 6}}, {status: {id: tarred, value: 0.5, duration: 1}}]
  keg:
    name: Keg
    view: {color: "#a0522d"}
    abilities:
      - trigger: ready            # that is, as soon as it has a target
        target: near
        range: 0.5
        where: [enemy, ground]
        pick: {nearest: 1}
        do: [{damage: {kind: explosion, amount: 70, radius: 1}}]
        then: [{do: [destroy]}]   # with no target, an ability acts on its owner

  # ---- The watch: soldiers, who hold enemies still for everyone else.
  post:
    name: Watch post
    view: {color: "#457b9d"}
    tower: {cost: 70, upgrades: [guardhouse]}
    barracks: {soldier: watchman, count: 3, respawn: 10, rally_range: 3}
  guardhouse:
    base: post
    name: Guardhouse
    tower: {cost: 110, upgrades: [bramble_keep, eel_lodge]}
    barracks: {soldier: warden}
  bramble_keep:
    base: guardhouse
    name: Bramble keep
    view: {color: "#1d3557"}
    tower: {cost: 200, upgrades: []}
    barracks: {soldier: hedger}
    abilities:
      - id: wicker
        name: Wicker shields
        view: {text: "Shields soldiers who are fighting."}
        ranks: [{price: 90}, {price: 90}]
        trigger: every
        cooldown: 8
        target: near
        range: 4
        where: [soldier, engaged]
        do: [{status: {id: warded, value: {mul: [40, rank]}, duration: 8}}]
  eel_lodge:
    base: guardhouse
    name: Eel lodge
    view: {color: "#48a9a6"}
    tower: {cost: 200, upgrades: []}
    barracks: {soldier: eeler}
    abilities:
      - id: traps
        name: Eel traps
        view: {text: "Lays traps that hurt and hold."}
        ranks: [{price: 90}, {price: 70}]
        trigger: every
        cooldown: {div: [10, rank]}
        target: lane
        range: 3
        where: [vacant]
        pick: {random: 1}
        do: [{summon: {template: eel_trap, limit: 2}}]
  eel_trap:
    name: Eel trap
    view: {color: "#8a7a4f"}
    abilities:
      - trigger: ready
        target: near
        range: 0.5
        where: [enemy, ground]
        pick: {nearest: 1}
        do: [{damage: 30}, {status: {id: snared, duration: 3}}]
        then: [{do: [destroy]}]

  watchman:
    name: Watchman
    view: {color: "#a8dadc"}
    health: {max: 55}
    motion: {speed: 1.8}
    soldier: {intercept: 1.3}
    melee: {cooldown: 1, damage: {min: 2, max: 5}}
    abilities: [rest]
  warden:
    base: watchman
    name: Warden
    health: {max: 95}
    armor: {physical: 0.15}
    melee: {damage: {min: 4, max: 8}}
  hedger:                         # thorns: whoever strikes one is hurt too
    base: warden
    name: Hedger
    health: {max: 190}
    armor: {physical: 0.4}
    melee: {damage: {min: 8, max: 14}}
    abilities: [rest, {trigger: hurt, target: triggerer, do: [{damage: {kind: pure, amount: 6}}]}]
  eeler:                          # life steal: heals by half of the damage dealt
    base: warden
    name: Eeler
    health: {max: 130}
    evasion: 0.3
    melee: {cooldown: 0.7, damage: {min: 9, max: 15}}
    abilities: [rest, {trigger: hit, do: [{heal: {mul: [0.5, event.value]}}]}]

# An ability written here can be used by name anywhere.
abilities:
  rest: {trigger: every, cooldown: 2, if: [damaged, {not: engaged}], do: [{heal: {mul: [0.15, max_health]}}]}
