// Secrets: which one an event springs, and its second check as it resolves.
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/choices.h"
#include "rulesets/cards/rules/zones.h"

static bool has_target(Firing *firing, Id gone) {
    const Subjects found = choice_candidates(firing);
    bool any = false;
    for (uint32_t i = 0; i < found.count; i++) any |= !gone || *subjects_at(firing->state, found, i) != gone;
    subjects_release(firing->state, found);
    return any;
}

// Lists those of a secret's abilities that would fire. `gone` is a card that no longer counts as a target.
static void list_secret_abilities(Duel *duel, const Card *secret, const TriggerContext *context, Id gone,
                                  HeldAbilities *out) {
    card_list_abilities(duel, secret, context_triggers(context), out);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->count; i++) {
        const CardTask task = trigger_task(secret, &out->items[i], context);
        if (card_ability(task.ability)->zones || !context_sets_off(context, task.ability)) continue;
        Event event;
        Firing firing = task_firing(duel, &task, &event);
        if (ability_allowed(&firing) && has_target(&firing, gone)) out->items[kept++] = out->items[i];
    }
    out->count = kept;
}

static bool is_queued(const Duel *duel, Id secret) {
    const TaskQueue *queue = &duel->queues[QUEUE_SECRETS];
    for (uint32_t i = queue->head; i < queue->tasks.count; i++)
        if (queue->tasks.items[i].self == secret) return true;
    return false;
}

// A secret hears what its enemy does. Damage and statuses count as that wherever they land, and the draws and summons
// of the secret's own seat do not.
static bool secret_may_hear(const Duel *duel, int32_t seat, const TriggerContext *context) {
    const bool suffered = context->event == EVENT_DAMAGED || context->event == EVENT_DIED ||
                          context->event == EVENT_STATUS_ADDED || context->event == EVENT_STATUS_REMOVED;
    const int32_t actor = card_subject_seat(duel, context->triggerer);
    return context->triggers || suffered || actor < 0 || duel_are_enemies(duel, seat, actor);
}

// A secret defends its own seat, so it takes no notice when a third seat is attacked or damaged.
static TriggerContext context_for_secrets_of(const Duel *duel, int32_t seat, TriggerContext context) {
    const uint32_t defensive = BIT(CARD_TRIGGER_BEFORE_DEFEND) | BIT(CARD_TRIGGER_AFTER_DEFEND) |
                               BIT(CARD_TRIGGER_BEFORE_DAMAGE) | BIT(CARD_TRIGGER_AFTER_DAMAGE);
    const int32_t victim = card_subject_seat(duel, context.other);
    if (victim != seat && victim != duel->active) context.triggers &= ~defensive;
    return context;
}

bool secret_find(Duel *duel, int32_t seat, const TriggerContext *event, CardTask *out) {
    if (!secret_may_hear(duel, seat, event)) return false;
    const TriggerContext heard = context_for_secrets_of(duel, seat, *event), *context = &heard;
    EACH_CARD(secret, duel, seat, ZONE_SECRETS) {
        if (!(secret->triggers & context_triggers(context)) || is_queued(duel, secret->id)) continue;
        HeldAbilities list;
        list_secret_abilities(duel, secret, context, 0, &list);
        if (!list.count) continue;
        const Card *triggerer = card_find(duel, context->triggerer);
        *out = trigger_task(secret, &list.items[0], context);
        out->kind = TASK_SECRET;
        out->triggers = context->triggers;
        out->zone = triggerer ? triggerer->zone : 0;
        return true;
    }
    return false;
}

void secret_reveal(Duel *duel, const CardTask *task, void (*run)(Duel *duel, const CardTask *task)) {
    Card *secret = card_at(duel, task->self);
    if (secret->zone != ZONE_SECRETS) return;
    const TriggerContext context = {.triggers = task->triggers,
                                    .event = task->event,
                                    .triggerer = task->triggerer,
                                    .other = task->other,
                                    .amount = task->amount};
    const Card *triggerer = card_find(duel, task->triggerer);
    HeldAbilities list;
    list_secret_abilities(duel, secret, &context, triggerer && triggerer->zone != task->zone ? task->triggerer : 0,
                          &list);
    if (!list.count) return;
    zone_move(duel, secret, secret->seat, ZONE_DISCARD, 0);
    duel_emit(duel, CARD_EVENT_SECRET_REVEALED, task->self, task->triggerer, 0);
    for (uint32_t i = 0; i < list.count; i++) {
        const CardTask ability = trigger_task(card_at(duel, task->self), &list.items[i], &context);
        run(duel, &ability);
    }
}
