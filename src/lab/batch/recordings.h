// Recordings of driven games.
#ifndef SAND_LAB_BATCH_RECORDINGS_H
#define SAND_LAB_BATCH_RECORDINGS_H
#include "lab/batch/driver.h"
#include "lab/report.h"

// The recording of a driver whose state records, with notes that name its bots: {"bots": [...]}.
sand_result driver_save_recording(Driver *driver, Buffer *out);
sand_result record_game(const Setup *setup, uint64_t seed, Buffer *out); // plays it again from the start
// The same, with the position of the recording just before the bookmark, or 0 if that never comes.
sand_result record_game_with_bookmark(const Setup *setup, uint64_t seed, Bookmark bookmark, Buffer *out,
                                      int64_t *position);

#endif
