// Casting spells, and their cooldowns.
#include "rulesets/defense/rules/abilities/spells.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/units/stats.h"
#include "rulesets/defense/words.h"

void spells_start(Battle *battle) {
    const TemplateList *spells = &battle_level(battle)->spells;
    for (uint32_t i = 0; i < spells->count; i++) {
        Unit *spell = unit_spawn(battle, &(UnitSpawn){.template = spells->items[i], .key = key_of(KEY_SPELL, i)});
        if (!spell) return;
        const Spell *part = spell->template->spell;
        if (part->first_cooldown)
            spell->ranged.cooldown =
                (Timer){.ready_at = part->first_cooldown + 1, .period = period_fine(part->cooldown)};
        unit_announce(battle, spell);
    }
}

// `ready_at` is the first step that a cast can apply in, so it can be sent one tick sooner.
int32_t spell_wait(const Battle *battle, const Unit *spell) {
    return (int32_t)int_max(0, spell->ranged.cooldown.ready_at - 1 - battle->moved);
}

bool spell_is_unlocked(const Battle *battle, const Unit *spell) {
    return battle->wave >= spell->template->spell->unlock_wave;
}

void spells_announce(Battle *battle) {
    EACH(const Id, id, battle->spells) {
        Unit *spell = unit_find(battle, *id);
        if (!spell || !spell->ranged.cooldown.period || spell_wait(battle, spell)) continue;
        spell->ranged.cooldown.period = 0;
        unit_emit(battle, EVENT_SPELL_READY, spell, NULL);
    }
    work_begin(battle, WORK_SPELLS);
    work_expect(battle, WORK_SPELLS, spells_next_ready(battle));
}

int32_t spells_next_ready(const Battle *battle) {
    int64_t next = NEVER;
    EACH(const Id, id, battle->spells) {
        const Unit *spell = unit_find(battle, *id);
        if (spell && spell->ranged.cooldown.period) next = int_min(next, spell->ranged.cooldown.ready_at - 1);
    }
    return (int32_t)next;
}

static int32_t cut_of(const Battle *battle, const Unit *spell, int32_t ticks) {
    return spell && spell_is_unlocked(battle, spell) ? (int32_t)int_min(ticks, spell_wait(battle, spell)) : 0;
}

void spells_cut(Battle *battle, int32_t ticks) {
    EACH(const Id, id, battle->spells) {
        Unit *spell = unit_find(battle, *id);
        if (spell) spell->ranged.cooldown.ready_at -= cut_of(battle, spell, ticks);
    }
    work_expect(battle, WORK_SPELLS, 0);
}

void spells_describe_cut(const Battle *battle, int32_t ticks, JsonWriter *writer, const char *key) {
    json_begin_array(writer, key);
    EACH(const Id, id, battle->spells) {
        const Unit *spell = unit_find(battle, *id);
        if (!cut_of(battle, spell, ticks)) continue;
        json_begin_object(writer, NULL);
        json_write_int(writer, "entity", spell->id);
        json_write_string(writer, "template", spell->template->definition.id);
        json_write_num(writer, "cut", battle_seconds(battle, cut_of(battle, spell, ticks)));
        json_end_object(writer);
    }
    json_end_array(writer);
}

Word cast_check(State *state, const Command *command, JsonWriter *detail) {
    const Battle *battle = battle_of(state);
    const Unit *spell = unit_find(battle, command->entity);
    if (!spell || !spell->template->spell)
        return refuse_because(detail, REASON_SPELL_UNAVAILABLE, "There is no such spell");
    const Word refusal = command_check_seat(battle, command, spell, detail);
    if (refusal) return refusal;
    if (!spell_is_unlocked(battle, spell))
        return refuse_because(detail, REASON_SPELL_UNAVAILABLE, "It unlocks at wave %d",
                              (int)spell->template->spell->unlock_wave);
    if (spell_wait(battle, spell))
        return refuse_until_ready(battle, detail, REASON_SPELL_UNAVAILABLE, spell_wait(battle, spell));
    if (unit_has(spell, DEFENSE_FLAG_SILENCED | DEFENSE_FLAG_STUNNED))
        return refuse_status(detail, REASON_SPELL_UNAVAILABLE, spell);
    const SpellAim aim = spell->template->spell->aim;
    if (aim == AIM_NONE) return 0;
    const Point point = {command->x, command->y};
    if (!(command->flags & SAND_HAS_POINT) || !point_is_legal(point))
        return refuse_because(detail, REASON_INVALID_POINT, "It needs a point on the map");
    if (aim == AIM_LANE && !point_is_by_a_lane(battle, point))
        return refuse_because(detail, REASON_INVALID_POINT, "That is too far from any path");
    if (detail) json_write_point(detail, "position", point);
    return 0;
}

void cast_commit(State *state, const Command *command) {
    Battle *battle = battle_of(state);
    Unit *spell = unit_find(battle, command->entity);
    spell->player = command_seat(battle, command);
    const bool is_aimed = spell->template->spell->aim != AIM_NONE;
    const Spot spot = {.at = {is_aimed ? command->x : 0, is_aimed ? command->y : 0}};
    const FinePeriod period = unit_cooldown(battle, spell, DEFENSE_STAT_COOLDOWN, spell->template->spell->cooldown);
    timer_restart(&spell->ranged.cooldown, battle_now(battle), period);
    work_expect(battle, WORK_SPELLS, 0);
    Event event = unit_event(battle, EVENT_SPELL_CAST, spell, NULL);
    if (is_aimed) event_put_point(&event, spot.at);
    state_emit(state, event);
    trigger_on(battle, spell->id, DEFENSE_TRIGGER_CAST, &(TriggerCause){.spot = &spot});
    triggers_run(battle);
}
