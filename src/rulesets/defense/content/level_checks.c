// Warnings of a level whose towers and enemies cannot meet as they are meant to. An ability might do anything, so each
// check gives up where one could make the difference.
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/units/stats.h"

enum { LEVEL_CHECK_WORK = 2000000 }; // steps; past it, a warning says that the rest goes unchecked

typedef struct LevelCheck {
    Loader *loader;
    const DefenseGame *game;
    const DefenseLevel *level;
    uint64_t work_left;
    bool statuses_act; // some status has abilities
    // All that the player can field in the level: towers and their upgrades, heroes, spells, soldiers and shots.
    const Template **forces;
    uint32_t force_count;
    // By template, the last level that listed it among those, and the last that checked it as an enemy.
    const DefenseLevel **listed_in, **checked_in;
    bool *is_warned_of; // by template: that nothing lets it past a wall
} LevelCheck;

static bool level_check_spend(LevelCheck *check, uint64_t work) {
    check->work_left -= work < check->work_left ? work : check->work_left;
    return check->work_left > 0;
}

static void add_force(LevelCheck *check, const Template *template) {
    if (!template || !level_check_spend(check, 1) || check->listed_in[template->definition.index] == check->level)
        return;
    check->listed_in[template->definition.index] = check->level;
    check->forces[check->force_count++] = template;
}

static void list_forces(LevelCheck *check) {
    check->force_count = 0;
    EACH(const Template *const, tower, check->level->towers) add_force(check, *tower);
    EACH(const Template *const, spell, check->level->spells) add_force(check, *spell);
    EACH(const HeroStart, hero, check->level->heroes) add_force(check, hero->template);
    for (uint32_t next = 0; next < check->force_count && check->work_left; next++) {
        const Template *template = check->forces[next];
        if (template->tower)
            EACH(const Template *const, tower, template->tower->upgrades) add_force(check, *tower);
        if (template->barracks) add_force(check, template->barracks->soldier);
        for (uint32_t i = 0; i < template_attack_count(template); i++)
            add_force(check, template_attack(template, i)->projectile);
    }
}

static bool abilities_only_pay(const Abilities *abilities) {
    EACH(const Ability *const, ability, *abilities) {
        if ((*ability)->then.count) return false;
        EACH(const Phrase, effect, (*ability)->effects)
            if (!phrase_is(effect, "gain")) return false;
    }
    return true;
}

// A status that is given may have abilities, and a summon may have attacks.
static bool hit_may_spread(const LevelCheck *check, const Attack *attack) {
    EACH(const Phrase, effect, attack->on_hit)
        if (!phrase_is(effect, "status") || check->statuses_act) return true;
    return false;
}

typedef enum Harm { HARM_NO_ATTACK, HARM_OUT_OF_REACH, HARM_IMMUNE, HARM_STOPPED, HARM_POSSIBLE } Harm;

static Harm harm_by_attack(const LevelCheck *check, const Template *force, const Attack *attack,
                           const Template *enemy) {
    if (hit_may_spread(check, attack)) return HARM_POSSIBLE;
    if (!attack_reaches_layer_of(attack, enemy)) return HARM_OUT_OF_REACH;
    if (damage_types_have(enemy->immune.kinds, attack->damage.values.kind)) return HARM_IMMUNE;
    return armor_always_stops(check->game, force, attack, enemy) ? HARM_STOPPED : HARM_POSSIBLE;
}

// The best that any of the player's forces does.
static Harm harm_by_forces(LevelCheck *check, const Template *enemy) {
    Harm best = HARM_NO_ATTACK;
    for (uint32_t next = 0; next < check->force_count && best != HARM_POSSIBLE; next++) {
        const Template *force = check->forces[next];
        if (!level_check_spend(check, 1 + force->abilities.count) || !abilities_only_pay(&force->abilities))
            return HARM_POSSIBLE;
        if (force->melee) best = (Harm)int_max(best, harm_by_attack(check, force, force->melee, enemy));
        for (uint32_t i = 0; i < template_attack_count(force); i++)
            best = (Harm)int_max(best, harm_by_attack(check, force, template_attack(force, i), enemy));
    }
    return best;
}

