// The fields of damage and healing, immunity, armour after modifiers, pulses and shields.
#include "ability/damage.h"

#include "ability/run/stats.h"

#include <assert.h>

static const char *const both_ends_of_a_roll[] = {"min", "max", NULL};

static const Field damage_effect_fields[] = {
    {"kind", DAMAGE_TYPE, AT(DamageEffect, kind), "Which armour it meets: a built-in kind, or one in `damage_kinds`."},
    {"amount", FIELD_SHORTCUT, .help = "Short for equal min and max.", .choices = both_ends_of_a_roll},
    {"min", EXPRESSION, AT(DamageEffect, min), "The lowest roll."},
    {"max", EXPRESSION, AT(DamageEffect, max), "The highest roll; by default the lowest."},
    {"pierce", EXPRESSION, AT(DamageEffect, pierce), "Armour that it ignores; poison ignores none.", .max = NUM_ONE},
};

static const Json *written_field(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return json_is(value, JSON_NULL) ? NULL : value;
}

static void finish_damage_base(Loader *loader, const Json *value, void *object) {
    DamageEffect *damage = object;
    const Json *min = written_field(value, "min"), *max = written_field(value, "max");
    damage->has_kind = written_field(value, "kind") != NULL;
    damage->is_fixed = !max || (min && json_equal(min, max));
    if (!max)
        damage->max = damage->min;
    else if (!damage->min.phrase.term && !damage->max.phrase.term && damage->min.constant > damage->max.constant)
        problem_error(loader->problems, value, "out_of_bounds", "`min` is above `max`"); // either may be inherited
}

const Shape damage_base_shape = {"common_damage", "What damage has in every ruleset.",
                                 SHAPE_OF(DamageEffect, damage_effect_fields), .shorthand = "amount",
                                 .finish = finish_damage_base};

static void finish_damage_effect(Loader *loader, const Json *value, void *object) {
    (void)object;
    if (!written_field(value, "min") && !written_field(value, "max"))
        problem_error(loader->problems, value, "missing_field", "missing field \"amount\"");
}

const Shape damage_effect_shape = {"damage",
                                   "How hard something hits.",
                                   .size = sizeof(DamageEffect),
                                   .base = &damage_base_shape,
                                   .shorthand = "amount",
                                   .finish = finish_damage_effect};

static const Field heal_effect_fields[] = {
    {"amount", EXPRESSION, AT(HealEffect, amount), "Health to restore, up to the maximum.", .flags = FIELD_REQUIRED},
};

const Shape heal_effect_shape = {"heal", "How much to heal.", SHAPE_OF(HealEffect, heal_effect_fields),
                                 .shorthand = "amount"};

// A status may not have been read yet, so this looks at what is written.
static const char *written_family(const Definition *status, uint32_t index) {
    const Json *families = json_get(status->source, "family");
    const uint32_t count = json_is(families, JSON_ARRAY) ? families->count : 1;
    return index < count ? json_string(json_item(families, index)) : NULL;
}

static bool status_goes_by(const Definition *status, const char *name) {
    for (uint32_t i = 0; written_family(status, i); i++)
        if (strcmp(written_family(status, i), name) == 0) return true;
    return strcmp(status->id, name) == 0;
}

// Counts the statuses that have the name as their id or a family, and lists them unless `out` is NULL.
static uint32_t statuses_named(const Section *statuses, const char *name, const Status **out) {
    uint32_t count = 0;
    for (uint32_t i = 0; name && i < statuses->count; i++) {
        if (!status_goes_by(section_at(statuses, i), name)) continue;
        if (out) out[count] = section_at(statuses, i);
        count++;
    }
    return count;
}

static bool refuse_immunity(Loader *loader, const Section *statuses, const Json *item) {
    Suggestion suggestion = {.typed = item->text};
    damage_types_suggest(&loader_model(loader)->base, &suggestion);
    for (uint32_t i = 0; i < statuses->count; i++) {
        const Definition *status = section_at(statuses, i);
        suggestion_offer(&suggestion, status->id);
        for (uint32_t j = 0; written_family(status, j); j++) suggestion_offer(&suggestion, written_family(status, j));
    }
    problem_error(loader->problems, item, "unknown_reference",
                  "\"%s\" is neither a damage kind nor a status or its family", item->text);
    problem_suggest(loader->problems, &suggestion);
    return false;
}

