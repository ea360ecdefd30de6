// Plays one game four ways at once, and compares them after every step.
#include "lab/checks/synctest.h"

#include "engine/play.h"
#include "engine/storage/snapshot.h"
#include "engine/wire.h"

#include <string.h>

enum { TICKS_IN_MOVE = 256 };

sand_result sync_open(SyncTest *sync, const Setup *setup, Problems *problems) {
    *sync = (SyncTest){0};
    State **states[] = {&sync->plain, &sync->cloned, &sync->reloaded, &sync->spare};
    for (size_t index = 0; index < COUNT_OF(states); index++) {
        *states[index] = state_new(setup->game);
        if (!*states[index]) return SAND_ERROR_MEMORY;
        state_log(*states[index], EVERY_EVENT);
    }
    sync->plain->plain = true;
    return driver_open(&sync->driver, setup, problems);
}

void sync_close(SyncTest *sync) {
    State *states[] = {sync->plain, sync->cloned, sync->reloaded, sync->spare};
    for (size_t index = 0; index < COUNT_OF(states); index++)
        if (states[index]) state_free(states[index]);
    driver_close(&sync->driver);
    buffer_free(&sync->snapshot);
    buffer_free(&sync->difference);
}

sand_result sync_start(SyncTest *sync, uint64_t seed) {
    sync->culprit = NULL;
    buffer_clear(&sync->difference);
    State *states[] = {sync->plain, sync->cloned, sync->reloaded};
    sand_result result = driver_start(&sync->driver, seed);
    for (size_t index = 0; index < COUNT_OF(states) && result >= 0; index++)
        result = state_reset(states[index], sync->driver.setup.level, seed);
    return result;
}

static void print_event(SyncTest *sync, const Event *event) {
    if (event)
        event_write(sync->plain->game, event, &(JsonWriter){.out = &sync->difference}, NULL);
    else
        buffer_print(&sync->difference, "none");
}

static bool events_agree(SyncTest *sync, const State *other) {
    uint32_t count, plain_count, index = 0;
    const Event *events = state_events(other, &count), *plain = state_events(sync->plain, &plain_count);
    while (index < count && index < plain_count && memcmp(&events[index], &plain[index], sizeof(Event)) == 0) index++;
    if (index == count && index == plain_count) return true;
    buffer_printf(&sync->difference, "events[%u]: ", index);
    print_event(sync, index < count ? &events[index] : NULL);
    buffer_print(&sync->difference, " against ");
    print_event(sync, index < plain_count ? &plain[index] : NULL);
    return false;
}

// 1 if the state is as the plain one is, 0 after naming the culprit, or an error.
static sand_result compare(SyncTest *sync, State *other, const char *name) {
    if (state_hash(other) != state_hash(sync->plain)) {
        sand_result result = state_difference(other, sync->plain, &sync->difference);
        if (result < 0) return result;
        if (result == 0) buffer_print(&sync->difference, "the hash, though no stored field");
    } else if (!other->logged || events_agree(sync, other)) {
        return 1;
    }
    sync->culprit = name;
    return 0;
}

// Like a client that guessed wrong: it runs the step, goes back, and runs it again.
static sand_result roll_back_by_clone(SyncTest *sync, const Move *step) {
    sand_result result = state_copy(sync->spare, sync->cloned);
    if (result >= 0) result = move_apply(sync->cloned, step);
    if (result >= 0) result = state_copy(sync->cloned, sync->spare);
    if (result >= 0) result = move_apply(sync->cloned, step);
    return result < 0 ? result : compare(sync, sync->cloned, "clone");
}

static sand_result reload(SyncTest *sync) {
    Problems problems = {0};
    sand_result result = state_load(sync->reloaded, sync->snapshot.data, sync->snapshot.size, false, &problems);
    if (result == SAND_ERROR_DATA && problems.list.count) {
        const Problem *problem = &problems.list.items[0];
        sync->culprit = "snapshot";
        if (problem->value) json_print_path(problem->value, &sync->difference);
        buffer_printf(&sync->difference, "%sit does not load: %s", sync->difference.size ? ": " : "", problem->message);
    }
    problems_free(&problems);
    return result;
}

static sand_result roll_back_by_snapshot(SyncTest *sync, const Move *step) {
    sand_result result = state_save(sync->reloaded, &sync->snapshot);
    if (result >= 0) result = move_apply(sync->reloaded, step);
    if (result >= 0) result = reload(sync);
    if (sync->culprit) return 0;
    state_clear_events(sync->reloaded);
    if (result >= 0) result = move_apply(sync->reloaded, step);
    return result < 0 ? result : compare(sync, sync->reloaded, "snapshot");
}

static sand_result check_step(SyncTest *sync, const Move *step) {
    state_clear_events(sync->plain);
    sand_result result = move_apply(sync->plain, step);
    if (result >= 0) result = roll_back_by_clone(sync, step);
    return result > 0 ? roll_back_by_snapshot(sync, step) : result;
}

sand_result sync_move(SyncTest *sync) {
    Move move;
    sand_result result = driver_move(&sync->driver, TICKS_IN_MOVE, &move);
    if (result <= 0) return result;
    if (!move.ticks) result = check_step(sync, &move);
    for (uint32_t tick = 0; tick < move.ticks && result > 0 && sync->plain->outcome == SAND_PLAYING; tick++)
        result = check_step(sync, &(Move){.ticks = 1});
    return result > 0 ? compare(sync, sync->driver.state, "shortcuts") : result;
}
