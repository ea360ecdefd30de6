// The commands that build, change and sell towers. A command's check and its commit share one plan_ function.
#include "rulesets/defense/rules/towers.h"

#include "ability/carrying.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

#include <assert.h>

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

static Word refuse_place(const Battle *battle, JsonWriter *detail) {
    return refuse_because(detail, REASON_UNKNOWN_SLOT,
                          battle_is_maze(battle) ? "Name a cell of the grid" : "There is no such slot");
}

Word tower_named(const Battle *battle, const Command *command, Unit **tower, JsonWriter *detail) {
    const bool by_place = !command->entity && (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL));
    uint32_t place = 0;
    if (by_place && !find_tower_place(battle, command, &place)) return refuse_place(battle, detail);
    *tower = unit_find(battle, by_place ? battle->slots.items[place] : command->entity);
    if (!*tower || unit_role(*tower) != ROLE_TOWER)
        return refuse_because(detail, REASON_UNKNOWN_ENTITY, "There is no tower there");
    return (*tower)->is_down ? refuse_because(detail, REASON_NOT_AVAILABLE, "It is being sold") : 0;
}

static const Template *find_template(const TemplateList *templates, Word name) {
    EACH(const Template *const, template, *templates)
        if ((*template)->definition.word == name) return *template;
    return NULL;
}

static void announce_tower(Battle *battle, Word kind, const Unit *tower, const Template *before, Num value) {
    Event event = unit_event(battle, kind, tower, NULL);
    event.other_template = before ? before->definition.word : 0;
    event_put_value(&event, value);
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

static Word refuse_site(JsonWriter *detail, Word reason) {
    switch (reason) {
    case REASON_NOT_BUILDABLE: return refuse_because(detail, reason, "Nothing can be built there");
    case REASON_SLOT_OCCUPIED: return refuse_because(detail, reason, "A tower is already there");
    case REASON_CELL_OCCUPIED: return refuse_because(detail, reason, "An enemy is in the way");
    case REASON_BLOCKS_PATH: return refuse_because(detail, reason, "It would leave enemies no way out");
    default: return reason;
    }
}

Word build_check(State *state, const Command *command, JsonWriter *detail) {
    Battle *battle = battle_of(state);
    uint32_t place = 0;
    if (!find_tower_place(battle, command, &place)) return refuse_place(battle, detail);
    const Template *template = find_template(&battle_level(battle)->towers, command->name);
    if (!template) return refuse_because(detail, REASON_NOT_AVAILABLE, "This level does not offer that tower");
    const bool is_maze = battle_is_maze(battle);
    Word reason = is_maze ? maze_check_ground(battle, footprint_for(command, template)) : 0;
    if (!reason && battle->slots.items[place]) reason = REASON_SLOT_OCCUPIED;
    if (reason) return refuse_site(detail, reason);
    if (detail) json_write_point(detail, "position", site_of(battle, command, template));
    reason = purchase_check(battle, &template->tower->cost, detail);
    if (reason || !is_maze) return reason;
    return refuse_site(detail, maze_check_traffic(battle, footprint_for(command, template)));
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
    assert(!battle->slots.items[place]);
    tower->place = (int32_t)place;
    tower->priority = template->tower->priority;
    occupy(battle, tower, tower->id);
    unit_announce(battle, tower);
    carry_relics_in(state, tower->id);
    purchase_pay(battle, tower, &template->tower->cost);
    announce_tower(battle, EVENT_TOWER_BUILT, tower, NULL, cost_in_funds(&template->tower->cost));
    if (template->barracks) barracks_staff(battle, tower, true);
}

static Word plan_upgrade(const Battle *battle, const Command *command, TowerPurchase *purchase, JsonWriter *detail) {
    const Word reason = tower_named(battle, command, &purchase->tower, detail);
    if (reason) return reason;
    const TemplateList *upgrades = &purchase->tower->template->tower->upgrades;
    purchase->template =
        !command->name && upgrades->count == 1 ? upgrades->items[0] : find_template(upgrades, command->name);
    if (purchase->template) return 0;
    const char *name = template_name(purchase->tower->template);
    if (!upgrades->count) return refuse_because(detail, REASON_NOT_AVAILABLE, "%s has no upgrade here", name);
    if (!command->name) return refuse_because(detail, REASON_NOT_AVAILABLE, "Choose one of the upgrades of %s", name);
    return refuse_because(detail, REASON_NOT_AVAILABLE, "%s cannot be upgraded to that here", name);
}

Word upgrade_check(State *state, const Command *command, JsonWriter *detail) {
    TowerPurchase purchase = {0};
    const Word reason = plan_upgrade(battle_of(state), command, &purchase, detail);
    return reason ? reason : purchase_check(battle_of(state), &purchase.template->tower->cost, detail);
}

void upgrade_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    TowerPurchase purchase = {0};
    if (plan_upgrade(battle, command, &purchase, NULL)) return;
    const Template *before = purchase.tower->template;
    const Cost *cost = &purchase.template->tower->cost;
    purchase_pay(battle, purchase.tower, cost);
    unit_become(battle, purchase.tower, purchase.template);
    announce_tower(battle, EVENT_TOWER_UPGRADED, purchase.tower, before, cost_in_funds(cost));
    if (before->barracks || purchase.template->barracks) barracks_staff(battle, purchase.tower, false);
}

