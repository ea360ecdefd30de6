// Loads the game that the command line names.
#include "cli/project.h"

#include "author/files.h"
#include "author/pack.h"
#include "engine/packs/load.h"
#include "lab/game_files.h"
#include "system/filesystem.h"

#include <string.h>

sand_result project_load(Project *project, const Options *options, const char *path, bool thorough) {
    *project = (Project){.options = options, .path = path};
    Problems *problems = &project->sources.problems;
    project->pack = pack_read(&project->sources, path);
    if (!project->pack) return SAND_ERROR_DATA;
    LoadOptions load = {
        .host = options->host,
        .variants = {options->variants.items, options->variants.count},
        .edits = {options->edits.items, options->edits.count},
        .try_variants = thorough,
    };
    sand_result result = game_load(project->pack, &load, problems, &project->game);
    if (result < 0 || !options->script) return result;
    project->script_source = sources_read(&project->sources, options->script, NULL);
    bool read =
        project->script_source && script_read(project->game, project->script_source, problems, &project->script);
    return read ? SAND_OK : SAND_ERROR_DATA;
}

bool problems_accept(const Sources *sources, Problems *problems, sand_result result) {
    Buffer lines = {0};
    sources_format(sources, problems, &lines, terminal_has_colour(stderr));
    fputs(lines.failed ? "sandtable: error: out of memory\n" : buffer_text(&lines), stderr);
    buffer_free(&lines);
    if (result < 0 && !problems->errors) complain("%s", failure_text(result));
    problems->list.count = 0;
    problems->errors = 0;
    return result >= 0;
}

bool project_accept(Project *project, sand_result result) {
    return problems_accept(&project->sources, &project->sources.problems, result);
}

static bool add_level(Project *project, const Definition *level) {
    const Definition **slot = array_push(NULL, &project->levels.raw, sizeof(const Definition *));
    if (slot) *slot = level;
    return slot || complain("out of memory");
}

static bool choose_levels(Project *project) {
    const Arguments *ids = &project->options->levels;
    for (uint32_t index = 0; !ids->count && index < project->game->levels->count; index++)
        if (!add_level(project, section_at(project->game->levels, index))) return false;
    EACH(const Text, id, *ids) {
        const Definition *level = level_find(project->game, *id, &project->sources.problems);
        if (!level) return project_accept(project, SAND_ERROR_DATA);
        bool repeated = false;
        for (uint32_t index = 0; index < project->levels.count; index++)
            repeated |= project->levels.items[index] == level;
        if (!repeated && !add_level(project, level)) return false;
    }
    return true;
}

bool project_open(Project *project, const Options *options, const char *path) {
    return project_accept(project, project_load(project, options, path, false)) && choose_levels(project);
}

void project_close(Project *project) {
    if (project->game) game_free(project->game);
    array_free(NULL, &project->levels.raw);
    sources_free(&project->sources);
}

Setup project_setup(const Project *project, const Definition *level, const char *const *bot) {
    const Options *options = project->options;
    return (Setup){
        .game = project->game,
        .level = level,
        .script = project->script,
        .bots = options->bots.count ? (Texts){options->bots.items, options->bots.count} : (Texts){bot, bot != NULL},
        .step_limit = GIVEN(options, TICKS) ? (int64_t)options->ticks : NO_STEP_LIMIT,
    };
}

bool check_written(const char *path, const char *failure) {
    return !failure || complain("cannot write %s: %s", path, failure);
}

bool check_not_source(const Project *project, const char *path) {
    if (!path) return true;
    const PathStatus target = system_status(path);
    EACH(const Text, name, project->sources.names) {
        const PathStatus source = target.kind == PATH_FILE ? system_status(*name) : (PathStatus){0};
        if (source.kind == PATH_FILE && source.device == target.device && source.number == target.number)
            return complain("%s is one of the files being read; write to another", path);
    }
    const char *ending = strrchr(path, '.');
    if (ending && (text_equals_any_case(ending, ".yaml") || text_equals_any_case(ending, ".yml")))
        return complain("%s is named like one of a game's own files, and this is not YAML; write to another", path);
    return true;
}

bool write_output(const char *path, const char *text, size_t size) {
    if (path) return check_written(path, file_write(path, text, size));
    fwrite(text, 1, size, stdout);
    terminal_flush();
    return true;
}
