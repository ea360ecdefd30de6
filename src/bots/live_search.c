// The real-time bot that tries its best candidates on clones. Trying a purchase means playing on as `greedy` would with
// a leaning towards that piece, since a single purchase shows too little against the luck of a whole battle.
#include "bots/kinds.h"
#include "bots/live_player.h"
#include "engine/play.h"

enum { SETTING_LEVEL, SETTING_STEPS, SETTING_HORIZON };
enum { TRIAL_LIMIT = 64, THOUGHTS_IN_HORIZON = 4 };
#define FAVOUR NUM_PERCENT(170)
#define DISFAVOUR NUM_PERCENT(50)

typedef struct LiveSearch {
    Bot bot;
    LivePlayer player;
    LivePlayer understudy; // plays the clones
    State *clone;
    int64_t thought_at; // or -1
} LiveSearch;

// One round of trials. All meet the same luck, which is not the real game's.
typedef struct Thought {
    State *state;
    int32_t seat;
    uint64_t seed;
    int64_t horizon, steps_left;
} Thought;

typedef struct Trial {
    Taste taste;
    Num score, second_score;
    bool is_retried;
    bool is_flawless; // it won, and ended standing no worse than it began
} Trial;

static sand_result take_a_look(LiveSearch *search, const Thought *thought, RandomStream *random) {
    State *clone = search->clone;
    sand_result result = live_player_consult(&search->understudy, clone);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = live_player_decide(&search->understudy, clone, random, &rest);
    if (advice) {
        Command command = advice->command;
        command.seat = thought->seat;
        command.flags |= SAND_HAS_SEAT;
        result = state_send(clone, &command);
    }
    return result < 0 ? result : state_step(clone, (uint32_t)rest);
}

// The score is how the game stands at the end, and on average along the way, which tells near misses from easy wins.
static sand_result run_trial(LiveSearch *search, Thought *thought, Trial *trial) {
    const Knowledge *knowledge = search->bot.game->ruleset->knowledge;
    State *clone = search->clone;
    sand_result result = state_copy(clone, thought->state);
    if (result < 0) return result;
    clone->seed = thought->seed;
    if (knowledge->resample) knowledge->resample(clone, thought->seat, thought->seed);
    live_player_reset(&search->understudy, &search->bot, search->player.level);
    search->understudy.taste = trial->taste;
    RandomStream random = {thought->seed};
    const int64_t start = clone->time;
    const Num first = knowledge->evaluate(clone, thought->seat);
    Num last = first, mean = 0;
    while (clone->outcome == SAND_PLAYING && clone->time - start < thought->horizon) {
        result = take_a_look(search, thought, &random);
        if (result < 0) return result;
        last = knowledge->evaluate(clone, thought->seat);
        mean += int_scale(last, result, thought->horizon, ROUND_NEAREST);
    }
    const int64_t played = clone->time - start;
    const int32_t outcome = state_outcome(clone, thought->seat);
    if (outcome == SAND_DEFEAT) last = -int_abs(first);
    mean += int_scale(last, int_max(0, thought->horizon - played), thought->horizon, ROUND_NEAREST);
    thought->steps_left -= int_max(played, 1);
    trial->score = last + mean;
    trial->is_flawless = outcome == SAND_VICTORY && last >= first;
    return SAND_OK;
}

// One clone may only have been lucky, so a challenger has to stay ahead when both meet a second luck.
static sand_result challenge(LiveSearch *search, Thought *thought, Trial *best, Trial challenger) {
    sand_result result = run_trial(search, thought, &challenger);
    if (result < 0 || challenger.score <= best->score) return result;
    thought->seed = ~thought->seed;
    Trial *const both[] = {best, &challenger};
    for (size_t i = 0; result >= 0 && i < COUNT_OF(both); i++) {
        if (both[i]->is_retried) continue;
        Trial again = *both[i];
        result = run_trial(search, thought, &again);
        both[i]->second_score = again.score;
        both[i]->is_retried = true;
    }
    thought->seed = ~thought->seed;
    if (challenger.score + challenger.second_score > best->score + best->second_score) *best = challenger;
    return result;
}

