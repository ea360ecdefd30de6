// Warns of what a card is given and could never use.
#include "ability/check/mentions.h"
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

static bool is_below_a_half(const Expression *amount) {
    return !amount->phrase.term && amount->constant > 0 && amount->constant < NUM_ONE / 2;
}

static bool effect_rounds_to_nothing(const Phrase *effect) {
    if (phrase_is(effect, "damage")) return is_below_a_half(&((const DamageEffect *)effect->argument)->max);
    return phrase_is(effect, "heal") && is_below_a_half(&((const HealEffect *)effect->argument)->amount);
}

// A spell may be meant to change its own cost, a number that it reads, or how it deals its damage.
static bool effect_is_lost_on_a_spell(const CardTemplate *spell, const Phrase *effect) {
    if (phrase_is(effect, "status")) {
        const Status *status = ((const StatusGrant *)effect->argument)->status;
        EACH(const Modifier, modifier, status->modify)
            if (modifier->name.stat == &card_stats[CARD_STAT_COST]) return false;
        EACH(const Ability *const, ability, status->abilities)
            if (card_ability(*ability)->zones) return false;
        return !(status->flags & (KEYWORD_DEATHTOUCH | KEYWORD_SIPHON));
    }
    if (!phrase_is(effect, "add")) return false;
    EACH(const StatChange, change, *(const StatChanges *)effect->argument) {
        const Stat *stat = change->name.whose == WHOSE_BARE ? change->name.stat : NULL;
        const bool is_for_combat = stat == &card_stats[CARD_STAT_ATTACK] || stat == &card_stats[CARD_STAT_HEALTH] ||
                                   stat == &card_stats[CARD_STAT_MAX_HEALTH];
        if (is_for_combat && !json_mentions(spell->definition.source, stat->name)) return true;
    }
    return false;
}

static bool aims_at_enemies(const Ability *ability) {
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "enemy")) return true;
    return ability->target.term && phrase_is(&ability->target, "opponent");
}

// The name of what it gives and a refill then takes away, or NULL.
static const char *refilled_gain(const Phrase *effect) {
    if (phrase_is(effect, "mana")) return ((const ManaEffect *)effect->argument)->amount.constant > 0 ? "mana" : NULL;
    if (!phrase_is(effect, "gain")) return NULL;
    const Cost *gain = effect->argument;
    EACH(const StatChange, part, gain->others) {
        const Resource *resource = part->name.resource;
        if (resource && resource->refill != NO_REFILL && resource->every <= 1) return resource->definition.id;
    }
    return gain->amount.constant > 0 ? "mana" : NULL;
}

// Whether it gives, for this turn only, a status that matters only on another seat's turn.
static bool status_ends_too_soon(const CardGame *game, const Ability *ability, const Phrase *effect) {
    const StatusGrant *grant = phrase_is(effect, "status") ? effect->argument : NULL;
    if (!grant || !expression_is_one(&grant->duration)) return false;
    const Status *status = grant->status;
    if (status->modify.count || status->abilities.count) return false;
    if (status->shield)
        return !status->flags && !game->rules.seats_attack && ability->target.term &&
               phrase_is(&ability->target, "owner");
    const uint32_t for_its_turn = KEYWORD_PARALYSED | KEYWORD_POISONED | KEYWORD_SLEEP;
    return aims_at_enemies(ability) && status->flags && !(status->flags & ~for_its_turn);
}

// For an ability that a command sets off, and so on its own seat's turn.
static void warn_of_commanded_effects(const CardTemplate *template, const Ability *ability, Loader *loader) {
    const bool is_of_spell = template->type == TYPE_SPELL && !ability->target.term;
    EACH_EFFECT(effect, ability->effects, NULL) {
        const char *refilled = aims_at_enemies(ability) ? refilled_gain(effect) : NULL;
        if (refilled) {
            problem_warning(loader->problems, effect->source, "unused",
                            "`%s` is for the target's seat, an enemy whose %s is refilled before it can spend any",
                            effect->term->name, refilled);
            problem_hint(loader->problems, "for your own seat, put it under `then`");
        } else if (is_of_spell && effect_is_lost_on_a_spell(template, effect)) {
            problem_warning(loader->problems, effect->source, "unused",
                            "with no `target`, `%s` is aimed at the spell \"%s\" itself, and does nothing for it",
                            effect->term->name, template->definition.id);
            problem_hint(loader->problems, "give it a `target`, such as `owner` or `chosen`");
        } else if (status_ends_too_soon(loader->context, ability, effect)) {
            warn_unused_card_part(loader, effect->source,
                                  "a `duration` of 1 ends with this turn, before any enemy acts; write 2 for it to "
                                  "cover the next seat's turn");
        } else if (effect_rounds_to_nothing(effect)) {
            problem_warning(loader->problems, effect->source, "unused",
                            "`%s` is rounded to whole points, so by itself this amount changes nothing",
                            effect->term->name);
        }
    }
}

