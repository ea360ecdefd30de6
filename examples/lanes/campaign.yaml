# A variant is a named list of edits. Try one with `--variant stormy`.
variants:
  calm: {name: Calm night, edits: ["levels.*.gold*=1.25"]}
  misty: {name: Misty night, edits: []}
  stormy: {name: Stormy night, edits: ["levels.*.gold*=0.8", "templates.*.bounty.gold*=0.9"]}

  long_slings:
    name: Long slings
    edits:
      - templates.perch.ranged.range+=0.2
      - templates.blind.ranged.range+=0.2
      - templates.heron.ranged.range+=0.2
  whale_oil: {name: Whale oil, edits: ["templates.lamp.ranged.cooldown*=0.92", "templates.stormglass.ranged.cooldown*=0.92"]}
  bellows: {name: Bellows, edits: ["templates.kettle.ranged.cooldown*=0.92"]}   # its upgrades inherit the change
  hot_suppers: {name: Hot suppers, edits: ["templates.post.barracks.respawn*=0.8"]}
  dry_powder: {name: Dry powder, edits: ["templates.flare.spell.cooldown*=0.8"]}
  town_purse: {name: The town purse, edits: ["levels.*.gold+=40"]}

campaign:
  levels:                         # each opens when the one before it is won
    - causeway
    - eel_weir
    - two_bridges
    - churchyard
    - sluices
    - {level: lamp_hill, stars: 8}
  difficulties: [calm, misty, stormy]
  shop:                           # paid for with stars; each rank applies its variant once more
    slings:
      name: Long slings
      view: {text: Perches and their upgrades reach further.}
      ranks: [{cost: 1, variant: long_slings}, {cost: 2, variant: long_slings}]
    oil:
      name: Whale oil
      view: {text: Lamps shoot faster.}
      ranks: [{cost: 1, variant: whale_oil}, {cost: 2, variant: whale_oil}]
    bellows:
      name: Bellows
      view: {text: Kettles shoot faster.}
      ranks: [{cost: 1, variant: bellows}, {cost: 2, variant: bellows}]
    suppers:
      name: Hot suppers
      view: {text: Fallen soldiers return sooner.}
      ranks: [{cost: 1, variant: hot_suppers}]
    powder:
      name: Dry powder
      view: {text: The flare is ready sooner.}
      after: [bellows]
      ranks: [{cost: 2, variant: dry_powder}]
    purse:
      name: The town purse
      view: {text: More gold at the start of each level.}
      after: [suppers]
      ranks: [{cost: 2, variant: town_purse}, {cost: 3, variant: town_purse}]
