// A match's events. Each tick is played many times, and the host hears of each thing that happens in it once.
#include "engine/rollback/match.h"

#include "base/hash.h"
#include "engine/api/api.h"
#include "engine/play.h"

// Ids, amounts and positions are left out of the key. A late command shifts them, yet to a player it is the same event.
static uint64_t event_key(const Event *event) {
    const uint32_t parts[] = {
        event->kind,           event->name,           event->reason,         event->damage_kind, event->entity_template,
        event->other_template, (uint32_t)event->seat, (uint32_t)event->index};
    return hash_bytes(parts, sizeof parts);
}

// NULL if memory ran out.
static EventTally *frame_tally(Match *match, MatchFrame *frame, const Event *event) {
    uint64_t key = event_key(event);
    EACH(EventTally, tally, frame->tallies)
        if (tally->key == key) return tally;
    EventTally *tally = ARRAY_PUSH(&match->game->allocator, frame->tallies);
    if (tally) *tally = (EventTally){key};
    if (!tally) match->error = SAND_ERROR_MEMORY;
    return tally;
}

static void append_event(Match *match, Array *events, const Event *event, uint32_t flags) {
    Event *slot = array_push(&match->game->allocator, events, sizeof *slot);
    if (!slot) {
        match->error = SAND_ERROR_MEMORY;
        return;
    }
    *slot = *event;
    slot->flags |= flags;
}

// Counts the event, and says whether the host has already been given that many with its key.
static bool was_announced(EventTally *tally) {
    return tally && ++tally->seen <= tally->announced;
}

void match_announce_predicted(Match *match, MatchFrame *frame) {
    uint32_t count;
    const Event *events = state_events(match->present, &count);
    EACH(EventTally, tally, frame->tallies) tally->seen = 0;
    for (uint32_t i = 0; i < count; i++) {
        EventTally *tally = frame_tally(match, frame, &events[i]);
        if (!tally || was_announced(tally)) continue;
        tally->announced++;
        append_event(match, &frame->announced.raw, &events[i], 0);
        append_event(match, &match->events.raw, &events[i], SAND_PREDICTED);
    }
    state_clear_events(match->present);
}

void match_announce_confirmed(Match *match, MatchFrame *frame) {
    uint32_t count;
    const Event *events = state_events(match->confirmed, &count);
    EACH(EventTally, tally, frame->tallies) tally->seen = 0;
    for (uint32_t i = 0; i < count; i++) {
        bool repeated = was_announced(frame_tally(match, frame, &events[i]));
        append_event(match, &match->events.raw, &events[i], SAND_CONFIRMED | (repeated ? SAND_REPEATED : 0));
    }
    EACH(const Event, event, frame->announced) {
        EventTally *tally = frame_tally(match, frame, event);
        if (tally && tally->seen) {
            tally->seen--;
        } else {
            append_event(match, &match->events.raw, event, SAND_RETRACTED);
        }
    }
    frame->announced.count = frame->tallies.count = 0;
    state_clear_events(match->confirmed);
}

sand_result sand_match_events(sand_match *match, int32_t viewer, sand_event *out, uint32_t capacity, size_t stride) {
    if (!match) return SAND_ERROR_ARGUMENT;
    return api_copy_events(match->confirmed, viewer, match->events.items, match->events.count, out, capacity, stride);
}

void sand_match_events_clear(sand_match *match) {
    if (match) match->events.count = 0;
}
