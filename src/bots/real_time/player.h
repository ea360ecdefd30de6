// A real-time player who follows the ruleset's adviser, with a person's reactions and preferences.
#ifndef SAND_BOTS_REAL_TIME_PLAYER_H
#define SAND_BOTS_REAL_TIME_PLAYER_H
#include "bots/bot.h"

enum { PIECE_BIAS_LIMIT = 8, FAVOURITE_LIMIT = 32 };

// A piece that the player values more, or less, than the adviser does.
typedef struct PieceBias {
    Word piece;
    Num factor;
} PieceBias;

// What sets one player's choices apart from another's. It holds for a whole game, so that saving up is not abandoned
// at random.
typedef struct Preferences {
    uint64_t seed;
    PieceBias biases[PIECE_BIAS_LIMIT];
    uint32_t bias_count;
} Preferences;

typedef struct RealTimePlayer {
    int32_t level;
    const Bot *bot;
    uint32_t favourites_bought;
    Word favourites[FAVOURITE_LIMIT]; // each of its first purchases of a piece whose weight is above 0
    Preferences preferences;
    void *notes; // the adviser's
    Advices advices;
} RealTimePlayer;

void real_time_player_reset(RealTimePlayer *player, const Bot *bot, int32_t level);
void real_time_player_free(RealTimePlayer *player, const Game *game);

// Fills `advices`, with each value as the player sees it.
sand_result real_time_player_consult(RealTimePlayer *player, State *state, int32_t seat);
// What it does about them: NULL for nothing. `rest` receives the ticks until it looks again.
const Advice *real_time_player_decide(const RealTimePlayer *player, State *state, RandomStream *random, int64_t *rest);

void real_time_player_note(RealTimePlayer *player, const State *state, const Advice *advice); // once it acts on it

int32_t real_time_player_foresight(const RealTimePlayer *player);
void preferences_bias(Preferences *preferences, Word piece, Num factor);

#endif
