// The goals that a playtest checks.
#include "cli/exhibits.h"
#include "cli/playtest.h"
#include "cli/print/charts.h"

#include <math.h>
#include <string.h>

enum { MOST_PLACES = 9 };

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
static sand_result vet_bots(const Project *project, const BalanceGoal *goal, const Json *source, Problems *problems) {
    Version version = {0};
    bool differs = goal->variants.count || project->options->variants.count;
    sand_result result =
        differs ? version_open_variants(&version, project, goal_variants(goal, &problems->arena)) : SAND_OK;
    const Game *game = differs ? version.game : project->game;
    for (uint32_t index = 0; result >= 0 && index < game->levels->count; index++) {
        Setup setup = {game, section_at(game->levels, index), .bots = goal_bots(goal)};
        if (goal->level && strcmp(goal->level->id, setup.level->id) != 0) continue;
        Driver driver;
        result = driver_open(&driver, &setup, &version.problems);
        driver_close(&driver);
    }
    EACH(const Problem, problem, version.problems.list) {
        if (!problem->warning) problem_error(problems, source, problem->code, "%s", problem->message);
    }
    version_close(&version);
    return result;
}

sand_result goals_vet(Project *project) {
    const Game *game = project->game;
    const Json *written = json_get(project->pack, "goals");
    Problems *problems = &project->sources.problems;
    sand_result worst = SAND_OK;
    for (uint32_t index = 0; index < game->goals.count; index++) {
        const BalanceGoal *goal = &game->goals.items[index];
        bool in_place = json_is(written, JSON_ARRAY) && written->count == game->goals.count; // an edit may add goals
        const Json *source = in_place ? json_at(written, index) : written;
        sand_result result = goal->bots.count ? vet_bots(project, goal, source, problems) : SAND_OK;
        if (!goal_is_measurable(goal, game, source, problems)) result = SAND_ERROR_DATA;
        if (result < 0) worst = result;
    }
    return worst;
}

static void note_fate(GoalBook *book, const Study *study, const BalanceGoal *goal, GoalFate fate) {
    const Game *game = study->project.game;
    if (!book->fates) book->fates = arena_new(&book->arena, game->goals.count, sizeof *book->fates);
    GoalFate *noted = book->fates ? &book->fates[goal - game->goals.items] : NULL;
    if (noted && fate > *noted) *noted = fate;
}

static bool judge(GoalBook *book, Study *study, const BalanceGoal *goal, const LevelRun *trial, const char *level) {
    if (study->lab.interrupted) return true;
    GoalResult judgement = goal_judge(goal, trial);
    note_fate(book, study, goal, isnan(judgement.value.estimate) ? FATE_UNMEASURED : FATE_JUDGED);
    if (isnan(judgement.value.estimate)) return true;
    judgement.level = level;
    if (judgement.row) judgement.row = arena_text(&book->arena, judgement.row, strlen(judgement.row));
    GoalResult *slot = book->arena.failed ? NULL : ARRAY_PUSH(NULL, book->judgements);
    if (!slot) return complain("out of memory");
    *slot = judgement;
    return judgement.standing == STANDING_MET || exhibit_game(study, &trial->arm.setup, trial->samples[SAMPLE_MEDIAN],
                                                              (Bookmark){0}, "goals/%u", book->judgements.count - 1);
}

static bool play_and_judge(GoalBook *book, Study *study, const BalanceGoal *goal, Texts variants, Setup setup) {
    const char *level = setup.level->id;
    setup.bots = goal_bots(goal);
    Version version;
    LevelRun trial = {0};
    bool done = version_accept(&version, &study->project, version_open_variants(&version, &study->project, variants));
    if (done) setup = version_setup(&version, setup);
    if (done && setup.level)
        done = study_accept(study, level_run_play(&trial, &study->lab, setup, study->options->seed,
                                                  study_games(study, 0), NULL)) &&
               judge(book, study, goal, &trial, level);
    level_run_free(&trial);
    version_close(&version);
    return done;
}

// --bot and --variant leave out the goals that are about others. A script is another player altogether.
bool goals_check(GoalBook *book, Study *study, const LevelRun *trial) {
    const Options *options = study->options;
    const Setup *setup = &trial->arm.setup;
    EACH(const BalanceGoal, goal, study->project.game->goals) {
        if (goal->level && goal->level != setup->level) continue;
        Texts variants = goal_variants(goal, &book->arena);
        bool same_bots = same_bots_play(setup->game, goal_bots(goal), setup->bots);
        bool same_variants = same_texts(variants, (Texts){options->variants.items, options->variants.count});
        if (options->script || (!same_bots && GIVEN(options, BOT)) || (!same_variants && GIVEN(options, VARIANT))) {
            note_fate(book, study, goal, FATE_LEFT_OUT);
            continue;
        }
        if (!(same_bots && same_variants ? judge(book, study, goal, trial, setup->level->id)
                                         : play_and_judge(book, study, goal, variants, *setup)))
            return false;
    }
    return true;
}

static double scale_of(NumberFormat format) {
    return format == FORMAT_NUMBER ? 1 : 100;
}

