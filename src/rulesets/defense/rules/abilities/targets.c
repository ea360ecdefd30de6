// The targets and picks of tower defence.
#include "ability/terms.h"
#include "rulesets/defense/content/usage.h"
#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/caches/tower_index.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/words.h"

typedef struct TargetRange {
    Expression range;
} TargetRange;

bool target_needs_range(const Phrase *target) {
    const int32_t tag = phrase_tag(target);
    return tag >= DEFENSE_TARGET_NEAR && tag <= DEFENSE_TARGET_LANE &&
           !expression_is_given(&((const TargetRange *)target->argument)->range);
}

const Expression *target_range_written(const Ability *ability) {
    const Expression *own = &((const TargetRange *)ability->target.argument)->range;
    return expression_is_given(own) ? own : &defense_ability(ability)->range;
}

static Num range_of(Firing *firing, const TargetRange *reach) {
    if (expression_is_given(&reach->range) || !firing->ability) return expression_value(firing, &reach->range);
    // The ability's range may itself count what is near, which must not ask for that range again.
    Firing outside = *firing;
    outside.ability = NULL;
    return expression_value(&outside, &defense_ability(firing->ability)->range);
}

Num target_range(Firing *firing, const Phrase *target) {
    return int_clamp(range_of(firing, target->argument), 0, COORDINATE_LIMIT);
}

// A modifier is read outside any firing, and looks round its bearer.
static Ellipse area_of(Firing *firing, const TargetRange *reach) {
    const Battle *battle = battle_of(firing->state);
    const Unit *self = firing->event ? NULL : subject_unit(firing->state, firing->self);
    return battle_ellipse(battle, self ? unit_position(battle, self) : firing->at, range_of(firing, reach));
}

static void push_side(Firing *firing, int32_t seat, const Ellipse *area, bool is_aimed) {
    Battle *battle = battle_of(firing->state);
    search_side(battle, seat, area, is_aimed && seat != firing->seat ? EVERY_LAYER : with_concealed(EVERY_LAYER));
    const bool finds_towers = seat == SEAT_PLAYER && battle_game(battle)->has_tower_health; // which come below
    EACH(const FoundUnit, candidate, battle->found)
        if (!finds_towers || !unit_find(battle, candidate->id)->template->tower)
            subjects_push(firing->state, candidate->id);
    if (seat == SEAT_PLAYER) tower_index_push(battle, area);
}

// The ability whose own target is being gathered, or NULL for that of a `count`.
static const DefenseAbility *ability_targeting(const Firing *firing) {
    return firing->ability && !firing->in_count ? defense_ability(firing->ability) : NULL;
}

static bool ability_aims(const DefenseAbility *ability) {
    return ability && (ability->base.pick.term || ability_trigger(&ability->base) == DEFENSE_TRIGGER_READY);
}

// False only if its `where` would turn down every unit of that side. The ability may be NULL.
static bool ability_may_want(const Firing *firing, const DefenseAbility *ability, int32_t seat) {
    if (!ability) return true;
    if (seat == firing->seat && ability->wants_enemies_only) return false;
    if (firing->state->plain) return true;
    return (seat == firing->seat || !ability->wants_allies_only) &&
           (seat == SEAT_PLAYER || !ability->wants_players_side);
}

static void gather_units_near(Firing *firing, const void *argument) {
    const Ellipse area = area_of(firing, argument);
    const DefenseAbility *ability = ability_targeting(firing);
    const bool is_aimed = ability_aims(ability);
    AbilityState *abilities = ability_state(firing->state);
    const uint32_t first = abilities->subjects.count;
    const int32_t other = firing->seat == SEAT_PLAYER ? SEAT_ENEMY : SEAT_PLAYER;
    if (ability_may_want(firing, ability, firing->seat)) push_side(firing, firing->seat, &area, is_aimed);
    if (ability_may_want(firing, ability, other)) push_side(firing, other, &area, is_aimed);
    const uint32_t count = abilities->subjects.count - first;
    if (count > 1) sort_numbers(&abilities->subjects.items[first], count);
}

