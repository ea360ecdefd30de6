// The stats and counters of a stand-in: its template's, as its tiers modify them.
#include "rulesets/defense/rules/units/stand_in.h"

#include "rulesets/defense/rules/purchases/tiers.h"
#include "rulesets/defense/rules/units/cooldowns.h"
#include "rulesets/defense/rules/units/stats.h"

StandIn stand_in_for_tower(Battle *battle, const Unit *tower, const Template *template) {
    StandIn stand_in = stand_in_new(template);
    if (template->tower->paths.count) stand_in.tiers = tower_tiers_as(battle, tower, template->tower);
    return stand_in;
}

Firing stand_in_firing(Battle *battle, const StandIn *stand_in) {
    const Id self = stand_in->template ? STAND_IN_ID : 0;
    battle->stand_in = *stand_in;
    return (Firing){.state = &battle->state, .self = self, .source = self};
}

static Num with_own_tiers(const StandIn *stand_in, Word name, Num plain) {
    const bool has_tiers = stand_in->tower && stand_in->tower == stand_in->template->tower;
    return has_tiers ? tiers_apply(stand_in->tower, &stand_in->tiers, name, plain) : plain;
}

Num stand_in_stat(const Battle *battle, const StandIn *stand_in, uint32_t stat, Num plain) {
    return with_own_tiers(stand_in, battle_game(battle)->stat_words[stat], plain);
}

static Num template_value(const Battle *battle, const Template *template, Word name) {
    const Word *stats = battle_game(battle)->stat_words;
    if (name == stats[DEFENSE_STAT_HEALTH] || name == stats[DEFENSE_STAT_MAX_HEALTH])
        return template->health ? template->health->max : 0;
    if (name == stats[DEFENSE_STAT_SPEED]) return template->motion.speed;
    if (name == stats[DEFENSE_STAT_RANGE]) return template->ranged ? template->ranged->range : 0;
    if (name == stats[DEFENSE_STAT_COOLDOWN]) return period_seconds(battle, template_cooldown(template));
    if (name == stats[DEFENSE_STAT_OUTPUT]) return template->output;
    if (name == stats[DEFENSE_STAT_BOUNTY]) return template->bounty.reward;
    return counter_start(battle->state.game, &template->stats, name);
}

Num stand_in_value(const Battle *battle, Word name) {
    const StandIn *stand_in = &battle->stand_in;
    if (!stand_in->template) return 0;
    for (uint32_t i = 0; stand_in->tower && i < stand_in->tower->paths.count; i++)
        if (upgrade_path_at(stand_in->tower, i)->counter == name) return NUM(stand_in->tiers.of[i]);
    return with_own_tiers(stand_in, name, template_value(battle, stand_in->template, name));
}
