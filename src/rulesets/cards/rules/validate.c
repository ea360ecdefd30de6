// Checks each cache against what it is derived from, in builds without NDEBUG. Auras and resolved stats are left to
// `synctest`, which compares a game with one that computes them afresh at every step.
#include "rulesets/cards/rules/supply.h"

#ifdef NDEBUG

void duel_validate(Duel *duel) {
    (void)duel;
}

#else

// Returns how many cards it has.
static uint32_t validate_card_pile(const Duel *duel, int32_t seat, CardZone zone) {
    const Card *previous = NULL;
    uint32_t count = 0;
    EACH_CARD(card, duel, seat, zone) {
        assert(card->seat == seat && card->zone == zone);
        assert(card->previous == (previous ? previous->id : 0));
        assert(!previous || previous->order <= card->order);
        previous = card;
        count++;
    }
    assert(pile_of(duel, seat, zone)->count == count);
    assert(pile_of(duel, seat, zone)->last == (previous ? previous->id : 0));
    return count;
}

static void validate_slot_masks(const Duel *duel, int32_t seat) {
    const CardSeat *cached = &duel->seats[seat];
    uint64_t taken = 0, protectors = 0, stealthy = 0, self_protected = 0, dying = 0;
    EACH_CARD(card, duel, seat, ZONE_BOARD) {
        assert(!(taken & slot_if(card, true)) && cached->occupant[card->slot] == card->id);
        taken |= slot_if(card, true);
        protectors |= slot_if(card, card_gives_protection(card));
        stealthy |= slot_if(card, card->flags & KEYWORD_STEALTH);
        self_protected |= slot_if(card, card->flags & KEYWORD_PROTECTED);
        dying |= slot_if(card, card_is_dying(card));
    }
    assert(cached->taken == taken && cached->protectors == protectors);
    assert(cached->stealthy == stealthy && cached->self_protected == self_protected);
    assert(!(dying & ~cached->maybe_dying) && (!dying || duel->deaths_possible));
}

// Returns its length.
static uint32_t validate_change_chain(const CardChanges *changes, uint32_t link, Id card) {
    uint32_t length = 0;
    for (; link; link = changes->items[link - 1].next) {
        assert(link <= changes->count && changes->items[link - 1].card == card);
        length++;
    }
    return length;
}

static void validate_card_flags(Duel *duel, const Card *card) {
    const CardTemplate *template = card->template;
    assert(card->name == template->definition.word);
    assert((card->flags & TEMPLATE_FACTS) == (template->flags & TEMPLATE_FACTS));
    if (card->flags & IS_ALTERED) {
        uint32_t keywords = 0;
        for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);) keywords |= walk.held.status->flags;
        assert((card->flags & ~(uint32_t)(TEMPLATE_FACTS | IS_ALTERED)) == keywords);
    } else {
        assert(!card->first_change && !card->first_aura && !card->bearer.first_status && !card->unprinted);
        assert(card->flags == template->flags && card->triggers == template->triggers);
        assert(card->attack == int_clamp((int64_t) template->attack + card->attack_bonus, 0, AMOUNT_LIMIT));
        assert(card->max_health == int_clamp((int64_t) template->health + card->health_bonus, 0, AMOUNT_LIMIT));
    }
    assert(!card_is_in_play(card) || !(card->flags & ~duel->keywords_seen));
}

// Returns whether it belongs in Duel.listeners.
static bool validate_listening(const Duel *duel, const Card *card) {
    if (!duel_seat_is_in_play(duel, card->seat) && !zone_is_shared(duel, card->zone)) return false;
    if (card->zone == ZONE_SECRETS) assert(!(card->triggers & ~duel->listening));
    const uint32_t broadcast = card->triggers & BROADCAST_TRIGGERS;
    if (!broadcast || !(duel_game(duel)->listening_zones & BIT(card->zone))) return false;
    assert(!(broadcast & ~duel->listening));
    return true;
}

static void validate_listeners(const Duel *duel, uint32_t expected) {
    if (duel->listeners_stale) return;
    assert(duel->listeners.count == expected);
    for (uint32_t i = 0; i < duel->listeners.count; i++) {
        const Card *card = card_at(duel, duel->listeners.items[i]);
        assert(card->triggers & BROADCAST_TRIGGERS);
        assert(!i || card_at(duel, duel->listeners.items[i - 1])->order <= card->order);
    }
}

void duel_validate(Duel *duel) {
    if (duel_state(duel)->error || !duel->cards.count) return;
    uint32_t in_piles = 0, changes = 0, auras = 0, listeners = 0, waiting = 0;
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) {
        for (CardZone zone = 0; zone < ZONE_COUNT; zone++) in_piles += validate_card_pile(duel, seat, zone);
        validate_slot_masks(duel, seat);
    }
    assert(in_piles == duel->cards.count);
    EACH(const Card, card, duel->cards) {
        assert(card == card_at(duel, card->id));
        validate_card_flags(duel, card);
        changes += validate_change_chain(&duel->changes, card->first_change, card->id);
        auras += validate_change_chain(&duel->auras, card->first_aura, card->id);
        listeners += validate_listening(duel, card);
    }
    assert(changes + duel->dropped_changes == duel->changes.count && auras <= duel->auras.count);
    validate_listeners(duel, listeners);
    supply_validate(duel);
    for (TaskQueueName name = 0; name < QUEUE_COUNT; name++)
        waiting += duel->queues[name].tasks.count - duel->queues[name].head;
    assert(duel->waiting == waiting);
    assert(!duel->running && !duel->in_aura && !duel->pending_damage.open);
}

#endif
