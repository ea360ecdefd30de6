// The caches of soldiers and heroes. A plain battle trusts none of them.
#include "rulesets/defense/rules/combat/stances.h"

#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/tracks.h"

void stance_add(Battle *battle, Id fighter) {
    Stance *stance = BATTLE_PUSH(battle, battle->stances);
    if (stance) *stance = (Stance){.id = fighter, .may_have_foe = true, .intercept = -1};
}

void stances_prune(Battle *battle) {
    uint32_t kept = 0;
    EACH(const Stance, stance, battle->stances)
        if (unit_find(battle, stance->id)) battle->stances.items[kept++] = *stance;
    battle->stances.count = kept;
}

void stances_unsettle(Battle *battle) {
    EACH(Stance, stance, battle->stances) stance->is_at_rest = stance->is_post_known = false;
}

Point stance_station(const Battle *battle, Stance *stance, const Unit *fighter) {
    const Unit *owner = fighter_barracks(battle, fighter);
    if (!owner) return fighter->post;
    if (stance->formed_by != owner->template || battle->state.plain) {
        stance->formed_by = owner->template;
        stance->offset = barracks_offset(battle, owner, fighter->place);
    }
    return point_offset(owner->post, stance->offset.x, stance->offset.y);
}

void stance_locate_foe(const Battle *battle, Stance *stance, const Unit *foe) {
    const int64_t left = walker_left(battle, foe);
    if (stance->foe_path == foe->walk.path && stance->foe_left == left && !battle_is_maze(battle) &&
        !battle->state.plain)
        return;
    stance->foe_path = foe->walk.path;
    stance->foe_left = left;
    stance->foe_at = walker_position(battle, foe);
    stance->foe_walks_left = walker_heading(battle, foe).x < 0;
}

static void bake(const Battle *battle, Stance *stance, const Ellipse *ground) {
    stance->post = ground->centre;
    stance->intercept = ground->radius;
    stance->quiet_until = 0;
    stance->watch_count = watches_within(battle, ground, stance->watches, STANCE_WATCHES);
}

void stance_look_out(Battle *battle, Stance *stance, const Ellipse *ground) {
    const bool can_bake = !battle_is_maze(battle) && !battle->state.plain;
    if (can_bake && (stance->intercept != ground->radius || !point_equals(stance->post, ground->centre)))
        bake(battle, stance, ground);
    if (!can_bake || stance->watch_count > STANCE_WATCHES) {
        search_side(battle, SEAT_ENEMY, ground, LAYER_GROUND);
        return;
    }
    stance->is_post_known = true;
    search_watches(battle, stance->watches, stance->watch_count, LAYER_GROUND);
    if (battle->sightings.count) return;
    stance->stirs = battle->stirs;
    stance->quiet_until = watches_next_arrival(battle, stance->watches, stance->watch_count, LAYER_GROUND);
}
