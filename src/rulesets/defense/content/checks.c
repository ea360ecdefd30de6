// Checks of abilities and parts against whoever has them, so that nothing that a designer writes is silently idle.
#include "ability/check/mentions.h"
#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/terms.h"
#include "rulesets/defense/rules/units/stats.h"

#include <string.h>

static bool adds_to_a_stat(const Phrase *effect) {
    if (strcmp(effect->term->name, "add") != 0) return false;
    EACH(const StatChange, change, *(const StatChanges *)effect->argument)
        if (change->name.stat && change->name.stat->modifiable) return true;
    return false;
}

// An `ongoing` ability runs in each tick, so whatever adds up would do so without end.
static void check_ongoing_ability(Loader *loader, const Ability *ability, const Json *at) {
    EACH_EFFECT(effect, ability->effects, NULL) {
        const StatusGrant *grant = term_gives_status(effect->term) ? effect->argument : NULL;
        const bool is_aura = grant && !expression_is_given(&grant->duration);
        if (is_aura && grant->status->stack == STACK_ADD)
            problem_error(loader->problems, at, "conflict",
                          "\"%s\" stacks by `add`, so an aura would raise it in every tick; `separate` gives a stack "
                          "for each aura",
                          grant->status->definition.id);
        if (is_aura && expression_is_given(&defense_ability(ability)->cooldown))
            problem_warning(loader->problems, at, "conflict",
                            "an aura's status lasts one tick, so it lapses during the `cooldown`");
        if (is_aura && grant->status->shield)
            problem_warning(loader->problems, at, "conflict",
                            "an aura refills the shield of \"%s\" in every tick; give it with `every` instead",
                            grant->status->definition.id);
        if (adds_to_a_stat(effect))
            problem_warning(
                loader->problems, at, "conflict",
                "`add` is for good, and `ongoing` repeats it in every tick; for an aura, give a status with `modify`");
    }
}

// One with a trigger may be a named ability that is also used by itself.
static void warn_of_idle_sequel(Loader *loader, const Ability *ability, const Json *at) {
    EACH(const Ability *const, next, ability->then) {
        const DefenseAbility *sequel = defense_ability(*next);
        if (!(*next)->trigger.term &&
            (sequel->ranks.count || expression_is_given(&sequel->cooldown) || cost_is_given(&sequel->cost)))
            problem_warning(loader->problems, at, "unused",
                            "in `then`, an ability has no cooldown, cost or ranks; to wait, use `delay`");
    }
}

static void check_own_abilities(Loader *loader, const Definition *owner, const Abilities *abilities,
                                uint32_t triggers) {
    for (uint32_t i = 0; i < abilities->count; i++) {
        const Ability *ability = abilities->items[i];
        const Json *at = json_item(json_get(owner->source, "abilities"), i);
        const int32_t trigger = ability_trigger(ability);
        if (trigger == DEFENSE_TRIGGER_ONGOING) check_ongoing_ability(loader, ability, at);
        warn_of_idle_sequel(loader, ability, at);
        if (!((triggers >> trigger) & 1) && trigger == TRIGGER_NONE)
            problem_error(loader->problems, at, "missing_field", "it needs a `trigger`");
        else if (!((triggers >> trigger) & 1))
            problem_error(loader->problems, at, "conflict", "`trigger: %s` could never fire on \"%s\"",
                          ability->trigger.term->name, owner->id);
        else if (!ability->id &&
                 (trigger == TRIGGER_NONE || trigger == TRIGGER_ACTIVATE || defense_ability(ability)->ranks.count))
            problem_error(loader->problems, at, "missing_field", "it needs an `id`, for commands to name it by");
    }
}

static void check_status(Loader *loader, const Status *status) {
    const uint32_t never = 1 << TRIGGER_NONE | 1 << TRIGGER_ACTIVATE | 1 << DEFENSE_TRIGGER_READY |
                           1 << DEFENSE_TRIGGER_CAST | 1 << DEFENSE_TRIGGER_SPAWN | 1 << DEFENSE_TRIGGER_LAND;
    check_own_abilities(loader, &status->definition, &status->abilities, ~never);
    for (uint32_t i = 0; i < status->abilities.count; i++) {
        const DefenseAbility *ability = defense_ability(status->abilities.items[i]);
        if (ability->ranks.count ||
            (expression_is_given(&ability->cooldown) && ability_trigger(&ability->base) != DEFENSE_TRIGGER_EVERY))
            problem_error(loader->problems, json_item(json_get(status->definition.source, "abilities"), i), "conflict",
                          "a status's ability has no ranks, and a cooldown only as the period of `every`");
    }
}

static void warn_of_ranks(Loader *loader, const Definition *owner, const Abilities *abilities) {
    for (uint32_t i = 0; i < abilities->count; i++)
        if (defense_ability(abilities->items[i])->ranks.count)
            problem_warning(loader->problems, json_item(json_get(owner->source, "abilities"), i), "unused",
                            "only towers and heroes gain ranks, so it never fires on \"%s\"", owner->id);
}

