// What a card's ability has besides the common fields, and what is worked out from it once.
#include "cards/terms.h"

#include <string.h>

static const Field cost_changes = {.type = STAT_CHANGES, .size = sizeof(StatChanges)};
static const Field cost_number = {.type = FIELD_INT, .size = sizeof(int32_t), .max = AMOUNT_LIMIT};

// `2` is short for {mana: 2}, and `x` for all the mana there is.
static bool load_cost(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    if (value->type == JSON_OBJECT) return load_field(loader, &cost_changes, value, slot);
    int32_t mana = 0;
    if (json_string(value) && text_equals_any_case(value->text, "x"))
        value = json_new(loader->scratch, JSON_STRING, "mana", value);
    else if (!load_field(loader, &cost_number, value, &mana))
        return false;
    const Json *cost = json_with(loader->scratch, json_new(loader->scratch, JSON_OBJECT, NULL, value), "mana", value);
    return cost && load_field(loader, &cost_changes, cost, slot);
}

static void hash_cost(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)field;
    hash_field(hasher, words, &cost_changes, slot);
}

static void describe_cost(Schema *schema, const Field *field) {
    (void)field;
    const Field *const forms[] = {&cost_number, &cost_changes};
    json_begin_array(schema->writer, "anyOf");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        json_begin_object(schema->writer, NULL);
        schema_field(schema, forms[i]);
        json_end_object(schema->writer);
    }
    json_begin_object(schema->writer, NULL);
    json_write_string(schema->writer, "const", "x");
    json_end_object(schema->writer);
    json_end_array(schema->writer);
}

static const Codec cost_codec = {.load = load_cost, .hash = hash_cost, .schema = describe_cost};

static const Field ability_fields[] = {
    {"choose", FIELD_LIST, AT(CardAbility, options), "In place of `do`: its seat chooses one of these abilities.",
     ITEMS(const Ability *, ABILITY)},
    {"cost", FIELD_CUSTOM, AT(CardAbility, cost), "Of each use: mana, x for all of it, or a map of counters.",
     .codec = &cost_codec},
    {"exhaust", FIELD_BOOL, AT(CardAbility, exhaust), "A use needs a ready card, and exhausts it."},
    {"zone", FIELD_CHOICES, AT(CardAbility, zones), "Where its card must be; by default in play.",
     .choices = card_zone_names},
    {"text", FIELD_TEXT, AT(CardAbility, text), "Its rules text, in place of the generated one.",
     .flags = FIELD_UNHASHED},
};

static const Json *inherit_targeting(Loader *loader, const Json *ability, const Json *option) {
    if (!json_is(option, JSON_OBJECT) || json_get(option, "target")) return option;
    static const char *const keys[] = {"target", "where", "pick"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_get(ability, keys[i]) && !json_get(option, keys[i]))
            option = json_with(loader->scratch, option, keys[i], json_get(ability, keys[i]));
    return option;
}

// `choose` stands in place of `do`, so an option with no target of its own takes the ability's.
static const Json *prepare_ability(Loader *loader, const Json *value) {
    const Json *options = json_get(value, "choose");
    if (!json_is(options, JSON_ARRAY) || !json_get(value, "target")) return value;
    const Json **items = arena_new(loader->scratch, options->count, sizeof(const Json *));
    Json *list = json_new(loader->scratch, JSON_ARRAY, NULL, options);
    if (!items || !list) return NULL;
    for (uint32_t i = 0; i < options->count; i++) items[i] = inherit_targeting(loader, value, options->items[i]);
    if (loader->scratch->failed) return NULL;
    json_set_items(loader->scratch, list, items, options->count);
    return json_with(loader->scratch, value, "choose", list);
}

static bool has_tag(const Phrase *phrase, int32_t tag) {
    return phrase->term && phrase->term->tag == tag;
}

static bool is_constant(const Expression *expression, Num value) {
    return !expression->phrase.term && expression->constant == value;
}

static void refuse(Loader *loader, const Json *ability, const char *key, const char *message) {
    const Json *field = json_get(ability, key);
    problem_error(loader->problems, field ? field : ability, "bad_ability", "%s", message);
}