static int32_t sale_ticks(const Battle *battle) {
    return battle->wave ? battle_rules(battle)->sell_ticks : 0;
}

Word sell_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower, detail);
    if (reason || !detail) return reason;
    const Price refund = tower_refund(battle_of(state), tower);
    price_describe(state->game, &refund, detail, "refund", "refunds");
    json_write_num(detail, "seconds", battle_seconds(battle_of(state), sale_ticks(battle_of(state))));
    return 0;
}

void tower_complete_sale(Battle *battle, Unit *tower) {
    const Price refund = tower_refund(battle, tower);
    price_receive(&battle->state, SEAT_PLAYER, &refund, tower->id);
    announce_tower(battle, EVENT_TOWER_SOLD, tower, NULL, refund.amounts[0]);
    unit_remove(battle, tower);
}

void sell_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower, NULL)) return;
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
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower, detail);
    if (reason) return reason;
    const bool aims = tower->template->ranged || tower->template->abilities.count;
    if (!aims) return refuse_because(detail, REASON_NOT_AVAILABLE, "%s does not aim", template_name(tower->template));
    if (priority_named(battle_of(state), command->name) == PRIORITY_COUNT)
        return refuse_because(detail, REASON_NOT_AVAILABLE, "There is no such priority");
    return 0;
}

void set_priority_commit(State *state, const Command *command) {
    Unit *tower = NULL;
    if (!tower_named(battle_of(state), command, &tower, NULL))
        tower->priority = priority_named(battle_of(state), command->name);
}

static Word plan_rank_purchase(Battle *battle, const Command *command, TowerPurchase *purchase, JsonWriter *detail) {
    const Word reason = tower_named(battle, command, &purchase->tower, detail);
    if (reason) return reason;
    purchase->owned = owned_ability_named(battle, purchase->tower->id, command->name);
    return owned_ability_check_rank(purchase->owned, detail);
}

Word buy_ability_check(State *state, const Command *command, JsonWriter *detail) {
    TowerPurchase purchase = {0};
    const Word reason = plan_rank_purchase(battle_of(state), command, &purchase, detail);
    if (reason) return reason;
    if (detail) json_write_int(detail, "rank", purchase.owned->rank + 1);
    return purchase_check(battle_of(state), &owned_ability_next_rank(purchase.owned)->price, detail);
}

void buy_ability_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    TowerPurchase purchase = {0};
    if (plan_rank_purchase(battle, command, &purchase, NULL)) return;
    const Cost *price = &owned_ability_next_rank(purchase.owned)->price;
    purchase_pay(battle, purchase.tower, price);
    owned_ability_raise(battle, purchase.tower, purchase.owned, cost_in_funds(price));
}
