// An enemy's reply is its best attack, as trials show it, made as often as its points allow once it has walked into
// range. The walk is taken to be straight, so a wall is cover only from an enemy that does not need to move.
#include "rulesets/tactics/ai/stance.h"

#include "base/random.h"
#include "rulesets/tactics/ai/features.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/paths.h"

enum {
    NEARBY_ALLY_LIMIT = 4,
    NEARBY_ENEMY_LIMIT = NEARBY_LIMIT - NEARBY_ALLY_LIMIT,
    FIRST_SCAN_RADIUS = 4,
    TILES_PER_ACTOR = 4, // so many can be scanned in the time that one actor takes
    REPLY_LIMIT = 3,     // attacks of one enemy
    TILE_KIND_LIMIT = 8, // any more are taken to be like the first
    CAUTION_SPREAD = 30, // percent
    SPREAD_ROUNDS = 2,   // that a unit is expected to spend on a ground that spreads under it
};

// Once the list is full, the unit takes the place of the furthest.
static void keep_nearest(NearbyUnits *list, uint32_t limit, NearbyUnit near) {
    if (list->count == limit && list->items[limit - 1].distance <= near.distance) return;
    uint32_t place = list->count < limit ? list->count++ : limit - 1;
    for (; place && list->items[place - 1].distance > near.distance; place--)
        list->items[place] = list->items[place - 1];
    list->items[place] = near;
}

static void add_nearby_object(const MovementPlan *movement, const TacticsUnit *object, NearbyUnits *out) {
    if (!object || unit_is_actor(object)) return;
    const int32_t distance = tactics_distance(movement->tactics, movement->unit->tile, object->tile);
    if (out->count == NEARBY_LIMIT) out->count--;
    keep_nearest(out, NEARBY_LIMIT, (NearbyUnit){object, distance});
}

static void note_nearby(const MovementPlan *movement, Id id, NearbyUnits *allies, NearbyUnits *enemies) {
    const Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit, *other = tactics_unit(tactics, id);
    if (!other || !unit_is_actor(other)) return;
    const bool is_ally = tactics_allied(tactics, unit->seat, other->seat);
    NearbyUnits *list = is_ally ? allies : enemies;
    const uint32_t limit = is_ally ? NEARBY_ALLY_LIMIT : NEARBY_ENEMY_LIMIT;
    // No distance is less than this, which is quicker to find.
    const int64_t apart = int_max(int_abs(other->at.column - unit->at.column), int_abs(other->at.row - unit->at.row));
    if (list->count == limit && apart >= list->items[limit - 1].distance) return;
    keep_nearest(list, limit, (NearbyUnit){other, tactics_distance(tactics, unit->tile, other->tile)});
}

// In a large battle it looks at the tiles around, and not at every actor. False if that would be more work.
static bool scan_for_nearby(const MovementPlan *movement, NearbyUnits *allies, NearbyUnits *enemies) {
    const Tactics *tactics = movement->tactics;
    const TileGrid *grid = tactics_grid(tactics);
    const Cell centre = movement->unit->at;
    for (int64_t radius = FIRST_SCAN_RADIUS; 4 * radius * radius < (int64_t)TILES_PER_ACTOR * tactics->actors.count;
         radius *= 2) {
        const int64_t left = int_max(centre.column - radius, 0),
                      right = int_min(centre.column + radius, grid->columns - 1);
        for (int64_t row = int_max(centre.row - radius, 0); row <= int_min(centre.row + radius, grid->rows - 1);
             row++) {
            const BoardTile *tiles = &tactics->tiles.items[row * grid->columns];
            for (int64_t column = left; column <= right; column++)
                if (tiles[column].occupant) note_nearby(movement, tiles[column].occupant, allies, enemies);
        }
        const bool has_allies = allies->count == NEARBY_ALLY_LIMIT || radius > FIRST_SCAN_RADIUS;
        if (has_allies && enemies->count == NEARBY_ENEMY_LIMIT &&
            enemies->items[NEARBY_ENEMY_LIMIT - 1].distance <= radius)
            return true;
        allies->count = enemies->count = 0;
    }
    return false;
}

