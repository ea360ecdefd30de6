// The targets of tactics. Those that give hexes put the occupied ones first, in id order, and then the others in order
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

static Hex own_hex(const Firing *firing) {
    return tactics_subject_hex(tactics_of(firing->state), firing->self);
}

// What it is aimed at or, failing that, where it is. A level's ability is nowhere, so it falls back on the triggerer.
static Hex aimed_hex(const Firing *firing) {
    const Subject subject = first_subject_of(firing->chosen, firing->self, firing->triggerer);
    return tactics_subject_hex(tactics_of(firing->state), subject);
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
    const Hex hex = aimed_hex(firing);
    if (hex != NO_HEX) push_if_any(firing, tactics_of(firing->state)->tiles.items[hex].occupant);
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

static bool ability_reaches(const Firing *firing, Hex from, Hex hex) {
    const Tactics *tactics = tactics_of(firing->state);
    if (hex == NO_HEX || tactics_terrain(tactics, hex)->solid) return false;
    return !ability_of(firing)->sight || tactics_sees(tactics, from, hex);
}

static void push_if_reached(Firing *firing, Hex from, Hex hex) {
    if (ability_reaches(firing, from, hex)) subjects_push(firing->state, hex_subject(hex));
}

// An occupied hex sorts by its occupant's id. An empty one keeps its SUBJECT_PLACE bit, which puts it after every id.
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

static void gather_hex(Firing *firing, const void *argument) {
    (void)argument;
    const Hex hex = aimed_hex(firing);
    push_if_reached(firing, hex, hex);
}

static void gather_neighbours(Firing *firing, const void *argument) {
    (void)argument;
    const Hex centre = aimed_hex(firing);
    if (centre == NO_HEX) return;
    const uint32_t first = ability_state(firing->state)->subjects.count;
    Hex around[HEX_SIDES];
    const uint32_t count = hex_neighbours(tactics_grid(tactics_of(firing->state)), centre, around);
    for (uint32_t side = 0; side < count; side++) push_if_reached(firing, centre, around[side]);
    sort_from(firing, first);
}

static void gather_near(Firing *firing, const void *argument) {
    (void)argument;
    const Tactics *tactics = tactics_of(firing->state);
    const Hex centre = aimed_hex(firing);
    if (centre == NO_HEX) return;
    const int32_t range = size_of(firing, &ability_of(firing)->range);
    const uint32_t first = tactics->base.subjects.count;
    HexDisc disc = hex_disc(tactics_grid(tactics), centre, range);
    for (Hex hex; hex_disc_next(&disc, &hex);) {
        const Id id = tactics->tiles.items[hex].occupant;
        if (id && ability_reaches(firing, centre, hex)) subjects_push(firing->state, id);
    }
    sort_from(firing, first);
}

static void push_line(Firing *firing, Hex from, Hex through, int32_t length) {
    for (int32_t step = 1; step <= length; step++) {
        const HexPair sides = hex_line_step(tactics_grid(tactics_of(firing->state)), from, through, step);
        if (sides.first == NO_HEX) return;
        push_if_reached(firing, from, sides.first);
        if (sides.second != sides.first) push_if_reached(firing, from, sides.second);
    }
}

static void gather_area(Firing *firing, const void *argument) {
    (void)argument;
    const HexGrid *grid = tactics_grid(tactics_of(firing->state));
    const AreaShape *area = &ability_of(firing)->area;
    const Hex aim = aimed_hex(firing), centre = area->kind == AREA_RADIUS ? aim : own_hex(firing);
    if (aim == NO_HEX || centre == NO_HEX || (area->kind != AREA_RADIUS && aim == centre)) return;
    const int32_t size = size_of(firing, &area->sizes[area->kind]);
    const uint32_t first = ability_state(firing->state)->subjects.count;
    if (area->kind == AREA_LINE) {
        push_line(firing, centre, aim, size);
    } else {
        HexDisc disc = hex_disc(grid, centre, size);
        for (Hex hex; hex_disc_next(&disc, &hex);)
            if (area->kind == AREA_RADIUS || hex_in_cone(grid, centre, aim, hex)) push_if_reached(firing, centre, hex);
    }
    sort_from(firing, first);
}

const Term tactics_targets[TACTICS_TARGET_COUNT] = {
    {"chosen", "What the command names, or else the triggerer.", .tag = TARGET_CHOSEN, .gather = gather_chosen,
     .usage.is_single = true},
    {"occupant", "The unit on the hex.", .tag = TARGET_OCCUPANT, .gather = gather_occupant,
     .usage = {.needs = TACTICS_NEEDS_HEX, .kinds = TACTICS_UNITS, .is_single = true}},
    {"hex", "The hex that it is aimed at, or else its own.", .tag = TARGET_HEX, .gather = gather_hex,
     .usage = {.needs = TACTICS_NEEDS_HEX, .kinds = TACTICS_HEXES, .is_single = true}},
    {"neighbours", "The six hexes around the hex.", .tag = TARGET_NEIGHBOURS, .gather = gather_neighbours,
     .usage = {.needs = TACTICS_NEEDS_HEX, .kinds = TACTICS_HEXES}},
    {"area", "The hexes of its `area`.", .tag = TARGET_AREA, .gather = gather_area,
     .usage = {.needs = TACTICS_NEEDS_HEX, .kinds = TACTICS_HEXES}},
    {"near", "The units within `range` of the hex.", .tag = TARGET_NEAR, .gather = gather_near,
     .usage = {.needs = TACTICS_NEEDS_HEX, .kinds = TACTICS_UNITS}},
    {"all", "Every unit.", .gather = gather_all, .usage.kinds = TACTICS_UNITS},
    {"victim", "Whom it has hit or killed, or else what the command names.", .gather = gather_victim,
     .usage = {.needs = TACTICS_NEEDS_VICTIM, .is_single = true}},
};
