// The state as JSON, as typed entities and as single numbers.
#include "rulesets/tactics/view/view.h"

#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/combat/announcements.h"
#include "rulesets/tactics/rules/goes/undo.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/rules/unit_records.h"

#include <string.h>

void tactics_write_tile(const Tactics *tactics, Tile tile, JsonWriter *writer, const char *key) {
    json_write_cell(writer, key, tile_cell(tactics_grid(tactics), tile));
}

void tactics_write_subject(const Tactics *tactics, Subject subject, JsonWriter *writer) {
    tactics_write_tile(tactics, tactics_subject_tile(tactics, subject), writer, "at");
    const Id id = tactics_subject_id(tactics, subject);
    if (id) json_write_unsigned(writer, "entity", id);
}

static void describe_statuses(State *state, const TacticsUnit *unit, JsonWriter *writer) {
    json_begin_array(writer, "statuses");
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(state, link)->next) {
        const Attachment *entry = attachment_at(state, link);
        json_begin_object(writer, NULL);
        json_write_string(writer, "id", entry->status->definition.id);
        json_write_int(writer, "duration", entry->until);
        if (entry->value != NUM_ONE) json_write_num(writer, "value", entry->value);
        if (entry->status->shield) json_write_num(writer, "shield", entry->shield);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void describe_cooldowns(Tactics *tactics, const TacticsUnit *unit, JsonWriter *writer) {
    json_begin_array(writer, "cooldowns");
    EACH_UNIT_RECORD(cooldown, tactics, unit) {
        if (!cooldown->ability || !cooldown->rounds) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "ability", words_text(&tactics_state(tactics)->game->words, cooldown->ability->id));
        json_write_int(writer, "rounds", cooldown->rounds);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void describe_grudges(const Tactics *tactics, const TacticsUnit *unit, JsonWriter *writer) {
    json_begin_array(writer, "grudges");
    EACH_UNIT_RECORD(grudge, tactics, unit) {
        if (!tactics_unit(tactics, grudge->against)) continue;
        json_begin_object(writer, NULL);
        json_write_unsigned(writer, "entity", grudge->against);
        json_write_num(writer, "damage", grudge->damage);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void describe_unit(Tactics *tactics, const TacticsUnit *unit, JsonWriter *writer) {
    State *state = tactics_state(tactics);
    const TacticsTemplate *template = unit->template;
    json_write_unsigned(writer, "id", unit->id);
    json_write_string(writer, "template", template->definition.id);
    if (unit->seat == NO_SEAT)
        json_write_null(writer, "seat");
    else
        json_write_int(writer, "seat", unit->seat);
    json_write_cell(writer, "at", unit->at);
    if (template->loot) json_write_bool(writer, "loot", true);
    if (template->health) {
        json_write_num(writer, "health", unit->health);
        json_write_num(writer, "max_health", unit_max_health(tactics, unit));
    }
    json_write_int(writer, "points", tactics_unit_points(tactics, unit));
    if (unit_has_moves(unit)) {
        json_write_int(writer, "moves", unit->moves);
        json_write_int(writer, "max_moves", tactics_moves_per_go(tactics, unit));
    }
    describe_statuses(state, unit, writer);
    if (unit->lifetime) json_write_int(writer, "lifetime", unit->lifetime);
    if (template->actor) {
        json_write_bool(writer, "asleep", unit->asleep);
        describe_cooldowns(tactics, unit, writer);
        describe_grudges(tactics, unit, writer);
    }
    counters_describe(state, unit->id, &template->stats, writer, "stats");
}

bool tactics_is_visible(State *state, int32_t viewer, Id entity) {
    (void)viewer;
    return tactics_unit(tactics_of(state), entity) != NULL;
}

void tactics_describe_entity(State *state, int32_t viewer, Id entity, JsonWriter *writer) {
    (void)viewer;
    describe_unit(tactics_of(state), tactics_unit(tactics_of(state), entity), writer);
}

static void describe_board(const Tactics *tactics, JsonWriter *writer) {
    json_begin_array(writer, "grounds");
    EACH(const GroundInstance, instance, tactics->grounds) {
        if (!instance->ground) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "ground", instance->ground->definition.id);
        json_write_cell(writer, "at", instance->at);
        json_write_int(writer, "turns", instance->turns);
        json_end_object(writer);
    }
    json_end_array(writer);
    json_begin_array(writer, "terrain");
    EACH(const TerrainChange, change, tactics->terrain_changes) {
        json_begin_object(writer, NULL);
        json_write_string(writer, "terrain", change->terrain->definition.id);
        json_write_cell(writer, "at", change->at);
        json_end_object(writer);
    }
    json_end_array(writer);
}

// Only those that would land as things stand.
static void describe_announced(Tactics *tactics, JsonWriter *writer) {
    State *state = tactics_state(tactics);
    json_begin_array(writer, "announced");
    EACH(const Announcement, announcement, tactics->announcements) {
        UnitAction action;
        const Tile aim = tactics_announced_action(tactics, announcement, &action);
        if (aim == NO_TILE) continue;
        json_begin_object(writer, NULL);
        json_write_unsigned(writer, "entity", announcement->unit);
        json_write_string(writer, "ability", words_text(&state->game->words, announcement->ability));
        tactics_write_tile(tactics, aim, writer, "at");
        const Subjects tiles = tactics_announced_tiles(tactics, announcement);
        json_begin_array(writer, "area");
        for (uint32_t index = 0; index < tiles.count; index++)
            tactics_write_tile(tactics, tactics_subject_tile(tactics, *subjects_at(state, tiles, index)), writer, NULL);
        json_end_array(writer);
        subjects_release(state, tiles);
        json_end_object(writer);
    }
    json_end_array(writer);
}

// Each is there only in a game that has its mechanic.
static void describe_choices(Tactics *tactics, JsonWriter *writer) {
    if (tactics_turns_by_side(tactics)) {
        json_begin_array(writer, "ready");
        EACH_READY_UNIT(unit, tactics)
        if (tactics_playing(tactics)) json_write_unsigned(writer, NULL, unit->id);
        json_end_array(writer);
    }
    if (tactics_game(tactics)->rules.undo) json_write_bool(writer, "can_undo", tactics_can_undo(tactics));
    if (tactics_game(tactics)->has_announcements) describe_announced(tactics, writer);
}

void tactics_describe(State *state, int32_t viewer, JsonWriter *writer) {
    (void)viewer;
    Tactics *tactics = tactics_of(state);
    tactics_list_terrain_changes(tactics);
    json_write_int(writer, "seat", tactics->seat);
    if (tactics->active)
        json_write_unsigned(writer, "active", tactics->active);
    else
        json_write_null(writer, "active");
    json_begin_array(writer, "order");
    for (uint32_t left = tactics->order.count; left; left--)
        if (tactics_unit(tactics, tactics->order.items[left - 1]))
            json_write_unsigned(writer, NULL, tactics->order.items[left - 1]);
    json_end_array(writer);
    describe_choices(tactics, writer);
    counters_describe(state, 0, &tactics_level(tactics)->stats, writer, "stats");
    json_begin_array(writer, "seats");
    for (int32_t seat = 0; seat < state->seats.count; seat++) {
        json_begin_object(writer, NULL);
        json_write_unsigned(writer, "actors", tactics->actor_counts[seat]);
        counters_describe(state, seat_subject(seat), &tactics_level(tactics)->seat_stats, writer, "stats");
        json_end_object(writer);
    }
    json_end_array(writer);
    seats_describe_model(state, writer);
    describe_board(tactics, writer);
    json_begin_array(writer, "entities");
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        if (unit->life != LIFE_ALIVE) continue;
        json_begin_object(writer, NULL);
        describe_unit(tactics, unit, writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void tactics_list_entities(State *state, int32_t viewer, EntityViews *out) {
    (void)viewer;
    Tactics *tactics = tactics_of(state);
    EACH(const TacticsUnit, unit, tactics_units(tactics)) {
        sand_entity *view = unit->life == LIFE_ALIVE ? STATE_PUSH(state, *out) : NULL;
        if (!view) continue;
        *view = (sand_entity){.id = unit->id,
                              .template_name = unit->template->definition.word,
                              .seat = unit->seat,
                              .x = NUM(unit->at.column),
                              .y = NUM(unit->at.row),
                              .previous_x = NUM(unit->at.column),
                              .previous_y = NUM(unit->at.row),
                              .health = unit->health,
                              .max_health = unit_max_health(tactics, unit)};
    }
}

// These three, like `outcome`, are as seat 0's team sees the game.
static uint32_t count_survivors(const Tactics *tactics) {
    uint32_t survivors = 0;
    for (int32_t seat = 0; seat < tactics_seats(tactics)->count; seat++)
        if (tactics_allied(tactics, 0, seat)) survivors += tactics->actor_counts[seat];
    return survivors;
}

static uint32_t count_enemies(const Tactics *tactics) {
    return tactics_count_enemies(tactics, tactics->actor_counts, 0);
}

static Num health_left(const Tactics *tactics) {
    Num health = 0;
    EACH(const Id, id, tactics->actors) {
        const TacticsUnit *unit = tactics_unit(tactics, *id);
        if (unit && tactics_allied(tactics, 0, unit->seat)) health = num_add(health, unit->health);
    }
    return health;
}

// Seat 0's `score` or, where content gives none, its team's survivors.
Num tactics_score(State *state) {
    Num score = 0;
    return seat_score(state, 0, &score) ? score : NUM(count_survivors(tactics_of(state)));
}

// A name such as "seat0.gold" is a seat's resource or counter.
static bool get_from_state(Tactics *tactics, const char *name, Num *out) {
    static const char *const prefixes[SEAT_LIMIT] = {"seat0.", "seat1.", "seat2.", "seat3."};
    const struct {
        const char *name;
        Num value;
    } facts[] = {{"seat", NUM(tactics->seat)},
                 {"active", NUM(tactics->active)},
                 {"survivors", NUM(count_survivors(tactics))},
                 {"enemies", NUM(count_enemies(tactics))},
                 {"health_left", health_left(tactics)}};
    for (uint32_t index = 0; index < COUNT_OF(facts); index++) {
        if (strcmp(name, facts[index].name) != 0) continue;
        *out = facts[index].value;
        return true;
    }
    for (int32_t seat = 0; seat < tactics_seats(tactics)->count; seat++) {
        const size_t length = strlen(prefixes[seat]);
        if (strncmp(name, prefixes[seat], length) == 0)
            return stat_get_named(tactics_state(tactics), seat_subject(seat), name + length, out);
    }
    return stat_get_named(tactics_state(tactics), 0, name, out);
}

bool tactics_get(State *state, int32_t viewer, Id entity, const char *name, Num *out) {
    (void)viewer;
    if (!entity) return get_from_state(tactics_of(state), name, out);
    return tactics_unit(tactics_of(state), entity) && stat_get_named(state, entity, name, out);
}