// The best purchase of a piece that has not been tried, or NULL.
static const Advice *next_candidate(const LivePlayer *player, const Word *tried, uint32_t count) {
    const Advice *best = NULL;
    EACH(const Advice, advice, player->advices) {
        bool is_new = advice->kind == ADVICE_PURCHASE && (!best || advice->value > best->value);
        for (uint32_t i = 0; is_new && i < count; i++) is_new = tried[i] != advice->piece;
        if (is_new) best = advice;
    }
    return best;
}

// The favourite is tried with less favour and each rival with more. Between them it tries fresh whims, which move
// towers about.
static sand_result think(LiveSearch *search, Thought *thought) {
    Trial best = {.taste = search->player.taste};
    sand_result result = run_trial(search, thought, &best);
    Word tried[TRIAL_LIMIT];
    uint32_t count = 0;
    for (uint32_t i = 0; result >= 0 && i < TRIAL_LIMIT && thought->steps_left > 0 && !best.is_flawless; i++) {
        Trial trial = {.taste = best.taste};
        const Advice *candidate = i % 2 ? NULL : next_candidate(&search->player, tried, count);
        if (candidate) {
            taste_lean(&trial.taste, candidate->piece, count ? FAVOUR : DISFAVOUR);
            tried[count++] = candidate->piece;
        } else {
            trial.taste.seed = random_next(&search->bot.random);
        }
        result = challenge(search, thought, &best, trial);
    }
    search->player.taste = best.taste;
    return result;
}

static int64_t horizon_of(const Bot *bot) {
    return (int64_t)bot->settings[SETTING_HORIZON] * bot->game->tick_rate;
}

// A clone would show what is coming to a player who should not know.
static bool wants_to_think(const LiveSearch *search, const State *state, const Advice *advice) {
    if (!advice || advice->kind != ADVICE_PURCHASE || !live_player_foresight(&search->player)) return false;
    return search->thought_at < 0 ||
           int_abs(state->time - search->thought_at) >= horizon_of(&search->bot) / THOUGHTS_IN_HORIZON;
}

static sand_result think_again(LiveSearch *search, State *state, int32_t seat) {
    Bot *bot = &search->bot;
    if (!search->clone) search->clone = state_new(bot->game);
    if (!search->clone) return SAND_ERROR_MEMORY;
    search->thought_at = state->time;
    Thought thought = {state, seat, random_next(&bot->random), horizon_of(bot),
                       (int64_t)bot->settings[SETTING_STEPS] * search->player.level / BOT_TOP_LEVEL};
    const sand_result result = think(search, &thought);
    return result < 0 ? result : live_player_consult(&search->player, state);
}

static sand_result search_choose(Bot *bot, State *state, int32_t seat, Command *out) {
    LiveSearch *search = (LiveSearch *)bot;
    sand_result result = live_player_consult(&search->player, state);
    if (result < 0) return result;
    int64_t rest = 0;
    const Advice *advice = live_player_decide(&search->player, state, &bot->random, &rest);
    if (wants_to_think(search, state, advice)) {
        result = think_again(search, state, seat);
        if (result < 0) return result;
        advice = live_player_decide(&search->player, state, &bot->random, &rest);
    }
    bot_sleep(bot, state, rest);
    if (advice) *out = advice->command;
    return advice != NULL;
}

static void search_reset(Bot *bot) {
    LiveSearch *search = (LiveSearch *)bot;
    live_player_reset(&search->player, bot, bot->settings[SETTING_LEVEL]);
    search->thought_at = -1;
}

static void search_release(Bot *bot) {
    LiveSearch *search = (LiveSearch *)bot;
    live_player_free(&search->player, bot->game);
    live_player_free(&search->understudy, bot->game);
    if (search->clone) state_free(search->clone);
}

const BotKind live_search_bot = {
    .name = "search",
    .help = "Plays as greedy does, but first tries its best purchases on clones.",
    .real_time = true,
    .settings = {BOT_LEVEL_SETTING,
                 {"steps", "Ticks that it may simulate each time it thinks.", 50000, 1, 100000000},
                 {"horizon", "Seconds that it plays each clone for.", 300, 1, 86400}},
    .size = sizeof(LiveSearch),
    .choose = search_choose,
    .reset = search_reset,
    .release = search_release,
};
