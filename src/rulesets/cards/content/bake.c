// What is worked out once for a whole game: masks and tables.
#include "rulesets/cards/content/supply_checks.h"
#include "rulesets/cards/rules/card.h"

#include <string.h>

static void bake_play_abilities(CardTemplate *template, const Abilities *abilities) {
    EACH(const Ability *const, ability, *abilities) {
        if (ability_trigger(*ability) != CARD_TRIGGER_PLAY) continue;
        if (ability_needs_decision(*ability)) template->flags &= ~(uint32_t)IS_FREE_SPELL;
        if (!card_ability(*ability)->targeted) continue;
        template->flags |= TARGETED_AS_PRINTED;
        template->filter = filter_both(template->filter, card_ability(*ability)->filter);
    }
}

static void bake_printed(CardTemplate *template, uint32_t place) {
    const PrintedStatus *printed = &template->statuses.items[place];
    const Status *status = printed->status;
    template->flags |= status->flags;
    template->status_triggers |= status->abilities.triggers;
    bake_play_abilities(template, &status->abilities);
    if (printed->duration || status->shield)
        template->attached_in_play |= BIT(place);
    else if (status->modify.count)
        template->attached_at_once |= BIT(place);
    for (uint32_t earlier = 0; earlier < place; earlier++) // one that is printed twice needs attachments to stack
        if (template->statuses.items[earlier].status == status) template->attached_in_play |= BIT(earlier) | BIT(place);
}

// A seat may be immune to a status that the rules give every seat. On a card, that is likely a mistake.
static void drop_resisted_statuses(CardTemplate *template, Loader *loader, const Json *source) {
    if (!template->immune.statuses.count || !template->statuses.count) return;
    PrintedStatus *kept = arena_new(loader->arena, template->statuses.count, sizeof *kept);
    if (!kept) return;
    uint32_t count = 0;
    EACH(const PrintedStatus, printed, template->statuses) {
        if (!immunity_has_status(&template->immune, printed->status))
            kept[count++] = *printed;
        else if (template->type != TYPE_SEAT)
            problem_warning(loader->problems, json_get(source, "statuses"), "conflict",
                            "\"%s\" is immune to \"%s\", so it does not start with it", template->definition.id,
                            printed->status->definition.id);
    }
    template->statuses = (PrintedStatuses){kept, count};
}

void card_check_type(Loader *loader, const Json *value, const CardTemplate *template, uint32_t types,
                     const char *wanted) {
    if (template && !(types & BIT(template->type)))
        problem_error(loader->problems, value, "wrong_card_type", "\"%s\" has the type %s, and this must be %s",
                      template->definition.id, card_type_names[template->type], wanted);
}

static void check_triggers(const CardTemplate *template, Loader *loader, const Json *source) {
    if (abilities_have(&template->abilities, TRIGGER_NONE))
        problem_error(loader->problems, json_get(source, "abilities") ? json_get(source, "abilities") : source,
                      "missing_field", "each of these abilities needs a trigger");
    if (template->actions.triggers & ~(BIT(TRIGGER_NONE) | BIT(TRIGGER_ACTIVATE)))
        problem_error(loader->problems, json_get(source, "actions"), "bad_ability",
                      "an action is used by a command; put one with another trigger under abilities");
}

static void check_intents(const CardTemplate *template, Loader *loader, const Json *at) {
    const Intents *intents = template->intents;
    if ((intents->first.triggers | intents->moves.triggers) & ~BIT(TRIGGER_NONE))
        problem_error(loader->problems, at, "bad_ability", "a move has no trigger: it is made on its seat's turn");
    if (template->type > TYPE_ARTIFACT && template->type != TYPE_SEAT)
        problem_error(loader->problems, at, "wrong_card_type", "only a character, an artifact or a seat has intents");
    EACH(const Ability *const, move, intents->moves) {
        const Expression *weight = &card_ability(*move)->weight;
        if (intents->order != INTENTS_RANDOM && !expression_is_one(weight))
            problem_warning(loader->problems, at, "unused", "a `weight` counts only with `order: random`");
    }
}

