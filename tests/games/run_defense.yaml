# Lives, gold and towers that go from one battle to the next. tests/cases/runs/defense.yaml works its numbers out.
format: 1
ruleset: defense
rules: {tick_rate: 10}
statuses:
  keen: {modify: [{stat: range, add: 2}]}
templates:
  imp: {health: {max: 10}, motion: {speed: 2}, bounty: {gold: 5, lives: 2}}
  sling: {tower: {cost: 10}, ranged: {range: 2, cooldown: 1, damage: 3}}
  cannon: {tower: {cost: 20}, ranged: {range: 3, cooldown: 1, damage: 10}}
  zap: {spell: {cooldown: 5}, abilities: [{trigger: cast, target: all, where: [enemy], do: [{damage: 4}]}]}
levels:
  road:
    gold: 15
    lives: 20
    towers: [sling]
    slots: [[2, 1], [3, 1]]
    paths: {main: {points: [[0, 0], [4, 0]]}}
    waves: [{groups: [{spawns: [imp]}]}]
rewards:
  repair: {heal: 1}
stops:
  raid: {battle: road, offers: [{rewards: [cannon, zap, keen, repair]}]}
runs:
  march:
    health: 5
    carry: [gold]
    floors: [{stops: raid, repeat: 3}]
