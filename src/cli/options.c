// Reads options, and describes them.
#include "cli/options.h"

#include "bots/bot.h"
#include "engine/rulesets.h"
#include "lab/batch/executor.h"
#include "lab/report.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum ValueType { VALUE_NONE, VALUE_TEXT, VALUE_TEXTS, VALUE_WHOLE, VALUE_REAL } ValueType;

typedef struct OptionKind {
    const char *name, *value_name, *help;
    ValueType type;
    size_t offset;
    uint64_t min, max;
    const char *member; // what it is called in a study's request, or NULL
} OptionKind;

#define TEXT(member) VALUE_TEXT, offsetof(Options, member)
#define TEXTS(member) VALUE_TEXTS, offsetof(Options, member)
#define WHOLE(member, min, max) VALUE_WHOLE, offsetof(Options, member), min, max

enum { FIRST_CODE = 256, HELP_COLUMN = 24 }; // getopt's codes for long options lie past the letters

static const OptionKind KINDS[OPTION_COUNT] = {
    [OPTION_CHANGE] = {"change", "EDIT", "The change to judge, written as for --set; repeatable", TEXTS(changes),
                       .member = "changes"},
    [OPTION_METRIC] = {"metric", "NAME", "win_rate, score, length, margin, or the ruleset's own", TEXT(metric),
                       .member = "metric"},
    [OPTION_PLAYER] = {"player", "WHO", "typical, or best: search each version for a strategy", TEXT(player),
                       .member = "player"},
    [OPTION_TOLERANCE] = {"tolerance", "X", "A difference this small is none (default 0.02)", VALUE_REAL,
                          offsetof(Options, tolerance), .member = "tolerance"},
    [OPTION_ALL_GAMES] = {"all-games", NULL, "Play every game, even once the verdict is clear", .member = "all_games"},
    [OPTION_VARY] = {"vary", "PATH=LOW..HIGH", "A number to vary; PATH*=LOW..HIGH varies a factor", TEXTS(varied),
                     .member = "vary"},
    [OPTION_POINTS] = {"points", "N", "How many values of each number to try", WHOLE(points, 2, 101),
                       .member = "points"},
    [OPTION_TARGET] = {"target", "NAME=VALUE", "[LEVEL.]win_rate=0.6, or PIECE.worth=1.1; repeatable", TEXTS(targets),
                       .member = "targets"},
    [OPTION_WRITE] = {"write", NULL, "Put the values found into the game's files", .member = "write"},
    [OPTION_LEVEL] = {"level", "ID", "A level to play", TEXTS(levels), .member = "levels"},
    [OPTION_BOT] = {"bot", "NAME", "A bot for each seat in turn, or one for all", TEXTS(bots), .member = "bots"},
    [OPTION_SEED] = {"seed", "N", "The seed of the first game (default 1)", WHOLE(seed, 0, UINT64_MAX),
                     .member = "seed"},
    [OPTION_GAMES] = {"games", "N", "Games for each level", WHOLE(games, 1, UINT64_C(1000000000000)),
                      .member = "games"},
    [OPTION_SCRIPT] = {"script", "FILE", "A YAML or JSON list of commands to send", TEXT(script), .member = "script"},
    [OPTION_TICKS] = {"ticks", "N", "Stop at this tick; with turns, after N commands", WHOLE(ticks, 0, INT64_MAX)},
    [OPTION_EVENTS] = {"events", NULL, "Print every event"},
    [OPTION_SEAT] = {"seat", "N", "Print only what this seat may know", WHOLE(seat, 0, INT32_MAX)},
    [OPTION_RECORD] = {"record", "FILE", "Write a recording for `replay`", TEXT(record)},
    [OPTION_VARIANT] = {"variant", "ID", "Apply one of the game's variants; repeatable", TEXTS(variants),
                        .member = "variants"},
    [OPTION_SET] = {"set", "EDIT", "PATH=VALUE, PATH*=FACTOR or PATH+=AMOUNT; repeatable", TEXTS(edits),
                    .member = "edits"},
    [OPTION_SEARCH] = {"search", NULL, "Search for the best strategy, even with --bot or --script", .member = "search"},
    [OPTION_ABLATE] = {"ablate", NULL, "Ban and force each piece in turn", .member = "ablate"},
    [OPTION_HUMANS] = {"humans", "DIR", "Set people's recordings beside the bots", TEXT(humans), .member = "humans"},
    [OPTION_CAMPAIGN] = {"campaign", NULL, "Play the campaign through, buying on the way", .member = "campaign"},
    [OPTION_SAVE] = {"save", "FILE", "With --campaign: a save slot to continue and keep", TEXT(save), .member = "save"},
    [OPTION_JOBS] = {"jobs", "N", "Threads to use (default: one for each core)", WHOLE(jobs, 1, THREAD_LIMIT)},
    [OPTION_OUT] = {"out", "DIR", "The folder to write into", TEXT(out), .member = "out"},
    [OPTION_RESUME] = {"resume", NULL, "Continue from the checkpoint in --out", .member = "resume"},
    [OPTION_OUTPUT] = {"output", "FILE", "The file to write (default: standard output)", TEXT(output)},
    [OPTION_PORT] = {"port", "N", "The port to serve on (default 7263; 0 is any)", WHOLE(port, 0, UINT16_MAX)},
    [OPTION_NO_OPEN] = {"no-open", NULL, "Do not open a browser"},
    [OPTION_ADD] = {"add", NULL, "Make a template or a wave of each row with a new id"},
    [OPTION_WAVES] = {"waves", NULL, "Export the levels' waves, and not the templates"},
    [OPTION_PLUGIN] = {"plugin", "FILE", "Load a host's extension from a shared library; repeatable", TEXTS(plugins)},
    [OPTION_JSON] = {"json", NULL, "Print one JSON document"},
    [OPTION_HELP] = {"help", NULL, "Print this help"},
};

