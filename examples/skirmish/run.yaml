# Four nights. Wounds, experience and ranks last from one to the next, and the dead stay dead.
statuses:
  oilskins: {name: Oilskins, modify: [{stat: max_health, add: 2}]}
  sea_boots: {name: Sea boots, modify: [{stat: max_moves, add: 1}]}

rewards:
  broth: {name: Hot broth, heal: 4}
  sleep: {name: Sleep, heal_share: 1}
  drill: {name: Drill, upgrade: 1}

pools:
  stores: {rewards: [broth, oilskins, sea_boots, pikeman]}

stops:
  dusk: {name: First night, battle: strand, offers: [{from: stores, count: 2}]}
  night: {name: A night on watch, battle: [jetty, saltings], offers: [{from: stores, count: 2}]}
  inn: {name: The inn, kind: rest, offers: [{rewards: [sleep, drill]}]}
  spring_tide: {name: The spring tide, kind: boss, battle: headland}

runs:
  watch:
    name: The watch
    start: {add: [docker, gaffer, signaller]}
    upgrades: {pikeman: sergeant, docker: foreman, gaffer: harpooner, signaller: gunner}
    floors: [dusk, {stops: night, repeat: 2}, inn, spring_tide]
