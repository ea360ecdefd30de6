// A card's caches, and the traits and abilities that effects and auras give and take.
#include "rulesets/cards/rules/card.h"

#include "ability/run/bearer.h"
#include "ability/run/stats.h"
#include "rulesets/cards/rules/supply.h"

const CardTemplate *card_subject_template(const Duel *duel, Subject subject) {
    const Card *card = card_find(duel, subject);
    if (card) return card->template;
    const Section *templates = &duel_game(duel)->templates;
    const uint32_t index = subject ^ SUBJECT_TEMPLATE;
    return index < templates->count ? section_at(templates, index) : NULL;
}

static void note_flags_changed(Duel *duel, const Card *card, uint32_t before) {
    duel->layout_changed = true;
    duel->keywords_seen |= card->flags;
    supply_note_change(duel, card);
    if (card->zone == ZONE_BOARD) {
        card_clear_slot(duel, card);
        card_fill_slot(duel, card);
    }
    if (card->triggers == before) return;
    duel->listeners_stale = true;
    duel->listening |= card->triggers;
}

void card_reset(Duel *duel, Card *card, const CardTemplate *template) {
    const uint32_t before = card->triggers;
    bearer_clear(duel_state(duel), &card->bearer);
    for (uint32_t link = card->first_change; link; link = duel->changes.items[link - 1].next) {
        duel->changes.items[link - 1].card = 0;
        duel->dropped_changes++;
    }
    const Card old = *card;
    card_init(card, template);
    card->id = old.id;
    card->seat = old.seat;
    card->zone = old.zone;
    card->slot = old.slot;
    card->hidden_from = old.hidden_from;
    card->order = old.order;
    card->partner = old.partner;
    card->next = old.next;
    card->previous = old.previous;
    if (template->attached_at_once) card_attach_printed(duel, card, template->attached_at_once);
    note_flags_changed(duel, card, before);
}

static uint32_t added_ability_triggers(const CardChanges *changes, uint32_t link) {
    uint32_t triggers = 0;
    for (; link; link = changes->items[link - 1].next)
        if (changes->items[link - 1].kind == CHANGE_ADD_ABILITY)
            triggers |= BIT(ability_trigger(changes->items[link - 1].ability));
    return triggers;
}

static void refresh_masks(Duel *duel, Card *card) {
    const CardTemplate *template = card->template;
    const uint32_t before = card->triggers;
    uint32_t flags = template->flags, triggers = template->triggers;
    if (card->first_change | card->first_aura | card->bearer.first_status | card->unprinted) {
        flags = (flags & TEMPLATE_FACTS) | IS_ALTERED;
        triggers = 0;
        for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);) {
            flags |= walk.held.status->flags;
            triggers |= walk.held.status->abilities.triggers;
        }
        if (!(flags & KEYWORD_SILENCED))
            triggers |= template->abilities.triggers | added_ability_triggers(&duel->changes, card->first_change) |
                        added_ability_triggers(&duel->auras, card->first_aura) |
                        (template->actions.count ? BIT(TRIGGER_ACTIVATE) : 0);
    }
    card->flags = flags;
    card->triggers = triggers;
    note_flags_changed(duel, card, before);
}

static uint64_t stats_under_auras(const Duel *duel, const Card *card) {
    uint64_t stats = 0;
    for (uint32_t link = card->first_aura; link; link = duel->auras.items[link - 1].next) {
        const CardChange *change = &duel->auras.items[link - 1];
        if (change->status) stats |= change->status->modified;
        if (change->stat) stats |= BIT(change->stat - card_stats);
    }
    return stats;
}

static inline int32_t resolved_card_stat(Duel *duel, const Card *card, uint64_t modified, CardStat stat,
                                         int64_t plain) {
    if (!(modified & BIT(stat))) return (int32_t)int_clamp(plain, 0, AMOUNT_LIMIT);
    return amount_of(stat_value(duel_state(duel), card->id, &card_stats[stat]));
}

