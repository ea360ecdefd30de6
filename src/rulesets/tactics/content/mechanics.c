// Notes which optional mechanics a game uses, and reports the settings that can do nothing without another.
#include "ability/check/mentions.h"
#include "ability/terms.h"
#include "rulesets/tactics/rules/words.h"

enum { SURVEYED_ABILITY_LIMIT = 2000 }; // each brief status is set against all of a game's abilities

typedef struct MechanicsInUse {
    bool moves, fights, pushes, zones, worth;
} MechanicsInUse;

static void warn_unused(Loader *loader, const Json *holder, const char *key, const char *message) {
    const Json *at = json_get(holder, key);
    problem_warning(loader->problems, at ? at : holder, "unused", "%s", message);
}

// Health would have to be cut and given back at each step, or each fight.
static void check_situational_modifiers(TacticsGame *game, Loader *loader, const Modifiers *modifiers, const Json *at) {
    game->has_situational_modifiers |= modifiers->count > 0;
    EACH(const Modifier, modifier, *modifiers)
        if (modifier->name.stat == &tactics_language.stats.items[STAT_MAX_HEALTH])
            problem_error(loader->problems, at, "read_only", "only a status can modify \"max_health\"");
}

static void check_promotion_target(Loader *loader, const TacticsTemplate *to, const Json *at) {
    if (!to->actor)
        problem_error(loader->problems, at, "conflict", "\"%s\" is no actor, so nothing can be promoted to it",
                      to->definition.id);
}

static MechanicsInUse survey_mechanics(TacticsGame *game, Loader *loader) {
    MechanicsInUse used = {0};
    EACH(const Ability *const, ability, game->base.all_abilities) {
        const FightSettings *fight = tactics_ability(*ability)->fight;
        if (fight) check_situational_modifiers(game, loader, &fight->modify, json_get((*ability)->source, "fight"));
        used.fights |= fight != NULL;
        game->has_announcements |= tactics_ability(*ability)->announced;
        EACH_EFFECT(effect, (*ability)->effects, NULL) {
            const int32_t tag = phrase_tag(effect);
            used.pushes |= effect_shoves(effect);
            if (tag == EFFECT_PROMOTE)
                check_promotion_target(loader, *(const TacticsTemplate *const *)effect->argument, effect->source);
        }
    }
    for (uint32_t index = 0; index < game->templates.count; index++) {
        const TacticsTemplate *template = section_at(&game->templates, index);
        used.moves |= template->actor && template->actor->moves != MOVES_BY_POINTS;
        used.zones |= template->actor && template->actor->zone_of_control;
        used.worth |= template->worth.kill || template->worth.fight;
        if (used.worth || template->promotion) game->experience = words_intern(loader->words, "experience");
    }
    return used;
}

static bool abilities_give_experience(const TacticsGame *game) {
    EACH(const Ability *const, ability, game->base.all_abilities) {
        EACH_EFFECT(effect, (*ability)->effects, NULL) {
            if (!phrase_is(effect, "add") && !phrase_is(effect, "set")) continue;
            EACH(const StatChange, change, *(const StatChanges *)effect->argument)
                if (change->name.word == game->experience) return true;
        }
    }
    return game->base.base.hooks.count > 0;
}

static void check_template_mechanics(Loader *loader, const TacticsTemplate *template, MechanicsInUse used) {
    const Json *source = template->definition.source;
    if (template->evasion && !used.fights)
        warn_unused(loader, source, "evasion", "has no effect, as no ability has `fight`");
    if (template->worth.fight && !used.fights)
        warn_unused(loader, source, "worth", "`fight` gives nothing, as no ability has `fight`");
    if (template->pushable && (template->actor || template->loot || !used.pushes))
        warn_unused(loader, source, "pushable",
                    "has an effect only on an object, in a game where something pushes or pulls");
    if (template->anchored && (!template->actor || !used.pushes))
        warn_unused(loader, source, "anchored",
                    "has an effect only on an actor, in a game where something pushes or pulls");
    if (template->actor && template->actor->ignores_zones && !used.zones)
        warn_unused(loader, json_get(source, "actor"), "ignores_zones",
                    "has no effect, as no actor has `zone_of_control`");
    if (!template->promotion) return;
    check_promotion_target(loader, template->promotion->to, json_get(source, "promotion"));
    if (!template->actor)
        problem_error(loader->problems, json_get(source, "promotion"), "conflict", "only an actor can be promoted");
    if (!used.worth) warn_unused(loader, source, "promotion", "nothing gives experience; give its enemies a `worth`");
}

