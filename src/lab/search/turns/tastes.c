// Regresses results on random tastes.
#include "lab/search/turns/tastes.h"

#include <math.h>

enum { FIRST_WORTH = 333, LEARNING_ROUNDS = 6, FITTING_PASSES = 3, GAMES_PER_PIECE = 60, WORTH_LIMIT = 30000 };

#define WORTH_STEP 220.0 // for each standard error by which a piece helps or harms
#define LARGEST_MOVE 4.0 // in standard errors

TurnCandidate tastes_begin(const TurnBench *bench, const TurnCandidate *base) {
    TurnCandidate tastes = *base;
    uint32_t count = 0;
    EACH(const Word, piece, bench->words) {
        if (!bench_facts(bench, bench->seat, *piece)->offers || count == TASTE_LIMIT) continue;
        candidate_edit(&tastes, (TurnEdit){EDIT_REPLACE, {*piece, PREFER_TAKE, .worth = FIRST_WORTH}, count++});
    }
    tastes.has_tastes = tastes.takes_nothing_else = count > 0;
    return tastes;
}

// A rival's taste for a good piece costs the seat what its own would gain it.
static double taste_lead(const TurnBench *bench, SeatMask rivals, uint32_t trial, Word piece) {
    const uint64_t seed = bench_seed_of_trial(bench, trial);
    double theirs = 0, count = 0;
    for (int32_t seat = 0; seat < bench->seat_count; seat++) {
        if (!(rivals & seat_bit(seat))) continue;
        theirs += taste_for(bench->setup.game, seed, seat, piece);
        count++;
    }
    return taste_for(bench->setup.game, seed, bench->seat, piece) - (count > 0 ? theirs / count : 0);
}

// Least squares, one piece at a time against what the others leave unexplained, so that one strong piece does not
// drown the rest. A taste runs from -1 to 1, so an effect is twice the slope.
static void fit_taste(const TurnBench *bench, SeatMask rivals, double *residuals, uint32_t trials, TasteEffect *fit) {
    double products = 0, squares = 0, spread = 0;
    for (uint32_t trial = 0; trial < trials; trial++) {
        const double taste = taste_lead(bench, rivals, trial, fit->piece);
        products += taste * residuals[trial];
        squares += taste * taste;
    }
    const double slope = squares > 0 ? products / squares : 0;
    for (uint32_t trial = 0; trial < trials; trial++) {
        const double taste = taste_lead(bench, rivals, trial, fit->piece);
        residuals[trial] -= slope * taste;
        spread += taste * taste * residuals[trial] * residuals[trial];
    }
    fit->effect += 2 * slope;
    fit->error = squares > 0 ? 2 * sqrt(spread) / squares : INFINITY;
}

void tastes_measure(TurnBench *bench, const TurnCandidate *tastes, uint32_t trials, TasteEffects *out) {
    *out = (TasteEffects){.trials = trials};
    bench_fresh_seeds(bench);
    const Contender *played = bench_play(bench, tastes, trials);
    double *residuals = played ? arena_new(&bench->arena, trials, sizeof *residuals) : NULL;
    if (!residuals) return;
    const double mean = contender_score(played, trials);
    for (uint32_t trial = 0; trial < trials; trial++) residuals[trial] = played->trials.items[trial].score - mean;
    for (uint32_t index = 0; index < tastes->count && out->count < TASTE_LIMIT; index++)
        if (tastes->rules[index].list == PREFER_TAKE) out->items[out->count++].piece = tastes->rules[index].piece;
    const SeatMask rivals = bench_rivals_alike(bench);
    for (int pass = 0; pass < FITTING_PASSES; pass++)
        for (uint32_t index = 0; index < out->count; index++)
            fit_taste(bench, rivals, residuals, trials, &out->items[index]);
    // Each fitted piece takes a degree of freedom from the residuals, and another from the tastes.
    const double widening = trials / fmax((double)trials - out->count - 1, 1);
    for (uint32_t index = 0; index < out->count; index++) out->items[index].error *= widening;
}

static bool is_worth_more(const void *first, const void *second, void *context) {
    (void)context;
    return ((const TurnRule *)first)->worth > ((const TurnRule *)second)->worth;
}

static TurnCandidate shopping_list_of(TurnCandidate tastes, uint32_t count) {
    sort_items(tastes.rules, count, sizeof(TurnRule), is_worth_more, NULL);
    while (count > 1 && tastes.rules[count - 1].worth <= 0) candidate_remove_rule(&tastes, --count);
    for (uint32_t index = 0; index < count; index++) tastes.rules[index].worth = 0;
    tastes.has_tastes = tastes.is_graded = false;
    return tastes;
}

TurnCandidate tastes_learn(TurnBench *bench, TurnCandidate tastes, uint64_t work) {
    _Static_assert(PREFER_TAKE == 0, "the rules with tastes come first");
    tastes.is_graded = true;
    uint32_t count = 0;
    while (count < tastes.count && tastes.rules[count].list == PREFER_TAKE) count++;
    for (int round = 0; round < LEARNING_ROUNDS && !bench_is_stopped(bench); round++) {
        const uint32_t fewest = (count + 8) * bench_games_in_trial(bench);
        const uint32_t most = (uint32_t)int_max(fewest, (count + 2) * GAMES_PER_PIECE);
        TasteEffects effects;
        tastes_measure(bench, &tastes,
                       (uint32_t)int_max(bench_affords(bench, work / LEARNING_ROUNDS, fewest, most), count + 8),
                       &effects);
        for (uint32_t index = 0; index < effects.count; index++) {
            const TasteEffect *fit = &effects.items[index];
            const double move = fmax(-LARGEST_MOVE, fmin(fit->effect / (fit->error + ROUNDING_ERROR), LARGEST_MOVE));
            const int64_t worth = tastes.rules[index].worth + lround(WORTH_STEP * move);
            tastes.rules[index].worth = (int16_t)int_clamp(worth, -WORTH_LIMIT, WORTH_LIMIT);
        }
    }
    return shopping_list_of(tastes, count);
}
