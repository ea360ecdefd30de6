// What the search for decks needs of a ruleset: the cards that a deck may hold, and a level that deals given decks.
#ifndef SAND_LAB_DECKS_POOL_H
#define SAND_LAB_DECKS_POOL_H
#include "sim/game.h"

typedef struct PoolCard {
    const Definition *definition;
    uint32_t most;           // copies in a deck
    uint32_t factions;       // a bit for each of the pool's that it belongs to
    LIST(uint32_t) partners; // the other cards of the pool that its rules mention, by name or by a trait
} PoolCard;

// Flat bytes, of deck_list_size. One that the game defines may break the deck rules, so it is kept by its number.
typedef struct DeckList {
    uint16_t given;    // 1 + its index among the pool's `given`, or 0
    uint16_t hero;     // an index, if the pool has heroes
    uint16_t copies[]; // of each card of the pool
} DeckList;

typedef struct DeckPool {
    LIST(PoolCard) cards, heroes;
    Texts factions;
    uint32_t size, most_factions;
    LIST(const Definition *) given; // the game's own decks, those of the level first
    SeatMask own, opposed;          // the seats that are dealt a deck, in seat 0's team and against it
} DeckPool;

static inline size_t deck_list_size(const DeckPool *pool) {
    return sizeof(DeckList) + pool->cards.count * sizeof(uint16_t);
}

typedef struct DeckHooks {
    // Leaves `own` empty if the level deals seat 0 no deck. The caller checks the arena.
    void (*open_pool)(Arena *arena, const Game *game, const Definition *level, DeckPool *out);
    // A copy of the level that deals one deck to the `own` seats and another to the `opposed`, if there are any. It can
    // be played and not recorded. NULL if the arena fails.
    const Definition *(*level_dealing)(Arena *arena, const Definition *level, const DeckPool *pool, const DeckList *own,
                                       const DeckList *opposed);
} DeckHooks;

#endif