void card_refresh(Duel *duel, Card *card) {
    const CardTemplate *template = card->template;
    refresh_masks(duel, card);
    const bool below_zero = (card->attack_bonus | card->health_bonus | card->cost_bonus) < 0;
    card->bearer.modified &= ~BEARER_ADJUSTED;
    if (card->first_aura || below_zero) card->bearer.modified |= BEARER_ADJUSTED;
    const uint64_t modified = card->bearer.modified | stats_under_auras(duel, card);
    card->attack =
        resolved_card_stat(duel, card, modified, CARD_STAT_ATTACK, (int64_t) template->attack + card->attack_bonus);
    card->max_health =
        resolved_card_stat(duel, card, modified, CARD_STAT_MAX_HEALTH, (int64_t) template->health + card->health_bonus);
    card->cost = resolved_card_stat(duel, card, modified, CARD_STAT_COST,
                                    (int64_t)template_printed_cost(template) + card->cost_bonus);
    if (!duel->in_aura || !card_is_present(card)) card_apply_health_loss(duel, card);
}

void card_apply_health_loss(Duel *duel, Card *card) {
    if (card->max_health < card->last_max_health && duel_rules(duel)->health_loss == LOSS_CLAMP &&
        card_is_present(card))
        card->damage = (int32_t)int_max((int64_t)card->damage - (card->last_max_health - card->max_health), 0);
    card->last_max_health = card->max_health;
    if (card_is_present(card) && card_is_dying(card)) card_flag_for_death_check(duel, card);
}

static bool trait_after_changes(const CardChanges *changes, uint32_t link, Word trait, bool has) {
    for (; link; link = changes->items[link - 1].next) {
        const CardChange *change = &changes->items[link - 1];
        if (change->kind <= CHANGE_REMOVE_TRAIT && change->word == trait) has = change->kind == CHANGE_ADD_TRAIT;
    }
    return has;
}

bool card_has_trait(const Duel *duel, Subject subject, Word trait) {
    const CardTemplate *template = card_subject_template(duel, subject);
    if (!template) return false;
    bool has = traits_have(&template->traits, trait);
    const Card *card = card_find(duel, subject);
    if (!card) return has;
    has = trait_after_changes(&duel->changes, card->first_change, trait, has);
    return trait_after_changes(&duel->auras, card->first_aura, trait, has);
}

static void hold_ability(HeldAbilities *out, uint32_t triggers, HeldAbility held) {
    if ((triggers & card_ability(held.ability)->trigger) && out->count < ABILITY_LIMIT) out->items[out->count++] = held;
}

static void drop_held_ability(HeldAbilities *list, Word id) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].ability->id != id) list->items[kept++] = list->items[i];
    list->count = kept;
}

static void hold_added_abilities(const CardChanges *changes, uint32_t link, uint32_t triggers, HeldAbilities *out) {
    for (; link; link = changes->items[link - 1].next) {
        const CardChange *change = &changes->items[link - 1];
        if (change->kind == CHANGE_ADD_ABILITY)
            hold_ability(out, triggers, (HeldAbility){change->ability, 0, change->card});
        if (change->kind == CHANGE_REMOVE_ABILITY) drop_held_ability(out, change->word);
    }
}

static void hold_unprinted(const Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out) {
    if (triggers & BIT(TRIGGER_ACTIVATE))
        EACH(const Ability *const, action, card->template->actions)
            hold_ability(out, UINT32_MAX, (HeldAbility){*action, 0, card->id});
    hold_added_abilities(&duel->changes, card->first_change, triggers, out);
    hold_added_abilities(&duel->auras, card->first_aura, triggers, out);
}

static inline void hold_printed(const Card *card, uint32_t triggers, HeldAbilities *out) {
    assert(card->template->abilities.count <= ABILITY_LIMIT);
    uint32_t count = 0;
    const Id id = card->id;
    EACH(const Ability *const, ability, card->template->abilities) {
        if (card_ability(*ability)->trigger & triggers) out->items[count++] = (HeldAbility){*ability, 0, id};
    }
    out->count = count;
}

void card_list_own_abilities(const Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out) {
    hold_printed(card, triggers, out);
    hold_unprinted(duel, card, triggers, out);
}

static OUT_OF_LINE void list_from_all_sources(Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out) {
    out->count = 0;
    if (!(card->flags & KEYWORD_SILENCED)) card_list_own_abilities(duel, card, triggers, out);
    if (!((card->template->status_triggers | card->bearer.triggers) & triggers) && !card->first_aura) return;
    for (StatusWalk walk = card_statuses(card); card_next_status(duel, &walk);) {
        if (walk.held.dormant) continue;
        EACH(const Ability *const, ability, walk.held.status->abilities)
            hold_ability(out, triggers, (HeldAbility){*ability, walk.held.value, walk.held.source});
    }
}

