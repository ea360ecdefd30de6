# The Allotment: pests cross your vegetable plot by the shortest way, so make the way long. Hedges are cheap and do
# nothing but stand; anything that you plant may go anywhere that leaves a way through.
format: 1
ruleset: defense
name: The Allotment
include: [plants.yaml, pests.yaml, levels.yaml]

rules:
  range_y_scale: 1  # the plot is seen from straight above
  sell_seconds: 3   # digging up takes time, so opening one gap and closing another is not free

terrain:
  "~": {name: Mud, cost: 2.5, buildable: false, view: {color: "#7a5c3e"}}
  "-": {name: Paving, cost: 0.7, buildable: false, view: {color: "#b9b4a8"}}

goals:  # `sandtable playtest` fails if the default bot's win rate drifts outside these
  - {level: seedbed, min: 0.78}
  - {level: pond, min: 0.56, max: 0.84}
  - {level: glasshouse, min: 0.4, max: 0.75}
