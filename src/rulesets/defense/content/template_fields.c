// The fields of a template, and which of its parts may go together.
#include "rulesets/defense/content/fields.h"

const char *const priority_names[] = {"first", "last", "strongest", "weakest", "closest", NULL};
const char *const role_names[] = {"enemy", "tower", "soldier", "hero", "projectile", "spell", "object", NULL};

static const Field health_part_fields[] = {
    {"max", FIELD_NUM, AT(Health, max), "What it starts with.", .flags = FIELD_REQUIRED, .min = 1, .max = NUM_LIMIT},
};
static const Shape health_part_shape = {"health", "It can be hurt.", SHAPE_OF(Health, health_part_fields),
                                        .shorthand = "max"};

static const char *const pursuit_names[] = {"none", "owner", "enemy", NULL};

static const Field motion_fields[] = {
    {"speed", FIELD_NUM, AT(Motion, speed), "Units a second; 0 stands still.", .max = COORDINATE_LIMIT},
    {"direction", FIELD_POINT, AT(Motion, direction), "An object moves this way, in a straight line."},
    {"toward", FIELD_CHOICE, AT(Motion, toward), "An object follows its owner, or the nearest of the other side.",
     .choices = pursuit_names},
    {"keep", FIELD_NUM, AT(Motion, keep), "It stops this far from what it follows.", .max = COORDINATE_LIMIT},
};
static const Shape motion_shape = {"motion", "How it moves.", SHAPE_OF(Motion, motion_fields), .shorthand = "speed"};

static const Field bounty_fields[] = {
    {"gold", FIELD_NUM, AT(Bounty, reward), "Paid for killing it.", WHOLE_AMOUNT},
    {"lives", FIELD_NUM, AT(Bounty, lives), "Lost if it leaks.", .initial = NUM_ONE, .flags = FIELD_WHOLE},
};
static const Field other_rewards_field = {"others", FIXED_PRICE, AT(Bounty, others), ITEMS(Num, FIELD_NUM)};
static const Shape bounty_shape = {"bounty", "What an enemy is worth, in gold and in any declared resource.",
                                   SHAPE_OF(Bounty, bounty_fields), .shorthand = "gold",
                                   .other_keys = &other_rewards_field};

static const Field blocking_fields[] = {
    {"capacity", FIELD_INT, AT(Blocking, capacity),
     "How many can block this enemy at once; with 0, none. A tower with 0 lets enemies pass.", .initial = 1,
     .max = SQUAD_LIMIT},
    {"contact", FIELD_NUM, AT(Blocking, contact), "Its half of the gap between an enemy and a blocker.",
     .initial = NUM_PERCENT(25), .max = NUM(100)},
    {"row_spacing", FIELD_NUM, AT(Blocking, row_spacing), "How far above and below the first its other blockers stand.",
     .initial = NUM_PERCENT(25), .max = NUM(100)},
};
static const Shape blocking_shape = {"blocking", "How it stands in a melee.", SHAPE_OF(Blocking, blocking_fields)};

static const Field barracks_fields[] = {
    {"soldier", DEFENSE_TEMPLATE_REF, AT(Barracks, soldier), "What it sends out.", .flags = FIELD_REQUIRED},
    {"count", FIELD_INT, AT(Barracks, count), "How many it keeps alive.", .initial = 3, .min = 1, .max = SQUAD_LIMIT},
    {"respawn", FIELD_SECONDS, AT(Barracks, respawn), "From a soldier's fall to its replacement.", .initial = NUM(10),
     .flags = FIELD_ONE_TICK},
    {"rally_range", FIELD_NUM, AT(Barracks, rally_range), "How far from a tower its rally point may be.",
     .initial = NUM(3), .max = COORDINATE_LIMIT},
    {"spread", FIELD_NUM, AT(Barracks, spread), "How far from the rally point its soldiers stand.",
     .initial = NUM_PERCENT(40), .max = NUM(100)},
    {"follow", FIELD_BOOL, AT(Barracks, follows), "A hero's companions keep beside it, and not where it was sent."},
};
static const Shape barracks_shape = {"barracks", "Keeps soldiers: a tower's at its rally point, a hero's beside it.",
                                     SHAPE_OF(Barracks, barracks_fields)};

static const Field soldier_fields[] = {
    {"intercept", FIELD_NUM, AT(Soldier, intercept), "It engages enemies this near its rally point.",
     .initial = NUM_PERCENT(120), .max = COORDINATE_LIMIT},
    {"blocks", FIELD_BOOL, AT(Soldier, blocks), "With false it engages nobody, and only shoots.", .initial = 1},
};
static const Shape soldier_shape = {"soldier", "It is on the player's side, and blocks enemies.",
                                    SHAPE_OF(Soldier, soldier_fields)};

