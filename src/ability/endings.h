// Ways to win and lose, and the score, as content writes them. The ruleset decides when they are judged.
#ifndef SAND_ABILITY_ENDINGS_H
#define SAND_ABILITY_ENDINGS_H
#include "ability/run/runtime.h"

// A ruleset's level starts with this, and its shape has ability_level_shape as its base.
typedef struct AbilityLevel {
    Definition definition;
    StartingAmounts resources;
    Endings endings;       // besides the game's
    EndingList baked_wins; // more, which the ruleset makes from fields of its own, and describes itself
} AbilityLevel;

extern const Shape ability_level_shape;

bool levels_are_common(const Ruleset *ruleset); // whether its levels do start with AbilityLevel

// Warns of seats that are named and that the level does not have. A ruleset's bake calls it for each level.
void ability_level_check(Loader *loader, const AbilityLevel *level, int32_t seat_count);

// Whether the game can end by content at all. If not, endings_judge would find nothing.
static inline bool game_has_endings(const Game *game) {
    return ((const AbilityGame *)game)->has_endings;
}

// Whether a `win`, `lose` or `end` effect waits for endings_judge.
static inline bool verdict_is_waiting(State *state) {
    const Verdict *verdict = &ability_state(state)->verdict;
    return verdict->winners | verdict->losers | verdict->by_score;
}

static inline bool endings_have_conditions(const Endings *endings) {
    return endings->wins.count || endings->losses.count || endings->ends.count;
}

const Endings *endings_of_game(const State *state);
const Endings *endings_of_level(const State *state);
bool ending_is_for(const Ending *ending, int32_t seat);

// What endings and scores are read in. Self is what `owner.` means, so a bare name is the seat's own stat or counter.
Firing seat_firing(State *state, int32_t seat);

// Whether the level has conditions to test, which may come true with no event, as time passes.
bool level_has_conditions_to_end(const State *state);

// What `win`, `lose` and `end` effects have asked for since the last call, and the conditions that hold now.
// The ruleset adds its own ways to win and lose, and passes the result to verdict_apply.
Verdict endings_judge(State *state);

// A seat that both wins and loses at once loses. Winners end the game, and those of several teams draw. Otherwise
// losers are eliminated, and then `by_score` ends it for the team with the highest total. `value` is for `victory`.
void verdict_apply(State *state, Verdict verdict, Num value);

// The level's score for a seat, or else the game's. False if content gives neither.
bool seat_score(State *state, int32_t seat, Num *out);

// Writes `resources` and `scores`, each a list by seat, for those that the game has, into the state's open object.
void seats_describe_model(State *state, JsonWriter *writer);

// The effects `win`, `lose` and `end`.
void effect_win(Firing *firing, const void *argument);
void effect_lose(Firing *firing, const void *argument);
void effect_end(Firing *firing, const void *argument);

#endif
