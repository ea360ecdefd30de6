# Tests of your own rules. Run them with: sandtable test .
game: game.yaml
cases:
  - name: two paths lock the third
    script:
      - {do: build, position: [3, 5], template: tailor}
      - {do: buy_tier, entity: tailor, path: sharp}
      - {do: buy_tier, entity: tailor, path: quick}
      - {do: buy_tier, entity: tailor, path: keen}
    ticks: 1
    expect:
      state: {gold: 40}
      events: {rejected: [{reason: locked}]}

  - name: a stall pays when a round is cleared, and the next round waits
    script: [{do: build, position: [2, 2], template: stall}, {do: call_wave}]
    ticks: 3000
    expect:
      state: {wave: 1, lives: 10, gold: 205}    # 240 - 120 + 40 + 45
