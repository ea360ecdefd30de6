// The effects of tactics. One that needs a unit takes a tile's occupant, and one that needs a tile takes a unit's.
#include "rulesets/tactics/content/usage.h"
#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/promotion.h"
#include "rulesets/tactics/rules/combat/pushes.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/health.h"
#include "rulesets/tactics/rules/units.h"
#include "rulesets/tactics/rules/words.h"

enum { SUMMON_REACH = 3, SUMMON_LIMIT = 37 }; // a radius, and the tiles within it

static TacticsUnit *candidate_living_unit(const Firing *firing) {
    return tactics_subject_unit(tactics_of(firing->state), firing->candidate);
}

static Tile candidate_tile(const Firing *firing) {
    return tactics_subject_tile(tactics_of(firing->state), firing->candidate);
}

static void destroy(Firing *firing, const void *argument) {
    (void)argument;
    const TacticsUnit *unit = candidate_living_unit(firing);
    if (unit) tactics_kill(tactics_of(firing->state), unit->id, firing->source);
}

static void rouse(Firing *firing, const void *argument) {
    (void)argument;
    TacticsUnit *unit = candidate_living_unit(firing);
    if (unit) tactics_rouse(tactics_of(firing->state), unit, firing->source);
}

static void teleport(Firing *firing, const void *argument) {
    (void)argument;
    Tactics *tactics = tactics_of(firing->state);
    TacticsUnit *unit = tactics_unit(tactics, firing->self);
    const Tile tile = candidate_tile(firing);
    if (!unit || unit->template->loot || !tactics_can_stand(tactics, unit->template, tile)) return;
    tactics_relocate(tactics, unit, tile);
    tactics_queue_enter(tactics, unit);
}

static void promote_candidate(Firing *firing, const void *argument) {
    TacticsUnit *unit = candidate_living_unit(firing);
    if (unit) tactics_promote(tactics_of(firing->state), unit, *(const TacticsTemplate *const *)argument);
}

static bool can_hold_summon(const Tactics *tactics, const TacticsTemplate *template, Tile tile) {
    return template->loot ? !tactics_terrain(tactics, tile)->blocks : tactics_can_stand(tactics, template, tile);
}

// The nearest tile with room that the centre sees, the lowest among equals.
static Tile find_summon_tile(const Tactics *tactics, const TacticsTemplate *template, Tile centre) {
    for (int32_t radius = 0; radius <= SUMMON_REACH; radius++) {
        TileDisc disc = tile_disc(tactics_grid(tactics), centre, radius);
        for (Tile tile; tile_disc_next(&disc, &tile);)
            if (can_hold_summon(tactics, template, tile) && tactics_sees(tactics, centre, tile)) return tile;
    }
    return NO_TILE;
}

static void summon(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    const TacticsSummon *order = argument;
    const Tile centre = order->has_at ? tile_at(tactics_grid(tactics), order->at) : candidate_tile(firing);
    const int32_t count = expression_count(firing, &order->count, SUMMON_LIMIT);
    const int32_t lifetime = tactics_whole_amount(firing, &order->lifetime, ROUND_LIMIT);
    const int32_t seat = order->seat == NO_SEAT ? firing->seat : order->seat;
    // The level may not have that seat, or the seat may be out of the game.
    if (seat != NO_SEAT && !(seats_in_play(tactics_seats(tactics)) & seat_bit(seat))) return;
    if (centre == NO_TILE || (order->lifetime.phrase.term && !lifetime)) return;
    for (int32_t made = 0; made < count; made++) {
        const Tile tile = find_summon_tile(tactics, order->template, centre);
        const Id id = tile == NO_TILE ? 0 : tactics_summon(tactics, order->template, seat, tile, firing->source);
        if (!id) return;
        if (order->template->loot) continue;
        tactics_unit(tactics, id)->lifetime = lifetime;
        tactics_track_unit(tactics, tactics_unit(tactics, id));
    }
}

static void lay_ground(Firing *firing, const void *argument) {
    const GroundEffect *settings = argument;
    const Tile tile = candidate_tile(firing);
    const int32_t turns = tactics_whole_amount(firing, &settings->turns, TURN_LIMIT);
    // Only a written 0 is for ever.
    if (tile == NO_TILE || (settings->turns.phrase.term && !turns)) return;
    const GroundInstance instance = {.ground = settings->ground,
                                     .turns = turns,
                                     .source = firing->source,
                                     .seat = firing->seat,
                                     .fresh = true,
                                     .tile = tile};
    tactics_lay_ground(tactics_of(firing->state), instance);
}

static void remove_grounds(Firing *firing, const void *argument) {
    Tactics *tactics = tactics_of(firing->state);
    const Tile tile = candidate_tile(firing);
    if (tile == NO_TILE) return;
    EACH(const Ground *const, ground, *(const Grounds *)argument) {
        const uint32_t link = tactics_find_ground(tactics, tile, *ground);
        if (link) tactics_remove_ground(tactics, link);
    }
}

static void change_terrain(Firing *firing, const void *argument) {
    const Tile tile = candidate_tile(firing);
    if (tile != NO_TILE)
        tactics_set_terrain(tactics_of(firing->state), tile, *(const TacticsTerrain *const *)argument, firing->source);
}

// As the bare amount, which is what gives an earlier release's game its fingerprint.
static void hash_heal_amount(Hasher *hasher, const Words *words, const void *argument) {
    static const Field amount = {.type = EXPRESSION, .size = sizeof(Expression)};
    hash_field(hasher, words, &amount, &((const HealEffect *)argument)->amount);
}

