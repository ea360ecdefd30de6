# Declared zones, the market, phases, and the cards of deck-builders.
game: ../../games/card_bazaar.yaml

cases:
  - name: the market starts stocked, and a played spell lies on the table until the turn ends
    with: {levels: {two: {seats: null, position: [{hand: [penny]}, {}]}}}
    script: [{do: play, entity: penny}]
    expect: {state: {phase: main, zones: {table: {counts: [1, 0]}, stock: {counts: [7]}, vault: {counts: [2, 2]}}}}

  - name: a purchase takes its price and a buy, and the market is restocked
    with: &shop
      resources: {buys: {start: 1}}
      levels:
        two:
          seats: null
          position: [{hand: [crown, penny, raid, echo]}, {}]
          piles: [{zone: stock, cards: {wall: 5}}]
    script: [{do: play, entity: crown}, {do: buy, entity: wall}, {do: buy, entity: wall}]
    expect:
      state: {phase: shop, resources: [{coins: 2, buys: 0}, {}], zones: {stock: {counts: [1]}}}
      events: {bought: [{seat: 0, template: wall}], rejected: [{reason: insufficient_resource}]}

  - name: buying closes the phase in which cards are played
    with: *shop
    script: [{do: play, entity: crown}, {do: buy, entity: wall}, {do: play, entity: penny}]
    expect: {events: {rejected: [{reason: wrong_phase}]}}

  - name: one command plays every card that needs no choice
    with: *shop
    script: [{do: play_all}]
    expect: {state: {resources: [{coins: 4}, {}]}, entities: {raid: {zone: hand}, echo: {zone: hand}}}

  - name: a card that plays another twice
    with: *shop
    script: [{do: play, entity: echo}, {do: choose, target: crown}]
    expect: {state: {resources: [{coins: 6}, {}], zones: {table: {counts: [2, 0]}}}}

  - name: one that plays itself twice plays two others twice each
    with: {levels: {two: {seats: null, piles: null, position: [{hand: [echo, echo, crown, penny]}, {}]}}}
    script: [{do: play, entity: echo}, {do: choose, target: echo}, {do: choose, target: crown}, {do: choose, target: penny}]
    expect: {state: {pending: false, resources: [{coins: 8}, {}]}}

  - name: each enemy in turn discards down to three, but for one that chooses to react
    with: &raided
      levels:
        two:
          seats: null
          position:
            - {hand: [raid]}
            - {hand: [penny, penny, penny, penny, crown]}
            - {hand: [wall, penny, penny, penny, penny]}
            - {hand: [key, key, key, key]}
    script:
      - {do: play, entity: raid}
      - {do: choose, seat: 2, option: 0}
      - {do: choose, seat: 1, target: penny}
      - {do: choose, seat: 1, target: crown}
      - {do: choose, seat: 3, target: key}
    expect: {state: {seat: 0, pending: false}, entities: {seat1: {hand: 3}, seat2: {hand: 5}, seat3: {hand: 3}}}

  - name: a seat that declines to react discards too
    with: *raided
    script:
      - {do: play, entity: raid}
      - {do: choose, seat: 2, option: 1}
      - {do: choose, seat: 1, target: penny}
      - {do: choose, seat: 1, target: penny}
    expect: {state: {seat: 2, choice: {left: 2}}}

  - name: trashing a card of price 1 gains one of price 3, but not of 4
    with:
      templates: {wall: {price: {coins: 4}}}
      levels: {two: {seats: null, position: [{hand: [barter, key]}, {}], piles: [{cards: {crown: 4, wall: 4}}]}}
    script: [{do: play, entity: barter}, {do: choose, target: key}, {do: choose, target: wall}, {do: choose, target: crown}]
    expect:
      entities: {key: {zone: trash, seat: null}}
      events: {rejected: [{reason: invalid_target}], sent: [{template: key}, {template: crown, seat: 0}]}

  - name: looking reshuffles, and the seat may stop choosing early
    with: {levels: {two: {seats: null, piles: null, position: [{hand: [spyglass], deck: [crown], discard: [key]}, {}]}}}
    script: [{do: play, entity: spyglass}, {do: choose, target: key}, {do: choose}]
    expect: {state: {pending: false}, entities: {crown: {zone: peek}, key: {zone: vault}}, events: {shuffled: [{}]}}

  - name: a choice with no `min` cannot be left
    with: *shop
    script: [{do: play, entity: echo}, {do: choose}]
    expect: {events: {rejected: [{reason: invalid_target}]}}

  - name: revealing stops after the card that it looks for
    with: {levels: {two: {seats: null, piles: null, position: [{hand: [dig], deck: [penny, crown, wall]}, {}]}}}
    script: [{do: play, entity: dig}]
    expect: {entities: {penny: {zone: table}, crown: {zone: table}, wall: {zone: deck}}}

  - name: a spell that goes to a shared zone is still its player's
    with: {levels: {two: {seats: null, position: [{}, {hand: [key]}], piles: [{zone: vault, cards: [crown]}]}}}
    script: [{do: end_turn}, {do: play, entity: key}]
    expect: {state: {zones: {vault: {counts: [1, 0]}, trash: {counts: [1]}}}, events: {played: [{seat: 1}]}}

  - name: the last card of a pile empties it, and the market outlives seat 0
    with:
      end: {if: {at_least: [empty_piles, 1]}}
      score: coins
      levels: {two: {seats: null, position: [{}, {hand: [crown]}, {}], piles: [{cards: {wall: 1, echo: 2}}]}}
    script: [{do: concede}, {do: play, entity: crown}, {do: buy, entity: wall}]
    expect: {state: {results: [defeat, victory, defeat]}}
