// The stages of one search: openings, the bot's own best games, mutation, a final race and pruning.
#include "lab/search/real_time/solution.h"

#include "lab/search/real_time/pruning.h"
#include "lab/search/solver.h"

#include <math.h>

#define WITHIN_REACH 0.4 // a margin from which more search may yet win
#define SAFE_MARGIN 1.6
#define VIABLE 0.75 // of the best margin, for an order that nobody has tried to improve
#define GOOD_PART 0.5
#define NEARLY 0.9 // of the best margin

// Budgets, each in steps and in games. Whichever runs out first ends a stage.
enum { OPENING_STEPS = 1500000, FEWEST_OPENINGS = 40, MOST_OPENINGS = 1200 };
enum { MARGIN_STEPS = 250000, FEWEST_THOROUGH_SEEDS = 7 }; // for one game on each seed
enum { CHECKING_STEPS = 800000, FEWEST_CHECKING_GAMES = 48, MOST_CHECKING_GAMES = 96 };
enum { EXTRA_CLIMBS = 2, MOST_EXTRA_CLIMBS = 7 }; // more than the first only if the level can nearly be won
enum { CLIMB_STEPS = 2800000, CLIMB_GAMES = 800, RIVAL_SHARE = 3 };
enum { ENDGAME_STEPS = 500000, FEWEST_ENDGAME_OPENINGS = 24, MOST_ENDGAME_OPENINGS = 200 };
enum { SEVERAL_TIERS = 4 };
enum { OWN_GAME_STEPS = 300000, FEWEST_OWN_GAMES = 8, MOST_OWN_GAMES = 24, OWN_GAMES_PINNED = 3 };
enum { FINAL_GAMES = 16, SCOUTED_SEEDS = 3, QUICK_SEEDS = 6, THOROUGH_SEEDS = 15, QUICK_SUBSTITUTES = 8 };

static void keep_result(LevelSolving *solving, sand_result result) {
    if (solving->result >= 0) solving->result = result;
}

static void add_own_opening(LevelSolving *solving, Openings *openings, BuildOrder order, const OfferSet *excluded) {
    order_exclude(&order, &solving->trials.catalogue, excluded);
    Opening *slot = ARRAY_PUSH(NULL, *openings);
    if (slot) *slot = (Opening){order, NO_OFFER};
    if (!slot) keep_result(solving, SAND_ERROR_MEMORY);
}

static bool play_as_given(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    (void)candidate;
    return trial_play(worker, trial_player_context(worker)->players, seed, out);
}

static uint32_t take_best_trial(Contender *contender) {
    uint32_t best = 0;
    for (uint32_t game = 1; game < contender->trials.count; game++)
        if (contender->trials.items[game].score > contender->trials.items[best].score) best = game;
    contender->trials.items[best].score = -INFINITY;
    return best;
}

// The practised bot varies its play, and what it bought in its best games is a strategy in itself.
static void add_own_best_games(LevelSolving *solving, const OfferSet *excluded, double factor, Openings *openings) {
    BuildOrder avoiding = {*excluded, *excluded};
    TrialContext context = {&solving->trials,
                            {.order = &avoiding, .weights = solving->trials.practised, .factor = factor}};
    Optimiser optimiser = trials_optimiser(&context, "the search", SEARCH_SEED);
    optimiser.candidate_size = sizeof avoiding;
    optimiser.play = play_as_given;
    Contender *own = optimiser_contender(&optimiser, &avoiding);
    optimiser_play(&optimiser, &own, 1,
                   trials_afford(&solving->trials, OWN_GAME_STEPS, FEWEST_OWN_GAMES, MOST_OWN_GAMES));
    keep_result(solving, optimiser.result);
    for (int pinned = 0; pinned < OWN_GAMES_PINNED && !solving_is_stopped(solving); pinned++) {
        GameTrace trace;
        keep_result(solving,
                    trials_trace(&solving->trials, context.players, SEARCH_SEED + take_best_trial(own), &trace));
        trace.trades.avoided = solving->openings.shunned;
        add_own_opening(solving, openings, trace.trades, excluded);
    }
    trials_close_optimiser(&optimiser);
}

