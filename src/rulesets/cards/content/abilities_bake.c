// What is worked out once from each ability: whom it can aim at, whether its aura is steady, and where it listens.
#include "rulesets/cards/rules/abilities/terms.h"

static Sieve sift(const Phrase *condition);

Sieve sift_all(const Phrases *conditions) {
    Sieve all = {UINT16_MAX, UINT16_MAX};
    EACH(const Phrase, condition, *conditions) all = sieve_both(all, sift(condition));
    return all;
}

static Sieve sift_any(const Phrases *conditions) {
    Sieve any = {0, 0};
    EACH(const Phrase, condition, *conditions) {
        const Sieve one = sift(condition);
        any = (Sieve){any.possible | one.possible, any.certain | one.certain};
    }
    return any;
}

static Sieve exactly(uint32_t bits) {
    return (Sieve){(uint16_t)bits, (uint16_t)bits};
}

static Sieve sift(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term) return sift(((const NamedCondition *)condition->argument)->condition);
    if (term->tag >= TAG_FIRST_TYPE && term->tag <= TAG_FIRST_TYPE + TYPE_SEAT) {
        const CardType type = (CardType)(term->tag - TAG_FIRST_TYPE);
        return exactly(sieve_bit(false, type) | sieve_bit(true, type));
    }
    if (phrase_is(condition, "ally")) return exactly(0x00ff);
    if (phrase_is(condition, "enemy")) return exactly(0xff00);
    if (phrase_is(condition, "all")) return sift_all(condition->argument);
    if (phrase_is(condition, "any")) return sift_any(condition->argument);
    if (!phrase_is(condition, "not")) return (Sieve){UINT16_MAX, 0};
    const Sieve inner = sift(condition->argument);
    return (Sieve){(uint16_t)~inner.certain, (uint16_t)~inner.possible};
}

static bool all_read_layout(const Phrases *conditions);

static bool reads_layout(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term) return reads_layout(((const NamedCondition *)condition->argument)->condition);
    if (phrase_is(condition, "not")) return reads_layout(condition->argument);
    if (phrase_is(condition, "all") || phrase_is(condition, "any")) return all_read_layout(condition->argument);
    if (phrase_is(condition, "distance")) return expression_is_steady(condition->argument);
    static const char *const common[] = {"self", "ally", "enemy", "trait", "template"};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (phrase_is(condition, common[i])) return true;
    return term->tag == TAG_LAYOUT || term->tag == TAG_POSITION || term->tag >= TAG_FIRST_TYPE;
}

static bool all_read_layout(const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!reads_layout(condition)) return false;
    return true;
}

static void study_aura_effect(CardAbility *aura, const Phrase *effect) {
    aura->early |= phrase_tag(effect) == TAG_AURA_FIRST;
    if (phrase_is(effect, "status")) {
        const StatusGrant *grant = effect->argument;
        aura->early |=
            (grant->status->flags & KEYWORD_SILENCED) || abilities_have(&grant->status->abilities, TRIGGER_ONGOING);
        aura->steady &= expression_is_steady(&grant->value);
    } else if (phrase_tag(effect) == TAG_AURA) {
        EACH(const StatChange, change, *(const StatChanges *)effect->argument)
            aura->steady &= expression_is_steady(&change->amount);
    }
}

static void study_aura(CardAbility *aura) {
    const Ability *base = &aura->base;
    const bool host_target = base->target.term && strchr(base->target.term->name, ':');
    aura->steady = all_read_layout(&base->when) && all_read_layout(&base->where) && !base->pick.term && !host_target &&
                   phrase_tag(&base->target) != TAG_REMEMBERED;
    EACH(const Phrase, effect, base->effects) study_aura_effect(aura, effect);
}

static void check_making(Loader *loader, const Making *making, Zone zone) {
    if (zone == ZONE_BOARD)
        card_check_type(loader, making->source, making->template, BIT(TYPE_CHARACTER) | BIT(TYPE_ARTIFACT),
                        "a character or an artifact");
    if (zone == ZONE_SECRETS) card_check_type(loader, making->source, making->template, BIT(TYPE_SECRET), "a secret");
}

static void check_effects(Loader *loader, const Phrases *effects, const bool *is_an_id) {
    EACH(const Phrase, effect, *effects) {
        if (phrase_is(effect, "also")) check_effects(loader, &((const Also *)effect->argument)->effects, is_an_id);
        if (phrase_is(effect, "summon")) check_making(loader, effect->argument, ZONE_BOARD);
        if (phrase_is(effect, "create"))
            check_making(loader, effect->argument, ((const Making *)effect->argument)->zone);
        if (!phrase_is(effect, "remove_ability")) continue;
        const AbilityName *name = effect->argument;
        if (!is_an_id[name->id])
            problem_error(loader->problems, name->source, "unknown_reference", "no ability has the id \"%s\"",
                          words_text(loader->words, name->id));
    }
}

static bool effects_send(const Phrases *effects) {
    EACH(const Phrase, effect, *effects) {
        if (phrase_is(effect, "send")) return true;
        if (phrase_is(effect, "also") && effects_send(&((const Also *)effect->argument)->effects)) return true;
    }
    return false;
}

static void note_zones(CardGame *game, const CardAbility *ability) {
    const int32_t trigger = ability_trigger(&ability->base);
    const uint32_t zones = ability->zones ? ability->zones : ZONES_IN_PLAY;
    game->triggers |= BIT(trigger);
    if (BROADCAST_TRIGGERS & BIT(trigger)) game->listening_zones |= zones;
    if (trigger == TRIGGER_ACTIVATE) game->using_zones |= zones & (ZONES_IN_PLAY | BIT(ZONE_HAND) | BIT(ZONE_DISCARD));
}

void card_abilities_bake(CardGame *game, Loader *loader) {
    bool *is_an_id = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_an_id);
    if (!is_an_id) return;
    EACH(const Ability *const, listed, game->base.by_hash) is_an_id[(*listed)->id] = true;
    EACH(const Ability *const, listed, game->base.by_hash) {
        CardAbility *ability = (CardAbility *)*listed;
        if (ability->aims) ability->sieve = sift_all(&ability->base.where);
        if (ability_trigger(*listed) == TRIGGER_ONGOING) study_aura(ability);
        ability->sends = effects_send(&ability->base.effects);
        game->has_early_auras |= ability->early;
        check_effects(loader, &ability->base.effects, is_an_id);
        note_zones(game, ability);
    }
}
