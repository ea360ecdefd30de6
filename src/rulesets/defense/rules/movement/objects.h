// Objects that move: by their own `motion`, or in flight from their summoner.
#ifndef SAND_DEFENSE_RULES_MOVEMENT_OBJECTS_H
#define SAND_DEFENSE_RULES_MOVEMENT_OBJECTS_H
#include "rulesets/defense/rules/units/unit.h"

// Of an object. One that is yet to arrive counts, so that it is seen to come to rest.
static inline bool object_moves(const Unit *object) {
    return object->is_down || template_is_moving_object(object->template);
}

// Where an object is or, while it is in flight, where it will land.
static inline Point object_site(const Unit *object) {
    return object->arrives_at ? object->post : object->position;
}

void objects_move(Battle *battle);

#endif