static void count_uses(LevelSolving *solving, Solution *solution) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    const double factors[GAMES_COUNTED] = {1, margin_interval(&solution->margin).estimate * NEARLY};
    memset(solution->uses, 0, sizeof solution->uses);
    for (size_t game = 0; game < COUNT_OF(factors) && !solving_is_stopped(solving); game++) {
        GameTrace trace;
        const TrialPlayers players = {.order = &solution->order, .factor = factors[game]};
        keep_result(solving, trials_trace(&solving->trials, players, SEARCH_SEED + game, &trace));
        EACH_OFFER(offer, catalogue) {
            const OfferNumber first = offer_kind(catalogue, offer) == OFFER_RANK
                                          ? offer
                                          : catalogue_offer_of(catalogue, 0, catalogue->offers.items[offer].piece);
            solution->uses[first] += trace.uses[offer];
            if (offer_kind(catalogue, offer) == OFFER_GIVEN)
                solution->uses[first] += !offer_set_has(&solution->excluded, offer);
        }
    }
}

// Closes the ascent, and measures what it found.
static void conclude_ascent(LevelSolving *solving, Ascent *ascent, uint32_t seeds, Solution *solution) {
    solution->order = *ascent_best(ascent);
    order_exclude(&solution->order, &solving->trials.catalogue, &solution->excluded);
    const bool is_rival = memcmp(&solution->excluded, &solving->best.excluded, sizeof(OfferSet)) != 0;
    solution->margin = is_rival ? margin_to_compare_with(&solving->best.margin) : (Margin){0};
    const TrialPlayers players = {.order = &solution->order, .factor = ascent->context.players.factor};
    keep_result(solving, ascent_close(ascent));
    if (solving_is_stopped(solving)) return;
    keep_result(solving, margin_measure(&solving->trials, players, seeds, &solution->margin));
    count_uses(solving, solution);
}

OfferNumber solution_main_line(const Catalogue *catalogue, const Solution *solution) {
    uint32_t bought[CATALOGUE_LIMIT] = {0};
    OfferNumber most = NO_OFFER;
    EACH_OFFER(offer, catalogue) {
        const OfferNumber line = offer_line(catalogue, offer);
        if (!offer_is_bought(catalogue, offer) || !solution->uses[offer]) continue;
        bought[line] += solution->uses[offer];
        if (most == NO_OFFER || bought[line] > bought[most]) most = line;
    }
    return most;
}

// Where the level as it stands is near the limit of what has been found, more search turns into more wins.
static void try_to_win_every_game(Ascent *ascent) {
    const double factor = ascent->context.players.factor;
    if (factor < WITHIN_REACH || factor > SAFE_MARGIN || ascent->context.trials->goal) return;
    const uint32_t games =
        trials_afford(ascent->context.trials, CHECKING_STEPS, FEWEST_CHECKING_GAMES, MOST_CHECKING_GAMES);
    if (ascent_always_wins(ascent, games)) return;
    const BuildOrder *before = ascent_best(ascent);
    bool always_wins = false;
    for (int climbs = 1; climbs <= MOST_EXTRA_CLIMBS && !always_wins; climbs++) {
        ascent_climb(ascent, CLIMB_STEPS / 2, CLIMB_GAMES / 2);
        const double reached = ascent->context.players.factor;
        if (climbs >= EXTRA_CLIMBS && reached < NEARLY) break;
        always_wins = ascent_always_wins(ascent, games);
    }
    if (!always_wins) ascent_choose_as_it_stands(ascent, before, games);
    ascent_clean(ascent);
}

// `share` divides the budget of a search with every piece.
static void search_in_full(LevelSolving *solving, Solution *solution, double factor, uint32_t share) {
    OpeningPlan plan = solving->openings;
    plan.excluded = solution->excluded;
    if (plan.guard != NO_OFFER && offer_needs(plan.catalogue, plan.guard, &plan.excluded))
        plan.guard = solution_main_line(plan.catalogue, solution);
    plan.most = trials_afford(&solving->trials, OPENING_STEPS / share, FEWEST_OPENINGS / share, MOST_OPENINGS / share);
    Openings openings = {0};
    if (!openings_list(&plan, &openings)) keep_result(solving, SAND_ERROR_MEMORY);
    add_own_opening(solving, &openings, solution->order, &plan.excluded);
    add_own_best_games(solving, &plan.excluded, factor, &openings);
    Ascent ascent;
    ascent_open(&ascent, &solving->trials, share > 1 ? "what each piece adds" : "the search", plan.excluded, factor);
    ascent.optimiser.result = solving->result;
    ascent_sift(&ascent, &openings);
    array_free(NULL, &openings.raw);
    ascent_climb(&ascent, CLIMB_STEPS / share, CLIMB_GAMES / share);
    ascent_choose(&ascent, share > 1 ? FINAL_GAMES / 2 : solving->seeds + 1);
    if (share == 1) ascent_prune(&ascent);
    if (share == 1) try_to_win_every_game(&ascent);
    conclude_ascent(solving, &ascent, solving->seeds, solution);
    solution->is_thorough = true;
}