static void warn_of_hero_requirements(Loader *loader, const Template *hero) {
    for (uint32_t i = 0; i < hero->abilities.count; i++)
        EACH(const Rank, rank, defense_ability(hero->abilities.items[i])->ranks)
            if (rank->rules.when.count || rank->rules.limit)
                problem_warning(loader->problems, json_item(json_get(hero->definition.source, "abilities"), i),
                                "unused", "a rank's `if` and `limit` are for towers; a hero's needs only its `level`");
}

// A part of a template that only some roles use.
typedef struct PartUse {
    const char *name;
    uint32_t roles;
    const char *reason; // why it does nothing on the others
} PartUse;

enum { FIGHTER_ROLES = 1 << ROLE_SOLDIER | 1 << ROLE_HERO, LIVING_ROLES = 1 << ROLE_ENEMY | FIGHTER_ROLES };

static const PartUse part_uses[] = {
    {"motion", LIVING_ROLES | 1 << ROLE_OBJECT, "only enemies, soldiers, heroes and objects move"},
    {"bounty", 1 << ROLE_ENEMY, "only an enemy pays a bounty or costs lives"},
    {"armor", LIVING_ROLES, "only what has `health` takes damage"},
    {"evasion", LIVING_ROLES, "only what has `health` is attacked"},
    {"melee_evasion", LIVING_ROLES, "only what has `health` is attacked"},
    {"blocking", LIVING_ROLES, "only what has `health` blocks, or is blocked"},
};

static const Template *base_of(Loader *loader, const Section *templates, const Template *template) {
    const Json *written = json_get(json_get(loader->root, "templates"), template->definition.id);
    const char *id = json_string(json_get(written, "base"));
    return id ? section_find(templates, words_find(loader->words, id)) : NULL;
}

// A soldier made from an enemy inherits its bounty, and its author need not remove that.
static bool inherits_from_a_user(Loader *loader, const Section *templates, const Template *template,
                                 const PartUse *use) {
    for (const Template *base = base_of(loader, templates, template); base; base = base_of(loader, templates, base))
        if (((use->roles >> base->role) & 1) && json_get(base->definition.source, use->name)) return true;
    return false;
}

static void warn_of_idle_parts(Loader *loader, const Section *templates, const Template *template) {
    for (const PartUse *use = part_uses; use < part_uses + COUNT_OF(part_uses); use++) {
        const Json *part = json_get(template->definition.source, use->name);
        if (!part || part->type == JSON_NULL || ((use->roles >> template->role) & 1)) continue;
        if (use->roles == LIVING_ROLES && template->health) continue; // a tower that has it
        if (inherits_from_a_user(loader, templates, template, use)) continue;
        problem_warning(loader->problems, part, "unused", "`%s` does nothing on the %s \"%s\": %s", use->name,
                        role_names[template->role], template->definition.id, use->reason);
    }
}

static void check_template_uses(Loader *loader, const Section *templates, const Template *template, bool is_a_base) {
    const bool can_be_cast = template->role == ROLE_SPELL || template->role == ROLE_OBJECT;
    check_own_abilities(loader, &template->definition, &template->abilities,
                        ~(1U << TRIGGER_NONE | (uint32_t)!can_be_cast << DEFENSE_TRIGGER_CAST));
    if (is_a_base && !template->tower) return; // it may be incomplete, and what inherits from it is checked
    if (!template->tower && !template->hero) warn_of_ranks(loader, &template->definition, &template->abilities);
    if (template->hero) warn_of_hero_requirements(loader, template);
    if (template->spell && !template->abilities.count)
        problem_warning(loader->problems, json_get(template->definition.source, "spell"), "unused",
                        "a spell with no `abilities` does nothing; give it one with `trigger: cast`");
    warn_of_idle_combat(loader, template);
    warn_of_idle_parts(loader, templates, template);
}

// Not of one that inherits it, as a base may set it for all towers.
static void warn_of_idle_max_tiers(Loader *loader, const Template *template, bool heirs_may_have_paths) {
    const Json *own = json_get(json_get(json_get(loader->root, "templates"), template->definition.id), "tower");
    if (!template->tower->paths.count && template->tower->max_tiers.count && json_gives(own, "max_tiers") &&
        !heirs_may_have_paths)
        problem_warning(loader->problems, json_get(own, "max_tiers"), "unused",
                        "`max_tiers` limits upgrade `paths`, and \"%s\" has none", template->definition.id);
}

static bool is_blank_tower(const Template *template) {
    if (template->ranged || template->barracks || template->health || template->abilities.count) return false;
    if (template->tower->upgrades.count || template->tower->paths.count) return false;
    return !template->traits.count && !template->stats.count && !json_get(template->definition.source, "data");
}

