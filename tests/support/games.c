// Games for tests.
#include "support/games.h"

#include "author/pack.h"
#include "support/problems.h"
#include "support/test.h"

#include <stdlib.h>

static void *counting_resize(void *context, void *block, size_t size) {
    Counting *counting = context;
    if (!size) {
        counting->blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (++counting->allocations == counting->fail_at) return NULL;
    counting->blocks += block == NULL;
    return realloc(block, size);
}

void counting_start(Counting *counting) {
    *counting = (Counting){.allocator = {counting_resize, counting}};
}

static Game *load_or_fail(Sources *sources, const Json *pack, const LoadOptions *options) {
    Game *game = NULL;
    if (pack) game_load(pack, options, &sources->problems, &game);
    if (!game) show_problems(sources, &sources->problems);
    sources_free(sources);
    assert_non_null(game);
    return game;
}

Game *test_game_file(const char *path, const LoadOptions *options) {
    Sources sources = {0};
    return load_or_fail(&sources, pack_read(&sources, path), options);
}

Game *test_game_text(const char *yaml, const LoadOptions *options) {
    Sources sources = {0};
    return load_or_fail(&sources, sources_parse(&sources, "game.yaml", yaml, strlen(yaml)), options);
}
