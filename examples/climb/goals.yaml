goals:
  - {level: climb, min: 0.4, max: 0.7} # a practised player loses about as often as they win
  - {level: climb, bot: random, max: 0.05}
