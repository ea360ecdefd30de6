# Turns by side, zones, fights, promotions, pushes and announced attacks, each setting off the others, on every grid.
format: 1
ruleset: tactics
rules: {turns: sides, rounds_per_turn: 2, max_turns: 8, pass_allies: true, move_after_acting: true}
terrain:
  o: {pit: true, for: [{trait: flies, blocks: false}]}
  f: {cost: 2, modify: [{stat: evasion, add: 0.3}], for: [{trait: flies, cost: 1, modify: []}]}
statuses:
  dazed: {no_zone: true, disarmed: true}
  braced: {anchored: true, modify: [{stat: max_moves, add: -1}]}
grounds:
  thorns: {abilities: [{trigger: enter, target: occupant, do: [{damage: 1}]}]}
abilities:
  pike: {trigger: activate, target: chosen, fight: {kind: melee, strikes: 2, accuracy: 0.7, first_strike: true}, do: [{damage: 2}]}
  claw: {trigger: activate, target: chosen, fight: {kind: melee, accuracy: 0.8, rounds: 3}, do: [{damage: {min: 1, max: 3}}, {push: {collision: 1}}]}
  hook: {trigger: activate, range: 3, straight: true, target: chosen, do: [{pull: {distance: 2, collision: 1}}, {status: {id: dazed, duration: 2}}]}
  shell: {trigger: activate, cost: 2, announced: true, range: 3, target: area, do: [{damage: 2}, {push: {from: aim, collision: 2}}, {ground: {id: thorns, turns: 2}}]}
templates:
  pikeman:
    health: 9
    worth: {kill: 3, fight: 1}
    promotion: {to: captain, experience: 2}
    actor: {moves: 3, zone_of_control: true}
    abilities: [pike, hook, {trigger: {event: collided}, do: [{status: {id: braced, duration: 2}}]}]
  captain: {base: pikeman, health: 12, promotion: null, actor: {moves: null}}
  harpy: {health: 7, worth: 2, traits: [flies], actor: {moves: 4, ignores_zones: true}, abilities: [claw, shell]}
  keg: {health: 2, pushable: true, abilities: [{trigger: death, target: neighbours, do: [{damage: 2}, {push: 1}]}]}
levels:
  eight:
    grid: {neighbours: 8, rows: [".f.#.", "..o.f", "f#...", "...o."]}
    teams: [[0, 2]]
    first_seat: 1
    units: &units
      - {template: pikeman, seat: 0, at: [0, 0]}
      - {template: harpy, seat: 0, at: [0, 1]}
      - {template: pikeman, seat: 1, at: [4, 3]}
      - {template: harpy, seat: 1, at: [4, 2]}
      - {template: harpy, seat: 2, at: [0, 3]}
      - {template: pikeman, seat: 3, at: [4, 0]}
      - {template: keg, at: [2, 2]}
  six:
    grid: {rows: [".f.#.", "..o.f", "f#...", "...o."]}
    units: *units
