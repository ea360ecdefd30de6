// The rules by which a player builds a deck. No game reads them; the lab's search for decks does.
#include "rulesets/cards/content/content.h"

enum { FACTION_LIMIT = 32 }; // so that one mask holds a card's

static const Field copy_limit_fields[] = {
    {"where", PHRASES(PART_CONDITION), AT(CopyLimit, where), "Which cards.", .flags = FIELD_REQUIRED},
    {"copies", FIELD_INT, AT(CopyLimit, copies), "The most of each; 0 bans them.", .max = DECK_LIMIT,
     .flags = FIELD_REQUIRED},
};

static const Shape copy_limit_shape = {"copy_limit", "Cards with a limit of their own.",
                                       SHAPE_OF(CopyLimit, copy_limit_fields)};

static const Field deck_rule_fields[] = {
    {"size", FIELD_INT, AT(DeckRules, size), "Cards in a deck; 0 is as many as the level deals seat 0.",
     .max = DECK_LIMIT},
    {"copies", FIELD_INT, AT(DeckRules, copies),
     "The most of one card; 0 is the most that any of the game's decks has.", .max = DECK_LIMIT},
    {"limits", FIELD_LIST, AT(DeckRules, limits), "Exceptions to `copies`. The first that fits a card applies.",
     ITEMS(CopyLimit, FIELD_STRUCT, .shape = &copy_limit_shape)},
    {"factions", FIELD_LIST, AT(DeckRules, factions), "The traits that are factions. A card with none suits any deck.",
     ITEMS(Word, TESTED_TRAIT)},
    {"max_factions", FIELD_INT, AT(DeckRules, max_factions), "How many a deck and its hero may have between them.",
     .initial = 1, .min = 1, .max = FACTION_LIMIT},
};

static void finish_deck_rules(Loader *loader, const Json *value, void *object) {
    const DeckRules *rules = object;
    if (rules->factions.count > FACTION_LIMIT)
        problem_error(loader->problems, json_get(value, "factions"), "limit", "more than the limit of %d factions",
                      FACTION_LIMIT);
    if (!rules->factions.count && json_get(value, "max_factions"))
        problem_error(loader->problems, json_get(value, "max_factions"), "no_effect",
                      "`max_factions` does nothing without `factions`");
}

const Shape deck_rules_shape = {"deck_rules", "What a deck that a player builds may hold.",
                                SHAPE_OF(DeckRules, deck_rule_fields), .finish = finish_deck_rules};

void deck_rules_bake(CardGame *game, Loader *loader) {
    const Json *source = json_get(json_get(json_get(loader->root, "rules"), "deck_rules"), "limits");
    const DeckRules *rules = &game->rules.deck_rules;
    for (uint32_t index = 0; index < rules->limits.count; index++) {
        CopyLimit *limit = (CopyLimit *)&rules->limits.items[index];
        const Json *written = json_is(source, JSON_ARRAY) && index < source->count ? source->items[index] : source;
        limit->cards = card_templates_meeting(game, loader, &limit->where, written);
        if (!limit->cards.count) problem_error(loader->problems, written, "empty", "no template meets this `where`");
    }
}
