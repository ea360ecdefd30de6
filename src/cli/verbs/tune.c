// sandtable tune: which number should I type?
#include "author/editing/rewrite.h"
#include "cli/print/charts.h"
#include "cli/study.h"
#include "cli/verbs/verbs.h"
#include "engine/packs/load.h"
#include "lab/batch/level_run.h"
#include "lab/search/tuning.h"

#include <math.h>
#include <string.h>

#define LEAST_TOLERANCE 1e-4

enum { GAMES = 1000 };

// A later target for the same level and metric replaces an earlier one.
static bool add_target(Study *study, Tuning *tuning, const Definition *level, Metric metric, double wanted) {
    TuningTarget *slot = NULL;
    EACH(TuningTarget, target, tuning->targets) {
        if (target->setup.level == level && target->metric.name == metric.name) slot = target;
    }
    if (!slot && !(slot = ARRAY_PUSH(NULL, tuning->targets))) return complain("out of memory");
    double scale = GIVEN(study->options, TOLERANCE) ? 1 : fmax(fabs(wanted), 1);
    *slot = (TuningTarget){study_setup(study, level), metric, wanted,
                           fmax(study->options->tolerance * scale, LEAST_TOLERANCE)};
    return true;
}

static bool is_endless(const Game *game, const Definition *level) {
    Analyser analyser;
    bool endless = analyser_open(&analyser, game, level) && analyser.endless;
    analyser_close(&analyser);
    return endless;
}

// One for each level in which the search could move it.
static bool add_targets(Study *study, Tuning *tuning, Metric metric, double wanted) {
    bool added = false;
    for (uint32_t index = 0; index < study->project.levels.count; index++) {
        const Definition *level = study->project.levels.items[index];
        if (!study_varies(study, tuning->space, level)) continue;
        if (metric.kind == METRIC_WIN_RATE && is_endless(study->project.game, level)) continue;
        if (!add_target(study, tuning, level, metric, wanted)) return false;
        added = true;
    }
    return added || complain("an endless level is never won, so give it another target, such as score=20");
}

// [levels.][LEVEL.]METRIC=VALUE. `with_level` says which kind to take, so that those for all levels can go first.
static bool read_target(Study *study, Tuning *tuning, const char *text, bool with_level) {
    const Game *game = study->project.game;
    char *name = arena_text(&study->lab.problems->arena, text, strlen(text));
    if (!name) return complain("out of memory");
    char *equals = strrchr(name, '=');
    size_t length = equals ? strlen(equals + 1) : 0;
    bool percent = length && equals[length] == '%';
    Num value;
    if (!equals || !num_parse(equals + 1, length - percent, &value))
        return complain("\"%s\" is not a target such as win_rate=0.6 or LEVEL.win_rate=0.6", text);
    *equals = '\0';
    char *dot = strrchr(name, '.');
    if ((dot != NULL) != with_level) return true;
    Metric metric;
    if (!metric_find(game, dot ? dot + 1 : name, study->lab.problems, &metric))
        return study_accept(study, SAND_ERROR_DATA);
    double wanted = (double)value / NUM_ONE / (percent ? 100 : 1);
    if (metric.kind == METRIC_WIN_RATE && (wanted < 0 || wanted > 1))
        return complain("in \"%s\": a win rate is from 0 to 1, so 60%% is 0.6", text);
    if (!study_tolerates(study, metric)) return false;
    if (!dot) return add_targets(study, tuning, metric, wanted);
    *dot = '\0';
    if (!game_level(game, name) && strncmp(name, "levels.", strlen("levels.")) == 0) name += strlen("levels.");
    const Definition *level = find_level(game, name);
    return level && add_target(study, tuning, level, metric, wanted);
}

static bool read_targets(Study *study, Tuning *tuning) {
    for (int with_level = 0; with_level <= 1; with_level++) {
        EACH(const Text, text, study->options->targets) {
            if (!read_target(study, tuning, *text, with_level)) return false;
        }
    }
    return true;
}

static bool is_reached(const Tuning *tuning) {
    EACH(const TuningTarget, target, tuning->targets) {
        if (!target->reached) return false;
    }
    return true;
}

