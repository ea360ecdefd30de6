// Reads a level's roster, and makes and places squads.
#include "rulesets/tactics/analysis/roster.h"

#include "lab/analysis.h"

#include <string.h>

enum {
    SMALLEST_OPEN_SQUAD = 3, // with no `squad` and no prices, a smaller one is taken to be no choice
    PLACE_RADIUS = 4,
};

static int32_t roster_index(const Roster *roster, const TacticsTemplate *template) {
    for (uint32_t index = 0; index < roster->count; index++)
        if (roster->units[index] == template) return (int32_t)index;
    return NO_RECRUIT;
}

static bool enlist(Roster *roster, const TacticsTemplate *template) {
    if (roster_index(roster, template) != NO_RECRUIT) return true;
    if (roster->count == ROSTER_LIMIT) return false;
    uint32_t place = roster->count++;
    for (; place && strcmp(roster->units[place - 1]->definition.id, template->definition.id) > 0; place--)
        roster->units[place] = roster->units[place - 1];
    roster->units[place] = template;
    return true;
}

static bool is_named_by_goal(const TacticsLevel *level, const TacticsTemplate *template) {
    EACH(const TacticsGoal, goal, level->goals)
        if (goal->destroy == template) return true;
    return false;
}

static bool list_recruits(Roster *roster) {
    const TacticsLevel *level = roster->level;
    bool fits = true;
    if (level->squad && level->squad->from.count) {
        EACH(const TacticsTemplate *const, template, level->squad->from) fits &= enlist(roster, *template);
        return fits;
    }
    EACH(const UnitPlacement, placement, level->units)
        if (placement_is_for_squad(placement) && placement->template->health &&
            !is_named_by_goal(level, placement->template))
            fits &= enlist(roster, placement->template);
    return fits;
}

// Seat 0's other units stay as they are.
static int32_t recruit_at(const Roster *roster, const UnitPlacement *placement) {
    return placement_is_for_squad(placement) ? roster_index(roster, placement->template) : NO_RECRUIT;
}

static bool is_open_place(const TacticsGame *game, const Roster *roster, Tile tile) {
    const TacticsLevel *level = roster->level;
    const TileGrid *grid = &level->map.grid;
    if (((const TacticsTerrain *)section_at(&game->terrain, level->map.terrain[tile]))->blocks) return false;
    EACH(const UnitPlacement, placement, level->units)
        if (tile_at(grid, placement->at) == tile) return false;
    EACH(const GroundPlacement, placement, level->grounds)
        if (tile_at(grid, placement->at) == tile) return false;
    return true;
}

static void add_free_places(const TacticsGame *game, Roster *roster, uint32_t wanted) {
    const TileGrid *grid = &roster->level->map.grid;
    const Tile first = tile_at(grid, roster->places[0]);
    for (int32_t radius = 1; radius <= PLACE_RADIUS; radius++) {
        TileDisc disc = tile_disc(grid, first, radius);
        for (Tile tile; roster->place_count < wanted && tile_disc_next(&disc, &tile);)
            if (tile_distance(grid, first, tile) == radius && is_open_place(game, roster, tile))
                roster->places[roster->place_count++] = tile_cell(grid, tile);
    }
}

bool roster_read(const TacticsGame *game, const TacticsLevel *level, Roster *out) {
    *out = (Roster){level, .is_priced = true};
    if (!list_recruits(out) || out->count < 2) return false;
    for (uint32_t index = 0; index < out->count; index++) out->is_priced &= out->units[index]->price > 0;
    for (uint32_t index = 0; index < out->count; index++)
        out->prices[index] = out->is_priced ? out->units[index]->price : NUM_ONE;
    EACH(const UnitPlacement, placement, level->units) {
        const int32_t index = recruit_at(out, placement);
        if (index == NO_RECRUIT) continue;
        if (out->place_count == SQUAD_SIZE_LIMIT) return false;
        out->written.counts[index]++;
        out->places[out->place_count++] = placement->at;
    }
    if (!out->place_count) return false;
    if (!level->squad && !out->is_priced && out->place_count < SMALLEST_OPEN_SQUAD) return false;
    out->budget = level->squad && level->squad->budget ? level->squad->budget : squad_price(out, &out->written);
    const uint32_t most = level->squad ? (uint32_t)level->squad->most : SQUAD_SIZE_LIMIT;
    add_free_places(game, out, most);
    out->place_count = (uint32_t)int_min(out->place_count, most);
    return true;
}

Num squad_price(const Roster *roster, const Squad *squad) {
    Num price = 0;
    for (uint32_t index = 0; index < roster->count; index++) price += roster->prices[index] * squad->counts[index];
    return price;
}

uint32_t squad_size(const Squad *squad) {
    uint32_t size = 0;
    for (uint32_t index = 0; index < ROSTER_LIMIT; index++) size += squad->counts[index];
    return size;
}

bool squad_is_allowed(const Roster *roster, const Squad *squad) {
    const uint32_t size = squad_size(squad);
    return size && size <= roster->place_count && squad_price(roster, squad) <= roster->budget;
}

static bool try_to_recruit(const Roster *roster, Squad *squad, uint32_t index) {
    squad->counts[index]++;
    if (squad_is_allowed(roster, squad)) return true;
    squad->counts[index]--;
    return false;
}

