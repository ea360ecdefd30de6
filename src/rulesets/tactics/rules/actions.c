// Readiness and aim.
#include "rulesets/tactics/rules/actions.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/words.h"

static TacticsRefusal check_readiness(Tactics *tactics, const TacticsUnit *unit, Firing *firing) {
    if (unit->bearer.flags & FLAG_DISARMED) return REFUSED_DISARMED;
    if (tactics_cooldown(tactics, unit, firing->ability)) return REFUSED_COOLING;
    return ability_allowed(firing) ? NOT_REFUSED : REFUSED_CONDITION;
}

static void prepare_action(Tactics *tactics, const TacticsUnit *unit, UnitAction *action) {
    Firing *firing = &action->pending.firing;
    const TacticsAbility *ability = tactics_ability(firing->ability);
    firing->source = unit->id; // even if a status lends the ability
    action->ability = ability;
    action->cost = tactics_modified_cost(tactics, unit, STAT_ACTION_COST,
                                         tactics_whole_amount(firing, &ability->cost.amount, POINT_LIMIT));
    action->range = expression_count(firing, &ability->range, TURN_LIMIT);
    action->min_range = expression_count(firing, &ability->min_range, TURN_LIMIT);
    action->unready = check_readiness(tactics, unit, firing);
}

// Leaves the walk just past the first ability with that id.
static bool walk_to(Tactics *tactics, AbilityWalk *walk, Word name, PendingAbility *out) {
    while (tactics_walk_next(tactics, walk, out))
        if (out->firing.ability->id == name) return true;
    return false;
}

// Whether the walk is at an ability with the id of an earlier one. Only a status's can be, as loading checks.
static bool is_shadowed(Tactics *tactics, const AbilityWalk *walk, Word name) {
    if (!walk->link) return false;
    AbilityWalk first = tactics_walk(walk->unit, TRIGGER_ACTIVATE);
    PendingAbility ignored;
    walk_to(tactics, &first, name, &ignored);
    return first.link != walk->link || first.index != walk->index;
}

bool tactics_next_action(Tactics *tactics, AbilityWalk *walk, bool for_bot, UnitAction *out) {
    while (tactics_walk_next(tactics, walk, &out->pending)) {
        if (is_shadowed(tactics, walk, out->pending.firing.ability->id)) continue;
        out->pending.firing.for_bot = for_bot;
        prepare_action(tactics, walk->unit, out);
        return true;
    }
    return false;
}

bool tactics_find_action(Tactics *tactics, const TacticsUnit *unit, Word name, UnitAction *out) {
    AbilityWalk walk = tactics_walk(unit, TRIGGER_ACTIVATE);
    if (!walk_to(tactics, &walk, name, &out->pending)) return false;
    prepare_action(tactics, unit, out);
    return true;
}

Price tactics_action_price(UnitAction *action) {
    Price price = cost_price(&action->pending.firing, &action->ability->cost);
    price.amounts[0] = NUM(action->cost);
    return price;
}

TacticsRefusal tactics_check_cost(Tactics *tactics, UnitAction *action, JsonWriter *detail) {
    const Cost *cost = &action->ability->cost;
    const int32_t points = tactics_unit_points(tactics, tactics_unit(tactics, action->pending.firing.self));
    const bool has_points = action->cost <= points;
    if (!cost->others.count && !detail) return has_points ? NOT_REFUSED : REFUSED_TOO_FEW_POINTS;
    const Price price = tactics_action_price(action);
    // A seat's wallet shows the points of its active unit, and this one may be on standby.
    const int32_t active_points = tactics->points;
    tactics->points = points;
    const Word reason = cost_check(&action->pending.firing, cost, &price, detail);
    tactics->points = active_points;
    if (!reason) return NOT_REFUSED;
    return has_points ? REFUSED_TOO_FEW_RESOURCES : REFUSED_TOO_FEW_POINTS;
}

