// The statuses that a card has: those printed on it, those given to it and those from auras.
#include "rulesets/cards/rules/abilities/triggers.h"
#include "rulesets/cards/rules/card.h"

static bool next_printed(StatusWalk *walk) {
    const PrintedStatuses *statuses = &walk->card->template->statuses;
    while (walk->printed < statuses->count) {
        const uint32_t place = walk->printed++;
        if (walk->card->unprinted & BIT(place)) continue;
        const PrintedStatus *printed = &statuses->items[place];
        walk->held = (HeldStatus){printed->status, printed->value, printed->duration, .source = walk->card->id};
        return true;
    }
    return false;
}

bool card_next_status(Duel *duel, StatusWalk *walk) {
    if (next_printed(walk)) return true;
    if (walk->attachment) {
        const Attachment *entry = attachment_at(duel_state(duel), walk->attachment);
        walk->attachment = entry->next;
        walk->held = (HeldStatus){entry->status, entry->value, entry->until, entry->source, .dormant = entry->dormant};
        return true;
    }
    while (walk->aura) {
        const CardChange *change = &duel->auras.items[walk->aura - 1];
        walk->aura = change->next;
        if (change->kind != CHANGE_STATUS) continue;
        walk->held = (HeldStatus){change->status, change->value, 0, change->source, .from_aura = true};
        return true;
    }
    return false;
}

static bool card_holds_status(Duel *duel, const Card *card, const Status *status) {
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);)
        if (walk.held.status == status) return true;
    return false;
}

bool card_has_status(Duel *duel, const Card *card, const Status *status) {
    return card_holds_status(duel, card, status) ||
           (status == duel_game(duel)->protected_status && card_is_protected(duel, card));
}

Num card_keyword_value(Duel *duel, const Card *card, uint32_t keyword) {
    Num sum = 0;
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);)
        if ((walk.held.status->flags & keyword) && !walk.held.dormant) sum = num_add(sum, walk.held.value);
    return int_max(sum, 0);
}

void card_give_status_without_event(Duel *duel, Card *card, const PrintedStatus *status) {
    State *state = duel_state(duel);
    const uint64_t heard = state->heard;
    Firing firing = card_firing(duel, card, NULL);
    state->heard = 0;
    status_give(&firing, status->status, status->value, status->duration);
    state->heard = heard;
}

void card_attach_printed(Duel *duel, Card *card, uint32_t places) {
    const PrintedStatuses *statuses = &card->template->statuses;
    for (uint32_t place = 0; place < statuses->count; place++) {
        if (!(places & ~card->unprinted & BIT(place))) continue;
        card->unprinted |= BIT(place);
        card_give_status_without_event(duel, card, &statuses->items[place]);
    }
}

static uint32_t printed_places(const Card *card, const Status *status) {
    uint32_t places = 0;
    for (uint32_t place = 0; place < card->template->statuses.count; place++)
        if (card->template->statuses.items[place].status == status) places |= BIT(place);
    return places & ~card->unprinted;
}

void card_attach_status(Duel *duel, Card *card, const Status *status) {
    card_attach_printed(duel, card, printed_places(card, status));
}

void card_give_status(Firing *firing, const StatusGrant *grant) {
    Duel *duel = duel_of(firing->state);
    Card *card = card_find(duel, firing->candidate);
    if (!card) return;
    const Status *status = grant->status;
    if (immunity_has_status(&card->template->immune, status)) return;
    if (!duel->in_aura) {
        card_attach_status(duel, card, status);
        status_grant(firing, grant);
    } else if (status->stack == STACK_ADD || status->stack == STACK_SEPARATE ||
               !card_holds_status(duel, card, status)) {
        const Num value = expression_value(firing, &grant->value);
        card_add_change(duel, card,
                        (CardChange){.kind = CHANGE_STATUS, .status = status, .value = value, .source = firing->self});
    }
}

static void remove_printed(Duel *duel, Card *card, const Status *status, uint32_t places) {
    card->unprinted |= places;
    card_refresh(duel, card);
    duel_emit_named(duel, EVENT_STATUS_REMOVED, card->id, 0, status->definition.word);
}

void card_remove_status(Duel *duel, Card *card, const Status *status) {
    const uint32_t places = printed_places(card, status);
    if (places) remove_printed(duel, card, status, places);
    if (card->bearer.first_status) status_remove(duel_state(duel), card->id, status);
}

static const Status *find_keyword(Duel *duel, const Card *card, uint32_t keyword) {
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);)
        if ((walk.held.status->flags & keyword) && !walk.held.from_aura) return walk.held.status;
    return NULL;
}

void card_remove_keyword(Duel *duel, Card *card, uint32_t keyword, bool all) {
    for (const Status *status = find_keyword(duel, card, keyword); status;
         status = all ? find_keyword(duel, card, keyword) : NULL)
        card_remove_status(duel, card, status);
}

bool card_is_protected(const Duel *duel, const Card *card) {
    if (card->flags & KEYWORD_PROTECTED) return true;
    if (!card_is_present(card) || card_gives_protection(card)) return false;
    const uint64_t reach = card->zone == ZONE_SEAT ? UINT64_MAX : duel_game(duel)->reach_of[card->slot];
    return duel->seats[card->seat].protectors & reach;
}
