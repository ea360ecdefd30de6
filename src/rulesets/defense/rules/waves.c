// The timetable of waves, and the command that calls one early.
#include "rulesets/defense/rules/waves.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/spells.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/paths.h"
#include "rulesets/defense/rules/purchases/shop.h"
#include "rulesets/defense/rules/refusals.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/words.h"

#include <assert.h>

static bool waits_for_clear_field(const Battle *battle, const Wave *waiting) {
    return (wave_waits_for(battle_level(battle), waiting) & WAIT_FOR_CLEAR) && waves_cleared(battle) < battle->wave;
}

static bool starts_by_itself(const Battle *battle, const Wave *waiting) {
    if ((wave_waits_for(battle_level(battle), waiting) & WAIT_FOR_CALL) || waits_for_clear_field(battle, waiting))
        return false;
    return battle->wave || battle_rules(battle)->auto_start_first;
}

static int32_t callable_from(const Battle *battle, const Wave *waiting) {
    if (waits_for_clear_field(battle, waiting)) return NEVER;
    return battle->wave ? battle->wave_finished + waiting->call_delay : 0;
}

bool waves_can_call(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    return waiting && battle->moved >= callable_from(battle, waiting) && battle->state.outcome == SAND_PLAYING;
}

int32_t waves_countdown(const Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    if (!waiting || !starts_by_itself(battle, waiting)) return 0;
    return (int32_t)int_max(0, battle->wave_finished + waiting->auto_delay - battle->moved);
}

