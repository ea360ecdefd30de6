// The search for a ruleset that plans each go by its own trials. It sends each option, lets every seat play on as
// `greedy` would, and takes the option that turns out best. The better half of the options go on to more rollouts.
#include "bots/turns/search.h"

enum {
    ROLLOUT_OPTION_LIMIT = 6,
    NODES_PER_ROLLOUT_GO = 80, // a rollout may last one go for each of so many of the bot's nodes
    NODES_PER_COMMAND = 3,     // which is what a look costs beside a try
    COMMANDS_PER_GO_LIMIT = 24,
    ESTIMATE_PERCENT = 40, // of an option's own value that counts too, as it sees past the rollout's end
};

#define ROLLOUT_WIN NUM(100) // on top of the evaluation just before

typedef struct RolledOption {
    uint32_t index;
    Num estimate, total;
    int64_t rollouts;
} RolledOption;

typedef struct Rollout {
    State *state;
    Num score; // the latest while the game was undecided
    Num luck;  // how much of that came from rolls that were better than their mean
    bool has_rolled;
} Rollout;

static bool roll_command(TurnBot *turn_bot, Rollout *rollout, const Proposal *proposal) {
    State *state = rollout->state;
    const int64_t time = state->time;
    const int32_t sign = turn_bot_sign(turn_bot, state);
    if (!turn_bot_apply(turn_bot, state, &proposal->command)) return false;
    turn_bot->nodes += NODES_PER_COMMAND - 1;
    rollout->has_rolled |= proposal->is_chancy;
    if (state->outcome != SAND_PLAYING) return false;
    const Num before = rollout->score;
    rollout->score = turn_bot_score(turn_bot, state);
    if (proposal->is_chancy && state->time == time)
        rollout->luck += rollout->score - before - sign * proposal->mean_gain;
    return true;
}

// It ends with the turn that `depth` names, or earlier in a large battle, and at once if a run's battle is over.
static void play_rollout(TurnBot *turn_bot, Rollout *rollout, Proposal next) {
    const int32_t *settings = turn_bot->bot.settings;
    State *state = rollout->state;
    Proposals *proposals = &turn_bot->bot.proposals;
    const int64_t end = state->time + settings[SEARCH_DEPTH];
    int64_t goes = int_max(settings[SEARCH_NODES] / NODES_PER_ROLLOUT_GO, 2);
    for (int32_t commands = 0; goes && commands < COMMANDS_PER_GO_LIMIT; commands++) {
        const Id actor = acting_entity(state);
        if (!roll_command(turn_bot, rollout, &next) || state->time >= end) return;
        if (acting_entity(state) != actor) {
            goes--;
            commands = 0;
        }
        turn_bot_propose(turn_bot, state, proposals);
        if (!proposals->count || !proposals->items[0].is_tried) return;
        next = proposals->items[0];
    }
}

// Returns whether chance had a part in it.
static bool add_rollout(TurnBot *turn_bot, RolledOption *option, uint64_t seed) {
    Rollout rollout = {turn_bot_guess(turn_bot, turn_bot->world, seed)};
    option->rollouts++;
    if (!rollout.state) return false;
    rollout.score = turn_bot_score(turn_bot, rollout.state);
    play_rollout(turn_bot, &rollout, turn_bot->options.items[option->index]);
    Num score = rollout.score - rollout.luck;
    if (rollout.state->outcome != SAND_PLAYING && !rollout.state->error) {
        const Num result = turn_bot_score(turn_bot, rollout.state);
        score = int_abs(result) > SCORE_DECIDED ? score + (result > 0 ? ROLLOUT_WIN : -ROLLOUT_WIN) : 0;
    }
    option->total += num_saturate(score);
    turn_bot_drop(turn_bot, rollout.state);
    return rollout.has_rolled;
}

static Num rolled_merit(const RolledOption *option) {
    return option->total / option->rollouts + option->estimate;
}

static bool rolled_better(const void *first, const void *second, void *context) {
    (void)context;
    return rolled_merit(first) > rolled_merit(second);
}

uint32_t rollout_think(TurnBot *turn_bot) {
    RolledOption options[ROLLOUT_OPTION_LIMIT];
    uint32_t count = (uint32_t)int_min(turn_bot->options.count, ROLLOUT_OPTION_LIMIT);
    for (uint32_t index = 0; index < count; index++) {
        const Num estimate = turn_bot->options.items[index].value / 100 * ESTIMATE_PERCENT;
        options[index] = (RolledOption){index, estimate + turn_bot_noise(turn_bot)};
    }
    turn_bot->bot.asker.is_thorough = false;
    for (bool has_rolled = true; has_rolled && !turn_bot->error;) {
        const uint64_t seed = random_next(&turn_bot->bot.random);
        has_rolled = false;
        for (uint32_t index = 0; index < count; index++) has_rolled |= add_rollout(turn_bot, &options[index], seed);
        sort_items(options, count, sizeof *options, rolled_better, NULL);
        if (turn_bot->nodes >= turn_bot->bot.settings[SEARCH_NODES] || count <= 2) break;
        count = (count + 1) / 2;
    }
    turn_bot->bot.asker.is_thorough = true;
    return options[0].index;
}
