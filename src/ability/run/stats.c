// Stats and counters as resolved: the plain value, then any override, then each status's modifiers in order.
#include "ability/run/stats.h"

#include "ability/endings.h"
#include "ability/run/fractions.h"
#include "ability/run/long_chains.h"

const Stat *stat_find(const Language *language, const char *name) {
    EACH(const Stat, stat, language->stats)
        if (text_equals_any_case(stat->name, name)) return stat;
    return NULL;
}

const Stat *game_stat_find(const Game *game, const char *name, bool of_state) {
    const Language *language = game->ruleset->language;
    const Stat *stat = of_state ? state_stat_find(language, name) : stat_find(language, name);
    if (!stat || !stat->yields) return stat;
    const Word word = words_find(&game->words, name);
    return counter_is_named((const AbilityGame *)game, word) || resource_find(game, word) ? NULL : stat;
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
        if (owner && language_of(state)->counter_added) language_of(state)->counter_added(state, owner);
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

// `stat` is NULL for a counter. `value` and the result are times `scale`. `steps` is NULL or an open list.
static OUT_OF_LINE Num walk_statuses(State *state, Subject subject, const Stat *stat, Word counter, Num value,
                                     int64_t scale, JsonWriter *steps) {
    AbilityState *abilities = ability_state(state);
    const Bearer *bearer = language_of(state)->bearer(state, subject);
    abilities->resolving = true;
    StatMemo memo = {subject, counter, stat, scale, .base = value, .value = value};
    if (abilities->stat_memos.count && !steps) stat_memo_recall(state, &memo);
    value = memo.value;
    bool is_steady = true; // so far, no modifier has read anything that can change
    uint32_t walked = 0;
    const uint32_t first = memo.link ? attachment_at(state, memo.link)->next : bearer->first_status;
    for (uint32_t link = first; link; link = attachment_at(state, link)->next) {
        const Attachment *entry = attachment_at(state, link);
        if (entry->dormant) continue;
        EACH(const Modifier, modifier, entry->status->modify) {
            if (modifier->name.stat != stat || (!stat && modifier->name.word != counter)) continue;
            Num amount = modifier->amount.constant;
            memo.is_modified |= is_steady;
            if (modifier->amount.phrase.term) {
                Firing firing = attachment_firing(state, entry, NULL);
                amount = expression_value(&firing, &modifier->amount);
                is_steady &= !entry->status->changeable;
            }
            const Num scaled = modifier->operation == OPERATION_MUL ? amount : amount * scale;
            value = operation_apply(modifier->operation, value, scaled);
            if (steps)
                stat_explain_step(steps, "status", entry->status->definition.id, modifier->operation, amount, value);
        }
        if (is_steady && ++walked > LONG_CHAIN) {
            memo.value = value;
            memo.link = link;
        }
    }
    if (walked > LONG_CHAIN) stat_memo_keep(state, &memo);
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
                                                        : walk_statuses(state, subject, stat, counter, value, 1, steps);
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

// Armour against a declared kind is a counter, which starts at what the template's `armor` says.
static ALWAYS_INLINE Num counter_initial(State *state, Subject owner, Word name) {
    const Language *language = language_of(state);
    const Num initial = language->initial_counter(state, owner, name);
    if (!model_game(state->game)->damage_kinds.count || !owner || !language->armor_of) return initial;
    const Armor *armor = language->armor_of(state, owner);
    return armor ? initial + counter_values_get(&armor->declared, name) : initial;
}

static inline Num counter_within_bounds(const State *state, Word name, Num value) {
    return model_game(state->game)->stats.count ? counter_bounded(state->game, name, value) : value;
}

Num counter_base(State *state, Subject owner, Word name) {
    const Counter *counter = find_counter(state, owner, name);
    return counter ? counter->value : counter_initial(state, owner, name);
}

Num counter_get(State *state, Subject owner, Word name) {
    const Bearer *bearer = owner && owner != ID_UNKNOWN ? language_of(state)->bearer(state, owner) : NULL;
    if (!bearer) return counter_base(state, owner, name);
    const Counter *counter = find_in_chain(state, bearer->first_counter, name);
    const Num base = counter ? counter->value : counter_initial(state, owner, name);
    return counter_within_bounds(state, name, apply_to_bearer(state, owner, bearer, NULL, name, base, NULL));
}

void counter_set(State *state, Subject owner, Word name, Num value) {
    store_counter(state, owner, name, counter_within_bounds(state, name, value));
}

bool counter_exists(State *state, Subject owner, Word name) {
    return find_counter(state, owner, name) || counter_initial(state, owner, name);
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

static bool whose_is_the_firings(Whose whose) {
    return whose == WHOSE_OWNER || whose == WHOSE_SELF || whose == WHOSE_STATE;
}

static SeatMask named_wallets(Firing *firing, Whose whose, Subject bare) {
    const Subject subject = whose_is_the_firings(whose) ? 0 : whose_subject(firing, whose, bare);
    return language_of(firing->state)->wallets_of(firing, subject);
}

// The seat whose resource or score a name means, or -1. With no prefix, what is on no side means the firing's.
static int32_t named_seat(Firing *firing, Whose whose, Subject bare) {
    if (language_of(firing->state)->wallets_of) return (int32_t)int_lowest_bit(named_wallets(firing, whose, bare));
    if (whose_is_the_firings(whose)) return firing->seat;
    const Subject subject = whose_subject(firing, whose, bare);
    const int32_t seat = subject ? language_of(firing->state)->seat_of(firing->state, subject) : -1;
    return seat < 0 && whose == WHOSE_BARE ? firing->seat : seat;
}

static OUT_OF_LINE Num seat_number_value(Firing *firing, const StatName *name) {
    State *state = firing->state;
    const int32_t seat = named_seat(firing, name->whose, firing->in_where ? firing->candidate : 0);
    if (name->resource) return wallet_get(state, seat, name->resource);
    Num score = 0;
    return seat >= 0 && seat < state->seats.count && seat_score(state, seat, &score) ? score : 0;
}

static OUT_OF_LINE void resource_change(Firing *firing, const StatName *name, Operation operation, Num amount) {
    State *state = firing->state;
    const int32_t seat = named_seat(firing, name->whose, firing->candidate);
    const Num changed = operation_apply(operation, wallet_get(state, seat, name->resource), amount);
    wallet_set(state, seat, name->resource, changed, firing->self & SUBJECT_PLACE ? 0 : firing->self);
}

// The name of a resource, if a stat of the state stands for one in a level where each seat has its own.
static StatName name_among_wallets(const State *state, const StatName *name) {
    const bool has_wallets = state->seats.count > 1 && language_of(state)->wallets_of;
    const Resource *resource = has_wallets && name->stat ? resource_find(state->game, name->word) : NULL;
    return resource ? (StatName){.word = name->word, .whose = name->whose, .resource = resource} : *name;
}

static OUT_OF_LINE Num state_stat_value(Firing *firing, const StatName *name) {
    const StatName meant = name_among_wallets(firing->state, name);
    return meant.resource ? seat_number_value(firing, &meant) : name->stat->get(firing->state, 0);
}

Num stat_name_value(Firing *firing, const StatName *name) {
    if (name->resource || name->is_score) return seat_number_value(firing, name);
    if (!name->word) return firing->event ? num_saturate(firing->event->value) : 0; // event.value
    State *state = firing->state;
    const Subject subject = whose_subject(firing, name->whose, firing->in_where ? firing->candidate : firing->self);
    if (!subject && name->whose != WHOSE_STATE && name->whose != WHOSE_BARE) return 0;
    if (!name->stat) return counter_get(state, subject, name->word);
    return name->whose == WHOSE_STATE ? state_stat_value(firing, name) : stat_value(state, subject, name->stat);
}

// `stat` is NULL for a counter.
static int64_t apply_statuses_fine(State *state, Subject subject, const Stat *stat, Word counter, Num base) {
    assert(!language_of(state)->adjust);
    const Bearer *bearer = subject && subject != ID_UNKNOWN ? language_of(state)->bearer(state, subject) : NULL;
    if (!bearer || !bearer->first_status || ability_state(state)->resolving) return base * NUM_ONE;
    return walk_statuses(state, subject, stat, counter, base * NUM_ONE, NUM_ONE, NULL);
}

int64_t stat_value_fine(State *state, Subject subject, const Stat *stat) {
    const Num base = stat_base(state, subject, stat);
    return stat->modifiable ? apply_statuses_fine(state, subject, stat, 0, base) : base * NUM_ONE;
}

int64_t stat_name_value_fine(Firing *firing, const StatName *name) {
    State *state = firing->state;
    const bool is_of_subject = name->word && !name->resource && !name->is_score;
    const Subject subject = is_of_subject ? whose_subject(firing, name->whose, firing->self) : 0;
    if (!subject) return stat_name_value(firing, name) * NUM_ONE;
    if (name->stat) return stat_value_fine(state, subject, name->stat);
    const int64_t fine =
        apply_statuses_fine(state, subject, NULL, name->word, counter_base(state, subject, name->word));
    const Num rounded = int_divide(fine, NUM_ONE, ROUND_NEAREST);
    const Num bounded = counter_within_bounds(state, name->word, rounded);
    return bounded == rounded ? fine : bounded * NUM_ONE;
}

// A stat that statuses can modify is an entity's own, and carries its fraction there. Any other is a seat's.
static OUT_OF_LINE Num amount_after_carry(Firing *firing, const StatName *name, Num amount) {
    State *state = firing->state;
    const Subject subject = whose_subject(firing, name->whose, firing->candidate);
    if (name->stat && name->stat->modifiable)
        return subject ? fraction_carry(state, name->word, subject, 0, amount) : amount;
    const int32_t seat = named_seat(firing, name->whose, firing->candidate);
    // A stat named after a resource shows the wallet only on those who can spend from it.
    const Resource *shown = name->stat ? resource_find(state->game, name->word) : NULL;
    if (shown && name->stat->get(state, subject) != wallet_get(state, seat, shown)) return amount;
    return fraction_carry(state, name->word, 0, seat, amount);
}

static void change_named(Firing *firing, const StatName *name, Operation operation, Num amount) {
    const bool may_be_whole = name->resource || (name->stat && name->stat->set);
    if (may_be_whole && operation == OPERATION_ADD && amount % NUM_ONE)
        amount = amount_after_carry(firing, name, amount);
    if (name->resource) {
        resource_change(firing, name, operation, amount);
        return;
    }
    State *state = firing->state;
    const Subject subject = whose_subject(firing, name->whose, firing->candidate);
    if (!subject && name->whose != WHOSE_STATE && name->whose != WHOSE_BARE) return;
    if (name->stat)
        stat_set(state, subject, name->stat, operation_apply(operation, stat_base(state, subject, name->stat), amount));
    else
        counter_set(state, subject, name->word,
                    operation_apply(operation, counter_base(state, subject, name->word), amount));
}

static OUT_OF_LINE void change_among_wallets(Firing *firing, const StatName *name, Operation operation, Num amount) {
    const StatName meant = name->whose == WHOSE_STATE ? name_among_wallets(firing->state, name) : *name;
    if (!meant.resource) {
        change_named(firing, name, operation, amount);
        return;
    }
    for (SeatMask left = named_wallets(firing, meant.whose, firing->candidate); left; left &= left - 1) {
        Firing own = *firing;
        own.wallet = (int32_t)int_lowest_bit(left) + 1;
        change_named(&own, &meant, operation, amount);
    }
}

void stat_name_change(Firing *firing, const StatName *name, Operation operation, Num amount) {
    const bool may_be_a_wallet = name->resource || name->whose == WHOSE_STATE;
    if (may_be_a_wallet && language_of(firing->state)->wallets_of)
        change_among_wallets(firing, name, operation, amount);
    else
        change_named(firing, name, operation, amount);
}

bool stat_get_named(State *state, Subject subject, const char *name, Num *out) {
    const Stat *stat = game_stat_find(state->game, name, !subject);
    const Word word = words_find(&state->game->words, name);
    const Resource *resource = resource_find(state->game, word);
    if (stat)
        *out = stat_value(state, subject, stat);
    else if (counter_is_named((const AbilityGame *)state->game, word))
        *out = counter_get(state, subject, word);
    else if (resource && language_of(state)->wallets_of)
        *out = wallet_get(state, named_seat(&(Firing){.state = state}, WHOSE_BARE, subject), resource);
    else if (resource)
        *out = wallet_get(state, subject ? language_of(state)->seat_of(state, subject) : 0, resource);
    else
        return false;
    return true;
}

const Stat *state_stat_find(const Language *language, const char *name) {
    EACH(const Stat, stat, language->state_stats)
        if (text_equals_any_case(stat->name, name)) return stat;
    return NULL;
}

// `stat` is NULL for a counter.
static void explain_one(State *state, Subject subject, const Stat *stat, Word counter, JsonWriter *writer) {
    Num value = stat ? stat_base(state, subject, stat) : counter_base(state, subject, counter);
    json_begin_object(writer, stat ? stat->name : words_text(&state->game->words, counter));
    json_write_num(writer, "base", value);
    json_begin_array(writer, "modifiers");
    if (!stat || stat->modifiable)
        value =
            apply_to_bearer(state, subject, language_of(state)->bearer(state, subject), stat, counter, value, writer);
    json_end_array(writer);
    json_write_num(writer, "value", stat ? value : counter_within_bounds(state, counter, value));
    json_end_object(writer);
}

void stats_explain(State *state, Subject subject, JsonWriter *writer, const char *key) {
    const ModelGame *game = model_game(state->game);
    json_begin_object(writer, key);
    EACH(const Stat, stat, language_of(state)->stats)
        if (!stat->yields || game_stat_find(state->game, stat->name, false))
            explain_one(state, subject, stat, 0, writer);
    for (uint32_t i = 0; i < game->stats.count; i++)
        explain_one(state, subject, NULL, ((const Definition *)section_at(&game->stats, i))->word, writer);
    for (uint32_t i = 0; i < game->damage_kinds.count; i++) {
        const DamageType *kind = section_at(&game->damage_kinds, i);
        const bool is_own = kind->armor_counter && (!kind->meets || kind->meets == kind->definition.word);
        if (is_own && !section_find(&game->stats, kind->armor_counter))
            explain_one(state, subject, NULL, kind->armor_counter, writer);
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
    const Section *declared = &model_game(state->game)->stats;
    const bool is_entity = declared->count && owner && language_of(state)->template_of(state, owner);
    for (uint32_t i = 0; is_entity && i < declared->count; i++) {
        const Word name = ((const Definition *)section_at(declared, i))->word;
        if (!find_counter(state, owner, name) && !counter_values_find(initial, name))
            describe_counter(state, owner, name, writer, key, &begun);
    }
    const uint32_t *first = counter_chain(state, owner);
    for (uint32_t link = first ? *first : 0; link; link = counter_at(state, link)->next)
        if (!counter_at(state, link)->overrides && !counter_is_hidden(state, counter_at(state, link)))
            describe_counter(state, owner, counter_at(state, link)->name, writer, key, &begun);
    if (begun) json_end_object(writer);
}
