// What the owners of abilities give in tactics.
#include "rulesets/tactics/content/usage.h"

static const SubjectKind tactics_subject_kinds[] = {{"a unit"}, {"an empty tile"}, {"loot"}, {"a level"}};

static const NeedWording tactics_need_wordings[] = {
    {TACTICS_NEEDS_VICTIM, "a victim or a triggerer"},
    {TACTICS_NEEDS_TILE, "a tile to start from", "try `target: all` with a `where`"},
    {TACTICS_NEEDS_HEALTH, "an owner with `health`"},
    {TACTICS_NEEDS_ACTOR, "an owner with `actor`"},
};

static AbilityOwner tactics_template_as_owner(const TacticsTemplate *template) {
    if (template->loot) return (AbilityOwner){"loot", TACTICS_LOOT, TACTICS_NEEDS_TILE};
    AbilityOwner owner = {"unit", TACTICS_UNITS, TACTICS_NEEDS_TILE};
    if (template->health) owner.gives |= TACTICS_NEEDS_HEALTH;
    if (template->actor) owner.gives |= TACTICS_NEEDS_ACTOR;
    return owner;
}

static AbilityOwner tactics_ability_owner(const char *section, const Definition *definition, bool is_a_base) {
    const Needs of_any_unit = TACTICS_NEEDS_TILE | TACTICS_NEEDS_HEALTH | TACTICS_NEEDS_ACTOR;
    if (strcmp(section, "statuses") == 0)
        return (AbilityOwner){"status", TACTICS_UNITS, of_any_unit | NEEDS_STATUS_VALUE};
    // Whoever stands on a ground sets it off.
    if (strcmp(section, "grounds") == 0)
        return (AbilityOwner){"ground", TACTICS_TILES, TACTICS_NEEDS_TILE | NEEDS_TRIGGERER, .is_place = true};
    // The host acts for a level.
    if (strcmp(section, "levels") == 0) return (AbilityOwner){"level", TACTICS_LEVELS, TACTICS_NEEDS_ACTOR};
    if (strcmp(section, "templates") != 0 || is_a_base) return (AbilityOwner){0};
    return tactics_template_as_owner((const TacticsTemplate *)definition);
}

// What a command names, or else the triggerer, stands in for both a victim and a tile.
static Needs tactics_given_inside(const Ability *ability, Needs given) {
    const bool is_aimed = ability && ability_trigger(ability) == TRIGGER_ACTIVATE;
    if (ability && tactics_ability(ability)->fight) given |= NEEDS_TARGET; // its opponent
    return is_aimed || (given & NEEDS_TRIGGERER) ? given | TACTICS_NEEDS_VICTIM | TACTICS_NEEDS_TILE : given;
}

const UsageRules tactics_usage = {.kinds = LIST_OF(tactics_subject_kinds),
                                  .needs = LIST_OF(tactics_need_wordings),
                                  .not_entities = TACTICS_EMPTY_TILES | TACTICS_LOOT | TACTICS_LEVELS,
                                  .commands_need = TACTICS_NEEDS_ACTOR,
                                  .owner = tactics_ability_owner,
                                  .inside = tactics_given_inside};
