// A real-time player who follows the ruleset's adviser, with a person's reactions and tastes.
#ifndef SAND_BOTS_LIVE_PLAYER_H
#define SAND_BOTS_LIVE_PLAYER_H
#include "bots/bot.h"

enum { LEANING_LIMIT = 8 };

// A piece that is thought more of, or less, than the adviser says.
typedef struct Leaning {
    Word piece;
    Num factor;
} Leaning;

// What sets one player's choices apart from another's. It holds for a whole game, so that saving up is not abandoned
// on a whim.
typedef struct Taste {
    uint64_t seed;
    Leaning leanings[LEANING_LIMIT];
    uint32_t leanings_made;
} Taste;

typedef struct LivePlayer {
    int32_t level;
    Word banned;
    Taste taste;
    void *notes; // the adviser's
    Advices advices;
} LivePlayer;

void live_player_reset(LivePlayer *player, const Bot *bot, int32_t level);
void live_player_free(LivePlayer *player, const Game *game);

// Fills `advices`, with each value as the player sees it.
sand_result live_player_consult(LivePlayer *player, State *state);
// What it does about them: NULL for nothing. `rest` receives the ticks until it looks again.
const Advice *live_player_decide(const LivePlayer *player, State *state, RandomStream *random, int64_t *rest);

int32_t live_player_foresight(const LivePlayer *player);
void taste_lean(Taste *taste, Word piece, Num factor);

#endif
