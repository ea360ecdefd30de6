# The rat has 5 health and bites for 4. The run starts with 18 health, 3 coins and two jabs, which deal 3 each.
game: ../../games/run_cards.yaml
cases:
  - name: a run starts on its map, and a battle's commands wait
    script: [{do: end_turn}, {do: skip}, {do: travel, stop: camp}]
    expect:
      state: {entities: [], run: {phase: map, floor: 0, floors: 4, health: 18, max_health: 18, purse: {coins: 3}, battle: null}}
      events: {rejected: [{reason: not_available}, {reason: not_available}, {reason: invalid_target}]}

  - name: a battle has the run's deck, health and coins in place of the level's
    script: [{do: travel}, {do: travel}]
    expect:
      state: {run: {phase: battle, floor: 1, battle: cellar}, resources: [{coins: 3}, {coins: 0}]}
      entities: {seat0: [{health: 18, hand: 2, deck: 0}], jab: [{zone: hand}, {zone: hand}], wolf: []}
      events: {rejected: [{command: travel, reason: not_available}]}

  - name: a victory keeps the wounds, pays, and opens the offer without ending the game
    script:
      - {do: travel}
      - {do: end_turn}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
    expect:
      state:
        outcome: playing
        run: {phase: offer, health: 14, purse: {coins: 13}, offered: [{reward: hook}, {reward: thorn}, {reward: purse_string}]}
      events: {battle_won: [{battle: cellar, value: 4}], victory: []}

  - name: a card that is taken is in the next battle, and a rest heals a quarter of 18, rounded up to 5, but not past it
    script:
      - {do: travel}
      - {do: end_turn}
      - {do: end_turn}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
      - {do: take, reward: hook}
      - {do: travel, stop: camp}
      - {do: skip}
      - {do: take, reward: sleep}
      - {do: travel}
    expect:
      state: {run: {floor: 3, health: 15}}
      entities: {seat0: [{health: 15, max_health: 18}], hook: [{zone: hand}]}
      events: {rejected: [{command: skip, reason: not_available}]}

  - name: a relic acts in every later battle, and is not offered again
    script:
      - {do: travel}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
      - {do: take, reward: purse_string}
      - {do: travel, stop: chest}
      - {do: travel}
      - {do: play, entity: jab, target: rat}
      - {do: end_turn}
    expect:
      # The thorn deals 1 as each turn starts: 1 + 3 + 1. The coins are 3 + 10, then 7 for the death, and 10 more.
      state: {run: {relics: [{status: purse_string}, {status: thorn}], purse: {coins: 30}, health: 14, offered: [{reward: hook}]}}

  - name: an upgrade changes the member that is selected
    script:
      - {do: travel}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
      - {do: skip}
      - {do: travel, stop: camp}
      - {do: take, reward: train}
      - {do: travel}
      - {do: select, template: nap}
      - {do: select, member: 1}
    expect:
      state: {run: {phase: map, members: [{template: jab}, {template: hook}]}}
      events: {rejected: [{reason: not_available}, {reason: invalid_target}], selected: [{template: jab, other_template: hook}]}

  - name: a shop sells until the purse is short, at a reward's price or else its pool's
    script:
      - {do: travel}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
      - {do: skip}
      - {do: travel, stop: stall}
      - {do: take, reward: nap}
      - {do: take, reward: nap}
      - {do: take, reward: thorn}
      - {do: take, reward: purge}
      - {do: select, template: jab}
    expect:
      state: {run: {phase: offer, purse: {coins: 3}, members: [{template: jab}, {template: nap}]}}
      events: {rejected: [{reason: invalid_target}, {reason: insufficient_resource}]}

  - name: an event's cost is paid, and its hurt leaves 1
    script:
      - {do: travel}
      - {do: play, entity: jab, target: rat}
      - {do: play, entity: jab, target: rat}
      - {do: skip}
      - {do: travel, stop: altar}
      - {do: take, reward: pact}
    expect: {state: {run: {health: 1, max_health: 23, purse: {coins: 11}}}}

  - name: a lost battle ends the run
    script: [{do: travel}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect:
      state: {outcome: defeat, run: {floor: 1, health: 0}}
      events: {battle_lost: [{battle: cellar}], defeat: [{}]}

  - name: the last floor wins it
    with: {runs: {chain: {floors: [fight]}}}
    script: [{do: travel}, {do: play, entity: jab, target: rat}, {do: play, entity: jab, target: rat}, {do: skip}]
    expect: {state: {outcome: victory}, events: {victory: [{}]}}

  - name: a seat sees no card in the deck of a run's battle
    level: maze
    with: {runs: {maze: {floors: [fight]}}}
    seat: 1
    script: [{do: travel}]
    expect:
      entities: {jab: [], hook: []}
      events: {drawn: [{template: null}, {template: null}, {template: null}, {template: null}]}
