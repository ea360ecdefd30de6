// A `win` can be any condition. Bots follow those that ask for an amount: `at_least` or `above` a plain number.
#include "rulesets/tactics/ai/objectives.h"

#include "ability/terms.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/rules/goals.h"

// Goes through the amounts that the game's and the level's `win` ask of one seat.
typedef struct ThresholdWalk {
    const EndingList *lists[2];
    int32_t seat;
    uint32_t list, ending, condition;
    // The one that it is at:
    const Expression *quantity;
    Num wanted;
} ThresholdWalk;

static ThresholdWalk walk_thresholds(const Tactics *tactics, int32_t seat) {
    return (ThresholdWalk){{&tactics_game(tactics)->base.endings.wins, &tactics_level(tactics)->base.endings.wins},
                           seat};
}

static bool read_threshold(const Phrase *condition, ThresholdWalk *walk) {
    if (!phrase_is(condition, "at_least") && !phrase_is(condition, "above")) return false;
    const Expression *pair = ((const Expressions *)condition->argument)->items;
    walk->quantity = &pair[0];
    walk->wanted = pair[1].constant + (phrase_is(condition, "above") ? NUM_ONE : 0);
    return !pair[1].phrase.term && walk->wanted > 0;
}

static bool next_threshold(ThresholdWalk *walk) {
    for (; walk->list < COUNT_OF(walk->lists); walk->list++, walk->ending = 0) {
        for (; walk->ending < walk->lists[walk->list]->count; walk->ending++, walk->condition = 0) {
            const Ending *ending = &walk->lists[walk->list]->items[walk->ending];
            while (walk->condition < ending->when.count && ending_is_for(ending, walk->seat))
                if (read_threshold(&ending->when.items[walk->condition++], walk)) return true;
        }
    }
    return false;
}

static bool reads_own(const Expression *quantity, Word name) {
    if (!quantity->phrase.term || !term_is_stat(quantity->phrase.term)) return false;
    const StatName *read = quantity->phrase.argument;
    return read->word == name && (read->whose == WHOSE_BARE || read->whose == WHOSE_SELF || read->whose == WHOSE_OWNER);
}

Num tactics_share_of_win(Tactics *tactics, int32_t seat, Word name, Num amount) {
    for (ThresholdWalk walk = walk_thresholds(tactics, seat); next_threshold(&walk);)
        if (reads_own(walk.quantity, name)) return int_clamp(num_div(amount, walk.wanted), 0, NUM_ONE);
    return 0;
}

static Num resource_weight(const Tactics *tactics, Word name) {
    return tactics_weight(tactics, TACTICS_RESOURCE) + tactics_piece_weight(tactics, name);
}

Num tactics_seat_value(Tactics *tactics, int32_t seat) {
    State *state = tactics_state(tactics);
    const ModelGame *game = model_game(state->game);
    Num value = 0;
    if (seat_score(state, seat, &value)) value = num_mul(value, tactics_weight(tactics, TACTICS_SCORE));
    for (uint32_t index = 0; index < game->resource_count; index++) {
        const Resource *resource = game->all_resources[index];
        if (resource->is_currency) continue;
        value = num_add(
            value, num_mul(wallet_get(state, seat, resource), resource_weight(tactics, resource->definition.word)));
    }
    const Bearer *bearer = &tactics->seat_bearers[seat];
    for (uint32_t link = bearer->first_counter; link; link = counter_at(state, link)->next) {
        const Counter *counter = counter_at(state, link);
        value = num_add(value, num_mul(counter->value, tactics_piece_weight(tactics, counter->name)));
    }
    Firing firing = {.state = state, .self = seat_subject(seat), .seat = seat, .candidate = seat_subject(seat)};
    for (ThresholdWalk walk = walk_thresholds(tactics, seat); next_threshold(&walk);) {
        const Num share = int_clamp(num_div(expression_value(&firing, walk.quantity), walk.wanted), 0, NUM_ONE);
        value = num_add(value, num_mul(share, tactics_weight(tactics, TACTICS_GOAL_PROGRESS)));
    }
    return value;
}