TacticsRefusal tactics_check_range(const Tactics *tactics, const UnitAction *action, Tile from, Tile tile) {
    const TacticsAbility *ability = action->ability;
    const int32_t distance = tactics_distance(tactics, from, tile);
    if (distance > action->range) return REFUSED_TOO_FAR;
    const bool needs_direction = phrase_tag(&ability->base.target) == TARGET_AREA && ability->area.kind != AREA_RADIUS;
    if (distance < action->min_range || ((needs_direction || ability->fight) && !distance)) return REFUSED_TOO_NEAR;
    if (ability->straight && !tiles_in_line(tactics_grid(tactics), from, tile)) return REFUSED_NOT_IN_LINE;
    return !ability->sight || tactics_sees(tactics, from, tile) ? NOT_REFUSED : REFUSED_OUT_OF_SIGHT;
}

TacticsRefusal tactics_check_free(const Tactics *tactics, const TacticsTemplate *template, Tile tile) {
    if (tactics_can_stand(tactics, template, tile)) return NOT_REFUSED;
    if (tile == NO_TILE) return REFUSED_NO_TARGET;
    return tactics->tiles.items[tile].occupant ? REFUSED_OCCUPIED : REFUSED_BLOCKED;
}

// What an ability that needs a free tile puts there: what it summons first, or else its user.
static const TacticsTemplate *placed_template(const Tactics *tactics, const Firing *firing) {
    EACH_EFFECT(effect, firing->ability->effects, NULL)
        if (phrase_tag(effect) == EFFECT_SUMMON) return ((const TacticsSummon *)effect->argument)->template;
    return tactics_unit(tactics, firing->self)->template;
}

TacticsRefusal tactics_check_aim(Tactics *tactics, UnitAction *action, Tile tile) {
    const TacticsAbility *ability = action->ability;
    Firing *firing = &action->pending.firing;
    firing->chosen = ability->aim == AIM_UNIT ? tactics->tiles.items[tile].occupant : tile_subject(tile);
    if (tactics_terrain(tactics, tile)->solid) return REFUSED_BLOCKED;
    if (!firing->chosen) return REFUSED_NO_UNIT;
    const TacticsRefusal no_room = ability->aim == AIM_FREE_TILE
                                       ? tactics_check_free(tactics, placed_template(tactics, firing), tile)
                                       : NOT_REFUSED;
    if (no_room) return no_room;
    if (target_surrounds_aim(&ability->base.target)) return NOT_REFUSED; // `where` chooses among those tiles instead
    return ability_qualifies(firing, &ability->base.where, firing->chosen) ? NOT_REFUSED : REFUSED_EXCLUDED;
}

Command tactics_tile_command(const Tactics *tactics, Word kind, Tile tile) {
    const Cell cell = tile_cell(tactics_grid(tactics), tile);
    return (Command){.kind = kind,
                     .flags = SAND_HAS_SEAT | SAND_HAS_CELL,
                     .seat = tactics->seat,
                     .column = cell.column,
                     .row = cell.row};
}

Command tactics_command_for(const Tactics *tactics, Id id, Command command) {
    if (tactics_turns_by_side(tactics)) command.entity = id;
    return command;
}

Command tactics_use_command(const Tactics *tactics, const UnitAction *action) {
    const Subject chosen = action->pending.firing.chosen;
    Command command = {.kind = TACTICS_USE, .flags = SAND_HAS_SEAT, .seat = tactics->seat, .target = chosen};
    if (chosen & SUBJECT_PLACE) command = tactics_tile_command(tactics, TACTICS_USE, chosen & ~SUBJECT_PLACE);
    command.name = action->ability->base.id;
    return tactics_command_for(tactics, action->pending.firing.self, command);
}

TacticsUnit *tactics_loot_at(const Tactics *tactics, Tile tile) {
    EACH(const Id, id, tactics->loot) {
        TacticsUnit *loot = tactics_unit(tactics, *id);
        if (loot && loot->tile == tile) return loot;
    }
    return NULL;
}

int32_t tactics_harvest_cost(Tactics *tactics, const TacticsUnit *unit, const TacticsUnit *loot) {
    return tactics_modified_cost(tactics, unit, STAT_ACTION_COST, loot->template->loot->cost);
}
