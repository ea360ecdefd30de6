// What a card's ability has besides the common fields.
#include "rulesets/cards/content/terms.h"

static const char *const acting_seat_names[] = {"owner", "opponent", "enemies", "others", "everyone", NULL};

static const Field delegation_fields[] = {
    {"seats", FIELD_CHOICE, AT(Delegation, seats), "Which seats, in turn order.", .choices = acting_seat_names},
    {"where", PHRASES(PART_CONDITION), AT(Delegation, where), "What must hold for a seat as its turn comes."},
};

static void finish_delegation(Loader *loader, const Json *value, void *object) {
    const Delegation *by = object;
    if (by->where.count && !by->seats)
        problem_error(loader->problems, value, "missing_field", "say which `seats`, such as enemies");
}

static const Shape delegation_shape = {"delegation", "The seats that carry out an ability.",
                                       SHAPE_OF(Delegation, delegation_fields), .shorthand = "seats",
                                       .finish = finish_delegation};

static const Field card_ability_fields[] = {
    {"choose", FIELD_LIST, AT(CardAbility, options), "In place of `do`: its seat chooses one of these abilities.",
     ITEMS(const Ability *, ABILITY)},
    {"cost", FIELD_CUSTOM, AT(CardAbility, cost),
     "Of each use: mana, x for all of it, or a map of resources and counters.", .codec = &ability_cost_codec},
    {"exhaust", FIELD_BOOL, AT(CardAbility, exhaust), "A use needs a ready card, and exhausts it."},
    {"zone", CARD_ZONES, AT(CardAbility, zones), "Where its card must be; by default in play."},
    {"text", FIELD_TEXT, AT(CardAbility, text), "Its rules text, in place of the generated one.",
     .flags = FIELD_UNHASHED},
    {"weight", EXPRESSION, AT(CardAbility, weight), "Among random `intents`: how likely this move is.",
     .initial = NUM_ONE},
    {"optional", FIELD_BOOL, AT(CardAbility, optional), "Its seat is asked whether to use it."},
    {"by", FIELD_STRUCT, AT(CardAbility, by), "Each of these seats carries it out in turn, as an ability of its own.",
     .shape = &delegation_shape},
};

