// The timetable of waves, and the command that calls one early.
#include "rulesets/defense/rules/waves.h"

#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static bool starts_by_itself(const Battle *battle) {
    return battle->wave || battle_rules(battle)->auto_start_first;
}

static int32_t callable_from(const Battle *battle, const Wave *waiting) {
    return battle->wave ? battle->wave_finished + waiting->call_delay : 0;
}

bool waves_can_call(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    return waiting && battle->moved >= callable_from(battle, waiting) && battle->state.outcome == SAND_PLAYING;
}

int32_t waves_countdown(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    if (!waiting || !starts_by_itself(battle)) return 0;
    return (int32_t)int_max(0, battle->wave_finished + waiting->auto_delay - battle->moved);
}

void waves_schedule(Battle *battle) {
    int64_t next = NEVER;
    EACH(const SpawnCursor, cursor, battle->cursors)
        if (cursor->next.ready_at) next = int_min(next, cursor->next.ready_at);
    const Wave *waiting = waves_waiting(battle);
    if (waiting && starts_by_itself(battle)) next = battle->wave_finished + waiting->auto_delay;
    if (waiting && callable_from(battle, waiting) > battle->moved) next = int_min(next, callable_from(battle, waiting));
    battle->next_wave_work = (int32_t)next;
}

int32_t spawn_count(Battle *battle, const Spawn *spawn, int32_t wave) {
    Firing reading = {.state = &battle->state, .seat = SEAT_ENEMY};
    const int32_t latest = battle->wave;
    battle->wave = wave;
    const int32_t count = expression_count(&reading, &spawn->count, ENTITY_LIMIT);
    battle->wave = latest;
    return count;
}

// Moves on to the group's next entry that has anything in it, and starts its first interval at that tick.
static void begin_spawn_entry(Battle *battle, const Group *group, SpawnCursor *cursor, int32_t tick) {
    for (; (uint32_t)cursor->entry < group->spawns.count; cursor->entry++) {
        const Spawn *spawn = &group->spawns.items[cursor->entry];
        const int32_t count = spawn_count(battle, spawn, battle->wave);
        if (!count) continue;
        cursor->spawned = 0;
        cursor->count = count;
        timer_restart(&cursor->next, tick, period_or_tick(spawn->interval));
        return;
    }
    *cursor = (SpawnCursor){0};
}

static void finish_if_spawned(Battle *battle) {
    EACH(const SpawnCursor, cursor, battle->cursors)
        if (cursor->next.ready_at) return;
    battle->cursors.count = 0;
    battle->wave_finished = battle_now(battle);
}

static void start_wave(Battle *battle, Num credit) {
    const Wave *wave = waves_waiting(battle);
    assert(wave && !battle->cursors.count);
    if (!battle->wave && battle_game(battle)->has_income) battle->first_wave_at = battle_now(battle);
    battle->wave++;
    EACH(const Group, group, wave->groups) {
        SpawnCursor *cursor = BATTLE_PUSH(battle, battle->cursors);
        if (!cursor) break;
        *cursor = (SpawnCursor){0};
        begin_spawn_entry(battle, group, cursor, battle_now(battle) + group->delay);
    }
    finish_if_spawned(battle);
    Event event = {.kind = EVENT_WAVE_STARTED};
    event_put_value(&event, credit);
    event_put_index(&event, battle->wave);
    state_emit(&battle->state, event);
}

static void spawn_next(Battle *battle, const Group *group, uint32_t group_index) {
    SpawnCursor *cursor = &battle->cursors.items[group_index];
    const Spawn *spawn = &group->spawns.items[cursor->entry];
    const uint64_t run = random_mix((uint64_t)battle->wave << 32 | group_index) + (uint64_t)cursor->entry;
    const UnitSpawn arrival = {.template = spawn->template,
                               .spot = path_start(battle, group->path),
                               .key = key_of(KEY_SPAWN, random_mix(run) + (uint64_t)cursor->spawned),
                               .wave = battle->wave};
    const Unit *enemy = unit_spawn(battle, &arrival);
    if (enemy && spawn->modify.count) unit_modify(battle, enemy->id, &spawn->modify);
    if (enemy) unit_scale_health(battle, enemy);
    if (enemy) unit_announce(battle, enemy);
    if (++cursor->spawned < cursor->count) {
        timer_restart(&cursor->next, battle_now(battle), period_or_tick(spawn->interval));
        return;
    }
    cursor->entry++;
    begin_spawn_entry(battle, group, cursor, battle_now(battle));
}

