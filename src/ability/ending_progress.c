// A comparison is as near as its two numbers are. Any other condition holds or does not.
#include "ability/ending_progress.h"

#include "ability/terms.h"

// Added to a gap to give it a scale, so that a number that must fall to 0 shows progress too.
#define GAP_SCALE NUM(8)

static Num condition_progress(Firing *firing, const Phrase *condition);

static Num mean_progress(Firing *firing, const Phrases *conditions) {
    Num total = 0;
    EACH(const Phrase, condition, *conditions) total += condition_progress(firing, condition);
    return conditions->count ? total / conditions->count : NUM_ONE;
}

static Num best_progress(Firing *firing, const Phrases *conditions) {
    Num best = 0;
    EACH(const Phrase, condition, *conditions) best = int_max(best, condition_progress(firing, condition));
    return best;
}

static bool is_comparison(const Phrase *condition) {
    static const char *const names[] = {"at_least", "at_most", "above", "below", "equals"};
    for (size_t index = 0; index < COUNT_OF(names); index++)
        if (phrase_is(condition, names[index])) return true;
    return false;
}

static Num comparison_progress(Firing *firing, const Expressions *pair) {
    const Num first = expression_value(firing, &pair->items[0]);
    const Num second = expression_value(firing, &pair->items[1]);
    const Num gap = int_abs(first - second);
    const Num scale = int_max(int_max(int_abs(first), int_abs(second)), gap + GAP_SCALE);
    return NUM_ONE - int_scale(gap, NUM_ONE, scale, ROUND_UP);
}

static Num condition_progress(Firing *firing, const Phrase *condition) {
    if (condition->term->test(firing, condition->argument)) return NUM_ONE;
    if (is_comparison(condition)) return comparison_progress(firing, condition->argument);
    if (phrase_is(condition, "all")) return mean_progress(firing, condition->argument);
    return phrase_is(condition, "any") ? best_progress(firing, condition->argument) : 0;
}

static Num nearest_ending(State *state, int32_t seat, const EndingList *list) {
    Num best = 0;
    EACH(const Ending, ending, *list) {
        if (!ending_is_for(ending, seat)) continue;
        Firing firing = seat_firing(state, seat);
        best = int_max(best, mean_progress(&firing, &ending->when));
    }
    return best;
}

Num ending_progress(State *state, int32_t seat) {
    if (!game_has_endings(state->game)) return 0;
    const Endings *game = endings_of_game(state), *level = endings_of_level(state);
    const Num win = int_max(nearest_ending(state, seat, &game->wins), nearest_ending(state, seat, &level->wins));
    return win - int_max(nearest_ending(state, seat, &game->losses), nearest_ending(state, seat, &level->losses));
}
