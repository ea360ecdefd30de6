// What snapshots and the hash hold of a battle. A name here is permanent.
#include "rulesets/defense/rules/stored.h"

#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/caches/shot_schedule.h"
#include "rulesets/defense/rules/caches/tower_index.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/caches/unit_grid.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/combat/free_shots.h"
#include "rulesets/defense/rules/combat/hits.h"
#include "rulesets/defense/rules/combat/search.h"
#include "rulesets/defense/rules/movement/obstacles.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/outcomes.h"
#include "rulesets/defense/rules/purchases/purchase.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/last_values.h"
#include "rulesets/defense/rules/waves.h"

#define STORED_TICK FIELD_INT, .max = 2 * TICK_LIMIT + TICK_LIMIT / 10
#define STORED_FRACTION FIELD_INT, .max = FINE_TICK - 1
#define STORED_PERIOD FIELD_NUM, .max = TIMER_PERIOD_LIMIT
#define STORED_COUNT FIELD_INT, .max = TICK_LIMIT
#define STORED_UNIT_ID FIELD_UNSIGNED, .max = ID_LIMIT
#define STORED_SIDE FIELD_INT, .max = SEAT_ENEMY
#define STORED_SEAT FIELD_INT, .max = SEAT_LIMIT - 1
#define STORED_AMOUNT FIELD_NUM, .max = NUM_LIMIT
#define STORED_SIGNED_AMOUNT FIELD_NUM, .min = -NUM_LIMIT, .max = NUM_LIMIT
#define PATH_REF FIELD_REF, .section = "paths"
#define STORED_STRUCTS(Type, of) FIELD_ARRAY, ITEMS(Type, FIELD_STRUCT, .shape = &(of))
#define BATTLE_CACHE(Type) FIELD_ARRAY, ITEMS(Type, FIELD_STRUCT), .flags = FIELD_CACHE

static const Field battle_unit_fields[] = {
    {"id", STORED_UNIT_ID, AT(Unit, id), .flags = FIELD_REQUIRED},
    {"template", DEFENSE_TEMPLATE_REF, AT(Unit, template), .flags = FIELD_REQUIRED},
    {"seat", STORED_SIDE, AT(Unit, seat)},
    {"down", FIELD_BOOL, AT(Unit, is_down)},
    {"raised", FIELD_BOOL, AT(Unit, is_raised)},
    {"ordered", FIELD_BOOL, AT(Unit, is_ordered)},
    {"born", STORED_COUNT, AT(Unit, born)},
    {"expires_at", STORED_TICK, AT(Unit, expires_at)},
    {"returns_at", STORED_TICK, AT(Unit, returns_at)},
    {"return_health", FIELD_NUM, AT(Unit, return_health), .max = NUM_ONE},
    {"revivals", STORED_COUNT, AT(Unit, revivals)},
    {"key", FIELD_UNSIGNED, AT(Unit, key)},
    {"draws", FIELD_UNSIGNED, AT(Unit, draws)},
    {"health", STORED_AMOUNT, AT(Unit, health)},
    {"max_health", STORED_AMOUNT, AT(Unit, max_health)},
    {"position", FIELD_POINT, AT(Unit, position)},
    {"previous", FIELD_POINT, AT(Unit, previous)},
    {"aim", FIELD_POINT, AT(Unit, aim)},
    {"owner", STORED_UNIT_ID, AT(Unit, owner)},
    {"target", STORED_UNIT_ID, AT(Unit, target)},
    {"shot_ready_at", STORED_TICK, AT(Unit, ranged.cooldown.ready_at)},
    {"shot_early", STORED_FRACTION, AT(Unit, ranged.cooldown.early)},
    {"shot_period", STORED_PERIOD, AT(Unit, ranged.cooldown.period)},
    {"shot_lands_at", STORED_TICK, AT(Unit, ranged.lands_at)},
    {"shot_locked_at", STORED_COUNT, AT(Unit, ranged.locked_at)},
    {"blow_ready_at", STORED_TICK, AT(Unit, melee.cooldown.ready_at)},
    {"blow_early", STORED_FRACTION, AT(Unit, melee.cooldown.early)},
    {"blow_period", STORED_PERIOD, AT(Unit, melee.cooldown.period)},
    {"blow_lands_at", STORED_TICK, AT(Unit, melee.lands_at)},
    {"path", PATH_REF, AT(Unit, walk.path)},
    {"left", FIELD_INT, AT(Unit, walk.left), .min = -OVERSHOOT_LIMIT, .max = NUM_LIMIT * TICK_RATE_LIMIT},
    {"stride", FIELD_INT, AT(Unit, walk.stride), .max = COORDINATE_LIMIT},
    {"pace", FIELD_NUM, AT(Unit, walk.speed), .max = COORDINATE_LIMIT},
    {"wave", STORED_COUNT, AT(Unit, wave)},
    {"foe", STORED_UNIT_ID, AT(Unit, foe)},
    {"row", FIELD_INT, AT(Unit, row), .max = SQUAD_LIMIT - 1},
    {"place", FIELD_INT, AT(Unit, place)},
    {"post", FIELD_POINT, AT(Unit, post)},
    {"priority", FIELD_CHOICE, AT(Unit, priority), .choices = priority_names},
    {"player", STORED_SEAT, AT(Unit, player)},
    {"invested", STORED_AMOUNT, AT(Unit, invested), .flags = FIELD_WHOLE},
    {"xp", STORED_AMOUNT, AT(Unit, xp)},
    {"level", STORED_COUNT, AT(Unit, level)},
    {"points", STORED_COUNT, AT(Unit, points)},
    {"killer", STORED_UNIT_ID, AT(Unit, killer)},
    {"origin", DEFENSE_TEMPLATE_REF, AT(Unit, origin)},
    {"output", FIELD_NUM, AT(Unit, output), .max = MULTIPLIER_LIMIT},
    {"bonus", STORED_SIGNED_AMOUNT, AT(Unit, bonus)},
    {"obstacle", STORED_UNIT_ID, AT(Unit, obstacle)},
    {"arrives_at", STORED_TICK, AT(Unit, arrives_at)},
    {"attack", FIELD_UNSIGNED, AT(Unit, attack), .max = ATTACK_LIMIT - 1},
    {"hits_left", FIELD_UNSIGNED, AT(Unit, hits_left), .max = HITS_LIMIT},
};
const Shape unit_shape = {"unit", SHAPE_OF(Unit, battle_unit_fields)};

