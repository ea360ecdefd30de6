// Damage kinds, armour, immunity and shields.
#include "ability/damage.h"

#include "ability/run/stats.h"

#include <assert.h>

const char *const damage_kind_names[] = {"physical", "magical", "explosion", "electric", "poison", "pure", NULL};

#define MULTIPLIER .initial = NUM_ONE, .max = NUM(1000)

static const Field armor_fields[] = {
    {"physical", FIELD_NUM, AT(Armor, physical),
     "The share of physical damage that it stops; half of it meets explosion and electric.", .max = NUM_ONE},
    {"magical", FIELD_NUM, AT(Armor, magical), "The share of magical damage that it stops.", .max = NUM_ONE},
    {"poison", FIELD_NUM, AT(Armor, poison), "The share of poison damage that it stops.", .max = NUM_ONE},
    {"incoming", FIELD_NUM, AT(Armor, incoming), "Multiplies all damage, before armour.", MULTIPLIER},
    {"magical_incoming", FIELD_NUM, AT(Armor, magical_incoming), "Multiplies magical damage, before that.", MULTIPLIER},
};

const Shape armor_shape = {"armor", "What it resists: 0.3 stops 30%.", SHAPE_OF(Armor, armor_fields)};

static bool find_kind(const char *name, DamageKind *kind) {
    for (*kind = 0; *kind < DAMAGE_KIND_COUNT; (*kind)++)
        if (text_equals_any_case(name, damage_kind_names[*kind])) return true;
    return false;
}

static bool refuse_immunity(Loader *loader, const Section *statuses, const Json *item) {
    Suggestion suggestion = {.typed = item->text};
    for (DamageKind kind = 0; kind < DAMAGE_KIND_COUNT; kind++) suggestion_offer(&suggestion, damage_kind_names[kind]);
    for (uint32_t i = 0; i < statuses->count; i++)
        suggestion_offer(&suggestion, ((const Definition *)section_at(statuses, i))->id);
    problem_error(loader->problems, item, "unknown_reference", "\"%s\" is neither a damage kind nor a status",
                  item->text);
    problem_suggest(loader->problems, &suggestion);
    return false;
}

// A name that is both a kind and a status, as `poison` may well be, means both.
static bool load_immunity(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    Immunity *immunity = slot;
    const uint32_t count = value->type == JSON_ARRAY ? value->count : 1;
    const Section *section = loader_section(loader, "statuses");
    const Status **statuses = arena_new(loader->arena, count, sizeof(const Status *));
    if (!statuses) return false;
    bool loaded = true;
    for (uint32_t i = 0; i < count; i++) {
        const Json *item = value->type == JSON_ARRAY ? value->items[i] : value;
        if (item->type != JSON_STRING) {
            loaded = problem_error(loader->problems, item, "wrong_type", "expected a damage kind or a status, not %s",
                                   json_type_name(item->type));
            continue;
        }
        DamageKind kind = DAMAGE_PHYSICAL;
        const bool is_kind = find_kind(item->text, &kind);
        const Status *status = section_find(section, words_find(loader->words, item->text));
        if (is_kind) immunity->kinds |= UINT32_C(1) << kind;
        if (status) statuses[immunity->statuses.count++] = status;
        if (!is_kind && !status) loaded = refuse_immunity(loader, section, item);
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

Num damage_roll(Num min, Num max, uint64_t draw) {
    const int64_t steps = INT64_C(1) << 30;
    const Num above_min = int_scale(max - min, (int64_t)(draw >> 34), steps, ROUND_UP);
    return NUM(num_to_int(min + above_min, ROUND_UP));
}

Num pulse_roll(Num min, Num max, uint64_t draw) {
    assert(0 <= min && min <= max);
    const Num step = min % NUM_ONE || max % NUM_ONE ? 1 : NUM_ONE;
    const uint64_t outcomes = (uint64_t)((max - min) / step) + 1;
    return min + step * (Num)wide_mul(draw, outcomes).high;
}

Num pulse_mitigate(Num amount, DamageKind kind, Num pierce, const Armor *armor) {
    if (kind == DAMAGE_MAGICAL) amount = num_mul(amount, armor->magical_incoming);
    amount = int_max(num_mul(amount, armor->incoming), 0);
    const Num whole = 2 * NUM_ONE;
    return int_scale(amount, whole - armor_doubled_share(kind, pierce, armor), whole, ROUND_NEAREST);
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

Num shields_absorb(State *state, Id bearer, DamageKind kind, Num amount) {
    const Bearer *chains = language_of(state)->bearer(state, bearer);
    for (uint32_t link = chains ? chains->first_status : 0; link && amount > 0;
         link = attachment_at(state, link)->next) {
        Attachment *entry = attachment_at(state, link);
        const Shield *shield = entry->status ? entry->status->shield : NULL;
        if (!shield || entry->dormant || !((shield->kinds >> kind) & 1)) continue;
        const Num absorbed = int_min(amount, entry->shield);
        amount -= absorbed;
        entry->shield -= absorbed;
        const bool spent = !entry->shield;
        shield_announce(state, link);
        if (spent) status_detach(state, link);
    }
    return amount;
}
