# The watch. A kill is worth experience, and a veteran keeps its rank for the rest of the run.
abilities:
  pike:  # a weapon: each strike may miss, and an enemy with a melee weapon strikes back
    name: Pike
    trigger: activate
    target: chosen
    where: [enemy]
    fight: {kind: melee, strikes: 3, accuracy: 0.75, first_strike: true}
    do: [{damage: 2}]
  ram:
    name: Ram
    trigger: activate
    target: chosen
    do: [{damage: {add: [2, grade]}}, {push: {distance: 1, collision: 2}}]
  gaff:
    name: Gaff
    trigger: activate
    range: 4
    straight: true
    target: chosen
    do: [{damage: {add: [2, grade]}}, {pull: {distance: 1, collision: 1}}]
  flare:  # it flies over rocks, and the blast pushes everything beside it outwards
    name: Flare
    trigger: activate
    min_range: 2
    range: 4
    straight: true
    sight: false
    target: tile
    do: [{damage: {add: [2, grade]}}]
    then: [{target: neighbours, do: [{push: {from: aim, collision: 1}}]}]

stats:
  grade: {name: Grade}

templates:
  pikeman:
    name: Pikeman
    price: 4
    health: 9
    actor: {moves: 3, zone_of_control: true}
    abilities: [pike]
    promotion: {to: sergeant, experience: 5}
    view: {shape: triangle}
  sergeant: {base: pikeman, name: Sergeant, price: 6, health: 12, output: 1.5, promotion: null}
  docker:
    name: Docker
    price: 4
    health: 10
    actor: {moves: 4}
    abilities: [ram]
    promotion: {to: foreman, experience: 5}
    view: {shape: square}
  foreman: {base: docker, name: Foreman, price: 6, health: 13, stats: {grade: 1}, promotion: null}
  gaffer:
    name: Gaffer
    price: 4
    health: 7
    actor: {moves: 4}
    abilities: [gaff]
    promotion: {to: harpooner, experience: 5}
    view: {shape: diamond}
  harpooner: {base: gaffer, name: Harpooner, price: 6, health: 9, stats: {grade: 1}, promotion: null}
  signaller:
    name: Signaller
    price: 4
    health: 6
    actor: {moves: 3}
    abilities: [flare]
    promotion: {to: gunner, experience: 5}
    view: {shape: star}
  gunner: {base: signaller, name: Gunner, price: 6, health: 8, stats: {grade: 1}, promotion: null}
