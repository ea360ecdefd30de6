// The chains of statuses and counters: their summaries, their upkeep and their stored form.
#include "ability/run/bearer.h"
#include "ability/run/long_chains.h"
#include "ability/run/stats.h"

static const Field attachment_fields[] = {
    {"status", FIELD_REF, AT(Attachment, status), .section = "statuses", .flags = FIELD_REQUIRED},
    {"bearer", FIELD_UNSIGNED, AT(Attachment, bearer), .max = ID_LIMIT},
    {"source", FIELD_UNSIGNED, AT(Attachment, source), .max = ID_LIMIT},
    {"credit", FIELD_REF, AT(Attachment, credit), .section = "templates"},
    {"seat", FIELD_INT, AT(Attachment, seat), .min = -1, .max = SEAT_LIMIT},
    {"until", FIELD_INT, AT(Attachment, until), .max = INT32_MAX},
    {"since", FIELD_INT, AT(Attachment, since), .max = INT32_MAX},
    {"value", FIELD_NUM, AT(Attachment, value), .initial = NUM_ONE, .min = -NUM_LIMIT, .max = NUM_LIMIT},
    {"shield", FIELD_NUM, AT(Attachment, shield), .max = NUM_LIMIT},
};

static const Shape attachment_shape = {"attachment", SHAPE_OF(Attachment, attachment_fields)};

static const Field counter_fields[] = {
    {"owner", FIELD_UNSIGNED, AT(Counter, owner), .max = ID_LIMIT},
    {"name", FIELD_WORD, AT(Counter, name), .flags = FIELD_REQUIRED},
    {"value", FIELD_NUM, AT(Counter, value), .min = -NUM_LIMIT, .max = NUM_LIMIT},
};

static const Shape counter_shape = {"counter", SHAPE_OF(Counter, counter_fields)};

static const Field ability_state_fields[] = {
    {"statuses", FIELD_ARRAY, AT(AbilityState, attachments),
     ITEMS(Attachment, FIELD_STRUCT, .shape = &attachment_shape)},
    {"counters", FIELD_ARRAY, AT(AbilityState, counters), ITEMS(Counter, FIELD_STRUCT, .shape = &counter_shape)},
    {"winners", FIELD_UNSIGNED, AT(AbilityState, verdict.winners), .max = (1 << SEAT_LIMIT) - 1},
    {"losers", FIELD_UNSIGNED, AT(AbilityState, verdict.losers), .max = (1 << SEAT_LIMIT) - 1},
    {"ends_by_score", FIELD_BOOL, AT(AbilityState, verdict.by_score)},
    {"subjects", FIELD_ARRAY, AT(AbilityState, subjects), ITEMS(Subject, FIELD_UNSIGNED), .flags = FIELD_CACHE},
    {"stack_index", FIELD_ARRAY, AT(AbilityState, stack_index), ITEMS(uint32_t, FIELD_UNSIGNED), .flags = FIELD_CACHE},
    {"stat_memos", FIELD_ARRAY, AT(AbilityState, stat_memos), ITEMS(StatMemo, FIELD_STRUCT), .flags = FIELD_CACHE},
    {"ranked", FIELD_ARRAY, AT(AbilityState, ranked), ITEMS(RankedSubject, FIELD_STRUCT), .flags = FIELD_CACHE},
};

const Shape ability_state_shape = {"ability_state", SHAPE_OF(AbilityState, ability_state_fields),
                                   .base = &model_state_shape};

// Of the stacks of a `strongest` status, all but the strongest are dormant.
static void rank_stacks(State *state, const Bearer *bearer, const Status *status) {
    if (status->stack != STACK_STRONGEST) return;
    const StackWalk all = stacks_of(state, bearer, status);
    StackWalk walk = all;
    Num strongest = 0;
    for (uint32_t link = stack_walk_next(&walk); link; link = stack_walk_next(&walk))
        strongest = int_max(strongest, int_abs(attachment_at(state, link)->value));
    walk = all;
    for (uint32_t link = stack_walk_next(&walk); link; link = stack_walk_next(&walk)) {
        Attachment *entry = attachment_at(state, link);
        const bool is_dormant = int_abs(entry->value) < strongest;
        if (is_dormant != entry->dormant) stat_memos_forget(state, entry->bearer);
        entry->dormant = is_dormant;
    }
}

// A dormant stack counts too, as one of the same status acts.
static void add_masks(Bearer *bearer, const Status *status) {
    bearer->modified |= status->modified;
    bearer->flags |= status->flags;
    bearer->triggers |= status->abilities.triggers | (status->shield ? BEARER_SHIELDED : 0);
}

static void bearer_refresh(State *state, Bearer *bearer) {
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) {
        add_masks(bearer, attachment_at(state, link)->status);
        rank_stacks(state, bearer, attachment_at(state, link)->status);
    }
}

