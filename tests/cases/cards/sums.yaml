# Counts and sums over zones, where copies of a card have come to differ.
game:
  format: 1
  ruleset: cards
  templates:
    coin: {type: spell, traits: [money], stats: {worth: 2}}
    hoard: {type: spell, stats: {worth: 900000000}}
    debt: {type: spell, stats: {worth: -900000000}}
    polish:
      type: spell
      abilities: [{trigger: play, target: market, pick: first, do: [{add: {worth: 5}}, {remove_trait: money}]}]
    audit:
      type: spell
      abilities:
        - trigger: play
          do:
            - signal: {id: worth, value: {sum: {of: worth, target: market}}}
            - signal: {id: money, value: {count: {target: market, where: [{trait: money}]}}}
            - signal: {id: mine, value: {count: {target: [market, discard], where: [own, {template: coin}]}}}
    appraise:
      type: spell
      abilities: [{trigger: play, do: [{signal: {id: worth, value: {sum: {of: worth, target: [hand, discard]}}}}]}]
  levels:
    fair: {position: [{hand: [audit, polish, audit], discard: [coin], market: [coin, coin, coin]}, {discard: [coin]}]}
    vault: {position: [{hand: [appraise, hoard], discard: [hoard]}, {hand: [debt]}]}

cases:
  - name: one copy of a pile changes between two readings
    level: fair
    script: [{do: play, entity: audit}, {do: play, entity: polish}, {do: play, entity: audit}]
    expect: {events: {signal: [{value: 6}, {value: 3}, {value: 1}, {value: 11}, {value: 2}, {value: 1}]}}

  - name: a sum goes in id order, so the two hoards reach the limit of a number before the debt is taken off
    level: vault
    script: [{do: play, entity: appraise}]
    expect: {events: {signal: [{value: 100000000}]}}