void tactics_find_nearby(const MovementPlan *movement, NearbyUnits *out) {
    Tactics *tactics = movement->tactics;
    NearbyUnits allies;
    allies.count = out->count = 0;
    if (!scan_for_nearby(movement, &allies, out))
        EACH(const Id, id, tactics->actors) note_nearby(movement, *id, &allies, out);
    EACH(const NearbyUnit, ally, allies) keep_nearest(out, NEARBY_LIMIT, *ally);
    const TacticsUnit *goal =
        movement->goal == NO_TILE ? NULL : tactics_subject_unit(tactics, tile_subject(movement->goal));
    add_nearby_object(movement, goal, out);
    add_nearby_object(movement, tactics_unit(tactics, movement->perspective.obstacle), out);
}

// The kinds of tile among the destinations, each with the first tile of it. The unit's own comes first.
typedef struct TileKinds {
    uint64_t kinds[TILE_KIND_LIMIT];
    Tile tiles[TILE_KIND_LIMIT];
    uint32_t count;
} TileKinds;

static uint8_t tile_kind_index(TileKinds *known, uint64_t kind, Tile tile) {
    uint32_t index = 0;
    while (index < known->count && known->kinds[index] != kind) index++;
    if (index == TILE_KIND_LIMIT) return 0;
    if (index == known->count) {
        known->kinds[index] = kind;
        known->tiles[index] = tile;
        known->count++;
    }
    return (uint8_t)index;
}

#define UNTRIED (-1)

typedef struct ReplyAttack {
    TriedAction tried;
    Num harms[TILE_KIND_LIMIT]; // of one use, less what it costs the enemy; or UNTRIED
} ReplyAttack;

typedef struct EnemyReply {
    const MovementPlan *movement;
    const TileKinds *kinds;
    const TacticsUnit *enemy;
    GoBudget budget;
    ReplyAttack attacks[REPLY_LIMIT];
    uint32_t count;
    int32_t furthest; // that it can strike from where it stands, after walking
} EnemyReply;

static Num reply_harm(const EnemyReply *reply, ReplyAttack *attack, uint32_t kind) {
    if (attack->harms[kind] == UNTRIED) {
        const TrialOutcome outcome = tactics_try_matchup(&reply->movement->trials, &attack->tried,
                                                         reply->movement->unit, reply->kinds->tiles[kind]);
        attack->harms[kind] = int_max(outcome.harm - outcome.backlash / 2, 0);
    }
    return attack->harms[kind];
}

// It leaves out attacks that cannot come as far as any destination, and so need no trial.
static void list_reply_attacks(EnemyReply *reply, int32_t least_distance) {
    Tactics *tactics = reply->movement->tactics;
    AbilityWalk walk = tactics_walk(reply->enemy, TRIGGER_ACTIVATE);
    for (UnitAction action; reply->count < REPLY_LIMIT && tactics_next_action(tactics, &walk, true, &action);) {
        if (action.unready || action.ability->aim == AIM_FREE_TILE || action.cost > reply->budget.points) continue;
        if (action.ability->announced) continue; // there will be time to step aside
        const int32_t walk_limit = budget_walk_before(reply->budget, action.cost);
        if (walk_limit + action.range + 1 < least_distance) continue;
        ReplyAttack *attack = &reply->attacks[reply->count];
        attack->tried = tactics_prepare_trial(&reply->movement->trials, reply->enemy, &action);
        for (uint32_t kind = 0; kind < TILE_KIND_LIMIT; kind++) attack->harms[kind] = UNTRIED;
        if (!attack->tried.reach) continue;
        bool hurts = false;
        for (uint32_t kind = 0; kind < reply->kinds->count && !hurts; kind++) hurts = reply_harm(reply, attack, kind);
        if (!hurts) continue;
        reply->furthest = (int32_t)int_max(reply->furthest, walk_limit + attack->tried.reach);
        reply->count++;
    }
}

// `is_hidden` says that the enemy must take a step to see the tile.
static Num reply_at(EnemyReply *reply, int32_t distance, uint32_t kind, bool is_hidden) {
    Num worst = 0;
    for (ReplyAttack *attack = reply->attacks; attack < reply->attacks + reply->count; attack++) {
        const UnitAction *action = &attack->tried.action;
        const int64_t steps = int_max(int_max(distance - attack->tried.reach, action->min_range - distance), is_hidden);
        const int32_t uses = action_uses(action, budget_points_after(reply->budget, (int32_t)steps));
        if (uses) worst = int_max(worst, num_saturate(reply_harm(reply, attack, kind) * uses));
    }
    return worst;
}

