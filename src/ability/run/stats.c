// Stats and counters as resolved: the plain value, then any override, then each status's modifiers in order.
#include "ability/run/stats.h"

const Stat *stat_find(const Language *language, const char *name) {
    EACH(const Stat, stat, language->stats)
        if (text_equals_any_case(stat->name, name)) return stat;
    return NULL;
}

uint32_t *counter_chain(State *state, Subject owner) {
    if (!owner) return &ability_state(state)->first_counter;
    Bearer *bearer = owner == ID_UNKNOWN ? NULL : language_of(state)->bearer(state, owner);
    return bearer ? &bearer->first_counter : NULL;
}

static inline Counter *find_in_chain(State *state, uint32_t link, Word name) {
    for (; link; link = counter_at(state, link)->next)
        if (counter_at(state, link)->name == name) return counter_at(state, link);
    return NULL;
}

static Counter *find_counter(State *state, Subject owner, Word name) {
    const uint32_t *first = counter_chain(state, owner);
    return first ? find_in_chain(state, *first, name) : NULL;
}

static Counter *store_counter(State *state, Subject owner, Word name, Num value) {
    Counter *counter = find_counter(state, owner, name);
    if (!counter) {
        if (!counter_chain(state, owner)) return NULL;
        counter = STATE_PUSH(state, ability_state(state)->counters);
        if (!counter) return NULL;
        *counter = (Counter){.owner = owner, .name = name};
        uint32_t *end = counter_chain(state, owner);
        while (*end) end = &counter_at(state, *end)->next;
        *end = ability_state(state)->counters.count;
    }
    counter->value = num_saturate(value);
    return counter;
}

Num operation_apply(Operation operation, Num value, Num amount) {
    switch (operation) {
    case OPERATION_ADD: return num_add(value, amount);
    case OPERATION_MUL: return num_mul(value, amount);
    case OPERATION_MIN: return int_min(value, amount);
    case OPERATION_MAX: return int_max(value, amount);
    default: return amount;
    }
}

Num modifier_apply(Firing *firing, const Modifier *modifier, Num value) {
    return operation_apply(modifier->operation, value, expression_value(firing, &modifier->amount));
}

void stat_explain_step(JsonWriter *writer, const char *key, const char *cause, Operation operation, Num amount,
                       Num value) {
    json_begin_object(writer, NULL);
    json_write_string(writer, key, cause);
    json_write_string(writer, "operation", operation_names[operation]);
    json_write_num(writer, "amount", amount);
    json_write_num(writer, "value", value);
    json_end_object(writer);
}

// `stat` is NULL for a counter. `steps` is NULL or an open list.
static OUT_OF_LINE Num walk_statuses(State *state, Subject subject, const Stat *stat, Word counter, Num value,
                                     JsonWriter *steps) {
    AbilityState *abilities = ability_state(state);
    const Bearer *bearer = language_of(state)->bearer(state, subject);
    abilities->resolving = true;
    for (uint32_t link = bearer->first_status; link; link = attachment_at(state, link)->next) {
        const Attachment *entry = attachment_at(state, link);
        if (entry->dormant) continue;
        EACH(const Modifier, modifier, entry->status->modify) {
            if (modifier->name.stat != stat || (!stat && modifier->name.word != counter)) continue;
            Num amount = modifier->amount.constant;
            if (modifier->amount.phrase.term) {
                Firing firing = attachment_firing(state, entry, NULL);
                amount = expression_value(&firing, &modifier->amount);
            }
            value = operation_apply(modifier->operation, value, amount);
            if (steps)
                stat_explain_step(steps, "status", entry->status->definition.id, modifier->operation, amount, value);
        }
    }
    if (language_of(state)->adjust) value = language_of(state)->adjust(state, subject, stat, counter, value, steps);
    abilities->resolving = false;
    return value;
}

