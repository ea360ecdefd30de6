// A card's caches, and the traits and abilities that effects and auras give and take.
#include "rulesets/cards/rules/card.h"

#include "ability/run/bearer.h"
#include "ability/run/stats.h"

const Template *card_subject_template(const Duel *duel, Subject subject) {
    const Card *card = card_find(duel, subject);
    if (card) return card->template;
    const Section *templates = &duel_game(duel)->templates;
    const uint32_t index = subject ^ SUBJECT_TEMPLATE;
    return index < templates->count ? section_at(templates, index) : NULL;
}

int32_t card_subject_seat(const Duel *duel, Subject subject) {
    const Card *card = card_find(duel, subject);
    if (card) return card->zone == ZONE_MARKET ? -1 : card->seat;
    return subject_is_slot(subject) ? subject_slot_seat(subject) : -1;
}

static void note_masks(Duel *duel, const Card *card, uint32_t before) {
    duel->layout_changed = true;
    duel->keywords_seen |= card->flags;
    if (card->zone == ZONE_BOARD) {
        card_clear_slot(duel, card);
        card_fill_slot(duel, card);
    }
    if (card->triggers == before) return;
    duel->listeners_stale = true;
    duel->listening |= card->triggers;
}

void card_reset(Duel *duel, Card *card, const Template *template) {
    const uint32_t before = card->triggers;
    bearer_clear(duel_state(duel), &card->bearer);
    for (uint32_t link = card->first_change; link; link = duel->changes.items[link - 1].next) {
        duel->changes.items[link - 1].card = 0;
        duel->dropped_changes++;
    }
    const Card old = *card;
    card_print(card, template);
    card->id = old.id;
    card->seat = old.seat;
    card->zone = old.zone;
    card->slot = old.slot;
    card->order = old.order;
    card->partner = old.partner;
    card->next = old.next;
    card->previous = old.previous;
    if (template->attached_at_once) card_attach_printed(duel, card, template->attached_at_once);
    note_masks(duel, card, before);
}

static uint32_t marked_triggers(const Marks *marks, uint32_t link) {
    uint32_t triggers = 0;
    for (; link; link = marks->items[link - 1].next)
        if (marks->items[link - 1].kind == MARK_ABILITY)
            triggers |= BIT(ability_trigger(marks->items[link - 1].ability));
    return triggers;
}

static void refresh_masks(Duel *duel, Card *card) {
    const Template *template = card->template;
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
            triggers |= template->abilities.triggers | marked_triggers(&duel->changes, card->first_change) |
                        marked_triggers(&duel->auras, card->first_aura) |
                        (template->actions.count ? BIT(TRIGGER_ACTIVATE) : 0);
    }
    card->flags = flags;
    card->triggers = triggers;
    note_masks(duel, card, before);
}

static uint64_t stats_under_auras(const Duel *duel, const Card *card) {
    uint64_t stats = 0;
    for (uint32_t link = card->first_aura; link; link = duel->auras.items[link - 1].next) {
        const Mark *mark = &duel->auras.items[link - 1];
        if (mark->status) stats |= mark->status->modified;
        if (mark->stat) stats |= BIT(mark->stat - card_stats);
    }
    return stats;
}

static inline int32_t resolved(Duel *duel, const Card *card, uint64_t modified, CardStat stat, int64_t plain) {
    if (!(modified & BIT(stat))) return (int32_t)int_clamp(plain, 0, AMOUNT_LIMIT);
    return amount_of(stat_value(duel_state(duel), card->id, &card_stats[stat]));
}

void card_refresh(Duel *duel, Card *card) {
    const Template *template = card->template;
    refresh_masks(duel, card);
    const bool below_zero = (card->attack_bonus | card->health_bonus | card->cost_bonus) < 0;
    card->bearer.modified &= ~BEARER_ADJUSTED;
    if (card->first_aura || below_zero) card->bearer.modified |= BEARER_ADJUSTED;
    const uint64_t modified = card->bearer.modified | stats_under_auras(duel, card);
    card->attack = resolved(duel, card, modified, STAT_ATTACK, (int64_t) template->attack + card->attack_bonus);
    card->max_health = resolved(duel, card, modified, STAT_MAX_HEALTH, (int64_t) template->health + card->health_bonus);
    card->cost = resolved(duel, card, modified, STAT_COST, int_max(template->cost, 0) + card->cost_bonus);
    if (!duel->in_aura || !card_is_present(card)) card_apply_health_loss(duel, card);
}

void card_apply_health_loss(Duel *duel, Card *card) {
    if (card->max_health < card->ceiling && duel_rules(duel)->health_loss == LOSS_CLAMP && card_is_present(card))
        card->damage = (int32_t)int_max((int64_t)card->damage - (card->ceiling - card->max_health), 0);
    card->ceiling = card->max_health;
    if (card_is_present(card) && card_is_dying(card)) card_suspect(duel, card);
}