// To settle the targets, if none is out of reach; otherwise 0.
static double games_needed(const Tuning *tuning) {
    double most = 0;
    EACH(const TuningTarget, target, tuning->targets) {
        if (!target->reached && target->games_needed == 0) return 0;
        most = fmax(most, target->games_needed);
    }
    return most;
}

static void print_knob(const Parameter *parameter, Num value) {
    char number[NUM_TEXT_SIZE];
    say(PLAIN, "  %s  ", parameter->path);
    if (parameter->has_current && !parameter->is_factor && value != parameter->current)
        say(FAINT, "%s → ", num_format(parameter->current, number));
    say(BOLD, "%s%s", parameter->is_factor ? "×" : "", num_format(value, number));
    bool unchanged = parameter->has_current && value == parameter->current;
    say(FAINT, unchanged                                             ? "  unchanged\n"
               : value == parameter->low || value == parameter->high ? "  the end of its range\n"
                                                                     : "\n");
}

static void print_target(const Study *study, const TuningTarget *target) {
    NumberFormat format = metric_format(target->metric);
    say(PLAIN, "  ");
    say_left(BOLD, study_id_width(study) + 2, target->setup.level->id);
    say(FAINT, "%s ", target->metric.name);
    say(PLAIN, "%s → %s", phrase_value(target->before.estimate, format).text,
        phrase_value(target->confirmed.estimate, format).text);
    say(FAINT, " (%s)", phrase_range(target->confirmed, format).text);
    say(PLAIN, ", wanted %s  ", phrase_value(target->wanted, format).text);
    if (target->games_needed > 0)
        say(NOTABLE, "needs more games\n");
    else
        say(target->reached ? GOOD : BAD, target->reached ? "reached\n" : "out of reach\n");
}

static void print_tuning(const Study *study, const Tuning *tuning) {
    print_title(study, "tuned for");
    say(PLAIN, "\n");
    for (uint32_t index = 0; index < tuning->space->count; index++)
        print_knob(&tuning->space->parameters[index], tuning->best.values[index]);
    if (study->lab.interrupted) {
        say(NOTABLE, "  The search had not finished, and these values are not confirmed.\n");
        return;
    }
    say(PLAIN, "\n");
    EACH(const TuningTarget, target, tuning->targets) print_target(study, target);
    say(FAINT, "  Measured on %s that the search never played.\n", phrase_count(tuning->games, "game").text);
    if (is_reached(tuning)) return;
    say(PLAIN, "\n");
    if (games_needed(tuning) > 0) {
        say(PLAIN, "These games are too few to tell. Try --games %.0f, or a wider --tolerance.\n",
            games_needed(tuning));
        return;
    }
    say(PLAIN, "These values came nearest. Widen a range, or vary another number too: results\n");
    say(PLAIN, "can jump, as when one more coin buys one more tower. Where a whole number is\n");
    say(PLAIN, "too coarse, write its range with decimals, as in 2.0..4.0.\n");
}

// With a level, only the numbers that can bear on it.
static void write_setting(JsonWriter *json, const char *key, const ParameterSpace *space,
                          const ParameterValues *setting, const Definition *level) {
    json_begin_object(json, key);
    for (uint32_t index = 0; index < space->count; index++)
        if (!level || parameter_reaches(space, &space->parameters[index], level))
            json_write_num(json, space->parameters[index].path, setting->values[index]);
    json_end_object(json);
}