static const Field growth_fields[] = {
    {"xp", FIELD_NUM, AT(Growth, xp), "The experience in all that brings this level.", .flags = FIELD_REQUIRED},
    {"modify", MODIFIERS, AT(Growth, modify), "What changes then, for good."},
};
static const Shape growth_shape = {"growth", "A hero's next level.", SHAPE_OF(Growth, growth_fields)};

static const char *const skills_names[] = {"auto", "points", NULL};

static const Field hero_fields[] = {
    {"respawn", FIELD_SECONDS, AT(Hero, respawn), "From its fall to its return.", .initial = NUM(15),
     .flags = FIELD_ONE_TICK},
    {"skills", FIELD_CHOICE, AT(Hero, skills),
     "Ranks come by themselves at their level, or cost the point that each level brings.", .choices = skills_names},
    {"xp_per_damage", FIELD_NUM, AT(Hero, xp_per_damage), "Experience for each point of health that it takes.",
     .initial = NUM_ONE, .max = MULTIPLIER_LIMIT},
    {"growth", FIELD_LIST, AT(Hero, growth), "Its levels from the second on.",
     ITEMS(Growth, FIELD_STRUCT, .shape = &growth_shape)},
};

static void finish_hero(Loader *loader, const Json *value, void *object) {
    const Hero *hero = object;
    for (uint32_t i = 1; i < hero->growth.count; i++)
        if (hero->growth.items[i].xp < hero->growth.items[i - 1].xp)
            problem_error(loader->problems, json_get(json_at(json_get(value, "growth"), i), "xp"), "out_of_bounds",
                          "xp counts from the start of the battle, so it cannot be below the row before");
}

static const Shape hero_shape = {"hero", "It takes orders, gains levels and returns after a fall.",
                                 SHAPE_OF(Hero, hero_fields), .finish = finish_hero};

const char *const aim_names[] = {"lane", "anywhere", "none", NULL};

static const Field spell_fields[] = {
    {"cooldown", FIELD_SECONDS, AT(Spell, cooldown), "From one cast to the next.",
     .flags = FIELD_REQUIRED | FIELD_EXACT | FIELD_ONE_TICK},
    {"first_cooldown", FIELD_SECONDS, AT(Spell, first_cooldown), "From the start of the battle to the first cast."},
    {"unlock_wave", FIELD_INT, AT(Spell, unlock_wave), "It cannot be cast before this wave has started."},
    {"aim", FIELD_CHOICE, AT(Spell, aim),
     "Where it may be cast: within lane_reach of a lane, anywhere, or with no point.", .choices = aim_names},
};

static void finish_spell(Loader *loader, const Json *value, void *object) {
    (void)value;
    Spell *spell = object;
    spell->cooldown = period_in_game(loader->context, spell->cooldown);
}

static const Shape spell_shape = {"spell", "The player can cast it.", SHAPE_OF(Spell, spell_fields),
                                  .finish = finish_spell};

static const Field defense_template_fields[] = {
    {"health", FIELD_OPTIONAL, AT(Template, health),
     "With health and no other role, it is an enemy. A tower with health can fall.", .shape = &health_part_shape},
    {"motion", FIELD_STRUCT, AT(Template, motion), "How it moves.", .shape = &motion_shape},
    {"bounty", FIELD_STRUCT, AT(Template, bounty), "What an enemy is worth.", .shape = &bounty_shape},
    {"armor", FIELD_STRUCT, AT(Template, armor), "What it resists.", .shape = &armor_shape},
    {"evasion", FIELD_NUM, AT(Template, evasion), "The chance that an attack with no splash misses it.",
     .max = NUM_ONE},
    {"melee_evasion", FIELD_NUM, AT(Template, melee_evasion), "A further chance that a melee attack misses it.",
     .max = NUM_ONE},
    {"flying", FIELD_BOOL, AT(Template, flying), "It cannot be blocked, and only some attacks reach it."},
    {"immune", IMMUNITY, AT(Template, immune), "Damage kinds, statuses and families of statuses that do not touch it."},
    {"traits", FIELD_LIST, AT(Template, traits), "Labels for conditions to test.", ITEMS(Word, GIVEN_TRAIT)},
    {"stats", COUNTER_VALUES, AT(Template, stats), "Its own counters, with their first values."},
    {"lifetime", FIELD_SECONDS, AT(Template, lifetime), "Above 0, it goes this long after it was spawned."},
    {"output", FIELD_NUM, AT(Template, output), "Scales its damage.", .initial = NUM_ONE, .max = MULTIPLIER_LIMIT},
    {"ranged", FIELD_OPTIONAL, AT(Template, ranged), "Its attack from a distance.", .shape = &ranged_shape},
    {"attacks", FIELD_LIST, AT(Template, attacks), "Further ranged attacks, each with its own cooldown and target.",
     ITEMS(Attack, FIELD_STRUCT, .shape = &ranged_shape)},
    {"melee", FIELD_OPTIONAL, AT(Template, melee), "Its attack at close quarters.", .shape = &melee_shape},
    {"blocking", FIELD_STRUCT, AT(Template, blocking), "How it stands in a melee.", .shape = &blocking_shape},
    {"tower", FIELD_OPTIONAL, AT(Template, tower), "Makes it a tower.", .shape = &tower_shape},
    {"barracks", FIELD_OPTIONAL, AT(Template, barracks), "The soldiers of a tower, or the companions of a hero.",
     .shape = &barracks_shape},
    {"soldier", FIELD_OPTIONAL, AT(Template, soldier), "Makes it a soldier.", .shape = &soldier_shape},
    {"hero", FIELD_OPTIONAL, AT(Template, hero), "Makes it a hero; with `soldier` too, it blocks.",
     .shape = &hero_shape},
    {"projectile", FIELD_OPTIONAL, AT(Template, projectile), "Makes it a projectile.", .shape = &projectile_shape},
    {"spell", FIELD_OPTIONAL, AT(Template, spell), "Makes it a spell.", .shape = &spell_shape},
    {"abilities", ABILITIES, AT(Template, abilities), "What else it does."},
};