// The bot's own opinions say which line it opens with, and which pieces it is better off without.
static void learn_from_practice(LevelSolving *solving) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    solving->openings = (OpeningPlan){catalogue, .guard = NO_OFFER};
    EACH_OFFER(offer, catalogue) {
        const Word piece = catalogue->offers.items[offer].piece;
        if (solving->trials.practised && piece_weight(solving->trials.practised, piece) <= -NUM_ONE)
            offer_set_put(&solving->openings.shunned, offer, true);
    }
    const TrialPlayers players = {.weights = solving->trials.practised};
    Margin margin = {0};
    GameTrace trace;
    keep_result(solving, margin_measure(&solving->trials, players, SCOUTED_SEEDS, &margin));
    keep_result(solving, trials_trace(&solving->trials, players, SEARCH_SEED, &trace));
    // A game that stalls is lost however weak the enemies are, so the best of the seeds is the safer guide.
    solving->plain_margin = LEAST_FACTOR;
    for (uint32_t seed = 0; seed < margin.count; seed++)
        solving->plain_margin = fmax(solving->plain_margin, margin.factors[seed]);
    Solution plain = {0};
    memcpy(plain.uses, trace.uses, sizeof plain.uses);
    solving->openings.guard = solution_main_line(catalogue, &plain);
    solving->openings.usual = trace.trades;
    solving->seeds = trials_afford(&solving->trials, MARGIN_STEPS, FEWEST_THOROUGH_SEEDS, THOROUGH_SEEDS);
}

void solving_look_at_rivals(LevelSolving *solving) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    solving->rival_count = solving->surplus_rivals = 0;
    EACH_OFFER(offer, catalogue) {
        if (catalogue->parents[offer] != NO_OFFER || !offer_is_piece(catalogue, offer) || !solving->best.uses[offer] ||
            margin_is_nothing(&solving->best.margin))
            continue;
        if (solving->rival_count == RIVAL_LIMIT)
            solving->surplus_rivals++;
        else
            solving->rivals[solving->rival_count++] =
                (Rival){offer, solve_quickly_without(solving, offer_set_of(offer, offer), NULL)};
    }
}

// A search that cannot win the level may be caught on its main line, which a quick look would not show.
static void search_without_main_line(LevelSolving *solving) {
    const OfferNumber line = solution_main_line(&solving->trials.catalogue, &solving->best);
    for (Rival *rival = solving->rivals; rival < solving->rivals + solving->rival_count; rival++)
        if (rival->offer == line && !margin_is_nothing(&rival->without.margin))
            solve_thoroughly(solving, &rival->without);
}

// The one that does clearly better than the best, if any.
static const Rival *find_better_rival(const LevelSolving *solving) {
    const Rival *better = NULL;
    double lowest = NEARLY;
    for (const Rival *rival = solving->rivals; rival < solving->rivals + solving->rival_count; rival++) {
        const Interval ratio = margin_ratio(&solving->best.margin, &rival->without.margin, RISK);
        if (ratio.estimate >= lowest || ratio.high >= 1 ||
            offer_kind(&solving->trials.catalogue, rival->offer) == OFFER_GIVEN)
            continue;
        better = rival;
        lowest = ratio.estimate;
    }
    return solving_is_stopped(solving) ? NULL : better;
}

// A search may be caught on a piece that it would do better without. It then goes on from there.
static void take_up_rival(LevelSolving *solving, const Rival *rival) {
    Solution taken = {0};
    Openings openings = {0};
    add_own_opening(solving, &openings, rival->without.order, &taken.excluded);
    Ascent ascent;
    ascent_open(&ascent, &solving->trials, "the search", taken.excluded,
                margin_interval(&rival->without.margin).estimate);
    ascent.optimiser.result = solving->result;
    ascent_sift(&ascent, &openings);
    array_free(NULL, &openings.raw);
    ascent_climb(&ascent, CLIMB_STEPS / RIVAL_SHARE, CLIMB_GAMES / RIVAL_SHARE);
    ascent_choose(&ascent, FINAL_GAMES / 2);
    ascent_prune(&ascent);
    conclude_ascent(solving, &ascent, solving->seeds, &taken);
    if (solving_is_stopped(solving) || margin_ratio(&taken.margin, &solving->best.margin, RISK).estimate <= 1) return;
    solving->best = taken;
    solving_look_at_rivals(solving);
}