static const Field spot_fields[] = {
    {"at", FIELD_POINT, AT(Spot, at)},
    {"path", PATH_REF, AT(Spot, path)},
    {"remaining", STORED_AMOUNT, AT(Spot, remaining)},
};
static const Shape spot_shape = {"spot", SHAPE_OF(Spot, spot_fields)};

static const Field cursor_fields[] = {
    {"entry", STORED_COUNT, AT(SpawnCursor, entry)},         {"spawned", STORED_COUNT, AT(SpawnCursor, spawned)},
    {"count", STORED_COUNT, AT(SpawnCursor, count)},         {"due", STORED_TICK, AT(SpawnCursor, next.ready_at)},
    {"early", STORED_FRACTION, AT(SpawnCursor, next.early)},
};
static const Shape cursor_shape = {"cursor", SHAPE_OF(SpawnCursor, cursor_fields)};

static const Field owned_ability_fields[] = {
    {"ability", STORED_ABILITY, AT(OwnedAbility, ability), .flags = FIELD_REQUIRED},
    {"owner", STORED_UNIT_ID, AT(OwnedAbility, owner)},
    {"ready_at", FIELD_INT, AT(OwnedAbility, cooldown.ready_at)},
    {"early", STORED_FRACTION, AT(OwnedAbility, cooldown.early)},
    {"period", STORED_PERIOD, AT(OwnedAbility, cooldown.period)},
    {"rank", STORED_COUNT, AT(OwnedAbility, rank)},
};
static const Shape owned_ability_shape = {"talent", SHAPE_OF(OwnedAbility, owned_ability_fields)};

