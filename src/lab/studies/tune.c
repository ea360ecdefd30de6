// The tuning study: which numbers bring the levels to their targets?
#include "author/editing/rewrite.h"
#include "engine/packs/load.h"
#include "lab/definitions.h"
#include "lab/studies/study.h"
#include "lab/tuning/tuning.h"
#include "lab/tuning/worth.h"

#include <math.h>

#define LEAST_TOLERANCE 1e-4
#define MARGIN_TOLERANCE 0.05
#define WORTH_TOLERANCE 0.1 // of a ratio of margins, which has the errors of both

enum { TUNING_GAMES = 1000 };

typedef struct TuneRequest {
    StudyRequest common;
    Texts vary, targets;
    Num tolerance;
    bool write;
} TuneRequest;

static const TuneRequest *tune_request(const Study *study) {
    return (const TuneRequest *)study->request;
}

static bool check_worth(Study *study, const Definition *level, const TuningTarget *aim) {
    Problems *problems = study->lab.problems;
    if (worth_is_ratio(study->game, level))
        return aim->wanted >= 1 ||
               request_refuse(problems, "in \"%s\" a worth is a ratio of margins, and 1 is no worth at all: try %s=1.1",
                              level->id, aim->metric.name);
    return fabs(aim->wanted) < 1 ||
           request_refuse(problems, "in \"%s\" a worth is a change in win rate, so 3 points is %s=0.03", level->id,
                          aim->metric.name);
}

static double usual_tolerance(const Study *study, const Definition *level, const TuningTarget *aim) {
    if (aim->piece && worth_is_ratio(study->game, level)) return WORTH_TOLERANCE;
    return aim->metric.kind == METRIC_MARGIN ? MARGIN_TOLERANCE : USUAL_TOLERANCE;
}

// A later target for the same level and metric replaces an earlier one.
static bool add_target(Study *study, Tuning *tuning, const Definition *level, TuningTarget aim) {
    if (aim.piece && !check_worth(study, level, &aim)) return false;
    TuningTarget *slot = NULL;
    EACH(TuningTarget, target, tuning->targets) {
        if (target->setup.level == level && strcmp(target->metric.name, aim.metric.name) == 0) slot = target;
    }
    if (!slot) slot = ARRAY_PUSH(NULL, tuning->targets);
    if (!slot) return study_check(study, SAND_ERROR_MEMORY);
    Num given = tune_request(study)->tolerance;
    double usual = usual_tolerance(study, level, &aim) * fmax(fabs(aim.wanted), 1);
    aim.setup = study_setup(study, level);
    aim.tolerance = fmax(given == NO_TOLERANCE ? usual : (double)given / NUM_ONE, LEAST_TOLERANCE);
    *slot = aim;
    return true;
}

static bool can_move(const Study *study, const Definition *level, Metric metric) {
    if (metric.kind == METRIC_MARGIN) return level_has_margin(study->game, level);
    return metric.kind != METRIC_WIN_RATE || !level_is_endless(study->game, level);
}

static bool refuse_endless(Study *study) {
    return request_refuse(study->lab.problems,
                          "an endless level is never won, so give it another target, such as score=20");
}

// One for each level in which the search could move it.
static bool add_targets(Study *study, Tuning *tuning, TuningTarget aim) {
    bool added = false;
    for (uint32_t index = 0; index < study->levels.count; index++) {
        const Definition *level = study->levels.items[index];
        if (!study_varies(study, tuning->space, level) || !can_move(study, level, aim.metric)) continue;
        if (!add_target(study, tuning, level, aim)) return false;
        added = true;
    }
    return added || refuse_endless(study);
}

// Takes "PIECE.worth" off the end of the name, and leaves it as "LEVEL." or "".
static bool read_worth(Study *study, char *name, TuningTarget *aim) {
    const Game *game = study->game;
    Problems *problems = study->lab.problems;
    char *end = strrchr(name, '.');
    if (!end) return request_refuse(problems, "a worth is of a piece, as in PIECE.worth=1.1");
    *end = '\0';
    char *piece = words_find(&game->words, name) || !strrchr(name, '.') ? name : strrchr(name, '.') + 1;
    if (words_find(&game->words, piece) < FIRST_CONTENT_WORD || game_level(game, piece)) {
        Suggestion suggestion = {.typed = piece};
        for (Word word = FIRST_CONTENT_WORD; word < game->words.entries.count; word++)
            if (template_rules_hash(game, word)) suggestion_offer(&suggestion, words_text(&game->words, word));
        request_refuse(problems, "the game has no piece \"%s\" whose worth to aim at", piece);
        problem_suggest(problems, &suggestion);
        return false;
    }
    aim->piece = words_text(&game->words, words_find(&game->words, piece));
    memcpy(end, ".worth", sizeof ".worth");
    aim->metric = (Metric){arena_text(&problems->arena, piece, strlen(piece)), METRIC_WORTH};
    *piece = '\0';
    if (!aim->metric.name) return study_check(study, SAND_ERROR_MEMORY);
    return true;
}

