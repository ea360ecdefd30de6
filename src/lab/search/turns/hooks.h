// What the lab's experiments on a game of turns need of its ruleset, beyond playing it. They change a state as no
// command could, so no game that they have touched is ever reported or replayed. Every member is optional.
#ifndef SAND_LAB_SEARCH_TURNS_HOOKS_H
#define SAND_LAB_SEARCH_TURNS_HOOKS_H
#include "sim/state.h"

typedef LIST(Word) WordList;

struct TurnSearch;

// A card that does nothing but give a fixed amount of one resource.
typedef struct MoneyCard {
    uint32_t resource;
    Num gives, price; // both in that resource
} MoneyCard;

typedef struct TurnHooks {
    uint32_t command_cost; // about how many microseconds a bot takes over a command, besides those that it tries
    uint32_t try_cost;     // and over each of those, besides copying the state
    bool keeps_to_budget;  // its games may be so costly that an experiment plays fewer, and does not run over
    bool has_hands;        // a seat that passes keeps its pieces for later
    uint64_t gain_events;  // a bit for each kind by which a seat may come to own a piece

    // These two go together. The first says whether seat 0's enemies are content, and not players like itself.
    bool (*faces_content)(const Definition *level);
    void (*scale_enemies)(State *state, Id first, double factor); // the health of those whose id is at least `first`

    // A search of the ruleset's own, which comes last and adds to the report.
    void (*search_more)(struct TurnSearch *search);

    void (*heal_enemies)(State *state, int32_t seat); // so that a loop is not ended by winning
    void (*erase)(State *state, Word template);       // leaves nothing made from it that can act

    // These two go together. At the start, `stack_deck` puts a copy of each wanted piece in the seat's hand, and turns
    // each copy of a withheld one into another of its cards.
    bool (*is_dealt)(const Definition *level, int32_t seat, Word piece);
    void (*stack_deck)(State *state, int32_t seat, WordList wanted, WordList withheld);

    bool (*is_on_sale)(State *state, Word piece);   // whether or not a seat could pay for it
    bool (*is_blank)(const Game *game, Word piece); // it does nothing when played, so it can only count for a score
    bool (*is_money)(const Game *game, Word piece, MoneyCard *out);
    // Every deck starts with it, among the few plain kinds that a deck-builder's is built up from.
    bool (*is_in_starting_decks)(const Game *game, const Definition *level, Word piece);
    // It has a cooldown or uses something up, so it cannot be its unit's everyday attack.
    bool (*is_rationed)(const Game *game, Word piece);

    // These three are for runs, which also have `scale_enemies`, for the ids of the present battle.
    double (*grade)(State *state);                   // from 0 to 1: how far a finished run got, and with what to spare
    bool (*give)(State *state, Word reward);         // at the start; false for what is no reward
    bool (*put_on_offer)(State *state, Word reward); // if the open offer could have drawn it, and it could be taken
} TurnHooks;

static inline bool word_list_has(WordList list, Word wanted) {
    EACH(const Word, word, list) {
        if (*word == wanted) return true;
    }
    return false;
}

#endif