void solving_open(LevelSolving *solving, Lab *lab, const Setup *setup) {
    *solving = (LevelSolving){0};
    Setup practised = {setup->game, setup->level, .bots = {&DEFAULT_BOT, 1}, .step_limit = NO_STEP_LIMIT};
    keep_result(solving, lab_practise(lab, &practised));
    keep_result(solving, level_trials_open(&solving->trials, lab, &practised, true));
    if (!solving_is_stopped(solving)) learn_from_practice(solving);
    if (!solving_is_stopped(solving)) search_in_full(solving, &solving->best, solving->plain_margin, 1);
    solving_look_at_rivals(solving);
    if (margin_interval(&solving->best.margin).estimate < 1 && !solving->trials.goal) search_without_main_line(solving);
    const Rival *better = find_better_rival(solving);
    if (better) take_up_rival(solving, better);
}

void solving_close(LevelSolving *solving) {
    level_trials_close(&solving->trials);
}

static void add_substitute(LevelSolving *solving, OfferNumber offer, const OfferSet *excluded, Openings *openings) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    BuildOrder order = solving->best.order;
    EACH_OFFER(lost, catalogue) {
        if (offer_set_has(excluded, lost)) order_substitute(&order, catalogue, offer_line(catalogue, lost), offer, 0);
    }
    offer_set_put(&order.avoided, offer_line(catalogue, offer), false);
    add_own_opening(solving, openings, order, excluded);
}

static BuildOrder order_of_line_alone(const Catalogue *catalogue, OfferNumber line) {
    BuildOrder order = {0};
    EACH_OFFER(other, catalogue) {
        offer_set_put(&order.avoided, other, other != line && offer_kind(catalogue, other) == OFFER_BUILD);
    }
    return order;
}

// The top of each other line takes the place of what is lost.
static void add_quick_openings(LevelSolving *solving, const OfferSet *excluded, Openings *openings) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    add_own_opening(solving, openings, solving->best.order, excluded);
    add_own_opening(solving, openings, (BuildOrder){solving->openings.shunned}, excluded);
    bool loses_purchase = false;
    EACH_OFFER(offer, catalogue) loses_purchase |= offer_set_has(excluded, offer) && offer_is_bought(catalogue, offer);
    uint32_t substitutes = 0;
    EACH_OFFER(offer, catalogue) {
        if (!loses_purchase || offer_kind(catalogue, offer) > OFFER_UPGRADE || offer_needs(catalogue, offer, excluded))
            continue;
        bool is_top = true;
        EACH_OFFER(next, catalogue) {
            is_top &= catalogue->parents[next] != offer || offer_kind(catalogue, next) != OFFER_UPGRADE ||
                      offer_needs(catalogue, next, excluded);
        }
        if (is_top && substitutes++ < QUICK_SUBSTITUTES) add_substitute(solving, offer, excluded, openings);
        if (offer_kind(catalogue, offer) == OFFER_BUILD)
            add_own_opening(solving, openings, order_of_line_alone(catalogue, offer), excluded);
    }
}

Solution solve_quickly_without(LevelSolving *solving, OfferSet excluded, const Solution *known) {
    for (size_t word = 0; word < COUNT_OF(excluded.bits); word++)
        excluded.bits[word] |= solving->best.excluded.bits[word];
    Solution solution = {excluded};
    if (solving_is_stopped(solving)) return solution;
    Openings openings = {0};
    add_quick_openings(solving, &excluded, &openings);
    if (known) add_own_opening(solving, &openings, known->order, &excluded);
    Ascent ascent;
    ascent_open(&ascent, &solving->trials, "what each piece adds", excluded,
                fmin(solving->plain_margin, margin_interval(&solving->best.margin).estimate * NEARLY));
    ascent.optimiser.result = solving->result;
    ascent_sift(&ascent, &openings);
    array_free(NULL, &openings.raw);
    conclude_ascent(solving, &ascent, QUICK_SEEDS, &solution);
    return solution;
}