static void gather_all_units(Firing *firing, const void *argument) {
    (void)argument;
    const DefenseAbility *ability = ability_targeting(firing);
    const Battle *battle = battle_of(firing->state);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        if (ability && ability->wants_enemies_only && unit->seat == firing->seat) continue;
        if (unit_can_be_aimed_at(battle, unit, ability_aims(ability) ? firing->seat : unit->seat))
            subjects_push(firing->state, unit->id);
    }
}

static void push_place(Battle *battle, PlaceSubject place) {
    PlaceSubject *added = BATTLE_PUSH(battle, battle->places);
    if (!added) return;
    *added = place;
    subjects_push(&battle->state, SUBJECT_PLACE | (battle->places.count - 1));
}

static void gather_bodies(Firing *firing, const void *argument) {
    Battle *battle = battle_of(firing->state);
    const Ellipse area = area_of(firing, argument);
    for (uint32_t i = 0; i < battle->bodies.count; i++) {
        const Body *body = &battle->bodies.items[i];
        if (body->until && !body->riser && ellipse_contains(&area, body->spot.at))
            push_place(battle, (PlaceSubject){body->spot, i + 1});
    }
}

static void push_site(Battle *battle, const Spot *site, void *context) {
    (void)context;
    push_place(battle, (PlaceSubject){.spot = *site});
}

static void gather_lane(Firing *firing, const void *argument) {
    const Ellipse area = area_of(firing, argument);
    lane_sites(battle_of(firing->state), &area, int_max(NUM_PERCENT(50), area.radius / 32), push_site, NULL);
}

static void gather_hit_victim(Firing *firing, const void *argument) {
    (void)argument;
    if (subject_unit(firing->state, firing->chosen)) subjects_push(firing->state, firing->chosen);
}

static void gather_chosen_unit(Firing *firing, const void *argument) {
    if (firing->chosen)
        gather_hit_victim(firing, argument);
    else
        push_place(battle_of(firing->state), (PlaceSubject){.spot.at = firing->at});
}

static void gather_owner(Firing *firing, const void *argument) {
    (void)argument;
    const Subject owner = defense_language.owner(firing);
    if (subject_unit(firing->state, owner)) subjects_push(firing->state, owner);
}

static const Field reach_fields[] = {
    {"range", EXPRESSION, AT(TargetRange, range), "By default the ability's range.", .max = COORDINATE_LIMIT},
};
static const Shape reach_shape = {"reach", "How far to look from where the ability happens.",
                                  SHAPE_OF(TargetRange, reach_fields), .shorthand = "range"};
static const Field reach = {.type = FIELD_STRUCT, .size = sizeof(TargetRange), .shape = &reach_shape};

static void reach_usage(Usage *usage, const void *argument) {
    if (!expression_is_given(&((const TargetRange *)argument)->range)) usage->needs |= DEFENSE_NEEDS_RANGE;
}