static void warn_of_moves(const Abilities *moves, Loader *loader) {
    EACH(const Ability *const, move, *moves) {
        if ((*move)->target.term) continue;
        EACH_EFFECT(effect, (*move)->effects, NULL) {
            if (phrase_is(effect, "damage"))
                problem_warning(loader->problems, effect->source, "conflict",
                                "with no `target` this move damages the card that makes it; try `target: opponent`, "
                                "or say `target: self`");
        }
    }
}

static void warn_of_combat_keywords(const CardTemplate *template, Loader *loader) {
    if (template->type != TYPE_SPELL && template->type != TYPE_SECRET) return;
    const uint32_t for_combat = KEYWORD_LIFESTEAL | KEYWORD_DRAIN | KEYWORD_TRAMPLE;
    EACH(const PrintedStatus, printed, template->statuses) {
        const Status *status = printed->status;
        if (!(status->flags & for_combat) || (status->flags & ~for_combat) || status->modify.count) continue;
        problem_warning(loader->problems, json_get(template->definition.source, "statuses"), "unused",
                        "\"%s\" works only in combat, and a %s never attacks", status->definition.id,
                        card_type_names[template->type]);
        if (!(status->flags & KEYWORD_TRAMPLE))
            problem_hint(loader->problems, "for life steal on an ability, define a status with `siphon: true`");
    }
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
    const bool is_commanded =
        ability_trigger(ability) == CARD_TRIGGER_PLAY || ability_trigger(ability) == TRIGGER_ACTIVATE;
    if (is_commanded && card_ability(ability)->by.seats == BY_OWNER)
        warn_of_commanded_effects(template, ability, loader);
    EACH(const Phrase, condition, ability->where)
        if (phrase_is(condition, "once_per_turn"))
            warn_unused_card_part(loader, at, "`once_per_turn` is spent only under `if`");
}

static bool is_blank_magic(const CardTemplate *template) {
    if (template->type != TYPE_SPELL && template->type != TYPE_SECRET) return false;
    if (template->attack || template->abilities.count || template->actions.count || template->statuses.count)
        return false;
    return !template->traits.count && !template->stats.count && !json_get(template->definition.source, "data");
}

// A blank card may be meant to score or to clog a deck, and then something tells it from others.
void cards_warn_of_blank_magic(const CardGame *game, Loader *loader) {
    static const char *const keys[] = {"base", "template", "create", "transform", NULL};
    const bool *is_named = NULL;
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const CardTemplate *template = section_at(&game->templates, i);
        if (!is_blank_magic(template)) continue;
        if (!is_named) is_named = names_under_keys(loader, keys);
        if (!is_named || is_named[template->definition.word]) continue;
        problem_warning(
            loader->problems, template->definition.source, "unused",
            "the %s \"%s\" has no `abilities`, so it does nothing; if it is meant to be blank, give it a trait",
            card_type_names[template->type], template->definition.id);
    }
}

void card_warn_of_unused_parts(const CardTemplate *template, Loader *loader) {
    const Json *abilities = json_get(template->definition.source, "abilities");
    warn_of_stats(template, loader);
    warn_of_combat_keywords(template, loader);
    if (template->intents) {
        warn_of_moves(&template->intents->first, loader);
        warn_of_moves(&template->intents->moves, loader);
    }
    for (uint32_t i = 0; i < template->abilities.count; i++)
        warn_of_ability(template, template->abilities.items[i], loader, json_item(abilities, i));
    if ((template->flags & TARGETED_AS_PRINTED) && !template->filter.possible)
        warn_unused_card_part(loader, abilities,
                              "a card has one `chosen` target, and nothing meets every `where`; use `ask` for another");
}
