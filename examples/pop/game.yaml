# WASH DAY
#
# Bubbles drift out of the laundry towards the wet paintings, and each has a smaller one inside. Pop them all.
#
#   sandtable play examples/pop         in your browser
#   sandtable playtest examples/pop     how each level stands, and the best way to play it
#   sandtable test examples/pop         whether the rules do what these comments say
format: 1
ruleset: defense
name: Wash Day
include: [bubbles.yaml, towers.yaml, levels.yaml]

rules:
  tick_rate: 20
  range_y_scale: 1                # seen from straight above
  rounding: none
  refund_share: 0.7
  waves_wait_for: [clear, call]   # a round starts when the last is over and the player is ready
  two_stars: 0.5

goals:  # `sandtable playtest` fails if a bot's win rate drifts outside these
  - {level: yard, min: 0.85}
  - {level: duck_pond, min: 0.6}
  - {level: gallery, min: 0.45}
  - {bot: random, max: 0.2}
