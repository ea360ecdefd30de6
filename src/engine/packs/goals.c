// The fields of a balance goal.
#include "engine/packs/goals.h"

#include "base/codec.h"
#include "sim/game.h"

static const Field goal_level_field = {.type = FIELD_REF, .size = sizeof(void *), .section = "levels"};

// In a game with runs, those are what is played.
static bool load_goal_level(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const Game *game = loader->context;
    const Definition *level = loader_resolve(loader, game->runs.count ? "runs" : "levels", value);
    slot_set_pointer(slot, level);
    return level != NULL;
}

static void describe_goal_level(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &goal_level_field);
}

static const Codec goal_level_codec = {.load = load_goal_level, .schema = describe_goal_level};

static const Field goal_fields[] = {
    {"level", FIELD_CUSTOM, .offset = offsetof(BalanceGoal, level), .size = sizeof(void *),
     "The level or run that it is about. Without one, each of them.", .codec = &goal_level_codec},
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
