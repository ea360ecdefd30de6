// The recordings that one page carries. A pack is kept once however many of them hold it, and both the games that are
// played for them and their bytes are bounded.
#ifndef SAND_LAB_BATCH_REPLAY_BUNDLE_H
#define SAND_LAB_BATCH_REPLAY_BUNDLE_H
#include "lab/batch/recordings.h"

enum { BUNDLE_GAMES = 600, BUNDLE_BYTES = 12 << 20, NOT_RECORDED = -1 };

// A recording's text, less its pack.
typedef struct BundledRecording {
    const char *before, *after;
    uint32_t pack;
} BundledRecording;

// Zero is an empty bundle that allows nothing yet.
typedef struct ReplayBundle {
    Arena arena;
    ARRAY(Text) packs; // as quoted in a recording
    ARRAY(BundledRecording) takes;
    size_t bytes;
    uint32_t games, allowed;
} ReplayBundle;

typedef struct ReplayClip {
    int32_t take; // or NOT_RECORDED
    int64_t position;
} ReplayClip;

// Allows the next of so many parts, such as levels, its share of the games that are left.
void bundle_begin_part(ReplayBundle *bundle, uint32_t parts_left);
sand_result bundle_add(ReplayBundle *bundle, const Setup *setup, uint64_t seed, Bookmark bookmark, ReplayClip *out);
void bundle_write(const ReplayBundle *bundle, JsonWriter *writer); // into an open object: "packs" and "takes"
void bundle_free(ReplayBundle *bundle);

#endif
