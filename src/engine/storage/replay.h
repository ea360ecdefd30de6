// An open recording. recording.h has the calls.
#ifndef SAND_ENGINE_STORAGE_REPLAY_H
#define SAND_ENGINE_STORAGE_REPLAY_H
#include "engine/storage/recorder.h"
#include "engine/storage/recording.h"

enum { BOOKMARK_LIMIT = 64, BOOKMARK_BYTES = 32 << 20 };

// A copy of the state as it was on arriving at a position, so that going back need not start again.
typedef struct ReplayBookmark {
    State *state; // or NULL
    uint32_t sent, checked;
} ReplayBookmark;

struct sand_replay {
    Arena arena;
    Game *game;
    State *state;
    State *start; // NULL for the start of the level
    const Definition *level;
    uint64_t seed, final_hash;
    LIST(TimedCommand) commands;
    LIST(Checkpoint) checkpoints;
    int64_t length, position, start_time;
    uint32_t sent, checked; // how many of the commands and checkpoints are behind

    ReplayBookmark bookmarks[BOOKMARK_LIMIT]; // the one at index i is for the position i * spacing; 0 is never used
    int64_t spacing;
    uint32_t every;       // only indexes that this divides are kept; it doubles when they take too much memory
    size_t bookmark_room; // in bytes
};

sand_result replay_begin(Replay *replay); // once it has been read

#endif
