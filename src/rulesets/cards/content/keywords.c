// Statuses: the flags that the rules know, and those that every game has.
#include "rulesets/cards/content/content.h"

// Players read these texts too, so `detail` keeps each in a build that has no help.
#define KEYWORD(name, flag, text) \
    { name, STATUS_FLAG(flag), .help = (text), .detail = (text) }

static const Field card_status_fields[] = {
    KEYWORD("stealth", KEYWORD_STEALTH,
            "The enemy cannot attack or choose it, and its protection is off. Ends as it attacks."),
    KEYWORD("invincible", KEYWORD_INVINCIBLE, "Takes no damage and cannot be destroyed."),
    KEYWORD("shell", KEYWORD_SHELL, "Stops one hit, and then ends."),
    KEYWORD("protection", KEYWORD_PROTECTION, "Its seat, and its allies without protection, cannot be attacked."),
    KEYWORD("protected", KEYWORD_PROTECTED, "Cannot be attacked."),
    KEYWORD("flying", KEYWORD_FLYING, "Its attacks ignore protection."),
    KEYWORD("armor", KEYWORD_ARMOR, "Each combat hit on it is lower by the status's value."),
    KEYWORD("spell_immune", KEYWORD_SPELL_IMMUNE, "Spells and secrets cannot choose or damage it."),
    KEYWORD("deathtouch", KEYWORD_DEATHTOUCH, "Any damage that it lands kills a character."),
    KEYWORD("fury", KEYWORD_FURY, "Its first attack each turn does not exhaust it."),
    KEYWORD("intimidate", KEYWORD_INTIMIDATE, "Is not hit back when it attacks."),
    KEYWORD("trample", KEYWORD_TRAMPLE, "When it attacks, damage beyond the defender's health goes to that seat."),
    KEYWORD("lifesteal", KEYWORD_LIFESTEAL,
            "Its seat heals by the combat damage that it lands, up to the victim's health."),
    KEYWORD("silenced", KEYWORD_SILENCED, "Its own abilities are off."),
    KEYWORD("paralysed", KEYWORD_PARALYSED, "Cannot attack, move or be used."),
    KEYWORD("poisoned", KEYWORD_POISONED, "Takes the status's value as damage at the start of its seat's turn."),
    KEYWORD("sleep", KEYWORD_SLEEP, "Is not readied. Ends when damage lands."),
    KEYWORD("haste", KEYWORD_HASTE, "Entering the board does not exhaust it."),
    KEYWORD("drain", KEYWORD_DRAIN, "When it attacks, its seat heals by all the damage that it lands."),
    KEYWORD("siphon", KEYWORD_SIPHON,
            "Its seat heals by the damage that its abilities land, up to the victim's health."),
};

// What is left of a card's health follows from its maximum, so that is what a modifier of health changes.
static void finish_card_status(Loader *loader, const Json *value, void *object) {
    (void)loader, (void)value;
    Status *status = object;
    EACH(const Modifier, modifier, status->modify) {
        if (modifier->name.stat != &card_stats[CARD_STAT_HEALTH]) continue;
        ((Modifier *)modifier)->name.stat = &card_stats[CARD_STAT_MAX_HEALTH];
        status->modified |= BIT(CARD_STAT_MAX_HEALTH);
    }
}

const Shape card_status_shape = {"status", "A lasting effect on a card or a seat.",
                                 SHAPE_OF(Status, card_status_fields), .base = &status_shape,
                                 .finish = finish_card_status};

#define BUILT_IN(id, members) "\"" id "\": {\"stack\": \"add\", " members "}"
#define ADDS(id, stat) BUILT_IN(id, "\"modify\": [{\"stat\": \"" stat "\", \"add\": \"value\"}]")
#define FLAGS(id, total) BUILT_IN(id, "\"" id "\": true, \"ai_value\": " #total)

// clang-format off
static const char built_in_card_statuses[] = "{"
    ADDS("add_attack", "attack") ","
    ADDS("add_health", "health") ","
    ADDS("add_cost", "cost") ","
    FLAGS("stealth", 0.3) ","
    FLAGS("invincible", 2) ","
    FLAGS("shell", 0.6) ","
    FLAGS("protection", 0.4) ","
    FLAGS("protected", 0) ","
    FLAGS("flying", 0.3) ","
    FLAGS("armor", 0.4) ","
    FLAGS("spell_immune", 0.2) ","
    FLAGS("deathtouch", 0.7) ","
    FLAGS("fury", 0.6) ","
    FLAGS("intimidate", 0.5) ","
    FLAGS("trample", 0.2) ","
    FLAGS("lifesteal", 0.4) ","
    FLAGS("silenced", -0.2) ","
    FLAGS("paralysed", -0.8) ","
    FLAGS("poisoned", -0.6) ","
    FLAGS("sleep", -0.8) ","
    FLAGS("haste", 0) ","
    FLAGS("drain", 0.4) "}";
// clang-format on

// Games have their own meanings for these two words, so a status of such a name starts from nothing.
static bool keyword_is_replaceable(const char *id) {
    return strcmp(id, "haste") == 0 || strcmp(id, "drain") == 0;
}

const Json *cards_add_keywords(Loader *loader, const Json *game) {
    const Json *own = json_get(game, "statuses");
    if (json_is(own, JSON_NULL)) own = NULL;
    if (!json_is(game, JSON_OBJECT) || (own && own->type != JSON_OBJECT)) return game;
    const Json *statuses =
        json_parse(loader->scratch, built_in_card_statuses, sizeof built_in_card_statuses - 1, 0, loader->problems);
    if (!statuses) return NULL;
    const Json **items =
        arena_new(loader->scratch, (size_t)statuses->count + (own ? own->count : 0), sizeof(const Json *));
    Json *merged = json_new(loader->scratch, JSON_OBJECT, NULL, own ? own : game);
    if (!items || !merged) return NULL;
    uint32_t count = 0;
    for (; count < statuses->count; count++) {
        const Json *usual = statuses->items[count], *changes = json_get(own, usual->key);
        if (!changes || changes->type == JSON_NULL)
            items[count] = usual;
        else
            items[count] =
                keyword_is_replaceable(usual->key) ? changes : json_merge_patch(loader->scratch, usual, changes);
    }
    for (uint32_t i = 0; own && i < own->count; i++)
        if (!json_get(statuses, own->items[i]->key)) items[count++] = own->items[i];
    if (loader->scratch->failed) return NULL;
    json_set_items(loader->scratch, merged, items, count);
    return json_with(loader->scratch, game, "statuses", merged);
}
