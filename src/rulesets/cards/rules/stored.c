// The state as it is hashed and stored.
#include "ability/run/bearer.h"
#include "rulesets/cards/rules/abilities/resolve.h"

static const Field template_reference = {.type = TEMPLATE_REF, .size = sizeof(const Template *)};

// A seat's template is its level's, and duel_restore fills it in.
static bool load_template(Loader *loader, const Field *field, const Json *value, void *slot) {
    (void)field;
    const char *id = json_string(value);
    if (id && (strcmp(id, "seat0") == 0 || strcmp(id, "seat1") == 0)) return true;
    return load_field(loader, &template_reference, value, slot);
}

static void hash_template(Hasher *hasher, const Words *words, const Field *field, const void *slot) {
    (void)words, (void)field;
    hasher_add(hasher, (*(const Template *const *)slot)->definition.hash);
}

static void write_template(JsonWriter *writer, const char *key, const Words *words, const Field *field,
                           const void *slot) {
    (void)words, (void)field;
    json_write_string(writer, key, (*(const Template *const *)slot)->definition.id);
}

static const Codec template_codec = {.load = load_template, .hash = hash_template, .write = write_template};

#define SIGNED_AMOUNT .min = -AMOUNT_LIMIT, .max = AMOUNT_LIMIT
#define SIGNED_NUM .min = -NUM_LIMIT, .max = NUM_LIMIT
#define AN_ID(name, Struct, member) \
    { name, FIELD_UNSIGNED, AT(Struct, member), .max = ENTITY_LIMIT }

static const char *const condition_names[] = {"exhausted", "arriving", "attacked", "moved",
                                              "returning", "doomed",   NULL};

static const Field card_fields[] = {
    {"template", FIELD_CUSTOM, AT(Card, template), .codec = &template_codec},
    {"seat", FIELD_UNSIGNED, AT(Card, seat), .max = 1},
    {"zone", FIELD_CHOICE, AT(Card, zone), .choices = card_zone_names},
    {"slot", FIELD_UNSIGNED, AT(Card, slot), .max = SLOT_LIMIT - 1},
    {"conditions", FIELD_CHOICES, AT(Card, conditions), .choices = condition_names},
    {"order", FIELD_INT, AT(Card, order), .min = -INT32_MAX, .max = INT32_MAX},
    {"attack", FIELD_INT, AT(Card, attack_bonus), SIGNED_AMOUNT},
    {"health", FIELD_INT, AT(Card, health_bonus), SIGNED_AMOUNT},
    {"cost", FIELD_INT, AT(Card, cost_bonus), SIGNED_AMOUNT},
    {"damage", FIELD_INT, AT(Card, damage), .max = 2 * (int64_t)AMOUNT_LIMIT},
    {"unprinted", FIELD_UNSIGNED, AT(Card, unprinted), .max = UINT32_MAX},
    AN_ID("partner", Card, partner),
};

static const Field seat_fields[] = {
    {"mana", FIELD_INT, AT(Seat, mana), .max = AMOUNT_LIMIT},
    {"mana_max", FIELD_INT, AT(Seat, mana_max), .max = AMOUNT_LIMIT},
    {"extra_draw", FIELD_INT, AT(Seat, extra_draw), SIGNED_AMOUNT},
    {"fatigue", FIELD_INT, AT(Seat, fatigue), .max = AMOUNT_LIMIT},
    {"draws", FIELD_UNSIGNED, AT(Seat, draws)},
};

static const char *const change_names[] = {"trait", "no_trait", "ability", "no_ability", NULL};

static const Field change_fields[] = {
    AN_ID("card", Mark, card),
    {"kind", FIELD_CHOICE, AT(Mark, kind), .choices = change_names},
    {"word", FIELD_WORD, AT(Mark, word)},
    {"ability", STORED_ABILITY, AT(Mark, ability)},
};

static const Field spent_fields[] = {
    {"ability", STORED_ABILITY, AT(Spent, ability), .flags = FIELD_REQUIRED},
    AN_ID("card", Spent, card),
    {"copy", FIELD_INT, AT(Spent, copy), .max = ABILITY_LIMIT},
};

static const char *const task_names[] = {"ability", "secret", "declare", "strike", "play", "next_turn", NULL};

