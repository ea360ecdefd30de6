// The queues, and running the items in them.
#include "rulesets/cards/rules/abilities/resolve.h"

#include "ability/run/bearer.h"
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/combat.h"
#include "rulesets/cards/rules/intents.h"
#include "rulesets/cards/rules/market.h"
#include "rulesets/cards/rules/play.h"
#include "rulesets/cards/rules/turn.h"

#include <string.h>

// Past the cascade limit the game is drawn before the rest could resolve, so they need not be kept.
static bool queue_is_full(const TaskQueue *queue) {
    return queue->tasks.count - queue->head > CASCADE_LIMIT;
}

void queue_push(Duel *duel, TaskQueueName name, const CardTask *task) {
    TaskQueue *queue = &duel->queues[name];
    CardTask *last = queue_is_full(queue) ? NULL : STATE_PUSH(duel_state(duel), queue->tasks);
    if (!last) return;
    *last = *task;
    duel->waiting++;
}

// The room grows with the queue, or a long cascade would move the whole of it for each task.
static bool queue_make_room_in_front(Duel *duel, TaskQueue *queue) {
    enum { TASKS_FOR_EACH_PLACE = 8 };
    const uint32_t count = queue->tasks.count, room = 1 + count / TASKS_FOR_EACH_PLACE;
    for (uint32_t added = 0; added < room; added++) {
        if (STATE_PUSH(duel_state(duel), queue->tasks)) continue;
        queue->tasks.count = count;
        return false;
    }
    memmove(queue->tasks.items + room, queue->tasks.items, count * sizeof(CardTask));
    queue->head = room;
    return true;
}

void queue_push_front(Duel *duel, TaskQueueName name, const CardTask *task) {
    TaskQueue *queue = &duel->queues[name];
    if (queue_is_full(queue) || (!queue->head && !queue_make_room_in_front(duel, queue))) return;
    queue->tasks.items[--queue->head] = *task;
    duel->waiting++;
}

CardTask *queue_front(Duel *duel, TaskQueueName name) {
    TaskQueue *queue = &duel->queues[name];
    return queue->head < queue->tasks.count ? &queue->tasks.items[queue->head] : NULL;
}

void queue_compact(TaskQueue *queue) {
    if (!queue->head) return;
    queue->tasks.count -= queue->head;
    memmove(queue->tasks.items, queue->tasks.items + queue->head, queue->tasks.count * sizeof(CardTask));
    queue->head = 0;
}

static CardTask queue_take(Duel *duel) {
    assert(duel->waiting);
    TaskQueue *queue = duel->queues;
    while (!queue->tasks.count) queue++;
    const CardTask task = queue->tasks.items[queue->head++];
    if (queue->head == queue->tasks.count) queue->head = queue->tasks.count = 0;
    duel->waiting--;
    return task;
}

static void note_targets(Firing *firing, Subjects targets) {
    Duel *duel = duel_of(firing->state);
    const CardAbility *ability = card_ability(firing->ability);
    if (!targets.count || !ability->base.target.term) return;
    const Card *last = card_find(duel, *subjects_at(firing->state, targets, targets.count - 1));
    if (last && (last->zone != ZONE_SEAT || ability->targeted || ability->asks)) duel->last_targeted = last->id;
}

bool task_affect(Firing *firing, const CardTask *task, Subjects targets) {
    Duel *duel = duel_of(firing->state);
    const CardTask *outer = duel->running;
    duel->running = task;
    note_targets(firing, targets);
    const bool fired = ability_affect(firing, targets);
    duel->running = outer;
    duel->rolled = firing->rolled;
    return fired;
}

void task_queue_then(Duel *duel, const CardTask *task) {
    EACH(const Ability *const, ability, task->ability->then) {
        CardTask next = *task;
        next.ability = *ability;
        next.begun = next.delegated = false;
        next.repeats = 0;
        task_queue_if_allowed(duel, &next, 0);
    }
}

// A card that an earlier round has killed is no fresh target, though it is on the board until the ability ends.
static void drop_the_dying(Duel *duel, Subjects *targets) {
    State *state = duel_state(duel);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < targets->count; i++) {
        const Subject subject = *subjects_at(state, *targets, i);
        const Card *card = card_find(duel, subject);
        if (!card || card->zone != ZONE_BOARD || !card_is_dying(card)) *subjects_at(state, *targets, kept++) = subject;
    }
    targets->count = kept;
}

// Says whether `then` follows.
static bool run_rounds(Firing *firing, const CardTask *task, int32_t rounds) {
    bool fired = !firing->ability->chance_for_each_target;
    for (int32_t round = 0; round < rounds; round++) {
        if (round && !cascade_count_firing(firing)) return false;
        Subjects targets = ability_candidates(firing);
        if (round && firing->ability->pick.term) drop_the_dying(duel_of(firing->state), &targets);
        ability_pick(firing, &targets);
        fired |= task_affect(firing, task, targets);
        subjects_release(firing->state, targets);
    }
    return fired;
}

static SeatMask acting_seats(const Duel *duel, int32_t owner, ActingSeats seats) {
    const SeatMask in_play = seats_in_play(duel_seats(duel)), enemies = seats_against(duel_seats(duel), owner);
    switch (seats) {
    case BY_OPPONENT: return enemies ? seat_bit(duel_opponent(duel, owner)) : 0;
    case BY_ENEMIES: return enemies;
    case BY_OTHERS: return in_play & ~seat_bit(owner);
    default: return in_play;
    }
}

