// Ranks every copy that a deck could hold, and takes the best. Gumbel noise turns that into a draw by weight.
#include "lab/decks/build.h"

#include <math.h>

#define TYPICAL_SHARPNESS 2.0 // a typical deck leans further to the best cards than a draw does

typedef struct RankedCopy {
    double rank;
    uint32_t card;
} RankedCopy;

bool deck_builder_open(DeckBuilder *builder) {
    size_t count = 0;
    EACH(const PoolCard, card, builder->pool->cards) count += card->most;
    return array_reserve(NULL, &builder->copies.raw, sizeof(RankedCopy), count);
}

void deck_builder_close(DeckBuilder *builder) {
    array_free(NULL, &builder->copies.raw);
}

static double gumbel_noise(RandomStream *stream) {
    return stream ? -log(-log(((double)(random_next(stream) >> 12) + 0.5) * 0x1p-52)) : 0;
}

static uint32_t faction_count(uint32_t factions) {
    uint32_t count = 0;
    for (; factions; factions &= factions - 1) count++;
    return count;
}

// A hero of a faction that the deck is to have comes before any other. False if none fits.
static bool choose_hero(const DeckBuilder *builder, RandomStream *stream, uint16_t *out) {
    const DeckPool *pool = builder->pool;
    double best = -INFINITY;
    bool best_matches = false;
    for (uint32_t hero = 0; hero < pool->heroes.count; hero++) {
        const uint32_t factions = pool->heroes.items[hero].factions;
        if (faction_count(factions | builder->factions) > pool->most_factions) continue;
        const bool matches = factions & builder->factions;
        const double rank = builder->weights[pool->cards.count + hero] + gumbel_noise(stream);
        if (matches < best_matches || (matches == best_matches && rank <= best)) continue;
        best = rank;
        best_matches = matches;
        *out = (uint16_t)hero;
    }
    return best > -INFINITY;
}

static double faction_weight(const DeckBuilder *builder, uint32_t faction) {
    double sum = 0;
    uint32_t count = 0;
    for (uint32_t card = 0; card < builder->pool->cards.count; card++) {
        if (!(builder->pool->cards.items[card].factions >> faction & 1)) continue;
        sum += exp(builder->weights[card]);
        count++;
    }
    return count ? log(sum / count) : -INFINITY;
}

static uint32_t add_factions(const DeckBuilder *builder, RandomStream *stream, uint32_t factions) {
    const DeckPool *pool = builder->pool;
    while (faction_count(factions) < pool->most_factions) {
        double best = -INFINITY;
        uint32_t chosen = 0;
        for (uint32_t faction = 0; faction < pool->factions.count; faction++) {
            if (factions >> faction & 1) continue;
            const double rank = faction_weight(builder, faction) + gumbel_noise(stream);
            if (rank <= best) continue;
            best = rank;
            chosen = UINT32_C(1) << faction;
        }
        if (!chosen) break;
        factions |= chosen;
    }
    return factions;
}

static bool ranks_higher(const void *first, const void *second, void *context) {
    (void)context;
    return ((const RankedCopy *)first)->rank > ((const RankedCopy *)second)->rank;
}

// Without noise, the odd divisors share out the places in proportion, as the Sainte-Laguë method does.
static double rank_of_copy(double weight, uint32_t copy, RandomStream *stream) {
    return stream ? weight + gumbel_noise(stream) : TYPICAL_SHARPNESS * weight - log(2 * copy + 1);
}

bool deck_build(DeckBuilder *builder, RandomStream *stream, DeckList *out) {
    const DeckPool *pool = builder->pool;
    memset(out, 0, deck_list_size(pool));
    uint32_t factions = builder->factions;
    if (pool->heroes.count) {
        if (!choose_hero(builder, stream, &out->hero)) return false;
        factions |= pool->heroes.items[out->hero].factions;
    }
    factions = add_factions(builder, stream, factions);
    builder->copies.count = 0;
    for (uint32_t card = 0; card < pool->cards.count; card++) {
        if (pool->cards.items[card].factions & ~factions) continue;
        for (uint32_t copy = 0; copy < pool->cards.items[card].most; copy++)
            builder->copies.items[builder->copies.count++] =
                (RankedCopy){rank_of_copy(builder->weights[card], copy, stream), card};
    }
    if (builder->copies.count < pool->size) return false;
    sort_items(builder->copies.items, builder->copies.count, sizeof(RankedCopy), ranks_higher, NULL);
    for (uint32_t place = 0; place < pool->size; place++) out->copies[builder->copies.items[place].card]++;
    return true;
}
