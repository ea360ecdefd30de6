# Branches, numbers over targets, lists of targets and a status's value.
game:
  format: 1
  ruleset: tactics
  statuses:
    cursed: {}
  templates:
    rat: {health: {max: 2}, actor: {initiative: 1}}
    ox: {health: {max: 9}, actor: {initiative: 1}}
    witch:
      health: {max: 20}
      actor: {initiative: 5}
      abilities:
        - id: finish
          trigger: activate
          target: all
          where: [enemy]
          do: [{if: [{at_most: [target.health, 2]}], then: [{damage: 2}], else: [{damage: 1}]}]
        - id: tally
          trigger: activate
          do:
            - signal: {id: sum, value: {sum: {of: health, target: all, where: [enemy]}}}
            - signal: {id: least, value: {least: {of: health, target: all}}}
            - signal: {id: greatest, value: {greatest: {of: health, target: all}}}
            - signal: {id: count, value: {count: {target: [self, all]}}}
        - {id: fester, trigger: activate, target: all, where: [enemy], do: [{damage: {status_value: {id: cursed, of: target}}}]}
  levels:
    yard:
      grid: {rows: ["....."]}
      units:
        - {template: witch, seat: 0, at: [0, 0]}
        - {template: rat, seat: 1, at: [2, 0]}
        - {template: ox, seat: 1, at: [4, 0], statuses: [{id: cursed, value: 3}]}

cases:
  - name: each target takes its own branch
    script: [{do: use, ability: finish}]
    expect: {events: {damaged: [{template: rat, value: 2}, {template: ox, value: 1}]}}

  - name: sums, least and greatest, and a list of targets that counts each once
    script: [{do: use, ability: tally}]
    expect: {events: {signal: [{value: 11}, {value: 2}, {value: 20}, {value: 3}]}}

  - name: a status's value, which is 0 without it
    script: [{do: use, ability: fester}]
    expect: {entities: {rat: {health: 2}, ox: {health: 6}}}