static bool aura_may_have(const Phrase *effect) {
    if (!phrase_is(effect, "add") && !phrase_is(effect, "set"))
        return has_tag(effect, TAG_AURA) || has_tag(effect, TAG_AURA_FIRST);
    EACH(const StatChange, change, *(const StatChanges *)effect->argument)
        if (change->name.whose == WHOSE_STATE || (change->name.stat && !change->name.stat->modifiable)) return false;
    return true;
}

static void check_aura(Loader *loader, const Json *value, const CardAbility *aura) {
    const Ability *base = &aura->base;
    EACH(const Phrase, effect, base->effects)
        if (!aura_may_have(effect))
            refuse(loader, value, "do",
                   "an ongoing ability can only give statuses, add or remove traits and abilities, and add to or set "
                   "attack, health, cost and counters");
    if (aura->aims || aura->asks || aura->options.count)
        refuse(loader, value, "target", "an ongoing ability cannot ask or be chosen for");
    if (phrase_is(&base->pick, "random")) refuse(loader, value, "pick", "an ongoing ability cannot pick at random");
    if (base->then.count || !is_constant(&base->chance, NUM_ONE) || !is_constant(&base->repeat, NUM_ONE))
        refuse(loader, value, "trigger", "an ongoing ability cannot have then, chance or repeat");
}

static void finish_ability(Loader *loader, const Json *value, void *object) {
    CardAbility *ability = object;
    const Ability *base = &ability->base;
    const int32_t trigger = ability_trigger(base);
    ability->trigger = BIT(trigger);
    ability->aims = has_tag(&base->target, TAG_CHOSEN);
    ability->asks = !ability->options.count && (has_tag(&base->target, TAG_ASK) || has_tag(&base->pick, TAG_ASK));
    if (ability->options.count && base->effects.count)
        refuse(loader, value, "choose", "give either do or choose, not both");
    if ((ability->cost.count || ability->exhaust) && trigger != TRIGGER_ACTIVATE && trigger != TRIGGER_NONE)
        refuse(loader, value, "trigger",
               "only an ability with the trigger activate can have a cost, or exhaust its card");
    if (trigger == TRIGGER_BEFORE_DAMAGE && (ability->aims || ability->asks || ability->options.count))
        refuse(loader, value, "trigger", "before_damage cannot wait for a choice; put that in an ability under then");
    if (trigger == TRIGGER_ONGOING) check_aura(loader, value, ability);
}

const Shape card_ability_shape = {"ability",
                                  "Something that a card, a status or a seat does.",
                                  SHAPE_OF(CardAbility, ability_fields),
                                  .base = &ability_shape,
                                  .prepare = prepare_ability,
                                  .finish = finish_ability};

static Sieve sift(const Phrase *condition);

static Sieve sift_all(const Phrases *conditions) {
    Sieve all = {UINT16_MAX, UINT16_MAX};
    EACH(const Phrase, condition, *conditions) all = sieve_both(all, sift(condition));
    return all;
}

static Sieve sift_any(const Phrases *conditions) {
    Sieve any = {0, 0};
    EACH(const Phrase, condition, *conditions) {
        const Sieve one = sift(condition);
        any = (Sieve){any.possible | one.possible, any.certain | one.certain};
    }
    return any;
}

static Sieve exactly(uint32_t bits) {
    return (Sieve){(uint16_t)bits, (uint16_t)bits};
}

static Sieve sift(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term) return sift(((const NamedCondition *)condition->argument)->condition);
    if (term->tag >= TAG_FIRST_TYPE && term->tag <= TAG_FIRST_TYPE + TYPE_SEAT) {
        const CardType type = (CardType)(term->tag - TAG_FIRST_TYPE);
        return exactly(sieve_bit(false, type) | sieve_bit(true, type));
    }
    if (phrase_is(condition, "ally")) return exactly(0x00ff);
    if (phrase_is(condition, "enemy")) return exactly(0xff00);
    if (phrase_is(condition, "all")) return sift_all(condition->argument);
    if (phrase_is(condition, "any")) return sift_any(condition->argument);
    if (!phrase_is(condition, "not")) return (Sieve){UINT16_MAX, 0};
    const Sieve inner = sift(condition->argument);
    return (Sieve){(uint16_t)~inner.certain, (uint16_t)~inner.possible};
}

static bool all_read_layout(const Phrases *conditions);