// Clears those of a status's bits that nothing else on the bearer sets. It looks only until it has found them all.
static void remove_masks(State *state, Bearer *bearer, const Status *status) {
    Bearer lost = {0}, kept = {0};
    add_masks(&lost, status);
    for (uint32_t link = lost.modified ? bearer->first_counter : 0; link; link = counter_at(state, link)->next)
        kept.modified |= counter_at(state, link)->overrides;
    for (uint32_t link = bearer->first_status; link;) {
        if (!(lost.modified & ~kept.modified) && !(lost.flags & ~kept.flags) && !(lost.triggers & ~kept.triggers))
            break;
        link = attachment_at(state, link)->previous; // newest first, since the oldest tend to go first
        add_masks(&kept, attachment_at(state, link)->status);
        if (link == bearer->first_status) break;
    }
    bearer->modified &= ~lost.modified | kept.modified;
    bearer->flags &= ~lost.flags | kept.flags;
    bearer->triggers &= ~lost.triggers | kept.triggers;
}

void bearer_append(State *state, Bearer *bearer, uint32_t link) {
    Attachment *entry = attachment_at(state, link);
    entry->previous = link;
    if (bearer->first_status) {
        Attachment *first = attachment_at(state, bearer->first_status);
        entry->previous = first->previous;
        attachment_at(state, first->previous)->next = link;
        first->previous = link;
    } else {
        bearer->first_status = link;
    }
    add_masks(bearer, entry->status);
    rank_stacks(state, bearer, entry->status);
}

void bearer_unlink(State *state, Bearer *bearer, uint32_t link) {
    Attachment *entry = attachment_at(state, link);
    const Status *status = entry->status;
    attachment_at(state, entry->next ? entry->next : bearer->first_status)->previous = entry->previous;
    if (bearer->first_status == link)
        bearer->first_status = entry->next;
    else
        attachment_at(state, entry->previous)->next = entry->next;
    entry->status = NULL;
    ability_state(state)->dropped++;
    stat_memos_forget(state, entry->bearer);
    remove_masks(state, bearer, status);
    if (!entry->dormant) rank_stacks(state, bearer, status);
}

void bearer_revalue(State *state, Bearer *bearer, uint32_t link) {
    const Attachment *entry = attachment_at(state, link);
    if (entry->status->modify.count) stat_memos_forget(state, entry->bearer);
    rank_stacks(state, bearer, entry->status);
}

void bearer_clear(State *state, Bearer *bearer) {
    AbilityState *abilities = ability_state(state);
    if (bearer->first_status) stat_memos_forget(state, attachment_at(state, bearer->first_status)->bearer);
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) {
        attachment_at(state, link)->status = NULL;
        abilities->dropped++;
    }
    for (uint32_t link = bearer->first_counter; link; link = counter_at(state, link)->next) {
        counter_at(state, link)->owner = ID_UNKNOWN;
        abilities->dropped++;
    }
    *bearer = (Bearer){0};
}

#ifndef NDEBUG
static bool is_outdone(State *state, const Bearer *bearer, const Attachment *entry) {
    if (entry->status->stack != STACK_STRONGEST) return false;
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) {
        const Attachment *other = attachment_at(state, link);
        if (other->status == entry->status && int_abs(other->value) > int_abs(entry->value)) return true;
    }
    return false;
}

// Its lists hold only its own, in the order that they were given, and its masks are what they would be made anew.
static void bearer_validate(State *state, Id id, const Bearer *bearer, uint32_t *listed) {
    Bearer fresh = {.modified = bearer->modified & BEARER_ADJUSTED};
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) {
        const Attachment *entry = attachment_at(state, link);
        assert(entry->status && entry->bearer == id && (!entry->next || entry->next > link));
        assert(entry->dormant == is_outdone(state, bearer, entry));
        assert(attachment_at(state, entry->next ? entry->next : bearer->first_status)->previous == link);
        ++*listed;
        add_masks(&fresh, entry->status);
    }
    for (uint32_t link = bearer->first_counter; link; link = counter_at(state, link)->next) {
        const Counter *counter = counter_at(state, link);
        assert(counter->owner == id && (!counter->next || counter->next > link));
        fresh.modified |= counter->overrides;
        ++*listed;
    }
    assert(fresh.modified == bearer->modified && fresh.flags == bearer->flags && fresh.triggers == bearer->triggers);
}
#endif

