// The query `threats`.
#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/combat/threats.h"
#include "rulesets/tactics/view/foresight.h"
#include "rulesets/tactics/view/view.h"

enum { THREAT_WORK_LIMIT = 20000000 }; // tiles and aims tried

typedef struct TileThreat {
    Tile tile;
    bool is_announced;
    Id unit;
} TileThreat;

typedef struct TileThreats {
    Tactics *tactics;
    ARRAY(TileThreat) list;
    TileThreat next; // but for its tile
    bool failed;
} TileThreats;

static void add_tile_threat(void *context, Tile tile) {
    TileThreats *threats = context;
    TileThreat *slot = ARRAY_PUSH(tactics_allocator(threats->tactics), threats->list);
    threats->next.tile = tile;
    if (slot)
        *slot = threats->next;
    else
        threats->failed = true;
}

static bool threat_comes_first(const void *first, const void *second, void *context) {
    (void)context;
    const TileThreat *one = first, *other = second;
    if (one->tile != other->tile) return one->tile < other->tile;
    return one->is_announced != other->is_announced ? other->is_announced : one->unit < other->unit;
}

// Writes the ids of that tile and kind, each once, and gives the index past them.
static uint32_t write_threat_ids(const TileThreats *threats, uint32_t index, Tile tile, bool is_announced,
                                 JsonWriter *writer) {
    json_begin_array(writer, is_announced ? "announced" : "by");
    for (Id last = 0; index < threats->list.count; index++) {
        const TileThreat *threat = &threats->list.items[index];
        if (threat->tile != tile || threat->is_announced != is_announced) break;
        if (threat->unit != last) json_write_unsigned(writer, NULL, threat->unit);
        last = threat->unit;
    }
    json_end_array(writer);
    return index;
}

static void write_tile_threats(TileThreats *threats, JsonWriter *writer) {
    sort_items(threats->list.items, threats->list.count, sizeof(TileThreat), threat_comes_first, NULL);
    json_begin_array(writer, NULL);
    for (uint32_t index = 0; index < threats->list.count;) {
        const Tile tile = threats->list.items[index].tile;
        json_begin_object(writer, NULL);
        tactics_write_tile(threats->tactics, tile, writer, "at");
        index = write_threat_ids(threats, index, tile, false, writer);
        index = write_threat_ids(threats, index, tile, true, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static bool is_asked_about(const Tactics *tactics, const TacticsUnit *unit, int32_t seat, Id only) {
    return unit && unit_is_actor(unit) && (only ? unit->id == only : tactics_opposed(tactics, seat, unit->seat));
}

// False past the limit.
static bool gather_tile_threats(TileThreats *threats, int32_t seat, Id only) {
    Tactics *tactics = threats->tactics;
    State *state = tactics_state(tactics);
    int64_t work = THREAT_WORK_LIMIT;
    EACH(const Id, id, tactics->actors) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!is_asked_about(tactics, unit, seat, only) || (unit->asleep && !only)) continue;
        threats->next = (TileThreat){.unit = *id};
        if (!tactics_visit_threats(tactics, unit, &work, add_tile_threat, threats)) return false;
    }
    EACH(const Announcement, announcement, tactics->announcements) {
        if (!is_asked_about(tactics, tactics_unit(tactics, announcement->unit), seat, only)) continue;
        threats->next = (TileThreat){.is_announced = true, .unit = announcement->unit};
        const Subjects tiles = tactics_announced_tiles(tactics, announcement);
        for (uint32_t index = 0; index < tiles.count; index++)
            add_tile_threat(threats, tactics_subject_tile(tactics, *subjects_at(state, tiles, index)));
        subjects_release(state, tiles);
        work -= tiles.count;
        if (work < 0) return false;
    }
    return true;
}

sand_result tactics_answer_threats(State *state, int32_t viewer, const Json *arguments, JsonWriter *writer) {
    Tactics *tactics = tactics_of(state);
    uint64_t seat = (uint64_t)(viewer >= 0 && viewer < state->seats.count ? viewer : tactics->seat), only = 0;
    const Json *asked_seat = json_get(arguments, "seat"), *entity = json_get(arguments, "entity");
    if (asked_seat && (!json_unsigned(asked_seat, &seat) || seat >= (uint64_t)state->seats.count))
        return SAND_ERROR_NOT_FOUND;
    if (entity && (!json_unsigned(entity, &only) || only > ID_LIMIT || !tactics_unit(tactics, (Id)only)))
        return SAND_ERROR_NOT_FOUND;
    TileThreats threats = {.tactics = tactics};
    const bool is_whole = !tactics_playing(tactics) || gather_tile_threats(&threats, (int32_t)seat, (Id)only);
    if (is_whole) write_tile_threats(&threats, writer);
    array_free(tactics_allocator(tactics), &threats.list.raw);
    if (threats.failed) return SAND_ERROR_MEMORY;
    return is_whole ? state->error : SAND_ERROR_LIMIT;
}