static bool template_resists(const CardTemplate *template) {
    const Armor *armor = &template->armor;
    const bool multiplies = armor->incoming != NUM_ONE || armor->magical_incoming != NUM_ONE;
    return armor->physical || armor->magical || armor->poison || armor->declared.count || multiplies ||
           template->immune.kinds;
}

static bool template_is_simple_spell(const CardTemplate *template) {
    if (template->type != TYPE_SPELL || template->statuses.count || template->abilities.count != 1) return false;
    const Ability *ability = template->abilities.items[0];
    return ability_trigger(ability) == CARD_TRIGGER_PLAY && card_ability(ability)->is_simple && !ability->when.count;
}

void card_template_bake(CardTemplate *template, Loader *loader, const Json *source) {
    if (template_resists(template)) ((CardGame *)loader->context)->has_resistances = true;
    if (template->statuses.count > PRINTED_LIMIT ||
        template->abilities.count + template->actions.count > ABILITY_LIMIT) {
        problem_error(loader->problems, source, "limit", "more than the limit of %d statuses or %d abilities",
                      PRINTED_LIMIT, ABILITY_LIMIT);
        return;
    }
    check_triggers(template, loader, source);
    drop_resisted_statuses(template, loader, source);
    if (template->intents)
        check_intents(template, loader, json_get(source, "intents") ? json_get(source, "intents") : source);
    static const uint32_t facts_of_type[TYPE_SEAT + 1] = {[TYPE_CHARACTER] = IS_CHARACTER | TAKES_SLOT,
                                                          [TYPE_ARTIFACT] = TAKES_SLOT,
                                                          [TYPE_SPELL] = IS_MAGIC,
                                                          [TYPE_SECRET] = IS_MAGIC,
                                                          [TYPE_EQUIPMENT] = TARGETED_AS_PRINTED};
    template->flags = facts_of_type[template->type];
    if (template->cost.others.count) template->flags |= HAS_OTHER_COSTS;
    if (template->damage_kind && template->damage_kind->bit) template->flags |= HAS_DAMAGE_KIND;
    if (template_is_free_spell(template)) template->flags |= IS_FREE_SPELL;
    if (template_is_simple_spell(template)) template->flags |= IS_SIMPLE_SPELL;
    template->filter = filter_of_type(template->type);
    bake_play_abilities(template, &template->abilities);
    for (uint32_t place = 0; place < template->statuses.count; place++) bake_printed(template, place);
    template->triggers = template->status_triggers;
    if (!(template->flags & KEYWORD_SILENCED))
        template->triggers |= template->abilities.triggers | (template->actions.count ? BIT(TRIGGER_ACTIVATE) : 0);
}

// The run of slots of that width which a slot is in.
static uint64_t run_around(int32_t slot, int32_t width) {
    return UINT64_MAX >> (SLOT_LIMIT - width) << (slot - slot % width);
}

// The slots of a run are alike to every rule of this game, so only one of them need be offered as legal.
static void bake_board(CardGame *game) {
    const CardRules *rules = &game->rules;
    const int32_t slots = rules->columns * rules->rows, reach = rules->reach == REACH_ROW ? rules->columns : slots;
    int32_t alike = game->base.stats_named & BIT(CARD_STAT_ROW) ? rules->columns : reach;
    if ((game->base.tags_used & BIT(CARD_TAG_POSITION)) || (game->base.stats_named & BIT(CARD_STAT_COLUMN))) alike = 1;
    game->all_slots = run_around(0, slots);
    for (int32_t slot = 0; slot < slots; slot++) {
        game->cell_of[slot] = (Cell){slot % rules->columns, slot / rules->columns};
        game->reach_of[slot] = run_around(slot, reach);
        game->slot_run_starts |= (uint64_t)(slot % alike == 0) << slot;
        game->slot_run_ends |= (uint64_t)(slot % alike == alike - 1) << slot;
    }
}

// Leaves out the cards with a trait, unless there are no others.
static CardTemplates select_templates(const CardGame *game, Loader *loader, uint32_t types, Word unwanted) {
    const CardTemplate **items = arena_new(loader->arena, game->templates.count, sizeof(const CardTemplate *));
    uint32_t count = 0;
    for (uint32_t i = 0; items && i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        if ((types & BIT(template->type)) && !traits_have(&template->traits, unwanted)) items[count++] = template;
    }
    return count || !unwanted ? (CardTemplates){items, count} : select_templates(game, loader, types, 0);
}

