// The state as it is hashed and stored, and the checks on one that is read back.
#include "ability/bearer.h"
#include "cards/choices.h"
#include "cards/resolve.h"
#include "cards/triggers.h"
#include "cards/zones.h"

#include <string.h>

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
    {"begun", FIELD_BOOL, AT(Task, begun)},
    {"cancelled", FIELD_BOOL, AT(Task, cancelled)},
    {"forced", FIELD_BOOL, AT(Task, forced)},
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

static bool is_worn_rightly(const Duel *duel, const Card *card) {
    const Card *partner = card_find(duel, card->partner);
    if (!partner) return !card->partner && card->zone != ZONE_EQUIPPED;
    const uint32_t zones = BIT(card->zone) | BIT(partner->zone);
    return partner->partner == card->id && partner->seat == card->seat &&
           zones == (BIT(ZONE_BOARD) | BIT(ZONE_EQUIPPED));
}

static bool is_placed_rightly(const Duel *duel, const Card *card, uint64_t taken[2]) {
    const bool is_seat = card->id <= 2;
    if (!card->template || is_seat != (card->zone == ZONE_SEAT) || (is_seat && card->id != seat_id(card->seat)))
        return false;
    if (int_abs(card->order) > duel->clock || !is_worn_rightly(duel, card)) return false;
    if (card->zone != ZONE_BOARD) return card->slot == 0 && (card->zone != ZONE_MARKET || card->seat == 0);
    const uint64_t slot = UINT64_C(1) << card->slot;
    const bool fits = duel_game(duel)->all_slots & ~taken[card->seat] & slot;
    taken[card->seat] |= slot;
    return fits && template_takes_slot(card->template);
}

static bool cards_are_sound(Duel *duel) {
    if (duel->cards.count < 2 || duel->cards.count > ENTITY_LIMIT) return false;
    for (Id id = 1; id <= duel->cards.count; id++) card_at(duel, id)->id = id;
    for (int32_t seat = 0; seat < 2; seat++) seat_card(duel, seat)->template = &duel_level(duel)->sides[seat].template;
    uint64_t taken[2] = {0, 0};
    EACH(const Card, card, duel->cards)
        if (!is_placed_rightly(duel, card, taken)) return false;
    EACH(const Mark, change, duel->changes)
        if (!card_find(duel, change->card) || (change->kind == MARK_ABILITY && !change->ability)) return false;
    EACH(const Spent, spent, duel->spent)
        if (!spent->ability) return false;
    return true;
}

static bool task_is_sound(const Duel *duel, const Task *task) {
    if (task->kind == TASK_NEXT_TURN) return true;
    if (!card_find(duel, task->self)) return false;
    if (task->kind == TASK_DECLARE || task->kind == TASK_STRIKE) return card_find(duel, task->chosen);
    return task->kind == TASK_PLAY || task->ability;
}

static bool subject_is_sound(const Duel *duel, Subject subject) {
    if (!subject_is_slot(subject)) return card_subject_template(duel, subject);
    return subject == slot_subject(subject_slot_seat(subject), subject_slot(subject)) &&
           ((duel_game(duel)->all_slots >> subject_slot(subject)) & 1);
}

static bool choice_is_sound(const Duel *duel) {
    const Choice *choice = &duel->choice;
    if (!choice->task.ability) return !choice->options.count && !choice->selected.count;
    if (choice->task.kind != TASK_ABILITY || !task_is_sound(duel, &choice->task) || duel->mulligans) return false;
    if (choice->left < 1 || (uint32_t)choice->left > choice->options.count) return false;
    const uint32_t listed = card_ability(choice->task.ability)->options.count;
    EACH(const Subject, option, choice->options)
        if (listed ? *option >= listed : !subject_is_sound(duel, *option)) return false;
    EACH(const Subject, selected, choice->selected)
        if (!subject_is_sound(duel, *selected)) return false;
    return true;
}

static bool queues_are_sound(Duel *duel) {
    for (QueueName name = 0; name < QUEUE_COUNT; name++) {
        duel->waiting += duel->queues[name].tasks.count;
        EACH(const Task, task, duel->queues[name].tasks)
            if (!task_is_sound(duel, task)) return false;
    }
    return choice_is_sound(duel) && (!duel->waiting || duel_is_pending(duel));
}

static void rebuild_caches(Duel *duel) {
    State *state = duel_state(duel);
    Subjects ids = {.first = duel->base.subjects.count};
    EACH(const Card, card, duel->cards) subjects_push(state, card->id);
    if (state->error) return;
    ids.count = duel->cards.count;
    zone_sort_by_order(duel, subjects_at(state, ids, 0), ids.count);
    for (uint32_t i = 0; i < ids.count; i++) zone_link(duel, card_at(duel, *subjects_at(state, ids, i)));
    subjects_release(state, ids);
    card_marks_compact(duel);
    duel->in_aura = true; // no maximum has fallen, so nothing is to be clamped
    EACH(Card, card, duel->cards) card_refresh(duel, card);
    duel->listeners_stale = true;
    auras_recompute(duel);
    EACH(Card, card, duel->cards) card_apply_health_loss(duel, card);
}

bool duel_restore(State *state, Problems *problems) {
    Duel *duel = duel_of(state);
    if (state->time < 1 || state->time > AMOUNT_LIMIT || !cards_are_sound(duel) || state->last_id != duel->cards.count)
        return problem_error(problems, NULL, "bad_state", "the cards are not where the rules could have put them");
    if (!queues_are_sound(duel))
        return problem_error(problems, NULL, "bad_state",
                             "what waits to resolve is not what the rules could have queued");
    if (!bearers_restore(state, problems)) return false;
    rebuild_caches(duel);
    return true;
}
