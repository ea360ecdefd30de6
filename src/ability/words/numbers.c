// The expressions that every ruleset has. Every result saturates at the limit of a number.
#include "ability/run/stats.h"
#include "ability/terms.h"

static Num read_stat(Firing *firing, const void *argument) {
    return stat_name_value(firing, argument);
}

static Num count_subjects(Firing *firing, const void *argument) {
    const CountArgument *tally = argument;
    const bool was_in_count = firing->in_count;
    firing->in_count = true;
    const Subjects found = subjects_gather(firing, &tally->target, &tally->where);
    firing->in_count = was_in_count;
    subjects_release(firing->state, found);
    return NUM(found.count);
}

static Num read_rolled(Firing *firing, const void *argument) {
    (void)argument;
    return firing->rolled;
}

static Num read_status_value(Firing *firing, const void *argument) {
    (void)argument;
    return firing->value;
}

static Num read_hop(Firing *firing, const void *argument) {
    (void)argument;
    return NUM(firing->hop);
}

static Num fold(Firing *firing, const Expressions *operands, Num (*combine)(Num, Num)) {
    Num result = operands->count ? expression_value(firing, &operands->items[0]) : 0;
    for (uint32_t i = 1; i < operands->count; i++)
        result = combine(result, expression_value(firing, &operands->items[i]));
    return result;
}

static Num num_sub(Num a, Num b) {
    return num_add(a, -b);
}

static Num fold_add(Firing *firing, const void *argument) {
    return fold(firing, argument, num_add);
}

static Num fold_sub(Firing *firing, const void *argument) {
    return fold(firing, argument, num_sub);
}

static Num fold_mul(Firing *firing, const void *argument) {
    return fold(firing, argument, num_mul);
}

static Num fold_div(Firing *firing, const void *argument) {
    return fold(firing, argument, num_div);
}

static Num fold_min(Firing *firing, const void *argument) {
    return fold(firing, argument, int_min);
}

static Num fold_max(Firing *firing, const void *argument) {
    return fold(firing, argument, int_max);
}

static Num fold_pow(Firing *firing, const void *argument) {
    return fold(firing, argument, num_pow);
}

static Num round_down(Firing *firing, const void *argument) {
    return NUM(num_to_int(expression_value(firing, argument), ROUND_DOWN));
}

static Num round_up(Firing *firing, const void *argument) {
    return NUM(num_to_int(expression_value(firing, argument), ROUND_UP));
}

static Num round_nearest(Firing *firing, const void *argument) {
    return NUM(num_to_int(expression_value(firing, argument), ROUND_NEAREST));
}

static const Field tally_fields[] = {
    {"target", PHRASE(PART_TARGET), AT(CountArgument, target), "The candidates.", .flags = FIELD_REQUIRED},
    {"where", PHRASES(PART_CONDITION), AT(CountArgument, where), "Which of them count."},
};

static const Shape tally_shape = {"tally", "Candidates to count.", SHAPE_OF(CountArgument, tally_fields),
                                  .shorthand = "target"};

static const Field operands = {
    .type = FIELD_LIST, .size = sizeof(Expressions), .flags = FIELD_REQUIRED, ITEMS(Expression, SIGNED_EXPRESSION)};
static const Field operand = {.type = SIGNED_EXPRESSION, .size = sizeof(Expression)};

static const Term common_number_terms[] = {
    {"stat", "A stat or counter: the candidate's in `where`, otherwise self's.", TAKES(StatName, STAT_NAME),
     .evaluate = read_stat},
    {"count", "How many candidates qualify.", TAKES(CountArgument, FIELD_STRUCT, .shape = &tally_shape),
     .evaluate = count_subjects},
    {"rolled", "The last `roll`.", .evaluate = read_rolled, .usage.needs = NEEDS_ROLL},
    {"value", "The value of the status that has this ability or modifier.", .evaluate = read_status_value,
     .usage.needs = NEEDS_STATUS_VALUE},
    {"hop", "How many targets came before this one.", .evaluate = read_hop, .usage.needs = NEEDS_TARGET},
    {"add", "The sum.", &operands, .evaluate = fold_add},
    {"sub", "The first less the rest.", &operands, .evaluate = fold_sub},
    {"mul", "The product, rounded to four places at each step.", &operands, .evaluate = fold_mul},
    {"div", "The first divided by the rest; dividing by 0 gives 0.", &operands, .evaluate = fold_div},
    {"min", "The lowest.", &operands, .evaluate = fold_min},
    {"max", "The highest.", &operands, .evaluate = fold_max},
    {"pow", "The first to the power of the next.", &operands, .evaluate = fold_pow},
    {"floor", "Rounded down to a whole number.", &operand, .evaluate = round_down},
    {"ceil", "Rounded up to a whole number.", &operand, .evaluate = round_up},
    {"round", "Rounded to a whole number, half away from zero.", &operand, .evaluate = round_nearest},
};

const Terms common_numbers = LIST_OF(common_number_terms);

bool term_is_count(const Term *term) {
    return term->evaluate == count_subjects;
}

bool term_is_stat(const Term *term) {
    return term->evaluate == read_stat;
}

bool expression_is_steady(const Expression *expression) {
    const Term *term = expression->phrase.term;
    if (!term || term->evaluate == read_status_value) return true;
    if (term->argument == &operand) return expression_is_steady(expression->phrase.argument);
    if (term->argument != &operands) return false;
    EACH(const Expression, item, *(const Expressions *)expression->phrase.argument)
        if (!expression_is_steady(item)) return false;
    return true;
}

bool expression_reads_target(const Expression *expression) {
    const Term *term = expression->phrase.term;
    if (!term) return false;
    if (term->usage.needs & NEEDS_TARGET) return true;
    if (term_is_stat(term)) return ((const StatName *)expression->phrase.argument)->whose == WHOSE_TARGET;
    if (term->argument == &operand) return expression_reads_target(expression->phrase.argument);
    if (term->argument != &operands) return false;
    EACH(const Expression, item, *(const Expressions *)expression->phrase.argument)
        if (expression_reads_target(item)) return true;
    return false;
}
