# Whole games. Seeds come in pairs that deal the same cards, with each seat going first once.
levels:
  mirror: {name: A quarrel among lamplighters, seats: [lamplighters, lamplighters]}
  # Each guild against each other one. Together these levels fill the playtest's matchup table.
  lamps_and_mire: {seats: [lamplighters, mirefolk]}
  lamps_and_kites: {seats: [lamplighters, kitewrights]}
  lamps_and_ink: {seats: [lamplighters, inkwrights]}
  mire_and_kites: {seats: [mirefolk, kitewrights]}
  mire_and_ink: {seats: [mirefolk, inkwrights]}
  kites_and_ink: {seats: [kitewrights, inkwrights]}
