// Practice changes what the bot thinks of one piece at a time, and keeps a change only if the games clearly go better.
// It first tries doing without each piece, so that one which it misjudges costs it nothing.
#include "lab/search/real_time/practice.h"

#include "lab/search/real_time/trials.h"
#include "lab/search/solver.h"

#include <math.h>

#define LEAST_GAIN 0.03 // in the mean score
#define CLEAR_GAIN 2.2  // in standard errors

enum { PASS_STEPS = 1000000, PRACTICE_STEPS = 2000000, MOST_PASSES = 5, CHANGES_KEPT = 3, TRACED_GAMES = 2 };
enum { FEWEST_PASS_GAMES = 60, MOST_PASS_GAMES = 320, FEWEST_FINAL_GAMES = 12, MOST_FIRST_GAMES = 8 };
enum { MOST_PAIRS = 400 }; // enough for all those of twenty lines
enum { PATIENCE = 6 };     // games, before a change can be given up

// A piece's weight, in halves; see BotWeights. The content's own stands where this is UNCHANGED.
enum { NEVER_USED = -2, HALF_AS_MUCH = -1, UNCHANGED = 0, ONE_OF_IT = 2, SEVERAL_OF_IT = 6 };

typedef struct Opinions {
    int8_t of[CATALOGUE_LIMIT + 1];
} Opinions;

typedef struct RealTimePractice {
    TrialContext context;
    Optimiser optimiser;
    Contender *held; // the opinions that it plays by so far
    BotWeights weights;
} RealTimePractice;

static void apply_opinions(const Catalogue *catalogue, const Opinions *opinions, BotWeights *weights) {
    EACH_OFFER(offer, catalogue) {
        const Word piece = catalogue->offers.items[offer].piece;
        weights->pieces[piece] = catalogue->game->weights->pieces[piece];
    }
    EACH_OFFER(offer, catalogue) {
        if (opinions->of[offer]) weights->pieces[catalogue->offers.items[offer].piece] = NUM(opinions->of[offer]) / 2;
    }
}

static bool play_with_opinions(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    BotWeights *weights = trial_player_weights(worker);
    apply_opinions(&trial_player_context(worker)->trials->catalogue, candidate, weights);
    return trial_play(worker, (TrialPlayers){.weights = weights}, seed, out);
}

static const Opinions *held_opinions(const RealTimePractice *practice) {
    return practice->held->candidate;
}

static void enter_opinion(RealTimePractice *practice, OfferNumber offer, int8_t opinion) {
    Opinions changed = *held_opinions(practice);
    changed.of[offer] = opinion;
    optimiser_enter(&practice->optimiser, &changed, 0);
}

static OfferSet find_used_offers(RealTimePractice *practice) {
    LevelTrials *trials = practice->context.trials;
    OfferSet used = {0};
    apply_opinions(&trials->catalogue, held_opinions(practice), &practice->weights);
    for (uint64_t game = 0; game < TRACED_GAMES && !optimiser_is_stopped(&practice->optimiser); game++) {
        GameTrace trace;
        practice->optimiser.result =
            trials_trace(trials, (TrialPlayers){.weights = &practice->weights}, PRACTICE_SEED + game, &trace);
        EACH_OFFER(offer, &trials->catalogue) {
            if (trace.uses[offer] > !offer_is_piece(&trials->catalogue, offer)) offer_set_put(&used, offer, true);
        }
    }
    return used;
}

// Each line alone is tried too, as doing without one bad piece may only make room for another.
static void enter_doing_without(RealTimePractice *practice) {
    const Catalogue *catalogue = &practice->context.trials->catalogue;
    const OfferSet used = find_used_offers(practice);
    EACH_OFFER(offer, catalogue) {
        const bool is_line = offer_kind(catalogue, offer) == OFFER_BUILD;
        if (offer_set_has(&used, offer) || is_line) enter_opinion(practice, offer, NEVER_USED);
        if (!is_line) continue;
        if (offer_set_has(&used, offer)) enter_opinion(practice, offer, HALF_AS_MUCH);
        Opinions alone = *held_opinions(practice);
        EACH_OFFER(other, catalogue) {
            if (other != offer && offer_kind(catalogue, other) == OFFER_BUILD) alone.of[other] = NEVER_USED;
        }
        if (alone.of[offer] != NEVER_USED) optimiser_enter(&practice->optimiser, &alone, 0);
    }
}

static void favour(const Catalogue *catalogue, Opinions *opinions, OfferNumber offer, int8_t opinion) {
    for (; offer != NO_OFFER; offer = catalogue->parents[offer]) opinions->of[offer] = opinion;
}

// Two lines that it has not been using are tried together, as each may be worth nothing alone. Where there are too many
// pairs for that, each line still has some.
static void enter_pairs(RealTimePractice *practice, const OfferList *unused) {
    const Catalogue *catalogue = &practice->context.trials->catalogue;
    for (uint32_t gap = 1; gap < unused->count && (gap - 1) * unused->count < MOST_PAIRS; gap++) {
        for (uint32_t first = 0; first + gap < unused->count; first++) {
            Opinions pair = *held_opinions(practice);
            favour(catalogue, &pair, unused->items[first], ONE_OF_IT);
            favour(catalogue, &pair, unused->items[first + gap], ONE_OF_IT);
            optimiser_enter(&practice->optimiser, &pair, 0);
        }
    }
}