static const Field summon_fields[] = {
    {"template", FIELD_REF, AT(TacticsSummon, template), "What comes.", FIELD_REQUIRED, .section = "templates"},
    {"count", EXPRESSION, AT(TacticsSummon, count), "How many.", .initial = NUM(1), .max = NUM(SUMMON_LIMIT)},
    {"lifetime", EXPRESSION, AT(TacticsSummon, lifetime), "The rounds that each lasts; 0 is for ever.",
     .max = NUM(ROUND_LIMIT)},
    {"seat", FIELD_INT, AT(TacticsSummon, seat), "Whose it is; -1 is the summoner's.", .initial = NO_SEAT,
     .min = NO_SEAT, .max = SEAT_LIMIT - 1},
    {"at", FIELD_CELL, AT(TacticsSummon, at), "A fixed tile, in place of the target's."},
};

static void summon_finish(Loader *loader, const Json *value, void *object) {
    (void)loader;
    ((TacticsSummon *)object)->has_at = json_is(json_get(value, "at"), JSON_ARRAY);
}

static const Shape summon_shape = {"summon", "New units or loot.", SHAPE_OF(TacticsSummon, summon_fields),
                                   .shorthand = "template", .finish = summon_finish};

static const Field ground_effect_fields[] = {
    {"id", FIELD_REF, AT(GroundEffect, ground), "The ground.", FIELD_REQUIRED, .section = "grounds"},
    {"turns", EXPRESSION, AT(GroundEffect, turns), "How long it lasts; 0 is for ever.", .max = NUM(TURN_LIMIT)},
};

static const Shape ground_effect_shape = {"laying", "A ground to lay.", SHAPE_OF(GroundEffect, ground_effect_fields),
                                          .shorthand = "id"};

const Term tactics_effects[TACTICS_EFFECT_COUNT] = {
    {"damage", "Deals damage, which lands at once.", TAKES(DamageEffect, FIELD_STRUCT, .shape = &damage_effect_shape),
     EFFECT_DAMAGE, .apply = tactics_deal_damage, .usage = {.kinds = TACTICS_UNITS, .changes_kind = true}},
    {"heal", "Gives back health.", TAKES(HealEffect, FIELD_STRUCT, .shape = &heal_effect_shape), EFFECT_HEAL,
     .apply = tactics_heal, .hash = hash_heal_amount, .usage.kinds = TACTICS_UNITS},
    {"destroy", "Kills it outright.", .tag = EFFECT_DESTROY, .apply = destroy,
     .usage = {.kinds = TACTICS_UNITS | TACTICS_LOOT, .changes_kind = true}},
    {"knockback", "Moves an actor this many tiles straight away, or until something stops it.",
     TAKES(Expression, EXPRESSION, .max = NUM(TURN_LIMIT)), EFFECT_KNOCKBACK, .apply = tactics_knock_back,
     .usage = {.kinds = TACTICS_UNITS, .changes_kind = true}},
    {"push", "Moves a unit straight away from a point, once the ability has reached every target.",
     TAKES(PushEffect, FIELD_STRUCT, .shape = &push_effect_shape), EFFECT_PUSH, .apply = tactics_push_away,
     .usage.kinds = TACTICS_UNITS},
    {"pull", "Moves a unit straight towards a point, likewise.",
     TAKES(PushEffect, FIELD_STRUCT, .shape = &push_effect_shape), EFFECT_PULL, .apply = tactics_pull_closer,
     .usage.kinds = TACTICS_UNITS},
    {"promote", "Gives an actor this template and full health. It keeps its id, statuses and changed counters.",
     TAKES(const TacticsTemplate *, FIELD_REF, .section = "templates"), EFFECT_PROMOTE, .apply = promote_candidate,
     .usage.kinds = TACTICS_UNITS},
    {"rouse", "Wakes a sleeper.", .tag = EFFECT_ROUSE, .apply = rouse, .usage.kinds = TACTICS_UNITS},
    {"ground", "Lays a ground; one that is there keeps the longer life.",
     TAKES(GroundEffect, FIELD_STRUCT, .shape = &ground_effect_shape), EFFECT_GROUND, .apply = lay_ground,
     .usage.kinds = TACTICS_ON_THE_MAP},
    {"remove_ground", "Removes these grounds.",
     TAKES(Grounds, FIELD_LIST, ITEMS(const Ground *, FIELD_REF, .section = "grounds")), EFFECT_REMOVE_GROUND,
     .apply = remove_grounds, .usage.kinds = TACTICS_ON_THE_MAP},
    {"terrain", "Changes the terrain, unless that would block an occupied tile.",
     TAKES(const TacticsTerrain *, FIELD_REF, .section = "terrain"), EFFECT_TERRAIN, .apply = change_terrain,
     .usage.kinds = TACTICS_ON_THE_MAP},
    {"summon", "Brings units or loot to the tile, or to the nearest free ones within three.",
     TAKES(TacticsSummon, FIELD_STRUCT, .shape = &summon_shape), EFFECT_SUMMON, .apply = summon,
     .usage.changes_kind = true},
    {"teleport", "Puts the unit that has the ability on the tile, if that is free.", .tag = EFFECT_TELEPORT,
     .apply = teleport, .usage = {.kinds = TACTICS_ON_THE_MAP, .changes_kind = true}},
};
