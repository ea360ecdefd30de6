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

// To a seat, of gaining an amount of a resource or of one of its counters.
static Num gain_value(Tactics *tactics, int32_t seat, const StatName *name, Num amount) {
    const Num each = name->resource ? resource_weight(tactics, name->word) : tactics_piece_weight(tactics, name->word);
    const Num share = tactics_share_of_win(tactics, seat, name->word, int_abs(amount));
    const Num progress = num_mul(share, tactics_weight(tactics, TACTICS_GOAL_PROGRESS));
    return num_add(num_mul(amount, each), amount < 0 ? -progress : progress);
}

// Of the parts that are a seat's, for `seat` unless they say `owner.`. Each counts `sign` times its amount.
static Num changes_value(Firing *firing, const StatChanges *changes, int32_t seat, int32_t sign, int32_t viewer) {
    Tactics *tactics = tactics_of(firing->state);
    Num value = 0;
    EACH(const StatChange, change, *changes) {
        const StatName *name = &change->name;
        const bool is_owners = name->whose == WHOSE_OWNER;
        if (name->stat || !(is_owners || (name->resource && name->whose == WHOSE_BARE))) continue;
        const int32_t gainer = is_owners ? firing->seat : seat;
        const Num gain = gain_value(tactics, gainer, name, sign * expression_value(firing, &change->amount));
        value = num_add(value, tactics_allied(tactics, viewer, gainer) ? gain : -gain);
    }
    return value;
}

Num tactics_seat_effects_value(Firing *firing, int32_t viewer) {
    Tactics *tactics = tactics_of(firing->state);
    Num value = 0;
    EACH(const Phrase, effect, firing->ability->effects) {
        if (phrase_tag(effect)) continue; // tactics' own effects are on units and tiles
        const int32_t seat = firing_target_seat(firing);
        const Num win = tactics_weight(tactics, TACTICS_WIN) * (tactics_allied(tactics, viewer, seat) ? 1 : -1);
        const Cost *resources = effect->argument;
        Num change = 0;
        if (effect->term->apply == effect_win)
            change = win;
        else if (effect->term->apply == effect_lose)
            change = -win;
        else if (effect->term->apply == effect_gain_resources)
            change = changes_value(firing, &resources->others, seat, 1, viewer);
        else if (effect->term->apply == effect_spend_resources)
            change = changes_value(firing, &resources->others, seat, -1, viewer);
        else if (phrase_is(effect, "add"))
            change = changes_value(firing, effect->argument, seat, 1, viewer);
        value = num_add(value, change);
    }
    return value;
}

Num tactics_cost_value(Firing *firing, const Cost *cost) {
    return changes_value(firing, &cost->others, firing->seat, 1, firing->seat);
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
    Firing firing = {.state = state, .self = seat_subject(seat), .seat = seat, .candidate = seat_subject(seat)};
    for (ThresholdWalk walk = walk_thresholds(tactics, seat); next_threshold(&walk);) {
        const Num share = int_clamp(num_div(expression_value(&firing, walk.quantity), walk.wanted), 0, NUM_ONE);
        value = num_add(value, num_mul(share, tactics_weight(tactics, TACTICS_GOAL_PROGRESS)));
    }
    return value;
}
