// The commands that build, change and sell towers.
#include "rulesets/defense/rules/towers.h"

#include "ability/carrying.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/purchases/placement.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static Word refuse_place(const Battle *battle, JsonWriter *detail) {
    if (battle_is_free(battle)) return refuse_because(detail, REASON_INVALID_POINT, "Name a position on the map");
    return refuse_because(detail, REASON_UNKNOWN_SLOT,
                          battle_is_maze(battle) ? "Name a cell of the grid" : "There is no such slot");
}

static bool names_tower_by_place(const Battle *battle, const Command *command) {
    const bool position_is_an_aim = command->kind == COMMAND_SET_RALLY || command->kind == COMMAND_USE_ABILITY;
    if (command->entity) return false;
    if (battle_is_free(battle)) return (command->flags & SAND_HAS_POINT) && !position_is_an_aim;
    return (command->flags & (SAND_HAS_INDEX | SAND_HAS_CELL)) != 0;
}

Word tower_named(const Battle *battle, const Command *command, Unit **tower, JsonWriter *detail) {
    const bool by_place = names_tower_by_place(battle, command);
    TowerSite site = {0};
    if (by_place && !command_site(battle, command, &site)) return refuse_place(battle, detail);
    *tower = by_place ? tower_on_site(battle, site) : unit_find(battle, command->entity);
    if (!*tower || unit_role(*tower) != ROLE_TOWER)
        return refuse_because(detail, REASON_UNKNOWN_ENTITY, "There is no tower there");
    if ((*tower)->is_down) return refuse_because(detail, REASON_NOT_AVAILABLE, "It is being sold");
    return command_check_seat(battle, command, *tower, detail);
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
    if (battle_level(battle)->slots.count) event_put_index(&event, tower->place);
    event_put_seat(battle, &event, tower->player);
    state_emit(&battle->state, event);
}

void tower_vacate(Battle *battle, const Unit *tower) {
    site_occupy(battle, tower, 0);
}

Command build_command_at(Point point, const Template *template) {
    return (Command){
        .kind = COMMAND_BUILD, .name = template->definition.word, .flags = SAND_HAS_POINT, .x = point.x, .y = point.y};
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
    TowerSite site;
    if (!command_site(battle, command, &site)) return refuse_place(battle, detail);
    Word reason = command_check_seat(battle, command, NULL, detail);
    if (reason) return reason;
    const int32_t seat = command_seat(battle, command);
    const Template *template = find_template(seat_towers(battle, seat), command->name);
    if (!template) return refuse_because(detail, REASON_NOT_AVAILABLE, "This level does not offer that tower");
    if (!shop_has(battle, seat, template)) return refuse_because(detail, REASON_LOCKED, "It is not on offer now");
    site = site_for_template(battle, site, template);
    reason = site_check_ground(battle, template, site, detail);
    if (reason) return reason;
    if (detail) json_write_point(detail, "position", site.at);
    const TowerPurchase purchase = purchase_of_build(seat, template, site.at);
    reason = purchase_refusal(battle, &purchase, detail);
    return reason ? reason : site_check_traffic(battle, template, site, detail);
}

static Unit *tower_stand(Battle *battle, UnitSpawn arrival, TowerSite site) {
    assert(!site_check_ground(battle, arrival.template, site, NULL));
    arrival.spot = (Spot){.at = site.at};
    Unit *tower = unit_spawn(battle, &arrival);
    if (!tower) return NULL;
    tower->place = (int32_t)site.place;
    tower->priority = arrival.template->tower->priority;
    site_occupy(battle, tower, tower->id);
    unit_announce(battle, tower);
    carry_relics_in(&battle->state, tower->id);
    return tower;
}

Unit *tower_place_near(Battle *battle, const UnitSpawn *arrival, Num reach) {
    TowerSite site;
    if (!site_near(battle, arrival->template, arrival->spot.at, reach, &site)) return NULL;
    Unit *tower = tower_stand(battle, *arrival, site);
    if (!tower || !tower->template->barracks) return tower;
    const Id id = tower->id;
    barracks_staff(battle, tower, true);
    return unit_find(battle, id);
}

