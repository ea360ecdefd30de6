// The goals that a playtest checks.
#include "cli/charts.h"
#include "cli/exhibits.h"
#include "cli/playtest.h"

#include <math.h>
#include <string.h>

static Texts goal_bots(const BalanceGoal *goal) {
    return goal->bots.count ? (Texts){goal->bots.items, goal->bots.count} : (Texts){&DEFAULT_BOT, 1};
}

static bool same_texts(Texts first, Texts second) {
    if (first.count != second.count) return false;
    for (uint32_t index = 0; index < first.count; index++)
        if (strcmp(first.items[index], second.items[index]) != 0) return false;
    return true;
}

static Texts goal_variants(const BalanceGoal *goal, Arena *arena) {
    Text *ids = arena_new(arena, goal->variants.count, sizeof *ids);
    for (uint32_t index = 0; ids && index < goal->variants.count; index++) ids[index] = goal->variants.items[index]->id;
    return (Texts){ids, ids ? goal->variants.count : 0};
}

static bool judge(GoalBook *book, Study *study, const BalanceGoal *goal, const Trial *trial, const char *level) {
    if (study->lab.interrupted) return true;
    Judgement judgement;
    if (!goal_judge(goal, trial, study->lab.problems, &judgement)) return study_accept(study, SAND_ERROR_DATA);
    if (isnan(judgement.value.estimate) && !goal->level) return true; // nothing of the kind in this level
    judgement.level = level;
    if (judgement.row) judgement.row = arena_text(&book->arena, judgement.row, strlen(judgement.row));
    Judgement *slot = book->arena.failed ? NULL : ARRAY_PUSH(NULL, book->judgements);
    if (!slot) return complain("out of memory");
    *slot = judgement;
    return judgement.standing == STANDING_MET || exhibit_game(study, &trial->arm.setup, trial->samples[SAMPLE_MEDIAN],
                                                              (Cue){0}, "goals/%u", book->judgements.count - 1);
}

static bool play_and_judge(GoalBook *book, Study *study, const BalanceGoal *goal, Texts variants, Setup setup) {
    const char *level = setup.level->id;
    setup.bots = goal_bots(goal);
    Version version;
    Trial trial = {0};
    bool done = version_accept(&version, &study->project, version_open_variants(&version, &study->project, variants));
    if (done) setup = version_setup(&version, setup);
    if (done && setup.level)
        done = study_accept(
                   study, trial_play(&trial, &study->lab, setup, study->options->seed, study_games(study, 0), NULL)) &&
               judge(book, study, goal, &trial, level);
    trial_free(&trial);
    version_close(&version);
    return done;
}

// --bot and --variant leave out the goals that are about others. A script is another player altogether.
bool goals_check(GoalBook *book, Study *study, const Trial *trial) {
    const Options *options = study->options;
    const Setup *setup = &trial->arm.setup;
    EACH(const BalanceGoal, goal, study->project.game->goals) {
        if (options->script || (goal->level && goal->level != setup->level)) continue;
        Texts variants = goal_variants(goal, &book->arena);
        bool same_bots = same_texts(goal_bots(goal), setup->bots);
        bool same_variants = same_texts(variants, (Texts){options->variants.items, options->variants.count});
        if ((!same_bots && GIVEN(options, BOT)) || (!same_variants && GIVEN(options, VARIANT))) continue;
        if (!(same_bots && same_variants ? judge(book, study, goal, trial, setup->level->id)
                                         : play_and_judge(book, study, goal, variants, *setup)))
            return false;
    }
    return true;
}

static void print_bounds(const BalanceGoal *goal, Format format) {
    Phrase min = phrase_value((double)goal->min / NUM_ONE, format),
           max = phrase_value((double)goal->max / NUM_ONE, format);
    if (goal->max == NO_UPPER_BOUND)
        say(PLAIN, "at least %s\n", min.text);
    else if (goal->min == NO_LOWER_BOUND)
        say(PLAIN, "at most %s\n", max.text);
    else
        say(PLAIN, "%s to %s\n", min.text, max.text);
}

static void print_judgement(const Judgement *judgement) {
    const BalanceGoal *goal = judgement->goal;
    say(judgement->standing == STANDING_MISSED ? BAD : NOTABLE, "  %-9s", standing_name(judgement->standing));
    say(PLAIN, "%s, ", judgement->level);
    for (uint32_t index = 0; index < goal->variants.count; index++) say(PLAIN, "%s, ", goal->variants.items[index]->id);
    print_bots(goal_bots(goal));
    say(PLAIN, ": %s%s%s is %s", goal_metric(goal), judgement->row ? " of " : "", judgement->row ? judgement->row : "",
        phrase_value(judgement->value.estimate, judgement->format).text);
    if (judgement->value.low < judgement->value.high)
        say(FAINT, " (%s)", phrase_range(judgement->value, judgement->format).text);
    say(PLAIN, ", wanted ");
    print_bounds(goal, judgement->format);
}

static void print_goals(const GoalBook *book, const uint32_t *counts) {
    say(PLAIN, "\n");
    say(counts[STANDING_MISSED]     ? BAD
        : counts[STANDING_DOUBTFUL] ? NOTABLE
                                    : GOOD,
        "%u of %s met\n", counts[STANDING_MET], phrase_count(book->judgements.count, "goal").text);
    EACH(const Judgement, judgement, book->judgements) {
        if (judgement->standing != STANDING_MET) print_judgement(judgement);
    }
    if (counts[STANDING_DOUBTFUL])
        say(FAINT, "  A doubtful goal does not fail the run; more --games will settle it.\n");
}

int goals_finish(GoalBook *book, Study *study) {
    uint32_t counts[STANDING_MISSED + 1] = {0};
    json_begin_array(&study->json, "goals");
    EACH(const Judgement, judgement, book->judgements) {
        counts[judgement->standing]++;
        json_begin_object(&study->json, NULL);
        judgement_write(judgement, &study->json);
        write_texts(&study->json, "bots", goal_bots(judgement->goal));
        write_texts(&study->json, "variants", goal_variants(judgement->goal, &book->arena));
        json_end_object(&study->json);
    }
    json_end_array(&study->json);
    if (study->speaks && book->judgements.count) print_goals(book, counts);
    array_free(NULL, &book->judgements.raw);
    arena_free(&book->arena);
    return counts[STANDING_MISSED] ? EXIT_FAILED : EXIT_DONE;
}