// [levels.][LEVEL.]METRIC=VALUE, where METRIC may be PIECE.worth. `with_level` says which kind to take, so that those
// for all levels can go first.
static bool read_target(Study *study, Tuning *tuning, const char *text, bool with_level) {
    const Game *game = study->game;
    Problems *problems = study->lab.problems;
    char *name = arena_text(&problems->arena, text, strlen(text));
    if (!name) return study_check(study, SAND_ERROR_MEMORY);
    char *equals = strrchr(name, '=');
    size_t length = equals ? strlen(equals + 1) : 0;
    bool percent = length && equals[length] == '%';
    Num value;
    if (!equals || !num_parse(equals + 1, length - percent, &value))
        return request_refuse(problems, "\"%s\" is not a target such as win_rate=0.6 or LEVEL.win_rate=0.6", text);
    *equals = '\0';
    char *dot = strrchr(name, '.');
    TuningTarget aim = {.wanted = (double)value / NUM_ONE / (percent ? 100 : 1)};
    if (text_equals_any_case(dot ? dot + 1 : name, "worth")) {
        if (!read_worth(study, name, &aim)) return false;
        dot = strrchr(name, '.');
    } else if (!study_find_metric(study, dot ? dot + 1 : name, &aim.metric)) {
        return false;
    }
    if ((dot != NULL) != with_level) return true;
    if (aim.metric.kind == METRIC_WIN_RATE && (aim.wanted < 0 || aim.wanted > 1))
        return request_refuse(problems, "in \"%s\": a win rate is from 0 to 1, so 60%% is 0.6", text);
    if (!study_check_tolerance(study, aim.metric, tune_request(study)->tolerance)) return false;
    if (!dot) return add_targets(study, tuning, aim);
    *dot = '\0';
    if (!game_level(game, name) && strncmp(name, "levels.", strlen("levels.")) == 0) name += strlen("levels.");
    const Definition *level = level_find(game, name, problems);
    if (!level) return false;
    return can_move(study, level, aim.metric) ? add_target(study, tuning, level, aim) : refuse_endless(study);
}

