// The state and its entities, as structs for a game loop and as JSON for tools.
#include "rulesets/defense/view/view.h"

#include "rulesets/defense/rules/abilities/owned.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/caches/fighters.h"
#include "rulesets/defense/rules/combat/blocking.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/maze.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/units/further_attacks.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/rules/waves.h"

#include <string.h>

const char *const action_names[] = {"idle", "walking", "blocked", "attacking", "stunned",
                                    "down", "selling", "flying",  "arming",    NULL};

static Point previous_position(const Battle *battle, const Unit *unit) {
    return unit->walk.path ? walker_previous_position(battle, unit) : unit->previous;
}

static Action action_of(const Battle *battle, const Unit *unit) {
    if (unit_role(unit) == ROLE_PROJECTILE || unit->arrives_at) return ACTION_FLYING;
    if (unit_is_arriving(unit)) return ACTION_ARMING;
    if (unit->is_down) return unit_role(unit) == ROLE_TOWER ? ACTION_SELLING : ACTION_DOWN;
    if (unit_has(unit, DEFENSE_FLAG_STUNNED)) return ACTION_STUNNED;
    if (unit->melee.lands_at || unit->ranged.lands_at) return ACTION_ATTACKING;
    if (unit_is_blocked(unit)) return unit_opponent(unit) && unit->template->melee ? ACTION_ATTACKING : ACTION_BLOCKED;
    if (unit->foe && fighter_is_in_place(battle, &(FighterCache){0}, unit, unit_find(battle, unit->foe)))
        return ACTION_ATTACKING;
    if (unit->walk.path ? unit->walk.speed != 0 : !point_equals(unit->position, unit->previous)) return ACTION_WALKING;
    return unit_find(battle, unit->target) ? ACTION_ATTACKING : ACTION_IDLE;
}

static Point facing_of(const Battle *battle, const Unit *unit) {
    const Unit *foe = unit_find(battle, unit->foe);
    const Point at = unit_position(battle, unit);
    Point span = point_sub(foe ? unit_position(battle, foe) : unit->aim, at);
    if (unit->walk.path && !foe) span = walker_heading(battle, unit);
    return span.x || span.y ? point_direction(span) : (Point){NUM_ONE, 0};
}

static Id visible_target(const Battle *battle, const Unit *unit) {
    Id id = unit_opponent(unit) ? unit_opponent(unit) : unit->target;
    for (uint32_t i = 0; !id && i < unit->template->further.count; i++) id = further_attacks_of(battle, unit)[i].target;
    return unit_find(battle, id) ? id : 0;
}

void battle_list_entities(State *state, int32_t viewer, EntityViews *out) {
    (void)viewer;
    const Battle *battle = battle_of(state);
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *unit = unit_at(battle, i);
        sand_entity *view = unit->gone ? NULL : STATE_PUSH(state, *out);
        if (!view) continue;
        const Point at = unit_position(battle, unit), before = previous_position(battle, unit),
                    facing = facing_of(battle, unit);
        *view = (sand_entity){.id = unit->id,
                              .template_name = unit->template->definition.word,
                              .zone = battle_game(battle)->role_words[unit_role(unit)],
                              .action = battle_game(battle)->action_words[action_of(battle, unit)],
                              .seat = unit->seat,
                              .target = visible_target(battle, unit),
                              .x = at.x,
                              .y = at.y,
                              .previous_x = before.x,
                              .previous_y = before.y,
                              .facing_x = facing.x,
                              .facing_y = facing.y,
                              .health = unit->health,
                              .max_health = unit->max_health};
    }
}

