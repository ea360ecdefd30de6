// Auras are computed from nothing: all their changes are cleared, and each `ongoing` ability makes its own again.
#include "ability/run/stats.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"

static void clear_aura_changes(Duel *duel) {
    EACH(const CardChange, change, duel->auras) card_at(duel, change->card)->first_aura = 0;
    Id last = 0;
    EACH(const CardChange, change, duel->auras) {
        if (change->card != last) card_refresh(duel, card_at(duel, change->card));
        last = change->card;
    }
    duel->auras.count = 0;
}

// Reads again the modifiers that depend on other things. With `bare` it leaves all modifiers out, so that what they
// then read of each other does not depend on what they were before.
static void refresh_changeable(Duel *duel, bool bare) {
    if (!duel_game(duel)->changeable) return;
    duel->base.resolving = bare;
    EACH(const Attachment, entry, duel->base.attachments) {
        if (!entry->status || !entry->status->changeable) continue;
        card_refresh(duel, card_at(duel, entry->bearer));
        duel->auras_read_more_than_layout = true;
    }
    EACH(const CardChange, change, duel->auras) {
        if (!change->status || !change->status->changeable) continue;
        card_refresh(duel, card_at(duel, change->card));
        duel->auras_read_more_than_layout = true;
    }
    duel->base.resolving = false;
}

static void apply_auras_of(Duel *duel, const Card *card, bool applies_first) {
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(CARD_TRIGGER_ONGOING), &list);
    for (uint32_t i = 0; i < list.count; i++) {
        const CardAbility *aura = card_ability(list.items[i].ability);
        if (aura->applies_first != applies_first || !card_listens_for(card, &aura->base)) continue;
        duel->auras_read_more_than_layout |= !aura->layout_only;
        Firing firing = card_held_firing(duel, card, &list, i);
        if (ability_allowed(&firing)) ability_run(&firing);
    }
}

static void apply_layer(Duel *duel, bool applies_first) {
    duel_update_listeners(duel);
    EACH(const Id, id, duel->listeners)
        if (card_at(duel, *id)->triggers & BIT(CARD_TRIGGER_ONGOING))
            apply_auras_of(duel, card_at(duel, *id), applies_first);
}

// Says whether that changed any damage, which an aura may read.
static bool apply_health_loss_in(Duel *duel, int32_t seat, CardZone zone) {
    bool changed = false;
    EACH_CARD(card, duel, seat, zone) {
        const int32_t damage = card->damage;
        card_apply_health_loss(duel, card);
        changed |= card->damage != damage;
    }
    return changed;
}

static bool apply_health_loss(Duel *duel) {
    bool changed = false;
    for (int32_t seat = 0; seat < duel_seat_count(duel); seat++) {
        changed |= apply_health_loss_in(duel, seat, ZONE_BOARD);
        changed |= apply_health_loss_in(duel, seat, ZONE_SEAT);
    }
    return changed;
}

enum { PASS_LIMIT = 64 }; // auras that feed on the damage that clamping removes could otherwise go on for long

OUT_OF_LINE void auras_recompute(Duel *duel) {
    for (int32_t pass = 0; pass < PASS_LIMIT; pass++) {
        duel->in_aura = true;
        duel->auras_read_more_than_layout = false;
        clear_aura_changes(duel);
        refresh_changeable(duel, true);
        if (duel_game(duel)->has_first_layer_auras) apply_layer(duel, true);
        apply_layer(duel, false);
        refresh_changeable(duel, false);
        duel->in_aura = duel->layout_changed = false;
        if (!apply_health_loss(duel) || !duel->auras_read_more_than_layout) return;
    }
}

typedef struct AuraAdjustment {
    const Stat *stat;
    Word counter;
    Num value;
    JsonWriter *steps;
} AuraAdjustment;

static void adjust_by(Duel *duel, AuraAdjustment *adjustment, const CardChange *change, Operation operation,
                      Num amount) {
    adjustment->value = operation_apply(operation, adjustment->value, amount);
    if (!adjustment->steps) return;
    const Definition *cause =
        change->status ? &change->status->definition : &card_at(duel, change->source)->template->definition;
    const bool may_name = change->status || card_is_in_play(card_at(duel, change->source));
    stat_explain_step(adjustment->steps, change->status ? "status" : "aura", may_name ? cause->id : NULL, operation,
                      amount, adjustment->value);
}

static bool is_about(const AuraAdjustment *adjustment, const Stat *stat, Word word) {
    return stat == adjustment->stat && (stat || word == adjustment->counter);
}

static void adjust_by_status(Duel *duel, AuraAdjustment *adjustment, const CardChange *change) {
    EACH(const Modifier, modifier, change->status->modify) {
        if (!is_about(adjustment, modifier->name.stat, modifier->name.word)) continue;
        Firing firing = card_firing(duel, card_at(duel, change->card), NULL);
        firing.value = change->value;
        adjust_by(duel, adjustment, change, modifier->operation, expression_value(&firing, &modifier->amount));
    }
}

Num auras_adjust(State *state, Subject subject, const Stat *stat, Word counter, Num value, JsonWriter *steps) {
    Duel *duel = duel_of(state);
    if (stat == &card_stats[CARD_STAT_HEALTH]) return value;
    AuraAdjustment adjustment = {stat, counter, value, steps};
    for (uint32_t link = card_at(duel, subject)->first_aura; link; link = duel->auras.items[link - 1].next) {
        const CardChange *change = &duel->auras.items[link - 1];
        if (change->kind == CHANGE_STATUS) adjust_by_status(duel, &adjustment, change);
        if (change->kind >= CHANGE_ADD && is_about(&adjustment, change->stat, change->word))
            adjust_by(duel, &adjustment, change, change->kind == CHANGE_ADD ? OPERATION_ADD : OPERATION_SET,
                      change->value);
    }
    const bool is_whole = stat && stat < &card_stats[CARD_STAT_FIRST_ARMOR];
    return is_whole ? NUM(int_max(amount_of(adjustment.value), 0)) : adjustment.value;
}