static void check_status_mechanics(Loader *loader, const Status *status, MechanicsInUse used) {
    const Json *source = status->definition.source;
    if ((status->flags & FLAG_ANCHORED) && !used.pushes)
        warn_unused(loader, source, "anchored", "has no effect, as nothing pushes or pulls");
    if ((status->flags & (FLAG_IGNORES_ZONES | FLAG_NO_ZONE)) && !used.zones)
        warn_unused(loader, source, status->flags & FLAG_NO_ZONE ? "no_zone" : "ignores_zones",
                    "has no effect, as no actor has `zone_of_control`");
}

static void note_terrain_modifiers(TacticsGame *game, const Modifiers *modifiers) {
    EACH(const Modifier, modifier, *modifiers) {
        if (modifier->name.stat)
            game->terrain_stats |= tactics_stat_bit(modifier->name.stat);
        else
            game->terrain_modifies_counters = true;
    }
}

static void check_terrain_mechanics(TacticsGame *game, Loader *loader, const TacticsTerrain *terrain,
                                    MechanicsInUse used) {
    const Json *source = terrain->definition.source;
    check_situational_modifiers(game, loader, &terrain->modify, json_get(source, "modify"));
    note_terrain_modifiers(game, &terrain->modify);
    bool can_be_entered = !terrain->blocks;
    EACH(const TerrainRule, rule, terrain->by_trait) {
        if (rule->modify.items != terrain->modify.items)
            check_situational_modifiers(game, loader, &rule->modify, json_get(source, "for"));
        note_terrain_modifiers(game, &rule->modify);
        can_be_entered |= !rule->blocks;
        for (const TerrainRule *earlier = terrain->by_trait.items; earlier != rule; earlier++) {
            if (earlier->trait != rule->trait) continue;
            problem_warning(loader->problems, json_get(source, "for"), "unused",
                            "only the first entry for \"%s\" counts", words_text(loader->words, rule->trait));
            break;
        }
    }
    if (terrain->solid && (terrain->by_trait.count || terrain->pit))
        problem_error(loader->problems, source, "conflict",
                      "\"#\" is a wall to every unit; give `for` or `pit` to another symbol");
    if (terrain->modify.count && !can_be_entered)
        warn_unused(loader, source, "modify", "has no effect, as no unit can stand here");
    if (terrain->pit && !used.pushes) warn_unused(loader, source, "pit", "it only blocks, as nothing pushes or pulls");
}

static void check_first_seat(const TacticsGame *game, Loader *loader, const TacticsLevel *level) {
    const Json *source = level->base.definition.source;
    if (level->first_seat >= level->seat_count)
        problem_error(loader->problems, json_get(source, "first_seat"), "unknown_seat",
                      "the level has %d seats, numbered from 0", (int)level->seat_count);
    else if (level->first_seat && game->rules.turns != TURNS_BY_SIDE)
        warn_unused(loader, source, "first_seat", "has no effect without `rules.turns: sides`");
}

// What a level's `squad` chooses among.
typedef struct Recruits {
    const TacticsTemplate *first;
    bool has_second, has_priced, has_unpriced;
    Num cheapest;
} Recruits;

static void note_recruit(Recruits *recruits, const TacticsTemplate *template) {
    const Num price = template->price ? template->price : NUM_ONE;
    recruits->cheapest = recruits->first ? int_min(recruits->cheapest, price) : price;
    if (!recruits->first) recruits->first = template;
    recruits->has_second |= template != recruits->first;
    recruits->has_priced |= template->price > 0;
    recruits->has_unpriced |= !template->price;
}

