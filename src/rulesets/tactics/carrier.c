// Tactics battles in runs. The squad is placed last and in order, so a member's id follows from its place in it.
#include "rulesets/tactics/carrier.h"

#include "ability/carrying.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/units.h"
#include "rulesets/tactics/view/wordings.h"

static const UnitPlacement *squad_mark(const TacticsLevel *level, uint32_t number) {
    EACH(const UnitPlacement, placement, level->units)
        if (placement_is_for_squad(placement) && number-- == 0) return placement;
    return NULL;
}

// A member with no mark of its own, or one that it cannot stand on, takes the free tile nearest to the first.
static Tile tile_for_member(const Tactics *tactics, const TacticsTemplate *template, uint32_t number) {
    const TileGrid *grid = tactics_grid(tactics);
    const UnitPlacement *mark = squad_mark(tactics_level(tactics), number);
    if (mark && tactics_can_stand(tactics, template, tile_at(grid, mark->at))) return tile_at(grid, mark->at);
    const Tile first = tile_at(grid, squad_mark(tactics_level(tactics), 0)->at);
    Tile nearest = NO_TILE;
    for (Tile tile = 0; tile < tile_count(grid); tile++) {
        if (!tactics_can_stand(tactics, template, tile)) continue;
        if (nearest == NO_TILE || tile_distance(grid, first, tile) < tile_distance(grid, first, nearest))
            nearest = tile;
    }
    return nearest;
}

static Num member_stat_start(const State *state, const LoadoutMember *member, Word stat) {
    return counter_start(state->game, &((const TacticsTemplate *)member->template)->stats, stat);
}

void tactics_carry_in(Tactics *tactics) {
    State *state = tactics_state(tactics);
    const Loadout *loadout = state->loadout;
    if (!loadout) return;
    carry_resources_in(state);
    for (uint32_t number = 0; number < loadout->members.count; number++) {
        const LoadoutMember *member = &loadout->members.items[number];
        const TacticsTemplate *template = (const TacticsTemplate *)member->template;
        const Tile tile = tile_for_member(tactics, template, number);
        const Id id = tile == NO_TILE ? 0 : tactics_spawn(tactics, template, 0, tile);
        if (!id) return;
        for (uint32_t i = 0; i < loadout->carried_stats.count; i++) {
            const Word stat = loadout->carried_stats.items[i];
            if (member->gains[i])
                counter_set(state, id, stat, num_add(member_stat_start(state, member, stat), member->gains[i]));
        }
        carry_relics_in(state, id);
        TacticsUnit *unit = tactics_unit(tactics, id);
        const Num full = unit_max_health(tactics, unit);
        unit->health = int_max(full - member->wounds, int_min(full, NUM_ONE));
    }
}

static void tactics_carry_out(State *battle, Loadout *loadout) {
    Tactics *tactics = tactics_of(battle);
    Id id = 0;
    EACH(const UnitPlacement, placement, tactics_level(tactics)->units) id += !placement_is_for_squad(placement);
    uint32_t kept = 0;
    EACH(LoadoutMember, member, loadout->members) {
        const TacticsUnit *unit = tactics_unit(tactics, ++id);
        if (!unit || unit->seat != 0 || !unit->template->actor || !unit->template->health) continue;
        member->template = &unit->template->definition; // it may have been promoted
        member->wounds = int_max(unit_max_health(tactics, unit) - unit->health, 0);
        for (uint32_t i = 0; i < loadout->carried_stats.count; i++) {
            const Word stat = loadout->carried_stats.items[i];
            member->gains[i] = num_add(counter_base(battle, id, stat), -member_stat_start(battle, member, stat));
        }
        loadout->members.items[kept++] = *member;
    }
    loadout->members.count = kept;
}

static const char *squad_member_fault(const Definition *definition) {
    const TacticsTemplate *template = (const TacticsTemplate *)definition;
    return template->actor && template->health ? NULL : "a unit of a squad has an `actor` and `health`";
}

static const char *squad_level_fault(const Definition *level) {
    return squad_mark((const TacticsLevel *)level, 0) ? NULL
                                                      : "it needs an actor of seat 0, to mark where the squad stands";
}

static Num squad_member_health(const Definition *template) {
    return ((const TacticsTemplate *)template)->health->max;
}

static void say_squad_member(const Game *game, const Definition *definition, Buffer *out) {
    char number[NUM_TEXT_SIZE];
    buffer_printf(out, "%s health.", num_format(squad_member_health(definition), number));
    AbilityDescriber describer = tactics_describer((const TacticsGame *)game, out);
    say_each_ability(&describer, &((const TacticsTemplate *)definition)->abilities);
}

static Word squad_experience(const Game *game) {
    return ((const TacticsGame *)game)->experience;
}

const Carrier tactics_carrier = {
    .members = "squad",
    .needs_members = true,
    .member_fault = squad_member_fault,
    .level_fault = squad_level_fault,
    .full_health = squad_member_health,
    .kept_stat = squad_experience,
    .say_member = say_squad_member,
    .carry_out = tactics_carry_out,
};