void solve_thoroughly(LevelSolving *solving, Solution *solution) {
    if (solution->is_thorough || solving_is_stopped(solving)) return;
    Solution quick = *solution;
    search_in_full(solving, solution, margin_interval(&quick.margin).estimate, RIVAL_SHARE);
    if (solving_is_stopped(solving) || margin_ratio(&solution->margin, &quick.margin, RISK).estimate >= 1) return;
    const TrialPlayers players = {.order = &quick.order};
    keep_result(solving, margin_measure(&solving->trials, players, solving->seeds, &quick.margin));
    if (margin_ratio(&solution->margin, &quick.margin, RISK).estimate < 1) *solution = quick;
    solution->is_thorough = true;
}

bool solving_line_suffices(LevelSolving *solving, OfferNumber line, const Solution *solution) {
    if (offer_kind(&solving->trials.catalogue, line) != OFFER_BUILD) return false;
    BuildOrder alone = order_of_line_alone(&solving->trials.catalogue, line);
    order_exclude(&alone, &solving->trials.catalogue, &solution->excluded);
    const TrialPlayers players = {.order = &alone, .factor = margin_interval(&solution->margin).estimate};
    Margin margin = margin_to_compare_with(&solving->best.margin);
    keep_result(solving, margin_measure(&solving->trials, players, SCOUTED_SEEDS, &margin));
    const bool is_main = solution_main_line(&solving->trials.catalogue, solution) == line;
    return margin_ratio(&margin, &solution->margin, RISK).estimate >= (is_main ? GOOD_PART : VIABLE);
}

static double share_of(const Solution *solution, const Solution *best) {
    return margin_ratio(&solution->margin, &best->margin, RISK).estimate;
}

static bool can_stand_in(LevelSolving *solving, const Solution *best, BuildOrder order, OfferNumber line,
                         OfferNumber offer) {
    Solution tried = {best->excluded, order, margin_to_compare_with(&best->margin)};
    offer_set_put(&tried.order.avoided, line, true);
    for (OfferNumber link = offer; link != NO_OFFER; link = solving->trials.catalogue.parents[link])
        offer_set_put(&tried.order.avoided, link, false);
    order_exclude(&tried.order, &solving->trials.catalogue, &best->excluded);
    const TrialPlayers players = {.order = &tried.order, .factor = margin_interval(&best->margin).estimate};
    keep_result(solving, margin_measure(&solving->trials, players, SCOUTED_SEEDS, &tried.margin));
    if (solving_is_stopped(solving) || share_of(&tried, best) < VIABLE) return false;
    count_uses(solving, &tried);
    return tried.uses[offer] > 0;
}

// It is tried in place of the line that the best play buys most, and an upgrade also on all of its own line.
bool solving_can_rely_on(LevelSolving *solving, OfferNumber offer, const Solution *best) {
    const Catalogue *catalogue = &solving->trials.catalogue;
    if (best->uses[offer] && memcmp(&best->excluded, &solving->best.excluded, sizeof(OfferSet)) != 0) return true;
    for (const Rival *rival = solving->rivals; rival < solving->rivals + solving->rival_count; rival++)
        if (rival->without.uses[offer] > GAMES_COUNTED && share_of(&rival->without, &solving->best) >= NEARLY)
            return true;
    const OfferNumber main_line = solution_main_line(catalogue, best), own_line = offer_line(catalogue, offer);
    if (solving_is_stopped(solving) || main_line == NO_OFFER || !offer_is_bought(catalogue, offer)) return false;
    BuildOrder in_place = best->order, alone = {solving->openings.shunned}, in_own_line = best->order;
    order_substitute(&in_place, catalogue, main_line, offer, ANY_PLACE);
    order_append_chains(&alone, catalogue, offer, best->uses[main_line]);
    order_substitute(&in_own_line, catalogue, own_line, offer, ANY_PLACE);
    return can_stand_in(solving, best, in_place, main_line, offer) ||
           can_stand_in(solving, best, alone, main_line, offer) ||
           (own_line != offer && best->uses[own_line] && can_stand_in(solving, best, in_own_line, own_line, offer));
}

// The order with no more than so many ranks on each tower. Gives the most that any of them had.
static uint32_t cap_ranks(BuildOrder *order, OfferNumber offer, uint32_t cap) {
    uint32_t most = 0;
    for (uint32_t index = (uint32_t)order->count; index-- > 0;) {
        const OrderStep step = order->steps[index];
        uint32_t rank = 0;
        for (uint32_t earlier = 0; step.offer == offer && earlier <= index; earlier++)
            rank += order->steps[earlier].offer == offer && order->steps[earlier].place == step.place;
        most = (uint32_t)int_max(most, rank);
        if (rank > cap) order_remove(order, index);
    }
    offer_set_put(&order->avoided, offer, true);
    return most;
}

