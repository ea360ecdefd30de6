// Units coming, moving and dying.
#include "rulesets/tactics/rules/units.h"

#include "ability/run/bearer.h"
#include "rulesets/tactics/rules/aggro.h"
#include "rulesets/tactics/rules/combat/promotion.h"
#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/unit_records.h"

#include <string.h>

bool tactics_needs_rounds(const Tactics *tactics, const TacticsUnit *unit) {
    if (unit->template->loot) return false;
    if (unit->lifetime || (unit_triggers(unit) & TRIGGER_BIT(TRIGGER_ROUND))) return true;
    const Attachment *attachments = tactics->base.attachments.items;
    for (uint32_t link = unit->bearer.first_status; link; link = attachments[link - 1].next)
        if (attachments[link - 1].until) return true;
    EACH_GROUND_ON(instance, tactics, unit->tile)
        if (abilities_have(&instance->ground->abilities, TRIGGER_ROUND)) return true;
    EACH_UNIT_RECORD(record, tactics, unit)
        if (record->ability) return true;
    return false;
}

static void add_listener(Tactics *tactics, Id id) {
    TacticsIds *listeners = &tactics->listeners;
    const uint32_t place = sorted_place(listeners->items, listeners->count, id);
    if (!STATE_PUSH(tactics_state(tactics), *listeners)) return;
    memmove(listeners->items + place + 1, listeners->items + place, (listeners->count - 1 - place) * sizeof id);
    listeners->items[place] = id;
}

void tactics_track_unit(Tactics *tactics, TacticsUnit *unit) {
    if (!unit->ticking && tactics_needs_rounds(tactics, unit)) {
        unit->ticking = true;
        if (!heap_push(tactics_allocator(tactics), &tactics->ticking, unit->id))
            state_fail(tactics_state(tactics), SAND_ERROR_MEMORY);
    }
    if (!unit->listening && (unit_triggers(unit) & LISTENER_TRIGGERS)) {
        unit->listening = true;
        add_listener(tactics, unit->id);
    }
}

static void count_unit(Tactics *tactics, const TacticsUnit *unit, int32_t change) {
    if (unit_is_actor(unit)) tactics->actor_counts[unit->seat] += change;
    if (unit->asleep) tactics->sleeper_counts[unit->seat] += change;
    const TacticsLevel *level = tactics_level(tactics);
    for (uint32_t goal = 0; goal < level->goals.count; goal++)
        if (level->goals.items[goal].destroy == unit->template) tactics->goal_targets[goal] += change;
}

void tactics_index_unit(Tactics *tactics, TacticsUnit *unit) {
    if (unit->template->loot)
        tactics_push_id(tactics, &tactics->loot, unit->id);
    else
        tactics->tiles.items[unit->tile].occupant = unit->id;
    if (unit_is_actor(unit)) tactics_push_id(tactics, &tactics->actors, unit->id);
    count_unit(tactics, unit, 1);
    if (tactics_game(tactics)->has_situational_modifiers) unit->bearer.modified |= BEARER_ADJUSTED;
    tactics_track_unit(tactics, unit);
}

static Id add_unit(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Tile tile, Id summoner) {
    State *state = tactics_state(tactics);
    assert(seat < state->seats.count);
    const uint32_t living = state->entities.count - tactics->dead_count - tactics->dying.count;
    if (living >= ENTITY_LIMIT || subject_is_seat(state->last_id + 1)) state_fail(state, SAND_ERROR_LIMIT);
    TacticsUnit *unit = state->error ? NULL : state_add_entity(state);
    if (!unit) return 0;
    unit->template = template;
    unit->seat = template->loot ? NO_SEAT : seat;
    unit->health = template->health ? template->health->max : 0;
    unit->tile = tile;
    unit->at = tile_cell(tactics_grid(tactics), tile);
    unit->asleep = unit_is_actor(unit) && template->actor->aggro != ALWAYS_AWAKE;
    tactics_index_unit(tactics, unit);
    if (state_hears(state, TACTICS_SPAWNED))
        state_emit(state, tactics_event(tactics, TACTICS_SPAWNED, unit->id, summoner));
    return unit->id;
}

