// The recordings that one page carries. A pack is kept once however many of them hold it, and both the games that are
// played for them and their bytes are bounded.
#ifndef SAND_LAB_STUDIES_REPLAY_BUNDLE_H
#define SAND_LAB_STUDIES_REPLAY_BUNDLE_H
#include "lab/batch/recordings.h"

enum { ALBUM_GAMES = 600, ALBUM_BYTES = 12 << 20, NOT_RECORDED = -1 };

// A recording's text, less its pack.
typedef struct Take {
    const char *before, *after;
    uint32_t pack;
} Take;

// Zero is an empty album that allows nothing yet.
typedef struct Album {
    Arena arena;
    ARRAY(Text) packs; // as quoted in a recording
    ARRAY(Take) takes;
    size_t bytes;
    uint32_t games, allowed;
} Album;

typedef struct Clip {
    int32_t take; // or NOT_RECORDED
    int64_t position;
} Clip;

// Allows the next of so many parts, such as levels, its share of the games that are left.
void album_begin_part(Album *album, uint32_t parts_left);
sand_result album_add(Album *album, const Setup *setup, uint64_t seed, Cue cue, Clip *out);
void album_write(const Album *album, JsonWriter *writer); // into an open object: "packs" and "takes"
void album_free(Album *album);

#endif
