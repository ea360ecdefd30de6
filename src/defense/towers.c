// The economy of towers. Each commit asks the same plan that its check did.
#include "defense/towers.h"

#include "defense/barracks.h"
#include "defense/firing.h"

typedef struct Purchase {
    Unit *tower;
    const Template *template;
    Talent *talent;
} Purchase;

static bool names_a_slot(const Battle *battle, const Command *command) {
    return (command->flags & SAND_HAS_INDEX) && command->index >= 0 && (uint32_t)command->index < battle->slots.count;
}

Word tower_named(const Battle *battle, const Command *command, Unit **tower) {
    const bool by_slot = !command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL));
    if (by_slot && !names_a_slot(battle, command)) return REASON_UNKNOWN_SLOT;
    *tower = unit_find(battle, by_slot ? battle->slots.items[command->index] : command->entity);
    return *tower && unit_role(*tower) == ROLE_TOWER ? 0 : REASON_UNKNOWN_ENTITY;
}

static const Template *find_template(const Templates *templates, Word name) {
    EACH(const Template *const, template, *templates)
        if ((*template)->definition.word == name) return *template;
    return NULL;
}

static Word afford(const Battle *battle, Num cost, JsonWriter *detail) {
    if (detail) json_write_num(detail, "cost", cost);
    return cost > battle->gold ? REASON_INSUFFICIENT_GOLD : 0;
}

static void invest(Battle *battle, Unit *tower, Num cost) {
    tower->invested = num_add(tower->invested, cost);
    battle_pay(battle, -cost, tower);
}

static void announce(Battle *battle, Word kind, const Unit *tower, const Template *before, Num gold) {
    Event event = unit_event(battle, kind, tower, NULL);
    event.other_template = before ? before->definition.word : 0;
    event_set_value(&event, gold);
    event_set_index(&event, tower->place);
    state_emit(&battle->state, event);
}

Word build_check(State *state, const Command *command, JsonWriter *detail) {
    const Battle *battle = battle_of(state);
    if (!names_a_slot(battle, command)) return REASON_UNKNOWN_SLOT;
    const Template *template = find_template(&battle_level(battle)->towers, command->name);
    if (!template) return REASON_NOT_AVAILABLE;
    if (battle->slots.items[command->index]) return REASON_SLOT_OCCUPIED;
    if (detail) json_write_point(detail, "position", battle_level(battle)->slots.items[command->index]);
    return afford(battle, template->tower->cost, detail);
}

void build_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    const Level *level = battle_level(battle);
    const Template *template = find_template(&level->towers, command->name);
    const Arrival arrival = {.template = template,
                             .spot.at = level->slots.items[command->index],
                             .key = key_of(KEY_SLOT, (uint64_t)command->index)};
    Unit *tower = unit_spawn(battle, &arrival);
    if (!tower) return;
    tower->place = command->index;
    tower->priority = template->tower->priority;
    battle->slots.items[command->index] = tower->id;
    unit_announce(battle, tower);
    invest(battle, tower, template->tower->cost);
    announce(battle, EVENT_TOWER_BUILT, tower, NULL, template->tower->cost);
    if (template->barracks) barracks_muster(battle, tower);
}

static Word plan_upgrade(const Battle *battle, const Command *command, Purchase *purchase) {
    const Word reason = tower_named(battle, command, &purchase->tower);
    if (reason) return reason;
    const Templates *upgrades = &purchase->tower->template->tower->upgrades;
    purchase->template =
        !command->name && upgrades->count == 1 ? upgrades->items[0] : find_template(upgrades, command->name);
    return purchase->template ? 0 : REASON_NOT_AVAILABLE;
}

Word upgrade_check(State *state, const Command *command, JsonWriter *detail) {
    Purchase purchase = {0};
    const Word reason = plan_upgrade(battle_of(state), command, &purchase);
    return reason ? reason : afford(battle_of(state), purchase.template->tower->cost, detail);
}

void upgrade_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Purchase purchase = {0};
    if (plan_upgrade(battle, command, &purchase)) return;
    const Template *before = purchase.tower->template;
    invest(battle, purchase.tower, purchase.template->tower->cost);
    unit_become(battle, purchase.tower, purchase.template);
    announce(battle, EVENT_TOWER_UPGRADED, purchase.tower, before, purchase.template->tower->cost);
    if (before->barracks || purchase.template->barracks) barracks_muster(battle, purchase.tower);
}

Num tower_refund(const Battle *battle, const Unit *tower) {
    return battle->wave ? num_mul_whole(tower->invested, battle_rules(battle)->refund_share, ROUND_NEAREST)
                        : tower->invested;
}

Word sell_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower);
    if (detail && !reason) json_write_num(detail, "refund", tower_refund(battle_of(state), tower));
    return reason;
}

void sell_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower)) return;
    const Num refund = tower_refund(battle, tower);
    battle_pay(battle, refund, tower);
    announce(battle, EVENT_TOWER_SOLD, tower, NULL, refund);
    unit_remove(battle, tower);
}

static Priority priority_named(const Battle *battle, Word name) {
    Priority priority = 0;
    while (priority < PRIORITY_COUNT && battle_game(battle)->priority_words[priority] != name) priority++;
    return priority;
}

Word set_priority_check(State *state, const Command *command, JsonWriter *detail) {
    (void)detail;
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower);
    if (reason) return reason;
    const bool aims = tower->template->ranged || tower->template->abilities.count;
    return aims && priority_named(battle_of(state), command->name) < PRIORITY_COUNT ? 0 : REASON_NOT_AVAILABLE;
}

void set_priority_commit(State *state, const Command *command) {
    Unit *tower = NULL;
    if (!tower_named(battle_of(state), command, &tower))
        tower->priority = priority_named(battle_of(state), command->name);
}

static Word plan_rank(Battle *battle, const Command *command, Purchase *purchase) {
    const Word reason = tower_named(battle, command, &purchase->tower);
    if (reason) return reason;
    purchase->talent = talent_named(battle, purchase->tower->id, command->name);
    return purchase->talent && talent_next_rank(purchase->talent) ? 0 : REASON_NOT_AVAILABLE;
}

Word buy_ability_check(State *state, const Command *command, JsonWriter *detail) {
    Purchase purchase = {0};
    const Word reason = plan_rank(battle_of(state), command, &purchase);
    if (reason) return reason;
    if (detail) json_write_int(detail, "rank", purchase.talent->rank + 1);
    return afford(battle_of(state), talent_next_rank(purchase.talent)->price, detail);
}

void buy_ability_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Purchase purchase = {0};
    if (plan_rank(battle, command, &purchase)) return;
    const Num price = talent_next_rank(purchase.talent)->price;
    invest(battle, purchase.tower, price);
    talent_raise(battle, purchase.tower, purchase.talent, price);
}
