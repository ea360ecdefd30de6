// What snapshots and the hash hold of a battle. A name here is permanent.
#include "rulesets/defense/rules/stored.h"

#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/movement/walkers.h"

#define TICK FIELD_INT, .max = 2 * TICK_LIMIT + TICK_LIMIT / 10
#define FRACTION FIELD_INT, .max = NUM_ONE - 1
#define PERIOD FIELD_NUM, .max = PERIOD_LIMIT
#define COUNT FIELD_INT, .max = TICK_LIMIT
#define ID FIELD_UNSIGNED, .max = ID_LIMIT
#define SEAT FIELD_INT, .max = SEAT_ENEMY
#define AMOUNT FIELD_NUM, .max = NUM_LIMIT
#define SIGNED_AMOUNT FIELD_NUM, .min = -NUM_LIMIT, .max = NUM_LIMIT
#define PATH_REF FIELD_REF, .section = "paths"
#define STRUCTS(Type, of) FIELD_ARRAY, ITEMS(Type, FIELD_STRUCT, .shape = &(of))
#define CACHE(Type) FIELD_ARRAY, ITEMS(Type, FIELD_STRUCT), .flags = FIELD_CACHE

static const Field unit_fields[] = {
    {"id", ID, AT(Unit, id), .flags = FIELD_REQUIRED},
    {"template", TEMPLATE_REF, AT(Unit, template), .flags = FIELD_REQUIRED},
    {"seat", SEAT, AT(Unit, seat)},
    {"down", FIELD_BOOL, AT(Unit, is_down)},
    {"raised", FIELD_BOOL, AT(Unit, is_raised)},
    {"ordered", FIELD_BOOL, AT(Unit, is_ordered)},
    {"born", COUNT, AT(Unit, born)},
    {"expires_at", TICK, AT(Unit, expires_at)},
    {"returns_at", TICK, AT(Unit, returns_at)},
    {"return_health", FIELD_NUM, AT(Unit, return_health), .max = NUM_ONE},
    {"revivals", COUNT, AT(Unit, revivals)},
    {"key", FIELD_UNSIGNED, AT(Unit, key)},
    {"draws", FIELD_UNSIGNED, AT(Unit, draws)},
    {"health", AMOUNT, AT(Unit, health)},
    {"max_health", AMOUNT, AT(Unit, max_health)},
    {"position", FIELD_POINT, AT(Unit, position)},
    {"previous", FIELD_POINT, AT(Unit, previous)},
    {"aim", FIELD_POINT, AT(Unit, aim)},
    {"owner", ID, AT(Unit, owner)},
    {"target", ID, AT(Unit, target)},
    {"shot_ready_at", TICK, AT(Unit, shot.cooldown.ready_at)},
    {"shot_early", FRACTION, AT(Unit, shot.cooldown.early)},
    {"shot_period", PERIOD, AT(Unit, shot.cooldown.period)},
    {"shot_lands_at", TICK, AT(Unit, shot.lands_at)},
    {"blow_ready_at", TICK, AT(Unit, blow.cooldown.ready_at)},
    {"blow_early", FRACTION, AT(Unit, blow.cooldown.early)},
    {"blow_period", PERIOD, AT(Unit, blow.cooldown.period)},
    {"blow_lands_at", TICK, AT(Unit, blow.lands_at)},
    {"path", PATH_REF, AT(Unit, walk.path)},
    {"left", FIELD_INT, AT(Unit, walk.left), .min = -OVERSHOOT_LIMIT, .max = NUM_LIMIT * TICK_RATE_LIMIT},
    {"stride", FIELD_INT, AT(Unit, walk.stride), .max = COORDINATE_LIMIT},
    {"pace", FIELD_NUM, AT(Unit, walk.pace), .max = COORDINATE_LIMIT},
    {"wave", COUNT, AT(Unit, wave)},
    {"foe", ID, AT(Unit, foe)},
    {"row", FIELD_INT, AT(Unit, row), .max = SQUAD_LIMIT - 1},
    {"place", FIELD_INT, AT(Unit, place)},
    {"post", FIELD_POINT, AT(Unit, post)},
    {"priority", FIELD_CHOICE, AT(Unit, priority), .choices = priority_names},
    {"invested", AMOUNT, AT(Unit, invested), .flags = FIELD_WHOLE},
    {"xp", AMOUNT, AT(Unit, xp)},
    {"level", COUNT, AT(Unit, level)},
    {"points", COUNT, AT(Unit, points)},
    {"killer", ID, AT(Unit, killer)},
    {"origin", TEMPLATE_REF, AT(Unit, origin)},
    {"output", FIELD_NUM, AT(Unit, output), .max = MULTIPLIER_LIMIT},
    {"bonus", SIGNED_AMOUNT, AT(Unit, bonus)},
};
const Shape unit_shape = {"unit", SHAPE_OF(Unit, unit_fields)};

