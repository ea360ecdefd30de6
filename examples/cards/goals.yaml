# `sandtable playtest` fails if the game drifts outside these.
goals:
  # No guild beats another more than three times in five.
  - {level: lamps_and_mire, min: 0.4, max: 0.6}
  - {level: lamps_and_kites, min: 0.4, max: 0.6}
  - {level: lamps_and_ink, min: 0.4, max: 0.6}
  - {level: mire_and_kites, min: 0.4, max: 0.6}
  - {level: mire_and_ink, min: 0.4, max: 0.6}
  - {level: kites_and_ink, min: 0.4, max: 0.6}
  # Nor does going first or second decide it.
  - {level: mirror, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: lamps_and_mire, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: lamps_and_kites, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: lamps_and_ink, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: mire_and_kites, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: mire_and_ink, metric: first_win_rate, min: 0.4, max: 0.6}
  - {level: kites_and_ink, metric: first_win_rate, min: 0.4, max: 0.6}
  # Each puzzle can be solved, and not by the obvious move.
  - {level: puzzle_high_road, bot: search, min: 0.9}
  - {level: puzzle_high_road, bot: greedy, max: 0.1}
  - {level: puzzle_long_division, bot: search, min: 0.9}
  - {level: puzzle_long_division, bot: greedy, max: 0.1}
  - {level: puzzle_encore, bot: search, min: 0.9}
  - {level: puzzle_encore, bot: greedy, max: 0.1}
  - {level: puzzle_second_wind, bot: search, min: 0.9}
  - {level: puzzle_second_wind, bot: greedy, max: 0.1}