static bool reads_layout(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term) return reads_layout(((const NamedCondition *)condition->argument)->condition);
    if (phrase_is(condition, "not")) return reads_layout(condition->argument);
    if (phrase_is(condition, "all") || phrase_is(condition, "any")) return all_read_layout(condition->argument);
    if (phrase_is(condition, "distance")) return expression_is_steady(condition->argument);
    static const char *const common[] = {"self", "ally", "enemy", "trait", "template"};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (phrase_is(condition, common[i])) return true;
    return term->tag == TAG_LAYOUT || term->tag == TAG_POSITION || term->tag >= TAG_FIRST_TYPE;
}

static bool all_read_layout(const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!reads_layout(condition)) return false;
    return true;
}

static void study_aura_effect(CardAbility *aura, const Phrase *effect) {
    aura->early |= has_tag(effect, TAG_AURA_FIRST);
    if (phrase_is(effect, "status")) {
        const StatusGrant *grant = effect->argument;
        aura->early |=
            (grant->status->flags & KEYWORD_SILENCED) || abilities_have(&grant->status->abilities, TRIGGER_ONGOING);
        aura->steady &= expression_is_steady(&grant->value);
    } else if (has_tag(effect, TAG_AURA)) {
        EACH(const StatChange, change, *(const StatChanges *)effect->argument)
            aura->steady &= expression_is_steady(&change->amount);
    }
}

static void study_aura(CardAbility *aura) {
    const Ability *base = &aura->base;
    const bool host_target = base->target.term && strchr(base->target.term->name, ':');
    aura->steady = all_read_layout(&base->when) && all_read_layout(&base->where) && !base->pick.term && !host_target &&
                   !has_tag(&base->target, TAG_REMEMBERED);
    EACH(const Phrase, effect, base->effects) study_aura_effect(aura, effect);
}

static void check_making(Loader *loader, const Making *making, Zone zone) {
    if (zone == ZONE_BOARD)
        card_check_type(loader, making->source, making->template, BIT(TYPE_CHARACTER) | BIT(TYPE_ARTIFACT),
                        "a character or an artifact");
    if (zone == ZONE_SECRETS) card_check_type(loader, making->source, making->template, BIT(TYPE_SECRET), "a secret");
}

static void check_effects(Loader *loader, const Phrases *effects, const bool *is_an_id) {
    EACH(const Phrase, effect, *effects) {
        if (phrase_is(effect, "also")) check_effects(loader, &((const Also *)effect->argument)->effects, is_an_id);
        if (phrase_is(effect, "summon")) check_making(loader, effect->argument, ZONE_BOARD);
        if (phrase_is(effect, "create"))
            check_making(loader, effect->argument, ((const Making *)effect->argument)->zone);
        if (!phrase_is(effect, "remove_ability")) continue;
        const AbilityName *name = effect->argument;
        if (!is_an_id[name->id])
            problem_error(loader->problems, name->source, "unknown_reference", "no ability has the id \"%s\"",
                          words_text(loader->words, name->id));
    }
}

static void note_zones(CardGame *game, const CardAbility *ability) {
    const int32_t trigger = ability_trigger(&ability->base);
    const uint32_t zones = ability->zones ? ability->zones : ZONES_IN_PLAY;
    game->triggers |= BIT(trigger);
    if (BROADCAST_TRIGGERS & BIT(trigger)) game->listening_zones |= zones;
    if (trigger == TRIGGER_ACTIVATE) game->using_zones |= zones & (ZONES_IN_PLAY | BIT(ZONE_HAND) | BIT(ZONE_DISCARD));
}

void card_abilities_bake(CardGame *game, Loader *loader) {
    bool *is_an_id = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_an_id);
    if (!is_an_id) return;
    EACH(const Ability *const, listed, game->base.by_hash) is_an_id[(*listed)->id] = true;
    EACH(const Ability *const, listed, game->base.by_hash) {
        CardAbility *ability = (CardAbility *)*listed;
        if (ability->aims) ability->sieve = sift_all(&ability->base.where);
        if (ability_trigger(*listed) == TRIGGER_ONGOING) study_aura(ability);
        check_effects(loader, &ability->base.effects, is_an_id);
        note_zones(game, ability);
    }
}
