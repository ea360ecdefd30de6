// What the ability language asks of this ruleset.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/content/usage.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/selection.h"
#include "rulesets/cards/rules/supply.h"
#include "rulesets/cards/rules/zones.h"
#include "rulesets/cards/view/view.h"
#include "rulesets/cards/view/wordings.h"

static Num read_card_turn(State *state, Subject subject) {
    (void)subject;
    return NUM(state->time);
}

static Num read_active(State *state, Subject subject) {
    (void)subject;
    return NUM(duel_of(state)->active);
}

static Num read_first(State *state, Subject subject) {
    (void)subject;
    return NUM(duel_of(state)->first);
}

static const Stat card_state_stats[] = {
    {"turn", "From 1; each seat's turn counts.", .get = read_card_turn},
    {"active", "The seat whose turn it is.", .get = read_active},
    {"first", "The seat that went first.", .get = read_first},
};

static Bearer *cards_bearer_of(State *state, Subject subject) {
    Card *card = card_find(duel_of(state), subject);
    return card ? &card->bearer : NULL;
}

static int32_t cards_seat_of(State *state, Subject subject) {
    return card_subject_seat(duel_of(state), subject);
}

static bool cards_has_trait(State *state, Subject subject, Word trait) {
    return card_has_trait(duel_of(state), subject, trait);
}

static bool cards_is_damaged(State *state, Subject subject) {
    const Card *card = card_find(duel_of(state), subject);
    return card && card->damage > 0;
}

static Word cards_template_of(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    return template ? template->definition.word : 0;
}

static Subject cards_owner_of(Firing *firing) {
    return seat_id(firing_card_seat(firing));
}

static Subject cards_opponent_of(Firing *firing) {
    return duel_opponent_id(duel_of(firing->state), firing_card_seat(firing));
}

static Num cards_initial_counter(State *state, Subject subject, Word counter) {
    const Card *card = card_find(duel_of(state), subject);
    const CardTemplate *template = card ? card->template : card_subject_template(duel_of(state), subject);
    return template ? counter_start(state->game, &template->stats, counter) : 0;
}

static uint64_t cards_next_random(Firing *firing, RandomPurpose purpose) {
    return duel_next_random(duel_of(firing->state), firing_card_seat(firing), purpose);
}

static const Armor *cards_armor_of(State *state, Subject subject) {
    const CardTemplate *template = card_subject_template(duel_of(state), subject);
    return template ? &template->armor : NULL;
}

static bool cards_resists(State *state, Id bearer, const Status *status) {
    return immunity_has_status(&card_at(duel_of(state), bearer)->template->immune, status);
}

static Num cards_status_value(State *state, Subject subject, const Status *status) {
    const Card *card = card_find(duel_of(state), subject);
    if (!card) return 0;
    Num sum = 0;
    for (StatusWalk walk = card_statuses(card); card_next_status(duel_of(state), &walk);)
        if (walk.held.status == status && !walk.held.dormant) sum = num_add(sum, walk.held.value);
    return sum;
}

static bool cards_may_be_listed(const Phrase *target) {
    return phrase_tag(target) != CARD_TAG_CHOSEN && phrase_tag(target) != CARD_TAG_ASK;
}

static bool cards_is_visible(State *state, int32_t viewer, Id entity) {
    const Card *card = card_find(duel_of(state), entity);
    return card && !card_is_hidden(card, viewer);
}

// A duration is the number of turn ends left.
static int32_t cards_until(Firing *firing, Num duration) {
    (void)firing;
    return amount_clamp(num_to_int(int_max(duration, 0), ROUND_UP));
}

static void cards_on_status_change(State *state, Id bearer) {
    card_refresh(duel_of(state), card_at(duel_of(state), bearer));
}

static void cards_on_counter_added(State *state, Id owner) {
    supply_note_change(duel_of(state), card_at(duel_of(state), owner));
}

// With no card named as self, the ability is seat 0's.
static void cards_host_apply(Firing *firing, Id target) {
    Duel *duel = duel_of(firing->state);
    if (!card_find(duel, firing->self)) firing->self = firing->source = seat_id(0);
    firing->seat = card_at(duel, firing->self)->seat;
    firing->rolled = duel->rolled;
    const CardTask *outer = duel->running;
    duel->running = NULL;
    effects_apply(firing, &firing->ability->effects, target);
    duel->running = outer;
}

const Language cards_language = {
    .terms = {[PART_TRIGGER] = LIST_OF(card_triggers),
              [PART_CONDITION] = LIST_OF(card_conditions),
              [PART_TARGET] = LIST_OF(card_targets),
              [PART_PICK] = LIST_OF(card_picks),
              [PART_EFFECT] = LIST_OF(card_effects),
              [PART_NUMBER] = LIST_OF(card_numbers)},
    .stats = LIST_OF(card_stats),
    .state_stats = LIST_OF(card_state_stats),
    .usage = &card_usage,
    .wordings = &card_wordings,
    .ability_shape = &card_ability_shape,
    .bearer = cards_bearer_of,
    .seat_of = cards_seat_of,
    .has_trait = cards_has_trait,
    .is_damaged = cards_is_damaged,
    .template_of = cards_template_of,
    .owner = cards_owner_of,
    .opponent = cards_opponent_of,
    .initial_counter = cards_initial_counter,
    .draw = cards_next_random,
    .until = cards_until,
    .changed = cards_on_status_change,
    .counter_added = cards_on_counter_added,
    .gather_where = cards_gather_where,
    .count = cards_count,
    .sum = cards_sum,
    .adjust = auras_adjust,
    .host_apply = cards_host_apply,
    .armor_of = cards_armor_of,
    .status_value = cards_status_value,
    .may_be_listed = cards_may_be_listed,
    .resists = cards_resists,
    .is_visible = cards_is_visible,
    .describe_entity = cards_describe_entity,
};