// An enemy that has another of the side to strike will do harm in any case.
static bool has_other_target(const EnemyReply *reply, const NearbyUnits *nearby) {
    const MovementPlan *movement = reply->movement;
    EACH(const NearbyUnit, near, *nearby) {
        if (near->unit == movement->unit || !tactics_allied(movement->tactics, near->unit->seat, movement->unit->seat))
            continue;
        if (tactics_distance(movement->tactics, reply->enemy->tile, near->unit->tile) <= reply->furthest) return true;
    }
    return false;
}

// Adds the enemy's reply on each destination to its `stance`, where they are summed before they are weighed.
static void add_reply(const MovementPlan *movement, const TileKinds *kinds, const NearbyUnits *nearby,
                      NearbyUnit *near) {
    Tactics *tactics = movement->tactics;
    EnemyReply reply;
    reply.movement = movement;
    reply.kinds = kinds;
    reply.enemy = near->unit;
    reply.budget = tactics_next_budget(tactics, near->unit);
    reply.count = 0;
    reply.furthest = 0;
    list_reply_attacks(&reply, near->distance - movement->budget.walk);
    if (!reply.count) return;
    near->threat = reply_at(&reply, (int32_t)int_max(reply.attacks[0].tried.action.min_range, 1), 0, false);
    const int32_t sharers = 1 + has_other_target(&reply, nearby);
    // A sleeper wakes too late to act in this turn, and only if it is disturbed.
    const int32_t furthest =
        near->unit->asleep ? (int32_t)int_min(near->unit->template->actor->aggro, reply.furthest) : reply.furthest;
    const bool needs_sight = !reply.budget.walk;
    EACH(const Tile, tile, tactics->destinations) {
        const int32_t distance = tactics_distance(tactics, near->unit->tile, *tile);
        if (distance > furthest) continue;
        PathNode *node = &tactics->path_nodes.items[*tile];
        const bool is_hidden = needs_sight && !tactics_sees(tactics, near->unit->tile, *tile);
        node->stance = num_add(node->stance, reply_at(&reply, distance, node->kind, is_hidden) / sharers);
    }
}

// The steps that a tile is short of where the unit would go if it feared nothing.
static int32_t steps_short(const MovementPlan *movement, Tile tile) {
    const Tactics *tactics = movement->tactics;
    if (movement->goal == NO_TILE) return 0;
    const int32_t steps = tactics_distance(tactics, tile, movement->advance);
    if (!movement->arrives || !steps) return steps;
    const int32_t beyond = tactics_distance(tactics, tile, movement->goal) - movement->reach;
    return (int32_t)int_min(steps, int_max(beyond, 0) + 1);
}

// It grows while the fight stalls, so that two careful sides meet in the end. A side that wins by lasting can wait,
// unless the enemy has a goal to be kept from.
static Num step_worth(const MovementPlan *movement) {
    const Tactics *tactics = movement->tactics;
    int64_t stalled = movement->trials.notes->progress.stalled_turns;
    bool can_wait = false, must_defend = false;
    EACH(const TacticsGoal, goal, tactics_level(tactics)->goals) {
        const bool needs_only_time = goal->survive && !goal->has_reach && !goal->destroy && !goal->collect.count;
        const bool is_own = tactics_allied(tactics, goal->seat, movement->unit->seat);
        can_wait |= is_own && needs_only_time;
        must_defend |= !is_own && !needs_only_time;
        if (!is_own && needs_only_time) stalled += 2;
    }
    if (can_wait) return must_defend ? tactics_weight(tactics, TACTICS_ADVANCE) : 0;
    return num_saturate(tactics_weight(tactics, TACTICS_ADVANCE) * (1 + stalled * stalled * stalled));
}

static uint64_t whim_of(const MovementPlan *movement) {
    return movement->asker ? movement->asker->whim : 0;
}

// A bot with whims is bolder in some games than in others.
static Num caution_of(const MovementPlan *movement) {
    Num caution = tactics_weight(movement->tactics, TACTICS_CAUTION);
    if (movement->asker && movement->asker->seat == movement->unit->seat)
        caution += num_mul(caution, tactics_weight(movement->tactics, TACTICS_WARINESS)) * movement->asker->wariness;
    if (!whim_of(movement)) return caution;
    return caution * (100 - CAUTION_SPREAD + random_below(whim_of(movement), 2 * CAUTION_SPREAD + 1)) / 100;
}

