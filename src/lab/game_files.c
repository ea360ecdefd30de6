// Reads a game's files, and loads versions of it.
#include "lab/game_files.h"

#include "author/pack.h"
#include "engine/packs/load.h"

bool game_files_read(ProjectFiles *files, const sand_host *host, const char *path) {
    *files = (ProjectFiles){.host = host};
    files->path = arena_text(&files->sources.arena, path, strlen(path));
    if (!files->path) return sources_out_of_memory(&files->sources);
    files->pack = pack_read(&files->sources, files->path);
    return files->pack != NULL;
}

void game_files_free(ProjectFiles *files) {
    sources_free(&files->sources);
}

sand_result recipe_load(const GameRecipe *recipe, Problems *problems, Game **game, Script *script) {
    LoadOptions options = {
        .host = recipe->host,
        .variants = {recipe->variants.items, recipe->variants.count},
        .edits = {recipe->edits.items, recipe->edits.count},
    };
    sand_result result = game_load(recipe->pack, &options, problems, game);
    if (result < 0) return result;
    return script_read(*game, recipe->script, problems, script) ? SAND_OK : SAND_ERROR_DATA;
}

sand_result version_open(GameVersion *version, const GameRecipe *recipe, Problems *problems) {
    *version = (GameVersion){0};
    sand_result result = recipe_load(recipe, &version->scratch, &version->game, &version->script);
    if (result >= 0 || result == SAND_ERROR_MEMORY) return result;
    // Problems point into the arena of the load that found them, so load once more to find them in the caller's.
    version_close(version);
    return recipe_load(recipe, problems, &version->game, &version->script);
}

void version_close(GameVersion *version) {
    if (version->game) game_free(version->game);
    problems_free(&version->scratch);
    *version = (GameVersion){0};
}

Setup version_setup(const GameVersion *version, Setup original) {
    original.game = version->game;
    original.level = game_level(version->game, original.level->id);
    original.script = version->script;
    memset(original.practised, 0, sizeof original.practised);
    return original;
}

const Definition *level_find(const Game *game, const char *id, Problems *problems) {
    const Definition *level = game_level(game, id);
    if (level) return level;
    Suggestion suggestion = {.typed = id};
    for (uint32_t index = 0; index < game->levels->count; index++)
        suggestion_offer(&suggestion, ((const Definition *)section_at(game->levels, index))->id);
    problem_error(problems, NULL, "unknown_level", "unknown level \"%s\"", id);
    problem_suggest(problems, &suggestion);
    return NULL;
}
