// What the owners of abilities give in tower defence.
#include "rulesets/defense/content/usage.h"

enum { PLAYERS_CAMP = 1, WAVES_CAMP };

static const SubjectKind defense_subject_kinds[] = {
    [ROLE_ENEMY] = {"an enemy", WAVES_CAMP},
    [ROLE_TOWER] = {"a tower", PLAYERS_CAMP},
    [ROLE_SOLDIER] = {"a soldier", PLAYERS_CAMP},
    [ROLE_HERO] = {"a hero", PLAYERS_CAMP},
    [ROLE_PROJECTILE] = {"a projectile"},
    [ROLE_SPELL] = {"a spell", PLAYERS_CAMP},
    [ROLE_OBJECT] = {"an object"},
    [ROLE_COUNT] = {"a point"},
    {"a body"},
    {"a level", PLAYERS_CAMP},
    {"a tower with health", PLAYERS_CAMP},
};

static const NeedWording defense_need_wordings[] = {
    {DEFENSE_NEEDS_VICTIM, "a victim", "`hit`, `kill`, `ready` and `then` have one"},
    {DEFENSE_NEEDS_RANGE, "a range", "give it one, as in {near: 2}"},
    {DEFENSE_NEEDS_RANKS, "an ability with `ranks`"},
    {DEFENSE_NEEDS_ATTACK, "a `ranged` or `melee` attack", "the damage of an ability is no hit"},
};

static AbilityOwner defense_template_as_owner(const Template *template) {
    const bool attacks = template->ranged || template->melee || template->projectile;
    const uint32_t kind = template->tower && template->health ? DEFENSE_TOWERS_WITH_HEALTH : 1U << template->role;
    return (AbilityOwner){role_names[template->role], (SubjectKinds)kind, attacks ? DEFENSE_NEEDS_ATTACK : 0};
}

static AbilityOwner defense_ability_owner(const char *section, const Definition *definition, bool is_a_base) {
    if (strcmp(section, "statuses") == 0)
        return (AbilityOwner){"status", DEFENSE_ENTITIES, NEEDS_STATUS_VALUE | DEFENSE_NEEDS_ATTACK};
    if (strcmp(section, "levels") == 0) return (AbilityOwner){"level", DEFENSE_LEVELS};
    // A base may leave its role, or its attack, to the templates that inherit from it.
    if (strcmp(section, "templates") != 0 || is_a_base) return (AbilityOwner){0};
    return defense_template_as_owner((const Template *)definition);
}

static Needs defense_given_inside(const Ability *ability, Needs given) {
    given &= ~(Needs)DEFENSE_NEEDS_RANGE;
    if (!ability) return (given & ~(Needs)DEFENSE_NEEDS_RANKS) | DEFENSE_NEEDS_VICTIM;
    if (expression_is_given(&defense_ability(ability)->range)) given |= DEFENSE_NEEDS_RANGE;
    if (defense_ability(ability)->ranks.count) given |= DEFENSE_NEEDS_RANKS;
    if (ability_trigger(ability) == TRIGGER_ACTIVATE) given |= DEFENSE_NEEDS_VICTIM;
    return ability_trigger(ability) == TRIGGER_NONE ? given | DEFENSE_GIVES_VICTIM : given;
}

const UsageRules defense_usage = {.kinds = LIST_OF(defense_subject_kinds),
                                  .needs = LIST_OF(defense_need_wordings),
                                  .not_entities = DEFENSE_POINTS | DEFENSE_BODIES | DEFENSE_LEVELS,
                                  .never_commanded = DEFENSE_ENEMIES,
                                  .owner = defense_ability_owner,
                                  .inside = defense_given_inside};

// A splash needs only a point to land on.
void defense_damage_usage(Usage *usage, const void *argument) {
    if (expression_is_given(&((const Damage *)argument)->radius)) usage->kinds = ANY_SUBJECT_KIND;
}
