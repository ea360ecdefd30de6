// Weights that foretell results better need not play better, so only games against the old weights choose among them.
#include "lab/search/optimiser.h"
#include "lab/training/self_play.h"

enum {
    FRESH_PERCENT = 15, // of the games; the race takes about as many
    MOST_FRESH_TRIALS = 50000,
    RACE_COST = 4, // the race plays about this many times the trials of its last stage
};

enum { NOTE_TRAINED_WINS, NOTE_OLD_WINS };

static const uint32_t RACING_ROUNDS[] = {11, 9, 7, 5, 3, 1}; // the last first, as it stays ahead on a tie

// 0, 1 if the lab is stopping, or an error.
static sand_result play_with(SelfPlayer *player, const TrainingLevel *level, uint64_t seed, const Num *values,
                             SeatMask team) {
    for (int32_t seat = 0; seat < level->seats.count; seat++)
        self_player_set(player, &player->seats[seat], team & seat_bit(seat) ? values : NULL);
    return self_player_play(player, level, seed, NULL, NULL);
}

// Each team in turn plays by the new weights, against the old ones. With the old ones it would have had an even share.
static sand_result play_each_team(SelfPlayer *player, const TrainingLevel *level, uint64_t seed, const Num *values,
                                  Trial *out) {
    for (int32_t seat = 0; seat < level->seats.count; seat++) {
        if (int_lowest_bit(level->seats.teams[seat]) != (uint32_t)seat) continue;
        const sand_result result = play_with(player, level, seed, values, level->seats.teams[seat]);
        if (result) return result;
        out->notes[NOTE_TRAINED_WINS] += self_player_win_share(player, seat) / level->team_count;
    }
    out->notes[NOTE_OLD_WINS] = (1 - out->notes[NOTE_TRAINED_WINS]) / (level->team_count - 1);
    out->score = out->notes[NOTE_TRAINED_WINS] - out->notes[NOTE_OLD_WINS];
    out->games = level->team_count;
    return SAND_OK;
}

// A team with no opponent plays the seed twice.
static sand_result play_both_ways(SelfPlayer *player, const TrainingLevel *level, uint64_t seed, const Num *values,
                                  Trial *out) {
    for (int note = NOTE_TRAINED_WINS; note <= NOTE_OLD_WINS; note++) {
        const bool is_trained = note == NOTE_TRAINED_WINS;
        const sand_result result = play_with(player, level, seed, values, is_trained ? seats_all(&level->seats) : 0);
        if (result) return result;
        out->notes[note] = self_player_win_share(player, 0);
        out->score += (is_trained ? 1 : -1) * self_player_reward(player, 0);
    }
    out->games = 2;
    return SAND_OK;
}

static bool play_trial(void *worker, const void *candidate, uint64_t seed, Trial *out) {
    SelfPlayer *player = worker;
    const TrainingLevel *level = training_level_of(player->training, seed / 2);
    const sand_result result =
        (level->team_count > 1 ? play_each_team : play_both_ways)(player, level, seed, candidate, out);
    if (result < 0) out->error = result;
    return result <= 0;
}

static void *open_judging_player(void *training) {
    return self_player_open(training, NULL);
}

static uint32_t fresh_trial_count(const Training *training) {
    int64_t games = 0; // for one trial on each level
    for (uint32_t index = 0; index < training->level_count; index++)
        games += int_max(training->levels[index].team_count, 2);
    const int64_t trials = (int64_t)training->games * FRESH_PERCENT / 100 / games * training->level_count;
    return (uint32_t)int_max(int_min(trials, MOST_FRESH_TRIALS), 2 * (int64_t)training->level_count);
}

static void count_fresh_trials(Training *training, const Contender *winner) {
    for (uint32_t index = 0; index < winner->trials.count; index++) {
        const Trial *trial = &winner->trials.items[index];
        TrainingLevel *level = &training->levels[(training->seed / 2 + index) % training->level_count];
        WeightsResult *results[] = {&level->result, &training->result};
        for (size_t which = 0; which < COUNT_OF(results); which++) {
            moments_add(&results[which]->trained, trial->notes[NOTE_TRAINED_WINS]);
            moments_add(&results[which]->old, trial->notes[NOTE_OLD_WINS]);
            moments_add(&results[which]->gain, trial->score);
            results[which]->games += trial->games;
        }
    }
}

sand_result training_judge(Training *training) {
    const uint32_t fresh = fresh_trial_count(training), most = (uint32_t)int_max(fresh / RACE_COST, 2);
    // Some levels deal seeds 2k - 1 and 2k alike, so only every other seed is used.
    Optimiser optimiser = {
        .lab = training->lab,
        .label = "choosing among the rounds",
        .key = training->key,
        .candidate_size = sizeof training->learnt[0],
        .seed = RACING_SEED + training->seed,
        .seed_stride = 2,
        .race = {.first = (most + 1) / 2, .most = most, .keep = 1},
        .context = training,
        .open = open_judging_player,
        .close = self_player_close,
        .play = play_trial,
    };
    for (size_t index = 0; index < COUNT_OF(RACING_ROUNDS); index++)
        optimiser_enter(&optimiser, training->learnt[RACING_ROUNDS[index]], 0);
    optimiser_race(&optimiser);
    training->racing_games = optimiser.games;
    if (!optimiser_is_stopped(&optimiser)) {
        Contender *winner = optimiser.leaders.items[0];
        for (uint32_t round = 0; round < TRAINING_ROUNDS; round++)
            if (memcmp(training->learnt[round], winner->candidate, optimiser.candidate_size) == 0)
                training->chosen_round = round + 1;
        optimiser.label = "playing the old weights";
        optimiser_restart(&optimiser, training->seed);
        optimiser_play(&optimiser, &winner, 1, fresh);
        count_fresh_trials(training, winner);
    }
    const sand_result result = optimiser.result;
    optimiser_free(&optimiser);
    return result;
}