static const Field pending_fields[] = {
    {"ability", STORED_ABILITY, AT(PendingFiring, ability), .flags = FIELD_REQUIRED},
    {"credit", DEFENSE_TEMPLATE_REF, AT(PendingFiring, credit)},
    {"spot", FIELD_STRUCT, AT(PendingFiring, spot), .shape = &spot_shape},
    {"self", STORED_UNIT_ID, AT(PendingFiring, self)},
    {"source", STORED_UNIT_ID, AT(PendingFiring, source)},
    {"triggerer", STORED_UNIT_ID, AT(PendingFiring, triggerer)},
    {"victim", STORED_UNIT_ID, AT(PendingFiring, victim)},
    {"seat", STORED_SIDE, AT(PendingFiring, seat)},
    {"wallet", FIELD_INT, AT(PendingFiring, wallet), .max = SEAT_LIMIT},
    {"rank", STORED_COUNT, AT(PendingFiring, rank)},
    {"due", STORED_TICK, AT(PendingFiring, due)},
    {"hop", FIELD_INT, AT(PendingFiring, hop), .max = CHAIN_LIMIT},
    {"linked_from", STORED_UNIT_ID, AT(PendingFiring, linked_from)},
    {"runs_left", FIELD_INT, AT(PendingFiring, runs_left), .max = RUN_LIMIT},
    {"value", STORED_SIGNED_AMOUNT, AT(PendingFiring, value)},
    {"rolled", STORED_AMOUNT, AT(PendingFiring, rolled)},
    {"amount", STORED_SIGNED_AMOUNT, AT(PendingFiring, amount)},
    {"echo", FIELD_BOOL, AT(PendingFiring, is_reaction)},
    {"pulse", FIELD_BOOL, AT(PendingFiring, is_pulse)},
    {"passed_chance", FIELD_BOOL, AT(PendingFiring, has_passed_chance)},
    {"delay_error", FIELD_NUM, AT(PendingFiring, delay_error), .min = -NUM_ONE, .max = NUM_ONE},
};
static const Shape pending_shape = {"pending", SHAPE_OF(PendingFiring, pending_fields)};

static const char *const damage_mode_names[] = {"health", "execute", "despawn", "shred", "exact_health", NULL};

static const Field request_fields[] = {
    {"victim", STORED_UNIT_ID, AT(DamageRequest, victim)},
    {"source", STORED_UNIT_ID, AT(DamageRequest, source)},
    {"credit", DEFENSE_TEMPLATE_REF, AT(DamageRequest, credit)},
    {"amount", STORED_AMOUNT, AT(DamageRequest, amount)},
    {"pierce", FIELD_NUM, AT(DamageRequest, pierce), .max = NUM_ONE},
    {"spares", STORED_AMOUNT, AT(DamageRequest, min_health)},
    {"kind", DAMAGE_TYPE, AT(DamageRequest, kind)},
    {"harm", FIELD_CHOICE, AT(DamageRequest, mode), .choices = damage_mode_names},
    {"ability", FIELD_WORD, AT(DamageRequest, ability)},
    {"echo", FIELD_BOOL, AT(DamageRequest, is_reaction)},
    {"pulse", FIELD_BOOL, AT(DamageRequest, is_pulse)},
};
static const Shape request_shape = {"request", SHAPE_OF(DamageRequest, request_fields)};

static const Field body_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Body, template), .flags = FIELD_REQUIRED},
    {"spot", FIELD_STRUCT, AT(Body, spot), .shape = &spot_shape},
    {"until", STORED_TICK, AT(Body, until)},
    {"riser", STORED_UNIT_ID, AT(Body, riser)},
};
static const Shape body_shape = {"body", SHAPE_OF(Body, body_fields)};

static const Field respawn_fields[] = {
    {"owner", STORED_UNIT_ID, AT(PendingRespawn, owner)},
    {"place", FIELD_INT, AT(PendingRespawn, place), .initial = 1, .min = 1, .max = SQUAD_LIMIT},
    {"due", STORED_TICK, AT(PendingRespawn, due)},
};
static const Shape respawn_shape = {"vacancy", SHAPE_OF(PendingRespawn, respawn_fields)};

static const Field last_value_fields[] = {
    {"unit", STORED_UNIT_ID, AT(LastValue, unit), .flags = FIELD_REQUIRED},
    {"name", FIELD_WORD, AT(LastValue, name), .flags = FIELD_REQUIRED},
    {"value", STORED_SIGNED_AMOUNT, AT(LastValue, value)},
};
static const Shape last_value_shape = {"last_value", SHAPE_OF(LastValue, last_value_fields)};

static const Field further_attack_fields[] = {
    {"owner", STORED_UNIT_ID, AT(FurtherAttack, owner), .flags = FIELD_REQUIRED},
    {"number", FIELD_UNSIGNED, AT(FurtherAttack, number), .initial = 1, .min = 1, .max = ATTACK_LIMIT - 1},
    {"target", STORED_UNIT_ID, AT(FurtherAttack, target)},
    {"ready_at", STORED_TICK, AT(FurtherAttack, cycle.cooldown.ready_at)},
    {"early", STORED_FRACTION, AT(FurtherAttack, cycle.cooldown.early)},
    {"period", STORED_PERIOD, AT(FurtherAttack, cycle.cooldown.period)},
    {"lands_at", STORED_TICK, AT(FurtherAttack, cycle.lands_at)},
    {"locked_at", STORED_COUNT, AT(FurtherAttack, cycle.locked_at)},
};