static const Field spot_fields[] = {
    {"at", FIELD_POINT, AT(Spot, at)},
    {"path", PATH_REF, AT(Spot, path)},
    {"remaining", AMOUNT, AT(Spot, remaining)},
};
static const Shape spot_shape = {"spot", SHAPE_OF(Spot, spot_fields)};

static const Field cursor_fields[] = {
    {"entry", COUNT, AT(Cursor, entry)},         {"spawned", COUNT, AT(Cursor, spawned)},
    {"count", COUNT, AT(Cursor, count)},         {"due", TICK, AT(Cursor, next.ready_at)},
    {"early", FRACTION, AT(Cursor, next.early)},
};
static const Shape cursor_shape = {"cursor", SHAPE_OF(Cursor, cursor_fields)};

static const Field talent_fields[] = {
    {"ability", STORED_ABILITY, AT(Talent, ability), .flags = FIELD_REQUIRED},
    {"owner", ID, AT(Talent, owner)},
    {"ready_at", FIELD_INT, AT(Talent, cooldown.ready_at)},
    {"early", FRACTION, AT(Talent, cooldown.early)},
    {"period", PERIOD, AT(Talent, cooldown.period)},
    {"rank", COUNT, AT(Talent, rank)},
};
static const Shape talent_shape = {"talent", SHAPE_OF(Talent, talent_fields)};

static const Field pending_fields[] = {
    {"ability", STORED_ABILITY, AT(Pending, ability), .flags = FIELD_REQUIRED},
    {"credit", TEMPLATE_REF, AT(Pending, credit)},
    {"spot", FIELD_STRUCT, AT(Pending, spot), .shape = &spot_shape},
    {"self", ID, AT(Pending, self)},
    {"source", ID, AT(Pending, source)},
    {"triggerer", ID, AT(Pending, triggerer)},
    {"victim", ID, AT(Pending, victim)},
    {"seat", SEAT, AT(Pending, seat)},
    {"rank", COUNT, AT(Pending, rank)},
    {"due", TICK, AT(Pending, due)},
    {"runs_left", FIELD_INT, AT(Pending, runs_left), .max = RUN_LIMIT},
    {"value", SIGNED_AMOUNT, AT(Pending, value)},
    {"rolled", AMOUNT, AT(Pending, rolled)},
    {"amount", SIGNED_AMOUNT, AT(Pending, amount)},
    {"echo", FIELD_BOOL, AT(Pending, is_echo)},
    {"pulse", FIELD_BOOL, AT(Pending, is_pulse)},
    {"passed_chance", FIELD_BOOL, AT(Pending, has_passed_chance)},
    {"delay_error", FIELD_NUM, AT(Pending, delay_error), .min = -NUM_ONE, .max = NUM_ONE},
};
static const Shape pending_shape = {"pending", SHAPE_OF(Pending, pending_fields)};

static const char *const harm_names[] = {"health", "execute", "despawn", "shred", NULL};

static const Field request_fields[] = {
    {"victim", ID, AT(Request, victim)},
    {"source", ID, AT(Request, source)},
    {"credit", TEMPLATE_REF, AT(Request, credit)},
    {"amount", AMOUNT, AT(Request, amount)},
    {"pierce", FIELD_NUM, AT(Request, pierce), .max = NUM_ONE},
    {"spares", AMOUNT, AT(Request, spares)},
    {"kind", FIELD_CHOICE, AT(Request, kind), .choices = damage_kind_names},
    {"harm", FIELD_CHOICE, AT(Request, harm), .choices = harm_names},
    {"ability", FIELD_WORD, AT(Request, ability)},
    {"echo", FIELD_BOOL, AT(Request, is_echo)},
    {"pulse", FIELD_BOOL, AT(Request, is_pulse)},
};
static const Shape request_shape = {"request", SHAPE_OF(Request, request_fields)};

static const Field body_fields[] = {
    {"template", TEMPLATE_REF, AT(Body, template), .flags = FIELD_REQUIRED},
    {"spot", FIELD_STRUCT, AT(Body, spot), .shape = &spot_shape},
    {"until", TICK, AT(Body, until)},
};
static const Shape body_shape = {"body", SHAPE_OF(Body, body_fields)};

