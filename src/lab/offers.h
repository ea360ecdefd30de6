// What a search needs to know of a real-time ruleset: what a level offers, where it can go, and how a game went.
#ifndef SAND_LAB_OFFERS_H
#define SAND_LAB_OFFERS_H
#include "sim/state.h"

typedef enum OfferKind {
    OFFER_BUILD,   // takes a place
    OFFER_UPGRADE, // takes the place of its parent
    OFFER_RANK,    // is added to its parent
    OFFER_ORDER,   // is given again and again, as a spell is cast
    OFFER_CHOICE,  // is left to the bot, and can only be avoided
    OFFER_GIVEN,   // is in play from the start, as a hero is. A game that avoids it is played on a level without it
} OfferKind;

typedef struct PieceOffer {
    OfferKind kind;
    Word piece;      // a command's own word where no piece is involved, as in calling a wave
    Word parent;     // what must be bought first, or 0
    uint32_t ranks;  // how often one parent can take it
    Command command; // as a strategy's step that leaves the place open
} PieceOffer;

typedef struct PlaceOffer {
    Command command; // only its place is filled in
    Point at;
} PlaceOffer;

typedef ARRAY(PieceOffer) PieceOffers;
typedef ARRAY(PlaceOffer) PlaceOffers;

struct Lab;
struct Setup;

typedef struct OfferRules {
    // Each appends, and is false without memory. A piece comes after its parent. Their order must not depend
    // on the order of the game's definitions.
    bool (*list_pieces)(const Game *game, const Definition *level, PieceOffers *out);
    bool (*list_places)(const Game *game, const Definition *level, PlaceOffers *out);
    // A copy of the level that lacks a piece which it gives. NULL without memory.
    const Definition *(*level_without)(Arena *arena, const Definition *level, Word piece);
    Word sale; // the command that sells, given a place or a piece's name for its entity
    // Names what a command is about in a way that holds in another game: by its place, or else by its template.
    void (*generalise)(State *state, Command *command);
    Word (*parent_of)(State *state, const Command *command); // where several parents offer its piece; otherwise 0
    bool (*is_in_endgame)(State *state);                     // about the last quarter of the level has begun
    uint64_t (*tick_cost)(State *state);   // roughly what a tick now takes, in hundredths of a microsecond, for budgets
    uint64_t (*choice_cost)(State *state); // likewise, what choosing a purchase takes besides listing the places
    double (*progress)(State *state);      // from 0 to 1: how far a game that was not won has got
    double (*comfort)(State *state);       // from 0 to 1: how easily one was won
    // Optional: plays that game, and writes the member "plan" of the level's charts in the report's page.
    sand_result (*plan_chart)(struct Lab *lab, const struct Setup *setup, uint64_t seed, JsonWriter *writer);
} OfferRules;

#endif
