// Auras are computed from nothing: every mark is wiped, and each `ongoing` ability leaves its own again.
#include "ability/run/stats.h"
#include "rulesets/cards/rules/abilities/resolve.h"
#include "rulesets/cards/rules/abilities/triggers.h"

static void wipe(Duel *duel) {
    EACH(const Mark, mark, duel->auras) card_at(duel, mark->card)->first_aura = 0;
    Id last = 0;
    EACH(const Mark, mark, duel->auras) {
        if (mark->card != last) card_refresh(duel, card_at(duel, mark->card));
        last = mark->card;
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
        duel->auras_restless = true;
    }
    EACH(const Mark, mark, duel->auras) {
        if (!mark->status || !mark->status->changeable) continue;
        card_refresh(duel, card_at(duel, mark->card));
        duel->auras_restless = true;
    }
    duel->base.resolving = false;
}

static void apply_auras_of(Duel *duel, const Card *card, bool early) {
    HeldAbilities list;
    card_list_abilities(duel, card, BIT(TRIGGER_ONGOING), &list);
    for (uint32_t i = 0; i < list.count; i++) {
        const CardAbility *aura = card_ability(list.items[i].ability);
        if (aura->early != early || !card_listens_for(card, &aura->base)) continue;
        duel->auras_restless |= !aura->steady;
        Firing firing = card_held_firing(duel, card, &list, i);
        if (ability_allowed(&firing)) ability_run(&firing);
    }
}

static void apply_layer(Duel *duel, bool early) {
    duel_update_listeners(duel);
    EACH(const Id, id, duel->listeners)
        if (card_at(duel, *id)->triggers & BIT(TRIGGER_ONGOING)) apply_auras_of(duel, card_at(duel, *id), early);
}

// Says whether that changed any damage, which an aura may read.
static bool apply_health_loss(Duel *duel) {
    bool changed = false;
    for (int32_t seat = 0; seat < 2; seat++) {
        const Zone zones[] = {ZONE_BOARD, ZONE_SEAT};
        for (size_t i = 0; i < COUNT_OF(zones); i++) EACH_CARD(card, duel, seat, zones[i]) {
                const int32_t damage = card->damage;
                card_apply_health_loss(duel, card);
                changed |= card->damage != damage;
            }
    }
    return changed;
}

enum { PASS_LIMIT = 64 }; // auras that feed on the damage that clamping removes could otherwise go on for long

OUT_OF_LINE void auras_recompute(Duel *duel) {
    for (int32_t pass = 0; pass < PASS_LIMIT; pass++) {
        duel->in_aura = true;
        duel->auras_restless = false;
        wipe(duel);
        refresh_changeable(duel, true);
        if (duel_game(duel)->has_early_auras) apply_layer(duel, true);
        apply_layer(duel, false);
        refresh_changeable(duel, false);
        duel->in_aura = duel->layout_changed = false;
        if (!apply_health_loss(duel) || !duel->auras_restless) return;
    }
}

typedef struct Adjustment {
    const Stat *stat;
    Word counter;
    Num value;
    JsonWriter *steps;
} Adjustment;

static void adjust_by(Duel *duel, Adjustment *adjustment, const Mark *mark, Operation operation, Num amount) {
    adjustment->value = operation_apply(operation, adjustment->value, amount);
    if (!adjustment->steps) return;
    const Definition *cause =
        mark->status ? &mark->status->definition : &card_at(duel, mark->source)->template->definition;
    const bool may_name = mark->status || card_is_in_play(card_at(duel, mark->source));
    stat_explain_step(adjustment->steps, mark->status ? "status" : "aura", may_name ? cause->id : NULL, operation,
                      amount, adjustment->value);
}

static bool is_about(const Adjustment *adjustment, const Stat *stat, Word word) {
    return stat == adjustment->stat && (stat || word == adjustment->counter);
}

static void adjust_by_status(Duel *duel, Adjustment *adjustment, const Mark *mark) {
    EACH(const Modifier, modifier, mark->status->modify) {
        if (!is_about(adjustment, modifier->name.stat, modifier->name.word)) continue;
        Firing firing = card_firing(duel, card_at(duel, mark->card), NULL);
        firing.value = mark->value;
        adjust_by(duel, adjustment, mark, modifier->operation, expression_value(&firing, &modifier->amount));
    }
}

Num auras_adjust(State *state, Subject subject, const Stat *stat, Word counter, Num value, JsonWriter *steps) {
    Duel *duel = duel_of(state);
    if (stat == &card_stats[STAT_HEALTH]) return value;
    Adjustment adjustment = {stat, counter, value, steps};
    for (uint32_t link = card_at(duel, subject)->first_aura; link; link = duel->auras.items[link - 1].next) {
        const Mark *mark = &duel->auras.items[link - 1];
        if (mark->kind == MARK_STATUS) adjust_by_status(duel, &adjustment, mark);
        if (mark->kind >= MARK_ADD && is_about(&adjustment, mark->stat, mark->word))
            adjust_by(duel, &adjustment, mark, mark->kind == MARK_ADD ? OPERATION_ADD : OPERATION_SET, mark->value);
    }
    return stat ? NUM(int_max(amount_of(adjustment.value), 0)) : adjustment.value;
}
