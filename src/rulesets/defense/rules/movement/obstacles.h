// Towers with health that stand on a lane, and stop the enemies on it.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_OBSTACLES_H
#define SAND_DEFENSE_RULES_MOVEMENT_OBSTACLES_H
#include "rulesets/defense/rules/units/unit.h"

// Where a path goes through a tower.
typedef struct Obstacle {
    uint32_t track;
    Id tower;
    int64_t left; // at the tower, in the units of PathProgress.left
} Obstacle;

void obstacles_stop_enemies(Battle *battle);             // those whose step has brought them to a tower
void obstacle_release(Battle *battle, Unit *enemy);      // it walks on
void obstacle_remove(Battle *battle, const Unit *tower); // it stops nobody any more
void obstacles_restore(Battle *battle); // releases those whose tower an edit has changed or moved off their lane

#endif