static void enter_favourites(RealTimePractice *practice) {
    const Catalogue *catalogue = &practice->context.trials->catalogue;
    const OfferSet used = find_used_offers(practice);
    OfferList unused = {0};
    EACH_OFFER(offer, catalogue) {
        const bool is_line = offer_kind(catalogue, offer) == OFFER_BUILD;
        if (!is_line && !offer_is_last_tier(catalogue, offer)) continue;
        if (is_line && !offer_set_has(&used, offer)) unused.items[unused.count++] = offer;
        Opinions changed = *held_opinions(practice);
        favour(catalogue, &changed, offer, ONE_OF_IT);
        optimiser_enter(&practice->optimiser, &changed, 0);
        favour(catalogue, &changed, offer, SEVERAL_OF_IT);
        if (offer_kind(catalogue, offer) != OFFER_RANK) optimiser_enter(&practice->optimiser, &changed, 0);
    }
    enter_pairs(practice, &unused);
}

static bool is_clearly_better(const Contender *challenger, const Contender *held) {
    const Moments gains = contender_lead(challenger, held, UINT32_MAX);
    return gains.count > 1 && gains.mean >= LEAST_GAIN &&
           gains.mean >= CLEAR_GAIN * sqrt(moments_variance(&gains) / (double)gains.count);
}

// Takes on the best of the changes that are entered, if it is clearly better. The runners-up are then entered on top.
static bool adopt_best_change(RealTimePractice *practice) {
    Optimiser *optimiser = &practice->optimiser;
    optimiser->leaders.count = 0;
    optimiser->holder = practice->held;
    optimiser_race(optimiser);
    optimiser_play(optimiser, &practice->held, 1, optimiser->race.most);
    if (optimiser_is_stopped(optimiser)) return false;
    const Contender *before = practice->held;
    for (uint32_t rank = 0; rank < optimiser->leaders.count && practice->held == before; rank++)
        if (is_clearly_better(optimiser->leaders.items[rank], before)) practice->held = optimiser->leaders.items[rank];
    if (practice->held == before) return false;
    const Opinions *old = before->candidate;
    for (uint32_t rank = 0; rank < optimiser->leaders.count; rank++) {
        const Contender *runner_up = optimiser->leaders.items[rank];
        const Opinions *own = runner_up->candidate;
        Opinions both = *held_opinions(practice);
        for (size_t offer = 0; offer < COUNT_OF(both.of); offer++)
            if (own->of[offer] != old->of[offer] && both.of[offer] == old->of[offer]) both.of[offer] = own->of[offer];
        if (is_clearly_better(runner_up, before)) optimiser_enter(optimiser, &both, 0);
    }
    return true;
}

static bool has_nothing_to_learn(const RealTimePractice *practice) {
    return optimiser_is_spent(&practice->optimiser) || contender_note(practice->held, NOTE_WON, UINT32_MAX) >= 1;
}

// Whether it learnt anything.
static bool make_pass(RealTimePractice *practice, uint32_t games, void (*enter_changes)(RealTimePractice *)) {
    Optimiser *optimiser = &practice->optimiser;
    if (has_nothing_to_learn(practice)) return false;
    enter_changes(practice);
    optimiser->race.first = (uint32_t)int_clamp(games / (3 * (optimiser->entrants.count + 1)), 1, MOST_FIRST_GAMES);
    bool learnt = false;
    while (optimiser->entrants.count && !has_nothing_to_learn(practice) && adopt_best_change(practice)) learnt = true;
    optimiser->entrants.count = 0;
    return learnt;
}

static void make_passes(RealTimePractice *practice) {
    Optimiser *optimiser = &practice->optimiser;
    const uint32_t games = trials_afford(practice->context.trials, PASS_STEPS, FEWEST_PASS_GAMES, MOST_PASS_GAMES);
    optimiser->race =
        (Race){1, (uint32_t)int_max(games / 6, FEWEST_FINAL_GAMES), CHANGES_KEPT, PATIENCE, .proof = CLEAR_GAIN};
    optimiser_play(optimiser, &practice->held, 1, optimiser->race.most);
    // It ends once a pass of each kind has found nothing.
    for (int pass = 0, fruitless = 0; pass < MOST_PASSES && fruitless < 2; pass++) {
        const bool learnt = make_pass(practice, games, pass % 2 ? enter_favourites : enter_doing_without);
        fruitless = learnt ? 0 : fruitless + 1;
        optimiser->step_budget = PRACTICE_STEPS; // the first pass is made whatever it costs
    }
}

sand_result real_time_practise(Lab *lab, const Setup *setup, Arena *arena, const BotWeights *weights[SEAT_LIMIT]) {
    if (!level_can_be_searched(setup->game)) return SAND_OK;
    LevelTrials trials;
    sand_result result = level_trials_open(&trials, lab, setup, false);
    RealTimePractice practice = {{&trials}};
    practice.optimiser = trials_optimiser(&practice.context, "practice", PRACTICE_SEED);
    practice.optimiser.candidate_size = sizeof(Opinions);
    practice.optimiser.play = play_with_opinions;
    practice.held = optimiser_contender(&practice.optimiser, &(Opinions){{UNCHANGED}});
    if (!practice.held || !bot_weights_copy(arena, setup->game->weights, &practice.weights)) result = SAND_ERROR_MEMORY;
    if (result >= 0 && !trials.is_unplayable) {
        make_passes(&practice);
        result = practice.optimiser.result;
        apply_opinions(&trials.catalogue, held_opinions(&practice), &practice.weights);
        weights[0] = arena_copy(arena, &practice.weights, sizeof practice.weights);
        for (int32_t seat = 1; seat < level_seat_count(setup->game, setup->level); seat++) weights[seat] = weights[0];
    }
    trials_close_optimiser(&practice.optimiser);
    level_trials_close(&trials);
    return result;
}