static bool verb_takes(const Verb *verb, int option) {
    return option == OPTION_HELP || option == OPTION_PLUGIN || (verb->options >> option & 1);
}

static bool push(Arguments *arguments, const char *text) {
    const char **slot = ARRAY_PUSH(NULL, *arguments);
    if (!slot) return complain("out of memory");
    *slot = text;
    return true;
}

static bool read_whole(const OptionKind *kind, const char *text, uint64_t *out) {
    errno = 0;
    *out = strtoull(text, NULL, 10);
    if (!text[strspn(text, "0123456789")] && !errno && *out >= kind->min && *out <= kind->max) return true;
    return complain("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", kind->name, kind->min,
                    kind->max, text);
}

static bool read_real(const OptionKind *kind, const char *text, double *out) {
    char *end;
    *out = strtod(text, &end);
    if (!*end && isfinite(*out) && *out >= 0) return true;
    return complain("--%s takes a number of 0 or more, such as 0.02, not \"%s\"", kind->name, text);
}

static bool store(Options *options, int option, const char *text) {
    const OptionKind *kind = &KINDS[option];
    void *slot = (char *)options + kind->offset;
    options->given |= UINT64_C(1) << option;
    if (kind->type != VALUE_NONE && !*text) return complain("--%s needs a value: %s", kind->name, kind->value_name);
    switch (kind->type) {
    case VALUE_TEXT: *(const char **)slot = text; return true;
    case VALUE_TEXTS: return push(slot, text);
    case VALUE_WHOLE: return read_whole(kind, text, slot);
    case VALUE_REAL: return read_real(kind, text, slot);
    default: return true;
    }
}

