goals:
  - {level: climb, min: 0.4, max: 0.9}
  - {level: climb, bot: random, max: 0.05}