static const Json *inherit_targeting(Loader *loader, const Json *ability, const Json *option) {
    if (!json_is(option, JSON_OBJECT) || json_get(option, "target")) return option;
    static const char *const keys[] = {"target", "where", "pick"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (json_get(ability, keys[i]) && !json_get(option, keys[i]))
            option = json_with(loader->scratch, option, keys[i], json_get(ability, keys[i]));
    return option;
}

// `optional` is a choice between what the ability does and nothing.
static const Json *offer_as_option(Loader *loader, const Json *value) {
    static const char *const keys[] = {"target", "where", "pick", "do", "choose", "then", "repeat"};
    Arena *scratch = loader->scratch;
    const Json *nothing = json_new(scratch, JSON_OBJECT, NULL, value), *taken = nothing;
    for (size_t i = 0; i < COUNT_OF(keys) && taken && value; i++) {
        if (!json_get(value, keys[i])) continue;
        taken = json_with(scratch, taken, keys[i], json_get(value, keys[i]));
        value = json_without(scratch, value, keys[i]);
    }
    const Json **items = arena_new(scratch, 2, sizeof(const Json *));
    Json *options = json_new(scratch, JSON_ARRAY, NULL, value);
    if (scratch->failed) return NULL;
    items[0] = taken;
    items[1] = nothing;
    json_set_items(scratch, options, items, 2);
    return json_with(scratch, value, "choose", options);
}

// `choose` stands in place of `do`, so an option with no target of its own takes the ability's.
static const Json *prepare_card_ability(Loader *loader, const Json *value) {
    bool is_optional = false;
    const Json *optional = json_get(value, "optional");
    if (optional && !load_field(loader, &(Field){.type = FIELD_BOOL, .size = sizeof(bool)}, optional, &is_optional))
        return NULL;
    if (is_optional) return offer_as_option(loader, value);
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

static bool expression_equals(const Expression *expression, Num value) {
    return !expression->phrase.term && expression->constant == value;
}

static void refuse_card_ability(Loader *loader, const Json *ability, const char *key, const char *message) {
    const Json *field = json_get(ability, key);
    problem_error(loader->problems, field ? field : ability, "bad_ability", "%s", message);
}

static bool aura_may_have(const Phrase *effect) {
    if (!phrase_is(effect, "add") && !phrase_is(effect, "set"))
        return phrase_tag(effect) == CARD_TAG_AURA || phrase_tag(effect) == CARD_TAG_AURA_FIRST;
    EACH(const StatChange, change, *(const StatChanges *)effect->argument)
        if (change->name.whose == WHOSE_STATE || change->name.resource ||
            (change->name.stat && !change->name.stat->modifiable))
            return false;
    return true;
}

static void check_card_aura(Loader *loader, const Json *value, const CardAbility *aura) {
    const Ability *base = &aura->base;
    EACH(const Phrase, effect, base->effects)
        if (!aura_may_have(effect))
            refuse_card_ability(
                loader, value, "do",
                "an ongoing ability can only give statuses, add or remove traits and abilities, and add to or set "
                "attack, health, cost and counters");
    if (aura->targeted || aura->asks || aura->options.count || aura->by.seats)
        refuse_card_ability(loader, value, "target", "an ongoing ability cannot ask or be chosen for");
    if (phrase_is(&base->pick, "random"))
        refuse_card_ability(loader, value, "pick", "an ongoing ability cannot pick at random");
    if (base->then.count || !expression_equals(&base->chance, NUM_ONE) || !expression_equals(&base->repeat, NUM_ONE))
        refuse_card_ability(loader, value, "trigger", "an ongoing ability cannot have then, chance or repeat");
}

static void finish_card_ability(Loader *loader, const Json *value, void *object) {
    CardAbility *ability = object;
    const Ability *base = &ability->base;
    const int32_t trigger = ability_trigger(base);
    ability->trigger = BIT(trigger);
    card_ability_split_cost(loader, ability);
    ability->targeted = phrase_tag(&base->target) == CARD_TAG_CHOSEN;
    ability->asks = !ability->options.count &&
                    (phrase_tag(&base->target) == CARD_TAG_ASK || phrase_tag(&base->pick) == CARD_TAG_ASK);
    if (ability->options.count && base->effects.count)
        refuse_card_ability(loader, value, "choose", "give either do or choose, not both");
    if ((ability->cost.count || ability->exhaust) && trigger != TRIGGER_ACTIVATE && trigger != TRIGGER_NONE)
        refuse_card_ability(loader, value, "trigger",
                            "only an ability with the trigger activate can have a cost, or exhaust its card");
    const bool runs_at_once = trigger == CARD_TRIGGER_BEFORE_DAMAGE || trigger == CARD_TRIGGER_BEFORE_HEAL;
    if (runs_at_once && (ability->targeted || ability->asks || ability->options.count || ability->by.seats))
        refuse_card_ability(
            loader, value, "trigger",
            "before_damage and before_heal cannot wait for a choice; put that in an ability under then");
    if (trigger == CARD_TRIGGER_ONGOING) check_card_aura(loader, value, ability);
}

const Shape card_ability_shape = {"ability",
                                  "Something that a card, a status or a seat does.",
                                  SHAPE_OF(CardAbility, card_ability_fields),
                                  .base = &ability_shape,
                                  .prepare = prepare_card_ability,
                                  .finish = finish_card_ability};

static const char *const intent_order_names[] = {"cycle", "random", NULL};

static const Field intent_fields[] = {
    {"moves", ABILITIES, AT(Intents, moves), "Abilities with no trigger. One whose `if` fails is passed over.",
     .flags = FIELD_REQUIRED},
    {"first", ABILITIES, AT(Intents, first), "Moves that it makes once, in order, before the others."},
    {"order", FIELD_CHOICE, AT(Intents, order), "One after another, or drawn by their `weight`.",
     .choices = intent_order_names},
    {"max_in_a_row", FIELD_INT, AT(Intents, max_in_a_row),
     "A random move is not drawn again after this many in a row; 0 is no limit.", .max = INTENT_LIMIT},
};

static void finish_intents(Loader *loader, const Json *value, void *object) {
    const Intents *intents = object;
    ((CardGame *)loader->context)->has_intents = true;
    if (!intents->moves.count || intents->first.count + intents->moves.count > INTENT_LIMIT)
        problem_error(loader->problems, value, "limit", "give from 1 to %d moves", INTENT_LIMIT);
    if (intents->max_in_a_row && intents->order != INTENTS_RANDOM)
        problem_error(loader->problems, json_get(value, "max_in_a_row"), "conflict", "this needs `order: random`");
}

const Shape card_intents_shape = {"intents", "A pattern of moves, each announced a turn ahead.",
                                  SHAPE_OF(Intents, intent_fields), .shorthand = "moves", .finish = finish_intents};
