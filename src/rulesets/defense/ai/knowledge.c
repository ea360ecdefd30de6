// What bots ask of tower defence: advice, proposals, and how well a battle stands.
#include "rulesets/defense/ai/knowledge.h"

#include "rulesets/defense/ai/features.h"
#include "rulesets/defense/ai/planner.h"
#include "rulesets/defense/ai/steps.h"
#include "rulesets/defense/rules/combat/barracks.h"
#include "rulesets/defense/rules/waves.h"
#include "rulesets/defense/words.h"

#include <string.h>

enum { FULL_FORESIGHT = 3 };

static Word defense_piece(State *state, const Command *command) {
    if (command->kind == COMMAND_SET_PRIORITY) return 0;
    const bool is_of_entity = command->kind == COMMAND_CAST || command->kind == COMMAND_MOVE_HERO;
    if (!is_of_entity) return command->name;
    const Unit *unit = unit_find(battle_of(state), command->entity);
    return unit ? unit->template->definition.word : 0;
}

bool planner_avoids(const Planner *planner, Word piece) {
    if (!piece) return false;
    const PlayerSkill *skill = planner->skill;
    // A strategy's are sorted.
    if (skill->avoided.count && sorted_has(skill->avoided.items, skill->avoided.count, piece)) return true;
    return piece == skill->banned || piece_preference(planner->battle, piece) <= -NUM_ONE;
}

static Command command_from_seat(const Planner *planner, Command command) {
    command.seat = planner->skill->seat;
    command.flags |= SAND_HAS_SEAT;
    return command;
}

Word planner_check(const Planner *planner, Command command) {
    command = command_from_seat(planner, command);
    return state_check(&planner->battle->state, &command, NULL);
}

void planner_add(const Planner *planner, Advice advice) {
    advice.command = command_from_seat(planner, advice.command);
    Advice *added = BATTLE_PUSH(planner->battle, *planner->out);
    if (added) *added = advice;
}

void planner_order(const Planner *planner, AdviceKind kind, Command command, Num value) {
    State *state = &planner->battle->state;
    const Word piece = defense_piece(state, &command);
    const bool is_awaited = command.kind == COMMAND_CALL_WAVE && waves_await_call(planner->battle);
    if (planner_avoids(planner, piece) || (planner_avoids(planner, command.kind) && !is_awaited)) return;
    if (!planner_may(planner, command)) return;
    // A rally that was planned stays in the plans after it has been given.
    const Unit *tower = command.kind == COMMAND_SET_RALLY ? unit_find(planner->battle, command.entity) : NULL;
    Point post;
    if (tower && rally_resolve(planner->battle, tower, (Point){command.x, command.y}, &post) &&
        point_distance(tower->post, post) < NUM_PERCENT(10))
        return;
    planner_add(planner, (Advice){command, kind, piece, value});
}

static void begin_level(PlannerMemory *memory, const DefenseLevel *level) {
    PlannerMemos *memos = &memory->memos;
    if (memory->level) memset(memos + 1, 0, sizeof *memory - sizeof *memos);
    if (memos->level != level) MEMO_CLEAR(memos->coverage_index);
    memory->level = memos->level = level;
}

static Planner planner_for(PlannerMemory *memory, State *state, const PlayerSkill *skill, Advices *out) {
    const Planner planner = {battle_of(state), memory, skill, out};
    if (memory->level != battle_level(planner.battle)) begin_level(memory, battle_level(planner.battle));
    return planner;
}

static StepChance defense_prepare_step(void *kept, State *state, Command *command) {
    const PlayerSkill expert = {.foresight = FULL_FORESIGHT, .is_expert = true, .seat = command->seat};
    const Planner planner = planner_for(kept, state, &expert, NULL);
    return step_prepare(&planner, command);
}

static void defense_advise(void *kept, State *state, const PlayerSkill *skill, Advices *out) {
    const Planner planner = planner_for(kept, state, skill, out);
    plans_update(&planner);
    plans_advise(&planner);
    orders_advise(&planner);
    casts_advise(&planner);
}

static void defense_propose(State *state, int32_t seat, Proposals *out) {
    const sand_allocator *allocator = &state->game->allocator;
    PlannerMemory *memory = memory_new(allocator, 1, sizeof *memory);
    Advices advices = {0};
    if (memory)
        defense_advise(memory, state, &(PlayerSkill){.foresight = FULL_FORESIGHT, .is_expert = true, .seat = seat},
                       &advices);
    else
        state_fail(state, SAND_ERROR_MEMORY);
    EACH(Advice, advice, advices) {
        Proposal *added = state_check(state, &advice->command, NULL) ? NULL : STATE_PUSH(state, *out);
        if (added) *added = (Proposal){advice->command, advice->value};
    }
    array_free(allocator, &advices.raw);
    memory_free(allocator, memory);
}

// Lives, less a part of what each enemy would take that grows steeply as it nears its exit.
static Num defense_evaluate(State *state, int32_t seat) {
    (void)seat;
    const Battle *battle = battle_of(state);
    Num standing = battle->lives;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!enemy_is_on_field(battle, enemy)) continue;
        const Num progress = enemy_progress(battle, enemy), squared = num_mul(progress, progress);
        const Num health_weight = (NUM_ONE + num_div(enemy->health, enemy->max_health)) / 2;
        const Num at_risk = num_mul(num_mul(squared, health_weight), enemy->template->bounty.lives);
        standing = num_add(standing, -weighted(battle, WEIGHT_OF_LEAK_RISK, at_risk));
    }
    return standing;
}

static const Adviser defense_adviser = {sizeof(PlannerMemory), defense_advise, defense_prepare_step, command_is_trade,
                                        .lasting_size = sizeof(PlannerMemos)};

const Knowledge defense_knowledge = {.features = LIST_OF(defense_features),
                                     .content_weights = defense_content_weights,
                                     .evaluate = defense_evaluate,
                                     .propose = defense_propose,
                                     .piece = defense_piece,
                                     .upgrade_line = defense_upgrade_line,
                                     .adviser = &defense_adviser};
