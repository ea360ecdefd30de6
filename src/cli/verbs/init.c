// sandtable init: writes a small game to start from.
#include "cli/verbs/init.h"

#include "author/files.h"
#include "cli/builtin.h"
#include "cli/project.h"
#include "cli/verbs/schema.h"
#include "cli/verbs/verbs.h"
#include "system/filesystem.h"

#include <string.h>

#define SCHEMA_FILE "sandtable.schema.json"

typedef struct Target {
    const Ruleset *ruleset;
    const char *starter; // the ruleset's name, and perhaps a dash and a kind of game
    const char *folder;
    Buffer path;
} Target;

static const char *path_of(Target *target, const char *name) {
    buffer_clear(&target->path);
    buffer_printf(&target->path, "%s/%s", target->folder, name);
    return buffer_text(&target->path);
}

static bool belongs(const Target *target, const BuiltinFile *file) {
    return text_equals_any_case(file->folder, target->starter);
}

static bool is_free(Target *target, const char *name) {
    if (system_link_status(path_of(target, name)).kind == PATH_MISSING) return true;
    return complain("%s already exists, so nothing was written", buffer_text(&target->path));
}

static bool has_room(Target *target) {
    bool any = false;
    for (const BuiltinFile *file = builtin_files; file->folder; file++) {
        if (belongs(target, file) && !is_free(target, file->name)) return false;
        any |= belongs(target, file);
    }
    if (!any) return complain("there is no starter game for %s", target->starter);
    return is_free(target, "game.yml") && is_free(target, "game.json") && is_free(target, SCHEMA_FILE);
}

// After a failure it removes what it wrote, so that a second try finds room.
static bool write_files(Target *target) {
    const bool is_new = system_link_status(target->folder).kind == PATH_MISSING;
    bool done = check_written(target->folder, folder_make(target->folder));
    const BuiltinFile *file = builtin_files;
    for (; done && file->folder; file++)
        if (belongs(target, file)) done = write_output(path_of(target, file->name), file->text, file->size);
    done = done && write_schema(target->ruleset, path_of(target, SCHEMA_FILE));
    for (const BuiltinFile *written = builtin_files; !done && written < file; written++)
        if (belongs(target, written)) system_remove(path_of(target, written->name));
    if (!done && is_new) system_remove(target->folder);
    return done;
}

static void print_next_steps(const Target *target) {
    Buffer folder = {0};
    print_shell_word(&folder, target->folder);
    say(PLAIN, "Wrote a small %s game. Read %s/game.yaml, then try:\n", target->ruleset->name, target->folder);
    say(ACCENT, "  sandtable playtest %s\n", buffer_text(&folder));
    say(ACCENT, "  sandtable test %s\n", buffer_text(&folder));
    buffer_free(&folder);
}

static const Ruleset *ruleset_of_starter(const char *starter) {
    Buffer name = {0};
    buffer_append(&name, starter, strcspn(starter, "-"));
    const Ruleset *ruleset = find_ruleset(buffer_text(&name));
    buffer_free(&name);
    return ruleset;
}

// A kind of game can be named without its ruleset.
static const char *starter_named(const char *name) {
    for (const BuiltinFile *file = builtin_files; file->folder; file++) {
        const char *dash = strchr(file->folder, '-');
        if (dash && text_equals_any_case(dash + 1, name)) return file->folder;
    }
    return name;
}

bool starter_write(const char *starter, const char *folder) {
    Target target = {ruleset_of_starter(starter), starter, .folder = folder};
    bool done = target.ruleset && (*target.folder || complain("the folder's name is empty")) && has_room(&target) &&
                write_files(&target);
    buffer_free(&target.path);
    return done;
}

static int init(const Options *options) {
    const char *starter = starter_named(options->operands.items[0]), *folder = options->operands.items[1];
    if (!starter_write(starter, folder)) return EXIT_BAD_INPUT;
    print_next_steps(&(Target){ruleset_of_starter(starter), starter, .folder = folder});
    return EXIT_DONE;
}

const Verb init_verb = {
    .name = "init",
    .operands = "RULESET DIR",
    .fewest = 2,
    .most = 2,
    .summary = "Start a new game",
    .details = "Writes a small commented game, a case file that tests it, and a schema for your\n"
               "editor. No file is ever overwritten.\n\n"
               "  sandtable init RULESET my-game\n"
               "  sandtable init market my-game         cards: a deck-builder with a shared market\n"
               "  sandtable init cards-run my-game      cards: a solo run, with rewards and shops\n"
               "  sandtable init maze my-game           tower defence on a grid, where towers make the maze\n"
               "  sandtable init pop my-game            tower defence in rounds, with upgrade paths\n"
               "  sandtable init lawn my-game           tower defence in rows, with walls that are eaten\n"
               "  sandtable init skirmish my-game       tactics on squares, with turns by side, as a run\n",
    .run = init,
};