static uint64_t site_key(const Battle *battle, TowerSite site) {
    return key_of(KEY_SLOT,
                  battle_is_free(battle) ? random_mix((uint64_t)site.at.x) + (uint64_t)site.at.y : site.place);
}

void build_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    const int32_t seat = command_seat(battle, command);
    const Template *template = find_template(seat_towers(battle, seat), command->name);
    TowerSite site;
    command_site(battle, command, &site);
    site = site_for_template(battle, site, template);
    const TowerPurchase purchase = purchase_of_build(seat, template, site.at);
    const Price price = purchase_price(battle, &purchase); // before the tower is there to be counted
    Unit *tower =
        tower_stand(battle, (UnitSpawn){.template = template, .key = site_key(battle, site), .player = seat}, site);
    if (!tower) return;
    tower_invest(battle, tower, &price);
    recharge_start(battle, seat, template);
    announce_tower(battle, EVENT_TOWER_BUILT, tower, NULL, price.amounts[0]);
    if (template->barracks) barracks_staff(battle, tower, true);
    if (battle_level(battle)->shop) shop_take(battle, seat, template);
}

static Word refuse_upgrade(const Unit *tower, const Command *command, JsonWriter *detail) {
    const char *name = template_name(tower->template);
    if (!tower->template->tower->upgrades.count)
        return refuse_because(detail, REASON_NOT_AVAILABLE, "%s has no upgrade here", name);
    if (!command->name) return refuse_because(detail, REASON_NOT_AVAILABLE, "Choose one of the upgrades of %s", name);
    return refuse_because(detail, REASON_NOT_AVAILABLE, "%s cannot be upgraded to that here", name);
}

static const Template *upgrade_named(const Unit *tower, const Command *command) {
    const TemplateList *upgrades = &tower->template->tower->upgrades;
    return !command->name && upgrades->count == 1 ? upgrades->items[0] : find_template(upgrades, command->name);
}

Word upgrade_check(State *state, const Command *command, JsonWriter *detail) {
    Unit *tower = NULL;
    const Word reason = tower_named(battle_of(state), command, &tower, detail);
    if (reason) return reason;
    const Template *upgrade = upgrade_named(tower, command);
    if (!upgrade) return refuse_upgrade(tower, command, detail);
    const TowerPurchase purchase = purchase_of_upgrade(tower, upgrade);
    return purchase_refusal(battle_of(state), &purchase, detail);
}

void upgrade_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower, NULL)) return;
    const Template *before = tower->template;
    const TowerPurchase purchase = purchase_of_upgrade(tower, upgrade_named(tower, command));
    const Price price = purchase_price(battle, &purchase);
    tower_invest(battle, tower, &price);
    recharge_start(battle, purchase.seat, purchase.template);
    tower_become(battle, tower, purchase.template);
    announce_tower(battle, EVENT_TOWER_UPGRADED, tower, before, price.amounts[0]);
    if (before->barracks || purchase.template->barracks) barracks_staff(battle, tower, false);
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
    price_receive(&battle->state, tower->player, &refund, tower->id);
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

Word buy_ability_check(State *state, const Command *command, JsonWriter *detail) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    Word reason = tower_named(battle, command, &tower, detail);
    if (reason) return reason;
    const OwnedAbility *owned = owned_ability_named(battle, tower->id, command->name);
    reason = owned_ability_check_rank(owned, detail);
    if (reason) return reason;
    const TowerPurchase purchase = purchase_of_rank(tower, owned);
    if (detail) json_write_int(detail, "rank", purchase.step);
    return purchase_refusal(battle, &purchase, detail);
}

void buy_ability_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *tower = NULL;
    if (tower_named(battle, command, &tower, NULL)) return;
    OwnedAbility *owned = owned_ability_named(battle, tower->id, command->name);
    const TowerPurchase purchase = purchase_of_rank(tower, owned);
    const Price price = purchase_price(battle, &purchase);
    tower_invest(battle, tower, &price);
    owned_ability_raise(battle, tower, owned, price.amounts[0]);
}
