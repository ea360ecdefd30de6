// Records driven games.
#include "lab/recordings.h"

#include "engine/recording.h"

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

sand_result record_game(const Setup *setup, uint64_t seed, Buffer *out) {
    Problems problems = {0};
    Driver driver;
    sand_result result = driver_open(&driver, setup, &problems);
    if (result >= 0) result = state_record(driver.state);
    if (result >= 0) result = driver_play(&driver, seed);
    if (result >= 0) result = driver_save_recording(&driver, out);
    driver_close(&driver);
    problems_free(&problems);
    return result;
}
