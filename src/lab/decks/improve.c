// Finds a deck that beats the mix. Many different decks play one match each, so that every game says something of every
// card, and the weights move towards the cards that won. A card that is good only beside another would seldom show
// that way, so halfway through, each is tried together with the cards that its rules mention.
#include "lab/decks/search.h"

#include <math.h>

#define LEARNING_RATE 0.35   // of a weight, for each standard error by which its card helped
#define PACKAGE_WEIGHT 6.0   // above the best card's, which all but ensures that every copy is taken
#define PACKAGE_HANDICAP 0.6 // over the root of the trials, about what the luckiest of several equals would lead by

enum {
    LEAST_GENERATIONS = 8,
    LEAST_POPULATION = 16,
    MOST_POPULATION = 500,
    PACKAGE_PERCENT = 25, // of the games
    PACKAGE_ENTRANTS = 48,
    PACKAGE_RACE_COST = 100, // about how many times `first` trials the race plays
    PACKAGE_DOUBLINGS = 3,
    PARTNER_SHARE = 3, // a card's partners take up to a third of the deck
};

typedef struct DeckImprover {
    DeckSearch *search;
    DeckBuilder *builder;
    const char *label;
    DeckList *list; // room for one
} DeckImprover;

static uint64_t take_seeds(DeckSearch *search) {
    return search->next_seed += UINT64_C(1) << 32;
}

static double copies_in(const DeckPool *pool, const DeckList *list, uint32_t weight) {
    return weight < pool->cards.count ? list->copies[weight] : list->hero == weight - pool->cards.count;
}

// Their correlation, in standard errors.
static double effect_of_copies(const DeckPool *pool, Contender *const *decks, uint32_t count, uint32_t weight) {
    Moments copies = {0}, scores = {0};
    double products = 0;
    for (uint32_t deck = 0; deck < count; deck++) {
        const double held = copies_in(pool, deck_match_list(decks[deck]), weight);
        const double score = contender_score(decks[deck], 1);
        moments_add(&copies, held);
        products += (held - copies.mean) * (score - scores.mean);
        moments_add(&scores, score);
    }
    const double spread = copies.squares * scores.squares;
    return spread > ROUNDING_ERROR ? products * sqrt(count / spread) : 0;
}

static void play_generation(DeckImprover *improver, uint32_t population) {
    DeckSearch *search = improver->search;
    Optimiser matches = deck_matches_open(search, improver->label, take_seeds(search));
    RandomStream stream = random_stream(matches.seed, RANDOM_DEAL, 0);
    Contender *decks[MOST_POPULATION];
    uint32_t count = 0;
    for (uint32_t draw = 0; draw < population; draw++)
        if (deck_build(improver->builder, &stream, improver->list))
            decks[count++] = deck_match_add(&matches, (DeckMatch){ANY_OPPONENT, draw}, improver->list);
    optimiser_play(&matches, decks, count, 1);
    for (uint32_t weight = 0; !optimiser_is_stopped(&matches) && weight < deck_weight_count(&search->pool); weight++)
        improver->builder->weights[weight] += LEARNING_RATE * effect_of_copies(&search->pool, decks, count, weight);
    search->decks_tried += count;
    deck_matches_close(&matches);
}

static void learn_weights(DeckImprover *improver, uint64_t games) {
    const int64_t trials = (int64_t)games / games_in_match(&improver->search->pool);
    const int64_t generations = int_max(LEAST_GENERATIONS / 2, (trials + MOST_POPULATION - 1) / MOST_POPULATION);
    const int64_t population = int_max(trials / generations, LEAST_POPULATION);
    for (int64_t played = 0; played < generations && !deck_search_is_stopped(improver->search); played++)
        play_generation(improver, (uint32_t)population);
}

// Raises the weights of the card and of its best partners.
static void want_package(const DeckPool *pool, double *weights, uint32_t card) {
    double top = -INFINITY;
    for (uint32_t other = 0; other < pool->cards.count; other++) top = fmax(top, weights[other]);
    const double wanted = top + PACKAGE_WEIGHT;
    weights[card] = wanted;
    for (uint32_t copies = 0; copies < (pool->size + PARTNER_SHARE - 1) / PARTNER_SHARE;) {
        const uint32_t *best = NULL;
        EACH(const uint32_t, partner, pool->cards.items[card].partners) {
            if (weights[*partner] < wanted && (!best || weights[*partner] > weights[*best])) best = partner;
        }
        if (!best) break;
        weights[*best] = wanted;
        copies += pool->cards.items[*best].most;
    }
}

