# Each tower is one template. `max_tiers: [3, 1]` lets one path go to the top and a second take one step.
# A tier changes a stat such as `range`, or one of the tower's own `stats`, which its attack reads.
conditions:
  in_sight: {any: [{not: {trait: camouflaged}}, {at_least: [self.sight, 1]}]}

statuses:
  damp: {name: Damp, modify: [{stat: speed, mul: 0.6}]}

templates:
  pin: {view: {color: "#d8d8d8"}, projectile: {flight: free, speed: 16, hit_radius: 0.35}}
  thorn: {view: {color: "#8fbf5a"}, projectile: {flight: free, speed: 10, hit_radius: 0.35}}
  puff: {view: {color: "#ffffff"}, projectile: {flight: homing, speed: 10}}

  tailor:                         # cheap, and throws pins that fly on through a second bubble
    name: Tailor
    view: {color: "#c0504d"}
    stats: {pins: 1, punch: 2, point: 0, sight: 0}
    ranged:
      range: 3
      cooldown: 0.9
      projectile: pin
      damage: {amount: 1, pierce: point}
      count: pins
      spread: 20
      hits: punch
      where: [in_sight]
    tower:
      cost: 100
      footprint: 0.5
      max_tiers: [3, 1]
      paths:
        sharp:
          name: Sharp
          tiers:
            - {name: Long pins, cost: 50, modify: [{stat: punch, add: 1}]}
            - {name: Needles, cost: 150, text: "Pops two layers, and wax.", modify: [{stat: damage, add: 1}, {stat: point, set: 1}]}
            - {name: Knitting needles, cost: 320, modify: [{stat: damage, add: 1}, {stat: punch, add: 2}]}
        quick:
          name: Quick
          tiers:
            - {name: Thimble, cost: 50, modify: [{stat: cooldown, mul: 0.75}]}
            - {name: Treadle, cost: 110, modify: [{stat: cooldown, mul: 0.65}]}
            - {name: Handfuls, cost: 380, modify: [{stat: pins, add: 2}]}
        keen:
          name: Keen
          tiers:
            - {name: Spectacles, cost: 50, text: "Sees clear bubbles, and further.", modify: [{stat: sight, set: 1}, {stat: range, add: 0.5}]}
            - {name: Stepladder, cost: 90, modify: [{stat: range, add: 1}, {stat: cooldown, mul: 0.8}]}
            - {name: Hatpins, cost: 300, modify: [{stat: range, add: 1}, {stat: damage, add: 1}]}

  thistle:                        # a ring of thorns, for the inside of a bend
    name: Thistle
    view: {color: "#6a9a3c"}
    stats: {thorns: 8, punch: 2, point: 0, sight: 0}
    ranged:
      range: 2.1
      cooldown: 0.95
      projectile: thorn
      damage: {amount: 1, pierce: point}
      count: thorns
      spread: 360
      hits: punch
      where: [in_sight]
    tower:
      cost: 140
      footprint: 0.5
      max_tiers: [3, 1]
      paths:
        dense:
          name: Dense
          tiers:
            - {name: Bushy, cost: 60, modify: [{stat: thorns, add: 4}]}
            - {name: Barbs, cost: 130, text: "Each thorn pops three bubbles, and wax.", modify: [{stat: punch, add: 1}, {stat: point, set: 1}]}
            - {name: Bramble, cost: 420, modify: [{stat: damage, add: 1}]}
        lively:
          name: Lively
          tiers:
            - {name: Watered, cost: 60, modify: [{stat: cooldown, mul: 0.75}]}
            - {name: Manured, cost: 130, modify: [{stat: cooldown, mul: 0.65}]}
            - {name: Rampant, cost: 340, modify: [{stat: cooldown, mul: 0.5}]}
        tall:
          name: Tall
          tiers:
            - {name: Feelers, cost: 80, text: "Feels clear bubbles, and reaches further.", modify: [{stat: sight, set: 1}, {stat: range, add: 0.3}]}
            - {name: Long stems, cost: 100, modify: [{stat: range, add: 0.6}]}
            - {name: Giant, cost: 440, modify: [{stat: range, add: 0.6}, {stat: damage, add: 1}]}

  kettle:                         # steam bursts everything near where it lands, and melts wax
    name: Kettle
    view: {color: "#b87333"}
    stats: {cloud: 1, sight: 0}
    ranged:
      range: 3
      cooldown: 1
      projectile: puff
      damage: {kind: magical, amount: 1, radius: cloud}
      where: [in_sight]
      on_hit: [{if: [{at_least: [{tier: mist}, 2]}], then: [{status: {id: damp, duration: 2}}]}]
    tower:
      cost: 190
      footprint: 0.7
      max_tiers: [3, 1]
      paths:
        boil:
          name: Boil
          tiers:
            - {name: Bellows, cost: 80, modify: [{stat: cooldown, mul: 0.8}]}
            - {name: Scalding, cost: 200, modify: [{stat: damage, add: 1}]}
            - {name: Boiler, cost: 450, limit: 1, modify: [{stat: damage, add: 2}]}
        spout:
          name: Spout
          tiers:
            - {name: Wide spout, cost: 80, modify: [{stat: cloud, add: 0.3}]}
            - {name: Long spout, cost: 160, modify: [{stat: range, add: 1}, {stat: cooldown, mul: 0.75}]}
            - {name: Two spouts, cost: 440, modify: [{stat: cooldown, mul: 0.5}]}
        mist:
          name: Mist
          tiers:
            - {name: Fogged glass, cost: 80, text: "Shows up clear bubbles.", modify: [{stat: sight, set: 1}]}
            - {name: Drizzle, cost: 170, text: "Slows what it hits."}
            - {name: Pea soup, cost: 300, modify: [{stat: cloud, add: 0.7}]}

  duck:                           # a tailor for the water, where nothing else can stand
    base: tailor
    name: Duck
    view: {color: "#e8c547"}
    ranged: {range: 3.6}
    tower: {cost: 100, ground: [water], limit: 3}

  stall:                          # pops nothing, and pays after each round. Each costs more than the last
    name: Soap stall
    view: {color: "#d98cb3"}
    stats: {takings: 65}
    abilities: [{trigger: {event: wave_cleared}, do: [{gain: takings}]}]
    tower:
      cost: {add: [150, {mul: [50, {owned: stall}]}]}
      footprint: 0.9
      limit: 3
      paths:
        stock:
          name: Stock
          tiers:
            - {name: Lavender, cost: 110, modify: [{stat: takings, add: 25}]}
            - {name: Rose, cost: 180, modify: [{stat: takings, add: 35}]}
            - {name: Sandalwood, cost: 280, if: [{at_least: [wave, 5]}], modify: [{stat: takings, add: 60}]}
