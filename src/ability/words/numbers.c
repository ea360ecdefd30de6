// The expressions that every ruleset has. Every result saturates at the limit of a number.
#include "ability/load/loading.h"
#include "ability/run/long_chains.h"
#include "ability/run/stats.h"
#include "ability/terms.h"

static Num read_stat(Firing *firing, const void *argument) {
    return stat_name_value(firing, argument);
}

static Subjects gather_tallied(Firing *firing, const CountArgument *tally) {
    const bool was_in_count = firing->in_count;
    firing->in_count = true;
    const Subjects found = subjects_gather(firing, &tally->target, &tally->where);
    firing->in_count = was_in_count;
    return found;
}

static Num count_subjects(Firing *firing, const void *argument) {
    const Language *language = language_of(firing->state);
    Num count;
    if (language->count && !firing->state->plain && language->count(firing, argument, &count)) return count;
    const Subjects found = gather_tallied(firing, argument);
    subjects_release(firing->state, found);
    return NUM(found.count);
}

static Num fold_subjects(Firing *firing, const CountArgument *tally, Num (*combine)(Num, Num)) {
    const Subjects found = gather_tallied(firing, tally);
    Firing reading = *firing;
    reading.in_where = true;
    Num result = 0;
    for (uint32_t i = 0; i < found.count; i++) {
        reading.candidate = *subjects_at(firing->state, found, i);
        const Num value = expression_value(&reading, &tally->of);
        result = i ? combine(result, value) : value;
    }
    subjects_release(firing->state, found);
    return result;
}

static Num sum_of_subjects(Firing *firing, const void *argument) {
    const Language *language = language_of(firing->state);
    Num sum;
    if (language->sum && !firing->state->plain && language->sum(firing, argument, &sum)) return sum;
    return fold_subjects(firing, argument, num_add);
}

static Num least_of_subjects(Firing *firing, const void *argument) {
    return fold_subjects(firing, argument, int_min);
}

static Num greatest_of_subjects(Firing *firing, const void *argument) {
    return fold_subjects(firing, argument, int_max);
}

static Num read_value_of_status(Firing *firing, const void *argument) {
    const StatusReading *reading = argument;
    State *state = firing->state;
    const Language *language = language_of(state);
    const Subject bare = firing->in_where ? firing->candidate : firing->self;
    const Subject subject =
        subject_entity(state, stat_name_subject(firing, &(StatName){.whose = reading->whose}, bare));
    if (language->status_value) return language->status_value(state, subject, reading->status);
    const Bearer *bearer = language->bearer(state, subject);
    if (!bearer) return 0;
    Num sum = 0;
    StackWalk walk = stacks_of(state, bearer, reading->status);
    for (uint32_t link = stack_walk_next(&walk); link; link = stack_walk_next(&walk))
        if (!attachment_at(state, link)->dormant) sum += attachment_at(state, link)->value;
    return num_saturate(sum);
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

static const Field folding_fields[] = {
    {"of", SIGNED_EXPRESSION, AT(CountArgument, of), "What is read of each; a bare stat is the candidate's.",
     .flags = FIELD_REQUIRED},
};

static const Shape folding_shape = {"folding", "A number of each candidate.", SHAPE_OF(CountArgument, folding_fields),
                                    .base = &tally_shape};
static const Field folding_argument = {.type = FIELD_STRUCT, .size = sizeof(CountArgument), .shape = &folding_shape};

static const char *const status_holder_names[] = {"it", "self", "target", "owner", "opponent", "triggerer", NULL};
_Static_assert(WHOSE_BARE == 0 && WHOSE_TRIGGERER == 5, "the names are in the order of Whose");

static const Field status_reading_fields[] = {
    {"id", FIELD_REF, AT(StatusReading, status), "Which status.", .section = "statuses", .flags = FIELD_REQUIRED},
    {"of", FIELD_CHOICE, AT(StatusReading, whose), "Whose; `it` is the candidate in `where`, and otherwise self.",
     .choices = status_holder_names},
};

static void finish_status_reading(Loader *loader, const Json *value, void *object) {
    if (((const StatusReading *)object)->whose == WHOSE_OPPONENT && !loader_language(loader)->opponent)
        problem_error(loader->problems, json_get(value, "of"), "conflict", "this ruleset has no `opponent`");
}

static const Shape status_reading_shape = {"status_reading", "A status on someone.",
                                           SHAPE_OF(StatusReading, status_reading_fields), .shorthand = "id",
                                           .finish = finish_status_reading};

static void refine_status_reading(Usage *usage, const void *argument) {
    const Whose whose = ((const StatusReading *)argument)->whose;
    if (whose == WHOSE_TARGET) usage->needs |= NEEDS_TARGET;
    if (whose == WHOSE_TRIGGERER) usage->needs |= NEEDS_TRIGGERER;
}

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
    {"sum", "The total of a number over the candidates that qualify.", &folding_argument, .evaluate = sum_of_subjects,
     .yields = true},
    {"least", "The lowest of a number among them; 0 if there are none.", &folding_argument,
     .evaluate = least_of_subjects, .yields = true},
    {"greatest", "The highest of a number among them; 0 if there are none.", &folding_argument,
     .evaluate = greatest_of_subjects, .yields = true},
    {"status_value", "The value of a status, summed over its stacks; 0 without it.",
     TAKES(StatusReading, FIELD_STRUCT, .shape = &status_reading_shape), .evaluate = read_value_of_status,
     .usage.refine = refine_status_reading, .yields = true},
};

const Terms common_numbers = LIST_OF(common_number_terms);

bool term_is_count(const Term *term) {
    return term->evaluate == count_subjects || term->argument == &folding_argument;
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
    if (term->evaluate == read_value_of_status)
        return ((const StatusReading *)expression->phrase.argument)->whose == WHOSE_TARGET;
    if (term_is_stat(term)) return ((const StatName *)expression->phrase.argument)->whose == WHOSE_TARGET;
    if (term->argument == &operand) return expression_reads_target(expression->phrase.argument);
    if (term->argument != &operands) return false;
    EACH(const Expression, item, *(const Expressions *)expression->phrase.argument)
        if (expression_reads_target(item)) return true;
    return false;
}