static const char *unit_of(NumberFormat format) {
    return format == FORMAT_NUMBER ? "" : format == FORMAT_DIFFERENCE ? " points" : "%";
}

static void print_bounds(const BalanceGoal *goal, NumberFormat format) {
    double min = scale_of(format) * (double)goal->min / NUM_ONE, max = scale_of(format) * (double)goal->max / NUM_ONE;
    if (goal->max == NO_UPPER_BOUND)
        say(PLAIN, "at least %.12g%s\n", min, unit_of(format));
    else if (goal->min == NO_LOWER_BOUND)
        say(PLAIN, "at most %.12g%s\n", max, unit_of(format));
    else
        say(PLAIN, "%.12g%s to %.12g%s\n", min, unit_of(format), max, unit_of(format));
}

// Enough that whatever lies outside the bounds also looks it.
static int places_to_show(const GoalResult *judgement) {
    const Interval value = judgement->value;
    const double min = (double)judgement->goal->min / NUM_ONE, max = (double)judgement->goal->max / NUM_ONE;
    double gap = fmax(min - value.estimate, value.estimate - max);
    if (judgement->standing == STANDING_MISSED) gap = fmax(min - value.high, value.low - max);
    int places = judgement->format == FORMAT_NUMBER ? 2 : 0;
    while (places < MOST_PLACES && gap * scale_of(judgement->format) * pow(10, places) < 1) places++;
    return places;
}

static void print_value(const GoalResult *judgement) {
    const Interval value = judgement->value;
    const double scale = scale_of(judgement->format);
    const int places = places_to_show(judgement);
    const char *unit = unit_of(judgement->format);
    say(PLAIN, "%.*f%s", places, scale * value.estimate, unit);
    if (value.low < value.high && isfinite(value.high - value.low))
        say(FAINT, " (%.*f%s%.*f%s)", places, scale * value.low, *unit == '%' ? "–" : " to ", places,
            scale * value.high, unit);
}

static void print_judgement(const GoalResult *judgement) {
    const BalanceGoal *goal = judgement->goal;
    say(judgement->standing == STANDING_MISSED ? BAD : NOTABLE, "  %-9s", standing_name(judgement->standing));
    say(PLAIN, "%s, ", judgement->level);
    for (uint32_t index = 0; index < goal->variants.count; index++) say(PLAIN, "%s, ", goal->variants.items[index]->id);
    print_bots(goal_bots(goal));
    say(PLAIN, ": %s%s%s is ", goal_metric(goal), judgement->row ? " of " : "", judgement->row ? judgement->row : "");
    print_value(judgement);
    say(PLAIN, ", wanted ");
    print_bounds(goal, judgement->format);
}

static void print_goals(const GoalBook *book, const uint32_t *counts) {
    say(PLAIN, "\n");
    say(counts[STANDING_MISSED]     ? BAD
        : counts[STANDING_DOUBTFUL] ? NOTABLE
                                    : GOOD,
        "%u of %s met\n", counts[STANDING_MET], phrase_count(book->judgements.count, "goal").text);
    EACH(const GoalResult, judgement, book->judgements) {
        if (judgement->standing != STANDING_MET) print_judgement(judgement);
    }
    if (counts[STANDING_DOUBTFUL])
        say(FAINT, "  A doubtful goal does not fail the run; more --games will settle it.\n");
}

static void mention_unjudged(const GoalBook *book, const Study *study) {
    const Game *game = study->project.game;
    uint32_t left_out = 0;
    for (uint32_t index = 0; book->fates && study->lab.cluster.rank == 0 && index < game->goals.count; index++) {
        const BalanceGoal *goal = &game->goals.items[index];
        left_out += book->fates[index] == FATE_LEFT_OUT;
        if (book->fates[index] == FATE_UNMEASURED)
            caution("the goal for %s checks nothing, as there is none in %s", goal_metric(goal),
                    goal->level ? goal->level->id : "these games");
    }
    if (!left_out || !study->speaks) return;
    if (!book->judgements.count) say(PLAIN, "\n");
    say(FAINT, "Not checked: %s for other players or variants.\n", phrase_count(left_out, "goal").text);
}

int goals_finish(GoalBook *book, Study *study) {
    uint32_t counts[STANDING_MISSED + 1] = {0};
    json_begin_array(&study->json, "goals");
    EACH(const GoalResult, judgement, book->judgements) {
        counts[judgement->standing]++;
        json_begin_object(&study->json, NULL);
        goal_result_write(judgement, &study->json);
        write_texts(&study->json, "bots", goal_bots(judgement->goal));
        write_texts(&study->json, "variants", goal_variants(judgement->goal, &book->arena));
        json_end_object(&study->json);
    }
    json_end_array(&study->json);
    if (study->speaks && book->judgements.count) print_goals(book, counts);
    mention_unjudged(book, study);
    array_free(NULL, &book->judgements.raw);
    arena_free(&book->arena);
    return counts[STANDING_MISSED] ? EXIT_FAILED : EXIT_DONE;
}
