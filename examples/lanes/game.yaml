# THE LAMPS OF SALTMERE
#
# Every night the fen walks towards the town's lamps. Hold the causeways until morning.
#
#   sandtable playtest examples/lanes               how each level stands
#   sandtable playtest examples/lanes --campaign    whether the campaign can be finished
#   sandtable test examples/lanes                   whether the rules do what these comments say
#
# Times are in seconds, and one unit of distance is one tile.
format: 1
ruleset: defense
name: The Lamps of Saltmere

include:
  - statuses.yaml     # what lasts on a unit: slows, poison, shields
  - enemies.yaml      # what comes out of the fen
  - towers.yaml       # four lines, each forking at its third tier
  - allies.yaml       # the hero and the spells
  - levels.yaml       # six nights, and one that never ends
  - campaign.yaml     # difficulties and the shop
  - goals.yaml        # how hard each level is meant to be

rules:
  tick_rate: 20
  three_stars: 0.9                # 18 of 20 lives
  early_gold_per_second: 1        # calling a wave early pays,
  early_call_cuts_spells: true    # and brings the spells back sooner
