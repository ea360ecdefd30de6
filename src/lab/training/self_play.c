// Plays a game with weights for each seat, and notes the positions that its bots chose between.
#include "lab/training/self_play.h"

#include "author/sources.h"
#include "engine/play.h"

#include <math.h>

SelfPlayer *self_player_open(const Training *training, const void *context) {
    SelfPlayer *player = memory_new(NULL, 1, sizeof *player);
    if (!player) return NULL;
    player->training = training;
    player->context = context;
    bool copied = bot_weights_copy(&player->arena, training->old, &player->judge);
    for (int32_t seat = 0; seat < SEAT_LIMIT && copied; seat++)
        copied = bot_weights_copy(&player->arena, training->old, &player->seats[seat]);
    if (copied) return player;
    self_player_close(player);
    return NULL;
}

void self_player_close(void *opened) {
    SelfPlayer *player = opened;
    driver_close(&player->driver);
    array_free(NULL, &player->positions.raw);
    arena_free(&player->arena);
    memory_free(NULL, player);
}

void self_player_set(const SelfPlayer *player, BotWeights *weights, const Num *values) {
    const Training *training = player->training;
    for (uint32_t index = 0; index < training->weight_count; index++) {
        const uint32_t number = training->weights[index].number;
        *weight_numbered(weights, number) = values ? values[index] : *weight_numbered(training->old, number);
    }
}

static sand_result open_level(SelfPlayer *player, const TrainingLevel *level) {
    if (player->level == level) return SAND_OK;
    driver_close(&player->driver);
    Problems ignored = {0}; // the study has tried each level's bot
    const sand_result result = driver_open(&player->driver, &level->setup, &ignored);
    problems_free(&ignored);
    player->level = result < 0 ? NULL : level;
    for (uint32_t seat = 0; result >= 0 && seat < player->driver.bots.count; seat++)
        player->driver.bots.items[seat]->weights = &player->seats[seat];
    return result;
}

static double judge_position(SelfPlayer *player, int32_t seat) {
    State *state = player->driver.state;
    state->weights = &player->judge;
    const Num evaluation = state->game->ruleset->knowledge->evaluate(state, seat);
    state->weights = NULL;
    return real_of_num(evaluation);
}

double self_player_slope(SelfPlayer *player, uint32_t weight) {
    const SeenPosition *position = &player->positions.items[player->positions.count - 1];
    Num *value = weight_numbered(&player->judge, weight);
    *value += NUM_ONE;
    const double evaluation = judge_position(player, position->seat);
    *value -= NUM_ONE;
    return evaluation - position->evaluation;
}

// 1 after a move, 0 at the end, or an error.
static sand_result make_move(SelfPlayer *player, PositionObserver *observe, void *record) {
    State *state = player->driver.state;
    const int64_t time = state->time;
    Move move;
    const sand_result result = driver_move(&player->driver, 0, &move);
    if (result <= 0 || !observe || state->outcome != SAND_PLAYING) return result;
    const int32_t seat = move.command.seat;
    if (move.command.kind != state->game->ruleset->pass && state->time == time) return result;
    if (!(seats_in_play(&state->seats) & seat_bit(seat))) return result;
    SeenPosition *position = ARRAY_PUSH(NULL, player->positions);
    if (!position) return SAND_ERROR_MEMORY;
    *position = (SeenPosition){seat, time, judge_position(player, seat), 0};
    observe(player, record);
    return result;
}

sand_result self_player_play(SelfPlayer *player, const TrainingLevel *level, uint64_t seed, PositionObserver *observe,
                             void *record) {
    player->positions.count = 0;
    sand_result result = open_level(player, level);
    if (result >= 0) result = driver_start(&player->driver, seed);
    if (result < 0) return result;
    do {
        if (lab_is_stopping(player->training->lab)) return 1;
        result = make_move(player, observe, record);
    } while (result > 0);
    return result == SAND_ERROR_LIMIT ? SAND_OK : result;
}

double self_player_win_share(const SelfPlayer *player, int32_t seat) {
    const State *state = player->driver.state;
    const int32_t outcome = state_outcome(state, seat);
    if (outcome == SAND_VICTORY) return 1;
    if (outcome == SAND_DEFEAT || player->level->team_count == 1) return 0;
    uint32_t sharers = 0;
    for (int32_t other = 0; other < state->seats.count; other++) {
        const bool leads_team = int_lowest_bit(state->seats.teams[other]) == (uint32_t)other;
        sharers += leads_team && state_outcome(state, other) != SAND_DEFEAT;
    }
    return 1.0 / sharers;
}

double self_player_score(const SelfPlayer *player) {
    State *state = player->driver.state;
    return state->game->ruleset->score && !state->error ? real_of_num(state->game->ruleset->score(state)) : 0;
}

// A team that plays alone may always win, or never, and then only its score has anything to teach.
double self_player_reward(const SelfPlayer *player, int32_t seat) {
    const Moments *scores = &player->level->scores;
    const double share = self_player_win_share(player, seat), spread = sqrt(moments_variance(scores));
    if (player->level->team_count > 1 || spread == 0) return share;
    return (share + logistic((self_player_score(player) - scores->mean) / spread)) / 2;
}

double logistic(double value) {
    return 1 / (1 + exp(-value));
}

sand_result training_game_failed(const Training *training, sand_result error) {
    problem_error(training->lab->problems, NULL, "game_failed", "a game failed: %s", failure_text(error));
    return error;
}