static void warn_of_unharmed_enemy(LevelCheck *check, const Template *enemy, const Json *at) {
    if (!enemy->bounty.lives || enemy->lifetime || enemy->abilities.count || check->level->abilities.count) return;
    const Harm harm = harm_by_forces(check, enemy);
    const char *id = enemy->definition.id, *level = check->level->definition.id;
    if (harm == HARM_OUT_OF_REACH)
        problem_warning(check->loader->problems, at, "conflict",
                        "nothing in \"%s\" can hurt \"%s\": no attack there has `%s` among its `targets`", level, id,
                        enemy->flying ? "flying" : "ground");
    if (harm == HARM_IMMUNE)
        problem_warning(check->loader->problems, at, "conflict",
                        "nothing in \"%s\" can hurt \"%s\": it is `immune` to every attack that reaches it", level, id);
    if (harm == HARM_STOPPED)
        problem_warning(check->loader->problems, at, "conflict",
                        "nothing in \"%s\" can hurt \"%s\": what its `armor` leaves of each hit comes to 0", level, id);
}

// `unknown` is the answer once the work has run out.
static bool some_slot_is_near(LevelCheck *check, const Path *path, Num reach, bool unknown) {
    EACH(const Point, slot, check->level->slots) {
        if (!level_check_spend(check, path->lane.count)) return unknown;
        Num distance;
        lane_nearest(&path->lane, *slot, &distance);
        if (distance <= reach) return true;
    }
    return false;
}

static bool can_stand_in_the_way(LevelCheck *check, const Template *wall, const Group *group) {
    if (check->level->areas.count) return wall->tower->on_paths;
    EACH(const Path *const, route, group->routes)
        if (some_slot_is_near(check, *route, wall->blocking.contact, false)) return true;
    return false;
}

static void warn_of_endless_wait(LevelCheck *check, const Template *enemy, const Group *group, const Json *at) {
    if (check->level->maze || enemy->flying || !enemy->blocking.capacity || enemy->melee || enemy->ranged ||
        enemy->abilities.count || check->is_warned_of[enemy->definition.index])
        return;
    EACH(const Template *const, listed, check->level->towers) {
        const Template *wall = *listed;
        if (!level_check_spend(check, 1)) return;
        if (!template_is_obstacle(wall) || wall->lifetime || !can_stand_in_the_way(check, wall, group)) continue;
        check->is_warned_of[enemy->definition.index] = true;
        problem_warning(
            check->loader->problems, at, "conflict",
            "\"%s\" has no attack, so the tower \"%s\" on its path stops it for good; give it `melee`, or let it "
            "pass with `blocking: {capacity: 0}`",
            enemy->definition.id, wall->definition.id);
        return;
    }
}

static void check_group_enemies(LevelCheck *check, const Group *group, const Json *source) {
    for (uint32_t i = 0; i < group->spawns.count; i++)
        for (uint32_t kind = 0; kind < spawn_kinds(&group->spawns.items[i]); kind++) {
            const Template *enemy = spawn_template(&group->spawns.items[i], kind);
            if (check->checked_in[enemy->definition.index] == check->level) continue;
            check->checked_in[enemy->definition.index] = check->level;
            const Json *at = json_item(json_get(source, "spawns"), i);
            warn_of_unharmed_enemy(check, enemy, at);
            warn_of_endless_wait(check, enemy, group, at);
        }
}

static bool reaches_a_path(LevelCheck *check, const Template *tower) {
    Num range = 0;
    for (uint32_t i = 0; i < template_attack_count(tower); i++)
        range = int_max(range, template_attack(tower, i)->range);
    range = int_max(range, num_mul(range, check->level->rules.range_y_scale));
    for (uint32_t i = 0; i < check->level->paths.count; i++)
        if (some_slot_is_near(check, section_at(&check->level->paths, i), range, true)) return true;
    return false;
}

