// Which levels are endless: their waves repeat, and content gives no other way to win them.
#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"
#include "rulesets/defense/rules/abilities/terms.h"

typedef enum Camp { CAMP_PLAYER, CAMP_ENEMY, CAMP_COUNT } Camp;
enum { EVERY_CAMP = (1 << CAMP_COUNT) - 1, VISITS_PER_WORK = 16 };

// A template or an ability that one camp can have in the level.
typedef struct Reachable {
    const Template *template;
    const Ability *ability;
    Camp camp;
} Reachable;

typedef struct VictorySearch {
    const DefenseGame *game;
    // For each camp, by template and then by ability: the last level, from 1, whose search reached it.
    uint32_t *reached_in[CAMP_COUNT];
    uint32_t level;
    Reachable *stack;
    uint32_t depth;
    uint64_t visits;
    bool has_victory;
} VictorySearch;

static void reach_once(VictorySearch *search, uint32_t index, Reachable reachable) {
    uint32_t *reached_in = &search->reached_in[reachable.camp][index];
    search->visits++;
    if (*reached_in != search->level) search->stack[search->depth++] = reachable;
    *reached_in = search->level;
}

// An object or a projectile is in the camp of what made it.
static void reach_template(VictorySearch *search, const Template *template, Camp maker) {
    if (!template) return;
    const bool follows_maker = template->role == ROLE_OBJECT || template->role == ROLE_PROJECTILE;
    const Camp own = template->role == ROLE_ENEMY ? CAMP_ENEMY : CAMP_PLAYER;
    reach_once(search, template->definition.index, (Reachable){template, .camp = follows_maker ? maker : own});
}

static void reach_templates(VictorySearch *search, const TemplateList *templates) {
    EACH(const Template *const, template, *templates) reach_template(search, *template, CAMP_PLAYER);
}

static void reach_ability(VictorySearch *search, const Ability *ability, Camp camp) {
    reach_once(search, search->game->templates.count + ability->index, (Reachable){NULL, ability, camp});
}

static void reach_abilities(VictorySearch *search, const Abilities *abilities, Camp camp) {
    EACH(const Ability *const, ability, *abilities) reach_ability(search, *ability, camp);
}

// `targets` has a bit for each camp that the effects may be applied to.
static void visit_reached_effects(VictorySearch *search, const Phrases *effects, Camp owner, uint32_t targets) {
    EACH_EFFECT(effect, *effects, NULL) {
        search->visits++;
        if (phrase_tag(effect) == DEFENSE_EFFECT_SUMMON)
            reach_template(search, ((const Summon *)effect->argument)->template, owner);
        for (Camp camp = 0; camp < CAMP_COUNT; camp++) {
            if (!((targets >> camp) & 1)) continue;
            search->has_victory |= phrase_is(effect, "end") || phrase_is(effect, camp == CAMP_ENEMY ? "lose" : "win");
            if (term_gives_status(effect->term))
                reach_abilities(search, &((const StatusGrant *)effect->argument)->status->abilities, camp);
        }
    }
}

static void visit_reached_ability(VictorySearch *search, const Ability *ability, Camp camp) {
    const bool is_on_self = !ability->target.term || phrase_is(&ability->target, "self");
    visit_reached_effects(search, &ability->effects, camp, is_on_self ? 1U << camp : EVERY_CAMP);
    EACH(const Ability *const, next, ability->then) reach_ability(search, *next, camp);
}

static void visit_reached_attack(VictorySearch *search, const Attack *attack, Camp camp) {
    reach_template(search, attack->projectile, camp);
    visit_reached_effects(search, &attack->on_hit, camp, EVERY_CAMP & ~(1U << camp));
}

static void visit_reached_template(VictorySearch *search, const Template *template, Camp camp) {
    reach_abilities(search, &template->abilities, camp);
    if (template->tower) reach_templates(search, &template->tower->upgrades);
    if (template->barracks) reach_template(search, template->barracks->soldier, camp);
    if (template->melee) visit_reached_attack(search, template->melee, camp);
    for (uint32_t i = 0; i < template_attack_count(template); i++)
        visit_reached_attack(search, template_attack(template, i), camp);
}

static void reach_level_contents(VictorySearch *search, const DefenseLevel *level) {
    reach_abilities(search, &level->abilities, CAMP_PLAYER);
    reach_templates(search, &level->towers);
    reach_templates(search, &level->spells);
    EACH(const HeroStart, hero, level->heroes) reach_template(search, hero->template, CAMP_PLAYER);
    EACH(const Wave, wave, level->waves)
        EACH(const Group, group, wave->groups)
            EACH(const Spawn, spawn, group->spawns)
                for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++)
                    reach_template(search, spawn_template(spawn, kind), CAMP_ENEMY);
}

// Whether anything that can come into the level has an effect that wins it.
static bool contents_bring_victory(VictorySearch *search, const DefenseLevel *level) {
    search->has_victory = false;
    search->depth = 0;
    reach_level_contents(search, level);
    while (search->depth && !search->has_victory) {
        const Reachable next = search->stack[--search->depth];
        if (next.template)
            visit_reached_template(search, next.template, next.camp);
        else
            visit_reached_ability(search, next.ability, next.camp);
    }
    return search->has_victory;
}

static bool endings_bring_victory(const Endings *endings) {
    return endings->wins.count || endings->ends.count;
}

void levels_bake_endless(Loader *loader, DefenseGame *game) {
    const size_t count = (size_t)game->templates.count + game->base.all_abilities.count + 1;
    VictorySearch search = {.game = game,
                            .reached_in = {arena_new(loader->scratch, count, sizeof(uint32_t)),
                                           arena_new(loader->scratch, count, sizeof(uint32_t))},
                            .stack = arena_new(loader->scratch, CAMP_COUNT * count, sizeof(Reachable))};
    if (loader->scratch->failed || endings_bring_victory(&game->base.endings)) return;
    for (search.level = 1; search.level <= game->levels.count; search.level++) {
        DefenseLevel *level = section_at(&game->levels, search.level - 1);
        if (!level->repeat_from || endings_bring_victory(&level->shared.endings)) continue;
        search.visits = 0;
        level->is_endless = !game->base.has_endings || !contents_bring_victory(&search, level);
        if (!loader_spend(loader, level->definition.source, search.visits / VISITS_PER_WORK)) return;
    }
}
