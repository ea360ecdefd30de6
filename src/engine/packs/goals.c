// The fields of a balance goal.
#include "engine/packs/goals.h"

#include "base/loader.h"

static const Field goal_fields[] = {
    {"level", FIELD_REF, .offset = offsetof(BalanceGoal, level), .size = sizeof(void *),
     "The level that it is about. Without one, every level.", .section = "levels"},
    {"bot", FIELD_LIST, AT(BalanceGoal, bots),
     "Who plays, as for --bot: one for all seats, or a list. Default planner.", ITEMS(const char *, FIELD_TEXT)},
    {"variant", FIELD_LIST, AT(BalanceGoal, variants), "The variants to play it with.",
     ITEMS(void *, FIELD_REF, .section = "variants")},
    {"metric", FIELD_TEXT, AT(BalanceGoal, metric),
     "win_rate (the default), a figure such as lives, or TABLE.COLUMN for every row of a table."},
    {"min", FIELD_NUM, AT(BalanceGoal, min), "The least that it should be.", .initial = NO_LOWER_BOUND,
     .min = -NUM_LIMIT},
    {"max", FIELD_NUM, AT(BalanceGoal, max), "The most that it should be.", .initial = NO_UPPER_BOUND,
     .min = -NUM_LIMIT},
};

static void finish_goal(Loader *loader, const Json *value, void *object) {
    const BalanceGoal *goal = object;
    if (goal->min == NO_LOWER_BOUND && goal->max == NO_UPPER_BOUND)
        problem_error(loader->problems, value, "missing_field", "a goal needs \"min\", \"max\" or both");
    else if (goal->min > goal->max)
        problem_error(loader->problems, value, "out_of_bounds", "\"min\" is above \"max\"");
}

const Shape balance_goal_shape = {"balance_goal", "Bounds that a playtest checks.", SHAPE_OF(BalanceGoal, goal_fields),
                                  .finish = finish_goal};