static void check_tower_places(LevelCheck *check) {
    const DefenseLevel *level = check->level;
    const Json *listed = json_get(level->definition.source, "towers");
    if (level->maze || level->areas.count || !level->towers.count) return;
    if (!level->slots.count) {
        problem_warning(check->loader->problems, listed, "unused",
                        "there is nowhere to build them; give the level `slots`, `areas` or a `grid`");
        return;
    }
    if ((check->game->base.stats_named >> DEFENSE_STAT_RANGE) & 1) return;
    for (uint32_t i = 0; i < level->towers.count; i++) {
        const Template *tower = level->towers.items[i];
        if (tower->ranged && tower->ranged->range && !reaches_a_path(check, tower))
            problem_warning(check->loader->problems, json_item(listed, i), "unused",
                            "no path is in the `range` of \"%s\" from any of the level's `slots`",
                            tower->definition.id);
    }
}

static void check_level_meetings(LevelCheck *check) {
    const DefenseLevel *level = check->level;
    check_tower_places(check);
    list_forces(check);
    for (uint32_t i = 0; i < level->waves.count && check->work_left; i++) {
        const Json *groups = json_get(json_item(json_get(level->definition.source, "waves"), i), "groups");
        for (uint32_t j = 0; j < level->waves.items[i].groups.count; j++)
            check_group_enemies(check, &level->waves.items[i].groups.items[j], json_item(groups, j));
    }
}

// The fields of a tower that only one kind of level reads.
static void warn_of_unread_tower_fields(Loader *loader, const DefenseGame *game) {
    bool has_areas = false, has_offers = false;
    for (uint32_t i = 0; i < game->levels.count; i++) {
        const DefenseLevel *level = section_at(&game->levels, i);
        has_areas |= level->areas.count > 0;
        has_offers |= level->shop != NULL;
    }
    const struct {
        const char *name, *needs;
        bool is_read;
    } fields[] = {{"size", "a `grid`", game_has_maze(game)},
                  {"ground", "`areas`", has_areas},
                  {"on_paths", "`areas`", has_areas},
                  {"weight", "`offers`", has_offers}};
    const Json *written = json_get(loader->root, "templates"); // so that what is inherited is warned of once
    for (uint32_t i = 0; json_is(written, JSON_OBJECT) && i < written->count; i++) {
        const Json *tower = json_get(written->items[i], "tower");
        for (size_t j = 0; j < COUNT_OF(fields); j++)
            if (!fields[j].is_read && json_gives(tower, fields[j].name))
                problem_warning(loader->problems, json_get(tower, fields[j].name), "unused",
                                "`%s` counts only in a level with %s, and the game has none", fields[j].name,
                                fields[j].needs);
    }
}

void levels_check(Loader *loader, const DefenseGame *game) {
    if (loader->problems->errors || loader->arena->failed || !game->levels.count) return;
    warn_of_unread_tower_fields(loader, game);
    if (game->base.base.hooks.count) return;
    const uint32_t count = game->templates.count;
    LevelCheck check = {.loader = loader,
                        .game = game,
                        .work_left = LEVEL_CHECK_WORK,
                        .forces = arena_new(loader->scratch, count, sizeof(const Template *)),
                        .listed_in = arena_new(loader->scratch, count, sizeof(const DefenseLevel *)),
                        .checked_in = arena_new(loader->scratch, count, sizeof(const DefenseLevel *)),
                        .is_warned_of = arena_new(loader->scratch, count, sizeof(bool))};
    if (!check.forces || !check.listed_in || !check.checked_in || !check.is_warned_of) return;
    for (uint32_t i = 0; i < game->base.statuses.count; i++)
        check.statuses_act |= ((const Status *)section_at(&game->base.statuses, i))->abilities.count > 0;
    for (uint32_t i = 0; i < game->levels.count && check.work_left; i++) {
        check.level = section_at(&game->levels, i);
        check_level_meetings(&check);
    }
    if (!check.work_left)
        problem_warning(loader->problems, check.level->definition.source, "limit",
                        "the game is too large to check whether towers and enemies can meet, in this level and those "
                        "after it; a playtest will show");
}
