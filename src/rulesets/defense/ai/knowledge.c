// The adviser of tower defence, and how a battle stands.
#include "rulesets/defense/ai/knowledge.h"

#include "rulesets/defense/ai/notes.h"
#include "rulesets/defense/rules/combat/barracks.h"

#include <string.h>

enum { FULL_FORESIGHT = 3 };

static Word piece_of(State *state, const Command *command) {
    if (command->kind == COMMAND_SET_PRIORITY) return 0;
    const bool is_of_entity = command->kind == COMMAND_CAST || command->kind == COMMAND_MOVE_HERO;
    if (!is_of_entity) return command->name;
    const Unit *unit = unit_find(battle_of(state), command->entity);
    return unit ? unit->template->definition.word : 0;
}

void counsel_add(const Counsel *counsel, Advice advice) {
    Advice *added = BATTLE_PUSH(counsel->battle, *counsel->out);
    if (added) *added = advice;
}

void counsel_order(const Counsel *counsel, AdviceKind kind, Command command, Num value) {
    State *state = &counsel->battle->state;
    const Word piece = piece_of(state, &command);
    if ((piece && piece == counsel->pupil->banned) || state_check(state, &command, NULL)) return;
    // A rally that was planned stays in the plans after it has been given.
    const Unit *tower = command.kind == COMMAND_SET_RALLY ? unit_find(counsel->battle, command.entity) : NULL;
    Point post;
    if (tower && rally_resolve(counsel->battle, tower, (Point){command.x, command.y}, &post) &&
        point_distance(tower->post, post) < NUM_PERCENT(10))
        return;
    counsel_add(counsel, (Advice){command, kind, piece, value});
}

static void advise(void *memory, State *state, const Pupil *pupil, Advices *out) {
    const Counsel counsel = {battle_of(state), memory, pupil, out};
    Notes *notes = memory;
    if (notes->level && notes->level != battle_level(counsel.battle)) memset(notes, 0, sizeof *notes);
    notes->level = battle_level(counsel.battle);
    plans_update(&counsel);
    plans_advise(&counsel);
    orders_advise(&counsel);
    casts_advise(&counsel);
}

static void propose(State *state, int32_t seat, Proposals *out) {
    const sand_allocator *allocator = &state->game->allocator;
    Notes *notes = memory_new(allocator, 1, sizeof *notes);
    Advices advices = {0};
    if (notes)
        advise(notes, state, &(Pupil){.foresight = FULL_FORESIGHT, .is_expert = true}, &advices);
    else
        state_fail(state, SAND_ERROR_MEMORY);
    EACH(Advice, advice, advices) {
        advice->command.seat = seat;
        advice->command.flags |= SAND_HAS_SEAT;
        Proposal *added = state_check(state, &advice->command, NULL) ? NULL : STATE_PUSH(state, *out);
        if (added) *added = (Proposal){advice->command, advice->value};
    }
    array_free(allocator, &advices.raw);
    memory_free(allocator, notes);
}

// Lives, less a part of what each enemy would take that grows steeply as it nears its exit.
static Num evaluate(State *state, int32_t seat) {
    (void)seat;
    const Battle *battle = battle_of(state);
    Num standing = battle->lives;
    for (uint32_t i = 0; i < unit_count(battle); i++) {
        const Unit *enemy = unit_at(battle, i);
        if (!unit_is_afoot(battle, enemy)) continue;
        const Num progress = enemy_progress(battle, enemy), squared = num_mul(progress, progress);
        const Num vigour = (NUM_ONE + num_div(enemy->health, enemy->max_health)) / 2;
        standing = num_add(standing, -num_mul(num_mul(squared, vigour), enemy->template->bounty.lives));
    }
    return standing;
}

static const Adviser adviser = {sizeof(Notes), advise};

const Knowledge defense_knowledge = {.evaluate = evaluate, .propose = propose, .piece = piece_of, .adviser = &adviser};
