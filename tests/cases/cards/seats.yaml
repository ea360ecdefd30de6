# One, three and four seats, and teams.
game:
  format: 1
  ruleset: cards
  templates:
    wolf: {attack: 2, health: 2}
    rat: {attack: 1}
    owl: {attack: 1}
    coin: {type: spell}
    spell: {type: spell, abilities: [{trigger: play, target: opponent, do: [{damage: 3}]}]}
    trap: {type: secret, abilities: [{trigger: before_defend, target: triggerer, do: [{damage: 1}]}]}
  decks:
    rats: {cards: {rat: 8}}
  levels:
    three: {position: [{board: [wolf], hand: [spell]}, {health: 2, board: [rat], hand: [coin]}, {board: [owl]}]}
    teams:
      position: [{board: [wolf], hand: [spell]}, {health: 2}, {board: [owl], hand: [coin]}, {health: 3, board: [rat]}]
      teams: [[0, 2], [1, 3]]
    dealt: {seats: [rats, rats, rats]}
    alone: {position: [{hand: [spell], board: [wolf]}]}

cases:
  - name: turns go round the table
    level: three
    script: [&end {do: end_turn}, *end, *end]
    expect: {state: {turn: 4, seat: 0}, events: {turn_started: [{seat: 1}, {seat: 2}, {seat: 0}]}}

  - name: any enemy can be attacked
    level: three
    script: [{do: attack, entity: wolf, target: seat2}]
    expect: {entities: {seat2: {health: 18}}}

  - name: a seat that dies is out, its cards leave play without dying, and its turn is skipped
    level: three
    script: [&finish {do: attack, entity: wolf, target: seat1}, *end]
    expect:
      state: {outcome: playing, seat: 2, eliminated: [1]}
      entities: {rat: {zone: discard}}
      events: {eliminated: [{seat: 1}], died: []}

  - name: the opponent is the next enemy that is still in
    level: three
    script: [*finish, &cast {do: play, entity: spell}]
    expect: {entities: {seat2: {health: 17}}}

  - name: a seat that is out cannot be chosen or found
    level: three
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: chosen, do: [{damage: 1}]}
            - {trigger: play, target: owner, do: [{add: {seen: {add: [{count: seats}, {count: hand}]}}}]}
    script: [*finish, {do: play, entity: spell, target: 2}, {do: play, entity: spell, target: seat2}]
    expect: {entities: {seat0: {stats: {seen: 2}}}, events: {rejected: [{reason: invalid_target}]}}

  - name: its hidden cards stay hidden
    level: three
    with: {levels: {three: {position: [{board: [wolf]}, {health: 2, hand: [coin], secrets: [trap]}, {}]}},
           templates: {trap: {abilities: [{trigger: kill, do: [draw]}]}}}
    seat: 0
    script: [*finish]
    expect: {state: {eliminated: [1]}, entities: {coin: [], trap: []}}

  - name: the last seat left wins
    level: three
    script: [{do: concede}, {do: concede}]
    expect: {state: {outcome: defeat, results: [defeat, defeat, victory]}}

  - name: a seat that dies on its own turn passes it on, and its waiting abilities are dropped
    level: three
    with:
      templates: {spell: {abilities: [{trigger: play, target: owner, do: [{damage: 20}], then: [{target: opponent, do: [{damage: 1}]}]}]}}
    script: [*cast]
    expect: {state: {outcome: playing, turn: 2, seat: 1}, entities: {seat1: {health: 2}}}

  - name: losing the aura of a seat that is out can kill
    level: three
    with:
      templates:
        rat: {abilities: [{trigger: ongoing, target: board, do: [{add: {health: 1}}]}]}
        owl: {health: 0}
    script: [*finish]
    expect: {entities: {owl: {zone: discard}}, events: {died: [{template: owl}]}}

  - name: a secret defends only its own seat
    level: three
    with: {levels: {three: {position: [{board: [wolf, rat]}, {secrets: [trap]}, {secrets: [trap]}]}}}
    script: [{do: attack, entity: wolf, target: seat2}]
    expect: {entities: {wolf: {health: 1}, seat1: {secrets: 1}, seat2: {secrets: 0}}}

  - name: each enemy's secret hears a card being played
    level: three
    with:
      templates: {trap: {abilities: [{trigger: play_other, target: owner, do: [{heal: 1}]}]}}
      levels: {three: {position: [{hand: [coin]}, {secrets: [trap, trap]}, {secrets: [trap]}]}}
    script: [{do: play, entity: coin}]
    expect: {events: {secret_revealed: [{seat: 1}, {seat: 2}]}}

  - name: a teammate cannot be attacked
    level: teams
    script: [{do: attack, entity: wolf, target: 3}]
    expect: {events: {rejected: [{reason: invalid_target}]}}

  - name: ally takes in a teammate's cards, and own does not
    level: teams
    with:
      templates:
        spell:
          abilities:
            - {trigger: play, target: board, where: [ally], do: [{add: {attack: 1}}]}
            - {trigger: play, target: board, where: [own], do: [{add: {attack: 10}}]}
            - {trigger: play, target: seats, where: [enemy], do: [{damage: 1}]}
    script: [*cast]
    expect: {entities: {wolf: {attack: 13}, owl: {attack: 2}, rat: {attack: 1}, seat1: {health: 1}, seat2: {health: 20}, seat3: {health: 2}}}

  - name: a teammate can be chosen through stealth, and cannot be given equipment
    level: teams
    with:
      templates:
        owl: {statuses: [stealth]}
        coin: {type: equipment}
        spell: {abilities: [{trigger: play, target: chosen, where: [ally], do: [{add: {attack: 1}}]}]}
      levels: {teams: {position: [{hand: [spell, coin]}, {}, {board: [owl]}, {}]}}
    script: [{do: play, entity: spell, target: owl}, {do: play, entity: coin, target: owl}]
    expect: {entities: {owl: {attack: 2}, coin: {zone: hand}}, events: {rejected: [{reason: invalid_target}]}}

  - name: a teammate's hand is hidden
    level: teams
    seat: 0
    expect: {entities: {coin: [], seat2: {hand: 1}}}

  - name: a team wins together once both its enemies are out
    level: teams
    script: [*finish, *cast]
    expect: {state: {outcome: victory, results: [victory, defeat, victory, defeat]}}

  - name: and a seat that is out still wins with its team
    level: teams
    script: [{do: concede}, {do: concede}, *end, {do: concede}]
    expect: {state: {outcome: victory, results: [victory, defeat, victory, defeat]}}

  - name: if all die at once the active seat's team may win
    level: teams
    with:
      rules: {both_dead: active_wins}
      templates: {spell: {abilities: [{trigger: play, target: seats, do: [{damage: 20}]}]}}
    script: [*cast]
    expect: {state: {results: [victory, defeat, victory, defeat]}}

  - name: the first seat rotates with the seed, and the others get the extra card
    level: dealt
    seed: 3
    with: {rules: {second_seat_card: coin}}
    expect: {state: {first: 2, seat: 2}, entities: {seat0: {hand: 5}, seat1: {hand: 5}, seat2: {hand: 4}}}

  - name: mulligans go in turn order, past a seat that concedes
    level: dealt
    seed: 2
    with: {rules: {mulligan: true}}
    script: [{do: concede, seat: 1}, {do: mulligan, seat: 2}, {do: mulligan, seat: 0}]
    expect: {state: {phase: main, seat: 2}, events: {rejected: []}}

  - name: a seat alone has no opponent, and takes every turn
    level: alone
    script: [*cast, *end]
    expect: {state: {outcome: playing, turn: 2, seat: 0}, events: {damaged: []}}

  - name: it loses when it dies
    level: alone
    with: {templates: {spell: {abilities: [{trigger: play, target: owner, do: [{damage: 20}]}]}}}
    script: [*cast]
    expect: {state: {results: [defeat]}}

  - name: a modifier on a card in the market, which is no seat's, reads seat 0 as its owner
    level: three
    with:
      statuses: {priced: {modify: [{stat: cost, add: {add: [owner.health, opponent.health, {count: opponent}]}}]}}
      templates: {coin: {statuses: [priced]}}
      levels: {three: {position: [{health: 5, market: [coin]}, {health: 2}, {}]}}
    expect: {entities: {coin: {cost: 8}}}
