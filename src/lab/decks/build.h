// Builds legal decks from a weight for each card.
#ifndef SAND_LAB_DECKS_BUILD_H
#define SAND_LAB_DECKS_BUILD_H
#include "base/random.h"
#include "lab/decks/pool.h"

// Fill in the first three.
typedef struct DeckBuilder {
    const DeckPool *pool;
    double *weights;   // the logarithm of how much each card is wanted, and after them each hero
    uint32_t factions; // that every deck is to have
    ARRAY(struct RankedCopy) copies;
} DeckBuilder;

static inline uint32_t deck_weight_count(const DeckPool *pool) {
    return pool->cards.count + pool->heroes.count;
}

bool deck_builder_open(DeckBuilder *builder); // false without memory
void deck_builder_close(DeckBuilder *builder);

// With a stream, draws a deck at random by the weights. With NULL, gives the deck that is typical of them. False if the
// factions that came up have too few cards.
bool deck_build(DeckBuilder *builder, RandomStream *stream, DeckList *out);

#endif
