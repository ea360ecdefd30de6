// The real-time bot that tries its best candidates on clones. Trying a purchase means playing on as `greedy` would with
// a bias towards that piece, since a single purchase shows too little against the luck of a whole battle.
#include "bots/kinds.h"
#include "bots/real_time/player.h"
#include "engine/play.h"

enum { SETTING_LEVEL, SETTING_STEPS, SETTING_HORIZON };
enum { ROLLOUT_CANDIDATE_LIMIT = 64, SEARCHES_IN_HORIZON = 4 };
#define FAVOUR NUM_PERCENT(170)
#define DISFAVOUR NUM_PERCENT(50)

typedef struct RealTimeSearch {
    Bot bot;
    RealTimePlayer player;
    RealTimePlayer rollout_player; // plays the clones
    State *clone;
    int64_t searched_at; // or -1
} RealTimeSearch;

// One round of rollouts. All meet the same luck, which is not the real game's.
typedef struct Rollouts {
    State *state;
    int32_t seat;
    uint64_t seed;
    int64_t horizon, steps_left;
} Rollouts;

typedef struct RolloutCandidate {
    Preferences preferences;
    Num score, second_score;
    bool is_retried;
    bool is_flawless; // it won, and ended standing no worse than it began
} RolloutCandidate;

static sand_result rollout_step(RealTimeSearch *search, const Rollouts *rollouts, RandomStream *random) {
    State *clone = search->clone;
    sand_result result = real_time_player_consult(&search->rollout_player, clone, rollouts->seat);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = real_time_player_decide(&search->rollout_player, clone, random, &rest);
    real_time_player_note(&search->rollout_player, clone, advice);
    if (advice) {
        Command command = advice->command;
        command.seat = rollouts->seat;
        command.flags |= SAND_HAS_SEAT;
        result = state_send(clone, &command);
    }
    return result < 0 ? result : state_step(clone, (uint32_t)rest);
}

// The score is how the game stands at the end, and on average along the way, which tells near misses from easy wins.
static sand_result run_rollout(RealTimeSearch *search, Rollouts *rollouts, RolloutCandidate *attempt) {
    const Knowledge *knowledge = search->bot.game->ruleset->knowledge;
    State *clone = search->clone;
    sand_result result = state_copy(clone, rollouts->state);
    if (result < 0) return result;
    clone->weights = search->bot.weights;
    clone->seed = rollouts->seed;
    if (knowledge->resample) knowledge->resample(clone, rollouts->seat, rollouts->seed);
    real_time_player_reset(&search->rollout_player, &search->bot, search->player.level);
    search->rollout_player.preferences = attempt->preferences;
    search->rollout_player.favourites_bought = search->player.favourites_bought;
    memcpy(search->rollout_player.favourites, search->player.favourites, sizeof search->player.favourites);
    RandomStream random = {rollouts->seed};
    const int64_t start = clone->time;
    const Num first = knowledge->evaluate(clone, rollouts->seat);
    Num last = first, mean = 0;
    while (clone->outcome == SAND_PLAYING && clone->time - start < rollouts->horizon) {
        result = rollout_step(search, rollouts, &random);
        if (result < 0) return result;
        last = knowledge->evaluate(clone, rollouts->seat);
        mean += int_scale(last, result, rollouts->horizon, ROUND_NEAREST);
    }
    const int64_t played = clone->time - start;
    const int32_t outcome = state_outcome(clone, rollouts->seat);
    if (outcome == SAND_DEFEAT) last = -int_abs(first);
    mean += int_scale(last, int_max(0, rollouts->horizon - played), rollouts->horizon, ROUND_NEAREST);
    rollouts->steps_left -= int_max(played, 1);
    attempt->score = last + mean;
    attempt->is_flawless = outcome == SAND_VICTORY && last >= first;
    return SAND_OK;
}

// One clone may only have been lucky, so a challenger has to stay ahead when both meet a second luck.
static sand_result challenge(RealTimeSearch *search, Rollouts *rollouts, RolloutCandidate *best,
                             RolloutCandidate challenger) {
    sand_result result = run_rollout(search, rollouts, &challenger);
    if (result < 0 || challenger.score <= best->score) return result;
    rollouts->seed = ~rollouts->seed;
    RolloutCandidate *const both[] = {best, &challenger};
    for (size_t i = 0; result >= 0 && i < COUNT_OF(both); i++) {
        if (both[i]->is_retried) continue;
        RolloutCandidate again = *both[i];
        result = run_rollout(search, rollouts, &again);
        both[i]->second_score = again.score;
        both[i]->is_retried = true;
    }
    rollouts->seed = ~rollouts->seed;
    if (challenger.score + challenger.second_score > best->score + best->second_score) *best = challenger;
    return result;
}

