// A seat's view of events: it is told what it could see as each one happened, however much later it reads them.
#include "rulesets/cards/view/view.h"

void cards_mark_hidden(const State *state, Event *event) {
    const Duel *duel = (const Duel *)state;
    event->flags = event_hidden_flags(event->flags, card_find(duel, event->entity), card_find(duel, event->other));
}

// That such a thing happened to a hidden card would itself say something about it.
static bool event_reveals_entity(Word kind) {
    return kind == EVENT_STATUS_ADDED || kind == EVENT_STATUS_REMOVED || kind == EVENT_SHIELD_CHANGED ||
           kind == EVENT_SIGNAL || kind == CARD_EVENT_TRANSFORMED || kind == EVENT_ROLLED || kind == CARD_EVENT_CHOSEN;
}

// Whether the event's `name` is that of something on a hidden card.
static bool name_is_hidden(Word kind, bool entity_hidden, bool other_hidden) {
    if (kind == EVENT_RESOURCE_CHANGED) return false;
    if (kind == CARD_EVENT_USED || kind == EVENT_LOOP_DETECTED) return entity_hidden;
    return other_hidden && kind != EVENT_STATUS_ADDED && kind != EVENT_STATUS_REMOVED && kind != EVENT_SHIELD_CHANGED;
}

bool cards_filter_event(int32_t viewer, Event *event) {
    const uint32_t viewers = viewer_seats(viewer);
    const bool entity_hidden = (event->flags >> ENTITY_HIDDEN_SHIFT) & viewers,
               other_hidden = (event->flags >> OTHER_HIDDEN_SHIFT) & viewers;
    if ((entity_hidden && event_reveals_entity(event->kind)) || (other_hidden && event->kind == EVENT_SIGNAL))
        return false;
    if (name_is_hidden(event->kind, entity_hidden, other_hidden)) event->name = 0;
    if (entity_hidden) event->entity = event->entity_template = 0;
    if (other_hidden || (entity_hidden && event->kind == CARD_EVENT_PLAYED)) event->other = event->other_template = 0;
    return true;
}
