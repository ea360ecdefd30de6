// The games that practice and the search play on one real-time level: how they are scored, what they cost, and when
// one is given up.
#ifndef SAND_LAB_SEARCH_REAL_TIME_TRIALS_H
#define SAND_LAB_SEARCH_REAL_TIME_TRIALS_H
#include "lab/batch/driver.h"
#include "lab/search/optimiser.h"
#include "lab/search/real_time/orders/build_order.h"

// A game's score is how far it got, from 0 to 1, or if it was won 1 more than how easily.
enum { NOTE_WON, NOTE_TICKS };

// The least and the most factor on enemy health that is tried.
#define LEAST_FACTOR (1.0 / 32)
#define MOST_FACTOR 32.0

typedef struct LevelTrials {
    Lab *lab;
    Setup setup; // with greedy in every seat
    Catalogue catalogue;
    const BotWeights *practised; // or NULL
    int64_t tick_limit;          // a game that takes longer counts as lost
    uint32_t entity_limit;       // and so does one with more entities than this
    Num goal;                    // on a level that never ends, the score that counts as a win; otherwise 0
    double early_factor;         // above 0, the factor on enemy health until the endgame, when a trial's own takes over
    bool is_unplayable;          // the plain bot's games pass the entity limit
    uint64_t games, steps;       // spent so far. A step is about a microsecond's work on one core
    uint64_t candidates;
} LevelTrials;

bool level_can_be_searched(const Game *game); // its ruleset says what levels offer

// Plays a few games to set the limits. `is_bounded` says that the level is known to stay within the engine's own.
// Close it either way.
sand_result level_trials_open(LevelTrials *trials, Lab *lab, const Setup *setup, bool is_bounded);
void level_trials_close(LevelTrials *trials);
// How many games so many steps pay for, going by those played so far.
uint32_t trials_afford(const LevelTrials *trials, uint64_t steps, uint32_t fewest, uint32_t most);

// Who plays a trial. Zero is the plain bot on the level as it stands.
typedef struct TrialPlayers {
    const Setup *setup;        // in place of the trials' own
    const BuildOrder *order;   // for seat 0 to follow
    const BotWeights *weights; // for every seat
    double factor;             // on enemy health; 0 is 1
} TrialPlayers;

// What seat 0 did in one game.
typedef struct GameTrace {
    BuildOrder trades; // all that it bought, with their places, and the other steps of the order that it followed
    uint32_t uses[CATALOGUE_LIMIT];
    bool taken[BUILD_ORDER_LIMIT], refused[BUILD_ORDER_LIMIT]; // of the steps of that order
} GameTrace;

// Plays on the calling thread. The trace is empty unless the result is SAND_OK and the lab is not interrupted.
sand_result trials_trace(LevelTrials *trials, TrialPlayers players, uint64_t seed, GameTrace *out);

// For an optimiser whose candidates are played as trials. Its context starts with this.
typedef struct TrialContext {
    LevelTrials *trials;
    TrialPlayers players; // what does not vary between candidates
} TrialContext;

typedef struct TrialPlayer TrialPlayer;

// Fills in all but `candidate_size`, `play` and the race. The worker that `play` gets is a TrialPlayer.
Optimiser trials_optimiser(TrialContext *context, const char *label, uint64_t seed);
void trials_close_optimiser(Optimiser *optimiser); // frees it, and counts what it spent
const TrialContext *trial_player_context(const TrialPlayer *player);
BotWeights *trial_player_weights(TrialPlayer *player); // a copy of the game's, to change
bool trial_play(TrialPlayer *player, TrialPlayers players, uint64_t seed, Trial *out); // as Optimiser.play

#endif
