// Races an order against shorter forms of itself, with a handicap for length.
#include "lab/search/real_time/pruning.h"

// In the units of a trial's score, where one win more in ten games is about 0.1.
#define LENGTH_HANDICAP 0.12 // for the whole of the order that it began with
#define PLACES_HANDICAP 0.04 // for naming every place
#define AVOIDING_HANDICAP 0.002

enum { PRUNING_STEPS = 900000, MOST_PRUNING_ROUNDS = 5, PARTS = 4, CLEANING_GAMES = 3 };
enum { FEWEST_JUDGING_GAMES = 8, MOST_JUDGING_GAMES = 16, CONFIRMING_GAMES = 32 };

typedef struct Pruning {
    Ascent *ascent;
    const Catalogue *catalogue;
    double first_length;
} Pruning;

static double handicap_of(const Pruning *pruning, const BuildOrder *order) {
    double handicap = 0;
    for (uint32_t index = 0; index < order->count; index++)
        handicap += (LENGTH_HANDICAP + (order->steps[index].place ? PLACES_HANDICAP : 0)) / pruning->first_length;
    EACH_OFFER(offer, pruning->catalogue) handicap += offer_set_has(&order->avoided, offer) ? AVOIDING_HANDICAP : 0;
    return handicap;
}

static void enter_shorter(const Pruning *pruning, const BuildOrder *order) {
    optimiser_enter(&pruning->ascent->optimiser, order, handicap_of(pruning, order));
}

static void make_leader(const Pruning *pruning, const BuildOrder *order) {
    Optimiser *optimiser = &pruning->ascent->optimiser;
    Contender *leader = optimiser_contender(optimiser, order);
    if (!leader) return;
    leader->handicap = handicap_of(pruning, order);
    optimiser->leaders.items[0] = leader;
    optimiser->leaders.count = 1;
}

// Drops the steps that are refused on the level as it stands, and those that no game reaches.
static void clean_leader(const Pruning *pruning) {
    Ascent *ascent = pruning->ascent;
    BuildOrder order = *ascent_best(ascent);
    bool taken[BUILD_ORDER_LIMIT] = {false}, refused[BUILD_ORDER_LIMIT] = {false};
    for (uint32_t game = 0; game <= CLEANING_GAMES; game++) {
        const bool is_as_it_stands = game < CLEANING_GAMES;
        const TrialPlayers players = {.order = &order, .factor = is_as_it_stands ? 1 : ascent->context.players.factor};
        GameTrace trace;
        if (optimiser_is_stopped(&ascent->optimiser)) return;
        ascent->optimiser.result = trials_trace(ascent->context.trials, players, ascent->optimiser.seed + game, &trace);
        for (uint32_t index = 0; index < order.count; index++) {
            taken[index] |= trace.taken[index];
            refused[index] |= trace.refused[index];
        }
    }
    for (uint32_t index = (uint32_t)order.count; index-- > 0;)
        if (!taken[index] || (refused[index] && !order_step_loops(order.steps[index]))) order_remove(&order, index);
    make_leader(pruning, &order);
}

static BuildOrder without_places(const BuildOrder *order) {
    BuildOrder open = *order;
    for (uint32_t index = 0; index < open.count; index++) open.steps[index].place = ANY_PLACE;
    return open;
}

static void enter_without_parts(const Pruning *pruning, const BuildOrder *order) {
    const Catalogue *catalogue = pruning->catalogue;
    EACH_OFFER(offer, catalogue) {
        BuildOrder shorter = *order;
        offer_set_put(&shorter.avoided, offer, false);
        enter_shorter(pruning, &shorter);
        if (catalogue->parents[offer] != NO_OFFER) continue;
        OfferSet line = {0};
        offer_set_put(&line, offer, true);
        order_exclude(&shorter, catalogue, &line);
        shorter.avoided = order->avoided;
        shorter.excluded = order->excluded;
        enter_shorter(pruning, &shorter);
    }
    for (uint32_t index = 0; index < order->count; index++) {
        BuildOrder shorter = *order;
        order_remove(&shorter, index);
        if (order->steps[index].action != ORDER_BUY) enter_shorter(pruning, &shorter);
    }
}

static void enter_shorter_forms(const Pruning *pruning) {
    const BuildOrder *order = ascent_best(pruning->ascent);
    for (uint32_t part = 0; part <= PARTS; part++) {
        BuildOrder start = *order;
        order_truncate(&start, (uint32_t)order->count * part / PARTS);
        enter_shorter(pruning, &start);
        start = without_places(&start);
        if (part >= PARTS / 2) enter_shorter(pruning, &start);
    }
    enter_without_parts(pruning, order);
}

static void confirm_as_it_stands(const Pruning *pruning, const BuildOrder *whole) {
    Ascent *ascent = pruning->ascent;
    const double factor = ascent->context.players.factor;
    if (factor > CLOSE_MARGIN || factor < 1 / CLOSE_MARGIN || whole == ascent_best(ascent)) return;
    ascent_restart(ascent, 1);
    ascent->optimiser.leaders.items[0]->handicap = 0;
    optimiser_enter(&ascent->optimiser, whole, AVOIDING_HANDICAP);
    ascent->optimiser.race = (Race){CONFIRMING_GAMES, CONFIRMING_GAMES, 1};
    optimiser_race(&ascent->optimiser);
    ascent_restart(ascent, factor);
}

static Pruning pruning_of(Ascent *ascent) {
    return (Pruning){ascent, &ascent->context.trials->catalogue, (double)ascent_best(ascent)->count + 1};
}

void ascent_clean(Ascent *ascent) {
    const Pruning pruning = pruning_of(ascent);
    clean_leader(&pruning);
}

void ascent_prune(Ascent *ascent) {
    Optimiser *optimiser = &ascent->optimiser;
    if (optimiser_is_stopped(optimiser) || !optimiser->leaders.count) return;
    LevelTrials *trials = ascent->context.trials;
    const Pruning pruning = pruning_of(ascent);
    clean_leader(&pruning);
    const BuildOrder *whole = ascent_best(ascent), *before = NULL;
    const uint64_t budget = optimiser->steps + PRUNING_STEPS;
    const uint32_t games = trials_afford(trials, PRUNING_STEPS / 8, FEWEST_JUDGING_GAMES, MOST_JUDGING_GAMES);
    optimiser->race = (Race){games / 8, games, 1};
    for (int round = 0; round < MOST_PRUNING_ROUNDS && before != ascent_best(ascent) && optimiser->steps < budget;
         round++) {
        before = ascent_best(ascent);
        enter_shorter_forms(&pruning);
        optimiser_race(optimiser);
    }
    if (whole != ascent_best(ascent)) clean_leader(&pruning);
    if (!optimiser_is_stopped(optimiser)) confirm_as_it_stands(&pruning, whole);
}