uint32_t solving_strongest_rank(LevelSolving *solving, OfferNumber offer) {
    TrialPlayers players = {.order = &solving->best.order,
                            .factor = margin_interval(&solving->best.margin).estimate * NEARLY};
    GameTrace trace;
    keep_result(solving, trials_trace(&solving->trials, players, SEARCH_SEED, &trace));
    const uint32_t bought = cap_ranks(&trace.trades, offer, UINT32_MAX);
    players.order = &trace.trades;
    uint32_t strongest = 0;
    double greatest = 0;
    Margin with_next = {0};
    for (uint32_t cap = bought + 1; bought > 1 && cap-- > 0 && !solving_is_stopped(solving);) {
        cap_ranks(&trace.trades, offer, cap);
        Margin margin = margin_to_compare_with(&solving->best.margin);
        keep_result(solving, margin_measure(&solving->trials, players, SCOUTED_SEEDS, &margin));
        const double gain = cap < bought ? margin_ratio(&with_next, &margin, RISK).estimate : 0;
        if (gain > greatest) strongest = cap;
        greatest = fmax(greatest, gain);
        players.factor = margin_interval(&margin).estimate;
        with_next = margin;
    }
    return strongest;
}

// The start, followed by so many of each of the tiers, until there are `most` openings.
static void add_tiers_after(LevelSolving *solving, const BuildOrder *start, const OfferList *tiers, uint32_t copies,
                            uint32_t most, Openings *openings) {
    for (uint32_t index = 0; index < tiers->count && openings->count < most; index++) {
        BuildOrder order = *start;
        order_append_chains(&order, &solving->trials.catalogue, tiers->items[index], copies);
        add_own_opening(solving, openings, order, &solving->best.excluded);
    }
}

// The best play, and each tier after its start. Each is also saved for from the first, as even one other purchase may
// leave too little to pay for it in time.
static void add_endgame_openings(LevelSolving *solving, const OfferList *tiers, Openings *openings) {
    static const double STARTS[] = {0.2, 0.4, 0.1, 0.6};
    const uint32_t most =
        trials_afford(&solving->trials, ENDGAME_STEPS, FEWEST_ENDGAME_OPENINGS, MOST_ENDGAME_OPENINGS);
    GameTrace trace;
    keep_result(solving,
                trials_trace(&solving->trials, (TrialPlayers){.order = &solving->best.order}, SEARCH_SEED, &trace));
    add_own_opening(solving, openings, solving->best.order, &solving->best.excluded);
    for (size_t index = 0; index < COUNT_OF(STARTS); index++) {
        BuildOrder start = trace.trades;
        start.avoided = (OfferSet){0};
        order_truncate(&start, (uint32_t)ceil((double)start.count * STARTS[index]));
        add_tiers_after(solving, &start, tiers, 1, most, openings);
    }
    const uint32_t most_in_all = openings->count + most;
    add_tiers_after(solving, &(BuildOrder){0}, tiers, 1, most_in_all, openings);
    // Left to itself after one, the bot may not save for another.
    add_tiers_after(solving, &(BuildOrder){0}, tiers, SEVERAL_TIERS, most_in_all, openings);
}

bool solving_turn_to_endgame(LevelSolving *solving, const OfferList *tiers, double room, double lead) {
    const double margin = margin_interval(&solving->best.margin).estimate;
    if (solving->trials.goal || margin * lead > MOST_FACTOR) return false;
    solving->trials.early_factor = fmin(margin * room, 1);
    Openings openings = {0};
    add_endgame_openings(solving, tiers, &openings);
    Ascent ascent;
    ascent_open(&ascent, &solving->trials, "the last waves", solving->best.excluded, margin * lead);
    ascent.optimiser.result = solving->result;
    const bool is_beaten = ascent_any_wins(&ascent, &openings);
    if (is_beaten) ascent_sift(&ascent, &openings);
    array_free(NULL, &openings.raw);
    if (!is_beaten) {
        keep_result(solving, ascent_close(&ascent));
        return false;
    }
    ascent_climb(&ascent, CLIMB_STEPS / RIVAL_SHARE, CLIMB_GAMES / RIVAL_SHARE);
    ascent_choose(&ascent, FINAL_GAMES / 2);
    conclude_ascent(solving, &ascent, solving->seeds, &solving->best);
    solving->best.is_thorough = false;
    return !solving_is_stopped(solving);
}
