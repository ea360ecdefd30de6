// The course of a run: from the map to a stop, through its battle and its offers, and back to the map.
#include "engine/runs/run.h"

#include "ability/carrying.h"
#include "sim/state_memory.h"

enum { BATTLE_SEED_KEY = 3 };

void run_emit(RunState *run, RunEvent kind, Event event) {
    event.kind = run_event_word(run->base.game, kind);
    state_emit(&run->base, event);
}

static bool run_waits_for_selection(RunState *run) {
    if (run->removals && !run_may_select(run, 0)) run->removals = 0;
    for (uint32_t member = 0; member < run_loadout(run)->members.count; member++)
        if (run_may_select(run, member)) return true;
    run->upgrades = 0;
    return false;
}

// One reward that has to be taken is no choice.
static bool offer_takes_itself(RunState *run) {
    return run->offered.count == 1 && !run_may_skip(run);
}

void run_proceed(RunState *run) {
    while (!run->base.error) {
        if (run_waits_for_selection(run)) {
            run->phase = RUN_SELECTING;
            return;
        }
        if (run->takes && offer_takes_itself(run)) {
            offered_take(run, 0);
            continue;
        }
        if (run->takes && run->offered.count) {
            run->phase = RUN_AT_OFFER;
            return;
        }
        run->offered.count = 0;
        run->takes = 0;
        if (!run_open_next_offer(run)) break;
    }
    run->phase = RUN_ON_MAP;
    run->cleared = run_floor(run);
    if ((uint32_t)run->cleared == run_plan(run)->floors.count) state_decide(&run->base, SAND_VICTORY, 0);
}

void run_start(State *state) {
    RunState *run = run_of(state);
    const RunPlan *plan = run_plan(run);
    const ModelGame *model = model_game(state->game);
    Loadout *loadout = run_loadout(run);
    state->time = !state->game->ruleset->real_time;
    loadout->health = loadout->max_health = plan->health;
    run_carry_as_planned(run);
    for (uint32_t i = 0; i < model->resource_count; i++) {
        PurseEntry *entry = STATE_PUSH(state, loadout->purse);
        if (!entry) return;
        *entry = (PurseEntry){model->all_resources[i]->definition.word};
    }
    run_draw_map(run);
    run_give(run, &plan->start);
    run_proceed(run);
}

static State *battle_with_settings(RunState *run) {
    const State *state = &run->base;
    State *battle = state->battle;
    battle->plain = state->plain;
    battle->weights = state->weights;
    battle->observer = state->observer;
    battle->observer_context = state->observer_context;
    state_log(battle, state->logged);
    return battle;
}

State *run_latest_battle(RunState *run) {
    return run->base.battle->level ? battle_with_settings(run) : NULL;
}

State *run_battle(RunState *run) {
    return run->phase == RUN_IN_BATTLE ? battle_with_settings(run) : NULL;
}

// The run says itself how a battle has ended, as `victory` and `defeat` are about the whole game.
static void take_battle_events(RunState *run, State *battle) {
    const Event *events = battle->events.items;
    for (uint32_t i = 0; i < battle->events.count; i++) {
        if (events[i].kind == EVENT_VICTORY || events[i].kind == EVENT_DEFEAT) continue;
        Event *logged = state_log_next(&run->base);
        if (!logged) break;
        *logged = events[i];
        logged->time += run->battle_began;
    }
    sand_sink_clear(&battle->events);
}

static void leave_battle(RunState *run, State *battle) {
    Loadout *loadout = run_loadout(run);
    Event event = {.name = battle->level->word, .flags = SAND_HAS_VALUE, .value = loadout->health};
    if (battle->outcome != SAND_VICTORY) {
        loadout->health = 0;
        run_emit(run, RUN_BATTLE_LOST, event);
        state_decide(&run->base, battle->outcome == SAND_TIMEOUT ? SAND_TIMEOUT : SAND_DEFEAT, 0);
        return;
    }
    run_carrier(run)->carry_out(battle, loadout);
    carry_resources_out(battle, loadout);
    if (loadout->max_health) loadout->health = int_clamp(loadout->health, NUM_ONE, loadout->max_health);
    event.value -= loadout->health;
    run_emit(run, RUN_BATTLE_WON, event);
    run->base.time += !run->base.game->ruleset->real_time;
    run_give(run, &run_node(run)->stop->gives);
    run_proceed(run);
}

void run_follow_battle(RunState *run) {
    State *battle = run->base.battle;
    assert(run->phase == RUN_IN_BATTLE);
    take_battle_events(run, battle);
    run->base.time = run->battle_began + battle->time;
    if (battle->error) state_fail(&run->base, battle->error);
    if (run->base.error) return;
    if (battle->outcome != SAND_PLAYING) leave_battle(run, battle);
    if (run->base.time >= RUN_TIME_LIMIT) state_decide(&run->base, SAND_TIMEOUT, 0);
}

static void enter_battle(RunState *run) {
    const Definition *level = run_draw_battle(run);
    const Definition **fought = state_push(&run->base, &run->fought.raw, sizeof(const Definition *));
    if (!fought) return;
    *fought = level;
    run->phase = RUN_IN_BATTLE;
    run->battle_began = run->base.time;
    run_emit(run, RUN_BATTLE_STARTED, (Event){.name = level->word});
    State *battle = run_battle(run);
    // Seeds are kept small enough to be read back exactly wherever JSON numbers are doubles.
    state_clear(battle, level, run_stream(run, BATTLE_SEED_KEY).position >> 16);
    state_outfit_battle(&run->base);
    battle->game->ruleset->start(battle);
    run_follow_battle(run);
}

void run_travel(RunState *run, int32_t node) {
    run->at = node + 1;
    run->steps = 0;
    run->map.items[node].visited = true;
    run->base.battle->level = NULL;
    const RunStop *stop = run_node(run)->stop;
    run_emit(run, RUN_ARRIVED,
             (Event){.name = stop->definition.word, .flags = SAND_HAS_INDEX, .index = run_floor(run)});
    if (stop->battles.count) {
        enter_battle(run);
        return;
    }
    run_give(run, &stop->gives);
    run_proceed(run);
}

// The battle's own commands wait for its next tick, as they would outside a run.
static void pass_queued_to_battle(RunState *run, State *battle) {
    State *state = &run->base;
    for (uint32_t i = 0; i < state->queued.count; i++) {
        const Command *command = &state->queued.items[i];
        if (command->kind >= run_command_word(state->game, 0)) {
            state_apply(state, command);
            continue;
        }
        Command *passed = STATE_PUSH(battle, battle->queued);
        if (passed) *passed = *command;
    }
    state->queued.count = 0;
}

void run_advance(State *state, uint32_t ticks) {
    RunState *run = run_of(state);
    State *battle = run_battle(run);
    ticks = (uint32_t)int_clamp(RUN_TIME_LIMIT - state->time, 1, ticks);
    if (battle) {
        pass_queued_to_battle(run, battle);
        if (!battle->error) battle->game->ruleset->advance(battle, ticks);
        run_follow_battle(run);
        return;
    }
    state->time += state->queued.count ? 1 : ticks;
    state_apply_queued(state);
    if (state->time >= RUN_TIME_LIMIT) state_decide(state, SAND_TIMEOUT, 0);
}