// A blank tower is a wall in a maze. Elsewhere it may be meant to be counted, and then something tells it from others.
static void check_towers(Loader *loader, const DefenseGame *game, const bool *is_a_base) {
    static const char *const keys[] = {"template", "owned", "summon", NULL};
    const bool has_maze = game_has_maze(game);
    bool has_paths = false;
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Template *template = section_at(&game->templates, i);
        has_paths |= template->tower && template->tower->paths.count;
    }
    const bool *is_named = NULL;
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Template *template = section_at(&game->templates, i);
        if (!template->tower) continue;
        warn_of_idle_max_tiers(loader, template, is_a_base[i] && has_paths);
        if (is_a_base[i] || has_maze || game->base.base.hooks.count || !is_blank_tower(template)) continue;
        if (!is_named) is_named = names_under_keys(loader, keys);
        if (!is_named || is_named[template->definition.word]) continue;
        problem_warning(loader->problems, template->definition.source, "unused",
                        "the tower \"%s\" has no attack, `barracks`, `health` or `abilities`, so it does nothing; if "
                        "it is meant to be blank, give it a trait",
                        template->definition.id);
    }
}

static void check_templates(Loader *loader, const DefenseGame *game) {
    const Section *templates = &game->templates;
    const bool *is_a_base = section_find_bases(loader, "templates", templates);
    if (!is_a_base) return;
    for (uint32_t i = 0; i < templates->count; i++)
        check_template_uses(loader, templates, section_at(templates, i), is_a_base[i]);
    if (!loader->problems->errors) check_towers(loader, game, is_a_base);
}

static bool gains_without_limit(const DefenseGame *game, const Phrase *effect) {
    if (!phrase_is(effect, "gain")) return false;
    const Cost *gain = effect->argument;
    const Resource *gold = game->base.model.all_resources[0];
    if (!gain->amount.phrase.term && gain->amount.constant > 0 && gold->max == NUM_LIMIT) return true;
    EACH(const StatChange, part, gain->others)
        if (!part->amount.phrase.term && part->amount.constant > 0 && part->name.resource &&
            part->name.resource->max == NUM_LIMIT)
            return true;
    return false;
}

// Any condition, target or expression may be what holds the payments back, so only a plain one is warned of.
static void warn_of_endless_income(Loader *loader, const DefenseGame *game, const Definition *owner,
                                   const Abilities *abilities, const DefenseLevel *level) {
    for (uint32_t i = 0; i < abilities->count; i++) {
        const Ability *ability = abilities->items[i];
        if (ability_trigger(ability) != DEFENSE_TRIGGER_EVERY || ability->when.count || ability->where.count ||
            (ability->target.term && !phrase_is(&ability->target, "self")) || ability->chance.phrase.term)
            continue;
        bool pays = false, only_pays = !ability->then.count;
        EACH(const Phrase, effect, ability->effects) {
            pays |= gains_without_limit(game, effect);
            only_pays &= phrase_is(effect, "gain") || phrase_is(effect, "signal");
        }
        if (pays && only_pays && !defense_ability(ability)->ranks.count)
            problem_warning(loader->problems, json_item(json_get(owner->source, "abilities"), i), "conflict",
                            "the first wave of \"%s\" waits to be called, and until then this pays without end; add "
                            "`if: [{at_least: [wave, 1]}]`",
                            level->definition.id);
    }
}

static bool first_wave_waits_for_call(const DefenseLevel *level) {
    return level->waves.count &&
           (!level->rules.auto_start_first || (wave_waits_for(level, &level->waves.items[0]) & WAIT_FOR_CALL));
}

// Follows each tower that can be had before the first wave, once, through its upgrades.
static void check_early_income(Loader *loader, const DefenseGame *game) {
    bool *is_listed = arena_new(loader->scratch, game->templates.count, sizeof(bool));
    const Template **towers = arena_new(loader->scratch, game->templates.count, sizeof(const Template *));
    if (!is_listed || !towers) return;
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const DefenseLevel *level = section_at(&game->levels, i);
        if (!first_wave_waits_for_call(level)) continue;
        warn_of_endless_income(loader, game, &level->definition, &level->abilities, level);
        uint32_t count = 0;
        for (uint32_t next = 0; next <= count; next++) {
            const TemplateList *offered = next ? &towers[next - 1]->tower->upgrades : &level->towers;
            EACH(const Template *const, listed, *offered) {
                const Template *tower = *listed;
                if (!tower->tower || tower->tower->rules.when.count || is_listed[tower->definition.index]) continue;
                is_listed[tower->definition.index] = true;
                towers[count++] = tower;
                if (!tower->lifetime)
                    warn_of_endless_income(loader, game, &tower->definition, &tower->abilities, level);
            }
        }
    }
}

void owners_check(Loader *loader, const DefenseGame *game) {
    check_templates(loader, game);
    check_early_income(loader, game);
    for (uint32_t i = 0; i < game->base.statuses.count; i++) check_status(loader, section_at(&game->base.statuses, i));
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const DefenseLevel *level = section_at(&game->levels, i);
        check_own_abilities(loader, &level->definition, &level->abilities,
                            1 << TRIGGER_NONE | 1 << TRIGGER_ACTIVATE | 1 << TRIGGER_EVENT |
                                1 << DEFENSE_TRIGGER_READY | 1 << DEFENSE_TRIGGER_EVERY | 1 << DEFENSE_TRIGGER_ONGOING |
                                1 << DEFENSE_TRIGGER_SPAWN);
        warn_of_ranks(loader, &level->definition, &level->abilities);
    }
}
