# Strategies that use every field, each with the game that it is for.
tests/games/defense_fair.yaml:
  steps:
    - {do: build, template: sling}
    - {do: build, template: post, position: [3, 1.5], wait: 0.5}
    - {do: call_wave, tick: 20}
    - {repeat: 2, steps: [{do: build, template: sling}, {do: upgrade, template: onager}]}
    - {do: sell, entity: sling, if: [{at_least: [wave, 2]}]}
    - {do: build, template: raft, repeat: forever}
  avoid: [post, call_wave]
tests/games/defense_siege.yaml:
  steps:
    - {do: build, slot: 1, template: wall}
    - {do: upgrade, slot: 1, template: thrower}
    - {repeat: forever, steps: [{do: build, template: workshop}, {do: sell, entity: workshop, wait: 1}]}
tests/games/card_bazaar.yaml:
  buy: [{piece: crown, up_to: 2, if: [{at_least: [coins, 3]}]}, {piece: raid, rivals_own: 1}, penny]
  play: [{piece: spyglass, per_turn: 1}, play_all]
  hold: [{piece: echo, from_turn: 2, until_turn: 6}]
  choose: [penny]
  avoid: [thug]
  combos: [[echo, barter], [penny, penny, raid]]
tests/games/tactics_league.yaml:
  play: [{piece: muse, per_turn: 1, if: [{at_most: [mana, 1]}]}, club]
  hold: [wrap]
  combos: [[wrap, club]]
tests/games/run_cards.yaml:
  take: [thorn, {piece: hook, up_to: 2}, sleep]
  play: [jab]
  avoid: [pact]
  combos: [[jab, hook]]