void unit_describe_statuses(Battle *battle, const Unit *unit, JsonWriter *writer) {
    json_begin_array(writer, "statuses");
    for (uint32_t link = unit->bearer.first_status; link; link = attachment_at(&battle->state, link)->next) {
        const Attachment *entry = attachment_at(&battle->state, link);
        json_begin_object(writer, NULL);
        json_write_string(writer, "id", entry->status->definition.id);
        json_write_num(writer, "value", entry->value);
        json_write_num(writer, "duration",
                       entry->until ? battle_seconds(battle, entry->until - battle_now(battle)) : 0);
        if (entry->status->shield) json_write_num(writer, "shield", entry->shield);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void describe_owned_abilities(const Battle *battle, Id owner, JsonWriter *writer) {
    json_begin_array(writer, "abilities");
    for (uint32_t i = owned_abilities_first(battle, owner); owner_has_ability_at(battle, i, owner); i++) {
        const OwnedAbility *owned = &battle->owned_abilities.items[i];
        if (!owned->ability->id || owned->trigger == DEFENSE_TRIGGER_SPAWN) continue;
        json_begin_object(writer, NULL);
        json_write_string(writer, "id", words_text(&battle->state.game->words, owned->ability->id));
        json_write_int(writer, "rank", owned->rank);
        json_write_num(writer, "cooldown", owned_ability_wait(battle, owned));
        json_end_object(writer);
    }
    json_end_array(writer);
}

// A parabola from where it was fired to where it will land.
static Num height_of(const Battle *battle, const Unit *shot) {
    const int64_t whole = int_max(1, shot->ranged.lands_at - shot->born),
                  flown = int_clamp(battle_now(battle) - shot->born, 0, whole);
    return int_scale(4 * shot->template->projectile->arc, flown * (whole - flown), whole * whole, ROUND_NEAREST);
}

static void describe_tiers(Battle *battle, const Unit *tower, JsonWriter *writer) {
    json_begin_object(writer, "tiers");
    for (uint32_t i = 0; i < tower->template->tower->paths.count; i++) {
        const UpgradePath *path = upgrade_path_at(tower->template->tower, i);
        json_write_int(writer, path->definition.id, tower_tier(battle, tower, path));
    }
    json_end_object(writer);
}

static void describe_role(Battle *battle, const Unit *unit, JsonWriter *writer) {
    const Template *template = unit->template;
    if (unit->walk.path) {
        json_write_string(writer, "path", unit->walk.path->definition.id);
        json_write_num(writer, "remaining", walker_remaining(battle, unit));
        json_write_int(writer, "wave", unit->wave);
    } else if (template->tower) {
        if (battle_is_maze(battle)) {
            const Footprint footprint = tower_footprint(battle, unit);
            json_write_cell(writer, "cell", footprint.corner);
            json_write_cell(writer, "size", footprint.size);
        } else if (!battle_is_free(battle)) {
            json_write_int(writer, "slot", unit->place);
        }
        if (template->tower->paths.count) describe_tiers(battle, unit, writer);
        json_write_string(writer, "priority", priority_names[unit->priority]);
        json_write_num(writer, "invested", unit->invested);
        if (template->barracks) json_write_point(writer, "rally", unit->post);
    } else if (template->hero) {
        json_write_int(writer, "level", unit->level);
        json_write_num(writer, "xp", unit->xp);
        json_write_int(writer, "points", unit->points);
    } else if (template->spell) {
        json_write_num(writer, "cooldown", battle_seconds(battle, spell_wait(battle, unit)));
        json_write_bool(writer, "unlocked", spell_is_unlocked(battle, unit));
    } else if (template->projectile && template->projectile->flight == FLIGHT_BALLISTIC) {
        json_write_num(writer, "height", height_of(battle, unit));
    }
}

static void describe_beams(const Battle *battle, const Unit *unit, JsonWriter *writer) {
    bool has_begun = false;
    for (uint32_t i = 0; i < template_attack_count(unit->template); i++) {
        const FurtherAttack *further = i ? &further_attacks_of(battle, unit)[i - 1] : NULL;
        const Id target = further ? further->target : unit->target;
        if (!(further ? further->cycle : unit->ranged).locked_at || !unit_find(battle, target)) continue;
        if (!has_begun) json_begin_array(writer, "beams");
        has_begun = true;
        json_write_int(writer, NULL, target);
    }
    if (has_begun) json_end_array(writer);
}

void unit_describe(Battle *battle, const Unit *unit, JsonWriter *writer) {
    const Template *template = unit->template;
    json_write_int(writer, "id", unit->id);
    json_write_string(writer, "template", template->definition.id);
    json_write_string(writer, "role", role_names[template->role]);
    if (!template->spell) {
        json_write_point(writer, "position", unit_position(battle, unit));
        json_write_point(writer, "previous_position", previous_position(battle, unit));
        json_write_point(writer, "facing", facing_of(battle, unit));
        json_write_string(writer, "action", action_names[action_of(battle, unit)]);
    }
    if (visible_target(battle, unit)) json_write_int(writer, "target", visible_target(battle, unit));
    if (battle_is_cooperative(battle) && unit->seat == SEAT_PLAYER && !template->spell)
        json_write_int(writer, "seat", unit->player);
    if (unit->owner) json_write_int(writer, "owner", unit->owner);
    if (template->health) {
        json_write_num(writer, "health", unit->health);
        json_write_num(writer, "max_health", unit->max_health);
    }
    if (template->ranged) json_write_num(writer, "range", unit_range(battle, unit));
    if (unit->is_down)
        json_write_num(writer, template->tower ? "sold_in" : "returns_in",
                       battle_seconds(battle, unit->returns_at - battle_now(battle)));
    if (unit->arrives_at) json_write_point(writer, "site", unit->post);
    describe_beams(battle, unit, writer);
    describe_role(battle, unit, writer);
    if (template->health || template->tower || unit->bearer.first_status) unit_describe_statuses(battle, unit, writer);
    if (template->abilities.count) describe_owned_abilities(battle, unit->id, writer);
    counters_describe(&battle->state, unit->id, &template->stats, writer, "stats");
}

static Num countdown_length(const Battle *battle) {
    return waves_countdown(battle) ? battle_seconds(battle, waves_waiting(battle)->auto_delay) : 0;
}

void battle_describe(State *state, int32_t viewer, JsonWriter *writer) {
    (void)viewer;
    Battle *battle = battle_of(state);
    const DefenseLevel *level = battle_level(battle);
    json_write_num(writer, default_resource(state->game)->definition.id, battle_funds(battle));
    json_write_num(writer, "lives", battle->lives);
    json_write_int(writer, "wave", battle->wave);
    json_write_int(writer, "cleared", waves_cleared(battle));
    json_write_int(writer, "stars", battle->stars);
    json_write_int(writer, "kills", battle->kills);
    json_write_int(writer, "leaks", battle->leaks);
    json_write_num(writer, "score", battle_score(state));
    seats_describe_model(state, writer);
    json_write_bool(writer, "can_call_wave", waves_can_call(battle));
    json_write_num(writer, "next_wave_remaining", battle_seconds(battle, waves_countdown(battle)));
    json_write_num(writer, "next_wave_wait", countdown_length(battle));
    json_begin_object(writer, "paths");
    for (uint32_t i = 0; i < level->paths.count; i++) {
        json_begin_object(writer, battle_path(battle, i)->definition.id);
        json_write_num(writer, "length", path_length(battle, battle_path(battle, i)));
        json_end_object(writer);
    }
    json_end_object(writer);
    if (level->abilities.count) describe_owned_abilities(battle, 0, writer);
    counters_describe(state, 0, &level->stats, writer, "stats");
    json_begin_array(writer, "entities");
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        if (unit_at(battle, i)->gone) continue;
        json_begin_object(writer, NULL);
        unit_describe(battle, unit_at(battle, i), writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

bool battle_get(State *state, int32_t viewer, Id entity, const char *name, Num *out) {
    const Battle *battle = battle_of(state);
    if (entity && !unit_find(battle, entity)) return false;
    const bool has_own_wallet = !entity && viewer > 0 && viewer < state->seats.count;
    const Resource *resource =
        has_own_wallet ? resource_find(state->game, words_find(&state->game->words, name)) : NULL;
    if (resource) {
        *out = wallet_get(state, viewer, resource);
        return true;
    }
    if (stat_get_named(state, entity, name, out)) return true;
    if (entity) return false;
    if (strcmp(name, "can_call_wave") == 0)
        *out = NUM(waves_can_call(battle));
    else if (strcmp(name, "next_wave_remaining") == 0)
        *out = battle_seconds(battle, waves_countdown(battle));
    else if (strcmp(name, "next_wave_wait") == 0)
        *out = countdown_length(battle);
    else if (strcmp(name, "score") == 0)
        *out = battle_score(state);
    else
        return false;
    return true;
}
