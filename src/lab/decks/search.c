// Grows a field of decks, and keeps the mix of them that none of them beats.
#include "lab/decks/search.h"

#include "lab/search/solver.h"

#define KEPT_WEIGHT 0.5 // of what the last search learnt: a good card stays good, but a counter must be free to differ

enum {
    REPORTED_PERCENT = 15, // of the games
    SCOUTING_PERCENT = 10, // for the matchups that choose the mix while it searches
    LEAST_TRIALS = 20,     // of a matchup
    MOST_TRIALS = 250000,
    MIX_ITERATIONS = 20000,
};

Interval deck_matchup(const FieldDeck *deck, uint32_t opponent, bool has_sides) {
    return rate_interval(&deck->wins[opponent], has_sides ? 2 : 1, RISK);
}

static double win_share_against(const DeckSearch *search, uint32_t deck, uint32_t opponent) {
    const Moments *wins = &search->field[deck].wins[opponent];
    return wins->count ? wins->mean : 0.5;
}

double deck_against_mix(const DeckSearch *search, uint32_t deck) {
    if (!search->pool.opposed) return win_share_against(search, deck, 0);
    double wins = 0;
    for (uint32_t opponent = 0; opponent < search->count; opponent++)
        wins += search->field[opponent].share * win_share_against(search, deck, opponent);
    return wins;
}

// By fictitious play: each newcomer takes the deck that does best against all who came before.
static void find_mix(DeckSearch *search) {
    double wins[FIELD_DECK_LIMIT] = {0};
    for (uint32_t deck = 0; deck < search->count; deck++) search->field[deck].share = 0;
    uint32_t best = 0;
    for (uint32_t iteration = 0; iteration < MIX_ITERATIONS; iteration++) {
        const uint32_t opponent = search->pool.opposed ? best : 0;
        for (uint32_t deck = 0; deck < search->count; deck++) wins[deck] += win_share_against(search, deck, opponent);
        for (uint32_t deck = 0; deck < search->count; deck++)
            if (wins[deck] > wins[best]) best = deck;
        search->field[best].share += 1.0 / MIX_ITERATIONS;
    }
}

static uint32_t trials_of_matchups(const DeckSearch *search, uint32_t decks, uint64_t percent) {
    const uint64_t matchups = search->pool.opposed ? (uint64_t)decks * (decks - 1) / 2 : decks;
    const uint64_t trials = search->games * percent / 100 / games_in_match(&search->pool) / (matchups ? matchups : 1);
    return (uint32_t)int_min(int_max((int64_t)trials, LEAST_TRIALS), MOST_TRIALS);
}

// Against each deck before it, or against the content.
static void play_matchups_of(DeckSearch *search, uint32_t deck, uint64_t seed, uint32_t trials) {
    Optimiser matches = deck_matches_open(search, "playing the matchups", seed);
    const uint32_t count = search->pool.opposed ? deck : 1;
    Contender *pairs[FIELD_DECK_LIMIT];
    for (uint32_t opponent = 0; opponent < count; opponent++)
        pairs[opponent] = deck_match_add(&matches, (DeckMatch){opponent}, search->field[deck].list);
    optimiser_play(&matches, pairs, count, trials);
    for (uint32_t opponent = 0; opponent < count && !optimiser_is_stopped(&matches); opponent++) {
        EACH(const Trial, trial, pairs[opponent]->trials) {
            moments_add(&search->field[deck].wins[opponent], trial->notes[DECK_NOTE_WINS]);
            if (search->pool.opposed)
                moments_add(&search->field[opponent].wins[deck], 1 - trial->notes[DECK_NOTE_WINS]);
        }
    }
    deck_matches_close(&matches);
}

static bool add_to_field(DeckSearch *search, const DeckList *list, DeckOrigin origin, const char *faction) {
    for (uint32_t deck = 0; list && deck < search->count; deck++)
        if (memcmp(search->field[deck].list, list, deck_list_size(&search->pool)) == 0) return false;
    assert(search->count < FIELD_DECK_LIMIT);
    if (list) search->field[search->count++] = (FieldDeck){list, origin, faction};
    return list != NULL;
}

