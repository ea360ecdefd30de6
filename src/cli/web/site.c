// Loads a game for the browser.
#include "cli/web/site.h"

#include "author/files.h"
#include "bots/bot.h"
#include "engine/packs/load.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void find_stem(Site *site, const char *game) {
    if (path_is_folder(game)) return;
    const char *name = path_name(game), *dot = strrchr(name, '.');
    snprintf(site->stem, sizeof site->stem, "%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
    if (strcmp(site->stem, "game") == 0) site->stem[0] = '\0';
}

static bool has_chosen_level(const Project *project) {
    const Arguments *levels = &project->options->levels;
    return levels->count && game_level(project->game, levels->items[0]);
}

static sand_result check_options(Project *project, bool first) {
    const Options *options = project->options;
    Problems *problems = &project->sources.problems;
    if (options->host) problem_error(problems, NULL, "plugin", "a plug-in is native code, which a browser cannot run");
    if (options->levels.count > 1 || options->bots.count > 1)
        problem_error(problems, NULL, "repeated_option", "the player takes one --level, and one --bot");
    else if (first && options->levels.count && !has_chosen_level(project))
        problem_error(problems, NULL, "unknown_level", "the game has no level \"%s\"", options->levels.items[0]);
    if (problems->errors) return SAND_ERROR_DATA;
    Bot *bot = NULL;
    sand_result result = options->bots.count ? bot_new(project->game, options->bots.items[0], problems, &bot) : SAND_OK;
    if (bot) bot_free(bot);
    return result;
}

// The page offers every variant, so each is tried. A game whose own content is good starts all the same, with warnings.
static sand_result check_variants(Project *project, bool first) {
    Problems *problems = &project->sources.problems;
    const Options *options = project->options;
    const LoadOptions load = {.host = options->host,
                              .variants = {options->variants.items, options->variants.count},
                              .edits = {options->edits.items, options->edits.count},
                              .try_variants = true};
    Game *game = NULL;
    const sand_result result = game_load(project->pack, &load, problems, &game);
    game_free(game);
    if (!first || result != SAND_ERROR_DATA) return result;
    EACH(Problem, problem, problems->list) problem->warning = true;
    problems->errors = 0;
    return SAND_OK;
}

sand_result site_load(Site *site, const Options *options, bool first) {
    *site = (Site){0};
    Project *project = &site->project;
    Sources *sources = &project->sources;
    sand_result result = project_load(project, options, options->operands.items[0], false);
    if (result >= 0) result = check_options(project, first);
    if (result >= 0 && project->game->variants.count) result = check_variants(project, first);
    if (result < 0) return result;
    // Only the files' own tree has positions for a warning, and only the baked one has the edits.
    const Json *pack = project->pack;
    if (options->variants.count || options->edits.count)
        pack = json_parse(&sources->arena, project->game->pack, project->game->pack_size, 0, &sources->problems);
    site->folder = assets_folder(project->path);
    find_stem(site, project->path);
    return pack && site->folder && assets_read(&site->assets, sources, pack, site->folder) ? SAND_OK
                                                                                           : SAND_ERROR_MEMORY;
}

void site_close(Site *site) {
    assets_free(&site->assets);
    free(site->folder);
    project_close(&site->project);
}

const char *site_title(const Site *site) {
    const char *name = site->project.game->name;
    if (name) return name;
    return *site->stem ? site->stem : path_name(site->folder);
}

void site_write(const Site *site, JsonWriter *writer) {
    const Options *options = site->project.options;
    json_write_string(writer, "title", site_title(site));
    // As text, since a browser's own JSON reader would round the numbers.
    json_write_string(writer, "pack", site->project.game->pack);
    json_begin_object(writer, "assets");
    EACH(const Asset, asset, site->assets) json_write_string(writer, asset->written, asset->address);
    json_end_object(writer);
    if (has_chosen_level(&site->project)) json_write_string(writer, "level", options->levels.items[0]);
    if (options->bots.count) json_write_string(writer, "bot", options->bots.items[0]);
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, options->seed);
    if (GIVEN(options, SEED)) json_write_string(writer, "seed", seed);
}