static void check_squad_choice(Loader *loader, const TacticsLevel *level) {
    const SquadChoice *squad = level->squad;
    const Json *source = json_get(level->base.definition.source, "squad");
    Recruits recruits = {0};
    EACH(const TacticsTemplate *const, template, squad->from) {
        note_recruit(&recruits, *template);
        if (!(*template)->actor || !(*template)->health)
            problem_error(loader->problems, json_get(source, "from"), "conflict",
                          "\"%s\" needs an `actor` and `health` to be in a squad", (*template)->definition.id);
    }
    uint32_t places = 0;
    EACH(const UnitPlacement, unit, level->units) {
        if (!placement_is_for_squad(unit)) continue;
        if (!squad->from.count) note_recruit(&recruits, unit->template);
        places += !squad->from.count;
        EACH(const TacticsTemplate *const, template, squad->from) places += *template == unit->template;
    }
    if (squad->from.count > ROSTER_LIMIT || places > SQUAD_SIZE_LIMIT)
        problem_error(loader->problems, source, "limit", "a squad has at most %d units, chosen from %d kinds",
                      SQUAD_SIZE_LIMIT, ROSTER_LIMIT);
    else if (!places)
        problem_error(loader->problems, source, "conflict",
                      "seat 0 needs one of the squad's units in `units`, to mark where it stands");
    else if (recruits.has_priced && recruits.has_unpriced)
        problem_error(loader->problems, source, "missing_field", "give a `price` to all of its units, or to none");
    else if (squad->budget && squad->budget < recruits.cheapest)
        problem_error(loader->problems, source, "out_of_bounds", "the `budget` pays for none of its units");
    else if (!recruits.has_second)
        warn_unused(loader, source, "from", "there is only one kind of unit to choose; list more in `from`");
    else if (!(level->seats_with_actors & ~seat_bit(0)))
        warn_unused(loader, source, "from", "has no effect, as the level starts with no enemy to measure a squad by");
}

// A game's own counter hides a built-in stat of its name from abilities, but the rules still go by the stat.
static void check_stat_use(const TacticsGame *game, Loader *loader, uint32_t stat, bool is_used, const char *needs) {
    const char *name = tactics_language.stats.items[stat].name;
    if (is_used && counter_is_named(&game->base, words_find(loader->words, name)))
        problem_warning(loader->problems, loader->root, "conflict",
                        "the game's own counter \"%s\" is not the stat that the rules read; rename it, or give a "
                        "template the field `%s`",
                        name, tactics_language.stats.items[stat].field);
    else if (!is_used && ((game->base.stats_named >> stat) & 1))
        problem_warning(loader->problems, loader->root, "unused", "the stat \"%s\" has no effect, as %s", name, needs);
}

// Every ground loses a turn straight after `turn_end`. One with an `expire` ability may be meant to go at once.
static void warn_of_fleeting_grounds(Loader *loader, const Ability *ability) {
    if (ability_trigger(ability) != TRIGGER_TURN_END) return;
    EACH_EFFECT(effect, ability->effects, NULL) {
        const GroundEffect *laid = phrase_tag(effect) == EFFECT_GROUND ? effect->argument : NULL;
        if (!laid || laid->turns.phrase.term || !laid->turns.constant || laid->turns.constant > NUM_ONE) continue;
        if (abilities_have(&laid->ground->abilities, TRIGGER_EXPIRE)) continue;
        problem_warning(loader->problems, effect->source, "unused",
                        "every ground loses a turn straight after `turn_end`, so \"%s\" is gone before any round "
                        "passes; write `turns: 2` for it to last one turn",
                        laid->ground->definition.id);
    }
}

static bool is_constant_within(const Expression *amount, Num most) {
    return !amount->phrase.term && amount->constant > 0 && amount->constant <= most;
}

