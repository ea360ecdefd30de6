# Purchase rules, upgrade paths, free placement, random offers, waiting waves and seats, for the conformance test.
format: 1
ruleset: defense
rules: {max_seconds: 60, auto_start_first: true, leak_bounty_share: 0.5, sell_seconds: 0.5}
resources: {ore: {start: 3, income: 0.4}}
templates:
  mite: {health: 9, motion: 2.6, bounty: {gold: 7, ore: 1}, melee: {damage: {amount: 2}}}
  moth: {health: 6, motion: 3.1, bounty: 5, flying: true}
  sac: {base: mite, health: 20, abilities: [{trigger: death, delay: 0.4, do: [{summon: {template: mite, count: 2}}]}]}
  pellet: {projectile: {speed: 7}}
  guard: {health: 12, motion: 2, soldier: {}, melee: {damage: {amount: {add: [2, {tier: drill}]}}}}
  sling:
    stats: {edge: 0}
    ranged: {range: 2.5, cooldown: 0.7, projectile: pellet, damage: {amount: {add: [3, edge]}}}
    abilities:
      - {trigger: kill, if: [{at_least: [{tier: greed}, 1]}], delay: 0.2, do: [{gain: {tier: greed}}]}
      - {id: volley, trigger: ready, cooldown: 2, target: near, range: 2, do: [{damage: rank}], ranks: [{price: {mul: [wave, 4]}, limit: 2}]}
    tower:
      cost: {add: [20, {mul: [3, {owned: sling}]}]}
      upgrades: [onager]
      footprint: 0.4
      max_tiers: [2, 1]
      paths:
        reach: {tiers: [{cost: 6, modify: [{stat: range, mul: 1.3}]}, {cost: 9, limit: 1, modify: [{stat: cooldown, mul: 0.6}]}]}
        weight: {tiers: [{cost: {ore: 1}, modify: [{stat: edge, add: 2}]}, {cost: 8, if: [{at_least: [wave, 2]}], modify: [{stat: range, add: 1}]}]}
        greed: {tiers: [4, 5]}
  onager: {base: sling, stats: {edge: 3}, ranged: {range: 3}, tower: {cost: 25, limit: 2, recharge: 3, upgrades: [], paths: {greed: null}}}
  post:
    barracks: {soldier: guard, count: 2, respawn: 3}
    tower: {cost: {gold: 25, ore: 2}, recharge: 4, first_recharge: 1, weight: {add: [1, wave]}, paths: {drill: {tiers: [5, 6]}}}
  raft:
    tower: {cost: 15, ground: [water], footprint: 0.6, limit: 2, if: [{at_least: [{owned: sling}, 1]}]}
    abilities: [{trigger: {event: wave_cleared}, do: [{gain: 9}, {add: {state.gold: 0.5}}]}]
  scout: {health: 20, motion: 2, hero: {respawn: 3}, soldier: {}, melee: {damage: {amount: 3}}}
  flare: {spell: {cooldown: 6}, abilities: [{trigger: cast, delay: 0.5, target: near, range: 2, do: [{damage: 6}]}]}
levels:
  green:
    gold: 90
    towers: [sling, post, raft]
    areas:
      - points: [[0, -4], [12, 7]]
      - {ground: water, points: [[1, 3], [5, 3], [5, 6], [3, 7], [1, 6]]}
      - {ground: none, points: [[8, -3], [10, -1]]}
    paths:
      road: {points: [[0, 0], [6, 0], [8, 3], [8, 6]], curve: true, lanes: 2, next: out}
      side: {points: [[12, 2], [8, 6]], next: out}
      out: {points: [[8, 6], [12, 6]]}
    abilities: [{trigger: {event: wave_cleared}, do: [{gain: {mul: [gold, 0.1]}}]}]
    repeat_from: 2
    win: {if: {at_least: [state.cleared, 6]}}
    waves:
      - {auto_delay: 1, reward: {gold: 5, ore: 1}, groups: [{spawns: [{template: mite, count: 4, interval: 0.4, gap: 0}]}]}
      - waits_for: clear
        call_delay: 0.5
        auto_delay: 1.5
        groups: [{paths: [road, side], spawns: [{templates: [sac, moth, mite], count: 5, interval: 0.3, gap: 0.7}]}]
      - {auto_delay: 0.5, groups: [{order: in_turn, spawns: [{template: mite, count: 3, interval: 0.2}]}]}
      - {waits_for: [clear, call], reward: {mul: [wave, 2]}, groups: [{path: road/2, spawns: [sac]}]}
  together:
    base: green
    seats: 2
    by_seat: [{towers: [sling, raft]}, {gold: 120}]
    heroes: [{template: scout, seat: 1}]
    spells: [flare]
    offers: {count: 2, repeats: true, reroll: 3}
  belt:
    gold: 90
    seats: 3
    rules: {bounties: split}
    towers: [sling, post, raft]
    offers: {count: 2, restock: false, interval: 2, each_wave: true}
    grid: {rows: ["........", "........", "........"]}
    paths: {top: {from: [0, 0], to: [[7, 1]]}, low: {from: [0, 2], to: [[7, 1]]}}
    waves:
      - {auto_delay: 1, groups: [{paths: [top, low], spawns: [{templates: [mite, sac], count: 6, interval: 0.5}]}]}
      - {waits_for: clear, auto_delay: 1, groups: [{paths: [top, low], spawns: [{template: moth, count: 4}]}]}
