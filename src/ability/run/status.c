// Giving and removing statuses, by their rules of stacking.
#include "ability/run/bearer.h"
#include "ability/run/long_chains.h"

Firing attachment_firing(State *state, const Attachment *attachment, const Ability *ability) {
    return (Firing){.state = state,
                    .ability = ability,
                    .self = attachment->bearer,
                    .source = attachment->source,
                    .seat = language_of(state)->seat_of(state, attachment->bearer),
                    .candidate = attachment->bearer,
                    .value = attachment->value,
                    .of_status = true};
}

static void announce_status(State *state, Word kind, const Attachment *attachment) {
    if (!state_hears(state, kind)) return;
    Event event = subject_event(state, kind, attachment->bearer, attachment->source);
    event.name = attachment->status->definition.word;
    event.value = attachment->value;
    event.flags |= SAND_HAS_VALUE;
    state_emit(state, event);
}

static void bearer_note_change(State *state, Id id) {
    if (language_of(state)->changed) language_of(state)->changed(state, id);
}

static bool ends_sooner(int32_t a, int32_t b) {
    return a != b && until_longer(a, b) == b;
}

static bool takes_in(const Attachment *entry, const Attachment *given, bool is_aura) {
    switch (entry->status->stack) {
    case STACK_STRONGEST: return entry->value == given->value;
    case STACK_SEPARATE: return is_aura && entry->source == given->source && ends_sooner(entry->until, given->until);
    default: return true;
    }
}

// Of two that end together, the one that was given first.
static bool is_first_to_end(State *state, uint32_t link, uint32_t other) {
    const int32_t until = attachment_at(state, link)->until, others = attachment_at(state, other)->until;
    return until == others ? link < other : ends_sooner(until, others);
}

// The link of the attachment that takes in a status when it is given again, or 0 if the status needs a new one.
static uint32_t find_attachment_to_renew(State *state, const Bearer *bearer, const Attachment *given, bool is_aura) {
    const Status *status = given->status;
    uint32_t oldest_taker = 0, weakest = 0;
    int32_t stacks = 0;
    StackWalk walk = stacks_of(state, bearer, status);
    for (uint32_t link = stack_walk_next(&walk); link; link = stack_walk_next(&walk)) {
        if (takes_in(attachment_at(state, link), given, is_aura) && (!oldest_taker || link < oldest_taker))
            oldest_taker = link;
        if (!stacks++ || is_first_to_end(state, link, weakest)) weakest = link;
    }
    if (oldest_taker) return oldest_taker;
    return stacks >= (status->stack == STACK_SEPARATE ? status->max_stacks : STACK_LIMIT) ? weakest : 0;
}

// Returns whether the attachment's value has changed, and not only its duration or its shield.
static bool merge_attachment(Attachment *entry, const Attachment *given) {
    const Num value = entry->value;
    const Stacking stack = entry->status->stack;
    // At the limit of stacks, `strongest` replaces one outright: a weak status must not prolong a strong one.
    const bool replaced = stack == STACK_STRONGEST && value != given->value;
    entry->until = replaced ? given->until : until_longer(entry->until, given->until);
    entry->value = stack == STACK_ADD ? num_add(value, given->value) : given->value;
    entry->shield = stack == STACK_ADD ? num_add(entry->shield, given->shield) : int_max(entry->shield, given->shield);
    entry->source = given->source;
    entry->credit = given->credit;
    entry->seat = given->seat;
    return entry->value != value;
}

static bool append_attachment(State *state, Bearer *bearer, const Attachment *given) {
    Attachment *entry = STATE_PUSH(state, ability_state(state)->attachments);
    if (!entry) return false;
    *entry = *given;
    bearer_append(state, bearer, ability_state(state)->attachments.count);
    return true;
}

// An aura gives its status again and again, and so renews its own stack instead of adding another.
static void attach_status(Firing *firing, const Status *status, Num value, int32_t until, bool is_aura) {
    State *state = firing->state;
    const Language *language = language_of(state);
    const Id id = subject_entity(state, firing->candidate);
    if (!language->bearer(state, id) || (language->resists && language->resists(state, id, status))) return;
    Attachment given = {.status = status,
                        .credit = language->credit ? language->credit(firing) : NULL,
                        .bearer = id,
                        .source = firing->source,
                        .seat = firing->seat,
                        .until = until,
                        .since = (int32_t)state->time,
                        .value = value};
    if (status->shield) {
        Firing reading = attachment_firing(state, &given, NULL);
        given.shield = NUM(expression_count(&reading, &status->shield->amount, (int32_t)(NUM_LIMIT / NUM_ONE)));
    }
    Bearer *bearer = language->bearer(state, id);
    const uint32_t link = find_attachment_to_renew(state, bearer, &given, is_aura);
    const Attachment before = link ? *attachment_at(state, link) : (Attachment){0};
    const bool acts_differently =
        link ? merge_attachment(attachment_at(state, link), &given) : append_attachment(state, bearer, &given);
    if (!acts_differently) {
        if (link && attachment_at(state, link)->shield != before.shield) shield_announce(state, link);
        return;
    }
    if (link) bearer_revalue(state, bearer, link);
    bearer_note_change(state, id);
    announce_status(state, EVENT_STATUS_ADDED, link ? attachment_at(state, link) : &given);
}

void status_give(Firing *firing, const Status *status, Num value, int32_t until) {
    attach_status(firing, status, value, until, false);
}

void status_grant(Firing *firing, const StatusGrant *grant) {
    const Num value = expression_value(firing, &grant->value);
    const Num duration = expression_value(firing, &grant->duration);
    // Only a written 0 is for ever: a duration that works out as nothing gives nothing.
    if (grant->duration.phrase.term && duration <= 0) return;
    const int32_t until = language_of(firing->state)->until(firing, duration);
    attach_status(firing, grant->status, value, until, until && !duration);
}

void shield_announce(State *state, uint32_t link) {
    Attachment left = *attachment_at(state, link);
    left.value = left.shield;
    announce_status(state, EVENT_SHIELD_CHANGED, &left);
}

void status_detach(State *state, uint32_t link) {
    const Attachment removed = *attachment_at(state, link);
    Bearer *bearer = removed.status ? language_of(state)->bearer(state, removed.bearer) : NULL;
    if (!bearer) return;
    bearer_unlink(state, bearer, link);
    bearer_note_change(state, removed.bearer);
    announce_status(state, EVENT_STATUS_REMOVED, &removed);
}

void status_remove(State *state, Id bearer, const Status *status) {
    if (!status_is_on(state, bearer, status)) return;
    const Bearer *chains = language_of(state)->bearer(state, bearer);
    for (uint32_t link = chains->first_status; link; link = attachment_at(state, link)->next)
        if (attachment_at(state, link)->status == status) status_detach(state, link);
}

bool status_is_on(State *state, Subject bearer, const Status *status) {
    const Bearer *chains = language_of(state)->bearer(state, bearer);
    if (!chains) return false;
    StackWalk walk = stacks_of(state, chains, status);
    return stack_walk_next(&walk) != 0;
}
