// What a run carries into and out of a tower defence battle: lives, and towers and spells besides the level's own.
// Relics are statuses of each tower that is built, and of each hero.
#ifndef SAND_DEFENSE_CARRIER_H
#define SAND_DEFENSE_CARRIER_H
#include "sim/loadout.h"

extern const Carrier defense_carrier;

#endif