// A name that is both a kind and a status, as `poison` may well be, means both.
static bool load_immunity(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    Immunity *immunity = slot;
    const uint32_t count = value->type == JSON_ARRAY ? value->count : 1;
    const Section *section = loader_section(loader, "statuses");
    if (!loader_spend(loader, value, (uint64_t)count * section->count / 16)) return false;
    size_t room = 1;
    for (uint32_t i = 0; i < count; i++) room += statuses_named(section, json_string(json_item(value, i)), NULL);
    const Status **statuses = arena_new(loader->arena, room, sizeof(const Status *));
    if (!statuses) return false;
    bool loaded = true;
    for (uint32_t i = 0; i < count; i++) {
        const Json *item = value->type == JSON_ARRAY ? value->items[i] : value;
        if (item->type != JSON_STRING) {
            loaded = problem_error(loader->problems, item, "wrong_type", "expected a damage kind or a status, not %s",
                                   json_type_name(item->type));
            continue;
        }
        const DamageType *kind = damage_type_find(&loader_model(loader)->base, item->text);
        const uint32_t named = statuses_named(section, item->text, statuses + immunity->statuses.count);
        if (kind) immunity->kinds |= UINT64_C(1) << kind->bit;
        immunity->statuses.count += named;
        if (!kind && !named) loaded = refuse_immunity(loader, section, item);
    }
    if (immunity->statuses.count) immunity->statuses.items = statuses;
    return loaded;
}

static void hash_immunity(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    const Immunity *immunity = slot;
    hasher_add(hasher, immunity->kinds);
    EACH(const Status *const, status, immunity->statuses) hasher_add(hasher, (*status)->definition.hash);
}

static void describe_immunity(Schema *schema, const Field *field) {
    (void)field;
    schema_field(schema, &(const Field){.type = FIELD_LIST, ITEMS(Word, FIELD_WORD)});
}

const Codec immunity_codec = {.load = load_immunity, .hash = hash_immunity, .schema = describe_immunity};

bool immunity_has_status(const Immunity *immunity, const Status *status) {
    EACH(const Status *const, resisted, immunity->statuses)
        if (*resisted == status) return true;
    return false;
}

static const Armor *armor_or_none(State *state, Subject subject) {
    static const Armor none = {0};
    const Armor *armor = language_of(state)->armor_of(state, subject);
    return armor ? armor : &none;
}

Num armor_get_physical(State *state, Subject subject) {
    return armor_or_none(state, subject)->physical;
}

Num armor_get_magical(State *state, Subject subject) {
    return armor_or_none(state, subject)->magical;
}

Num armor_get_poison(State *state, Subject subject) {
    return armor_or_none(state, subject)->poison;
}

Num armor_get_incoming(State *state, Subject subject) {
    return armor_or_none(state, subject)->incoming;
}

Num armor_get_magical_incoming(State *state, Subject subject) {
    return armor_or_none(state, subject)->magical_incoming;
}

void armor_stats_find(AbilityGame *game) {
    const Language *language = game->base.ruleset->language;
    EACH(const Stat, stat, language->stats) {
        if (stat->get != armor_get_physical) continue;
        game->armor_stats = stat;
        game->armor_stat_bits = ((UINT64_C(1) << ARMOR_STAT_COUNT) - 1) << (stat - language->stats.items);
    }
    // What the ruleset applies on top of statuses may change armour too.
    if (game->armor_stats) game->armor_stat_bits |= BEARER_ADJUSTED;
}

Num damage_effect_roll(Firing *firing, const DamageEffect *damage) {
    const Num min = int_max(expression_value(firing, &damage->min), 0);
    if (damage->is_fixed) return min;
    const Num max = int_max(expression_value(firing, &damage->max), min);
    return min == max ? min : damage_roll_evenly(min, max, language_of(firing->state)->draw(firing, RANDOM_DAMAGE));
}