static const Field task_fields[] = {
    {"kind", FIELD_CHOICE, AT(Task, kind), .choices = task_names},
    {"ability", STORED_ABILITY, AT(Task, ability)},
    AN_ID("self", Task, self),
    AN_ID("source", Task, source),
    AN_ID("triggerer", Task, triggerer),
    AN_ID("other", Task, other),
    AN_ID("chosen", Task, chosen),
    {"event", FIELD_WORD, AT(Task, event)},
    {"amount", FIELD_NUM, AT(Task, amount), SIGNED_NUM},
    {"value", FIELD_NUM, AT(Task, value), SIGNED_NUM},
    {"scale", FIELD_NUM, AT(Task, scale), .max = NUM_LIMIT},
    {"triggers", FIELD_UNSIGNED, AT(Task, triggers), .max = UINT32_MAX},
    {"repeats", FIELD_INT, AT(Task, repeats), .max = REPEAT_LIMIT},
    {"seat", FIELD_UNSIGNED, AT(Task, seat), .max = 1},
    {"slot", FIELD_UNSIGNED, AT(Task, slot), .max = SLOT_LIMIT - 1},
    {"zone", FIELD_CHOICE, AT(Task, zone), .choices = card_zone_names},
    {"gone", FIELD_UNSIGNED, AT(Task, gone), .max = ATTACKER_GONE | DEFENDER_GONE},
    {"begun", FIELD_BOOL, AT(Task, begun)},
    {"cancelled", FIELD_BOOL, AT(Task, cancelled)},
    {"forced", FIELD_BOOL, AT(Task, forced)},
    {"each_turn", FIELD_BOOL, AT(Task, each_turn)},
};

static const Shape card_shape = {"card", SHAPE_OF(Card, card_fields)};
static const Shape seat_shape = {"seat_state", SHAPE_OF(Seat, seat_fields)};
static const Shape change_shape = {"change", SHAPE_OF(Mark, change_fields)};
static const Shape spent_shape = {"spent", SHAPE_OF(Spent, spent_fields)};
static const Shape task_shape = {"task", SHAPE_OF(Task, task_fields)};

#define ARRAY_OF(name, member, Item, described) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Item, FIELD_STRUCT, .shape = &(described)) }
#define CACHED(name, member, Item) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Item, FIELD_STRUCT), .flags = FIELD_CACHE }
#define SUBJECTS(name, member) \
    { name, FIELD_ARRAY, AT(Duel, member), ITEMS(Subject, FIELD_UNSIGNED, .max = UINT32_MAX) }

static const Field duel_fields[] = {
    ARRAY_OF("cards", cards, Card, card_shape),
    {"seat0", FIELD_STRUCT, AT(Duel, seats[0]), .shape = &seat_shape},
    {"seat1", FIELD_STRUCT, AT(Duel, seats[1]), .shape = &seat_shape},
    {"active", FIELD_UNSIGNED, AT(Duel, active), .max = 1},
    {"first", FIELD_UNSIGNED, AT(Duel, first), .max = 1},
    {"mulligans", FIELD_UNSIGNED, AT(Duel, mulligans), .max = 2},
    {"clock", FIELD_INT, AT(Duel, clock), .max = INT32_MAX},
    AN_ID("last_played", Duel, last_played),
    AN_ID("last_targeted", Duel, last_targeted),
    AN_ID("last_destroyed", Duel, last_destroyed),
    AN_ID("last_summoned", Duel, last_summoned),
    {"rolled", FIELD_NUM, AT(Duel, rolled), SIGNED_NUM},
    {"x", FIELD_INT, AT(Duel, x), .max = AMOUNT_LIMIT},
    ARRAY_OF("changes", changes, Mark, change_shape),
    ARRAY_OF("spent", spent, Spent, spent_shape),
    ARRAY_OF("ability_queue", queues[QUEUE_ABILITIES].tasks, Task, task_shape),
    ARRAY_OF("secret_queue", queues[QUEUE_SECRETS].tasks, Task, task_shape),
    ARRAY_OF("attack_queue", queues[QUEUE_ATTACKS].tasks, Task, task_shape),
    ARRAY_OF("other_queue", queues[QUEUE_REST].tasks, Task, task_shape),
    {"choice", FIELD_STRUCT, AT(Duel, choice.task), .shape = &task_shape},
    {"choices_left", FIELD_INT, AT(Duel, choice.left), .max = ENTITY_LIMIT},
    SUBJECTS("options", choice.options),
    SUBJECTS("selected", choice.selected),
    CACHED("auras", auras, Mark),
    CACHED("listeners", listeners, Id),
    CACHED("dying", dying, Task),
    CACHED("listed", listed, Command),
};

const Shape duel_shape = {"duel", SHAPE_OF(Duel, duel_fields), .base = &ability_state_shape};

void duel_settle(State *state) {
    Duel *duel = duel_of(state);
    bearers_compact(state);
    if (duel->dropped_changes) card_marks_compact(duel);
    for (QueueName name = 0; name < QUEUE_COUNT; name++) queue_compact(&duel->queues[name]);
}
