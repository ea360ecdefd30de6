# A status modifies stats, sets flags, or has abilities of its own. Whoever gives one says how long it lasts, and can
# pass a number that the status reads as `value`.
statuses:
  tarred:                         # a slow: `value` is the share of speed that is lost
    name: Tarred
    view: {color: "#4a3b2a"}
    stack: strongest              # a weak slow never prolongs a strong one
    modify: [{stat: speed, mul: {sub: [1, value]}}]
  dazzled:
    name: Dazzled
    view: {color: "#fff3b0"}
    stunned: true
  snared:
    name: Snared
    view: {color: "#8a7a4f"}
    held: true                    # it cannot walk, but it can still fight
  nettled:                        # damage over time is only an ability on a timer
    name: Nettled
    view: {color: "#7fb241"}
    abilities: [{trigger: every, do: [{damage: {kind: poison, amount: value}}]}]
  mending:                        # and so is healing over time
    name: Mending
    view: {color: "#9be0a8"}
    abilities: [{trigger: every, do: [{heal: value}]}]
  warded:
    name: Warded
    view: {color: "#a9d6f5"}
    shield: {amount: value}
  heartened:
    name: Heartened
    view: {color: "#ffd166"}
    modify: [{stat: output, mul: {add: [1, value]}}]
  hurried:
    name: Hurried
    view: {color: "#c6e377"}
    modify: [{stat: speed, mul: 1.3}]
  snuffed:
    name: Snuffed
    view: {color: "#39404d"}
    disarmed: true
  submerged:
    name: Submerged
    view: {color: "#2f5d62"}
    concealed: true               # nothing can aim at it or block it, but a splash still hits
