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
static void list_springing(Duel *duel, const Card *secret, const Occasion *occasion, Id gone, HeldAbilities *out) {
    card_list_abilities(duel, secret, occasion_triggers(occasion), out);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->count; i++) {
        const Task task = trigger_task(secret, &out->items[i], occasion);
        if (card_ability(task.ability)->zones || !occasion_sets_off(occasion, task.ability)) continue;
        Event event;
        Firing firing = task_firing(duel, &task, &event);
        if (ability_allowed(&firing) && has_target(&firing, gone)) out->items[kept++] = out->items[i];
    }
    out->count = kept;
}

static bool is_queued(const Duel *duel, Id secret) {
    const Queue *queue = &duel->queues[QUEUE_SECRETS];
    for (uint32_t i = queue->head; i < queue->tasks.count; i++)
        if (queue->tasks.items[i].self == secret) return true;
    return false;
}

// What happens to a secret's own side is the opponent's doing, but its seat's own draws and summons are not.
static bool is_opponents(const Duel *duel, const Occasion *occasion) {
    const bool suffered = occasion->event == EVENT_DAMAGED || occasion->event == EVENT_DIED ||
                          occasion->event == EVENT_STATUS_ADDED || occasion->event == EVENT_STATUS_REMOVED;
    return occasion->triggers || suffered || card_subject_seat(duel, occasion->triggerer) != !duel->active;
}

bool secret_find(Duel *duel, const Occasion *occasion, Task *out) {
    if (!is_opponents(duel, occasion)) return false;
    EACH_CARD(secret, duel, !duel->active, ZONE_SECRETS) {
        if (!(secret->triggers & occasion_triggers(occasion)) || is_queued(duel, secret->id)) continue;
        HeldAbilities list;
        list_springing(duel, secret, occasion, 0, &list);
        if (!list.count) continue;
        const Card *triggerer = card_find(duel, occasion->triggerer);
        *out = trigger_task(secret, &list.items[0], occasion);
        out->kind = TASK_SECRET;
        out->triggers = occasion->triggers;
        out->zone = triggerer ? triggerer->zone : 0;
        return true;
    }
    return false;
}

void secret_spring(Duel *duel, const Task *task, void (*run)(Duel *duel, const Task *task)) {
    Card *secret = card_at(duel, task->self);
    if (secret->zone != ZONE_SECRETS) return;
    const Occasion occasion = {.triggers = task->triggers,
                               .event = task->event,
                               .triggerer = task->triggerer,
                               .other = task->other,
                               .amount = task->amount};
    const Card *triggerer = card_find(duel, task->triggerer);
    HeldAbilities list;
    list_springing(duel, secret, &occasion, triggerer && triggerer->zone != task->zone ? task->triggerer : 0, &list);
    if (!list.count) return;
    zone_move(duel, secret, secret->seat, ZONE_DISCARD, 0);
    duel_announce(duel, EVENT_SECRET_REVEALED, task->self, task->triggerer, 0);
    for (uint32_t i = 0; i < list.count; i++) {
        const Task ability = trigger_task(card_at(duel, task->self), &list.items[i], &occasion);
        run(duel, &ability);
    }
}