const Term defense_targets[] = {
    {"near",
     "Units and towers within range of where it happens: the point of a cast, the victim of a hit or kill, or else its "
     "owner.",
     &reach, DEFENSE_TARGET_NEAR, .gather = gather_units_near,
     .usage = {.kinds = DEFENSE_LIVING | DEFENSE_TOWERS, .refine = reach_usage}},
    {"bodies", "The bodies of killed enemies within range, oldest first.", &reach, DEFENSE_TARGET_BODIES,
     .gather = gather_bodies, .usage = {.kinds = DEFENSE_BODIES, .sides = SIDE_NEITHER, .refine = reach_usage}},
    {"lane", "Points along the lanes within range, half a unit apart.", &reach, DEFENSE_TARGET_LANE,
     .gather = gather_lane, .usage = {.kinds = DEFENSE_POINTS, .sides = SIDE_NEITHER, .refine = reach_usage}},
    {"all", "Every unit and tower.", .tag = DEFENSE_TARGET_ALL, .gather = gather_all_units,
     .usage.kinds = DEFENSE_LIVING | DEFENSE_TOWERS},
    {"victim", "Who was hit or killed; for `ready`, whom its owner is fighting; in `then`, the first target before.",
     .gather = gather_hit_victim,
     .usage = {.needs = DEFENSE_NEEDS_VICTIM, .kinds = DEFENSE_ENTITIES, .is_single = true}},
    {"chosen", "The target of the command, or else the point where it happens.", .tag = DEFENSE_TARGET_CHOSEN,
     .gather = gather_chosen_unit, .usage = {.kinds = DEFENSE_ENTITIES | DEFENSE_POINTS, .is_single = true}},
    {"owner", "Its barracks, its summoner or who fired it; for a status, who gave it.", .gather = gather_owner,
     .usage = {.kinds = DEFENSE_ENTITIES, .is_single = true}},
};

static Num rank_subject(Firing *firing, Priority priority, Subject subject, Point from) {
    const Battle *battle = battle_of(firing->state);
    const Unit *unit = subject_unit(firing->state, subject);
    if (unit) return unit_rank(battle, unit, priority, from);
    const Spot spot = subject_spot(battle, subject);
    if (priority == PRIORITY_FIRST || priority == PRIORITY_LAST)
        return priority == PRIORITY_FIRST ? -spot.remaining : spot.remaining;
    const Ellipse around = battle_ellipse(battle, from, 0);
    return -ellipse_distance(&around, spot.at);
}

static Num rank_by_priority(Firing *firing, const void *detail, Subject subject) {
    (void)detail;
    const Unit *self = subject_unit(firing->state, firing->self);
    const Priority priority = firing->seat == SEAT_ENEMY ? PRIORITY_CLOSEST : self ? self->priority : PRIORITY_FIRST;
    return rank_subject(firing, priority, subject, firing->at);
}

static Num rank_by_nearness(Firing *firing, const void *detail, Subject subject) {
    return rank_subject(firing, PRIORITY_CLOSEST, subject, *(const Point *)detail);
}

static uint32_t pick_by_priority(Firing *firing, const void *argument, Subjects candidates) {
    const uint32_t count = (uint32_t)expression_count(firing, argument, (int32_t)candidates.count);
    return subjects_keep_best(firing, candidates, count, rank_by_priority, NULL);
}

static uint32_t pick_nearest(Firing *firing, const void *argument, Subjects candidates) {
    const uint32_t count = (uint32_t)expression_count(firing, argument, (int32_t)candidates.count);
    return subjects_keep_best(firing, candidates, count, rank_by_nearness, &firing->at);
}

// Moves the best of those from `place` on to that place, and leaves the rest in their order. Returns its rank.
static Num bring_forward(Firing *firing, Subjects candidates, uint32_t place, SubjectRank *rank, const void *detail) {
    Subject *subjects = subjects_at(firing->state, candidates, 0);
    uint32_t best = place;
    Num highest = INT64_MIN;
    for (uint32_t i = place; i < candidates.count; i++) {
        const Num value = rank(firing, detail, subjects[i]);
        if (value <= highest) continue;
        best = i;
        highest = value;
    }
    const Subject subject = subjects[best];
    for (; best > place; best--) subjects[best] = subjects[best - 1];
    subjects[place] = subject;
    return highest;
}

// After a hit, the victim leads.
static Num rank_as_first(Firing *firing, const void *detail, Subject subject) {
    const int32_t trigger = firing->ability ? ability_trigger(firing->ability) : TRIGGER_NONE;
    return subject == firing->chosen && trigger != DEFENSE_TRIGGER_READY ? INT64_MAX
                                                                         : rank_by_priority(firing, detail, subject);
}

typedef struct ChainPick {
    Expression count, jump, delay;
} ChainPick;