static bool trait_after_marks(const Marks *marks, uint32_t link, Word trait, bool has) {
    for (; link; link = marks->items[link - 1].next) {
        const Mark *mark = &marks->items[link - 1];
        if (mark->kind <= MARK_NO_TRAIT && mark->word == trait) has = mark->kind == MARK_TRAIT;
    }
    return has;
}

bool card_has_trait(const Duel *duel, Subject subject, Word trait) {
    const Template *template = card_subject_template(duel, subject);
    if (!template) return false;
    bool has = traits_have(&template->traits, trait);
    const Card *card = card_find(duel, subject);
    if (!card) return has;
    has = trait_after_marks(&duel->changes, card->first_change, trait, has);
    return trait_after_marks(&duel->auras, card->first_aura, trait, has);
}

static void hold(HeldAbilities *out, uint32_t triggers, HeldAbility held) {
    if ((triggers & card_ability(held.ability)->trigger) && out->count < ABILITY_LIMIT) out->items[out->count++] = held;
}

static void take_away(HeldAbilities *list, Word id) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].ability->id != id) list->items[kept++] = list->items[i];
    list->count = kept;
}

static void hold_marked(const Marks *marks, uint32_t link, uint32_t triggers, HeldAbilities *out) {
    for (; link; link = marks->items[link - 1].next) {
        const Mark *mark = &marks->items[link - 1];
        if (mark->kind == MARK_ABILITY) hold(out, triggers, (HeldAbility){mark->ability, 0, mark->card});
        if (mark->kind == MARK_NO_ABILITY) take_away(out, mark->word);
    }
}

static void hold_unprinted(const Duel *duel, const Card *card, uint32_t triggers, HeldAbilities *out) {
    if (triggers & BIT(TRIGGER_ACTIVATE))
        EACH(const Ability *const, action, card->template->actions)
            hold(out, UINT32_MAX, (HeldAbility){*action, 0, card->id});
    hold_marked(&duel->changes, card->first_change, triggers, out);
    hold_marked(&duel->auras, card->first_aura, triggers, out);
}

// A template has no more abilities than a list can hold.
static inline void hold_printed(const Card *card, uint32_t triggers, HeldAbilities *out) {
    uint32_t count = 0;
    const Id id = card->id;
    EACH(const Ability *const, ability, card->template->abilities) {
        out->items[count] = (HeldAbility){*ability, 0, id};
        count += (card_ability(*ability)->trigger & triggers) != 0;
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
            hold(out, triggers, (HeldAbility){*ability, walk.held.value, walk.held.source});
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

static bool is_undone_by(const Mark *old, const Mark *new) {
    if (new->kind <= MARK_NO_TRAIT) return old->kind <= MARK_NO_TRAIT && old->word == new->word;
    return new->kind == MARK_NO_ABILITY && old->kind > MARK_NO_TRAIT && old->word == new->word;
}

// Drops the changes that a new one makes pointless, so that a chain stays short. False if there is still no room.
static bool make_room(Duel *duel, Card *card, const Mark *mark) {
    uint32_t abilities = 0;
    for (uint32_t *link = &card->first_change; *link;) {
        Mark *old = &duel->changes.items[*link - 1];
        if (is_undone_by(old, mark)) {
            old->card = 0;
            duel->dropped_changes++;
            *link = old->next;
        } else {
            abilities += old->kind == MARK_ABILITY;
            link = &old->next;
        }
    }
    return mark->kind != MARK_ABILITY || abilities < ABILITY_LIMIT;
}

void card_mark(Duel *duel, Card *card, Mark mark) {
    Marks *marks = duel->in_aura ? &duel->auras : &duel->changes;
    if (!duel->in_aura && !make_room(duel, card, &mark)) return;
    Mark *added = STATE_PUSH(duel_state(duel), *marks);
    if (!added) return;
    *added = mark;
    added->card = card->id;
    uint32_t *end = duel->in_aura ? &card->first_aura : &card->first_change;
    while (*end) end = &marks->items[*end - 1].next;
    *end = marks->count;
    card_refresh(duel, card);
}

void card_marks_compact(Duel *duel) {
    uint32_t kept = 0;
    EACH(const Mark, mark, duel->changes) {
        if (!mark->card) continue;
        card_at(duel, mark->card)->first_change = 0;
        duel->changes.items[kept++] = *mark;
    }
    duel->changes.count = kept;
    duel->dropped_changes = 0;
    for (uint32_t link = kept; link; link--) {
        Mark *mark = &duel->changes.items[link - 1];
        Card *card = card_at(duel, mark->card);
        mark->next = card->first_change;
        card->first_change = link;
    }
}
