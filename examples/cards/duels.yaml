# Whole games. Seeds come in pairs that deal the same cards, with each seat going first once.
levels:
  mirror: {name: A quarrel among lamplighters, seats: [lamplighters, lamplighters]}
  # Each guild against each other one. Together these levels fill the playtest's matchup table.
  lamps_and_mire: {name: Lamplighters against Mirefolk, seats: [lamplighters, mirefolk]}
  lamps_and_kites: {name: Lamplighters against Kitewrights, seats: [lamplighters, kitewrights]}
  lamps_and_ink: {name: Lamplighters against Inkwrights, seats: [lamplighters, inkwrights]}
  mire_and_kites: {name: Mirefolk against Kitewrights, seats: [mirefolk, kitewrights]}
  mire_and_ink: {name: Mirefolk against Inkwrights, seats: [mirefolk, inkwrights]}
  kites_and_ink: {name: Kitewrights against Inkwrights, seats: [kitewrights, inkwrights]}