static void add_given_decks(DeckSearch *search) {
    const uint32_t count = (uint32_t)int_min(search->pool.given.count, GIVEN_DECK_LIMIT);
    for (uint32_t index = 0; index < count; index++) {
        DeckList *list = arena_new(search->arena, 1, deck_list_size(&search->pool));
        if (!list) search->result = SAND_ERROR_MEMORY;
        if (!list) return;
        list->given = (uint16_t)(index + 1);
        add_to_field(search, list, DECK_GIVEN, NULL);
        search->field[index].share = 1.0 / count;
    }
}

// They join the field together, so that each is built against the same opponents.
static void find_best_decks(DeckSearch *search, DeckBuilder *builder, uint32_t count, uint64_t games) {
    const Texts factions = search->pool.factions;
    const DeckList *found[BEST_DECK_LIMIT];
    for (uint32_t index = 0; index < count; index++) {
        builder->factions = factions.count ? UINT32_C(1) << index : 0;
        found[index] = deck_improve(search, builder, "building the best decks", games);
        for (uint32_t card = 0; card < search->pool.cards.count; card++)
            if (!search->pool.cards.items[card].factions) builder->weights[card] *= KEPT_WEIGHT;
    }
    builder->factions = 0;
    for (uint32_t index = 0; index < count; index++)
        add_to_field(search, found[index], DECK_BEST, factions.count ? factions.items[index] : NULL);
}

static void forget_deck_matchups(DeckSearch *search, uint32_t first) {
    for (uint32_t deck = 0; deck < search->count; deck++)
        memset(search->field[deck].wins + first, 0, (FIELD_DECK_LIMIT - first) * sizeof(Moments));
}

// A counter stays only if it does beat the mix.
static void find_counters(DeckSearch *search, DeckBuilder *builder, uint64_t games) {
    const uint32_t trials = trials_of_matchups(search, search->count + COUNTER_ROUNDS, SCOUTING_PERCENT);
    const uint64_t seed = PRACTICE_SEED + 2 * search->seed;
    for (uint32_t deck = 1; deck < search->count; deck++) play_matchups_of(search, deck, seed, trials);
    for (uint32_t round = 0; round < COUNTER_ROUNDS && !deck_search_is_stopped(search); round++) {
        find_mix(search);
        for (uint32_t weight = 0; weight < deck_weight_count(&search->pool); weight++)
            builder->weights[weight] *= KEPT_WEIGHT;
        if (!add_to_field(search, deck_improve(search, builder, "building counters", games), DECK_COUNTER, NULL))
            continue;
        const uint32_t counter = search->count - 1;
        play_matchups_of(search, counter, seed, trials);
        if (deck_against_mix(search, counter) <= 0.5) forget_deck_matchups(search, --search->count);
    }
}

static void grow_field(DeckSearch *search, DeckBuilder *builder) {
    const uint32_t best_count = search->pool.factions.count ? search->pool.factions.count : 1;
    assert(best_count <= BEST_DECK_LIMIT);
    const bool has_counters = search->pool.opposed != 0;
    const uint64_t percent = 100 - REPORTED_PERCENT - (has_counters ? SCOUTING_PERCENT : 0);
    const uint64_t games = search->games * percent / 100 / (best_count + (has_counters ? COUNTER_ROUNDS : 0));
    add_given_decks(search);
    const uint32_t given = search->count;
    find_best_decks(search, builder, best_count, games);
    if (search->count == given && !deck_search_is_stopped(search)) search->result = SAND_ERROR_NOT_FOUND;
    if (has_counters && !deck_search_is_stopped(search)) find_counters(search, builder, games);
}

sand_result deck_search_run(DeckSearch *search) {
    DeckBuilder builder = {&search->pool, arena_new(search->arena, deck_weight_count(&search->pool), sizeof(double))};
    search->bots = search->searchers;
    search->next_seed = SEARCH_SEED + 2 * search->seed;
    if (builder.weights && deck_builder_open(&builder))
        grow_field(search, &builder);
    else
        search->result = SAND_ERROR_MEMORY;
    deck_builder_close(&builder);

    const uint64_t searched = search->games_tried;
    const uint32_t trials = trials_of_matchups(search, search->count, REPORTED_PERCENT);
    search->bots = search->setup.bots;
    forget_deck_matchups(search, 0);
    for (uint32_t deck = 0; deck < search->count && !deck_search_is_stopped(search); deck++)
        play_matchups_of(search, deck, search->seed, trials);
    search->games_tried = searched;
    if (search->count) find_mix(search);
    return search->result;
}
