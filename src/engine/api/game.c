// The public calls for games.
#include "engine/api/api.h"

#include "engine/packs/load.h"
#include "engine/wire.h"
#include "sim/host.h"

typedef struct Changes {
    LIST(const char *) variants;
    const char *edits;
} Changes;

static const Field changes_fields[] = {
    {"variants", FIELD_LIST, AT(Changes, variants), ITEMS(const char *, FIELD_TEXT)},
    {"edits", FIELD_JSON, AT(Changes, edits)},
};

static const Shape changes_shape = {"changes", SHAPE_OF(Changes, changes_fields)};

static sand_result read_changes(const char *text, Problems *problems, LoadOptions *options) {
    const Json *value;
    sand_result result = api_parse(text, strlen(text), problems, &value);
    if (result < 0) return result;
    Changes changes = {.edits = NULL};
    Loader loader = {.arena = &problems->arena, .scratch = &problems->arena, .problems = problems};
    if (!load_struct(&loader, &changes_shape, value, &changes)) return SAND_ERROR_DATA;
    options->variants.items = changes.variants.items;
    options->variants.count = changes.variants.count;
    if (changes.edits) options->more_edits = json_get(value, "edits");
    return SAND_OK;
}

sand_result sand_game_new_with(const sand_host *host, const char *pack, size_t size, const char *changes,
                               sand_game **out, sand_buffer *problems) {
    Problems found = api_problems(host_allocator(host));
    LoadOptions options = {.host = host};
    if (out) *out = NULL;
    sand_result result = pack && out ? SAND_OK : SAND_ERROR_ARGUMENT;
    if (result >= 0 && changes) result = read_changes(changes, &found, &options);
    if (result >= 0) result = game_load_text(pack, size, &options, &found, out);
    return api_finish(result, &found, problems);
}

sand_result sand_game_new(const sand_host *host, const char *pack, size_t size, sand_game **out,
                          sand_buffer *problems) {
    return sand_game_new_with(host, pack, size, NULL, out, problems);
}

sand_word sand_game_word(const sand_game *game, const char *text) {
    return game && text ? words_find(&game->words, text) : 0;
}

const char *sand_game_text(const sand_game *game, sand_word word) {
    return game ? words_text(&game->words, word) : NULL;
}

int32_t sand_game_tick_rate(const sand_game *game) {
    return game && game->ruleset->real_time ? game->tick_rate : 0;
}

sand_result sand_game_info(const sand_game *game, sand_buffer *out) {
    if (!game || !out) return SAND_ERROR_ARGUMENT;
    buffer_clear(out);
    game_write_view(game, &(JsonWriter){.out = out}, NULL);
    return out->failed ? SAND_ERROR_MEMORY : SAND_OK;
}

void sand_game_free(sand_game *game) {
    game_free(game);
}
