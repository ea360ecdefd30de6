// Each round plays games by the latest weights, and then takes one Gauss-Newton step of a logistic regression of its
// positions on their TD(lambda) returns. A ridge holds each weight to its old value until the games say otherwise.
#include "lab/training/self_play.h"

#include <math.h>

enum {
    LEARNING_PERCENT = 70, // of the games
    SAMPLE_LIMIT = 32,     // positions from one game
    BOLD_ROUNDS = 4,       // explore further, the first most of all
    // An evaluation need not be 0 in an even position, and may drift as a game goes on, as a score does. Two kinds of
    // unknown take that up, so that no weight has to, and are then dropped.
    SEAT_OFFSETS = 32,  // by level and seat
    STAGE_OFFSETS = 32, // by turn, and later by a few turns
    TURNS_IN_LATE_STAGE = 6,
    OFFSET_COUNT = SEAT_OFFSETS + STAGE_OFFSETS,
    UNKNOWN_LIMIT = TRAINED_WEIGHT_LIMIT + OFFSET_COUNT,
};

#define LAMBDA 0.6
#define MEMORY 0.5 // the share of the earlier rounds' evidence that each round keeps
// Each of these is in the logarithm of the odds, for a feature of its usual size.
#define FEATURE_DOUBT 0.2 // how far a weight is expected to be from its old value
#define PIECE_DOUBT 0.05
#define OFFSET_DOUBT 3.0
#define EXPLORATION 0.04     // how far a seat's weights stray in one game, so that other play is seen too
#define LEAST_CERTAINTY 0.01 // keeps a step small where the weights are sure of a result, and wrong

typedef struct TrainingSample {
    uint32_t position, seat_offset, stage_offset;
    float chance, target;
    float slopes[TRAINED_WEIGHT_LIMIT]; // of the logarithm of the odds
} TrainingSample;

typedef struct TrainingGame {
    int32_t error;
    uint32_t count;
    RandomStream random;
    TrainingSample samples[SAMPLE_LIMIT];
} TrainingGame;

// The normal equations of one round. The matrix is symmetric, and only its lower triangle is kept, row by row.
typedef struct NormalEquations {
    uint64_t positions;
    double gradient[UNKNOWN_LIMIT];
    double matrix[];
} NormalEquations;

typedef struct Learner {
    Training *training;
    uint32_t unknown_count;
    double exploration;
    uint64_t first_game;          // of this round
    double values[UNKNOWN_LIMIT]; // the weights, and then the offsets
    Num weights[TRAINED_WEIGHT_LIMIT];
    NormalEquations *round;
    double *evidence, *factor; // triangles: the matrix of all rounds so far, and room to solve in
} Learner;

static size_t triangle_size(size_t rows) {
    return rows * (rows + 1) / 2;
}

static uint32_t seat_offset(const SelfPlayer *player, const SeenPosition *position) {
    const Training *training = player->training;
    const size_t level = (size_t)(player->level - training->levels);
    return training->weight_count + (uint32_t)((level * SEAT_LIMIT + (size_t)position->seat) % SEAT_OFFSETS);
}

static uint32_t stage_offset(const SelfPlayer *player, const SeenPosition *position) {
    const int64_t early = int_min(position->turn, STAGE_OFFSETS / 2);
    const int64_t stage = int_min(early + (position->turn - early) / TURNS_IN_LATE_STAGE, STAGE_OFFSETS - 1);
    return player->training->weight_count + SEAT_OFFSETS + (uint32_t)stage;
}

static double chance_of(const SelfPlayer *player, const SeenPosition *position) {
    const double *values = ((const Learner *)player->context)->values;
    return logistic(position->evaluation / player->training->scale + values[seat_offset(player, position)] +
                    values[stage_offset(player, position)]);
}

static Num num_of_real(double value) {
    return (Num)llround(fmin(fmax(value * NUM_ONE, (double)-NUM_LIMIT), (double)NUM_LIMIT));
}

// The change in a weight that moves the logarithm of the odds by 1.
static double unit_of(const Training *training, uint32_t index) {
    return training->scale / training->weights[index].size;
}

static bool is_feature(const Training *training, uint32_t index) {
    return training->weights[index].number < training->old->feature_count;
}

// Keeps an even sample of the game's positions.
static void sample_position(SelfPlayer *player, void *record) {
    const Training *training = player->training;
    TrainingGame *game = record;
    const uint32_t seen = player->positions.count;
    const uint32_t place = seen <= SAMPLE_LIMIT ? game->count++ : random_below(random_next(&game->random), seen);
    if (place >= SAMPLE_LIMIT) return;
    TrainingSample *sample = &game->samples[place];
    sample->position = seen - 1;
    for (uint32_t index = 0; index < training->weight_count; index++)
        sample->slopes[index] = (float)(self_player_slope(player, training->weights[index].number) / training->scale);
}