Id tactics_spawn(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Tile tile) {
    return add_unit(tactics, template, seat, tile, 0);
}

Id tactics_summon(Tactics *tactics, const TacticsTemplate *template, int32_t seat, Tile tile, Id summoner) {
    const Id id = add_unit(tactics, template, seat, tile, summoner);
    if (!id) return 0;
    tactics_check_aggro(tactics, tactics_unit(tactics, id));
    tactics_queue_unit(tactics, id, TRIGGER_SPAWN, summoner, NULL);
    return id;
}

void tactics_place(Tactics *tactics, TacticsUnit *unit, Tile tile) {
    assert(unit->life == LIFE_ALIVE && !tactics->tiles.items[tile].occupant);
    tactics->tiles.items[unit->tile].occupant = 0;
    tactics->tiles.items[tile].occupant = unit->id;
    unit->tile = tile;
    unit->at = tile_cell(tactics_grid(tactics), tile);
    if (tactics->tiles.items[tile].first_ground) tactics_track_unit(tactics, unit);
}

void tactics_relocate(Tactics *tactics, TacticsUnit *unit, Tile tile) {
    tactics_place(tactics, unit, tile);
    tactics_emit(tactics, TACTICS_MOVED, unit->id, 0, 0, NO_TILE);
    tactics_check_aggro(tactics, unit);
}

void tactics_change_template(Tactics *tactics, TacticsUnit *unit, const TacticsTemplate *template) {
    assert(unit->template->actor && template->actor);
    count_unit(tactics, unit, -1);
    unit->template = template;
    count_unit(tactics, unit, 1);
    tactics_track_unit(tactics, unit);
}

void tactics_remove(Tactics *tactics, TacticsUnit *unit) {
    assert(unit->life == LIFE_ALIVE);
    unit->life = LIFE_DYING;
    unit->health = 0;
    if (!unit->template->loot) tactics->tiles.items[unit->tile].occupant = 0;
    count_unit(tactics, unit, -1);
    tactics_push_id(tactics, &tactics->dying, unit->id);
}

void tactics_kill(Tactics *tactics, Id victim, Id killer) {
    State *state = tactics_state(tactics);
    TacticsUnit *unit = tactics_unit(tactics, victim);
    const TacticsTemplate *template = unit->template;
    const Tile tile = unit->tile;
    Event event = tactics_event(tactics, EVENT_DIED, victim, killer);
    event.name = tactics->running.name;
    tactics_remove(tactics, unit);
    state_emit(state, event);
    tactics_queue_unit(tactics, victim, TRIGGER_DEATH, killer, &event);
    if (killer != victim && tactics_unit(tactics, killer))
        tactics_queue_unit(tactics, killer, TRIGGER_KILL, victim, &event);
    if (template->worth.kill) tactics_award_experience(tactics, killer, unit, template->worth.kill);
    EACH(const TacticsTemplate *const, drop, template->drops) tactics_summon(tactics, *drop, NO_SEAT, tile, victim);
}

void tactics_finish_deaths(Tactics *tactics) {
    EACH(const Id, id, tactics->dying) {
        TacticsUnit *unit = tactics_unit_or_dying(tactics, *id);
        bearer_clear(tactics_state(tactics), &unit->bearer);
        unit->life = LIFE_DEAD;
        tactics->dead_count++;
    }
    if (tactics->dying.count) tactics->stale = true;
    tactics->dying.count = 0;
}

static void drop_dead_ids(const Tactics *tactics, TacticsIds *ids) {
    uint32_t kept = 0;
    EACH(const Id, id, *ids)
        if (tactics_unit(tactics, *id)) ids->items[kept++] = *id;
    ids->count = kept;
}

void tactics_prune_lists(Tactics *tactics) {
    if (!tactics->stale) return;
    tactics->stale = false;
    drop_dead_ids(tactics, &tactics->actors);
    drop_dead_ids(tactics, &tactics->listeners);
    drop_dead_ids(tactics, &tactics->loot);
    tactics_compact_records(tactics);
    uint32_t kept = 0;
    EACH(const Announcement, announcement, tactics->announcements)
        if (tactics_unit(tactics, announcement->unit)) tactics->announcements.items[kept++] = *announcement;
    tactics->announcements.count = kept;
}
