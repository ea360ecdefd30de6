// The targets of tactics. Those that give tiles put the occupied ones first, in id order, and then the others in order
// of row and column.
#include "ability/terms.h"
#include "rulesets/tactics/content/usage.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/words.h"

static void push_if_any(Firing *firing, Subject subject) {
    if (subject) subjects_push(firing->state, subject);
}

// The first that is not 0.
static Subject first_subject_of(Subject first, Subject second, Subject third) {
    if (first) return first;
    return second ? second : third;
}

static Tile own_tile(const Firing *firing) {
    return tactics_subject_tile(tactics_of(firing->state), firing->self);
}

// What it is aimed at or, failing that, where it is. A level's ability is nowhere, so it falls back on the triggerer.
static Tile aimed_tile(const Firing *firing) {
    const Subject subject = first_subject_of(firing->chosen, firing->self, firing->triggerer);
    return tactics_subject_tile(tactics_of(firing->state), subject);
}

static void gather_chosen(Firing *firing, const void *argument) {
    (void)argument;
    push_if_any(firing, first_subject_of(firing->chosen, firing->triggerer, firing->self));
}

static void gather_victim(Firing *firing, const void *argument) {
    (void)argument;
    push_if_any(firing, firing->triggerer ? firing->triggerer : firing->chosen);
}

static void gather_occupant(Firing *firing, const void *argument) {
    (void)argument;
    const Tile tile = aimed_tile(firing);
    if (tile != NO_TILE) push_if_any(firing, tactics_of(firing->state)->tiles.items[tile].occupant);
}

static void gather_all(Firing *firing, const void *argument) {
    (void)argument;
    EACH(const TacticsUnit, unit, tactics_units(tactics_of(firing->state)))
        if (unit->life == LIFE_ALIVE && !unit->template->loot) subjects_push(firing->state, unit->id);
}

// A modifier is read outside any ability, and has the defaults.
static const TacticsAbility *ability_of(const Firing *firing) {
    static const TacticsAbility defaults = {.range = {NUM(1)}, .area = {.sizes = {{NUM(1)}}}, .sight = true};
    return firing->ability ? tactics_ability(firing->ability) : &defaults;
}

// A size that counts `near` or `area` would need itself, so there it sees their defaults.
static int32_t size_of(const Firing *firing, const Expression *size) {
    Firing outside = *firing;
    outside.ability = NULL;
    return expression_count(&outside, size, TURN_LIMIT);
}

static bool ability_reaches(const Firing *firing, Tile from, Tile tile) {
    const Tactics *tactics = tactics_of(firing->state);
    if (tile == NO_TILE || tactics_terrain(tactics, tile)->solid) return false;
    return !ability_of(firing)->sight || tactics_sees(tactics, from, tile);
}

static void push_if_reached(Firing *firing, Tile from, Tile tile) {
    if (ability_reaches(firing, from, tile)) subjects_push(firing->state, tile_subject(tile));
}

// An occupied tile sorts by its occupant's id. An empty one keeps its SUBJECT_PLACE bit, which puts it after every id.
static Subject target_sort_key(const Tactics *tactics, Subject subject) {
    const Id id = tactics_subject_id(tactics, subject);
    return id ? id : subject;
}

static bool comes_before(const void *first, const void *second, void *context) {
    return target_sort_key(context, *(const Subject *)first) < target_sort_key(context, *(const Subject *)second);
}

static void sort_from(Firing *firing, uint32_t first) {
    Tactics *tactics = tactics_of(firing->state);
    const uint32_t count = tactics->base.subjects.count - first;
    if (count > 1) sort_items(tactics->base.subjects.items + first, count, sizeof(Subject), comes_before, tactics);
}

static void gather_tile(Firing *firing, const void *argument) {
    (void)argument;
    const Tile tile = aimed_tile(firing);
    push_if_reached(firing, tile, tile);
}

static void gather_neighbours(Firing *firing, const void *argument) {
    (void)argument;
    const Tile centre = aimed_tile(firing);
    if (centre == NO_TILE) return;
    const uint32_t first = ability_state(firing->state)->subjects.count;
    Tile around[TILE_SIDES];
    const uint32_t count = tile_neighbours(tactics_grid(tactics_of(firing->state)), centre, around);
    for (uint32_t side = 0; side < count; side++) push_if_reached(firing, centre, around[side]);
    sort_from(firing, first);
}

static void gather_near(Firing *firing, const void *argument) {
    (void)argument;
    const Tactics *tactics = tactics_of(firing->state);
    const Tile centre = aimed_tile(firing);
    if (centre == NO_TILE) return;
    const int32_t range = size_of(firing, &ability_of(firing)->range);
    const uint32_t first = tactics->base.subjects.count;
    TileDisc disc = tile_disc(tactics_grid(tactics), centre, range);
    for (Tile tile; tile_disc_next(&disc, &tile);) {
        const Id id = tactics->tiles.items[tile].occupant;
        if (id && ability_reaches(firing, centre, tile)) subjects_push(firing->state, id);
    }
    sort_from(firing, first);
}

static void push_line(Firing *firing, Tile from, Tile through, int32_t length) {
    for (int32_t step = 1; step <= length; step++) {
        const TilePair sides = tile_line_step(tactics_grid(tactics_of(firing->state)), from, through, step);
        if (sides.first == NO_TILE) return;
        push_if_reached(firing, from, sides.first);
        if (sides.second != sides.first) push_if_reached(firing, from, sides.second);
    }
}

