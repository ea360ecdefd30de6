// The training study: what should a bot think things are worth?
#include "author/editing/rewrite.h"
#include "engine/packs/weight_sets.h"
#include "lab/studies/study.h"
#include "lab/training/training.h"

enum { TRAINING_GAMES = 10000 };

typedef struct TrainRequest {
    StudyRequest common;
    bool write;
} TrainRequest;

static Interval gain_of(const WeightsResult *result) {
    return difference_interval(&result->gain, 1, RISK);
}

static void write_weights_result(JsonWriter *json, const WeightsResult *result) {
    if (!result->games) return;
    const uint32_t games_in_trial = (uint32_t)(result->games / result->gain.count);
    json_write_unsigned(json, "games", result->games);
    json_write_interval(json, "trained", rate_interval(&result->trained, games_in_trial, RISK));
    json_write_interval(json, "old", rate_interval(&result->old, games_in_trial, RISK));
    json_write_interval(json, "gain", gain_of(result));
}

static void write_changed_weights(JsonWriter *json, const Training *training, bool features) {
    const Game *game = training->levels[0].setup.game;
    const uint32_t feature_count = training->old->feature_count;
    json_begin_object(json, features ? "features" : "pieces");
    for (uint32_t index = 0; index < training->weight_count; index++) {
        const uint32_t number = training->weights[index].number;
        const Num value = training->learnt[training->chosen_round - 1][index];
        if ((number < feature_count) != features || value == *weight_numbered(training->old, number)) continue;
        const char *name = features ? game->ruleset->knowledge->features.items[number].name
                                    : words_text(&game->words, number - feature_count);
        json_write_num(json, name, value);
    }
    json_end_object(json);
}

// The game's pack with the set in it: what the set had, and over that whatever training has changed. NULL without
// memory.
static const Json *pack_with_weights(Study *study, const Training *training, const char *id) {
    Problems *problems = study->lab.problems;
    Buffer text = {0};
    JsonWriter json = {.out = &text};
    json_begin_object(&json, NULL);
    json_begin_object(&json, "weights");
    json_begin_object(&json, id);
    write_changed_weights(&json, training, true);
    write_changed_weights(&json, training, false);
    buffer_print(&text, "}}}");
    const Json *patch = text.failed ? NULL : json_parse(&problems->arena, text.data, text.size, 0, problems);
    buffer_free(&text);
    return patch ? json_merge_patch(&problems->arena, study->files->pack, patch) : NULL;
}

static bool write_weights_back(Study *study, const Json *wanted) {
    const ProjectFiles *files = study->files;
    Rewrite rewrite = {.sources = &study->sources, .game = files->path, .host = files->host};
    if (rewrite_files(&rewrite, files->pack, wanted)) {
        json_write_texts(&study->json, "written", rewrite.written);
        return true;
    }
    Buffer found = {0};
    json_write_value(&(JsonWriter){.out = &found}, NULL, json_get(wanted, "weights"));
    problem_error(study->lab.problems, NULL, "not_written", "no file was changed; the weights found are %s",
                  buffer_text(&found));
    buffer_free(&found);
    return false;
}

static bool report_training(Study *study, const Training *training, const char *id) {
    JsonWriter *json = &study->json;
    json_write_string(json, "set", id);
    json_write_unsigned(json, "learning_games", training->learning_games);
    json_write_unsigned(json, "positions", training->positions);
    json_write_unsigned(json, "racing_games", training->racing_games);
    if (!training->chosen_round) return true;
    const Json *wanted = pack_with_weights(study, training, id);
    if (!wanted) return study_check(study, SAND_ERROR_MEMORY);
    const bool is_better = !study->lab.interrupted && gain_of(&training->result).low > 0;
    json_write_unsigned(json, "round", training->chosen_round);
    json_write_value(json, "weights", json_get(json_get(wanted, "weights"), id));
    write_weights_result(json, &training->result);
    json_write_bool(json, "better", is_better);
    json_begin_object(json, "levels");
    for (const TrainingLevel *level = training->levels; level < training->levels + training->level_count; level++) {
        json_begin_object(json, level->setup.level->id);
        json_write_unsigned(json, "teams", level->team_count);
        write_weights_result(json, &level->result);
        json_end_object(json);
    }
    json_end_object(json);
    const bool writes = ((const TrainRequest *)study->request)->write && is_better && !study->lab.executor->follows;
    return !writes || write_weights_back(study, wanted);
}