static const Shape further_attack_shape = {"further_attack", SHAPE_OF(FurtherAttack, further_attack_fields)};

static const Field shot_mark_fields[] = {
    {"shot", STORED_UNIT_ID, AT(ShotMark, shot), .flags = FIELD_REQUIRED},
    {"unit", STORED_UNIT_ID, AT(ShotMark, unit), .flags = FIELD_REQUIRED},
};

static const Shape shot_mark_shape = {"shot_mark", SHAPE_OF(ShotMark, shot_mark_fields)};

static const Field recharge_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(Recharge, template), .flags = FIELD_REQUIRED},
    {"seat", STORED_SEAT, AT(Recharge, seat)},
    {"ready_at", STORED_TICK, AT(Recharge, ready_at)},
};
static const Shape recharge_shape = {"recharge", SHAPE_OF(Recharge, recharge_fields)};

static const Field tower_offer_fields[] = {
    {"template", DEFENSE_TEMPLATE_REF, AT(TowerOffer, template), .flags = FIELD_REQUIRED},
    {"seat", STORED_SEAT, AT(TowerOffer, seat)},
};
static const Shape tower_offer_shape = {"tower_offer", SHAPE_OF(TowerOffer, tower_offer_fields)};

_Static_assert(SEAT_LIMIT == 4, "each seat has its fields below");