// Each bearer is checked once, at the head of one of its lists. The totals then show that no list leaves one out.
void bearers_validate(State *state) {
    (void)state;
#ifndef NDEBUG
    if (state->error) return; // a failed allocation may have left a list half made
    const AbilityState *abilities = ability_state(state);
    uint32_t stored = 0, listed = 0;
    for (uint32_t link = 1; link <= abilities->attachments.count; link++) {
        const Attachment *entry = attachment_at(state, link);
        const Bearer *bearer = entry->status ? language_of(state)->bearer(state, entry->bearer) : NULL;
        stored += bearer != NULL;
        if (bearer && bearer->first_status == link) bearer_validate(state, entry->bearer, bearer, &listed);
    }
    for (uint32_t link = 1; link <= abilities->counters.count; link++) {
        const Id owner = counter_at(state, link)->owner;
        const Bearer *bearer = owner && owner != ID_UNKNOWN ? language_of(state)->bearer(state, owner) : NULL;
        stored += bearer != NULL;
        if (bearer && !bearer->first_status && bearer->first_counter == link)
            bearer_validate(state, owner, bearer, &listed);
    }
    assert(stored == listed);
#endif
}

// Every owner exists, and starts with empty chains. Linking backwards leaves each chain in the order given.
static void link_chains(State *state) {
    AbilityState *abilities = ability_state(state);
    long_chains_forget(abilities);
    for (uint32_t link = abilities->attachments.count; link; link--) {
        Attachment *entry = attachment_at(state, link);
        Bearer *bearer = language_of(state)->bearer(state, entry->bearer);
        entry->next = bearer->first_status;
        entry->previous = link;
        if (entry->next) {
            entry->previous = attachment_at(state, entry->next)->previous;
            attachment_at(state, entry->next)->previous = link;
        }
        bearer->first_status = link;
    }
    for (uint32_t link = abilities->counters.count; link; link--) {
        Counter *counter = counter_at(state, link);
        uint32_t *first = counter_chain(state, counter->owner);
        counter->next = *first;
        *first = link;
    }
}

void bearers_compact(State *state) {
    AbilityState *abilities = ability_state(state);
    bearers_validate(state);
    if (!abilities->dropped) return;
    uint32_t kept = 0;
    EACH(const Attachment, entry, abilities->attachments) {
        Bearer *bearer = entry->status ? language_of(state)->bearer(state, entry->bearer) : NULL;
        if (!bearer) continue;
        bearer->first_status = 0;
        abilities->attachments.items[kept++] = *entry;
    }
    abilities->attachments.count = kept;
    kept = 0;
    EACH(const Counter, counter, abilities->counters) {
        uint32_t *first = counter_chain(state, counter->owner);
        if (!first) continue;
        *first = 0;
        abilities->counters.items[kept++] = *counter;
    }
    abilities->counters.count = kept;
    abilities->dropped = 0;
    link_chains(state);
}

static bool chain_is_too_long(State *state, const Bearer *bearer) {
    const uint64_t most = (uint64_t)STACK_LIMIT * ((const AbilityGame *)state->game)->statuses.count;
    uint64_t length = 0;
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) length++;
    return length > most;
}

static bool counter_is_repeated(State *state, uint32_t link) {
    const Counter *counter = counter_at(state, link);
    uint32_t first = *counter_chain(state, counter->owner);
    while (counter_at(state, first)->name != counter->name) first = counter_at(state, first)->next;
    return first != link;
}

bool bearers_restore(State *state, Problems *problems) {
    AbilityState *abilities = ability_state(state);
    const Language *language = language_of(state);
    EACH(const Attachment, entry, abilities->attachments)
        if (!entry->status || !language->bearer(state, entry->bearer))
            return problem_error(problems, NULL, "bad_state", "a status is on %u, which cannot have one",
                                 entry->bearer);
    EACH(Counter, counter, abilities->counters) {
        if (!counter->name || !counter_chain(state, counter->owner))
            return problem_error(problems, NULL, "bad_state", "a counter is on %u, which cannot have one",
                                 counter->owner);
        const Stat *stat =
            counter->owner ? game_stat_find(state->game, words_text(&state->game->words, counter->name), false) : NULL;
        counter->overrides = stat ? stat_bit(state, stat) : 0;
    }
    link_chains(state);
    for (uint32_t link = 1; link <= abilities->attachments.count; link++) {
        Bearer *bearer = language->bearer(state, attachment_at(state, link)->bearer);
        if (bearer->first_status != link) continue;
        if (chain_is_too_long(state, bearer))
            return problem_error(problems, NULL, "bad_state", "an entity has more statuses than the rules allow");
        bearer_refresh(state, bearer);
    }
    for (uint32_t link = 1; link <= abilities->counters.count; link++)
        if (counter_is_repeated(state, link))
            return problem_error(problems, NULL, "bad_state", "a counter is there twice");
    EACH(const Counter, counter, abilities->counters)
        if (counter->owner) language->bearer(state, counter->owner)->modified |= counter->overrides;
    return true;
}