// Finds the weights that the request's bot plays by. Gives the id of their set, or NULL after a problem.
static const char *find_old_weights(Study *study, Training *training) {
    Bot *bot = NULL;
    const Text spec = study_setup(study, NULL).bots.items[0];
    if (!study_check(study, bot_new(study->game, spec, study->lab.problems, &bot))) return NULL;
    training->old = bot->weights;
    const bool uses_weights = bot->kind->settings[0].name != NULL;
    bot_free(bot);
    if (!uses_weights) {
        request_refuse(study->lab.problems, "the bot \"%s\" plays by no weights; train planner, greedy or search",
                       spec);
        return NULL;
    }
    for (uint32_t index = 0; index < study->game->weight_sets.count; index++) {
        const WeightSet *set = section_at(&study->game->weight_sets, index);
        if (&set->weights == training->old) return set->definition.id;
    }
    return "default";
}

static bool check_trainable(Study *study) {
    const Ruleset *ruleset = study->game->ruleset;
    Problems *problems = study->lab.problems;
    if (ruleset->real_time)
        return request_refuse(problems, "train is for games of turns; in real time, playtest lets its bot practise");
    if (!ruleset->knowledge || !ruleset->knowledge->features.count)
        return request_refuse(problems, "the ruleset \"%s\" lists no features to train", ruleset->name);
    if (((const TrainRequest *)study->request)->write && !study->files->path)
        return request_refuse(problems, "`write` needs a game that was read from its files");
    return true;
}

static bool play_training(Study *study, Training *training) {
    if (!study_check(study, training_survey(training))) return false;
    if (study->lab.interrupted) return true;
    if (!training->weight_count)
        return request_refuse(study->lab.problems,
                              "there is nothing to train: no weight mattered at the end of any turn");
    return study_check(study, training_learn(training)) &&
           (study->lab.interrupted || study_check(study, training_judge(training)));
}

static bool run_train(Study *study) {
    if (!check_trainable(study)) return false;
    Arena *arena = &study->lab.problems->arena;
    Training *training = arena_new(arena, 1, sizeof *training);
    TrainingLevel *levels = arena_new(arena, study->levels.count, sizeof *levels);
    if (!training || !levels) return study_check(study, SAND_ERROR_MEMORY);
    for (uint32_t index = 0; index < study->levels.count; index++)
        levels[index].setup = study_setup(study, study->levels.items[index]);
    training->lab = &study->lab;
    training->levels = levels;
    training->level_count = study->levels.count;
    training->seed = study->request->seed;
    training->games = study_games(study, TRAINING_GAMES);
    study->page.is_wanted = false;
    const char *id = find_old_weights(study, training);
    return id && study_begin(study, 0) && play_training(study, training) && report_training(study, training, id);
}

static void check_train_request(Loader *loader, const Json *value, void *object) {
    (void)value;
    const TrainRequest *request = object;
    const StudyRequest *common = &request->common;
    Problems *problems = loader->problems;
    if (common->bots.count > 1) request_refuse(problems, "train takes one of `bots`, which plays every seat");
    if (common->script) request_refuse(problems, "train takes no `script`, as its bot plays whole games");
    if (common->games && common->games < LEAST_TRAINING_GAMES)
        request_refuse(problems, "train needs `games` of at least %d", LEAST_TRAINING_GAMES);
    if (request->write && (common->edits.count || common->variants.count))
        request_refuse(problems, "`write` goes with neither `edits` nor `variants`, as the files would then hold "
                                 "another game than the one trained for");
}

static const Field TRAIN_FIELDS[] = {
    {"write", FIELD_BOOL, AT(TrainRequest, write), "Put the weights into the game's files, if they play better.",
     FIELD_UNHASHED},
};

static const Shape TRAIN_SHAPE = {"train", "Which weights a bot plays best by.", SHAPE_OF(TrainRequest, TRAIN_FIELDS),
                                  .base = &study_request_shape, .finish = check_train_request};

const StudyType train_study = {"train", &TRAIN_SHAPE, run_train};
