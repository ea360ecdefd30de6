# Fractions that `add` gives to whole numbers are carried until they add up.
game: ../../games/field.yaml
cases:
  - name: ten pulses of 0.3 gold are 3, and of -0.25 lives are -2
    level: field
    with:
      levels: {field: {lives: 20, abilities: [{trigger: every, cooldown: 1, do: [{add: {state.gold: 0.3, state.lives: -0.25}}]}]}}
    script: [{do: call_wave}]
    ticks: 315
    expect: {state: {gold: 203, lives: 18}}
