// One thread's games, for every stage of training.
#ifndef SAND_LAB_TRAINING_SELF_PLAY_H
#define SAND_LAB_TRAINING_SELF_PLAY_H
#include "lab/training/training.h"

// Far from the fresh seeds, and from each other.
#define SURVEY_SEED ((UINT64_C(1) << 51) + 1)
#define LEARNING_SEED (SURVEY_SEED + (UINT64_C(1) << 48))
#define RACING_SEED (SURVEY_SEED + (UINT64_C(1) << 49))

// A seat's view of the game as one of its turns ended.
typedef struct SeenPosition {
    int32_t seat;
    int64_t turn;
    double evaluation;
    double target; // the chance to win that it should have given
} SeenPosition;

typedef struct SelfPlayer {
    const Training *training;
    const void *context; // the stage's own
    Arena arena;
    Driver driver;
    const TrainingLevel *level;    // that the driver is open for
    BotWeights judge;              // by which positions are evaluated
    BotWeights seats[SEAT_LIMIT];  // by which each seat plays
    ARRAY(SeenPosition) positions; // of the latest game
} SelfPlayer;

// Called for each position, which is the last of `positions` and the driver's state.
typedef void PositionObserver(SelfPlayer *player, void *record);

SelfPlayer *self_player_open(const Training *training, const void *context); // NULL without memory
void self_player_close(void *player);

// Gives the trained weights these values, in the order of Training.weights. NULL is the old ones.
void self_player_set(const SelfPlayer *player, BotWeights *weights, const Num *values);

// 0 at the end, 1 if the lab is stopping, or an error. A game that passes one of the engine's limits ends undecided.
// `observe` may be NULL.
sand_result self_player_play(SelfPlayer *player, const TrainingLevel *level, uint64_t seed, PositionObserver *observe,
                             void *record);

double self_player_slope(SelfPlayer *player, uint32_t weight); // of the latest position's evaluation, by that weight

// After a game, each from 0 to 1. Teams that tie share the win.
double self_player_win_share(const SelfPlayer *player, int32_t seat);
double self_player_reward(const SelfPlayer *player, int32_t seat); // the same, unless the level is played for a score
double self_player_score(const SelfPlayer *player);

double logistic(double value);
sand_result training_game_failed(const Training *training, sand_result error); // adds a problem, and returns the error

static inline double real_of_num(Num value) {
    return (double)value / NUM_ONE;
}

static inline const TrainingLevel *training_level_of(const Training *training, uint64_t game) {
    return &training->levels[game % training->level_count];
}

#endif
