// What the list of legal commands shares with the shortcut that picks one of them.
#ifndef SAND_CARDS_RULES_LEGAL_H
#define SAND_CARDS_RULES_LEGAL_H
#include "rulesets/cards/rules/play.h"

typedef struct Listing {
    Duel *duel;
    Commands *out;
    int32_t seat;
    bool for_bot;
    uint64_t slots; // the first free one of each run that no rule can tell apart
} Listing;

static inline uint64_t distinct_slots(const Duel *duel, int32_t seat) {
    const CardGame *game = duel_game(duel);
    const uint64_t free = zone_free_slots(duel, seat);
    // With the taken slots counted as ones, adding 1 to each run carries into its first free slot. The last slot of
    // each run is kept out of the sum, so that no carry leaves the run.
    const uint64_t inner = ~game->run_ends & game->all_slots;
    return ((~free & inner) + game->run_starts) & free;
}

// In place: one that is built elsewhere and copied stalls the processor, which reads it back in wider pieces.
static inline void write_command(Command *out, int32_t seat, Word kind, Id entity, Id target) {
    memset(out, 0, sizeof *out);
    out->kind = kind;
    out->flags = SAND_HAS_SEAT;
    out->seat = seat;
    out->entity = entity;
    out->target = target;
}

static inline void write_slot(Command *out, const CardGame *game, int32_t slot) {
    out->flags = SAND_HAS_SEAT | SAND_HAS_CELL;
    out->column = zone_cell_of(game, slot).column;
    out->row = zone_cell_of(game, slot).row;
}

// The targets with which a card that can be paid for is played. 0 among them is no target.
uint32_t listing_targets(const Listing *listing, const Card *card, Id targets[TARGET_LIMIT]);
void listing_add_others(const Listing *listing); // what comes between the attacks and end_turn: moves and uses

sand_result cards_pick_legal(State *state, int32_t seat, uint64_t draw, Command *out);

#endif
