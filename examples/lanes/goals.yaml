# `sandtable playtest` fails if a level drifts outside these. The bot is planner, unless one is named.
goals:
  # Each night is harder than the one before.
  - {level: causeway, min: 0.95}
  - {level: eel_weir, min: 0.85}
  - {level: two_bridges, min: 0.65, max: 0.88}
  - {level: churchyard, min: 0.52, max: 0.78}
  - {level: sluices, min: 0.4, max: 0.66}
  - {level: lamp_hill, min: 0.28, max: 0.52}
  - {level: long_night, metric: score, min: 10, max: 14}    # the wave reached
  # A beginner gets through the first night more often than not.
  - {level: causeway, bot: "greedy:level=4", min: 0.5}
