// The economy of towers. Each commit asks the same plan that its check did.
#include "rulesets/defense/rules/towers.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

typedef struct TowerPurchase {
    Unit *tower;
    const Template *template;
    OwnedAbility *owned;
} TowerPurchase;

// The index into Battle.slots of the slot or cell that a command names. A cell off the grid is on its empty border.
static bool find_tower_place(const Battle *battle, const Command *command, uint32_t *place) {
    if (battle_is_maze(battle)) {
        *place = grid_square(battle_grid(battle), (Cell){command->column, command->row});
        return (command->flags & SAND_HAS_CELL) != 0;
    }
    *place = (uint32_t)command->index;
    return (command->flags & SAND_HAS_INDEX) && *place < battle->slots.count;
}

Word tower_named(const Battle *battle, const Command *command, Unit **tower) {
    const bool by_place = !command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL));
    uint32_t place = 0;
    if (by_place && !find_tower_place(battle, command, &place)) return REASON_UNKNOWN_SLOT;
    *tower = unit_find(battle, by_place ? battle->slots.items[place] : command->entity);
    if (!*tower || unit_role(*tower) != ROLE_TOWER) return REASON_UNKNOWN_ENTITY;
    return (*tower)->is_down ? REASON_NOT_AVAILABLE : 0;
}

static const Template *find_template(const TemplateList *templates, Word name) {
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

static void announce_tower(Battle *battle, Word kind, const Unit *tower, const Template *before, Num gold) {
    Event event = unit_event(battle, kind, tower, NULL);
    event.other_template = before ? before->definition.word : 0;
    event_put_value(&event, gold);
    if (!battle_is_maze(battle)) event_put_index(&event, tower->place);
    state_emit(&battle->state, event);
}

static void occupy(Battle *battle, const Unit *tower, Id occupant) {
    if (battle_is_maze(battle))
        maze_cover(battle, tower_footprint(battle, tower), occupant);
    else
        battle->slots.items[tower->place] = occupant;
}

void tower_vacate(Battle *battle, const Unit *tower) {
    occupy(battle, tower, 0);
}

static Footprint footprint_for(const Command *command, const Template *template) {
    return (Footprint){{command->column, command->row}, template->tower->size};
}

static Point site_of(const Battle *battle, const Command *command, const Template *template) {
    if (battle_is_maze(battle)) return footprint_centre(battle_grid(battle), footprint_for(command, template));
    return battle_level(battle)->slots.items[command->index];
}

Command build_command(const Battle *battle, uint32_t place, const Template *template) {
    const Word name = template->definition.word;
    if (!battle_is_maze(battle))
        return (Command){.kind = COMMAND_BUILD, .name = name, .flags = SAND_HAS_INDEX, .index = (int32_t)place};
    const Cell cell = grid_cell(battle_grid(battle), place);
    return (Command){
        .kind = COMMAND_BUILD, .name = name, .flags = SAND_HAS_CELL, .column = cell.column, .row = cell.row};
}

Word build_check(State *state, const Command *command, JsonWriter *detail) {
    Battle *battle = battle_of(state);
    uint32_t place = 0;
    if (!find_tower_place(battle, command, &place)) return REASON_UNKNOWN_SLOT;
    const Template *template = find_template(&battle_level(battle)->towers, command->name);
    if (!template) return REASON_NOT_AVAILABLE;
    const bool is_maze = battle_is_maze(battle);
    Word reason = is_maze ? maze_check_ground(battle, footprint_for(command, template)) : 0;
    if (reason) return reason;
    if (battle->slots.items[place]) return REASON_SLOT_OCCUPIED;
    if (detail) json_write_point(detail, "position", site_of(battle, command, template));
    reason = afford(battle, template->tower->cost, detail);
    return reason || !is_maze ? reason : maze_check_traffic(battle, footprint_for(command, template));
}

void build_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    const Template *template = find_template(&battle_level(battle)->towers, command->name);
    uint32_t place = 0;
    find_tower_place(battle, command, &place);
    const UnitSpawn arrival = {
        .template = template, .spot.at = site_of(battle, command, template), .key = key_of(KEY_SLOT, place)};
    Unit *tower = unit_spawn(battle, &arrival);
    if (!tower) return;
    tower->place = (int32_t)place;
    tower->priority = template->tower->priority;
    occupy(battle, tower, tower->id);
    unit_announce(battle, tower);
    invest(battle, tower, template->tower->cost);
    announce_tower(battle, EVENT_TOWER_BUILT, tower, NULL, template->tower->cost);
    if (template->barracks) barracks_staff(battle, tower, true);
}