static const Field battle_fields[] = {
    {"gold", STORED_AMOUNT, AT(Battle, gold[0]), .flags = FIELD_WHOLE},
    {"gold_1", STORED_AMOUNT, AT(Battle, gold[1]), .flags = FIELD_WHOLE},
    {"gold_2", STORED_AMOUNT, AT(Battle, gold[2]), .flags = FIELD_WHOLE},
    {"gold_3", STORED_AMOUNT, AT(Battle, gold[3]), .flags = FIELD_WHOLE},
    {"offer_draws", FIELD_UNSIGNED, AT(Battle, offer_draws[0])},
    {"offer_draws_1", FIELD_UNSIGNED, AT(Battle, offer_draws[1])},
    {"offer_draws_2", FIELD_UNSIGNED, AT(Battle, offer_draws[2])},
    {"offer_draws_3", FIELD_UNSIGNED, AT(Battle, offer_draws[3])},
    {"offers", STORED_STRUCTS(TowerOffer, tower_offer_shape), AT(Battle, offers)},
    {"recharges", STORED_STRUCTS(Recharge, recharge_shape), AT(Battle, recharges)},
    {"lives", STORED_AMOUNT, AT(Battle, lives), .flags = FIELD_WHOLE},
    {"kills", STORED_COUNT, AT(Battle, kills)},
    {"leaks", STORED_COUNT, AT(Battle, leaks)},
    {"stars", FIELD_INT, AT(Battle, stars), .max = 3},
    {"draws", FIELD_UNSIGNED, AT(Battle, draws)},
    {"wave", STORED_COUNT, AT(Battle, wave)},
    {"wave_finished", STORED_COUNT, AT(Battle, wave_finished)},
    {"open_wave", STORED_COUNT, AT(Battle, open_wave)},
    {"first_wave_at", STORED_COUNT, AT(Battle, first_wave_at)},
    {"cursors", STORED_STRUCTS(SpawnCursor, cursor_shape), AT(Battle, cursors)},
    {"talents", STORED_STRUCTS(OwnedAbility, owned_ability_shape), AT(Battle, owned_abilities)},
    {"delayed", STORED_STRUCTS(PendingFiring, pending_shape), AT(Battle, delayed)},
    {"requests", STORED_STRUCTS(DamageRequest, request_shape), AT(Battle, requests)},
    {"dying", FIELD_ARRAY, AT(Battle, dying), ITEMS(Id, STORED_UNIT_ID)},
    {"bodies", STORED_STRUCTS(Body, body_shape), AT(Battle, bodies)},
    {"vacancies", STORED_STRUCTS(PendingRespawn, respawn_shape), AT(Battle, respawns)},
    {"last_values", STORED_STRUCTS(LastValue, last_value_shape), AT(Battle, last_values)},
    {"further_attacks", STORED_STRUCTS(FurtherAttack, further_attack_shape), AT(Battle, further_attacks)},
    {"shot_marks", STORED_STRUCTS(ShotMark, shot_mark_shape), AT(Battle, shot_marks)},
    {"slots", BATTLE_CACHE(Id), AT(Battle, slots)},
    {"towers", BATTLE_CACHE(Id), AT(Battle, towers)},
    {"fighters", BATTLE_CACHE(Id), AT(Battle, fighters)},
    {"projectiles", BATTLE_CACHE(Id), AT(Battle, projectiles)},
    {"timed", BATTLE_CACHE(Id), AT(Battle, timed)},
    {"spells", BATTLE_CACHE(Id), AT(Battle, spells)},
    {"listeners", BATTLE_CACHE(Id), AT(Battle, listeners)},
    {"movers", BATTLE_CACHE(Id), AT(Battle, movers)},
    {"obstacles", BATTLE_CACHE(Obstacle), AT(Battle, obstacles)},
    {"player_entries", BATTLE_CACHE(GridEntry), AT(Battle, player_grid.entries)},
    {"player_cells", BATTLE_CACHE(uint32_t), AT(Battle, player_grid.starts)},
    {"enemy_entries", BATTLE_CACHE(GridEntry), AT(Battle, enemy_grid.entries)},
    {"enemy_cells", BATTLE_CACHE(uint32_t), AT(Battle, enemy_grid.starts)},
    {"unsorted_entries", BATTLE_CACHE(GridEntry), AT(Battle, unsorted_entries)},
    {"spare_found", BATTLE_CACHE(FoundUnit), AT(Battle, spare_found)},
    {"blockable", BATTLE_CACHE(FoundUnit), AT(Battle, blockable)},
    {"overflows", BATTLE_CACHE(DamageRequest), AT(Battle, overflows)},
    {"tracks", BATTLE_CACHE(Track), AT(Battle, tracks)},
    {"track_entries", BATTLE_CACHE(TrackEntry), AT(Battle, track_entries)},
    {"lane_positions", BATTLE_CACHE(PositionBlock), AT(Battle, lane_positions)},
    {"found", BATTLE_CACHE(uint32_t), AT(Battle, found_indexes)},
    {"shooters", BATTLE_CACHE(ShooterCache), AT(Battle, shooters)},
    {"shot_wheels", BATTLE_CACHE(ShotWheel), AT(Battle, shot_schedule.wheels)},
    {"fighter_caches", BATTLE_CACHE(FighterCache), AT(Battle, fighter_caches)},
    {"tower_index", BATTLE_CACHE(TowerIndexEntry), AT(Battle, tower_index)},
    {"intervals", BATTLE_CACHE(LaneInterval), AT(Battle, intervals)},
    {"found_units", BATTLE_CACHE(FoundUnit), AT(Battle, found)},
    {"batch", BATTLE_CACHE(Id), AT(Battle, batch)},
    {"landed", BATTLE_CACHE(Id), AT(Battle, landed)},
    {"triggered", BATTLE_CACHE(PendingFiring), AT(Battle, triggered)},
    {"following", BATTLE_CACHE(PendingFiring), AT(Battle, following)},
    {"passages", BATTLE_CACHE(uint8_t), AT(Battle, passages)},
    {"distances", BATTLE_CACHE(Num), AT(Battle, distances)},
    {"flow_entries", BATTLE_CACHE(FlowEntry), AT(Battle, flow_work.entries)},
    {"flow_seeds", BATTLE_CACHE(FlowSeed), AT(Battle, flow_work.seeds)},
    {"flow_squares", BATTLE_CACHE(Square), AT(Battle, flow_work.squares)},
    {"spare_passages", BATTLE_CACHE(uint8_t), AT(Battle, spare_passages)},
    {"spare_distances", BATTLE_CACHE(Num), AT(Battle, spare_distances)},
    {"listening", BATTLE_CACHE(uint32_t), AT(Battle, listening_statuses)},
    {"marks", BATTLE_CACHE(uint8_t), AT(Battle, marks)},
    {"places", BATTLE_CACHE(PlaceSubject), AT(Battle, places)},
};
const Shape battle_shape = {"battle", SHAPE_OF(Battle, battle_fields), .base = &ability_state_shape};
