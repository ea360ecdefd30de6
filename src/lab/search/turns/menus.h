// Learns a shopping list against players like the seat. A menu is a spread of lists: each game draws one from it, and
// the menu then moves towards what did well. Every game so tells something about every entry.
#ifndef SAND_LAB_SEARCH_TURNS_MENUS_H
#define SAND_LAB_SEARCH_TURNS_MENUS_H
#include "lab/search/turns/bench.h"

enum { MENU_PIECE_LIMIT = 40, MENU_WAYS = 6 };

// Each piece has two: one for its first few copies, and one for any number from some turn on.
typedef struct MenuEntry {
    Word piece;
    bool is_capped;
    double rank;                                // a list is in the order of these, each plus a draw from -1 to 1
    double likings[MENU_WAYS], odds[MENU_WAYS]; // of each cap or first turn. Way 0 leaves the entry out
} MenuEntry;

typedef struct ShoppingMenu {
    MenuEntry entries[2 * MENU_PIECE_LIMIT];
    uint32_t count;
    double turns; // that a game lasts, of which first turns are shares
    // From this turn on a list takes anything, or a stall full of what nobody wants could stop the game for good.
    uint16_t late_turn;
    bool runs_late; // some of the latest games came to that
} ShoppingMenu;

uint32_t offered_piece_count(const TurnBench *bench);
bool menu_suits(const TurnBench *bench);

// What is seldom on offer is taken to be dear. With `likes_dear` it begins at the head of the lists.
ShoppingMenu menu_begin(const TurnBench *bench, bool likes_dear);
TurnCandidate menu_draw(const ShoppingMenu *menu, const TurnCandidate *base, uint64_t seed, int32_t seat);

typedef struct MenuLesson {
    const TurnCandidate *base; // all but the shopping list
    RivalList rivals;          // NULL among them is the menu itself
    uint32_t games_per_piece;  // at most
    uint64_t work;
} MenuLesson;

TurnCandidate menu_learn(TurnBench *bench, ShoppingMenu *menu, MenuLesson lesson); // gives the likeliest list
void menu_drop(ShoppingMenu *menu, Word piece);                                    // unless it is the last
void menu_loosen(ShoppingMenu *menu); // so that it can learn what it had ruled out

#endif
