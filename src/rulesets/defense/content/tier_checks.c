// Warnings of tiers that modify what their tower does not have, or what nothing reads.
#include "ability/load/loading.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/units/stats.h"

static bool key_is(const Json *value, const char *key) {
    return value && value->key && strcmp(value->key, key) == 0;
}

// A list of one modifier may be written without its brackets.
static bool names_modified_stat(const Json *name) {
    const Json *modifier = key_is(name, "stat") ? name->parent : NULL;
    return modifier && (key_is(modifier, "modify") || key_is(modifier->parent, "modify"));
}

// Why a built-in stat cannot matter to the tower, or NULL if it can.
static const char *why_stat_is_idle(const Template *tower, const Stat *stat) {
    if (tower->abilities.count || tower->barracks) return NULL; // those may read it
    switch (stat - defense_stats) {
    case DEFENSE_STAT_RANGE:
    case DEFENSE_STAT_COOLDOWN:
    case DEFENSE_STAT_DAMAGE:
    case DEFENSE_STAT_OUTPUT: return NULL;
    case DEFENSE_STAT_SPEED: return "a tower does not move; to fire faster, multiply \"cooldown\" by less than 1";
    case DEFENSE_STAT_MELEE_COOLDOWN: return "a tower has no melee attack";
    case DEFENSE_STAT_BOUNTY: return "only an enemy pays a bounty";
    default: return tower->health ? NULL : "the tower has no `health`";
    }
}

static void check_tier_modifiers(Loader *loader, const Template *tower, const Tier *tier, const Json *source,
                                 const bool *is_read) {
    for (uint32_t i = 0; i < tier->modify.count; i++) {
        const StatName *name = &tier->modify.items[i].name;
        const Json *at = json_item(json_get(source, "modify"), i);
        const char *text = words_text(loader->words, name->word);
        const char *why = name->stat ? why_stat_is_idle(tower, name->stat) : NULL;
        if (why) problem_warning(loader->problems, at, "unused", "modifying \"%s\" does nothing: %s", text, why);
        if (!name->stat && !is_read[name->word] && counter_values_find(&tower->stats, name->word))
            problem_warning(loader->problems, at, "unused",
                            "nothing reads the counter \"%s\", so this does nothing; name it in an attack or an "
                            "ability, as in `count: %s`",
                            text, text);
    }
}

void tiers_check(Loader *loader, const DefenseGame *game) {
    const AbilityLoading *loading = ability_loading(loader);
    if (!loading || loader->problems->errors || game->base.base.hooks.count) return;
    bool *is_read = arena_new(loader->scratch, loader->words->entries.count, sizeof *is_read);
    if (!is_read) return;
    EACH(const CounterUse, use, loading->counter_uses)
        is_read[use->name] |= use->role == COUNTER_READ && !names_modified_stat(use->at);
    for (uint32_t i = 0; i < game->templates.count; i++) {
        const Template *template = section_at(&game->templates, i);
        for (uint32_t j = 0; template->tower && j < template->tower->paths.count; j++) {
            const UpgradePath *path = section_at(&template->tower->paths, j);
            for (uint32_t k = 0; k < path->tiers.count; k++)
                check_tier_modifiers(loader, template, &path->tiers.items[k], tier_source(path, k), is_read);
        }
    }
}
