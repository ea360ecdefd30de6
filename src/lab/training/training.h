// Learns a bot's weights by self-play. It takes the chance to win to be a logistic function of the ruleset's
// evaluation, and fits that to temporal differences. It knows the evaluation only by changing a weight and asking
// again, so it serves any ruleset of turns.
#ifndef SAND_LAB_TRAINING_TRAINING_H
#define SAND_LAB_TRAINING_TRAINING_H
#include "lab/batch/driver.h"
#include "lab/batch/job.h"
#include "lab/stats/statistics.h"

enum {
    TRAINED_WEIGHT_LIMIT = 320, // the features come first, and then the pieces that are seen most
    TRAINING_ROUNDS = 12,
    LEAST_TRAINING_GAMES = 200,
};

// Features and pieces are numbered together, the features first.
static inline Num *weight_numbered(const BotWeights *weights, uint32_t number) {
    const uint32_t features = weights->feature_count;
    return number < features ? &weights->features[number] : &weights->pieces[number - features];
}

typedef struct TrainedWeight {
    uint32_t number;
    double size; // how much a unit of it moves the evaluation, where it does
} TrainedWeight;

// How the trained weights fared on fresh seeds. Each has a value for each seed.
typedef struct WeightsResult {
    Moments trained, old; // shares of the wins
    Moments gain;         // their difference; where a team plays alone, half of it is for its score
    uint64_t games;
} WeightsResult;

typedef struct TrainingLevel {
    Setup setup;
    Seats seats;
    uint32_t team_count;
    Moments scores; // in the survey
    WeightsResult result;
} TrainingLevel;

// Fill in the first group, and leave the rest zero.
typedef struct Training {
    Lab *lab;
    TrainingLevel *levels; // each with its setup, which names one bot
    uint32_t level_count;
    const BotWeights *old;
    uint64_t seed, games; // the first of the fresh seeds, and about how many games to play in all

    uint64_t key;
    double scale; // the points of evaluation that multiply the odds of winning by e
    TrainedWeight weights[TRAINED_WEIGHT_LIMIT];
    uint32_t weight_count;                             // 0 if no weight moves the evaluation
    Num learnt[TRAINING_ROUNDS][TRAINED_WEIGHT_LIMIT]; // after each round
    uint32_t chosen_round;                             // from 1, once the race is over
    uint64_t learning_games, positions, racing_games;
    WeightsResult result; // over all levels
} Training;

// The stages, in order. Each stops early, with SAND_OK, once the lab is interrupted.
sand_result training_survey(Training *training); // finds the weights that matter, and the scale
sand_result training_learn(Training *training);
sand_result training_judge(Training *training); // races the rounds' weights, and plays the best against the old ones

#endif
