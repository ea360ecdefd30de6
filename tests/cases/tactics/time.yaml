# Turns, goes, rounds and the batch.
game: game.yml
cases:
  - name: goes are by falling initiative and then by id, whatever the seat
    with:
      levels:
        yard:
          units:
            - &ogre {template: ogre, seat: 1, at: [11, 4]}
            - &hero {template: hero, seat: 0, at: [0, 0]}
            - {template: rat, seat: 1, at: [5, 4]}
            - {template: rat, seat: 0, at: [5, 0]}
    script: [&pass {do: end_turn}, *pass, *pass, *pass]
    expect:
      state: {turn: 2, seat: 1, active: 3, order: [4, 2, 1]}
      entities: {rat: [{points: 10}, {points: 0}]}
      events: {unit_started: [{entity: 3}, {entity: 4}, {entity: 2}, {entity: 1}, {entity: 3, turn: 2}], turn_started: [{turn: 1}, {turn: 2}]}

  - name: a change of initiative waits for the next list
    with:
      statuses: {keen: {modify: [{stat: initiative, add: 10}]}}
      templates: {hero: {abilities: [{id: spur, trigger: activate, range: 20, target: chosen, do: [{status: keen}]}]}}
      levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [9, 0]}, {template: ogre, seat: 1, at: [9, 2]}]}}
    script: [{do: use, ability: spur, target: 3}, *pass, *pass, *pass]
    expect: {events: {unit_started: [{entity: 1}, {entity: 2}, {entity: 3}, {entity: 3}]}}

  - name: a go ends by itself when its points are spent
    script: [{do: move, to: [10, 0]}]
    expect: {state: {turn: 1, seat: 1, active: 2}, entities: {hero: {points: 0}, ogre: {points: 10}}}

  - name: rounds_per_turn is both the points and the time
    with:
      rules: {rounds_per_turn: 4}
      levels: {yard: {units: [*hero, *ogre, {template: wall, at: [5, 2], statuses: &fire [{id: burning, duration: 15}]}]}}
    script: [*pass, *pass]
    expect: {entities: {hero: {points: 4}, wall: {health: 96, statuses: [{duration: 11}]}}}

  - name: haste halves prices, rounding up, and ten rounds still pass
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [haste, {id: burning, duration: 15}]}, {template: ogre, seat: 1, at: [1, 0]}]}}}
    script: [&bolt {do: use, ability: bolt, target: ogre}, *bolt, *bolt, *bolt, *bolt]
    expect: {state: {active: 2}, entities: {hero: {health: 30, statuses: [{id: haste, duration: 0}, {duration: 5}]}, ogre: {health: 25}}}

  - name: slow adds to the price of each hex and each action
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [slow]}, {template: ogre, seat: 1, at: [4, 0]}]}}}
    script: [{do: move, to: [2, 0]}, *bolt]
    expect: {entities: {hero: {points: 2}}}

  - name: a round is grounds by age, then statuses, then the unit's own abilities
    with:
      rules: {rounds_per_turn: 1}
      templates: {hero: {abilities: [{id: fever, trigger: round, do: [{damage: 4}]}]}}
      levels:
        yard:
          units: [{template: hero, seat: 0, at: [0, 0], statuses: *fire}, *ogre]
          grounds: [{ground: fire, at: [0, 0]}, {ground: lava, at: [0, 0]}]
    script: [*pass]
    expect:
      events: {damaged: [{ability: fire, value: 1}, {ability: lava, value: 2}, {ability: burning, value: 1}, {ability: fever, value: 4}]}

  - name: a status given during a round waits for the next
    with:
      grounds: {embers: {abilities: [{trigger: round, target: occupant, do: [{status: {id: burning, duration: 3}}]}]}}
      levels: {yard: {grounds: [{ground: embers, at: [1, 0]}]}}
    script: [{do: move, to: [1, 0]}]
    expect: {entities: {hero: {health: 40, statuses: [{id: burning, duration: 3}]}}}

  - name: a refreshed status keeps its place and the longer duration
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], health: 20, statuses: [{id: burning, duration: 2}, {id: mending, duration: 9}]}, *ogre]}}}
    script: [{do: use, ability: ignite, target: hero}]
    expect:
      entities: {hero: {health: 20, statuses: [{id: burning, duration: 12}, {id: mending, duration: 6}]}}
      order: [{event: damaged}, {event: healed}, {event: damaged}, {event: healed}, {event: damaged}, {event: healed}]

  - name: a status removed before its place does nothing
    with:
      statuses: {wet: {abilities: [{trigger: round, do: [{remove_status: burning}]}]}}
      levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], statuses: [{id: wet, duration: 1}, {id: burning, duration: 9}]}, *ogre]}}
    script: [*pass]
    expect: {entities: {hero: {health: 40, statuses: []}}}

  - name: healing reports what was gained
    with: {levels: {yard: {units: [{template: hero, seat: 0, at: [0, 0], health: 36}, *ogre]}}}
    script: [&rest {do: use, ability: rest}]
    expect: {entities: {hero: {health: 40}}, events: {healed: [{value: 4}]}}

  - name: a cooldown counts the unit's rounds, those of the action included
    script: [*rest, *rest, *pass, *pass, {do: move, to: [1, 0]}, *rest, {do: move, to: [2, 0]}, *rest]
    expect:
      entities: {hero: {points: 6, cooldowns: [{ability: rest, rounds: 10}]}}
      events: {rejected: [{reason: not_available, turn: 1}, {reason: not_available, turn: 2}]}

  - name: a cooldown spaces out a unit's own round ability
    with: {templates: {hero: {abilities: [{trigger: round, cooldown: 4, do: [{damage: 1}]}]}}}
    script: [*pass, *pass, *pass]
    expect: {entities: {hero: {health: 35}}} # rounds 1, 5, 9, 13 and 17

  - name: the batch takes each unit's rounds whole, in id order, and only it is marked
    with:
      levels:
        yard:
          units:
            - {template: hero, seat: 0, at: [0, 0], statuses: [{id: burning, duration: 1}]}
            - *ogre
            - {template: wall, at: [9, 2], statuses: [{id: burning, duration: 2}]}
            - {template: wall, at: [3, 2], statuses: [{id: burning, duration: 2}]}
    script: [*pass, *pass]
    expect:
      events: {damaged: [{entity: 1, batch: null}, {entity: 3, batch: true}, {entity: 3, batch: true}, {entity: 4, batch: true}, {entity: 4, batch: true}]}

  - name: what catches fire during the batch burns in it only if its place is still to come
    with:
      templates:
        torch: {abilities: [{trigger: round, cooldown: 100, target: neighbours, do: [{status: {id: burning, duration: 15}}]}]}
      levels: {yard: {units: [*hero, *ogre, {template: wall, at: [4, 2]}, {template: torch, at: [5, 2]}, {template: wall, at: [6, 2]}]}}
    script: [*pass, *pass]
    expect: {entities: {wall: [{health: 100, statuses: [{duration: 15}]}, {health: 90, statuses: [{duration: 5}]}]}}

  - name: a minion passes its first turn in the batch, acts from the next, and lasts its lifetime
    script: [{do: use, ability: call, at: [2, 0]}, *pass, *pass, {do: move, to: [8, 0]}]
    expect:
      state: {turn: 2, active: 1}
      entities: {rat: null}
      events: {unit_started: [{entity: 1}, {entity: 2}, {entity: 3, seat: 0}, {entity: 1}], died: [{template: rat, position: [7, 0]}]}

  - name: a unit that dies before its go has none
    with: {levels: {yard: {units: [*hero, {template: ogre, seat: 1, at: [1, 0], health: 5}, *ogre]}}}
    script: [*bolt, *pass]
    expect: {state: {active: 3}}

  - name: after max_turns it is a timeout, and that turn's batch has passed
    with:
      rules: {max_turns: 2}
      levels: {yard: {units: [*hero, *ogre, {template: wall, at: [5, 2], statuses: [burning]}]}}
    script: [*pass, *pass, *pass, *pass, *pass]
    expect: {state: {outcome: timeout, turn: 2}, entities: {wall: {health: 80}}, events: {rejected: [{reason: game_ended}]}}

  - name: with nobody awake the turns run out by themselves
    with: {levels: {yard: {units: [{template: guard, seat: 0, at: [0, 0]}, {template: guard, seat: 1, at: [9, 0]}]}}}
    expect: {state: {outcome: timeout, turn: 200}, events: {unit_started: []}}

  - name: go, turn_start and turn_end fire once a turn
    with:
      templates:
        hero:
          abilities:
            - {id: at_end, trigger: turn_end, do: [{damage: 3}]}
            - {id: at_go, trigger: go, do: [{damage: 2}]}
            - {id: at_start, trigger: turn_start, do: [{damage: 1}]}
    script: [*pass, *pass]
    expect: {events: {damaged: [{value: 1}, {value: 2}, {value: 3, turn: 1}, {value: 1, turn: 2}, {value: 2}]}}
