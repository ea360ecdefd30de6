// What is worked out once from each ability: its target filter, what its aura reads, and the zones that it listens in.
#include "rulesets/cards/content/terms.h"

static CardTargetFilter filter_of_condition(const Phrase *condition);

CardTargetFilter filter_of_conditions(const Phrases *conditions) {
    CardTargetFilter all = {UINT16_MAX, UINT16_MAX};
    EACH(const Phrase, condition, *conditions) all = filter_both(all, filter_of_condition(condition));
    return all;
}

static CardTargetFilter filter_of_any(const Phrases *conditions) {
    CardTargetFilter any = {0, 0};
    EACH(const Phrase, condition, *conditions) {
        const CardTargetFilter one = filter_of_condition(condition);
        any = (CardTargetFilter){any.possible | one.possible, any.certain | one.certain};
    }
    return any;
}

static CardTargetFilter exact_filter(uint32_t bits) {
    return (CardTargetFilter){(uint16_t)bits, (uint16_t)bits};
}

static CardTargetFilter filter_of_condition(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term)
        return filter_of_condition(((const NamedCondition *)condition->argument)->condition);
    if (term_tests_type(term)) {
        const CardType type = type_tested_by(term);
        return exact_filter(filter_bit(false, type) | filter_bit(true, type));
    }
    if (phrase_is(condition, "ally")) return exact_filter(ALLY_FILTER_BITS);
    if (phrase_is(condition, "own")) return (CardTargetFilter){ALLY_FILTER_BITS, 0};
    if (phrase_is(condition, "enemy")) return exact_filter(ENEMY_FILTER_BITS);
    if (phrase_is(condition, "all")) return filter_of_conditions(condition->argument);
    if (phrase_is(condition, "any")) return filter_of_any(condition->argument);
    if (!phrase_is(condition, "not")) return (CardTargetFilter){UINT16_MAX, 0};
    const CardTargetFilter inner = filter_of_condition(condition->argument);
    return (CardTargetFilter){(uint16_t)~inner.certain, (uint16_t)~inner.possible};
}

static bool all_read_layout(const Phrases *conditions);

static bool reads_layout(const Phrase *condition) {
    const Term *term = condition->term;
    if (term == &named_condition_term) return reads_layout(((const NamedCondition *)condition->argument)->condition);
    if (phrase_is(condition, "not")) return reads_layout(condition->argument);
    if (phrase_is(condition, "all") || phrase_is(condition, "any")) return all_read_layout(condition->argument);
    if (phrase_is(condition, "adjacent_to")) return false;
    if (phrase_is(condition, "distance")) return expression_is_steady(condition->argument);
    static const char *const common[] = {"self", "ally", "enemy", "trait", "template"};
    for (size_t i = 0; i < COUNT_OF(common); i++)
        if (phrase_is(condition, common[i])) return true;
    return term->tag == CARD_TAG_LAYOUT || term->tag == CARD_TAG_POSITION || term->tag >= CARD_TAG_FIRST_TYPE;
}

static bool all_read_layout(const Phrases *conditions) {
    EACH(const Phrase, condition, *conditions)
        if (!reads_layout(condition)) return false;
    return true;
}

static void classify_aura_effect(CardAbility *aura, const Phrase *effect) {
    aura->applies_first |= phrase_tag(effect) == CARD_TAG_AURA_FIRST;
    if (phrase_is(effect, "status")) {
        const StatusGrant *grant = effect->argument;
        aura->applies_first |= (grant->status->flags & KEYWORD_SILENCED) ||
                               abilities_have(&grant->status->abilities, CARD_TRIGGER_ONGOING);
        aura->layout_only &= expression_is_steady(&grant->value);
    } else if (phrase_tag(effect) == CARD_TAG_AURA) {
        EACH(const StatChange, change, *(const StatChanges *)effect->argument)
            aura->layout_only &= expression_is_steady(&change->amount);
    }
}