Squad squad_filled(const Roster *roster, Squad squad, int32_t favourite, int32_t barred, RandomStream *random) {
    while (favourite != NO_RECRUIT && try_to_recruit(roster, &squad, (uint32_t)favourite)) continue;
    for (bool has_grown = true; has_grown;) {
        const uint32_t start = random_below(random_next(random), roster->count);
        has_grown = false;
        for (uint32_t step = 0; step < roster->count && !has_grown; step++) {
            const uint32_t index = (start + step) % roster->count;
            has_grown = (int32_t)index != barred && try_to_recruit(roster, &squad, index);
        }
    }
    return squad;
}

static void dismiss_one(Squad *squad, RandomStream *random) {
    uint32_t number = random_below(random_next(random), squad_size(squad)), index = 0;
    for (; number >= squad->counts[index]; index++) number -= squad->counts[index];
    squad->counts[index]--;
}

Squad squad_varied(const Roster *roster, Squad squad, int32_t barred, RandomStream *random) {
    const uint32_t wanted = random_below(random_next(random), roster->count);
    if (barred != NO_RECRUIT) squad.counts[barred] = 0;
    while (squad_size(&squad)) {
        dismiss_one(&squad, random);
        if ((int32_t)wanted == barred || try_to_recruit(roster, &squad, wanted)) break;
    }
    return squad_filled(roster, squad, NO_RECRUIT, barred, random);
}

// A unit of the written squad keeps its place and its statuses. The others take the places that are left, in order.
uint32_t squad_place(const Roster *roster, const Squad *squad, UnitPlacement *out) {
    Squad left = *squad, newcomers = *squad;
    for (uint32_t index = 0; index < roster->count; index++)
        newcomers.counts[index] -= (uint8_t)int_min(squad->counts[index], roster->written.counts[index]);
    uint32_t count = 0, place = 0, next = 0;
    const UnitPlacement *written = roster->level->units.items, *end = written + roster->level->units.count;
    while (written < end || squad_size(&newcomers)) {
        const int32_t index = written < end ? recruit_at(roster, written) : NO_RECRUIT;
        if (written < end && index == NO_RECRUIT) {
            out[count++] = *written++;
            continue;
        }
        if (written < end && left.counts[index]) {
            left.counts[index]--;
            out[count++] = *written;
        } else if (squad_size(&newcomers)) {
            while (!newcomers.counts[next]) next++;
            newcomers.counts[next]--;
            out[count++] = (UnitPlacement){.template = roster->units[next], .at = roster->places[place]};
        }
        place++;
        written += written < end;
    }
    return count;
}

static void begin_units_edit(const Roster *roster, Buffer *out) {
    buffer_clear(out);
    buffer_print(out, "levels.");
    edit_print_name(out, roster->level->base.definition.id);
    buffer_print(out, ".units");
}

static void print_newcomer(Buffer *out, const UnitPlacement *unit) {
    buffer_print(out, "{template:");
    edit_print_name(out, unit->template->definition.id);
    buffer_printf(out, ",seat:0,at:[%d,%d]}", unit->at.column, unit->at.row);
}

// Each unit stands on a tile of its own, which tells where in the list it belongs. Those that leave are removed last,
// from the end, so that no edit moves what a later one names.
Texts squad_edits(const Roster *roster, const Squad *squad, Arena *arena) {
    const uint32_t written = roster->level->units.count;
    UnitPlacement *placed = arena_new(arena, written + SQUAD_SIZE_LIMIT, sizeof *placed);
    Text *edits = arena_new(arena, written + SQUAD_SIZE_LIMIT, sizeof *edits);
    bool *leaves = arena_new(arena, written, sizeof *leaves);
    if (arena->failed) return (Texts){0};
    const uint32_t placed_count = squad_place(roster, squad, placed);
    Buffer text = {0};
    uint32_t count = 0;
    for (uint32_t index = 0, next = 0; index < written || next < placed_count; index++) {
        const UnitPlacement *old = index < written ? &roster->level->units.items[index] : NULL;
        if (old && (next == placed_count || memcmp(&old->at, &placed[next].at, sizeof old->at) != 0)) {
            leaves[index] = true;
            continue;
        }
        const UnitPlacement *unit = &placed[next++];
        if (old && old->template == unit->template) continue;
        begin_units_edit(roster, &text);
        if (old) buffer_printf(&text, ".%u=", index);
        if (!old) buffer_print(&text, "+=");
        print_newcomer(&text, unit);
        edits[count++] = arena_text(arena, buffer_text(&text), text.size);
    }
    for (uint32_t index = written; index-- > 0;) {
        if (!leaves[index]) continue;
        begin_units_edit(roster, &text);
        buffer_printf(&text, ".%u=null", index);
        edits[count++] = arena_text(arena, buffer_text(&text), text.size);
    }
    arena->failed |= text.failed;
    buffer_free(&text);
    return (Texts){edits, arena->failed ? 0 : count};
}

void squad_print(const Roster *roster, const Squad *squad, Buffer *out) {
    const char *separator = "";
    for (uint32_t index = 0; index < roster->count; index++) {
        if (!squad->counts[index]) continue;
        buffer_printf(out, "%s%u %s", separator, squad->counts[index], roster->units[index]->definition.id);
        separator = " + ";
    }
}