static bool ability_may_notice_status(const TacticsGame *game, const Ability *ability, const Status *status) {
    if (json_mentions(ability->source, status->definition.id) || json_mentions(ability->source, "status_")) return true;
    EACH(const Modifier, modifier, status->modify) {
        const Stat *stat = modifier->name.stat;
        if (json_mentions(ability->source, stat ? stat->name : words_text(&game->base.base.words, modifier->name.word)))
            return true;
    }
    const uint64_t for_hits = game->base.armor_stat_bits | UINT64_C(1) << STAT_OUTPUT;
    EACH_EFFECT(effect, ability->effects, NULL) {
        if (phrase_tag(effect) == EFFECT_DAMAGE && (status->shield || (status->modified & for_hits))) return true;
    }
    return false;
}

// As by healing in each round, or by absorbing a poison's damage. One that adds up may lengthen what is left of itself.
static bool status_may_act_as_rounds_pass(const TacticsGame *game, const Loader *loader, const Status *status) {
    const uint32_t by_time = TRIGGER_BIT(TRIGGER_ROUND) | TRIGGER_BIT(TRIGGER_EXPIRE) | TRIGGER_BIT(TRIGGER_EVENT);
    if (status->stack == STACK_ADD || (status->abilities.triggers & by_time)) return true;
    if (json_mentions(json_get(loader->root, "conditions"), status->definition.id)) return true;
    EACH(const Ability *const, ability, game->base.all_abilities) {
        if (!(TRIGGER_BIT(ability_trigger(*ability)) & by_time)) continue;
        if (ability_may_notice_status(game, *ability, status)) return true;
        EACH(const Ability *const, next, (*ability)->then)
            if ((*next)->then.count || ability_may_notice_status(game, *next, status)) return true;
    }
    return false;
}

static bool game_has_reactions(const TacticsGame *game) {
    EACH(const Ability *const, ability, game->base.all_abilities) {
        const int32_t trigger = ability_trigger(*ability);
        if (trigger != TRIGGER_NONE && trigger != TRIGGER_ACTIVATE && !trigger_is_periodic(trigger)) return true;
    }
    return false;
}

typedef struct UseSurvey {
    const Phrase *brief_status; // that the user gives itself for no longer than the use, and that no effect follows
    bool does_more;             // than give statuses
} UseSurvey;

static void survey_use(UseSurvey *survey, const Ability *ability, Num rounds) {
    const bool is_on_user = !ability->target.term || phrase_is(&ability->target, "self");
    EACH_EFFECT(effect, ability->effects, NULL) {
        const StatusGrant *grant = phrase_is(effect, "status") ? effect->argument : NULL;
        if (!grant || grant->value.phrase.term)
            *survey = (UseSurvey){.does_more = true};
        else if (is_on_user && is_constant_within(&grant->duration, rounds))
            survey->brief_status = effect;
    }
}

// A status may be meant for the use itself: for its later effects, or against what those set off.
static void warn_of_brief_status(const TacticsGame *game, Loader *loader, const TacticsAbility *ability, Num rounds) {
    if (ability->fight || ability->announced || !expression_is_one(&ability->base.repeat)) return;
    UseSurvey survey = {0};
    survey_use(&survey, &ability->base, rounds);
    EACH(const Ability *const, next, ability->base.then) {
        if ((*next)->then.count) return;
        if ((*next)->when.count || (*next)->where.count) survey.brief_status = NULL; // they may test for it
        survey_use(&survey, *next, rounds);
    }
    if (!survey.brief_status || game->base.base.hooks.count || problems_full(loader->problems)) return;
    const Status *status = ((const StatusGrant *)survey.brief_status->argument)->status;
    if (game->base.all_abilities.count > SURVEYED_ABILITY_LIMIT) {
        problem_warning(loader->problems, survey.brief_status->source, "limit",
                        "\"%s\" ends as the use does; with over %d abilities, the game is too large to check whether "
                        "anything notices it",
                        status->definition.id, SURVEYED_ABILITY_LIMIT);
        return;
    }
    if ((survey.does_more && game_has_reactions(game)) || status_may_act_as_rounds_pass(game, loader, status)) return;
    problem_warning(loader->problems, survey.brief_status->source, "unused",
                    "a duration counts rounds, and the use itself takes as many, so \"%s\" ends before anything else "
                    "happens",
                    status->definition.id);
    problem_hint(loader->problems, "give it a `duration` above the ability's `cost`; a turn is %d round%s",
                 (int)game->rules.rounds_per_turn, game->rules.rounds_per_turn == 1 ? "" : "s");
}

