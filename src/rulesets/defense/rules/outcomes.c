// Each enemy is resolved once. Deaths come before leaks, so a kill on the exit is a kill.
#include "rulesets/defense/rules/outcomes.h"

#include "rulesets/defense/rules/abilities/firing.h"
#include "rulesets/defense/rules/abilities/triggers.h"
#include "rulesets/defense/rules/caches/tracks.h"
#include "rulesets/defense/rules/economy.h"
#include "rulesets/defense/rules/movement/walkers.h"
#include "rulesets/defense/rules/units/events.h"
#include "rulesets/defense/rules/units/lifecycle.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

static void leave_body(Battle *battle, const Unit *enemy) {
    const int32_t ticks = battle_rules(battle)->body_ticks;
    if (!battle_game(battle)->leaves_bodies || enemy->is_raised || enemy->template->flying || !ticks) return;
    Body *body = BATTLE_PUSH(battle, battle->bodies);
    if (body) *body = (Body){enemy->template, unit_spot(battle, enemy), battle_now(battle) + ticks};
    work_expect(battle, WORK_BODIES, battle_now(battle) + ticks);
}

static void announce_death(Battle *battle, const Unit *unit, Id killer, const Template *credit) {
    if (!state_hears(&battle->state, EVENT_DIED)) return;
    Event event = unit_event(battle, EVENT_DIED, unit, NULL);
    event.other = killer;
    event.other_template = credit ? credit->definition.word : 0;
    state_emit(&battle->state, event);
}

// Its `death` abilities go first, as one of them may bring it back.
static void resolve_death(Battle *battle, Id id) {
    Unit *unit = unit_find(battle, id);
    if (!unit || unit->health > 0 || unit->is_down) return;
    const Id killer = unit->killer;
    const Template *credit = unit->origin;
    unit->killer = 0;
    unit->origin = NULL;
    if (battle_game(battle)->triggers) {
        trigger_on(battle, id, DEFENSE_TRIGGER_DEATH, &(TriggerCause){.triggerer = killer});
        triggers_run(battle);
        unit = unit_find(battle, id);
        if (!unit || unit->is_down) return;
    }
    announce_death(battle, unit, killer, credit);
    if (unit_role(unit) == ROLE_ENEMY) {
        battle->kills++;
        bounty_pay(battle, unit, NUM_ONE, killer);
        leave_body(battle, unit);
    }
    if (battle_game(battle)->triggers) {
        trigger_on(battle, killer, DEFENSE_TRIGGER_KILL, &(TriggerCause){.triggerer = id, .victim = id});
        triggers_run(battle);
        unit = unit_find(battle, id);
    }
    if (!unit || unit->is_down) return;
    if (unit->template->hero)
        unit_fall(battle, unit, unit->template->hero->respawn, NUM_ONE);
    else
        unit_remove(battle, unit);
}

// Moves the dying to Battle.batch, in id order. A unit that was spawned in this step dies in the next. Otherwise a
// `death` ability that summons a unit and kills it at once would never end.
static bool take_dying_batch(Battle *battle) {
    uint32_t kept = 0;
    battle->batch.count = 0;
    EACH(const Id, id, battle->dying) {
        if (*id < battle->first_uncommitted)
            ids_append(&battle->state, &battle->batch, *id);
        else
            battle->dying.items[kept++] = *id;
    }
    battle->dying.count = kept;
    ids_sort(&battle->batch);
    return battle->batch.count > 0;
}

void deaths_resolve(Battle *battle) {
    // A `death` ability can kill others, which follow as the next batch.
    while (battle->dying.count && battle_is_running(battle) && take_dying_batch(battle))
        for (uint32_t i = 0; i < battle->batch.count && battle_is_running(battle); i++)
            resolve_death(battle, battle->batch.items[i]);
}

static void resolve_leak(Battle *battle, Id id) {
    if (battle_game(battle)->triggers) {
        trigger_on(battle, id, DEFENSE_TRIGGER_LEAK, &(TriggerCause){0});
        triggers_run(battle);
    }
    Unit *enemy = unit_find(battle, id);
    // An ability may have removed, killed or moved it.
    if (!enemy || enemy->is_down || enemy->health <= 0 || walker_remaining(battle, enemy)) return;
    const Num lives = int_min(enemy->template->bounty.lives, battle->lives);
    if (state_hears(&battle->state, EVENT_LEAKED)) {
        Event event = unit_event(battle, EVENT_LEAKED, enemy, NULL);
        event_put_value(&event, lives);
        event_put_index(&event, enemy->wave);
        state_emit(&battle->state, event);
    }
    battle->leaks++;
    battle_change_lives(battle, -lives);
    bounty_pay(battle, enemy, battle_rules(battle)->leak_bounty_share, 0);
    unit_remove(battle, enemy);
}

void leaks_resolve(Battle *battle) {
    walkers_at_exits(battle);
    for (uint32_t i = 0; i < battle->batch.count && battle_is_running(battle); i++)
        resolve_leak(battle, battle->batch.items[i]);
}

static int32_t stars_earned(const Battle *battle) {
    const DefenseRules *rules = battle_rules(battle);
    const Num starting = battle_level(battle)->lives / NUM_ONE;
    if (battle->lives >= rules->three_stars * starting) return 3;
    return battle->lives >= rules->two_stars * starting ? 2 : 1;
}

void outcome_decide(Battle *battle) {
    State *state = &battle->state;
    Verdict verdict = game_has_endings(state->game) ? endings_judge(state) : (Verdict){0};
    if (battle->lives <= 0 || verdict.losers) verdict.losers = seats_all(&state->seats); // they lose together
    if (!battle->enemy_count && waves_are_over(battle) && !summons_are_pending(battle))
        verdict.winners = seat_bit(SEAT_PLAYER);
    if ((verdict.winners || verdict.losers || verdict.by_score) && battle_is_running(battle)) {
        if (!verdict.losers) battle->stars = stars_earned(battle);
        verdict_apply(state, verdict, NUM(battle->stars));
    } else if (battle_now(battle) >= battle_tick_limit(battle)) {
        state_decide(state, SAND_TIMEOUT, 0);
    }
}
