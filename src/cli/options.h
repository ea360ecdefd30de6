// The command line: one table of options, from which each verb takes those that it understands.
#ifndef SAND_CLI_OPTIONS_H
#define SAND_CLI_OPTIONS_H
#include "base/json.h"
#include "cli/system/terminal.h"

#include <sandtable/extend.h>

// In the order that --help lists them.
typedef enum Option {
    OPTION_CHANGE,
    OPTION_METRIC,
    OPTION_PLAYER,
    OPTION_TOLERANCE,
    OPTION_ALL_GAMES,
    OPTION_VARY,
    OPTION_POINTS,
    OPTION_TARGET,
    OPTION_WRITE,
    OPTION_LEVEL,
    OPTION_BOT,
    OPTION_SEED,
    OPTION_GAMES,
    OPTION_SCRIPT,
    OPTION_TICKS,
    OPTION_EVENTS,
    OPTION_SEAT,
    OPTION_RECORD,
    OPTION_VARIANT,
    OPTION_SET,
    OPTION_SEARCH,
    OPTION_ABLATE,
    OPTION_HUMANS,
    OPTION_CAMPAIGN,
    OPTION_SAVE,
    OPTION_JOBS,
    OPTION_OUT,
    OPTION_RESUME,
    OPTION_OUTPUT,
    OPTION_ADD,
    OPTION_WAVES,
    OPTION_PORT,
    OPTION_NO_OPEN,
    OPTION_PLUGIN,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_COUNT
} Option;

#define TAKES(name) (UINT64_C(1) << OPTION_##name)
#define TAKES_CONTENT (TAKES(VARIANT) | TAKES(SET))
#define TAKES_PLAY (TAKES_CONTENT | TAKES(LEVEL) | TAKES(BOT) | TAKES(SEED) | TAKES(SCRIPT) | TAKES(JSON))
#define TAKES_BATCH (TAKES_PLAY | TAKES(GAMES) | TAKES(JOBS) | TAKES(OUT) | TAKES(RESUME))

typedef ARRAY(const char *) Arguments;

typedef struct Options {
    uint64_t given; // TAKES(NAME) for each option on the command line
    Arguments operands;
    Arguments levels, bots, variants, edits, changes, varied, targets;
    const char *script, *record, *out, *output, *metric, *player, *humans, *save;
    uint64_t seed, ticks, seat, games, jobs, points, port;
    double tolerance;
    Arguments plugins;
    sand_host *host; // of the plug-ins, or NULL
} Options;

#define GIVEN(options, name) (((options)->given & TAKES(name)) != 0)

typedef struct Verb {
    const char *name;
    const char *operands; // for the usage line
    uint32_t fewest, most;
    uint64_t options;
    const char *summary;                // one line
    const char *details;                // for --help: whole lines, with an example
    int (*run)(const Options *options); // returns the exit status
} Verb;

// `arguments` starts with the verb. False after complaining. Free the options either way.
bool options_read(Options *options, const Verb *verb, int count, char **arguments);
void options_free(Options *options);
void verb_print_help(const Verb *verb);

void options_write_request(const Options *options, JsonWriter *request); // those given, into a study's open request
void options_reword(const char *message, Buffer *out); // a message of the lab's, with `levels` as --level and so on

#endif