static const Field vacancy_fields[] = {
    {"owner", ID, AT(Vacancy, owner)},
    {"place", FIELD_INT, AT(Vacancy, place), .initial = 1, .min = 1, .max = SQUAD_LIMIT},
    {"due", TICK, AT(Vacancy, due)},
};
static const Shape vacancy_shape = {"vacancy", SHAPE_OF(Vacancy, vacancy_fields)};

static const Field last_value_fields[] = {
    {"unit", ID, AT(LastValue, unit), .flags = FIELD_REQUIRED},
    {"name", FIELD_WORD, AT(LastValue, name), .flags = FIELD_REQUIRED},
    {"value", SIGNED_AMOUNT, AT(LastValue, value)},
};
static const Shape last_value_shape = {"last_value", SHAPE_OF(LastValue, last_value_fields)};

static const Field battle_fields[] = {
    {"gold", AMOUNT, AT(Battle, gold), .flags = FIELD_WHOLE},
    {"lives", AMOUNT, AT(Battle, lives), .flags = FIELD_WHOLE},
    {"kills", COUNT, AT(Battle, kills)},
    {"leaks", COUNT, AT(Battle, leaks)},
    {"stars", FIELD_INT, AT(Battle, stars), .max = 3},
    {"draws", FIELD_UNSIGNED, AT(Battle, draws)},
    {"wave", COUNT, AT(Battle, wave)},
    {"wave_finished", COUNT, AT(Battle, wave_finished)},
    {"cursors", STRUCTS(Cursor, cursor_shape), AT(Battle, cursors)},
    {"talents", STRUCTS(Talent, talent_shape), AT(Battle, talents)},
    {"delayed", STRUCTS(Pending, pending_shape), AT(Battle, delayed)},
    {"requests", STRUCTS(Request, request_shape), AT(Battle, requests)},
    {"dying", FIELD_ARRAY, AT(Battle, dying), ITEMS(Id, ID)},
    {"bodies", STRUCTS(Body, body_shape), AT(Battle, bodies)},
    {"vacancies", STRUCTS(Vacancy, vacancy_shape), AT(Battle, vacancies)},
    {"last_values", STRUCTS(LastValue, last_value_shape), AT(Battle, last_values)},
    {"slots", CACHE(Id), AT(Battle, slots)},
    {"towers", CACHE(Id), AT(Battle, towers)},
    {"fighters", CACHE(Id), AT(Battle, fighters)},
    {"projectiles", CACHE(Id), AT(Battle, projectiles)},
    {"timed", CACHE(Id), AT(Battle, timed)},
    {"spells", CACHE(Id), AT(Battle, spells)},
    {"listeners", CACHE(Id), AT(Battle, listeners)},
    {"tracks", CACHE(Track), AT(Battle, tracks)},
    {"walkers", CACHE(Walker), AT(Battle, walkers)},
    {"beads", CACHE(BeadBlock), AT(Battle, beads)},
    {"found", CACHE(uint32_t), AT(Battle, found)},
    {"sentries", CACHE(Sentry), AT(Battle, sentries)},
    {"stances", CACHE(Stance), AT(Battle, stances)},
    {"neighbours", CACHE(Neighbour), AT(Battle, neighbours)},
    {"watches", CACHE(Watch), AT(Battle, watches)},
    {"sightings", CACHE(Sighting), AT(Battle, sightings)},
    {"batch", CACHE(Id), AT(Battle, batch)},
    {"landed", CACHE(Id), AT(Battle, landed)},
    {"triggered", CACHE(Pending), AT(Battle, triggered)},
    {"following", CACHE(Pending), AT(Battle, following)},
    {"passages", CACHE(uint8_t), AT(Battle, passages)},
    {"distances", CACHE(Num), AT(Battle, distances)},
    {"flow_entries", CACHE(FlowEntry), AT(Battle, flow_work.entries)},
    {"flow_seeds", CACHE(FlowSeed), AT(Battle, flow_work.seeds)},
    {"flow_squares", CACHE(Square), AT(Battle, flow_work.squares)},
    {"spare_passages", CACHE(uint8_t), AT(Battle, spare_passages)},
    {"spare_distances", CACHE(Num), AT(Battle, spare_distances)},
    {"listening", CACHE(uint32_t), AT(Battle, listening)},
    {"marks", CACHE(uint8_t), AT(Battle, marks)},
    {"places", CACHE(Place), AT(Battle, places)},
};
const Shape battle_shape = {"battle", SHAPE_OF(Battle, battle_fields), .base = &ability_state_shape};