static bool refuse_unknown(const Verb *verb, const char *argument) {
    char name[64];
    argument += strspn(argument, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    Suggestion suggestion = {.typed = name};
    for (int option = 0; option < OPTION_COUNT; option++) {
        bool same = strcmp(KINDS[option].name, name) == 0;
        if (verb_takes(verb, option))
            suggestion_offer(&suggestion, KINDS[option].name);
        else if (same)
            return complain("%s does not take --%s; see `sandtable %s --help`", verb->name, name, verb->name);
    }
    const char *dashes = name[0] && !name[1] ? "-" : "--";
    if (suggestion.best) return complain("unknown option %s%s; did you mean --%s?", dashes, name, suggestion.best);
    return complain("unknown option %s%s; see `sandtable %s --help`", dashes, name, verb->name);
}

// getopt takes any unambiguous start of a name, which a flag added later could make ambiguous. --out stands for
// --output.
static bool is_in_full(const char *argument, int option) {
    size_t length = strcspn(argument + 2, "=");
    return length == strlen(KINDS[option].name) ||
           (option == OPTION_OUTPUT && length == strlen(KINDS[OPTION_OUT].name));
}

static bool take(Options *options, const Verb *verb, int code, const char *argument) {
    int named = optopt == 'o' ? OPTION_OUTPUT : optopt - FIRST_CODE;
    switch (code) {
    case 1: return push(&options->operands, optarg);
    case 'h': return store(options, OPTION_HELP, NULL);
    case 'o':
        if (verb_takes(verb, OPTION_OUTPUT)) return store(options, OPTION_OUTPUT, optarg);
        return verb_takes(verb, OPTION_OUT) ? store(options, OPTION_OUT, optarg) : refuse_unknown(verb, "o");
    case ':': return complain("%s needs a value: %s", argument, KINDS[named].value_name);
    case '?':
        if (named >= 0) return complain("--%s takes no value", KINDS[named].name);
        return refuse_unknown(verb, argument);
    default:
        if (!is_in_full(argument, code - FIRST_CODE))
            return complain("write %s in full: --%s", argument, KINDS[code - FIRST_CODE].name);
        return store(options, code - FIRST_CODE, optarg);
    }
}

static bool check_operands(const Options *options, const Verb *verb) {
    if (GIVEN(options, HELP)) return true;
    if (options->operands.count < verb->fewest)
        return complain("%s needs %s; see `sandtable %s --help`", verb->name, verb->operands, verb->name);
    if (options->operands.count > verb->most)
        return complain("%s takes %s, so \"%s\" is one too many", verb->name, verb->operands,
                        options->operands.items[verb->most]);
    return true;
}

bool options_read(Options *options, const Verb *verb, int count, char **arguments) {
    *options = (Options){.seed = 1};
    struct option table[OPTION_COUNT + 1] = {0};
    for (int option = 0, size = 0; option < OPTION_COUNT; option++)
        if (verb_takes(verb, option))
            table[size++] =
                (struct option){KINDS[option].name, KINDS[option].type != VALUE_NONE, NULL, FIRST_CODE + option};
    for (;;) {
        const char *argument = arguments[optind];
        int code = getopt_long(count, arguments, "-:ho:", table, NULL);
        if (code == -1) break;
        if (!take(options, verb, code, argument)) return false;
    }
    for (; optind < count; optind++)
        if (!push(&options->operands, arguments[optind])) return false;
    return check_operands(options, verb);
}

void options_free(Options *options) {
    sand_host_free(options->host);
    array_free(NULL, &options->operands.raw);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (KINDS[option].type == VALUE_TEXTS) array_free(NULL, (void *)((char *)options + KINDS[option].offset));
}

static void write_option(const Options *options, const OptionKind *kind, JsonWriter *request) {
    const void *slot = (const char *)options + kind->offset;
    const Arguments *texts = slot;
    switch (kind->type) {
    case VALUE_NONE: json_write_bool(request, kind->member, true); break;
    case VALUE_TEXT: json_write_string(request, kind->member, *(const Text *)slot); break;
    case VALUE_TEXTS: json_write_texts(request, kind->member, (Texts){texts->items, texts->count}); break;
    case VALUE_WHOLE: json_write_unsigned(request, kind->member, *(const uint64_t *)slot); break;
    case VALUE_REAL: json_write_real(request, kind->member, *(const double *)slot); break;
    }
}

void options_write_request(const Options *options, JsonWriter *request) {
    for (int option = 0; option < OPTION_COUNT; option++)
        if (KINDS[option].member && (options->given >> option & 1)) write_option(options, &KINDS[option], request);
}

// The option for the member that `text` starts by quoting, or NULL.
static const OptionKind *quoted_option(const char *text) {
    for (const OptionKind *kind = KINDS; *text == '`' && kind < KINDS + OPTION_COUNT; kind++) {
        size_t length = kind->member ? strlen(kind->member) : 0;
        if (length && strncmp(text + 1, kind->member, length) == 0 && text[length + 1] == '`') return kind;
    }
    return NULL;
}

void options_reword(const char *message, Buffer *out) {
    while (*message) {
        const OptionKind *kind = quoted_option(message);
        if (kind) {
            buffer_printf(out, "--%s", kind->name);
            message += strlen(kind->member) + 2;
        } else {
            buffer_append(out, message++, 1);
        }
    }
}

static void print_entry(const char *name, const char *help) {
    say(PLAIN, "  ");
    say_left(ACCENT, HELP_COLUMN - 2, name);
    say(PLAIN, " %s\n", help);
}

static void print_bots(void) {
    say(PLAIN, "\n");
    say(BOLD, "Bots");
    say(PLAIN, " (settings follow a colon, as in greedy:level=3)\n");
    const BotKind *kind;
    for (uint32_t index = 0; (kind = bot_kind_at(index)); index++) {
        char name[64];
        const char *timing = kind->real_time == kind->turns ? "" : kind->turns ? " (turns)" : " (real time)";
        snprintf(name, sizeof name, "%s%s", kind->name, timing);
        print_entry(name, kind->help);
        for (uint32_t setting = 0; setting < BOT_SETTING_LIMIT && kind->settings[setting].name; setting++) {
            snprintf(name, sizeof name, "  %s=", kind->settings[setting].name);
            print_entry(name, kind->settings[setting].help);
        }
    }
}

static void print_rulesets(void) {
    say(BOLD, "Rulesets:");
    for (uint32_t index = 0; ruleset_at(index); index++) say(PLAIN, "%s %s", index ? "," : "", ruleset_at(index)->name);
    say(PLAIN, "\n");
    say(PLAIN, "\n");
}

void verb_print_help(const Verb *verb) {
    say(BOLD, "Usage:");
    say(PLAIN, " sandtable %s %s [options]\n", verb->name, verb->operands);
    printf("\n%s.\n%s\n", verb->summary, verb->details);
    if (strstr(verb->operands, "RULESET")) print_rulesets();
    say(BOLD, "Options\n");
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (!verb_takes(verb, option)) continue;
        const OptionKind *kind = &KINDS[option];
        char name[64];
        const char *letter = option == OPTION_OUTPUT ? "-o, " : option == OPTION_HELP ? "-h, " : "";
        snprintf(name, sizeof name, "%s--%s %s", letter, kind->name, kind->value_name ? kind->value_name : "");
        print_entry(name, kind->help);
    }
    if (verb_takes(verb, OPTION_BOT)) print_bots();
}