static bool read_targets(Study *study, Tuning *tuning) {
    for (int with_level = 0; with_level <= 1; with_level++) {
        EACH(const Text, text, tune_request(study)->targets) {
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

// With a level, only the numbers that can bear on it.
static void write_setting(JsonWriter *json, const char *key, const ParameterSpace *space,
                          const ParameterValues *setting, const Definition *level) {
    json_begin_object(json, key);
    for (uint32_t index = 0; index < space->count; index++)
        if (!level || parameter_reaches(space, &space->parameters[index], level))
            json_write_num(json, space->parameters[index].path, setting->values[index]);
    json_end_object(json);
}

static NumberFormat target_format(const TuningTarget *target) {
    return target->piece && !worth_is_ratio(target->setup.game, target->setup.level) ? FORMAT_DIFFERENCE
                                                                                     : metric_format(target->metric);
}

static void write_level(JsonWriter *json, const Tuning *tuning, const TuningTarget *first) {
    json_begin_object(json, first->setup.level->id);
    totals_write(&first->results.totals, first->results.paired, json);
    json_begin_object(json, "targets");
    EACH(const TuningTarget, target, tuning->targets) {
        if (target->setup.level != first->setup.level) continue;
        json_begin_object(json, target->metric.name);
        json_write_string(json, "format", format_name(target_format(target)));
        json_write_real(json, "wanted", target->wanted);
        json_write_real(json, "tolerance", target->tolerance);
        json_write_interval(json, "before", target->before);
        json_write_interval(json, "confirmed", target->confirmed);
        json_write_bool(json, "reached", target->reached);
        if (target->games_needed > 0) json_write_real(json, "games_needed", target->games_needed);
        if (target->is_flat) json_write_bool(json, "flat", true);
        if (target->better_metric) json_write_string(json, "better_metric", target->better_metric);
        json_end_object(json);
    }
    json_end_object(json);
    json_end_object(json);
}

static void write_tuning(JsonWriter *json, const Tuning *tuning, Texts edits) {
    write_setting(json, "best", tuning->space, &tuning->best, NULL);
    json_write_texts(json, "changes", edits);
    json_write_bool(json, "reached", is_reached(tuning));
    if (games_needed(tuning) > 0) json_write_real(json, "games_needed", games_needed(tuning));
    json_begin_object(json, "levels");
    EACH(const TuningTarget, target, tuning->targets) {
        const TuningTarget *first = tuning->targets.items;
        while (first->setup.level != target->setup.level) first++;
        if (first == target) write_level(json, tuning, target);
    }
    json_end_object(json);
    json_begin_array(json, "search");
    for (uint32_t index = 0; index < tuning->probes.count; index++) {
        const TuningProbe *probe = tuning->probes.items[index];
        const TuningTarget *target = &tuning->targets.items[probe->target];
        json_begin_object(json, NULL);
        write_setting(json, "at", tuning->space, &probe->setting, target->setup.level);
        json_write_string(json, "level", target->setup.level->id);
        json_write_string(json, "metric", target->metric.name);
        json_write_unsigned(json, "games", probe->games);
        json_write_interval(json, "value", probe->value);
        json_end_object(json);
    }
    json_end_array(json);
}

// The files may have been saved since the search began. rewrite_files keeps such edits, unless they are to the very
// numbers that were tuned.
static bool write_back(Study *study, Texts edits) {
    const ProjectFiles *files = study->files;
    Problems *problems = study->lab.problems;
    const Json *wanted = pack_edited(study->game->ruleset, files->pack, edits, problems);
    Rewrite rewrite = {.sources = &study->sources, .game = files->path, .host = files->host};
    if (wanted && rewrite_files(&rewrite, files->pack, wanted)) {
        json_write_texts(&study->json, "written", rewrite.written);
        return true;
    }
    Buffer found = {0};
    EACH(const Text, edit, edits) buffer_printf(&found, " %s", *edit);
    problem_error(problems, NULL, "not_written", "no file was changed; the values found are%s", buffer_text(&found));
    buffer_free(&found);
    return false;
}

static bool search_and_report(Study *study, Tuning *tuning) {
    if (!study_check(study, tuning_play(tuning))) return false;
    Arena *arena = &study->lab.problems->arena;
    Texts edits = space_edits(tuning->space, &tuning->best, arena);
    if (arena->failed) return study_check(study, SAND_ERROR_MEMORY);
    write_tuning(&study->json, tuning, edits);
    bool is_fit = is_reached(tuning) && !study->lab.interrupted;
    return !tune_request(study)->write || !is_fit || study->lab.executor->follows || write_back(study, edits);
}

static bool run_tune(Study *study) {
    const TuneRequest *request = tune_request(study);
    if (request->write && !study->files->path)
        return request_refuse(study->lab.problems, "`write` needs a game that was read from its files");
    ParameterSpace space;
    if (!study_open_space(study, request->vary, &space)) return false;
    Tuning tuning = {.space = &space, .seed = study->request->seed, .games = study_games(study, TUNING_GAMES)};
    bool done = read_targets(study, &tuning) && study_begin(study, 0) && search_and_report(study, &tuning);
    tuning_free(&tuning);
    return done;
}

static void check_tune_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const TuneRequest *request = object;
    Problems *problems = loader->problems;
    if (!request->vary.count) request_refuse(problems, "tune needs at least one `vary` PATH=LOW..HIGH");
    if (!request->targets.count) request_refuse(problems, "tune needs `targets`, such as win_rate=0.6");
    if (request->write && (request->common.edits.count || request->common.variants.count))
        request_refuse(problems,
                       "`write` goes with neither `edits` nor `variants`, as the files would then hold another "
                       "game than the one tuned");
}

static const Field TUNE_FIELDS[] = {
    {"vary", FIELD_LIST, AT(TuneRequest, vary), "PATH=LOW..HIGH or PATH*=LOW..HIGH for each number.",
     ITEMS(Text, FIELD_TEXT)},
    {"targets", FIELD_LIST, AT(TuneRequest, targets), "Such as win_rate=0.6, LEVEL.win_rate=0.6 or PIECE.worth=1.1.",
     ITEMS(Text, FIELD_TEXT)},
    PLAYER_FIELD,
    {"tolerance", FIELD_NUM, AT(TuneRequest, tolerance), "How near to a target is near enough.",
     .initial = NO_TOLERANCE},
    {"write", FIELD_BOOL, AT(TuneRequest, write), "Put the values found into the game's files.", FIELD_UNHASHED},
};

static const Shape TUNE_SHAPE = {"tune", "Which numbers meet some targets.", SHAPE_OF(TuneRequest, TUNE_FIELDS),
                                 .base = &study_request_shape, .finish = check_tune_request};

const StudyType tune_study = {"tune", &TUNE_SHAPE, run_tune};
