// The state as it is hashed and stored.
#include "ability/run/bearer.h"
#include "rulesets/cards/rules/abilities/resolve.h"

static const Field template_reference = {.type = CARD_TEMPLATE_REF, .size = sizeof(const CardTemplate *)};

// A seat's template is its level's, and duel_restore fills it in.
static bool load_card_template(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const char *id = json_string(value);
    const bool is_template = id && section_find(loader_section(loader, "templates"), words_find(loader->words, id));
    if (id && !is_template && choice_find(card_seat_names, id) >= 0) return true;
    return load_field(loader, &template_reference, value, slot);
}

static void write_card_template(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                                const void *slot) {
    (void)words, (void)field;
    json_write_string(writer, key, (*(const CardTemplate *const *)slot)->definition.id);
}

static const Codec template_codec = {.load = load_card_template, .hashed_as = FIELD_REF, .write = write_card_template};

#define SIGNED_CARD_AMOUNT .min = -AMOUNT_LIMIT, .max = AMOUNT_LIMIT
#define SIGNED_NUM .min = -NUM_LIMIT, .max = NUM_LIMIT
#define AN_ID(name, Struct, member) \
    { name, FIELD_UNSIGNED, AT(Struct, member), .max = ENTITY_LIMIT }

static const char *const condition_names[] = {"exhausted", "arriving", "attacked",   "moved",
                                              "returning", "doomed",   "eliminated", NULL};

static const Field card_fields[] = {
    {"template", FIELD_CUSTOM, AT(Card, template), .codec = &template_codec},
    {"seat", FIELD_UNSIGNED, AT(Card, seat), .max = SEAT_LIMIT - 1},
    {"zone", STORED_ZONE, AT(Card, zone)},
    {"slot", FIELD_UNSIGNED, AT(Card, slot), .max = SLOT_LIMIT - 1},
    {"conditions", FIELD_CHOICES, AT(Card, conditions), .choices = condition_names},
    {"order", FIELD_INT, AT(Card, order), .min = -INT32_MAX, .max = INT32_MAX},
    {"attack", FIELD_INT, AT(Card, attack_bonus), SIGNED_CARD_AMOUNT},
    {"health", FIELD_INT, AT(Card, health_bonus), SIGNED_CARD_AMOUNT},
    {"cost", FIELD_INT, AT(Card, cost_bonus), SIGNED_CARD_AMOUNT},
    {"damage", FIELD_INT, AT(Card, damage), .max = 2 * (int64_t)AMOUNT_LIMIT},
    {"unprinted", FIELD_UNSIGNED, AT(Card, unprinted), .max = UINT32_MAX},
    AN_ID("partner", Card, partner),
    {"intent", FIELD_UNSIGNED, AT(Card, intent), .max = INTENT_LIMIT},
    {"intent_run", FIELD_UNSIGNED, AT(Card, intent_run), .max = INTENT_LIMIT},
    {"intends", FIELD_BOOL, AT(Card, intends)},
};

static const Field card_seat_fields[] = {
    {"mana", FIELD_INT, AT(CardSeat, mana), .max = AMOUNT_LIMIT},
    {"mana_max", FIELD_INT, AT(CardSeat, mana_max), .max = AMOUNT_LIMIT},
    {"extra_draw", FIELD_INT, AT(CardSeat, extra_draw), SIGNED_CARD_AMOUNT},
    {"fatigue", FIELD_INT, AT(CardSeat, fatigue), .max = AMOUNT_LIMIT},
    {"turns", FIELD_INT, AT(CardSeat, turns), .max = AMOUNT_LIMIT},
    {"draws", FIELD_UNSIGNED, AT(CardSeat, random_count)},
};

static const char *const change_names[] = {"trait", "no_trait", "ability", "no_ability", NULL};

static const Field change_fields[] = {
    AN_ID("card", CardChange, card),
    {"kind", FIELD_CHOICE, AT(CardChange, kind), .choices = change_names},
    {"word", FIELD_WORD, AT(CardChange, word)},
    {"ability", STORED_ABILITY, AT(CardChange, ability)},
};

static const Field spent_fields[] = {
    {"ability", STORED_ABILITY, AT(OncePerTurnUse, ability), .flags = FIELD_REQUIRED},
    AN_ID("card", OncePerTurnUse, card),
    {"copy", FIELD_INT, AT(OncePerTurnUse, copy), .max = ABILITY_LIMIT},
};

static const char *const task_names[] = {"ability",   "secret", "declare",   "strike", "play",
                                         "next_turn", "intent", "free_play", NULL};

static const Field task_fields[] = {
    {"kind", FIELD_CHOICE, AT(CardTask, kind), .choices = task_names},
    {"ability", STORED_ABILITY, AT(CardTask, ability)},
    AN_ID("self", CardTask, self),
    AN_ID("source", CardTask, source),
    AN_ID("triggerer", CardTask, triggerer),
    AN_ID("other", CardTask, other),
    AN_ID("chosen", CardTask, chosen),
    {"event", FIELD_WORD, AT(CardTask, event)},
    {"amount", FIELD_NUM, AT(CardTask, amount), SIGNED_NUM},
    {"value", FIELD_NUM, AT(CardTask, value), SIGNED_NUM},
    {"scale", FIELD_NUM, AT(CardTask, scale), .max = NUM_LIMIT},
    {"triggers", FIELD_UNSIGNED, AT(CardTask, triggers), .max = UINT32_MAX},
    {"repeats", FIELD_INT, AT(CardTask, repeats), .max = REPEAT_LIMIT},
    {"seat", FIELD_UNSIGNED, AT(CardTask, seat), .max = SEAT_LIMIT - 1},
    {"slot", FIELD_UNSIGNED, AT(CardTask, slot), .max = SLOT_LIMIT - 1},
    {"zone", STORED_ZONE, AT(CardTask, zone)},
    {"gone", FIELD_UNSIGNED, AT(CardTask, gone), .max = ATTACKER_GONE | DEFENDER_GONE},
    {"begun", FIELD_BOOL, AT(CardTask, begun)},
    {"cancelled", FIELD_BOOL, AT(CardTask, cancelled)},
    {"forced", FIELD_BOOL, AT(CardTask, forced)},
    {"delegated", FIELD_BOOL, AT(CardTask, delegated)},
    {"each_turn", FIELD_BOOL, AT(CardTask, each_turn)},
    {"answers_damage", FIELD_BOOL, AT(CardTask, answers_damage)},
    {"after_counter", FIELD_BOOL, AT(CardTask, after_counter)},
};

