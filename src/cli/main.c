// The sandtable command: finds the verb and runs it.
#include "cli/system/plugins.h"
#include "cli/verbs/verbs.h"
#include "engine/rulesets.h"
#include "system/process.h"

#include <string.h>

// In the order that a newcomer needs them.
static const Verb *const VERBS[] = {
    &studio_verb,   &init_verb,     &check_verb, &play_verb,   &run_verb,    &playtest_verb, &compare_verb,
    &sweep_verb,    &tune_verb,     &train_verb, &decks_verb,  &sheet_verb,  &test_verb,     &replay_verb,
    &strategy_verb, &synctest_verb, &bake_verb,  &export_verb, &schema_verb,
};

static void print_overview(FILE *stream) {
    fputs("Sandtable plays strategy games that are written as data, and reports what is broken.\n\n", stream);
    say_to(stream, BOLD, "Usage:");
    fputs(" sandtable VERB [options]\n\n", stream);
    for (size_t index = 0; index < COUNT_OF(VERBS); index++) {
        say_to(stream, ACCENT, "  %-10s", VERBS[index]->name);
        say_to(stream, PLAIN, "%s\n", VERBS[index]->summary);
    }
    fprintf(stream, "\nTo begin:  sandtable init %s my-game && sandtable playtest my-game\n", ruleset_at(0)->name);
    fputs("Each verb has --help. --version prints the version.\n"
          "Exit status: 0 done; 1 a test, replay or goal failed; 2 bad input or usage.\n",
          stream);
}

static const Verb *find_verb(const char *name) {
    Suggestion suggestion = {.typed = name};
    for (size_t index = 0; index < COUNT_OF(VERBS); index++) {
        if (strcmp(VERBS[index]->name, name) == 0) return VERBS[index];
        suggestion_offer(&suggestion, VERBS[index]->name);
    }
    suggestion_offer(&suggestion, "--help");
    suggestion_offer(&suggestion, "--version");
    complain_unknown("verb", &suggestion);
    if (!suggestion.best) say_to(stderr, PLAIN, "`sandtable --help` lists the verbs.\n");
    return NULL;
}

static int run_verb_with(const Verb *verb, int count, char **arguments) {
    Options options;
    int status = options_read(&options, verb, count, arguments) ? EXIT_DONE : EXIT_BAD_INPUT;
    if (status == EXIT_DONE && GIVEN(&options, HELP))
        verb_print_help(verb);
    else if (status == EXIT_DONE)
        status = plugins_load(&options) ? verb->run(&options) : EXIT_BAD_INPUT;
    options_free(&options);
    return status;
}

// Whoever double-clicks the program gets the studio, and whoever types its name gets the verbs.
static int run_without_verb(void) {
    Buffer games = {0};
    int status = EXIT_BAD_INPUT;
    if (desktop_started_program(&games)) {
        buffer_print(&games, "/Sandtable");
        status = run_verb_with(&studio_verb, 2, (char *[]){"studio", games.data, NULL});
    } else {
        print_overview(stderr);
    }
    buffer_free(&games);
    return status;
}

static int dispatch(int count, char **arguments) {
    if (count < 2) return run_without_verb();
    const char *first = arguments[1];
    if (strcmp(first, "--version") == 0) {
        say(PLAIN, "sandtable %d.%d.%d\n", SAND_VERSION_MAJOR, SAND_VERSION_MINOR, SAND_VERSION_PATCH);
        return EXIT_DONE;
    }
    bool help = strcmp(first, "help") == 0 || strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0;
    if (help && count == 2) {
        print_overview(stdout);
        return EXIT_DONE;
    }
    const Verb *verb = find_verb(help ? arguments[2] : first);
    if (!verb) return EXIT_BAD_INPUT;
    if (!help) return run_verb_with(verb, count - 1, arguments + 1);
    verb_print_help(verb);
    return EXIT_DONE;
}

int main(int count, char **arguments) {
    terminal_start();
    const bool is_started = process_start(&count, &arguments) || complain("out of memory");
    return terminal_finish(is_started ? dispatch(count, arguments) : EXIT_BAD_INPUT);
}