static void write_level(JsonWriter *json, const Tuning *tuning, const TuningTarget *first) {
    json_begin_object(json, first->setup.level->id);
    totals_write(&first->totals, first->paired, json);
    json_begin_object(json, "targets");
    EACH(const TuningTarget, target, tuning->targets) {
        if (target->setup.level != first->setup.level) continue;
        json_begin_object(json, target->metric.name);
        json_write_real(json, "wanted", target->wanted);
        json_write_real(json, "tolerance", target->tolerance);
        json_write_interval(json, "before", target->before);
        json_write_interval(json, "confirmed", target->confirmed);
        json_write_bool(json, "reached", target->reached);
        if (target->games_needed > 0) json_write_real(json, "games_needed", target->games_needed);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

static void write_tuning(JsonWriter *json, const Tuning *tuning, Texts edits) {
    write_setting(json, "best", tuning->space, &tuning->best, NULL);
    write_texts(json, "changes", edits);
    json_write_bool(json, "reached", is_reached(tuning));
    json_begin_object(json, "levels");
    EACH(const TuningTarget, target, tuning->targets) {
        const TuningTarget *first = tuning->targets.items;
        while (first->setup.level != target->setup.level) first++;
        if (first == target) write_level(json, tuning, target);
    }
    json_end_object(json);
    json_begin_array(json, "search");
    EACH(const TuningProbe, probe, tuning->probes) {
        const TuningTarget *target = &tuning->targets.items[probe->target];
        json_begin_object(json, NULL);
        write_setting(json, "at", tuning->space, &probe->setting, target->setup.level);
        json_write_string(json, "level", target->setup.level->id);
        json_write_string(json, "metric", target->metric.name);
        json_write_unsigned(json, "games", probe->totals.games);
        json_write_interval(json, "value", probe->value);
        json_end_object(json);
    }
    json_end_array(json);
}

static int write_back(Study *study, const Tuning *tuning, Texts edits) {
    if (study->lab.interrupted || study->lab.cluster.rank != 0) return EXIT_DONE;
    if (!is_reached(tuning)) {
        complain("a target %s, so no file was changed",
                 games_needed(tuning) > 0 ? "needs more games" : "is out of reach");
        return EXIT_FAILED;
    }
    Project *project = &study->project;
    const Json *wanted = pack_edited(project->game->ruleset, project->pack, edits, study->lab.problems);
    Rewrite rewrite = {&project->sources, project->path};
    bool done =
        study_accept(study, wanted && rewrite_files(&rewrite, project->pack, wanted) ? SAND_OK : SAND_ERROR_DATA);
    write_texts(&study->json, "written", rewrite.written);
    EACH(const Text, path, rewrite.written) {
        if (study->speaks) say(GOOD, "Changed %s.\n", *path);
    }
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int search(Study *study, Tuning *tuning) {
    if (!read_targets(study, tuning) || !study_accept(study, tuning_play(tuning))) return EXIT_BAD_INPUT;
    Texts edits = space_edits(tuning->space, &tuning->best, &study->lab.problems->arena);
    write_tuning(&study->json, tuning, edits);
    if (study->speaks) print_tuning(study, tuning);
    if (GIVEN(study->options, WRITE)) return write_back(study, tuning, edits);
    if (study->speaks && is_reached(tuning)) say(FAINT, "Add --write to put the values into the game's files.\n");
    return EXIT_DONE;
}

static bool options_agree(const Options *options) {
    if (!options->varied.count) return complain("tune needs at least one --vary PATH=LOW..HIGH");
    if (!options->targets.count) return complain("tune needs a --target, such as win_rate=0.6");
    if (GIVEN(options, WRITE) && (options->given & TAKES_CONTENT))
        return complain("--write goes with neither --set nor --variant, as the files would then hold another game than "
                        "the one tuned");
    return true;
}

static int tune(const Options *options) {
    if (!options_agree(options)) return EXIT_BAD_INPUT;
    Study study;
    ParameterSpace space;
    int status = EXIT_BAD_INPUT;
    if (study_open(&study, options, "tune") && study_panel(&study, &space)) {
        Tuning tuning = {.space = &space, .seed = options->seed, .games = study_games(&study, GAMES)};
        status = search(&study, &tuning);
        tuning_free(&tuning);
    }
    return study_close(&study, status);
}

const Verb tune_verb = {
    .name = "tune",
    .operands = "GAME",
    .fewest = 1,
    .most = 1,
    .options = TAKES_BATCH | TAKES(VARY) | TAKES(TARGET) | TAKES(TOLERANCE) | TAKES(WRITE),
    .summary = "Find the numbers that bring levels to a target",
    .details = "It looks for a small change, playing up to --games (1,000) at a value, and then\n"
               "measures the answer on as many fresh seeds. Whole numbers stay whole.\n\n"
               "  sandtable tune my-game --vary levels.ford.gold=100..300 --target win_rate=0.6\n",
    .run = tune,
};