void waves_schedule(Battle *battle) {
    int64_t next = NEVER;
    EACH(const SpawnCursor, cursor, battle->cursors)
        if (cursor->next.ready_at) next = int_min(next, cursor->next.ready_at);
    const Wave *waiting = waves_waiting(battle);
    if (waiting && starts_by_itself(battle, waiting)) next = battle->wave_finished + waiting->auto_delay;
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

// Moves on to the group's next entry that has anything in it, and starts its gap at that tick.
static void begin_spawn_entry(Battle *battle, const Group *group, SpawnCursor *cursor, int32_t tick) {
    for (; (uint32_t)cursor->entry < group->spawns.count; cursor->entry++) {
        const Spawn *spawn = &group->spawns.items[cursor->entry];
        const int32_t count = spawn_count(battle, spawn, battle->wave);
        if (!count) continue;
        cursor->spawned = 0;
        cursor->count = count;
        const FinePeriod gap = spawn->gap * battle_rules(battle)->tick_rate * NUM_ONE;
        timer_restart(&cursor->next, tick, gap < 0 ? period_fine(spawn->interval) : gap);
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
    if (!battle->wave && !game_keeps(battle->state.game, EARLIER_UNNOTED_CLEARING)) battle->open_wave = 1;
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

static const Path *route_for(const Battle *battle, const Group *group, uint64_t key, int32_t number) {
    uint32_t choice = 0;
    if (group->order == ROUTE_IN_TURN)
        choice = (uint32_t)number % group->routes.count;
    else if (group->routes.count > 1)
        choice = random_below(random_draw(battle->state.seed, RANDOM_DEAL, key, 0), group->routes.count);
    return group->routes.items[choice];
}

static void spawn_next(Battle *battle, const Group *group, uint32_t group_index) {
    SpawnCursor *cursor = &battle->cursors.items[group_index];
    const Spawn *spawn = &group->spawns.items[cursor->entry];
    const uint64_t run = random_mix((uint64_t)battle->wave << 32 | group_index) + (uint64_t)cursor->entry;
    const uint64_t key = key_of(KEY_SPAWN, random_mix(run) + (uint64_t)cursor->spawned);
    const UnitSpawn arrival = {.template = spawn_template(spawn, (uint32_t)cursor->spawned),
                               .spot = path_start(battle, route_for(battle, group, key, cursor->spawned)),
                               .key = key,
                               .wave = battle->wave};
    const Unit *enemy = unit_spawn(battle, &arrival);
    if (enemy && spawn->modify.count) unit_modify(battle, enemy->id, &spawn->modify);
    if (enemy) unit_scale_health(battle, enemy);
    if (enemy) unit_announce(battle, enemy);
    if (++cursor->spawned < cursor->count) {
        timer_restart(&cursor->next, battle_now(battle), period_fine(spawn->interval));
        return;
    }
    cursor->entry++;
    begin_spawn_entry(battle, group, cursor, battle_now(battle));
}

static void announce_if_callable(Battle *battle) {
    const Wave *waiting = waves_waiting(battle);
    if (!waiting || !battle->wave || callable_from(battle, waiting) != battle_now(battle)) return;
    Event event = {.kind = EVENT_WAVE_CALLABLE};
    event_put_index(&event, battle->wave + 1);
    state_emit(&battle->state, event);
}

void waves_advance(Battle *battle) {
    const int32_t now = battle_now(battle);
    const Wave *waiting = waves_waiting(battle);
    if (waiting && starts_by_itself(battle, waiting) && now >= battle->wave_finished + waiting->auto_delay)
        start_wave(battle, 0);
    if (battle->cursors.count) {
        const Wave *wave = level_wave(battle_level(battle), battle->wave);
        for (uint32_t i = 0; i < battle->cursors.count; i++) {
            const Timer *next = &battle->cursors.items[i].next;
            while (next->ready_at && next->ready_at <= now && !battle->state.error)
                spawn_next(battle, &wave->groups.items[i], i);
        }
        finish_if_spawned(battle);
    }
    announce_if_callable(battle);
    waves_schedule(battle);
}

// The latest to have spawned is likely to be the last to go, so the search is seldom repeated.
static Id enemy_up_to_wave(const Battle *battle, int32_t wave) {
    for (uint32_t i = battle->enemy_count ? unit_count(battle) : 0; i-- > 0;) {
        const Unit *unit = unit_at(battle, i);
        if (!unit->gone && unit->walk.path && unit->wave <= wave) return unit->id;
    }
    return 0;
}

static bool open_wave_is_clear(Battle *battle) {
    if (!wave_may_be_cleared(battle)) return false;
    battle->wave_holder = enemy_up_to_wave(battle, battle->open_wave);
    return !battle->wave_holder && !summons_are_pending(battle);
}

static void clear_open_wave(Battle *battle) {
    const int32_t cleared = battle->open_wave++;
    const Wave *waiting = cleared == battle->wave ? waves_waiting(battle) : NULL;
    const Cost *reward = &level_wave(battle_level(battle), cleared)->reward;
    Event event = {.kind = EVENT_WAVE_CLEARED};
    event_put_value(&event, NUM(cleared));
    event_put_index(&event, cleared);
    if (cost_is_given(reward)) reward_pay(battle, reward);
    state_emit(&battle->state, event);
    if (battle_level(battle)->shop) shop_after_wave(battle);
    if (!waiting || !(wave_waits_for(battle_level(battle), waiting) & WAIT_FOR_CLEAR)) return;
    battle->wave_finished = battle_now(battle);
    announce_if_callable(battle);
    waves_schedule(battle);
}

void waves_note_cleared(Battle *battle) {
    enum { CLEARED_IN_A_STEP = 1000 }; // one enemy may have held up any number of endless waves
    for (int32_t i = 0; i < CLEARED_IN_A_STEP && battle_is_running(battle) && open_wave_is_clear(battle); i++) {
        battle->wants_step = true;
        clear_open_wave(battle);
        triggers_run(battle);
    }
}

void waves_restore(Battle *battle) {
    battle->wave_holder = 0;
    if (battle->open_wave || !battle->wave || game_keeps(battle->state.game, EARLIER_UNNOTED_CLEARING)) return;
    battle->open_wave = battle->wave + !battle->cursors.count;
    for (uint32_t i = 0; i < unit_count(battle); i++)
        if (unit_at(battle, i)->walk.path)
            battle->open_wave = (int32_t)int_clamp(unit_at(battle, i)->wave, 1, battle->open_wave);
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
    if (waiting && waits_for_clear_field(battle, waiting))
        return refuse_because(detail, REASON_WAVE_UNAVAILABLE, "The field is not clear yet");
    if (waiting)
        return refuse_until_ready(battle, detail, REASON_WAVE_UNAVAILABLE,
                                  callable_from(battle, waiting) - battle->moved);
    if (!level_wave(battle_level(battle), battle->wave + 1))
        return refuse_because(detail, REASON_WAVE_UNAVAILABLE, "There are no more waves");
    return refuse_because(detail, REASON_WAVE_UNAVAILABLE, "Wave %d is still coming in", (int)battle->wave);
}

Word call_wave_check(State *state, const Command *command, JsonWriter *detail) {
    const Battle *battle = battle_of(state);
    const Word reason = command_check_seat(battle, command, NULL, detail);
    if (reason) return reason;
    if (!waves_can_call(battle)) return refuse_call(battle, detail);
    if (!detail) return 0;
    const EarlyCall call = early_call(battle);
    json_write_int(detail, "wave", battle->wave + 1);
    json_write_num(detail, "time_credit", call.credit);
    json_write_num(detail, "gold_reward", call.reward);
    const Num room = default_resource(state->game)->max - seat_funds(battle, command_seat(battle, command));
    json_write_num(detail, "gold_gain", int_min(call.reward, room));
    json_write_num(detail, "spell_cooldown_cut", battle_seconds(battle, call.spell_cut));
    spells_describe_cut(battle, call.spell_cut, detail, "spells");
    return 0;
}

void call_wave_commit(State *state, const Command *command) {
    (void)command;
    Battle *battle = battle_of(state);
    const EarlyCall call = early_call(battle);
    for (int32_t seat = 0; seat < state->seats.count; seat++) funds_add(battle, seat, call.reward, NULL);
    spells_cut(battle, call.spell_cut);
    start_wave(battle, call.credit);
    waves_schedule(battle);
}
