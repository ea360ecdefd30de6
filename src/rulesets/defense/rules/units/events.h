// Emitting events about units.
#ifndef SAND_DEFENSE_RULES_UNITS_EVENTS_H
#define SAND_DEFENSE_RULES_UNITS_EVENTS_H
#include "rulesets/defense/rules/units/unit.h"

static inline void event_put_other(Event *event, const Unit *other) {
    event->other = other ? other->id : 0;
    event->other_template = other ? other->template->definition.word : 0;
}

static inline void event_put_point(Event *event, Point point) {
    event->flags |= SAND_HAS_POINT;
    event->x = point.x;
    event->y = point.y;
}

static inline void event_put_value(Event *event, Num value) {
    event->flags |= SAND_HAS_VALUE;
    event->value = value;
}

static inline void event_put_index(Event *event, int32_t index) {
    event->flags |= SAND_HAS_INDEX;
    event->index = index;
}

// Only a level of several seats says whose it is.
static inline void event_put_seat(const Battle *battle, Event *event, int32_t seat) {
    if (!battle_is_cooperative(battle)) return;
    event->flags |= SAND_HAS_SEAT;
    event->seat = seat;
}

Event unit_event(const Battle *battle, Word kind, const Unit *unit, const Unit *other); // with its position

static inline void unit_emit(Battle *battle, Word kind, const Unit *unit, const Unit *other) {
    if (state_hears(&battle->state, kind)) state_emit(&battle->state, unit_event(battle, kind, unit, other));
}

static inline void unit_emit_value(Battle *battle, Word kind, const Unit *unit, const Unit *other, Num value) {
    if (!state_hears(&battle->state, kind)) return;
    Event event = unit_event(battle, kind, unit, other);
    event_put_value(&event, value);
    state_emit(&battle->state, event);
}

#endif