static UnitRole role_from_parts(const Template *template) {
    if (template->tower) return ROLE_TOWER;
    if (template->projectile) return ROLE_PROJECTILE;
    if (template->spell) return ROLE_SPELL;
    if (template->hero) return ROLE_HERO;
    if (template->soldier) return ROLE_SOLDIER;
    return template->health ? ROLE_ENEMY : ROLE_OBJECT;
}

static void number_attacks(Loader *loader, const Json *value, Template *template) {
    const Json *ranged = json_get(value, "ranged");
    template->further = template->attacks;
    if (!ranged || ranged->type == JSON_NULL) {
        template->ranged = template->attacks.count ? template->attacks.items : NULL;
        if (template->ranged) template->further = (Attacks){template->attacks.items + 1, template->attacks.count - 1};
    }
    if (template_attack_count(template) > ATTACK_LIMIT)
        problem_error(loader->problems, json_get(value, "attacks"), "limit", "more than the limit of %d ranged attacks",
                      ATTACK_LIMIT);
}

static void finish_defense_template(Loader *loader, const Json *value, void *object) {
    Template *template = object;
    template->role = role_from_parts(template);
    number_attacks(loader, value, template);
    const bool fights = template->hero || template->soldier;
    if (!!template->tower + !!template->projectile + !!template->spell + fights > 1)
        problem_error(loader->problems, value, "conflict",
                      "it can be only one of a tower, a projectile, a spell, and a soldier or hero");
    else if (template->health && !fights && template->role != ROLE_ENEMY && !template->tower)
        problem_error(loader->problems, json_get(value, "health"), "conflict", "a %s cannot have health",
                      role_names[template->role]);
    else if (template->spell && template->ranged)
        problem_error(loader->problems, attack_source(template, value, 0), "conflict",
                      "a spell cannot have a ranged attack");
}

const Shape template_shape = {
    "template",
    "An enemy, tower, soldier, hero, projectile or spell; with none of their parts, an object such as a trap.",
    SHAPE_OF(Template, defense_template_fields), .finish = finish_defense_template};

// A template that only others inherit from may be incomplete, so these are checked where one is used.
bool template_expect(Loader *loader, const Template *template, uint32_t roles, const Json *at, const char *needed) {
    const char *id = template->definition.id;
    if (!((roles >> template->role) & 1))
        return problem_error(loader->problems, at, "wrong_role", "\"%s\" is not %s", id, needed);
    const bool fights = template->role == ROLE_SOLDIER || template->role == ROLE_HERO;
    if (fights && !template->health)
        return problem_error(loader->problems, at, "wrong_role", "\"%s\" needs `health` to fight", id);
    if (template->barracks && template->role != ROLE_TOWER && template->role != ROLE_HERO)
        return problem_error(loader->problems, at, "wrong_role",
                             "\"%s\" has `barracks`, which only towers and heroes can", id);
    return true;
}

void template_check(Loader *loader, const Template *template) {
    const Json *source = template->definition.source;
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        if (template_attack(template, i)->projectile)
            template_expect(loader, template_attack(template, i)->projectile, 1 << ROLE_PROJECTILE,
                            json_get(attack_source(template, source, i), "projectile"),
                            "a projectile: it has no `projectile`");
    if (template->barracks)
        template_expect(loader, template->barracks->soldier, 1 << ROLE_SOLDIER,
                        json_get(json_get(source, "barracks"), "soldier"),
                        "a soldier: it needs `soldier`, and no `hero`");
}