Num damage_effect_pierce(Firing *firing, const DamageEffect *damage) {
    return int_clamp(expression_value(firing, &damage->pierce), 0, NUM_ONE);
}

// The stat behind a built-in slot.
static const Stat *armor_stat(const State *state, ArmorSlot slot) {
    const Stat *first = ((const AbilityGame *)state->game)->armor_stats;
    assert(first && slot != ARMOR_NONE && slot != ARMOR_DECLARED);
    return first + (slot - ARMOR_PHYSICAL);
}

static Num incoming_multiplier(State *state, Id id, uint32_t row) {
    const Num limit = model_game(state->game)->rules->incoming_limit;
    const Num value = stat_value(state, id, ((const AbilityGame *)state->game)->armor_stats + row);
    return int_clamp(value, 0, limit ? limit : NUM_LIMIT);
}

OUT_OF_LINE Resistance modified_resistance(State *state, DamageVictim victim, const DamageType *kind, Num pierce) {
    const bool is_modified = victim.bearer->modified & ((const AbilityGame *)state->game)->armor_stat_bits;
    Armor armor = *victim.armor;
    Num value = armor_against(&armor, kind);
    if (is_modified) {
        armor.incoming = incoming_multiplier(state, victim.id, ARMOR_STAT_INCOMING);
        armor.magical_incoming = incoming_multiplier(state, victim.id, ARMOR_STAT_MAGICAL_INCOMING);
    }
    if (kind->slot == ARMOR_DECLARED)
        value = counter_get(state, victim.id, kind->armor_counter);
    else if (is_modified && kind->slot != ARMOR_NONE)
        value = stat_value(state, victim.id, armor_stat(state, kind->slot));
    return resistance_make(&armor, kind, value, pierce);
}

static Num shredded(Num armor, Num amount) {
    return int_max(armor - amount, 0);
}

void armor_shred(State *state, Id entity, const DamageType *kind, Num amount) {
    if (kind->slot == ARMOR_DECLARED) {
        const Num armor = counter_base(state, entity, kind->armor_counter);
        if (armor > 0) counter_set(state, entity, kind->armor_counter, shredded(armor, amount));
        return;
    }
    const Stat *stat = armor_stat(state, kind->slot == ARMOR_NONE ? ARMOR_PHYSICAL : kind->slot);
    stat_set(state, entity, stat, shredded(stat_base(state, entity, stat), amount));
}

// The fraction is a hidden counter, so an entity that never carries one takes no room for it.
Num pulse_land(State *state, Id entity, PulseKind kind, Num amount) {
    assert(entity && amount >= 0);
    if (amount % NUM_ONE == 0) return amount;
    const Word name = ((const AbilityGame *)state->game)->pulse_counters[kind];
    const Num total = amount + int_clamp(counter_get(state, entity, name), 0, NUM_ONE - 1);
    counter_set(state, entity, name, total % NUM_ONE);
    return total - total % NUM_ONE;
}

Num shields_absorb(State *state, Id bearer, uint32_t kind_bit, Num amount) {
    const Bearer *chains = language_of(state)->bearer(state, bearer);
    if (!chains || !(chains->triggers & BEARER_SHIELDED)) return amount;
    for (uint32_t link = chains->first_status; link && amount > 0; link = attachment_at(state, link)->next) {
        Attachment *entry = attachment_at(state, link);
        const Shield *shield = entry->status ? entry->status->shield : NULL;
        if (!shield || entry->dormant || !((shield->kinds >> kind_bit) & 1)) continue;
        const Num absorbed = int_min(amount, entry->shield);
        amount -= absorbed;
        entry->shield -= absorbed;
        const bool spent = !entry->shield;
        shield_announce(state, link);
        if (spent) status_detach(state, link);
    }
    return amount;
}

Num healing_receive(State *state, Id entity, Num amount, Num missing, bool is_pulse) {
    if (amount <= 0 || missing <= 0) return 0;
    return int_min(is_pulse ? pulse_land(state, entity, PULSE_HEALING, amount) : amount, missing);
}