// Each seat's part resolves next, in turn order from the ability's own. They are pushed from the last.
static OUT_OF_LINE void delegate_to_seats(Duel *duel, const CardTask *task) {
    const SeatMask seats = acting_seats(duel, task->seat, card_ability(task->ability)->by.seats);
    for (int32_t step = SEAT_LIMIT - 1; step >= 0; step--) {
        CardTask part = *task;
        part.seat = (uint8_t)((task->seat + step) % SEAT_LIMIT);
        part.self = seat_id(part.seat);
        part.delegated = true;
        if (seats & seat_bit(part.seat)) queue_push_front(duel, QUEUE_ABILITIES, &part);
    }
}

// All that is left of the steps of an ability that has only effects, and perhaps `if` and `then`.
static void run_simple_ability(Duel *duel, const CardTask *task) {
    Event event;
    Firing firing = task_firing(duel, task, &event);
    if (!cascade_count_firing(&firing)) return;
    const CardTask *outer = duel->running;
    duel->running = task;
    effects_apply(&firing, &task->ability->effects, task->self);
    duel->running = outer;
    duel->rolled = firing.rolled;
    if (task->ability->then.count) task_queue_then(duel, task);
}

static OUT_OF_LINE void run_any_ability(Duel *duel, const CardTask *task) {
    const Delegation *by = &card_ability(task->ability)->by;
    if (by->seats && !task->delegated) {
        delegate_to_seats(duel, task);
        return;
    }
    Event event;
    Firing firing = task_firing(duel, task, &event);
    if (by->where.count && !task->begun && !ability_qualifies(&firing, &by->where, task->self)) return;
    if (!cascade_count_firing(&firing) || (!task->begun && !ability_passes_chance(&firing))) return;
    const int32_t rounds = task->begun ? task->repeats : ability_repeats(&firing);
    if (rounds && choice_is_needed(&firing)) {
        if (choice_offer(&firing, task, rounds) || !task->begun) return;
    } else if (!run_rounds(&firing, task, rounds)) {
        return;
    }
    task_queue_then(duel, task);
}

void task_run_ability(Duel *duel, const CardTask *task) {
    if (card_ability(task->ability)->is_simple && !task->begun && !duel_state(duel)->plain)
        run_simple_ability(duel, task);
    else
        run_any_ability(duel, task);
}

static void queue_ability(Duel *duel, const CardTask *task) {
    queue_push(duel, QUEUE_ABILITIES, task);
}

static void task_run(Duel *duel, const CardTask *task) {
    switch ((CardTaskKind)task->kind) {
    case TASK_ABILITY: task_run_ability(duel, task); break;
    case TASK_SECRET: secret_reveal(duel, task, queue_ability); break;
    case TASK_DECLARE: combat_declare(duel, task->self, task->chosen, task->forced); break;
    case TASK_STRIKE: combat_resume(duel, task); break;
    case TASK_PLAY: play_resume(duel, task); break;
    case TASK_NEXT_TURN: turn_pass_on(duel); break;
    case TASK_INTENT: intent_perform(duel, task->self); break;
    case TASK_FREE_PLAY: play_for_free(duel, task); break;
    }
}

static void clear_queues(Duel *duel) {
    for (TaskQueueName name = 0; name < QUEUE_COUNT; name++)
        duel->queues[name].tasks.count = duel->queues[name].head = 0;
    duel->waiting = 0;
    duel->mulligans = 0;
    choice_close(duel);
}

static OUT_OF_LINE void run_queues(Duel *duel) {
    while (duel->waiting && !duel_is_over(duel) && !duel_is_pending(duel)) {
        const CardTask task = queue_take(duel);
        const bool is_of_eliminated_seat = task.ability && !duel_seat_is_in_play(duel, task.seat);
        if (!is_of_eliminated_seat) task_run(duel, &task);
        duel_check_deaths(duel);
    }
}

// A seat that goes out while it has the move gives up the rest of it. A scripted one takes the first option of a
// choice, and ends its turn once nothing is left to resolve.
static OUT_OF_LINE void play_for_absent_seats(Duel *duel) {
    while (!duel_is_over(duel)) {
        const int32_t seat = duel_seat_to_act(duel);
        const bool is_in_play = duel_seat_is_in_play(duel, seat);
        if (is_in_play && !duel_seat_is_scripted(duel, seat)) return;
        if (duel->mulligans)
            turn_settle_hand(duel, seat);
        else if (duel->choice.task.ability && is_in_play)
            choice_answer(duel, 0);
        else if (duel->choice.task.ability)
            choice_close(duel);
        else
            turn_end(duel);
        duel_check_deaths(duel);
        run_queues(duel);
    }
}

// Restocks the market and announces intents, either of which may set off abilities.
static OUT_OF_LINE void prepare_for_next_command(Duel *duel) {
    while (!duel_is_over(duel) && !duel_is_pending(duel)) {
        market_restock(duel);
        if (duel_game(duel)->has_intents) intents_announce(duel);
        auras_refresh(duel);
        if (!duel->waiting && !duel->deaths_possible) return;
        duel_check_deaths(duel);
        run_queues(duel);
        play_for_absent_seats(duel);
    }
}

static OUT_OF_LINE void compact_after_command(Duel *duel) {
    if (duel_is_over(duel)) clear_queues(duel);
    bearers_tidy(duel_state(duel));
    if (duel->dropped_changes > duel->changes.count / 2) card_changes_compact(duel);
}

void duel_resolve(Duel *duel) {
    duel_check_deaths(duel);
    if (duel->waiting) run_queues(duel);
    if (duel_seats(duel)->out | duel_level(duel)->scripted) play_for_absent_seats(duel);
    if (duel_game(duel)->has_intents || duel_rules(duel)->market.size) prepare_for_next_command(duel);
    if (duel_is_over(duel) || duel->base.dropped > TIDY_SLACK || duel->dropped_changes) compact_after_command(duel);
    cascade_begin(duel_state(duel));
}
