// The effects that work alike in every ruleset. Each ruleset has its own damage, heal, summon and destroy.
#include "ability/cost.h"
#include "ability/endings.h"
#include "ability/run/draws.h"
#include "ability/run/stats.h"
#include "ability/terms.h"
#include "sim/revisions.h"

enum { SIDES_LIMIT = 1000000 };

static void give_status(Firing *firing, const void *argument) {
    status_grant(firing, argument);
}

static void take_statuses(Firing *firing, const void *argument) {
    EACH(const Status *const, status, *(const Statuses *)argument)
        status_remove(firing->state, subject_entity(firing->state, firing->candidate), *status);
}

static void roll_die(Firing *firing, const void *argument) {
    const int32_t sides = expression_count(firing, argument, SIDES_LIMIT);
    const uint32_t face = 1 + firing_below(firing, RANDOM_DICE, (uint32_t)sides);
    firing->rolled = sides ? NUM(face) : 0;
    State *state = firing->state;
    if (!state_hears(state, EVENT_ROLLED) || game_keeps(state->game, EARLIER_UNLOGGED_ROLLS_AND_CHOICES)) return;
    Event event = subject_event(state, EVENT_ROLLED, firing->self, 0);
    event.name = firing->ability ? firing->ability->id : 0;
    event.seat = firing->seat;
    event.value = firing->rolled;
    event.flags |= SAND_HAS_VALUE | (firing->seat >= 0 ? SAND_HAS_SEAT : 0);
    state_emit(state, event);
}

static void change_stats(Firing *firing, const StatChanges *changes, Operation operation) {
    EACH(const StatChange, change, *changes)
        stat_name_change(firing, &change->name, operation, expression_value(firing, &change->amount));
}

static void add_to_stats(Firing *firing, const void *argument) {
    change_stats(firing, argument, OPERATION_ADD);
}

static void set_stats(Firing *firing, const void *argument) {
    change_stats(firing, argument, OPERATION_SET);
}

static void send_signal(Firing *firing, const void *argument) {
    const SignalEffect *signal = argument;
    Event event =
        subject_event(firing->state, EVENT_SIGNAL, subject_entity(firing->state, firing->candidate), firing->self);
    event.name = signal->id;
    event.value = expression_value(firing, &signal->value);
    event.flags |= SAND_HAS_VALUE;
    state_emit(firing->state, event);
}

static const Field signal_fields[] = {
    {"id", FIELD_WORD, AT(SignalEffect, id), "Its name.", .flags = FIELD_REQUIRED},
    {"value", SIGNED_EXPRESSION, AT(SignalEffect, value), "A number to send with it."},
};

static const Shape signal_shape = {"signal", "An event for the host.", SHAPE_OF(SignalEffect, signal_fields),
                                   .shorthand = "id"};

static const Term common_effect_terms[] = {
    {"status", "Gives a status.", TAKES(StatusGrant, FIELD_STRUCT, .shape = &status_grant_shape), .apply = give_status,
     .usage.needs_entity = true},
    {"remove_status", "Removes every stack of these statuses.",
     TAKES(Statuses, FIELD_LIST, ITEMS(const Status *, FIELD_REF, .section = "statuses")), .apply = take_statuses,
     .usage.needs_entity = true},
    {"roll", "Rolls a die with this many sides, for `rolled`.",
     TAKES(Expression, EXPRESSION, .flags = FIELD_WHOLE, .min = NUM_ONE, .max = NUM(SIDES_LIMIT)), .apply = roll_die},
    {"add", "Adds to stats or counters, for good.", TAKES(StatChanges, STAT_CHANGES), .apply = add_to_stats},
    {"set", "Sets stats or counters, for good.", TAKES(StatChanges, STAT_CHANGES), .apply = set_stats},
    {"signal", "Sends the host a `signal` event.", TAKES(SignalEffect, FIELD_STRUCT, .shape = &signal_shape),
     .apply = send_signal},
    {"gain", "The target's seat gains resources: a map of them, or an amount of the default one.",
     TAKES(Cost, RESOURCE_AMOUNTS, .flags = FIELD_WHOLE), .apply = effect_gain_resources},
    {"spend", "The target's seat loses resources, or as many as it has.",
     TAKES(Cost, RESOURCE_AMOUNTS, .flags = FIELD_WHOLE), .apply = effect_spend_resources},
    {"win", "The target's seat wins, with its team.", .apply = effect_win},
    {"lose", "The target's seat loses, and is out of the game.", .apply = effect_lose},
    {"end", "The game ends, and the highest `score` wins.", .apply = effect_end},
};

bool term_gives_status(const Term *term) {
    return term->apply == give_status;
}

bool term_removes_status(const Term *term) {
    return term->apply == take_statuses;
}

bool term_rolls(const Term *term) {
    return term->apply == roll_die;
}

const Terms common_effects = LIST_OF(common_effect_terms);