static void classify_aura(CardAbility *aura) {
    const Ability *base = &aura->base;
    const bool host_target =
        base->target.term && (strchr(base->target.term->name, ':') || base->target.term == &target_list_term);
    aura->layout_only = all_read_layout(&base->when) && all_read_layout(&base->where) && !base->pick.term &&
                        !host_target && phrase_tag(&base->target) != CARD_TAG_REMEMBERED;
    EACH(const Phrase, effect, base->effects) classify_aura_effect(aura, effect);
}

static void check_making(Loader *loader, const CreateEffect *create, CardZone zone) {
    if (zone == ZONE_BOARD)
        card_check_type(loader, create->source, create->template, BIT(TYPE_CHARACTER) | BIT(TYPE_ARTIFACT),
                        "a character or an artifact");
    if (zone == ZONE_SECRETS) card_check_type(loader, create->source, create->template, BIT(TYPE_SECRET), "a secret");
}

static void check_effects(Loader *loader, const Phrases *effects, const bool *is_an_id) {
    EACH_EFFECT(effect, *effects, NULL) {
        if (phrase_is(effect, "also"))
            check_effects(loader, &((const AlsoEffect *)effect->argument)->effects, is_an_id);
        if (phrase_is(effect, "summon")) check_making(loader, effect->argument, ZONE_BOARD);
        if (phrase_is(effect, "create"))
            check_making(loader, effect->argument, ((const CreateEffect *)effect->argument)->zone);
        if (!phrase_is(effect, "remove_ability")) continue;
        const RemoveAbilityEffect *name = effect->argument;
        if (!is_an_id[name->id])
            problem_error(loader->problems, name->source, "unknown_reference", "no ability has the id \"%s\"",
                          words_text(loader->words, name->id));
    }
}

static bool effects_send(const Phrases *effects) {
    EACH_EFFECT(effect, *effects, NULL) {
        if (phrase_is(effect, "send")) return true;
        if (phrase_is(effect, "also") && effects_send(&((const AlsoEffect *)effect->argument)->effects)) return true;
    }
    return false;
}

static bool ability_is_simple(const CardAbility *ability) {
    const Ability *base = &ability->base;
    if (base->target.term || base->where.count || base->pick.term || ability_needs_decision(base)) return false;
    return expression_is_one(&base->chance) && expression_is_one(&base->repeat) && !ability->by.seats &&
           !ability->by.where.count;
}

static void note_zones(CardGame *game, const CardAbility *ability) {
    const int32_t trigger = ability_trigger(&ability->base);
    const uint32_t zones = ability->zones ? ability->zones : ZONES_IN_PLAY;
    game->triggers |= BIT(trigger);
    if (BROADCAST_TRIGGERS & BIT(trigger)) game->listening_zones |= zones;
    uint32_t usable = ZONES_IN_PLAY | BIT(ZONE_HAND) | BIT(ZONE_DISCARD);
    for (CardZone zone = ZONE_FIRST_DECLARED; zone < ZONE_FIRST_DECLARED + game->zones.count; zone++)
        if (!declared_zone(game, zone)->shared && declared_zone(game, zone)->seen_by != SEEN_BY_NONE)
            usable |= BIT(zone);
    if (trigger == TRIGGER_ACTIVATE) game->using_zones |= zones & usable;
}

void card_abilities_bake(CardGame *game, Loader *loader) {
    bool *is_an_id = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_an_id);
    if (!is_an_id) return;
    EACH(const Ability *const, listed, game->base.by_hash) is_an_id[(*listed)->id] = true;
    EACH(const Ability *const, listed, game->base.by_hash) {
        CardAbility *ability = (CardAbility *)*listed;
        if (ability->targeted) ability->filter = filter_of_conditions(&ability->base.where);
        if (ability_trigger(*listed) == CARD_TRIGGER_ONGOING) classify_aura(ability);
        ability->is_simple = ability_is_simple(ability);
        ability->needs_own_turn = (*listed)->when.count && phrase_is((*listed)->when.items, "own_turn");
        ability->sends = effects_send(&ability->base.effects);
        game->has_first_layer_auras |= ability->applies_first;
        check_effects(loader, &ability->base.effects, is_an_id);
        note_zones(game, ability);
    }
}
