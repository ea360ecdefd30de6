// The steps of a firing, and the limit on cascades.
#include "ability/run/runtime.h"

#include "ability/run/draws.h"

enum {
    LOOP_WINDOW = 1000,      // the last firings before the limit, among which the loop must be
    IMAGINED_CASCADE = 1200, // firings after which a bot that is thinking takes a cascade for a loop
    IMAGINED_WINDOW = 100,
};

int32_t expression_count(Firing *firing, const Expression *expression, int32_t most) {
    return (int32_t)int_clamp(num_to_int(expression_value(firing, expression), ROUND_DOWN), 0, most);
}

OUT_OF_LINE void subjects_push_growing(State *state, Subject subject) {
    Subject *slot = STATE_PUSH(state, ability_state(state)->subjects);
    if (slot) *slot = subject;
}

bool conditions_hold(Firing *firing, const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!condition->term->test(firing, condition->argument)) return false;
    return true;
}

static bool conditions_hold_for(Firing *firing, const Phrases *conditions, Subject candidate, bool in_where) {
    if (!conditions->count) return true;
    const Subject outer_candidate = firing->candidate;
    const bool outer_in_where = firing->in_where;
    firing->candidate = candidate;
    firing->in_where = in_where;
    const bool hold = conditions_hold(firing, conditions);
    firing->candidate = outer_candidate;
    firing->in_where = outer_in_where;
    return hold;
}

bool ability_qualifies(Firing *firing, const Phrases *where, Subject candidate) {
    return conditions_hold_for(firing, where, candidate, true);
}

Subjects subjects_gather(Firing *firing, const Phrase *target, const Phrases *where) {
    State *state = firing->state;
    AbilityState *abilities = ability_state(state);
    Subjects found = {.first = abilities->subjects.count};
    Phrases untested = *where;
    if (!target->term)
        subjects_push(state, firing->self); // a level's ability has no self, and still runs once
    else if (where->count && language_of(state)->gather_where && !state->plain)
        untested = language_of(state)->gather_where(firing, target, where);
    else
        target->term->gather(firing, target->argument);
    const uint32_t gathered = abilities->subjects.count - found.first;
    if (!untested.count) return (Subjects){found.first, gathered};
    for (uint32_t i = 0; i < gathered; i++) {
        const Subject subject = *subjects_at(state, found, i);
        if (ability_qualifies(firing, &untested, subject)) *subjects_at(state, found, found.count++) = subject;
    }
    abilities->subjects.count = found.first + found.count;
    return found;
}

bool ability_allowed(Firing *firing) {
    return conditions_hold_for(firing, &firing->ability->when, firing->self, false);
}

static void note_in_loop(AbilityState *abilities, const Ability *ability) {
    for (uint32_t i = 0; i < LOOP_NAMES; i++) {
        if (!abilities->loop[i]) abilities->loop[i] = ability;
        if (abilities->loop[i]->hash == ability->hash) return;
    }
}

static OUT_OF_LINE void end_in_loop(const Firing *firing) {
    State *state = firing->state;
    const AbilityState *abilities = ability_state(state);
    state_decide(state, SAND_DRAW, 0);
    for (uint32_t i = 0; i < LOOP_NAMES && abilities->loop[i]; i++) {
        Event event = subject_event(state, EVENT_LOOP_DETECTED, firing->self, 0);
        event.name = abilities->loop[i]->id;
        state_emit(state, event);
    }
}

bool cascade_count_firing(Firing *firing) {
    AbilityState *abilities = ability_state(firing->state);
    if (abilities->cascade > CASCADE_LIMIT || firing->state->error) return false;
    const bool skips = abilities->cascade == IMAGINED_CASCADE && firing->state->weights;
    if (skips) abilities->cascade = CASCADE_LIMIT - IMAGINED_WINDOW;
    const uint32_t left = CASCADE_LIMIT - abilities->cascade++;
    if (left > LOOP_WINDOW) return true;
    if (skips || left == LOOP_WINDOW)
        for (uint32_t i = 0; i < LOOP_NAMES; i++) abilities->loop[i] = NULL;
    note_in_loop(abilities, firing->ability);
    if (!left) end_in_loop(firing);
    return left > 0;
}

static bool roll_chance(Firing *firing) {
    return firing_chance(firing, expression_value(firing, &firing->ability->chance));
}

bool ability_passes_chance(Firing *firing) {
    const Expression *chance = &firing->ability->chance;
    if (expression_is_one(chance)) return true;
    return firing->ability->chance_for_each_target || roll_chance(firing);
}

int32_t ability_repeats(Firing *firing) {
    const Expression *repeat = &firing->ability->repeat;
    return expression_is_one(repeat) ? 1 : expression_count(firing, repeat, REPEAT_LIMIT);
}

Subjects ability_candidates(Firing *firing) {
    return subjects_gather(firing, &firing->ability->target, &firing->ability->where);
}

void ability_pick(Firing *firing, Subjects *subjects) {
    const Phrase *pick = &firing->ability->pick;
    if (!pick->term || !subjects->count) return;
    const uint32_t kept = pick->term->pick(firing, pick->argument, *subjects);
    assert(kept <= subjects->count);
    subjects->count = kept;
}

void effects_apply(Firing *firing, const Phrases *effects, Subject target) {
    EACH(const Phrase, effect, *effects) {
        if (firing->state->error) return;
        firing->candidate = target;
        effect->term->apply(firing, effect->argument);
    }
}

bool ability_affect(Firing *firing, Subjects targets) {
    const bool rolls_for_each = firing->ability->chance_for_each_target;
    bool fired = !rolls_for_each;
    for (uint32_t i = 0; i < targets.count; i++) {
        firing->hop = (int32_t)i;
        const Subject target = *subjects_at(firing->state, targets, i);
        if (rolls_for_each) {
            firing->candidate = target;
            if (!roll_chance(firing)) continue;
            fired = true;
        }
        effects_apply(firing, &firing->ability->effects, target);
    }
    firing->hop = 0;
    return fired;
}

bool ability_run(Firing *firing) {
    Subjects targets = ability_candidates(firing);
    ability_pick(firing, &targets);
    const bool fired = ability_affect(firing, targets);
    subjects_release(firing->state, targets);
    return fired;
}

bool ability_resolve(Firing *firing) {
    if (!cascade_count_firing(firing) || !ability_passes_chance(firing)) return false;
    const int32_t repeats = ability_repeats(firing);
    bool fired = !firing->ability->chance_for_each_target;
    for (int32_t i = 0; i < repeats; i++) {
        if (i && !cascade_count_firing(firing)) return false;
        fired |= ability_run(firing);
    }
    return fired;
}

int32_t firing_target_seat(const Firing *firing) {
    const int32_t seat = firing->candidate ? language_of(firing->state)->seat_of(firing->state, firing->candidate) : -1;
    return seat < 0 ? firing->seat : seat;
}

Event subject_event(State *state, Word kind, Subject entity, Subject other) {
    const Language *language = language_of(state);
    Event event = {.kind = kind};
    if (entity && !(entity & SUBJECT_PLACE)) {
        event.entity = entity;
        event.entity_template = language->template_of(state, entity);
    }
    if (other && !(other & SUBJECT_PLACE)) {
        event.other = other;
        event.other_template = language->template_of(state, other);
    }
    return event;
}