static void vary_weights(const SelfPlayer *player, BotWeights *weights, RandomStream *random) {
    const Training *training = player->training;
    const Learner *learner = player->context;
    self_player_set(player, weights, learner->weights);
    for (uint32_t index = 0; index < training->weight_count && is_feature(training, index); index++) {
        Num *weight = weight_numbered(weights, training->weights[index].number);
        const Num change = num_of_real(learner->exploration * unit_of(training, index));
        *weight = num_add(*weight, random_next(random) & 1 ? change : -change);
    }
}

// A position's return blends the chance in its seat's next position with that one's return.
static void work_out_returns(SelfPlayer *player) {
    double returns[SEAT_LIMIT] = {0};
    for (int32_t seat = 0; seat < player->level->seats.count; seat++) returns[seat] = self_player_reward(player, seat);
    for (uint32_t left = player->positions.count; left; left--) {
        SeenPosition *position = &player->positions.items[left - 1];
        position->target = returns[position->seat];
        returns[position->seat] = LAMBDA * position->target + (1 - LAMBDA) * chance_of(player, position);
    }
}

static bool play_to_learn(void *worker, uint64_t number, void *record) {
    SelfPlayer *player = worker;
    const Training *training = player->training;
    const uint64_t played = ((const Learner *)player->context)->first_game + number;
    const uint64_t seed = LEARNING_SEED + training->seed + played;
    TrainingGame *game = memset(record, 0, sizeof *game);
    game->random = random_stream(seed, RANDOM_HOST, 0);
    const TrainingLevel *level = training_level_of(training, played);
    for (int32_t seat = 0; seat < level->seats.count; seat++) vary_weights(player, &player->seats[seat], &game->random);
    game->error = self_player_play(player, level, seed, sample_position, game);
    if (game->error) return game->error < 0;
    work_out_returns(player);
    for (TrainingSample *sample = game->samples; sample < game->samples + game->count; sample++) {
        const SeenPosition *position = &player->positions.items[sample->position];
        sample->seat_offset = seat_offset(player, position);
        sample->stage_offset = stage_offset(player, position);
        sample->chance = (float)chance_of(player, position);
        sample->target = (float)position->target;
    }
    return true;
}

static void add_sample(NormalEquations *equations, const TrainingSample *sample, uint32_t weight_count) {
    uint32_t unknowns[TRAINED_WEIGHT_LIMIT + 2], count = 0;
    double slopes[TRAINED_WEIGHT_LIMIT + 2];
    for (uint32_t index = 0; index < weight_count; index++) {
        if (sample->slopes[index] == 0) continue;
        unknowns[count] = index;
        slopes[count++] = sample->slopes[index];
    }
    unknowns[count] = sample->seat_offset;
    slopes[count++] = 1;
    unknowns[count] = sample->stage_offset;
    slopes[count++] = 1;
    const double chance = sample->chance, certainty = fmax(chance * (1 - chance), LEAST_CERTAINTY);
    for (uint32_t row = 0; row < count; row++) {
        double *cells = equations->matrix + triangle_size(unknowns[row]);
        equations->gradient[unknowns[row]] += (sample->target - chance) * slopes[row];
        for (uint32_t column = 0; column <= row; column++)
            cells[unknowns[column]] += certainty * slopes[row] * slopes[column];
    }
    equations->positions++;
}

static sand_result fold_training_game(const Job *job, uint64_t number, const void *record) {
    (void)number;
    const Training *training = ((const Learner *)job->context)->training;
    const TrainingGame *game = record;
    if (game->error) return training_game_failed(training, game->error);
    training->lab->games++;
    for (uint32_t index = 0; index < game->count; index++)
        add_sample(job->tally, &game->samples[index], training->weight_count);
    return SAND_OK;
}

// By Cholesky's method, in place. The ridge keeps the matrix positive definite.
static void solve_triangle(double *matrix, double *vector, uint32_t size) {
    for (uint32_t row = 0; row < size; row++) {
        double *cells = matrix + triangle_size(row);
        for (uint32_t column = 0; column <= row; column++) {
            const double *above = matrix + triangle_size(column);
            double rest = cells[column];
            for (uint32_t index = 0; index < column; index++) rest -= cells[index] * above[index];
            cells[column] = column < row ? rest / above[column] : sqrt(fmax(rest, cells[row] * ROUNDING_ERROR));
        }
        for (uint32_t column = 0; column < row; column++) vector[row] -= cells[column] * vector[column];
        vector[row] /= cells[row];
    }
    for (uint32_t row = size; row--;) {
        const double *cells = matrix + triangle_size(row);
        vector[row] /= cells[row];
        for (uint32_t column = 0; column < row; column++) vector[column] -= cells[column] * vector[row];
    }
}