void waves_advance(Battle *battle) {
    const int32_t now = battle_now(battle);
    if (battle->next_wave_work > now && !battle->state.plain) return;
    const Wave *waiting = waves_waiting(battle);
    if (waiting && starts_by_itself(battle) && now >= battle->wave_finished + waiting->auto_delay) {
        start_wave(battle, 0);
    } else if (battle->cursors.count) {
        const Wave *wave = level_wave(battle_level(battle), battle->wave);
        for (uint32_t i = 0; i < battle->cursors.count; i++) {
            const Timer *next = &battle->cursors.items[i].next;
            while (next->ready_at && next->ready_at <= now && !battle->state.error)
                spawn_next(battle, &wave->groups.items[i], i);
        }
        finish_if_spawned(battle);
    }
    waiting = waves_waiting(battle);
    if (waiting && battle->wave && callable_from(battle, waiting) == now) {
        Event event = {.kind = EVENT_WAVE_CALLABLE};
        event_put_index(&event, battle->wave + 1);
        state_emit(&battle->state, event);
    }
    waves_schedule(battle);
}

typedef struct EarlyCall {
    Num credit; // whole seconds saved
    Num reward;
    int32_t spell_cut;
} EarlyCall;

Num waves_early_call_rate(const Battle *battle) {
    const Num for_every_wave = battle_rules(battle)->early_gold_per_second;
    return for_every_wave >= 0 ? for_every_wave : waves_waiting(battle)->early_gold_per_second;
}

static EarlyCall early_call(const Battle *battle) {
    if (!battle->wave) return (EarlyCall){0};
    const DefenseRules *rules = battle_rules(battle);
    const Num rate = waves_early_call_rate(battle);
    const Num credit = NUM(int_divide(waves_countdown(battle), rules->tick_rate, ROUND_NEAREST));
    const bool cuts = rules->early_call_cuts_spells && credit > rules->early_call_cut_threshold;
    return (EarlyCall){credit, num_mul_whole(credit, rate, ROUND_UP), cuts ? battle_ticks(battle, credit) : 0};
}

static Word refuse_call(const Battle *battle, JsonWriter *detail) {
    const Wave *waiting = waves_waiting(battle);
    if (waiting)
        return refuse_until_ready(battle, detail, REASON_WAVE_UNAVAILABLE,
                                  callable_from(battle, waiting) - battle->moved);
    if (!level_wave(battle_level(battle), battle->wave + 1))
        return refuse_because(detail, REASON_WAVE_UNAVAILABLE, "There are no more waves");
    return refuse_because(detail, REASON_WAVE_UNAVAILABLE, "Wave %d is still coming in", (int)battle->wave);
}

Word call_wave_check(State *state, const Command *command, JsonWriter *detail) {
    (void)command;
    const Battle *battle = battle_of(state);
    if (!waves_can_call(battle)) return refuse_call(battle, detail);
    if (!detail) return 0;
    const EarlyCall call = early_call(battle);
    json_write_int(detail, "wave", battle->wave + 1);
    json_write_num(detail, "time_credit", call.credit);
    json_write_num(detail, "gold_reward", call.reward);
    json_write_num(detail, "gold_gain",
                   int_min(call.reward, default_resource(state->game)->max - battle_funds(battle)));
    json_write_num(detail, "spell_cooldown_cut", battle_seconds(battle, call.spell_cut));
    spells_describe_cut(battle, call.spell_cut, detail, "spells");
    return 0;
}

void call_wave_commit(State *state, const Command *command) {
    (void)command;
    Battle *battle = battle_of(state);
    const EarlyCall call = early_call(battle);
    funds_add(battle, call.reward, NULL);
    spells_cut(battle, call.spell_cut);
    start_wave(battle, call.credit);
    waves_schedule(battle);
}