// The rounds of a use pass straight after it. A game that changes costs or points may make them fewer.
static void warn_of_short_timers(const TacticsGame *game, Loader *loader, const TacticsAbility *ability) {
    const uint64_t hastening = UINT64_C(1) << STAT_ACTION_COST | UINT64_C(1) << STAT_MAX_POINTS | 1U << STAT_POINTS;
    if (ability->cost.amount.phrase.term || (game->base.stats_named & hastening)) return;
    const Num rounds = ability->cost.amount.constant;
    warn_of_brief_status(game, loader, ability, rounds);
    if (!is_constant_within(&ability->cooldown, rounds)) return;
    warn_unused(loader, ability->base.source, "cooldown",
                "a cooldown counts rounds, and the use itself takes as many, so it is ready again at once");
    problem_hint(loader->problems, "a turn is %d round%s", (int)game->rules.rounds_per_turn,
                 game->rules.rounds_per_turn == 1 ? "" : "s");
}

static void warn_of_used_ability(const TacticsGame *game, Loader *loader, const TacticsAbility *ability) {
    if (ability_trigger(&ability->base) != TRIGGER_ACTIVATE) return;
    warn_of_short_timers(game, loader, ability);
    // Evasion is at most 1 on a template, so this much is a percentage.
    if (ability->fight && ability->fight->accuracy.constant >= NUM(5))
        warn_unused(loader, json_get(ability->base.source, "fight"), "accuracy",
                    "`accuracy` is a chance, so this always hits; write 80% as 0.8");
    EACH_EFFECT(effect, ability->base.effects, NULL) {
        const DamageEffect *damage = phrase_tag(effect) == EFFECT_DAMAGE ? effect->argument : NULL;
        if (damage && is_constant_within(&damage->max, NUM_ONE - 1))
            problem_warning(loader->problems, effect->source, "unused",
                            "a hit is rounded down to whole points, so by itself this amount changes nothing");
    }
}

void tactics_bake_mechanics(TacticsGame *game, Loader *loader) {
    EACH(const Ability *const, ability, game->base.all_abilities) {
        warn_of_fleeting_grounds(loader, *ability);
        warn_of_used_ability(game, loader, tactics_ability(*ability));
    }
    MechanicsInUse used = survey_mechanics(game, loader);
    game->has_zones = used.zones;
    used.worth = used.worth || (game->experience && abilities_give_experience(game));
    for (uint32_t index = 0; index < game->templates.count; index++)
        check_template_mechanics(loader, section_at(&game->templates, index), used);
    for (uint32_t index = 0; index < game->base.statuses.count; index++)
        check_status_mechanics(loader, section_at(&game->base.statuses, index), used);
    for (uint32_t index = 0; index < game->terrain.count; index++)
        check_terrain_mechanics(game, loader, section_at(&game->terrain, index), used);
    for (uint32_t index = 0; index < game->levels.count; index++) {
        const TacticsLevel *level = section_at(&game->levels, index);
        game->has_squares |= !tiles_are_hexes(&level->map.grid);
        check_first_seat(game, loader, level);
        if (level->squad) check_squad_choice(loader, level);
    }
    if (game->rules.move_after_acting && !used.moves)
        warn_unused(loader, json_get(loader->root, "rules"), "move_after_acting",
                    "has no effect, as no actor has `moves`");
    check_stat_use(game, loader, STAT_MOVES, used.moves, "no actor has `moves`");
    check_stat_use(game, loader, STAT_MAX_MOVES, used.moves, "no actor has `moves`");
    check_stat_use(game, loader, STAT_EVASION, used.fights, "no ability has `fight`");
}