static double old_value(const Training *training, uint32_t index) {
    if (index >= training->weight_count) return 0;
    return real_of_num(*weight_numbered(training->old, training->weights[index].number));
}

static double doubt_of(const Training *training, uint32_t index) {
    if (index >= training->weight_count) return OFFSET_DOUBT;
    return (is_feature(training, index) ? FEATURE_DOUBT : PIECE_DOUBT) * unit_of(training, index);
}

// To the decimal place that is worth about a hundredth in the logarithm of the odds, or finer, so that people can
// read them.
static void round_weights(Learner *learner) {
    const Training *training = learner->training;
    for (uint32_t index = 0; index < training->weight_count; index++) {
        const double step = pow(10, floor(log10(unit_of(training, index) / 100)));
        const double old = old_value(training, index);
        learner->weights[index] = num_of_real(old + round((learner->values[index] - old) / step) * step);
    }
}

// The values already balance the earlier evidence against the ridge, so only the share of that which is forgotten
// pulls them back.
static void take_step(Learner *learner) {
    const Training *training = learner->training;
    double *step = learner->round->gradient;
    for (size_t cell = 0; cell < triangle_size(learner->unknown_count); cell++) {
        learner->evidence[cell] = MEMORY * learner->evidence[cell] + learner->round->matrix[cell];
        learner->factor[cell] = learner->evidence[cell];
    }
    for (uint32_t index = 0; index < learner->unknown_count; index++) {
        const double ridge = pow(doubt_of(training, index), -2);
        learner->factor[triangle_size(index) + index] += ridge;
        step[index] -= (1 - MEMORY) * ridge * (learner->values[index] - old_value(training, index));
    }
    solve_triangle(learner->factor, step, learner->unknown_count);
    for (uint32_t index = 0; index < learner->unknown_count; index++)
        if (isfinite(step[index])) learner->values[index] += step[index];
    round_weights(learner);
}

static void *open_learning_player(void *context) {
    const Learner *learner = context;
    SelfPlayer *player = self_player_open(learner->training, learner);
    if (player) self_player_set(player, &player->judge, learner->weights);
    return player;
}

// Later rounds are longer, as the first ones need only find the way.
static uint64_t games_before_round(const Training *training, uint64_t round) {
    const uint64_t last = TRAINING_ROUNDS;
    return training->games * LEARNING_PERCENT / 100 * (round * (round + 3)) / (last * (last + 3));
}

static sand_result play_round(Learner *learner, uint32_t round) {
    Training *training = learner->training;
    learner->first_game = games_before_round(training, round);
    learner->exploration = EXPLORATION * (double)int_max(BOLD_ROUNDS + 1 - (int64_t)round, 1);
    char label[48];
    snprintf(label, sizeof label, "learning, round %u of %d", round + 1, TRAINING_ROUNDS);
    Job job = {
        .label = label,
        .key = random_mix(training->key + round + 1),
        .count = games_before_round(training, round + 1) - learner->first_game,
        .record_size = sizeof(TrainingGame),
        .tally = learner->round,
        .tally_size = sizeof(NormalEquations) + triangle_size(learner->unknown_count) * sizeof(double),
        .context = learner,
        .open = open_learning_player,
        .close = self_player_close,
        .make = play_to_learn,
        .fold = fold_training_game,
    };
    memset(job.tally, 0, job.tally_size);
    const sand_result result = lab_run(training->lab, &job);
    training->learning_games += job.done;
    training->positions += learner->round->positions;
    if (result < 0 || training->lab->interrupted) return result;
    take_step(learner);
    memcpy(training->learnt[round], learner->weights, sizeof learner->weights);
    return SAND_OK;
}

sand_result training_learn(Training *training) {
    Arena arena = {0};
    Learner learner = {training, training->weight_count + OFFSET_COUNT};
    const size_t cells = triangle_size(learner.unknown_count);
    learner.round = arena_new(&arena, 1, sizeof(NormalEquations) + cells * sizeof(double));
    learner.evidence = arena_new(&arena, cells, sizeof(double));
    learner.factor = arena_new(&arena, cells, sizeof(double));
    for (uint32_t index = 0; index < training->weight_count; index++)
        learner.values[index] = old_value(training, index);
    round_weights(&learner);
    sand_result result = arena.failed ? SAND_ERROR_MEMORY : SAND_OK;
    for (uint32_t round = 0; round < TRAINING_ROUNDS && result >= 0 && !training->lab->interrupted; round++)
        result = play_round(&learner, round);
    arena_free(&arena);
    return result;
}