// `bearer` is the subject's, or NULL.
static inline Num apply_to_bearer(State *state, Subject subject, const Bearer *bearer, const Stat *stat, Word counter,
                                  Num value, JsonWriter *steps) {
    if (!bearer || !(bearer->first_status | (bearer->modified & BEARER_ADJUSTED))) return value;
    const bool untouched = stat && !(bearer->modified & (stat_bit(state, stat) | BEARER_ADJUSTED));
    return untouched || ability_state(state)->resolving ? value
                                                        : walk_statuses(state, subject, stat, counter, value, steps);
}

static inline Num apply_statuses(State *state, Subject subject, const Stat *stat, Num value, JsonWriter *steps) {
    const Bearer *bearer = subject ? language_of(state)->bearer(state, subject) : NULL;
    return apply_to_bearer(state, subject, bearer, stat, 0, value, steps);
}

static OUT_OF_LINE Num overridden(State *state, Subject subject, const Stat *stat) {
    const uint32_t *first = subject ? counter_chain(state, subject) : NULL;
    for (uint32_t link = first ? *first : 0; link; link = counter_at(state, link)->next)
        if (counter_at(state, link)->overrides == stat_bit(state, stat)) return counter_at(state, link)->value;
    return stat->get(state, subject);
}

Num stat_base(State *state, Subject subject, const Stat *stat) {
    return stat->modifiable && !stat->set ? overridden(state, subject, stat) : stat->get(state, subject);
}

Num stat_value(State *state, Subject subject, const Stat *stat) {
    const Num base = stat_base(state, subject, stat);
    return stat->modifiable ? apply_statuses(state, subject, stat, base, NULL) : base;
}

Num stat_modify(State *state, Subject subject, const Stat *stat, Num plain) {
    const Num override = stat_base(state, subject, stat) - stat->get(state, subject);
    return apply_statuses(state, subject, stat, num_add(plain, override), NULL);
}

void stat_set(State *state, Subject subject, const Stat *stat, Num value) {
    if (stat->set) {
        stat->set(state, subject, value);
        return;
    }
    const Word name = words_find(&state->game->words, stat->name);
    Counter *override = subject && name ? store_counter(state, subject, name, value) : NULL;
    if (!override) return;
    const Language *language = language_of(state);
    override->overrides = stat_bit(state, stat);
    language->bearer(state, subject)->modified |= override->overrides;
    if (language->changed) language->changed(state, subject);
}

static Num counter_base(State *state, Subject owner, Word name) {
    const Counter *counter = find_counter(state, owner, name);
    return counter ? counter->value : language_of(state)->initial_counter(state, owner, name);
}

Num counter_get(State *state, Subject owner, Word name) {
    const Bearer *bearer = owner && owner != ID_UNKNOWN ? language_of(state)->bearer(state, owner) : NULL;
    if (!bearer) return counter_base(state, owner, name);
    const Counter *counter = find_in_chain(state, bearer->first_counter, name);
    const Num base = counter ? counter->value : language_of(state)->initial_counter(state, owner, name);
    return apply_to_bearer(state, owner, bearer, NULL, name, base, NULL);
}

void counter_set(State *state, Subject owner, Word name, Num value) {
    store_counter(state, owner, name, value);
}

bool counter_exists(State *state, Subject owner, Word name) {
    return find_counter(state, owner, name) || language_of(state)->initial_counter(state, owner, name);
}

static OUT_OF_LINE Subject named_subject(Firing *firing, Whose whose) {
    const Language *language = language_of(firing->state);
    switch (whose) {
    case WHOSE_SELF: return subject_entity(firing->state, firing->self);
    case WHOSE_TARGET:
        if (firing->if_target && !firing->in_where) return subject_entity(firing->state, firing->if_target);
        return subject_entity(firing->state, firing->candidate);
    case WHOSE_OWNER: return language->owner(firing);
    case WHOSE_OPPONENT: return language->opponent(firing);
    case WHOSE_TRIGGERER: return subject_entity(firing->state, firing->triggerer);
    case WHOSE_EVENT: return firing->event ? firing->event->entity : 0;
    default: return 0;
    }
}