static void gather_area(Firing *firing, const void *argument) {
    (void)argument;
    const TileGrid *grid = tactics_grid(tactics_of(firing->state));
    const AreaShape *area = &ability_of(firing)->area;
    const Tile aim = aimed_tile(firing), centre = area->kind == AREA_RADIUS ? aim : own_tile(firing);
    if (aim == NO_TILE || centre == NO_TILE || (area->kind != AREA_RADIUS && aim == centre)) return;
    const int32_t size = size_of(firing, &area->sizes[area->kind]);
    const uint32_t first = ability_state(firing->state)->subjects.count;
    if (area->kind == AREA_LINE) {
        push_line(firing, centre, aim, size);
    } else {
        TileDisc disc = tile_disc(grid, centre, size);
        for (Tile tile; tile_disc_next(&disc, &tile);)
            if (area->kind == AREA_RADIUS || tile_in_cone(grid, centre, aim, tile))
                push_if_reached(firing, centre, tile);
    }
    sort_from(firing, first);
}

static Num rank_by_tile_distance(Firing *firing, const void *detail, Subject subject) {
    (void)detail;
    const Tactics *tactics = tactics_of(firing->state);
    const Tile from = own_tile(firing) == NO_TILE ? aimed_tile(firing) : own_tile(firing);
    const Tile to = tactics_subject_tile(tactics, subject);
    return from == NO_TILE || to == NO_TILE ? -NUM_LIMIT : -NUM(tactics_distance(tactics, from, to));
}

static uint32_t pick_nearest_tiles(Firing *firing, const void *argument, Subjects candidates) {
    const int32_t count = expression_count(firing, argument, (int32_t)candidates.count);
    return subjects_keep_best(firing, candidates, (uint32_t)count, rank_by_tile_distance, NULL);
}

// With `pick: nearest`, the rank of the furthest that it takes once it has all that it wants. Nothing is hit past that.
static Num furthest_rank_picked(Firing *firing) {
    const Phrase *pick = &firing->ability->pick;
    if (pick->term != &tactics_picks[0]) return -NUM_LIMIT;
    const Subjects candidates = ability_candidates(firing);
    const uint32_t wanted = (uint32_t)expression_count(firing, pick->argument, TILE_LIMIT);
    Num rank = -NUM_LIMIT;
    if (wanted && pick_nearest_tiles(firing, pick->argument, candidates) == wanted)
        rank = rank_by_tile_distance(firing, NULL, *subjects_at(firing->state, candidates, wanted - 1));
    subjects_release(firing->state, candidates);
    return rank;
}

static void gather_covered(Firing *firing) {
    const Phrase *target = &firing->ability->target;
    const Tile aim = aimed_tile(firing);
    if (phrase_tag(target) == TARGET_NEAR && aim != NO_TILE) {
        TileDisc disc =
            tile_disc(tactics_grid(tactics_of(firing->state)), aim, size_of(firing, &ability_of(firing)->range));
        for (Tile tile; tile_disc_next(&disc, &tile);) push_if_reached(firing, aim, tile);
    } else if (phrase_tag(target) == TARGET_OCCUPANT) {
        gather_tile(firing, NULL);
    } else if (target->term) {
        target->term->gather(firing, target->argument);
    }
}

Subjects tactics_covered_tiles(Firing *firing) {
    const Tactics *tactics = tactics_of(firing->state);
    const Num furthest = furthest_rank_picked(firing);
    Subjects covered = {.first = tactics->base.subjects.count};
    gather_covered(firing);
    for (uint32_t index = covered.first; index < tactics->base.subjects.count; index++) {
        const Subject subject = tactics->base.subjects.items[index];
        const Tile tile = tactics_subject_tile(tactics, subject);
        if (tile != NO_TILE && rank_by_tile_distance(firing, NULL, subject) >= furthest)
            *subjects_at(firing->state, covered, covered.count++) = tile_subject(tile);
    }
    ability_state(firing->state)->subjects.count = covered.first + covered.count;
    return covered;
}

const Term tactics_picks[TACTICS_PICK_COUNT] = {
    {"nearest", "Those nearest to the unit that has the ability.", &pick_count_field, .pick = pick_nearest_tiles},
};

const Term tactics_targets[TACTICS_TARGET_COUNT] = {
    {"chosen", "What the command names, or else the triggerer.", .tag = TARGET_CHOSEN, .gather = gather_chosen,
     .usage.is_single = true},
    {"occupant", "The unit on the tile.", .tag = TARGET_OCCUPANT, .gather = gather_occupant,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_UNITS, .is_single = true}},
    {"tile", "The tile that it is aimed at, or else its own.", .tag = TARGET_TILE, .gather = gather_tile,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_TILES, .is_single = true}},
    {"hex", "Another word for `tile`.", .tag = TARGET_TILE, .gather = gather_tile,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_TILES, .is_single = true}},
    {"neighbours", "The tiles next to the tile.", .tag = TARGET_NEIGHBOURS, .gather = gather_neighbours,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_TILES}},
    {"area", "The tiles of its `area`.", .tag = TARGET_AREA, .gather = gather_area,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_TILES}},
    {"near", "The units within `range` of the tile.", .tag = TARGET_NEAR, .gather = gather_near,
     .usage = {.needs = TACTICS_NEEDS_TILE, .kinds = TACTICS_UNITS}},
    {"all", "Every unit.", .gather = gather_all, .usage.kinds = TACTICS_UNITS},
    {"victim", "Whom it has hit or killed, or else what the command names.", .gather = gather_victim,
     .usage = {.needs = TACTICS_NEEDS_VICTIM, .is_single = true}},
};