// The best purchase of a piece that has not been tried, or NULL.
static const Advice *next_candidate(const RealTimePlayer *player, const Word *tried, uint32_t count) {
    const Advice *best = NULL;
    EACH(const Advice, advice, player->advices) {
        bool is_new = advice->kind == ADVICE_PURCHASE && (!best || advice->value > best->value);
        for (uint32_t i = 0; is_new && i < count; i++) is_new = tried[i] != advice->piece;
        if (is_new) best = advice;
    }
    return best;
}

// The favourite is tried with less favour and each rival with more. Between them it tries fresh noise, which move
// towers about.
static sand_result think(RealTimeSearch *search, Rollouts *rollouts) {
    RolloutCandidate best = {.preferences = search->player.preferences};
    sand_result result = run_rollout(search, rollouts, &best);
    Word tried[ROLLOUT_CANDIDATE_LIMIT];
    uint32_t count = 0;
    for (uint32_t i = 0; result >= 0 && i < ROLLOUT_CANDIDATE_LIMIT && rollouts->steps_left > 0 && !best.is_flawless;
         i++) {
        RolloutCandidate attempt = {.preferences = best.preferences};
        const Advice *candidate = i % 2 ? NULL : next_candidate(&search->player, tried, count);
        if (candidate) {
            preferences_bias(&attempt.preferences, candidate->piece, count ? FAVOUR : DISFAVOUR);
            tried[count++] = candidate->piece;
        } else {
            attempt.preferences.seed = random_next(&search->bot.random);
        }
        result = challenge(search, rollouts, &best, attempt);
    }
    search->player.preferences = best.preferences;
    return result;
}

static int64_t horizon_of(const Bot *bot) {
    return (int64_t)bot->settings[SETTING_HORIZON] * bot->game->tick_rate;
}

// A clone would show what is coming to a player who should not know.
static bool wants_to_think(const RealTimeSearch *search, const State *state, const Advice *advice) {
    if (!advice || advice->kind != ADVICE_PURCHASE || !real_time_player_foresight(&search->player)) return false;
    return search->searched_at < 0 ||
           int_abs(state->time - search->searched_at) >= horizon_of(&search->bot) / SEARCHES_IN_HORIZON;
}

static sand_result think_again(RealTimeSearch *search, State *state, int32_t seat) {
    Bot *bot = &search->bot;
    if (!search->clone) search->clone = state_new(bot->game);
    if (!search->clone) return SAND_ERROR_MEMORY;
    search->searched_at = state->time;
    Rollouts rollouts = {state, seat, random_next(&bot->random), horizon_of(bot),
                         (int64_t)bot->settings[SETTING_STEPS] * search->player.level / BOT_TOP_LEVEL};
    const sand_result result = think(search, &rollouts);
    return result < 0 ? result : real_time_player_consult(&search->player, state, seat);
}

static sand_result rollout_search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    RealTimeSearch *search = (RealTimeSearch *)bot;
    sand_result result = real_time_player_consult(&search->player, state, seat);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = real_time_player_decide(&search->player, state, &bot->random, &rest);
    if (wants_to_think(search, state, advice)) {
        result = think_again(search, state, seat);
        if (result < 0) return result;
        advice = real_time_player_decide(&search->player, state, &bot->random, &rest);
    }
    real_time_player_note(&search->player, state, advice);
    bot_sleep(bot, state, rest);
    if (advice) *out = advice->command;
    return advice != NULL;
}

static void rollout_search_reset(Bot *bot) {
    RealTimeSearch *search = (RealTimeSearch *)bot;
    real_time_player_reset(&search->player, bot, bot->settings[SETTING_LEVEL]);
    search->searched_at = -1;
}

static void rollout_search_release(Bot *bot) {
    RealTimeSearch *search = (RealTimeSearch *)bot;
    real_time_player_free(&search->player, bot->game);
    real_time_player_free(&search->rollout_player, bot->game);
    if (search->clone) state_free(search->clone);
}

const BotKind real_time_search_bot = {
    .name = "search",
    .help = "Plays as greedy does, but first tries its best purchases on clones.",
    .real_time = true,
    .settings = {BOT_LEVEL_SETTING,
                 {"steps", "Ticks that it may simulate each time it thinks.", 50000, 1, 100000000},
                 {"horizon", "Seconds that it plays each clone for.", 300, 1, 86400}},
    .size = sizeof(RealTimeSearch),
    .choose = rollout_search_choose,
    .reset = rollout_search_reset,
    .release = rollout_search_release,
};
