// The targets and picks that every ruleset has.
#include "ability/run/draws.h"
#include "ability/run/stats.h"
#include "ability/terms.h"

static void gather_self(Firing *firing, const void *argument) {
    (void)argument;
    if (firing->self) subjects_push(firing->state, firing->self);
}

void gather_triggerer(Firing *firing, const void *argument) {
    (void)argument;
    if (firing->triggerer) subjects_push(firing->state, firing->triggerer);
}

static const Term common_target_terms[] = {
    {"self", "The one that has the ability, or bears the status that has it.", .gather = gather_self,
     .usage = {.sides = SIDE_SELF, .is_single = true}},
    {"triggerer", "The one that set the ability off.", .gather = gather_triggerer,
     .usage = {.needs = NEEDS_TRIGGERER, .is_single = true}},
};

const Terms common_targets = LIST_OF(common_target_terms);

static uint32_t how_many(Firing *firing, const Expression *wanted, Subjects candidates) {
    return (uint32_t)expression_count(firing, wanted, (int32_t)candidates.count);
}

static uint32_t pick_all(Firing *firing, const void *argument, Subjects candidates) {
    (void)firing, (void)argument;
    return candidates.count;
}

static uint32_t pick_first(Firing *firing, const void *argument, Subjects candidates) {
    return how_many(firing, argument, candidates);
}

static uint32_t pick_random(Firing *firing, const void *argument, Subjects candidates) {
    const uint32_t count = how_many(firing, argument, candidates);
    for (uint32_t i = 0; i < count; i++) {
        Subject *rest = subjects_at(firing->state, candidates, i);
        const uint32_t drawn = firing_below(firing, RANDOM_PICK, candidates.count - i);
        const Subject subject = rest[drawn];
        rest[drawn] = rest[0];
        rest[0] = subject;
    }
    return count;
}

static bool ranks_higher(const void *first, const void *second, void *context) {
    (void)context;
    return ((const RankedSubject *)first)->rank > ((const RankedSubject *)second)->rank;
}

uint32_t subjects_keep_best(Firing *firing, Subjects candidates, uint32_t count, SubjectRank *rank,
                            const void *detail) {
    State *state = firing->state;
    AbilityState *abilities = ability_state(state);
    const uint32_t first = abilities->ranked.count;
    for (uint32_t i = 0; i < candidates.count; i++) {
        const Subject subject = *subjects_at(state, candidates, i);
        const Num value = rank(firing, detail, subject);
        // When only one is wanted, keeping the best so far saves the sort.
        const bool replaces_best = count == 1 && i > 0;
        if (replaces_best && value <= abilities->ranked.items[first].rank) continue;
        RankedSubject *ranked = replaces_best ? &abilities->ranked.items[first] : STATE_PUSH(state, abilities->ranked);
        if (!ranked) return 0;
        *ranked = (RankedSubject){value, subject};
    }
    const uint32_t ranked_count = abilities->ranked.count - first;
    if (ranked_count > 1)
        sort_items(&abilities->ranked.items[first], ranked_count, sizeof(RankedSubject), ranks_higher, NULL);
    if (count > ranked_count) count = ranked_count;
    for (uint32_t i = 0; i < count; i++)
        *subjects_at(state, candidates, i) = abilities->ranked.items[first + i].subject;
    abilities->ranked.count = first;
    return count;
}

static Num rank_by_stat(Firing *firing, const void *detail, Subject subject) {
    Firing reading = *firing;
    reading.candidate = subject;
    reading.in_where = true;
    return stat_name_value(&reading, detail);
}

static Num rank_against_stat(Firing *firing, const void *detail, Subject subject) {
    return -rank_by_stat(firing, detail, subject);
}

static uint32_t pick_highest(Firing *firing, const void *argument, Subjects candidates) {
    const Ranking *ranking = argument;
    const uint32_t count = how_many(firing, &ranking->count, candidates);
    return subjects_keep_best(firing, candidates, count, rank_by_stat, &ranking->stat);
}

static uint32_t pick_lowest(Firing *firing, const void *argument, Subjects candidates) {
    const Ranking *ranking = argument;
    const uint32_t count = how_many(firing, &ranking->count, candidates);
    return subjects_keep_best(firing, candidates, count, rank_against_stat, &ranking->stat);
}

static const Field ranking_fields[] = {
    {"stat", STAT_NAME, AT(Ranking, stat), "What to compare.", .flags = FIELD_REQUIRED},
    {"count", EXPRESSION, AT(Ranking, count), "How many to take.", .initial = NUM_ONE, .flags = FIELD_WHOLE},
};

static const Shape ranking_shape = {"ranking", "The best by a stat; ties go to the lower id.",
                                    SHAPE_OF(Ranking, ranking_fields), .shorthand = "stat"};

const Field pick_count_field = {
    .type = EXPRESSION, .size = sizeof(Expression), .initial = NUM_ONE, .flags = FIELD_WHOLE};

static const Term common_pick_terms[] = {
    {"all", "Every one, in id order.", .pick = pick_all},
    {"first", "This many, with the lowest ids.", &pick_count_field, .pick = pick_first},
    {"random", "This many different ones, at random.", &pick_count_field, .pick = pick_random},
    {"highest", "The one with most of this stat.", TAKES(Ranking, FIELD_STRUCT, .shape = &ranking_shape),
     .pick = pick_highest},
    {"lowest", "The one with least of this stat.", TAKES(Ranking, FIELD_STRUCT, .shape = &ranking_shape),
     .pick = pick_lowest},
};

const Terms common_picks = LIST_OF(common_pick_terms);
