// Warns of what a card is given and could never use.
#include "rulesets/cards/content/terms.h"
#include "rulesets/cards/rules/card.h"

static void warn_unused_card_part(Loader *loader, const Json *at, const char *message) {
    problem_warning(loader->problems, at, "unused", "%s", message);
}

static void warn_of_stats(const CardTemplate *template, Loader *loader) {
    const Json *source = template->definition.source, *attack = json_get(source, "attack");
    if (template->attack && (template->type == TYPE_SPELL || template->type == TYPE_SECRET))
        warn_unused_card_part(loader, attack, "a spell or a secret never attacks; give it an ability with `damage`");
    const Json *kind = json_get(source, "damage_kind");
    if (kind && template->type > TYPE_ARTIFACT)
        warn_unused_card_part(loader, kind, "this is the kind of its attack; give its `damage` effect a `kind`");
    const Json *resistance = json_get(source, "armor") ? json_get(source, "armor") : json_get(source, "immune");
    if (resistance && template->type > TYPE_ARTIFACT)
        warn_unused_card_part(loader, resistance, "only a character, an artifact or a seat takes damage");
    if (!template->attack && !template->health) return;
    const Json *at = template->attack ? attack : json_get(source, "health");
    if (template->type == TYPE_EQUIPMENT)
        warn_unused_card_part(loader, at,
                              "this does not pass to the bearer; give it an `ongoing` ability with `target: bearer`");
    if (template->type == TYPE_HERO)
        warn_unused_card_part(loader, at, "a hero does not fight; a seat's `health` is set in the level");
}

static bool effect_adds_a_fraction(const Phrase *effect) {
    if (!phrase_is(effect, "add")) return false;
    EACH(const StatChange, change, *(const StatChanges *)effect->argument)
        if (change->name.stat && change->name.stat->set && change->amount.constant % NUM_ONE) return true;
    return false;
}

static void warn_of_ability(const CardTemplate *template, const Ability *ability, Loader *loader, const Json *at) {
    const bool waits_in_play = !card_ability(ability)->zones && ability_trigger(ability) != CARD_TRIGGER_PLAY;
    if (template->type == TYPE_SPELL && waits_in_play && ability->trigger.term &&
        ability_trigger(ability) != CARD_TRIGGER_DEATH)
        problem_warning(loader->problems, at, "unused", "`trigger: %s` never fires on the spell \"%s\"",
                        ability->trigger.term->name, template->definition.id);
    EACH(const Phrase, effect, ability->effects)
        if (ability_trigger(ability) == CARD_TRIGGER_ONGOING && effect_adds_a_fraction(effect))
            warn_unused_card_part(loader, at, "a card's stats are whole numbers, and an aura carries no fraction");
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "once_per_turn"))
            warn_unused_card_part(loader, at, "`once_per_turn` is spent only under `if`");
}

// As a base, in a condition, or as what an effect makes. `key` is that of the value, or of the list that it is in.
static bool content_refers_to(const Json *value, const char *key, const char *id) {
    static const char *const keys[] = {"base", "template", "create", "transform", NULL};
    if (value->type == JSON_STRING) return key && strcmp(value->text, id) == 0 && choice_find(keys, key) >= 0;
    for (uint32_t i = 0; (value->type == JSON_ARRAY || value->type == JSON_OBJECT) && i < value->count; i++)
        if (content_refers_to(value->items[i], value->type == JSON_ARRAY ? key : value->items[i]->key, id)) return true;
    return false;
}

// A blank card may be meant to score or to clog a deck, and then something tells it from others.
static void warn_of_blank_magic(const CardTemplate *template, Loader *loader) {
    const Definition *definition = &template->definition;
    if (template->type != TYPE_SPELL && template->type != TYPE_SECRET) return;
    if (template->abilities.count || template->actions.count || template->statuses.count) return;
    if (template->traits.count || template->stats.count || json_get(definition->source, "data")) return;
    if (definition->index >= PROBLEM_LIMIT) return; // each search reads the whole game
    if (!content_refers_to(loader->root, NULL, definition->id))
        problem_warning(
            loader->problems, definition->source, "unused",
            "the %s \"%s\" has no `abilities`, so it does nothing; if it is meant to be blank, give it a trait",
            card_type_names[template->type], definition->id);
}

void card_warn_of_unused_parts(const CardTemplate *template, Loader *loader) {
    const Json *abilities = json_get(template->definition.source, "abilities");
    warn_of_stats(template, loader);
    if (!template->attack) warn_of_blank_magic(template, loader);
    for (uint32_t i = 0; i < template->abilities.count; i++)
        warn_of_ability(template, template->abilities.items[i], loader, json_item(abilities, i));
    if ((template->flags & TARGETED_AS_PRINTED) && !template->filter.possible)
        warn_unused_card_part(loader, abilities,
                              "a card has one `chosen` target, and nothing meets every `where`; use `ask` for another");
}
