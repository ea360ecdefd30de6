// Finding a unit, and where it is.
#include "rulesets/defense/rules/units/unit.h"

#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/events.h"

OUT_OF_LINE Unit *unit_find_slowly(const Battle *battle, Id id) {
    Unit *unit = registry_find(&battle->state.entities, id);
    return unit && !unit->gone ? unit : NULL;
}

Point unit_position(const Battle *battle, const Unit *unit) {
    return unit->walk.path ? walker_position(battle, unit) : unit->position;
}

Event unit_event(const Battle *battle, Word kind, const Unit *unit, const Unit *other) {
    Event event = {.kind = kind, .entity = unit->id, .entity_template = unit->template->definition.word};
    event_put_other(&event, other);
    if (unit_role(unit) != ROLE_SPELL) event_put_point(&event, unit_position(battle, unit));
    return event;
}