static void enter_typical_deck(DeckImprover *improver, Optimiser *matches, double handicap) {
    if (!deck_build(improver->builder, NULL, improver->list)) return;
    const Contender *contender = deck_match_add(matches, (DeckMatch){ANY_OPPONENT}, improver->list);
    if (contender) improver->search->decks_tried += optimiser_enter(matches, contender->candidate, handicap);
}

// Cards with partners come first. Where there are too many, each race starts at another.
static void enter_packages(DeckImprover *improver, Optimiser *matches, double *scratch) {
    const DeckPool *pool = &improver->search->pool;
    DeckBuilder *builder = improver->builder;
    double *learnt = builder->weights;
    const uint32_t start = random_below(random_mix(matches->seed), pool->cards.count);
    builder->weights = scratch;
    for (uint32_t step = 0; step < 2 * pool->cards.count && matches->entrants.count < PACKAGE_ENTRANTS; step++) {
        const uint32_t card = (start + step) % pool->cards.count;
        const bool has_partners = pool->cards.items[card].partners.count > 0;
        if (has_partners != (step < pool->cards.count)) continue;
        memcpy(scratch, learnt, deck_weight_count(pool) * sizeof *scratch);
        want_package(pool, scratch, card);
        enter_typical_deck(improver, matches, PACKAGE_HANDICAP / sqrt(matches->race.most));
    }
    builder->weights = learnt;
}

// What the winner has more of gets the weight of the best card, so that later games may still turn it out.
static void adopt_deck(const DeckPool *pool, double *weights, const DeckList *old, const DeckList *winner) {
    double top = -INFINITY;
    for (uint32_t card = 0; card < pool->cards.count; card++) top = fmax(top, weights[card]);
    for (uint32_t card = 0; card < pool->cards.count; card++)
        if (winner->copies[card] > old->copies[card]) weights[card] = top;
}

static void try_packages(DeckImprover *improver, uint64_t games) {
    DeckSearch *search = improver->search;
    const DeckPool *pool = &search->pool;
    Optimiser matches = deck_matches_open(search, improver->label, take_seeds(search));
    const uint32_t first = (uint32_t)int_max((int64_t)games / games_in_match(pool) / PACKAGE_RACE_COST, 1);
    matches.race = (Race){.first = first << PACKAGE_DOUBLINGS, .most = first << PACKAGE_DOUBLINGS, .keep = 1};
    enter_typical_deck(improver, &matches, 0);
    optimiser_race(&matches);
    double *scratch = arena_new(&matches.arena, deck_weight_count(pool), sizeof *scratch);
    if (!scratch) matches.result = SAND_ERROR_MEMORY;
    if (!optimiser_is_stopped(&matches) && matches.leaders.count) {
        const DeckList *old = deck_match_list(matches.leaders.items[0]);
        matches.race.first = first;
        enter_packages(improver, &matches, scratch);
        optimiser_race(&matches);
        adopt_deck(pool, improver->builder->weights, old, deck_match_list(matches.leaders.items[0]));
    }
    deck_matches_close(&matches);
}

const DeckList *deck_improve(DeckSearch *search, DeckBuilder *builder, const char *label, uint64_t games) {
    DeckImprover improver = {search, builder, label, arena_new(search->arena, 1, deck_list_size(&search->pool))};
    if (!improver.list) search->result = SAND_ERROR_MEMORY;
    if (deck_search_is_stopped(search)) return NULL;
    const uint64_t package_games = games * PACKAGE_PERCENT / 100;
    learn_weights(&improver, (games - package_games) / 2);
    if (!deck_search_is_stopped(search)) try_packages(&improver, package_games);
    learn_weights(&improver, (games - package_games) / 2);
    return !deck_search_is_stopped(search) && deck_build(builder, NULL, improver.list) ? improver.list : NULL;
}
