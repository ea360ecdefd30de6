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

static void warn_of_ability(const CardTemplate *template, const Ability *ability, Loader *loader, const Json *at) {
    const bool waits_in_play = !card_ability(ability)->zones && ability_trigger(ability) != CARD_TRIGGER_PLAY;
    if (template->type == TYPE_SPELL && waits_in_play && ability->trigger.term &&
        ability_trigger(ability) != CARD_TRIGGER_DEATH)
        problem_warning(loader->problems, at, "unused", "`trigger: %s` never fires on the spell \"%s\"",
                        ability->trigger.term->name, template->definition.id);
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "once_per_turn"))
            warn_unused_card_part(loader, at, "`once_per_turn` is spent only under `if`");
}

void card_warn_of_unused_parts(const CardTemplate *template, Loader *loader) {
    const Json *abilities = json_get(template->definition.source, "abilities");
    warn_of_stats(template, loader);
    for (uint32_t i = 0; i < template->abilities.count; i++)
        warn_of_ability(template, template->abilities.items[i], loader, json_item(abilities, i));
    if ((template->flags & TARGETED_AS_PRINTED) && !template->filter.possible)
        warn_unused_card_part(loader, abilities,
                              "a card has one `chosen` target, and nothing meets every `where`; use `ask` for another");
}