static const Field deck_gain_fields[] = {
    {"template", CARD_TEMPLATE_REF, AT(DeckGain, template), .flags = FIELD_REQUIRED},
    {"seat", FIELD_INT, AT(DeckGain, seat), .max = SEAT_LIMIT - 1},
    {"copies", FIELD_INT, AT(DeckGain, copies), .min = -ENTITY_LIMIT, .max = ENTITY_LIMIT},
};

static const Shape deck_gain_shape = {"deck_gain", SHAPE_OF(DeckGain, deck_gain_fields)};
static const Shape card_shape = {"card", SHAPE_OF(Card, card_fields)};
static const Shape card_seat_shape = {"seat_state", SHAPE_OF(CardSeat, card_seat_fields)};
static const Shape change_shape = {"change", SHAPE_OF(CardChange, change_fields)};
static const Shape spent_shape = {"spent", SHAPE_OF(OncePerTurnUse, spent_fields)};
static const Shape task_shape = {"task", SHAPE_OF(CardTask, task_fields)};

#define ARRAY_OF(name, member, Item, described) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Item, FIELD_STRUCT, .shape = &(described)) }
#define CACHED(name, member, Item) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Item, FIELD_STRUCT), .flags = FIELD_CACHE }
#define SUBJECTS(name, member) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Subject, FIELD_UNSIGNED, .max = UINT32_MAX) }

static const Field duel_fields[] = {
    ARRAY_OF("cards", cards, Card, card_shape),
    {"seat0", FIELD_STRUCT, AT(Duel, seats[0]), .shape = &card_seat_shape},
    {"seat1", FIELD_STRUCT, AT(Duel, seats[1]), .shape = &card_seat_shape},
    {"seat2", FIELD_STRUCT, AT(Duel, seats[2]), .shape = &card_seat_shape},
    {"seat3", FIELD_STRUCT, AT(Duel, seats[3]), .shape = &card_seat_shape},
    {"active", FIELD_UNSIGNED, AT(Duel, active), .max = SEAT_LIMIT - 1},
    {"first", FIELD_UNSIGNED, AT(Duel, first), .max = SEAT_LIMIT - 1},
    {"mulligans", FIELD_UNSIGNED, AT(Duel, mulligans), .max = SEAT_LIMIT},
    {"clock", FIELD_INT, AT(Duel, last_order), .max = INT32_MAX},
    AN_ID("last_played", Duel, last_played),
    AN_ID("last_targeted", Duel, last_targeted),
    AN_ID("last_destroyed", Duel, last_destroyed),
    AN_ID("last_summoned", Duel, last_summoned),
    {"rolled", FIELD_NUM, AT(Duel, rolled), SIGNED_NUM},
    {"x", FIELD_INT, AT(Duel, x), .max = AMOUNT_LIMIT},
    ARRAY_OF("changes", changes, CardChange, change_shape),
    ARRAY_OF("spent", spent, OncePerTurnUse, spent_shape),
    ARRAY_OF("ability_queue", queues[QUEUE_ABILITIES].tasks, CardTask, task_shape),
    ARRAY_OF("secret_queue", queues[QUEUE_SECRETS].tasks, CardTask, task_shape),
    ARRAY_OF("attack_queue", queues[QUEUE_ATTACKS].tasks, CardTask, task_shape),
    ARRAY_OF("other_queue", queues[QUEUE_REST].tasks, CardTask, task_shape),
    {"choice", FIELD_STRUCT, AT(Duel, choice.task), .shape = &task_shape},
    {"choices_left", FIELD_INT, AT(Duel, choice.left), .max = ENTITY_LIMIT},
    {"choices_spare", FIELD_INT, AT(Duel, choice.spare), .max = ENTITY_LIMIT},
    {"phase", FIELD_UNSIGNED, AT(Duel, phase), .max = PHASE_LIMIT - 1},
    ARRAY_OF("gains", gains, DeckGain, deck_gain_shape),
    SUBJECTS("options", choice.options),
    SUBJECTS("selected", choice.selected),
    CACHED("auras", auras, CardChange),
    CACHED("listeners", listeners, Id),
    CACHED("dying", dying, CardTask),
    CACHED("listed", listed, Command),
    CACHED("supply_runs", supply.runs, CardRun),
};

const Shape duel_shape = {"duel", SHAPE_OF(Duel, duel_fields), .base = &ability_state_shape};

void duel_settle(State *state) {
    Duel *duel = duel_of(state);
    bearers_compact(state);
    if (duel->dropped_changes) card_changes_compact(duel);
    for (TaskQueueName name = 0; name < QUEUE_COUNT; name++) queue_compact(&duel->queues[name]);
    duel_validate(duel);
}
