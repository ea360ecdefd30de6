// The conditions that every ruleset has.
#include "ability/run/status.h"
#include "ability/terms.h"

static bool is_self(Firing *firing, const void *argument) {
    (void)argument;
    return subject_entity(firing->state, firing->candidate) == subject_entity(firing->state, firing->self);
}

static int32_t candidate_seat(const Firing *firing) {
    return language_of(firing->state)->seat_of(firing->state, firing->candidate);
}

// In a ruleset with no teams, such as one whose enemies are no seat at all, each number is a side by itself.
static bool is_on_own_side(const Firing *firing, int32_t seat) {
    const State *state = firing->state;
    if (firing->seat < 0 || seat < 0) return false;
    return seat == firing->seat || (state->game->ruleset->teams && seats_allied(&state->seats, firing->seat, seat));
}

bool condition_ally(Firing *firing, const void *argument) {
    (void)argument;
    return is_on_own_side(firing, candidate_seat(firing));
}

bool condition_enemy(Firing *firing, const void *argument) {
    (void)argument;
    const int32_t seat = candidate_seat(firing);
    return seat >= 0 && !is_on_own_side(firing, seat);
}

static bool candidate_is_damaged(Firing *firing, const void *argument) {
    (void)argument;
    return language_of(firing->state)->is_damaged(firing->state, firing->candidate);
}

bool condition_trait(Firing *firing, const void *argument) {
    return language_of(firing->state)->has_trait(firing->state, firing->candidate, *(const Word *)argument);
}

bool condition_template(Firing *firing, const void *argument) {
    const Definition *definition = *(const Definition *const *)argument;
    return language_of(firing->state)->template_of(firing->state, firing->candidate) == definition->word;
}

static bool has_status(Firing *firing, const void *argument) {
    return status_is_on(firing->state, subject_entity(firing->state, firing->candidate),
                        *(const Status *const *)argument);
}

static bool fails(Firing *firing, const void *argument) {
    const Phrase *condition = argument;
    return !condition->term->test(firing, condition->argument);
}

static bool any_holds(Firing *firing, const void *argument) {
    EACH(const Phrase, condition, *(const Phrases *)argument)
        if (condition->term->test(firing, condition->argument)) return true;
    return false;
}

static bool all_hold(Firing *firing, const void *argument) {
    return conditions_hold(firing, argument);
}

static bool holds_for_triggerer(Firing *firing, const void *argument) {
    return ability_qualifies(firing, argument, firing->triggerer);
}

static bool holds_for_bots(Firing *firing, const void *argument) {
    return !firing->for_bot || !fails(firing, argument);
}

const Term bots_only_term = {"bots_only", "Guides bots and binds no human: a condition, or true beside one.",
                             TAKES(Phrase, PHRASE(PART_CONDITION)), .test = holds_for_bots};

static Num first_less_second(Firing *firing, const void *argument) {
    const Expressions *pair = argument;
    const Num first = expression_value(firing, &pair->items[0]);
    return first - expression_value(firing, &pair->items[1]);
}

static bool is_at_least(Firing *firing, const void *argument) {
    return first_less_second(firing, argument) >= 0;
}

static bool is_at_most(Firing *firing, const void *argument) {
    return first_less_second(firing, argument) <= 0;
}

static bool is_above(Firing *firing, const void *argument) {
    return first_less_second(firing, argument) > 0;
}

static bool is_below(Firing *firing, const void *argument) {
    return first_less_second(firing, argument) < 0;
}

static bool is_equal(Firing *firing, const void *argument) {
    return first_less_second(firing, argument) == 0;
}

static const Field number_list = {
    .type = FIELD_LIST, .size = sizeof(Expressions), ITEMS(Expression, SIGNED_EXPRESSION)};

static bool load_pair(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type != JSON_ARRAY || value->count != 2)
        return problem_error(loader->problems, value, "wrong_type", "expected two numbers, such as [health, 3]");
    return load_field(loader, &number_list, value, slot);
}

static void hash_pair(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &number_list, slot);
}

static void describe_pair(Schema *schema, const Field *field) {
    (void)field;
    json_write_string(schema->writer, "type", "array");
    json_begin_object(schema->writer, "items");
    schema_field(schema, number_list.item);
    json_end_object(schema->writer);
    json_write_int(schema->writer, "minItems", 2);
    json_write_int(schema->writer, "maxItems", 2);
}

const Codec number_pair_codec = {.load = load_pair, .hash = hash_pair, .schema = describe_pair};
static const Field number_pair = {.type = FIELD_CUSTOM, .size = sizeof(Expressions), .codec = &number_pair_codec};

static const Term common_condition_terms[] = {
    {"self", "Is the one that has the ability.", .test = is_self, .usage = {.sides = SIDE_SELF, .is_exact = true}},
    {"ally", "Is on the same side; so is itself.", .test = condition_ally,
     .usage = {.sides = SIDE_SELF | SIDE_ALLY, .excludes = "enemy"}},
    {"enemy", "Is on another side.", .test = condition_enemy, .usage = {.sides = SIDE_ENEMY, .is_exact = true}},
    {"damaged", "Has less than its full health.", .test = candidate_is_damaged},
    {"trait", "Has this trait.", TAKES(Word, TESTED_TRAIT), .test = condition_trait},
    {"template", "Is made from this template.", TAKES(const Definition *, FIELD_REF, .section = "templates"),
     .test = condition_template, .usage.is_exclusive = true},
    {"status", "Has this status.", TAKES(const Status *, FIELD_REF, .section = "statuses"), .test = has_status},
    {"not", "This does not hold.", TAKES(Phrase, PHRASE(PART_CONDITION)), .test = fails},
    {"any", "At least one of these holds.", TAKES(Phrases, PHRASES(PART_CONDITION)), .test = any_holds},
    {"all", "All of these hold.", TAKES(Phrases, PHRASES(PART_CONDITION)), .test = all_hold},
    {"triggerer", "All of these hold for the triggerer.", TAKES(Phrases, PHRASES(PART_CONDITION)),
     .test = holds_for_triggerer, .usage.needs = NEEDS_TRIGGERER},
    {"at_least", "The first number is at least the second.", &number_pair, .test = is_at_least},
    {"at_most", "The first number is at most the second.", &number_pair, .test = is_at_most},
    {"above", "The first number is above the second.", &number_pair, .test = is_above},
    {"below", "The first number is below the second.", &number_pair, .test = is_below},
    {"equals", "The two numbers are equal.", &number_pair, .test = is_equal},
};

const Terms common_conditions = LIST_OF(common_condition_terms);
