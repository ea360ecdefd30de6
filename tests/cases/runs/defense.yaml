# An imp walks the road in two seconds, and costs 2 lives. Each battle gives 15 gold, and the run has 5 lives.
game: ../../games/run_defense.yaml
cases:
  - name: lives and gold are carried, and so is a tower that was drafted
    ticks: 125
    script:
      - {do: travel}
      - {tick: 1, do: build, slot: 0, template: cannon}
      - {tick: 1, do: call_wave}
      - {tick: 100, do: take, reward: cannon}
      - {tick: 110, do: travel}
      - {tick: 120, do: build, slot: 0, template: cannon}
    expect:
      state: {tick: 125, lives: 3, gold: 10, run: {floor: 2, battle_tick: 14, health: 3}}
      events: {rejected: [{reason: not_available}], battle_won: [{value: 2}], tower_built: [{tick: 121, template: cannon}]}

  - name: each tower that is built has the relics, and commands in the tick of a travel reach the new battle
    ticks: 115
    script:
      - {do: travel}
      - {do: call_wave}
      - {tick: 100, do: take, reward: keen}
      - {tick: 110, do: travel}
      - {tick: 110, do: build, slot: 0, template: sling}
    expect:
      entities: {sling: [{range: 4}]}

  - name: the third leak takes the last life
    script:
      - {do: travel}
      - {do: call_wave}
      - {tick: 100, do: skip}
      - {tick: 100, do: travel}
      - {tick: 100, do: call_wave}
      - {tick: 200, do: skip}
      - {tick: 200, do: travel}
      - {tick: 200, do: call_wave}
    expect:
      state: {outcome: defeat, run: {floor: 3, health: 0}}
      events: {battle_won: [{value: 2}, {value: 2}], battle_lost: [{battle: road, value: 1}]}