static Word plan_upgrade(const Battle *battle, const Command *command, TowerPurchase *purchase) {
    const Word reason = tower_named(battle, command, &purchase->tower);
    if (reason) return reason;
    const TemplateList *upgrades = &purchase->tower->template->tower->upgrades;
    purchase->template =
        !command->name && upgrades->count == 1 ? upgrades->items[0] : find_template(upgrades, command->name);
    return purchase->template ? 0 : REASON_NOT_AVAILABLE;
}

Word upgrade_check(State *state, const Command *command, JsonWriter *detail) {
    TowerPurchase purchase = {0};
    const Word reason = plan_upgrade(battle_of(state), command, &purchase);
    return reason ? reason : afford(battle_of(state), purchase.template->tower->cost, detail);
}

void upgrade_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    TowerPurchase purchase = {0};
    if (plan_upgrade(battle, command, &purchase)) return;
    const Template *before = purchase.tower->template;
    invest(battle, purchase.tower, purchase.template->tower->cost);
    unit_become(battle, purchase.tower, purchase.template);
    announce_tower(battle, EVENT_TOWER_UPGRADED, purchase.tower, before, purchase.template->tower->cost);
    if (before->barracks || purchase.template->barracks) barracks_staff(battle, purchase.tower, false);
}

Num tower_refund(const Battle *battle, const Unit *tower) {
    return battle->wave ? num_mul_whole(tower->invested, battle_rules(battle)->refund_share, ROUND_NEAREST)
                        : tower->invested;
}

static int32_t sale_ticks(const Battle *battle) {
    return battle->wave ? battle_rules(battle)->sell_ticks : 0;
}

Word sell_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower);
    if (reason || !detail) return reason;
    json_write_num(detail, "refund", tower_refund(battle_of(state), tower));
    json_write_num(detail, "seconds", battle_seconds(battle_of(state), sale_ticks(battle_of(state))));
    return 0;
}

void tower_complete_sale(Battle *battle, Unit *tower) {
    const Num refund = tower_refund(battle, tower);
    battle_pay(battle, refund, tower);
    announce_tower(battle, EVENT_TOWER_SOLD, tower, NULL, refund);
    unit_remove(battle, tower);
}

void sell_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower)) return;
    if (!sale_ticks(battle)) {
        tower_complete_sale(battle, tower);
        return;
    }
    unit_deactivate(battle, tower, sale_ticks(battle));
    barracks_disband(battle, tower);
    announce_tower(battle, EVENT_SALE_STARTED, tower, NULL, battle_seconds(battle, sale_ticks(battle)));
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

static Word plan_rank_purchase(Battle *battle, const Command *command, TowerPurchase *purchase) {
    const Word reason = tower_named(battle, command, &purchase->tower);
    if (reason) return reason;
    purchase->owned = owned_ability_named(battle, purchase->tower->id, command->name);
    return purchase->owned && owned_ability_next_rank(purchase->owned) ? 0 : REASON_NOT_AVAILABLE;
}

Word buy_ability_check(State *state, const Command *command, JsonWriter *detail) {
    TowerPurchase purchase = {0};
    const Word reason = plan_rank_purchase(battle_of(state), command, &purchase);
    if (reason) return reason;
    if (detail) json_write_int(detail, "rank", purchase.owned->rank + 1);
    return afford(battle_of(state), owned_ability_next_rank(purchase.owned)->price, detail);
}

void buy_ability_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    TowerPurchase purchase = {0};
    if (plan_rank_purchase(battle, command, &purchase)) return;
    const Num price = owned_ability_next_rank(purchase.owned)->price;
    invest(battle, purchase.tower, price);
    owned_ability_raise(battle, purchase.tower, purchase.owned, price);
}
