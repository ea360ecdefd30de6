// Announcing, following the user as it is moved, and landing.
#include "rulesets/tactics/rules/combat/announcements.h"

#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/words.h"

void tactics_announce(Tactics *tactics, const Firing *firing) {
    const TacticsUnit *unit = tactics_unit(tactics, firing->self);
    const Word ability = firing->ability->id;
    for (uint32_t index = tactics->announcements.count; index--;) {
        const Announcement *earlier = &tactics->announcements.items[index];
        if (earlier->unit == firing->self && earlier->ability == ability)
            array_remove(&tactics->announcements.raw, sizeof(Announcement), index);
    }
    Announcement *added = unit ? STATE_PUSH(tactics_state(tactics), tactics->announcements) : NULL;
    if (added) {
        const Tile aim = firing->chosen ? tactics_subject_tile(tactics, firing->chosen) : unit->tile;
        *added = (Announcement){unit->id, ability, unit->at, tile_cell(tactics_grid(tactics), aim)};
        tactics_emit(tactics, TACTICS_ANNOUNCED, unit->id, 0, ability, aim);
    }
    tactics_resolve(tactics);
}

Tile tactics_announced_action(Tactics *tactics, const Announcement *announcement, UnitAction *out) {
    const TileGrid *grid = tactics_grid(tactics);
    const TacticsUnit *unit = tactics_unit(tactics, announcement->unit);
    if (!unit || !tactics_find_action(tactics, unit, announcement->ability, out)) return NO_TILE;
    if (!out->ability->announced || out->unready == REFUSED_DISARMED) return NO_TILE;
    if (out->ability->aim == AIM_NOTHING) return unit->tile;
    Tile aim = tile_at(grid, announcement->at);
    if (!out->ability->fixed_aim) aim = tile_shifted(grid, aim, tile_at(grid, announcement->from), unit->tile);
    out->pending.firing.chosen = tile_subject(aim);
    return aim;
}

Subjects tactics_announced_tiles(Tactics *tactics, const Announcement *announcement) {
    UnitAction action;
    if (tactics_announced_action(tactics, announcement, &action) == NO_TILE)
        return (Subjects){.first = tactics->base.subjects.count};
    return tactics_covered_tiles(&action.pending.firing);
}

static void land_announcement(Tactics *tactics, uint32_t index) {
    const Announcement announcement = tactics->announcements.items[index];
    array_remove(&tactics->announcements.raw, sizeof(Announcement), index);
    if (!tactics_unit(tactics, announcement.unit)) return;
    UnitAction action;
    const Tile aim = tactics_announced_action(tactics, &announcement, &action);
    tactics_emit(tactics, aim == NO_TILE ? TACTICS_CANCELLED : TACTICS_LANDED, announcement.unit, 0,
                 announcement.ability, aim);
    if (aim == NO_TILE)
        tactics_resolve(tactics);
    else
        tactics_fire_paid(tactics, &action.pending);
}

// Nothing that an ability does changes the list, as only a command announces.
void tactics_land_announced(Tactics *tactics, Id id) {
    for (uint32_t index = 0; index < tactics->announcements.count && tactics_playing(tactics);) {
        if (tactics->announcements.items[index].unit == id)
            land_announcement(tactics, index);
        else
            index++;
    }
}

static bool announcement_lands_sooner(const void *first, const void *second, void *context) {
    const TacticsUnit *one = tactics_unit(context, ((const Announcement *)first)->unit);
    const TacticsUnit *other = tactics_unit(context, ((const Announcement *)second)->unit);
    if (!one || !other || !unit_is_actor(one) || !unit_is_actor(other)) return one && unit_is_actor(one);
    return tactics_go_order_key(context, one) > tactics_go_order_key(context, other);
}

// Those whose goes are still to come in this turn are first, and then the rest as the next turn will list them.
void tactics_land_all_announced(Tactics *tactics) {
    for (uint32_t left = tactics->order.count; left && tactics->announcements.count; left--) {
        const TacticsUnit *unit = tactics_unit(tactics, tactics->order.items[left - 1]);
        if (unit && !unit->standby) tactics_land_announced(tactics, unit->id);
    }
    sort_items(tactics->announcements.items, tactics->announcements.count, sizeof(Announcement),
               announcement_lands_sooner, tactics);
    while (tactics->announcements.count && tactics_playing(tactics)) land_announcement(tactics, 0);
}
