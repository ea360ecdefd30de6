// Which levels are endless: their waves repeat, and content gives no other way to win them.
#include "ability/terms.h"
#include "rulesets/defense/content/fields.h"

typedef struct VictorySearch {
    // For each side, by Ability.index: the last level, from 1, whose search visited it. `then` can form a cycle.
    uint32_t *visited[2];
    uint32_t level;
    const Ability **stack;
} VictorySearch;

static bool effects_bring_victory(const Ability *ability, bool is_enemys) {
    // An ability with a target may act on either side.
    const bool on_self = !ability->target.term || phrase_is(&ability->target, "self");
    bool brings = false;
    EACH_EFFECT(effect, ability->effects, NULL)
    brings |= phrase_is(effect, "end") || phrase_is(effect, is_enemys ? "lose" : "win") ||
              (!on_self && term_ends_games(effect->term));
    return brings;
}

static uint32_t push_unvisited(VictorySearch *search, uint32_t depth, const Ability *ability, bool is_enemys) {
    uint32_t *visited = &search->visited[is_enemys][ability->index];
    if (*visited == search->level) return depth;
    *visited = search->level;
    search->stack[depth] = ability;
    return depth + 1;
}

static bool abilities_bring_victory(VictorySearch *search, const Abilities *abilities, bool is_enemys) {
    uint32_t depth = 0;
    EACH(const Ability *const, ability, *abilities) depth = push_unvisited(search, depth, *ability, is_enemys);
    while (depth) {
        const Ability *ability = search->stack[--depth];
        if (effects_bring_victory(ability, is_enemys)) return true;
        EACH(const Ability *const, next, ability->then) depth = push_unvisited(search, depth, *next, is_enemys);
    }
    return false;
}

static bool enemies_bring_victory(VictorySearch *search, const DefenseLevel *level) {
    EACH(const Wave, wave, level->waves) {
        EACH(const Group, group, wave->groups) {
            EACH(const Spawn, spawn, group->spawns) {
                for (uint32_t kind = 0; kind < spawn_kinds(spawn); kind++)
                    if (abilities_bring_victory(search, &spawn_template(spawn, kind)->abilities, true)) return true;
            }
        }
    }
    return false;
}

static bool pieces_bring_victory(VictorySearch *search, const DefenseLevel *level) {
    EACH(const Template *const, tower, level->towers)
        if (abilities_bring_victory(search, &(*tower)->abilities, false)) return true;
    EACH(const Template *const, spell, level->spells)
        if (abilities_bring_victory(search, &(*spell)->abilities, false)) return true;
    EACH(const HeroStart, hero, level->heroes)
        if (abilities_bring_victory(search, &hero->template->abilities, false)) return true;
    return false;
}

static bool endings_bring_victory(const Endings *endings) {
    return endings->wins.count || endings->ends.count;
}

void levels_bake_endless(Loader *loader, DefenseGame *game) {
    const uint32_t count = game->base.all_abilities.count + 1;
    VictorySearch search = {.visited = {arena_new(loader->scratch, count, sizeof(uint32_t)),
                                        arena_new(loader->scratch, count, sizeof(uint32_t))},
                            .stack = arena_new(loader->scratch, count, sizeof(const Ability *))};
    if (loader->scratch->failed || endings_bring_victory(&game->base.endings)) return;
    for (search.level = 1; search.level <= game->levels.count; search.level++) {
        DefenseLevel *level = section_at(&game->levels, search.level - 1);
        level->is_endless = level->repeat_from && !endings_bring_victory(&level->shared.endings) &&
                            !abilities_bring_victory(&search, &level->abilities, false) &&
                            !enemies_bring_victory(&search, level) && !pieces_bring_victory(&search, level);
    }
}
