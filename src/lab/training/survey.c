// The first games, by the old weights, show which weights move the evaluation and how well it foretells the result.
#include "base/hash.h"
#include "lab/batch/batch.h"
#include "lab/training/self_play.h"

#include <math.h>

enum {
    SURVEY_SHARE = 50, // of the games
    LEAST_SURVEY_GAMES = 16,
    MOST_SURVEY_GAMES = 400,
    PROBE_STRIDE = 5, // every weight is probed in one position of so many
    BLIND_STRIDE = 4, // and one game of so many is played with no weights
    SCALE_COUNT = 48, // tried, each half an octave above the last
};

#define LEAST_SCALE 0.25

typedef struct WeightUse {
    double count, squares; // of the slopes that are not 0
} WeightUse;

// Of one game, or of all so far. The tally has each level's scores after its uses.
typedef struct SurveySums {
    int64_t error;
    uint64_t number; // of the game
    double score;
    double count, sum, squares; // of the evaluations
    double losses[SCALE_COUNT];
    WeightUse uses[];
} SurveySums;

static uint32_t all_weight_count(const Training *training) {
    return training->old->feature_count + training->old->piece_count;
}

static size_t survey_size(const Training *training) {
    return sizeof(SurveySums) + all_weight_count(training) * sizeof(WeightUse);
}

static Moments *surveyed_scores(const Training *training, SurveySums *sums) {
    return (Moments *)(void *)(sums->uses + all_weight_count(training));
}

static double scale_at(int index) {
    return LEAST_SCALE * exp2(index / 2.0);
}

// Long games are probed less and less often, as their early turns have shown most of what there is.
static void probe_all_weights(SelfPlayer *player, void *record) {
    const uint32_t count = player->positions.count;
    const uint64_t round = ((const SurveySums *)record)->number / player->training->level_count;
    if ((count + round) % (PROBE_STRIDE + count / 32 * 8)) return;
    const uint32_t features = player->judge.feature_count;
    for (uint32_t number = 0; number < all_weight_count(player->training); number++) {
        if (number >= features && number - features < FIRST_CONTENT_WORD) continue;
        const double slope = self_player_slope(player, number);
        WeightUse *use = &((SurveySums *)record)->uses[number];
        use->count += slope != 0;
        use->squares += slope * slope;
    }
}

// The old weights may never play what new ones should. With none, a bot does whatever the ruleset proposes.
static bool is_played_blind(const Training *training, uint64_t number) {
    return number / training->level_count % BLIND_STRIDE == BLIND_STRIDE - 1;
}

static void set_survey_weights(SelfPlayer *player, bool is_blind) {
    const BotWeights *old = player->training->old;
    for (int32_t seat = 0; seat < SEAT_LIMIT; seat++)
        for (uint32_t feature = 0; feature < old->feature_count; feature++)
            player->seats[seat].features[feature] = is_blind ? 0 : old->features[feature];
}

static bool survey_game(void *worker, uint64_t number, void *record) {
    SelfPlayer *player = worker;
    const Training *training = player->training;
    SurveySums *sums = memset(record, 0, survey_size(training));
    const uint64_t seed = SURVEY_SEED + training->seed + number;
    sums->number = number;
    set_survey_weights(player, is_played_blind(training, number));
    sums->error = self_player_play(player, training_level_of(training, number), seed, probe_all_weights, sums);
    if (sums->error) return sums->error < 0;
    sums->score = self_player_score(player);
    if (is_played_blind(training, number)) return true;
    EACH(const SeenPosition, position, player->positions) {
        const double share = self_player_win_share(player, position->seat);
        sums->count++;
        sums->sum += position->evaluation;
        sums->squares += position->evaluation * position->evaluation;
        for (int index = 0; index < SCALE_COUNT; index++)
            sums->losses[index] += pow(share - logistic(position->evaluation / scale_at(index)), 2);
    }
    return true;
}