static uint32_t pick_chain(Firing *firing, const void *argument, Subjects candidates) {
    const ChainPick *chain = argument;
    Battle *battle = battle_of(firing->state);
    const uint32_t count =
        (uint32_t)expression_count(firing, &chain->count, (int32_t)int_min(candidates.count, CHAIN_LIMIT));
    const Num jump = expression_value(firing, &chain->jump);
    // Points and bodies mean nothing after this firing, so a chain of them takes no time.
    const bool can_wait = count && !(*subjects_at(firing->state, candidates, 0) & SUBJECT_PLACE);
    const Num delay = can_wait ? int_clamp(expression_value(firing, &chain->delay), 0, SECONDS_LIMIT) : 0;
    uint32_t reached = 0; // at once
    Subject previous = firing->self;
    Point from = firing->at;
    for (uint32_t link = 0; link < count; link++) {
        const Num rank = bring_forward(firing, candidates, link, link ? rank_by_nearness : rank_as_first, &from);
        if (link && jump > 0 && -rank > jump) break;
        const Subject subject = *subjects_at(firing->state, candidates, link);
        from = subject_spot(battle, subject).at;
        const int32_t ticks = battle_ticks(battle, delay * link);
        if (ticks) {
            chain_link_defer(firing, subject, previous, (int32_t)link, ticks);
        } else {
            chain_link_announce(firing, subject, previous, (int32_t)link);
            reached++;
        }
        previous = subject;
    }
    return reached;
}

static uint32_t pick_beam(Firing *firing, const void *argument, Subjects candidates) {
    const Battle *battle = battle_of(firing->state);
    const Num half_width = expression_value(firing, argument) / 2;
    const Unit *self = subject_unit(firing->state, firing->self);
    const Point from = self && unit_role(self) != ROLE_SPELL ? unit_position(battle, self) : firing->at;
    bring_forward(firing, candidates, 0, rank_as_first, NULL);
    Subject *subjects = subjects_at(firing->state, candidates, 0);
    const Point through = subject_spot(battle, subjects[0]).at, span = point_sub(through, from);
    const Num length = point_distance(from, through);
    uint32_t count = 1;
    for (uint32_t i = 1; length && i < candidates.count; i++) {
        const Point at = subject_spot(battle, subjects[i]).at;
        const Num aside = point_projection(from, (Point){-span.y, span.x}, length, at);
        if (point_projection(from, span, length, at) >= 0 && int_abs(aside) <= half_width)
            subjects[count++] = subjects[i];
    }
    return count;
}

static const Field chain_fields[] = {
    {"count", EXPRESSION, AT(ChainPick, count), "How many it reaches at most.", .flags = FIELD_REQUIRED | FIELD_WHOLE,
     .max = NUM(CHAIN_LIMIT)},
    {"jump", EXPRESSION, AT(ChainPick, jump), "Above 0, how far apart two links may be.", .max = COORDINATE_LIMIT},
    {"delay", EXPRESSION, AT(ChainPick, delay), "Seconds from each link to the next.", .max = SECONDS_LIMIT},
};
static const Shape chain_shape = {"chain", "Each target is the nearest to the one before.",
                                  SHAPE_OF(ChainPick, chain_fields), .shorthand = "count"};

const Term defense_picks[] = {
    {"priority", "This many, by its owner's priority.", &pick_count_field, .pick = pick_by_priority},
    {"nearest", "This many, nearest to where it happens.", &pick_count_field, .pick = pick_nearest},
    {"chain", "The victim or the best by priority, and then from each to the nearest.",
     TAKES(ChainPick, FIELD_STRUCT, .shape = &chain_shape), .pick = pick_chain},
    {"beam", "The victim or the best by priority, and all on a ray of this width from its owner through that one.",
     TAKES(Expression, EXPRESSION, .initial = NUM_PERCENT(50), .max = COORDINATE_LIMIT), .pick = pick_beam},
};