// It also likes some tiles a little more, though never by as much as a step.
static Num liking_for(const MovementPlan *movement, Tile tile) {
    const Num most = tactics_weight(movement->tactics, TACTICS_ADVANCE) / 2;
    if (!whim_of(movement) || most <= 0) return 0;
    return random_below(random_mix(whim_of(movement) + tile), (uint32_t)int_min(most, NUM_ONE));
}

static Num spread_harm(const MovementPlan *movement, Tactics *spread, Tile tile) {
    if (!spread || !spread->tiles.items[tile].first_ground) return 0;
    const TacticsUnit *unit = tactics_unit(spread, movement->unit->id);
    return unit ? tactics_ground_harm(&movement->trials, spread, unit, tile).each_round * SPREAD_ROUNDS : 0;
}

static void mark_announced_tiles(Tactics *tactics) {
    EACH(const Announcement, announcement, tactics->announcements) {
        const Subjects tiles = tactics_announced_tiles(tactics, announcement);
        for (uint32_t index = 0; index < tiles.count; index++) {
            const Tile tile = tactics_subject_tile(tactics, *subjects_at(tactics_state(tactics), tiles, index));
            tile_search_offer(tactics_allocator(tactics), &tactics->search, tile, 0);
        }
        subjects_release(tactics_state(tactics), tiles);
    }
}

// A unit steps out of what is announced, or into it to shield something dearer. All the tiles that nothing covers
// share one trial. But each needs its own if the unit has announced something, as its aim moves with it.
static void add_landings(const MovementPlan *movement) {
    Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit;
    bool has_announced = false;
    EACH(const Announcement, announcement, tactics->announcements) has_announced |= announcement->unit == unit->id;
    mark_announced_tiles(tactics);
    EACH(const Tile, tile, tactics->destinations)
        tactics->path_nodes.items[*tile].is_covered = tile_search_cost(&tactics->search, *tile) == 0;
    tactics_end_search(tactics);

    Tile clear = NO_TILE;
    EACH(const Tile, tile, tactics->destinations) {
        PathNode *node = &tactics->path_nodes.items[*tile];
        if (clear == NO_TILE && !node->is_covered) clear = *tile;
        node->stance += tactics_try_landing(&movement->trials, unit, node->is_covered || has_announced ? *tile : clear);
    }
}

void tactics_judge_stances(const MovementPlan *movement, NearbyUnits *nearby) {
    Tactics *tactics = movement->tactics;
    const TacticsUnit *unit = movement->unit;
    TileKinds kinds;
    kinds.count = 0;
    EACH(const Tile, tile, tactics->destinations) {
        PathNode *node = &tactics->path_nodes.items[*tile];
        node->kind = tile_kind_index(&kinds, tactics_tile_kind(tactics, *tile), *tile);
        node->stance = 0;
    }
    EACH(NearbyUnit, near, *nearby)
        if (unit_is_actor(near->unit) && tactics_opposed(tactics, unit->seat, near->unit->seat))
            add_reply(movement, &kinds, nearby, near);

    Num standing[TILE_KIND_LIMIT];
    for (uint32_t kind = 0; kind < kinds.count; kind++) {
        const Tile tile = kinds.tiles[kind];
        standing[kind] = tactics_try_standing(&movement->trials, unit, tile);
    }
    Tactics *spread = tactics_board_after_spread(&movement->trials);
    const Num step = step_worth(movement), caution = caution_of(movement), worth = tactics_unit_worth(tactics, unit);
    EACH(const Tile, tile, tactics->destinations) {
        PathNode *node = &tactics->path_nodes.items[*tile];
        const Num danger = node->stance && node->stance >= unit->health ? worth : int_min(node->stance, worth);
        node->stance = liking_for(movement, *tile) - num_mul(danger, caution);
        node->stance += standing[node->kind] - num_saturate(step * steps_short(movement, *tile));
        if (!node->round_harm) node->stance -= spread_harm(movement, spread, *tile);
        if (tactics_is_exit(movement, *tile)) node->stance += tactics_weight(tactics, TACTICS_WIN);
    }
    if (movement->trials.pending) add_landings(movement);
}