static inline Subject whose_subject(Firing *firing, Whose whose, Subject bare) {
    return whose == WHOSE_BARE ? subject_entity(firing->state, bare) : named_subject(firing, whose);
}

Subject stat_name_subject(Firing *firing, const StatName *name, Subject bare) {
    return whose_subject(firing, name->whose, bare);
}

Num stat_name_value(Firing *firing, const StatName *name) {
    if (!name->word) return firing->event ? num_saturate(firing->event->value) : 0; // event.value
    State *state = firing->state;
    const Subject subject = whose_subject(firing, name->whose, firing->in_where ? firing->candidate : firing->self);
    if (!subject && name->whose != WHOSE_STATE && name->whose != WHOSE_BARE) return 0;
    if (!name->stat) return counter_get(state, subject, name->word);
    return name->whose == WHOSE_STATE ? name->stat->get(state, 0) : stat_value(state, subject, name->stat);
}

void stat_name_change(Firing *firing, const StatName *name, Operation operation, Num amount) {
    State *state = firing->state;
    const Subject subject = whose_subject(firing, name->whose, firing->candidate);
    if (!subject && name->whose != WHOSE_STATE && name->whose != WHOSE_BARE) return;
    if (name->stat)
        stat_set(state, subject, name->stat, operation_apply(operation, stat_base(state, subject, name->stat), amount));
    else
        counter_set(state, subject, name->word,
                    operation_apply(operation, counter_base(state, subject, name->word), amount));
}

bool stat_get_named(State *state, Subject subject, const char *name, Num *out) {
    const Language *language = language_of(state);
    const Stat *stat = subject ? stat_find(language, name) : state_stat_find(language, name);
    if (stat) {
        *out = stat_value(state, subject, stat);
        return true;
    }
    const Word word = words_find(&state->game->words, name);
    if (!word || !counter_is_named((const AbilityGame *)state->game, word)) return false;
    *out = counter_get(state, subject, word);
    return true;
}

const Stat *state_stat_find(const Language *language, const char *name) {
    EACH(const Stat, stat, language->state_stats)
        if (text_equals_any_case(stat->name, name)) return stat;
    return NULL;
}

void stats_explain(State *state, Subject subject, JsonWriter *writer, const char *key) {
    json_begin_object(writer, key);
    EACH(const Stat, stat, language_of(state)->stats) {
        Num value = stat_base(state, subject, stat);
        json_begin_object(writer, stat->name);
        json_write_num(writer, "base", value);
        json_begin_array(writer, "modifiers");
        if (stat->modifiable) value = apply_statuses(state, subject, stat, value, writer);
        json_end_array(writer);
        json_write_num(writer, "value", value);
        json_end_object(writer);
    }
    json_end_object(writer);
}

static void describe_counter(State *state, Subject owner, Word name, JsonWriter *writer, const char *key, bool *begun) {
    if (!*begun) json_begin_object(writer, key);
    *begun = true;
    json_write_num(writer, words_text(&state->game->words, name), counter_get(state, owner, name));
}

static bool counter_is_hidden(const State *state, const Counter *counter) {
    return words_text(&state->game->words, counter->name)[0] == '.';
}

void counters_describe(State *state, Subject owner, const CounterValues *initial, JsonWriter *writer, const char *key) {
    bool begun = false;
    EACH(const CounterValue, counter, *initial)
        if (!find_counter(state, owner, counter->name))
            describe_counter(state, owner, counter->name, writer, key, &begun);
    const uint32_t *first = counter_chain(state, owner);
    for (uint32_t link = first ? *first : 0; link; link = counter_at(state, link)->next)
        if (!counter_at(state, link)->overrides && !counter_is_hidden(state, counter_at(state, link)))
            describe_counter(state, owner, counter_at(state, link)->name, writer, key, &begun);
    if (begun) json_end_object(writer);
}
