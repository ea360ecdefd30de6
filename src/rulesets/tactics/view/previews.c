// The details of a preview. A move's harm comes from making the move on a copy of the state.
#include "rulesets/tactics/view/previews.h"

#include "ability/terms.h"
#include "rulesets/tactics/rules/actions.h"
#include "rulesets/tactics/rules/board.h"
#include "rulesets/tactics/rules/health.h"
#include "rulesets/tactics/rules/paths.h"
#include "rulesets/tactics/rules/turns.h"
#include "rulesets/tactics/view/view.h"
#include "sim/state_memory.h"

static void write_move_path(Tactics *tactics, const TacticsUnit *unit, JsonWriter *detail) {
    json_begin_array(detail, "path");
    EACH(const Tile, tile, tactics->path) {
        json_begin_object(detail, NULL);
        tactics_write_tile(tactics, *tile, detail, "at");
        json_write_int(detail, "cost", tactics_step_cost(tactics, unit, *tile));
        json_write_string(detail, "terrain", tactics_terrain(tactics, *tile)->definition.id);
        json_begin_array(detail, "grounds");
        EACH_GROUND_ON(instance, tactics, *tile) json_write_string(detail, NULL, instance->ground->definition.id);
        json_end_array(detail);
        const TacticsUnit *loot = tactics_loot_at(tactics, *tile);
        if (loot) json_write_unsigned(detail, "loot", loot->id);
        json_end_object(detail);
    }
    json_end_array(detail);
}

// What became of the unit in one trial of its move.
typedef struct MoveTrial {
    Num health_lost;
    bool died;
    Tile end; // where it stopped or died
} MoveTrial;

// Walks Tactics.path in `copy`, whose events are then those of the move. False if that failed.
static bool try_move(Tactics *tactics, Id id, State *copy, ForcedRolls rolls, MoveTrial *trial) {
    if (state_copy_unrecorded(copy, tactics_state(tactics)) < 0) return false;
    copy->seed = 0; // a host's hook must not give away the game's real rolls either
    tactics_of(copy)->forced_rolls = rolls;
    tactics_select(tactics_of(copy), id);
    tactics_follow_path(tactics_of(copy));

    const TacticsUnit *before = tactics_unit(tactics, id);
    const TacticsUnit *after = registry_find(&copy->entities, id);
    *trial = (MoveTrial){int_max(before->health - after->health, 0), after->life != LIFE_ALIVE, after->tile};
    return !copy->error;
}

static bool befalls(const Event *event, Word kind, Id id) {
    return event->kind == kind && event->entity == id && event->name && (kind != EVENT_DAMAGED || event->value > 0);
}

// The names in the logged events of one kind about the unit, each once.
static void write_event_names(const State *copy, Word kind, Id id, JsonWriter *detail, const char *key) {
    const Event *events = copy->events.items;
    json_begin_array(detail, key);
    for (uint32_t index = 0; index < copy->events.count; index++) {
        if (!befalls(&events[index], kind, id)) continue;
        uint32_t first = 0;
        while (!befalls(&events[first], kind, id) || events[first].name != events[index].name) first++;
        if (first == index) json_write_string(detail, NULL, words_text(&copy->game->words, events[index].name));
    }
    json_end_array(detail);
}

static bool write_harm(Tactics *tactics, Id id, State *copy, Tile goal, JsonWriter *detail) {
    state_log(copy, UINT64_C(1) << EVENT_DAMAGED | UINT64_C(1) << EVENT_STATUS_ADDED);
    MoveTrial low, high;
    if (!try_move(tactics, id, copy, ROLLS_LOWEST, &low) || !try_move(tactics, id, copy, ROLLS_HIGHEST, &high))
        return false;
    json_begin_object(detail, "harm");
    json_write_num(detail, "min", int_min(low.health_lost, high.health_lost));
    json_write_num(detail, "max", int_max(low.health_lost, high.health_lost));
    write_event_names(copy, EVENT_DAMAGED, id, detail, "causes");
    write_event_names(copy, EVENT_STATUS_ADDED, id, detail, "statuses");
    if (low.died || high.died) json_write_string(detail, "death", low.died && high.died ? "certain" : "possible");
    const Tile end = high.end == goal ? low.end : high.end;
    if (end != goal) tactics_write_tile(tactics, end, detail, "stops_at");
    json_end_object(detail);
    return true;
}

void tactics_preview_move(Tactics *tactics, const TacticsUnit *unit, Tile goal, JsonWriter *detail) {
    const int64_t cost = tactics_find_path(tactics, unit, goal);
    write_move_path(tactics, unit, detail);
    if (cost <= tactics_move_allowance(tactics, unit)) {
        State *copy = state_new(tactics_state(tactics)->game);
        if (!copy || !write_harm(tactics, unit->id, copy, goal, detail)) detail->out->failed = true;
        state_free_unrecorded(copy);
    }
    tactics->path.count = 0;
}

// The damage kind or the status of an effect, if the unit is immune to it; otherwise NULL.
static const char *resisted_name(const Phrase *effect, const TacticsUnit *unit) {
    if (phrase_tag(effect) == EFFECT_DAMAGE) {
        const DamageEffect *damage = effect->argument;
        return unit_is_immune_to(unit, damage->kind) ? damage->kind->definition.id : NULL;
    }
    if (!term_gives_status(effect->term)) return NULL;
    const StatusGrant *grant = effect->argument;
    return immunity_has_status(&unit->template->immune, grant->status) ? grant->status->definition.id : NULL;
}

static void write_immunities(const Ability *ability, const TacticsUnit *unit, JsonWriter *detail) {
    uint32_t written = 0;
    EACH_EFFECT(effect, ability->effects, NULL) {
        const char *name = resisted_name(effect, unit);
        if (!name) continue;
        if (!written) json_begin_array(detail, "immune");
        json_write_string(detail, NULL, name);
        written++;
    }
    if (written) json_end_array(detail);
}

// It stops before `pick`, which may roll.
void tactics_preview_area(Tactics *tactics, Firing *firing, JsonWriter *detail) {
    const Subjects touched = ability_candidates(firing);
    json_begin_array(detail, "area");
    for (uint32_t index = 0; index < touched.count; index++) {
        const Subject subject = *subjects_at(firing->state, touched, index);
        const TacticsUnit *unit = tactics_subject_unit(tactics, subject);
        json_begin_object(detail, NULL);
        tactics_write_subject(tactics, subject, detail);
        if (unit) write_immunities(firing->ability, unit, detail);
        json_end_object(detail);
    }
    json_end_array(detail);
    subjects_release(firing->state, touched);
}
