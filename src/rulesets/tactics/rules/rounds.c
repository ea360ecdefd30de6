// What one round does to a unit, and the batch at the end of a turn.
#include "rulesets/tactics/rules/rounds.h"

#include "rulesets/tactics/rules/firing.h"
#include "rulesets/tactics/rules/unit_records.h"
#include "rulesets/tactics/rules/units.h"

// The unit, as long as rounds still pass for it.
static TacticsUnit *find_in_play(const Tactics *tactics, Id id) {
    return tactics_playing(tactics) ? tactics_unit(tactics, id) : NULL;
}

static void pass_for_status(Tactics *tactics, uint32_t link) {
    State *state = tactics_state(tactics);
    const Status *status = attachment_at(state, link)->status;
    if (!status) return;
    EACH(const Ability *const, ability, status->abilities) {
        const Attachment *entry = attachment_at(state, link);
        if (ability_trigger(*ability) != TRIGGER_ROUND || entry->dormant) continue;
        PendingAbility pending = tactics_status_pending(tactics, entry, *ability);
        tactics_fire(tactics, &pending);
        if (!attachment_at(state, link)->status || !tactics_playing(tactics)) return;
    }
    Attachment *entry = attachment_at(state, link);
    if (!entry->until) return; // it lasts for ever
    entry->until--;
    if (entry->until) return;
    status_detach(state, link);
    tactics_resolve(tactics);
}

static void pass_for_itself(Tactics *tactics, Id id) {
    TacticsUnit *unit = find_in_play(tactics, id);
    if (!unit) return;
    const Abilities *abilities = &unit->template->abilities;
    for (uint32_t index = 0; abilities_have(abilities, TRIGGER_ROUND) && index < abilities->count; index++) {
        if (ability_trigger(abilities->items[index]) != TRIGGER_ROUND) continue;
        PendingAbility pending = tactics_unit_pending(tactics, unit, abilities->items[index]);
        tactics_fire(tactics, &pending);
        unit = find_in_play(tactics, id);
        if (!unit) return;
    }
    tactics_count_down_cooldowns(tactics, unit);
    if (!unit->lifetime) return; // it lasts for ever
    unit->lifetime--;
    if (unit->lifetime) return;
    tactics_kill(tactics, id, 0);
    tactics_resolve(tactics);
}

static void pass_one_round(Tactics *tactics, Id id) {
    State *state = tactics_state(tactics);
    // Statuses given during the round have higher links, and wait for the next.
    const uint32_t newest = tactics->base.attachments.count;
    tactics_fire_grounds_under(tactics, id, TRIGGER_ROUND);
    const TacticsUnit *unit = find_in_play(tactics, id);
    for (uint32_t link = unit ? unit->bearer.first_status : 0; link && link <= newest && tactics_playing(tactics);
         link = attachment_at(state, link)->next)
        pass_for_status(tactics, link);
    pass_for_itself(tactics, id);
}

void tactics_pass_rounds(Tactics *tactics, Id id, int32_t rounds) {
    for (int32_t round = 0; round < rounds; round++) {
        const TacticsUnit *unit = find_in_play(tactics, id);
        if (!unit) return;
        if (tactics_needs_rounds(tactics, unit))
            tactics->consequences++;
        else if (!tactics_state(tactics)->plain)
            return;
        pass_one_round(tactics, id);
    }
}

static void pass_whole_turn(Tactics *tactics, const TacticsUnit *unit) {
    if (unit->life == LIFE_ALIVE && !unit->listed && !unit->template->loot)
        tactics_pass_rounds(tactics, unit->id, tactics_game(tactics)->rules.rounds_per_turn);
}

static void pass_for_every_unit(Tactics *tactics) {
    const uint32_t count = tactics_units(tactics).count;
    for (uint32_t index = 0; index < count; index++) pass_whole_turn(tactics, &tactics_units(tactics).items[index]);
}

// One unit's rounds may start another ticking, as by setting it alight. If that one has a lower id, its place in the
// batch has gone by, and it waits for the next turn.
static void pass_for_ticking_units(Tactics *tactics) {
    const Id newest = tactics_state(tactics)->last_id;
    Id passed = 0;
    while (tactics->ticking.count && tactics->ticking.items[0] <= newest) {
        const Id id = (Id)heap_pop(&tactics->ticking);
        const TacticsUnit *unit = tactics_unit(tactics, id);
        if (!unit) continue;
        tactics_push_id(tactics, &tactics->ticking_again, id);
        if (id < passed) continue;
        passed = id;
        pass_whole_turn(tactics, unit);
    }
    EACH(const Id, id, tactics->ticking_again) {
        TacticsUnit *unit = tactics_unit(tactics, *id);
        if (!unit) continue;
        unit->ticking = false;
        tactics_track_unit(tactics, unit);
    }
    tactics->ticking_again.count = 0;
}

void tactics_pass_batch(Tactics *tactics) {
    State *state = tactics_state(tactics);
    state->event_flags |= SAND_BATCH;
    if (state->plain)
        pass_for_every_unit(tactics);
    else
        pass_for_ticking_units(tactics);
    state->event_flags &= ~(uint32_t)SAND_BATCH;
}
