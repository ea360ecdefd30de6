# The Gnomes' March: garden gnomes cross the lawn in rows, and chip away whatever you have planted in front of them.
# Marigolds pay for everything else. A roller at the end of each row clears it once; after that, one gnome wins.
#
#   sandtable play examples/lawn        in your browser
#   sandtable playtest examples/lawn    how each level stands, and the best way to play it
#   sandtable test examples/lawn        whether the rules do what these comments say
format: 1
ruleset: defense
name: The Gnomes' March
include: [plants.yaml, gnomes.yaml, levels.yaml]

rules:
  range_y_scale: 1        # the lawn is seen from straight above
  rounding: none
  refund_share: 0         # what is dug up is lost
  auto_start_first: true
  max_seconds: 600

resources:
  gold: {income: 2}       # daylight: a little each second from the first wave on

goals:  # `sandtable playtest` fails if a bot's win rate drifts outside these
  - {level: front_lawn, min: 0.8}
  - {level: back_lawn, min: 0.6}
  - {level: bowling_green, min: 0.3}
  - {level: front_lawn, bot: greedy, min: 0.75}
  - {level: back_lawn, bot: greedy, min: 0.5}
  - {level: bowling_green, bot: greedy, min: 0.2, max: 0.9}
