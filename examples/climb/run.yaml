pools:
  common:
    weight: 3
    price: {coins: 40}
    rewards: [clapper, tap, double_stroke, sledge, wide_swing, follow_through, shoulder, finishing_blow, scavenge, duck,
              shutter, catch_breath, felt_wrap, shove_back, chime, tuning_fork, humming_blow, drone, hairline, leap]
  rare:
    weight: 2
    price: {coins: 60}
    rewards: [reckless_swing, flurry, great_bell, warm_up, second_wind, bar_the_door, hush, carillon, sympathy,
              shatter_note, look_ahead, lamp_oil, counterweight, pendulum, bellows, flywheel, sounding_board]
  relics:
    price: {coins: 100}
    rewards: [oilskin, iron_tongue, hip_flask, storm_lantern, wet_finger, chisel, poor_box, spyglass]

rewards:
  doze: {name: Doze, heal_share: 0.3}
  practise: {name: Practise, upgrade: 2}
  jettison: {name: Jettison, remove: 1, price: {coins: 50}}
  hot_broth: {name: Hot Broth, heal: 15, price: {coins: 30}}
  dive: {name: Dive for it, hurt: 7, gain: {coins: 75}}
  drink: {name: Drink, max_health: 6}
  wash: {name: Wash something away, remove: 1}
  lessons: {name: Pay for lessons, cost: {coins: 35}, upgrade: 3}
  bargain: {name: Give her a year, max_health: -6, add: [great_bell]}

stops:
  landing:
    name: Landing
    battle: [gulls, stair_crab, gutter_eel]
    gives: {gain: {coins: 18}}
    offers: [{from: [common, rare], count: 3}]
  gallery: {base: landing, name: Gallery, battle: [barnacles, mudbank, wreck, choir]}
  guardian:
    name: Guardian
    kind: elite
    battle: [parapet, crypt]
    gives: {gain: {coins: 30}}
    offers: [{from: relics, count: 2}, {from: rare, count: 3}]
  belfry: {name: The Belfry, kind: boss, battle: high_water}
  alcove:
    name: Dry Alcove
    kind: rest
    text: The water is three floors down, and for now it is staying there.
    offers: [{rewards: [doze, practise]}]
  pedlar:
    name: Pedlar
    text: He has rowed in through a window, and sees no reason to lower his prices.
    sells: [{from: [common, rare], count: 4}, {from: relics, count: 2}, {rewards: [jettison, hot_broth]}]
  vestry:
    name: Vestry
    kind: treasure
    text: Whoever locked this chest left the key in it.
    offers: [{from: relics, count: 2}]
  stairwell:
    name: Flooded Stairwell
    text: Something glints at the bottom. It is a long way down, and very cold.
    offers: [{rewards: [dive]}]
  font:
    name: The Font
    text: It is the only water in the tower that does not taste of salt.
    offers: [{rewards: [drink, wash]}]
  ringer:
    name: The Old Ringer
    text: She has been dead for years, and still takes pupils.
    offers: [{rewards: [lessons, bargain]}]

runs:
  climb:
    name: The Climb
    health: 60
    start: {add: {knock: 5, brace: 4, toll: 1}, gain: {coins: 30}}
    carry: [coins]
    upgrades: {knock: knock_plus, brace: brace_plus, toll: toll_plus}
    floors:
      - {width: 3, stops: [landing]}
      - {width: 4, repeat: 2, stops: [{stop: landing, weight: 5}, stairwell, font]}
      - {width: 3, stops: [{stop: gallery, weight: 2}, pedlar]}
      - {width: 4, stops: [{stop: gallery, weight: 2}, {stop: guardian, weight: 2}, alcove]}
      - vestry
      - {width: 3, stops: [gallery]}
      - {width: 4, repeat: 2, stops: [{stop: gallery, weight: 3}, {stop: guardian, weight: 2}, alcove, pedlar, ringer, font]}
      - {width: 3, stops: [{stop: gallery, weight: 2}, guardian]}
      - {width: 3, stops: [gallery, {stop: pedlar, weight: 2}, ringer]}
      - alcove
      - belfry
