// Finds the rewards that break a run. A run meets few of its rewards, and late, so the level's own games say little of
// each. Here runs begin with a few at random, against tougher enemies, and those that carry them furthest are then
// tested where the run really offers them.
#include "lab/search/turns/stages.h"

#include <math.h>

enum { REWARDS_PER_GIFT = 16, RUNS_PER_REWARD = 16, FIRST_LOOK_GAMES = 30 };

#define SCREENING_WORK WORK_MILLISECONDS(1500)
#define REWARD_PROOF_WORK WORK_MILLISECONDS(700) // for each side of one reward
#define HARDSHIP_OCTAVES 0.6                     // beyond the margin
#define SUSPECT_ERRORS 2.5
#define STRONG_REWARD_OCTAVES 0.26303 // a factor of 1.2

static WordList list_gifts(TurnBench *bench) {
    Word *gifts = arena_new(&bench->arena, bench->words.count, sizeof *gifts);
    uint32_t count = 0;
    EACH(const Word, piece, bench->words) {
        if (gifts && bench_facts(bench, 0, *piece)->offers) gifts[count++] = *piece;
    }
    return (WordList){gifts, count};
}

static bool began_with(const TurnBench *bench, const TurnCandidate *gifted, uint32_t trial, Word reward) {
    for (uint32_t index = 0; index < gifted->gift_count; index++)
        if (bench_gift(bench, bench_seed_of_trial(bench, trial), index) == reward) return true;
    return false;
}

// The reward that best explains what is left of the grades. It is then taken out of them, so that those that happened
// to come with it are not suspected too. It is 0 if none stands out.
static Word next_suspect(const TurnBench *bench, const TurnCandidate *gifted, double *grades, uint32_t trials) {
    Moments all = {0};
    for (uint32_t trial = 0; trial < trials; trial++) moments_add(&all, grades[trial]);
    Word suspect = 0;
    double highest = SUSPECT_ERRORS * sqrt(moments_variance(&all)), its_effect = 0;
    EACH(const Word, reward, bench->gifts) {
        Moments with = {0};
        for (uint32_t trial = 0; trial < trials; trial++)
            if (began_with(bench, gifted, trial, *reward)) moments_add(&with, grades[trial]);
        const double surprise = (with.mean - all.mean) * sqrt((double)with.count);
        if (surprise <= highest + ROUNDING_ERROR) continue;
        highest = surprise;
        suspect = *reward;
        its_effect = with.mean - all.mean;
    }
    for (uint32_t trial = 0; suspect && trial < trials; trial++)
        if (began_with(bench, gifted, trial, suspect)) grades[trial] -= its_effect;
    return suspect;
}

static uint32_t screen_rewards(TurnSearch *search, Word suspects[SUSPECT_REWARDS]) {
    TurnBench *bench = &search->bench;
    bench->gifts = list_gifts(bench);
    if (bench->gifts.count < 2) return 0;
    TurnCandidate gifted = search->best;
    gifted.is_graded = true;
    gifted.gift_count = 1 + bench->gifts.count / REWARDS_PER_GIFT;
    const double margin = fmax(search->level->best.margin.value.estimate, 1.0 / MOST_TURN_MARGIN);
    gifted.hardship = (int32_t)lround(1000 * (log2(margin) + HARDSHIP_OCTAVES));
    const uint32_t most = RUNS_PER_REWARD * (bench->gifts.count / gifted.gift_count + 4);
    const uint32_t trials = bench_affords(bench, SCREENING_WORK, most / 2, most);
    bench_fresh_seeds(bench);
    const Contender *played = bench_play(bench, &gifted, trials);
    double *grades = played ? arena_new(&bench->arena, trials, sizeof *grades) : NULL;
    if (!grades) return 0;
    for (uint32_t trial = 0; trial < trials; trial++) grades[trial] = played->trials.items[trial].score;
    uint32_t count = 0;
    while (count < SUSPECT_REWARDS) {
        const Word suspect = next_suspect(bench, &gifted, grades, trials);
        if (!suspect || word_list_has((WordList){suspects, count}, suspect)) break;
        suspects[count++] = suspect;
    }
    return count;
}