void card_list_abilities(Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out) {
    const uint32_t elsewhere = card->template->status_triggers | card->bearer.triggers | BIT(TRIGGER_ACTIVATE);
    if ((elsewhere & triggers) | card->first_change | card->first_aura | (card->flags & KEYWORD_SILENCED))
        list_from_all_sources(duel, card, triggers, out);
    else
        hold_printed(card, triggers, out);
}

int32_t card_ability_copy(const HeldAbilities *list, uint32_t index) {
    int32_t copy = 0;
    for (uint32_t i = 0; i < index; i++) copy += list->items[i].ability->hash == list->items[index].ability->hash;
    return copy;
}

static bool is_undone_by(const CardChange *old, const CardChange *new) {
    if (new->kind <= CHANGE_REMOVE_TRAIT) return old->kind <= CHANGE_REMOVE_TRAIT && old->word == new->word;
    return new->kind == CHANGE_REMOVE_ABILITY && old->kind > CHANGE_REMOVE_TRAIT && old->word == new->word;
}

// Drops the changes that a new one makes pointless, so that a chain stays short. False if there is still no room.
static bool drop_superseded_changes(Duel *duel, Card *card, const CardChange *change) {
    uint32_t abilities = 0;
    for (uint32_t *link = &card->first_change; *link;) {
        CardChange *old = &duel->changes.items[*link - 1];
        if (is_undone_by(old, change)) {
            old->card = 0;
            duel->dropped_changes++;
            *link = old->next;
        } else {
            abilities += old->kind == CHANGE_ADD_ABILITY;
            link = &old->next;
        }
    }
    return change->kind != CHANGE_ADD_ABILITY || abilities < ABILITY_LIMIT;
}

void card_add_change(Duel *duel, Card *card, CardChange change) {
    CardChanges *changes = duel->in_aura ? &duel->auras : &duel->changes;
    if (!duel->in_aura && !drop_superseded_changes(duel, card, &change)) return;
    CardChange *added = STATE_PUSH(duel_state(duel), *changes);
    if (!added) return;
    *added = change;
    added->card = card->id;
    uint32_t *end = duel->in_aura ? &card->first_aura : &card->first_change;
    while (*end) end = &changes->items[*end - 1].next;
    *end = changes->count;
    card_refresh(duel, card);
}

static void copy_attachments(Duel *duel, Card *copy, const Card *original) {
    State *state = duel_state(duel);
    for (uint32_t link = original->bearer.first_status; link; link = attachment_at(state, link)->next) {
        const Attachment given = *attachment_at(state, link);
        const uint32_t before = duel->base.attachments.count;
        card_give_status_without_event(duel, copy, &(PrintedStatus){given.status, given.value, given.until});
        if (duel->base.attachments.count > before) attachment_at(state, before + 1)->shield = given.shield;
    }
}

void card_copy_changes(Duel *duel, Card *copy, const Card *original) {
    assert(copy != original && copy->template == original->template && !duel->in_aura);
    State *state = duel_state(duel);
    bearer_clear(state, &copy->bearer);
    copy->unprinted = original->unprinted;
    copy->attack_bonus = original->attack_bonus;
    copy->health_bonus = original->health_bonus;
    copy->cost_bonus = original->cost_bonus;
    copy_attachments(duel, copy, original);
    if (card_is_in_play(copy)) card_attach_printed(duel, copy, copy->template->attached_in_play);
    for (uint32_t link = original->first_change; link; link = duel->changes.items[link - 1].next) {
        CardChange change = duel->changes.items[link - 1];
        change.next = 0;
        card_add_change(duel, copy, change);
    }
    for (uint32_t link = original->bearer.first_counter; link; link = counter_at(state, link)->next)
        counter_set(state, copy->id, counter_at(state, link)->name, counter_at(state, link)->value);
    card_refresh(duel, copy);
    if (copy->zone != ZONE_BOARD || original->zone != ZONE_BOARD) return;
    copy->damage = original->damage;
    card_flag_for_death_check(duel, copy);
}

void card_changes_compact(Duel *duel) {
    uint32_t kept = 0;
    EACH(const CardChange, change, duel->changes) {
        if (!change->card) continue;
        card_at(duel, change->card)->first_change = 0;
        duel->changes.items[kept++] = *change;
    }
    duel->changes.count = kept;
    duel->dropped_changes = 0;
    for (uint32_t link = kept; link; link--) {
        CardChange *change = &duel->changes.items[link - 1];
        Card *card = card_at(duel, change->card);
        change->next = card->first_change;
        card->first_change = link;
    }
}
