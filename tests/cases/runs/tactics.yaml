# The wolf goes first and bites for 6. The knight's sword deals 3 and its xp, which starts at 1 and rises by 2 a kill.
game: ../../games/run_tactics.yaml
cases:
  - name: the squad takes the place of seat 0's actors, and one with no mark stands on the nearest free hex
    script: [{do: travel}]
    expect:
      entities: {knight: [{at: [1, 0], health: 20}], page: [{at: [0, 0]}], wolf: [{at: [2, 0]}]}

  - name: wounds and experience go on to the next battle, less what is healed
    script:
      - {do: travel}
      - {do: use, ability: bite, target: knight}
      - {do: use, ability: sword, target: wolf}
      - {do: use, ability: sword, target: wolf}
      - {do: take, reward: bandage}
      - {do: travel}
    expect:
      state: {run: {floor: 2, members: [{template: knight, wounds: 2, gains: {xp: 2}}, {template: page, wounds: 0}]}}
      entities: {knight: [{health: 18, stats: {xp: 3}}]}

  - name: the dead stay dead, and an upgrade keeps what was gained
    script:
      - {do: travel}
      - {do: use, ability: bite, target: page}
      - {do: use, ability: sword, target: wolf}
      - {do: use, ability: sword, target: wolf}
      - {do: take, reward: promote}
      - {do: select}
      - {do: travel}
    expect:
      entities: {paladin: [{health: 30, stats: {xp: 3}}], page: [], knight: []}

  - name: every unit of the squad has each relic
    script:
      - {do: travel}
      - {do: use, ability: bite, target: knight}
      - {do: use, ability: sword, target: wolf}
      - {do: use, ability: sword, target: wolf}
      - {do: take, reward: hardy}
      - {do: travel}
    expect:
      entities: {knight: [{health: 19, max_health: 25}], page: [{health: 8}], wolf: [{max_health: 8}]}
  - name: experience is carried though `carry` does not name it, and so is a promotion
    with:
      templates: {knight: {promotion: {to: paladin, experience: 3}}, paladin: {promotion: {experience: 99}}, wolf: {worth: 4}}
    script:
      - {do: travel}
      - {do: use, ability: bite, target: knight}
      - {do: use, ability: sword, target: wolf}
      - {do: use, ability: sword, target: wolf}
      - {do: skip}
      - {do: travel}
    expect:
      entities: {paladin: [{health: 30, stats: {xp: 3, experience: 1}}], knight: []}
