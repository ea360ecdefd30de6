// The games that inputs name, and the memory that they may have.
#include "author/pack.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>

enum { BLOCK_CAP = 16 << 20 }; // a legal game can be far larger than a fuzzer has time for

static void *resize_capped(void *context, void *block, size_t size) {
    (void)context;
    if (!size) free(block);
    return size && size <= BLOCK_CAP ? realloc(block, size) : NULL;
}

const LoadOptions *capped_options(void) {
    static sand_host *host;
    static LoadOptions options;
    if (!host) REQUIRE(sand_host_new(&(sand_allocator){resize_capped}, NULL, 0, 0, &host, NULL) == SAND_OK);
    options.host = host;
    return &options;
}

typedef struct KnownGame {
    char *path;
    Game *game;
} KnownGame;

static ARRAY(KnownGame) known;

static void load_known(const char *path) {
    Sources sources = {0};
    KnownGame *entry = ARRAY_PUSH(NULL, known);
    entry->path = strdup(path);
    const Json *pack = pack_read(&sources, path);
    REQUIRE(pack && game_load(pack, capped_options(), &sources.problems, &entry->game) == SAND_OK);
    sources_free(&sources);
}

const Game *known_game(const char *path) {
    if (!known.count) each_path("{" GAME_PATHS "," RELEASED_GAME_PATHS "}", load_known);
    EACH(const KnownGame, entry, known) {
        if (path && strcmp(entry->path, path) == 0) return entry->game;
    }
    return NULL;
}

void require_reported(sand_result result, const Problems *problems) {
    REQUIRE(result != SAND_ERROR_DATA || problems->errors);
    Buffer text = {0};
    Problems again = {0};
    problems_write(problems, &(JsonWriter){.out = &text}, NULL);
    REQUIRE(json_parse(&again.arena, text.data, text.size, 0, &again));
    problems_free(&again);
    buffer_free(&text);
}
