// Records driven games.
#include "lab/batch/recordings.h"

#include "engine/play.h"
#include "engine/storage/recording.h"

enum { LEAD_IN_SECONDS = 3 };

sand_result driver_save_recording(Driver *driver, Buffer *out) {
    Buffer notes = {0};
    JsonWriter writer = {.out = &notes};
    json_begin_object(&writer, NULL);
    json_begin_array(&writer, "bots");
    EACH(const Text, bot, driver->setup.bots) json_write_string(&writer, NULL, *bot);
    json_end_array(&writer);
    json_end_object(&writer);
    sand_result result = notes.failed ? SAND_ERROR_MEMORY : state_save_recording(driver->state, notes.data, out);
    buffer_free(&notes);
    return result;
}

static const Event *find_bookmark(const State *state, Bookmark bookmark) {
    uint32_t count;
    const Event *events = state_events(state, &count);
    for (uint32_t index = 0; index < count; index++) {
        const Event *event = &events[index];
        if ((!bookmark.template || event->entity_template == bookmark.template) &&
            (!bookmark.index || event->index == bookmark.index))
            return event;
    }
    return NULL;
}

static sand_result play_to_bookmark(Driver *driver, uint64_t seed, Bookmark bookmark, int64_t *position) {
    const Game *game = driver->setup.game;
    state_log(driver->state, bookmark.kind ? UINT64_C(1) << bookmark.kind : 0);
    sand_result result = driver_start(driver, seed);
    Move move;
    for (int64_t moves = 0; result >= 0 && (result = driver_move(driver, INT32_MAX, &move)) > 0; moves++) {
        const Event *event = find_bookmark(driver->state, bookmark);
        if (event) {
            int64_t lead_in = (int64_t)LEAD_IN_SECONDS * game->tick_rate;
            *position = game->ruleset->real_time ? int_max(event->time - lead_in, 0) : moves;
            state_log(driver->state, 0);
        }
        state_clear_events(driver->state);
    }
    return result;
}

sand_result record_game_with_bookmark(const Setup *setup, uint64_t seed, Bookmark bookmark, Buffer *out,
                                      int64_t *position) {
    *position = 0;
    Problems problems = {0};
    Driver driver;
    sand_result result = driver_open(&driver, setup, &problems);
    if (result >= 0) result = state_record(driver.state);
    if (result >= 0) result = play_to_bookmark(&driver, seed, bookmark, position);
    if (result >= 0) result = driver_save_recording(&driver, out);
    driver_close(&driver);
    problems_free(&problems);
    return result;
}

sand_result record_game(const Setup *setup, uint64_t seed, Buffer *out) {
    int64_t position;
    return record_game_with_bookmark(setup, seed, (Bookmark){0}, out, &position);
}
