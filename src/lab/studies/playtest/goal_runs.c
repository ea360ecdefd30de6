// Checks a game's goals, and plays the games that they need.
#include "lab/studies/playtest/playtest.h"

#include <math.h>

static Texts goal_bots(const BalanceGoal *goal) {
    return goal->bots.count ? (Texts){goal->bots.items, goal->bots.count} : (Texts){&DEFAULT_BOT, 1};
}

static bool same_texts(Texts first, Texts second) {
    if (first.count != second.count) return false;
    for (uint32_t index = 0; index < first.count; index++)
        if (strcmp(first.items[index], second.items[index]) != 0) return false;
    return true;
}

// One bot stands for all seats.
static bool same_bots_play(const Game *game, Texts first, Texts second) {
    if (first.count != second.count && first.count > 1 && second.count > 1) return false;
    for (uint32_t seat = 0; seat < first.count || seat < second.count; seat++)
        if (!bot_specs_agree(game, first.items[first.count > 1 ? seat : 0], second.items[second.count > 1 ? seat : 0]))
            return false;
    return true;
}

static Texts goal_variants(const BalanceGoal *goal, Arena *arena) {
    Text *ids = arena_new(arena, goal->variants.count, sizeof *ids);
    for (uint32_t index = 0; ids && index < goal->variants.count; index++) ids[index] = goal->variants.items[index]->id;
    return (Texts){ids, ids ? goal->variants.count : 0};
}

// In the goal's own variants, as they may bring the piece that a bot bans. Its problems are passed on at `source`.
static sand_result validate_bots(const GameRecipe *recipe, const Game *game, const BalanceGoal *goal,
                                 const Json *source, Problems *problems) {
    GameVersion version = {0};
    Problems found = {0};
    sand_result result = SAND_OK;
    if (goal->variants.count || recipe->variants.count) {
        GameRecipe own = {recipe->host, recipe->pack, goal_variants(goal, &problems->arena), recipe->edits};
        result = version_open(&version, &own, &found);
        game = version.game;
    }
    for (uint32_t index = 0; result >= 0 && index < game->levels->count; index++) {
        Setup setup = {game, section_at(game->levels, index), .bots = goal_bots(goal)};
        if (goal->level && strcmp(goal->level->id, setup.level->id) != 0) continue;
        Driver driver;
        result = driver_open(&driver, &setup, &found);
        driver_close(&driver);
    }
    EACH(const Problem, problem, found.list) {
        if (!problem->warning) problem_error(problems, source, problem->code, "%s", problem->message);
    }
    version_close(&version);
    problems_free(&found);
    return result;
}

sand_result goals_validate(const GameRecipe *recipe, const Game *game, Problems *problems) {
    const Json *written = json_get(recipe->pack, "goals");
    bool in_place = json_is(written, JSON_ARRAY) && written->count == game->goals.count; // an edit may add goals
    sand_result worst = SAND_OK;
    for (uint32_t index = 0; index < game->goals.count; index++) {
        const BalanceGoal *goal = &game->goals.items[index];
        const Json *source = in_place ? json_at(written, index) : written;
        sand_result result = goal->bots.count ? validate_bots(recipe, game, goal, source, problems) : SAND_OK;
        if (!goal_is_measurable(goal, game, source, problems)) result = SAND_ERROR_DATA;
        if (result < 0) worst = result;
    }
    return worst;
}

static void note_use(GoalResults *results, const Game *game, const BalanceGoal *goal, GoalUse use) {
    if (!results->uses) results->uses = arena_new(&results->arena, game->goals.count, sizeof *results->uses);
    if (!results->uses) return;
    GoalUse *noted = &results->uses[goal - game->goals.items];
    if (use > *noted) *noted = use;
}

// `level` is an id that outlasts the run, whose game may be another version.
static bool judge(GoalResults *results, Study *study, const BalanceGoal *goal, const LevelRun *run, const char *level) {
    if (study->lab.interrupted) return true;
    GoalResult result = goal_judge(goal, run);
    bool is_measured = !isnan(result.value.estimate);
    note_use(results, study->game, goal, is_measured ? GOAL_JUDGED : GOAL_UNMEASURED);
    if (!is_measured) return true;
    result.level = level;
    if (result.row) result.row = arena_text(&results->arena, result.row, strlen(result.row));
    GoalResult *slot = results->arena.failed ? NULL : ARRAY_PUSH(NULL, results->judged);
    if (!slot) return study_check(study, SAND_ERROR_MEMORY);
    *slot = result;
    if (result.standing == STANDING_MET) return true;
    return page_add_game(study, &run->arm.setup, run->samples[SAMPLE_MEDIAN], (Bookmark){0}, "goals/%u",
                         results->judged.count - 1);
}

static bool play_and_judge(GoalResults *results, Study *study, const BalanceGoal *goal, Texts variants, Setup setup) {
    const char *level = setup.level->id;
    setup.bots = goal_bots(goal);
    GameVersion version;
    LevelRun run = {0};
    bool done = study_check(study, study_open_variants(study, variants, &version));
    if (done) setup = version_setup(&version, setup);
    if (done && setup.level) done = study_check(study, lab_practise(&study->lab, &setup));
    if (done && setup.level) {
        sand_result result =
            level_run_play(&run, &study->lab, setup, study->request->seed, study_games(study, 0), NULL);
        done = study_check(study, result) && judge(results, study, goal, &run, level);
    }
    level_run_free(&run);
    version_close(&version);
    return done;
}

// A request that names bots or variants leaves out the goals that are about others. A script is another player
// altogether.
bool goals_judge_level(GoalResults *results, Study *study, const LevelRun *run) {
    const StudyRequest *request = study->request;
    const Setup *setup = &run->arm.setup;
    EACH(const BalanceGoal, goal, study->game->goals) {
        if (goal->level && goal->level != setup->level) continue;
        Texts variants = goal_variants(goal, &results->arena);
        bool same_bots = same_bots_play(setup->game, goal_bots(goal), setup->bots);
        bool same_variants = same_texts(variants, request->variants);
        if (request->script || (!same_bots && request->bots.count) || (!same_variants && request->variants.count)) {
            note_use(results, study->game, goal, GOAL_LEFT_OUT);
            continue;
        }
        bool done = same_bots && same_variants ? judge(results, study, goal, run, setup->level->id)
                                               : play_and_judge(results, study, goal, variants, *setup);
        if (!done) return false;
    }
    return true;
}

void goals_write(GoalResults *results, Study *study) {
    JsonWriter *json = &study->json;
    json_begin_array(json, "goals");
    EACH(const GoalResult, result, results->judged) {
        json_begin_object(json, NULL);
        goal_result_write(result, json);
        json_write_texts(json, "bots", goal_bots(result->goal));
        json_write_texts(json, "variants", goal_variants(result->goal, &results->arena));
        json_end_object(json);
    }
    json_end_array(json);
    uint32_t left_out = 0;
    for (uint32_t index = 0; results->uses && index < study->game->goals.count; index++) {
        const BalanceGoal *goal = &study->game->goals.items[index];
        left_out += results->uses[index] == GOAL_LEFT_OUT;
        if (results->uses[index] != GOAL_UNMEASURED) continue;
        problem_warning(study->lab.problems, NULL, "goal_checks_nothing",
                        "the goal for %s checks nothing, as there is none in %s", goal_metric(goal),
                        goal->level ? goal->level->id : "these games");
    }
    json_write_unsigned(json, "goals_left_out", left_out);
    json->out->failed |= results->arena.failed;
}

void goals_free(GoalResults *results) {
    array_free(NULL, &results->judged.raw);
    arena_free(&results->arena);
}