// It needs no proof, as the screening has already spoken for them.
bool find_strong_rewards(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    search->reward_count = screen_rewards(search, search->rewards);
    if (!search->reward_count) return false;
    TurnCandidate keen = search->best;
    for (uint32_t index = search->reward_count; index-- > 0;) candidate_take_first(&keen, search->rewards[index]);
    bench_fresh_seeds(bench);
    if (bench_lead(bench, &keen, &search->best, bench_affords(bench, REWARD_PROOF_WORK / 3, 40, 200)).mean <= 0)
        return false;
    search->best = keen;
    return true;
}

static void report_reward(TurnSearch *search, Word reward, const Moments *lead, RatioBound bound) {
    const TurnBench *bench = &search->bench;
    const uint64_t games = 2 * lead->count * bench_games_in_trial(bench);
    const Interval worth = ratio_of_octaves(difference_interval(lead, 1, RISK));
    level_search_add_worth(search->level, (SearchedWorth){bench_id(bench, reward), true, worth, games, bound});
    const Interval claim = difference_interval(lead, 1, claim_risk(bench->setup.game, SUSPECT_REWARDS));
    if (claim.low > 0) level_search_rely_on(search->level, bench_id(bench, reward));
    if (claim.low <= STRONG_REWARD_OCTAVES) return;
    // With pieces left out, `dominant` would be taken back, so it gets the lesser verdict.
    const bool dominates = claim.low > DOMINANT_OCTAVES && !search->level->left_out.count;
    const PieceVerdict verdict = {
        dominates ? "dominant" : "strong_card", {&reward, 1}, 0, true, {ratio_of_octaves(claim), games, FORMAT_NUMBER}};
    report_verdict(search, verdict,
                   " %s: a run that takes it has %s%.1f times the margin of one that takes something else",
                   dominates ? "dominates" : "looks too strong", ratio_qualifier(bound), worth.estimate);
}

// The other suspects are kept out of both sides, as one of them would hide what this one adds.
static void weigh_reward(TurnSearch *search, Word reward, WordList suspects) {
    TurnBench *bench = &search->bench;
    TurnCandidate without = search->best;
    EACH(const Word, suspect, suspects) candidate_do_without(&without, *suspect);
    without.offered = reward;
    TurnCandidate with = without;
    candidate_take_first(&with, reward);
    bench_fresh_seeds(bench);
    const uint32_t first = FIRST_LOOK_GAMES / bench_games_in_trial(bench);
    if (bench_lead(bench, &with, &without, first).mean < STRONG_REWARD_OCTAVES) return;
    const uint32_t most = (uint32_t)int_max(bench_affords(bench, REWARD_PROOF_WORK, 150, 300), 2 * first);
    bench_fresh_seeds(bench);
    Moments lead = bench_lead(bench, &with, &without, most / 2);
    const bool is_clear =
        difference_interval(&lead, 1, claim_risk(bench->setup.game, 2 * SUSPECT_REWARDS)).low > DOMINANT_OCTAVES;
    if (!is_clear && lead.mean > STRONG_REWARD_OCTAVES) lead = bench_lead(bench, &with, &without, most);
    if (lead.count)
        report_reward(search, reward, &lead, bench_lead_bound(bench, &with, &without, (uint32_t)lead.count));
}

void report_rewards_of_run(TurnSearch *search) {
    TurnBench *bench = &search->bench;
    const WordList suspects = {search->rewards, search->reward_count};
    bench->has_margin = true;
    for (uint32_t index = suspects.count; index-- > 0;) weigh_reward(search, suspects.items[index], suspects);
    bench->has_margin = false;
}