// seat2 and seat3 are free for a game that has no level with so many seats.
static bool names_a_seat(const CardGame *game, const char *id) {
    int32_t most_seats = 2;
    for (uint32_t i = 0; i < game->levels.count; i++)
        most_seats = (int32_t)int_max(most_seats, ((const CardLevel *)section_at(&game->levels, i))->seat_count);
    for (int32_t seat = 0; seat < most_seats; seat++)
        if (strcmp(id, card_seat_names[seat]) == 0) return true;
    return false;
}

static void bake_templates(CardGame *game, Loader *loader) {
    for (uint32_t i = 0; i < game->templates.count; i++) {
        CardTemplate *template = section_at(&game->templates, i);
        const Definition *definition = &template->definition;
        if (strncmp(definition->id, "seat", 4) == 0 && names_a_seat(game, definition->id))
            problem_error(loader->problems, definition->source, "reserved_name",
                          "seat0, seat1 and so on name the players");
        card_template_bake(template, loader, definition->source);
        card_warn_of_unused_parts(template, loader);
    }
    cards_warn_of_blank_magic(game, loader);
    const Word token = words_find(loader->words, "token");
    game->catalog = select_templates(game, loader, ~BIT(TYPE_HERO), 0);
    game->guesses = select_templates(game, loader, ~BIT(TYPE_HERO), token);
    game->secrets = select_templates(game, loader, BIT(TYPE_SECRET), token);
}

static void bake_words(CardGame *game, Loader *loader) {
    static const char *const hit_names[HIT_CAUSE_COUNT] = {"combat", "spell", "ability", "poison", "fatigue"};
    static const char *const usual_kinds[HIT_CAUSE_COUNT] = {"physical", "magical", "magical", "poison", "pure"};
    game->spell_damage = words_find(loader->words, "spell_damage");
    game->protected_status = section_find(&game->base.statuses, words_find(loader->words, "protected"));
    for (HitCause kind = 0; kind < HIT_CAUSE_COUNT; kind++) {
        game->hit_words[kind] = words_intern(loader->words, hit_names[kind]);
        game->usual_damage[kind] = damage_type_find(&game->base.base, usual_kinds[kind]);
    }
}

static void bake_conditions_to_end(CardGame *game) {
    for (uint32_t i = 0; i < game->levels.count; i++) {
        CardLevel *level = section_at(&game->levels, i);
        level->has_conditions_to_end =
            endings_have_conditions(&game->base.endings) || endings_have_conditions(&level->shared.endings);
        for (int32_t seat = 0; seat < level->seat_count; seat++)
            level->has_conditions_to_end |= level->setups[seat].board_only;
    }
}

void cards_bake(Game *base, Loader *loader) {
    CardGame *game = (CardGame *)base;
    const uint32_t errors = loader->problems->errors;
    abilities_finish(&game->base, loader);
    if (loader->problems->errors != errors || loader->arena->failed || loader->scratch->failed) return;
    for (uint32_t i = 0; i < game->base.statuses.count; i++)
        game->changeable |= ((const Status *)section_at(&game->base.statuses, i))->changeable;
    card_zones_bake(game, loader);
    bake_words(game, loader);
    bake_board(game);
    card_abilities_bake(game, loader);
    for (CardZone zone = 0; zone < ZONE_COUNT; zone++)
        if (zone_is_pile(zone)) game->quiet_zones |= BIT(zone) & ~(game->shared_zones | game->listening_zones);
    game->has_auras = game->changeable || (game->triggers & BIT(CARD_TRIGGER_ONGOING));
    bake_templates(game, loader);
    check_triggers(&game->rules.seat, loader, json_get(loader->root, "rules"));
    if (loader->problems->errors != errors || loader->arena->failed) return;
    card_levels_bake(game, loader);
    bake_conditions_to_end(game);
    card_phases_bake(game);
    deck_rules_bake(game, loader);
    game->has_income = game_has_income(base);
    if (game->base.model.damage_kinds.count || (game->base.stats_named & game->base.armor_stat_bits))
        game->has_resistances = true;
    card_costs_check(game, loader);
    card_supplies_check(game, loader);
}
