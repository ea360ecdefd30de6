# Too tough to die and too slow to arrive, so that all of them are on the screen, and under fire, throughout.
format: 1
ruleset: defense
name: Horde
statuses:
  chilled: {modify: [{stat: speed, mul: 0.6}]}
templates:
  grunt:
    health: {max: 5000}
    motion: {speed: 1}
    abilities: [{trigger: spawn, do: [{roll: 8000}, {teleport: {div: [rolled, 11000]}}]}]
  runner: {base: grunt, motion: {speed: 1.3}}
  knight: {base: grunt, armor: {physical: 0.5}}
  bat: {base: grunt, flying: true}
  archer: {tower: {}, ranged: {range: 3.5, cooldown: 0.5, projectile: arrow, damage: {min: 5, max: 9}}}
  mortar:
    tower: {}
    ranged: {range: 4, cooldown: 2, projectile: shell, damage: {kind: explosion, min: 20, max: 40, radius: 1.3}}
  frost:
    tower: {}
    ranged: {range: 3.2, damage: {kind: magical, amount: 4, radius: 1}, on_hit: [{status: {id: chilled, duration: 2}}]}
  arrow: {projectile: {speed: 12}}
  shell: {projectile: {flight: ballistic, flight_time: 0.9}}
levels:
  horde:
    towers: [archer, mortar, frost]
    slots: [[4, 2], [12, 2], [20, 2], [28, 2], [36, 2], [4, 6], [12, 6], [20, 6], [28, 6], [36, 6],
            [4, 10], [12, 10], [20, 10], [28, 10], [36, 10], [4, 14], [12, 14], [20, 14], [28, 14], [36, 14],
            [4, 18], [12, 18], [20, 18], [28, 18], [36, 18]]
    paths:
      road: {points: [[0, 20], [40, 20], [40, 16], [0, 16], [0, 12], [40, 12], [40, 8], [0, 8], [0, 4], [40, 4], [40, 0], [0, 0]]}
    waves:
      - groups:
          - {spawns: [{template: grunt, count: 500, interval: 0}]}
          - {spawns: [{template: runner, count: 500, interval: 0}]}
          - {spawns: [{template: knight, count: 500, interval: 0}]}
          - {spawns: [{template: bat, count: 500, interval: 0}]}
