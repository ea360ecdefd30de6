// What stands in front of every kind of bot in a game of turns. It follows the bot's strategy or its practised habits,
// keeps it out of endless loops, and leaves all else to the kind.
#ifndef SAND_BOTS_TURNS_STRATEGY_GUIDE_H
#define SAND_BOTS_TURNS_STRATEGY_GUIDE_H
#include "bots/turns/strategy/pieces.h"
#include "engine/packs/turn_strategies.h"

typedef struct PieceCount {
    Word piece;
    int32_t count;
} PieceCount;

typedef struct LoopGuard {
    ARRAY(Word) endless; // pieces that were found to repeat without end, and to win nothing by it
    uint64_t tested;     // a bit, by the hash of its name, for each piece that could be used at such a test
    bool is_cleared;     // this go's repeats were found to end
} LoopGuard;

typedef struct BarredPiece {
    Word piece;
    bool from_taking; // as well as from playing
} BarredPiece;

typedef struct TurnGuide {
    TurnBot tester;
    Commands legal;                        // in the real state
    ARRAY(PieceUse) legal_uses, shop_uses; // of each of those, and of each answer in a shop that it looks into
    int32_t seat;
    // Of the present go:
    int64_t turn;
    Id actor; // the unit whose go it is, in a ruleset that has such
    uint32_t commands;
    ARRAY(PieceCount) uses;
    PreferenceList combo; // what is left of the one that it has begun
    // What the kind is not shown in this look:
    ARRAY(BarredPiece) barred;
    bool bars_purchases, bars_others_offered;
    LoopGuard loops;
} TurnGuide;

sand_result guide_look(Bot *bot, State *state, int32_t seat, Command *out); // as bot_look
void guide_reset(Bot *bot);
void guide_release(Bot *bot);

// A bot that does not think, such as `random`, soon passes by itself.
static inline bool guide_is_needed(const Bot *bot) {
    return bot->strategy || bot->kind->size;
}

static inline bool guide_filters(const TurnGuide *guide, int32_t seat) {
    return guide && guide->seat == seat && (guide->barred.count || guide->bars_purchases || guide->bars_others_offered);
}

bool guide_bars(const TurnGuide *guide, State *state, const Command *command);

int32_t guide_uses_of(const TurnGuide *guide, Word piece); // in this go
void guide_bar(TurnGuide *guide, BarredPiece barred);
void guide_guard_loops(TurnGuide *guide, State *state); // bars what would repeat without end

#endif