static sand_result fold_survey(const Job *job, uint64_t number, const void *record) {
    const Training *training = job->context;
    const SurveySums *game = record;
    SurveySums *all = job->tally;
    if (game->error) return training_game_failed(training, (sand_result)game->error);
    training->lab->games++;
    moments_add(&surveyed_scores(training, all)[number % training->level_count], game->score);
    all->count += game->count;
    all->sum += game->sum;
    all->squares += game->squares;
    for (int index = 0; index < SCALE_COUNT; index++) all->losses[index] += game->losses[index];
    for (uint32_t weight = 0; weight < all_weight_count(training); weight++) {
        all->uses[weight].count += game->uses[weight].count;
        all->uses[weight].squares += game->uses[weight].squares;
    }
    return SAND_OK;
}

// The scale that suits the old weights, so that the new ones stay in the same units. An evaluation that foretells
// nothing, or everything, has no such scale, nor has a game that is played for a score. Its spread stands in.
static double choose_scale(const Training *training, const SurveySums *all) {
    int best = 0;
    for (int index = 1; index < SCALE_COUNT; index++)
        if (all->losses[index] < all->losses[best]) best = index;
    const double mean = all->sum / fmax(all->count, 1);
    const double spread = fmax(sqrt(fmax(all->squares / fmax(all->count, 1) - mean * mean, 0)), 1);
    bool has_rivals = false;
    for (uint32_t index = 0; index < training->level_count; index++)
        has_rivals |= training->levels[index].team_count > 1;
    if (!has_rivals) return spread;
    return fmin(fmax(scale_at(best), spread / 4), spread * 2);
}

// Takes the uses that it has chosen out of the tally.
static void choose_weights(Training *training, SurveySums *all) {
    while (training->weight_count < TRAINED_WEIGHT_LIMIT) {
        uint32_t best = 0;
        for (uint32_t number = 0; number < all_weight_count(training); number++) {
            if (all->uses[number].count > all->uses[best].count) best = number;
            if (best < training->old->feature_count && all->uses[best].count > 0) break;
        }
        WeightUse *use = &all->uses[best];
        if (use->count == 0) return;
        training->weights[training->weight_count++] = (TrainedWeight){best, sqrt(use->squares / use->count)};
        use->count = 0;
    }
}

static sand_result look_at_level(Training *training, TrainingLevel *level) {
    Driver driver;
    sand_result result = driver_open(&driver, &level->setup, training->lab->problems);
    if (result >= 0) result = driver_start(&driver, SURVEY_SEED);
    if (result >= 0) level->seats = driver.state->seats;
    driver_close(&driver);
    for (int32_t seat = 0; seat < level->seats.count; seat++)
        level->team_count += int_lowest_bit(level->seats.teams[seat]) == (uint32_t)seat;
    training->key = random_mix(training->key + setup_key(&level->setup));
    return result;
}

static void *open_surveyor(void *training) {
    return self_player_open(training, NULL);
}

sand_result training_survey(Training *training) {
    training->key = random_mix(random_mix(sand_version() + training->games) + training->seed);
    for (uint32_t index = 0; index < training->level_count; index++) {
        const sand_result result = look_at_level(training, &training->levels[index]);
        if (result < 0) return result;
    }
    const int64_t games = int_clamp((int64_t)(training->games / SURVEY_SHARE), LEAST_SURVEY_GAMES, MOST_SURVEY_GAMES);
    Job job = {
        .label = "surveying",
        .key = training->key,
        .count = (uint64_t)int_max(games, BLIND_STRIDE * (int64_t)training->level_count),
        .record_size = survey_size(training),
        .tally_size = survey_size(training) + training->level_count * sizeof(Moments),
        .context = training,
        .open = open_surveyor,
        .close = self_player_close,
        .make = survey_game,
        .fold = fold_survey,
    };
    job.tally = memory_new(NULL, 1, job.tally_size);
    const sand_result result = job.tally ? lab_run(training->lab, &job) : SAND_ERROR_MEMORY;
    if (result >= 0 && !training->lab->interrupted) {
        training->learning_games = job.done;
        training->scale = choose_scale(training, job.tally);
        choose_weights(training, job.tally);
        for (uint32_t index = 0; index < training->level_count; index++)
            training->levels[index].scores = surveyed_scores(training, job.tally)[index];
    }
    memory_free(NULL, job.tally);
    return result;
}
